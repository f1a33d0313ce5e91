//! The ten designs of article art. Each is a crowd of one shape, with one thing that stands out.

use std::f32::consts::TAU;

use iced::{Color, Point};

use super::art::{Canvas, HEIGHT};
use crate::content::Motif;
use crate::ui::theme::blend;

/// Where the icon goes in a picture `width` wide, and whether that is on the highlight colour.
pub fn focus(motif: Motif, width: f32) -> (Point, bool) {
    let (across, down) = match motif {
        Motif::Bars => (0.45, 50.0),
        Motif::Rings | Motif::Stripes => (0.64, 50.0),
        Motif::Waves => (0.66, 38.0),
        Motif::Grid | Motif::Dots => (0.58, 50.0),
        Motif::Skyline => (0.68, 33.0),
        Motif::Sun => (0.5, 46.0),
        Motif::Chart => (0.76, 32.0),
        Motif::Doors => (0.56, 52.0),
    };
    (Point::new(width * across, down), motif != Motif::Bars)
}

pub fn draw(motif: Motif, canvas: &mut Canvas) {
    let design = match motif {
        Motif::Bars => bars,
        Motif::Rings => rings,
        Motif::Waves => waves,
        Motif::Grid => grid,
        Motif::Skyline => skyline,
        Motif::Sun => sun,
        Motif::Stripes => stripes,
        Motif::Dots => dots,
        Motif::Chart => chart,
        Motif::Doors => doors,
    };
    design(canvas, focus(motif, canvas.width).0);
}

fn white(alpha: f32) -> Color {
    Color::WHITE.scale_alpha(alpha)
}

/// Places `pitch` apart across the picture, each with how many steps it is from the one at `through`.
fn across(canvas: &Canvas, through: f32, pitch: f32) -> impl Iterator<Item = (i32, f32)> + use<> {
    let [first, last] = [-through, canvas.width - through].map(|edge| (edge / pitch) as i32);
    (first - 1..=last + 1).map(move |step| (step, through + step as f32 * pitch))
}

/// A highlighted disc in a soft halo.
fn orb(canvas: &mut Canvas, at: Point, radius: f32) {
    let highlight = canvas.palette.highlight;
    for (growth, alpha) in [(1.6, 0.08), (1.28, 0.14), (1.0, 1.0)] {
        canvas.circle(at, radius * growth, None, highlight.scale_alpha(alpha));
    }
}

fn bars(canvas: &mut Canvas, focus: Point) {
    for (step, x) in across(canvas, focus.x, 41.0) {
        let (top, ink) = match step {
            0 => (74.0, canvas.palette.highlight),
            _ => (canvas.random.between(24.0, 44.0), white(0.19)),
        };
        canvas.block(x - 15.5, top, 31.0, HEIGHT, 7.0, ink);
    }
}

fn rings(canvas: &mut Canvas, focus: Point) {
    let light = canvas.palette.light;
    for ring in 1..=(canvas.width / 24.0).min(14.0) as u8 + 2 {
        let ring = f32::from(ring);
        let radius = 22.0 + ring * (13.0 + ring * 0.7);
        let fading = 0.84_f32.powf(ring);
        canvas.circle(
            focus,
            radius,
            Some(1.0 + 7.0 * fading),
            light.scale_alpha(0.36 * fading),
        );
        // Kept near the horizontal, where a wide picture can show it.
        let angle = canvas.random.between(-1.0, 1.0) * 40.0 / radius;
        let side = if canvas.random.chance(0.7) {
            -radius
        } else {
            radius
        };
        let moon = Point::new(focus.x + side * angle.cos(), focus.y + radius * angle.sin());
        let size = canvas.random.between(2.0, 4.5);
        canvas.circle(moon, size, None, light);
    }
    canvas.circle(focus, 23.0, None, canvas.palette.highlight);
}

fn waves(canvas: &mut Canvas, focus: Point) {
    orb(canvas, focus, 23.0);
    let palette = canvas.palette;
    for layer in 0..5_u8 {
        let depth = f32::from(layer);
        let (phase, length) = (canvas.random.between(0.0, TAU), 62.0 + 17.0 * depth);
        let crest = across(canvas, 0.0, 1.5).map(|(_, x)| {
            let swell = (x / length * TAU + phase).sin() + 0.3 * (x / length * 2.7 + depth).sin();
            (x, 60.0 + 8.5 * depth + (2.6 + 0.6 * depth) * swell)
        });
        let crest: Vec<_> = crest.collect();
        let shore = [(canvas.width + 2.0, HEIGHT + 2.0), (-2.0, HEIGHT + 2.0)];
        let water = blend(
            blend(palette.dusk, palette.light, 0.4),
            palette.night,
            depth / 4.4,
        );
        canvas.shape(crest.iter().copied().chain(shore), water);
        canvas.line(crest, 0.6, white(0.3 - 0.05 * depth));
    }
}

fn grid(canvas: &mut Canvas, focus: Point) {
    for (column, x) in across(canvas, focus.x - 11.5, 23.0) {
        for row in -2..4 {
            if matches!((column, row), (0..=1, 0..=1)) {
                continue;
            }
            let y = focus.y - 11.5 + 23.0 * row as f32;
            let nearness = (1.0 - (x - focus.x).abs() / canvas.width).powi(2);
            let alpha = 0.04 + 0.3 * nearness * canvas.random.unit().powi(2);
            canvas.block(
                x - 9.5,
                y - 9.5,
                19.0,
                19.0,
                4.5,
                canvas.palette.light.scale_alpha(alpha + 0.04),
            );
        }
    }
    canvas.block(
        focus.x - 21.0,
        focus.y - 21.0,
        42.0,
        42.0,
        9.0,
        canvas.palette.highlight,
    );
}

fn skyline(canvas: &mut Canvas, focus: Point) {
    let palette = canvas.palette;
    for (_, x) in across(canvas, 0.0, 11.0) {
        let star = Point::new(x, canvas.random.between(3.0, 50.0));
        let size = canvas.random.between(0.25, 0.7);
        canvas.circle(star, size, None, white(0.6));
    }
    orb(canvas, focus, 21.0);
    for (near, shade) in [(false, 0.45), (true, 0.92)] {
        let mut x = -4.0;
        while x < canvas.width {
            let width = canvas.random.between(13.0, 25.0);
            let clear_of_moon = (x + width / 2.0 - focus.x).abs() > 32.0;
            let highest = if clear_of_moon { 28.0 } else { 52.0 } + if near { 18.0 } else { 0.0 };
            let top = canvas
                .random
                .between(highest, if near { 84.0 } else { 64.0 });
            canvas.block(
                x,
                top,
                width,
                HEIGHT,
                0.8,
                blend(palette.dusk, palette.night, shade),
            );
            let panes = if near { (width / 4.6) as usize - 1 } else { 0 };
            for pane in 0..panes * 9 {
                let left =
                    x + width / 2.0 + 4.6 * ((pane % panes) as f32 - panes as f32 / 2.0) + 1.2;
                let lit = canvas.random.chance(0.22);
                let glass = if lit { palette.highlight } else { white(0.1) };
                canvas.block(
                    left,
                    top + 4.0 + 6.0 * (pane / panes) as f32,
                    2.2,
                    3.0,
                    0.0,
                    glass,
                );
            }
            x += width + if near { 1.5 } else { -1.0 };
        }
    }
}

fn sun(canvas: &mut Canvas, focus: Point) {
    const RAYS: u8 = 18;
    let (palette, reach) = (canvas.palette, canvas.width + HEIGHT);
    let turn = canvas.random.unit();
    for ray in 0..RAYS {
        let tip = |edge: f32| {
            let angle = (f32::from(ray) + edge + turn) / f32::from(RAYS) * TAU;
            (focus.x + reach * angle.cos(), focus.y + reach * angle.sin())
        };
        canvas.shape(
            [(focus.x, focus.y), tip(0.0), tip(0.5)],
            palette.light.scale_alpha(0.13),
        );
    }
    orb(canvas, focus, 27.0);
    canvas.block(
        -1.0,
        72.0,
        canvas.width + 2.0,
        30.0,
        0.0,
        blend(palette.dusk, palette.night, 0.8),
    );
    for ripple in 0..5_u8 {
        let depth = f32::from(ripple);
        let width = 62.0 - 11.0 * depth;
        let left = focus.x - width / 2.0 + canvas.random.between(-4.0, 4.0);
        let glint = palette.highlight.scale_alpha(0.8 - 0.14 * depth);
        canvas.block(left, 75.5 + 4.8 * depth, width, 2.0, 0.9, glint);
    }
}

fn stripes(canvas: &mut Canvas, focus: Point) {
    const LEAN: f32 = 24.0;
    let palette = canvas.palette;
    let band = |canvas: &mut Canvas, middle: f32, width: f32, ink: Color| {
        let [left, right] = [middle - width / 2.0, middle + width / 2.0];
        let corners = [
            (left + LEAN, 0.0),
            (right + LEAN, 0.0),
            (right - LEAN, HEIGHT),
            (left - LEAN, HEIGHT),
        ];
        canvas.shape(corners, ink);
    };
    for (step, x) in across(canvas, focus.x, 22.0).filter(|(step, _)| step.abs() > 1) {
        let width = 19.0 * 0.86_f32.powi(step.abs() - 1).max(0.1);
        let alpha = canvas.random.between(0.14, 0.34);
        band(canvas, x, width, palette.light.scale_alpha(alpha));
    }
    band(canvas, focus.x, 56.0, palette.highlight);
}

fn dots(canvas: &mut Canvas, focus: Point) {
    let (light, phase) = (canvas.palette.light, canvas.random.between(0.0, TAU));
    for row in -6..=6 {
        for (_, x) in across(canvas, focus.x + 5.0 * (row % 2) as f32, 10.0) {
            let at = Point::new(x, focus.y + 8.7 * row as f32);
            let distance = at.distance(focus);
            let swell = (-distance / 95.0).exp() * (0.85 + 0.25 * (distance / 13.0 + phase).sin());
            if distance > 27.0 {
                canvas.circle(
                    at,
                    0.5 + 4.4 * swell,
                    None,
                    light.scale_alpha(0.2 + 0.45 * swell),
                );
            }
        }
    }
    canvas.circle(focus, 22.0, None, canvas.palette.highlight);
}

fn chart(canvas: &mut Canvas, focus: Point) {
    let (palette, width) = (canvas.palette, canvas.width);
    for level in [20.0, 40.0, 60.0, 80.0] {
        canvas.line([(0.0, level), (width, level)], 0.5, white(0.14));
    }
    let mut points = Vec::new();
    for (step, x) in across(canvas, focus.x, 26.0) {
        canvas.line([(x, 0.0), (x, HEIGHT)], 0.5, white(0.07));
        let trend = match step {
            ..0 => 86.0 - 36.0 * (x / focus.x).max(0.0).powi(2),
            _ => (focus.y + 26.0 * step as f32).min(84.0),
        };
        let noise = canvas.random.between(-9.0, 9.0);
        points.push((x, if step == 0 { trend } else { trend + noise }));
    }
    let floor = [(width + 30.0, HEIGHT), (-30.0, HEIGHT)];
    let (top, bottom) = (Point::new(0.0, focus.y), Point::new(0.0, HEIGHT));
    let area = canvas.fade(
        top,
        palette.light.scale_alpha(0.55),
        bottom,
        palette.light.scale_alpha(0.04),
    );
    canvas.shape(points.iter().copied().chain(floor), area);
    canvas.line(points.iter().copied(), 1.8, Color::WHITE);
    for (x, y) in points {
        canvas.circle(Point::new(x, y), 2.6, None, Color::WHITE);
    }
    orb(canvas, focus, 20.0);
}

fn doors(canvas: &mut Canvas, focus: Point) {
    const FLOOR: f32 = 82.0;
    let palette = canvas.palette;
    for (step, x) in across(canvas, focus.x, 52.0) {
        canvas.block(x - 21.5, 17.5, 43.0, HEIGHT, 21.0, white(0.1));
        if step == 0 {
            canvas.block(x - 19.0, 20.0, 38.0, HEIGHT, 18.5, palette.highlight);
        } else {
            let shade = canvas.random.between(0.3, 0.6);
            canvas.block(
                x - 19.0,
                20.0,
                38.0,
                HEIGHT,
                18.5,
                palette.night.scale_alpha(shade),
            );
            canvas.block(x - 6.0, 36.0, 12.0, 4.0, 1.0, white(0.22));
            canvas.circle(Point::new(x + 12.0, 58.0), 1.7, None, palette.light);
        }
    }
    canvas.block(
        -1.0,
        FLOOR,
        canvas.width + 2.0,
        20.0,
        0.0,
        blend(palette.dusk, palette.night, 0.85),
    );
    let (sill, near) = (Point::new(0.0, FLOOR), Point::new(0.0, HEIGHT));
    let light = canvas.fade(
        sill,
        palette.highlight.scale_alpha(0.7),
        near,
        palette.highlight.scale_alpha(0.08),
    );
    let spill = [
        (-19.0, FLOOR),
        (19.0, FLOOR),
        (34.0, HEIGHT),
        (-52.0, HEIGHT),
    ];
    canvas.shape(spill.map(|(x, y)| (focus.x + x, y)), light);
}
