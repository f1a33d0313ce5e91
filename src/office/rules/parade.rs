//! A crowded aisle that stays as it is, for the benchmark of drawing.

use glam::{Vec2, Vec3, vec3};

use super::{
    day::Day,
    mess::Anchor,
    phase::Phase,
    scene::{DecalKind, MannequinKind},
    skeleton::Bone,
};
use crate::{combat::Sweep, office::level::Spot};

const SUPERVISORS: usize = 40;
/// Each body has two more.
const ON_THE_ROOM: usize = 500 - SUPERVISORS * 2;

impl Day {
    /// Stands the player in the aisle that leads to the red door, facing forty supervisors and five
    /// hundred decals. Called before each tick, it keeps them all marching on the spot.
    pub fn parade(&mut self) {
        let (door, seat) = (self.level.door, self.level.desk.seat);
        let length = (seat.position - door.centre).dot(door.normal()) + 2.0;
        let aisle = Spot {
            position: door.centre.with_y(0.0) + door.normal() * length,
            yaw: door.yaw,
        };
        let place = |index: usize| {
            let across = (index as f32 * 0.618 + 0.3).fract() * 2.4 - 1.2;
            aisle.point(vec3(across, 0.0, -3.0 - 0.7 * index as f32))
        };
        self.phase = Phase::Working;
        self.bullets.release_all();
        (self.player.feet, self.player.velocity) = (aisle.position, Vec3::ZERO);
        self.player.view_radians = Vec2::new(aisle.yaw, -0.1);
        self.player.morale = self.player.morale.max(100.0);
        if self.supervisors.len() < SUPERVISORS {
            for index in self.supervisors.len()..SUPERVISORS {
                let spot = Spot {
                    position: place(index),
                    yaw: aisle.yaw + std::f32::consts::PI,
                };
                self.hire(MannequinKind::ALL[index % 5], spot);
            }
            self.spatter(aisle);
        }
        for (index, (_, supervisor)) in self.supervisors.iter_mut().take(SUPERVISORS).enumerate() {
            supervisor.body.feet = place(index);
        }
    }

    fn spatter(&mut self, aisle: Spot) {
        let kinds = [(DecalKind::Splat, 0.2), (DecalKind::Hole, 0.03)];
        for index in 0..ON_THE_ROOM {
            let (kind, radius) = kinds[index % 2];
            let aim = vec3(
                self.random.between(-4.0, 4.0),
                -0.1,
                self.random.between(-6.0, -3.0),
            );
            let from = Vec3::new(0.0, 1.6, self.random.between(-14.0, 0.0));
            let path = Sweep::between(aisle.point(from), aisle.point(aim + Vec3::Z * from.z));
            self.mess.stain(kind, &path, radius, &self.physics);
        }
        for body in self.supervisors.values().map(|supervisor| &supervisor.body) {
            let chest = body.bones()[Bone::Chest as usize];
            for (kind, radius) in kinds {
                let local = vec3(
                    self.random.between(-0.1, 0.1),
                    self.random.between(0.1, 0.35),
                    -0.17,
                );
                let (anchor, point) = (
                    Anchor::Bone(body.seed, Bone::Chest),
                    chest * (local * body.role.scale),
                );
                (self.mess).mark(kind, (anchor, chest), point, body.forward(), radius * 0.6);
            }
        }
    }
}
