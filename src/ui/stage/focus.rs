//! The keyboard and the pad: which control has the focus, and steering it by direction or in order.

use iced::{Rectangle, Vector};

use super::{Address, Delivery, Pane, Stage};
use crate::sound::Cue;
use crate::ui::Action;
use crate::ui::input::{Keystroke, Modifiers};
use crate::ui::sheet::{Focus, Role, Spot};
use crate::ui::signal::Signal;
use crate::ui::surface::{Presence, SurfaceId};

const ARROW_SCROLL: f32 = 80.0;

#[derive(Default)]
pub(super) struct State {
    pub at: Option<Address>,
    pub steering: bool,
    /// The surface that was last given the focus for being active.
    active: Option<SurfaceId>,
    /// Where on the screen the focus last was, to carry on from when its control goes away.
    last_seen: Option<Rectangle>,
}

impl Stage {
    pub(super) fn active(&self) -> Option<&Pane> {
        let active =
            |pane: &&Pane| matches!(pane.showing.presence, Presence::Active | Presence::Modal);
        self.reachable().iter().rfind(active)
    }

    fn move_focus(&mut self, to: Option<Address>) {
        self.focus.at = to;
        if let Some((surface, spot)) = to
            && let Some(pane) = self
                .panes
                .iter_mut()
                .find(|pane| pane.showing.id == surface)
        {
            pane.remembered = Some(spot);
        }
    }

    /// After a recording: the focus follows the active surface, and never rests on what has gone.
    pub(super) fn settle_focus(&mut self) {
        let active = self.active().map(|pane| (pane.showing.id, pane.remembered));
        let id = active.map(|(id, _)| id);
        if std::mem::replace(&mut self.focus.active, id) != id {
            self.focus.at = active.and_then(|(id, remembered)| Some((id, remembered?)));
            self.focus.last_seen = None;
        }
        if let Some(pane) = self
            .panes
            .iter_mut()
            .find(|pane| Some(pane.showing.id) == id)
        {
            let asking = pane
                .sheet
                .spots
                .iter()
                .filter(|spot| spot.focus == Focus::First);
            let asking: Vec<_> = asking.map(|spot| spot.id).collect();
            let new = asking
                .iter()
                .find(|spot| !pane.offered.contains(spot))
                .copied();
            pane.offered = asking;
            if new.is_some() {
                self.move_focus(id.zip(new));
            }
        }
        let found = self.focus.at.and_then(|at| self.find(at));
        let usable = found.filter(|(pane, spot)| {
            let reachable = self
                .reachable()
                .iter()
                .any(|each| std::ptr::eq(each, *pane));
            reachable && pane.showing.presence != Presence::Ghost && spot.focus != Focus::Never
        });
        match usable.map(|(pane, spot)| pane.outward(spot.bounds)) {
            Some(rect) => self.focus.last_seen = Some(rect),
            None => self.focus.at = None,
        }
    }

    pub(super) fn focus_by_pointer(&mut self, control: Option<Address>) {
        self.focus.steering = false;
        let focusable = self
            .outwards(control)
            .find(|spot| spot.focus != Focus::Never);
        self.move_focus(control.zip(focusable).map(|(at, spot)| (at.0, spot.id)));
    }

    /// Where the caret is on the screen, while a field has the focus.
    pub fn caret(&self) -> Option<Rectangle> {
        let (pane, spot) = self.find(self.focus.at?)?;
        let Role::Field { caret } = spot.role else {
            return None;
        };
        Some(pane.outward(caret))
    }

    /// Offers a key to the field that has the focus. Returns whether it was typing.
    pub fn type_key<M>(&mut self, key: &Keystroke, held: Modifiers, out: &mut Delivery<M>) -> bool {
        self.edit(Signal::Key(key.clone(), held), out)
    }

    pub fn insert<M>(&mut self, text: String, out: &mut Delivery<M>) {
        self.edit(Signal::Text(text), out);
    }

    pub fn preedit<M>(&mut self, text: String, out: &mut Delivery<M>) {
        self.edit(Signal::Preedit(text), out);
    }

    fn edit<M>(&mut self, signal: Signal, out: &mut Delivery<M>) -> bool {
        // After a click on nothing, typing goes back to the field that its surface began with.
        if self.focus.at.is_none() {
            let first = |spot: &&Spot| {
                spot.focus == Focus::First && matches!(spot.role, Role::Field { .. })
            };
            let home = self
                .active()
                .and_then(|pane| Some((pane.showing.id, pane.sheet.spots.iter().find(first)?.id)));
            self.move_focus(home);
        }
        let field = self.caret().and(self.focus.at);
        field.is_some_and(|field| self.signal(field, signal, out))
    }

    /// Offers an action to the interface. Returns whether it meant anything there.
    pub fn act<M: Clone>(&mut self, action: Action, out: &mut Delivery<M>) -> bool {
        let focused = self.focus.at;
        match action {
            Action::Accept => focused.is_some_and(|at| self.signal(at, Signal::Accept, out)),
            Action::Menu => focused
                .zip(self.focus.last_seen)
                .is_some_and(|(at, rect)| self.bubble(at, &Signal::Menu(rect.center()), out)),
            Action::PageUp => self.page(|height| -0.85 * height, out),
            Action::PageDown => self.page(|height| 0.85 * height, out),
            Action::Next | Action::Previous => {
                let to = self.in_order(action == Action::Next);
                self.steer(to, out)
            }
            Action::NextRegion => self.steer(self.next_region(out), out),
            Action::Up => self.go(Vector::new(0.0, -1.0), out),
            Action::Down => self.go(Vector::new(0.0, 1.0), out),
            Action::Left => self.go(Vector::new(-1.0, 0.0), out),
            Action::Right => self.go(Vector::new(1.0, 0.0), out),
            _ => false,
        }
    }

    fn go<M: Clone>(&mut self, way: Vector, out: &mut Delivery<M>) -> bool {
        let Some(from) = self.focus.at else {
            return self.steer(self.entry(), out);
        };
        self.focus.steering = true;
        if way.x != 0.0 && self.signal(from, Signal::Step(way.x as i32), out) {
            return true;
        }
        let to = self.nearest(from, way);
        // Text beyond the last control of a page is scrolled to before the focus leaves the page.
        let page = self.outwards(Some(from)).find(|spot| spot.is_scroll());
        if let Some(page) = page
            && let Role::Scroll {
                more_above,
                more_below,
            } = page.role
            && ((way.y < 0.0 && more_above) || (way.y > 0.0 && more_below))
            && !self.outwards(to).any(|spot| spot.id == page.id)
        {
            return self.signal(
                (from.0, page.id),
                Signal::ScrollBy(way.y * ARROW_SCROLL),
                out,
            );
        }
        self.steer(to, out)
    }

    fn steer<M: Clone>(&mut self, to: Option<Address>, out: &mut Delivery<M>) -> bool {
        let Some(to) = to else { return false };
        if self.focus.at.map(|at| at.0) != Some(to.0) {
            out.touch(to.0);
        }
        self.move_focus(Some(to));
        self.focus.steering = true;
        self.recorder.play(Cue::FocusMove);
        let mut chain = self.outwards(Some(to));
        let reveal = chain.next().zip(chain.find(|spot| spot.is_scroll()));
        let reveal = reveal.map(|(spot, page)| {
            (
                page.id,
                spot.bounds - Vector::new(page.bounds.x, page.bounds.y),
            )
        });
        drop(chain);
        if let Some((page, rect)) = reveal {
            self.signal((to.0, page), Signal::Reveal(rect), out);
        }
        true
    }

    /// Scrolls the page that the focus is on, by a distance that may depend on its height.
    pub(super) fn page<M>(&mut self, distance: impl Fn(f32) -> f32, out: &mut Delivery<M>) -> bool {
        let around = self.outwards(self.focus.at).find(|spot| spot.is_scroll());
        let page = (self.focus.at.map(|at| at.0).zip(around)).or_else(|| {
            let pane = self.active()?;
            Some((pane.showing.id, pane.largest_page()?))
        });
        let Some((surface, page)) = page else {
            return false;
        };
        let by = Signal::ScrollBy(distance(page.bounds.height));
        self.signal((surface, page.id), by, out)
    }

    /// Every control that the focus may go to: those that show, and those that scrolling the
    /// focused or the active surface would show.
    fn candidates(&self) -> Vec<(Address, &Pane, &Spot)> {
        let near = [self.focus.at.map(|at| at.0), self.focus.active];
        let mut all = Vec::new();
        for pane in self.reachable().iter().filter(|pane| pane.takes_input()) {
            let spots = pane.sheet.spots.iter().enumerate();
            for (index, spot) in spots.filter(|(_, spot)| spot.focus != Focus::Never) {
                let scrolled_away = || {
                    near.contains(&Some(pane.showing.id))
                        && spot.shown().is_none()
                        && pane.sheet.outwards(spot).any(Spot::is_scroll)
                };
                if scrolled_away() || self.visible_point(pane, index).is_some() {
                    all.push(((pane.showing.id, spot.id), pane, spot));
                }
            }
        }
        all
    }

    /// Where the focus starts when nothing has it.
    fn entry(&self) -> Option<Address> {
        let distance = |pane: &Pane, spot: &Spot| {
            let here = pane.outward(spot.bounds).position();
            self.focus
                .last_seen
                .map_or(0, |last| last.position().distance(here) as u32)
        };
        let best = self
            .candidates()
            .into_iter()
            .min_by_key(|(at, pane, spot)| {
                let elsewhere = Some(at.0) != self.focus.active;
                (elsewhere, spot.shown().is_none(), distance(pane, spot))
            });
        best.map(|(at, ..)| at)
    }

    fn in_order(&self, forwards: bool) -> Option<Address> {
        let Some(from) = self.focus.at else {
            return self.entry();
        };
        // Tab stays among the surfaces of one name, as it stays in a window; arrows cross between them.
        let name = &self.pane(from.0)?.showing.name;
        let kin = self
            .candidates()
            .into_iter()
            .filter(|(_, pane, _)| pane.showing.name == *name);
        let all: Vec<_> = kin.map(|(at, ..)| at).collect();
        let Some(index) = all.iter().position(|at| *at == from) else {
            return self.entry();
        };
        let step = if forwards { 1 } else { all.len() - 1 };
        Some(all[(index + step) % all.len()])
    }

    /// The way into the next group of surfaces that share a name. Windows under the active one are
    /// left to the switcher.
    fn next_region<M>(&self, out: &Delivery<M>) -> Option<Address> {
        let mut all = self.candidates();
        all.retain(|(at, _, spot)| {
            let raises = out
                .surface(at.0)
                .is_some_and(|surface| surface.on_touch.is_some());
            spot.shown().is_some() && (!raises || self.focus.active == Some(at.0))
        });
        let here = self
            .focus
            .at
            .and_then(|at| self.pane(at.0))
            .map(|pane| &pane.showing.name);
        let best = all.into_iter().min_by_key(|(at, pane, _)| {
            let name = &pane.showing.name;
            (Some(name) <= here, name, pane.remembered != Some(at.1))
        });
        best.map(|(at, ..)| at)
    }

    /// Where the player is attending: the pointer, or the control that they are steering by.
    pub fn attention_point(&self) -> Option<iced::Point> {
        let focused = self
            .focus
            .last_seen
            .filter(|_| self.focus.steering || self.pointer.at.is_none());
        focused.map(|rect| rect.center()).or(self.pointer.at)
    }

    fn nearest(&self, from: Address, way: Vector) -> Option<Address> {
        let (home, start) = self.find(from)?;
        let page_of = |pane: &Pane, spot| {
            let mut around = pane.sheet.outwards(spot);
            around.find(|spot| spot.is_scroll()).map(|page| page.id)
        };
        let page = page_of(home, start);
        let scored = self
            .candidates()
            .into_iter()
            .filter_map(|(at, pane, spot)| {
                let same_page = page_of(pane, spot) == page && at.0 == from.0;
                let (here, there) = match same_page && way.x == 0.0 {
                    true => (start.bounds, spot.bounds),
                    false => (start.shown().unwrap_or(start.clip), spot.shown()?),
                };
                let cost = travel_cost(home.outward(here), pane.outward(there), way)?;
                let leaves_page = page.is_some() && !same_page && way.x == 0.0;
                (at != from).then_some(((at.0 != from.0, leaves_page, cost as u32), at))
            });
        scored.min_by_key(|(cost, _)| *cost).map(|(_, at)| at)
    }
}

impl Pane {
    pub fn largest_page(&self) -> Option<&Spot> {
        let pages = self.sheet.spots.iter().filter(|spot| spot.is_scroll());
        pages.max_by(|a, b| a.bounds.area().total_cmp(&b.bounds.area()))
    }
}

/// How far `to` feels from `from` when heading `way`, or `None` if it does not lie that way.
fn travel_cost(from: Rectangle, to: Rectangle, way: Vector) -> Option<f32> {
    // The two ends of a rectangle along a direction.
    let span = |rect: Rectangle, along: Vector| {
        let centre = rect.center_x() * along.x + rect.center_y() * along.y;
        let half = (rect.width * along.x.abs() + rect.height * along.y.abs()) / 2.0;
        (centre - half, centre + half)
    };
    let (ahead, theirs) = (span(from, way), span(to, way));
    let across = Vector::new(way.y.abs(), way.x.abs());
    let (beside, their_side) = (span(from, across), span(to, across));
    let aside = (their_side.0 - beside.1).max(beside.0 - their_side.1);
    let lies_that_way = theirs.0 > ahead.0 + 1.0
        && theirs.1 > ahead.1 + 1.0
        && (aside < 0.0 || theirs.0 >= ahead.1 - 1.0);
    let off_line = if aside < 0.0 { 0.0 } else { 24.0 + 3.0 * aside };
    let misaligned = (their_side.0 - beside.0).abs() * 0.05;
    lies_that_way.then(|| ((theirs.0 - ahead.1).max(0.0) + off_line + misaligned) * 16.0)
}
