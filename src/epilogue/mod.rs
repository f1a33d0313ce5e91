//! The epilogue: a quiet talk, the ending's card, the first line of a new file, and the credits.

mod rules;
mod view;

pub use rules::{Act, Command, State};

pub use view::replies_fit;

use crate::content::{Diagnostic, Kind, Library, Meta};
use crate::sound::{Cue, Mood, Music};
use crate::story::{Effect, Progress};
use crate::ui::{Action, Cx, Ease, Screen, Surface, Tween, View};
use rules::{Setting, Tuning};

const CREDITS_PAGE: &str = "credits";

pub struct Epilogue {
    state: State,
    tuning: Tuning,
    /// The id of the ending's talk.
    ending: String,
    /// The act that this one is fading in over.
    before: Option<Act>,
    /// From 0 to 1 as the act fades in.
    arrived: Tween,
    /// From 0 to 1 as the replies come in.
    offered: Tween,
    scenery: view::Scenery,
}

impl Epilogue {
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Whether the card is up, with a game to show.
    pub fn shows_build(&self) -> bool {
        self.state.act == Act::Card && view::has_build(&self.ending)
    }

    /// Where the card leaves room for the shipped build to play, and how far that has faded in.
    pub fn build_screen(&self, view: View) -> (iced::Rectangle, f32) {
        (view::build_frame(view.screen), self.arrived.get(view.clock))
    }

    /// The replies that can be pressed now, each with its number.
    pub fn replies(&self, library: &Library, progress: &Progress) -> Vec<(usize, String)> {
        let set = setting(library, &self.ending, &self.tuning);
        let ready = set.filter(|set| self.state.is_at_rest(*set, progress));
        ready.map_or(Vec::new(), |set| self.state.replies(set, progress))
    }

    pub fn follow_edits(&mut self, old: &Library, new: &Library) {
        (self.state.conversation).follow_edits(&self.ending, old, new);
    }

    /// Runs a step of the rules, and sets going whatever motion follows from it.
    fn step(
        &mut self,
        cx: &mut Cx,
        step: impl FnOnce(&mut State, Setting, &mut Progress) -> Vec<Effect>,
    ) {
        let Some(set) = setting(cx.library, &self.ending, &self.tuning) else {
            return;
        };
        let (act, ticks) = (self.state.act, self.state.ticks);
        let effects = step(&mut self.state, set, cx.progress);
        cx.emit(effects);
        if self.state.act != act {
            self.before = Some(act);
            self.arrived = Tween::rising(1.2, Ease::InOut, cx.clock);
        }
        match self.replies(cx.library, cx.progress).is_empty() {
            true => self.offered.jump(0.0_f32),
            false => self.offered.go(1.0_f32, cx.clock),
        }
        if self.state.ticks != ticks {
            cx.refresh();
        }
    }
}

fn setting<'a>(library: &'a Library, ending: &str, tuning: &'a Tuning) -> Option<Setting<'a>> {
    Some(Setting {
        library,
        talk: library.talk.get(ending)?,
        tuning,
    })
}

fn missing(library: &Library, file: &str) -> Diagnostic {
    let cause = "the epilogue needs this file, and it is missing";
    Diagnostic::error(library.path(&format!("en/{file}.md")), cause, "restore it")
}

fn ending_id(library: &Library, progress: &Progress) -> Result<String, Diagnostic> {
    let talk = rules::ending(library, progress).map(|talk| talk.meta.id.clone());
    talk.ok_or_else(|| missing(library, &format!("talk/{}*", Library::ENDING_PREFIX)))
}

impl Screen for Epilogue {
    type Message = Command;
    type Saved = State;

    fn check(library: &Library) -> Vec<Diagnostic> {
        let no_credits = library.pages.get(CREDITS_PAGE).is_none();
        let faults = [
            library.tuning::<Tuning>("epilogue").err(),
            ending_id(library, &Progress::default()).err(),
            no_credits.then(|| missing(library, &format!("pages/{CREDITS_PAGE}"))),
        ];
        faults.into_iter().flatten().collect()
    }

    fn open(state: State, cx: &mut Cx) -> Result<Self, Diagnostic> {
        let epilogue = Self {
            tuning: cx.library.tuning("epilogue")?,
            ending: ending_id(cx.library, cx.progress)?,
            before: None,
            arrived: Tween::rising(1.6, Ease::InOut, cx.clock),
            offered: Tween::new(0.0, 0.35, Ease::Out),
            scenery: view::Scenery::default(),
            state,
        };
        if epilogue.state == State::default() && view::is_by_phone(cx.progress) {
            cx.play(Cue::Phone);
        }
        Ok(epilogue)
    }

    fn save(&self) -> State {
        self.state.clone()
    }

    fn surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Command>> {
        let set = setting(view.library, &self.ending, &self.tuning);
        set.map_or(Vec::new(), |set| view::surfaces(self, set, view))
    }

    fn update(&mut self, command: Command, cx: &mut Cx) {
        self.step(cx, |state, set, progress| {
            state.apply(command, set, progress)
        });
    }

    fn act(&mut self, action: Action, cx: &mut Cx) -> bool {
        let goes_on = action == Action::Accept && matches!(self.state.act, Act::Talk | Act::Card);
        if goes_on {
            self.update(Command::GoOn, cx);
        }
        goes_on
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.step(cx, State::tick);
    }

    fn preview(&mut self, meta: &Meta, node: Option<&str>, _cx: &mut Cx) {
        if meta.kind == Kind::Talk {
            self.ending.clone_from(&meta.id);
            self.state.conversation = crate::story::Conversation::at(node.unwrap_or_default());
        }
    }

    fn mood(&self, _view: View) -> Mood {
        Mood {
            music: Some(Music::Epilogue),
            ..Mood::default()
        }
    }
}
