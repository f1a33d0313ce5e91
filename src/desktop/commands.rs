//! What the desktop does with each message and shortcut.

use glam::IVec2;
use iced::Point;

use super::popups::Popup;
use super::session::Phase;
use super::windows::Command;
use super::windows::rules::{Dock, State, TITLE_HEIGHT};
use super::{Desktop, Message, guest, icons, taskbar};
use crate::sound::Cue;
use crate::story::AppStatus;
use crate::story::Effect;
use crate::ui::input::Device;
use crate::ui::{Action, AnyMessage, Cx, Ease, Icon, MenuItem, Request, Screen, Tween};

impl Desktop {
    pub(super) fn obey(&mut self, message: Message, cx: &mut Cx) {
        let room = taskbar::room(cx.screen);
        match message {
            Message::App(id, message) => match self.tell(id, &message, cx) {
                Some(Request::Close(apps)) => {
                    for app in apps {
                        self.windows.obey(&app, Command::Close, room, cx);
                    }
                }
                Some(Request::Open(subject)) => self.show(&subject, cx),
                Some(Request::Menu(at, items)) => {
                    let items = items
                        .into_iter()
                        .map(|item| item.map(|message| Message::App(id, message)));
                    self.popups.open(Popup::Menu(at, items.collect()), cx.clock);
                }
                None => {}
            },
            Message::Open(subject) => self.show(&subject, cx),
            Message::OpenNotice(id) => {
                self.notices
                    .obey(super::notices::Command::Dismiss(id.clone()), cx);
                if let Some(subject) = cx
                    .library
                    .notices
                    .get(&id)
                    .and_then(|notice| notice.opens.as_ref())
                {
                    self.show(subject, cx);
                }
            }
            Message::Touch(app) => {
                self.windows.stack.raise(&app, IVec2::ZERO, room);
                self.windows.skip_intro(&app, cx.clock);
                if app == guest::WINDOW {
                    self.hurry_guest();
                }
            }
            Message::Window(app, command) => self.windows.obey(&app, command, room, cx),
            Message::WindowMenu(app, at) => self.window_menu(app, at, cx),
            Message::Tile(app) => {
                self.peek.hover(app, false, cx.clock);
                match self.top_app() == Some(app) {
                    true => self.windows.obey(app, Command::Minimise, room, cx),
                    false => self.show(app, cx),
                }
            }
            Message::Peek(app, hovered) => self.peek.hover(app, hovered, cx.clock),
            Message::ShowDesktop => {
                while let Some(app) = self.top_app() {
                    self.windows.obey(app, Command::Minimise, room, cx);
                }
            }
            Message::Icons(command) => self.icons.obey(command, room, cx),
            Message::DesktopMenu(icon, at) => self.desktop_menu(icon, at, cx),
            Message::Notices(command) => self.notices.obey(command, cx),
            Message::Popup(popup) => {
                if matches!(popup, Popup::Centre) {
                    self.notices.inbox.see_all();
                }
                self.popups.open(popup, cx.clock);
            }
            Message::Chosen(message) => {
                self.popups.close(cx.clock);
                self.obey(*message, cx);
            }
            Message::Dismiss => drop(self.popups.close(cx.clock)),
            Message::Query(query) => {
                self.popups.query = query;
            }
            Message::Change(settings) => *cx.settings = *settings,
            Message::Skip => self.session.skip(),
            Message::LogIn => {
                self.session.go(Phase::Working, cx.clock);
                cx.emit([Cue::Unlock.into(), Effect::Save]);
            }
            Message::LogOff => self.log_off(cx),
            Message::ReleaseGuest => self.release_guest(cx),
        }
    }

    fn tell(&mut self, id: &str, message: &AnyMessage, cx: &mut Cx) -> Option<Request<AnyMessage>> {
        let listed = self.apps.iter().filter(|app| app.is_listed(cx.progress));
        let statuses = listed.map(|app| {
            let state = self.windows.stack.state(app.info().id);
            AppStatus {
                id: app.info().id,
                title: app.title(cx.view()),
                running: state != State::Closed,
                minimised: state == State::Minimised,
            }
        });
        let statuses = statuses.collect();
        let app = self.apps.get_mut(id)?;
        app.survey(statuses);
        app.update(message, cx)
    }

    /// The app whose window has the keyboard.
    pub(super) fn top_app(&self) -> Option<&'static str> {
        Some(self.apps.get(&self.windows.stack.top()?.app)?.info().id)
    }

    /// Brings up an app by its id, or whichever app owns a subject.
    pub fn show(&mut self, subject: &str, cx: &mut Cx) {
        self.popups.close(cx.clock);
        self.switching = None;
        let named = self.apps.get(subject).map(|app| app.info());
        let (id, paragraph) = subject
            .split_once("#^")
            .map_or((subject, None), |(id, at)| (id, Some(at)));
        let owner = || {
            self.apps
                .iter_mut()
                .find_map(|app| app.show(id, paragraph, cx).then(|| app.info()))
        };
        let Some(info) = named.or_else(owner) else {
            return cx.play(Cue::Refuse);
        };
        let before = self.windows.stack.state(info.id);
        let size = IVec2::new(info.size.width as i32, info.size.height as i32)
            .max(IVec2::splat(TITLE_HEIGHT));
        self.windows
            .stack
            .raise(info.id, size, taskbar::room(cx.screen));
        cx.play(if before == State::Shown {
            Cue::Click
        } else {
            Cue::WindowOpen
        });
        cx.set_flag(format!("opened-{}", info.id));
        // Someone following a link wants what it points to, and is spared the intro.
        if named.is_none() {
            self.windows.skip_intro(info.id, cx.clock);
        } else if before == State::Closed {
            self.windows
                .play_intro(info.id, info.intro_seconds, cx.clock);
        }
        self.follow(cx);
    }

    fn log_off(&mut self, cx: &mut Cx) {
        self.popups.close(cx.clock);
        if !cx.progress.can_log_off(cx.library) || self.guest.is_some() {
            return;
        }
        (self.windows.stack.0.iter_mut()).for_each(|window| window.state = State::Closed);
        self.notices.inbox.pile.clear();
        // What was about to be said today would make no sense tomorrow.
        for notice in cx.progress.due_notices(cx.library) {
            let effects = cx.progress.deliver(notice);
            cx.emit(effects);
        }
        if cx.progress.tomorrow(cx.library).is_some() {
            self.session.go(Phase::Leaving, cx.clock);
            cx.play(Cue::LogOff);
        } else {
            cx.progress.minute = self.tuning.latest_minute_on_last_day;
            cx.emit([Effect::Finish]);
        }
    }

    fn window_menu(&mut self, app: String, at: Point, cx: &mut Cx) {
        let item = |icon, key, message| MenuItem::new(icon, cx.view().say(key), message);
        let command = |icon, key, command| item(icon, key, Message::Window(app.clone(), command));
        let open = item(Icon::AppWindow, "window-open", Message::Open(app.clone()));
        let close = command(Icon::X, "window-close", Command::Close);
        let items = match self
            .windows
            .stack
            .get(&app)
            .map(|window| (window.state, window.dock))
        {
            Some((State::Shown, dock)) => vec![
                command(Icon::Minus, "window-minimise", Command::Minimise),
                match dock {
                    Some(dock) => command(Icon::Copy, "window-restore", Command::Dock(dock)),
                    None => command(Icon::Square, "window-maximise", Command::Dock(Dock::FULL)),
                },
                command(
                    Icon::PanelLeft,
                    "window-snap-left",
                    Command::Dock(Dock::LEFT),
                ),
                command(
                    Icon::PanelRight,
                    "window-snap-right",
                    Command::Dock(Dock::RIGHT),
                ),
                close,
            ],
            Some((State::Minimised, _)) => vec![open, close],
            _ => vec![open],
        };
        self.popups.open(Popup::Menu(at, items), cx.clock);
    }

    fn desktop_menu(&mut self, icon: Option<String>, at: Point, cx: &mut Cx) {
        let item = |icon, key, message| MenuItem::new(icon, cx.view().say(key), message);
        let tidy = item(
            Icon::LayoutGrid,
            "desktop-tidy",
            Message::Icons(icons::Command::Tidy),
        );
        let items = match &icon {
            Some(subject) => vec![
                item(
                    Icon::AppWindow,
                    "window-open",
                    Message::Open(subject.clone()),
                ),
                tidy,
            ],
            None => vec![
                tidy,
                item(Icon::Monitor, "desktop-show", Message::ShowDesktop),
                item(
                    Icon::Settings,
                    "app-settings",
                    Message::Open("settings".into()),
                ),
                item(Icon::Moon, "log-off", Message::Popup(Popup::LogOff)),
            ],
        };
        self.icons.grid.selected = icon.into_iter().collect();
        self.popups.open(Popup::Menu(at, items), cx.clock);
    }

    /// Returns whether the action meant anything.
    pub(super) fn shortcut(&mut self, action: Action, cx: &mut Cx) -> bool {
        if self.session.phase != Phase::Working {
            let hurried = action == Action::Accept;
            if hurried {
                self.session.skip();
            }
            return hurried;
        }
        // These share their buttons with jumping and with changing hands.
        let shared = action == Action::Accept
            || (action == Action::Launcher && cx.controls.device == Device::Pad);
        if shared && self.takes_controls() {
            return false;
        }
        let command = match action {
            Action::Launcher => {
                match self.popups.current() {
                    Some(Popup::Launcher) => drop(self.popups.close(cx.clock)),
                    _ => self.popups.open(Popup::Launcher, cx.clock),
                }
                return true;
            }
            Action::SwitchWindow => return self.switch(cx),
            Action::Back if self.popups.close(cx.clock) || self.switching.take().is_some() => {
                return true;
            }
            Action::Back | Action::Accept => None,
            Action::CloseWindow => Some(Command::Close),
            Action::Minimise => Some(Command::Minimise),
            Action::Maximise => Some(Command::Dock(Dock::FULL)),
            Action::NudgeUp => Some(Command::Nudge(IVec2::NEG_Y)),
            Action::NudgeDown => Some(Command::Nudge(IVec2::Y)),
            Action::NudgeLeft => Some(Command::Nudge(IVec2::NEG_X)),
            Action::NudgeRight => Some(Command::Nudge(IVec2::X)),
            Action::SnapLeft => Some(Command::Dock(Dock::LEFT)),
            Action::SnapRight => Some(Command::Dock(Dock::RIGHT)),
            _ => return false,
        };
        let Some(app) = self.top_app() else {
            return false;
        };
        match command {
            Some(command) => self
                .windows
                .obey(app, command, taskbar::room(cx.screen), cx),
            None if self.windows.skip_intro(app, cx.clock) => {}
            None => {
                return action == Action::Back
                    && self.apps.get_mut(app).is_some_and(|app| app.back(cx));
            }
        }
        true
    }

    fn switch(&mut self, cx: &mut Cx) -> bool {
        let (count, held) = (self.running().len(), cx.controls.modifiers());
        if count == 0 {
            return false;
        }
        self.popups.close(cx.clock);
        // With no key to hold, as on a pad, each press brings up the window that has waited longest.
        let step = if held.shift || !(held.alt || held.control) {
            count - 1
        } else {
            1
        };
        let first = if self.top_app().is_some() { step } else { 0 };
        self.switching = Some(match self.switching {
            Some((chosen, shown)) => ((chosen + step) % count, shown),
            None => (first % count, Tween::rising(0.12, Ease::Out, cx.clock)),
        });
        cx.play(Cue::FocusMove);
        true
    }

    /// Letting go of the modifier chooses.
    pub(super) fn tick_switcher(&mut self, cx: &mut Cx) {
        let held = cx.controls.modifiers();
        if let Some((chosen, _)) = self.switching.take_if(|_| !held.alt && !held.control) {
            if let Some(app) = self.running().get(chosen).map(|app| app.info().id) {
                self.show(app, cx);
            }
            self.follow(cx);
            cx.refresh();
        }
    }
}
