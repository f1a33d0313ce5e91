//! A translation is held against its English.

use super::lines;
use crate::content::{Library, Source, Standing};

const ENGLISH: &str =
    "---\ntitle: A\ntags: [x, y]\n---\nHello, {player}. ^hi\n\nSee [[a|this]]. ^see";
const FRENCH: &str =
    "---\ntitle: Un\ntags: [i, j]\n---\nSalut, {player}. ^hi\n\nVoir [[a|ceci]]. ^see";
const STRINGS: &str = "hi = Hello, { $name }\nn = { $count ->\n  [one] One\n *[other] Many\n}";

fn load(english: &str, french: &str, strings: &str, stamps: &str) -> (Library, String) {
    let files = [
        ("en/news/a.md", english),
        ("fr/news/a.md", french),
        ("en/strings/a.ftl", STRINGS),
        ("fr/strings/a.ftl", strings),
        ("fr/stamps.toml", stamps),
    ];
    let (library, problems) = Library::load(&Source::memory(&files), "fr");
    (library, lines(&problems))
}

#[test]
fn each_mismatch_has_its_place() {
    assert_eq!(
        load(ENGLISH, FRENCH, "n = Des\nlanguage-fr = Français", "").1,
        ""
    );
    for (from, to, expected) in [
        ("^hi", "^salut", "5:1: this is named `^salut`"),
        (
            "{player}",
            "toi",
            "5:1: warning: the English has `{player}`",
        ),
        (
            "[[a|ceci]]",
            "ceci",
            "7:1: warning: the English links to `a`",
        ),
        ("[i, j]", "[i]", "3:7: this list has 1 items"),
        ("title", "titre", "2:1: the English has no key `titre`"),
        (
            "tags: [i, j]\n",
            "",
            "1:1: warning: `tags` is not translated",
        ),
        ("Salut, {player}. ^hi\n\n", "", "5:1: this has 1 paragraphs"),
    ] {
        let problems = load(ENGLISH, &FRENCH.replace(from, to), "", "").1;
        assert!(
            problems.contains(&format!("fr/news/a.md:{expected}")),
            "{problems}"
        );
    }
    for (strings, expected) in [
        (
            "\nhi = { $nom }",
            "2:1: the game gives `hi` no variable called `$nom`",
        ),
        ("hi = Salut", "1:1: warning: the English `hi` shows `$name`"),
        (
            "ho = Salut",
            "1:1: warning: the English has no key `ho`; did you mean `hi`?",
        ),
    ] {
        let problems = load(ENGLISH, FRENCH, strings, "").1;
        assert!(
            problems.contains(&format!("fr/strings/a.ftl:{expected}")),
            "{problems}"
        );
    }
}

#[test]
fn only_a_change_of_words_makes_a_translation_stale_and_then_it_still_plays() {
    let piece =
        |english: &str, stamps: &str| load(english, FRENCH, "", stamps).0.pieces("fr").remove(0);
    let unstamped = piece(ENGLISH, "");
    assert_eq!(unstamped.standing, Standing::Unstamped);
    let stamps = format!("\"news/a\" = \"{}\"", unstamped.stamp);
    let moved = ENGLISH.replace("title: A", "title: A\nday: 3");
    assert_eq!(piece(&moved, &stamps).standing, Standing::Current);

    let longer = format!("{ENGLISH}\n\nMore.");
    assert_eq!(piece(&longer, &stamps).standing, Standing::Stale);
    let (_, problems) = load(&longer, FRENCH, "", &stamps);
    assert!(
        problems.contains("warning: this has 2 paragraphs"),
        "{problems}"
    );
}
