//! The taskbar: the launcher, today's goal, the apps, and the tray.

use glam::IVec2;
use iced::font::Weight;
use iced::{Center, Color, Fill, Point, Rectangle, Size, Vector, color};

use super::popups::Popup;
use super::windows::rules::State;
use super::{Desktop, Message, clock_words, day_name, glass};
use crate::story::Goal;
use crate::ui::widget::{
    Look, Row, column, container, icon, motion, pin, press, row, space, stack, text,
};
use crate::ui::{Ease, Element, Icon, Installed, Surface, View, kit, theme};

fn is_compact(screen: Size) -> bool {
    screen.width < 1000.0 || screen.height < 560.0
}

pub fn rect(screen: Size) -> Rectangle {
    let (height, margin) = if is_compact(screen) {
        (52.0, 6.0)
    } else {
        (64.0, 14.0)
    };
    let width = screen.width - 2.0 * (margin + 2.0);
    Rectangle::new(
        Point::new(margin + 2.0, (screen.height - height - margin).floor()),
        Size::new(width, height),
    )
}

/// The part of the screen that windows and icons keep to.
pub fn room(screen: Size) -> IVec2 {
    IVec2::new(
        screen.width as i32,
        rect(screen).y as i32 - if is_compact(screen) { 0 } else { 8 },
    )
}

/// The taskbar's apps, and where they are.
pub struct Tiles<'a> {
    apps: Vec<&'a dyn Installed>,
    /// The place of the first, on the screen.
    first: Rectangle,
}

impl Tiles<'_> {
    /// An app's tile, or for one that has none the middle of the row.
    pub fn place_of(&self, app: &str) -> Rectangle {
        let index = self.apps.iter().position(|each| each.info().id == app);
        let index = index.map_or((self.apps.len() as f32 - 1.0) / 2.0, |index| index as f32);
        self.first + Vector::new(index * self.first.width, 0.0)
    }
}

impl Desktop {
    /// The pinned apps, then any others that are running.
    pub(super) fn tiles(&self, screen: Size) -> Tiles<'_> {
        let pinned = &self.tuning.pinned;
        let visiting = self.apps.iter().filter(|app| {
            let id = app.info().id;
            !pinned.iter().any(|each| each == id) && self.windows.stack.state(id) != State::Closed
        });
        let apps: Vec<_> = pinned
            .iter()
            .filter_map(|id| self.apps.get(id))
            .chain(visiting)
            .collect();
        let bar = rect(screen);
        let left = start_width(is_compact(screen));
        let (right, widest) = if is_compact(screen) {
            (160.0, 40.0)
        } else {
            (270.0, 54.0)
        };
        let count = apps.len().max(1) as f32;
        let pitch = ((bar.width - left - right) / count)
            .floor()
            .clamp(18.0, widest);
        let centred = ((bar.width - pitch * count) / 2.0).floor();
        let x = bar.x + centred.max(left).min(bar.width - right - pitch * count);
        Tiles {
            apps,
            first: Rectangle {
                x,
                width: pitch,
                ..bar
            },
        }
    }

    pub(super) fn taskbar<'a>(&'a self, entered: f32, view: View<'a>) -> Surface<'a, Message> {
        let bar = rect(view.screen);
        let radius = bar.height * 0.3;
        let content = move || {
            let tiles = self.tiles(view.screen);
            let count = tiles.apps.len();
            let each = tiles.apps.iter().enumerate().map(|(index, app)| {
                let arrived = Ease::Spring.staggered(entered, index, count);
                motion(self.tile(*app, tiles.first.size(), view))
                    .scale(arrived)
                    .into()
            });
            let start = container(start(view)).width(tiles.first.x - bar.x);
            let tray = container(self.tray(view)).align_right(Fill);
            glass(
                row![start, Row::with_children(each), tray]
                    .height(Fill)
                    .align_y(Center),
                radius,
            )
        };
        Surface::new("taskbar", bar, content)
            .named(view.say("taskbar"))
            .background(color!(0xf6f2fc, 0.92))
            .rounded(radius)
            .shadow(18.0)
            .slide(Vector::new(
                0.0,
                96.0 * (1.0 - Ease::Out.between(entered, 0.0, 0.5)),
            ))
    }

    fn tile<'a>(&self, app: &dyn Installed, slot: Size, view: View) -> Element<'a, Message> {
        let (info, title) = (app.info(), app.title(view));
        let side = (slot.width * 0.39).round() * 2.0;
        let state = self.windows.stack.state(info.id);
        let look = Look {
            radius: side * 0.27,
            sink: 0.1,
            lift: 3.0,
            ..Look::BARE
        };
        let mut button = press(&title, kit::tile(info.icon, info.accent, side))
            .look(look)
            .cue(None)
            .on_press(Message::Tile(info.id))
            .on_hover(move |hovered| Message::Peek(info.id, hovered))
            .on_menu(move |at| Message::WindowMenu(info.id.into(), at));
        if state == State::Closed {
            button = button.tip(title);
        }
        let on_top = self
            .windows
            .stack
            .top()
            .is_some_and(|top| top.app == info.id);
        let length = match state {
            State::Closed => 0.0,
            _ if on_top => 16.0,
            _ => 6.0,
        };
        let mark = kit::block(length, 3, 1.5, theme::INK);
        let top = ((slot.height - side) / 2.0).floor();
        let face = column![space().height(top), button, space().height(3), mark];
        let count = app.badge(view);
        let badge = (count > 0).then(|| {
            container(kit::badge(count))
                .align_right(Fill)
                .padding([top - 6.0, 0.0])
        });
        stack![
            face.align_x(Center).width(slot.width).height(slot.height),
            badge
        ]
        .into()
    }

    fn tray<'a>(&self, view: View) -> Element<'a, Message> {
        let compact = is_compact(view.screen);
        let score = &self.tuning.matter;
        let label = view
            .library
            .words
            .with("taskbar-matter", &[("score", score.as_str().into())]);
        let matter = press(
            &label,
            kit::strong(if compact { score } else { &label }).size(13.0),
        )
        .padding([5, if compact { 8 } else { 12 }])
        .look(Look {
            lit_fill: color!(0x3d3b48),
            ..Look::solid(theme::INK, Color::WHITE)
        })
        .on_press(Message::Popup(Popup::Matter));
        let inbox = &self.notices.inbox;
        let tool = |key, glyph, popup| {
            kit::icon_button(view.say(key), glyph, theme::INK).on_press(Message::Popup(popup))
        };
        let bell = tool(
            "notices",
            if inbox.silenced {
                Icon::BellOff
            } else {
                Icon::Bell
            },
            Popup::Centre,
        );
        let unseen =
            (inbox.unseen() > 0).then(|| pin(kit::block(8, 8, 4.0, theme::RED.bright)).x(19).y(5));
        let loud = if view.settings.volumes.master > 0.0 {
            Icon::Volume2
        } else {
            Icon::VolumeX
        };
        let volume = (!compact).then(|| tool("taskbar-volume", loud, Popup::Volume));
        let clock = column![
            text(clock_words(view.progress.minute)).weight(Weight::Bold),
            kit::caption(day_name(view.progress.day, view))
                .size(if compact { 12.0 } else { 13.0 })
                .lines(1),
        ];
        let gap = if compact { 2 } else { 10 };
        let line = row![
            matter,
            space().width(gap),
            stack![bell, unseen],
            volume,
            space().width(gap),
            clock.align_x(iced::Right)
        ];
        line.align_y(Center)
            .padding(iced::padding::right(gap + 8))
            .into()
    }
}

/// The launcher's button and today's goal.
fn start<'a>(view: View) -> Element<'a, Message> {
    let compact = is_compact(view.screen);
    let apple = press(
        view.say("launcher"),
        icon(Icon::Apple, 26.0).color(theme::RED.bright),
    )
    .padding(if compact { 5 } else { 8 })
    .look(Look {
        sink: 0.1,
        ..Look::wash(theme::INK).rounded(12.0)
    })
    .tip(view.say("launcher"))
    .on_press(Message::Popup(Popup::Launcher));
    let over = view.progress.is_finished();
    let goal: Element<_> = match view.progress.goal(view.library) {
        Goal::Ready if !over => {
            let button = kit::button(view.say("log-off"), theme::INDIGO.deep).padding([7, 16]);
            let note = (!compact).then(|| kit::caption(view.say("taskbar-ready")).lines(2));
            row![button.on_press(Message::Popup(Popup::LogOff)), note]
                .spacing(10)
                .align_y(Center)
                .into()
        }
        goal => {
            let words = match goal {
                Goal::Question(words) | Goal::Reminder(words) if !over => view.progress.fill(words),
                _ => view.say("taskbar-over"),
            };

            let today = (!compact).then(|| kit::caption(view.say("taskbar-today")).leading(1.2));
            column![today, goal_room(&words, compact).0].into()
        }
    };
    let gap = if compact { 5 } else { 10 };
    row![apple, goal]
        .spacing(gap)
        .padding([0, gap as u16])
        .align_y(Center)
        .into()
}

/// The least that the launcher's button and the goal are given.
fn start_width(compact: bool) -> f32 {
    if compact { 200.0 } else { 350.0 }
}

/// The goal, and the least width that the launcher's button leaves it.
pub fn goal_room<M>(words: &str, compact: bool) -> (crate::ui::widget::Text<M>, f32) {
    let long = compact || words.chars().count() > 38;
    let words = kit::strong(words).size(if long { 12.0 } else { 14.0 });
    let (lines, button_width) = if compact { (3, 51.0) } else { (2, 72.0) };
    (
        words.leading(1.25).lines(lines),
        start_width(compact) - button_width,
    )
}
