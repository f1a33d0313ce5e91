//! Studio: where the player's own game gets made, slowly.

mod decision;
mod intro;
mod moves;
mod preview;
mod rules;
mod view;
mod work;

use std::collections::BTreeMap;

use iced::Size;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::page::{Beat, Spotlight};
use crate::combat::{Dial, MoveSet};
use crate::content::Studio as Job;
use crate::sound::Cue;
use crate::story::Progress;
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Request, View, prose, theme};
use rules::{Build, Resolution, Work};

/// A new tab needs a variant here, a `studio-tab-<name>` string and its arms in `view.rs`.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[default]
    Tasks,
    Moves,
    Bugs,
    Log,
    Decision,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Studio {
    /// The id of the job that the tab, the bug and the option belong to.
    job: String,
    tab: Tab,
    open_bug: Option<usize>,
    /// The option that is waiting to be confirmed.
    considering: Option<usize>,
    /// By the id of the job.
    work: BTreeMap<String, Work>,
    /// The move in the editor, unless that is the one that today's chore is about.
    chosen_move: Option<usize>,
    /// The frame that the preview has been stopped at.
    #[serde(skip)]
    held_frame: Option<u32>,
    /// As they are before any edit.
    #[serde(skip)]
    moves: Option<MoveSet>,
    #[serde(skip)]
    turned: Beat,
    #[serde(skip)]
    spotlight: Spotlight,
}

#[derive(Debug, Clone)]
pub enum Message {
    Tab(Tab),
    Task(usize),
    Bug(usize),
    Resolve(usize, Resolution),
    Build,
    Play,
    /// Goes to the dial that today's chore is about.
    Chore,
    Move(usize),
    Set(Dial, f32),
    Revert,
    Hold(Option<u32>),
    Consider(Option<usize>),
    Confirm(usize),
    Prose(prose::Event),
}

impl Studio {
    fn turn_to(&mut self, tab: Tab, cx: &Cx) {
        if std::mem::replace(&mut self.tab, tab) != tab {
            self.considering = None;
            self.turned = Beat::starting(0.35, cx.clock);
            self.spotlight = Spotlight::default();
        }
    }

    fn open_move(&self, progress: &Progress) -> Option<usize> {
        let moves = self.moves.as_ref()?;
        let todays = || moves.position(&moves.chore(progress.day)?.of);
        Some(self.chosen_move.or_else(todays).unwrap_or(0))
            .filter(|index| *index < moves.moves.len())
    }

    /// Sets a dial of the open move, or with no value puts it back as it was.
    fn set(&mut self, dial: Dial, value: Option<f32>, job: &Job, cx: &mut Cx) -> Option<()> {
        let original = &self.moves.as_ref()?.moves[self.open_move(cx.progress)?];
        let value = value
            .map(|value| dial.snap(value))
            .filter(|value| *value != dial.read(original));
        let before = match value {
            Some(value) => cx.progress.edits.insert(dial.key(original), value),
            None => cx.progress.edits.remove(&dial.key(original)),
        };
        (before != value).then(|| self.work_on(job).touch())
    }

    fn work_on(&mut self, job: &Job) -> &mut Work {
        self.work.entry(job.meta.id.clone()).or_default()
    }
}

/// Whether a job's choice could be made now.
fn awaits_decision(progress: &Progress, job: &Job) -> bool {
    (0..job.options.len()).any(|option| progress.can_decide(job, option))
}

impl App for Studio {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "studio",
        icon: Icon::Hammer,
        accent: theme::ORANGE,
        background: theme::CHROME,
        size: Size::new(760.0, 560.0),
        intro_seconds: 1.7,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        view::studio(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        intro::intro(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        let job = cx.progress.studio(cx.library)?;
        match message {
            Message::Tab(tab) => self.turn_to(tab, cx),
            Message::Task(task) => self.work_on(job).toggle(task),
            Message::Bug(bug) => {
                self.open_bug = (self.open_bug != Some(bug)).then_some(bug);
                self.spotlight = Spotlight::on(format!("bug-{bug}"), cx.clock);
            }
            Message::Resolve(bug, resolution) => self.work_on(job).resolve(bug, resolution),
            Message::Build => {
                self.work_on(job).toggle_build();
                self.turn_to(Tab::Log, cx);
            }
            Message::Play => return Some(Request::Open("leftovers".into())),
            Message::Chore => {
                self.turn_to(Tab::Moves, cx);
                let chore = self.moves.as_ref()?.chore(cx.progress.day)?;
                self.spotlight = Spotlight::on(chore.dial.to_string(), cx.clock);
                self.chosen_move = None;
            }
            Message::Move(index) => (self.chosen_move, self.held_frame) = (Some(index), None),
            Message::Set(dial, value) => self.set(dial, Some(value), job, cx)?,
            Message::Revert => Dial::iter().for_each(|dial| {
                self.set(dial, None, job, cx);
            }),
            Message::Hold(frame) => self.held_frame = frame,
            Message::Consider(option) => {
                self.considering = option;
                if let Some(option) = option {
                    self.spotlight = Spotlight::on(format!("option-{option}"), cx.clock);
                }
            }
            Message::Confirm(option) if self.considering == Some(option) => {
                self.considering = None;
                let cash = cx.progress.cash;
                let effects = cx.progress.decide(job, option);
                cx.emit(effects);
                let paid = cx.progress.cash > cash;
                cx.play(if paid { Cue::Cash } else { Cue::BuildDone });
                self.spotlight = Spotlight::on(format!("option-{option}"), cx.clock);
            }
            Message::Confirm(_) => {}
            Message::Prose(event) => return event.apply(cx, Message::Prose),
        }
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        let Some(job) = cx.progress.studio(cx.library) else {
            return;
        };
        if self.job != job.meta.id {
            *self = Self {
                job: job.meta.id.clone(),
                work: std::mem::take(&mut self.work),
                ..Self::default()
            };
            cx.refresh();
        }
        if self.moves.is_none() && showing {
            self.moves = MoveSet::read(cx.library).ok();
            cx.refresh();
        }
        if let Some(work) = self.work.get_mut(&self.job).filter(|work| work.is_busy()) {
            let building = work.is_building();
            cx.emit(work.tick(job));
            if building && work.build == Build::Finished {
                cx.progress.build = cx.progress.edits.clone();
            }
            if showing {
                cx.refresh();
            }
        }
    }

    fn show(&mut self, id: &str, _paragraph: Option<&str>, cx: &mut Cx) -> bool {
        let known = cx.library.studio.get(id).is_some();
        if known {
            self.turn_to(Tab::Tasks, cx);
        }
        known
    }

    fn back(&mut self, _cx: &mut Cx) -> bool {
        self.considering.take().is_some() || self.tab == Tab::Bugs && self.open_bug.take().is_some()
    }

    fn badge(&self, view: View) -> usize {
        let job = view.progress.studio(view.library);
        job.is_some_and(|job| awaits_decision(view.progress, job))
            .into()
    }
}
