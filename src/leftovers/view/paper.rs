//! The look of Leftovers' words: notes on card, and letters off a fridge.

use iced::font::Weight;
use iced::{Border, Color};

use super::atlas::{CREAM, GOLD, INK, MINT, ORANGE, ROSE};
use crate::ui::widget::{Look, Press, Row, Text, container, motion, press, text};
use crate::ui::{Ease, Element, kit};

pub fn words<M>(words: impl Into<String>, size: f32) -> Text<M> {
    text(words).size(size).weight(Weight::Semibold).color(INK)
}

pub fn heading<M>(title: impl Into<String>, size: f32) -> Text<M> {
    kit::heading(title, size).weight(Weight::Black).color(INK)
}

/// Thickly outlined, as the sprites are.
pub fn card<'a, M: 'a>(content: impl Into<Element<'a, M>>, fill: Color) -> kit::Panel<'a, M> {
    let edge = Border::default().rounded(10).width(3).color(INK);
    kit::dressed(content, container::background(fill).border(edge)).padding([8, 14])
}

/// A line that has to be read over the picture.
pub fn strip<'a, M: Clone + 'a>(line: String) -> kit::Panel<'a, M> {
    kit::panel(words(line, 12.0).color(CREAM).center(), INK, 6.0).padding([3, 8])
}

pub fn look(fill: Color) -> Look {
    Look {
        lit_fill: MINT,
        border: Some((3.0, INK)),
        ring: Some(CREAM),
        lift: 2.0,
        ..Look::solid(fill, INK).rounded(10.0)
    }
}

pub fn button<'a, M: Clone + 'a>(label: String, fill: Color, message: M) -> Press<'a, M> {
    press(&label, heading(&label, 16.0))
        .padding([8, 18])
        .look(look(fill))
        .on_press(message)
}

/// A name in fridge magnets, which land one by one as `t` goes from 0 to 1.
pub fn magnets<'a, M: Clone + 'a>(name: &str, room: f32, t: f32) -> Element<'a, M> {
    let count = name.chars().count();
    let size = (room / (count as f32 + 1.0) * 0.8)
        .clamp(14.0, 46.0)
        .round();
    let magnet = |(place, letter): (usize, char)| {
        let fill = [GOLD, ROSE, MINT, ORANGE, CREAM][place % 5];
        let face = heading(letter.to_uppercase().to_string(), size).unreported();
        let landed = Ease::Spring.staggered(t, place, count);
        motion(
            card(face, fill)
                .padding(0)
                .center_x(size * 1.1)
                .center_y(size * 1.35),
        )
        .slide(
            0.0,
            [0.0, 0.12, -0.08, 0.05][place % 4] * size - (1.0 - landed) * size,
        )
        .fade(landed.min(1.0) * f32::from(letter != ' '))
        .into()
    };
    Row::with_children(name.chars().enumerate().map(magnet))
        .spacing(2)
        .into()
}
