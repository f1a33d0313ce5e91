//! How much there is to read: by day, by kind, and along the path that nobody can skip.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::dijkstra;
use serde::Serialize;
use strum::VariantNames;
use unicode_segmentation::UnicodeSegmentation;

use crate::content::{Dialogue, Kind, Library, Meta, Step, Target};

pub const WORDS_PER_MINUTE: usize = 200;

#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize)]
pub struct Count {
    pub files: usize,
    pub words: usize,
    pub minutes: usize,
}

impl Count {
    fn add(&mut self, words: usize) {
        self.files += 1;
        self.words += words;
        self.minutes = self.words.div_ceil(WORDS_PER_MINUTE);
    }
}

#[derive(Debug, Default, Serialize)]
pub struct Row {
    pub name: String,
    /// From Monday to Friday.
    pub days: [Count; 5],
    pub total: Count,
}

impl Row {
    fn of<'a>(name: &str, files: impl Iterator<Item = (&'a Meta, usize)>) -> Self {
        let mut row = Self {
            name: name.into(),
            ..Self::default()
        };
        for (meta, words) in files {
            row.days[usize::from(meta.day) - 1].add(words);
            row.total.add(words);
        }
        row
    }
}

#[derive(Debug, Serialize)]
pub struct Stop {
    pub id: String,
    pub kind: String,
    pub day: u8,
    pub words: usize,
    /// Why it cannot be skipped.
    pub because: String,
}

#[derive(Debug, Serialize)]
pub struct Stats {
    pub kinds: Vec<Row>,
    pub all: Row,
    /// The articles on each day's front page.
    pub front: Row,
    pub required: Row,
    /// The files of `required`, by day.
    pub path: Vec<Stop>,
}

impl Stats {
    pub fn of(library: &Library) -> Self {
        let counted = || library.metas().map(|meta| (meta, words(library, meta)));
        let of_kind = |name: &&str| {
            let files = library.metas().filter(|it| name.parse() == Ok(it.kind));
            Row::of(name, files.map(|meta| (meta, words(library, meta))))
        };
        let mut path = required(library);
        path.sort_by_key(|(meta, _)| meta.day);
        let least = path
            .iter()
            .map(|(meta, _)| (*meta, least_words(library, meta)));
        Self {
            kinds: Kind::VARIANTS.iter().map(of_kind).collect(),
            all: Row::of("all", counted()),
            front: Row::of(
                "front",
                counted().filter(|(meta, _)| library.news.get(&meta.id).is_some_and(|it| it.front)),
            ),
            required: Row::of("required", least),
            path: (path.into_iter())
                .map(|(meta, because)| Stop {
                    id: meta.id.clone(),
                    kind: meta.kind.to_string(),
                    day: meta.day,
                    words: least_words(library, meta),
                    because,
                })
                .collect(),
        }
    }
}

fn count(text: &str) -> usize {
    text.unicode_words().count()
}

fn words(library: &Library, meta: &Meta) -> usize {
    let shown = library
        .passages(meta)
        .iter()
        .filter(|it| it.key != Some("tags"));
    shown.map(|passage| count(passage.words())).sum()
}

/// The words of the shortest way through a dialogue, of an appeal won at once, or of anything else.
fn least_words(library: &Library, meta: &Meta) -> usize {
    if let Some(appeal) = library.appeals.get(&meta.id) {
        let keyed = library.passages(meta).iter().filter(|it| it.key.is_some());
        let replies = count(&appeal.introduction.plain()) + count(&appeal.won.plain());
        return replies + keyed.map(|passage| count(passage.words())).sum::<usize>();
    }
    (library.dialogue(&meta.id).and_then(shortest_way)).unwrap_or_else(|| words(library, meta))
}

/// Lines with a condition count as skipped, and every choice on offer as read.
fn shortest_way(dialogue: &Dialogue) -> Option<usize> {
    let length = |step: &Step| step.text().map_or(0, |text| count(&text.plain));
    let onward = |name: &Option<&str>| {
        let steps = name
            .and_then(|name| dialogue.node(name))
            .map_or(&[][..], |node| &node.steps);
        let certain = steps
            .iter()
            .filter(|step| step.condition.flags().is_empty());
        let read: usize = certain.map(length).sum();
        let targets = steps.iter().filter_map(Step::target);
        targets.map(move |target| match target {
            Target::Node(name) => (Some(name.as_str()), read),
            Target::End => (None, read),
        })
    };
    dijkstra(&Some(Dialogue::START), onward, Option::is_none).map(|(_, words)| words)
}

/// The days and the shortest ending, then whatever those need, taking the shortest file where
/// several will do.
fn required(library: &Library) -> Vec<(&Meta, String)> {
    let mut setters: BTreeMap<String, Vec<&Meta>> = BTreeMap::new();
    for meta in library.metas() {
        for flag in library.sets(meta) {
            setters.entry(flag).or_default().push(meta);
        }
    }
    let endings = library.endings().map(|ending| &ending.meta);
    let mut path: Vec<_> = (library.days.iter())
        .map(|day| (&day.meta, "the day begins with it".to_owned()))
        .collect();
    let ending = endings.min_by_key(|meta| least_words(library, meta));
    path.extend(ending.map(|meta| (meta, "the shortest ending".into())));
    let mut taken: BTreeSet<_> = path.iter().map(|(meta, _)| &meta.id).collect();
    let mut next = 0;
    while let Some(&(meta, _)) = path.get(next) {
        next += 1;
        let logoff = library
            .days
            .get(&meta.id)
            .into_iter()
            .flat_map(|day| &day.logoff);
        let flags = library.needs(meta).chain(logoff.map(|it| &it.flag));
        let by_flag = flags.map(|flag| {
            let files = setters.get(flag).cloned().unwrap_or_default();
            (files, format!("{} needs {flag}", meta.id))
        });
        let exhibits = library
            .evidence(meta)
            .filter(|_| meta.kind == Kind::Appeals);
        let by_exhibit = exhibits.map(|links| {
            let files = links.iter().filter_map(|link| library.meta(&link.id));
            (files.collect(), format!("evidence for {}", meta.id))
        });
        let by_thread = chats_before(library, meta)
            .map(|it| (vec![it], format!("it plays before {}", meta.id)));
        for (files, because) in by_flag.chain(by_exhibit).chain(by_thread) {
            let cost = |file: &&Meta| (!taken.contains(&file.id), least_words(library, file));
            let best = files.into_iter().min_by_key(cost);
            path.extend(
                best.filter(|it| taken.insert(&it.id))
                    .map(|it| (it, because)),
            );
        }
    }
    path
}

/// A thread plays in order, so these come first for every player.
fn chats_before<'a>(library: &'a Library, meta: &'a Meta) -> impl Iterator<Item = &'a Meta> {
    let thread = library.chat.get(&meta.id).map(|chat| &chat.thread);
    let is_sure = move |flag: &String| {
        let past = library.days.iter().filter(|day| day.meta.day < meta.day);
        meta.needs.contains(flag) || past.flat_map(|day| &day.logoff).any(|it| it.flag == *flag)
    };
    (library
        .chat
        .iter()
        .take_while(move |chat| chat.meta.id != meta.id))
    .filter(move |chat| Some(&chat.thread) == thread)
    .map(|chat| &chat.meta)
    .filter(move |chat| chat.unless.is_empty() && chat.needs.iter().all(is_sure))
}
