//! The real window's loop: events in, ticks on time, and a frame when there is something new to see.

mod display;
mod events;
mod pace;
mod pads;

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::session::{Launch, Session};
use super::{Error, Speakers};
use crate::game::{Playback, Save};
use crate::ui::input::Input;
use display::Display;
use pace::Pace;

/// Plays in a window until the player quits, after `playback` if there is one. Whatever ends it
/// short of a crash, the game is saved first.
pub fn play(launch: Launch, playback: Option<&mut Playback>) -> Result<(), Error> {
    let events = EventLoop::new().map_err(|_| Error::NoDisplay)?;
    let mut host = Host {
        #[cfg(feature = "steam")]
        steam: super::Steam::connect(&launch),
        session: Session::start(launch),
        playback,
        speakers: None,
        pads: pads::Pads::open(),
        display: None,
        translator: events::Translator::default(),
        pace: Pace::new(Instant::now()),
        failure: None,
    };
    let ran = super::guard(|| events.run_app(&mut host)).map_err(|crash| {
        // A device that is lost in the middle of a frame makes drawing panic, and the game is sound.
        if let Some(Err(lost)) = host.display.as_ref().map(Display::health) {
            return host
                .session
                .close()
                .map_or_else(Error::from, |()| lost.into());
        }
        let picture = super::guard(|| host.picture());
        host.session.crashed(crash, picture.ok().flatten())
    })?;
    let saved = host.session.close();
    host.failure.map_or(Ok(()), Err)?;
    saved?;
    Ok(ran?)
}

struct Host<'a> {
    session: Session,
    /// While there is one, it plays and the player watches.
    playback: Option<&'a mut Playback>,
    /// Opened once there is a window, so that a game that cannot start makes no sound.
    speakers: Option<Speakers>,
    pads: pads::Pads,
    display: Option<Display>,
    translator: events::Translator,
    pace: Pace,
    failure: Option<Error>,
    /// Last, so that it outlives the device that its overlay draws on.
    #[cfg(feature = "steam")]
    steam: Option<super::Steam>,
}

impl Host<'_> {
    fn input(&mut self, input: Input) {
        if self.playback.is_none() {
            self.session.input(input);
        }
    }

    fn tick(&mut self) {
        let game = &mut self.session.game;
        match self.playback.as_mut().map(|playback| playback.step(game)) {
            None => game.tick(),
            Some(true) => {}
            Some(false) => {
                self.playback = None;
                // The last thing recorded is the key that asked for the bundle.
                game.take_outbox();
                game.input(Input::FocusLost);
                self.display
                    .iter()
                    .for_each(|display| game.input(display.size()));
            }
        }
    }

    fn picture(&mut self) -> Option<image::RgbaImage> {
        self.display.as_mut()?.picture(self.session.game.size_px())
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: Error) {
        self.failure.get_or_insert(error);
        events.exit();
    }

    /// Runs the ticks that are due, and does what the game has asked for.
    fn advance(&mut self, events: &ActiveEventLoop) {
        if let Some(moved) = self.translator.take_motion() {
            self.input(moved);
        }
        // A pad is heard by every program, and this one should not act on it from the background.
        for input in self.pads.poll() {
            if self.translator.focused && !self.is_under_overlay() {
                self.input(input);
            }
        }
        self.pace.set_speed(self.session.game.speed());
        for _ in 0..self.pace.ticks_due(Instant::now()) {
            self.tick();
        }
        self.exchange_with_steam();
        let outbox = self.session.pump();
        if outbox.bundle && self.playback.is_none() {
            let picture = self.picture();
            self.session.file_report(picture);
        }
        let source = outbox
            .source
            .filter(|path| std::path::Path::new(path).is_file() && self.playback.is_none());
        if let Some(Err(error)) = source.map(open::that_detached) {
            self.session.report("trouble-source", &error);
        }
        let game = &self.session.game;
        if let Some(speakers) = &mut self.speakers {
            speakers.set_volumes(game.settings().volumes);
            speakers.set_mood(game.mood());
            outbox.sounds.iter().for_each(|sound| speakers.play(sound));
        }
        if let Some(display) = &mut self.display {
            display.follow(game, outbox.copied);
            if self.playback.is_some() {
                display.resize(game.size_px());
            }
        }
        if outbox.quit {
            events.exit();
        }
    }
}

#[cfg(feature = "steam")]
impl Host<'_> {
    fn has_steam(&self) -> bool {
        self.steam.is_some()
    }

    fn is_under_overlay(&self) -> bool {
        (self.steam.as_ref()).is_some_and(super::Steam::is_overlay_open)
    }

    fn exchange_with_steam(&mut self) {
        let inputs = (self.steam.as_mut()).map(|steam| steam.exchange(&self.session.game));
        for input in inputs.into_iter().flatten() {
            self.input(input);
        }
    }
}

#[cfg(not(feature = "steam"))]
impl Host<'_> {
    fn has_steam(&self) -> bool {
        false
    }

    fn is_under_overlay(&self) -> bool {
        false
    }

    fn exchange_with_steam(&mut self) {}
}

impl ApplicationHandler for Host<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.display.is_some() {
            return;
        }
        match Display::open(events, &self.session.game) {
            Ok(display) => {
                self.input(display.size());
                self.display = Some(display);
                self.speakers = Some(Speakers::open());
                self.pace = Pace::new(Instant::now());
            }
            Err(error) => self.fail(events, error),
        }
    }

    fn suspended(&mut self, _events: &ActiveEventLoop) {
        self.input(Input::FocusLost);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _id: WindowId, event: WindowEvent) {
        if event == WindowEvent::RedrawRequested {
            self.advance(events);
        }
        let Some(display) = &mut self.display else {
            return;
        };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::DroppedFile(path) if self.session.game.is_for_testing() => {
                match super::files::read(&path, Save::from_json) {
                    Ok(save) => self.session.game.load(save),
                    Err(error) => self.session.report("trouble-dropped", &error),
                }
            }
            WindowEvent::RedrawRequested => {
                let now = Instant::now();
                self.pace
                    .drawing(now, display.frame_interval(self.session.game.settings()));
                if let Err(error) =
                    display.draw(&mut self.session.game, self.pace.between_ticks(now))
                {
                    self.fail(events, error);
                }
                self.session
                    .game
                    .note_frame(now.elapsed().as_secs_f32() * 1e3);
            }
            event => {
                for input in self.translator.translate(event, display) {
                    self.input(input);
                }
            }
        }
    }

    fn device_event(&mut self, _events: &ActiveEventLoop, _id: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta }, Some(display)) = (event, &self.display)
            && let Some(look) = display.look(delta)
        {
            self.input(look);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.advance(events);
        let mut wake = self.pace.next_tick();
        // Steam draws its overlay and its toasts only on frames that the game presents.
        let always = self.has_steam();
        if let Some(display) = &mut self.display
            && display.is_visible()
            && (always || self.session.game.wants_frame())
        {
            if self.pace.next_frame() <= Instant::now() {
                display.request_frame(always);
            } else {
                wake = wake.min(self.pace.next_frame());
            }
        }
        events.set_control_flow(ControlFlow::WaitUntil(wake));
    }
}
