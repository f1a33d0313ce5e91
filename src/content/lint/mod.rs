//! The checks that need every file at once.

mod clash;
mod dialogue;
mod proof;
mod quest;
mod reach;
mod references;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use references::game_flags;

use super::read::Report;
use super::{Diagnostic, Library, Meta};

/// Each file's report, by its path.
struct Reports(BTreeMap<String, Report>);

impl Reports {
    fn of(&mut self, meta: &Meta) -> &mut Report {
        let blank = || Report::new(meta.path.clone(), &meta.id, "".into());
        self.0.entry(meta.path.clone()).or_insert_with(blank)
    }

    /// An error at one key of a file's front matter.
    fn error(&mut self, meta: &Meta, key: &str, cause: String, fix: &str) {
        let report = self.of(meta);
        report.error(report.key(key), cause, fix);
    }
}

/// Returns the diagnostics of `reports` with its own added. `names` holds the slug of every id
/// and picture that has a file, whether or not that could be read.
pub(super) fn run(
    library: &Library,
    reports: Vec<Report>,
    names: &BTreeSet<String>,
) -> Vec<Diagnostic> {
    let mut reports = Reports(
        reports
            .into_iter()
            .map(|report| (report.path.clone(), report))
            .collect(),
    );
    references::check(library, &mut reports, names);
    for written in library.chat.iter().chain(&library.talk) {
        dialogue::check(library, written, reports.of(&written.meta));
    }
    quest::check(library, &mut reports);
    reach::check(library, &mut reports);
    reports
        .0
        .into_values()
        .flat_map(|report| report.diagnostics)
        .collect()
}
