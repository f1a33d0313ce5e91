//! Wordless speech: a text's own vowels and consonants, sung through formants at reading speed.

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

use super::synth::{RATE, Wave, burst, glide, saw};
use super::{Sound, Voice};

const CHARACTER_SECONDS: f32 = 1.0 / 30.0;
/// A voice stops here, however long the text.
const MOST_CHARACTERS: usize = 450;
const SENTENCE_ENDS: &str = ".!?…\n。！？";
const LETTERS_PER_SYLLABLE: usize = 4;
/// The first three formants of a, e, i, o and u.
const VOWELS_HZ: [[f32; 3]; 5] = [
    [780.0, 1250.0, 2600.0],
    [520.0, 1850.0, 2550.0],
    [320.0, 2250.0, 2950.0],
    [500.0, 880.0, 2500.0],
    [340.0, 800.0, 2300.0],
];

#[derive(Debug)]
struct Syllable {
    start_seconds: f32,
    letters: Vec<char>,
    /// Semitones above the voice's own pitch, at its start and its end.
    tune: (f32, f32),
    stress: f32,
}

/// The sound of `voice` saying `text`.
pub fn speak(voice: Voice, text: &str) -> StaticSoundData {
    let wave = speech(voice, text);
    StaticSoundData {
        sample_rate: RATE,
        frames: wave.0.into_iter().map(Frame::from_mono).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

fn speech(voice: Voice, text: &str) -> Wave {
    let pitch_hz = match voice.pitch_hz {
        hz if hz > 60.0 => hz.min(900.0),
        _ => 60.0,
    };
    let mut speech = Wave::default();
    for syllable in syllables(text) {
        let sound = say(&syllable, pitch_hz);
        speech.add(syllable.start_seconds, 0.24 * syllable.stress, &sound);
    }
    speech
}

/// Cuts short whoever is speaking.
pub fn hush() -> Sound {
    Sound::Babble(Voice { pitch_hz: 0.0 }, String::new())
}

/// How long a voice takes to say `text`.
pub fn speaking_seconds(text: &str) -> f32 {
    starts_seconds(text)
        .last()
        .map_or(0.0, |last| last + CHARACTER_SECONDS)
}

/// How much of `text` has been said after `seconds`, for showing it in time with the voice.
pub fn spoken_bytes(text: &str, seconds: f32) -> usize {
    let said = starts_seconds(text).partition_point(|&start| start <= seconds);
    text.chars().take(said).map(char::len_utf8).sum()
}

/// When each character is reached.
fn starts_seconds(text: &str) -> Vec<f32> {
    let characters: Vec<char> = text.chars().collect();
    let (mut starts, mut seconds) = (Vec::new(), 0.0);
    for run in characters.chunk_by(|a, b| !in_word(a) && !in_word(b)) {
        starts.extend(run.iter().map(|_| seconds));
        seconds += gap_seconds(run);
    }
    starts
}

fn in_word(character: &char) -> bool {
    character.is_alphanumeric() || matches!(character, '\'' | '’')
}

/// The time that one letter takes, or everything between two words.
fn gap_seconds(run: &[char]) -> f32 {
    let has = |marks: &str| run.iter().any(|&c| marks.contains(c));
    match (has(SENTENCE_ENDS), has(",;:—–、，")) {
        (true, _) => CHARACTER_SECONDS + 0.2,
        (_, true) => CHARACTER_SECONDS + 0.1,
        _ => CHARACTER_SECONDS,
    }
}

fn syllables(text: &str) -> Vec<Syllable> {
    let characters: Vec<char> = text.chars().take(MOST_CHARACTERS).collect();
    let mut spoken: Vec<Syllable> = Vec::new();
    let (mut seconds, mut sentence_start) = (0.0, 0);
    for run in characters.chunk_by(|a, b| in_word(a) == in_word(b)) {
        if in_word(&run[0]) {
            let length = run.len().div_ceil(run.len().div_ceil(LETTERS_PER_SYLLABLE));
            for (index, letters) in run.chunks(length).enumerate() {
                spoken.push(Syllable::new(letters, seconds, index == 0));
                seconds += letters.len() as f32 * CHARACTER_SECONDS;
            }
            continue;
        }
        let has = |marks: &str| run.iter().any(|&c| marks.contains(c));
        seconds += gap_seconds(run);
        if has(SENTENCE_ENDS) {
            intone(&mut spoken[sentence_start..], has("?？"), has("!！"));
            sentence_start = spoken.len();
        }
    }
    intone(&mut spoken[sentence_start..], false, false);
    spoken
}

impl Syllable {
    fn new(letters: &[char], start_seconds: f32, opens_word: bool) -> Self {
        // The tune comes from the letters, so a word sounds the same each time that it is said.
        let sum: u32 = letters.iter().map(|&letter| u32::from(letter)).sum();
        let pitch = (sum % 5) as f32 * 0.7 - 1.4 + if opens_word { 0.7 } else { -0.5 };
        Self {
            start_seconds,
            letters: letters.iter().map(char::to_ascii_lowercase).collect(),
            tune: (pitch + 0.4, pitch - 0.4),
            stress: if opens_word { 1.0 } else { 0.8 },
        }
    }
}

/// A sentence drifts down, then drops at a full stop or climbs at a question.
fn intone(sentence: &mut [Syllable], question: bool, exclaimed: bool) {
    let count = sentence.len();
    let (lift, force) = if exclaimed { (2.5, 1.3) } else { (0.0, 1.0) };
    for (index, syllable) in sentence.iter_mut().enumerate() {
        let drift = 1.0 - 2.0 * index as f32 / count as f32;
        let (start, end) = match (count - index, question) {
            (1, true) => (4.0, 8.0),
            (2, true) => (1.0, 2.5),
            (1, false) => (-1.0, -4.0),
            _ => (syllable.tune.0 + drift, syllable.tune.1 + drift),
        };
        syllable.tune = (start + lift, end + lift);
        syllable.stress *= force;
    }
}

fn say(syllable: &Syllable, pitch_hz: f32) -> Wave {
    let letters = &syllable.letters;
    let seconds = (letters.len() as f32 + 0.7) * CHARACTER_SECONDS;
    let hz = |semitones: f32| pitch_hz * (semitones / 12.0).exp2();
    let throat = saw(
        seconds,
        glide(hz(syllable.tune.0), hz(syllable.tune.1), seconds),
    );

    // Digits and other alphabets have no vowel that is known here, so their code picks one.
    let mut vowels = letters.iter().filter_map(|&letter| "aeiou".find(letter));
    let first = vowels
        .next()
        .unwrap_or(letters[0] as usize % VOWELS_HZ.len());
    let last = vowels.next_back().unwrap_or(first);
    // A higher voice comes from a smaller mouth.
    let size = (pitch_hz / 150.0).powf(0.22);
    let mut voiced = throat.clone().lowpass(pitch_hz * 1.3).gain(0.3);
    for (formant, (q, level)) in [(4.0, 1.0), (7.0, 1.1), (9.0, 0.6)].into_iter().enumerate() {
        let [from_hz, to_hz] = [first, last].map(|vowel| VOWELS_HZ[vowel][formant] * size);
        let moving = |time: f32| from_hz + (to_hz - from_hz) * time / seconds;
        voiced.add(0.0, level, &throat.clone().bandpass(moving, q));
    }

    let (consonant, attack_seconds) = match letters[0] {
        's' | 'z' | 'c' | 'x' => (burst(0.07, 6000.0, 2.5).fade(0.012, 0.01), 0.03),
        'f' | 'h' | 'v' | 'j' => (burst(0.06, 2600.0, 1.0).fade(0.012, 0.01), 0.025),
        't' | 'd' => (burst(0.025, 3800.0, 1.5), 0.012),
        'k' | 'g' | 'q' => (burst(0.03, 1900.0, 2.0), 0.012),
        'p' | 'b' => (burst(0.02, 700.0, 1.0), 0.008),
        'm' | 'n' | 'l' | 'r' | 'w' | 'y' => {
            voiced = voiced.lowpass(glide(350.0, 5000.0, 0.045));
            (Wave::default(), 0.012)
        }
        _ => (Wave::default(), 0.015),
    };
    let voiced = voiced.normalised().fade(attack_seconds, seconds * 0.5);
    voiced.with(0.0, 0.3, consonant)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VOICE: Voice = Voice { pitch_hz: 180.0 };

    #[test]
    fn speech_keeps_pace_with_reading_and_pauses_at_punctuation() {
        let seconds = |text| speech(VOICE, text).seconds();
        let plain = seconds("the lift is out of order again so we took the stairs instead");
        assert!((1.95..2.1).contains(&plain), "{plain}");
        let stopped = seconds("the lift is out of order again. so we took the stairs instead");
        assert!(stopped > plain + 0.15, "{stopped}");
    }

    #[test]
    fn a_question_rises_and_a_statement_falls() {
        let ending = |text| syllables(text).last().unwrap().tune.1;
        assert!(ending("You kept it?") > 5.0);
        assert!(ending("You kept it.") < -2.0);
    }

    #[test]
    fn any_text_in_any_voice_is_bounded_and_clean() {
        let huge = "a. ".repeat(1_000_000);
        for text in ["日本語です。", "1984!", "'", "İß\u{0}é?", &huge] {
            for pitch_hz in [f32::NAN, -5.0, 180.0, f32::INFINITY] {
                let wave = speech(Voice { pitch_hz }, text);
                assert!(wave.seconds() < 60.0);
                assert!(wave.0.iter().all(|sample| sample.abs() < 0.7));
                assert!(wave.peak() > 0.05);
            }
        }
        assert_eq!(speech(VOICE, " …?! ").seconds(), 0.0);
    }
}
