//! The real binding against `tests/steam/stand_in.c`. No live client takes part.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use malus::host::{Folders, Launch, Steam};
use malus::qa::checkpoints;
use malus::ui::input::Device;
use tempfile::TempDir;

use crate::harness::{Play, checkout, library, malus};
use crate::window::{Desk, eventually};

const VARIABLE: &str = "STEAM_STAND_IN";

struct StandIn(PathBuf);

impl StandIn {
    fn put(&self, name: &str, contents: &str) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.0.join(name)).unwrap();
    }

    /// The calls since this was last asked.
    fn calls(&self) -> Vec<String> {
        let calls = fs::read_to_string(self.0.join("calls")).unwrap_or_default();
        self.put("calls", "");
        calls.lines().map(String::from).collect()
    }
}

/// A library is chosen as a process starts, so the test builds the stand-in and runs itself again.
fn with_stand_in(test: impl FnOnce(StandIn)) {
    if let Some(folder) = std::env::var_os(VARIABLE) {
        return test(StandIn(folder.into()));
    }
    let folder = TempDir::new().unwrap();
    let mut compile = Command::new("cc");
    compile.args(["-shared", "-fPIC", "-o"]);
    compile.arg(folder.path().join("libsteam_api.so"));
    compile.arg(checkout().join("tests/steam/stand_in.c"));
    assert!(compile.status().unwrap().success());
    let again = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .envs([VARIABLE, "LD_LIBRARY_PATH"].map(|name| (name, folder.path())))
        .output()
        .unwrap();
    let said = [again.stdout, again.stderr].concat();
    let said = String::from_utf8_lossy(&said);
    assert!(said.contains("ok. 1 passed"), "{said}");
}

fn connect(play: &Play) -> Option<Steam> {
    Steam::connect(&Launch {
        steam: true,
        ..Launch::new(library(), Folders::all(play.folder.path()))
    })
}

fn exchange(steam: &mut Steam, play: &mut Play) {
    for input in steam.exchange(play.hands.game()) {
        play.hands.screen.input(input);
    }
}

fn count(calls: &[String], start: &str) -> usize {
    calls.iter().filter(|call| call.starts_with(start)).count()
}

#[test]
fn what_every_untouched_slot_earned_without_steam_is_sent_once() {
    with_stand_in(|client| {
        let [mut touched, second] =
            ["postgame", "tuesday"].map(|it| checkpoints::load(it).unwrap());
        touched.touched = true;
        let mut play = Play::among(&[
            ("save.json", touched.to_json().as_bytes()),
            ("save-2.json", b"damaged"),
            ("save-3.json", second.to_json().as_bytes()),
        ]);
        client.put("absent", "");
        assert!(connect(&play).is_none());
        client.remove("absent");

        client.put("CANDIDATE", "");
        client.put("COIN_FLIPS", "9000");
        exchange(&mut connect(&play).unwrap(), &mut play);
        let calls = client.calls();
        let new = second.story.achievements.len() - 1;
        assert_eq!(count(&calls, "achievement"), new, "{calls:?}");
        for (call, times) in [
            ("achievement UPHELD", 1),
            ("stat DAYS_REACHED 2", 1),
            ("stat COIN_FLIPS", 0),
            ("store", 1),
        ] {
            assert_eq!(count(&calls, call), times, "{call} in {calls:?}");
        }

        exchange(&mut connect(&play).unwrap(), &mut play);
        let nothing_new = ["init", "presence steam_display #TITLE", "shutdown"];
        assert_eq!(client.calls(), nothing_new);
    });
}

#[test]
fn an_achievement_is_stored_at_once_and_stats_wait_their_turn() {
    with_stand_in(|client| {
        let mut play = Play::saved(&checkpoints::load("monday").unwrap());
        let mut steam = connect(&play).unwrap();
        exchange(&mut steam, play.run(r#"click "Continue""#));
        client.calls();
        exchange(&mut steam, play.run(r#"double-click "todo.txt""#));
        assert_eq!(client.calls(), [""; 0]);

        play.run(r#"click "Up a folder"; click "New note"; type "a"; wait 1s"#);
        exchange(&mut steam, &mut play);
        let calls = client.calls();
        assert_eq!(calls[0], "achievement NOT_SCORED_YET");
        assert_eq!(count(&calls, "stat DOCUMENTS_READ"), 1);
        assert_eq!(calls.last().unwrap(), "store");

        client.put("refuse", "");
        play.run(r#"click "Notifications" in "Taskbar"; click "Silence"; wait 1s"#);
        exchange(&mut steam, &mut play);
        client.remove("refuse");
        drop(steam);
        let tried_again = ["achievement DO_NOT_DISTURB", "store", "shutdown"];
        assert_eq!(client.calls(), tried_again);
    });
}

#[test]
fn friends_are_told_the_day_and_no_more() {
    with_stand_in(|client| {
        for (checkpoint, token) in [
            ("coin", "TEST"),
            ("wednesday", "WEDNESDAY"),
            ("office", "FRIDAY"),
            ("epilogue", "FRIDAY"),
        ] {
            let mut play = Play::at(Some(checkpoint));
            exchange(&mut connect(&play).unwrap(), &mut play);
            let told = format!("presence steam_display #{token}");
            assert!(client.calls().contains(&told), "{checkpoint}");
        }
    });
}

#[test]
fn a_deck_types_with_its_own_keyboard_and_any_other_machine_with_the_games() {
    with_stand_in(|client| {
        let mut play = Play::at(Some("name"));
        let mut steam = connect(&play).unwrap();
        play.hands.device = Device::Pad;
        exchange(&mut steam, play.run("pad South"));
        assert!(play.hands.game().keyboard().is_some());
        assert_eq!(count(&client.calls(), "keyboard"), 0);

        client.put("deck", "");
        exchange(&mut steam, &mut play);
        exchange(&mut steam, &mut play);
        assert!(play.hands.game().keyboard().is_none());
        assert_eq!(count(&client.calls(), "keyboard"), 1);
        play.hands.device = Device::Keyboard;
        play.run(r#"type "Deck"; key Enter"#);
        assert_eq!(play.hands.game().progress().player, "Deck");
        assert_eq!(play.replay(|_| ()), None);
    });
}

#[test]
fn the_window_reaches_steam_and_pauses_under_the_overlay() {
    with_stand_in(|client| {
        let mut desk = Desk::open_with("tuesday", &[]);
        desk.click("CONTINUE", "");
        desk.find("Wax", "Taskbar");
        client.put("overlay", "");
        desk.click("Quit", "Menu");
        eventually("Steam to be shut down", || {
            let calls = fs::read_to_string(client.0.join("calls")).ok();
            calls.filter(|calls| calls.ends_with("shutdown\n"))
        });
        let calls = client.calls();
        assert_eq!(count(&calls, "achievement UPHELD"), 1);
        assert_eq!(count(&calls, "presence steam_display #TUESDAY"), 1);
    });
}

#[test]
fn a_jump_a_load_and_a_subcommand_never_reach_steam() {
    with_stand_in(|client| {
        for arguments in [["--jump", "monday"], ["--load", "save.json"]] {
            Desk::open_with("monday", &arguments).find("Wax", "Taskbar");
        }
        let (code, ..) = malus(checkout(), &["run", "-e", r#"click "Start""#]);
        assert_eq!(code, 0);
        assert_eq!(client.calls(), [""; 0]);
    });
}
