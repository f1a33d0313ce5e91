//! Opening Films: a leader counts down between two racing strips of film, and the curtains part.

use iced::font::Weight;
use iced::{Center, Color, Fill, Point, Rectangle, Size, color};

use crate::ui::widget::{center, column, motion, paint, stack, text};
use crate::ui::{Ease, Element, Icon, Recorder, View, kit, theme};

const STOCK: Color = color!(0x24141f);
/// When the count ends and the curtains begin to part.
const COUNTED: f32 = 0.56;

pub fn view<'a, M: Clone + 'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, M> {
    let count = (t / COUNTED * 3.0).min(2.999);
    let parted = Ease::InOut.between(t, COUNTED, 0.86);
    let radius = (size.height * 0.24).min(96.0);

    let landed = Ease::Spring.between(t, COUNTED + 0.05, 0.9);
    let billing = column![
        motion(kit::tile(Icon::Clapperboard, theme::PINK, 72.0)).scale(landed.max(0.01)),
        kit::heading(view.say("app-films"), 30.0),
        kit::caption(view.say("films-intro")).center(),
    ];
    let billing = motion(center(billing.spacing(8).align_x(Center))).fade(parted);
    let scenery = paint(Fill, Fill, move |recorder, bounds| {
        curtains(recorder, bounds, parted);
        recorder.with_opacity(1.0 - parted * 3.0, |recorder| {
            dial(recorder, bounds.center(), radius, count.fract());
        });
        strips(recorder, bounds, t, parted);
    });
    let numeral = text((3 - count as u8).to_string())
        .size(radius)
        .weight(Weight::Black);
    let numeral = motion(numeral.color(Color::WHITE).unreported()).fade(1.0 - parted * 3.0);
    motion(stack![billing, scenery, center(numeral)])
        .clip()
        .into()
}

fn curtains(recorder: &mut Recorder, bounds: Rectangle, parted: f32) {
    const FOLDS: u8 = 7;
    let width = bounds.width / 2.0 / f32::from(FOLDS);
    for fold in 0..FOLDS {
        let from_edge = f32::from(fold) * width * (1.0 - parted) - parted * (width + 1.0);
        let shade = theme::blend(theme::PINK.deep, STOCK, 0.08 + 0.14 * f32::from(fold % 2));
        for x in [from_edge, bounds.width - from_edge - width - 1.0] {
            let fold = Rectangle {
                x: bounds.x + x,
                width: width + 1.0,
                ..bounds
            };
            recorder.fill(fold, 0.0, shade);
        }
    }
}

/// A ring of bulbs that light in turn, as `swept` goes from 0 to 1.
fn dial(recorder: &mut Recorder, centre: Point, radius: f32, swept: f32) {
    const BULBS: u8 = 24;
    let around = |at: Point, radius: f32| Rectangle::new(at, Size::ZERO).expand(radius);
    recorder.fill(around(centre, radius), radius, STOCK);
    recorder.outline(
        around(centre, radius * 0.72),
        radius,
        2.0,
        theme::PINK.light,
    );
    for bulb in (0..BULBS).map(|bulb| f32::from(bulb) / f32::from(BULBS)) {
        let (sin, cos) = (bulb * std::f32::consts::TAU).sin_cos();
        let at = Point::new(
            centre.x + sin * radius * 0.86,
            centre.y - cos * radius * 0.86,
        );
        let lit = if bulb <= swept { 1.0 } else { 0.2 };
        recorder.fill(
            around(at, radius * 0.045),
            radius,
            theme::AMBER.light.scale_alpha(lit),
        );
    }
}

fn strips(recorder: &mut Recorder, bounds: Rectangle, t: f32, parted: f32) {
    let (height, pitch) = (30.0, 34.0);
    let away = parted * height;
    for (y, way) in [(-away, 1.0), (bounds.height - height + away, -1.0)] {
        let y = bounds.y + y;
        recorder.fill(
            Rectangle {
                y,
                height,
                ..bounds
            },
            0.0,
            STOCK,
        );
        let rolled = (t * 700.0 * way).rem_euclid(pitch) - pitch;
        for hole in 0..=(bounds.width / pitch) as u16 + 1 {
            let at = Point::new(bounds.x + rolled + f32::from(hole) * pitch, y + 9.0);
            recorder.fill(
                Rectangle::new(at, Size::new(18.0, 12.0)),
                3.0,
                theme::PINK.tint(),
            );
        }
    }
}
