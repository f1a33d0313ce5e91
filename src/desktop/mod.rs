//! Part II: MalusOS, the desktop where the week is played.

mod apps;
mod commands;
mod game;
mod guest;
mod icons;
mod notices;
mod popups;
mod previews;
mod rooms;
mod session;
mod taskbar;
mod tuning;
mod wallpaper;
mod windows;

use iced::{Border, Color, Point};
use serde::{Deserialize, Serialize};

pub use apps::console::rules::quest;
pub use apps::flipflop::rules as flipflop;
pub use apps::wargame::rules as wargame;
pub use apps::wax::paper_font;
pub use guest::{GuestPlace, Visitor};
pub use rooms::rooms;

use crate::base::time::ticks;
use crate::content::{Diagnostic, Feature, Kind, Library, Meta};
use crate::sound::{Cue, Mood, Music};
use crate::story::Morning;
use crate::ui::widget::container;
use crate::ui::{
    Action, AnyMessage, Cx, Element, Installed, Screen, Settings, Surface, Tween, View, kit, theme,
};
use apps::{Apps, SavedApps};
use popups::{Popup, Popups};
use session::{Phase, Session};
use tuning::Tuning;
use windows::rules::State;
use windows::{Chrome, Windows};

/// Notifications are looked for this often, which is soon enough and keeps an idle tick cheap.
const NOTICE_TICKS: u32 = 10;

#[derive(Clone)]
pub enum Message {
    App(&'static str, AnyMessage),
    /// An app, a content id, `id#^paragraph` or a path.
    Open(String),
    OpenNotice(String),
    Touch(String),
    Window(String, windows::Command),
    WindowMenu(String, Point),
    Tile(&'static str),
    Peek(&'static str, bool),
    ShowDesktop,
    Icons(icons::Command),
    /// On an icon, or on the wallpaper.
    DesktopMenu(Option<String>, Point),
    Notices(notices::Command),
    Popup(Popup),
    /// An item of a context menu.
    Chosen(Box<Message>),
    Dismiss,
    Query(String),
    Change(Box<Settings>),
    Skip,
    LogIn,
    LogOff,
    ReleaseGuest,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Saved {
    logged_in: bool,
    /// Ticks since the story's clock last moved.
    minute_ticks: u32,
    windows: windows::rules::Stack,
    icons: icons::rules::Grid,
    notices: notices::rules::Inbox,
    apps: SavedApps,
}

pub struct Desktop {
    tuning: Tuning,
    session: Session,
    minute_ticks: u32,
    apps: Apps,
    windows: Windows,
    icons: icons::Icons,
    notices: notices::Notices,
    popups: Popups,
    peek: previews::Peek,
    /// While the switcher is up: which of the running apps is chosen, and its fade.
    switching: Option<(usize, Tween)>,
    guest: Option<guest::Guest>,
    wallpaper: wallpaper::Wallpaper,
}

impl Screen for Desktop {
    type Message = Message;
    type Saved = Saved;

    fn check(library: &Library) -> Vec<Diagnostic> {
        let mut faults = apps::films::check(library);
        faults.extend(apps::flipflop::check(library));
        faults.extend(apps::wargame::check(library));
        faults.extend(library.tuning::<apps::chat::Pace>("chat").err());
        faults.extend(library.tuning::<Tuning>("desktop").err());
        faults
    }

    fn open(saved: Saved, cx: &mut Cx) -> Result<Self, Diagnostic> {
        let morning = cx.progress.begin_day(cx.library);
        cx.emit(morning);
        let apps = Apps::load(saved.apps);
        let mut notices = notices::Notices::default();
        notices.inbox = saved.notices;
        Ok(Self {
            tuning: cx.library.tuning("desktop")?,
            session: Session::new(saved.logged_in, cx.clock),
            minute_ticks: saved.minute_ticks,
            apps: apps
                .map_err(|cause| Diagnostic::error("save.json", cause, "load an earlier save"))?,
            windows: Windows::new(saved.windows),
            icons: icons::Icons::new(saved.icons),
            notices,
            popups: Popups::default(),
            peek: previews::Peek::default(),
            switching: None,
            guest: None,
            wallpaper: wallpaper::Wallpaper::default(),
        })
    }

    fn save(&self) -> Saved {
        let mut windows = self.windows.stack.clone();
        windows.0.retain(|window| window.app != guest::WINDOW);
        Saved {
            logged_in: matches!(self.session.phase, Phase::Working | Phase::Leaving),
            minute_ticks: self.minute_ticks,
            windows,
            icons: self.icons.grid.clone(),
            notices: self.notices.inbox.clone(),
            apps: self.apps.save(),
        }
    }

    fn surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let logged_in = matches!(self.session.phase, Phase::Working | Phase::Leaving);
        let mut all = self.wallpaper.surfaces(logged_in, view);
        if logged_in {
            let entered = self.session.entered.get(view.clock);
            let [icons, carried] = self
                .icons
                .surfaces(taskbar::room(view.screen), entered, view);
            all.extend(icons);
            all.extend(self.window_surfaces(view));
            all.push(self.taskbar(entered, view));
            all.extend(self.notices.surfaces(
                &self.apps,
                self.windows.top_buttons(taskbar::room(view.screen)),
                view,
            ));
            all.extend(carried);
            all.extend(self.peek(view));
            all.extend(self.switcher(view));
            all.extend(self.popup(view));
        } else {
            all.extend(self.window_surfaces(view));
        }
        all.extend(self.session.surfaces(view));

        let [corners, shadows, blue] = [Feature::Corners, Feature::Shadows, Feature::Blue]
            .map(|feature| view.progress.has_lost(view.library, feature));
        for surface in &mut all {
            surface.showing.strip(corners, shadows);
            surface.showing.blue_drained = blue.into();
        }
        all
    }

    fn update(&mut self, message: Message, cx: &mut Cx) {
        self.obey(message, cx);
        self.follow(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Cx) -> bool {
        let used = self.shortcut(action, cx);
        self.follow(cx);
        used
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.tick_guest(cx);
        if self.session.finished(cx.clock) {
            self.next_phase(cx);
        }
        if self.session.phase != Phase::Working {
            return;
        }
        self.tick_switcher(cx);
        self.tick_front_app(cx);
        for app in self.apps.iter_mut() {
            app.tick(self.windows.stack.state(app.info().id) == State::Shown, cx);
        }
        self.minute_ticks = (self.minute_ticks % ticks(self.tuning.seconds_per_minute).max(1)) + 1;
        if self.minute_ticks == ticks(self.tuning.seconds_per_minute)
            && cx.progress.minute < self.latest_minute(cx)
        {
            cx.progress.minute += 1;
            cx.refresh();
        }
        if self.minute_ticks.is_multiple_of(NOTICE_TICKS) && self.guest.is_none() {
            let notices = &mut self.notices;
            let kept = notices.inbox.centre.len();
            let effects = (notices.inbox).pass(
                NOTICE_TICKS,
                notices.held,
                cx.progress,
                cx.library,
                &self.tuning,
            );
            cx.emit(effects);
            if notices.follow(cx.clock) || kept != notices.inbox.centre.len() {
                cx.refresh();
            }
        }
    }

    fn preview(&mut self, meta: &Meta, place: Option<&str>, cx: &mut Cx) {
        let document = cx.library.document(&meta.id);
        // With no paragraph, an article that has been rewritten would lead to its rewrite.
        let old = document.filter(|it| cx.progress.is_superseded(cx.library, it));
        let first = old.and_then(|old| Some(old.texts().next()?.id.as_str()));
        match (meta.kind, document.and(place).or(first)) {
            (Kind::Days, _) => self.session.go(Phase::Login, cx.clock),
            (Kind::Notices, _) => {
                (self.notices.inbox.pile, self.notices.held) = (vec![meta.id.clone()], true);
                self.follow(cx);
            }
            (Kind::Achievements, _) => {}
            (Kind::Talk, _) => self.show("wargame", cx),
            (_, Some(paragraph)) => self.show(&format!("{}#^{paragraph}", meta.id), cx),
            (_, None) => self.show(&meta.id, cx),
        }
    }

    fn takes_controls(&self) -> bool {
        self.front_app().is_some_and(Installed::takes_controls)
    }

    fn mood(&self, view: View) -> Mood {
        if let Some(mood) = self.front_app().and_then(|app| app.mood(view)) {
            return mood;
        }
        Mood {
            music: Some(Music::Desktop),
            tension: f32::from(view.progress.day.clamp(1, 5) - 1) / 4.0,
            ..Mood::default()
        }
    }
}

impl Desktop {
    /// Adds an app that another part offers.
    pub fn install(&mut self, app: Box<dyn Installed>) -> serde_json::Result<()> {
        self.apps.install(app)
    }

    fn follow(&mut self, cx: &mut Cx) {
        self.windows.follow(cx.clock);
        self.notices.follow(cx.clock);
    }

    fn latest_minute(&self, cx: &Cx) -> u32 {
        match cx.progress.tomorrow(cx.library) {
            Some(_) => self.tuning.latest_minute,
            None => self.tuning.latest_minute_on_last_day,
        }
    }

    /// The dark has fallen on a day, or the boot screen is done.
    fn next_phase(&mut self, cx: &mut Cx) {
        cx.refresh();
        if self.session.phase == Phase::Booting {
            cx.play(Cue::Chime);
            return self.session.go(Phase::Login, cx.clock);
        }
        if let Morning::Begun(effects) = cx.progress.next_day(cx.library) {
            cx.emit(effects);
        }
        cx.emit([crate::story::Effect::Save]);
        self.session.go(Phase::Booting, cx.clock);
    }

    fn window_surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let (room, tiles) = (taskbar::room(view.screen), self.tiles(view.screen));
        let windows = self.windows.stack.0.iter().filter_map(|window| {
            let Some(app) = self.apps.get(&window.app) else {
                let guest =
                    (window.app == guest::WINDOW).then(|| self.guest_window(window, view))?;
                return Some([None, guest]);
            };
            let info = app.info();
            let chrome = Chrome {
                title: app.title(view),
                icon: info.icon,
                accent: info.accent,
                background: info.background,
                pliable: true,
                home: tiles.place_of(info.id).center(),
            };
            let content = move |size| self.windows.content(app, view, size);
            let surface = self.windows.surface(window, chrome, room, view, content)?;
            Some(game::with_backdrop(surface, app, view))
        });
        let mut surfaces: Vec<_> = windows.flatten().flatten().collect();
        if let Some(outline) = self.windows.snap_outline(room, view) {
            surfaces.insert(surfaces.len().saturating_sub(1), outline);
        }
        surfaces
    }
}

/// Such as `09:41`.
fn clock_words(minute: u32) -> String {
    format!("{:02}:{:02}", minute / 60 % 24, minute % 60)
}

fn day_name(day: u8, view: View) -> String {
    view.say(&format!("day-{}", day.clamp(1, 5)))
}

/// The bright rim of the shell's panels.
fn glass<'a>(content: impl Into<Element<'a, Message>>, radius: f32) -> kit::Panel<'a, Message> {
    let rim = Border::default()
        .rounded(radius)
        .width(1)
        .color(Color::WHITE.scale_alpha(0.7));
    kit::dressed(content, container::Style::default().border(rim))
}

/// The player's initial in a circle.
fn avatar<'a>(name: &str, size: f32) -> Element<'a, Message> {
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    let initial = kit::heading(initial, (size * 0.44).round())
        .color(Color::WHITE)
        .unreported();
    kit::panel(initial, theme::PINK.deep_gradient(), size / 2.0)
        .center(size)
        .into()
}
