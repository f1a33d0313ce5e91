//! Search, strings, languages and data files.

use super::{clean, library, lines, source};
use crate::content::{Library, Source};

#[test]
fn collections_are_in_order_of_day_then_id_and_answer_to_aliases() {
    let library = library(&[
        ("news/a", "day: 2", ""),
        ("news/c", "aliases: old", ""),
        ("news/b", "", ""),
    ]);
    assert_eq!(
        library
            .news
            .iter()
            .map(|news| &news.meta.id)
            .collect::<Vec<_>>(),
        ["b", "c", "a"]
    );
    assert_eq!(library.meta("Old").unwrap().id, "c");
    assert!(library.wax.get("c").is_none());
}

#[test]
fn search_needs_every_word_and_ranks_titles_first() {
    let long = format!(
        "{}the café pigeon{}",
        "word ".repeat(40),
        " word".repeat(40)
    );
    let library = library(&[
        ("news/long", "", &format!("Nothing here.\n\n{long}")),
        ("news/pigeon", "", "A minister, item K-2209."),
        ("wax/tagged", "tags: pigeons", "Blue."),
    ]);
    let ids = |query| {
        library
            .search(query, 9, |_| true)
            .iter()
            .map(|hit| hit.document.meta.id.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let cases = [
        ("PIGEON", "pigeon tagged long"),
        ("pig cafe", "long"),
        ("mínister", "pigeon"),
        ("k-2209", "pigeon"),
        ("igeon", ""),
        ("pigeon whale", ""),
        (" ?! ", ""),
    ];
    for (query, expected) in cases {
        assert_eq!(ids(query), expected, "{query}");
    }
    let hits = library.search("pigeon", 1, |document| document.meta.id == "long");
    assert!(
        hits[0]
            .snippet
            .starts_with("…word word word the café pigeon word")
            && hits[0].snippet.ends_with('…')
    );
}

const STRINGS: &str = "hello = Hello, { $name }\nbye = Bye\nitems = { $count ->\n  [one] one item\n *[other] { $count } items\n}\n";
const ARTICLE: &str = "---\ntitle: Blue\nday: 2\nsets: [read]\n---\nHello, {player}. ^hello\n";

fn bilingual(french_article: &str) -> Source {
    Source::memory(&[
        ("en/strings/a.ftl", STRINGS),
        ("fr/strings/a.ftl", "hello = Bonjour, { $name }"),
        ("en/news/a.md", ARTICLE),
        ("fr/news/a.md", french_article),
        ("en/people/real-bo.md", "---\ntitle: Bo\n---\n"),
    ])
}

#[test]
fn strings_take_arguments_and_remember_what_is_missing() {
    let words = clean(&bilingual(""), "en").words;
    assert_eq!(
        words.with("hello", &[("name", "{ Bo }".into())]),
        "Hello, { Bo }"
    );
    assert_eq!(
        [1, 3].map(|count| words.with("items", &[("count", count.into())])),
        ["one item", "3 items"]
    );
    assert!(words.missing().is_empty());
    assert_eq!(words.get("gone"), "gone");
    words.get("hello");
    assert!(
        matches!(&words.missing()[..], [key, argument] if key == "gone" && argument.contains("name"))
    );
}

#[test]
fn mistakes_in_strings_have_their_lines() {
    let files = [
        ("en/strings/a.ftl", "one = 1\nno equals\ntwo = 2"),
        ("en/strings/b.ftl", "\n\ntwo = II"),
    ];
    let (library, problems) = Library::load(&Source::memory(&files), "en");
    let problems = lines(&problems);
    assert!(
        problems.contains("a.ftl:2:4: this is not valid Fluent"),
        "{problems}"
    );
    assert!(problems.contains("b.ftl:3:1: the key `two` is already in content/en/strings/a.ftl"));
    assert_eq!(library.words.get("one"), "1");
}

#[test]
fn a_translation_supplies_words_and_no_logic() {
    let library = clean(
        &bilingual("---\ntitle: Bleu\nday: 5\n---\nBonjour, {player}."),
        "fr",
    );
    let meta = &library.news[0].meta;
    assert_eq!(
        (meta.title.as_str(), meta.day, meta.sets.len()),
        ("Bleu", 2, 1)
    );
    assert_eq!(
        library.paragraph("a", "hello").unwrap().plain,
        "Bonjour, {player}."
    );
    assert_eq!(
        library.words.with("hello", &[("name", "Bo".into())]),
        "Bonjour, Bo"
    );
    assert_eq!(library.words.get("bye"), "Bye");

    let (library, problems) =
        Library::load(&bilingual("---\ntitle: Bleu\n---\nUn.\n\nDeux."), "fr");
    assert!(
        lines(&problems).contains("fr/news/a.md:4:1: this has 2 paragraphs and the English has 1")
    );
    assert_eq!(library.news[0].body.plain(), "Hello, {player}.");
}

#[test]
fn the_pseudo_language_changes_every_word_and_no_name() {
    let library = clean(&bilingual(""), "pseudo");
    assert_eq!(
        library.words.with("hello", &[("name", "Bo".into())]),
        "Ĥééĺĺöö, Bo"
    );
    assert_eq!(library.news[0].meta.title, "Ḃĺüüéé");
    assert_eq!(
        library.paragraph("a", "hello").unwrap().plain,
        "Ĥééĺĺöö, {player}."
    );
    assert_eq!(library.speaker("Bo").unwrap().meta.id, "real-bo");
}

#[test]
fn an_unknown_language_names_those_there_are() {
    let (library, problems) = Library::load(&bilingual(""), "de");
    assert!(lines(&problems).contains("no language called `de`; use one of: en, fr, pseudo"));
    assert_eq!(library.words.get("bye"), "Bye");
}

#[test]
fn tuning_is_typed_and_its_mistakes_have_lines() {
    #[derive(Debug, serde::Deserialize)]
    struct Tuning {
        speed: f32,
    }
    let files = [
        ("tuning/good.toml", "speed = 2.5"),
        ("tuning/bad.toml", "# Metres\nspeed = \"fast\""),
    ];
    let library = clean(&Source::memory(&files), "en");
    assert_eq!(library.tuning::<Tuning>("good").unwrap().speed, 2.5);
    let problem = |name| library.tuning::<Tuning>(name).unwrap_err().to_string();
    assert!(problem("bad").starts_with("content/tuning/bad.toml:2:9: invalid type"));
    assert!(problem("gone").starts_with("content/tuning/gone.toml:1:1: the game needs this file"));
}

#[test]
fn the_hash_follows_the_files_and_not_the_language() {
    let hash = |body, lang| clean(&source(&[("news/a", "", body)]), lang).hash();
    assert_eq!(hash("One", "en"), hash("One", "pseudo"));
    assert_ne!(hash("One", "en"), hash("Two", "en"));
}
