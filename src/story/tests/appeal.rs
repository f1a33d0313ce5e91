//! Filing appeals.

use super::{clip, saved_and_loaded};
use crate::content::tests::{REPLIES, library};
use crate::content::{Body, Library};
use crate::story::{Effect, Filing, Progress, Verdict, word_bank};

fn office() -> Library {
    let keys = "claim: My [licence] was [shortened|Brought forward].\nwords: [rent, Écourté, licence]\nfee: 30\nsets: won\naliases: former\naccept:\n  - [\"copy#^date\", \"notice#^both\"]\n  - [\"notice#^date\", \"notice#^both\"]";
    let body = format!(
        "{REPLIES}# Wrong: claim\nClaim.\n# Wrong: old-recipe\nRecipe.\n# Wrong: notice\nNotice."
    );
    library(&[
        ("appeals/a", keys, &body),
        ("wax/copy", "", "June ^date\n\nName ^name"),
        ("wax/notice", "", "Friday ^date\n\nJune, now Friday ^both"),
        ("wax/recipe", "aliases: old-recipe", "Eggs ^eggs"),
        ("days/monday", "cash: 30", ""),
    ])
}

fn filing(library: &Library, words: &[&str], exhibits: &[&str]) -> Filing {
    Filing {
        words: words.iter().map(|word| Some(word.to_string())).collect(),
        exhibits: exhibits
            .iter()
            .map(|place| Some(clip(library, &mut Progress::default(), place)))
            .collect(),
    }
}

const RIGHT: &[&str] = &["licence", "shortened"];
const PROOF: &[&str] = &["copy#date", "notice#date"];

#[test]
fn the_bank_is_alphabetical_with_no_repeats() {
    assert_eq!(
        word_bank(&office().appeals[0]),
        ["Brought forward", "Écourté", "licence", "rent", "shortened"]
    );
}

#[test]
fn every_filing_gets_the_reply_that_fits() {
    let library = office();
    let appeal = &library.appeals[0];
    let cases: &[(&[&str], &[&str], Option<&str>)] = &[
        (RIGHT, PROOF, Some("Yes.")),
        (
            &["licence", "Brought forward"],
            &["notice#date", "copy#date"],
            Some("Yes."),
        ),
        (RIGHT, &["notice#both", "copy#date"], Some("Yes.")),
        (RIGHT, &["notice#date", "notice#both"], Some("Yes.")),
        (RIGHT, &["notice#both", "notice#both"], Some("No.")),
        (RIGHT, &["notice#date", "copy#name"], Some("No.")),
        (RIGHT, &["copy#name", "recipe#eggs"], Some("Recipe.")),
        (&["shortened", "licence"], PROOF, Some("Claim.")),
        (&["licence"], PROOF, None),
        (RIGHT, &["copy#date"], None),
        (RIGHT, &["copy#date", "notice#date", "recipe#eggs"], None),
    ];
    for (words, exhibits, expected) in cases {
        let reply = filing(&library, words, exhibits)
            .judge(&library, appeal)
            .reply(appeal);
        assert_eq!(
            reply.map(Body::plain).as_deref(),
            *expected,
            "{words:?} {exhibits:?}"
        );
    }
    assert_eq!(
        Filing::blank(appeal).judge(&library, appeal),
        Verdict::Incomplete
    );
}

#[test]
fn the_fee_is_needed_to_file_and_paid_once_on_winning() {
    let library = office();
    let appeal = &library.appeals[0];
    let (right, wrong) = (
        filing(&library, RIGHT, PROOF),
        filing(&library, &["rent", "rent"], PROOF),
    );
    let mut progress = Progress {
        cash: 12,
        ..Progress::default()
    };
    for filing in [&right, &wrong] {
        assert_eq!(
            progress.file(&library, appeal, filing),
            (Verdict::Short(18), vec![])
        );
    }
    progress.cash = 35;
    assert_eq!(
        progress.file(&library, appeal, &wrong).0,
        Verdict::WrongClaim
    );
    assert!(progress.cash == 35 && progress.has("appeal-wrong") && !progress.has_won(appeal));
    assert_eq!(
        progress.file(&library, appeal, &right),
        (Verdict::Won, vec![Effect::flag("won"), Effect::Save])
    );
    let mut progress = saved_and_loaded(&progress);
    assert_eq!(
        progress.file(&library, appeal, &right),
        (Verdict::Won, vec![])
    );
    assert_eq!((progress.cash, progress.case(appeal).rejections), (5, 1));
}

#[test]
fn hints_come_one_at_a_time_and_survive_a_rename() {
    let library = office();
    let appeal = &library.appeals[0];
    let mut progress: Progress =
        serde_json::from_str(r#"{"appeals": {"former": {"hints": 1}}}"#).unwrap();
    for expected in ["One.", "Two.", "Three.", "Three."] {
        assert_eq!(progress.hints(appeal).last().unwrap().plain(), expected);
        progress.take_hint(appeal);
    }
    assert!(progress.has("used-hint"));
    assert_eq!(progress.docket(&library).len(), 1);
}
