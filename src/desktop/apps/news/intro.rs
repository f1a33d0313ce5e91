//! The presses roll, the page goes red, and the name is stamped out a letter at a time.

use iced::font::Weight;
use iced::{Center, Color, Fill, Point, Rectangle, Size};

use crate::base::random::Random;
use crate::ui::widget::{center, column, motion, paint, row, stack, text};
use crate::ui::{Ease, Element, Recorder, View, kit, theme};

const WEB_WIDTH: f32 = 112.0;

pub fn presses<'a, M: Clone + 'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, M> {
    let name = view.say("app-news");
    let count = name.chars().count();
    let letter_size = (size.width / (count as f32 + 1.0))
        .clamp(24.0, 84.0)
        .round();
    let landing = Ease::Linear.between(t, 0.34, 0.8);
    let letters = name.chars().enumerate().map(|(index, letter)| {
        let landed = Ease::Spring.staggered(landing, index, count);
        let letter = text(letter)
            .size(letter_size)
            .weight(Weight::ExtraBold)
            .tracking(-0.04);
        let letter = motion(letter.leading(1.1).color(Color::WHITE).unreported());
        letter
            .fade(landed)
            .slide(0.0, letter_size * 0.9 * (landed - 1.0))
            .into()
    });
    let ruled = Ease::InOut.between(t, 0.55, 0.85);
    let rule = kit::block(
        1.0 + letter_size * 4.0 * ruled,
        4,
        0.0,
        Color::WHITE.scale_alpha(ruled),
    );
    let motto = kit::eyebrow(&view.say("news-motto"), Color::WHITE).center();
    let words = column![
        row(letters),
        rule,
        motion(motto).rise(Ease::Out.between(t, 0.66, 0.9))
    ];
    let words = center(words.spacing(12).align_x(Center)).padding(16);
    let roll = paint(Fill, Fill, move |recorder, bounds| {
        roll(recorder, bounds, t)
    });
    motion(stack![roll, words]).clip().into()
}

/// Columns of newsprint slide past each other until red ink runs down them, and rings go out.
fn roll(recorder: &mut Recorder, bounds: Rectangle, t: f32) {
    let webs = (bounds.width / WEB_WIDTH).ceil().clamp(1.0, 14.0) as usize;
    let width = (bounds.width / webs as f32).ceil();
    let inking = Ease::Linear.between(t, 0.14, 0.56);
    for web in 0..webs {
        let left = bounds.x + width * web as f32;
        let inked = Ease::InOut.staggered(inking, web, webs);
        let way = if web % 2 == 0 { 1.0 } else { -1.0 };
        let mut random = Random::new(web as u32, "newsprint");
        let lines = if inked < 1.0 {
            (bounds.height / 16.0) as usize
        } else {
            0
        };
        for line in 0..lines {
            let y =
                (line as f32 * 16.0 + way * 420.0 * t * (0.3 + t)).rem_euclid(lines as f32 * 16.0);
            let (height, alpha) = if random.chance(0.15) {
                (10.0, 0.8)
            } else {
                // Any darker, and lines that pass this often would be flashes.
                (5.0, 0.08)
            };
            let size = Size::new((width - 20.0) * random.between(0.55, 1.0), height);
            let ink = theme::INK.scale_alpha(alpha * Ease::Out.between(t, 0.0, 0.1));
            recorder.fill(
                Rectangle::new(Point::new(left + 10.0, bounds.y + y), size),
                2.0,
                ink,
            );
        }
        let height = bounds.height * inked;
        let top = if way > 0.0 {
            0.0
        } else {
            bounds.height - height
        };
        let ink = Rectangle::new(Point::new(left, bounds.y + top), Size::new(width, height));
        recorder.fill(ink, 0.0, theme::RED.deep);
    }
    for ring in 0..3 {
        let gone = Ease::Out.staggered(Ease::Linear.between(t, 0.5, 1.0), ring, 3);
        let radius = 60.0 + 300.0 * gone;
        let circle = Rectangle::new(bounds.center(), Size::ZERO).expand(radius);
        recorder.outline(
            circle,
            radius,
            2.0,
            Color::WHITE.scale_alpha(gone * (1.0 - gone)),
        );
    }
}
