//! The mix: music, effects and voices on a track each, into a limited master.

mod effects;
mod limiter;
mod piece;
#[cfg(test)]
mod tests;

use std::time::Duration;

use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed};
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, ResourceLimitReached, Tween};

use super::{Mood, Music, Sound, Voice, Volumes, babble};
use effects::Effects;
use limiter::Limiter;
use piece::{Piece, PieceHandle};

/// The music's volume setting is scaled by this while the game is paused.
const PAUSED_MUSIC: f32 = 0.5;

/// Why a mixer could not start.
#[derive(Debug, thiserror::Error)]
pub enum MixerError<E> {
    #[error("the sound device did not open: {0}")]
    Device(E),
    #[error("the sound engine has no room for the mixer's tracks")]
    NoRoom(#[from] ResourceLimitReached),
}

/// Turns requests into sound on any of kira's backends. Once it exists, nothing that it does fails.
pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    clock: ClockHandle,
    music_track: TrackHandle,
    voice_track: TrackHandle,
    effects: Effects,
    piece: Option<(Music, PieceHandle)>,
    babble: Option<StaticSoundHandle>,
    mood: Mood,
    volumes: Volumes,
}

impl<B: Backend> Mixer<B> {
    pub fn new(backend: B::Settings, volumes: Volumes) -> Result<Self, MixerError<B::Error>> {
        let mut manager = AudioManager::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new()
                .volume(decibels(volumes.master))
                .with_built_effect(Box::new(Limiter::default())),
            internal_buffer_size: 128,
            backend_settings: backend,
        })
        .map_err(MixerError::Device)?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1000.0))?;
        clock.start();
        let mut track =
            |volume| manager.add_sub_track(TrackBuilder::new().volume(decibels(volume)));
        Ok(Self {
            music_track: track(volumes.music)?,
            voice_track: track(volumes.voices)?,
            effects: Effects::new(track(volumes.effects)?),
            manager,
            clock,
            piece: None,
            babble: None,
            mood: Mood::default(),
            volumes,
        })
    }

    pub fn play(&mut self, sound: &Sound) {
        let now_ms = self.played_ms();
        match sound {
            Sound::Babble(voice, text) => self.speak(*voice, text),
            _ if !self.audible(self.volumes.effects) => {}
            Sound::Cue(cue) => self.effects.play(*cue, None, now_ms),
            Sound::At(cue, place) => self.effects.play(*cue, Some(*place), now_ms),
        }
    }

    /// Cross-fades to `mood`. An unchanged one costs a comparison.
    pub fn set_mood(&mut self, mood: Mood) {
        let tension = fraction(mood.tension);
        let before = std::mem::replace(&mut self.mood, Mood { tension, ..mood });
        if mood.listener != before.listener {
            self.effects.set_listener(mood.listener);
        }
        if mood.paused != before.paused {
            self.set_music_volume(over(0.4));
        }
        if (mood.music, tension) != (before.music, before.tension) {
            self.cue_music();
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if std::mem::replace(&mut self.volumes, volumes) == volumes {
            return;
        }
        let tween = over(0.05);
        let master = self.manager.main_track();
        master.set_volume(decibels(volumes.master), tween);
        self.voice_track.set_volume(decibels(volumes.voices), tween);
        let effects = &mut self.effects.track;
        effects.set_volume(decibels(volumes.effects), tween);
        self.set_music_volume(tween);
        self.cue_music();
    }

    /// How much sound the backend has taken. It stands still once the device has gone.
    pub fn played_ms(&self) -> u64 {
        self.clock.time().ticks
    }

    fn audible(&self, volume: f32) -> bool {
        fraction(self.volumes.master) * fraction(volume) > 0.0
    }

    fn set_music_volume(&mut self, tween: Tween) {
        let held = if self.mood.paused { PAUSED_MUSIC } else { 1.0 };
        let volume = decibels(self.volumes.music * held);
        self.music_track.set_volume(volume, tween);
    }

    /// Muted music is not played at all, so that it costs nothing.
    fn cue_music(&mut self) {
        let wanted = self.mood.music.filter(|_| self.audible(self.volumes.music));
        match &self.piece {
            Some((music, piece)) if Some(*music) == wanted => piece.set_tension(self.mood.tension),
            _ => {
                self.piece = wanted.and_then(|music| {
                    let piece = Piece::load(music, self.mood.tension);
                    Some((music, self.music_track.play(piece).ok()?))
                });
            }
        }
    }

    fn speak(&mut self, voice: Voice, text: &str) {
        if let Some(mut spoken) = self.babble.take() {
            spoken.stop(over(0.04));
        }
        if self.audible(self.volumes.voices) && !text.is_empty() {
            self.babble = self.voice_track.play(babble::speak(voice, text)).ok();
        }
    }
}

/// Holds a value from outside to `0..=1`.
fn fraction(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}

/// A volume setting is squared, so that a slider's travel sounds even.
fn decibels(volume: f32) -> Decibels {
    Decibels((40.0 * fraction(volume).log10()).max(Decibels::SILENCE.0))
}

fn over(seconds: f32) -> Tween {
    Tween {
        duration: Duration::from_secs_f32(seconds),
        ..Tween::default()
    }
}
