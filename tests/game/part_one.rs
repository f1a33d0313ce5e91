//! The Aptitude Test's story facts and its paddle, through the interface.

use malus::retro::ping::PLAYER;
use malus::retro::{Retro, Scene, Sitting};

use crate::harness::Play;

fn sitting(play: &mut Play) -> Sitting {
    play.hands.game().part::<Retro>().unwrap().sitting.clone()
}

fn paddle_y(play: &mut Play) -> f32 {
    sitting(play).ping.court.paddles[PLAYER].y
}

#[test]
fn refusing_times_out_as_flips_until_proctor_shows_the_way_out() {
    let mut play = Play::at(Some("coin"));
    play.run(r#"until "THE TIMER FLIPS"; expect-no-flag refused-flip"#);
    play.run(r#"wait 12s; expect-flag refused-flip; wait 45s; until "WAY OUT""#);
    let has_lost = |play: &mut Play| {
        play.hands
            .game()
            .progress()
            .flips
            .iter()
            .any(|flip| !flip.won)
    };
    while !has_lost(&mut play) {
        play.run("wait 30s");
    }
    play.run(r#"click "Stop"; click "Stop"; click "Stop"; until "GAME OF LIFE""#);

    let flips = &play.hands.game().progress().flips;
    assert!(flips[0].time().starts_with("07:30"), "{}", flips[0].time());
    assert!(flips.is_sorted_by(|one, next| one.second < next.second));
}

#[test]
fn quitting_in_mid_air_neither_loses_nor_changes_the_flip() {
    let flips_after = |steps: &str| {
        let mut play = Play::at(Some("coin"));
        play.run(&format!(r#"click "Play"; {steps}; wait 2s"#));
        let flips = play.hands.game().progress().flips.iter();
        flips.map(|flip| flip.score_tenths).collect::<Vec<_>>()
    };
    let undisturbed = flips_after("wait 1s");
    assert_eq!(undisturbed.len(), 1);
    assert_eq!(flips_after(r#"restart; click "Continue""#), undisturbed);
}

#[test]
fn the_paddle_follows_keys_pad_and_mouse_even_while_chatting() {
    let mut play = Play::at(Some("ping-online"));
    play.run("key Enter; key Enter");
    for (steps, heights) in [
        ("hold Up 0.7s", 0.0..25.0),
        (r#"type "ws"; hold PadDown 1s"#, 220.0..240.0),
        // The middle of the court, which is 174 of the board's 400 pixels down.
        ("point 400 348; wait 1s", 118.0..122.0),
        ("resize 1920x1080; point 500 349; wait 0.5s", 118.0..123.0),
    ] {
        let y = paddle_y(play.run(steps));
        assert!(heights.contains(&y), "{steps}: {y}");
    }
}

#[test]
fn the_last_match_leads_to_the_desktop_even_when_it_is_lost() {
    let mut play = Play::at(Some("ping-friend"));
    play.run(r#"click "pd_lefty"; expect-not "Ready"; until "Ready"; click "Ready"; hold Up 2s"#);
    play.run(r#"until "DEFEAT"; until "Leave"; click "Leave"; until "RESULTS""#);
    assert_eq!(sitting(&mut play).scene, Scene::Verdict);
    play.run(r#"restart; click "Continue"; expect-no-flag passed-test; until "YOU MAY LOG IN""#);
    play.run("expect-flag passed-test");
    assert_eq!(
        play.hands.game().chapter(),
        Some(malus::game::Chapter::Desktop)
    );
}
