//! No amount of fast clicking leaves anything half-faded or displaced.

use iced::{Point, Vector};
use malus::base::random::Random;
use malus::game::Save;
use malus::qa::Hands;
use malus::ui::input::{Control, Input};
use malus::ui::{Action, Role};

use crate::harness::Play;

const SHELL: [&str; 4] = ["Minimise", "Maximise", "Restore", "Close"];
const ACTIONS: [Action; 7] = [
    Action::CloseWindow,
    Action::Minimise,
    Action::Maximise,
    Action::SnapLeft,
    Action::SnapRight,
    Action::SwitchWindow,
    Action::Launcher,
];

/// One open, close or drag, aimed at wherever things are at this instant of their motion.
fn gust(hands: &mut Hands, random: &mut Random) {
    let kind = random.below(10);
    let mut labels = hands.labels();
    labels.retain(|label| match (label.role, kind) {
        _ if label.point.is_none() => false,
        (Role::Press { drags, .. }, 0..3) => {
            drags
                && (label.words == label.surface_name
                    || label.words.contains("edge")
                    || label.surface_name == "Desktop")
        }
        (Role::Press { .. }, 3..7) => label.surface_name == "Taskbar",
        (Role::Press { .. }, _) => SHELL.contains(&label.words.as_str()),
        _ => false,
    });
    match random
        .pick(&labels)
        .and_then(|label| label.point)
        .filter(|_| kind < 9)
    {
        Some(at) if kind < 3 => {
            let by = Vector::new(random.between(-900.0, 900.0), random.between(-600.0, 600.0));
            hands.drag_from(at, by);
        }
        Some(at) => {
            hands.point_at(at);
            hands.tap(Control::CLICK);
        }
        None if kind == 9 => hands.act(*random.pick(&ACTIONS).unwrap()),
        // A popup has the screen to itself, and a click beside it closes it.
        None => {
            hands.point_at(Point::new(1270.0, 200.0));
            hands.tap(Control::CLICK);
        }
    }
    hands.wait(random.between(0.0, 0.12));
}

/// Leaves nothing hovered, focused or popped up, which a save does not hold.
fn let_go(hands: &mut Hands) {
    for _ in 0..2 {
        hands.point_at(Point::new(1.0, 799.0));
        hands.tap(Control::CLICK);
        hands.wait(0.5);
    }
    hands.screen.input(Input::PointerLeft);
}

#[test]
fn a_stormy_desktop_settles_to_the_frame_of_a_calm_one() {
    for seed in 0..2 {
        let mut random = Random::new(seed, "storm");
        let mut stormy = Play::at(Some("monday"));
        stormy.run(r#"click "Notifications"; click "Silence"; key Escape"#);
        for count in 0..1000 {
            gust(&mut stormy.hands, &mut random);
            // Frames drawn along the way leave textures that later ones are painted over.
            if count % 100 == 0 || count > 995 {
                stormy.hands.screen.draw().unwrap();
            }
        }
        let_go(&mut stormy.hands);
        stormy.hands.wait(30.0);

        // The calm game waits at the title, so that looping ornaments are in step, and continues.
        let save = Save::from_json(&stormy.hands.game().save().unwrap().to_json()).unwrap();
        let mut calm = Play::saved(&save);
        for _ in 0..stormy.hands.game().recording().ticks {
            calm.hands.screen.tick();
        }
        calm.hands.screen.input(Input::Down(
            Control::Key(malus::ui::input::KeyCode::Enter),
            None,
        ));
        let [stormy, calm] = [stormy, calm].map(|mut play| {
            let_go(&mut play.hands);
            play.hands.wait(8.0);
            play.hands.screen.picture().unwrap()
        });
        let apart = |(a, b): (&u8, &u8)| a.abs_diff(*b) > 1;
        let differing = stormy
            .iter()
            .zip(calm.iter())
            .filter(|pair| apart(*pair))
            .count();
        if differing > 0 {
            let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
            stormy.save(folder.join("stormy.png")).unwrap();
            calm.save(folder.join("calm.png")).unwrap();
            panic!(
                "seed {seed}: {differing} values differ; see {}",
                folder.display()
            );
        }
    }
}
