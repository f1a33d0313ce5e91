//! Random input, with the promises that must hold whatever a player does checked along the way.

use glam::{UVec2, Vec2};
use iced::{Point, Vector};
use strum::IntoEnumIterator;

use super::{Done, Failure, Hands, ensure};
use crate::base::random::Random;
use crate::game::{Beginning, Game, Save};
use crate::ui::input::{Control, Device, Input, Stick};
use crate::ui::{Action, Label, Role};

const CHECK_EVERY: usize = 100;
const WORDS: [&str; 10] = [
    "pigeon",
    "ls /",
    "cat todo.txt | grep a",
    "{player}",
    "**a** [[b]]",
    "é日本😀",
    " ",
    "../..",
    "\"",
    "0",
];
const SIZES: [[u32; 2]; 6] = [
    [1280, 800],
    [1280, 800],
    [1920, 1080],
    [640, 400],
    [3440, 1440],
    [3, 0],
];

pub struct Monkey {
    random: Random,
    /// What it leaves alone, because that would end the run or undo it.
    shunned: Vec<String>,
}

impl Monkey {
    pub fn new(seed: u32, hands: &mut Hands) -> Self {
        let keys = [
            "menu-quit",
            "menu-erase",
            "menu-slots",
            "qa",
            "settings-language",
        ];
        Self {
            random: Random::new(seed, "monkey"),
            shunned: keys.map(|key| hands.say(key).to_lowercase()).into(),
        }
    }

    /// Takes `steps` steps, telling `stepped` of each, and returns the save that they leave.
    pub fn run(
        &mut self,
        hands: &mut Hands,
        steps: usize,
        stepped: &dyn Fn(),
    ) -> Done<Option<Save>> {
        for step in 1..=steps {
            self.step(hands)?;
            if step.is_multiple_of(CHECK_EVERY) || step == steps {
                let checked = windows_are_in_reach(hands)
                    .and_then(|()| loading_changes_nothing(hands.game()));
                checked
                    .map_err(|failure| Failure::Unmet(format!("after step {step}: {failure}")))?;
            }
            stepped();
        }
        Ok(hands.game().save())
    }

    fn step(&mut self, hands: &mut Hands) -> Done {
        let mut controls = hands.labels();
        controls.retain(|label| {
            let words = label.words.to_lowercase();
            label.role.is_control()
                && label.point.is_some()
                && !self.shunned.iter().any(|shunned| words.contains(shunned))
        });
        let random = &mut self.random;
        let at = random
            .pick(&controls)
            .and_then(|label| label.point)
            .unwrap_or(Point::ORIGIN);
        let tilt = Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
        hands.device = Device::Mouse;
        match random.below(100) {
            0..48 => {
                hands.point_at(at);
                let button = if random.chance(0.1) {
                    Control::RIGHT_CLICK
                } else {
                    Control::CLICK
                };
                (0..=usize::from(random.chance(0.15))).for_each(|_| hands.tap(button));
            }
            48..54 => hands.drag_from(at, Vector::new(tilt.x, tilt.y) * 900.0),
            54..58 => hands.screen.input(Input::Wheel(tilt.y * 8.0)),
            58..63 => hands
                .screen
                .input(Input::Text((*random.pick(&WORDS).unwrap_or(&"")).into())),
            63..68 => hands.screen.input(Input::Look(tilt * 600.0)),
            68..94 => self.press_something(hands),
            94..97 => {
                let stick = if random.chance(0.5) {
                    Stick::Left
                } else {
                    Stick::Right
                };
                hands.screen.input(Input::Stick(stick, tilt));
                hands.wait(0.2);
                hands.screen.input(Input::Stick(stick, Vec2::ZERO));
            }
            97 => hands.screen.input(Input::FocusLost),
            98 => {
                let size_px = UVec2::from(*random.pick(&SIZES).unwrap_or(&SIZES[0]));
                hands.screen.input(Input::Resized {
                    size_px,
                    density: 1.0,
                });
            }
            _ if random.chance(0.2) => hands.screen.restart()?,
            _ => hands.wait(3.0),
        }
        hands.wait(self.random.unit().powi(4) * 0.6);
        // A stray Accept can land on Quit.
        if hands.screen.quit {
            hands.screen.restart()?;
        }
        Ok(())
    }

    fn press_something(&mut self, hands: &mut Hands) {
        let on_a_shunned_control = hands.labels().iter().any(|label| {
            label.focused
                && self
                    .shunned
                    .iter()
                    .any(|shunned| label.words.to_lowercase().contains(shunned))
        });
        let fighting = hands.game().captures_mouse();
        let actions = Action::iter().filter(|action| match action {
            Action::Report | Action::QaPanel | Action::OpenSource => false,
            Action::Accept => !on_a_shunned_control,
            Action::Pause => true,
            action => action.is_for_fighting() == fighting,
        });
        let actions: Vec<_> = actions.collect();
        hands.device = if self.random.chance(0.25) {
            Device::Pad
        } else {
            Device::Keyboard
        };
        if let Some(action) = self.random.pick(&actions) {
            hands.act_for(
                *action,
                if fighting {
                    self.random.unit() * 0.5
                } else {
                    0.0
                },
            );
        }
    }
}

fn windows_are_in_reach(hands: &mut Hands) -> Done {
    hands.settle();
    let screen = hands.game().size_px().as_vec2() / hands.game().scale();
    let labels = hands.labels();
    let taskbar = hands.say("taskbar");
    let tops = labels
        .iter()
        .filter(|label| label.surface_name == taskbar)
        .map(|label| label.bounds.y);
    let floor = tops.fold(screen.y, f32::min);
    let is_title_bar = |label: &&Label| {
        matches!(label.role, Role::Press { drags: true, .. }) && label.words == label.surface_name
    };
    for bar in labels.iter().filter(is_title_bar) {
        let (left, right) = (
            bar.bounds.x.max(0.0),
            (bar.bounds.x + bar.bounds.width).min(screen.x),
        );
        let within = right - left >= 40.0 && bar.bounds.y >= -1.0 && bar.bounds.center_y() < floor;
        ensure(within, || {
            format!(
                "the title bar of {} is out of reach at {:?}",
                bar.words, bar.bounds
            )
        })?;
    }
    Ok(())
}

fn loading_changes_nothing(game: &Game) -> Done {
    let Some(first) = game.save() else {
        return Ok(());
    };
    let loaded = Save::from_json(&first.to_json())
        .map_err(|error| Failure::Unmet(format!("the save does not load: {error}")))?;
    let beginning = Beginning {
        resume: game.chapter().is_some(),
        save: Some(loaded),
        settings: game.settings().clone(),
        size_px: game.size_px(),
        ..Beginning::default()
    };
    let second = Game::new(game.library().clone(), beginning)
        .save()
        .unwrap_or(Save::new(0));
    ensure(first.to_json() == second.to_json(), || {
        let differences = super::saves::differences(&first, &second)
            .into_iter()
            .take(5);
        let differences: Vec<_> = differences
            .map(|(path, old, new)| format!("{path}: {old} -> {new}"))
            .collect();
        format!(
            "saving, loading and saving again changed {}",
            differences.join(", ")
        )
    })
}
