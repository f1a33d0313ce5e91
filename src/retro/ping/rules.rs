//! Ping's stages: a match with PROCTOR, then a lobby that grows ranks and a shop, then one friend.

use serde::{Deserialize, Serialize};

use super::chat::Chat;
use super::court::{Court, Event, Hand, PLAYER, RIVAL};
use super::{Opponent, Reaction, Topic, Tuning};
use crate::base::random::Random;
use crate::base::time::ticks;
use crate::retro::speech::Proctor;
use crate::sound::Cue;
use crate::story::Effect;

/// Hits play the theme, a note at a time.
const THEME: [Cue; 5] = [
    Cue::PingFirst,
    Cue::PingSecond,
    Cue::PingThird,
    Cue::PingFourth,
    Cue::PingFifth,
];

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::AsRefStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    #[default]
    Bare,
    Online,
    Ranked,
    Premium,
    Friend,
    Over,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    Lobby,
    /// An opponent is chosen, and says hello.
    Meeting,
    Playing,
    Parting,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Steer(Hand),
    Challenge(usize),
    TakeTrial,
    /// Starts the match, or leaves it once it is over.
    Proceed,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Ping {
    pub stage: Stage,
    pub phase: Phase,
    /// A place in the tuning's opponents.
    rival: usize,
    pub court: Court,
    pub chat: Chat,
    pub rating: u16,
    pub has_trial: bool,
    hand: Hand,
    aim: f32,
    /// Whether the player's paddle has moved during this point.
    stirred: bool,
    pub lobby_ticks: u32,
    random: Random,
}

impl Ping {
    pub fn new(seed: u32, tuning: &Tuning) -> Self {
        Self {
            rating: tuning.first_rating,
            random: Random::new(seed, "ping"),
            ..Self::default()
        }
    }

    pub fn rival<'t>(&self, tuning: &'t Tuning) -> Option<&'t Opponent> {
        tuning
            .opponents
            .get(self.rival)
            .filter(|_| self.phase != Phase::Lobby)
    }

    /// Who is listed in the lobby, with their places in the tuning.
    pub fn listed<'t>(&self, tuning: &'t Tuning) -> Vec<(usize, &'t Opponent)> {
        let is_listed = |(_, opponent): &(usize, &Opponent)| match opponent.stage {
            Stage::Bare => false,
            stage => (stage == Stage::Friend) == (self.stage == Stage::Friend),
        };
        tuning
            .opponents
            .iter()
            .enumerate()
            .filter(is_listed)
            .collect()
    }

    pub fn is_online(&self) -> bool {
        self.stage > Stage::Bare
    }

    /// Whether there is a rating on show, and an advert on the net.
    pub fn is_ranked(&self) -> bool {
        matches!(self.stage, Stage::Ranked | Stage::Premium)
    }

    /// Whether there is a match to start or leave. Nobody is walked out on in mid-sentence.
    pub fn can_proceed(&self) -> bool {
        match self.phase {
            Phase::Meeting | Phase::Parting => self.stage != Stage::Friend || self.chat.is_quiet(),
            Phase::Lobby | Phase::Playing => false,
        }
    }

    pub fn offers_trial(&self) -> bool {
        (self.stage, self.phase, self.has_trial) == (Stage::Premium, Phase::Meeting, false)
    }

    pub fn obey(&mut self, command: Command, tuning: &Tuning, proctor: &mut Proctor) {
        match command {
            Command::Steer(hand) => self.steer(hand),
            Command::Challenge(index) if self.phase == Phase::Lobby => {
                self.meet(index, tuning, proctor)
            }
            Command::TakeTrial if self.offers_trial() => {
                self.has_trial = true;
                self.court.paddles[PLAYER].length *= tuning.trial_length;
                proctor.emit(Cue::Purchase);
                proctor.retort(Topic::Trial);
            }
            Command::Proceed if !self.can_proceed() => {}
            Command::Proceed if self.phase == Phase::Meeting => self.phase = Phase::Playing,
            Command::Proceed => self.leave(tuning, proctor),
            Command::Challenge(_) | Command::TakeTrial => {}
        }
    }

    /// Letting go of the keys does not let go of the place that the mouse chose.
    fn steer(&mut self, hand: Hand) {
        if hand != Hand::default() || matches!(self.hand, Hand::Push(_)) {
            self.hand = hand;
        }
    }

    /// A line from the prompt. An empty one is the same as pressing on.
    pub fn hear(&mut self, typed: &str, tuning: &Tuning, proctor: &mut Proctor) {
        if typed.trim().is_empty() {
            return self.obey(Command::Proceed, tuning, proctor);
        }
        let listener = self.rival(tuning).or_else(|| self.somebody(tuning));
        self.chat.send(typed.trim(), listener, proctor);
        if self.stage < Stage::Friend {
            proctor.remark(Topic::Chatted);
        }
    }

    fn somebody<'t>(&mut self, tuning: &'t Tuning) -> Option<&'t Opponent> {
        let listed = self.listed(tuning);
        self.random.pick(&listed).map(|(_, opponent)| *opponent)
    }

    fn meet(&mut self, index: usize, tuning: &Tuning, proctor: &mut Proctor) {
        let Some(rival) = tuning
            .opponents
            .get(index)
            .filter(|rival| rival.stage <= self.stage)
        else {
            return proctor.refuse(Topic::Locked);
        };
        let lengths = [1.0, rival.style.length].map(|share| share * tuning.physics.paddle_length);
        self.court = Court::new(lengths, self.is_ranked(), &tuning.physics);
        (self.rival, self.phase, self.has_trial) = (index, Phase::Meeting, false);
        (self.chat, self.hand) = Default::default();
        self.chat.recite(rival, Reaction::Start, proctor);
        proctor.emit(Effect::Save);
    }

    /// Win or lose, a match against one of this stage's opponents ends the stage.
    fn leave(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        if self
            .rival(tuning)
            .is_none_or(|rival| rival.stage == self.stage)
        {
            let later = tuning.opponents.iter().map(|opponent| opponent.stage);
            self.stage = later
                .filter(|stage| *stage > self.stage)
                .min()
                .unwrap_or(Stage::Over);
            proctor.hush();
            match self.stage {
                Stage::Online | Stage::Over => proctor.lecture(self.stage),
                stage => proctor.announce(stage),
            }
        }
        (self.phase, self.chat, self.lobby_ticks) = Default::default();
        proctor.emit(Effect::Save);
    }

    pub fn tick(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        self.chat.tick(&tuning.typing, proctor);
        let first = tuning
            .opponents
            .iter()
            .position(|rival| rival.stage == self.stage);
        match (self.phase, self.rival(tuning), first) {
            (Phase::Lobby, _, Some(first)) if !self.is_online() => {
                self.meet(first, tuning, proctor)
            }
            (Phase::Lobby, _, Some(_)) => {
                let every = ticks(tuning.lobby_chatter_seconds).max(1);
                if self.lobby_ticks.is_multiple_of(every)
                    && let Some(somebody) = self.somebody(tuning)
                {
                    self.chat.mutter(somebody, Reaction::Lobby, proctor);
                }
                self.lobby_ticks = self.lobby_ticks.saturating_add(1);
            }
            // The tuning no longer has whoever the save was waiting for.
            (_, None, _) => self.leave(tuning, proctor),
            (_, Some(rival), _) => self.play(rival, tuning, proctor),
        }
    }

    fn play(&mut self, rival: &Opponent, tuning: &Tuning, proctor: &mut Proctor) {
        if self.phase != Phase::Playing {
            self.court.hold_serve(&tuning.physics);
        }
        let hands = [self.hand, rival.style.hand(&self.court, self.aim)];
        let event = self.court.tick(hands, &tuning.physics, &mut self.random);
        self.stirred |= self.court.paddles[PLAYER].speed.abs() > 1.0;
        match event {
            None => return,
            Some(Event::Wall) => return proctor.emit(Cue::PingWall),
            Some(Event::Served) => self.stirred = false,
            Some(Event::Advert) => {
                proctor.emit(Cue::Purchase);
                proctor.remark(Topic::Advert);
            }
            Some(Event::Hit { side, on_edge }) => {
                let hits = self.court.hits;
                proctor.emit(THEME[(hits as usize - 1) % THEME.len()]);
                if hits == tuning.long_rally_hits {
                    self.comment(Topic::Rally, Reaction::Rally, rival, proctor);
                } else if side == PLAYER && on_edge && !self.is_online() {
                    proctor.remark(Topic::Edge);
                }
                if side == PLAYER {
                    self.wear_trial(tuning, proctor);
                }
            }
            Some(Event::Point { to }) => self.score(to, rival, tuning, proctor),
        }
        self.aim = rival.style.aim(&self.court, &mut self.random);
    }

    fn wear_trial(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        let (length, usual) = (
            &mut self.court.paddles[PLAYER].length,
            tuning.physics.paddle_length,
        );
        if *length > usual {
            *length = (*length - tuning.trial_wear).max(usual);
            (*length == usual).then(|| proctor.retort(Topic::TrialOver));
        }
    }

    /// Online the opponent has the floor, and before that PROCTOR.
    fn comment(
        &mut self,
        topic: Topic,
        reaction: Reaction,
        rival: &Opponent,
        proctor: &mut Proctor,
    ) {
        if self.is_online() {
            self.chat.mutter(rival, reaction, proctor);
        } else {
            proctor.remark(topic);
        }
    }

    fn score(&mut self, to: usize, rival: &Opponent, tuning: &Tuning, proctor: &mut Proctor) {
        proctor.emit(Cue::PingPoint);
        let wanted = rival.points_to_win.saturating_sub(self.court.score[to]);
        if to == RIVAL && !self.stirred && self.stage < Stage::Friend {
            proctor.remark(Topic::Motionless);
        }
        match (to, wanted) {
            (_, 0) => self.finish(to == PLAYER, rival, tuning, proctor),
            (RIVAL, 1) => self.comment(Topic::Conceded, Reaction::MatchPoint, rival, proctor),
            (RIVAL, _) => self.comment(Topic::Conceded, Reaction::Scored, rival, proctor),
            _ => self.comment(Topic::Scored, Reaction::Conceded, rival, proctor),
        }
    }

    fn finish(&mut self, won: bool, rival: &Opponent, tuning: &Tuning, proctor: &mut Proctor) {
        self.phase = Phase::Parting;
        self.chat.recite(
            rival,
            if won { Reaction::Lost } else { Reaction::Won },
            proctor,
        );
        self.chat.recite(rival, Reaction::Parting, proctor);
        let result = if won { "won" } else { "lost" };
        proctor.announce(format!("{}-{result}", rival.stage.as_ref()));
        if self.is_ranked() && rival.stage == self.stage {
            self.rating = match won {
                true => self.rating.saturating_add(tuning.rating_for_win),
                false => self.rating.saturating_sub(tuning.rating_for_loss),
            };
        }
        proctor.rule(won);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::retro::ping::tuning::shipped;

    #[test]
    fn the_keys_take_the_paddle_from_the_mouse_only_when_pressed() {
        let (mut ping, mouse) = (Ping::new(1, &shipped()), Hand::Seek(50.0, 1.0));
        let hands = [mouse, Hand::Push(0.0), Hand::Push(1.0), Hand::Push(0.0)].map(|hand| {
            ping.steer(hand);
            ping.hand
        });
        assert_eq!(hands, [mouse, mouse, Hand::Push(1.0), Hand::Push(0.0)]);
    }
}
