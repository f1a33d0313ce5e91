//! SubFrag's intro: a storm of blocks sorts itself into neat stripes, to no purpose.

use iced::font::Weight;
use iced::{Center, Color, Fill, Point, Rectangle, Size};

use super::Message;
use super::map::{NIGHT, accent};
use super::ripple::Ripple;
use crate::base::random::Random;
use crate::desktop::apps::page::Beat;
use crate::ui::theme::VIOLET;
use crate::ui::widget::{center, column, motion, paint, stack, text};
use crate::ui::{Ease, Element, Recorder, View, fonts, kit, mix};

const COLUMNS: usize = 18;
const ROWS: usize = 6;

pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
    let pitch = (size.width / 24.0)
        .min(size.height / 16.0)
        .min(26.0)
        .floor();
    let night = paint(Fill, Fill, move |recorder, bounds| {
        recorder.fill(bounds, 0.0, NIGHT);
        let wave = Ripple {
            from: Point::new(0.5, 0.42),
            seed: 4.0,
            beat: Beat::default(),
        };
        let inks = [VIOLET.deep.scale_alpha(0.3), VIOLET.bright.scale_alpha(0.6)];
        wave.draw(recorder, bounds, Ease::Linear.between(t, 0.0, 1.1), inks);
    });
    let blocks = paint(
        pitch * COLUMNS as f32,
        pitch * ROWS as f32,
        move |recorder, bounds| storm(recorder, bounds, size, t),
    );
    let name = text(view.say("app-subfrag"))
        .font(fonts::MONO)
        .weight(Weight::ExtraBold);
    let name = name.size(32.0).color(Color::WHITE).unreported();
    let motto = kit::eyebrow(&view.say("subfrag-motto"), VIOLET.light).center();
    let all = column![
        blocks,
        motion(name).rise(Ease::Spring.between(t, 0.35, 0.65)),
        motion(motto).rise(Ease::Out.between(t, 0.5, 0.8)),
    ];
    stack![night, center(all.spacing(10).align_x(Center))].into()
}

fn storm(recorder: &mut Recorder, bounds: Rectangle, window: Size, t: f32) {
    let pitch = bounds.width / COLUMNS as f32;
    let mut random = Random::new(0, "subfrag-intro");
    for block in 0..COLUMNS * ROWS {
        let (x, y) = (block / ROWS, block % ROWS);
        let [from_x, from_y] =
            [window.width, window.height].map(|side| random.between(-0.5, 0.5) * side);
        let sorted = Ease::InOut.staggered(t / 0.8, block, COLUMNS * ROWS);
        let corner = Point::new(
            mix(
                bounds.center_x() + from_x,
                bounds.x + pitch * x as f32,
                sorted,
            ),
            mix(
                bounds.center_y() + from_y,
                bounds.y + pitch * y as f32,
                sorted,
            ),
        );
        let side = (pitch - 3.0) * Ease::Spring.between(t, 0.0, random.between(0.1, 0.3));
        recorder.fill(
            Rectangle::new(corner, Size::new(side, side)),
            2.0,
            accent(y).light,
        );
    }
}
