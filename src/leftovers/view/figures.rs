//! The cleaners and the ghosts, with their squash and stretch.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

use super::atlas::{CREAM, sprite};
use super::easel::{PLAIN, Pose, TILE};
use super::scene::{Scene, WAIST};
use crate::combat::{Guard, Move, Phase, Reaction};
use crate::leftovers::rules::{ASH, Cleaner, Ghost, RISING_TICKS, WIND_UP_TICKS};
use crate::ui::Ease;

/// Beyond this many ghosts, those on the floor go without shadows.
const MOST_SHADOWS: usize = 80;

/// 1 for something that faces right, and -1 for left, as a scale.
fn facing(way: Vec2) -> Vec2 {
    Vec2::new(1.0_f32.copysign(way.x), 1.0)
}

/// From -1 at the end of the wind-up to 1 at the end of the swing, and back to 0.
fn swung(playing: &Move, frame: f32) -> f32 {
    let [start_up, active, ..] = playing.frames.map(|frames| frames as f32);
    let (struck, over) = (start_up + active, playing.length_frames() as f32);
    -Ease::Out.between(frame, -1.0, start_up) + 2.0 * Ease::Out.between(frame, start_up, struck)
        - Ease::InOut.between(frame, struck, over + 1.0)
}

impl Scene<'_> {
    fn shadow(&mut self, feet: Vec2, width: f32) {
        let pose = Pose::CENTRED
            .scaled(Vec2::splat(width))
            .tinted([128, 128, 128, 90]);
        self.quads.put("shadow", feet - Vec2::Y, pose);
    }

    pub fn cleaner(&mut self, who: usize, floor: Vec2) {
        let (night, cleaner) = (self.night, &self.night.cleaners[who]);
        let (playing, frame) = (
            night.move_of(who),
            cleaner.playing.map_or(0.0, |now| now.frame as f32),
        );
        self.shadow(floor, 1.1);
        let feet = floor - Vec2::Y * cleaner.height * TILE;
        let pace = (cleaner.velocity.length() / 5.0).min(1.0);
        let (stride, jolt) = (
            (self.seconds * 15.0).sin() * pace,
            1.0 - (cleaner.jolt_ticks as f32 / 9.0).min(1.0),
        );
        let breath = (self.seconds * 2.2 + who as f32).sin() * 0.025;
        let smarting = who == night.lead && night.mercy_ticks > 0;
        let body = Pose::STANDING
            .scaled(facing(cleaner.facing))
            .squashed(
                breath + jolt * 0.16 - stride.abs() * 0.06 - cleaner.rising.abs().min(10.0) * 0.018,
            )
            .turned(Vec2::from_angle(cleaner.velocity.x * 0.018))
            .tinted(if smarting {
                [190, 105, 105, 190]
            } else {
                PLAIN
            });
        let name = ["ash", "bo"][who];
        if let Some((roll, _)) = playing.filter(|_| who == ASH) {
            let spin = Ease::Out.at(frame / roll.length_frames() as f32) * TAU;
            let curled = Pose::CENTRED.scaled(Vec2::new(1.0, 0.72));
            return self.quads.put(
                name,
                feet + WAIST * 1.5,
                curled.turned(Vec2::from_angle(spin.copysign(cleaner.heading.x))),
            );
        }
        for side in [-1.0, 1.0] {
            let foot = Vec2::new(side * 4.0, 1.0 - (stride * side).max(0.0) * 3.0);
            self.quads.put("foot", feet + foot, Pose::STANDING);
        }
        self.quads
            .put(name, feet - Vec2::Y * (2.0 + stride.abs() * 2.0), body);
        if who != ASH && self.shot.edition.legends {
            self.quads.put("abs", feet - Vec2::Y * 3.0, body);
        }
        if self.shot.waited.is_some() {
            return;
        }
        let hand = feet - Vec2::Y * 10.0;
        match who {
            ASH => self.shaker(cleaner, hand, jolt),
            _ => self.ukulele(cleaner, hand, playing, frame),
        }
        if who == night.lead {
            let over = feet - Vec2::Y * 38.0;
            match cleaner.weapon.reload_progress() {
                Some(done) => self.bar(over - Vec2::X * 10.0, 20.0, done, CREAM),
                None => self.quads.put("pointer", over, Pose::CENTRED),
            }
        }
    }

    /// Something held out along a way, and never upside down.
    fn hold(&mut self, name: &str, hand: Vec2, way: Vec2, out: f32) {
        let pose = Pose {
            pivot: Vec2::new(0.15, 0.5),
            ..Pose::CENTRED
        };
        self.quads.put(
            name,
            hand + way * out,
            pose.scaled(Vec2::new(1.0, facing(way).x)).turned(way),
        );
    }

    fn shaker(&mut self, ash: &Cleaner, hand: Vec2, jolt: f32) {
        let shaken = ash
            .weapon
            .reload_progress()
            .map_or(0.0, |done| (done * TAU * 3.0).sin() * 0.5);
        let (night, way) = (self.night, Vec2::from_angle(shaken).rotate(ash.facing));
        self.hold(
            &night.tuning.guns[night.kit.gun].name,
            hand,
            way,
            7.0 - jolt * 5.0,
        );
    }

    fn ukulele(&mut self, bo: &Cleaner, hand: Vec2, playing: Option<(&Move, Phase)>, frame: f32) {
        let Some((swing, phase)) = playing.filter(|(playing, _)| playing.damage > 0.0) else {
            let way = Vec2::from_angle(-0.45) * facing(bo.facing);
            self.hold("ukulele", hand, way, -6.0);
            if playing.is_some_and(|(playing, phase)| {
                phase == Phase::Active && playing.guard == Some(Guard::Parry)
            }) {
                self.quads
                    .put("ring", hand, Pose::CENTRED.tinted([128, 110, 50, 255]));
            }
            return;
        };
        let side = if bo.playing.is_some_and(|now| now.index % 2 == 0) {
            1.0
        } else {
            -1.0
        };
        let way = Vec2::from_angle(swung(swing, frame) * 1.5 * side).rotate(bo.heading);
        // He swings it by the neck.
        self.hold("ukulele", hand + way * 26.0, -way, 0.0);
        let since = frame - swing.frames[0] as f32;
        let left = 1.0 - since / (swing.frames[1] as f32 + 3.0);
        if since >= 0.0 && left > 0.0 && phase != Phase::StartUp {
            // The arc is as large as the hit box, so that an edit in Studio can be seen.
            let size = swing.box_metres * TILE / sprite("swoosh").size;
            let pose = Pose::CENTRED.scaled(size).turned(bo.heading);
            let at = hand + bo.heading * swing.ahead_metres * TILE;
            self.quads.put(
                "swoosh",
                at,
                pose.tinted([128, 128, 128, (100.0 + 155.0 * left) as u8]),
            );
        }
    }

    pub fn appliance(&mut self, kind: usize, face: &str, feet: Vec2, pose: Pose) {
        let haunt = &self.night.tuning.ghosts[kind];
        self.shadow(feet + Vec2::Y * 3.0, haunt.radius_metres * 3.2);
        self.quads.put(&haunt.name, feet + Vec2::Y * 4.0, pose);
        self.quads.put(
            face,
            feet - Vec2::Y * 9.0 * pose.scale.y,
            Pose::CENTRED.scaled(pose.scale),
        );
    }

    pub fn ghost(&mut self, ghost: &Ghost, floor: Vec2) {
        let (night, haunt) = (self.night, self.night.haunt(ghost));
        let (smart, wound) = (
            ghost.smart_ticks as f32 / 8.0,
            ghost.wound_ticks as f32 / WIND_UP_TICKS as f32,
        );
        let sway = (self.seconds * 5.0
            + (night.floor_ticks.wrapping_sub(ghost.age_ticks) % 64) as f32)
            .sin();
        let tint = if smart > 0.5 {
            [200, 128, 90, 255]
        } else {
            PLAIN
        };
        let pose = Pose::STANDING
            .tinted(tint)
            .scaled(Vec2::splat(1.0 + wound * wound * 0.22));
        if haunt.weight.is_none() {
            let rattle = (self.seconds * 13.0).sin() * 0.035;
            return self.appliance(
                ghost.kind,
                "haunted",
                floor,
                pose.squashed(rattle + smart * 0.06),
            );
        }
        if ghost.height > 0.0 || night.ghosts.len() < MOST_SHADOWS {
            self.shadow(floor, haunt.radius_metres * 2.2);
        }
        let risen = Ease::Spring.at((ghost.age_ticks as f32 / RISING_TICKS as f32).min(1.0));
        let way = night.cleaners[night.lead].at - ghost.at;
        let pose = pose
            .scaled(facing(way) * risen)
            .squashed(sway * 0.05 + smart * 0.25);
        let lying = Pose {
            pivot: Vec2::splat(0.5),
            ..pose
        };
        let (pose, lift) = match ghost.reeling {
            None => (pose, 3.0 + sway * 1.5),
            Some((Reaction::Topple, _)) => (lying.turned(Vec2::from_angle(FRAC_PI_2)), 6.0),
            Some((Reaction::Launch, _)) if ghost.height > 0.0 => {
                (lying.turned(Vec2::from_angle(self.seconds * 9.0)), 10.0)
            }
            Some((Reaction::Slam, _)) => (pose.squashed(-0.35), 0.0),
            Some(_) => (
                pose.turned(Vec2::from_angle(ghost.velocity.x.clamp(-4.0, 4.0) * 0.14)),
                3.0,
            ),
        };
        self.quads.put(
            &haunt.name,
            floor - Vec2::Y * (lift + ghost.height * TILE),
            pose,
        );
    }
}
