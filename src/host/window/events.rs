//! The window system's events as the game's input.

use glam::Vec2;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

use super::display::Display;
use crate::ui::input::{Button, Control, Input, Keystroke};

/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f32 = 96.0;

#[derive(Default)]
pub struct Translator {
    /// Only the latest position matters until something else happens or a tick is due.
    motion: Option<Input>,
    modifiers: ModifiersState,
    pub focused: bool,
}

impl Translator {
    pub fn take_motion(&mut self) -> Option<Input> {
        self.motion.take()
    }

    pub fn translate(&mut self, event: WindowEvent, display: &mut Display) -> Vec<Input> {
        let input = self.meaning(event, display);
        input.map_or(Vec::new(), |input| {
            self.take_motion().into_iter().chain([input]).collect()
        })
    }

    fn meaning(&mut self, event: WindowEvent, display: &mut Display) -> Option<Input> {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.motion = Some(Input::Pointer(Vec2::new(
                    position.x as f32,
                    position.y as f32,
                )));
                None
            }
            WindowEvent::CursorLeft { .. } => Some(Input::PointerLeft),
            WindowEvent::MouseInput { state, button, .. } => {
                let control = Control::Button(match button {
                    MouseButton::Left => Button::MouseLeft,
                    MouseButton::Right => Button::MouseRight,
                    MouseButton::Middle => Button::MouseMiddle,
                    _ => return None,
                });
                Some(if state.is_pressed() {
                    Input::Down(control, None)
                } else {
                    Input::Up(control)
                })
            }
            WindowEvent::MouseWheel { delta, .. } => Some(Input::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => -notches,
                MouseScrollDelta::PixelDelta(pixels) => -pixels.y as f32 / NOTCH_PIXELS,
            })),
            // Synthetic presses are keys that were down as focus arrived, such as Alt+Tab's.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(event, display),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => Some(Input::Preedit(text)),
            WindowEvent::Ime(Ime::Commit(text)) => Some(Input::Text(text)),
            WindowEvent::Focused(focused) => {
                let had_focus = std::mem::replace(&mut self.focused, focused);
                (had_focus && !focused).then_some(Input::FocusLost)
            }
            WindowEvent::Occluded(occluded) => {
                display.occluded = occluded;
                None
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                Some(display.size())
            }
            _ => None,
        }
    }

    fn key(&self, event: KeyEvent, display: &Display) -> Option<Input> {
        let PhysicalKey::Code(code) = event.physical_key else {
            // An on-screen keyboard's keys have no place, but they still type.
            let typed = event.text.filter(|_| event.state.is_pressed());
            return typed.map(|text| Input::Text(text.into()));
        };
        if !event.state.is_pressed() {
            return Some(Input::Up(Control::Key(code)));
        }
        // The clipboard is read here, so that what was pasted is part of the recorded input.
        let pastes = match event.logical_key.as_ref() {
            Key::Character("v" | "V") => self.modifiers.control_key() && !self.modifiers.alt_key(),
            Key::Named(NamedKey::Insert) => self.modifiers.shift_key(),
            key => key == Key::Named(NamedKey::Paste),
        };
        if pastes {
            return display.paste().map(Input::Text);
        }
        let stroke = Keystroke {
            key: event.logical_key,
            text: event.text.map(Into::into),
        };
        Some(Input::Down(Control::Key(code), Some(stroke)))
    }
}
