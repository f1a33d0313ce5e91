//! An envelope arrives, wax drips on it and pools, and the stamp comes down.

use iced::font::Weight;
use iced::{Center, Fill, Point, Rectangle, Size, Vector, color};

use super::sidebar::{CREAM, WALNUT};
use super::stationery::{self, SEALING_WAX, disc};
use crate::ui::widget::{center, column, motion, paint, stack, text};
use crate::ui::{Ease, Element, Icon, Recorder, View, fonts, kit, theme};

/// When the stamp meets the wax.
const STRIKE: f32 = 0.56;

pub fn sealing<'a, M: Clone + 'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, M> {
    let height = (size.height * 0.42).clamp(96.0, 210.0).round();
    let seal_size = (height * 0.25).round() * 2.0;
    let envelope = paint(height * 1.6, height, move |recorder, bounds| {
        envelope(recorder, bounds, seal_size, t)
    });
    let pressed =
        motion(stationery::impression(Icon::Stamp, seal_size)).fade(f32::from(t >= STRIKE));
    let stamp = paint(Fill, Fill, move |recorder, bounds| {
        stamp(recorder, bounds.center(), seal_size, t)
    });
    let jolt = Ease::Linear.between(t, STRIKE, STRIKE + 0.12);
    let arrived = Ease::Out.between(t, 0.0, 0.22);
    let letter = motion(stack![envelope, pressed, stamp])
        .fade(arrived)
        .slide(0.0, 90.0 * (1.0 - arrived) + 28.0 * jolt * (1.0 - jolt));
    let name = text(view.say("app-wax"))
        .font(fonts::SERIF)
        .weight(Weight::Bold);
    let name = name
        .size((height * 0.26).round())
        .leading(1.1)
        .color(CREAM)
        .unreported();
    let motto = kit::eyebrow(&view.say("wax-motto"), theme::AMBER.light).center();
    let words = column![
        motion(name).rise(Ease::Out.between(t, 0.6, 0.8)),
        motion(motto).rise(Ease::Out.between(t, 0.68, 0.9))
    ];
    let all = center(
        column![letter, words.spacing(2).align_x(Center)]
            .spacing(height * 0.1)
            .align_x(Center),
    );
    motion(kit::panel(all, WALNUT, 0.0)).clip().into()
}

fn envelope(recorder: &mut Recorder, bounds: Rectangle, seal_size: f32, t: f32) {
    let middle = bounds.center();
    for ring in 0..3 {
        let gone = Ease::Out.staggered(Ease::Linear.between(t, STRIKE, 1.0), ring, 3);
        let radius = seal_size + 260.0 * gone;
        let circle = Rectangle::new(middle, Size::ZERO).expand(radius);
        recorder.outline(
            circle,
            radius,
            2.0,
            theme::AMBER.light.scale_alpha(gone * (1.0 - gone)),
        );
    }
    recorder.fill(bounds, 8.0, CREAM);
    let flap = Rectangle {
        height: bounds.height / 2.0 * Ease::InOut.between(t, 0.08, 0.28),
        ..bounds
    };
    recorder.fill(flap + Vector::new(0.0, 3.0), 8.0, color!(0x5a3c14, 0.16));
    recorder.fill(flap, 8.0, color!(0xfdf6e7));
    for drop in 0..4 {
        let fallen = Ease::In.staggered(Ease::Linear.between(t, 0.1, 0.46), drop, 4);
        if fallen > 0.0 && fallen < 1.0 {
            let at = Point::new(middle.x - 6.0, middle.y - 320.0 * (1.0 - fallen));
            recorder.fill(
                Rectangle::new(at, Size::new(12.0, 12.0 + 12.0 * fallen)),
                6.0,
                SEALING_WAX.light,
            );
        }
    }
    let spread =
        0.72 * Ease::Out.between(t, 0.27, 0.52) + 0.28 * Ease::Spring.between(t, STRIKE, 0.7);
    stationery::blob(
        recorder,
        Rectangle::new(middle, Size::ZERO).expand(seal_size / 2.0),
        spread,
    );
}

/// Seen from above, so it shrinks as it comes down, and grows as it is lifted away.
fn stamp(recorder: &mut Recorder, at: Point, seal_size: f32, t: f32) {
    let down = Ease::In.between(t, 0.4, STRIKE) - Ease::InOut.between(t, STRIKE + 0.05, 0.78);
    let radius = seal_size * (0.4 + 0.7 * (1.0 - down));
    let at = at + Vector::new(70.0, -90.0) * (1.0 - down);
    recorder.with_opacity(down * 3.0, |recorder| {
        disc(recorder, at, radius, theme::AMBER.bright);
        disc(recorder, at, radius * 0.9, theme::AMBER.light);
        disc(recorder, at, radius * 0.68, color!(0x5b3a24));
        disc(
            recorder,
            at - Vector::new(0.18, 0.2) * radius,
            radius * 0.22,
            color!(0x86593a),
        );
    });
}
