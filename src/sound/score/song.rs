//! The one song that every piece arranges: sixteen bars in C, grown from the theme.

use crate::sound::notes::{Phrase, phrase, pitch, theme};
use crate::sound::synth::Wave;

pub const BARS: usize = 16;
pub const BAR_BEATS: f32 = 4.0;

/// Each bar's bass note, and four voices that move by the smallest steps.
const CHORDS: [&str; BARS] = [
    "F2 A3 C4 E4 G4",  // Fmaj9
    "E2 G3 B3 D4 G4",  // Em7
    "D2 A3 C4 D4 F4",  // Dm7
    "G2 A3 B3 D4 F4",  // G9
    "F2 A3 C4 E4 G4",  // Fmaj9
    "E2 G#3 B3 D4 E4", // E7
    "A2 A3 C4 E4 G4",  // Am7
    "C2 Bb3 C4 E4 G4", // C7
    "F2 A3 C4 F4 A4",  // F
    "E2 G3 B3 E4 G4",  // Em
    "D2 A3 C4 D4 F4",  // Dm7
    "F2 Ab3 C4 D4 F4", // Fm6
    "A2 A3 C4 E4 G4",  // Am7
    "G2 G3 B3 D4 G4",  // G
    "F2 Ab3 C4 D4 F4", // Fm6
    "C2 G3 C4 E4 G4",  // C
];

pub struct Chord {
    pub bass: i32,
    pub voices: [i32; 4],
}

/// The theme, a step lower, again with a darker turn, and a climb.
pub fn verse() -> Phrase {
    theme()
        .then(phrase("r:2 F4 D5:1.5 C5:.5 G4 A4:3 r"))
        .then(theme())
        .then(phrase("G#4 B4 C5 E5 A5:1.5 G5:.5 E5:3 r"))
}

/// The theme at its highest, a long way down, and at last the note that it always stopped short of.
pub fn answer() -> Phrase {
    theme()
        .shifted(5)
        .then(phrase("r G5 F5 E5:.5 D5:.5 A4 C5 D5:2 C5 Ab4"))
        .then(theme())
        .then(phrase("D5 B4 C5:1.5 Ab4:.5 D5:2 C5:3 r"))
}

pub fn melody() -> Phrase {
    verse().then(answer())
}

/// Lays `count` bars end to end. `part` is given each one's number and chord.
pub fn bars(count: usize, beat_seconds: f32, part: impl Fn(usize, &Chord) -> Wave) -> Wave {
    (0..count).fold(Wave::default(), |wave, bar| {
        let pitches: Vec<i32> = CHORDS[bar % BARS].split(' ').map(pitch).collect();
        let chord = Chord {
            bass: pitches[0],
            voices: std::array::from_fn(|voice| pitches[voice + 1]),
        };
        wave.with(
            bar as f32 * BAR_BEATS * beat_seconds,
            1.0,
            part(bar, &chord),
        )
    })
}

/// One bar from a row of equal steps: `X` is an accent, `x` a hit, `o` a ghost and `.` a rest.
pub fn rhythm(steps: &str, beat_seconds: f32, hit: impl Fn(usize) -> Wave) -> Wave {
    let step_seconds = BAR_BEATS * beat_seconds / steps.len() as f32;
    let mut wave = Wave::default();
    for (step, mark) in steps.chars().enumerate() {
        let gain = match mark {
            'X' => 1.0,
            'x' => 0.7,
            'o' => 0.35,
            _ => continue,
        };
        wave.add(step as f32 * step_seconds, gain, &hit(step));
    }
    wave
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_half_of_the_melody_fills_eight_bars() {
        for half in [verse(), answer()] {
            let next = half.then(phrase("C4")).notes.pop().unwrap();
            assert_eq!(next.beat, 8.0 * BAR_BEATS);
        }
    }
}
