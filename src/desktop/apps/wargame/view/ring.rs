//! The chart of who beats whom.

use std::f32::consts::TAU;

use glam::Vec2;
use tiny_skia::{Pixmap, Transform};

use super::super::rules::Unit;
use super::cards::glyph;
use super::{BRASS, CHALK, DIM, EDGE, Message, NIGHT, PANEL};
use crate::ui::widget::{icon, picture, pin, stack};
use crate::ui::{Element, View, kit, pictures};

const SIDE: f32 = 184.0;
const BADGE: f32 = 36.0;

fn place(unit: Unit) -> Vec2 {
    let way = Vec2::from_angle(TAU * (unit as u8 as f32 / 5.0 - 0.25));
    Vec2::new(SIDE / 2.0, SIDE / 2.0 + 6.0) + way * (SIDE - BADGE) / 2.0
}

fn arrows(chosen: Option<Unit>, side_px: u32) -> Option<Pixmap> {
    let (mut pixmap, scale) = (Pixmap::new(side_px, side_px)?, side_px as f32 / SIDE);
    let others = Unit::ALL.into_iter().filter(|unit| Some(*unit) != chosen);
    for unit in others.chain(chosen) {
        let color = chosen.map_or(DIM, |chosen| if chosen == unit { BRASS } else { EDGE });
        for prey in unit.prey() {
            let way = (place(prey) - place(unit)).normalize();
            let (tail, tip) = (
                place(unit) + way * BADGE * 0.6,
                place(prey) - way * BADGE * 0.66,
            );
            let [left, right] = [1.0, -1.0].map(|side| tip - way * 7.0 + way.perp() * 3.5 * side);
            let points = [tail, tip, left, tip, right].map(Into::into);
            pictures::stroke(
                &mut pixmap,
                points,
                1.7,
                color,
                Transform::from_scale(scale, scale),
            );
        }
    }
    Some(pixmap)
}

/// The arrows from the `chosen` unit stand out.
pub fn ring<'a>(view: View, chosen: Option<Unit>) -> Element<'a, Message> {
    let side_px = (SIDE * view.scale).round() as u32;
    let pixels = pictures::cached(("ring", chosen, side_px), || {
        pictures::from_drawing(arrows(chosen, side_px))
    });
    let badges = Unit::ALL.map(|unit| {
        let (fill, ink) = match chosen {
            Some(chosen) if chosen == unit => (BRASS, NIGHT),
            Some(chosen) if chosen.beats(unit) => (PANEL, BRASS),
            _ => (PANEL, CHALK),
        };
        let badge = kit::panel(icon(glyph(unit), 20.0).color(ink), fill, BADGE / 2.0).center(BADGE);
        let corner = (place(unit) - BADGE / 2.0).round();
        pin(badge).x(corner.x).y(corner.y).into()
    });
    stack![picture(pixels, SIDE, SIDE, 0.0)]
        .extend(badges)
        .into()
}
