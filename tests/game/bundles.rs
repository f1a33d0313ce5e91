//! Bug bundles, replays and the tester's panel.

use std::fs;

use crate::harness::{Play, library_in, malus};

const STEPS: &str = r#"open "Settings"; drag "Settings" 90 40; click "Reduced motion"; wait 9s
    click "Launcher"; type "lic"; key Enter; scroll 2; wait 1s"#;

#[test]
fn a_bundle_holds_everything_and_replays_exactly() {
    let mut play = Play::at(Some("monday"));
    let bundle = play.run(STEPS).bundle();
    play.run(r#"expect "report-001""#);
    for name in [
        "bundle.json",
        "input.jsonl",
        "save.json",
        "settings.json",
        "log.txt",
        "screenshot.png",
    ] {
        assert!(fs::metadata(bundle.join(name)).unwrap().len() > 0, "{name}");
    }
    let (code, out, _) = malus(&bundle, &["replay", ".", "--save", "again.json"]);
    assert!(code == 0 && out.contains("state hashes match"), "{out}");
    let read = |name| fs::read_to_string(bundle.join(name)).unwrap();
    assert_eq!(read("again.json"), read("save.json"));

    malus(
        &bundle,
        &["replay", ".", "--until", "1", "--save", "early.json"],
    );
    assert!(
        read("save.json").contains("opened-settings")
            && !read("early.json").contains("opened-settings")
    );
}

#[test]
fn a_replay_is_the_same_however_often_it_is_drawn() {
    let mut play = Play::at(Some("monday"));
    assert_eq!(play.run(STEPS).replay(|game| drop(game.labels())), None);
}

#[test]
fn a_replay_names_what_differs_and_the_first_tick() {
    let mut play = Play::with(library_in("pseudo"), Some("monday"));
    let bundle = play
        .run("wait 3s; key Ctrl+Space; key Enter; wait 2s")
        .bundle();
    let edit = |name: &str, from: &str, to: &str| {
        let text = fs::read_to_string(bundle.join(name)).unwrap();
        fs::write(bundle.join(name), text.replace(from, to)).unwrap();
    };
    edit("input.jsonl", "Enter", "F7");
    edit(
        "bundle.json",
        r#""content-hash": ""#,
        r#""content-hash": "other"#,
    );
    let (code, out, errors) = malus(&bundle, &["replay", "."]);
    assert!(errors.contains("the bundle's content is other"), "{errors}");
    let tick: u64 = out
        .split_whitespace()
        .find_map(|word| word.parse().ok())
        .unwrap();
    assert!(code == 1 && (180..240).contains(&tick), "{out}");
}

#[test]
fn a_crash_leaves_a_bundle_that_crashes_again_and_the_next_start_says_where() {
    let folder = tempfile::TempDir::with_prefix("José’s saves ").unwrap();
    let run =
        |arguments: &[&str]| malus(folder.path(), &[arguments, &["--data-dir", "."]].concat());
    let (code, _, errors) = run(&[
        "run",
        "--jump",
        "monday",
        "-e",
        r#"key F9; click "Crash on purpose""#,
    ]);
    assert!(code == 1 && errors.contains("crash-001"), "{errors}");
    assert_eq!(
        run(&[
            "run",
            "-e",
            r#"expect "crash-001"; restart; expect-not "crash-001""#
        ])
        .0,
        0
    );
    let (code, out, _) = run(&["replay", "reports/crash-001"]);
    assert!(
        code == 0 && out.contains("a tester asked for a crash"),
        "{out}"
    );
}

#[test]
fn the_panel_is_only_for_testers_and_what_it_touches_earns_nothing() {
    Play::at(None).run(r#"click "Start"; key F9; expect-not "QA panel""#);

    let mut play = Play::at(Some("monday"));
    play.run(r#"key F9; click "4×"; click "Frame time"; click "Filter"; type "tuesday"; click "tuesday""#);
    play.run(r#"expect "Tuesday" in "Taskbar"; until "frame 0.0 ms""#);
    assert_eq!(play.hands.game().speed(), 4.0);
    let before = play.hands.game().progress().achievements.clone();
    play.run(r#"key F9; key Ctrl+A; type "won-tues"; click "+ won-tuesday"; expect-flag won-tuesday; key F9; wait 3s"#);
    assert_eq!(play.hands.game().progress().achievements, before);
    assert_eq!(play.replay(|_| ()), None);
}

#[test]
fn save_lists_checks_edits_and_compares() {
    let mut play = Play::at(Some("monday"));
    let folder = play.folder.path().to_owned();
    play.hands.save(&folder.join("a.json")).unwrap();
    let save = |arguments: &[&str]| malus(&folder, &[&["save"], arguments].concat());
    assert!(save(&["list"]).1.lines().any(|name| name == "thursday"));
    assert_eq!(
        save(&[
            "set",
            "a.json",
            "flags.kept-music=true",
            "player=1984",
            "read.gone=true"
        ])
        .0,
        0
    );
    let differences = save(&["diff", "monday", "a.json"]).1;
    for line in [
        "flags.kept-music: false -> true",
        r#"-> "1984""#,
        "touched: false -> true",
    ] {
        assert!(differences.contains(line), "{differences}");
    }
    assert!(save(&["show", "a.json"]).1.contains("kept-music"));
    let (code, out, _) = save(&["check", "a.json"]);
    assert!(
        code == 0 && out.contains("kept and ignored: read.gone"),
        "{out}"
    );

    let good = fs::read(folder.join("a.json")).unwrap();
    for (edit, cause) in [
        ("day=soon", "invalid type"),
        ("dya=2", "has no `dya`"),
        ("flags.x=2", "true or false"),
        ("day", "not an edit"),
    ] {
        let (code, _, errors) = save(&["set", "a.json", "cash=5", edit]);
        assert!(code == 1 && errors.contains(cause), "{errors}");
        assert_eq!(fs::read(folder.join("a.json")).unwrap(), good);
    }
    fs::write(folder.join("a.json"), &good[..90]).unwrap();
    assert_eq!(save(&["check", "a.json"]).0, 1);
}
