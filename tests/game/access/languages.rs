//! Other languages: nothing is left in English, everything fits, and a change is immediate.

use std::sync::Arc;

use malus::content::{Library, Source};
use malus::game::Game;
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

/// Does `look` at 200%, where the screen has as many points as the first of these has pixels, and at 100%.
fn at_both_scales(play: &mut Play, mut look: impl FnMut(&mut Game) -> Vec<String>) -> Vec<String> {
    let faults = ["640x400", "1280x800"].map(|size| {
        let game = play.run(&format!("resize {size}")).hands.game();
        let place = format!("{} at {size}", game.library().language);
        look(game)
            .into_iter()
            .map(move |fault| format!("{place}: {fault}"))
    });
    faults.into_iter().flatten().collect()
}

fn tourist(library: Arc<Library>) -> Tourist {
    Tourist::new(
        library,
        Settings {
            captions: true,
            ..Settings::default()
        },
    )
}

#[test]
fn the_pseudo_language_reaches_every_word_and_fits_every_screen() {
    let names: Vec<_> = NAMES.split_whitespace().collect();
    let (mut tourist, mut faults) = (tourist(library_in("pseudo")), Faults::default());
    for stop in stops() {
        tourist.go(stop, &mut faults);
        let found = at_both_scales(&mut tourist.play, |game| {
            // The tester's panel lists flags and checkpoints by their ids.
            let left = (!stop.steps.contains("F9")).then(|| untranslated(game, &names));
            [misfits(game), left.unwrap_or_default()].concat()
        });
        faults.add(stop, found);
    }
    faults.assert_none();
}

#[test]
fn every_real_language_fits_every_screen() {
    let (english, mut faults) = (library(), Faults::default());
    let others = english
        .languages
        .iter()
        .filter(|code| !["en", "pseudo"].contains(&code.as_str()));
    // The tour is in English, so that comes last at each stop.
    let mut libraries: Vec<_> = others.map(|code| library_in(code)).collect();
    libraries.push(english.clone());
    let mut tourist = tourist(english);
    for stop in stops() {
        tourist.go(stop, &mut faults);
        for library in &libraries {
            tourist.play.hands.game().reload(Ok(library.clone()));
            faults.add(stop, at_both_scales(&mut tourist.play, misfits));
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
    assert_eq!(misfits(specimen::open("en").hands.game()), expected);
    let mut play = specimen::open("pseudo");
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
