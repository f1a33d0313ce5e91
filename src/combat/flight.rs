//! The path of a bullet, swept from tick to tick so that no speed lets it through anything.

use glam::Vec3;

use crate::base::time::TICK_SECONDS;

/// The stretch that a bullet covers in one tick.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sweep {
    pub origin: Vec3,
    /// Of length 1.
    pub direction: Vec3,
    pub metres: f32,
}

impl Sweep {
    pub fn between(origin: Vec3, end: Vec3) -> Self {
        let (direction, metres) = (end - origin).normalize_and_length();
        Self {
            origin,
            direction,
            metres,
        }
    }

    pub fn at(&self, metres: f32) -> Vec3 {
        self.origin + self.direction * metres
    }

    /// Whether any of it comes within `radius` of a point.
    pub fn passes(&self, point: Vec3, radius: f32) -> bool {
        let along = (point - self.origin).dot(self.direction);
        let nearest = self.at(along.max(0.0).min(self.metres));
        nearest.distance_squared(point) <= radius * radius
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Flight {
    /// All of it, from the shot to where it expires.
    pub path: Sweep,
    pub metres_per_second: f32,
    pub flown_metres: f32,
}

impl Flight {
    pub fn new(path: Sweep, metres_per_second: f32) -> Self {
        Self {
            path,
            metres_per_second,
            flown_metres: 0.0,
        }
    }

    /// Flies for a tick. Each sweep starts where the last ended.
    pub fn advance(&mut self) -> Sweep {
        let from = self.flown_metres;
        self.flown_metres = (from + self.metres_per_second * TICK_SECONDS).min(self.path.metres);
        Sweep {
            origin: self.path.at(from),
            direction: self.path.direction,
            metres: self.flown_metres - from,
        }
    }

    /// Cuts the path short at a hit, `metres` along the `last` sweep.
    pub fn stop(&mut self, last: &Sweep, metres: f32) {
        self.flown_metres -= last.metres - metres;
        self.path.metres = self.flown_metres;
    }

    pub fn is_over(&self) -> bool {
        self.flown_metres >= self.path.metres
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_speed_skips_a_speck_on_the_path_or_outlasts_the_range() {
        for speed in [3.0, 170.0, 9_000.0, 3e8] {
            let mut flight = Flight::new(Sweep::between(Vec3::ZERO, Vec3::X * 50.0), speed);
            let mut touched = false;
            while !flight.is_over() {
                touched |= flight.advance().passes(Vec3::X * 31.4, 0.001);
            }
            assert!(touched, "at {speed} m/s");
            assert_eq!(flight.flown_metres, 50.0);
        }
    }
}
