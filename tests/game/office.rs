//! The office through the real interface.

use malus::game::Chapter;
use malus::office::Office;
use malus::qa::bot::Fighter;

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
