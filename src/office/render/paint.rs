//! Materials as the shaders take them: a colour, a grain, and metallic-roughness values.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use crate::office::level::Material;

#[repr(C)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub struct Paint {
    /// sRGB, then how much of its colour it gives off as light.
    pub colour: [u8; 4],
    /// How strongly each channel of the grain texture shows: speckle, weave, wood, mottle.
    pub grain: [u8; 4],
    /// Roughness, metalness, then how dark its tiles' joints and its alternate tiles are.
    pub finish: [u8; 4],
}

impl Paint {
    pub const fn new(material: Material, srgb: u32) -> Self {
        let (grain, finish) = match material {
            Material::Carpet => ([190, 50, 0, 60], [255, 0, 24, 70]),
            Material::Lino => ([50, 0, 0, 40], [80, 0, 70, 150]),
            Material::CeilingTile => ([130, 0, 0, 40], [240, 0, 170, 0]),
            Material::Plaster => ([50, 0, 0, 40], [220, 0, 0, 0]),
            Material::Fabric => ([70, 110, 0, 40], [245, 0, 0, 0]),
            Material::Laminate => ([30, 0, 14, 24], [120, 0, 0, 0]),
            Material::Wood => ([24, 0, 90, 40], [115, 0, 0, 0]),
            Material::Metal => ([20, 0, 16, 30], [85, 255, 0, 0]),
            Material::Plastic => ([36, 0, 0, 16], [105, 0, 0, 0]),
        };
        let [_, r, g, b] = srgb.to_be_bytes();
        Self {
            colour: [r, g, b, 0],
            grain,
            finish,
        }
    }

    /// Cloth with a finer weave than a screen's.
    pub const fn cloth(srgb: u32) -> Self {
        let mut paint = Self::new(Material::Fabric, srgb);
        paint.grain = [16, 30, 0, 30];
        paint
    }

    pub const fn glossy(srgb: u32) -> Self {
        let mut paint = Self::new(Material::Plastic, srgb);
        paint.finish[0] = 60;
        paint
    }

    pub const fn glowing(mut self, amount: u8) -> Self {
        self.colour[3] = amount;
        self
    }

    pub fn albedo(&self) -> Vec3 {
        let [r, g, b, _] = self.colour;
        linear(u32::from_be_bytes([0, r, g, b]))
    }
}

/// `0xRRGGBB` as linear light.
pub fn linear(srgb: u32) -> Vec3 {
    let [_, r, g, b] = srgb.to_be_bytes().map(f32::from);
    (Vec3::new(r, g, b) / 255.0).powf(2.2)
}

/// 0 at `from`, 1 at `to`, and smooth between.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A number in `0.0..1.0` that depends on nothing but its two arguments.
pub fn hash(a: u32, b: u32) -> f32 {
    let mut bits = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    (bits >> 8) as f32 / (1 << 24) as f32
}
