//! The 3D picture, and the textures that it takes from the interface.

use iced::Color;

use super::week::Week;
use crate::office::rules::Day;
use crate::ui::{Surface, View};

pub struct Picture {
    week: Week,
}

impl Picture {
    pub fn new(view: View) -> Self {
        Self {
            week: Week::new(view),
        }
    }

    pub fn surfaces<'a, M: Clone + 'a>(
        &'a self,
        _day: &'a Day,
        _fills_screen: bool,
        view: View<'a>,
    ) -> Vec<Surface<'a, M>> {
        let mut surfaces = Vec::from(self.week.surfaces());
        surfaces.push(Surface::blank("office", view.whole_screen()).background(Color::BLACK));
        surfaces
    }
}
