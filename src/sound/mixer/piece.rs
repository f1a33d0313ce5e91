//! Plays one piece of music. Its stems share a playhead, so they cannot drift apart.

use std::convert::Infallible;
use std::f32::consts::FRAC_PI_2;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use kira::info::Info;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use crate::sound::stem::Stem;
use crate::sound::{Music, files};

const FADE_IN_SECONDS: f32 = 0.8;
const FADE_OUT_SECONDS: f32 = 1.5;
/// How long tension takes from one end of its range to the other.
const TENSION_SECONDS: f32 = 2.0;

#[derive(Default)]
struct Shared {
    stems: OnceLock<Vec<(Stem, StaticSoundData)>>,
    tension_bits: AtomicU32,
    leaving: AtomicBool,
}

/// The audio thread's side of a piece.
pub struct Piece {
    shared: Arc<Shared>,
    seconds: f64,
    tension: f32,
    presence: f32,
}

/// The mixer's side of a piece. Dropping it fades the piece out.
pub struct PieceHandle(Arc<Shared>);

impl Piece {
    /// Returns at once; the piece begins when another thread has decoded it.
    pub fn load(music: Music, tension: f32) -> Self {
        let shared = Arc::new(Shared {
            tension_bits: tension.to_bits().into(),
            ..Shared::default()
        });
        let loading = Arc::clone(&shared);
        std::thread::spawn(move || {
            let decode = |&stem| Some((stem, files::decode(&files::stem_path(stem))?));
            let stems = Stem::of(music).iter().filter_map(decode);
            loading.stems.get_or_init(|| stems.collect());
        });
        Self {
            shared,
            seconds: 0.0,
            tension,
            presence: 0.0,
        }
    }

    fn gain(&self, stem: Stem) -> f32 {
        stem.gain(self.tension) * (self.presence * FRAC_PI_2).sin()
    }
}

impl Sound for Piece {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        let shared = Arc::clone(&self.shared);
        let Some(stems) = shared.stems.get() else {
            return;
        };
        let elapsed = dt as f32 * out.len() as f32;
        for (stem, data) in stems {
            // Gains move by at most a few thousandths a block, which is too little to hear as steps.
            let gain = self.gain(*stem);
            if gain > 1e-4 {
                add_looped(out, data, self.seconds, dt, gain);
            }
        }
        self.seconds += dt * out.len() as f64;

        let reach = elapsed / TENSION_SECONDS;
        let wanted = f32::from_bits(shared.tension_bits.load(Relaxed));
        self.tension += (wanted - self.tension).clamp(-reach, reach);
        let fade_seconds = match shared.leaving.load(Relaxed) {
            true => -FADE_OUT_SECONDS,
            false => FADE_IN_SECONDS,
        };
        self.presence = (self.presence + elapsed / fade_seconds).clamp(0.0, 1.0);
    }

    fn finished(&self) -> bool {
        self.presence == 0.0 && self.shared.leaving.load(Relaxed)
    }
}

fn add_looped(out: &mut [Frame], data: &StaticSoundData, seconds: f64, dt: f64, gain: f32) {
    let (frames, rate) = (&data.frames, f64::from(data.sample_rate));
    let mut position = (seconds * rate) % frames.len() as f64;
    for frame in out {
        let index = position as usize;
        let at = |ahead: usize| frames[(index + ahead) % frames.len()];
        let fraction = (position - index as f64) as f32;
        *frame += interpolate_frame(at(0), at(1), at(2), at(3), fraction) * gain;
        position += dt * rate;
    }
}

impl SoundData for Piece {
    type Error = Infallible;
    type Handle = PieceHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, PieceHandle), Infallible> {
        let handle = PieceHandle(Arc::clone(&self.shared));
        Ok((Box::new(self), handle))
    }
}

impl PieceHandle {
    pub fn set_tension(&self, tension: f32) {
        self.0.tension_bits.store(tension.to_bits(), Relaxed);
    }

    #[cfg(test)]
    pub fn wait_until_decoded(&self) {
        self.0.stems.wait();
    }
}

impl Drop for PieceHandle {
    fn drop(&mut self) {
        self.0.leaving.store(true, Relaxed);
    }
}
