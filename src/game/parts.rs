//! The chapters of the game, the part that plays each, and the parts that are running.

use std::any::Any;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoEnumIterator;

use crate::content::{Diagnostic, Library, Meta, Source};
use crate::sound::{Cue, Mood};
use crate::ui::{Action, AnyMessage, Cx, Screen, Surface, View};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Chapter {
    Test,
    Desktop,
    Office,
    Epilogue,
}

impl Chapter {
    fn kind(self) -> Option<Kind> {
        match self {
            Self::Test => Some(Kind::of::<crate::retro::Retro>()),
            Self::Desktop => Some(Kind::of::<crate::desktop::Desktop>()),
            Self::Office => Some(Kind::of::<crate::office::Office>()),
            Self::Epilogue => Some(Kind::of::<crate::epilogue::Epilogue>()),
        }
    }

    pub(super) fn check_saved(self, saved: &Value) -> serde_json::Result<()> {
        self.kind().map_or(Ok(()), |kind| (kind.check_saved)(saved))
    }
}

/// Mistakes in the tuning and content that the parts need.
fn validate(library: &Library) -> Vec<Diagnostic> {
    let kinds = Chapter::iter().filter_map(Chapter::kind);
    let faults = kinds.flat_map(|kind| (kind.check)(library));
    faults
        .chain(crate::leftovers::Leftovers::check(library))
        .collect()
}

/// The content with every problem in it, the parts' tuning included.
pub fn read_content(source: &Source, language: &str) -> (Library, Vec<Diagnostic>) {
    let (library, mut problems) = Library::load(source, language);
    problems.extend(validate(&library));
    // A tuning file that is not TOML is found both by the loader and by the part that reads it.
    problems.sort();
    problems.dedup();
    (library, problems)
}

/// The content if it is fit to play, or else its errors.
pub fn playable(source: &Source, language: &str) -> Result<Library, Vec<String>> {
    let (library, problems) = read_content(source, language);
    let errors = errors_among(&problems);
    if errors.is_empty() {
        Ok(library)
    } else {
        Err(errors)
    }
}

pub fn errors_among(problems: &[Diagnostic]) -> Vec<String> {
    let errors = problems.iter().filter(|problem| problem.is_error());
    errors.map(ToString::to_string).collect()
}

type Opened = Result<Box<dyn Part>, String>;

struct Kind {
    check: fn(&Library) -> Vec<Diagnostic>,
    check_saved: fn(&Value) -> serde_json::Result<()>,
    open: fn(Option<&Value>, &mut Cx) -> Opened,
}

impl Kind {
    fn of<S: Screen>() -> Self {
        Self {
            check: S::check,
            check_saved: |saved| S::Saved::deserialize(saved).map(drop),
            open: |saved, cx| {
                let saved = saved.map(S::Saved::deserialize).transpose();
                let saved = saved.map_err(|error| error.to_string())?;
                let part = S::open(saved.unwrap_or_default(), cx);
                Ok(Box::new(Running(part.map_err(|error| error.to_string())?)))
            },
        }
    }
}

/// Any [`Screen`], with its message and its save in common forms.
pub(super) trait Part: Any {
    fn save(&self) -> Value;
    fn fingerprint(&self) -> u64;
    fn pools(&self) -> Vec<(&'static str, usize, usize)>;
    fn surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, AnyMessage>>;
    fn update(&mut self, message: &AnyMessage, cx: &mut Cx);
    fn act(&mut self, action: Action, cx: &mut Cx) -> bool;
    fn tick(&mut self, cx: &mut Cx);
    fn mood(&self, view: View) -> Mood;
    fn captures_mouse(&self) -> bool;
    fn takes_controls(&self) -> bool;
    fn filled_screen(&mut self, cx: &mut Cx);
    fn skip(&mut self, cx: &mut Cx);
    fn preview(&mut self, meta: &Meta, place: Option<&str>, cx: &mut Cx);
    fn key_cues(&self) -> [Cue; 2];
}

struct Running<S>(S);

impl<S: Screen> Part for Running<S> {
    fn save(&self) -> Value {
        serde_json::json!(self.0.save())
    }

    fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }

    fn pools(&self) -> Vec<(&'static str, usize, usize)> {
        self.0.pools()
    }

    fn surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, AnyMessage>> {
        let surfaces = self.0.surfaces(view).into_iter();
        surfaces
            .map(|surface| surface.map(AnyMessage::new))
            .collect()
    }

    fn update(&mut self, message: &AnyMessage, cx: &mut Cx) {
        if let Some(message) = message.open() {
            self.0.update(message, cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Cx) -> bool {
        self.0.act(action, cx)
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.0.tick(cx);
    }

    fn mood(&self, view: View) -> Mood {
        self.0.mood(view)
    }

    fn captures_mouse(&self) -> bool {
        self.0.captures_mouse()
    }

    fn takes_controls(&self) -> bool {
        self.0.takes_controls()
    }

    fn filled_screen(&mut self, cx: &mut Cx) {
        self.0.filled_screen(cx);
    }

    fn skip(&mut self, cx: &mut Cx) {
        self.0.skip(cx);
    }

    fn preview(&mut self, meta: &Meta, place: Option<&str>, cx: &mut Cx) {
        self.0.preview(meta, place, cx);
    }

    fn key_cues(&self) -> [Cue; 2] {
        S::KEY_CUES
    }
}

/// The running parts. There are two while one is shown in a window of the desktop, and while the
/// desktop is the picture on an office monitor.
#[derive(Default)]
pub(super) struct Parts(pub BTreeMap<Chapter, Box<dyn Part>>);

impl Parts {
    pub fn open(
        &mut self,
        chapter: Chapter,
        saved: Option<&Value>,
        cx: &mut Cx,
    ) -> Result<(), String> {
        let kind = chapter.kind().ok_or("not registered")?;
        self.0.insert(chapter, (kind.open)(saved, cx)?);
        Ok(())
    }

    pub fn get<S: Screen>(&self) -> Option<&S> {
        let mut parts = self.0.values().map(|part| &**part as &dyn Any);
        Some(&parts.find_map(|part| part.downcast_ref::<Running<S>>())?.0)
    }

    pub fn get_mut<S: Screen>(&mut self) -> Option<&mut S> {
        let mut parts = self.0.values_mut().map(|part| &mut **part as &mut dyn Any);
        Some(&mut parts.find_map(|part| part.downcast_mut::<Running<S>>())?.0)
    }

    pub fn fingerprint(&self) -> u64 {
        self.0
            .values()
            .fold(0, |all, part| all ^ part.fingerprint())
    }
}
