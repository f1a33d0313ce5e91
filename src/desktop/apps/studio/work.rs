//! The tabs that are only work: tasks, bugs and the build's log.

use iced::{Center, Color, Fill, color};
use strum::IntoEnumIterator;

use super::rules::{Resolution, Task};
use super::view::Bench;
use super::{Message, Tab, awaits_decision};
use crate::content::Bug;
use crate::desktop::apps::page::{Spotlight, passage, say_with, tag};
use crate::ui::prose::Style;
use crate::ui::theme::{self, GREEN, GREY, ORANGE};
use crate::ui::widget::{
    Column, Look, Row, Span, column, container, fold, icon, press, rich, row, text,
};
use crate::ui::{Element, Icon, fonts, kit};

const CONSOLE: Color = color!(0x26242c);

fn title<'a>(words: String, aside: String) -> Element<'a, Message> {
    let line = row![kit::heading(words, 20.0).width(Fill), kit::caption(aside)];
    line.spacing(8).align_y(Center).into()
}

/// Rows on a card, with a line between each two.
fn table<'a>(rows: impl Iterator<Item = Element<'a, Message>>) -> Element<'a, Message> {
    let ruled = rows.flat_map(|row| [kit::rule().into(), row]).skip(1);
    kit::card(Column::with_children(ruled))
        .padding(4)
        .width(Fill)
        .into()
}

pub fn tasks<'a>(bench: Bench<'a, '_>) -> Element<'a, Message> {
    let Bench {
        view, job, work, ..
    } = bench;
    let rows = job.tasks.iter().enumerate().map(|(index, words)| {
        let (words, task) = (view.progress.fill(words), work.task(index));
        let (glyph, ink, state) = match task {
            Task::ToDo => (Icon::Square, theme::MUTED, "studio-to-do"),
            Task::Queued => (Icon::SquareDashed, ORANGE.deep, "studio-queued"),
            Task::Doing(_) => (Icon::SquareDot, ORANGE.deep, "studio-doing"),
            Task::Done => (Icon::SquareCheck, GREEN.deep, "studio-done"),
        };
        let done = task == Task::Done;
        let line = rich([Span {
            strike: done,
            ..Span::new(&words).color(if done { theme::MUTED } else { theme::INK })
        }]);
        let state: Element<_> = match task {
            Task::Doing(share) => {
                let bar = kit::meter(6.0, share, ORANGE.bright, theme::RULE);
                let words = text(view.say(state)).size(12.0).color(ink).lines(1);
                row![words, container(bar).width(40)]
                    .spacing(8)
                    .align_y(Center)
                    .into()
            }
            _ => text(view.say(state)).size(12.0).color(ink).into(),
        };
        let state = container(state).align_right(96);
        let face = row![icon(glyph, 18.0).color(ink), line.width(Fill), state];
        press(words, face.spacing(10).align_y(Center))
            .look(Look::wash(theme::INK))
            .padding(10)
            .on_press(Message::Task(index))
            .into()
    });
    let left = say_with(view, "studio-tasks-left", "count", work.tasks_left(job));
    let question = awaits_decision(view.progress, job).then(|| {
        let label = view.say("studio-needs-decision");
        let question = job
            .choice
            .as_deref()
            .map(|words| kit::strong(view.progress.fill(words)));
        let words = column![kit::eyebrow(&label, ORANGE.deep), question];
        let face = row![words.spacing(2).width(Fill), icon(Icon::ChevronRight, 18.0)];
        let lit = theme::blend(theme::PAPER, ORANGE.bright, 0.16);
        press(label, face.align_y(Center))
            .look(
                Look::solid(ORANGE.tint(), theme::INK)
                    .lit(lit)
                    .rounded(12.0),
            )
            .padding([12, 14])
            .on_press(Message::Tab(Tab::Decision))
    });
    column![
        title(job.meta.title.clone(), left),
        passage(view, &job.body, Style::SANS.accent(ORANGE.deep)).map(Message::Prose),
        super::moves::chore(bench),
        (!job.tasks.is_empty()).then(|| table(rows)),
        question,
    ]
    .spacing(14)
    .into()
}

pub fn bugs<'a>(bench: Bench<'a, '_>) -> Element<'a, Message> {
    let Bench {
        view, job, work, ..
    } = bench;
    if job.bugs.is_empty() {
        let (title, detail) = (
            view.say("studio-no-bugs"),
            view.say("studio-no-bugs-detail"),
        );
        return kit::empty(Icon::BugOff, ORANGE, title, detail)
            .height(200)
            .into();
    }
    // The tracker's numbers run on from day to day.
    let earlier = (view.library.studio.iter()).take_while(|other| other.meta.id != job.meta.id);
    let first: usize = 4_001 + earlier.map(|job| job.bugs.len()).sum::<usize>();
    let rows =
        (job.bugs.iter().enumerate()).map(|(index, each)| bug(bench, each, index, first + index));
    let left = say_with(view, "studio-bugs-left", "count", work.bugs_left(job));
    column![title(view.say("studio-tracker"), left), table(rows)]
        .spacing(14)
        .into()
}

fn resolution_key(resolution: Resolution) -> &'static str {
    match resolution {
        Resolution::Open => "studio-bug-open",
        Resolution::Fixed => "studio-bug-fixed",
        Resolution::CannotReproduce => "studio-bug-cannot-reproduce",
        Resolution::Feature => "studio-bug-feature",
    }
}

fn bug<'a>(bench: Bench<'a, '_>, bug: &Bug, index: usize, number: usize) -> Element<'a, Message> {
    let (view, resolution) = (bench.view, bench.work.resolution(index));
    let open = bench.studio.open_bug == Some(index);
    let accent = if resolution == Resolution::Open {
        ORANGE
    } else {
        GREEN
    };
    let facts = row![
        kit::caption(say_with(
            view,
            "studio-bug-number",
            "number",
            number.to_string()
        ))
        .font(fonts::MONO)
        .size(12.0),
        (!bug.severity.is_empty()).then(|| tag(&bug.severity, GREY.deep, GREY.tint())),
        tag(
            view.say(resolution_key(resolution)),
            accent.deep,
            accent.tint()
        ),
    ];
    let name = view.progress.fill(&bug.title);
    let words = column![kit::strong(&name), facts.spacing(6).align_y(Center)];
    let chevron = if open {
        Icon::ChevronUp
    } else {
        Icon::ChevronDown
    };
    let face = row![
        words.spacing(4).width(Fill),
        icon(chevron, 16.0).color(theme::MUTED)
    ];
    let head = press(name, face.spacing(8).align_y(Center))
        .look(Look::wash(theme::INK))
        .padding(10)
        .on_press(Message::Bug(index));
    let ways = Resolution::iter().map(|way| {
        let label = view.say(resolution_key(way));
        let look = match way == resolution {
            true => Look::solid(theme::INK, theme::PAPER),
            false => Look::solid(theme::SHADE, theme::INK),
        };
        press(&label, kit::strong(&label).size(13.0))
            .look(look.rounded(6.0))
            .padding([6, 10])
            .on_press(Message::Resolve(index, way))
            .into()
    });
    let detail = column![
        text(view.progress.fill(&bug.note)).color(theme::MUTED),
        Row::with_children(ways).spacing(6).wrap(),
    ];
    let detail = detail.spacing(10).padding(iced::Padding::new(10.0).top(6));
    Spotlight::part(format!("bug-{index}"), column![head, fold(detail, open)]).into()
}

pub fn log<'a>(
    Bench {
        view, job, work, ..
    }: Bench<'a, '_>,
) -> Element<'a, Message> {
    let mono = |words: String, ink| text(words).font(fonts::MONO).size(13.0).color(ink);
    let mut lines: Vec<Element<_>> = vec![mono(view.say("studio-command"), ORANGE.light).into()];
    lines.extend(work.log(job).map(|(seconds, line)| {
        let line = mono(view.progress.fill(line), theme::SHADE).width(Fill);
        row![mono(format!("{seconds:4.1}"), GREY.light), line]
            .spacing(12)
            .into()
    }));
    if lines.len() == 1 {
        lines = vec![mono(view.say("studio-log-empty"), GREY.light).into()];
    }
    let lines = Column::with_children(lines).spacing(4);
    column![
        title(view.say("studio-log"), job.meta.title.clone()),
        kit::panel(lines, CONSOLE, 10.0).padding(14).width(Fill),
    ]
    .spacing(14)
    .into()
}
