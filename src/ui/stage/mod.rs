//! The stage holds every surface's widgets between frames and routes input to them. It needs no GPU.

mod focus;
mod labels;
mod pane;
mod pointer;
mod print;

use iced::advanced::{Clipboard, clipboard};
use iced::{Rectangle, Size};

pub use labels::Label;
pub use pane::Pane;
pub use print::Line;

use super::recorder::Recorder;
use super::sheet::{Spot, SpotId};
use super::signal::{Attention, Signal};
use super::surface::{Place, Presence, Showing, Surface, SurfaceId};
use super::{Clock, Motion};
use crate::sound::Cue;

/// A widget on a surface.
type Address = (SurfaceId, SpotId);

#[derive(Default)]
pub struct Stage {
    /// Back to front.
    panes: Vec<Pane>,
    recorder: Recorder,
    screen: Size,
    pointer: pointer::Pointer,
    focus: focus::State,
    copied: Copied,
}

impl Stage {
    /// Lays out and records `surfaces`, which are listed back to front, as they are at `clock`.
    pub fn record<M>(&mut self, surfaces: &[Surface<M>], clock: &Clock, screen: Size) {
        self.screen = screen;
        self.recorder.clock = clock.clone();
        let whole = Rectangle::with_size(screen);
        let curtain = surfaces
            .iter()
            .rposition(|surface| hides(&surface.showing, whole));
        let mut old = std::mem::take(&mut self.panes);
        let mut due = Vec::new();
        for (index, surface) in surfaces.iter().enumerate() {
            let known = old
                .iter()
                .position(|pane| pane.showing.id == surface.showing.id);
            let mut pane = match known {
                Some(at) => old.swap_remove(at),
                None => Pane::new(surface.showing.clone()),
            };
            // What is wholly hidden is left as it was last seen.
            let hidden = Some(index) < curtain && surface.showing.presence != Presence::Offstage;
            if !hidden || known.is_none() || pane.showing.place != surface.showing.place {
                due.push(index);
            }
            if !hidden
                && surface
                    .effect
                    .as_ref()
                    .is_some_and(|effect| effect.key.is_none())
            {
                clock.note(Motion::Ambient);
            }
            pane.showing.clone_from(&surface.showing);
            self.panes.push(pane);
        }

        // Recording shows what is under the pointer and what can take the focus, and widgets are
        // drawn differently for both: if that has changed, once more settles it.
        self.recorder.attention = self.attention();
        for _ in 0..2 {
            for &index in &due {
                self.panes[index].record(&surfaces[index], &mut self.recorder, screen);
            }
            self.settle_focus();
            let attention = self.attention();
            if attention == self.recorder.attention {
                break;
            }
            self.recorder.attention = attention;
        }
        clock.note(self.recorder.clock.motion());
    }

    /// Sets the time for input that arrives when there was no need to record again.
    pub fn set_clock(&mut self, clock: &Clock) {
        self.recorder.clock = clock.clone();
    }

    pub fn panes(&self) -> &[Pane] {
        &self.panes
    }

    /// Whether hover or focus has moved since the last recording.
    pub fn is_outdated(&self) -> bool {
        self.attention() != self.recorder.attention
    }

    /// The sounds that widgets have made since this was last asked.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        self.recorder.cues.take()
    }

    /// What has been copied since this was last asked.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.0.take()
    }

    fn attention(&self) -> Attention {
        let chain = |address: Option<Address>| -> Vec<SpotId> {
            let spots = self.outwards(address);
            spots.map(|spot| spot.id).collect()
        };
        let hovered = self.hovered();
        Attention {
            held: self
                .pointer
                .held()
                .filter(|held| Some(*held) == hovered)
                .map(|held| held.1),
            hovered: chain(hovered),
            focused: chain(self.focus.at),
            steering: self.focus.steering,
        }
    }

    fn pane(&self, id: SurfaceId) -> Option<&Pane> {
        self.panes.iter().find(|pane| pane.showing.id == id)
    }

    fn find(&self, (surface, spot): Address) -> Option<(&Pane, &Spot)> {
        let pane = self.pane(surface)?;
        Some((pane, pane.sheet.spot(spot)?))
    }

    /// A widget's spot, then each one that it is inside.
    fn outwards(&self, address: Option<Address>) -> impl Iterator<Item = &Spot> {
        let found = address.and_then(|address| self.find(address));
        (found.into_iter()).flat_map(|(pane, spot)| pane.sheet.outwards(spot))
    }

    /// The panes that input can reach: the uppermost modal one and all above it.
    fn reachable(&self) -> &[Pane] {
        let modal = |pane: &Pane| pane.showing.presence == Presence::Modal;
        &self.panes[self.panes.iter().rposition(modal).unwrap_or(0)..]
    }

    fn signal<M>(
        &mut self,
        (surface, spot): Address,
        signal: Signal,
        out: &mut Delivery<M>,
    ) -> bool {
        let pane = self
            .panes
            .iter_mut()
            .find(|pane| pane.showing.id == surface);
        let (Some(pane), Some(surface)) = (pane, out.surface(surface)) else {
            return false;
        };
        self.recorder.signal = Some((spot, signal));
        let messages = &mut out.messages;
        let used = pane.deliver(
            surface,
            &self.recorder,
            self.screen,
            &mut self.copied,
            messages,
        );
        self.recorder.signal = None;
        out.used |= used;
        used
    }

    /// Offers a signal to a widget, then to each that it is inside, until one uses it.
    fn bubble<M>(&mut self, address: Address, signal: &Signal, out: &mut Delivery<M>) -> bool {
        let chain: Vec<_> = self.outwards(Some(address)).map(|spot| spot.id).collect();
        (chain.into_iter()).any(|spot| self.signal((address.0, spot), signal.clone(), out))
    }
}

/// One input's trip through the stage, and what came of it.
pub struct Delivery<'s, 'a, M> {
    surfaces: &'s [Surface<'a, M>],
    pub messages: Vec<M>,
    /// Whether any widget used it, with or without a message.
    pub used: bool,
}

impl<'s, 'a, M> Delivery<'s, 'a, M> {
    pub fn to(surfaces: &'s [Surface<'a, M>]) -> Self {
        Self {
            surfaces,
            messages: Vec::new(),
            used: false,
        }
    }

    fn surface(&self, id: SurfaceId) -> Option<&'s Surface<'a, M>> {
        self.surfaces
            .iter()
            .find(|surface| surface.showing.id == id)
    }

    fn touch(&mut self, id: SurfaceId)
    where
        M: Clone,
    {
        let message = self
            .surface(id)
            .and_then(|surface| surface.on_touch.clone());
        self.messages.extend(message);
    }
}

fn hides(showing: &Showing, whole: Rectangle) -> bool {
    let fills = |frame| {
        let rect: Rectangle = frame * showing.transformation;
        whole.shrink(0.5).is_within(&rect)
    };
    showing.presence != Presence::Offstage
        && showing.opacity * showing.background.a >= 1.0
        && showing.radius <= 0.0
        && matches!(showing.place, Place::At(frame) if fills(frame))
}

/// Pasting arrives as recorded input, so widgets only ever write here.
#[derive(Default)]
struct Copied(Option<String>);

impl Clipboard for Copied {
    fn read(&self, _kind: clipboard::Kind) -> Option<String> {
        None
    }

    fn write(&mut self, _kind: clipboard::Kind, contents: String) {
        self.0 = Some(contents);
    }
}
