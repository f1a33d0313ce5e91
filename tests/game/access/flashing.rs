//! The flash limit, on every frame of the game's liveliest moments under default settings.

use glam::UVec2;
use malus::base::time::{TICKS_PER_SECOND, ticks};
use malus::game::Chapter;
use malus::office::Office;
use malus::qa::Hands;
use malus::qa::access::{Camera, Flashes, MOST_FLASHING};
use malus::qa::bot::Fighter;
use malus::retro::Retro;
use malus::ui::input::{Control, Input};
use malus::ui::{Action, Clock, Settings};

use crate::harness::{Play, library};

/// The screen as it is designed, in a sixteenth of the pixels.
fn small(mut play: Play) -> Play {
    let (size_px, density) = (UVec2::new(320, 200), 0.25);
    play.hands.screen.input(Input::Resized { size_px, density });
    play
}

fn at(checkpoint: &str) -> Play {
    small(Play::at(Some(checkpoint)))
}

/// Films some seconds, calling `act` before each tick.
fn film(
    camera: &mut Camera,
    play: &mut Play,
    seconds: f32,
    mut act: impl FnMut(&mut Hands, u32),
) -> Flashes {
    let mut flashes = Flashes::default();
    for tick in 0..ticks(seconds) {
        act(&mut play.hands, tick);
        play.hands.screen.tick();
        flashes.see(camera.frame(play.hands.game()).unwrap());
    }
    flashes
}

#[track_caller]
fn assert_safe(what: &str, flashes: Flashes) {
    let Flashes { worst, busiest, .. } = flashes;
    println!("{what}: {:.1}% of the screen flashes", worst * 100.0);
    assert!(busiest > 0.0, "nothing happens in {what}");
    assert!(
        worst <= MOST_FLASHING,
        "{worst} of the screen flashes in {what}"
    );
}

/// Clicks a control on the first tick that it can be clicked, and on any other.
fn click_any(hands: &mut Hands, labels: &[&str]) {
    if let Some(label) = labels.iter().find(|label| hands.can_click(**label)) {
        hands.click(*label).unwrap();
    }
}

pub fn jolt(hands: &mut Hands, look: &str) {
    let seconds = hands.game().recording().ticks as f64 / f64::from(TICKS_PER_SECOND);
    let tube = &mut hands.game().part_mut::<Retro>().unwrap().tube;
    tube.jolt(look.into(), &Clock::new(seconds, false));
}

#[test]
fn a_window_that_is_flicked_to_full_size_and_back_breaks_the_limit() {
    let settings = Settings {
        reduced_motion: true,
        ..Settings::default()
    };
    let mut play = small(Play::set(library(), Some("monday"), &settings));
    play.run(r#"open "Settings""#);
    let flashes = film(
        &mut Camera::new().unwrap(),
        &mut play,
        1.5,
        |hands, tick| {
            if tick % 3 == 0 {
                hands.act(Action::Maximise);
            }
        },
    );
    assert!(flashes.worst > MOST_FLASHING, "{}", flashes.worst);
}

#[test]
fn the_tube_is_safe_however_often_it_is_jolted() {
    let camera = &mut Camera::new().unwrap();
    let looks: toml::Table = library().tuning("tube").unwrap();
    let mut play = at("coin-exit");
    for (look, _) in looks
        .iter()
        .filter(|(_, look)| look.get("seconds").is_some())
    {
        let flashes = film(camera, &mut play, 2.5, |hands, _| {
            hands.flick(Action::Accept);
            jolt(hands, look);
        });
        assert_safe(look, flashes);
    }
}

#[test]
fn both_handovers_are_safe() {
    let camera = &mut Camera::new().unwrap();
    let mut play = at("ping-friend");
    play.run(r#"click "pd_lefty"; until "Ready"; click "Ready"; hold Up 2s; until "Leave""#);
    play.run(r#"click "Leave"; until "YOU MAY LOG IN""#);
    let left = |hands: &mut Hands| hands.game().chapter() == Some(Chapter::Desktop);
    play.hands.wait_for("the handover", 60.0, left).unwrap();
    let hurry = |hands: &mut Hands, tick| {
        if tick % 30 == 29 {
            click_any(
                hands,
                &["Continue to MalusOS", "Log in", "End the day", "Clock in"],
            );
        }
    };
    assert_safe("the first handover", film(camera, &mut play, 9.0, hurry));
    play.run(r#"expect "Today""#);

    let mut play = at("friday-done");
    play.run(r#"click "Log off" in "Taskbar""#);
    assert_safe("the second handover", film(camera, &mut play, 7.0, hurry));
    assert!(play.hands.game().captures_mouse());
}

#[test]
fn every_intro_and_a_film_are_safe() {
    let camera = &mut Camera::new().unwrap();
    let keys = library().messages("en").into_keys().collect::<Vec<_>>();
    let desktop = at("monday").hands.game().save().unwrap().parts[&Chapter::Desktop].clone();
    let apps = desktop["apps"].as_object().unwrap().keys();
    for key in apps.map(|id| format!("app-{id}")) {
        assert!(keys.contains(&key), "{key}");
        // Flip Flop is only listed once it has been earned.
        let mut play = at(if key == "app-flipflop" {
            "flipflop"
        } else {
            "monday"
        });
        let name = play.hands.say(&key);
        play.hands.open(&name).unwrap();
        play.hands.act(Action::Maximise);
        assert_safe(&name, film(camera, &mut play, 2.0, |_, _| ()));
    }
    let mut play = at("monday");
    play.run(r#"double-click "Induction"; until "Narrator"; key Alt+Up"#);
    assert_safe("the film", film(camera, &mut play, 12.0, |_, _| ()));
}

#[test]
fn a_fight_at_five_with_the_trigger_held_is_safe() {
    let camera = &mut Camera::new().unwrap();
    let settings = Settings {
        invulnerable: true,
        ..Settings::default()
    };
    let mut play = small(Play::set(library(), Some("office-door"), &settings));
    let day = |hands: &mut Hands| Fighter::new(hands.game().part::<Office>().unwrap().day());
    let mut fighter = day(&mut play.hands);
    for _ in 0..ticks(6.0) {
        fighter.steer(&mut play.hands);
        play.hands.screen.tick();
    }
    for weapon in [
        Action::FirstWeapon,
        Action::SecondWeapon,
        Action::ThirdWeapon,
    ] {
        play.hands.act(weapon);
        play.hands.wait(0.5);
        let flashes = film(camera, &mut play, 1.5, |hands, _| {
            hands.down(Control::CLICK)
        });
        assert_safe(&format!("{weapon:?}"), flashes);
    }
}
