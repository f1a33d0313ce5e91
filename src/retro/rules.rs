//! The sitting as a whole: which scene is on, the clock, and the candidate's name.

use serde::{Deserialize, Serialize};

use super::coin::{self, Coin};
use super::life::{self, Life};
use super::ping::{self, Ping};
use super::speech::{Asked, Pace, Proctor, Speech};
use crate::base::random::Random;
use crate::base::time::{TICKS_PER_SECOND, ticks};
use crate::content::{Diagnostic, Library};
use crate::sound::Cue;
use crate::story::{Effect, Progress};

pub const MOST_NAME_CHARS: usize = 24;

pub struct Tuning {
    pub sitting: SittingTuning,
    pub coin: coin::Tuning,
    pub life: life::Tuning,
    pub ping: ping::Tuning,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct SittingTuning {
    begins_minute: u16,
    epigraph_seconds: f32,
    pub epigraph_letters_per_second: f32,
    speech: Pace,
}

impl Tuning {
    pub fn read(library: &Library) -> Result<Self, Diagnostic> {
        Ok(Self {
            sitting: library.tuning("test")?,
            coin: library.tuning("coin")?,
            life: library.tuning("life")?,
            ping: library.tuning("ping")?,
        })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scene {
    #[default]
    Epigraph,
    Name,
    Coin,
    Life,
    Ping,
    Verdict,
}

impl Scene {
    pub fn talk(self) -> &'static str {
        match self {
            Self::Epigraph | Self::Name | Self::Verdict => "proctor",
            Self::Coin => "proctor-coin",
            Self::Life => "proctor-life",
            Self::Ping => "proctor-ping",
        }
    }
}

/// The nodes of `talk/proctor.md`.
#[derive(Clone, Copy, strum::AsRefStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Start,
    NoName,
    ShortName,
    LongName,
    AssignedName,
    Named,
    Verdict,
}

#[derive(Debug, Clone)]
pub enum Command {
    /// Move the epigraph or a lecture along.
    Hurry,
    /// A line was typed at the prompt.
    Enter(String),
    AssignName,
    /// For a writer: say all of a node now.
    Rehearse {
        talk: String,
        node: String,
    },
    Coin(coin::Command),
    Life(life::Command),
    Ping(ping::Command),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Sitting {
    pub scene: Scene,
    /// Whether the scene is still being introduced.
    pub introducing: bool,
    pub ticks: u32,
    pub speech: Speech,
    pub coin: Coin,
    pub life: Life,
    pub ping: Ping,
}

/// What the rules need from outside, for one command or one tick.
pub struct Setting<'a> {
    pub tuning: &'a Tuning,
    pub library: &'a Library,
    pub progress: &'a mut Progress,
    pub seed: u32,
    pub asked: &'a mut Asked,
}

impl Sitting {
    /// Takes a command, or with none a tick.
    pub fn step(&mut self, command: Option<Command>, setting: Setting) {
        let (tuning, seed) = (setting.tuning, setting.seed);
        let mut speech = std::mem::take(&mut self.speech);
        let mut proctor = Proctor {
            speech: &mut speech,
            library: setting.library,
            progress: setting.progress,
            talk: self.scene.talk(),
            second: u32::from(tuning.sitting.begins_minute) * 60 + self.ticks / TICKS_PER_SECOND,
            asked: setting.asked,
        };
        match command {
            Some(command) => self.obey(command, tuning, seed, &mut proctor),
            None => self.tick(tuning, seed, &mut proctor),
        }
        self.speech = speech;
    }

    fn obey(&mut self, command: Command, tuning: &Tuning, seed: u32, proctor: &mut Proctor) {
        match (command, self.scene) {
            (Command::Rehearse { talk, node }, _) => {
                proctor.hush();
                let mut opponents = tuning.ping.opponents.iter();
                match opponents.find(|opponent| opponent.talk.as_ref() == Some(&talk)) {
                    Some(opponent) => {
                        self.ping.chat = Default::default();
                        self.ping.chat.recite(opponent, node, proctor);
                    }
                    None => proctor.lecture(node),
                }
            }
            (Command::Hurry, Scene::Epigraph) => self.begin(Scene::Name, tuning, seed, proctor),
            (Command::Hurry, _) if proctor.speech.is_lecturing() => proctor.speech.hurry(),
            _ if proctor.speech.is_lecturing() => {}
            (Command::Enter(typed), Scene::Name) => {
                let name = tidy_name(&typed);
                match name.chars().count() {
                    0 => proctor.refuse(Topic::NoName),
                    1 | 2 => christen(name, Some(Topic::ShortName), proctor),
                    16.. => christen(name, Some(Topic::LongName), proctor),
                    _ => christen(name, None, proctor),
                }
            }
            (Command::AssignName, Scene::Name) => {
                let names = proctor.library.words.get("retro-spare-names");
                let names: Vec<_> = names.split(',').map(tidy_name).collect();
                let name = Random::new(seed, "name").pick(&names).cloned();
                christen(name.unwrap_or_default(), Some(Topic::AssignedName), proctor);
            }
            (Command::Enter(typed), Scene::Coin) => self.coin.hear(&typed, &tuning.coin, proctor),
            (Command::Enter(typed), Scene::Ping) => self.ping.hear(&typed, &tuning.ping, proctor),
            (Command::Life(command), Scene::Life) => self.life.obey(command, &tuning.life, proctor),
            (Command::Ping(command), Scene::Ping) => self.ping.obey(command, &tuning.ping, proctor),
            (Command::Coin(command), Scene::Coin) => self.coin.obey(command, &tuning.coin, proctor),
            _ => {}
        }
    }

    fn tick(&mut self, tuning: &Tuning, seed: u32, proctor: &mut Proctor) {
        self.ticks = self.ticks.saturating_add(1);
        proctor.tick(&tuning.sitting.speech);
        if proctor.speech.is_lecturing() {
            return;
        }
        if std::mem::take(&mut self.introducing) && self.scene == Scene::Verdict {
            proctor.progress.minute = proctor.second / 60;
            proctor.emit(Effect::flag("passed-test"));
            proctor.emit(Effect::Finish);
        }
        let next = match self.scene {
            Scene::Epigraph if self.ticks >= ticks(tuning.sitting.epigraph_seconds) => Scene::Name,
            Scene::Name if !proctor.progress.player.is_empty() => Scene::Coin,
            Scene::Coin if self.coin.is_over() => Scene::Life,
            Scene::Life if self.life.current(&tuning.life).is_none() => Scene::Ping,
            Scene::Ping if self.ping.stage == ping::Stage::Over => Scene::Verdict,
            Scene::Life => return self.life.tick(&tuning.life, proctor),
            Scene::Ping => return self.ping.tick(&tuning.ping, proctor),
            Scene::Coin => return self.coin.tick(&tuning.coin, proctor),
            _ => return,
        };
        self.begin(next, tuning, seed, proctor);
    }

    fn begin(&mut self, scene: Scene, tuning: &Tuning, seed: u32, proctor: &mut Proctor) {
        (self.scene, self.introducing, proctor.talk) = (scene, true, scene.talk());
        match scene {
            Scene::Coin => self.coin = Coin::new(seed),
            Scene::Life => self.life = Life::new(seed),
            Scene::Ping => self.ping = Ping::new(seed, &tuning.ping),
            _ => {}
        }
        proctor.lecture(match scene {
            Scene::Verdict => Topic::Verdict,
            _ => Topic::Start,
        });
        proctor.jolt("roll");
        proctor.emit(Cue::TubeGlitch);
        proctor.emit(Effect::Save);
    }
}

fn christen(name: String, aside: Option<Topic>, proctor: &mut Proctor) {
    proctor.progress.player = name;
    (aside.into_iter().chain([Topic::Named])).for_each(|topic| proctor.lecture(topic));
    proctor.emit(Cue::TubePress);
    proctor.emit(Effect::Save);
}

/// One line of plain text, with single spaces, that has something to see in it or is empty.
fn tidy_name(typed: &str) -> String {
    let invisible = |letter: &char| {
        matches!(
            letter,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' | '\u{ad}'
        ) || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let visible: String = typed.chars().filter(|letter| !invisible(letter)).collect();
    let words = visible.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>();
    let name: String = name.join(" ").chars().take(MOST_NAME_CHARS).collect();
    name.trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_trimmed_line() {
        for (typed, name) in [
            ("  São \t João\n", "São João"),
            ("{player} *x*", "{player} *x*"),
            (" \u{200b}\u{202e} ", ""),
            ("abcdefghijklmnopqrstuvw xyz", "abcdefghijklmnopqrstuvw"),
        ] {
            assert_eq!(tidy_name(typed), name);
        }
    }
}
