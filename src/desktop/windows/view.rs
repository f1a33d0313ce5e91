//! A window's frame: its title bar, buttons and edges, and how it comes and goes.

use glam::IVec2;
use iced::mouse::Interaction;
use iced::{Center, Color, Fill, Length, Point, Size};

use super::rules::{Dock, State, TITLE_HEIGHT, Window};
use super::{ARRIVAL_SECONDS, Command, Windows, rectangle};
use crate::desktop::Message;
use crate::ui::theme::{self, Accent};
use crate::ui::widget::{Look, column, container, motion, paint, press, row, space, stack};
use crate::ui::{
    AppWindow, Ease, Element, Icon, Installed, Presence, Surface, SurfaceId, View, kit, mix,
};

const EDGE: f32 = 5.0;
const CORNER: f32 = 14.0;

pub fn surface_id(app: &str) -> SurfaceId {
    SurfaceId::of(("window", app))
}

/// What a window's frame shows.
pub struct Chrome {
    pub title: String,
    pub icon: Icon,
    pub accent: Accent,
    pub background: Color,
    /// Whether it has buttons and can be resized.
    pub pliable: bool,
    /// The point that it shrinks to when minimised.
    pub home: Point,
}

impl Windows {
    /// A window around `content`, which is given the room that it has. `None` once it has faded away.
    pub fn surface<'a>(
        &'a self,
        window: &'a Window,
        chrome: Chrome,
        room: IVec2,
        view: View<'a>,
        content: impl Fn(Size) -> Element<'a, Message> + 'a,
    ) -> Option<Surface<'a, Message>> {
        let (app, pose) = (window.app.as_str(), self.poses.get(&window.app)?);
        let [open, lowered] = [pose.open, pose.lowered].map(|tween| tween.get(view.clock));
        if open <= 0.0 && window.state == State::Closed {
            return None;
        }
        let rect = self.rect(app, room, view.clock)?;
        let on_top = self.stack.top().is_some_and(|top| top.app == app);
        let presence = match window.state {
            State::Shown if on_top => Presence::Active,
            State::Shown => Presence::Normal,
            _ => Presence::Ghost,
        };
        let (title, background, home) = (chrome.title.clone(), chrome.background, chrome.home);
        let inside = Size::new(rect.width, rect.height - TITLE_HEIGHT as f32);
        let framed = move || {
            let body = motion(container(content(inside)).width(Fill).height(Fill)).clip();
            let all = column![title_bar(window, &chrome, on_top, view), body];
            stack![all, chrome.pliable.then(|| edges(app, view))]
        };
        let surface = Surface::new(("window", app), rect, framed)
            .named(title)
            .background(background)
            .rounded(theme::CORNER)
            .shadow(if on_top { 40.0 } else { 26.0 })
            .presence(presence)
            .on_touch(Message::Touch(app.into()))
            .scale(mix(0.94, 1.0, open), rect.center())
            .scale(mix(1.0, 0.04, lowered), home)
            .fade(open.max(0.01) * (1.0 - Ease::In.at(lowered)));
        Some(surface)
    }

    /// An app's own view, under its intro for as long as that lasts.
    pub fn content<'a>(
        &self,
        app: &'a dyn Installed,
        view: View<'a>,
        size: Size,
    ) -> Element<'a, Message> {
        let info = app.info();
        let (t, arrived) = self.poses.get(info.id).map_or((1.0, 1.0), |pose| {
            let total = pose.intro_seconds + ARRIVAL_SECONDS;
            let (whole, handover) = (pose.intro.get(view.clock), pose.intro_seconds / total);
            (
                Ease::Linear.between(whole, 0.0, handover),
                Ease::Linear.between(whole, handover, 1.0),
            )
        });
        let own = motion(
            container(app.view(view, AppWindow { size, arrived }))
                .width(Fill)
                .height(Fill),
        );
        let leaving = Ease::Out.between(arrived, 0.0, 0.6);
        let intro = (leaving < 1.0).then(|| {
            let intro = motion(container(app.intro(view, size, t)).width(Fill).height(Fill));
            intro.fade(1.0 - leaving)
        });
        let both = stack![own.fade(Ease::Out.between(arrived, 0.1, 0.6)), intro];
        Element::from(both).map(move |message| Message::App(info.id, message))
    }

    /// The outline of where the window that is being dragged would snap to.
    pub fn snap_outline<'a>(&self, room: IVec2, view: View) -> Option<Surface<'a, Message>> {
        let shown = self.snap.1.get(view.clock);
        let rect = rectangle(self.snap.0.frame(room));
        let outline = || {
            paint(Fill, Fill, |recorder, bounds| {
                recorder.outline(bounds, theme::CORNER, 2.0, Color::WHITE);
            })
        };
        let surface = Surface::new("snap", rect, outline)
            .background(Color::WHITE.scale_alpha(0.28))
            .rounded(theme::CORNER)
            .presence(Presence::Ghost);
        (shown > 0.0).then(|| surface.fade(shown))
    }
}

fn title_bar<'a>(
    window: &'a Window,
    chrome: &Chrome,
    on_top: bool,
    view: View,
) -> Element<'a, Message> {
    let tell = move |command| Message::Window(window.app.clone(), command);
    let (ink, muted) = match theme::INK.is_readable_on(chrome.background) {
        true => (theme::INK, theme::MUTED),
        false => (
            theme::PAPER,
            theme::blend(chrome.background, theme::PAPER, 0.65),
        ),
    };
    let button = |key, glyph, command| {
        let button = kit::icon_button(view.say(key), glyph, muted);
        button.cue(None).on_press(tell(command))
    };
    let maximise = Command::Dock(window.dock.unwrap_or(Dock::FULL));
    let buttons = chrome.pliable.then(|| {
        let (key, glyph) = match window.dock {
            Some(_) => ("window-restore", Icon::Copy),
            None => ("window-maximise", Icon::Square),
        };
        row![
            button("window-minimise", Icon::Minus, Command::Minimise),
            button(key, glyph, maximise),
            button("window-close", Icon::X, Command::Close),
        ]
    });
    let title = kit::strong(&chrome.title).lines(1).width(Fill);
    let line = row![
        kit::tile(chrome.icon, chrome.accent, 20.0),
        title.color(if on_top { ink } else { muted }),
        buttons,
    ];
    let line = line.spacing(9).align_y(Center).height(Fill);
    let mut bar = press(
        &chrome.title,
        line.padding(iced::padding::left(14).right(6)),
    )
    .height(TITLE_HEIGHT as f32 - 1.0)
    .pointer_only(Interaction::None)
    .cue(None)
    .on_drag(move |drag| tell(Command::Move(drag)));
    if chrome.pliable {
        bar = bar
            .on_double(tell(maximise))
            .on_menu(|at| Message::WindowMenu(window.app.clone(), at));
    }
    // On white it takes the warm white of the system; any other colour is the app's own.
    let fill = if chrome.background == theme::PAPER {
        theme::CHROME
    } else {
        Color::TRANSPARENT
    };
    let look = Look {
        fill,
        lit_fill: fill,
        radius: 0.0,
        ..Look::BARE
    };
    column![
        bar.look(look),
        kit::block(Fill, 1, 0.0, ink.scale_alpha(0.1))
    ]
    .into()
}

fn edges<'a>(app: &'a str, view: View) -> Element<'a, Message> {
    let handle = |name: &str, x: i32, y: i32, width: Length, height: Length| {
        let cursor = match (x, y) {
            (0, _) => Interaction::ResizingVertically,
            (_, 0) => Interaction::ResizingHorizontally,
            _ if x == y => Interaction::ResizingDiagonallyDown,
            _ => Interaction::ResizingDiagonallyUp,
        };
        let resize =
            move |drag| Message::Window(app.into(), Command::Resize(IVec2::new(x, y), drag));
        let handle = press(view.say(&format!("window-edge-{name}")), space());
        handle
            .width(width)
            .height(height)
            .pointer_only(cursor)
            .on_drag(resize)
    };
    // The top corners are smaller, to leave the Close button whole.
    let across = |name: &str, y: i32, corner: f32| {
        let corner = Length::from(corner);
        row![
            handle(&format!("{name}-left"), -1, y, corner, corner),
            handle(name, 0, y, Fill, EDGE.into()),
            handle(&format!("{name}-right"), 1, y, corner, corner),
        ]
    };
    let sides = row![
        handle("left", -1, 0, EDGE.into(), Fill),
        space().width(Fill),
        handle("right", 1, 0, EDGE.into(), Fill),
    ];
    column![
        across("top", -1, 10.0),
        sides,
        across("bottom", 1, CORNER).align_y(iced::Bottom)
    ]
    .into()
}
