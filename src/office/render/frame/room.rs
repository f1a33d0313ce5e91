//! Lists the fixed things: blocks, lamps, screens, doors, clocks and clutter.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, UVec2, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::{Filling, FlatVertex, Layouts, Look, Source, Stage, corners, scale, spans};
use crate::office::level::{Entrance, Lamp, OrnamentKind, Panel};
use crate::office::render::camera::{Camera, desktop_panel};
use crate::office::render::horizon::Horizon;
use crate::office::render::models::{Model, Thing};
use crate::office::render::paint::{hash, linear, ramp};
use crate::office::render::surfaces::{Face, QUAD};
use crate::office::render::textures::Mark;

const DOORS_OPEN_WITHIN_M: f32 = 1.7;
const DAYLIGHT: Vec3 = vec3(1.0, 0.86, 0.66);

pub struct Memory {
    /// The faces that hide what is behind them.
    screens: Vec<Face>,
    /// Each block in view, with its distance.
    nearest_first: Vec<(f32, usize)>,
    /// How far open each entrance is.
    doors: Vec<f32>,
    seconds: f32,
}

impl Memory {
    pub fn new(stage: &Stage) -> Self {
        Self {
            screens: stage
                .surfaces
                .faces
                .iter()
                .copied()
                .filter(Horizon::screens)
                .collect(),
            nearest_first: Vec::new(),
            doors: vec![0.0; stage.level.spawns.len()],
            seconds: 0.0,
        }
    }

    pub fn screens<'a>(&'a self, camera: &'a Camera) -> impl Iterator<Item = &'a Face> {
        let in_view =
            |face: &&Face| camera.frames(face.point(Vec2::splat(0.5)), face.size.length() / 2.0);
        self.screens.iter().filter(in_view)
    }
}

/// From a panel's own frame, in metres from its middle, to the world.
fn frame_of(panel: &Panel) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_y(panel.yaw), panel.centre)
}

impl Filling<'_> {
    pub(super) fn room(&mut self, memory: &mut Memory, layouts: Layouts) {
        self.blocks(&mut memory.nearest_first);
        self.lamps();
        self.pictures(layouts);
        self.ornaments();
        self.red_door();
        self.entrances(memory);
        self.clocks();
    }

    fn blocks(&mut self, nearest_first: &mut Vec<(f32, usize)>) {
        let (stage, eye) = (self.stage, self.camera.position);
        nearest_first.clear();
        for (index, block) in stage.level.blocks.iter().enumerate() {
            let (centre, half) = (block.centre(), block.half_size());
            if self.camera.frames(centre, half.length())
                && self.camera.pixels_per_m(centre) * half.length() > 3.0
                && !self.horizon.hides(centre, half.xz().length(), block.max.y)
            {
                // By its far side, so that a long wall comes after what stands before it.
                nearest_first.push((eye.distance(centre) + half.max_element(), index));
            }
        }
        nearest_first.sort_unstable_by_key(|(distance, _)| distance.to_bits());
        for index in nearest_first
            .iter()
            .flat_map(|&(_, block)| stage.surfaces.of_block[block].clone())
        {
            let face = &stage.surfaces.faces[index];
            if face.normal.dot(eye - face.origin) > 0.0 {
                self.lists.faces[face.shading as usize]
                    .extend(QUAD.map(|corner| index as u32 * 4 + corner));
            }
        }
    }

    fn lamps(&mut self) {
        for (index, lamp) in (0..).zip(&self.stage.level.lamps) {
            let breath = (self.scene.seconds * 1.3 + hash(index, 1) * TAU).sin() * 0.5 + 0.5;
            let ailing = self.mood.change(0.3, 0.6, hash(index, 2));
            let colour = match lamp.lit {
                true => (self.mood.tint * 3.4).lerp(vec3(3.0, 0.16, 0.14), ailing * breath),
                false => {
                    self.stage.light.probes.at(lamp.centre)[1].truncate() * self.mood.tint * 0.3
                }
            };
            let half = Lamp::SIZE_M / 2.0;
            let spans = [
                lamp.centre - Vec3::Y * 0.004,
                Vec3::X * half.x,
                Vec3::Z * half.y,
            ];
            self.quad(spans, Look::lit(Mark::Diffuser, colour, 1.0));
        }
        for (panel, colour) in &self.stage.level.glows {
            self.quad(
                spans(panel),
                Look::lit(Mark::Diffuser, linear(*colour) * 1.6, 1.0),
            );
        }
    }

    /// Shows one cell of an atlas, counted in reading order, and says whether it can be seen.
    fn picture(
        &mut self,
        source: Source,
        panel: &Panel,
        grid: UVec2,
        cell: u32,
        light: Vec3,
    ) -> bool {
        let seen = panel.normal().dot(self.camera.position - panel.centre) > 0.0
            && self.camera.frames(panel.centre, panel.size.length() / 2.0)
            && !self.horizon.hides(
                panel.centre,
                panel.size.x / 2.0,
                panel.centre.y + panel.size.y / 2.0,
            );
        if seen {
            let grid = grid.max(UVec2::ONE);
            let first = UVec2::new(cell % grid.x, cell / grid.x % grid.y).as_vec2();
            let vertex = |(position, share): (Vec3, Vec2)| FlatVertex {
                uv: (first + vec2(share.x, 1.0 - share.y) * 0.996 + 0.002) / grid.as_vec2(),
                ..Look::lit(Mark::Diffuser, light, 1.0).vertex(position, share)
            };
            self.lists.pictures[source as usize].extend(corners(spans(panel)).map(vertex));
        }
        seen
    }

    fn pictures(&mut self, layouts: Layouts) {
        let level = &self.stage.level;
        let desktop = desktop_panel(level.desk.monitor, layouts.desktop_px);
        self.picture(Source::Desktop, &desktop, UVec2::ONE, 0, Vec3::ONE);
        for (index, desk) in (0..).zip(&level.other_desks) {
            let (monitor, cell) = (desk.monitor, index + self.scene.hour as u32);
            let watching = self.mood.change(0.35, 0.8, hash(index, 3));
            if self.picture(Source::Week, &monitor, layouts.week, cell, Vec3::splat(0.9))
                && watching > 0.0
            {
                self.watching_eye(&monitor, watching);
            }
        }
        for sign in &level.signs {
            let light = self.ambient(sign.panel.centre + sign.panel.normal() * 0.3) * 0.6 + 0.35;
            self.picture(
                Source::Signs,
                &sign.panel,
                layouts.signs,
                sign.number as u32,
                light,
            );
        }
    }

    fn watching_eye(&mut self, monitor: &Panel, alpha: f32) {
        let [centre, right, up] = spans(monitor);
        let centre = centre + monitor.normal() * 0.001;
        let white = Look::lit(Mark::Eye, vec3(0.9, 0.012, 0.02), alpha);
        self.quad(
            [centre, right, up],
            Look {
                shine: 0.8,
                ..white
            },
        );
        let glance = (self.camera.position - centre)
            .normalize_or_zero()
            .dot(monitor.right());
        let (pupil, size) = (centre + right * glance * 0.4, up.y * 0.62);
        self.quad(
            [pupil, monitor.right() * size, Vec3::Y * size],
            Look::lit(Mark::Drop, Vec3::ZERO, alpha),
        );
    }

    fn ornaments(&mut self) {
        let (level, seconds) = (&self.stage.level, self.scene.seconds);
        for (index, ornament) in (0..).zip(&level.ornaments) {
            let (mut position, mut size) = (ornament.spot.position, Vec3::ONE);
            if !self.camera.frames(position, 2.5) {
                continue;
            }
            let mut rotation = ornament.spot.rotation();
            match ornament.kind {
                OrnamentKind::Button if position.distance(level.desk.button) < 0.2 => {
                    size.y -= 0.4 * self.scene.button_pressed;
                }
                // Late in the day, the other buttons press themselves.
                OrnamentKind::Button => {
                    let press = (seconds * 3.0 + index as f32).sin().max(0.0);
                    size.y -= 0.4 * press * self.mood.change(0.2, 1.0, hash(index, 4));
                }
                OrnamentKind::Plant => size *= 1.0 + 0.9 * self.mood.strangeness,
                OrnamentKind::Bottle => {}
                _ => {
                    let adrift = self.mood.change(0.45, 0.8, hash(index, 4));
                    let phase = seconds * 0.5 + hash(index, 5) * TAU;
                    let height = (1.35 + hash(index, 6) * 1.2 + phase.sin() * 0.08) - position.y;
                    position.y += height * adrift;
                    rotation *= Quat::from_scaled_axis(
                        vec3(phase.cos(), 0.6, (phase * 0.7).sin()) * adrift,
                    );
                }
            }
            let transform = Affine3A::from_scale_rotation_translation(size, rotation, position);
            self.model(Model::Ornament(ornament.kind), transform);
        }
    }

    /// A door leaf hung at one side (-1 or 1) of an opening.
    fn leaf(&mut self, thing: Thing, opening: &Panel, side: f32, width: f32, swing: f32) {
        let hinge = vec3(side * opening.size.x / 2.0, -opening.size.y / 2.0, 0.02);
        // Turning half way round, rather than mirroring, keeps its triangles wound the same way.
        let turn = Quat::from_rotation_y(side * swing + (side + 1.0) * TAU / 4.0);
        let size = vec3(width, opening.size.y, 1.0);
        self.model(
            Model::Thing(thing),
            frame_of(opening) * Affine3A::from_scale_rotation_translation(size, turn, hinge),
        );
    }

    fn red_door(&mut self) {
        let (door, open) = (self.stage.level.door, ramp(0.0, 1.0, self.scene.door_open));
        self.leaf(Thing::RedDoor, &door, -1.0, door.size.x, open * 1.9);
        if open > 0.0 {
            let [centre, right, up] = spans(&door);
            self.quad(
                [centre, right, up],
                Look::lit(Mark::Diffuser, DAYLIGHT * 9.0, 1.0),
            );
            let halo = [centre + door.normal() * 0.09, right * 4.0, up * 2.4];
            self.quad(halo, Look::glowing(Mark::Glow, DAYLIGHT * 0.5 * open));
            let spill = door.normal() * 4.0 * open;
            let spans = [centre.with_y(0.008) + spill * 0.7, spill, right * 2.2];
            self.quad(spans, Look::glowing(Mark::Flame, DAYLIGHT * 0.7 * open));
        }
    }

    fn entrances(&mut self, memory: &mut Memory) {
        let step = (self.scene.seconds - memory.seconds).abs();
        memory.seconds = self.scene.seconds;
        for (spawn, open) in self.stage.level.spawns.iter().zip(&mut memory.doors) {
            let doors = &spawn.doors;
            let mut places = self
                .scene
                .mannequins
                .iter()
                .map(|each| each.bones[0].translation);
            let wanted =
                places.any(|at| at.y > 0.6 && at.distance(doors.centre) < DOORS_OPEN_WITHIN_M);
            *open = (*open + step * if wanted { 6.0 } else { -1.2 }).clamp(0.0, 1.0);
            let (eased, inside) = (ramp(0.0, 1.0, *open), vec3(0.16, 0.02, 0.015));
            if eased > 0.0 {
                self.quad(spans(doors), Look::lit(Mark::Diffuser, inside, 1.0));
            }
            match spawn.entrance {
                Entrance::Lift => [-1.0, 1.0].into_iter().for_each(|side| {
                    self.leaf(
                        Thing::LiftDoor,
                        doors,
                        side,
                        doors.size.x * (0.5 - 0.46 * eased),
                        0.0,
                    );
                }),
                Entrance::Stairs => {
                    self.leaf(Thing::StairDoor, doors, -1.0, doors.size.x, eased * 1.7)
                }
            }
        }
    }

    fn clocks(&mut self) {
        for clock in &self.stage.level.clocks {
            let face = frame_of(clock) * scale(clock.size.x);
            self.model(Model::Thing(Thing::Clock), face);
            for (turns, size) in [
                (self.scene.hour / 12.0, vec3(1.7, 0.25, 1.0)),
                (self.scene.hour, vec3(1.0, 0.38, 1.0)),
            ] {
                let turn = Quat::from_rotation_z(-turns * TAU);
                let hand = Affine3A::from_scale_rotation_translation(size, turn, Vec3::Z * 0.06);
                self.model(Model::Thing(Thing::ClockHand), face * hand);
            }
        }
    }
}
