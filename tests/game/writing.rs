//! The writer's commands, `check` and `show`, through the executable.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::checkout;

use crate::harness::malus;

fn draft(text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("story/en/news")).unwrap();
    fs::write(folder.path().join(DRAFT), text).unwrap();
    folder
}

const DRAFT: &str = "story/en/news/draft.md";

#[test]
fn check_passes_the_games_own_content() {
    let (code, report, _) = malus(checkout(), &["check"]);
    assert!(
        code == 0 && report.ends_with("0 errors, 0 warnings\n"),
        "{report}"
    );
}

#[test]
fn check_points_at_a_mistake_and_fails() {
    let folder = draft("---\ntitle: Café\ndya: 2\n---\n");
    let (code, report, _) = malus(folder.path(), &["check", "--content", "story"]);
    assert_eq!(code, 1);
    assert!(
        report.contains(
            "draft.md:3:1: unknown key `dya`; did you mean `day`?\n  |\n3 | dya: 2\n  | ^^^^"
        ),
        "{report}"
    );

    let (code, report, _) = malus(folder.path(), &["check", "--content", "story", "--json"]);
    let report: Value = serde_json::from_str(&report).unwrap();
    let problem = &report["problems"][0];
    assert_eq!(
        (code, &problem["line"], &problem["severity"]),
        (1, &json!(3), &json!("error"))
    );
}

#[test]
fn show_prints_a_file_or_says_what_is_wrong_with_it() {
    let folder = draft(
        "---\nTitle: 1984\nday: Tuesday\ntags: a, b\n---\nSee [[elsewhere|*this*]], {player}. ^see\n",
    );
    let (code, shown, _) = malus(folder.path(), &["show", DRAFT, "--json"]);
    let paragraphs = json!([{ "id": "see", "text": "See this, {player}." }]);
    let expected = json!({ "id": "draft", "title": "1984", "day": 2, "tags": ["a", "b"], "paragraphs": paragraphs });
    assert_eq!(
        (code, serde_json::from_str::<Value>(&shown).unwrap()),
        (0, expected)
    );

    let folder = draft("---\ntitle: Blue: the end\n---\n");
    for (file, cause) in [
        (DRAFT, ":2:12: an unquoted colon"),
        ("gone.md", "cannot be read"),
    ] {
        let (code, shown, complaint) = malus(folder.path(), &["show", file, "--json"]);
        assert!(
            code == 1 && shown.is_empty() && complaint.contains(cause),
            "{complaint}"
        );
    }
}
