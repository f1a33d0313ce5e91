//! Paints recorded marks into a texture with iced's renderer.

use std::sync::Arc;

use iced::advanced::image::{self, Allocation, Renderer as _};
use iced::advanced::renderer::{Quad, Renderer as _};
use iced::{Color, Point, Rectangle, Size, Transformation};
use iced_wgpu::graphics::text::{Raw, Renderer as _};
use iced_wgpu::graphics::{Shell, Viewport};

use super::fonts;
use super::sheet::{Mark, Shape};
use crate::gfx::{FORMAT, Gpu, Target};

/// One renderer serves every surface, because each has its own atlases and thread.
pub struct Brush(iced_wgpu::Renderer);

impl Brush {
    pub fn new(gpu: &Gpu) -> Self {
        let (device, queue) = (gpu.device.clone(), gpu.queue.clone());
        let engine =
            iced_wgpu::Engine::new(&gpu.adapter, device, queue, FORMAT, None, Shell::headless());
        Self(iced_wgpu::Renderer::new(engine, fonts::SANS, 14.into()))
    }

    /// Paints all of `target`, or only `damage`. The pictures stay loaded while the result is held.
    pub fn paint(
        &mut self,
        marks: &[Mark],
        background: Color,
        damage: Option<Rectangle>,
        density: f32,
        target: &Target,
    ) -> Vec<Allocation> {
        let size = target.size();
        let viewport = Viewport::with_physical_size(Size::new(size.x, size.y), density);
        let whole = Rectangle::with_size(viewport.logical_size());
        let area = damage.map_or(whole, |damage| on_pixels(damage.expand(1.0), density));
        let renderer = &mut self.0;
        // Loading here is synchronous; left to iced, a large picture would miss this frame.
        let pictures = (marks.iter())
            .filter_map(|mark| match &mark.shape {
                Shape::Image(image, _) => renderer.load_image(&image.handle).ok(),
                _ => None,
            })
            .collect();

        renderer.reset(whole);
        renderer.start_layer(area);
        if damage.is_some() {
            let bounds = area.expand(2.0);
            renderer.fill_quad(
                Quad {
                    bounds,
                    ..Quad::default()
                },
                background,
            );
        }
        // Within a layer iced draws all quads, then pictures, then text. A new layer keeps the
        // recorded order wherever that would show.
        let mut clip = area;
        let mut layer: Vec<&Mark> = Vec::new();
        for mark in marks.iter().filter(|mark| mark.reach.intersects(&area)) {
            let Some(needed) = on_pixels(mark.clip, density).intersection(&area) else {
                continue;
            };
            let buried =
                |under: &&Mark| rank(under) > rank(mark) && under.reach.intersects(&mark.reach);
            if needed != clip || layer.iter().any(buried) {
                renderer.end_layer();
                renderer.start_layer(needed);
                clip = needed;
                layer.clear();
            }
            if rank(mark) > 0 {
                layer.push(mark);
            }
            draw(renderer, mark, density);
        }
        renderer.end_layer();

        let [r, g, b] = [background.r, background.g, background.b].map(|part| part * background.a);
        let clear = damage.is_none().then_some(Color {
            r,
            g,
            b,
            ..background
        });
        renderer.present(clear, FORMAT, &target.view, &viewport);
        pictures
    }
}

fn rank(mark: &Mark) -> u8 {
    match mark.shape {
        Shape::Quad(..) => 0,
        Shape::Image(..) => 1,
        Shape::Text { .. } => 2,
    }
}

fn draw(renderer: &mut iced_wgpu::Renderer, mark: &Mark, density: f32) {
    match &mark.shape {
        Shape::Quad(quad, background) => renderer.fill_quad(*quad, *background),
        Shape::Image(picture, bounds) => {
            image::Renderer::draw_image(renderer, picture.clone(), *bounds, *bounds);
        }
        Shape::Text {
            glyphs,
            at,
            scale,
            color,
        } => {
            // Text starts on a whole pixel, so that it is equally sharp wherever it is.
            let [x, y] = [at.x, at.y].map(|along| ((along * density).round() + 0.01) / density);
            let place = Transformation::translate(x, y) * Transformation::scale(*scale);
            renderer.with_transformation(place, |renderer| {
                renderer.fill_raw(Raw {
                    buffer: Arc::downgrade(&glyphs.0),
                    position: Point::ORIGIN,
                    color: *color,
                    clip_bounds: mark.clip.expand(2.0) * place.inverse(),
                });
            });
        }
    }
}

/// The rectangle with its edges on the nearest pixels, nudged so that rounding cannot lose one.
fn on_pixels(rect: Rectangle, density: f32) -> Rectangle {
    let [left, top, right, bottom] = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height]
        .map(|edge| (edge * density).round());
    let size = Size::new(right - left + 0.01, bottom - top + 0.01);
    Rectangle::new(Point::new(left + 0.01, top + 0.01), size) * (1.0 / density)
}

/// The area in which two recordings differ, if they do.
pub fn damage(old: &[Mark], new: &[Mark]) -> Option<Rectangle> {
    let same = |(old, new): &(&Mark, &Mark)| old == new;
    let head = old.iter().zip(new).take_while(same).count();
    let (old, new) = (&old[head..], &new[head..]);
    let tail = old
        .iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(same)
        .count();
    let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
    let reaches = old.iter().chain(new).map(|mark| mark.reach);
    reaches.reduce(|all, reach| all.union(&reach))
}
