//! Hands with no mouse: reaching controls by the focus, typing on the on-screen keyboard, and
//! turning with keys or a stick.

use glam::Vec2;

use super::sight::describe;
use super::{Done, Failure, Hands};
use crate::game::{Cap, STICK_TURN};
use crate::ui::input::{Device, Input, Stick};
use crate::ui::{Action, Label, Role};

const MOST_PRESSES: usize = 600;

impl Hands {
    /// Moves the focus to a control, and accepts it unless it is a field.
    pub(super) fn steer_to(&mut self, target: &Label) -> Done {
        self.focus_on(target)?;
        if !matches!(target.role, Role::Field { .. }) {
            self.act(Action::Accept);
        }
        Ok(())
    }

    pub(super) fn focus_on(&mut self, target: &Label) -> Done {
        for _ in 0..MOST_PRESSES {
            let mut labels = self.labels();
            labels.retain(|label| label.focusable);
            let Some(goal) = labels.iter().position(|label| label.id == target.id) else {
                break;
            };
            let action = match labels.iter().position(|label| label.focused) {
                Some(here) if here == goal => return Ok(()),
                Some(here) if labels[here].surface_name != target.surface_name => {
                    Action::NextRegion
                }
                Some(here) if here > goal => Action::Previous,
                _ => Action::Next,
            };
            self.act(action);
        }
        Err(Failure::Unmet(format!(
            "the focus cannot be steered to {}",
            describe(target)
        )))
    }

    /// Opens the on-screen keyboard, types what it has keys for, and closes it.
    pub(super) fn type_by_pad(&mut self, text: &str) {
        self.act(Action::Accept);
        for letter in text.chars() {
            let wanted = if letter == ' ' {
                Cap::Space
            } else {
                Cap::Letter(letter)
            };
            // It is looked for as the keys are, then shifted, and the keys are left unshifted.
            let _ = self.strike(wanted)
                || (self.strike(Cap::Shift) && (self.strike(wanted) || self.strike(Cap::Shift)));
        }
        self.strike(Cap::Close);
    }

    /// Goes to a key and presses it, if it is there.
    fn strike(&mut self, wanted: Cap) -> bool {
        loop {
            let game = self.game();
            let Some(keyboard) = game.keyboard() else {
                return false;
            };
            let rows = keyboard.rows(&game.library().words);
            let mut places = (0..)
                .zip(&rows)
                .filter_map(|(row, caps)| Some((row, caps.iter().position(|cap| *cap == wanted)?)));
            let Some((row, place)) = places.next() else {
                return false;
            };
            let action = match (row.cmp(&keyboard.at.0), place.cmp(&keyboard.at.1)) {
                (std::cmp::Ordering::Less, _) => Action::Up,
                (std::cmp::Ordering::Greater, _) => Action::Down,
                (_, std::cmp::Ordering::Less) => Action::Left,
                (_, std::cmp::Ordering::Greater) => Action::Right,
                _ => Action::Accept,
            };
            self.act(action);
            if action == Action::Accept {
                return true;
            }
        }
    }

    /// Holds exactly `actions`, and turns by about this many mouse counts, from now until the next call.
    pub fn fight(&mut self, mut actions: Vec<Action>, counts: Vec2) {
        match self.device {
            Device::Mouse if counts.round() == Vec2::ZERO => {}
            Device::Mouse => self.screen.input(Input::Look(counts.round())),
            Device::Keyboard => {
                let turns = [
                    (Action::LookLeft, -counts.x),
                    (Action::LookRight, counts.x),
                    (Action::LookUp, -counts.y),
                    (Action::LookDown, counts.y),
                ];
                actions.extend(
                    turns
                        .into_iter()
                        .filter(|(_, counts)| *counts > 2.5)
                        .map(|(action, _)| action),
                );
            }
            Device::Pad => {
                let axis = |more, less| {
                    f32::from(actions.contains(&more)) - f32::from(actions.contains(&less))
                };
                let walk = Vec2::new(
                    axis(Action::StrafeRight, Action::StrafeLeft),
                    axis(Action::Backward, Action::Forward),
                );
                let tilt = counts.normalize_or_zero() * (counts.length() / STICK_TURN).sqrt();
                self.screen.input(Input::Stick(Stick::Left, walk));
                self.screen.input(Input::Stick(Stick::Right, tilt));
            }
        }
        let controls = actions
            .into_iter()
            .filter_map(|action| self.binding(action));
        let controls: Vec<_> = controls.map(|chord| chord.control).collect();
        let before = std::mem::replace(&mut self.holding, controls.clone());
        before
            .iter()
            .filter(|control| !controls.contains(control))
            .for_each(|control| self.up(*control));
        controls
            .iter()
            .filter(|control| !before.contains(control))
            .for_each(|control| self.down(*control));
    }
}
