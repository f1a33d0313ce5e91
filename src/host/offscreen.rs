//! The window's twin: the same game on simulated time, drawn to a texture when asked.

use super::session::{Launch, Session};
use super::{Crash, Error};
use crate::game::{Game, Playback};
use crate::gfx::{Gpu, Target};
use crate::sound::Sound;
use crate::ui::Painter;
use crate::ui::input::Input;

pub type Watcher = Box<dyn FnMut(&mut Offscreen)>;

pub struct Offscreen {
    session: Session,
    /// Made at the first frame, so that a run that draws nothing needs no GPU.
    painter: Option<Painter>,
    frame: Option<Target>,
    /// What would have been heard since this was last cleared, oldest first.
    pub heard: Vec<Sound>,
    /// What the game last copied.
    pub clipboard: String,
    /// Whether the game has asked to quit.
    pub quit: bool,
    /// The content file that it last asked to have opened.
    pub source: Option<String>,
    pub after_tick: Option<Watcher>,
}

impl Offscreen {
    pub fn start(launch: Launch) -> Self {
        Self {
            session: Session::start(launch),
            painter: None,
            frame: None,
            heard: Vec::new(),
            clipboard: String::new(),
            quit: false,
            source: None,
            after_tick: None,
        }
    }

    pub fn game(&mut self) -> &mut Game {
        &mut self.session.game
    }

    pub fn input(&mut self, input: Input) {
        self.session.input(input);
        self.pump();
    }

    pub fn tick(&mut self) {
        self.session.game.tick();
        self.pump();
        if let Some(mut watcher) = self.after_tick.take() {
            watcher(self);
            self.after_tick = Some(watcher);
        }
    }

    fn pump(&mut self) {
        const MOST_HEARD: usize = 256;
        let outbox = self.session.pump();
        self.heard.extend(outbox.sounds);
        self.heard
            .drain(..self.heard.len().saturating_sub(MOST_HEARD));
        self.clipboard = outbox.copied.unwrap_or(std::mem::take(&mut self.clipboard));
        self.quit |= outbox.quit;
        self.source = outbox.source.or(self.source.take());
        if outbox.bundle {
            let picture = self.picture().ok();
            self.session.file_report(picture);
        }
    }

    /// Plays a recording to its end.
    pub fn play_back(&mut self, playback: &mut Playback) {
        while playback.step(&mut self.session.game) {
            self.session.pump();
        }
    }

    /// Writes a bundle about a crash, and returns the error that says where.
    pub fn crashed(&mut self, crash: Crash) -> Error {
        let picture = super::guard(|| self.picture().ok());
        self.session.crashed(crash, picture.ok().flatten())
    }

    /// Does what a window does for one frame, and waits for the GPU. Returns whether anything was
    /// drawn: as in a window, an unchanged screen is not.
    pub fn draw(&mut self) -> Result<bool, Error> {
        let game = &mut self.session.game;
        let first = self.painter.is_none();
        let painter = match &mut self.painter {
            Some(painter) => painter,
            none => none.insert(Painter::new(&Gpu::offscreen()?)),
        };
        let gpu = painter.gpu().clone();
        gpu.health()?;
        let resized = self.frame.as_ref().map(Target::size) != Some(game.size_px());
        let drawn = ((first || game.wants_frame()) && game.prepare(painter, 0.0)) || resized;
        if drawn {
            painter.compose(Target::fit(&mut self.frame, &gpu, game.size_px()));
        }
        gpu.finish()?;
        Ok(drawn)
    }

    /// The screen as a player would see it now.
    pub fn picture(&mut self) -> Result<image::RgbaImage, Error> {
        self.draw()?;
        let drawn = self.gpu().zip(self.frame.as_ref());
        let (gpu, frame) = drawn.expect("drawing makes both the device and the frame");
        Ok(frame.read(gpu)?)
    }

    /// The device, once a frame has been drawn.
    pub fn gpu(&self) -> Option<&Gpu> {
        self.painter.as_ref().map(Painter::gpu)
    }

    /// Quits, and starts again at the title with whatever was saved.
    pub fn restart(&mut self) -> Result<(), Error> {
        self.session.restart()?;
        self.painter = self.gpu().map(Painter::new);
        self.quit = false;
        Ok(())
    }

    pub fn end(&mut self) -> Result<(), Error> {
        Ok(self.session.close()?)
    }
}
