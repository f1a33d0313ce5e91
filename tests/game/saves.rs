//! Saves and settings on disk, good and bad.

use std::fs;

use malus::game::Save;
use malus::qa::checkpoints;

use crate::harness::{Play, checkout, command, malus};

fn monday() -> String {
    checkpoints::load("monday").unwrap().to_json()
}

fn read(play: &Play, name: &str) -> String {
    fs::read_to_string(play.folder.path().join(name)).unwrap()
}

#[test]
fn every_checkpoint_is_the_same_after_loading_and_saving() {
    for name in checkpoints::names() {
        let mut play = Play::at(Some(&name));
        let saved = play.hands.game().save().unwrap();
        assert_eq!(Save::from_json(&saved.to_json()).unwrap(), saved, "{name}");
        assert_eq!(
            saved.story,
            checkpoints::load(&name).unwrap().story,
            "{name}"
        );
    }
}

#[test]
fn looking_at_the_title_writes_no_save() {
    let mut play = Play::at(None);
    play.run(r#"wait 5s; restart; expect-not "Continue""#);
    assert!(!play.folder.path().join("save.json").exists());
}

#[test]
fn a_save_from_notepad_opens() {
    let text = monday().replace('\n', "\r\n");
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ] {
        Play::among(&[("save.json", &bytes)]).run(r#"click "Continue"; expect "Monday""#);
    }
}

#[test]
fn a_damaged_save_is_explained_and_never_overwritten() {
    let wrong_part = monday().replace(r#""logged-in": true"#, r#""logged-in": "perhaps""#);
    for damaged in ["", "{", "[1]", &monday()[..200], &wrong_part] {
        let mut play = Play::among(&[("save.json", damaged.as_bytes())]);
        play.run(r#"expect "save.json"; expect "could not be read"; click "Understood"; restart"#);
        assert_eq!(read(&play, "save.json"), damaged);
        play.run(r#"click "Understood"; click "Start"; restart; expect "Continue""#);
        assert_eq!(read(&play, "save.damaged-1.json"), damaged);
    }
}

#[test]
fn the_copy_before_a_damaged_save_is_offered() {
    let mut play = Play::among(&[
        ("save.json", b"{"),
        ("save.previous.json", monday().as_bytes()),
    ]);
    play.run(
        r#"expect "the copy before it"; click "Understood"; click "Continue"; expect "Monday""#,
    );
}

#[test]
fn a_save_from_a_newer_game_is_left_untouched() {
    let newer = r#"{"version": 999, "anything": true}"#;
    let mut play = Play::among(&[("save.json", newer.as_bytes())]);
    play.run(r#"expect "newer game"; click "Understood"; click "Start"; wait 5s; restart"#);
    assert_eq!(read(&play, "save.json"), newer);
}

#[test]
fn unusable_settings_give_way_to_usable_ones() {
    let mut play = Play::among(&[("settings.json", b"{nonsense")]);
    play.run(r#"expect "defaults are in use"; click "Understood"; click "Settings"; click "Reduced motion"; restart"#);
    assert_eq!(read(&play, "settings.damaged-1.json"), "{nonsense");
    assert!(play.hands.game().settings().reduced_motion);

    let mut play = Play::among(&[(
        "settings.json",
        br#"{"interface-scale": 0, "volumes": {"master": 90}}"#,
    )]);
    let settings = play.hands.game().settings();
    assert_eq!(
        (settings.interface_scale, settings.volumes.master),
        (1.0, 1.0)
    );
}

#[test]
fn starting_over_asks_first() {
    let mut play = Play::among(&[("save.json", monday().as_bytes())]);
    play.run(r#"click "Start over"; click "Keep my week"; expect-flag passed-test"#);
    play.run(r#"click "Start over"; click "Erase and start"; expect-no-flag passed-test"#);
}

#[test]
fn slots_are_separate_playthroughs() {
    let mut play = Play::among(&[("save.json", monday().as_bytes())]);
    play.run(r#"click "Slots"; expect "Monday"; click "Slot 3"; expect-not "Continue"; click "Start"; restart"#);
    play.run(r#"click "Slots"; expect "Slot 3 (in use)"; click "Slot 1"; click "Continue"; expect "Monday""#);
    assert!(read(&play, "save-3.json").contains(r#""chapter": "test""#));
}

#[test]
fn a_second_copy_of_the_game_cannot_write_to_the_slot_in_use() {
    let first = Play::among(&[("save.json", monday().as_bytes())]);
    let steps =
        r#"expect "Another copy"; click "Understood"; click "Start over"; click "Erase"; wait 5s"#;
    assert_eq!(
        malus(
            first.folder.path(),
            &["run", "--data-dir", ".", "-e", steps]
        )
        .0,
        0
    );
    assert_eq!(read(&first, "save.json"), monday());
}

#[test]
fn a_disk_that_fails_is_reported_and_play_goes_on() {
    let mut play = Play::among(&[("save.json", monday().as_bytes())]);
    let folder = play.folder.path().to_owned();
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    play.run(r#"click "Continue"; open "Settings"; wait 3s"#);
    let reported = play.hands.wait_for("the report", 60.0, |hands| {
        std::thread::yield_now();
        hands.sees("could not save")
    });
    reported.unwrap();
    fs::remove_file(&folder).unwrap();
    play.run(r#"click "Close" in "Settings"; wait 3s"#);
    play.hands.screen.restart().ok();
    play.run(r#"click "Continue"; expect-flag closed-window"#);
}

#[test]
fn the_earlier_copy_is_offered_when_continuing_did_not_survive() {
    let tuesday = checkpoints::load("tuesday").unwrap().to_json();
    let play = Play::among(&[]);
    let folder = play.folder.path().join("own");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("save.json"), tuesday).unwrap();
    fs::write(folder.join("save.previous.json"), monday()).unwrap();
    let run = |steps| malus(&folder, &["run", "--qa", "--data-dir", ".", "-e", steps]).0;
    assert_eq!(
        run(r#"expect-not "earlier"; click "Continue"; key F9; click "Crash on purpose""#),
        1
    );
    assert_eq!(
        run(r#"click "Understood"; click "Use earlier save"; expect "Monday" in "Taskbar""#),
        0
    );
    assert_eq!(run(r#"expect-not "earlier""#), 0);
}

#[test]
fn killed_in_the_middle_of_a_write_the_game_always_has_a_save() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("save.json");
    fs::write(&path, monday()).unwrap();
    let steps = format!(
        r#"wait 0s; key Enter; {}"#,
        "wait 3s; key Ctrl+Space; wait 0s; key Enter;".repeat(200)
    );
    let unfinished = || {
        let mut files = fs::read_dir(folder.path()).unwrap().flatten();
        files
            .find(|file| file.file_name().to_string_lossy().starts_with(".save.json"))
            .map(|file| file.path())
    };
    let mut last = None;
    for round in 0..500 {
        let mut game = command(folder.path(), &["run", "--data-dir", ".", "-e", &steps])
            .spawn()
            .unwrap();
        // The half-written file of the last kill is swept away, and then a new one appears.
        while unfinished().is_none_or(|file| Some(file) == last) {
            assert_eq!(game.try_wait().unwrap(), None, "the game never wrote");
            std::thread::sleep(std::time::Duration::from_micros(50));
        }
        std::thread::sleep(std::time::Duration::from_micros(round % 10 * 40));
        game.kill().unwrap();
        game.wait().unwrap();
        last = unfinished();
        let save = Save::from_json(&fs::read_to_string(&path).unwrap()).unwrap();
        assert_eq!(save.story.day, 1);
    }
}

#[test]
fn saves_of_every_released_format_open_whole() {
    let files = fs::read_dir(checkout().join("tests/saves"))
        .unwrap()
        .map(Result::unwrap);
    let mut opened = 0;
    for file in files {
        let text = fs::read_to_string(file.path()).unwrap();
        let frozen: serde_json::Value = serde_json::from_str(&text).unwrap();
        let mut play = Play::among(&[("save.json", text.as_bytes())]);
        play.run(r#"wait 0s; down Enter"#);
        let now = serde_json::json!(play.hands.game().save().unwrap());
        assert_eq!(
            play.hands.game().chapter().unwrap().to_string(),
            frozen["chapter"]
        );
        assert_eq!(lost(&frozen, &now), None, "{:?}", file.file_name());
        opened += 1;
    }
    assert!(opened > 0);
}

/// The first thing in `old` that is not in `new`.
fn lost(old: &serde_json::Value, new: &serde_json::Value) -> Option<String> {
    use serde_json::Value::{Array, Object};
    match old {
        Object(fields) => (fields.iter())
            .find_map(|(key, field)| Some(format!("{key}.{}", lost(field, &new[key])?))),
        Array(items) => (items.iter().enumerate())
            .find_map(|(at, item)| Some(format!("{at}.{}", lost(item, &new[at])?))),
        _ => (old != new).then(|| format!("{old} became {new}")),
    }
}

proptest::proptest! {
    #![proptest_config(crate::harness::seeded(300))]

    #[test]
    fn a_mangled_save_is_refused_or_plays(at in 0.0..1.0, length in 0..6usize, with in "[0-9a-z\"{}\\[\\],:.-]{0,6}") {
        let mut json = checkpoints::load("wednesday").unwrap().to_json();
        let digits: Vec<_> = json.match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at).collect();
        let start = digits[(at * digits.len() as f64) as usize];
        json.replace_range(start..json.floor_char_boundary(start + length), &with);
        if let Ok(save) = Save::from_json(&json) {
            Play::saved(&save).run("wait 0s; key Enter; wait 0.5s; labels");
        }
    }

    #[test]
    fn any_script_is_read_or_refused_by_its_line(source in "((click|wait|key|drag|resize|in|\"|“|'|;|#|\\\\|\n| |1s|-3|é|x)|\\PC){0,14}") {
        if let Err(error) = malus::qa::script::Script::parse("s", &source) {
            let line: usize = error.to_string().split(':').nth(1).unwrap().parse().unwrap();
            proptest::prop_assert!(line <= source.lines().count());
        }
    }
}

#[test]
fn losing_the_gpu_is_an_error_and_the_game_is_saved_first() {
    let mut play = Play::among(&[("save.json", monday().as_bytes())]);
    play.run(r#"click "Continue"; open "Settings""#);
    let Play { hands, folder } = play;
    let lost = hands.guarded(|hands| {
        hands.screen.draw()?;
        let gpu = hands.screen.gpu().unwrap();
        gpu.device.destroy();
        gpu.finish().ok();
        hands.click("Close").unwrap();
        hands.screen.draw()
    });
    assert!(
        lost.unwrap_err()
            .to_string()
            .contains("graphics device failed")
    );
    let save = fs::read_to_string(folder.path().join("save.json")).unwrap();
    assert!(save.contains("closed-window"));
}
