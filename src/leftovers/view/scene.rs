//! A night as a picture: the camera, the rooms, and what stands in them.

use std::cell::RefCell;

use glam::{IVec2, UVec2, Vec2, Vec4};
use iced::{Point, Rectangle};

use super::atlas::{GOLD, INK, ROSE, sprite};
use super::easel::{Easel, Pose, Quads, TILE, Tint};
use crate::base::time::TICK_SECONDS;
use crate::leftovers::edition::Edition;
use crate::leftovers::rules::{
    Fixture, Ghost, Glint, Missile, Night, RoomKind, Tile, middle_of, tile_of,
};
use crate::ui::{Backdrop, Ease, Paint, Presence, Surface, View};

/// The picture is enlarged by the whole number that comes nearest to showing this much.
const METRES_SHOWN: Vec2 = Vec2::new(19.0, 13.0);
const HAUNTED: Tint = [44, 42, 70, 255];
const LIT: Tint = [92, 78, 84, 255];
/// Bullets fly, and bodies are hit, this far above the floor.
pub const WAIST: Vec2 = Vec2::new(0.0, -7.0);
const FEET: Vec2 = Vec2::new(0.0, 6.0);

/// How the picture lies in a window.
#[derive(Debug, Clone, Copy)]
pub struct Lens {
    corner: Point,
    /// Points to a pixel of the picture.
    zoom: f32,
    pub size: UVec2,
    /// The first row of pixels that the title bar leaves clear.
    pub top: f32,
}

impl Lens {
    pub fn new(Backdrop { frame, inside }: Backdrop, scale: f32) -> Self {
        let fit = Vec2::new(inside.width, inside.height) * scale / (METRES_SHOWN * TILE);
        let zoom = fit.min_element().round().max(1.0) / scale;
        Self {
            corner: frame.position(),
            zoom,
            size: (Vec2::new(frame.width, frame.height) / zoom)
                .round()
                .as_uvec2()
                .max(UVec2::ONE),
            top: ((inside.y - frame.y) / zoom).ceil(),
        }
    }

    fn middle(self) -> Vec2 {
        (self.size.as_vec2() + Vec2::Y * self.top) / 2.0
    }

    /// The point of the screen at which a place shows.
    pub fn point_of(self, place: Vec2, night: &Night) -> Point {
        let points = ((place - night.camera[1]) * TILE + self.middle() + WAIST) * self.zoom;
        Point::new(self.corner.x + points.x, self.corner.y + points.y)
    }
}

/// A night, and how it is to be shown.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    pub night: &'a Night,
    pub edition: Edition,
    /// While the two are waiting for the lift, the seconds that they have waited.
    pub waited: Option<f32>,
    /// Whether it is moving.
    pub running: bool,
}

impl<'a> Shot<'a> {
    pub fn surface<M: 'a>(
        self,
        easel: &'a RefCell<Option<Easel>>,
        place: Backdrop,
        view: View<'a>,
    ) -> Surface<'a, M> {
        let lens = Lens::new(place, view.scale);
        let between = if self.running {
            view.between_ticks
        } else {
            1.0
        };
        let calm = view.settings.reduced_motion;
        let draw = move |paint: &mut Paint| {
            let mut easel = easel.borrow_mut();
            let easel = easel.get_or_insert_with(|| Easel::new(paint.gpu));
            easel.draw(paint.gpu, lens.size, |quads| {
                Scene::new(self, lens, between, calm, quads).compose()
            })
        };
        let surface = Surface::blank("leftovers", place.frame)
            .background(INK)
            .blocky();
        let surface = surface.presence(Presence::Ghost);
        match self.running {
            true => surface.live(draw),
            false => surface.effect(
                (self.night.floor_ticks, self.edition, self.waited.is_some()),
                draw,
            ),
        }
    }
}

pub struct Scene<'a> {
    pub shot: Shot<'a>,
    pub night: &'a Night,
    pub lens: Lens,
    pub quads: &'a mut Quads,
    pub between: f32,
    /// For whatever bobs and sways. With reduced motion it stands still.
    pub seconds: f32,
    /// The pixel at which the floor's corner lies.
    origin: Vec2,
}

/// Whatever is drawn in order of how near the front it stands.
enum Standing<'a> {
    Cleaner(usize),
    Ghost(&'a Ghost),
    Husk(usize),
    Fixture(Fixture),
    Furniture(IVec2),
}

/// A number that is always the same for a tile, and unlike its neighbours'.
fn grain(tile: IVec2) -> usize {
    (crate::ui::key(tile.to_array()) >> 8) as usize
}

impl<'a> Scene<'a> {
    fn new(shot: Shot<'a>, lens: Lens, between: f32, calm: bool, quads: &'a mut Quads) -> Self {
        let night = shot.night;
        let seconds = (night.floor_ticks as f32 + between) * TICK_SECONDS * f32::from(!calm);
        let shake = Vec2::new((seconds * 71.0).sin(), (seconds * 53.0).sin()) * night.shake * 0.5;
        let camera = night.camera[0].lerp(night.camera[1], between) + shake;
        let origin = (lens.middle() - camera * TILE).round();
        Self {
            shot,
            night,
            lens,
            quads,
            between,
            seconds,
            origin,
        }
    }

    pub fn pixel(&self, place: Vec2) -> Vec2 {
        self.origin + place * TILE
    }

    fn compose(mut self) {
        let night = self.night;
        self.quads.torches = [night.lead, 1 - night.lead].map(|who| {
            let cleaner = &night.cleaners[who];
            Vec4::from((
                self.pixel(cleaner.was.lerp(cleaner.at, self.between)),
                cleaner.facing,
            ))
        });
        self.town();
        let mut standing = self.ground();
        let seen = |at: Vec2| {
            night
                .floor
                .rooms
                .iter()
                .any(|room| room.seen && room.holds(tile_of(at)))
        };
        let fixtures = night.floor.fixtures.iter().filter(|(at, _)| seen(*at));
        standing.extend(fixtures.map(|(at, fixture)| (*at, Standing::Fixture(*fixture))));
        standing.extend(
            night
                .husks
                .iter()
                .map(|(kind, at)| (*at, Standing::Husk(*kind))),
        );
        let moved = |was: Vec2, at| was.lerp(at, self.between);
        standing.extend(
            night
                .ghosts
                .values()
                .map(|ghost| (moved(ghost.was, ghost.at), Standing::Ghost(ghost))),
        );
        let cleaners = night.cleaners.iter().enumerate();
        standing
            .extend(cleaners.map(|(who, each)| (moved(each.was, each.at), Standing::Cleaner(who))));
        // Circles are chalked on the floor and lifts are in the wall, so both go behind everything.
        let depth = |(at, what): &(Vec2, Standing)| match what {
            Standing::Fixture(Fixture::Charm(_) | Fixture::Lift | Fixture::Home) => f32::MIN,
            _ => at.y,
        };
        standing.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
        for (at, what) in standing {
            let feet = self.pixel(at) + FEET;
            match what {
                Standing::Cleaner(who) => self.cleaner(who, feet),
                Standing::Ghost(ghost) => self.ghost(ghost, feet),
                Standing::Husk(kind) => self.appliance(kind, "asleep", feet, Pose::STANDING),
                Standing::Fixture(fixture) => self.fixture(fixture, feet),
                Standing::Furniture(tile) => {
                    let name = ["armchair", "carton", "plant", "carton", "lamp"][grain(tile) % 5];
                    self.quads.put(
                        name,
                        feet + Vec2::Y * 4.0,
                        Pose::STANDING.tinted([104, 96, 104, 255]),
                    );
                }
            }
        }
        self.flying();
        match self.shot.waited {
            Some(seconds) => self.opening(seconds),
            None => self.gauges(),
        }
        let arrived = night.floor_ticks as f32 * TICK_SECONDS / 0.5;
        if arrived < 1.0 && night.kit.depth > 0 {
            self.lift_doors(Ease::InOut.at(arrived));
        }
    }

    /// The other blocks on the estate, far below, some with a light still on.
    fn town(&mut self) {
        const APART_PIXELS: f32 = 72.0;
        let (origin, blocks) = (
            self.origin * 0.3,
            ["tower", "tower-dark", "far-star", "far-star"],
        );
        let (low, high) = (
            tile_of(-origin / APART_PIXELS) - 1,
            tile_of((self.lens.size.as_vec2() - origin) / APART_PIXELS),
        );
        for cell in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y))) {
            let (grain, corner) = (grain(cell), origin + cell.as_vec2() * APART_PIXELS);
            let aside = Vec2::new((grain / 7 % 44) as f32, (grain / 401 % 30) as f32);
            self.quads.put(
                blocks[grain % 4],
                corner + aside,
                Pose::CORNERED.tinted(LIT),
            );
        }
    }

    /// Lays the tiles of the rooms that have been seen, and returns their furniture.
    fn ground(&mut self) -> Vec<(Vec2, Standing<'a>)> {
        let (floor, mut furniture, mut hangings) = (&self.night.floor, Vec::new(), Vec::new());
        let (low, high) = (
            tile_of(-self.origin / TILE),
            tile_of((self.lens.size.as_vec2() - self.origin) / TILE) + 1,
        );
        for (index, room) in floor.rooms.iter().enumerate().filter(|(_, room)| room.seen) {
            let haunted = !room.appliances.is_empty() || (floor.sealed && index == self.night.room);
            let pose = Pose::CORNERED.tinted(if haunted { HAUNTED } else { LIT });
            let (low, high) = (low.max(room.corner), high.min(room.corner + room.size - 1));
            for tile in
                (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
            {
                let faces_us = matches!(
                    floor.tile(tile + IVec2::Y),
                    Tile::Boards | Tile::Rug | Tile::Furniture
                );
                let name = match floor.tile(tile) {
                    Tile::Nothing => continue,
                    Tile::Wall if faces_us => "wall",
                    Tile::Wall => "wall-top",
                    Tile::Door if floor.sealed => "gate",
                    Tile::Door => "lino",
                    Tile::Rug
                        if matches!(
                            room.kind,
                            RoomKind::Flat | RoomKind::Lobby | RoomKind::Home
                        ) =>
                    {
                        "rug"
                    }
                    Tile::Rug => "lino",
                    Tile::Boards | Tile::Furniture => ["boards", "boards-worn"][grain(tile) % 2],
                };
                // The tops of walls keep their light, so that a dark room still has a shape.
                let pose = if name == "wall-top" {
                    pose.tinted(LIT)
                } else {
                    pose
                };
                self.quads.put(name, self.pixel(tile.as_vec2()), pose);
                if floor.tile(tile) == Tile::Wall && floor.tile(tile - IVec2::Y) == Tile::Nothing {
                    let coping = Pose {
                        pivot: Vec2::Y,
                        ..pose.tinted(LIT)
                    }
                    .scaled(Vec2::new(1.0, 0.75));
                    self.quads
                        .put("wall-top", self.pixel(tile.as_vec2()), coping);
                }
                if floor.tile(tile) == Tile::Furniture {
                    furniture.push((middle_of(tile), Standing::Furniture(tile)));
                } else if name == "wall"
                    && tile.x % 2 == 0
                    && !floor
                        .fixtures
                        .iter()
                        .any(|(at, _)| at.distance(middle_of(tile)) < 2.3)
                {
                    let hung = ["window", "photo", "window", "mark"].get(grain(tile) % 6);
                    hangings.extend(hung.map(|name| (name, tile, pose.tint)));
                }
            }
        }
        self.quads.end_ground();
        for (name, tile, tint) in hangings {
            self.quads.put(
                name,
                self.pixel(middle_of(tile)) - Vec2::Y * 2.0,
                Pose::CENTRED.tinted(tint),
            );
        }
        furniture
    }

    fn fixture(&mut self, fixture: Fixture, feet: Vec2) {
        let (tuning, kit) = (&self.night.tuning, &self.night.kit);
        let hover = Vec2::Y * ((self.seconds * 3.0 + feet.y * 0.01).sin() * 1.5 - 20.0);
        let wall = feet - Vec2::Y * 17.0;
        match fixture {
            Fixture::Gun(gun) => {
                self.quads.put("stool", feet, Pose::STANDING);
                if kit.gun != gun {
                    self.quads
                        .put(&tuning.guns[gun].name, feet + hover, Pose::CENTRED);
                }
            }
            Fixture::Ware(ware) => {
                self.quads.put("stool", feet, Pose::STANDING);
                self.quads
                    .put(&tuning.wares[ware].name, feet + hover, Pose::CENTRED);
            }
            Fixture::Charm(charm) => {
                self.quads
                    .put(&tuning.charms[charm].name, feet - FEET, Pose::CENTRED);
                let rings: &[f32] = if kit.charm == Some(charm) {
                    &[0.8, 1.0]
                } else {
                    &[0.8]
                };
                for size in rings {
                    self.quads.put(
                        "circle",
                        feet - FEET,
                        Pose::CENTRED.scaled(Vec2::splat(*size)),
                    );
                }
            }
            Fixture::Lift => self.lift(wall),
            Fixture::Home => self.quads.put("home", wall, Pose::STANDING),

            Fixture::Bin => self.quads.put(
                "bin",
                feet - Vec2::X * 2.0 * f32::from(self.shot.edition.bin_moved),
                Pose::STANDING,
            ),
        }
    }

    fn lift(&mut self, sill: Vec2) {
        let wait = self.night.tuning.wait_seconds;
        let left = self.shot.waited.map_or(-1.0, |waited| wait - waited);
        self.quads.put("lift", sill, Pose::STANDING);
        let lamp = (left / wait).clamp(0.0, 1.0) * 24.0 - 14.0;
        self.quads.fill(
            sill + Vec2::new(lamp.round(), -36.0),
            Vec2::new(4.0, 3.0),
            GOLD,
        );
        let shut = 1.0 - 0.8 * Ease::InOut.between(-left, 0.0, 1.0);
        for side in [-1.0, 1.0] {
            let pose = Pose::CORNERED.scaled(Vec2::new(-side * shut, 1.0));
            self.quads
                .put("lift-door", sill + Vec2::new(side * 16.0, -30.0), pose);
        }
    }

    /// The doors of the lift, sliding off the whole picture.
    fn lift_doors(&mut self, open: f32) {
        let size = self.lens.size.as_vec2();
        let door = size.with_x(size.x / 2.0 * (1.0 - open));
        self.quads.fill(Vec2::ZERO, door, INK);
        self.quads.fill(Vec2::X * (size.x - door.x), door, INK);
    }

    /// The bucket, and the chest if one has been dropped on the scene.
    fn opening(&mut self, waited: f32) {
        let (night, from) = (self.night, self.night.tuning.bucket_seconds);
        let hand = Ease::InOut.between(waited, from, from + 2.0) * 20.0 - 10.0;
        self.quads.put(
            "bucket",
            self.pixel(night.cleaners[0].at) + Vec2::new(hand, 7.0),
            Pose::STANDING,
        );
        if self.shot.edition.rewards {
            let drop = (1.0 - Ease::In.between(waited, 0.0, 0.6)) * 200.0;
            let rattle = Vec2::from_angle((self.seconds * 24.0).sin() * 0.06);
            let pose = Pose::STANDING.scaled(Vec2::splat(1.5)).turned(rattle);
            self.quads.put(
                "chest",
                self.pixel(night.floor.start) + Vec2::Y * (2.0 - drop),
                pose,
            );
        }
    }

    fn flying(&mut self) {
        let night = self.night;
        for crumb in night.crumbs.values() {
            let money = if self.shot.edition.legends {
                "gem"
            } else {
                "coin"
            };
            let hop = (crumb.age_ticks as f32 / 20.0).min(1.0);
            let at = self.pixel(crumb.at) - Vec2::Y * 40.0 * hop * (1.0 - hop);
            self.quads.put(
                if crumb.is_coin { money } else { "crumb" },
                at,
                Pose::CENTRED,
            );
        }
        let behind = (1.0 - self.between) * TICK_SECONDS * f32::from(!night.is_still());
        let whole = Rectangle::with_size(self.lens.size.as_vec2().to_array().into()).expand(8.0);
        // What can hurt is drawn last, so that no blizzard of salt hides it.
        for (missile, name) in [
            (Missile::Salt, "salt"),
            (Missile::Note, "note"),
            (Missile::Moan, "moan"),
        ] {
            let drawn = sprite(name);
            for bullet in night
                .bullets
                .values()
                .filter(|bullet| bullet.missile == missile)
            {
                let at = self.pixel(bullet.at() - bullet.velocity() * behind) + WAIST;
                let turn = if missile == Missile::Salt {
                    bullet.flight.path.direction.truncate()
                } else {
                    Vec2::X
                };
                // Salt is not shown until it is clear of Ash, whom it would hide.
                let clear = missile != Missile::Salt || bullet.flight.flown_metres > 0.8;
                if clear && whole.contains(at.to_array().into()) {
                    self.quads.place(drawn, at, Pose::CENTRED.turned(turn));
                }
            }
        }
        for spark in night.sparks.all.values() {
            let left = 1.0 - spark.age;
            let pose = match spark.glint {
                Glint::Ring => Pose::CENTRED
                    .scaled(Vec2::splat(1.5 - 1.2 * left * left))
                    .tinted([128, 128, 128, (left * 255.0) as u8]),
                _ => Pose::CENTRED.scaled(Vec2::splat((left * 2.0).min(1.0))),
            };
            self.quads
                .put(spark.glint.into(), self.pixel(spark.at) + WAIST, pose);
        }
        for ghost in night
            .appliances()
            .filter(|ghost| ghost.health < ghost.full_health)
        {
            let width = (night.haunt(ghost).radius_metres * TILE * 2.0).round();
            let corner = self.pixel(ghost.at) + Vec2::new(-width / 2.0, 11.0);
            self.bar(corner, width, ghost.health / ghost.full_health, ROSE);
        }
    }
}
