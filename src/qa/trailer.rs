//! Films scripted play with the real mix, and a narrator who babbles over captions.

use std::cell::RefCell;
use std::convert::Infallible;
use std::io::Write;
use std::rc::Rc;

use image::RgbaImage;
use serde::Deserialize;
use tiny_skia::{FillRule, Paint, PixmapMut, Rect, Transform};

use super::script::{Script, ScriptError};
use super::{Hands, checkpoints};
use crate::base::time::TICK_SECONDS;
use crate::game::Chapter;
use crate::host::{Launch, Offscreen};
use crate::sound::capture::Capture;
use crate::sound::{Mixer, MixerError, Sound, Voice, Volumes};
use crate::ui::{fonts, outline};

/// Thirty frames a second.
const TICKS_A_FRAME: u64 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trailer {
    #[serde(rename = "shot")]
    pub shots: Vec<Shot>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Shot {
    pub name: String,
    /// The checkpoint to begin at, or else the title.
    jump: Option<String>,
    /// Script steps that are played before the camera rolls.
    #[serde(default)]
    before: String,
    steps: String,
    line: Option<Line>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Line {
    words: String,
    pitch_hz: f32,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it shows what comes after Friday's desktop, which is a surprise")]
    Spoiler,
    #[error("the frames could not be written: {0}")]
    Frames(#[from] std::io::Error),
    #[error(transparent)]
    Checkpoint(#[from] crate::game::checkpoints::CheckpointError),
    #[error(transparent)]
    Script(#[from] ScriptError),
    #[error(transparent)]
    Host(#[from] crate::host::Error),
    #[error(transparent)]
    Mixer(#[from] MixerError<Infallible>),
}

/// Shared with the game that it is pointed at, which calls it after each tick.
pub struct Camera(Rc<RefCell<Reel>>);

struct Reel {
    /// Takes raw RGBA.
    frames: Box<dyn Write>,
    microphone: Capture,
    mixer: Mixer<Capture>,
    sound: Vec<[f32; 2]>,
    ticks: u64,
    failure: Option<Error>,
}

impl Camera {
    pub fn new(frames: impl Write + 'static) -> Result<Self, Error> {
        let microphone = Capture::default();
        Ok(Self(Rc::new(RefCell::new(Reel {
            frames: Box::new(frames),
            mixer: Mixer::new(microphone.clone(), Volumes::default())?,
            microphone,
            sound: Vec::new(),
            ticks: 0,
            failure: None,
        }))))
    }

    /// Adds a shot to the film, and returns its last moment with no caption.
    pub fn film(&mut self, shot: &Shot, mut launch: Launch) -> Result<RgbaImage, Error> {
        let [before, steps] = [("before", &shot.before), ("steps", &shot.steps)]
            .map(|(name, steps)| Script::parse(name, steps));
        let (before, steps) = (before?, steps?);
        launch.load = shot.jump.as_deref().map(checkpoints::load).transpose()?;
        let mut hands = Hands::new(Offscreen::start(launch));
        before.run(&mut hands, &mut drop)?;
        hands.screen.heard.clear();
        let line = shot.line.clone();
        if let Some(Line { words, pitch_hz }) = line.clone() {
            let spoken = Sound::Babble(Voice { pitch_hz }, words);
            self.0.borrow_mut().mixer.play(&spoken);
        }
        let reel = self.0.clone();
        hands.screen.after_tick = Some(Box::new(move |screen| {
            let mut reel = reel.borrow_mut();
            if reel.failure.is_none() {
                reel.failure = reel.expose(screen, line.as_ref()).err();
            }
        }));
        steps.run(&mut hands, &mut drop)?;
        self.0.borrow_mut().failure.take().map_or(Ok(()), Err)?;
        Ok(hands.screen.picture()?)
    }

    /// Left and right samples, as long as the frames.
    pub fn sound(&self) -> Vec<[f32; 2]> {
        self.0.borrow().sound.clone()
    }
}

impl Reel {
    fn expose(&mut self, screen: &mut Offscreen, line: Option<&Line>) -> Result<(), Error> {
        if let Some(Chapter::Office | Chapter::Epilogue) = screen.game().chapter() {
            return Err(Error::Spoiler);
        }
        self.mixer.set_mood(screen.game().mood());
        // Only one voice is heard at a time, and the narrator's comes first.
        let heard = screen.heard.drain(..);
        for sound in heard.filter(|sound| line.is_none() || !matches!(sound, Sound::Babble(..))) {
            self.mixer.play(&sound);
        }
        self.sound.extend(self.microphone.record(TICK_SECONDS).0);
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_A_FRAME) {
            let mut frame = screen.picture()?;
            line.and_then(|line| caption(&mut frame, &line.words));
            self.frames.write_all(&frame)?;
            self.frames.flush()?;
        }
        Ok(())
    }
}

fn caption(frame: &mut RgbaImage, words: &str) -> Option<()> {
    let (width, height) = frame.dimensions();
    let mut pixmap = PixmapMut::from_bytes(frame, width, height)?;
    let (width, height) = (width as f32, height as f32);
    let letters = outline::words(words, fonts::SANS, 0.0)?;
    let wide = letters.bounds().width() + outline::EM * 1.4;
    let scale = (height * 0.04 / outline::EM).min(width / wide);
    let place = Transform::from_translate(width / 2.0, height * 0.865).pre_scale(scale, scale);
    let band = Rect::from_xywh(-wide / 2.0, -outline::EM * 0.9, wide, outline::EM * 1.8)?;
    let mut paint = Paint::default();
    paint.set_color_rgba8(12, 12, 16, 235);
    pixmap.fill_rect(band, &paint, place, None);
    paint.set_color_rgba8(255, 255, 255, 255);
    pixmap.fill_path(&letters, &paint, FillRule::Winding, place, None);
    Some(())
}
