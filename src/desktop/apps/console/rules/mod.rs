//! A shell over the story's file tree. Nothing here reaches the real machine.

mod command;
mod fault;
mod files;
mod parse;
mod processes;
mod prompt;
pub mod quest;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

pub use parse::MOST_CHARS;

use crate::content::Library;
use crate::sound::Cue;
use crate::story::AppStatus;
use crate::story::tree::{self, Tree};
use crate::story::{Effect, Progress};
use command::{Call, Command};
use fault::{Cause, Fault};
use files::Files;

/// The name that the shell's own errors go by.
const NAME: &str = "msh";
const MOST_HISTORY: usize = 100;
/// Of one command's output, and so of any one entry on the screen.
const MOST_OUTPUT_BYTES: usize = 6_000;
/// Past this the older half of the screen goes at once, since every entry that moves is set anew.
const MOST_SCREEN_BYTES: usize = 24_000;
/// What an entry counts as besides its words.
const ENTRY_BYTES: usize = 120;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Typed,
    Output,
    Aside,
    Error,
    /// Whoever the quest is about.
    Voice,
    /// A command that runs when it is pressed.
    Offer,
}

/// What a command wants of the desktop.
#[derive(Debug, Clone, PartialEq)]
pub enum Asked {
    Open(String),
    Close(Vec<String>),
}

/// What the shell can see, and what comes of using it.
pub struct World<'a> {
    pub library: &'a Library,
    pub progress: &'a mut Progress,
    pub apps: &'a [AppStatus],
    pub effects: Vec<Effect>,
    pub asked: Option<Asked>,
}

impl<'a> World<'a> {
    pub fn new(library: &'a Library, progress: &'a mut Progress, apps: &'a [AppStatus]) -> Self {
        Self {
            library,
            progress,
            apps,
            effects: Vec::new(),
            asked: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shell {
    pub folder: String,
    pub line: String,
    pub screen: Vec<(Tone, String)>,
    /// How many entries there have ever been.
    pub printed: u32,
    history: Vec<String>,
    /// The place in the history that is at the prompt, and what was there before.
    recalled: Option<(usize, String)>,
    /// The last stage of the quest to have been set out, and how many of its hints have been given.
    briefed: String,
    hints: usize,
}

impl Default for Shell {
    fn default() -> Self {
        Self {
            folder: tree::ROOT.into(),
            line: String::new(),
            screen: Vec::new(),
            printed: 0,
            history: Vec::new(),
            recalled: None,
            briefed: String::new(),
            hints: 0,
        }
    }
}

impl Shell {
    fn print(&mut self, tone: Tone, text: String) {
        self.screen.push((tone, text));
        self.printed = self.printed.wrapping_add(1);
        if self
            .screen
            .iter()
            .map(|(_, text)| text.len() + ENTRY_BYTES)
            .sum::<usize>()
            > MOST_SCREEN_BYTES
        {
            self.screen.drain(..self.screen.len() / 2);
        }
    }

    fn files<'a>(&'a self, world: &'a World) -> Files<'a> {
        Files {
            tree: Tree::with_reading(world.library, world.progress),
            folder: &self.folder,
            progress: world.progress,
        }
    }

    pub fn prompt(&self) -> String {
        format!("{} $", self.folder)
    }

    pub fn run(&mut self, line: &str, world: &mut World) {
        // The player can move or reclaim a folder while the shell is in it.
        if self.files(world).find(".").is_err() {
            self.folder = tree::ROOT.into();
        }
        let kept = line.chars().take(MOST_CHARS).collect::<String>();
        self.print(Tone::Typed, format!("{} {kept}", self.prompt()));
        self.recalled = None;
        if !kept.trim().is_empty() && self.history.last() != Some(&kept) {
            self.history.push(kept);
            self.history
                .drain(..self.history.len().saturating_sub(MOST_HISTORY));
        }
        match self.pipeline(line, world) {
            Ok(lines) => self.output(&lines, world.library),
            Err((command, fault)) => {
                self.print(Tone::Error, fault.explain(command, &world.library.words));
                world.effects.push(Cue::Refuse.into());
            }
        }
        self.catch_up(world);
    }

    fn output(&mut self, lines: &[String], library: &Library) {
        let all = lines.join("\n");
        let cut = all.floor_char_boundary(MOST_OUTPUT_BYTES);
        let cut = all[..cut]
            .rfind('\n')
            .filter(|_| cut < all.len())
            .unwrap_or(cut);
        if !all.is_empty() {
            self.print(Tone::Output, all[..cut].into());
        }
        if cut < all.len() {
            let left = all[cut..].trim_start_matches('\n').lines().count();
            self.print(
                Tone::Aside,
                library
                    .words
                    .with("console-more", &[("lines", left.into())]),
            );
        }
    }

    /// Checks every command of a line before it runs any. An error comes with its command's name.
    fn pipeline(
        &mut self,
        line: &str,
        world: &mut World,
    ) -> Result<Vec<String>, (&'static str, Fault)> {
        let commands = parse::parse(line).map_err(|fault| (NAME, fault))?;
        let mut calls = Vec::new();
        for (place, words) in commands.iter().enumerate() {
            let command = Command::named(&words[0].text).map_err(|fault| (NAME, fault))?;
            let call = match Call::new(command, &words[1..]) {
                Ok(call) if place > 0 && !call.command.reads_input() => {
                    Err(Fault::new(Cause::TakesNoInput, ""))
                }
                Ok(call) if commands.len() > 1 && call.command.acts() => {
                    Err(Fault::new(Cause::NotPiped, ""))
                }
                other => other,
            };
            calls.push(call.map_err(|fault| (command.into(), fault))?);
        }
        let mut lines = None;
        for call in &calls {
            lines = Some(
                self.call(call, lines, world)
                    .map_err(|fault| (call.command.into(), fault))?,
            );
        }
        // A file that is printed whole has been read.
        if let [call] = &calls[..]
            && call.command == Command::Cat
        {
            let files = self.files(world).expand(&call.operands).unwrap_or_default();
            if let [file] = &files[..]
                && let Some(meta) = file
                    .document
                    .and_then(|file| world.library.meta(&file.meta.id))
            {
                let read = world.progress.mark_read(meta);
                world.effects.extend(read);
            }
        }
        Ok(lines.unwrap_or_default())
    }

    fn call(
        &mut self,
        call: &Call,
        input: Option<Vec<String>>,
        world: &mut World,
    ) -> Result<Vec<String>, Fault> {
        let words = &world.library.words;
        let first = call.operands.first().map(|word| word.text.as_str());
        let said = call
            .operands
            .iter()
            .map(|word| word.text.as_str())
            .collect::<Vec<_>>()
            .join(" ");
        let page = |name: &str, part| words.get(&format!("console-{name}-{part}"));
        let text = match (call.command, first) {
            (Command::Ls, _) => return self.files(world).list(call),
            (Command::Grep, _) => return self.files(world).grep(call, input),
            (Command::Cat | Command::Head | Command::Tail | Command::Sort | Command::Wc, _) => {
                return self.files(world).filter(call, input);
            }
            (Command::Ps, _) => return Ok(processes::table(world)),
            (Command::History, _) => {
                return Ok((1..)
                    .zip(&self.history)
                    .map(|(number, line)| format!("{number:>4}  {line}"))
                    .collect());
            }
            (Command::Help | Command::Man, Some(name)) => {
                let name = Command::named(name)?.into();
                format!(
                    "{}\n\n{}\n{}",
                    page(name, "usage"),
                    page(name, "about"),
                    page(name, "manual")
                )
            }
            (Command::Help | Command::Man, None) => {
                let each = Command::VARIANTS
                    .iter()
                    .map(|name| format!("{name:<8} {}\n", page(name, "about")));
                each.chain(["\n".into(), words.get("console-keys")])
                    .collect()
            }
            (Command::Pwd, _) => self.folder.clone(),
            (Command::Echo, _) => said,
            (Command::Whoami, _) => world.progress.player.clone(),
            (Command::Date, _) => {
                let day = words.get(&format!("day-{}", world.progress.day.clamp(1, 5)));
                format!(
                    "{day} {}",
                    crate::desktop::clock_words(world.progress.minute)
                )
            }
            (Command::Cd, _) => self
                .enter(first.unwrap_or(tree::ROOT), world)
                .map(|()| String::new())?,
            (Command::Open, _) => self.open(&said, world).map(|()| String::new())?,
            (Command::Kill, _) => self.kill(&call.operands, world).map(|()| String::new())?,
            (Command::Tell, _) => self.tell(&said, world).map(|()| String::new())?,
            (Command::Hint, _) => self.hint(world).map(|()| String::new())?,
            (Command::Clear, _) => {
                self.screen.clear();
                String::new()
            }
        };
        Ok(text.lines().map(String::from).collect())
    }

    fn enter(&mut self, path: &str, world: &World) -> Result<(), Fault> {
        let entry = self.files(world).find(path)?;
        self.folder = entry
            .is_folder
            .then_some(entry.path)
            .ok_or(Fault::new(Cause::NotFolder, path))?;
        Ok(())
    }

    fn open(&self, name: &str, world: &mut World) -> Result<(), Fault> {
        let app = world
            .apps
            .iter()
            .find(|app| app.id == name || app.title.to_lowercase() == name.to_lowercase());
        let subject = match (app, self.files(world).find(name)) {
            (Some(app), _) => app.id.into(),
            (None, Ok(entry)) => match entry.document {
                Some(document) => document.meta.id.clone(),
                None if entry.own.is_none() && tree::is_within(&entry.path, tree::NEWS) => {
                    "news".into()
                }
                None if entry.own.is_none() && tree::is_within(&entry.path, tree::WAX) => {
                    "wax".into()
                }
                None => entry.path,
            },
            (None, Err(fault)) => {
                let as_app = fault.clone().among(world.apps.iter().map(|app| app.id));
                return Err(if as_app.near.is_some() { as_app } else { fault });
            }
        };
        world.asked = Some(Asked::Open(subject));
        Ok(())
    }
}
