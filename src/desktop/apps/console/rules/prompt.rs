//! The line that is being typed: completing it, and walking back through earlier ones.

use strum::VariantNames;

use super::command::Command;
use super::parse::{self, escape};
use super::{Shell, Tone, World, files, processes};
use crate::sound::Cue;

impl Shell {
    /// Goes one line back (-1) or on (1). What was being typed waits at the end.
    pub fn recall(&mut self, way: isize) {
        let (place, draft) = self
            .recalled
            .take()
            .unwrap_or((self.history.len(), self.line.clone()));
        let place = place.saturating_add_signed(way);
        self.line = self.history.get(place).unwrap_or(&draft).clone();
        self.recalled = (place < self.history.len()).then_some((place, draft));
    }

    /// Takes the last word as far as every candidate agrees, and lists them if that is no further.
    pub fn complete(&mut self, world: &mut World) {
        let scan = parse::scan(&self.line);
        let word = scan.unfinished.unwrap_or(parse::Word {
            at: self.line.len(),
            ..Default::default()
        });
        let command = scan
            .words
            .first()
            .map(|word| Command::named(&word.text).ok());
        let (folder, begun) = files::split(&word.text);
        let mut names: Vec<String> = match command {
            None | Some(Some(Command::Man | Command::Help)) => Command::VARIANTS
                .iter()
                .map(|name| (*name).into())
                .collect(),
            Some(Some(Command::Kill)) => processes::running(world)
                .into_iter()
                .map(|each| each.name)
                .collect(),
            Some(command) => {
                let entries = self.files(world).inside(folder).into_iter();
                let entries =
                    entries.filter(|entry| entry.is_folder || command != Some(Command::Cd));
                let paths =
                    entries.map(|entry| entry.name + if entry.is_folder { "/" } else { "" });
                let apps = world
                    .apps
                    .iter()
                    .filter(|_| command == Some(Command::Open) && folder.is_empty());
                paths.chain(apps.map(|app| app.id.into())).collect()
            }
        };
        names.retain(|name| name.to_lowercase().starts_with(&begun.to_lowercase()));
        let Some(first) = names.first() else {
            return world.effects.push(Cue::Refuse.into());
        };
        let agreed = |name: &String| {
            first
                .chars()
                .zip(name.chars())
                .take_while(|(a, b)| a.to_lowercase().eq(b.to_lowercase()))
                .count()
        };
        let shared: String = first
            .chars()
            .take(names.iter().map(agreed).min().unwrap_or(0))
            .collect();
        if names.len() > 1 && shared.chars().count() <= begun.chars().count() {
            return self.print(Tone::Aside, names.join("  "));
        }
        let gap = if names.len() == 1 && !shared.ends_with('/') {
            " "
        } else {
            ""
        };
        self.line = format!(
            "{}{}{gap}",
            &self.line[..word.at],
            escape(&format!("{folder}{shared}"))
        );
    }
}
