//! The weapons that the player carries: firing, reloading, swapping, aiming, recoil and sway.

use std::collections::BTreeMap;

use glam::{Quat, Vec2, Vec3};

use super::{
    intent::{Intent, Swap},
    motion::{Spring, approach, ease},
    player::Player,
    scene::{Held, WeaponKind},
    tuning::{Armoury, Feel, Stat},
};
use crate::{
    base::{random::Random, time::TICK_SECONDS},
    combat::{Ammunition, Handling, InputBuffer, Stats, Weapon, WeaponEvent},
    sound::Cue,
    story::Effect,
};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Press {
    Fire,
    Reload,
    Swap(Swap),
}

pub struct Hands {
    /// In the order of [`WeaponKind::ALL`].
    weapons: [Option<Weapon>; 3],
    /// What is being swapped to; the same as the held kind otherwise.
    pub wanted: WeaponKind,
    pub held: Held,
    /// x is yaw and y is pitch, in radians. It moves the aim as well as the picture.
    pub recoil: Spring,
    aim: f32,
    presses: InputBuffer<Press>,
    last: Intent,
}

pub fn handling(stats: &Stats<Stat>) -> Handling {
    Handling {
        fire_rate: stats.get(Stat::FireRate),
        reload_rate: stats.get(Stat::ReloadRate),
        magazine: stats.get(Stat::Magazine),
    }
}

impl Hands {
    pub fn new(carried: &BTreeMap<WeaponKind, Ammunition>) -> Self {
        Self {
            weapons: WeaponKind::ALL.map(|kind| carried.get(&kind).copied().map(Weapon::new)),
            wanted: WeaponKind::Pistol,
            held: Held {
                lowered: 1.0,
                seconds_since_shot: 60.0,
                ..Held::default()
            },
            recoil: Spring::default(),
            aim: 0.0,
            presses: InputBuffer::default(),
            last: Intent::default(),
        }
    }

    /// Nothing, for a weapon that is not carried.
    pub fn ammunition(&self, kind: WeaponKind) -> Option<Ammunition> {
        self.weapons[kind as usize].map(|weapon| weapon.ammunition)
    }

    pub fn carried(&self) -> impl Iterator<Item = (WeaponKind, Ammunition)> {
        let kinds = WeaponKind::ALL.into_iter();
        kinds.filter_map(|kind| Some((kind, self.ammunition(kind)?)))
    }

    /// Takes up a weapon, loaded.
    pub fn give(&mut self, kind: WeaponKind, armoury: &Armoury, stats: &Stats<Stat>) {
        self.weapons[kind as usize] = Some(Weapon::new(Ammunition {
            loaded: handling(stats).magazine_of(&armoury[kind].spec),
            spare: armoury[kind].spare,
        }));
        self.wanted = kind;
    }

    /// Adds a box of supplies to every weapon. False if none had room.
    pub fn refill(&mut self, armoury: &Armoury) -> bool {
        let mut taken = false;
        for (weapon, kind) in self.weapons.iter_mut().zip(WeaponKind::ALL) {
            let Some(Weapon { ammunition, .. }) = weapon else {
                continue;
            };
            let gun = &armoury[kind];
            let room = gun.most_spare.saturating_sub(ammunition.spare);
            ammunition.spare += room.min(gun.refill);
            taken |= room > 0;
        }
        taken
    }

    /// How many boxes of supplies the best-stocked weapon has left.
    pub fn boxes_left(&self, armoury: &Armoury) -> f32 {
        let boxes = self.carried().map(|(kind, ammunition)| {
            (ammunition.loaded as f32 + ammunition.spare as f32) / armoury[kind].refill as f32
        });
        boxes.fold(0.0, f32::max)
    }

    /// What multiplies the held weapon's spread just now.
    pub fn spread(&self, player: &Player, feel: &Feel) -> f32 {
        let towards = |factor: f32, amount: f32| 1.0 + (factor - 1.0) * amount;
        let unsteady = player
            .bob_amount
            .max(f32::from(!player.is_grounded()) * 1.5);
        player.stats.get(Stat::Spread)
            * towards(feel.weapons[self.held.kind].aimed_spread, self.held.aim)
            * towards(feel.hands.moving_spread, unsteady)
            * towards(feel.hands.crouched_spread, player.crouch)
    }

    pub fn zoom(&self, armoury: &Armoury) -> f32 {
        1.0 + (armoury[self.held.kind].zoom - 1.0) * self.held.aim - 0.07 * self.held.sprint
    }

    /// True if a shot leaves this tick.
    pub fn tick(
        &mut self,
        intent: &Intent,
        player: &Player,
        feel: &Feel,
        random: &mut Random,
        effects: &mut Vec<Effect>,
    ) -> bool {
        self.note_presses(intent, feel);
        self.obey(player, feel, effects);
        self.presses.tick();
        self.carry(intent, player, feel, effects);

        let (kind, gun) = (self.held.kind, &feel.weapons[self.held.kind]);
        let mut event = None;
        for (weapon, each) in self.weapons.iter_mut().zip(WeaponKind::ALL) {
            let Some(weapon) = weapon else { continue };
            let happened = weapon.tick(&feel.weapons[each].spec, handling(&player.stats));
            if each == kind {
                event = happened;
                self.held.reload = weapon.reload_progress();
                self.held.loaded = !weapon.is_empty(&gun.spec);
            }
        }
        match event {
            Some(WeaponEvent::Reloaded) => effects.push(Cue::ReloadIn.into()),
            Some(WeaponEvent::Shot) => {
                self.held.shots += 1;
                self.held.seconds_since_shot = 0.0;
                let kick = Vec3::new(random.between(-0.3, 0.3), 1.0, 0.0);
                let steadied = 1.0 - 0.35 * self.held.aim;
                self.recoil.velocity += kick * gun.recoil_degrees.to_radians() * 48.0 * steadied;
                effects.push(Effect::from(match kind {
                    WeaponKind::Pistol => Cue::PistolShot,
                    WeaponKind::Shotgun => Cue::ShotgunShot,
                    WeaponKind::Rifle => Cue::RifleShot,
                }));
            }
            None => {}
        }
        event == Some(WeaponEvent::Shot)
    }

    fn note_presses(&mut self, intent: &Intent, feel: &Feel) {
        let last = std::mem::replace(&mut self.last, *intent);
        let idle = self.weapons[self.held.kind as usize].is_some_and(|weapon| weapon.is_idle());
        // A held trigger is not buffered, or letting go would fire once more.
        let repeats = feel.weapons[self.held.kind].automatic && idle && self.held.loaded;
        if intent.fire && (!last.fire || repeats) {
            self.presses.press(Press::Fire, feel.presses.fire);
        }
        if intent.reload && !last.reload {
            self.presses.press(Press::Reload, feel.presses.reload);
        }
        if let Some(swap) = intent.swap {
            self.presses.press(Press::Swap(swap), feel.presses.swap);
        }
    }

    fn obey(&mut self, player: &Player, feel: &Feel, effects: &mut Vec<Effect>) {
        let spec = &feel.weapons[self.held.kind].spec;
        let raised = self.wanted == self.held.kind && self.held.lowered < 0.2;
        let Some(weapon) = &mut self.weapons[self.held.kind as usize] else {
            return;
        };
        let ready = raised && weapon.is_idle();
        let reloadable = ready && weapon.can_reload(spec, handling(&player.stats));
        let empty = weapon.is_empty(spec);
        let press = self.presses.take(|press| match press {
            Press::Fire => ready,
            Press::Reload => reloadable,
            Press::Swap(_) => true,
        });
        match press {
            Some(Press::Swap(swap)) => self.swap(swap),
            _ if reloadable && (empty || press == Some(Press::Reload)) => {
                weapon.start_reload();
                effects.push(Cue::ReloadOut.into());
            }
            Some(Press::Fire) if empty => {
                effects.push(Cue::DryFire.into());
                let stocked = self
                    .carried()
                    .find(|(_, left)| *left != Ammunition::default());
                self.wanted = stocked.map_or(self.wanted, |(kind, _)| kind);
            }
            Some(Press::Fire) => weapon.pull_trigger(spec),
            _ => {}
        }
    }

    fn swap(&mut self, swap: Swap) {
        let onwards = |steps: usize| WeaponKind::ALL[(self.wanted as usize + steps) % 3];
        let choices = match swap {
            Swap::To(kind) => [kind; 2],
            Swap::Next => [onwards(1), onwards(2)],
            Swap::Previous => [onwards(2), onwards(1)],
        };
        let mut choices = choices.into_iter();
        let carried = choices.find(|&kind| self.ammunition(kind).is_some());
        self.wanted = carried.unwrap_or(self.wanted);
    }

    /// Raises, lowers, aims and sways the weapon.
    fn carry(&mut self, intent: &Intent, player: &Player, feel: &Feel, effects: &mut Vec<Effect>) {
        let held = &mut self.held;
        let swapping = self.wanted != held.kind;
        let swap_rate = 2.0 / feel.hands.swap_seconds;
        held.lowered = approach(held.lowered, f32::from(swapping), swap_rate);
        if swapping && let Some(weapon) = &mut self.weapons[held.kind as usize] {
            weapon.interrupt();
        }
        if swapping && held.lowered == 1.0 {
            held.kind = self.wanted;
            held.seconds_since_shot = 60.0;
            effects.push(Cue::WeaponSwap.into());
        }
        let aiming = intent.aim && !swapping && held.reload.is_none();
        self.aim = approach(self.aim, f32::from(aiming), 1.0 / feel.hands.aim_seconds);
        held.aim = ease(self.aim);
        held.sprint = approach(held.sprint, f32::from(player.sprinting), 7.0);
        held.seconds_since_shot += TICK_SECONDS;
        (held.bob_radians, held.bob_amount) = (player.bob_radians, player.bob_amount);

        let lag = (-intent.look_radians * 1.2).clamp(Vec2::splat(-0.09), Vec2::splat(0.09));
        held.sway_radians = held.sway_radians.lerp(lag, 0.18);
        let local = Quat::from_rotation_y(-player.view_radians.x) * player.velocity;
        let drag = local * -0.004 + player.dip.value * 0.2;
        held.sway_metres = held.sway_metres.lerp(drag, 0.15);
        self.recoil.tick(14.0, 0.95);
    }
}
