//! The coin's rules. Nothing that is earned, bought or found changes the odds.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Topic, Tuning};
use crate::base::random::Random;
use crate::base::time::{TICK_SECONDS, ticks};
use crate::retro::speech::Proctor;
use crate::sound::Cue;
use crate::story::{Effect, Flip};

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Bare,
    Streaks,
    Levels,
    Shop,
    Loot,
    /// The player may stop, and is asked twice whether they are sure.
    Exit,
    Sure,
    Surer,
    Over,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::AsRefStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ware {
    /// A streak outlives one loss.
    Insurance,
    QuickThumb,
    Gilding,
    /// A loss is called something else.
    KindWords,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Flip,
    Buy(Ware),
    OpenCrate,
    Stop,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Coin {
    pub stage: Stage,
    /// The furthest stage whose trimmings are on show.
    pub unlocked: Stage,
    odds: Random,
    drops: Random,
    /// The ticks that the coin has been in the air, and will be.
    pub spin: Option<(u32, u32)>,
    pub stage_flips: usize,
    idle_ticks: u32,
    timeouts: u8,
    presses_in_the_air: u8,
    pub streak: usize,
    pub best_streak: usize,
    pub luck: usize,
    pub purse: usize,
    pub owned: BTreeSet<Ware>,
    pub purchases: usize,
    pub crates: usize,
    /// The ticks until the crate that is being opened gives up its item.
    pub opening: Option<u32>,
    /// Places in the loot table, in the order found.
    pub found: Vec<usize>,
}

impl Coin {
    pub fn new(seed: u32) -> Self {
        Self {
            odds: Random::new(seed, "coin"),
            drops: Random::new(seed, "loot"),
            ..Self::default()
        }
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    pub fn level(&self, tuning: &Tuning) -> usize {
        (self.luck / usize::from(tuning.luck_per_level.get())).saturating_add(1)
    }

    /// The seconds until the timer flips for the player, once it is on show.
    pub fn countdown(&self, tuning: &Tuning) -> Option<usize> {
        let ([_, shown, limit], idle) =
            (tuning.idle_seconds, self.idle_ticks as f32 * TICK_SECONDS);
        (idle >= shown).then(|| (limit - idle).ceil() as usize)
    }

    pub fn obey(&mut self, command: Command, tuning: &Tuning, proctor: &mut Proctor) {
        match command {
            Command::Flip if self.spin.is_some() => {
                self.presses_in_the_air = self.presses_in_the_air.saturating_add(1);
                if self.presses_in_the_air >= 3 {
                    proctor.remark(Topic::Mashing);
                }
            }
            Command::Flip => {
                if std::mem::take(&mut self.timeouts) > 0 || self.stage >= Stage::Exit {
                    proctor.retort(Topic::Relapse);
                }
                self.stage = self.stage.min(Stage::Exit);
                self.toss(tuning, proctor);
            }
            Command::Buy(ware) if self.unlocked >= Stage::Shop => self.buy(ware, tuning, proctor),
            Command::OpenCrate if self.opening.is_some() => {}
            Command::OpenCrate if self.crates > 0 => {
                (self.crates, self.idle_ticks) = (self.crates - 1, 0);
                self.opening = Some(ticks(tuning.crate_seconds));
                proctor.emit(Cue::TubePress);
            }
            Command::OpenCrate => proctor.refuse(Topic::NoCrate),
            Command::Stop if self.stage >= Stage::Exit => self.stop(proctor),
            Command::Buy(_) | Command::Stop => {}
        }
    }

    pub fn hear(&mut self, typed: &str, tuning: &Tuning, proctor: &mut Proctor) {
        let node = proctor.hear(proctor.talk, typed);
        if typed.trim().is_empty() {
            self.obey(Command::Flip, tuning, proctor);
        } else if node == Topic::Stop.as_ref() && self.stage >= Stage::Exit {
            self.stop(proctor);
        } else {
            proctor.retort(node);
        }
    }

    pub fn tick(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        match self.opening {
            Some(0) => self.reveal(tuning, proctor),
            Some(left) => {
                self.opening = Some(left - 1);
                (left % 6 == 0).then(|| proctor.emit(Cue::TubeBlip));
            }
            None => {}
        }
        match self.spin {
            Some((done, all)) if done >= all => self.land(tuning, proctor),
            Some((done, all)) => self.spin = Some((done + 1, all)),
            None if !proctor.speech.is_busy() => self.wait(tuning, proctor),
            None => {}
        }
        if !proctor.speech.is_busy() && self.opening.is_none() {
            self.grow(tuning, proctor);
        }
    }

    fn toss(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        let seconds = match self.owned.contains(&Ware::QuickThumb) {
            true => tuning.quick_spin_seconds,
            false => tuning.spin_seconds,
        };
        self.spin = Some((0, ticks(seconds)));
        (self.idle_ticks, self.presses_in_the_air) = (0, 0);
        proctor.emit(Cue::CoinFlip);
    }

    fn land(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        let flip = draw(&mut self.odds, proctor.second);
        let first_loss = !flip.won && !has_lost(proctor);
        proctor.progress.flips.push(flip);
        proctor.rule(flip.won);
        (self.spin, self.stage_flips) = (None, self.stage_flips.saturating_add(1));

        let recent = proctor.progress.flips.iter().rev();
        let losing_run = recent.take_while(|flip| !flip.won).count();
        let insured = !flip.won && self.streak > 0 && self.owned.remove(&Ware::Insurance);
        let topic = match flip.won {
            true => Topic::Won,
            false if insured => Topic::Insured,
            false if self.streak >= 2 => Topic::StreakBroken,
            false if losing_run >= 3 => Topic::LosingRun,
            false => Topic::Lost,
        };
        if flip.won {
            self.purse = self.purse.saturating_add(1);
            let counts = self.unlocked >= Stage::Streaks;
            self.streak = self.streak.saturating_add(counts.into());
            self.best_streak = self.best_streak.max(self.streak);
        } else if !insured {
            self.streak = 0;
        }
        if self.unlocked >= Stage::Loot {
            let drops = self
                .stage_flips
                .is_multiple_of(tuning.flips_per_crate.get().into());
            self.crates = self.crates.saturating_add(drops.into());
        }
        let level = self.level(tuning);
        if self.unlocked >= Stage::Levels {
            let bonus = self.streak.saturating_mul(tuning.luck_per_streak.into());
            self.luck =
                (self.luck.saturating_add(bonus)).saturating_add(tuning.luck_per_flip.into());
        }
        if first_loss {
            proctor.announce(Topic::FirstLoss);
        } else if self.level(tuning) > level {
            proctor.emit(Cue::LevelUp);
            proctor.remark(Topic::LevelUp);
        } else if !proctor.remark(topic) && !flip.won {
            proctor.remark(Topic::Lost);
        }
    }

    /// The player is not pressing, and the queue will not wait for ever.
    fn wait(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        if self.stage >= Stage::Exit && has_lost(proctor) {
            return self.idle_ticks = 0;
        }
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        let [noticed, shown, limit] = tuning.idle_seconds.map(ticks);
        if self.idle_ticks >= limit {
            self.timeouts = self.timeouts.saturating_add(1);
            self.toss(tuning, proctor);
            proctor.emit(Effect::flag("refused-flip"));
            proctor.retort(Topic::TimedOut);
        } else if self.idle_ticks == shown {
            proctor.retort(Topic::Countdown);
        } else if self.idle_ticks == noticed {
            proctor.retort(Topic::Idle);
        }
    }

    /// Moves on when the stage's goal is met, or PROCTOR has lost patience with the odds.
    fn grow(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        let (done, goal, next, topic) = match self.stage {
            Stage::Bare => (
                self.stage_flips,
                tuning.bare_flips,
                Stage::Streaks,
                Topic::Streaks,
            ),
            Stage::Streaks => (
                self.best_streak,
                tuning.streak_goal,
                Stage::Levels,
                Topic::Levels,
            ),
            Stage::Levels => (
                self.level(tuning),
                tuning.level_goal,
                Stage::Shop,
                Topic::Shop,
            ),
            Stage::Shop => (
                self.purchases,
                tuning.purchase_goal,
                Stage::Loot,
                Topic::Loot,
            ),
            Stage::Loot => (
                self.found.len(),
                tuning.crate_goal,
                Stage::Exit,
                Topic::Exit,
            ),
            _ => return,
        };
        if self.timeouts >= tuning.timeouts_to_be_excused && self.spin.is_none() {
            (self.stage, self.timeouts) = (Stage::Exit, 0);
            return proctor.announce(Topic::Excused);
        }
        if done < goal.into() {
            if self.stage_flips < tuning.patience_flips.into() {
                return;
            }
            proctor.announce(Topic::Waived);
        }
        (self.stage, self.unlocked, self.stage_flips) = (next, next, 0);
        match next {
            Stage::Shop => self.purse = self.purse.min(tuning.grant_wins.into()),
            Stage::Loot => self.crates = 1,
            _ => {}
        }
        proctor.announce(topic);
        proctor.emit(Effect::Save);
    }

    fn buy(&mut self, ware: Ware, tuning: &Tuning, proctor: &mut Proctor) {
        if self.owned.contains(&ware) {
            return proctor.refuse(Topic::Owned);
        }
        let Some(left) = self.purse.checked_sub(tuning.price(ware)) else {
            return proctor.refuse(Topic::TooPoor);
        };
        (self.purse, self.purchases, self.idle_ticks) = (left, self.purchases.saturating_add(1), 0);
        self.owned.insert(ware);
        proctor.emit(Cue::Purchase);
        proctor.announce(match ware {
            Ware::Insurance => Topic::Insurance,
            Ware::QuickThumb => Topic::QuickThumb,
            Ware::Gilding => Topic::Gilding,
            Ware::KindWords => Topic::KindWords,
        });
    }

    fn reveal(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        let each = tuning.loot.iter().enumerate();
        let lots = each.flat_map(|(index, loot)| std::iter::repeat_n(index, loot.weight.into()));
        let item = self
            .drops
            .pick(&lots.collect::<Vec<_>>())
            .copied()
            .unwrap_or(0);
        let is_new = !self.found.contains(&item);
        proctor.emit(if is_new { Cue::LevelUp } else { Cue::CoinLost });
        proctor.retort(if is_new {
            Topic::Found
        } else {
            Topic::Duplicate
        });
        proctor.jolt("glow");
        self.found.push(item);
        self.opening = None;
    }

    fn stop(&mut self, proctor: &mut Proctor) {
        if !has_lost(proctor) {
            return proctor.refuse(Topic::NeedsLoss);
        }
        match self.stage {
            Stage::Exit => (self.stage = Stage::Sure, proctor.retort(Topic::Sure)),
            Stage::Sure => (self.stage = Stage::Surer, proctor.retort(Topic::Surer)),
            _ => (self.stage = Stage::Over, proctor.lecture(Topic::Over)),
        };
    }
}

fn has_lost(proctor: &Proctor) -> bool {
    proctor.progress.flips.iter().any(|flip| !flip.won)
}

/// An even chance, and the Matter score that goes with it.
fn draw(odds: &mut Random, second: u32) -> Flip {
    let won = odds.chance(0.5);
    let score_tenths = if won {
        10 + odds.below(90)
    } else {
        odds.below(10)
    } as u8;
    Flip {
        won,
        score_tenths,
        second,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Library, Source};
    use crate::story::Progress;

    #[test]
    fn nobody_stops_before_a_loss() {
        let library = Library::load(&Source::BuiltIn, "en").0;
        let tuning = library.tuning("coin").unwrap();
        for (won, reached) in [(true, Stage::Exit), (false, Stage::Over)] {
            let mut coin = Coin {
                stage: Stage::Exit,
                ..Coin::new(1)
            };
            let mut progress = Progress::default();
            progress.flips.push(Flip {
                won,
                ..Flip::default()
            });
            let mut proctor = Proctor {
                speech: &mut Default::default(),
                library: &library,
                progress: &mut progress,
                talk: "proctor-coin",
                second: 0,
                asked: &mut Default::default(),
            };
            coin.hear("let me out, please", &tuning, &mut proctor);
            (0..2).for_each(|_| coin.obey(Command::Stop, &tuning, &mut proctor));
            assert_eq!(coin.stage, reached);
        }
    }

    #[test]
    fn the_coin_is_fair_and_only_a_loss_scores_under_one() {
        let mut odds = Coin::new(3).odds;
        let flips: Vec<_> = (0..20_000).map(|_| draw(&mut odds, 0)).collect();
        let scores = |won| -> BTreeSet<u8> {
            let alike = flips.iter().filter(|flip| flip.won == won);
            alike.map(|flip| flip.score_tenths).collect()
        };
        assert_eq!(scores(false), (0..10).collect());
        assert_eq!(scores(true), (10..100).collect());
        let wins = flips.iter().filter(|flip| flip.won).count();
        assert!((9_750..10_250).contains(&wins), "{wins}");
    }
}
