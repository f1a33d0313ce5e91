//! What the desktop does for an app that is a game: a picture under its view, and the controls.

use iced::{Color, Rectangle};

use super::windows::Command;
use super::windows::rules::{Dock, TITLE_HEIGHT};
use super::{Desktop, Message, Phase, taskbar};
use crate::ui::{App, Backdrop, Cx, Installed, Place, Surface, View};

fn place(frame: Rectangle) -> Backdrop {
    let inside = frame.shrink(iced::padding::top(TITLE_HEIGHT as f32));
    Backdrop { frame, inside }
}

/// A window's surfaces, back to front. A backdrop takes over its background and its shadow.
pub fn with_backdrop<'a>(
    mut window: Surface<'a, Message>,
    app: &'a dyn Installed,
    view: View<'a>,
) -> [Option<Surface<'a, Message>>; 2] {
    let (id, showing) = (app.info().id, &mut window.showing);
    let (Place::At(frame) | Place::Beside(frame, _)) = showing.place;
    let backdrop = app.backdrop(view, place(frame)).map(|backdrop| {
        showing.background = Color::TRANSPARENT;
        backdrop
            .map(move |message| Message::App(id, message))
            .transform(showing.transformation)
            .fade(showing.opacity)
            .rounded(showing.radius)
            .shadow(std::mem::take(&mut showing.shadow_blur))
    });
    [backdrop, Some(window)]
}

impl Desktop {
    /// The app that is on top, unless one of the desktop's own panels is over it.
    pub(super) fn front_app(&self) -> Option<&dyn Installed> {
        let clear = self.session.phase == Phase::Working
            && self.popups.current().is_none()
            && self.switching.is_none();
        self.apps.get(self.top_app().filter(|_| clear)?)
    }

    pub(super) fn tick_front_app(&mut self, cx: &mut Cx) {
        if let Some(id) = self.front_app().map(|app| app.info().id)
            && let Some(frame) = self.windows.rect(id, taskbar::room(cx.screen), cx.clock)
            && let Some(app) = self.apps.get_mut(id)
        {
            app.play(place(frame), cx);
        }
    }

    /// Logs in, and opens an app as large as it goes.
    pub fn fill_with(&mut self, app: &str, cx: &mut Cx) {
        self.session = super::Session::new(true, cx.clock);
        self.show(app, cx);
        if self
            .windows
            .stack
            .get(app)
            .is_some_and(|window| window.dock != Some(Dock::FULL))
        {
            self.windows
                .obey(app, Command::Dock(Dock::FULL), taskbar::room(cx.screen), cx);
        }
    }

    /// An app, for the bot to look at and a benchmark to arrange.
    pub fn app_mut<A: App>(&mut self) -> Option<&mut A> {
        self.apps.get_mut(A::INFO.id)?.downcast_mut()
    }
}
