//! The window itself: its swap chain, pointer, input method and clipboard.

use std::sync::Arc;
use std::time::Duration;

use glam::{UVec2, Vec2};
use iced::Rectangle;
use iced::advanced::clipboard::Kind;
use iced_winit::Clipboard;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, CursorIcon, Fullscreen, Icon, Window};

use crate::game::{Game, icons};
use crate::gfx::{Gpu, GpuError, Target, wgpu};
use crate::host::Error;
use crate::ui::input::{Device, Input};
use crate::ui::{Painter, Settings};

const ICON_PX: u32 = 128;

pub struct Display {
    // Declared before the window, so that they are dropped while it is still there.
    surface: wgpu::Surface<'static>,
    clipboard: Clipboard,
    window: Arc<Window>,
    instance: wgpu::Instance,
    painter: Painter,
    /// How the swap chain is set up, unless it has to be set up again.
    configured: Option<(UVec2, bool)>,
    refresh_interval: Duration,
    /// The coming frame need not be presented if it is like the last.
    skippable: bool,
    pub occluded: bool,
    grab: CursorGrabMode,
    pointer_shown: bool,
    cursor: CursorIcon,
    caret: Option<Rectangle>,
    fullscreen: bool,
}

impl Display {
    pub fn open(events: &ActiveEventLoop, game: &Game) -> Result<Self, Error> {
        let size = game.size_px();
        let icon = Icon::from_rgba(icons::emblem(ICON_PX).into_raw(), ICON_PX, ICON_PX);
        let attributes = Window::default_attributes()
            .with_window_icon(icon.ok())
            .with_title(game.library().words.get("game-title"))
            .with_inner_size(LogicalSize::new(size.x, size.y));
        let window = Arc::new(events.create_window(attributes)?);
        let instance = Gpu::instance();
        let surface = (instance.create_surface(window.clone())).map_err(|_| GpuError::NoAdapter)?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        Ok(Self {
            surface,
            clipboard: Clipboard::connect(window.clone()),
            window,
            instance,
            painter: Painter::new(&gpu),
            configured: None,
            refresh_interval: Duration::ZERO,
            skippable: false,
            occluded: false,
            grab: CursorGrabMode::None,
            pointer_shown: true,
            cursor: CursorIcon::Default,
            caret: None,
            fullscreen: false,
        })
    }

    fn size_px(&self) -> UVec2 {
        let PhysicalSize { width, height } = self.window.inner_size();
        UVec2::new(width, height)
    }

    pub fn size(&self) -> Input {
        Input::Resized {
            size_px: self.size_px(),
            density: self.window.scale_factor() as f32,
        }
    }

    pub fn resize(&self, size_px: UVec2) {
        if size_px != self.size_px() {
            let _ = self
                .window
                .request_inner_size(PhysicalSize::new(size_px.x, size_px.y));
        }
    }

    /// The last frame.
    pub fn picture(&mut self, size_px: UVec2) -> Option<image::RgbaImage> {
        self.painter.picture(size_px).ok()
    }

    pub fn health(&self) -> Result<(), GpuError> {
        self.painter.gpu().finish()
    }

    pub fn is_visible(&self) -> bool {
        !self.occluded
    }

    /// The least time between frames. Presenting usually waits longer than this; where it does not
    /// wait at all, this keeps the game from spinning.
    pub fn frame_interval(&self, settings: &Settings) -> Duration {
        let least = match settings.vsync {
            true => self.refresh_interval.mul_f32(0.9),
            false => Duration::from_millis(2),
        };
        settings
            .frame_cap
            .map_or(least, |cap| least.max(Duration::from_secs(1) / cap))
    }

    pub fn request_frame(&mut self, even_if_unchanged: bool) {
        self.skippable = !even_if_unchanged;
        self.window.request_redraw();
    }

    pub fn draw(&mut self, game: &mut Game, between_ticks: f32) -> Result<(), Error> {
        let gpu = self.painter.gpu().clone();
        gpu.health()?;
        let changed = game.prepare(&mut self.painter, between_ticks);
        let exposed = !std::mem::take(&mut self.skippable);
        let wanted = (self.size_px(), game.settings().vsync);
        if wanted.0.min_element() == 0 || !(changed || exposed || self.configured != Some(wanted)) {
            return Ok(());
        }
        if self.configured.replace(wanted) != Some(wanted) {
            self.configure(&gpu, wanted.0, wanted.1)?;
        }
        match self.surface.get_current_texture() {
            Ok(frame) => {
                self.painter.compose(&Target {
                    view: frame.texture.create_view(&Default::default()),
                    texture: frame.texture.clone(),
                });
                self.window.pre_present_notify();
                frame.present();
            }
            Err(wgpu::SurfaceError::OutOfMemory) => Err(GpuError::Lost("out of memory".into()))?,
            Err(error) => {
                if error == wgpu::SurfaceError::Lost {
                    let surface = self.instance.create_surface(self.window.clone());
                    self.surface = surface.map_err(|error| GpuError::Lost(error.to_string()))?;
                }
                self.configured = None;
                self.window.request_redraw();
            }
        }
        Ok(gpu.health()?)
    }

    fn configure(&mut self, gpu: &Gpu, size: UVec2, vsync: bool) -> Result<(), GpuError> {
        use wgpu::TextureFormat::{Bgra8Unorm, Rgb10a2Unorm, Rgba8Unorm};
        // The compositor's values are already encoded, so the format must not encode them again.
        let offered = self.surface.get_capabilities(&gpu.adapter).formats;
        let mut formats = [Bgra8Unorm, Rgba8Unorm, Rgb10a2Unorm].into_iter();
        let format = formats.find(|format| offered.contains(format));
        let size = size.min(UVec2::splat(gpu.device.limits().max_texture_dimension_2d));
        let default = self
            .surface
            .get_default_config(&gpu.adapter, size.x, size.y);
        let (format, default) = format.zip(default).ok_or(GpuError::NoAdapter)?;
        let configuration = wgpu::SurfaceConfiguration {
            format,
            present_mode: match vsync {
                true => wgpu::PresentMode::AutoVsync,
                false => wgpu::PresentMode::AutoNoVsync,
            },
            desired_maximum_frame_latency: 1,
            ..default
        };
        self.surface.configure(&gpu.device, &configuration);
        let monitor = self.window.current_monitor();
        let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        let millihertz = millihertz.filter(|rate| *rate >= 24_000).unwrap_or(60_000);
        self.refresh_interval = Duration::from_secs(1000) / millihertz;
        Ok(())
    }

    /// Makes the pointer, the input method, the clipboard and the window mode what the game wants.
    pub fn follow(&mut self, game: &Game, copied: Option<String>) {
        let window = &self.window;
        if let Some(copied) = copied {
            self.clipboard.write(Kind::Standard, copied);
        }
        let fullscreen = game.settings().fullscreen;
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let cursor = iced_winit::conversion::mouse_interaction(game.cursor()).unwrap_or_default();
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            window.set_cursor(cursor);
        }
        let before = std::mem::replace(&mut self.caret, game.caret());
        if before.is_some() != self.caret.is_some() {
            window.set_ime_allowed(self.caret.is_some());
        }
        if let Some(caret) = self.caret.filter(|_| self.caret != before) {
            let at = PhysicalPosition::new(caret.x, caret.y);
            window.set_ime_cursor_area(at, PhysicalSize::new(caret.width, caret.height));
        }
        if game.captures_mouse() != (self.grab != CursorGrabMode::None) {
            // X11 can only confine the pointer, and macOS can only lock it.
            let modes: &[_] = match game.captures_mouse() {
                true => &[CursorGrabMode::Locked, CursorGrabMode::Confined],
                false => &[CursorGrabMode::None],
            };
            let granted = modes
                .iter()
                .find(|mode| window.set_cursor_grab(**mode).is_ok());
            self.grab = granted.copied().unwrap_or(CursorGrabMode::None);
        }
        let pointer_shown = self.grab == CursorGrabMode::None && game.device() != Device::Pad;
        if std::mem::replace(&mut self.pointer_shown, pointer_shown) != pointer_shown {
            window.set_cursor_visible(pointer_shown);
        }
    }

    /// Raw mouse motion as input, while the mouse is captured.
    pub fn look(&self, (x, y): (f64, f64)) -> Option<Input> {
        let share = match self.grab {
            CursorGrabMode::None => return None,
            // X11 reports every motion twice while the pointer is confined.
            CursorGrabMode::Confined if cfg!(unix) => 0.5,
            _ => 1.0,
        };
        Some(Input::Look(Vec2::new(x as f32, y as f32) * share))
    }

    pub fn paste(&self) -> Option<String> {
        self.clipboard.read(Kind::Standard)
    }
}
