//! Live pictures of windows: over a taskbar tile, and in the switcher.

use iced::{Center, Color, Fill, Point, Rectangle, Size, Vector, color};

use super::windows::{self, rules::State};
use super::{Desktop, Message, taskbar};
use crate::ui::widget::{Look, container, pin, press, row, stack};
use crate::ui::{Clock, Ease, Element, Installed, Presence, Surface, Tween, View, kit, theme};

const PAD: f32 = 10.0;
const CAPTION: f32 = 28.0;
const PANEL: Color = color!(0xf6f2fc, 0.96);

/// The preview over the taskbar.
pub struct Peek {
    app: &'static str,
    shown: Tween,
}

impl Default for Peek {
    fn default() -> Self {
        Self {
            app: "",
            shown: Tween::new(0.0, 0.15, Ease::Out),
        }
    }
}

impl Peek {
    pub fn hover(&mut self, app: &'static str, hovered: bool, clock: &Clock) {
        // Once one is up, its neighbours follow at once.
        let delay = if hovered && self.shown.get(clock) <= 0.0 {
            0.3
        } else {
            0.0
        };
        self.shown.go_after(delay, hovered, clock);
        self.app = app;
    }
}

impl Desktop {
    pub(super) fn peek<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let shown = self.peek.shown.get(view.clock);
        let running = shown > 0.0 && self.windows.stack.state(self.peek.app) != State::Closed;
        let Some(app) = self.apps.get(self.peek.app).filter(|_| running) else {
            return Vec::new();
        };
        let tile = self.tiles(view.screen).place_of(self.peek.app);
        let size = Size::new(240.0, 190.0);
        let x = (tile.center_x() - size.width / 2.0).min(view.screen.width - size.width - 8.0);
        let frame = Rectangle::new(Point::new(x.max(8.0), tile.y - size.height - 8.0), size);
        let panel = Surface::new("peek", frame, move || caption(app, view)).background(PANEL);
        let both = [
            Some(panel.rounded(theme::CORNER).shadow(20.0)),
            self.picture("peek", app, frame, view),
        ];
        let rise = Vector::new(0.0, 8.0 * (1.0 - shown));
        let ghost = |surface: Surface<'a, Message>| {
            surface.presence(Presence::Ghost).slide(rise).fade(shown)
        };
        both.into_iter().flatten().map(ghost).collect()
    }

    /// The running apps, most recently used first.
    pub(super) fn running(&self) -> Vec<&dyn Installed> {
        let mut running: Vec<_> = self.windows.stack.running().collect();
        // A window that has just been minimised is no longer the one in use.
        running.sort_by_key(|window| Some(*window) != self.windows.stack.top());
        running
            .into_iter()
            .filter_map(|window| self.apps.get(&window.app))
            .collect()
    }

    pub(super) fn switcher<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let Some((chosen, shown)) = self.switching else {
            return Vec::new();
        };
        let apps = self.running();
        let across = apps.len().clamp(1, 4);
        let down = apps.len().div_ceil(across).max(1);
        let width = ((view.screen.width - 48.0) / across as f32).min(240.0);
        let height = (width * 0.8).min((view.screen.height - 48.0) / down as f32);
        let cell = move |index: usize| {
            let at = Point::new(
                (index % across) as f32 * width + PAD,
                (index / across) as f32 * height + PAD,
            );
            Rectangle::new(at, Size::new(width, height))
        };
        let size = Size::new(across as f32 * width, down as f32 * height).expand([2.0 * PAD; 2]);
        let corner = Vector::new(
            view.screen.width - size.width,
            view.screen.height - size.height,
        ) * 0.5;

        let pictures = apps.iter().enumerate();
        let pictures = pictures
            .filter_map(|(index, app)| self.picture("switcher", *app, cell(index) + corner, view));
        let pictures: Vec<_> = pictures.collect();
        let cells = move || {
            let cells = apps.iter().enumerate().map(|(index, app)| {
                let look = Look {
                    fill: theme::FOCUS.scale_alpha(if index == chosen { 0.14 } else { 0.0 }),
                    border: (index == chosen).then_some((2.0, theme::FOCUS)),
                    ..Look::wash(theme::FOCUS).rounded(12.0)
                };
                let button = press(app.title(view), caption(*app, view))
                    .width(width)
                    .height(height);
                let button = button
                    .look(look)
                    .on_press(Message::Open(app.info().id.into()));
                pin(button).position(cell(index).position()).into()
            });
            stack(cells)
        };
        let panel = Surface::new("switcher", Rectangle::with_size(size) + corner, cells)
            .named(view.say("switcher"))
            .background(PANEL)
            .rounded(20.0)
            .shadow(40.0);
        let shown = shown.get(view.clock).max(0.01);
        [panel]
            .into_iter()
            .chain(pictures)
            .map(|surface| surface.fade(shown))
            .collect()
    }

    /// A window's own texture, fitted under the caption of a cell.
    fn picture<'a>(
        &self,
        id: &str,
        app: &dyn Installed,
        cell: Rectangle,
        view: View,
    ) -> Option<Surface<'a, Message>> {
        let app = app.info().id;
        let size = self
            .windows
            .rect(app, taskbar::room(view.screen), view.clock)?
            .size();
        let room = cell.shrink(iced::padding::all(PAD).top(PAD + CAPTION));
        let size = size * (room.width / size.width).min(room.height / size.height);
        let frame = Rectangle::new(room.center() - Vector::from(size) * 0.5, size);
        let mirror = Surface::blank((id, app), frame).mirror(windows::surface_id(app));
        Some(mirror.rounded(6.0).shadow(6.0).presence(Presence::Ghost))
    }
}

fn caption<'a>(app: &dyn Installed, view: View) -> Element<'a, Message> {
    let info = app.info();
    let title = kit::strong(app.title(view)).size(13.0).lines(1);
    let line = row![kit::tile(info.icon, info.accent, 20.0), title]
        .spacing(8)
        .align_y(Center);
    container(line).padding(PAD).width(Fill).height(Fill).into()
}
