//! What the week's choices have done to the game.

use crate::sound::Music;
use crate::story::Progress;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Edition {
    /// It has become Mop Legends.
    pub legends: bool,
    /// A chest covers the lift, and offers interrupt.
    pub rewards: bool,
    /// The licensed track plays throughout.
    pub uplift: bool,
    /// The licensed track has been taken out again, and there is nothing to put in the lift.
    pub silent_lift: bool,
    /// The folder is empty. After the credits, Dad's disc stands in for it.
    pub deleted: bool,
    /// The bin is moved left on Monday and right on Tuesday, and put back on Friday.
    pub bin_moved: bool,
}

impl Edition {
    pub fn of(progress: &Progress) -> Self {
        let [legends, restored, licensed] =
            ["shipped-engagement", "shipped-one-player", "licensed-track"]
                .map(|flag| progress.has(flag));
        Self {
            legends,
            rewards: legends || (progress.has("login-rewards") && !restored),
            uplift: legends || (licensed && !restored),
            silent_lift: licensed && restored,
            deleted: progress.has("shipped-untitled"),
            bin_moved: matches!(progress.day, 1 | 5),
        }
    }

    pub fn music(self, in_lobby: bool) -> Option<Music> {
        let music = if self.uplift {
            Music::Uplift
        } else {
            Music::Leftovers
        };
        (!(self.silent_lift && in_lobby)).then_some(music)
    }
}
