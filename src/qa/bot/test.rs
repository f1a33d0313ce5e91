//! The bot sits the Aptitude Test.

use strum::IntoEnumIterator;

use super::Bot;
use crate::game::Chapter;
use crate::qa::{Done, Failure};
use crate::retro::coin::{Stage, Ware};
use crate::retro::{Retro, Scene, Sitting};
use crate::ui::Action;

/// Far more moves than any sitting takes.
const MOST_MOVES: usize = 100_000;

impl Bot<'_> {
    pub(super) fn sit_test(&mut self) -> Done {
        let mut reached = None;
        for _ in 0..MOST_MOVES {
            let game = self.hands.game();
            let retro = game.part::<Retro>();
            let Some(retro) = retro.filter(|_| game.chapter() == Some(Chapter::Test)) else {
                return Ok(());
            };
            let sitting = retro.sitting.clone();
            if sitting.speech.is_lecturing() {
                self.hands.wait(0.5);
                if self.hands.game().part::<Retro>().is_some_and(is_lecturing) {
                    self.hands.act(Action::Accept);
                }
                continue;
            }
            let place = checkpoint(&sitting);
            if let Some(name) = place.filter(|_| place != reached && !sitting.introducing) {
                reached = place;
                self.checkpoint(name)?;
            }
            match sitting.scene {
                _ if sitting.introducing => self.hands.wait(0.1),
                Scene::Epigraph => {
                    self.hands.wait(10.0);
                    self.landmark("epigraph")?;
                    self.hands.act(Action::Accept);
                }
                Scene::Name => {
                    self.hands.type_text("Sam");
                    self.landmark("name")?;
                    self.press("retro-sign")?;
                }
                Scene::Coin => self.flip(&sitting)?,
                Scene::Verdict => self.hands.wait(0.5),
            }
        }
        Err(Failure::Unmet("the Aptitude Test does not end".into()))
    }

    fn flip(&mut self, sitting: &Sitting) -> Done {
        let coin = &sitting.coin;
        let has_lost = self
            .hands
            .game()
            .progress()
            .flips
            .iter()
            .any(|flip| !flip.won);
        let wanted = Ware::iter().rfind(|ware| !coin.owned.contains(ware));
        match (coin.stage, wanted) {
            _ if sitting.speech.is_busy() || coin.spin.is_some() => self.hands.wait(0.2),
            (Stage::Over, _) => {}
            (Stage::Exit, _) if has_lost => self.press("coin-stop")?,
            (Stage::Sure, _) => self.press("coin-stop-sure")?,
            (Stage::Surer, _) => self.press("coin-stop-surer")?,
            (Stage::Shop, Some(ware)) if coin.purse >= 3 => {
                self.press(&format!("coin-{}", ware.as_ref()))?;
            }
            (Stage::Loot, _) if coin.crates > 0 => {
                let count = [("count", coin.crates.into())];
                let label = self.hands.game().library().words.with("coin-crate", &count);
                self.hands.click(label)?;
                self.hands.wait(2.0);
            }
            _ => self.press("coin-play")?,
        }
        self.hands.wait(0.3);
        Ok(())
    }
}

fn is_lecturing(retro: &Retro) -> bool {
    retro.sitting.speech.is_lecturing()
}

fn checkpoint(sitting: &Sitting) -> Option<&'static str> {
    Some(match sitting.scene {
        Scene::Epigraph | Scene::Verdict => return None,
        Scene::Name => "name",
        Scene::Coin => match sitting.coin.stage {
            Stage::Bare => "coin",
            Stage::Shop => "coin-shop",
            Stage::Exit => "coin-exit",
            _ => return None,
        },
    })
}
