//! What a desktop app is. The desktop gives each one a window, a place in the launcher and a share
//! of the save, and knows nothing else about it.

use std::any::Any;

use iced::{Color, Point, Rectangle, Size};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::theme::Accent;
use super::{AnyMessage, Cx, Element, Icon, Surface, View};
use crate::sound::Mood;
use crate::story::AppStatus;
use crate::story::Progress;

#[derive(Debug, Clone, Copy)]
pub struct AppInfo {
    /// Its name in saves and content. Its title is the string `app-<id>`, and the launcher
    /// describes it with `app-<id>-about`.
    pub id: &'static str,
    pub icon: Icon,
    pub accent: Accent,
    /// The colour that the window is cleared to, title bar included.
    pub background: Color,
    /// The size of a new window, where the screen allows.
    pub size: Size,
    /// How long [`App::intro`] takes.
    pub intro_seconds: f32,
}

/// The window that an app is being drawn in.
#[derive(Debug, Clone, Copy)]
pub struct AppWindow {
    /// The room under the title bar: never less than 360 by 240.
    pub size: Size,
    /// From 0 to 1 as the intro gives way, for bringing the content in with `Ease::staggered`.
    pub arrived: f32,
}

/// Where on the screen the window of an app that is a game lies.
#[derive(Debug, Clone, Copy)]
pub struct Backdrop {
    pub frame: Rectangle,
    /// The part under the title bar.
    pub inside: Rectangle,
}

/// What an app can ask of the desktop.
#[derive(Debug, Clone)]
pub enum Request<M> {
    /// Show something wherever it belongs: an app's id, a content id, or `id#^paragraph`.
    Open(String),
    /// Close the windows of these apps.
    Close(Vec<String>),
    /// A context menu at a point of the screen.
    Menu(Point, Vec<MenuItem<M>>),
}

#[derive(Debug, Clone)]
pub struct MenuItem<M> {
    pub icon: Icon,
    pub label: String,
    pub message: M,
}

impl<M> MenuItem<M> {
    pub fn new(icon: Icon, label: String, message: M) -> Self {
        Self {
            icon,
            label,
            message,
        }
    }

    pub fn map<N>(self, wrap: impl Fn(M) -> N) -> MenuItem<N> {
        MenuItem::new(self.icon, self.label, wrap(self.message))
    }
}

/// An app is its own save: skip the fields that are only motion.
pub trait App: Default + Serialize + DeserializeOwned + 'static {
    type Message: Clone + 'static;
    const INFO: AppInfo;

    fn title(view: View) -> String {
        view.say(&format!("app-{}", Self::INFO.id))
    }

    /// Whether the player knows of it yet, and so can find it in the launcher.
    fn is_listed(_progress: &Progress) -> bool {
        true
    }

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Self::Message>;

    /// The needless flourish that fills the window on opening, as a pure function of `t` from 0 to
    /// 1. The desktop fades it into `view`, and skips it at a click.
    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Self::Message>;

    /// Told of every listed app, just before each `update`.
    fn survey(&mut self, _apps: Vec<AppStatus>) {}

    fn update(&mut self, message: Self::Message, cx: &mut Cx) -> Option<Request<Self::Message>>;

    /// Sixty times a second while logged in. `showing` is whether its window is open and not minimised.
    fn tick(&mut self, _showing: bool, _cx: &mut Cx) {}

    /// An opaque surface that fills `place.frame`, shown in place of the window's background.
    fn backdrop<'a>(
        &'a self,
        _view: View<'a>,
        _place: Backdrop,
    ) -> Option<Surface<'a, Self::Message>> {
        None
    }

    /// Just before [`App::tick`], while its window is in front and nothing is over it.
    fn play(&mut self, _place: Backdrop, _cx: &mut Cx) {}

    /// Whether, when it is in front, keys, buttons and sticks should leave the focus and the pointer
    /// alone, for [`App::play`] to read from `cx.controls`.
    fn takes_controls(&self) -> bool {
        false
    }

    /// What to hear in place of the desktop's music while it is in front.
    fn mood(&self, _view: View) -> Option<Mood> {
        None
    }

    /// Goes to a content id, and to a paragraph of it, if it is this app's to show.
    fn show(&mut self, _id: &str, _paragraph: Option<&str>, _cx: &mut Cx) -> bool {
        false
    }

    /// Escape: leaves a page or closes a sheet. Returns whether there was anything to leave.
    fn back(&mut self, _cx: &mut Cx) -> bool {
        false
    }

    /// The number on its taskbar icon.
    fn badge(&self, _view: View) -> usize {
        0
    }
}

/// Any app, as the desktop holds it.
pub trait Installed: Any {
    fn info(&self) -> AppInfo;
    fn title(&self, view: View) -> String;
    fn is_listed(&self, progress: &Progress) -> bool;
    fn survey(&mut self, apps: Vec<AppStatus>);
    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, AnyMessage>;
    fn intro<'a>(&self, view: View<'a>, size: Size, t: f32) -> Element<'a, AnyMessage>;
    fn update(&mut self, message: &AnyMessage, cx: &mut Cx) -> Option<Request<AnyMessage>>;
    fn tick(&mut self, showing: bool, cx: &mut Cx);
    fn backdrop<'a>(&'a self, view: View<'a>, place: Backdrop) -> Option<Surface<'a, AnyMessage>>;
    fn play(&mut self, place: Backdrop, cx: &mut Cx);
    fn takes_controls(&self) -> bool;
    fn mood(&self, view: View) -> Option<Mood>;
    fn show(&mut self, id: &str, paragraph: Option<&str>, cx: &mut Cx) -> bool;
    fn back(&mut self, cx: &mut Cx) -> bool;
    fn badge(&self, view: View) -> usize;
    fn save(&self) -> serde_json::Value;
    fn load(&mut self, saved: &serde_json::Value) -> serde_json::Result<()>;
}

/// Wraps an app, so that its own methods and those of [`Installed`] never share a name.
struct Install<A>(A);

impl dyn Installed {
    pub fn new<A: App>() -> Box<Self> {
        Box::new(Install(A::default()))
    }

    pub fn downcast_mut<A: App>(&mut self) -> Option<&mut A> {
        Some(&mut (self as &mut dyn Any).downcast_mut::<Install<A>>()?.0)
    }
}

impl<A: App> Installed for Install<A> {
    fn info(&self) -> AppInfo {
        A::INFO
    }

    fn title(&self, view: View) -> String {
        A::title(view)
    }

    fn is_listed(&self, progress: &Progress) -> bool {
        A::is_listed(progress)
    }

    fn survey(&mut self, apps: Vec<AppStatus>) {
        self.0.survey(apps);
    }

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, AnyMessage> {
        self.0.view(view, window).map(AnyMessage::new)
    }

    fn intro<'a>(&self, view: View<'a>, size: Size, t: f32) -> Element<'a, AnyMessage> {
        A::intro(view, size, t).map(AnyMessage::new)
    }

    fn update(&mut self, message: &AnyMessage, cx: &mut Cx) -> Option<Request<AnyMessage>> {
        Some(match self.0.update(message.open()?, cx)? {
            Request::Open(subject) => Request::Open(subject),
            Request::Close(apps) => Request::Close(apps),
            Request::Menu(at, items) => {
                let items = items.into_iter().map(|item| item.map(AnyMessage::new));
                Request::Menu(at, items.collect())
            }
        })
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        self.0.tick(showing, cx);
    }

    fn backdrop<'a>(&'a self, view: View<'a>, place: Backdrop) -> Option<Surface<'a, AnyMessage>> {
        Some(self.0.backdrop(view, place)?.map(AnyMessage::new))
    }

    fn play(&mut self, place: Backdrop, cx: &mut Cx) {
        self.0.play(place, cx);
    }

    fn takes_controls(&self) -> bool {
        self.0.takes_controls()
    }

    fn mood(&self, view: View) -> Option<Mood> {
        self.0.mood(view)
    }

    fn show(&mut self, id: &str, paragraph: Option<&str>, cx: &mut Cx) -> bool {
        self.0.show(id, paragraph, cx)
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        self.0.back(cx)
    }

    fn badge(&self, view: View) -> usize {
        self.0.badge(view)
    }

    fn save(&self) -> serde_json::Value {
        serde_json::json!(self.0)
    }

    fn load(&mut self, saved: &serde_json::Value) -> serde_json::Result<()> {
        self.0 = A::deserialize(saved)?;
        Ok(())
    }
}
