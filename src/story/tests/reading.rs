//! What can be read, what a rewrite changes, and clippings.

use proptest::prelude::*;

use super::{clip, saved_and_loaded, with};
use crate::content::tests::{library, seeded};
use crate::content::{Document, Kind, Library};
use crate::story::{Edit, Effect, Flip, Progress, changes};

fn shelves() -> Library {
    library(&[
        (
            "news/admits",
            "time: 07:00\nfront: true\nsets: saw\naliases: old-name",
            "Shortened, {player}. ^claim",
        ),
        (
            "news/denies",
            "day: 2\nfront: true\nreplaces: old-name",
            "Unchanged. ^claim",
        ),
        (
            "news/forgets",
            "day: 3\nneeds: clipped\nreplaces: denies",
            "",
        ),
        ("news/pigeon", "time: 08:00\nunless: silenced", ""),
        ("wax/memo", "locked: saw", ""),
    ])
}

fn ids(documents: Vec<&Document>) -> String {
    documents
        .iter()
        .map(|document| document.meta.id.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_rewrite_hides_the_old_edition_and_wax_files_it() {
    let library = shelves();
    let cases: [(u8, &[&str], _); 4] = [
        (1, &[], ["pigeon admits", "admits", "", "admits"]),
        (2, &["silenced"], ["denies", "denies", "admits", "denies"]),
        (3, &[], ["denies pigeon", "", "admits", "denies"]),
        (
            3,
            &["clipped"],
            ["forgets pigeon", "", "denies admits", "forgets"],
        ),
    ];
    for (day, flags, expected) in cases {
        let progress = with(day, flags);
        let linked = vec![progress.current_edition(&library, &library.news[0])];
        let lists = [
            progress.news(&library),
            progress.front_page(&library),
            progress.superseded(&library),
            linked,
        ];
        assert_eq!(lists.map(ids), expected);
    }
}

#[test]
fn reading_sets_flags_once_and_opens_locks() {
    let library = shelves();
    let [admits, denies, forgets, memo] =
        ["admits", "denies", "forgets", "memo"].map(|id| library.document(id).unwrap());
    let mut progress = with(2, &[]);
    let shelf = |progress: &Progress| {
        [admits, denies, forgets, memo].map(|document| progress.shelf(&library, document))
    };
    assert_eq!(
        shelf(&progress),
        [Some(Kind::Wax), Some(Kind::News), None, None]
    );
    assert_eq!(ids(progress.wax(&library)), "memo");
    assert_eq!(progress.mark_read(&admits.meta), [Effect::flag("saw")]);
    assert_eq!(progress.mark_read(&admits.meta), []);
    assert_eq!(shelf(&progress)[3], Some(Kind::Wax));
    assert!(progress.is_updated(denies) && !progress.is_updated(admits));
    progress.mark_read(&denies.meta);
    assert!(!progress.is_updated(denies));
}

#[test]
fn an_old_save_keeps_what_is_unknown_and_follows_aliases() {
    let library = shelves();
    let json = r#"{"read": ["old-name", "cut"], "chats": [{"id": "cut"}], "clippings": [{"source": "old-name", "paragraph": "claim"}]}"#;
    let progress = saved_and_loaded(&serde_json::from_str(json).unwrap());
    let admits = &library.news[0].meta;
    assert!(progress.day == 1 && progress.is_read(admits) && progress.is_clipped(admits, "claim"));
    assert!(progress.read.contains("cut") && progress.chats.len() == 1);
}

#[test]
fn a_clipping_keeps_its_wording_and_is_kept_once() {
    let library = shelves();
    let mut progress = Progress {
        player: "Bo".into(),
        ..Progress::default()
    };
    let first = clip(&library, &mut progress, "admits#claim");
    progress.day = 2;
    assert_eq!(clip(&library, &mut progress, "admits#claim"), first);
    assert_eq!((first.text.as_str(), first.day), ("Shortened, Bo.", 1));
    let second = clip(&library, &mut progress, "denies#claim");
    progress.unclip(&first);
    assert!(progress.has("clipped") && progress.clippings == [second]);
}

#[test]
fn variables_are_filled_once() {
    let flip = |won, score_tenths, second| Flip {
        won,
        score_tenths,
        second,
    };
    let flips = vec![
        flip(true, 87, 27_700),
        flip(false, 4, 27_739),
        flip(false, 0, 27_800),
    ];
    let progress = Progress {
        player: "**{cash}**".into(),
        cash: 12,
        flips,
        ..Progress::default()
    };
    let cases = [
        ("{Player} has {cash}", "**{cash}** has 12"),
        ("{flips} = {wins} + {losses}", "3 = 1 + 2"),
        (
            "{first-loss} {first-loss-time} {first-loss-score}",
            "2 07:42:19 0.4",
        ),
        (
            "{flip-list}",
            "01   07:41:40   8.7\n02   07:42:19   0.4\n03   07:43:20   0.0",
        ),
        ("{other} {{cash}} {", "{other} {12} {"),
    ];
    for (text, expected) in cases {
        assert_eq!(progress.fill(text), expected);
    }
    assert_eq!(Progress::default().fill("{first-loss}"), "–");
}

#[test]
fn a_changed_phrase_is_one_removal_and_one_addition() {
    let runs = changes(
        "All 4,100 licences were cut today.",
        "No such licences were cut today.",
    );
    let runs: Vec<_> = runs
        .iter()
        .map(|run| (run.edit, run.text.as_str()))
        .collect();
    assert_eq!(
        runs,
        [
            (Edit::Removed, "All 4,100"),
            (Edit::Added, "No such"),
            (Edit::Kept, " licences were cut today.")
        ]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_changes_spell_both_editions(old in "[abé \n]{0,30}", new in "[abé \n]{0,30}") {
        let without = |edit| changes(&old, &new).into_iter().filter(|run| run.edit != edit).map(|run| run.text).collect::<String>();
        prop_assert_eq!(&without(Edit::Added), &old);
        prop_assert_eq!(&without(Edit::Removed), &new);
    }
}
