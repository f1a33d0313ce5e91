//! Appeals: the form on which the player says what is wrong, and proves it.

mod claim;
mod form;
mod intro;
mod rules;
mod verdict;
mod view;

use std::collections::BTreeMap;

use iced::{Color, Size, color};
use serde::{Deserialize, Serialize};

use super::page::{Beat, Leaf, Spotlight};
use super::picker::{self, Outcome, Picker};
use crate::content::{Appeal, Library};
use crate::sound::Cue;
use crate::story::{Progress, Verdict};
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Request, View, prose, theme};
use rules::Draft;

const CREAM: Color = color!(0xf6efdd);
/// Cards on the cream.
const IVORY: Color = color!(0xfffefa);
/// Secondary text on the cream.
const SEPIA: Color = color!(0x5c5440);
const PENCIL: Color = color!(0xb3a988);

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Appeals {
    /// The appeal that was turned to, and the day on which it was. Each morning shows the latest.
    chosen: Option<(String, u8)>,
    /// By the id of the appeal.
    drafts: BTreeMap<String, Draft>,
    /// Whether a narrow window shows the docket in place of the form.
    docket: Leaf,
    picker: Picker,
    /// The exhibit that the picker is choosing.
    slot: usize,
    #[serde(skip)]
    motion: Motion,
}

#[derive(Default)]
struct Motion {
    turned: Beat,
    /// A blank that has just been filled.
    written: (usize, Beat),
    /// An exhibit that has just been attached.
    attached: (usize, Beat),
    /// The stamp coming down, which ends as it lands.
    falling: Beat,
    /// The whole verdict, from submitting.
    judged: Beat,
    spotlight: Spotlight,
}

#[derive(Debug, Clone)]
pub enum Message {
    Docket(bool),
    Choose(String),
    Blank(usize),
    Word(String),
    Exhibit(usize),
    Detach(usize),
    Submit,
    Hint,
    Picker(picker::Message),
    Prose(prose::Event),
}

impl Message {
    fn open(subject: &str) -> Self {
        Self::Prose(prose::Event::Follow(subject.into()))
    }
}

impl Appeals {
    fn appeal<'a>(&self, library: &'a Library, progress: &Progress) -> Option<&'a Appeal> {
        let docket = progress.docket(library);
        let chosen = self.chosen.as_ref().filter(|(_, day)| *day == progress.day);
        let chosen = chosen.and_then(|(id, _)| docket.iter().find(|each| each.meta.is_called(id)));
        chosen.or(docket.last()).copied()
    }

    fn draft(&self, appeal: &Appeal) -> Draft {
        let kept = appeal.meta.names().find_map(|name| self.drafts.get(name));
        kept.cloned().unwrap_or_default().fitted(appeal)
    }

    fn turn_to(&mut self, id: String, cx: &Cx) {
        self.chosen = Some((id, cx.progress.day));
        self.docket.turn(false, cx.clock);
        self.picker.close(cx.clock);
        self.motion = Motion {
            turned: Beat::starting(0.4, cx.clock),
            ..Motion::default()
        };
    }

    fn submit(&mut self, appeal: &Appeal, draft: &mut Draft, cx: &mut Cx) {
        let effects = draft.submit(cx.library, appeal, cx.progress);
        cx.emit(effects);
        self.motion.spotlight = Spotlight::on(verdict::PART, cx.clock);
        self.motion.judged = Beat::starting(verdict::SECONDS, cx.clock);
        match draft.verdict {
            Some(Verdict::Incomplete | Verdict::Short(_)) => cx.play(Cue::Refuse),
            _ => {
                cx.play(Cue::PageTurn);
                self.motion.falling = Beat::starting(verdict::SECONDS * verdict::LANDS, cx.clock);
            }
        }
    }
}

impl App for Appeals {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "appeals",
        icon: Icon::Scale,
        accent: theme::INDIGO,
        background: CREAM,
        size: Size::new(430.0, 660.0),
        intro_seconds: 1.7,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        view::appeals(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        intro::intro(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        let appeal = self.appeal(cx.library, cx.progress)?;
        let mut draft = self.draft(appeal);
        match message {
            Message::Prose(event) => return event.apply(cx, Message::Prose),
            Message::Choose(id) => self.turn_to(id, cx),
            Message::Docket(open) => {
                self.docket.turn(open, cx.clock);
            }
            // A form that has been upheld is a matter of record.
            _ if cx.progress.has_won(appeal) => {}
            Message::Blank(blank) => draft.toggle_blank(blank),
            Message::Word(word) => {
                self.motion.written = (draft.write(word)?, Beat::starting(0.3, cx.clock));
            }
            Message::Exhibit(slot) => {
                self.slot = slot;
                self.picker.open(cx.clock);
            }
            Message::Detach(slot) => draft.attach(slot, None),
            Message::Picker(message) => match self.picker.update(message, cx) {
                Outcome::Picked(clipping) => {
                    draft.attach(self.slot, Some(clipping));
                    self.motion.attached = (self.slot, Beat::starting(0.45, cx.clock));
                }
                Outcome::Other(request) => return request,
            },
            Message::Submit => self.submit(appeal, &mut draft, cx),
            Message::Hint => {
                let effects = cx.progress.take_hint(appeal);
                cx.emit(effects);
                let latest = cx.progress.hints(appeal).len();
                self.motion.spotlight = Spotlight::on(format!("hint-{latest}"), cx.clock);
            }
        }
        self.drafts.insert(appeal.meta.id.clone(), draft);
        None
    }

    fn tick(&mut self, _showing: bool, cx: &mut Cx) {
        let (landed, over) = (
            self.motion.falling.finished(cx.clock),
            self.motion.judged.finished(cx.clock),
        );
        let Some(appeal) = (landed || over)
            .then(|| self.appeal(cx.library, cx.progress))
            .flatten()
        else {
            return;
        };
        let won = cx.progress.has_won(appeal);
        if landed {
            cx.play(Cue::Stamp);
            cx.play(if won {
                Cue::AppealWon
            } else {
                Cue::AppealWrong
            });
        }
        if over && won && !rules::unlocked(cx.library, cx.progress, appeal).is_empty() {
            cx.play(Cue::Unlock);
        }
    }

    fn show(&mut self, id: &str, _paragraph: Option<&str>, cx: &mut Cx) -> bool {
        let appeal = cx.library.appeals.get(id);
        appeal
            .inspect(|each| self.turn_to(each.meta.id.clone(), cx))
            .is_some()
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        let appeal = self.appeal(cx.library, cx.progress);
        let draft = appeal.and_then(|appeal| self.drafts.get_mut(&appeal.meta.id));
        self.picker.close(cx.clock)
            || self.docket.turn(false, cx.clock)
            || draft.is_some_and(Draft::leave_blank)
    }
}
