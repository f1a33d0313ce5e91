//! The mouse: hover, clicks, drags, the wheel and tooltips, all on game time.

use iced::{Point, Rectangle, Vector, mouse};

use super::{Address, Delivery, Pane, Stage};
use crate::ui::signal::{Drag, DragPhase, Signal};
use crate::ui::{Ease, Tween};

const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// How far the pointer may wander in a click.
const SLOP: f32 = 4.0;
const WHEEL_STEP: f32 = 96.0;
const TIP_DELAY_SECONDS: f32 = 0.6;

#[derive(Default)]
pub(super) struct Pointer {
    pub at: Option<Point>,
    grip: Option<Grip>,
    last_click: Option<(Address, Point, f64, u8)>,
    /// The widget that was last told that it is hovered.
    announced: Option<Address>,
    tip: Option<Tween>,
}

#[derive(Clone, Copy)]
struct Grip {
    on: Address,
    from: Point,
    clicks: u8,
    dragging: bool,
}

impl Pointer {
    pub(super) fn held(&self) -> Option<Address> {
        self.grip.map(|grip| grip.on)
    }
}

impl Stage {
    pub(super) fn pane_at(&self, point: Point) -> Option<&Pane> {
        self.reachable().iter().rfind(|pane| pane.stops(point))
    }

    /// The innermost control or scrolling area under the pointer.
    pub(super) fn hovered(&self) -> Option<Address> {
        if let Some(grip) = self.pointer.grip.filter(|grip| grip.dragging) {
            return Some(grip.on);
        }
        let point = self.pointer.at?;
        let pane = self.pane_at(point)?;
        let mut chain = pane.sheet.outwards(pane.sheet.top(pane.inward(point))?);
        let spot = chain.find(|spot| spot.is_control() || spot.is_scroll())?;
        Some((pane.showing.id, spot.id))
    }

    fn hovered_control(&self) -> Option<Address> {
        let hovered = self.hovered()?;
        let spot = self
            .outwards(Some(hovered))
            .find(|spot| spot.is_control())?;
        Some((hovered.0, spot.id))
    }

    fn within(&self, address: Address, point: Point) -> Option<Point> {
        let (pane, spot) = self.find(address)?;
        Some(pane.inward(point) - Vector::new(spot.bounds.x, spot.bounds.y))
    }

    pub fn cursor(&self) -> mouse::Interaction {
        let control = self.pointer.held().or(self.hovered_control());
        (self.outwards(control).next()).map_or(mouse::Interaction::None, |spot| spot.cursor)
    }

    /// The tooltip of the hovered control: its words, the control's place, and its fade.
    pub fn tip(&self) -> Option<(String, Rectangle, Tween)> {
        let control = self.hovered_control().filter(|_| !self.focus.steering);
        let (pane, spot) = self.find(control.filter(|_| control == self.pointer.announced)?)?;
        Some((
            spot.tip.clone()?,
            pane.outward(spot.shown()?),
            self.pointer.tip?,
        ))
    }

    pub fn point<M>(&mut self, at: Option<Point>, out: &mut Delivery<M>) {
        if at.is_some() && at != self.pointer.at {
            self.focus.steering = false;
        }
        if at.is_none() {
            self.pointer.last_click = None;
        }
        // A drag goes on while the pointer is outside the window.
        self.pointer.at = at.or(self.pointer.grip.and(self.pointer.at));
        if let (Some(mut grip), Some(to)) = (self.pointer.grip, at) {
            if let Some(within) = self.within(grip.on, to) {
                self.signal(grip.on, Signal::Pull { within }, out);
            }
            let from = grip.from;
            let drag = |phase| Signal::Drag(Drag { phase, from, to });
            if !grip.dragging && from.distance(to) > SLOP {
                grip.dragging = self.signal(grip.on, drag(DragPhase::Start), out);
                self.pointer.grip = Some(grip);
            }
            if grip.dragging {
                self.signal(grip.on, drag(DragPhase::Move), out);
            }
        }

        let hovered = self.hovered_control();
        if hovered != self.pointer.announced {
            if let Some(left) = std::mem::replace(&mut self.pointer.announced, hovered) {
                self.signal(left, Signal::Hover(false), out);
            }
            if let Some(entered) = hovered {
                self.signal(entered, Signal::Hover(true), out);
            }
            let mut tip = Tween::new(0.0, 0.12, Ease::Out);
            tip.go_after(TIP_DELAY_SECONDS, 1.0, &self.recorder.clock);
            self.pointer.tip = Some(tip);
        }
    }

    /// Either button went down: tells surfaces, moves the focus, and returns the control there.
    fn touch<M: Clone>(&mut self, out: &mut Delivery<M>) -> Option<(Address, Point)> {
        let point = self.pointer.at?;
        let touched = self.pane_at(point).map(|pane| pane.showing.id);
        let others = (out.surfaces.iter()).filter(|surface| Some(surface.showing.id) != touched);
        (out.messages).extend(others.filter_map(|surface| surface.on_outside.clone()));
        self.pointer.tip = None;
        let control = self.hovered_control();
        self.focus_by_pointer(control);
        out.touch(touched?);
        Some((control?, point))
    }

    pub fn press<M: Clone>(&mut self, out: &mut Delivery<M>) {
        let Some((on, from)) = self.touch(out) else {
            return;
        };
        let now = self.recorder.clock.now();
        let clicks = match self.pointer.last_click {
            Some((last, at, when, clicks))
                if last == on
                    && at.distance(from) <= SLOP
                    && now - when <= DOUBLE_CLICK_SECONDS =>
            {
                clicks % 3 + 1
            }
            _ => 1,
        };
        self.pointer.last_click = Some((on, from, now, clicks));
        self.pointer.grip = Some(Grip {
            on,
            from,
            clicks,
            dragging: false,
        });
        if let Some(within) = self.within(on, from) {
            self.signal(on, Signal::Grab { within, clicks }, out);
        }
    }

    pub fn release<M>(&mut self, out: &mut Delivery<M>) {
        // A control that slid out from under a still pointer was clicked all the same.
        let clicked = self.pointer.grip.filter(|grip| {
            let still = self
                .pointer
                .at
                .is_some_and(|at| at.distance(grip.from) <= SLOP);
            !grip.dragging && (still || self.hovered_control() == Some(grip.on))
        });
        self.let_go(out);
        if let Some(Grip { on, clicks, .. }) = clicked {
            self.signal(on, Signal::Click { clicks }, out);
        }
    }

    /// Ends any drag where it is, and clicks nothing.
    pub fn let_go<M>(&mut self, out: &mut Delivery<M>) {
        if let Some(grip) = self.pointer.grip.take().filter(|grip| grip.dragging) {
            self.pointer.last_click = None;
            let drag = Drag {
                phase: DragPhase::End,
                from: grip.from,
                to: self.pointer.at.unwrap_or(grip.from),
            };
            self.signal(grip.on, Signal::Drag(drag), out);
        }
    }

    pub fn right_press<M: Clone>(&mut self, out: &mut Delivery<M>) {
        if self.pointer.grip.is_none()
            && let Some((on, at)) = self.touch(out)
        {
            self.bubble(on, &Signal::Menu(at), out);
        }
    }

    pub fn wheel<M>(&mut self, notches: f32, out: &mut Delivery<M>) {
        self.pointer.tip = None;
        let distance = notches * WHEEL_STEP;
        match self
            .hovered()
            .filter(|at| self.outwards(Some(*at)).any(|spot| spot.is_scroll()))
        {
            Some(hovered) if !self.focus.steering => {
                self.bubble(hovered, &Signal::ScrollBy(distance), out)
            }
            _ => self.page(|_| distance, out),
        };
    }
}
