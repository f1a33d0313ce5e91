//! The 3D picture: first a feed in a window, then the player's own eyes.
//!
//! When the window has filled the screen, the feed becomes the picture on the player's monitor and
//! the eye starts square on to that monitor, so that not a pixel changes as the pull-back begins.

use std::cell::RefCell;
use std::thread::JoinHandle;

use glam::{FloatExt, UVec2};
use iced::Color;

use super::controls::radians_per_count;
use super::week::{MONITORS, SIGNS, Week};
use crate::gfx::{Gpu, Quality, Target};
use crate::office::render::{Atlas, Pictures, Renderer, monitor_eye};
use crate::office::rules::motion::ease;
use crate::office::rules::scene::Scene;
use crate::office::rules::{Day, Phase};
use crate::ui::{Paint, Presence, Settings, Surface, SurfaceId, View};

/// How long the window may stay dark while the renderer is made, before a frame waits for it.
const PATIENCE_SECONDS: f32 = 1.2;
/// How much of the way in the feed lasts for, shrinking back to show the desktop.
const FEED_SHARE: f32 = 0.42;

pub struct Picture {
    week: Week,
    /// Whether it has been seen in a window.
    fed: bool,
    studio: RefCell<Studio>,
}

/// What lives on the GPU, made at the first frame.
#[derive(Default)]
struct Studio {
    making: Option<JoinHandle<Renderer>>,
    renderer: Option<Renderer>,
    scene: Scene,
    /// The monitors and the signs, which are painted once.
    atlases: Option<[Target; 2]>,
    desktop: Option<Target>,
    /// Whether `desktop` is as it will stay.
    desktop_is_final: bool,
}

fn quality(settings: &Settings, gpu: &Gpu) -> Quality {
    let usual = (settings.quality).map_or_else(|| Quality::for_adapter(gpu), Quality::of);
    Quality {
        render_scale: usual.render_scale * settings.render_scale,
        ..usual
    }
}

/// The zoom that gives the player's field of view. At 1 the renderer's is 90° across 16:10.
pub fn lens(settings: &Settings) -> f32 {
    1.0 / (settings.field_of_view_degrees / 2.0).to_radians().tan()
}

fn pictures<'a>(desktop: &'a Target, [monitors, signs]: &'a [Target; 2]) -> Pictures<'a> {
    let atlas = |target, cells: [usize; 2]| Atlas {
        target,
        grid: cells.map(|count| count as u32).into(),
    };
    Pictures {
        desktop,
        week: atlas(monitors, MONITORS.cells),
        signs: atlas(signs, SIGNS.cells),
    }
}

impl Picture {
    pub fn new(view: View) -> Self {
        Self {
            week: Week::new(view),
            fed: false,
            studio: RefCell::default(),
        }
    }

    pub fn tick(&mut self, day: &Day) {
        self.fed |= day.phase == Phase::Watching;
    }

    /// Whether the desktop has been taken for the monitor, and need not be drawn any more.
    pub fn has_desktop(&self) -> bool {
        self.studio.borrow().desktop_is_final
    }

    pub fn surfaces<'a, M: Clone + 'a>(
        &'a self,
        day: &'a Day,
        view: View<'a>,
    ) -> Vec<Surface<'a, M>> {
        let mut surfaces = Vec::new();
        if self.studio.borrow().atlases.is_none() {
            surfaces.extend(self.week.surfaces());
        }
        let whole = view.whole_screen();
        let blank =
            |id| (Surface::blank(id, whole).background(Color::BLACK)).presence(Presence::Ghost);
        let arrived = day.arrival(view.between_ticks);
        let watching = day.phase == Phase::Watching;
        if watching || self.fed && arrived < FEED_SHARE {
            let gone = ease((arrived / FEED_SHARE - 0.3) / 0.7);
            let feed = blank("office-feed")
                .live(move |paint| self.studio.borrow_mut().feed(day, view, paint));
            surfaces.push(
                feed.scale(1.0 - 0.5 * gone, whole.center())
                    .fade(ease(3.0 - 3.0 * gone)),
            );
        }
        if !watching {
            surfaces.push(
                blank("office").live(move |paint| self.studio.borrow_mut().eyes(day, view, paint)),
            );
        }
        surfaces
    }
}

impl Studio {
    fn feed(&mut self, day: &Day, view: View, paint: &mut Paint) -> Target {
        day.scene(view.between_ticks, &mut self.scene);
        self.scene.eye = day.vantage();
        let patient = day.phase == Phase::Watching && self.scene.seconds < PATIENCE_SECONDS;
        // The player's monitor is behind this camera, so any picture will do for it.
        self.draw(day, view, paint, paint.interface, patient)
    }

    fn eyes(&mut self, day: &Day, view: View, paint: &mut Paint) -> Target {
        let arrived = day.arrival(view.between_ticks);
        let desktop = match &self.desktop {
            Some(desktop) if self.desktop_is_final => desktop.clone(),
            _ => paint.beneath(&mut self.desktop),
        };
        self.desktop_is_final |= arrived >= FEED_SHARE;

        day.scene(view.between_ticks, &mut self.scene);
        let eye = &mut self.scene.eye;
        let unheard = view.pending_look * radians_per_count(view.settings);
        day.lead_look(eye, view.between_ticks, unheard);
        eye.zoom *= 1.0_f32.lerp(lens(view.settings), ease(arrived));
        if arrived < 1.0 {
            *eye = day.way_in(monitor_eye(&day.level, desktop.size()), *eye, arrived);
        }
        self.draw(day, view, paint, &desktop, false)
    }

    /// While `patient`, it gives a dark picture rather than wait for the renderer.
    fn draw(
        &mut self,
        day: &Day,
        view: View,
        paint: &Paint,
        desktop: &Target,
        patient: bool,
    ) -> Target {
        let (gpu, quality) = (paint.gpu, quality(view.settings, paint.gpu));
        let atlases = self.atlases.get_or_insert_with(|| {
            let painted = |id| {
                paint
                    .picture_of(SurfaceId::of(id))
                    .unwrap_or(paint.interface)
            };
            [MONITORS.id, SIGNS.id].map(|id| painted(id).clone())
        });
        if self.renderer.is_none() && self.making.is_none() {
            let (gpu, level, scene) = (gpu.clone(), day.level.clone(), self.scene.clone());
            let atlases = atlases.clone();
            self.making = Some(std::thread::spawn(move || {
                let mut renderer = Renderer::new(&gpu, &level, quality);
                // Some drivers compile nothing until it is first drawn with.
                renderer.draw(
                    &gpu,
                    &scene,
                    pictures(&atlases[0], &atlases),
                    UVec2::splat(64),
                );
                renderer
            }));
        }
        if let Some(making) = self
            .making
            .take_if(|making| !patient || making.is_finished())
        {
            let made = making.join();
            self.renderer = Some(made.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        let Some(renderer) = &mut self.renderer else {
            return paint.interface.clone();
        };
        renderer.set_quality(gpu, quality);
        renderer.draw(gpu, &self.scene, pictures(desktop, atlases), paint.size_px)
    }
}
