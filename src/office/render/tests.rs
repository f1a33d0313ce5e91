//! What the renderer promises, checked on its pixels.

use glam::{Quat, Vec3, uvec2};
use image::{Rgba, RgbaImage};
use strum::IntoEnumIterator;

use super::*;
use crate::gfx::Preset;
use crate::office::level::tests::shipped;
use crate::office::rules::scene::{Decal, DecalKind, Held, Host, Mannequin, MannequinKind, Pose};
use crate::office::rules::skeleton::{BONES, Bone};

const SIZE: UVec2 = uvec2(320, 200);

struct Studio {
    gpu: Gpu,
    level: Level,
    renderer: Renderer,
}

/// Single pixels of black and of colour, which any filtering would change.
fn desktop(size: UVec2) -> RgbaImage {
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        Rgba([((x + y) % 2 * 255) as u8, x as u8, y as u8, 255])
    })
}

impl Studio {
    fn new(preset: Preset) -> Self {
        let (gpu, level) = (Gpu::offscreen().unwrap(), shipped());
        let renderer = Renderer::new(&gpu, &level, Quality::of(preset));
        Self {
            gpu,
            level,
            renderer,
        }
    }

    fn shoot(&mut self, scene: &Scene, size: UVec2) -> RgbaImage {
        let target = &Target::new(&self.gpu, size);
        let layout = crate::gfx::wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(size.x * 4),
            ..Default::default()
        };
        let texture = &target.texture;
        (self.gpu.queue).write_texture(
            texture.as_image_copy(),
            &desktop(size),
            layout,
            texture.size(),
        );
        let atlas = Atlas {
            target,
            grid: UVec2::ONE,
        };
        let pictures = Pictures {
            desktop: target,
            week: atlas,
            signs: atlas,
        };
        let drawn = self.renderer.draw(&self.gpu, scene, pictures, size);
        drawn.read(&self.gpu).unwrap()
    }

    /// In the aisle, this far from the red door and facing it.
    fn aisle(&self, metres: f32) -> Scene {
        let mut scene = Scene::default();
        scene.eye.position =
            (self.level.door.centre + self.level.door.normal() * metres).with_y(1.6);
        scene
    }
}

fn count(picture: &RgbaImage, chosen: impl Fn([u8; 4]) -> bool) -> usize {
    picture.pixels().filter(|pixel| chosen(pixel.0)).count()
}

fn is_red([r, g, b, _]: [u8; 4]) -> bool {
    r > 60 && r / 2 > g.max(b)
}

#[test]
fn the_monitor_gives_the_desktops_own_pixels_at_any_shape_and_render_scale() {
    let mut studio = Studio::new(Preset::Low);
    for size in [SIZE, uvec2(340, 100), uvec2(150, 260)] {
        let mut scene = Scene {
            eye: monitor_eye(&studio.level, size),
            hurt: 1.0,
            ..Scene::default()
        };
        assert!(studio.shoot(&scene, size) == desktop(size));
        // The least turn takes it the whole way through the 3D passes.
        scene.eye.roll_radians = 1e-7;
        let (drawn, expected) = (studio.shoot(&scene, size), desktop(size));
        let worst = drawn
            .iter()
            .zip(expected.iter())
            .map(|(a, b)| a.abs_diff(*b))
            .max();
        assert!(
            drawn.dimensions() == size.into() && worst < Some(6),
            "{size}: {worst:?}"
        );
    }
}

#[test]
fn every_preset_shows_the_red_door_at_the_end_of_a_green_aisle() {
    let mut studio = Studio::new(Preset::Low);
    let scene = studio.aisle(18.0);
    for preset in Preset::iter() {
        studio
            .renderer
            .set_quality(&studio.gpu, Quality::of(preset));
        let picture = studio.shoot(&scene, SIZE);
        let (width, height) = picture.dimensions();
        assert_eq!(
            width as f32,
            SIZE.x as f32 * Quality::of(preset).render_scale
        );
        assert!(is_red(picture[(width / 2, height / 2 + 2)].0), "{preset:?}");
        let [r, g, ..] = picture[(width / 2, height - 10)].0;
        assert!(g > 60 && g > r, "{preset:?}");
        assert_eq!(studio.shoot(&scene, UVec2::ONE).dimensions(), (1, 1));
    }
}

#[test]
fn a_wall_does_not_cut_through_the_weapon() {
    let mut studio = Studio::new(Preset::Low);
    let [clear, pressed] = [2.0, 0.15].map(|metres| {
        let mut scene = studio.aisle(0.0);
        scene.eye.position =
            studio.level.extent() * Vec3::new(0.2, 0.5, 0.0) + Vec3::Z * (1.0 + metres);
        let unarmed = studio.shoot(&scene, SIZE);
        scene.held = Some(Held {
            seconds_since_shot: 9.0,
            ..Held::default()
        });
        let armed = studio.shoot(&scene, SIZE);
        armed
            .pixels()
            .zip(unarmed.pixels())
            .filter(|(a, b)| a != b)
            .count()
    });
    assert!(
        clear > 1000 && pressed > clear * 9 / 10,
        "{clear} {pressed}"
    );
}

#[test]
fn ink_shows_on_a_body_and_not_once_the_body_has_gone() {
    let mut studio = Studio::new(Preset::Low);
    let mut scene = studio.aisle(16.0);
    let chest = scene.eye.position - Vec3::new(0.0, 0.25, 1.0);
    let mut bones = [Pose::IDENTITY; BONES];
    bones[..2].fill(Pose::from_translation(chest));
    let kind = MannequinKind::Single;
    scene.mannequins.push(Mannequin {
        kind,
        scale: 1.0,
        bones,
        telegraph: 0.0,
        flash: 0.0,
        seed: 1,
    });
    let clean = count(&studio.shoot(&scene, SIZE), is_red);
    scene.decals.push(Decal {
        kind: DecalKind::Pool,
        host: Host::Bone(0, Bone::Chest),
        pose: Pose::from_parts(chest + Vec3::new(0.0, 0.25, 0.17), Quat::IDENTITY),
        radius: 0.15,
        seed: 1,
        age_seconds: 0.0,
    });
    assert!(count(&studio.shoot(&scene, SIZE), is_red) > clean + 200);
    scene.mannequins.clear();
    let orphaned = studio.shoot(&scene, SIZE);
    scene.decals.clear();
    assert!(orphaned == studio.shoot(&scene, SIZE));
}
