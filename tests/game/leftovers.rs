//! Leftovers through the interface: whole nights, and what the week's choices do to it.

use malus::qa::bot::{Bot, ROUTES};
use malus::qa::checkpoints;
use malus::sound::Music;
use malus::ui::input::Device;

use crate::harness::{Play, library};

fn clears(gun: &str, device: Device) {
    let mut play = Play::at(Some("postgame"));
    play.hands.device = device;
    let route = ROUTES
        .into_iter()
        .find(|route| route.name == format!("leftovers-{gun}"));
    let mut reached = Vec::new();
    let played = Bot::new(&mut play.hands, route.unwrap(), &mut |name, _| {
        reached.push(name.to_owned())
    })
    .play();
    played.unwrap_or_else(|failure| panic!("{gun}: {failure}"));
    play.run(&format!("expect-flag cleared-with-{gun}"));
    assert!(
        reached.iter().all(|name| checkpoints::load(name).is_ok()),
        "{reached:?}"
    );
    assert_eq!(library().words.missing(), Vec::<String>::new());
}

#[test]
fn a_mouse_clears_a_night_with_the_sniper() {
    clears("sniper", Device::Mouse);
}

#[test]
fn a_keyboard_alone_clears_a_night_with_the_shotgun() {
    clears("shotgun", Device::Keyboard);
}

#[test]
fn a_pad_clears_a_night_with_the_pistol() {
    clears("pistol", Device::Pad);
}

/// Friday's desktop with these choices and no others, and Leftovers open.
fn after(choices: &[&str]) -> Play {
    let mut save = checkpoints::load("friday").unwrap();
    save.story.flags = choices.iter().map(ToString::to_string).collect();
    let mut play = Play::saved(&save);
    play.run(r#"click "Continue"; open "Studio"; click "Play""#);
    play
}

#[test]
fn login_rewards_put_a_chest_before_the_lift_and_adverts_in_the_way() {
    let mut play = after(&["login-rewards"]);
    play.run(r#"click "CLAIM DAILY REWARD"; click "COLLECT"; wait 1s; expect "Lobby · 1p""#);
    play.run(r#"wait 41s; expect "STARTER BUCKET""#);
    let mut quiet = after(&["quiet-opening"]);
    quiet.run(r#"wait 40s; expect-flag waited-for-lift; click "Press for the lift""#);
    quiet.run(r#"wait 42s; expect-not "STARTER BUCKET""#);
}

#[test]
fn the_licensed_track_plays_until_it_is_taken_back_out() {
    for (choices, music) in [
        (&["kept-music"][..], Some(Music::Leftovers)),
        (&["licensed-track"], Some(Music::Uplift)),
        (&["licensed-track", "shipped-one-player"], None),
    ] {
        assert_eq!(after(choices).hands.game().mood().music, music);
    }
}

#[test]
fn what_was_shipped_is_what_runs() {
    after(&["shipped-engagement"]).run(r#"expect "MOP LEGENDS""#);
    after(&["login-rewards", "shipped-one-player"]).run(r#"expect "Press for the lift""#);
    after(&["shipped-untitled"]).run(r#"expect "This folder is empty""#);
}
