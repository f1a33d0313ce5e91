//! Studio's frame: the tabs, the page that is turned to, and the build bar.

use iced::{Center, Fill};
use strum::IntoEnumIterator;

use super::rules::{Build, Work};
use super::{Message, Studio, Tab, awaits_decision, decision, moves, work};
use crate::content::Studio as Job;
use crate::desktop::apps::page::{page, say_with};
use crate::sound::Cue;
use crate::ui::theme::{self, ORANGE};
use crate::ui::widget::{
    Column, Look, Row, column, container, icon, motion, press, row, space, text,
};
use crate::ui::{AppWindow, Ease, Element, Icon, View, fonts, kit};

const SIDEBAR_FROM_WIDTH: f32 = 600.0;
const PINNED_FROM_HEIGHT: f32 = 440.0;

/// What every tab is drawn from.
#[derive(Clone, Copy)]
pub struct Bench<'a, 'w> {
    pub studio: &'a Studio,
    pub view: View<'a>,
    pub job: &'a Job,
    pub work: &'w Work,
}

pub fn studio<'a>(studio: &'a Studio, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
    let Some(job) = view.progress.studio(view.library) else {
        let (title, detail) = (view.say("studio-idle"), view.say("studio-idle-detail"));
        return kit::empty(Icon::Hammer, ORANGE, title, detail).into();
    };
    let untouched = Work::default();
    let bench = Bench {
        studio,
        view,
        job,
        work: studio.work.get(&job.meta.id).unwrap_or(&untouched),
    };
    let mut pinned = None;
    let content = match studio.tab {
        Tab::Moves => match moves::editor(bench) {
            // Where there is room, the preview stays in sight while the dials scroll.
            Some([preview, dials]) if window.size.height >= PINNED_FROM_HEIGHT => {
                pinned = Some(container(preview).padding(iced::Padding::new(12.0).bottom(4)));
                dials
            }
            Some([preview, dials]) => column![preview, dials].spacing(12).into(),
            None => space().into(),
        },
        Tab::Tasks => work::tasks(bench),
        Tab::Bugs => work::bugs(bench),
        Tab::Log => work::log(bench),
        Tab::Decision => decision::decision(bench),
    };
    let wide = window.size.width >= SIDEBAR_FROM_WIDTH;
    let content = page(content, 680.0, if wide { 24 } else { 16 }).page((studio.tab, &job.meta.id));
    let arrived = |index| Ease::Out.staggered(window.arrived, index, 3);
    let content = motion(studio.spotlight.follow(content, view.clock))
        .rise(studio.turned.eased(view.clock) * arrived(1))
        .clip();
    let content = column![container(pinned), content].width(Fill);
    let tabs = Tab::iter().map(|tab| tab_button(bench, tab, wide));
    let body: Element<_> = if wide {
        let project = column![
            kit::heading(view.say("studio-project"), 18.0),
            kit::caption(&job.meta.title).font(fonts::MONO).size(12.0),
        ];
        let tabs = column![container(project).padding([8, 10])].extend(tabs);
        let tabs = page(tabs.spacing(2), 200.0, 8);
        let sidebar = kit::panel(motion(tabs).fade(arrived(0)), theme::SHADE, 0.0);
        row![sidebar.width(184).height(Fill), content].into()
    } else {
        let strip = kit::panel(Row::with_children(tabs).spacing(2), theme::SHADE, 0.0);
        column![
            motion(strip.padding(4).width(Fill)).fade(arrived(0)),
            content
        ]
        .into()
    };
    column![body, motion(build_bar(bench)).fade(arrived(2))].into()
}

fn tab_button<'a>(bench: Bench<'a, '_>, tab: Tab, wide: bool) -> Element<'a, Message> {
    let Bench {
        view, job, work, ..
    } = bench;
    let (glyph, waiting) = match tab {
        Tab::Tasks => (Icon::ListChecks, work.tasks_left(job)),
        Tab::Moves => (Icon::SlidersHorizontal, 0),
        Tab::Bugs => (Icon::Bug, work.bugs_left(job)),
        Tab::Log => (Icon::SquareTerminal, 0),
        Tab::Decision => (Icon::Split, awaits_decision(view.progress, job).into()),
    };
    let (label, here) = (
        view.say(&format!("studio-tab-{tab}")),
        bench.studio.tab == tab,
    );
    let ink = if here { ORANGE.deep } else { theme::MUTED };
    let count: Element<_> = match waiting {
        0 => space().into(),
        _ if tab == Tab::Decision => kit::badge(waiting).into(),
        _ => text(waiting.to_string())
            .font(fonts::MONO)
            .size(12.0)
            .color(ink)
            .into(),
    };
    let name = kit::strong(&label).size(13.0).color(ink).lines(1);
    let face: Element<_> = if wide {
        let line = row![icon(glyph, 16.0).color(ink), name.width(Fill), count];
        line.spacing(8).align_y(Center).into()
    } else {
        let line = row![name, (tab == Tab::Decision).then_some(count)];
        container(line.spacing(4).align_y(Center))
            .center_x(Fill)
            .into()
    };
    let look = match here {
        true => Look::solid(theme::PAPER, ink).lit(theme::PAPER),
        false => Look::wash(theme::INK),
    };
    (press(label, container(face).center_y(20)).look(look.rounded(6.0)))
        .padding([6, if wide { 10 } else { 2 }])
        .width(Fill)
        .focus_first(here)
        .cue(Cue::PageTurn)
        .on_press(Message::Tab(tab))
        .into()
}

fn build_bar<'a>(
    Bench {
        view, job, work, ..
    }: Bench<'a, '_>,
) -> Column<'a, Message, iced::Theme, crate::ui::Recorder> {
    let built = work.built(job);
    let status = match work.build {
        Build::NotStarted => view.say("studio-not-built"),
        Build::Running(_) => (work.log(job).last()).map_or(String::new(), |(_, line)| line.into()),
        Build::Finished => view.say("studio-built"),
        Build::Stale => view.say("studio-stale"),
    };
    let (label, glyph) = match work.is_building() {
        true => (view.say("studio-stop"), Icon::Square),
        false => (view.say("studio-build"), Icon::Play),
    };
    let face = row![icon(glyph, 14.0), kit::strong(&label).size(13.0)];
    let button = press(label, face.spacing(6).align_y(Center))
        .look(Look::solid(ORANGE.deep, theme::PAPER).rounded(6.0))
        .padding([7, 12])
        .on_press(Message::Build);
    let percent = say_with(view, "studio-percent", "percent", (built * 100.0) as u32);
    let words = row![
        kit::caption(status).size(12.0).lines(1).width(Fill),
        kit::caption(percent).size(12.0).font(fonts::MONO),
    ];
    let fill = match work.build {
        Build::Stale => theme::GREY.light,
        _ => ORANGE.bright,
    };
    let bar = column![words.spacing(8), kit::meter(6.0, built, fill, theme::RULE)];
    let play = kit::quiet_button(view.say("studio-play"), ORANGE.deep).padding([7, 12]);
    let line = row![button, bar.spacing(4), play.on_press(Message::Play)]
        .spacing(12)
        .align_y(Center);
    column![kit::rule(), line.padding([8, 12])]
}
