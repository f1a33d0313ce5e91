//! The intro of Appeals: a form is drawn up in triplicate and stamped to say that it exists.

use iced::{Border, Center, Color, Fill, Rectangle, Size, color};

use super::{IVORY, Message, PENCIL, SEPIA, verdict};
use crate::ui::theme::{self, INDIGO};
use crate::ui::widget::{center, column, container, icon, motion, paint, stack};
use crate::ui::{Ease, Element, Icon, View, kit, mix};

/// Back to front: the copy for the file, the copy for the other file, and the player's.
const COPIES: [Color; 3] = [color!(0xf9dfe2), color!(0xdfe6fa), IVORY];
const SHEET: Size = Size::new(160.0, 200.0);
const STAMPED: f32 = 0.66;

pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
    let rings = paint(Fill, Fill, move |recorder, bounds| {
        for ring in 0..5 {
            let start = STAMPED + 0.03 * ring as f32;
            let spread = Ease::Out.between(t, start, start + 0.22);
            let radius = spread * bounds.width.max(bounds.height) * (0.62 - 0.09 * ring as f32);
            let circle = Rectangle::new(bounds.center(), Size::ZERO).expand(radius);
            recorder.outline(
                circle,
                radius,
                1.5,
                INDIGO.bright.scale_alpha(0.5 - 0.38 * spread),
            );
        }
    });
    let jolt = 6.0 * (1.0 - Ease::Spring.between(t, STAMPED, 0.85)) * f32::from(t >= STAMPED);
    let copies = COPIES.into_iter().enumerate().map(|(copy, paper)| {
        let start = 0.08 * copy as f32;
        let landed = Ease::Out.between(t, start, start + 0.28);
        let fan = (2 - copy) as f32 * 14.0;
        let from = size.width * if copy == 1 { 0.7 } else { -0.7 };
        let sheet = motion(sheet(view, paper, t)).fade(3.0 * landed);
        center(sheet.slide(mix(from, fan - 14.0, landed), 14.0 - fan + jolt)).into()
    });
    let fallen = Ease::In.between(t, 0.5, STAMPED);
    let stamp = motion(verdict::stamp(
        view.say("appeals-received"),
        INDIGO.bright,
        IVORY,
    ));
    let stamp = stamp
        .fade(fallen)
        .scale(mix(3.5, 1.0, fallen))
        .slide(18.0, 62.0 + jolt);
    stack![rings].extend(copies).push(center(stamp)).into()
}

fn sheet<'a>(view: View<'a>, paper: Color, t: f32) -> Element<'a, Message> {
    let lines = paint(Fill, Fill, move |recorder, bounds| {
        for (line, length) in [1.0, 0.85, 0.95, 0.5, 1.0, 0.7].into_iter().enumerate() {
            let written = Ease::Out.staggered(Ease::Linear.between(t, 0.25, 0.6), line, 6);
            let (y, width) = (
                bounds.y + 13.0 * line as f32,
                bounds.width * length * written,
            );
            recorder.fill(
                Rectangle {
                    y,
                    width,
                    height: 4.0,
                    ..bounds
                },
                2.0,
                PENCIL.scale_alpha(0.45),
            );
        }
    });
    let crest = motion(icon(Icon::Scale, 36.0).color(INDIGO.deep))
        .scale(Ease::Spring.between(t, 0.2, 0.45));
    let name = kit::eyebrow(&view.say("appeals-form"), SEPIA)
        .lines(1)
        .unreported();
    let edge = Border::default()
        .rounded(6)
        .width(1)
        .color(PENCIL.scale_alpha(0.4));
    let style = container::background(paper)
        .border(edge)
        .shadow(theme::shadow(10.0));
    let face = column![crest, name, lines].spacing(10).align_x(Center);
    kit::dressed(face, style)
        .padding(18)
        .width(SHEET.width)
        .height(SHEET.height)
        .into()
}
