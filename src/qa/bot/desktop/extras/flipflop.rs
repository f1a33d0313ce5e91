//! The bot plays Flip Flop until it has kept the block up for long enough to be told so.

use super::saved;
use crate::desktop::flipflop::{Flight, Foot, Game};
use crate::qa::bot::Bot;
use crate::qa::{Done, ensure};
use crate::ui::Action;

const APP: &str = "flipflop";
const MOST_FLIGHTS: usize = 30;

/// The foot that the block is about to land on.
fn kicker(flight: &Flight) -> Option<Foot> {
    let soon = flight.at + flight.velocity * 0.06;
    let foot = Foot::BOTH[usize::from(soon.x > 0.0)];
    let along = (soon - foot.heel()).x.abs();
    (along > 0.9 && soon.y < foot.heel().y - 0.42 * along + 1.15).then_some(foot)
}

impl Bot<'_> {
    pub(super) fn flip_flop(&mut self) -> Done {
        self.open_app(APP)?;
        self.checkpoint(APP)?;
        for _ in 0..MOST_FLIGHTS {
            if self.progress().has("flipflop-aloft") {
                break;
            }
            self.hands.act(Action::Accept);
            while let Some(flight) = saved::<Game>(self.hands, APP, "game")?
                .flight
                .filter(|flight| !flight.over)
            {
                if let Some(foot) =
                    kicker(&flight).filter(|_| !self.progress().has("flipflop-aloft"))
                {
                    self.hands.act([Action::Left, Action::Right][foot as usize]);
                }
                self.hands.wait(0.03);
            }
            self.hands.wait(1.0);
        }
        ensure(self.progress().has("flipflop-aloft"), || {
            "the bot cannot keep the block up".into()
        })?;
        self.landmark("flipflop-over")?;
        self.close_app(APP)
    }
}
