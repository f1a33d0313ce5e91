//! Studio's intro: a tower block is put up floor by floor, at great length, to load a to-do list.

use iced::{Center, Fill, Point, Rectangle, Size};

use super::Message;
use crate::base::random::Random;
use crate::ui::theme::{self, AMBER, GREY, ORANGE};
use crate::ui::widget::{center, column, container, motion, paint, stack};
use crate::ui::{Ease, Element, Recorder, View, fonts, kit};

const FLOORS: usize = 14;
const STEPS: [&str; 4] = [
    "studio-intro-plugins",
    "studio-intro-index",
    "studio-intro-again",
    "studio-intro-bar",
];

pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
    let height = (size.height - 130.0).clamp(84.0, 266.0);
    let step = STEPS[((t * STEPS.len() as f32) as usize).min(STEPS.len() - 1)];
    let loaded = 0.99 * Ease::Out.between(t, 0.0, 0.7);
    let words = column![
        kit::heading(view.say("app-studio"), 28.0).unreported(),
        container(kit::meter(4.0, loaded, ORANGE.bright, theme::RULE)).width(180),
        kit::caption(view.say(step)).font(fonts::MONO).size(12.0),
    ];
    let words = motion(words.spacing(8).align_x(Center)).rise(Ease::Out.between(t, 0.05, 0.3));
    let site = paint(height, height, move |recorder, bounds| {
        tower(recorder, bounds, t)
    });
    let paper = paint(Fill, Fill, move |recorder, bounds| {
        graph_paper(recorder, bounds, t)
    });
    stack![
        paper,
        center(column![site, words].spacing(12).align_x(Center))
    ]
    .into()
}

fn graph_paper(recorder: &mut Recorder, bounds: Rectangle, t: f32) {
    const PITCH: f32 = 28.0;
    let (middle, ink) = (bounds.center(), ORANGE.bright.scale_alpha(0.1));
    let count = (bounds.width.max(bounds.height) / PITCH / 2.0) as i32 + 1;
    for line in -count..=count {
        let drawn = Ease::Out.staggered(t * 2.0, line.unsigned_abs() as usize, count as usize);
        let away = line as f32 * PITCH;
        let (across, down) = (bounds.width * drawn, bounds.height * drawn);
        let level = Point::new(middle.x - across / 2.0, middle.y + away);
        let upright = Point::new(middle.x + away, middle.y - down / 2.0);
        recorder.fill(Rectangle::new(level, Size::new(across, 1.0)), 0.0, ink);
        recorder.fill(Rectangle::new(upright, Size::new(1.0, down)), 0.0, ink);
    }
}

fn tower(recorder: &mut Recorder, bounds: Rectangle, t: f32) {
    let storey = (bounds.height / (FLOORS + 2) as f32).floor();
    let (left, ground) = (bounds.center_x() - storey * 3.0, bounds.y + bounds.height);
    // In storeys, rightwards and upwards from the tower's left foot.
    let at = |x: f32, y: f32, width: f32, height: f32| {
        let corner = Point::new(left + x * storey, ground - (y + height) * storey);
        Rectangle::new(corner, Size::new(width, height) * storey)
    };
    let mut random = Random::new(0, "studio-intro");
    for floor in 0..FLOORS {
        let start = 0.04 * floor as f32;
        let landed = Ease::In.between(t, start, start + 0.14);
        let y = floor as f32 + 3.0 * (1.0 - landed);
        recorder.with_opacity(Ease::Linear.between(t, start, start + 0.06), |recorder| {
            recorder.fill(at(0.0, y, 6.0, 0.94), 1.0, GREY.deep);
            for window in 0..5 {
                let lit = random.between(0.68, 1.3) < t;
                let pane = at(0.45 + 1.1 * window as f32, y + 0.22, 0.7, 0.5);
                recorder.fill(pane, 0.0, if lit { AMBER.light } else { GREY.light });
            }
        });
    }
    let mast = (FLOORS + 2) as f32 * Ease::Out.between(t, 0.0, 0.55);
    let jib = 8.0 * Ease::Spring.between(t, 0.1, 0.5);
    recorder.fill(at(7.5, 0.0, 0.4, mast), 0.0, ORANGE.bright);
    recorder.fill(at(9.4 - jib, mast - 0.6, jib, 0.3), 0.0, ORANGE.bright);
    recorder.fill(at(8.6, mast - 1.3, 0.8, 0.7), 1.0, ORANGE.deep);
    recorder.fill(at(-4.0, -0.15, 14.0, 0.15), 0.0, theme::INK);
}
