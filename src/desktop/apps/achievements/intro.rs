//! The intro: medals are lowered on their ribbons, bounce, and are polished by a passing gleam.

use iced::{Center, Color, Fill, Size};

use super::medal::medal;
use super::{IVORY, SAGE, Show, VELVET};
use crate::ui::widget::{Row, column, container, icon, motion, stack, text};
use crate::ui::{Ease, Element, Icon, View, fonts, kit};

const GLYPHS: [Icon; 5] = [
    Icon::MousePointerClick,
    Icon::Star,
    Icon::Trophy,
    Icon::ThumbsUp,
    Icon::Check,
];

pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Show> {
    let side = (size.width / 8.0).min(size.height / 5.0).min(84.0).round();
    let medals = GLYPHS.into_iter().enumerate().map(|(index, glyph)| {
        let from_middle = index.abs_diff(GLYPHS.len() / 2);
        let lowered = Ease::Spring.staggered((t * 1.7).min(1.0), from_middle, 3);
        let drop = size.height * (0.36 - 0.07 * from_middle as f32) * lowered.max(0.0);
        let passing = 0.5 + 0.07 * index as f32;
        let gleam = (Ease::Linear.between(t, passing, passing + 0.2) * std::f32::consts::PI).sin();
        let spark = motion(icon(Icon::Sparkle, 24.0).color(Color::WHITE)).fade(gleam);
        let spark = motion(spark).slide(side * 0.68, drop);
        motion(stack![medal(glyph, true, side, drop), spark])
            .fade(lowered.clamp(0.0, 1.0))
            .into()
    });
    let medals = container(Row::with_children(medals).spacing(side / 4.0));
    let name = text(view.say("app-achievements")).font(fonts::SERIF);
    let words = column![
        name.size(30.0).color(IVORY).unreported(),
        kit::eyebrow(&view.say("achievements-intro"), SAGE),
    ];
    let words = motion(words.spacing(4).align_x(Center)).rise(Ease::Out.between(t, 0.2, 0.5));
    let all = column![medals.height(size.height * 0.42 + side), words].align_x(Center);
    kit::panel(all, VELVET, 0.0)
        .center_x(Fill)
        .height(Fill)
        .into()
}
