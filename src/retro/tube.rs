//! The tube: a post effect that shows a [`Board`] on curved glass, and the jolts that disturb it.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::hash::Hash;

use glam::Vec2;
use iced::{Color, Point, Rectangle, Size, Transformation};
use serde::Deserialize;

use super::board::{Board, SIZE};
use crate::base::random::Random;
use crate::content::{Diagnostic, Library};
use crate::gfx::{Filter, Gpu, Target};
use crate::ui::{Clock, Ease, Paint, Presence, Settings, Surface, Tween, View};

/// Jolts are at least this far apart, which keeps them under three flashes a second.
const JOLT_GAP_SECONDS: f64 = 0.4;
/// The glass bulges by this much for each quarter of the player's tube strength.
const CURVE_STEP: f32 = 0.04;
const LENSES: [fn(Point) -> Point; 5] = [lens::<0>, lens::<1>, lens::<2>, lens::<3>, lens::<4>];
/// One for the whole picture, and three for things on it.
const MOST_TEARS: usize = 4;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    seconds: f32,
    scanlines: f32,
    bend: f32,
    fringe: f32,
    bloom: f32,
    grain: f32,
    tear: f32,
    roll: u8,
}

pub fn looks(library: &Library) -> Result<BTreeMap<String, Look>, Diagnostic> {
    library.tuning("tube")
}

pub struct Tube {
    looks: OnceCell<BTreeMap<String, Look>>,
    /// The latest jolt, and when it began.
    jolt: (String, f64),
    opened: Tween,
    passes: RefCell<Option<Passes>>,
}

impl Tube {
    /// A tube that is warming up.
    pub fn switch_on(clock: &Clock) -> Self {
        Self {
            looks: OnceCell::new(),
            jolt: (String::new(), f64::MIN),
            opened: Tween::rising(0.5, Ease::InOut, clock),
            passes: RefCell::default(),
        }
    }

    /// Disturbs the picture with one of the looks in `tuning/tube.toml`.
    pub fn jolt(&mut self, look: String, clock: &Clock) {
        // A roll sweeps every bright line over every place, so it is left to finish.
        let latest = self.looks.get().and_then(|looks| looks.get(&self.jolt.0));
        let rolling = latest.filter(|look| look.roll > 0);
        let gap = JOLT_GAP_SECONDS.max(rolling.map_or(0.0, |look| look.seconds.into()));
        if clock.now() - self.jolt.1 >= gap {
            self.jolt = (look, clock.now());
        }
    }

    /// Fills the screen with a board, in a resting look. A new `page` begins with fresh focus.
    pub fn show<'a, M: Clone + 'a>(
        &'a self,
        page: impl Hash,
        board: Board<M>,
        rest: &str,
        view: View<'a>,
    ) -> Surface<'a, M> {
        let (zoom, picture) = fit(view.screen);
        let uniforms = self.uniforms(&board, rest, view);
        let size_px = (Vec2::new(view.screen.width, view.screen.height) * view.scale).round();
        Surface::new(("tube", page), Rectangle::with_size(picture), move || {
            board.element(margin(picture))
        })
        .background(Color::BLACK)
        .presence(Presence::Active)
        .density(1.0)
        .transform(Transformation::scale(zoom))
        .lens(LENSES[curve_steps(view.settings)])
        .live(move |paint| {
            let mut passes = self.passes.borrow_mut();
            let passes = passes.get_or_insert_with(|| Passes::new(paint.gpu));
            passes.run(paint, &uniforms, size_px)
        })
    }

    fn uniforms<M>(&self, board: &Board<M>, rest: &str, view: View) -> Uniforms {
        // `malus check` reports a bad file; until it is mended the picture is plain.
        let looks = (self.looks).get_or_init(|| looks(view.library).unwrap_or_default());
        let look = |name: &str| looks.get(name).copied().unwrap_or_default();
        let (rest, jolt) = (look(rest), look(&self.jolt.0));
        let strength = view.settings.tube_strength;
        let moving = strength * f32::from(!view.settings.reduced_motion);
        let age = ((view.clock.now() - self.jolt.1) as f32 / jolt.seconds.max(0.01)).min(1.0);
        let left = (1.0 - age) * (1.0 - age) * moving;
        let now = |part: fn(&Look) -> f32| part(&rest) * strength + part(&jolt) * left;

        let (zoom, picture) = fit(view.screen);
        let seconds = view.clock.ambient();
        let rolled = Ease::Out.at(age) * f32::from(jolt.roll) * f32::from(moving >= 0.5);
        let mut uniforms = Uniforms {
            size: [picture.width.round(), picture.height.round()],
            seconds,
            curve: curve_steps(view.settings) as f32 * CURVE_STEP,
            scanlines: now(|look| look.scanlines),
            bend: now(|look| look.bend),
            fringe: now(|look| look.fringe),
            bloom: now(|look| look.bloom),
            grain: now(|look| look.grain),
            roll: rolled.fract(),
            opened: self.opened.get(view.clock).max(0.006),
            zoom: zoom * view.scale,
            ..Uniforms::default()
        };
        let tearing = board.glitching().filter_map(|rect| {
            let reach = (rect.height * 0.2).clamp(4.0, 12.0);
            is_tearing(rect, seconds).then(|| (rect + margin(picture), reach * moving))
        });
        let whole = (Rectangle::with_size(picture), jolt.tear * left);
        for (index, (rect, reach)) in [whole].into_iter().chain(tearing).enumerate() {
            if index < MOST_TEARS && reach > 0.0 {
                let rect = rect.expand([0.0, reach]);
                uniforms.torn[index] = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height];
                uniforms.reach[index] = reach;
                uniforms.seed[index] = (seconds * 9.0).floor() + rect.y;
            }
        }
        uniforms
    }
}

/// Each place has a period and a phase of its own, so that no two things tear in step.
fn is_tearing(rect: Rectangle, seconds: f32) -> bool {
    let mut random = Random::new((rect.y * 640.0 + rect.center_x()) as u32, "tear");
    let period = random.between(2.4, 5.5);
    (seconds + random.unit() * period) % period < random.between(0.2, 0.45)
}

/// The points of the screen to a pixel of the picture, and the picture's size: the board's, and
/// wider or taller where the screen is.
fn fit(screen: Size) -> (f32, Size) {
    let zoom = (screen.width / SIZE.width).min(screen.height / SIZE.height);
    (zoom, screen * (1.0 / zoom))
}

/// The point of the board that shows at a point of the screen.
pub fn on_board(point: Point, view: View) -> Point {
    let (_, picture) = fit(view.screen);
    let unit = Point::new(point.x / view.screen.width, point.y / view.screen.height);
    let bent = LENSES[curve_steps(view.settings)](unit);
    Point::new(bent.x * picture.width, bent.y * picture.height) - margin(picture)
}

fn margin(picture: Size) -> iced::Vector {
    let spare = (picture - SIZE) * 0.5;
    iced::Vector::new(spare.width.floor(), spare.height.floor())
}

fn curve_steps(settings: &Settings) -> usize {
    (settings.tube_strength.clamp(0.0, 1.0) * 4.0).round() as usize
}

/// The same curve as `glass` in the shader.
fn lens<const STEPS: u8>(point: Point) -> Point {
    let (x, y, curve) = (point.x - 0.5, point.y - 0.5, f32::from(STEPS) * CURVE_STEP);
    let bent = |along: f32, across: f32| 0.5 + along * (1.0 + curve * (0.12 + across * across));
    Point::new(bent(x, y), bent(y, x))
}

#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
struct Uniforms {
    size: [f32; 2],
    seconds: f32,
    curve: f32,
    scanlines: f32,
    bend: f32,
    fringe: f32,
    bloom: f32,
    grain: f32,
    roll: f32,
    opened: f32,
    zoom: f32,
    torn: [[f32; 4]; MOST_TEARS],
    reach: [f32; MOST_TEARS],
    seed: [f32; MOST_TEARS],
}

struct Passes {
    filters: [Filter; 5],
    targets: [Option<Target>; 4],
}

impl Passes {
    fn new(gpu: &Gpu) -> Self {
        let wgsl = include_str!("../../assets/shaders/tube.wgsl");
        let filter = |entry| Filter::new(gpu, wgsl, entry, if entry == "signal" { 2 } else { 1 });
        Self {
            filters: ["gather", "blur_across", "blur_down", "signal", "glass"].map(filter),
            targets: Default::default(),
        }
    }

    fn run(&mut self, paint: &Paint, uniforms: &Uniforms, size_px: Vec2) -> Target {
        let (gpu, picture) = (paint.gpu, paint.interface);
        let [gather, blur_across, blur_down, signal, glass] = &self.filters;
        let [glow, smeared, spoiled, shown] = &mut self.targets;
        let [glow, smeared] =
            [glow, smeared].map(|slot| Target::fit(slot, gpu, picture.size() / 4));
        let spoiled = Target::fit(spoiled, gpu, picture.size());
        let shown = Target::fit(shown, gpu, size_px.as_uvec2());
        gather.run(gpu, uniforms, &[picture], glow);
        blur_across.run(gpu, uniforms, &[glow], smeared);
        blur_down.run(gpu, uniforms, &[smeared], glow);
        signal.run(gpu, uniforms, &[picture, glow], spoiled);
        glass.run(gpu, uniforms, &[spoiled], shown);
        shown.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jolts_never_come_three_times_in_a_second() {
        let mut tube = Tube::switch_on(&Clock::default());
        let mut starts = Vec::new();
        for tick in 0..600 {
            tube.jolt("tear".into(), &Clock::new(f64::from(tick) / 60.0, false));
            starts.push(tube.jolt.1);
        }
        starts.dedup();
        assert!((20..30).contains(&starts.len()), "{}", starts.len());
    }

    #[test]
    fn neighbours_tear_out_of_step() {
        let moments = |y: f32| -> Vec<u16> {
            let rect = Rectangle::new(Point::new(100.0, y), Size::new(200.0, 18.0));
            let tearing = |tick: &u16| is_tearing(rect, f32::from(*tick) / 60.0);
            (0..3600).filter(tearing).collect()
        };
        let (upper, lower) = (moments(100.0), moments(118.0));
        let together = upper.iter().filter(|tick| lower.contains(tick)).count();
        assert!(upper.len() > 100 && together < upper.len() / 3);
    }
}
