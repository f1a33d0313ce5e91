//! The office through the real interface.

use malus::game::Chapter;
use malus::office::Office;
use malus::office::rules::Phase;
use malus::qa::{bot::Fighter, checkpoints};

use crate::harness::Play;

#[test]
fn a_fight_ends_the_same_at_30_60_and_144_frames_a_second() {
    let mut play = Play::at(Some("office-afternoon"));
    let hands = &mut play.hands;
    let mut fighter = Fighter::new(hands.game().part::<Office>().unwrap().day());
    let felled = |game: &malus::game::Game| game.part::<Office>().unwrap().day().tally.felled;
    let before = felled(hands.game());
    for _ in 0..900 {
        fighter.steer(hands);
        hands.screen.tick();
    }
    assert!(felled(hands.game()) > before);

    for rate in [30, 60, 144] {
        let (mut ticks, mut frames, mut scene) = (0_u32, 0, Default::default());
        let difference = play.replay(|game| {
            ticks += 1;
            while frames * 60 < ticks * rate {
                let between_ticks = (frames * 60 % rate) as f32 / rate as f32;
                let office = game.part::<Office>().unwrap();
                office.day().scene(between_ticks, &mut scene);
                frames += 1;
            }
        });
        assert_eq!(difference, None, "{rate}");
    }
}

#[test]
fn overtime_goes_from_the_title_to_a_record_and_back() {
    let mut play = Play::at(Some("postgame"));
    play.run(r#"key Escape; click "Back to title"; click "Overtime"; until "stands up""#);
    play.run(r#"expect "17:00"; hold D 1s; key Escape; expect-not "Skip to"; click "Resume""#);
    play.run(r#"until "A record"; click "Another shift"; expect "17:00"; hold D 1s"#);
    play.run(r#"until "Go home"; click "Go home"; expect "Overtime"; click "Continue""#);
    let save = play.hands.game().save().unwrap();
    assert_eq!(
        save.parts[&Chapter::Office]["records"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_eq!(save.chapter, Chapter::Desktop);
}

#[test]
fn the_window_grows_into_the_office_without_a_cut() {
    let mut save = checkpoints::load("friday").unwrap();
    save.story.set_all(["won-friday", "chose-friday"]);
    let mut play = Play::saved(&save);
    play.run(r#"click "Continue"; wait 20s; click "Log off"; click "End the day"; wait 1s"#);
    play.run(r#"drag "9-5" 60 -20; resize 640x400; wait 1s"#);
    play.hands.click("Clock in").unwrap();
    play.hands.wait(1.9);
    let hands = &mut play.hands;
    assert_eq!(hands.game().chapter(), Some(Chapter::Office));
    let (mut before, mut pulled_back) = (None::<image::RgbaImage>, 0);
    while pulled_back < 4 {
        let picture = hands.screen.picture().unwrap();
        let phase = hands.game().part::<Office>().unwrap().day().phase;
        if let (Phase::Arriving(_), Some(before)) = (phase, &before) {
            let pairs = picture.iter().zip(before.iter());
            let change: u64 = pairs.map(|(a, b)| u64::from(a.abs_diff(*b))).sum();
            assert!(change < 2 * picture.len() as u64, "a cut at {phase:?}");
            pulled_back += 1;
        }
        before = Some(picture);
        hands.screen.tick();
    }
    assert!(hands.game().captures_mouse());
    play.run(r#"until "stands up"; expect "09:00""#);
}

#[test]
fn an_hour_of_overtime_leaves_memory_flat() {
    let (code, _, errors) =
        crate::harness::malus(crate::harness::checkout(), &["bench", "overtime-hour"]);
    assert_eq!(code, 0, "{errors}");
}
