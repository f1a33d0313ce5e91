//! Everything fixed that gives off light.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use crate::office::level::{Lamp, Level, Panel};
use crate::office::render::paint::linear;

const LAMP: Vec3 = Vec3::new(15.0, 15.0, 14.4);
const DOOR: Vec3 = Vec3::new(7.0, 0.12, 0.16);
const MONITOR: Vec3 = Vec3::new(0.9, 0.6, 1.2);

/// A glowing rectangle.
pub struct Emitter {
    pub centre: Vec3,
    pub normal: Vec3,
    sides: [Vec3; 2],
    area: f32,
    pub radiance: Vec3,
}

impl Emitter {
    pub fn all(level: &Level) -> Vec<Self> {
        let lamp = |lamp: &Lamp| Self {
            centre: lamp.centre - Vec3::Y * 0.01,
            normal: Vec3::NEG_Y,
            sides: [Vec3::X * Lamp::SIZE_M.x, Vec3::Z * Lamp::SIZE_M.y],
            area: Lamp::SIZE_M.element_product(),
            radiance: LAMP,
        };
        let panel = |(panel, radiance): (Panel, Vec3)| Self {
            centre: panel.centre + panel.normal() * 0.03,
            normal: panel.normal(),
            sides: [panel.right() * panel.size.x, Vec3::Y * panel.size.y],
            area: panel.size.element_product(),
            radiance,
        };
        let desks = level.other_desks.iter().chain([&level.desk]);
        let panels = (desks.map(|desk| (desk.monitor, MONITOR)))
            .chain(
                level
                    .glows
                    .iter()
                    .map(|&(panel, colour)| (panel, linear(colour) * 2.5)),
            )
            .chain([(level.door, DOOR)]);
        let lamps = level.lamps.iter().filter(|lamp| lamp.lit);
        lamps.map(lamp).chain(panels.map(panel)).collect()
    }

    pub fn point(&self, share: Vec2) -> Vec3 {
        self.centre + self.sides[0] * (share.x - 0.5) + self.sides[1] * (share.y - 0.5)
    }

    /// The share of its radiance that a white surface would reflect, were it all at `source` with nothing in the way.
    pub fn reach(&self, source: Vec3, point: Vec3, normal: Vec3) -> f32 {
        let to = source - point;
        let squared = to.length_squared().max(1e-6);
        let cosines = to.dot(normal).max(0.0) * (-to.dot(self.normal)).max(0.0) / squared;
        // A quarter of the area in the divisor keeps a point that is very near from blowing out.
        cosines * self.area / (PI * squared + self.area / 4.0)
    }
}
