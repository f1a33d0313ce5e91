//! Bullets, hit zones, reactions, ragdolls and what they leave behind.

use super::super::body::State;
use super::super::bullets::Bullet;
use super::super::motion::angles_of;
use super::super::posture::middle;
use super::super::scene::{DecalKind, Host, ParticleKind, WeaponKind};
use super::super::skeleton::Bone;
use super::*;
use crate::combat::Sweep;

impl Trial {
    /// One true staple of 10 damage.
    fn send(&mut self, from: Vec3, through: Vec3, speed: f32) {
        let path = Sweep::between(from, from + (through - from).normalize() * 60.0);
        let (weapon, muzzle) = (WeaponKind::Pistol, from);
        let by = Shooter::Player { weapon, muzzle };
        let bullet = Bullet::new(by, path, speed, 10.0, &self.day.physics);
        self.day.bullets.spawn(bullet);
    }

    fn point_on(&self, handle: Handle<Supervisor>, bone: Bone) -> Vec3 {
        let body = self.body(handle);
        middle(&body.bones(), bone, body.role.scale)
    }

    fn fire_at(&mut self, point: Vec3) {
        self.day.player.view_radians = angles_of(point - self.day.eye().position);
        self.tick(with(|it| it.fire = true));
    }

    fn take_up(&mut self, kind: WeaponKind) {
        let day = &mut self.day;
        (day.hands).give(kind, &day.tuning.feel.weapons, &day.player.stats);
        self.wait(0.6);
    }
}

#[test]
fn no_speed_carries_a_bullet_through_a_shin_or_a_screen() {
    for speed in [15.0, 120.0, 5_000.0, 1e7] {
        let mut trial = Trial::new();
        let dummy = trial.dummy(MannequinKind::Single, 7.3);
        trial.send(
            AISLE + Vec3::Y,
            trial.point_on(dummy, Bone::LeftShin),
            speed,
        );
        let seat = trial.day.level.desk.seat;
        let (from, through) = (vec3(0.9, 1.1, 0.0), vec3(0.9, 1.1, -1.0));
        trial.send(seat.point(from), seat.point(through), speed);
        trial.wait(0.6);
        assert_eq!(trial.body(dummy).morale, 54.0, "{speed} m/s");
        let decals = trial.scene().decals;
        let on_walls = decals
            .iter()
            .filter(|it| (it.kind, it.host) == (DecalKind::Hole, Host::World));
        let metres: Vec<_> = on_walls
            .map(|it| seat.position.z - it.pose.translation.z)
            .collect();
        assert!(
            matches!(metres[..], [1.3..1.4]),
            "{metres:?} at {speed} m/s"
        );
    }
}

#[test]
fn a_miss_expires() {
    let mut level = shipped();
    level.blocks.retain(|block| block.max.y <= 0.0);
    let mut trial = Trial::alone(level, |_| ());
    trial.fire_at(AISLE + vec3(0.0, 9.0, -9.0));
    trial.wait(0.3);
    assert_eq!(trial.day.bullets.len(), 1);
    trial.wait(0.4);
    assert!(trial.day.bullets.is_empty() && trial.scene().decals.is_empty());
}

#[test]
fn head_body_and_limb_take_different_damage() {
    for (bone, lost) in [
        (Bone::Head, 25.0),
        (Bone::Pelvis, 10.0),
        (Bone::RightShin, 6.0),
    ] {
        let mut trial = Trial::new();
        let dummy = trial.dummy(MannequinKind::Single, 5.0);
        let point = trial.point_on(dummy, bone);
        trial.send(point + Vec3::Z * 3.0, point, 120.0);
        trial.wait(0.1);
        assert_eq!(60.0 - trial.body(dummy).morale, lost, "{bone:?}");
    }
}

#[test]
fn the_bullet_leaves_the_eye_and_its_tracer_leaves_the_muzzle_and_ends_with_it() {
    let mut trial = Trial::new();
    let dummy = trial.dummy(MannequinKind::Manager, 9.0);
    let eye = trial.day.eye().position;
    trial.fire_at(trial.point_on(dummy, Bone::Pelvis));
    let path = trial.day.bullets.values().next().unwrap().flight.path;
    assert!(path.origin.distance(eye) < 0.01);
    let mut tracer = trial.scene().tracers[0];
    assert!(tracer.tail.x > eye.x + 0.05 && tracer.tail.distance(eye) < 1.0);
    while let [next] = trial.scene().tracers[..] {
        tracer = next;
        trial.tick(Intent::default());
    }
    assert!((tracer.head.z - trial.body(dummy).feet.z).abs() < 0.4);
}

#[test]
fn a_blast_throws_the_light_and_hardly_moves_the_heavy() {
    let moved = [MannequinKind::Rusher, MannequinKind::Manager].map(|kind| {
        let mut trial = Trial::new();
        trial.take_up(WeaponKind::Shotgun);
        let dummy = trial.dummy(kind, 2.0);
        trial.day.supervisors.get_mut(dummy).unwrap().body.morale = 1e4;
        trial.fire_at(trial.point_on(dummy, Bone::Chest));
        trial.wait(1.0);
        trial.body(dummy).feet.distance(AISLE) - 2.0
    });
    assert!(moved[0] > 1.5 && moved[1] < 0.3, "{moved:?}");
}

#[test]
fn every_attack_is_telegraphed_and_has_its_pattern() {
    use MannequinKind::*;
    for (kind, metres, memos) in [
        (Rusher, 1.5, 0),
        (Single, 9.0, 1),
        (Burst, 9.0, 4),
        (Fan, 9.0, 5),
        (Manager, 5.0, 25),
    ] {
        let mut trial = Trial::new();
        let attacker = trial.place(kind, metres);
        let (mut warned, mut most) = (0, 0);
        for _ in 0..ticks(1.75) {
            trial.tick(Intent::default());
            let harmless = most == 0 && trial.day.player.morale == 100.0;
            warned += u32::from(harmless && trial.body(attacker).machine.state == State::WindUp);
            most = most.max(trial.day.bullets.len());
        }
        assert!(warned >= ticks(0.4), "{kind:?}");
        assert_eq!(most, memos, "{kind:?}");
        trial.wait(1.0);
        assert!(trial.day.player.morale < 100.0, "{kind:?} missed");
    }
}

#[test]
fn a_ragdoll_holds_together_settles_and_takes_its_decals_with_it() {
    let mut trial = Trial::alone(shipped(), |tuning| tuning.feel.limits.ragdoll_seconds = 4.0);
    trial.take_up(WeaponKind::Shotgun);
    let dummy = trial.dummy(MannequinKind::Single, 2.5);
    trial.fire_at(trial.point_on(dummy, Bone::Chest));
    trial.wait(0.05);
    assert!(trial.day.supervisors.is_empty());
    for _ in 0..ticks(3.5) {
        trial.tick(Intent::default());
        let bones = trial.scene().mannequins[0].bones;
        for bone in &Bone::ALL[1..] {
            let (shape, own) = (bone.shape(), bones[*bone as usize].translation);
            let joint = bones[shape.parent.unwrap() as usize].transform_point(shape.joint);
            assert!(
                joint.distance(own) < 0.06 && own.y > -0.1,
                "{bone:?} at {own}"
            );
        }
    }
    let scene = trial.scene();
    let chest = scene.mannequins[0].bones[Bone::Chest as usize].translation;
    assert!(chest.y < 0.5 && chest.z < AISLE.z - 3.2, "{chest}");
    let on_body = |it: &&scene::Decal| matches!(it.host, Host::Bone(0, _));
    let worn: Vec<_> = scene.decals.iter().filter(on_body).collect();
    assert!(
        worn.len() > 5
            && worn
                .iter()
                .all(|it| it.pose.translation.distance(chest) < 1.0)
    );
    assert!(scene.decals.iter().any(|it| it.kind == DecalKind::Pool));
    trial.wait(2.5);
    let scene = trial.scene();
    assert!(scene.mannequins.is_empty() && scene.decals.iter().all(|it| it.host == Host::World));
    assert_eq!(trial.day.physics.world.bodies.len(), scene.props.len());
}

#[test]
fn turning_ink_off_removes_it_and_changes_nothing_else() {
    let [(inky, with_ink), (clean, without)] = [true, false].map(|ink| {
        let mut trial = Trial::new();
        trial.assists.ink = ink;
        let dummy = trial.dummy(MannequinKind::Single, 4.0);
        trial.fire_at(trial.point_on(dummy, Bone::Chest));
        trial.hold(with(|it| it.fire = true), 0.9);
        let scene = trial.scene();
        let drops = scene
            .particles
            .iter()
            .filter(|it| it.kind == ParticleKind::Ink);
        let stains = scene.decals.iter().filter(|it| it.kind != DecalKind::Hole);
        ([drops.count(), stains.count()], trial.day.fingerprint())
    });
    assert!(inky[0] > 0 && inky[1] > 0);
    assert_eq!((clean, without), ([0, 0], with_ink));
}

#[test]
fn aim_help_turns_a_near_miss_into_a_hit() {
    for aim_help in [false, true] {
        let mut trial = Trial::new();
        trial.assists.aim_help = aim_help;
        let dummy = trial.dummy(MannequinKind::Single, 8.0);
        trial.fire_at(trial.point_on(dummy, Bone::Chest) + Vec3::X * 0.7);
        trial.wait(0.2);
        assert_eq!(trial.day.tally.hits, u32::from(aim_help));
    }
}

#[test]
fn an_empty_stapler_reloads_itself_and_a_swap_abandons_the_reload() {
    let mut trial = Trial::new();
    trial.take_up(WeaponKind::Rifle);
    trial.tick(with(|it| it.swap = Some(Swap::Next)));
    trial.hold(with(|it| it.fire = true), 3.0);
    assert!(trial.day.hands.held.reload.is_some());
    for swap in [Swap::Previous, Swap::To(WeaponKind::Pistol)] {
        trial.tick(with(|it| it.swap = Some(swap)));
        trial.wait(0.6);
    }
    let left = |trial: &Trial| {
        trial
            .day
            .hands
            .ammunition(WeaponKind::Pistol)
            .map(|it| (it.loaded, it.spare))
    };
    assert_eq!(left(&trial), Some((0, 48)));
    trial.wait(1.2);
    assert_eq!(left(&trial), Some((12, 36)));
}
