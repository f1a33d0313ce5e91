//! Seeded property tests: no text makes a parser panic or report a place that is not there.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::VariantNames;

use crate::content::{Kind, Library, Source};

const KEYS: &[&str] = &[
    "title: ",
    "day: ",
    "tags: ",
    "needs: ",
    "claim: ",
    "accept: ",
    "options: ",
    "logoff: ",
    "art: ",
    "correction: ",
    "matter: ",
    "time: ",
    "replaces: ",
    "thread: ",
    "  - ",
    "\t",
    "",
    "“",
];
const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    " ",
    " ",
    "a",
    "é",
    "日本",
    "start",
    "end",
    "1",
    ".",
    ",",
    ":",
    ": ",
    "\"",
    "'",
    "“",
    "”",
    "‘",
    "’",
    "\u{a0}",
    "\\",
    "#",
    "# ",
    "^",
    " ^x",
    "[",
    "]",
    "[[",
    "]]",
    "![",
    "](",
    ")",
    "(",
    "|",
    "|-|",
    "{",
    "}",
    "{if ",
    "{set ",
    "{clip ",
    "{once}",
    "{player}",
    " not ",
    " or ",
    "*",
    "**",
    "~~",
    "`",
    "```",
    "> ",
    "- ",
    "-> ",
    "Bo: ",
    "<",
    ">",
    "<!--",
    "&amp;",
    "---",
    "\t",
    "\n# start\n",
    "\n- [[#start|a]]",
    "İ",
];

fn scraps(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..most).prop_map(|pieces| pieces.concat())
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_file_is_read_or_reported(
        kind in select(Kind::VARIANTS),
        keys in prop::collection::vec((select(KEYS), scraps(6)), 0..4),
        body in scraps(40),
        lang in select(&["en", "pseudo"][..]),
    ) {
        let front: String = keys.iter().map(|(key, value)| format!("{key}{value}\n")).collect();
        let text = format!("---\n{front}---\n{body}");
        let path = format!("en/{kind}/a.md");
        let files = [(path.as_str(), text.as_str()), ("en/strings/a.ftl", &body)];
        let (library, problems) = Library::load(&Source::memory(&files), lang);
        for problem in &problems {
            let line = library.source_of(problem).unwrap().split('\n').nth(problem.line - 1);
            prop_assert!(line.is_some_and(|line| problem.column <= line.chars().count() + 1), "{problem}");
            prop_assert_eq!(problem.to_string().lines().count(), 1);
        }
        prop_assert!(library.meta("a").is_some() || !problems.is_empty());
        let mut ids = BTreeSet::new();
        prop_assert!(library.paragraphs("a").all(|text| !text.id.is_empty() && ids.insert(&text.id)));
        prop_assert!(library.search(&body, 5, |_| true).len() <= 1);
    }
}
