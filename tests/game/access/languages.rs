//! Other languages: nothing is left in English, everything fits, and a change is immediate.

use std::sync::Arc;

use malus::content::Source;
use malus::host::{Folders, Launch, Offscreen};
use malus::qa::access::{misfits, untranslated};
use malus::qa::{Hands, checkpoints};
use malus::ui::Settings;

use super::specimen;
use super::tour::{Faults, Tourist, stops};
use crate::harness::{Play, copy_of_content, library, library_in};

/// What is the same in every language: keys, handles, a folder, and what the tour types.
const NAMES: &str = "Alt Ctrl Shift Space Tab Enter Escape Up Down Left Right PageUp PageDown \
    xX Gary NanaJean grindset kev AvidolOfficial Tarquin Prime pd lefty Leftovers Sam zzzz";

#[test]
fn the_pseudo_language_reaches_every_word_and_fits_every_screen() {
    let names: Vec<_> = NAMES.split_whitespace().collect();
    let mut faults = Faults::default();
    for library in [library(), library_in("pseudo")] {
        let language = library.language.clone();
        let settings = Settings {
            captions: true,
            ..Settings::default()
        };
        let mut tourist = Tourist::new(library, settings);
        for stop in stops() {
            tourist.go(stop, &mut faults);
            let play = &mut tourist.play;
            // At 200% the screen has as many points as this has pixels.
            for size in ["640x400", "1280x800"] {
                let game = play.run(&format!("resize {size}")).hands.game();
                let misfits = misfits(game).into_iter();
                faults.add(
                    stop,
                    misfits.map(|fault| format!("{language} at {size}: {fault}")),
                );
                // The tester's panel lists flags and checkpoints by their ids.
                if language == "pseudo" && !stop.steps.contains("F9") {
                    faults.add(stop, untranslated(game, &names));
                }
            }
        }
    }
    faults.assert_none();
}

#[test]
fn text_that_does_not_fit_or_is_left_in_the_code_is_found() {
    let expected = [
        r#""long" in "Play" runs out of its control"#,
        r#""Lower" in "Play" is under "Upper" in "Play""#,
        r#""Lost" in "Play" is cut off"#,
    ];
    assert_eq!(misfits(specimen::open(library()).hands.game()), expected);
    let mut play = specimen::open(library_in("pseudo"));
    let left = untranslated(play.hands.game(), &[]);
    assert!(
        left.iter().any(|fault| fault.contains("Small print")),
        "{left:?}"
    );
}

#[test]
fn the_language_changes_live_from_settings_and_a_save_does_not_care() {
    let folder = copy_of_content();
    let content = folder.path().join("content");
    std::fs::create_dir_all(content.join("fr/strings")).unwrap();
    let french = "language-fr = Français\nsettings-language = Langue\nday-2 = Mardi\nmenu-continue = Continuer\n";
    std::fs::write(content.join("fr/strings/game.ftl"), french).unwrap();
    let save = checkpoints::load("tuesday").unwrap();
    std::fs::write(folder.path().join("save.json"), save.to_json()).unwrap();
    let source = Source::Folder(content);
    let english = Arc::new(malus::game::playable(&source, "en").unwrap());
    let launch = Launch {
        source,
        own_language: true,
        ..Launch::new(english, Folders::all(folder.path()))
    };
    let hands = Hands::new(Offscreen::start(launch));
    let mut play = Play { hands, folder };

    play.run(r#"click "Continue"; expect "Tuesday"; key Escape; click "Settings""#);
    play.run(r#"scroll-to "Raise Language""#).hands.settle();
    let before = play.hands.game().save().unwrap().to_json();
    play.run(r#"click "Raise Language"; expect "Langue"; expect "Game speed""#);
    assert_eq!(play.hands.game().save().unwrap().to_json(), before);
    play.run(r#"key Escape; key Escape; expect "Mardi" in "Taskbar""#);

    play.run(r#"restart; click "Continuer"; expect "Mardi" in "Taskbar""#);
    let mut in_english = Play::saved(&play.hands.game().save().unwrap());
    in_english.run(r#"click "Continue"; expect "Tuesday" in "Taskbar"; expect-flag won-monday"#);
}

#[test]
fn a_claim_begun_in_one_language_is_asked_again_in_the_next() {
    let mut play = Play::at(Some("monday-clipped"));
    play.run(r#"open "Appeals"; click "licence" in "Appeals"; click "shortened" in "Appeals""#);
    play.hands.game().reload(Ok(library_in("pseudo")));
    play.hands.settle();
    let lines = play.hands.game().lines();
    assert!(lines.iter().all(|line| !line.words.contains("shortened")));
    play.run(r#"click "licence" in "Appeals"; click "shortened" in "Appeals""#);
}
