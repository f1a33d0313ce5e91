//! Playing a film: where it has got to, and what is heard there.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::base::time::{TICK_SECONDS, ticks};
use crate::content::film::{Film, Heard, Noise};
use crate::content::{Diagnostic, Library, one_of};
use crate::sound::{self, Cue, Sound, Voice};
use crate::story::{Effect, Progress};

/// A caption stays this long after its last word, unless another takes its place.
const LINGER_SECONDS: f32 = 2.2;

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Open(String),
    /// Back to the shelf.
    Close,
    PlayOrPause,
    /// To a fraction of the film.
    Seek(f32),
    SkipSeconds(f32),
    ToggleCaptions,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Player {
    /// The id of the film in the projector.
    open: Option<String>,
    /// How far into each film the player is.
    places_ticks: BTreeMap<String, u32>,
    pub captions_off: bool,
    /// A game that is continued comes back paused.
    #[serde(skip)]
    pub playing: bool,
}

/// A line or a sound at some moment of it.
pub struct Caption<'a> {
    /// The slug of whoever says it.
    pub speaker: Option<&'a str>,
    pub words: String,
    pub is_sounding: bool,
}

impl Player {
    pub fn film<'a>(&self, library: &'a Library) -> Option<&'a Film> {
        library.films.get(self.open.as_ref()?)
    }

    fn place_ticks(&self, film: &Film) -> u32 {
        let place = self.places_ticks.get(&film.meta.id).copied();
        place.unwrap_or(0).min(ticks(film.seconds()))
    }

    pub fn seconds(&self, film: &Film) -> f32 {
        self.place_ticks(film) as f32 * TICK_SECONDS
    }

    pub fn fraction(&self, film: &Film) -> f32 {
        self.place_ticks(film) as f32 / ticks(film.seconds()).max(1) as f32
    }

    pub fn has_ended(&self, film: &Film) -> bool {
        self.place_ticks(film) == ticks(film.seconds())
    }

    fn seek(&mut self, film: &Film, seconds: f32) {
        let place = ticks(seconds.min(film.seconds()));
        self.places_ticks.insert(film.meta.id.clone(), place);
    }

    pub fn obey(&mut self, command: Command, library: &Library) -> Vec<Effect> {
        if let Command::Open(id) = &command {
            (self.open, self.playing) = (Some(id.clone()), false);
        }
        let Some(film) = self.film(library) else {
            return Vec::new();
        };
        match command {
            Command::Open(_) | Command::PlayOrPause => {
                self.playing ^= true;
                if self.playing && self.has_ended(film) {
                    self.seek(film, 0.0);
                }
            }
            Command::Close => (self.open, self.playing) = (None, false),
            Command::Seek(fraction) => self.seek(film, fraction * film.seconds()),
            Command::SkipSeconds(by) => self.seek(film, self.seconds(film) + by),
            Command::ToggleCaptions => {
                self.captions_off ^= true;
                return Vec::new();
            }
        }
        vec![sound::hush().into()]
    }

    pub fn tick(&mut self, library: &Library, progress: &mut Progress) -> Vec<Effect> {
        let Some(film) = self.film(library).filter(|_| self.playing) else {
            return Vec::new();
        };
        if self.has_ended(film) {
            self.playing = false;
            return [progress.mark_read(&film.meta), vec![Effect::Save]].concat();
        }
        let now = self.place_ticks(film);
        self.places_ticks.insert(film.meta.id.clone(), now + 1);
        let due = film.track.iter().filter(|due| ticks(due.seconds) == now);
        let sound = |heard: &Heard| match &heard.noise {
            Noise::Cue(name, _) => cue(name).map(Effect::from),
            Noise::Line(speaker, text) => {
                let (_, pitch_hz) = voice(speaker, film, library)?;
                Some(Sound::Babble(Voice { pitch_hz }, progress.fill(&text.plain)).into())
            }
        };
        due.filter_map(sound).collect()
    }
}

fn cue(name: &str) -> Option<Cue> {
    Cue::iter().find(|cue| <&str>::from(cue) == name)
}

/// A speaker's name as it is shown, and their pitch.
pub fn voice<'a>(speaker: &str, film: &'a Film, library: &'a Library) -> Option<(&'a str, f32)> {
    let own = film.cast.iter().find(|member| member.id == speaker);
    own.map(|member| (&*member.name, member.pitch_hz))
        .or_else(|| {
            let person = library.speaker(speaker)?;
            Some((&person.meta.title, person.pitch_hz))
        })
}

pub fn caption<'a>(film: &'a Film, seconds: f32, progress: &Progress) -> Option<Caption<'a>> {
    let begun = film.track.iter().filter(|heard| heard.seconds <= seconds);
    let (heard, speaker, text) = begun.rev().find_map(|heard| match &heard.noise {
        Noise::Cue(_, text) => Some((heard, None, text.as_ref()?)),
        Noise::Line(speaker, text) => Some((heard, Some(speaker.as_str()), text)),
    })?;
    let words = progress.fill(&text.plain);
    let over_seconds = seconds - heard.seconds - sound::speaking_seconds(&words);
    (over_seconds < LINGER_SECONDS).then_some(Caption {
        speaker,
        words,
        is_sounding: over_seconds < 0.0,
    })
}

/// The sounds and speakers that films name and the game lacks.
pub fn check(library: &Library) -> Vec<Diagnostic> {
    let cues: Vec<&str> = Cue::iter().map(Into::into).collect();
    let fault = |film: &Film, heard: &Heard| {
        let (cause, fix) = match &heard.noise {
            Noise::Cue(name, _) if cue(name).is_none() => (
                format!("there is no sound called `{name}`"),
                one_of(name, &cues),
            ),
            Noise::Line(speaker, _) if voice(speaker, film, library).is_none() => (
                format!("nobody is called `{speaker}`"),
                "use a name from `people`, or add this one to `cast`".into(),
            ),
            _ => return None,
        };
        let fault = Diagnostic::error(&film.meta.path, cause, fix);
        let source = library.source_of(&fault).unwrap_or_default();
        Some(fault.at_byte(source, heard.at))
    };
    let heard = (library.films.iter()).flat_map(|film| film.track.iter().map(move |x| (film, x)));
    heard
        .filter_map(|(film, heard)| fault(film, heard))
        .collect()
}
