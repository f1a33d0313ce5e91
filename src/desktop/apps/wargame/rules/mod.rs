//! A career in War Game: the tutorial, the ladder, the battle in hand and the statistics.

mod battle;
mod mind;
#[cfg(test)]
mod tests;
mod tuning;

use serde::{Deserialize, Serialize};

pub use battle::{Battle, FOE, Fate, Lane, Line, Order, Round, Scoring, Unit, YOU};
pub use mind::{Mind, Style};
pub use tuning::{Lesson, Opponent, RUNGS, Tuning};

use crate::base::random::Random;
use crate::sound::Cue;
use crate::story::Effect;

/// How many battles the chart of margins remembers.
pub const MOST_MARGINS: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Challenge(usize),
    Learn,
    /// On to the tutorial's next line.
    Next,
    Draft(Unit),
    Send(Order),
    /// Skips the tutorial, surrenders a battle, or leaves one that is over.
    Leave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Against {
    /// At this step of the tutorial.
    Tutor(usize),
    Rung(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub against: Against,
    pub battle: Battle,
    /// What the player may draft now. Empty once the draft is over.
    pub offer: Vec<Unit>,
    mind: Mind,
    random: Random,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// For each rung, a count of each [`Verdict`].
    pub verdicts: [[u16; 3]; RUNGS],
    /// For each of the player's units: kills, then falls.
    pub units: [[u16; 2]; 5],
    pub ambushes: u16,
    /// The player's points less the opponent's, oldest first.
    pub margins: Vec<i16>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub bout: Option<Bout>,
    pub record: Record,
}

impl Default for Career {
    fn default() -> Self {
        Self {
            bout: Some(Bout::new(Against::Tutor(0), Random::default())),
            record: Record::default(),
        }
    }
}

/// Three different units.
fn offer(random: &mut Random) -> Vec<Unit> {
    let mut units = Unit::ALL.to_vec();
    while units.len() > 3 {
        units.remove(random.below(units.len()));
    }
    units
}

fn draft_army(style: &Style, tuning: &Tuning, random: &mut Random) -> Vec<Unit> {
    let mut hand = Vec::new();
    for _ in 0..tuning.army_size.get() {
        hand.extend(style.draft(&hand, &offer(random), random));
    }
    hand
}

fn count(tally: &mut u16) {
    *tally = tally.saturating_add(1);
}

impl Record {
    pub fn total(&self, verdict: Verdict) -> u32 {
        self.verdicts
            .iter()
            .map(|counts| u32::from(counts[verdict as usize]))
            .sum()
    }

    pub fn played(&self) -> u32 {
        self.verdicts.iter().flatten().copied().map(u32::from).sum()
    }

    /// How many rungs have been beaten, which is also the highest that may be challenged.
    pub fn climbed(&self) -> usize {
        self.verdicts
            .iter()
            .take_while(|counts| counts[Verdict::Won as usize] > 0)
            .count()
    }

    fn note_round(&mut self, round: &Round) {
        for fate in round.fates(YOU) {
            match fate {
                Fate::Killed(unit) | Fate::Ambushed(unit) => {
                    count(&mut self.units[unit as usize][0])
                }
                Fate::Fell(unit) => count(&mut self.units[unit as usize][1]),
                Fate::Absent | Fate::Held(_) => {}
            }
            if matches!(fate, Fate::Ambushed(_)) {
                count(&mut self.ambushes);
            }
        }
    }

    fn note_battle(&mut self, rung: usize, verdict: Verdict, margin: i16) {
        count(&mut self.verdicts[rung.min(RUNGS - 1)][verdict as usize]);
        self.margins.push(margin);
        self.margins
            .drain(..self.margins.len().saturating_sub(MOST_MARGINS));
    }
}

impl Bout {
    fn new(against: Against, random: Random) -> Self {
        Self {
            against,
            battle: Battle::default(),
            offer: Vec::new(),
            mind: Mind::default(),
            random,
        }
    }

    pub fn lesson<'a>(&self, tuning: &'a Tuning) -> Option<&'a Lesson> {
        let Against::Tutor(step) = self.against else {
            return None;
        };
        tuning.tutorial.get(step)
    }

    pub fn opponent<'a>(&self, tuning: &'a Tuning) -> Option<&'a Opponent> {
        let Against::Rung(rung) = self.against else {
            return None;
        };
        tuning.ladder.get(rung)
    }

    fn margin(&self, tuning: &Tuning) -> i16 {
        let score =
            |side| i16::try_from(self.battle.score(side, tuning.scoring)).unwrap_or(i16::MAX);
        score(YOU) - score(FOE)
    }

    /// How a battle on the ladder ended, once it has.
    pub fn verdict(&self, tuning: &Tuning) -> Option<Verdict> {
        self.opponent(tuning)
            .filter(|_| self.battle.rounds.len() >= tuning.rounds.into())?;
        Some(match self.margin(tuning) {
            1.. => Verdict::Won,
            0 => Verdict::Drawn,
            _ => Verdict::Lost,
        })
    }

    /// Whether the player may do this now.
    pub fn allows(&self, command: Command, tuning: &Tuning) -> bool {
        match (command, self.lesson(tuning)) {
            (Command::Leave, _) => true,
            (_, Some(lesson)) => command == lesson.command(),
            (Command::Draft(unit), None) => self.offer.contains(&unit),
            (Command::Send(order), None) => {
                self.offer.is_empty()
                    && self.verdict(tuning).is_none()
                    && self.battle.hands[YOU].contains(&order.unit)
            }
            (Command::Challenge(_) | Command::Learn, _) => self.verdict(tuning).is_some(),
            (Command::Next, None) => false,
        }
    }

    fn send(&mut self, order: Order, tuning: &Tuning) -> Option<Round> {
        if let Some(orders) = self.lesson(tuning).and_then(|lesson| lesson.orders) {
            self.battle.hands[FOE] = vec![orders[FOE].unit];
            return self.battle.fight(orders);
        }
        let (style, [yours, own]) = (&self.opponent(tuning)?.style, self.battle.lines());
        let hand = &self.battle.hands[FOE];
        let reply = self
            .mind
            .order(style, hand, [own, yours], tuning.scoring, &mut self.random)?;
        let round = self.battle.fight([order, reply])?;
        self.mind.watch(style, &round, FOE, tuning.scoring);
        Some(round)
    }
}

impl Career {
    pub fn obey(&mut self, command: Command, tuning: &Tuning, seed: u32) -> Vec<Effect> {
        if self
            .bout
            .as_ref()
            .is_some_and(|bout| !bout.allows(command, tuning))
        {
            return vec![Cue::Refuse.into()];
        }
        let mut effects = match (command, &mut self.bout) {
            (Command::Learn, _) => {
                self.bout = Self::default().bout;
                return Vec::new();
            }
            (Command::Challenge(rung), _) => return self.challenge(rung, tuning, seed),
            (Command::Leave, _) => return self.leave(tuning),
            (Command::Draft(unit), Some(bout)) => {
                let hand = &mut bout.battle.hands[YOU];
                hand.push(unit);
                let more = hand.len() < tuning.army_size.get().into();
                bout.offer = if more {
                    offer(&mut bout.random)
                } else {
                    Vec::new()
                };
                vec![Cue::Clip.into()]
            }
            (Command::Send(order), _) => {
                self.send(order, tuning).unwrap_or(vec![Cue::Refuse.into()])
            }
            _ => Vec::new(),
        };
        effects.extend(self.next_lesson(tuning));
        effects
    }

    fn challenge(&mut self, rung: usize, tuning: &Tuning, seed: u32) -> Vec<Effect> {
        let Some(opponent) = tuning
            .ladder
            .get(rung)
            .filter(|_| rung <= self.record.climbed())
        else {
            return vec![Cue::Refuse.into()];
        };
        let random = Random::new(seed, &format!("wargame {}", self.record.played()));
        let mut bout = Bout::new(Against::Rung(rung), random);
        bout.battle.hands[FOE] = draft_army(&opponent.style, tuning, &mut bout.random);
        bout.offer = offer(&mut bout.random);
        self.bout = Some(bout);
        vec![Cue::Stamp.into()]
    }

    fn send(&mut self, order: Order, tuning: &Tuning) -> Option<Vec<Effect>> {
        let bout = self.bout.as_mut()?;
        let round = bout.send(order, tuning)?;
        let mut effects = vec![Cue::Swipe.into()];
        let Against::Rung(rung) = bout.against else {
            return Some(effects);
        };
        self.record.note_round(&round);
        if let Some(verdict) = bout.verdict(tuning) {
            self.record.note_battle(rung, verdict, bout.margin(tuning));
            let earned = [(1, "wargame-won"), (RUNGS, "wargame-champion")].into_iter();
            let earned = earned.filter(|(rungs, _)| self.record.climbed() >= *rungs);
            effects.extend(
                earned
                    .map(|(_, flag)| Effect::flag(flag))
                    .chain([Effect::Save]),
            );
        }
        Some(effects)
    }

    /// Walking out of a battle loses it.
    fn leave(&mut self, tuning: &Tuning) -> Vec<Effect> {
        if let Some(bout) = self.bout.take()
            && let (Against::Rung(rung), None) = (bout.against, bout.verdict(tuning))
            && !bout.battle.rounds.is_empty()
        {
            self.record
                .note_battle(rung, Verdict::Lost, bout.margin(tuning).min(-1));
        }
        Vec::new()
    }

    fn next_lesson(&mut self, tuning: &Tuning) -> Option<Effect> {
        let bout = self.bout.as_mut()?;
        let Against::Tutor(step) = &mut bout.against else {
            return None;
        };
        *step = step.saturating_add(1);
        let Some(lesson) = bout.lesson(tuning) else {
            self.bout = None;
            return Some(Effect::flag("wargame-taught"));
        };
        bout.battle.hands[YOU].extend(&lesson.gift);
        bout.offer = lesson.draft.into_iter().flatten().collect();
        bout.offer.sort();
        Some(Cue::Pip.into())
    }
}

impl Lesson {
    /// The one command that gets past it.
    pub fn command(&self) -> Command {
        match (self.draft, self.orders) {
            (Some(offer), _) => Command::Draft(offer[0]),
            (_, Some(orders)) => Command::Send(orders[YOU]),
            _ => Command::Next,
        }
    }
}
