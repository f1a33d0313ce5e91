//! Written music: note names, phrases, and the five-note theme that the whole game quotes.

use super::synth::Wave;

/// The theme: up a yearning sixth, and down to rest one step short of home.
const THEME: &str = "G4 E5:1.5 D5:.5 A4 B4:2";

/// A note. Its pitch counts semitones as MIDI does: 60 is middle C.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    pub beat: f32,
    pub beats: f32,
    pub pitch: i32,
}

/// Notes one after another.
#[derive(Debug, Clone, Default)]
pub struct Phrase {
    pub notes: Vec<Note>,
    beats: f32,
}

/// The pitch of a name such as `C4`, `F#3` or `Ab5`.
pub fn pitch(name: &str) -> i32 {
    let step = "C.D.EF.G.A.B".find(&name[..1]).expect("a note's letter") as i32;
    let accidental = i32::from(name.contains('#')) - i32::from(name.contains('b'));
    let octave: i32 = name[name.len() - 1..].parse().expect("a note's octave");
    12 * (octave + 1) + step + accidental
}

pub fn pitch_hz(pitch: i32) -> f32 {
    440.0 * ((pitch - 69) as f32 / 12.0).exp2()
}

pub fn hz(name: &str) -> f32 {
    pitch_hz(pitch(name))
}

pub fn theme() -> Phrase {
    phrase(THEME)
}

/// Reads words such as `E5:1.5`: a note's name, or `r` for a rest, and its beats unless there is one.
pub fn phrase(text: &str) -> Phrase {
    let mut phrase = Phrase::default();
    for word in text.split_whitespace() {
        let (name, beats) = word.split_once(':').unwrap_or((word, "1"));
        let (beat, beats) = (phrase.beats, beats.parse().expect("a note's length"));
        if name != "r" {
            let pitch = pitch(name);
            phrase.notes.push(Note { beat, beats, pitch });
        }
        phrase.beats += beats;
    }
    phrase
}

impl Phrase {
    pub fn then(mut self, next: Self) -> Self {
        let later = |note: &Note| Note {
            beat: note.beat + self.beats,
            ..*note
        };
        self.notes.extend(next.notes.iter().map(later));
        self.beats += next.beats;
        self
    }

    pub fn shifted(mut self, semitones: i32) -> Self {
        self.notes.iter_mut().for_each(|n| n.pitch += semitones);
        self
    }

    /// From C major to C harmonic minor: every E and A is flattened.
    pub fn soured(mut self) -> Self {
        for note in &mut self.notes {
            note.pitch -= i32::from(matches!(note.pitch % 12, 4 | 9));
        }
        self
    }

    /// Performs it on an `instrument` that is given each note's seconds and frequency.
    pub fn play(&self, beat_seconds: f32, instrument: impl Fn(f32, f32) -> Wave) -> Wave {
        self.notes.iter().fold(Wave::default(), |wave, note| {
            let sound = instrument(note.beats * beat_seconds, pitch_hz(note.pitch));
            wave.with(note.beat * beat_seconds, 1.0, sound)
        })
    }
}
