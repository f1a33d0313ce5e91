//! What a part of the game is: the test, the desktop, the office or the epilogue.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Action, Cx, Surface, View};
use crate::content::{Diagnostic, Library, Meta};
use crate::sound::{Cue, Mood};

/// A part ends by emitting `Effect::Finish`.
pub trait Screen: Sized + 'static {
    type Message: Clone + 'static;
    /// Its share of the save. The default is the part not yet begun.
    type Saved: Default + Serialize + DeserializeOwned;

    /// What a key sounds like going down and coming up.
    const KEY_CUES: [Cue; 2] = [Cue::KeyDown, Cue::KeyUp];

    /// Mistakes in the tuning and content that it needs, for `malus check` and start-up.
    fn check(library: &Library) -> Vec<Diagnostic>;

    fn open(saved: Self::Saved, cx: &mut Cx) -> Result<Self, Diagnostic>;

    fn save(&self) -> Self::Saved;

    /// A hash of the rules' state that the save leaves out, such as bullets in flight.
    fn fingerprint(&self) -> u64 {
        0
    }

    /// For the QA panel: each pool's name, how many are in use, and how many there is room for.
    fn pools(&self) -> Vec<(&'static str, usize, usize)> {
        Vec::new()
    }

    /// Everything that it shows, back to front.
    fn surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Self::Message>>;

    fn update(&mut self, message: Self::Message, cx: &mut Cx);

    /// An action that no widget wanted. Returns whether it meant anything here.
    fn act(&mut self, _action: Action, _cx: &mut Cx) -> bool {
        false
    }

    /// Sixty times a second, except while the game is paused.
    fn tick(&mut self, cx: &mut Cx);

    fn mood(&self, view: View) -> Mood;

    /// While true the pointer is hidden and held, and widgets get no input: read `cx.controls`.
    fn captures_mouse(&self) -> bool {
        false
    }

    /// While true the mouse is free, but keys and the pad are only for `cx.controls`.
    fn takes_controls(&self) -> bool {
        false
    }

    /// Told when it has been growing in a window of the desktop and now fills the screen.
    fn filled_screen(&mut self, _cx: &mut Cx) {}

    /// Told when the player asks, from the pause menu, to go straight to its end.
    fn skip(&mut self, _cx: &mut Cx) {}

    /// Shows a writer one of its files, at a node or a paragraph. The story has been made ready for it.
    fn preview(&mut self, _meta: &Meta, _place: Option<&str>, _cx: &mut Cx) {}
}
