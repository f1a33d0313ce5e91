//! Measures the generated files, and the synthesizer that makes them.

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;
use strum::IntoEnumIterator;

use super::notes::{pitch_hz, theme};
use super::stem::Stem;
use super::synth::{RATE, Wave, pulse, samples};
use super::{Cue, files, recipes};

fn left_of(path: &str) -> Wave {
    let data = files::decode(path).unwrap_or_else(|| panic!("no {path}: run `malus assets`"));
    Wave(data.frames.iter().map(|frame| frame.left).collect())
}

/// The magnitude at each whole hertz, of at most a second of sound.
fn spectrum(sound: &[f32]) -> Vec<f32> {
    let half = Wave(sound.to_vec()).seconds() / 2.0;
    let windowed = Wave(sound.to_vec()).fade(half, half).fade(half, half);
    let mut bins: Vec<_> = windowed.0.into_iter().map(Complex::from).collect();
    bins.resize(RATE as usize, Complex::ZERO);
    let fft = FftPlanner::new().plan_fft_forward(bins.len());
    fft.process(&mut bins);
    bins[..bins.len() / 2]
        .iter()
        .map(|bin| bin.norm())
        .collect()
}

#[test]
fn every_cue_has_a_file_that_matches_its_recipe_and_ends_cleanly() {
    for cue in Cue::iter() {
        let (file, fresh) = (left_of(&files::cue_path(cue)), recipes::render(cue));
        let difference = file.clone().with(0.0, -1.0, fresh.0[0].clone()).peak();
        // The margin is for the last digit of `sin`, which differs between systems.
        assert!(difference < 0.005, "{cue:?} is stale: run `malus assets`");
        assert!(file.peak() < 0.9, "{cue:?}");
        assert!(file.0[0].abs() < 1e-3 && file.0.last().unwrap().abs() < 1e-3);
    }
}

#[test]
fn every_stem_loops_without_a_click_or_a_hole() {
    for stem in Stem::iter() {
        let wave = left_of(&files::stem_path(stem));
        assert!(wave.peak() < 0.9, "{stem:?}");
        let side = samples(0.1);
        let across = Wave([&wave.0[wave.0.len() - side..], &wave.0[..side]].concat());
        // A step in the signal is a spike in its curvature, far above that of its neighbours.
        let bend = |at: usize| (across.0[at - 1] - 2.0 * across.0[at] + across.0[at + 1]).abs();
        let around = (side - 200..side - 2).chain(side + 2..side + 200);
        let usual = around.map(bend).fold(1e-4, f32::max);
        assert!(bend(side - 1).max(bend(side)) < usual * 1.5, "{stem:?}");
        assert!(Wave(across.0[..side].to_vec()).peak() > 0.003, "{stem:?}");
    }
}

#[test]
fn the_lift_music_and_the_drums_stay_in_step() {
    let length = |stem| left_of(&files::stem_path(stem)).0.len();
    assert_eq!(length(Stem::OfficeLift), length(Stem::OfficeDrums));
    assert_eq!(
        length(Stem::LeftoversUkulele),
        length(Stem::LeftoversBuckets)
    );
    assert_eq!(length(Stem::DesktopPad), length(Stem::DesktopSour));
}

#[test]
fn the_theme_is_heard_in_order_wherever_it_is_quoted() {
    let quotations = [
        (files::cue_path(Cue::Chime), 0.24, 0),
        (files::cue_path(Cue::Lift), 0.27, 0),
        (files::cue_path(Cue::LevelUp), 0.1, 12),
        (files::cue_path(Cue::Achievement), 0.11, 12),
        (files::stem_path(Stem::Title), 1.0, 0),
        (files::stem_path(Stem::Tube), 0.5, 12),
        (files::stem_path(Stem::DesktopPad), 0.9, 0),
        (files::stem_path(Stem::OfficeLift), 0.5, 0),
        (files::stem_path(Stem::OfficeDrums), 0.5, 0),
        (files::stem_path(Stem::Epilogue), 0.65625, 0),
    ];
    for (path, beat_seconds, shift) in quotations {
        let (wave, notes) = (left_of(&path), theme().shifted(shift).notes);
        let length = samples(f32::min(beat_seconds / 2.0, 0.2));
        // The first note has nothing before it to stand out from, so it need only be there.
        let mut before = vec![0.0; RATE as usize];
        for note in &notes {
            let start = samples(note.beat * beat_seconds);
            if start > 0 {
                before = spectrum(&wave.0[start - length..start]);
            }
            let after = spectrum(&wave.0[start..start + length]);
            let gained = |pitch| {
                let bin = pitch_hz(pitch).round() as usize;
                after[bin] - before[bin]
            };
            let pitches = notes.iter().map(|note| note.pitch);
            let struck = pitches.max_by(|&a, &b| gained(a).total_cmp(&gained(b)));
            assert_eq!(struck, Some(note.pitch), "{path} at beat {}", note.beat);
        }
    }
}

#[test]
fn a_high_square_wave_does_not_alias() {
    const HZ: usize = 2093;
    let bins = spectrum(&pulse(1.0, HZ as f32, 0.25).0);
    let stray = |(hz, _): &(usize, &f32)| (20..HZ - 20).contains(&(hz % HZ));
    let strays = bins.iter().enumerate().filter(stray);
    let worst = strays.fold(0.0, |worst, (_, level)| level.max(worst));
    assert!(worst < bins[HZ] * 1e-4, "{worst} beside {}", bins[HZ]);
}
