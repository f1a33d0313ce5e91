//! The desktop's shell, where a script cannot say what is expected: places, pixels and sounds.

use iced::Rectangle;
use malus::sound::{Cue, Sound};
use malus::ui::Role;

use crate::harness::Play;

fn with_settings_open() -> Play {
    let mut play = Play::at(Some("monday"));
    play.run(
        r#"click "Notifications"; click "Silence"; key Escape; open "Settings"; expect "Tube""#,
    );
    play
}

/// The smallest rectangle that holds the controls called any of `names`.
fn around(play: &mut Play, names: &[&str]) -> Rectangle {
    play.hands.settle();
    let labels = play.hands.labels().into_iter();
    let named =
        labels.filter(|label| label.role.is_control() && names.contains(&label.words.as_str()));
    named
        .map(|label| label.bounds)
        .reduce(|all, each| all.union(&each))
        .unwrap()
}

fn window(play: &mut Play) -> [i32; 4] {
    let frame = around(play, &["Top left corner", "Bottom right corner"]);
    [frame.x, frame.y, frame.width, frame.height].map(|length| length.round() as i32)
}

#[test]
fn a_window_goes_where_it_is_dragged_and_opens_there_again() {
    let mut play = with_settings_open();
    assert_eq!(window(&mut play), [108, 36, 540, 580]);
    assert_eq!(
        window(play.run(r#"drag "Settings" 200 50"#)),
        [308, 86, 540, 580]
    );
    play.run(r#"click "Close"; expect-not "Tube"; restart; click "Continue"; open "Settings""#);
    assert_eq!(window(&mut play), [308, 86, 540, 580]);
}

#[test]
fn every_edge_and_corner_resizes_only_its_own_sides() {
    for (handle, expected) in [
        ("Left edge", [128, 36, 520, 580]),
        ("Right edge", [108, 36, 560, 580]),
        ("Top edge", [108, 66, 540, 550]),
        ("Bottom edge", [108, 36, 540, 610]),
        ("Top left corner", [128, 66, 520, 550]),
        ("Top right corner", [108, 66, 560, 550]),
        ("Bottom left corner", [128, 36, 520, 610]),
        ("Bottom right corner", [108, 36, 560, 610]),
    ] {
        let mut play = with_settings_open();
        assert_eq!(
            window(play.run(&format!("drag {handle:?} 20 30"))),
            expected,
            "{handle}"
        );
    }
}

#[test]
fn windows_snap_and_maximise_and_come_back() {
    let mut play = with_settings_open();
    assert_eq!(
        window(play.run(r#"drag "Settings" 1000 300"#)),
        [644, 8, 628, 698]
    );
    assert_eq!(
        window(play.run(r#"expect-flag snapped-window; click "Restore""#)),
        [108, 36, 540, 580]
    );
    assert_eq!(
        window(play.run(r#"double-click "Settings""#)),
        [8, 8, 1264, 698]
    );
    assert_eq!(
        window(play.run(r#"drag "Settings" 0 100"#))[1..],
        [108, 540, 580]
    );
    assert_eq!(window(play.run("key Alt+Left")), [8, 8, 628, 698]);
}

#[test]
fn a_title_bar_can_be_dragged_after_any_change_of_screen() {
    let mut play = with_settings_open();
    play.run(r#"resize 3440x1440; drag "Settings" 1500 600; drag "Settings" 1 1"#);
    for size in ["800x600", "640x400", "0x0", "1x1", "1920x1080", "1280x800"] {
        play.run(&format!(r#"resize {size}; drag "Settings" 6 6"#));
        play.hands.screen.draw().unwrap();
    }
}

#[test]
fn a_box_selects_icons_and_they_move_together() {
    let mut play = Play::at(Some("monday"));
    let before = ["Leftovers", "todo.txt", "Reclaimed"].map(|icon| around(&mut play, &[icon]).x);
    play.run(r#"point 300 190; down MouseLeft; point 40 30; up MouseLeft; drag "todo.txt" 290 0"#);
    play.run(r#"restart; click "Continue""#);
    let after = ["Leftovers", "todo.txt", "Reclaimed"].map(|icon| around(&mut play, &[icon]).x);
    assert_eq!(after, [before[0] + 288.0, before[1] + 288.0, before[2]]);
    play.run(r#"right-click "Wallpaper"; click "Tidy icons""#);
    assert_eq!(around(&mut play, &["todo.txt"]).x, before[1]);
}

#[test]
fn a_still_desktop_draws_nothing() {
    let mut play = with_settings_open();
    // By then every notification of the morning has come.
    play.run(r#"point 900 500; expect "Tube"; wait 10m"#);
    play.hands.screen.draw().unwrap();
    let drawn = (0..600).filter(|_| {
        play.hands.screen.tick();
        play.hands.screen.draw().unwrap()
    });
    // At most the taskbar's clock moves on a minute.
    assert!(drawn.count() <= 1);
    play.run("point 901 501");
    assert!(!play.hands.screen.draw().unwrap());
    play.run(r#"hover "Close"; expect "Close""#);
    assert!(play.hands.screen.draw().unwrap());
}

#[test]
fn a_key_sounds_once_going_down_and_once_coming_up() {
    let mut play = Play::at(Some("monday"));
    play.hands.screen.heard.clear();
    play.run("wait 0s; down K; wait 0s; down K");
    assert_eq!(play.hands.screen.heard, [Sound::Cue(Cue::KeyDown)]);
    play.run("wait 0s; up K");
    assert_eq!(play.hands.screen.heard[1..], [Sound::Cue(Cue::KeyUp)]);
}

#[test]
fn arrows_alone_reach_every_control_of_the_bare_desktop() {
    let mut play = Play::at(Some("monday"));
    play.run(r#"click "Notifications"; click "Silence"; key Escape; wait 1s"#);
    let controls = play.hands.labels().into_iter();
    let controls = controls
        .filter(|label| matches!(label.role, Role::Press { .. }) && label.words != "Wallpaper");
    let mut unreached: Vec<_> = controls.map(|label| label.words).collect();
    for way in ["Up", "Down", "Left", "Right"] {
        for _ in 0..14 {
            let labels = play.run(&format!("key {way}")).hands.labels();
            unreached.retain(|words| {
                !labels
                    .iter()
                    .any(|label| label.focused && label.words == *words)
            });
        }
    }
    assert_eq!(unreached, Vec::<String>::new());
}

#[test]
fn cancelled_subscriptions_really_go() {
    let picture = |cancelled: Option<malus::content::Feature>| {
        let mut save = malus::qa::checkpoints::load("monday").unwrap();
        let library = crate::harness::library();
        let lost = library
            .subscriptions
            .iter()
            .filter(|each| cancelled.is_some() && each.removes == cancelled);
        lost.for_each(|subscription| drop(save.story.cancel(subscription)));
        let mut play = Play::saved(&save);
        play.run(r#"click "Continue"; open "Settings"; expect "Tube"; point 1 1; expect "Tube""#);
        play.hands.screen.picture().unwrap()
    };
    use malus::content::Feature::*;
    let is_grey = |pixel: &image::Rgba<u8>| pixel[0].abs_diff(pixel[2]) < 12;
    let paid = picture(None);
    let (corner, shadow, blue, sunrise) = ((108, 36), (400, 620), (20, 500), (1100, 200));
    assert!(paid[corner][1] < 100 && picture(Some(Corners))[corner][1] > 240);
    assert!(picture(Some(Shadows))[shadow][2] > paid[shadow][2] + 10);
    assert!(!is_grey(&paid[blue]) && is_grey(&picture(Some(Blue))[blue]));
    assert!(!is_grey(&paid[sunrise]) && is_grey(&picture(Some(Wallpaper))[sunrise]));
}
