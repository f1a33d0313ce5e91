//! What every screen shares: surfaces, widgets, focus, motion, input and the theme.

mod action;
mod app;
mod bindings;
mod brush;
mod context;
mod controls;
mod editing;
pub mod face;
pub mod fonts;
pub mod input;
pub mod kit;
pub mod options;
pub mod outline;
mod painter;
pub mod pictures;
pub mod prose;
mod recorder;
mod screen;
mod settings;
mod sheet;
mod signal;
mod stage;
mod surface;
pub mod theme;
mod tween;
pub mod widget;

pub use action::Action;
pub use app::{App, AppInfo, AppWindow, Backdrop, Installed, MenuItem, Request};
pub use bindings::Bindings;
pub use context::{AnyMessage, Cx, Outcome, View};
pub use controls::Controls;
pub use lucide_icons::Icon;
pub use painter::{Paint, Painter};
pub use recorder::Recorder;
pub use screen::Screen;
pub use settings::Settings;
pub use sheet::Role;
pub use signal::{Drag, DragPhase};
pub use stage::{Delivery, Label, Line, Stage};
pub use surface::{Place, Presence, Side, Surface, SurfaceId, key};
pub use tween::{Clock, Ease, Motion, Tween, mix};

pub type Element<'a, M> = iced::Element<'a, M, iced::Theme, Recorder>;
