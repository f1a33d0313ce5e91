//! Listens to the mixer through a recording device.

use std::f32::consts::PI;

use glam::Vec3;
use strum::IntoEnumIterator;

use super::*;
use crate::sound::capture::{Capture, Recording};
use crate::sound::{Cue, Listener};

const FULL: Volumes = Volumes {
    master: 1.0,
    music: 1.0,
    effects: 1.0,
    voices: 1.0,
};

struct Rig {
    mixer: Mixer<Capture>,
    device: Capture,
}

impl Rig {
    fn new(volumes: Volumes) -> Self {
        let device = Capture::default();
        let mut mixer = device.mixer(Volumes::default());
        mixer.set_volumes(volumes);
        device.record(0.1);
        Self { mixer, device }
    }

    fn hear(&mut self, sounds: &[Sound], seconds: f32) -> Recording {
        sounds.iter().for_each(|sound| self.mixer.play(sound));
        self.device.record(seconds)
    }

    /// Two seconds of the mix, once it has had time to reach `mood`.
    fn settle(&mut self, mood: Mood) -> Recording {
        self.mixer.set_mood(mood);
        if let Some((_, piece)) = &self.mixer.piece {
            piece.wait_until_decoded();
        }
        self.device.record(2.1);
        self.device.record(2.0)
    }
}

fn playing(music: Music, tension: f32) -> Mood {
    Mood {
        music: Some(music),
        tension,
        ..Mood::default()
    }
}

fn babble(text: &str) -> Sound {
    Sound::Babble(Voice { pitch_hz: 160.0 }, text.into())
}

fn phone_at(x: f32, z: f32) -> [Sound; 1] {
    [Sound::At(Cue::Phone, Vec3::new(x, 0.0, z))]
}

#[test]
fn every_cue_answers_at_once_and_is_audible() {
    for cue in Cue::iter() {
        let mut rig = Rig::new(FULL);
        let onset = rig.hear(&[Sound::Cue(cue)], 0.05).peak();
        let peak = rig.hear(&[], 0.5).peak().max(onset);
        assert!(onset > 0.005, "{cue:?} starts at {onset}");
        assert!((0.025..0.91).contains(&peak), "{cue:?} peaks at {peak}");
    }
}

#[test]
fn every_cue_is_heard_on_a_small_speaker_at_the_default_volumes() {
    const FAINTEST_DECIBELS: f32 = -48.0;
    let level = |sound| {
        let heard = Rig::new(Volumes::default()).hear(&[sound], 0.6);
        heard.small_speaker_decibels()
    };
    let levels = Cue::iter().map(|cue| (cue, level(Sound::Cue(cue))));
    let faint: Vec<_> = levels
        .filter(|(_, level)| *level < FAINTEST_DECIBELS)
        .collect();
    assert_eq!(faint, []);

    // Loud by its peak, and too low for such a speaker.
    let rumble = (0..9600).map(|at| [0.2 * (at as f32 * PI / 1200.0).sin(); 2]);
    assert!(Recording(rumble.collect()).small_speaker_decibels() < FAINTEST_DECIBELS);
}

#[test]
fn every_piece_is_audible_and_leaves_room_for_cues() {
    for music in Music::iter() {
        let mut rig = Rig::new(FULL);
        for tension in [0.0, 1.0] {
            let decibels = rig.settle(playing(music, tension)).decibels();
            assert!((-30.0..-12.0).contains(&decibels), "{music:?}: {decibels}");
        }
        assert!(rig.settle(Mood::default()).peak() < 1e-6, "{music:?}");
    }
}

#[test]
fn tension_brings_in_the_drums_and_a_pause_holds_them_down() {
    let level = |mood| Rig::new(FULL).settle(mood).decibels();
    let fight = playing(Music::Office, 1.0);
    let loud = level(fight);
    assert!(loud > level(playing(Music::Office, f32::NAN)) + 4.0);
    let paused = true;
    assert!(level(Mood { paused, ..fight }) < loud - 10.0);
}

#[test]
fn one_piece_fades_into_the_next_without_a_gap() {
    let mut rig = Rig::new(FULL);
    rig.settle(playing(Music::Desktop, 0.0));
    rig.mixer.set_mood(playing(Music::Tube, 0.0));
    rig.mixer.piece.as_ref().unwrap().1.wait_until_decoded();
    for _ in 0..10 {
        assert!(rig.hear(&[], 0.2).decibels() > -30.0);
    }
}

#[test]
fn the_worst_fight_never_clips_and_still_leaves_room_for_a_new_sound() {
    let mut rig = Rig::new(FULL);
    rig.settle(playing(Music::Office, 1.0));
    let near = |cue| [Sound::Cue(cue), Sound::At(cue, Vec3::X * 2.0)];
    let mut everything: Vec<_> = Cue::iter().flat_map(near).collect();
    everything.push(babble("All staff, all staff!"));
    let peaks = (0..90).map(|_| rig.hear(&everything, 1.0 / 60.0).peak());
    let peak = peaks.fold(0.0, f32::max);
    assert!((0.7..0.91).contains(&peak), "{peak}");

    // Without the limiter it would have: this is the same cues, simply added up.
    let mut sum = vec![[0.0; 2]; 4800];
    for cue in Cue::iter() {
        let alone = Rig::new(FULL).hear(&[Sound::Cue(cue)], 0.1).0;
        let pairs = sum.as_flattened_mut().iter_mut().zip(alone.as_flattened());
        pairs.for_each(|(sum, sample)| *sum += sample);
    }
    assert!(Recording(sum).peak() > 1.0);

    rig.settle(Mood::default());
    assert!(rig.hear(&[Sound::Cue(Cue::Phone)], 0.2).decibels() > -25.0);
}

#[test]
fn a_device_that_takes_nothing_is_no_error() {
    let mut rig = Rig::new(FULL);
    for cue in Cue::iter().cycle().take(400) {
        rig.mixer.play(&Sound::Cue(cue));
        rig.mixer.play(&babble("a"));
    }
    assert!(rig.hear(&[], 0.2).peak() < 0.91);
}

#[test]
fn a_sound_comes_from_its_side_and_stays_there_as_the_listener_turns() {
    let mut rig = Rig::new(FULL);
    let [left, right] = rig.hear(&phone_at(-4.0, 0.0), 0.15).sides_decibels();
    assert!(left > right + 8.0, "{left} {right}");

    let listener = Listener {
        position: Vec3::ZERO,
        yaw_radians: PI / 2.0,
    };
    rig.mixer.set_mood(Mood {
        listener,
        ..Mood::default()
    });
    rig.hear(&[], 0.05);
    let [left, right] = rig.hear(&[], 0.15).sides_decibels();
    assert!((left - right).abs() < 0.1, "turning left faces it");
    let [left, right] = rig.hear(&phone_at(0.0, -4.0), 0.15).sides_decibels();
    assert!(right > left + 2.0, "what was ahead is now on the right");
}

#[test]
fn distance_quietens_a_sound() {
    let heard = |z| Rig::new(FULL).hear(&phone_at(0.0, z), 0.2);
    assert!(heard(-20.0).decibels() < heard(-2.0).decibels() - 10.0);
    assert!(heard(-500.0).peak() == 0.0 && heard(f32::NAN).peak() == 0.0);
}

#[test]
fn a_cue_asked_for_many_times_at_once_is_heard_once_from_the_nearest_place() {
    let crowd: Vec<_> = (2..40)
        .rev()
        .flat_map(|z| phone_at(0.0, -z as f32))
        .collect();
    let many = Rig::new(FULL).hear(&crowd, 0.3).decibels();
    let one = Rig::new(FULL).hear(&phone_at(0.0, -2.0), 0.3).decibels();
    assert!((many - one).abs() < 0.2, "{many} {one}");
}

#[test]
fn footsteps_differ_and_tunes_do_not() {
    let repeats = |cue| {
        let mut rig = Rig::new(FULL);
        let [first, second] = [(); 2].map(|()| rig.hear(&[Sound::Cue(cue)], 1.0).0);
        first == second
    };
    assert!(!repeats(Cue::WoodenFootstep));
    assert!(repeats(Cue::CoinWon));
}

#[test]
fn each_volume_turns_down_its_own_track_alone() {
    let levels = |volumes| {
        let mut rig = Rig::new(volumes);
        let voices = rig.hear(&[babble("Good morning")], 0.6).decibels();
        let effects = rig.hear(&[Sound::Cue(Cue::CoinWon)], 1.0).decibels();
        let music = rig.settle(playing(Music::Title, 0.0)).decibels();
        [music, effects, voices]
    };
    let full = levels(FULL);
    type Slider = fn(&mut Volumes) -> &mut f32;
    let sliders: [(Slider, [f32; 3]); 4] = [
        (|volumes| &mut volumes.master, [12.0, 12.0, 12.0]),
        (|volumes| &mut volumes.music, [12.0, 0.0, 0.0]),
        (|volumes| &mut volumes.effects, [0.0, 12.0, 0.0]),
        (|volumes| &mut volumes.voices, [0.0, 0.0, 12.0]),
    ];
    for (slider, drops) in sliders {
        let mut volumes = FULL;
        *slider(&mut volumes) = 0.5;
        for ((level, full), drop) in levels(volumes).into_iter().zip(full).zip(drops) {
            assert!((full - level - drop).abs() < 0.5, "{volumes:?}: {level}");
        }
    }
}

#[test]
fn muted_nothing_is_played_and_the_music_returns_with_the_volume() {
    let master = 0.0;
    let mut rig = Rig::new(Volumes { master, ..FULL });
    let mood = playing(Music::Title, 0.0);
    rig.mixer.play(&Sound::Cue(Cue::Chime));
    rig.mixer.play(&babble("Hello"));
    assert_eq!(rig.mixer.effects.track.num_sounds(), 0);
    assert_eq!(rig.settle(mood).peak(), 0.0);
    assert!(rig.mixer.piece.is_none() && rig.mixer.babble.is_none());

    rig.mixer.set_volumes(FULL);
    assert!(rig.settle(mood).decibels() > -30.0);
}

#[test]
fn new_babble_replaces_the_old() {
    let mut rig = Rig::new(FULL);
    assert!(rig.hear(&[babble(&"on and ".repeat(30))], 0.3).decibels() > -30.0);
    rig.hear(&[babble("")], 0.1);
    assert_eq!(rig.hear(&[], 0.3).peak(), 0.0);
}
