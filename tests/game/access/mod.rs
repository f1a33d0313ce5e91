//! The limits of `docs/accessibility.md`, measured on every screen. Each has a case that breaks it.

mod flashing;
mod languages;
mod specimen;
mod tour;

use malus::qa::access::{Camera, Reading, readings};
use malus::ui::Settings;

use crate::harness::{Play, library};
use tour::{Faults, Tourist, stops};

/// Longer than any transition takes to get going.
const WATCHED_TICKS: u32 = 20;

fn read(camera: &mut Camera, play: &mut Play) -> Vec<Reading> {
    let game = play.hands.game();
    let frame = camera.frame(game).unwrap();
    readings(game, frame)
}

/// One change is a cut, such as a message arriving. More than one is movement.
fn moves(camera: &mut Camera, play: &mut Play, ticks: u32, least_share: f32) -> bool {
    let changes = camera.changes(&mut play.hands, ticks).unwrap();
    changes.iter().filter(|share| **share > least_share).count() > 1
}

#[test]
fn every_screen_is_legible_and_with_reduced_motion_still() {
    let mut tourists = [false, true].map(|high_contrast| {
        let settings = Settings {
            high_contrast,
            captions: true,
            ..Settings::default()
        };
        (Tourist::new(library(), settings), Camera::new().unwrap())
    });
    let (mut faults, mut measured) = (Faults::default(), 0);
    for stop in stops() {
        let [plain, stark] = tourists.each_mut().map(|(tourist, camera)| {
            tourist.go(stop, &mut faults);
            let play = &mut tourist.play;
            if stop.plays_by_itself || play.hands.game().settings().high_contrast {
                (0..WATCHED_TICKS).for_each(|_| play.hands.screen.tick());
            } else if moves(camera, play, WATCHED_TICKS, 0.0) {
                faults.add(stop, [format!("it moves after `{}`", stop.steps)]);
            }
            read(camera, play)
        });
        measured += plain.len();
        faults.add(stop, plain.iter().filter_map(Reading::fault));
        let in_high_contrast = |fault| format!("in high contrast, {fault}");
        faults.add(
            stop,
            stark
                .iter()
                .filter_map(Reading::fault)
                .map(in_high_contrast),
        );
        let worse = stark.iter().filter_map(|stark| {
            let plain = plain
                .iter()
                .find(|plain| plain.line.bounds == stark.line.bounds)?;
            let (words, from, to) = (&stark.line.words, plain.contrast, stark.contrast);
            (to < from * 0.95).then(|| format!("{words:?} falls from {from:.1} to {to:.1}"))
        });
        faults.add(stop, worse.map(in_high_contrast));
    }
    println!("{measured} lines were measured");
    faults.assert_none();
    assert!(measured > 2000, "{measured}");
}

#[test]
fn small_and_faint_text_is_found() {
    let readings = read(&mut Camera::new().unwrap(), &mut specimen::open("en"));
    let faults: Vec<_> = readings.iter().filter_map(Reading::fault).collect();
    let expected = [
        r#""Small print" in "Play" is 11.0 px"#,
        // #777 on white is 4.48, and #767676 beside it passes at 4.54.
        r#""Faint" in "Play" has a contrast of 4.48"#,
    ];
    assert_eq!(faults, expected);
}

#[test]
fn without_reduced_motion_a_menu_is_seen_to_move() {
    let mut play = Play::at(Some("monday"));
    let camera = &mut Camera::new().unwrap();
    assert!(moves(camera, play.run("key F1"), WATCHED_TICKS, 0.0));
}

#[test]
fn with_reduced_motion_the_tube_neither_drifts_nor_rolls() {
    let camera = &mut Camera::new().unwrap();
    for reduced_motion in [false, true] {
        let settings = Settings {
            reduced_motion,
            ..Settings::default()
        };
        let mut play = Play::set(library(), Some("life-place"), &settings);
        play.run("resize 640x400; wait 20s");
        // The share that a blinking cursor or a typed letter stays under.
        assert_eq!(moves(camera, &mut play, 10, 0.02), !reduced_motion);
        for look in ["roll", "sick"] {
            flashing::jolt(&mut play.run("wait 2s").hands, look);
            assert_eq!(
                moves(camera, &mut play, 30, 0.02),
                !reduced_motion,
                "{look}"
            );
        }
    }
}
