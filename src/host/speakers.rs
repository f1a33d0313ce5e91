//! The player's sound device. A thread of its own opens it, feeds the mixer and opens it again
//! when it has gone, so that none of this can delay a frame or end the game.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use kira::backend::Backend;
use kira::backend::cpal::{CpalBackend, CpalBackendSettings};

use crate::sound::{Mixer, Mood, Sound, Volumes};

/// How often a missing device is looked for, and how long an open one may take no sound.
const CHECK_INTERVAL: Duration = Duration::from_secs(2);

enum Request {
    Play(Sound),
    Mood(Mood),
    Volumes(Volumes),
}

/// Plays on the system's default device, or in silence while there is none.
pub struct Speakers {
    requests: Sender<Request>,
    mood: Mood,
    volumes: Volumes,
}

impl Speakers {
    /// Returns at once; the device opens in the background.
    pub fn open() -> Self {
        let (requests, inbox) = mpsc::channel();
        std::thread::spawn(move || serve(&inbox));
        Self {
            requests,
            mood: Mood::default(),
            volumes: Volumes::default(),
        }
    }

    pub fn play(&mut self, sound: &Sound) {
        self.send(Request::Play(sound.clone()));
    }

    pub fn set_mood(&mut self, mood: Mood) {
        if std::mem::replace(&mut self.mood, mood) != mood {
            self.send(Request::Mood(mood));
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            self.send(Request::Volumes(volumes));
        }
    }

    fn send(&self, request: Request) {
        // If a driver has brought the thread down, the game plays on in silence.
        self.requests.send(request).ok();
    }
}

/// Runs until the `Speakers` are dropped.
fn serve(inbox: &Receiver<Request>) {
    let mut line = Line::default();
    loop {
        line.check(open_device);
        let next_check = Instant::now() + CHECK_INTERVAL;
        while let Some(wait) = next_check.checked_duration_since(Instant::now()) {
            match inbox.recv_timeout(wait) {
                Ok(request) => line.take(request),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

fn open_device(volumes: Volumes) -> Option<Mixer<CpalBackend>> {
    // Without this ALSA prints a dozen lines for each look at a machine with no sound card.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    Mixer::new(CpalBackendSettings::default(), volumes).ok()
}

/// The mixer while there is a device, and what the next mixer must be told.
struct Line<B: Backend> {
    mixer: Option<Mixer<B>>,
    played_ms: u64,
    mood: Mood,
    volumes: Volumes,
}

impl<B: Backend> Default for Line<B> {
    fn default() -> Self {
        Self {
            mixer: None,
            played_ms: 0,
            mood: Mood::default(),
            volumes: Volumes::default(),
        }
    }
}

impl<B: Backend> Line<B> {
    fn take(&mut self, request: Request) {
        match request {
            Request::Play(sound) => self.mixer.iter_mut().for_each(|mixer| mixer.play(&sound)),
            Request::Mood(mood) => self.mood = mood,
            Request::Volumes(volumes) => self.volumes = volumes,
        }
        self.tell_mixer();
    }

    fn tell_mixer(&mut self) {
        if let Some(mixer) = &mut self.mixer {
            mixer.set_volumes(self.volumes);
            mixer.set_mood(self.mood);
        }
    }

    /// Opens a new mixer unless this one has played since the last check. Watching the clock
    /// catches an unplugged device and a crash of kira's own thread alike; the second reports no error.
    fn check(&mut self, open: impl FnOnce(Volumes) -> Option<Mixer<B>>) {
        let played_ms = self.mixer.as_ref().map_or(0, Mixer::played_ms);
        if played_ms > self.played_ms {
            self.played_ms = played_ms;
            return;
        }
        // Let go of the device before asking for it again.
        self.mixer = None;
        self.mixer = open(self.volumes);
        self.played_ms = 0;
        self.tell_mixer();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Cue;
    use crate::sound::capture::Capture;

    fn ring(line: &mut Line<Capture>, device: &Capture) -> f32 {
        line.take(Request::Play(Sound::Cue(Cue::Phone)));
        device.record(0.2).decibels()
    }

    #[test]
    fn sound_returns_as_it_was_set_when_the_device_does() {
        let (mut line, first) = (Line::default(), Capture::default());
        line.check(|volumes| Some(first.mixer(volumes)));
        let loud = ring(&mut line, &first);
        line.check(|_| panic!("a working device was reopened"));

        // Unplugged: it takes no more sound, and no other can be opened.
        line.check(|_| None);
        assert!(line.mixer.is_none());
        line.take(Request::Play(Sound::Cue(Cue::ShotgunShot)));
        line.take(Request::Volumes(Volumes {
            effects: 0.5,
            ..Volumes::default()
        }));

        let second = Capture::default();
        line.check(|volumes| Some(second.mixer(volumes)));
        assert_eq!(second.record(0.1).peak(), 0.0, "nothing was saved up");
        assert!((loud - ring(&mut line, &second) - 12.0).abs() < 0.5);
    }
}
