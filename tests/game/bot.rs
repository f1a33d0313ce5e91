//! The bot plays the game on every build: each route, each device, and after the monkey.

use std::collections::BTreeSet;

use malus::qa::bot::{Bot, EXTRA_CHECKPOINTS, ROUTES, Route};
use malus::qa::{Hands, checkpoints, saves};
use malus::ui::input::Device;

use crate::harness::{Play, checkout, library, malus};

fn route(name: &str) -> Route {
    *ROUTES.iter().find(|route| route.name == name).unwrap()
}

fn finish(play: &mut Play, name: &str, on_checkpoint: &mut dyn FnMut(&str, &mut Hands)) {
    let played = Bot::new(&mut play.hands, route(name), on_checkpoint).play();
    played.unwrap_or_else(|failure| panic!("{name}: {failure}"));
    play.run(r#"expect-flag finished; expect "Sandbox""#);
    assert_eq!(library().words.missing(), Vec::<String>::new());
}

#[test]
fn the_main_route_passes_every_checkpoint_as_saved_and_replays_exactly() {
    let mut unreached: BTreeSet<_> = checkpoints::names().into_iter().collect();
    // These lie on routes of their own.
    unreached.retain(|name| !name.starts_with("leftovers-"));
    unreached.retain(|name| !EXTRA_CHECKPOINTS.contains(&name.as_str()));
    assert!(unreached.len() >= 25);
    let mut play = Play::at(None);
    finish(&mut play, "main", &mut |name, hands| {
        let stale = format!("saves/{name}.json is stale: run `malus bot --saves saves`");
        let saved = checkpoints::load(name).expect(&stale);
        let now = hands.game().progress();
        assert_eq!(
            (saved.story.day, &saved.story.flags),
            (now.day, &now.flags),
            "{stale}"
        );
        assert_eq!(
            saves::unknown_ids(&saved, &library()),
            Vec::<String>::new(),
            "{stale}"
        );
        unreached.remove(name);
    });
    assert_eq!(unreached, BTreeSet::new());
    play.run("expect-flag shipped-one-player; expect-flag reached-door");
    assert_eq!(play.replay(|_| ()), None);
}

#[test]
fn a_keyboard_alone_plays_from_the_title_to_the_engagement_ending() {
    let mut play = Play::at(None);
    play.hands.device = Device::Keyboard;
    finish(&mut play, "engagement", &mut |_, hands| {
        assert_eq!(hands.game().device(), Device::Keyboard)
    });
    play.run("expect-flag shipped-engagement; expect-flag login-rewards; expect-flag traded-proof");
}

#[test]
fn a_pad_alone_plays_from_the_title_to_the_untitled_ending() {
    let mut play = Play::at(None);
    play.hands.device = Device::Pad;
    finish(&mut play, "untitled", &mut |_, hands| {
        assert_eq!(hands.game().device(), Device::Pad)
    });
    play.run("expect-flag shipped-untitled");
}

#[test]
fn the_reader_opens_every_document() {
    let mut play = Play::at(Some("credits"));
    finish(&mut play, "reader", &mut |_, _| ());
    let (library, progress) = (library(), play.hands.game().progress().clone());
    let documents = library
        .news
        .iter()
        .chain(&library.wax)
        .chain(&library.files);
    let unread: Vec<_> = documents
        .filter(|each| !progress.is_read(&each.meta))
        .map(|each| &each.meta.id)
        .collect();
    assert!(unread.is_empty(), "{unread:?}");
}

#[test]
fn every_achievement_can_be_earned_in_one_slot() {
    let mut play = Play::at(None);
    finish(&mut play, "everything", &mut |_, _| ());
    let earned = &play.run("restart").hands.game().progress().achievements;
    assert!(earned.len() >= 25);
    assert_eq!(earned.len(), library().achievements.iter().count());
}

#[test]
fn a_chapter_earns_nothing_for_the_choices_that_it_begins_with() {
    let mut save = checkpoints::load("postgame").unwrap();
    save.story.flags.remove("kept-music");
    save.story.achievements.remove("unsponsored");
    let mut play = Play::saved(&save);
    play.run(r#"click "Chapters"; click "Friday"; expect-flag kept-music; wait 3s"#);
    play.run(r#"restart; click "Continue"; wait 3s"#);
    let earned = &play.hands.game().progress().achievements;
    assert!(earned.contains("upheld") && !earned.contains("unsponsored"));
}

#[test]
fn a_chapter_can_be_played_again_without_losing_the_finished_week() {
    let mut play = Play::saved(&checkpoints::load("postgame").unwrap());
    play.run(r#"click "Chapters"; click "Tuesday"; expect "Tuesday" in "Taskbar"; expect-no-flag finished"#);
    play.run(r#"restart; click "Sandbox"; expect-flag finished; expect "Nothing is due""#);
    play.run(
        r#"restart; click "Continue"; expect "Tuesday" in "Taskbar"; expect-no-flag finished"#,
    );
}

#[test]
fn the_monkey_breaks_nothing() {
    for checkpoint in ["ping", "thursday", "office-afternoon"] {
        let (code, _, errors) = malus(
            checkout(),
            &[
                "monkey", "--jump", checkpoint, "--seed", "1", "--steps", "400",
            ],
        );
        assert_eq!(code, 0, "{checkpoint}: {errors}");
    }
}
