//! The supervisors as a group: arriving, crowding, taking turns to attack, and falling.

use glam::{Vec2, Vec3};

use super::{
    body::Body,
    bullets::{Bullet, Shooter},
    crowd::Who,
    day::Day,
    motion::{angles_of, direction_of},
    phase::Phase,
    physics::WALKER_RADIUS_METRES,
    posture::middle,
    ragdoll::Ragdoll,
    scene::{DecalKind, MannequinKind, ParticleKind},
    skeleton::Bone,
    supervisor::{Mind, Senses, Supervisor},
    tuning::{Attack, Stat},
};
use crate::{
    base::time::TICK_SECONDS,
    combat::{Controllers, Handle, Sweep, Weight},
    office::level::Spot,
    sound::{Cue, Sound},
    story::Effect,
};

const EARSHOT_METRES: f32 = 14.0;
/// More footsteps than this in one tick would only use up the mixer's voices.
const STEPS_HEARD: u32 = 2;
/// How far apart supervisors like to keep.
const ELBOW_ROOM_METRES: f32 = 0.95;
/// A ragdoll has come to rest enough to stain the floor after this long.
const POOL_SECONDS: f32 = 1.3;

/// The velocity that parts two bodies which are closer than `room`.
fn parting(from: Vec3, other: Vec3, room: f32) -> Vec3 {
    let (away, metres) = (from - other).with_y(0.0).normalize_and_length();
    away * (1.0 - metres / room).max(0.0) * 7.0
}

impl Day {
    pub(super) fn hire(&mut self, kind: MannequinKind, mut spot: Spot) -> Handle<Supervisor> {
        self.hired = self.hired.wrapping_add(1);
        // Those who arrive together must differ a little, or they could never part.
        spot.position += direction_of(Vec2::X * self.hired as f32) * 0.1;
        let role = self.tuning.feel.supervisors[kind];
        self.supervisors.spawn(Supervisor {
            body: Body::new(kind, role, spot, self.hired, &self.pressure()),
            minds: Controllers::new(Mind::Hunt { sees: false }),
        })
    }

    /// Supervisors are solid: they press back, and cancel any speed towards them.
    pub(super) fn jostle_on_player(&self) -> Vec3 {
        let player = &self.player;
        let pushes = self.supervisors.values().map(|Supervisor { body, .. }| {
            let push = parting(player.feet, body.feet, body.radius() + WALKER_RADIUS_METRES);
            let away = push.normalize_or_zero();
            push + away * (-player.velocity.dot(away)).max(0.0)
        });
        pushes.sum::<Vec3>().clamp_length_max(8.0)
    }

    pub(super) fn tick_supervisors(&mut self) {
        self.grace_seconds -= TICK_SECONDS;
        let (grid, player) = (&self.level.grid, &self.player);
        self.routes.lead_to(grid, player.feet);
        let busy = |supervisor: &Supervisor| supervisor.body.is_attacking();
        self.attackers.retain(&self.supervisors, busy);
        let attacking = self.attackers.iter(&self.supervisors).count();
        let mut turns = self.pressure().most_attacking.saturating_sub(attacking);
        let working = self.phase == Phase::Working;
        let mut senses = Senses {
            grid,
            physics: &self.physics,
            routes: &self.routes,
            target: player.throat(),
            tick: self.ticks,
            alarmed: working,
            on_break: self.is_lunch(),
            may_attack: false,
        };
        let mut steps_heard = 0;
        for (handle, Supervisor { body, minds }) in self.supervisors.iter_mut() {
            senses.may_attack = working && turns > 0 && self.grace_seconds <= 0.0;
            let orders = minds.intent(body, &senses);
            let mut jostle = parting(body.feet, player.feet, ELBOW_ROOM_METRES);
            (self.crowd).near(body.feet, body.feet, ELBOW_ROOM_METRES, |other| {
                if matches!(other.who, Who::Living(who) if who != handle) {
                    jostle += parting(body.feet, other.centre, ELBOW_ROOM_METRES);
                }
            });
            let poise = self.tuning.feel.poise.get(&body.role.weight).copied();
            let jostle = jostle.clamp_length_max(3.0) / body.role.scale.powi(4);
            let deeds = body.tick(orders, jostle, poise.unwrap_or_default(), grid);
            let mut play = |cue| {
                self.effects
                    .push(Effect::Play(Sound::At(cue, body.up(0.8))))
            };
            if deeds.wound_up {
                turns = turns.saturating_sub(1);
                self.attackers.insert(handle);
                play(Cue::Telegraph);
            }
            let audible = body.feet.distance(player.feet) < EARSHOT_METRES;
            if deeds.stepped && audible && steps_heard < STEPS_HEARD {
                steps_heard += 1;
                play(match body.role.weight {
                    Weight::Heavy => Cue::HeavyFootstep,
                    _ => Cue::WoodenFootstep,
                });
            }
            if deeds.attacked {
                self.strikers.push(handle);
            }
        }
        while let Some(handle) = self.strikers.pop() {
            self.attack(handle);
        }
    }

    fn attack(&mut self, handle: Handle<Supervisor>) {
        let Some(Supervisor { body, .. }) = self.supervisors.get(handle) else {
            return;
        };
        let (spec, attack, forward) = (body.role.weapon, body.role.attack, body.forward());
        let (chest, target) = (body.up(1.5), self.player.throat());
        let (origin, aim) = match attack {
            Attack::Swipe => {
                let (towards, metres) = (target - chest).normalize_and_length();
                let reaches = metres < spec.range_metres && towards.dot(forward) > 0.3;
                if reaches && self.physics.is_clear(chest, target) {
                    self.wound(spec.damage, chest);
                }
                return self.play(Cue::Swipe, chest);
            }
            Attack::Slam => (body.feet + Vec3::Y * 0.22, forward),
            // Some part of the right lead, so that a steady strafe is not always safe.
            Attack::Throw | Attack::Sweep => {
                let seconds = chest.distance(target) / spec.metres_per_second;
                let lead = self.player.velocity.with_y(0.0) * seconds * self.random.unit() * 0.7;
                (chest, target + lead - chest)
            }
        };
        let speed = spec.metres_per_second * self.player.stats.get(Stat::MemoSpeed);
        for pellet in 0..spec.pellets {
            let direction =
                direction_of(angles_of(aim) + spec.stray(pellet, 1.0, &mut self.random));
            let path = Sweep::between(origin, origin + direction * spec.range_metres);
            let bullet = Bullet::new(Shooter::Supervisor, path, speed, spec.damage, &self.physics);
            self.bullets.spawn(bullet);
        }
        self.play(Cue::EnemyShot, origin);
        if attack == Attack::Slam {
            self.play(Cue::Collapse, origin);
            (self.mess).spray(ParticleKind::Paper, 14, origin + forward, Vec3::Y * 5.0);
            let tremor = 2.0 / (1.0 + origin.distance(self.player.feet) * 0.3);
            self.player.dip.velocity.y -= tremor;
        }
    }

    /// Turns a supervisor into a ragdoll.
    pub(super) fn fell(&mut self, handle: Handle<Supervisor>, bone: Bone) {
        let Some(Supervisor { body, .. }) = self.supervisors.release(handle) else {
            return;
        };
        let fallen = self.ragdolls.spawn_with(|evicted| {
            if let Some(oldest) = evicted {
                oldest.remove(&mut self.physics);
                self.mess.forget(oldest.seed);
            }
            let mut ragdoll = Ragdoll::new(&body, &mut self.physics);
            // Even the lightest last hit should topple it.
            let force = body.blow + body.blow.normalize_or_zero() * 8.0;
            ragdoll.shove(bone, force, &mut self.physics);
            ragdoll
        });
        // At once, so that the rest of a blast lands on it.
        (self.crowd).add(Who::Fallen(fallen), body.up(1.0), 1.05 * body.role.scale);
        (self.mess).spray(ParticleKind::Paper, 5, body.up(1.2), Vec3::Y * 3.5);
        self.play(Cue::Collapse, body.up(0.5));
        self.tally.felled = self.tally.felled.saturating_add(1);
        let head = u32::from(bone == Bone::Head);
        self.tally.by_the_head = self.tally.by_the_head.saturating_add(head);
        (self.player).cheer(self.player.stats.get(Stat::MoralePerKill));
        self.drop_loot(body.feet, body.role.weight == Weight::Heavy);
    }

    /// Steps the physics, and files everything that moves under where it now is.
    pub(super) fn tick_bodies(&mut self) {
        self.physics.step();
        self.crowd.clear();
        let life_seconds = self.tuning.feel.limits.ragdoll_seconds;
        self.ragdolls.retain(|ragdoll| {
            let stays = ragdoll.tick(life_seconds, &mut self.physics);
            if (POOL_SECONDS..POOL_SECONDS + TICK_SECONDS).contains(&ragdoll.age_seconds) {
                let chest = middle(&ragdoll.bones[1], Bone::Chest, ragdoll.scale);
                let down = Sweep::between(chest, chest - Vec3::Y);
                (self.mess).stain(DecalKind::Pool, &down, 0.55 * ragdoll.scale, &self.physics);
            }
            if !stays {
                ragdoll.remove(&mut self.physics);
                self.mess.forget(ragdoll.seed);
            }
            stays
        });
        for (index, prop) in self.physics.props.iter().enumerate() {
            let radius = prop.kind.half_size().length();
            (self.crowd).add(Who::Prop(index), prop.poses[1].translation, radius);
        }
        let bodies = self.supervisors.values().map(|it| &it.body);
        let walkers = bodies.map(|body| (body.feet, body.velocity));
        for (feet, velocity) in walkers.chain([(self.player.feet, self.player.velocity)]) {
            self.crowd.near(feet, feet, 0.6, |member| {
                if let Who::Prop(index) = member.who {
                    self.physics.barge_prop(index, feet, velocity);
                }
            });
        }
        for (handle, ragdoll) in self.ragdolls.iter() {
            let pelvis = ragdoll.bones[1][Bone::Pelvis as usize].translation;
            (self.crowd).add(Who::Fallen(handle), pelvis, 1.05 * ragdoll.scale);
        }
        for (handle, Supervisor { body, .. }) in self.supervisors.iter() {
            (self.crowd).add(Who::Living(handle), body.up(1.0), 1.05 * body.role.scale);
        }
    }
}
