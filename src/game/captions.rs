//! Words for the sounds that tell the player something.

use glam::Quat;
use iced::{Center, Color, Rectangle};

use crate::content::Words;
use crate::sound::{Listener, Sound};
use crate::ui::widget::{Column, text};
use crate::ui::{Presence, Side, Surface, View};

const SECONDS: f64 = 2.2;
const MOST_LINES: usize = 3;

/// Each line with the time at which it goes.
#[derive(Default)]
pub struct Captions(Vec<(String, f64)>);

impl Captions {
    /// A cue is captioned if there is a string `caption-<cue>`.
    pub fn hear(&mut self, sound: &Sound, listener: Listener, words: &Words, now: f64) {
        let (cue, from) = match sound {
            Sound::Cue(cue) => (cue, None),
            Sound::At(cue, at) => (
                cue,
                Some(Quat::from_rotation_y(-listener.yaw_radians) * (at - listener.position)),
            ),
            Sound::Babble(..) => return,
        };
        let key = format!("caption-{}", <&str>::from(cue));
        if !words.has(&key) {
            return;
        }
        let side = match from {
            None => "here",
            Some(from) if from.x.abs() > from.z.abs() => {
                if from.x < 0.0 {
                    "left"
                } else {
                    "right"
                }
            }
            Some(from) => {
                if from.z < 0.0 {
                    "ahead"
                } else {
                    "behind"
                }
            }
        };
        let line = words.with(
            "caption",
            &[("sound", words.get(&key).into()), ("side", side.into())],
        );
        match self.0.iter_mut().find(|(shown, _)| *shown == line) {
            Some((_, until)) => *until = now + SECONDS,
            None => self.0.push((line, now + SECONDS)),
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_LINES));
    }

    /// Returns whether any has gone.
    pub fn tick(&mut self, now: f64) -> bool {
        let before = self.0.len();
        self.0.retain(|(_, until)| *until > now);
        before != self.0.len()
    }

    pub fn surface<'a, M: Clone + 'a>(&'a self, view: View) -> Option<Surface<'a, M>> {
        let lines = || {
            let lines = self
                .0
                .iter()
                .map(|(line, _)| text(line).size(15.0).color(Color::WHITE).into());
            Column::with_children(lines)
                .padding([6, 14])
                .align_x(Center)
        };
        let above_the_taskbar = Rectangle {
            y: view.screen.height - 88.0,
            height: 0.0,
            ..view.whole_screen()
        };
        let surface = Surface::new("captions", above_the_taskbar, lines).beside(Side::Above);
        let surface = surface
            .background(Color::BLACK.scale_alpha(0.8))
            .rounded(8.0);
        (!self.0.is_empty()).then(|| surface.presence(Presence::Ghost))
    }
}
