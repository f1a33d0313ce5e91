//! The real window's loop: events in, ticks on time, and a frame when there is something new to see.

mod display;
mod events;
mod pace;

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::session::{Launch, Session};
use super::{Error, Speakers};
use crate::ui::input::Input;
use display::Display;
use pace::Pace;

/// Plays in a window until the player quits. Whatever ends it, the game is saved first.
pub fn play(launch: Launch) -> Result<(), Error> {
    let events = EventLoop::new().map_err(|_| Error::NoDisplay)?;
    let mut host = Host {
        session: Session::start(launch),
        speakers: None,
        display: None,
        translator: events::Translator::default(),
        pace: Pace::new(Instant::now()),
        failure: None,
    };
    let ran = events.run_app(&mut host);
    let saved = host.session.flush();
    host.failure.map_or(Ok(()), Err)?;
    saved?;
    Ok(ran?)
}

struct Host {
    session: Session,
    /// Opened once there is a window, so that a game that cannot start makes no sound.
    speakers: Option<Speakers>,
    display: Option<Display>,
    translator: events::Translator,
    pace: Pace,
    failure: Option<Error>,
}

impl Host {
    fn fail(&mut self, events: &ActiveEventLoop, error: Error) {
        self.failure.get_or_insert(error);
        events.exit();
    }

    /// Runs the ticks that are due, and does what the game has asked for.
    fn advance(&mut self, events: &ActiveEventLoop) {
        if let Some(moved) = self.translator.take_motion() {
            self.session.game.input(moved);
        }
        for _ in 0..self.pace.ticks_due(Instant::now()) {
            self.session.game.tick();
        }
        let outbox = self.session.pump();
        let game = &self.session.game;
        if let Some(speakers) = &mut self.speakers {
            speakers.set_volumes(game.settings().volumes);
            speakers.set_mood(game.mood());
            outbox.sounds.iter().for_each(|sound| speakers.play(sound));
        }
        if let Some(display) = &mut self.display {
            display.follow(game, outbox.copied);
        }
        if outbox.quit {
            events.exit();
        }
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.display.is_some() {
            return;
        }
        match Display::open(events, &self.session.game) {
            Ok(display) => {
                self.session.game.input(display.size());
                self.display = Some(display);
                self.speakers = Some(Speakers::open());
                self.pace = Pace::new(Instant::now());
            }
            Err(error) => self.fail(events, error),
        }
    }

    fn suspended(&mut self, _events: &ActiveEventLoop) {
        self.session.game.input(Input::FocusLost);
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
            WindowEvent::RedrawRequested => {
                let now = Instant::now();
                self.pace
                    .drawing(now, display.frame_interval(self.session.game.settings()));
                if let Err(error) =
                    display.draw(&mut self.session.game, self.pace.between_ticks(now))
                {
                    self.fail(events, error);
                }
            }
            event => {
                for input in self.translator.translate(event, display) {
                    self.session.game.input(input);
                }
            }
        }
    }

    fn device_event(&mut self, _events: &ActiveEventLoop, _id: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta }, Some(display)) = (event, &self.display)
            && let Some(look) = display.look(delta)
        {
            self.session.game.input(look);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.advance(events);
        let mut wake = self.pace.next_tick();
        if let Some(display) = &mut self.display
            && display.is_visible()
            && self.session.game.wants_frame()
        {
            if self.pace.next_frame() <= Instant::now() {
                display.request_frame();
            } else {
                wake = wake.min(self.pace.next_frame());
            }
        }
        events.set_control_flow(ControlFlow::WaitUntil(wake));
    }
}
