//! Controllers, through gilrs.

use gilrs::{Axis, EventType, Gilrs};
use glam::Vec2;

use crate::ui::input::{Button, Control, Input, Stick};

pub struct Pads {
    /// A system that has no way to read pads plays without them.
    gilrs: Option<Gilrs>,
    /// The one that was last touched: only losing that one pauses the game.
    in_use: Option<gilrs::GamepadId>,
    sticks: [Vec2; 2],
}

impl Pads {
    pub fn open() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
            in_use: None,
            sticks: [Vec2::ZERO; 2],
        }
    }

    /// What has happened since this was last asked.
    pub fn poll(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        let before = self.sticks;
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            if event.event != EventType::Disconnected || self.in_use == Some(event.id) {
                inputs.extend(meaning(event.event, &mut self.sticks));
            }
            if matches!(
                event.event,
                EventType::ButtonPressed(..) | EventType::AxisChanged(..)
            ) {
                self.in_use = Some(event.id);
            }
        }
        let moved = [Stick::Left, Stick::Right]
            .into_iter()
            .zip(self.sticks)
            .zip(before);
        inputs.extend(
            moved
                .filter(|((_, now), before)| now != before)
                .map(|((stick, now), _)| Input::Stick(stick, now)),
        );
        inputs
    }
}

fn meaning(event: EventType, sticks: &mut [Vec2; 2]) -> Option<Input> {
    match event {
        EventType::ButtonPressed(pressed, _) => return Some(Input::Down(button(pressed)?, None)),
        EventType::ButtonReleased(released, _) => return Some(Input::Up(button(released)?)),
        EventType::Disconnected => {
            *sticks = [Vec2::ZERO; 2];
            return Some(Input::FocusLost);
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => sticks[0].x = value,
        EventType::AxisChanged(Axis::LeftStickY, value, _) => sticks[0].y = -value,
        EventType::AxisChanged(Axis::RightStickX, value, _) => sticks[1].x = value,
        EventType::AxisChanged(Axis::RightStickY, value, _) => sticks[1].y = -value,
        _ => {}
    }
    None
}

fn button(button: gilrs::Button) -> Option<Control> {
    use gilrs::Button as Pad;
    Some(Control::Button(match button {
        Pad::South => Button::PadSouth,
        Pad::East => Button::PadEast,
        Pad::West => Button::PadWest,
        Pad::North => Button::PadNorth,
        Pad::DPadUp => Button::PadUp,
        Pad::DPadDown => Button::PadDown,
        Pad::DPadLeft => Button::PadLeft,
        Pad::DPadRight => Button::PadRight,
        Pad::LeftTrigger => Button::PadLeftBumper,
        Pad::RightTrigger => Button::PadRightBumper,
        Pad::LeftTrigger2 => Button::PadLeftTrigger,
        Pad::RightTrigger2 => Button::PadRightTrigger,
        Pad::LeftThumb => Button::PadLeftStick,
        Pad::RightThumb => Button::PadRightStick,
        Pad::Start => Button::PadStart,
        Pad::Select => Button::PadSelect,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unplugging_centres_the_sticks_and_pauses() {
        let mut sticks = [Vec2::ONE; 2];
        assert_eq!(
            meaning(EventType::Disconnected, &mut sticks),
            Some(Input::FocusLost)
        );
        assert_eq!(sticks, [Vec2::ZERO; 2]);
    }
}
