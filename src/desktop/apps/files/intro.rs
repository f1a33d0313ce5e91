//! Loose sheets swirl in, a folder swallows them one by one, and each is solemnly counted.

use iced::{Center, Fill, Point, Rectangle, Size, Vector};

use crate::base::random::Random;
use crate::story::tree::Tree;
use crate::ui::widget::{center, column, container, motion, paint};
use crate::ui::{Ease, Element, Recorder, View, kit, mix, theme};

const SHEETS: usize = 22;

pub fn filing<'a, M: Clone + 'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, M> {
    let height = (size.height * 0.3).clamp(72.0, 120.0).round();
    let filed = Ease::Linear.between(t, 0.06, 0.8);
    let folder = paint(height * 1.3, height, move |recorder, bounds| {
        folder(recorder, bounds, size, filed, t)
    });
    let total = Tree::new(view.library, view.progress)
        .walk()
        .filter(|entry| !entry.is_folder)
        .count();
    let numbers = [
        ("done", ((total as f32 * filed) as usize).into()),
        ("count", total.into()),
    ];
    let key = if filed < 1.0 {
        "files-counting"
    } else {
        "files-counted"
    };
    let words = column![
        kit::heading(view.say("app-files"), 28.0).unreported(),
        container(kit::meter(6.0, filed, theme::BLUE.bright, theme::PAPER)).width(180),
        kit::caption(view.library.words.with(key, &numbers)).center(),
    ];
    let words = motion(words.spacing(8).align_x(Center)).rise(Ease::Out.between(t, 0.05, 0.3));
    let all = center(column![folder, words].spacing(14).align_x(Center)).width(Fill);
    motion(kit::panel(all, theme::BLUE.tint(), 0.0))
        .clip()
        .into()
}

fn folder(recorder: &mut Recorder, bounds: Rectangle, window: Size, filed: f32, t: f32) {
    let shut = Ease::Spring.between(t, 0.76, 0.96);
    let grown = Ease::Spring.between(t, 0.0, 0.22);
    let bounds =
        bounds.shrink([bounds.height, bounds.width].map(|side| side * 0.49 * (1.0 - grown)));
    let corner = bounds.height * 0.11;
    let from = |top: f32| Rectangle {
        y: bounds.y + bounds.height * top,
        height: bounds.height * (1.0 - top),
        ..bounds
    };
    recorder.fill(
        Rectangle {
            width: bounds.width * 0.44,
            ..bounds
        },
        corner,
        theme::BLUE.deep,
    );
    recorder.fill(from(0.12), corner, theme::BLUE.deep);

    let mut random = Random::new(0, "filing");
    let accents = [
        theme::AMBER,
        theme::PINK,
        theme::GREEN,
        theme::VIOLET,
        theme::RED,
    ];
    for sheet in 0..SHEETS {
        let home = Ease::InOut.staggered(filed, sheet, SHEETS);
        let angle = random.between(0.0, std::f32::consts::TAU) + 2.4 * home;
        let reach = random.between(0.4, 0.62) * (1.0 - home);
        let rest = Vector::new(
            bounds.width * random.between(-0.26, 0.26),
            bounds.height * random.between(-0.1, 0.04),
        );
        let at = bounds.center()
            + rest
            + Vector::new(angle.cos() * window.width, angle.sin() * window.height) * reach;
        let paper =
            Rectangle::new(at, Size::ZERO).expand([bounds.height * 0.27, bounds.height * 0.21]);
        recorder.with_opacity(home * 12.0, |recorder| {
            recorder.fill(paper, 4.0, theme::PAPER);
            recorder.outline(paper, 4.0, 1.0, theme::BLUE.light);
            for (line, ink) in [
                accents[sheet % accents.len()].bright,
                theme::RULE,
                theme::RULE,
            ]
            .into_iter()
            .enumerate()
            {
                let corner = Point::new(
                    paper.x + paper.width * 0.18,
                    paper.y + paper.height * 0.17 * (line + 1) as f32,
                );
                recorder.fill(
                    Rectangle::new(corner, Size::new(paper.width * 0.64, 3.0)),
                    1.5,
                    ink,
                );
            }
        });
    }
    recorder.fill(from(mix(0.52, 0.26, shut)), corner, theme::BLUE.gradient());
}
