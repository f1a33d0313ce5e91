//! What each piece of furniture is made of. A piece is built about the middle of its cell, with its front to +Z.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::Material::{self, Fabric, Laminate, Metal, Plaster, Plastic, Wood};
use super::{
    Block, CEILING_M, Desk, Entrance, Level, Ornament, OrnamentKind, Panel, Prop, PropKind, Sign,
    Spawn, Spot,
};
use crate::base::random::Random;

type Finish = (Material, u32);
type Span = [f32; 2];

const BLACK: Finish = (Plastic, 0x1b1c1f);
const WHITE: Finish = (Plastic, 0xe4e4de);
const STEEL: Finish = (Metal, 0xb4b9ba);
const GREY: Finish = (Laminate, 0xb9bcb4);
const PAPER: Finish = (Laminate, 0xf2f2f0);
const OAK: Finish = (Wood, 0xb08752);
const SPINES: [u32; 5] = [0x9c2f35, 0x27476e, 0xd9b13b, 0x30343a, 0xd8d6cc];
const DESK_M: f32 = 0.74;
/// Where the face of a wall is, for a piece set in that wall.
const WALL: f32 = 0.5;

pub struct Fitter<'a> {
    pub level: &'a mut Level,
    pub spot: Spot,
    pub random: Random,
}

impl Fitter<'_> {
    fn block(&mut self, spans: [Span; 3], (material, colour): Finish, solid: bool) {
        // Rounding undoes the error of turning by a right angle, so that touching blocks still touch.
        let corner = |end: usize| {
            let local = Vec3::from(spans.map(|span| span[end]));
            (self.spot.point(local) * 1000.0).round() / 1000.0
        };
        let (a, b) = (corner(0), corner(1));
        self.level.blocks.push(Block {
            min: a.min(b),
            max: a.max(b),
            material,
            colour,
            solid,
        });
    }

    fn solid(&mut self, x: Span, y: Span, z: Span, finish: Finish) {
        self.block([x, y, z], finish, true);
    }

    fn trim(&mut self, x: Span, y: Span, z: Span, finish: Finish) {
        self.block([x, y, z], finish, false);
    }

    fn local(&self, at: Vec3, turn: f32) -> Spot {
        Spot {
            position: self.spot.point(at),
            yaw: self.spot.yaw + turn,
        }
    }

    fn panel(&self, centre: Vec3, size: Vec2) -> Panel {
        Panel {
            centre: self.spot.point(centre),
            yaw: self.spot.yaw,
            size,
        }
    }

    fn glow(&mut self, centre: Vec3, size: Vec2, colour: u32) {
        self.level.glows.push((self.panel(centre, size), colour));
    }

    fn ornament(&mut self, kind: OrnamentKind, at: Vec3, most_turn: f32) {
        let turn = self.random.between(-most_turn, most_turn);
        let spot = self.local(at, turn);
        self.level.ornaments.push(Ornament { kind, spot });
    }

    pub fn prop(&mut self, kind: PropKind, x: f32, z: f32, turn: f32) {
        let spot = self.local(vec3(x, kind.half_size().y, z), turn);
        self.level.props.push(Prop { kind, spot });
    }

    pub fn screen(&mut self, half_width: f32, z: f32) {
        let x = [-half_width, half_width];
        self.solid(x, [0.0, 1.27], [z - 0.035, z + 0.035], (Fabric, 0x4c8583));
        self.trim(x, [1.27, 1.3], [z - 0.042, z + 0.042], (Plastic, 0xb7c2c2));
    }

    /// `count` drawer fronts, one above another, on the face at `z`.
    fn drawers(&mut self, x: Span, [low, high]: Span, z: f32, count: u8, finish: Finish) {
        let (step, middle) = ((high - low) / f32::from(count), (x[0] + x[1]) / 2.0);
        for y in (0..count).map(|index| low + step * f32::from(index)) {
            self.trim(
                [x[0] + 0.015, x[1] - 0.015],
                [y + 0.006, y + step - 0.006],
                [z, z + 0.012],
                finish,
            );
            let grip = y + step - 0.06;
            self.trim(
                [middle - 0.06, middle + 0.06],
                [grip, grip + 0.016],
                [z + 0.012, z + 0.03],
                STEEL,
            );
        }
    }

    pub fn desk(&mut self, players: bool) -> Desk {
        let under = [0.0, DESK_M - 0.04];
        self.screen(1.0, -0.455);
        self.solid(
            [-0.92, 0.92],
            [under[1], DESK_M],
            [-0.42, 0.42],
            (Laminate, 0xdfdcc6),
        );
        self.solid([-0.9, -0.86], under, [-0.42, 0.38], GREY);
        self.solid([0.46, 0.9], under, [-0.42, 0.37], GREY);
        self.drawers([0.46, 0.9], [0.05, under[1]], 0.37, 2, GREY);
        let x = -0.12;
        self.solid([x - 0.34, x + 0.34], [0.84, 1.28], [-0.24, -0.2], BLACK);
        self.trim(
            [x - 0.035, x + 0.035],
            [DESK_M, 0.95],
            [-0.27, -0.24],
            BLACK,
        );
        self.trim(
            [x - 0.12, x + 0.12],
            [DESK_M, DESK_M + 0.012],
            [-0.32, -0.15],
            BLACK,
        );
        let on_top = |x, z| vec3(x, DESK_M, z);
        self.ornament(OrnamentKind::Button, on_top(x, 0.16), 0.15);
        let left = [
            OrnamentKind::Phone,
            OrnamentKind::Pencils,
            OrnamentKind::Keyboard,
        ];
        let kind = left[self.random.below(left.len())];
        self.ornament(kind, on_top(-0.66, -0.05), 0.5);
        if players || self.random.chance(0.5) {
            self.ornament(OrnamentKind::Mug, on_top(0.3, 0.08), PI);
        }
        if self.random.chance(0.7) {
            let (z, height) = (
                self.random.between(-0.3, 0.0),
                self.random.between(0.02, 0.2),
            );
            self.trim([0.54, 0.76], [DESK_M, DESK_M + height], [z, z + 0.3], PAPER);
        }
        for _ in 0..self.random.below(3) {
            let (x, y) = (
                self.random.between(0.3, 0.75),
                self.random.between(0.98, 1.15),
            );
            let (colour, z) = (
                [0xf0d95c, 0xf2a0b4][self.random.below(2)],
                -0.418 + y * 0.002,
            );
            self.trim([x, x + 0.08], [y, y + 0.08], [-0.42, z], (Laminate, colour));
        }
        let (aside, turn) = (
            self.random.between(-0.4, 0.1),
            self.random.between(-0.9, 0.9),
        );
        match players {
            // Pushed aside, since the player starts where it would be.
            true => self.prop(PropKind::Chair, -0.95, 1.0, 0.7),
            false => self.prop(PropKind::Chair, aside, 0.82, turn),
        }
        Desk {
            seat: self.local(vec3(x, 0.0, 0.9), 0.0),
            monitor: self.panel(vec3(x, 1.06, -0.198), vec2(0.64, 0.4)),
            button: self.spot.point(vec3(x, DESK_M + 0.07, 0.16)),
        }
    }

    pub fn table(&mut self, size: Vec2) {
        let half = size / 2.0 - 0.03;
        self.solid(
            [-half.x, half.x],
            [DESK_M - 0.05, DESK_M],
            [-half.y, half.y],
            OAK,
        );
        for x in [0.12 - half.x, half.x - 0.12] {
            self.solid(
                [x - 0.025, x + 0.025],
                [0.0, DESK_M - 0.05],
                [0.15 - half.y, half.y - 0.15],
                STEEL,
            );
        }
        self.ornament(OrnamentKind::Mug, vec3(half.x * 0.6, DESK_M, 0.2), PI);
        self.ornament(OrnamentKind::Sheet, vec3(-half.x * 0.4, DESK_M, -0.1), PI);
    }

    pub fn pillar(&mut self) {
        self.solid(
            [-0.3, 0.3],
            [0.0, CEILING_M],
            [-0.3, 0.3],
            (Plaster, 0xe2e2de),
        );
        self.trim(
            [-0.315, 0.315],
            [0.0, 0.11],
            [-0.315, 0.315],
            (Plastic, 0x2c3534),
        );
    }

    pub fn cabinet(&mut self) {
        let paint = (Plastic, 0x8d9892);
        self.solid([-0.49, 0.49], [0.0, 1.32], [-0.48, 0.3], paint);
        self.drawers([-0.48, 0.0], [0.06, 1.3], 0.3, 3, paint);
        self.drawers([0.0, 0.48], [0.06, 1.3], 0.3, 3, paint);
    }

    pub fn bookcase(&mut self) {
        self.solid([-0.46, 0.46], [0.0, 1.9], [-0.48, -0.2], (Wood, 0x5b4328));
        for x in [-0.49, 0.46] {
            self.solid([x, x + 0.03], [0.0, 1.9], [-0.48, 0.0], OAK);
        }
        for y in [0.06, 0.52, 0.98, 1.44, 1.87] {
            self.solid([-0.46, 0.46], [y, y + 0.03], [-0.2, 0.0], OAK);
            let mut x = -0.45;
            while x < 0.3 && y < 1.8 {
                let (width, height) = (
                    self.random.between(0.07, 0.14),
                    self.random.between(0.27, 0.36),
                );
                let colour = SPINES[self.random.below(SPINES.len())];
                if self.random.chance(0.8) {
                    self.trim(
                        [x, x + width],
                        [y + 0.03, y + height],
                        [-0.2, -0.04],
                        (Plastic, colour),
                    );
                }
                x += width + 0.004;
            }
        }
    }

    pub fn copier(&mut self) {
        let beige = (Plastic, 0xd6d2c0);
        self.solid([-0.36, 0.42], [0.0, 0.72], [-0.4, 0.32], beige);
        self.drawers([-0.36, 0.42], [0.06, 0.7], 0.32, 3, beige);
        self.solid([-0.2, 0.4], [0.72, 0.88], [-0.4, 0.26], BLACK);
        self.solid([-0.38, 0.44], [0.88, 1.08], [-0.42, 0.36], beige);
        self.trim(
            [-0.34, 0.3],
            [1.08, 1.13],
            [-0.38, 0.2],
            (Plastic, 0x555b60),
        );
        self.trim([-0.48, -0.2], [0.72, 0.76], [-0.15, 0.1], PAPER);
        self.glow(vec3(0.22, 0.99, 0.362), vec2(0.24, 0.1), 0x6fe0c8);
    }

    pub fn counter(&mut self, coffee: bool) {
        let doors = (Laminate, 0xd9a441);
        self.solid([-0.5, 0.5], [0.0, 0.86], [-0.5, 0.2], GREY);
        self.drawers([-0.5, 0.0], [0.1, 0.85], 0.2, 1, doors);
        self.drawers([0.0, 0.5], [0.1, 0.85], 0.2, 3, doors);
        self.solid([-0.5, 0.5], [0.86, 0.9], [-0.5, 0.25], (Laminate, 0x3b3f42));
        self.solid([-0.495, 0.495], [1.55, 2.2], [-0.5, -0.14], doors);
        if coffee {
            self.solid([-0.2, 0.2], [0.9, 1.18], [-0.45, -0.2], BLACK);
            self.solid([-0.21, 0.21], [1.18, 1.36], [-0.45, 0.0], STEEL);
            self.glow(vec3(0.1, 1.28, 0.002), vec2(0.1, 0.04), 0xff7a30);
        }
        let x = if coffee {
            0.0
        } else {
            self.random.between(-0.4, 0.4)
        };
        self.ornament(OrnamentKind::Mug, vec3(x, 0.9, -0.08), PI);
    }

    pub fn fridge(&mut self) {
        self.solid([-0.42, 0.42], [0.0, 1.85], [-0.48, 0.3], WHITE);
        self.drawers([-0.42, 0.42], [0.05, 1.2], 0.3, 1, WHITE);
        self.drawers([-0.42, 0.42], [1.2, 1.84], 0.3, 1, WHITE);
        self.trim(
            [0.1, 0.26],
            [1.35, 1.56],
            [0.312, 0.315],
            (Laminate, 0xf0d95c),
        );
    }

    pub fn vending_machine(&mut self) {
        self.solid(
            [-0.47, 0.47],
            [0.0, 1.95],
            [-0.48, 0.36],
            (Plastic, 0x27476e),
        );
        self.glow(vec3(-0.1, 1.2, 0.362), vec2(0.62, 1.25), 0xcfe8ff);
        self.trim([-0.4, 0.2], [0.2, 0.42], [0.36, 0.375], BLACK);
        self.trim([0.27, 0.41], [0.95, 1.45], [0.36, 0.375], STEEL);
        for y in [0.62, 0.93, 1.24, 1.55] {
            for x in [-0.37, -0.23, -0.09, 0.05] {
                let colour = SPINES[self.random.below(3)];
                self.trim([x, x + 0.11], [y, y + 0.2], [0.36, 0.38], (Plastic, colour));
            }
        }
    }

    pub fn cooler(&mut self) {
        self.solid([-0.18, 0.18], [0.0, 1.0], [-0.18, 0.18], WHITE);
        self.trim([-0.11, 0.11], [0.62, 0.88], [0.18, 0.185], BLACK);
        self.trim(
            [-0.02, 0.02],
            [0.8, 0.85],
            [0.185, 0.22],
            (Plastic, 0x3f8fe0),
        );
        self.ornament(OrnamentKind::Bottle, Vec3::Y, 0.0);
    }

    pub fn plant(&mut self) {
        self.solid(
            [-0.24, 0.24],
            [0.0, 0.5],
            [-0.24, 0.24],
            (Plaster, 0xb9643f),
        );
        self.trim([-0.2, 0.2], [0.5, 0.505], [-0.2, 0.2], (Fabric, 0x2a1f17));
        self.ornament(OrnamentKind::Plant, Vec3::Y * 0.5, PI);
    }

    pub fn litter(&mut self) {
        if self.random.chance(0.09) {
            let at = vec3(
                self.random.between(-0.3, 0.3),
                0.0,
                self.random.between(-0.3, 0.3),
            );
            self.ornament(OrnamentKind::Sheet, at, TAU);
        }
    }

    /// A frame on the wall, and the opening inside it.
    fn doorway(&mut self, size: Vec2, finish: Finish) -> Panel {
        let (half, z) = (size.x / 2.0, [WALL, WALL + 0.08]);
        self.trim([-half - 0.09, -half], [0.0, size.y], z, finish);
        self.trim([half, half + 0.09], [0.0, size.y], z, finish);
        self.trim(
            [-half - 0.09, half + 0.09],
            [size.y, size.y + 0.09],
            z,
            finish,
        );
        self.panel(vec3(0.0, size.y / 2.0, WALL + 0.02), size)
    }

    pub fn red_door(&mut self) {
        self.level.door = self.doorway(vec2(1.5, 2.45), BLACK);
    }

    pub fn entrance(&mut self, entrance: Entrance) {
        let (finish, lamp) = match entrance {
            Entrance::Lift => (STEEL, 0xffb347),
            Entrance::Stairs => (GREY, 0x4be08a),
        };
        let doors = self.doorway(vec2(1.2, 2.2), finish);
        self.trim([-0.2, 0.2], [2.38, 2.54], [WALL, WALL + 0.05], BLACK);
        self.glow(vec3(0.0, 2.46, WALL + 0.052), vec2(0.34, 0.1), lamp);
        self.level.spawns.push(Spawn {
            entrance,
            spot: self.local(vec3(0.0, 0.0, WALL + 0.5), PI),
            doors,
        });
    }

    pub fn clock(&mut self) {
        let face = self.panel(vec3(0.0, 2.42, WALL), Vec2::splat(0.64));
        self.level.clocks.push(face);
    }

    pub fn sign(&mut self, number: usize, on_wall: bool) {
        let (y, z) = if on_wall { (1.75, WALL) } else { (2.46, 0.0) };
        let size = vec2(1.2, 0.45);
        let half = size / 2.0 + 0.02;
        self.trim(
            [-half.x, half.x],
            [y - half.y, y + half.y],
            [z - 0.02, z + 0.02],
            BLACK,
        );
        let panel = self.panel(vec3(0.0, y, z + 0.023), size);
        self.level.signs.push(Sign { number, panel });
        if !on_wall {
            let mut back = self.panel(vec3(0.0, y, z - 0.023), size);
            back.yaw += PI;
            self.level.signs.push(Sign {
                number,
                panel: back,
            });
            for x in [-0.5, 0.49] {
                self.trim(
                    [x, x + 0.01],
                    [y + half.y, CEILING_M],
                    [-0.005, 0.005],
                    STEEL,
                );
            }
        }
    }
}
