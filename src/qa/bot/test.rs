//! The bot sits the Aptitude Test.

use strum::IntoEnumIterator;

use super::Bot;
use crate::game::Chapter;
use crate::qa::{Done, Failure};
use crate::retro::coin::{self, Ware};
use crate::retro::life::{self, Goal, Round, cell_name};
use crate::retro::ping::{self, Court, PLAYER};
use crate::retro::{Retro, Scene, Sitting};
use crate::ui::Action;

/// Far more moves than any sitting takes.
const MOST_MOVES: usize = 200_000;

impl Bot<'_> {
    pub(super) fn sit_test(&mut self) -> Done {
        let mut reached = Vec::new();
        for _ in 0..MOST_MOVES {
            let game = self.hands.game();
            let retro = game.part::<Retro>();
            let Some(retro) = retro.filter(|_| game.chapter() == Some(Chapter::Test)) else {
                return Ok(());
            };
            let sitting = retro.sitting.clone();
            let round = sitting.life.current(&retro.tuning.life).cloned();
            if sitting.speech.is_lecturing() || sitting.introducing {
                if sitting.speech.is_lecturing() {
                    self.hands.act(Action::Accept);
                }
                self.hands.wait(0.4);
                continue;
            }
            if let Some(name) =
                checkpoint(&sitting, round.as_ref()).filter(|name| !reached.contains(name))
            {
                reached.push(name);
                // The jolt that opens a stage would spoil its picture.
                self.hands.wait(0.7);
                self.checkpoint(name)?;
                continue;
            }
            match (sitting.scene, round) {
                (Scene::Epigraph, _) => {
                    self.hands.wait(10.0);
                    self.landmark("epigraph")?;
                    self.hands.act(Action::Accept);
                }
                (Scene::Name, _) => {
                    self.hands.type_text("Sam");
                    self.press("retro-sign")?;
                }
                (Scene::Coin, _) => self.flip(&sitting)?,
                (Scene::Life, Some(round)) => self.live(&sitting.life, &round)?,
                (Scene::Ping, _) => self.ping(&sitting.ping)?,
                (Scene::Life | Scene::Verdict, _) => self.hands.wait(0.5),
            }
        }
        Err(Failure::Unmet("the Aptitude Test does not end".into()))
    }

    /// Clicks the control that a string with one number in it names.
    fn press_numbered(&mut self, key: &str, name: &str, number: usize) -> Done {
        let label = self
            .hands
            .game()
            .library()
            .words
            .with(key, &[(name, number.into())]);
        self.hands.click(label)
    }

    fn flip(&mut self, sitting: &Sitting) -> Done {
        use coin::Stage;
        let coin = &sitting.coin;
        let has_lost = self
            .hands
            .game()
            .progress()
            .flips
            .iter()
            .any(|flip| !flip.won);
        let objects =
            self.route.earns_everything && !self.hands.game().progress().has("refused-flip");
        let wanted = Ware::iter().rfind(|ware| !coin.owned.contains(ware));
        match (coin.stage, wanted) {
            _ if sitting.speech.is_busy() || coin.spin.is_some() => {}
            (Stage::Over, _) => {}
            (Stage::Bare, _) if objects => {}
            (Stage::Exit, _) if has_lost => self.press("coin-stop")?,
            (Stage::Sure, _) => self.press("coin-stop-sure")?,
            (Stage::Surer, _) => self.press("coin-stop-surer")?,
            (Stage::Shop, Some(ware)) if coin.purse >= 3 => {
                self.press(&format!("coin-{}", ware.as_ref()))?;
            }
            (Stage::Loot, _) if coin.crates > 0 => {
                self.press_numbered("coin-crate", "count", coin.crates)?;
                self.hands.wait(2.0);
            }
            _ => self.press("coin-play")?,
        }
        self.hands.wait(0.5);
        Ok(())
    }

    fn live(&mut self, life: &life::Life, round: &Round) -> Done {
        use life::Phase;
        match (round.goal, life.phase) {
            _ if life.can_go_on(round) => {
                self.hands.wait(2.0);
                self.landmark(&round.task)?;
                self.press("life-next")?;
            }
            (_, Phase::Due | Phase::Running) => self.hands.wait(0.5),
            (Goal::Guess, _) => {
                let strip = round.survivors().pop().unwrap_or(0);
                self.press_numbered("life-pick", "number", strip + 1)?;
            }
            _ => {
                self.press("life-clear")?;
                for cell in round.map.solution.cells() {
                    self.hands.click(cell_name(cell))?;
                }
                self.hands.wait(1.0);
                self.landmark(&format!("{}-placed", round.task))?;
                self.press("life-run")?;
            }
        }
        Ok(())
    }

    fn ping(&mut self, ping: &ping::Ping) -> Done {
        use ping::Phase;
        match ping.phase {
            Phase::Playing => self.rally(&ping.court),
            _ if !ping.chat.is_quiet() && ping.phase != Phase::Lobby => self.hands.wait(0.5),
            // The lobby gives the focus to the first opponent who would end the stage.
            Phase::Lobby => {
                self.hands.wait(1.0);
                self.hands.act(Action::Accept);
            }
            Phase::Meeting
                if ping.is_online() && ping.chat.log.iter().all(|post| post.from.is_some()) =>
            {
                self.press("ping-say-who")?;
            }
            Phase::Meeting => self.press("ping-ready")?,
            Phase::Parting => {
                self.landmark(&format!("ping-{}-result", ping.stage.as_ref()))?;
                self.press("ping-leave")?;
            }
        }
        Ok(())
    }

    /// Holds the arrows for a tick, to take the ball off-centre and so send it away at an angle.
    fn rally(&mut self, court: &Court) {
        const COASTING_SECONDS: f32 = 0.06;
        let paddle = court.paddles[PLAYER];
        let off_centre = paddle.length * if court.hits % 4 < 2 { 0.3 } else { -0.3 };
        let gap = court.landing(PLAYER) + off_centre - paddle.y - paddle.speed * COASTING_SECONDS;
        if court.is_heading_for(PLAYER) && gap.abs() > 2.0 {
            self.hands
                .flick(if gap < 0.0 { Action::Up } else { Action::Down });
        }
        self.hands.screen.tick();
    }
}

fn checkpoint(sitting: &Sitting, round: Option<&Round>) -> Option<&'static str> {
    Some(match sitting.scene {
        Scene::Epigraph | Scene::Verdict => return None,
        Scene::Name => "name",
        Scene::Coin => match sitting.coin.stage {
            coin::Stage::Bare => "coin",
            coin::Stage::Shop => "coin-shop",
            coin::Stage::Exit => "coin-exit",
            _ => return None,
        },
        Scene::Life => match round?.stage {
            life::Stage::Watch => "life",
            life::Stage::Guess => "life-guess",
            life::Stage::Place => "life-place",
            life::Stage::Work => "life-work",
        },
        Scene::Ping => match sitting.ping.stage {
            ping::Stage::Bare => "ping",
            ping::Stage::Online => "ping-online",
            ping::Stage::Ranked => "ping-ranked",
            ping::Stage::Premium => "ping-premium",
            ping::Stage::Friend => "ping-friend",
            ping::Stage::Over => return None,
        },
    })
}
