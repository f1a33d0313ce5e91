//! The order and timing of the epilogue: a talk, the ending's card, a new file, the credits.

use serde::{Deserialize, Serialize};

use crate::base::time::{TICK_SECONDS, ticks};
use crate::content::{Dialogue, Library};
use crate::sound::{self, Cue, Sound, Voice};
use crate::story::{Conversation, Effect, Progress, Turn};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Tuning {
    pub opening_seconds: f32,
    pub reply_pause_seconds: f32,
    pub player_pitch_hz: f32,
    pub card_seconds: f32,
    pub engagement_plays: u32,
    pub credits_seconds: f32,
    pub first_line_characters: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    #[default]
    Talk,
    Card,
    File,
    Credits,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// Hurries what is playing out, or goes on from what has.
    GoOn,
    Reply(usize),
    Write(String),
    /// Leaves the new file as it stands.
    Keep,
    SkipCredits,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct State {
    pub act: Act,
    /// Since the act began, or in the talk since the line did.
    pub ticks: u32,
    pub conversation: Conversation,
    pub first_line: String,
}

/// What the rules read and never change.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub library: &'a Library,
    pub talk: &'a Dialogue,
    pub tuning: &'a Tuning,
}

/// The ending that the week has earned, or else the first that there is.
pub fn ending<'a>(library: &'a Library, progress: &Progress) -> Option<&'a Dialogue> {
    let earned = library
        .endings()
        .find(|talk| progress.is_available(&talk.meta));
    earned.or_else(|| library.endings().next())
}

impl State {
    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK_SECONDS
    }

    /// The speaker and the words of the line that was said `back` lines before the latest.
    pub fn line(&self, back: usize, set: Setting, progress: &Progress) -> Option<(&str, String)> {
        let said = self.conversation.history.iter().nth_back(back)?;
        Some((&said.speaker, progress.fill(&said.text(set.talk).plain)))
    }

    /// How long the line, the card or the credits take to play out.
    pub fn length_ticks(&self, set: Setting, progress: &Progress) -> u32 {
        ticks(match self.act {
            Act::Talk => match self.line(0, set, progress) {
                Some((_, words)) => sound::speaking_seconds(&words),
                None => set.tuning.opening_seconds,
            },
            Act::Card => set.tuning.card_seconds,
            Act::File => 0.0,
            Act::Credits => set.tuning.credits_seconds,
        })
    }

    pub fn has_played_out(&self, set: Setting, progress: &Progress) -> bool {
        self.ticks >= self.length_ticks(set, progress)
    }

    /// What the player will be able to say to this line, each with its number.
    pub fn replies(&self, set: Setting, progress: &Progress) -> Vec<(usize, String)> {
        let Turn::Choices(offers) = self.conversation.turn(set.talk, progress) else {
            return Vec::new();
        };
        let sayable = (0..).zip(offers).filter(|(_, offer)| !offer.wants_clipping);
        sayable
            .map(|(index, offer)| (index, progress.fill(&offer.text.plain)))
            .collect()
    }

    /// When nothing more will happen unless the player does something.
    fn rest_ticks(&self, set: Setting, progress: &Progress) -> u32 {
        (self.length_ticks(set, progress)).saturating_add(ticks(set.tuning.reply_pause_seconds))
    }

    pub fn is_at_rest(&self, set: Setting, progress: &Progress) -> bool {
        self.ticks >= self.rest_ticks(set, progress)
    }

    pub fn tick(&mut self, set: Setting, progress: &mut Progress) -> Vec<Effect> {
        if !self.is_at_rest(set, progress) {
            self.ticks += 1;
        }
        let over = self.has_played_out(set, progress);
        match self.act {
            Act::Talk if over && self.conversation.history.is_empty() => self.go_on(set, progress),
            Act::Card if self.ticks == self.length_ticks(set, progress) => vec![Cue::Unlock.into()],
            Act::Credits if over => self.finish(),
            _ => Vec::new(),
        }
    }

    pub fn apply(
        &mut self,
        command: Command,
        set: Setting,
        progress: &mut Progress,
    ) -> Vec<Effect> {
        match (self.act, command) {
            (Act::Talk | Act::Card, Command::GoOn) if !self.has_played_out(set, progress) => {
                self.ticks = self.length_ticks(set, progress);
                vec![sound::hush().into()]
            }
            (Act::Talk, Command::GoOn) => self.go_on(set, progress),
            (Act::Talk, Command::Reply(offer)) => {
                let mut effects = self.conversation.choose(set.talk, progress, offer);
                effects.extend(self.speak(set, progress));
                effects
            }
            (Act::Card, Command::GoOn) => self.begin(Act::File, Cue::WindowOpen),
            (Act::File, Command::Write(line)) => {
                self.first_line = line;
                Vec::new()
            }
            (Act::File, Command::Keep) => self.begin(Act::Credits, Cue::PageTurn),
            (Act::Credits, Command::SkipCredits)
                if self.seconds() >= set.tuning.reply_pause_seconds =>
            {
                self.finish()
            }
            _ => Vec::new(),
        }
    }

    fn go_on(&mut self, set: Setting, progress: &mut Progress) -> Vec<Effect> {
        if !self.replies(set, progress).is_empty() {
            return Vec::new();
        }
        let more = matches!(self.conversation.turn(set.talk, progress), Turn::Line(_));
        let mut effects = self.conversation.advance(set.talk, progress);
        match more {
            true => effects.extend(self.speak(set, progress)),
            false => effects.extend(self.begin(Act::Card, Cue::PageTurn)),
        }
        effects
    }

    fn speak(&mut self, set: Setting, progress: &Progress) -> Option<Effect> {
        self.ticks = 0;
        let (speaker, words) = self.line(0, set, progress)?;
        let person = set.library.speaker(speaker);
        let pitch_hz = person.map_or(set.tuning.player_pitch_hz, |person| person.pitch_hz);
        Some(Sound::Babble(Voice { pitch_hz }, words).into())
    }

    fn begin(&mut self, act: Act, cue: Cue) -> Vec<Effect> {
        (self.act, self.ticks) = (act, 0);
        vec![cue.into(), Effect::Save]
    }

    /// Only the first line outlasts the credits.
    fn finish(&mut self) -> Vec<Effect> {
        *self = Self {
            first_line: std::mem::take(&mut self.first_line),
            ..Self::default()
        };
        vec![Effect::flag("finished"), Effect::Finish]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Source;

    fn library() -> Library {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/content");
        Library::load(&Source::Folder(folder.into()), "en").0
    }

    fn friday(flags: &[&str]) -> Progress {
        Progress {
            day: 5,
            flags: flags.iter().map(|&flag| flag.into()).collect(),
            ..Progress::default()
        }
    }

    #[test]
    fn what_was_shipped_decides_the_ending() {
        let library = library();
        let id = |flags| ending(&library, &friday(flags)).unwrap().meta.id.as_str();
        assert_eq!(id(&["shipped-untitled"]), "epilogue-untitled");
        assert_eq!(id(&["shipped-one-player"]), "epilogue-one-player");
        assert_eq!(id(&[]), "epilogue-engagement");
    }

    #[test]
    fn every_ending_is_spoken_in_several_voices_and_reaches_its_card() {
        let library = library();
        let tuning = library.tuning("epilogue").unwrap();
        for shipped in ["engagement", "one-player", "untitled"] {
            for reply in 0..2 {
                let mut progress = friday(&[&format!("shipped-{shipped}"), "reached-door"]);
                let set = Setting {
                    library: &library,
                    talk: ending(&library, &progress).unwrap(),
                    tuning: &tuning,
                };
                let (mut state, mut pitches) = (State::default(), Vec::new());
                for _ in 0..200 {
                    let command = match state.replies(set, &progress).get(reply) {
                        _ if state.act != Act::Talk => break,
                        Some(&(offer, _)) => Command::Reply(offer),
                        None => Command::GoOn,
                    };
                    for effect in state.apply(command, set, &mut progress) {
                        if let Effect::Play(Sound::Babble(voice, words)) = effect {
                            pitches.extend((!words.is_empty()).then_some(voice.pitch_hz as u32));
                        }
                    }
                }
                assert_eq!(state.act, Act::Card, "{shipped}");
                assert_eq!(pitches.len(), state.conversation.history.len());
                pitches.sort_unstable();
                pitches.dedup();
                assert!(pitches.len() >= 4, "{shipped}: {pitches:?}");
            }
        }
    }
}
