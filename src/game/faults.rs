//! What a writer sees over the game when a saved edit is broken.

use iced::{Color, Rectangle, color};

use crate::ui::widget::{column, text};
use crate::ui::{Presence, Side, Surface, View, fonts, kit};

const MOST_SHOWN: usize = 3;

pub fn surface<'a, M: Clone + 'a>(faults: &'a [String], view: View<'a>) -> Option<Surface<'a, M>> {
    let content = move || {
        let title = view
            .library
            .words
            .with("content-faults", &[("count", faults.len().into())]);
        let lines = faults.iter().take(MOST_SHOWN).map(|fault| {
            text(fault)
                .font(fonts::MONO)
                .size(13.0)
                .lines(4)
                .color(Color::WHITE)
                .into()
        });
        let all = column![kit::strong(title).color(color!(0xffb3ba))].extend(lines);
        all.spacing(8).padding(16).width(760)
    };
    let top = Rectangle {
        height: 0.0,
        ..view.whole_screen()
    };
    let surface = Surface::new("faults", top, content)
        .beside(Side::Below)
        .background(color!(0x3d0c16));
    (!faults.is_empty()).then(|| surface.rounded(12.0).shadow(24.0).presence(Presence::Ghost))
}
