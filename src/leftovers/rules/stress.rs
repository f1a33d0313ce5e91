//! The benchmark's scene: a boss's room that is kept full.

use glam::Vec2;

use super::bullets::{Bullet, Missile};
use super::floor::{fits, tile_of};
use super::{Night, RoomKind};

impl Night {
    /// Tops the room up to these numbers, on the first floor if the night is still in the lobby.
    pub fn crowd_with(&mut self, ghosts: usize, bullets: usize) {
        if self.kit.depth == 0 {
            self.go_up();
        }
        let Some(room) = self
            .floor
            .rooms
            .iter()
            .position(|room| room.kind == RoomKind::Boss)
        else {
            return;
        };
        let (corner, size) = (
            self.floor.rooms[room].corner.as_vec2(),
            self.floor.rooms[room].size.as_vec2(),
        );
        if self.room != room {
            self.cleaners[self.lead].at = corner + size / 2.0 + Vec2::Y;
        }
        (
            self.invulnerable,
            self.offer,
            self.freeze_ticks,
            self.mercy_ticks,
        ) = (true, None, 0, 2);
        self.kit.experience = 0;

        let tuning = self.tuning.clone();
        let kinds: Vec<_> = (0..tuning.ghosts.len())
            .filter(|kind| tuning.ghosts[*kind].weight.is_some())
            .collect();
        while self.floor.sealed && (self.ghosts.len() <= ghosts || self.bullets.len() < bullets) {
            let at = corner + size * Vec2::new(self.random.unit(), self.random.unit());
            let way = Vec2::from_angle(self.random.between(0.0, std::f32::consts::TAU));
            if self.ghosts.len() <= ghosts && fits(at, |tile| self.floor.is_clear(tile)) {
                let kind = self.random.pick(&kinds).copied();
                self.raise(kind.unwrap_or_default(), at, way);
            } else if self.floor.is_clear(tile_of(at)) {
                let missile = if self.random.chance(0.7) {
                    Missile::Salt
                } else {
                    Missile::Moan
                };
                let bullet = Bullet::new(missile, &tuning.guns[0].spec, at, way);
                self.bullets.spawn(bullet.improved(&self.stats, 1.0, 1_000));
            }
        }
        self.ghosts
            .iter_mut()
            .for_each(|(_, ghost)| ghost.health = ghost.full_health * 1e4);
    }
}
