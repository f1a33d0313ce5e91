//! PROCTOR's voice: lines from `talk/`, queued and typed out, and answers to what the player types.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::base::time::{TICK_SECONDS, ticks};
use crate::content::{Diagnostic, Dialogue, Library, Line, slug};
use crate::sound::Cue;
use crate::story::{Effect, Progress};

/// The node that answers whatever no other does.
pub const ANYTHING: &str = "anything";

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Pace {
    letters_per_second: f32,
    /// A typed line stays for this long, and for longer by each letter.
    pause_seconds: f32,
    pause_seconds_per_letter: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Manner {
    /// Anything may cut it short.
    #[default]
    Remark,
    /// It is heard out, while play goes on.
    Notice,
    /// Play waits for it, and the player may hurry it.
    Lecture,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Spoken {
    words: String,
    look: Option<String>,
    manner: Manner,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Speech {
    /// The first is being said.
    queue: VecDeque<Spoken>,
    ticks: u32,
    /// The latest line, which stays up.
    pub shown: String,
    pub typed: usize,
    /// How many lines of each `talk#node` have been used.
    used: BTreeMap<String, usize>,
}

impl Speech {
    /// Whether something that must be heard has yet to be.
    pub fn is_busy(&self) -> bool {
        self.queue.iter().any(|line| line.manner != Manner::Remark)
    }

    pub fn is_lecturing(&self) -> bool {
        self.queue.iter().any(|line| line.manner == Manner::Lecture)
    }

    pub fn is_silent(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn is_typed(&self) -> bool {
        self.typed >= self.shown.chars().count()
    }

    /// Finishes typing the line, or if that is done moves on from it.
    pub fn hurry(&mut self) {
        if self.is_typed() {
            self.next_line();
        } else {
            self.typed = self.shown.chars().count();
        }
    }

    fn next_line(&mut self) {
        if self.ticks > 0 {
            self.queue.pop_front();
        }
        self.ticks = 0;
    }

    fn drop_remarks(&mut self) {
        if (self.queue.front()).is_some_and(|line| line.manner == Manner::Remark) {
            self.ticks = 0;
        }
        self.queue.retain(|line| line.manner != Manner::Remark);
    }
}

/// What rules act through: PROCTOR, the story, the speaker and the tube.
pub struct Proctor<'a> {
    pub speech: &'a mut Speech,
    pub library: &'a Library,
    pub progress: &'a mut Progress,
    /// The file in `talk/` that topics are nodes of.
    pub talk: &'static str,
    /// The story's clock, since midnight.
    pub second: u32,
    pub asked: &'a mut Asked,
}

/// What rules have asked of the world outside them.
#[derive(Debug, Default)]
pub struct Asked {
    pub effects: Vec<Effect>,
    /// A look in `tuning/tube.toml`.
    pub jolt: Option<String>,
}

impl<'a> Proctor<'a> {
    pub fn emit(&mut self, effect: impl Into<Effect>) {
        self.asked.effects.push(effect.into());
    }

    pub fn jolt(&mut self, look: &str) {
        self.asked.jolt = Some(look.into());
    }

    /// Marks a win or a loss, with a sound and a jolt, and saves it.
    pub fn rule(&mut self, won: bool) {
        self.emit(if won { Cue::CoinWon } else { Cue::CoinLost });
        self.emit(Effect::Save);
        self.jolt(if won { "glow" } else { "shudder" });
    }

    pub fn refuse(&mut self, topic: impl AsRef<str>) {
        self.emit(Cue::TubeRefuse);
        self.retort(topic);
    }

    /// Drops whatever is being said, because the player has moved on from it.
    pub fn hush(&mut self) {
        *self.speech = Speech {
            used: std::mem::take(&mut self.speech.used),
            ..Speech::default()
        };
    }

    /// Says all of a node, and play waits.
    pub fn lecture(&mut self, topic: impl AsRef<str>) {
        self.say_all(topic.as_ref(), Manner::Lecture);
    }

    /// Says all of a node while play goes on.
    pub fn announce(&mut self, topic: impl AsRef<str>) {
        self.say_all(topic.as_ref(), Manner::Notice);
    }

    /// Says a line of a node that has not been said before, if there is one and nothing else is
    /// being said. Returns whether it did.
    pub fn remark(&mut self, topic: impl AsRef<str>) -> bool {
        let free = self.speech.is_silent();
        let line = free.then(|| self.next(self.talk, topic.as_ref(), false));
        let line = line.flatten().map(|line| self.spoken(line, Manner::Remark));
        line.map(|line| self.speech.queue.push_back(line)).is_some()
    }

    /// Says the next line of a node as soon as it can, going round again when they run out.
    pub fn retort(&mut self, topic: impl AsRef<str>) {
        if let Some(line) = self.next(self.talk, topic.as_ref(), true) {
            let line = self.spoken(line, Manner::Remark);
            self.speech.drop_remarks();
            self.speech.queue.push_back(line);
        }
    }

    /// The next unused line of a node of any talk.
    pub fn next(&mut self, talk: &str, node: &str, again: bool) -> Option<&'a Line> {
        let lines = self.lines(talk, node);
        let used = (self.speech.used.entry(format!("{talk}#{node}"))).or_default();
        let line = lines.get(if again {
            *used % lines.len().max(1)
        } else {
            *used
        })?;
        *used = used.saturating_add(1);
        Some(line)
    }

    pub fn lines(&self, talk: &str, node: &str) -> Vec<&'a Line> {
        let talk = self.library.talk.get(talk);
        let mut lines = talk.map_or(Vec::new(), |talk| self.progress.lines(talk, node));
        lines.retain(|line| !line.is_player());
        lines
    }

    /// The node of a talk that answers what the player typed.
    pub fn hear(&self, talk: &str, typed: &str) -> &'a str {
        let talk = self.library.talk.get(talk);
        (talk.and_then(|talk| answer(talk, self.progress, typed))).unwrap_or(ANYTHING)
    }

    fn say_all(&mut self, node: &str, manner: Manner) {
        self.speech.drop_remarks();
        for line in self.lines(self.talk, node) {
            let line = self.spoken(line, manner);
            self.speech.queue.push_back(line);
        }
    }

    fn spoken(&self, line: &Line, manner: Manner) -> Spoken {
        Spoken {
            words: self.progress.fill(&line.text.plain).to_uppercase(),
            look: direction(line).map(Into::into),
            manner,
        }
    }

    pub fn tick(&mut self, pace: &Pace) {
        let speech = &mut *self.speech;
        let Some(line) = speech.queue.front() else {
            return;
        };
        if speech.ticks == 0 {
            (speech.shown, speech.typed) = (line.words.clone(), 0);
            if let Some(look) = &line.look {
                self.asked.jolt = Some(look.clone());
                self.asked.effects.push(Cue::TubeGlitch.into());
            }
        }
        speech.ticks = speech.ticks.saturating_add(1);
        let letters = speech.shown.chars().count();
        let due = (speech.ticks as f32 * TICK_SECONDS * pace.letters_per_second) as usize;
        if !speech.is_typed() && speech.ticks % 4 == 1 {
            self.asked.effects.push(Cue::TubeBlip.into());
        }
        speech.typed = speech.typed.max(due).min(letters);
        let each = pace.letters_per_second.recip() + pace.pause_seconds_per_letter;
        if speech.ticks >= ticks(pace.pause_seconds + letters as f32 * each) {
            speech.next_line();
        }
    }
}

/// The look of the tube that a line asks for: `PROCTOR (roll): …`.
fn direction(line: &Line) -> Option<&str> {
    line.speaker.split_once('(')?.1.strip_suffix(')')
}

/// The first node with a `You:` line that lists a phrase of what was typed. A phrase with no
/// letters, such as `?`, is looked for as it is.
fn answer<'a>(talk: &'a Dialogue, progress: &Progress, typed: &str) -> Option<&'a str> {
    let words = format!("-{}-", slug(typed));
    let is_in = |phrase: &str| match slug(phrase).as_str() {
        "" => !phrase.is_empty() && typed.contains(phrase),
        phrase => words.contains(&format!("-{phrase}-")),
    };
    let lists_it = |line: &&Line| line.is_player() && line.text.plain.split(", ").any(is_in);
    let mut names = talk.nodes.iter().map(|node| node.name.as_str());
    names.find(|name| progress.lines(talk, name).iter().any(lists_it))
}

/// What is wrong with a talk that must have these nodes, and may ask for these looks.
pub fn check(
    library: &Library,
    id: &str,
    nodes: &[&str],
    is_look: &dyn Fn(&str) -> bool,
) -> Vec<Diagnostic> {
    let path = library.path(&format!("en/talk/{id}.md"));
    let Some(talk) = library.talk.get(id) else {
        let cause = "the Aptitude Test needs this file, and it is missing";
        return vec![Diagnostic::error(path, cause, "restore it")];
    };
    let missing = nodes.iter().filter(|node| talk.node(node).is_none());
    let missing = missing.map(|node| {
        let cause = format!("the Aptitude Test needs a node called `{node}`");
        Diagnostic::error(&path, cause, format!("add `# {node}` with a line under it"))
    });
    let progress = Progress::default();
    let lines = (talk.nodes.iter()).flat_map(|node| progress.lines(talk, &node.name));
    let unknown = lines.filter_map(direction).filter(|look| !is_look(look));
    let unknown = unknown.map(|look| {
        let cause = format!("the tube has no look called `{look}`");
        Diagnostic::error(&path, cause, "use one from tuning/tube.toml")
    });
    missing.chain(unknown).collect()
}
