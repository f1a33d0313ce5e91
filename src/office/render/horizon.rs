//! Occlusion culling for a floor of upright screens: how high the skyline stands, by bearing and distance.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::surfaces::Face;

const BEARINGS: usize = 720;
const RINGS: usize = 48;
const RING_M: f32 = 0.5;

pub struct Horizon {
    eye: Vec3,
    ways: Vec<Vec2>,
    /// For each ring, the steepest slope to the top of anything nearer, at each bearing.
    slopes: Vec<[f32; BEARINGS]>,
}

fn bearing(offset: Vec2) -> f32 {
    // A whole turn is added so that a span around any bearing stays positive.
    (offset.to_angle() / TAU + 2.0) * BEARINGS as f32
}

impl Horizon {
    pub fn new() -> Self {
        let way = |index| Vec2::from_angle(index as f32 / BEARINGS as f32 * TAU);
        Self {
            eye: Vec3::ZERO,
            ways: (0..BEARINGS).map(way).collect(),
            slopes: vec![[f32::MIN; BEARINGS]; RINGS],
        }
    }

    /// Whether a face stands on the floor and is large enough to be worth tracing.
    pub fn screens(face: &Face) -> bool {
        face.up == Vec3::Y && face.origin.y <= 0.0 && face.size.min_element() > 0.55
    }

    pub fn survey<'a>(&mut self, eye: Vec3, screens: impl Iterator<Item = &'a Face>) {
        self.eye = eye;
        self.slopes.fill([f32::MIN; BEARINGS]);
        for face in screens {
            let (left, normal) = ((face.origin - eye).xz(), face.normal.xz());
            let depth = left.dot(normal);
            if depth >= 0.0 {
                continue;
            }
            let (first, mut last) = (bearing(left), bearing(left + face.right.xz() * face.size.x));
            if last < first {
                last += BEARINGS as f32;
            }
            for index in (first.ceil() as usize..=last as usize).map(|index| index % BEARINGS) {
                let distance = depth / self.ways[index].dot(normal);
                if let Some(ring) = self
                    .slopes
                    .get_mut((distance.abs() / RING_M).ceil() as usize)
                {
                    ring[index] = ring[index].max((face.size.y - eye.y) / distance.abs());
                }
            }
        }
        let mut highest = [f32::MIN; BEARINGS];
        for ring in &mut self.slopes {
            for index in 0..BEARINGS {
                highest[index] = highest[index].max(ring[index]);
            }
            *ring = highest;
        }
    }

    /// Whether all of an upright cylinder is under the skyline.
    pub fn hides(&self, centre: Vec3, radius: f32, top: f32) -> bool {
        let offset = (centre - self.eye).xz();
        let near = offset.length() - radius;
        if near < radius.max(RING_M) {
            return false;
        }
        let rise = top - self.eye.y;
        let slope = (rise / near).max(rise / (near + radius * 2.0));
        let ring = &self.slopes[((near / RING_M) as usize).min(RINGS - 1)];
        let (middle, span) = (bearing(offset), radius / near / TAU * BEARINGS as f32 + 1.0);
        ((middle - span) as usize..=(middle + span) as usize)
            .all(|index| ring[index % BEARINGS] > slope)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::office::level::tests::shipped;
    use crate::office::render::surfaces::Surfaces;

    #[test]
    fn a_screen_hides_what_is_low_behind_it_and_nothing_else() {
        let level = shipped();
        let surfaces = Surfaces::new(&level);
        let mut horizon = Horizon::new();
        let eye = level.desk.seat.position.with_y(1.6);
        horizon.survey(
            eye,
            surfaces.faces.iter().filter(|face| Horizon::screens(face)),
        );
        assert!(horizon.hides(eye - Vec3::Z * 3.0, 0.2, 0.6));
        assert!(!horizon.hides(eye - Vec3::Z * 3.0, 0.2, 1.8));
        assert!(!horizon.hides(eye + Vec3::Z * 2.0, 0.2, 0.1));
    }
}
