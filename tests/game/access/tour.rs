//! Walks the screens that `tour.txt` lists, and gathers what is found wrong on them.

use std::collections::BTreeMap;
use std::sync::Arc;

use malus::content::Library;
use malus::qa::script::Script;
use malus::ui::Settings;

use crate::harness::Play;

const MOST_REPEATS: usize = 400;

#[derive(Clone, Copy)]
pub struct Stop {
    pub line: usize,
    /// With none, it goes on from the stop before.
    start: Option<&'static str>,
    pub steps: &'static str,
    pub plays_by_itself: bool,
}

pub fn stops() -> impl Iterator<Item = Stop> {
    let lines = (1..).zip(include_str!("tour.txt").lines());
    let lines = lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
    lines.map(|(line, text)| {
        let rest = text.trim_start_matches("~ ");
        let (start, steps) = match rest.strip_prefix("+ ") {
            Some(steps) => (None, steps),
            None => (rest
                .split_once(": ")
                .map(|(start, steps)| (Some(start), steps)))
            .unwrap(),
        };
        Stop {
            line,
            start,
            steps,
            plays_by_itself: rest != text,
        }
    })
}

/// A player who follows the tour with reduced motion, so that nothing is caught fading.
pub struct Tourist {
    library: Arc<Library>,
    settings: Settings,
    pub play: Play,
}

impl Tourist {
    pub fn new(library: Arc<Library>, settings: Settings) -> Self {
        let settings = Settings {
            reduced_motion: true,
            ..settings
        };
        let play = Play::set(library.clone(), None, &settings);
        Self {
            library,
            settings,
            play,
        }
    }

    /// Returns with the stop's last input just made.
    pub fn go(&mut self, stop: Stop, faults: &mut Faults) {
        if let Some(start) = stop.start {
            let checkpoint = Some(start).filter(|start| *start != "title");
            self.play = Play::set(self.library.clone(), checkpoint, &self.settings);
        }
        let (steps, awaited) = stop.steps.split_once(" ... ").unzip();
        let script = Script::parse("steps", steps.unwrap_or(stop.steps)).unwrap();
        let hands = &mut self.play.hands;
        let awaited = awaited.map(|key| hands.say(key).to_lowercase());
        for _ in 0..MOST_REPEATS {
            let ran = script.run(hands, &mut drop);
            let mut shows = |words: &String| {
                hands
                    .labels()
                    .iter()
                    .any(|label| label.words.to_lowercase() == *words)
            };
            if ran.is_err() || awaited.as_ref().is_none_or(&mut shows) {
                return faults.add(stop, ran.err().map(|error| error.to_string()));
            }
        }
        faults.add(stop, [format!("{awaited:?} never shows")]);
    }
}

/// Each fault, with the first line of the tour that showed it.
#[derive(Default)]
pub struct Faults(BTreeMap<String, usize>);

impl Faults {
    pub fn add(&mut self, stop: Stop, faults: impl IntoIterator<Item = String>) {
        for fault in faults {
            self.0.entry(fault).or_insert(stop.line);
        }
    }

    #[track_caller]
    pub fn assert_none(self) {
        let mut faults: Vec<_> = self
            .0
            .into_iter()
            .map(|(fault, line)| (line, fault))
            .collect();
        faults.sort();
        let listed = faults
            .iter()
            .map(|(line, fault)| format!("tour.txt:{line}: {fault}\n"));
        assert!(faults.is_empty(), "\n{}", listed.collect::<String>());
    }
}
