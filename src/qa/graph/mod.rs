//! The story as a graph: the files that set flags, and what those flags go on to do.

mod drawing;
mod layout;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::content::Library;

#[derive(Debug, Serialize)]
pub struct File {
    pub id: String,
    pub kind: String,
    pub title: String,
    pub day: u8,
    pub ending: bool,
    /// With its lock, and for a day the flags needed to log off.
    pub needs: Vec<String>,
    pub unless: Vec<String>,
    pub sets: BTreeSet<String>,
}

/// Each list is of ids.
#[derive(Debug, Default, Serialize)]
pub struct Flag {
    /// Empty if the game sets it.
    pub set_by: Vec<String>,
    pub opens: Vec<String>,
    pub hides: Vec<String>,
    /// The files with a line or an option that depends on it.
    pub varies: Vec<String>,
    /// Whether a day cannot end without it.
    pub ends_day: bool,
}

#[derive(Debug, Serialize)]
pub struct Graph {
    /// Those that have to do with any flag, by day.
    pub files: Vec<File>,
    pub flags: BTreeMap<String, Flag>,
}

impl Graph {
    pub fn of(library: &Library) -> Self {
        let (mut files, mut flags) = (Vec::new(), BTreeMap::<String, Flag>::new());
        for meta in library.metas() {
            let mut file = File {
                id: meta.id.clone(),
                kind: meta.kind.to_string(),
                title: meta.title.clone(),
                day: meta.day,
                ending: library.endings().any(|ending| ending.meta.id == meta.id),
                needs: library.needs(meta).cloned().collect(),
                unless: meta.unless.clone(),
                sets: library.sets(meta),
            };
            let mut note = |flag: &str, list: fn(&mut Flag) -> &mut Vec<String>| {
                list(flags.entry(flag.into()).or_default()).push(meta.id.clone());
            };
            file.sets
                .iter()
                .for_each(|it| note(it, |flag| &mut flag.set_by));
            file.needs
                .iter()
                .for_each(|it| note(it, |flag| &mut flag.opens));
            file.unless
                .iter()
                .for_each(|it| note(it, |flag| &mut flag.hides));
            (library.varies_with(meta).into_iter())
                .for_each(|it| note(it, |flag| &mut flag.varies));
            let day = library.days.get(&meta.id);
            for reminder in day.into_iter().flat_map(|day| &day.logoff) {
                flags.entry(reminder.flag.clone()).or_default().ends_day = true;
                file.needs.push(reminder.flag.clone());
            }
            if file.needs.len() + file.unless.len() + file.sets.len() > 0 || file.ending {
                files.push(file);
            }
        }
        files.sort_by_key(|file| file.day);
        Self { files, flags }
    }
}
