//! The cues that are sounding: how many may at once, how they vary, and where they are heard.

use std::collections::HashMap;

use glam::{Quat, Vec3};
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::TrackHandle;
use kira::{Decibels, Panning, Semitones, Tween};

use super::over;
use crate::base::random::Random;
use crate::sound::{Cue, Listener, files};

/// Past these counts the oldest sound gives way.
const MOST_AT_ONCE: usize = 40;
const MOST_OF_ONE_CUE: usize = 5;
/// Requests for one cue that are closer than this, just under a tick, are heard as one.
const MERGE_MS: u64 = 15;
/// Within this distance a sound is at full level, and drifts to the centre.
const NEAR_METRES: f32 = 2.5;
const EARSHOT_METRES: f32 = 60.0;
/// A sound in one ear alone is tiring on headphones.
const WIDEST_PAN: f32 = 0.85;
const BEHIND_DECIBELS: f32 = -3.0;

struct Sounding {
    cue: Cue,
    started_ms: u64,
    place: Option<Vec3>,
    handle: StaticSoundHandle,
}

pub struct Effects {
    pub track: TrackHandle,
    decoded: HashMap<Cue, Option<StaticSoundData>>,
    /// Oldest first.
    sounding: Vec<Sounding>,
    listener: Listener,
    random: Random,
}

impl Effects {
    pub fn new(track: TrackHandle) -> Self {
        Self {
            track,
            decoded: HashMap::new(),
            sounding: Vec::new(),
            listener: Listener::default(),
            random: Random::new(0, "pitch"),
        }
    }

    pub fn play(&mut self, cue: Cue, place: Option<Vec3>, now_ms: u64) {
        let (volume, panning) = heard(self.listener, place);
        if volume <= Decibels::SILENCE {
            return;
        }
        self.sounding
            .retain(|sound| sound.handle.state() != PlaybackState::Stopped);
        if let Some(twin) = self.sounding.iter_mut().rfind(|sound| sound.cue == cue)
            && now_ms < twin.started_ms + MERGE_MS
        {
            if volume > heard(self.listener, twin.place).0 {
                twin.place = place;
                twin.follow(self.listener, over(0.0));
            }
            return;
        }
        self.make_room(cue);

        let decoded = self.decoded.entry(cue);
        let Some(data) = decoded.or_insert_with(|| files::decode(&files::cue_path(cue))) else {
            return;
        };
        let spread = pitch_spread_semitones(cue);
        let detune = Semitones(self.random.between(-spread, spread).into());
        let data = data.volume(volume).panning(panning).playback_rate(detune);
        // The track is full only if the device has stopped taking sound, when nothing is missed.
        if let Ok(handle) = self.track.play(data) {
            self.sounding.push(Sounding {
                cue,
                started_ms: now_ms,
                place,
                handle,
            });
        }
    }

    fn make_room(&mut self, cue: Cue) {
        let same = |sound: &Sounding| sound.cue == cue;
        let count = self.sounding.iter().filter(|sound| same(sound)).count();
        let oldest = if count >= MOST_OF_ONE_CUE {
            self.sounding.iter().position(same)
        } else {
            (self.sounding.len() >= MOST_AT_ONCE).then_some(0)
        };
        if let Some(index) = oldest {
            self.sounding.remove(index).handle.stop(over(0.03));
        }
    }

    /// Keeps a ringing phone where it is while the player turns.
    pub fn set_listener(&mut self, listener: Listener) {
        self.listener = listener;
        for sound in self.sounding.iter_mut().filter(|s| s.place.is_some()) {
            sound.follow(listener, over(0.02));
        }
    }
}

impl Sounding {
    fn follow(&mut self, listener: Listener, tween: Tween) {
        let (volume, panning) = heard(listener, self.place);
        self.handle.set_volume(volume, tween);
        self.handle.set_panning(panning, tween);
    }
}

/// How loud a sound at `place` is, and on which side.
fn heard(listener: Listener, place: Option<Vec3>) -> (Decibels, Panning) {
    let Some(place) = place else {
        return (Decibels::IDENTITY, Panning::CENTER);
    };
    let offset = Quat::from_rotation_y(-listener.yaw_radians) * (place - listener.position);
    if !offset.is_finite() || offset.length() > EARSHOT_METRES {
        return (Decibels::SILENCE, Panning::CENTER);
    }
    let metres = offset.length().max(NEAR_METRES);
    let direction = offset / metres;
    // Gentler than the open air's 6 dB for each doubling, because a room keeps sound in.
    let decibels = -4.5 * (metres / NEAR_METRES).log2() + BEHIND_DECIBELS * direction.z.max(0.0);
    (Decibels(decibels), Panning(direction.x * WIDEST_PAN))
}

/// Noises vary so that repeats do not sound like a machine. Anything with a tune stays in tune.
fn pitch_spread_semitones(cue: Cue) -> f32 {
    use Cue::*;
    match cue {
        Footstep | WoodenFootstep | HeavyFootstep | Casing | HitWall | HitWood | InkSplat
        | GhostHit | GhostPop | GhostShot | Crumb | Swish | Collapse | TubeGlitch => 2.0,
        TubeKeyDown | TubeKeyUp | KeyDown | KeyUp | PageTurn | Jump | Land | HitHead
        | SaltPistol | SaltSniper | SaltShotgun | Tumble | EnemyShot | Swipe | Hurt => 1.2,
        TubeBlip | TubePress | Click | PistolShot | ShotgunShot | RifleShot | DryFire
        | ReloadOut | ReloadIn | WeaponSwap | Telegraph | Stamp => 0.5,
        _ => 0.0,
    }
}
