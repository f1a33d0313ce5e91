//! A medal on its ribbon, or the dent where one will go.

use iced::{Color, Point, Rectangle, Size, color};

use super::{IVORY, SAGE, Show, VELVET};
use crate::ui::theme::{AMBER, RED};
use crate::ui::widget::{column, container, icon, paint, stack};
use crate::ui::{Element, Icon};

const ENGRAVING: Color = color!(0x4a2f00);

/// `side` points wide, under a ribbon `drop` points long.
pub fn medal<'a>(glyph: Icon, earned: bool, side: f32, drop: f32) -> Element<'a, Show> {
    let metal = paint(side, side + drop, move |recorder, bounds| {
        let disc = Rectangle {
            y: bounds.y + drop,
            height: side,
            ..bounds
        };
        if !earned {
            recorder.fill(disc, side / 2.0, VELVET);
            return recorder.outline(disc, side / 2.0, 1.0, SAGE.scale_alpha(0.4));
        }
        for (share, ink) in [(0.46, RED.deep), (0.14, IVORY)] {
            let corner = Point::new(bounds.center_x() - side * share / 2.0, bounds.y);
            let size = Size::new(side * share, drop + side / 2.0);
            recorder.fill(Rectangle::new(corner, size), 0.0, ink);
        }
        recorder.fill(disc, side / 2.0, AMBER.gradient());
        let rim = disc.shrink(side * 0.07);
        recorder.outline(rim, rim.width / 2.0, 1.0, ENGRAVING.scale_alpha(0.35));
    });
    let face = icon(glyph, (side * 0.23).round() * 2.0);
    let face = container(face.color(if earned { ENGRAVING } else { SAGE })).center(side);
    stack![metal, column![iced::widget::space().height(drop), face]].into()
}
