//! The parts of the HUD that are drawn in the picture: hearts, experience, salt, notes and the map.

use glam::Vec2;
use iced::Color;

use super::atlas::{CREAM, GOLD, INK, MINT, PLUM, ROSE, SLATE, TEAL};
use super::easel::Pose;
use super::scene::Scene;
use crate::leftovers::rules::{ASH, NOTES, RoomKind};

const MARGIN: f32 = 8.0;
/// A larger magazine is shown as a bar.
const MOST_PIPS: u32 = 24;
const MAP_PIXELS: Vec2 = Vec2::new(64.0, 48.0);

impl Scene<'_> {
    pub fn bar(&mut self, corner: Vec2, width: f32, full: f32, colour: Color) {
        self.quads
            .fill(corner - 1.0, Vec2::new(width + 2.0, 5.0), INK);
        self.quads.fill(corner, Vec2::new(width, 3.0), PLUM);
        self.quads
            .fill(corner, Vec2::new(width * full.clamp(0.0, 1.0), 3.0), colour);
    }

    pub fn gauges(&mut self) {
        let (night, corner) = (self.night, Vec2::new(MARGIN, self.lens.top + MARGIN));
        for heart in 0..night.full_hearts() {
            let name = if heart < night.hearts() {
                "heart"
            } else {
                "heart-lost"
            };
            self.quads
                .put(name, corner + Vec2::X * 13.0 * heart as f32, Pose::CORNERED);
        }
        let learnt = night.kit.experience as f32 / night.next_level() as f32;
        self.bar(corner + Vec2::new(1.0, 16.0), 76.0, learnt, MINT);
        let row = corner + Vec2::new(1.0, 24.0);
        let loaded = night.cleaners[ASH].weapon.ammunition.loaded;
        match night
            .handling()
            .magazine_of(&night.tuning.guns[night.kit.gun].spec)
        {
            _ if night.lead != ASH => {
                for (place, note) in night.tune.notes.iter().enumerate() {
                    let pitch = NOTES.iter().position(|each| each == note).unwrap_or(0);
                    let at = Vec2::new(place as f32 * 11.0, 8.0 - pitch as f32 * 4.0);
                    self.quads.put("note", row + at, Pose::CORNERED);
                }
            }
            magazine @ 0..=MOST_PIPS => (0..magazine).for_each(|shot| {
                let (at, height) = (
                    row + Vec2::X * 5.0 * shot as f32,
                    if shot < loaded { 7.0 } else { 2.0 },
                );
                self.quads.fill(at - 1.0, Vec2::new(5.0, height + 2.0), INK);
                self.quads.fill(at, Vec2::new(3.0, height), CREAM);
            }),
            magazine => self.bar(row, 76.0, loaded as f32 / magazine as f32, CREAM),
        }
        if night.floor.rooms.len() > 1 {
            self.map(Vec2::new(self.lens.size.x as f32 - MARGIN, corner.y));
        }
    }

    /// The rooms that have been seen are filled in, and the rest are outlines.
    fn map(&mut self, top_right: Vec2) {
        let floor = &self.night.floor;
        let scale = (MAP_PIXELS / floor.size.as_vec2()).min_element();
        let corner = top_right - Vec2::X * floor.size.x as f32 * scale;
        self.quads.fill(
            corner - 3.0,
            floor.size.as_vec2() * scale + 6.0,
            INK.scale_alpha(0.75),
        );
        for room in &floor.rooms {
            let (at, size) = (
                corner + room.corner.as_vec2() * scale,
                room.size.as_vec2() * scale - 1.0,
            );
            self.quads.fill(at, size, SLATE);
            self.quads
                .fill(at + 1.0, size - 2.0, if room.seen { TEAL } else { INK });
            let (middle, small) = (at + size / 2.0, Pose::CENTRED.scaled(Vec2::splat(0.7)));
            match room.kind {
                RoomKind::Shop => self.quads.put("coin", middle, small),
                RoomKind::Boss => self.quads.put("moan", middle, small),
                RoomKind::Exit | RoomKind::Home => {
                    self.quads
                        .put("pointer", middle, small.scaled(Vec2::NEG_ONE))
                }
                _ => {}
            }
        }
        for door in floor.rooms.iter().filter_map(|room| room.entrance) {
            let colour = if floor.sealed { ROSE } else { CREAM };
            self.quads.fill(
                corner + door.at.as_vec2() * scale - 1.0,
                Vec2::splat(2.0),
                colour,
            );
        }
        let here = corner + self.night.cleaners[self.night.lead].at * scale;
        self.quads.fill(here - 1.5, Vec2::splat(3.0), GOLD);
    }
}
