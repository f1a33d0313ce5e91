//! Holds the order of modules in `docs/architecture.md`, and keeps rules pure.

use std::fs;

use crate::harness::checkout;

/// From the top down. A module may use those in later rows only.
const ROWS: [&[&str]; 10] = [
    &["cli"],
    &["qa"],
    &["host"],
    &["game"],
    &["retro", "desktop", "office", "leftovers", "epilogue"],
    &["combat", "ui"],
    &["story"],
    &["gfx", "sound"],
    &["content"],
    &["base"],
];

/// Each source file's path under `src/`, and its code without comments or unit tests.
fn sources() -> Vec<(String, String)> {
    let root = checkout().join("src");
    let files = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
    let files = files
        .filter(|file| file.depth() > 1 && file.path().extension().is_some_and(|end| end == "rs"));
    let read = |file: walkdir::DirEntry| {
        let text = fs::read_to_string(file.path()).unwrap();
        let lines = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        let code: Vec<_> = lines.collect();
        let code = code.join("\n");
        let path = file.path().strip_prefix(&root).unwrap().to_string_lossy();
        let shipped = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        (path.replace('\\', "/"), shipped.to_owned())
    };
    files
        .map(read)
        .filter(|(path, _)| !path.contains("tests"))
        .collect()
}

/// The top-level modules that a path names, given what follows its `crate::`.
fn modules(path: &str) -> Vec<&str> {
    let mut depth = 0;
    let starts = path.char_indices().map_while(|(at, letter)| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        (depth > 0).then_some((depth == 1 && "{,".contains(letter)).then_some(at + 1))
    });
    let names = [0].into_iter().chain(starts.flatten()).filter_map(|at| {
        path[at..]
            .trim_start()
            .split(|letter: char| !letter.is_alphanumeric())
            .next()
    });
    names.filter(|name| !name.is_empty()).collect()
}

fn row(module: &str) -> usize {
    let row = ROWS.iter().position(|row| row.contains(&module));
    row.unwrap_or_else(|| panic!("`{module}` has no place in the order"))
}

#[test]
fn every_module_uses_only_those_below_it() {
    let mut wrong = Vec::new();
    for (path, code) in sources() {
        let own = path.split('/').next().unwrap();
        for used in code.split("crate::").skip(1).flat_map(modules) {
            if used != own && row(used) <= row(own) {
                wrong.push(format!("{path} uses {used}"));
            }
        }
    }
    assert_eq!(wrong, Vec::<String>::new());
}

#[test]
fn rules_know_nothing_of_screens_clocks_or_files() {
    let outside = [
        "iced::",
        "wgpu::",
        "kira::",
        "winit::",
        "std::fs",
        "Instant",
        "SystemTime",
        "HashMap",
        "HashSet",
        "crate::ui",
    ];
    let is_rules = |path: &str| {
        ["story/", "combat/"]
            .iter()
            .any(|top| path.starts_with(top))
            || path.contains("/rules")
    };
    let rules: Vec<_> = sources()
        .into_iter()
        .filter(|(path, _)| is_rules(path))
        .collect();
    assert!(rules.len() > 10);
    for (path, code) in rules {
        let found: Vec<_> = outside
            .iter()
            .filter(|name| code.contains(**name))
            .collect();
        assert!(found.is_empty(), "{path} uses {found:?}");
    }
}
