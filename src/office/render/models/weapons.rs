//! The three weapons. Each has its muzzle at the origin, points along -Z, and has its sights 5 cm up.

use glam::{Quat, Vec3, vec2, vec3};

use super::mesh::{Detail, Mesh};
use crate::office::level::Material;
use crate::office::render::paint::Paint;
use crate::office::rules::scene::WeaponKind;

const STEEL: Paint = Paint::new(Material::Metal, 0xb4b9c0);
const BLACK: Paint = Paint::new(Material::Plastic, 0x1d1e22);
const PAPER: Paint = Paint::new(Material::Laminate, 0xf6f6f2);
const PINE: Paint = Paint::new(Material::Wood, 0xcfa05c);
const RUBBER: Paint = Paint::new(Material::Plaster, 0xe98b92);
const BEAD: Paint = Paint::glossy(0xffd23c).glowing(90);

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub enum Piece {
    Body,
    /// What swings about the hinge, built with the hinge at the origin.
    Action,
    /// What is loaded, built where it lies when it is.
    Round,
    Casing,
}

/// Where things are on a weapon.
pub struct Layout {
    pub grip: Vec3,
    pub hinge: Vec3,
    /// Where the left hand holds it, if it takes two.
    pub support: Option<Vec3>,
    /// Where the left hand holds a round.
    pub round: Vec3,
}

/// How far back a grip leans.
pub const RAKE_RADIANS: f32 = -0.3;

pub fn layout(kind: WeaponKind) -> Layout {
    let (grip, hinge, support, round) = match kind {
        WeaponKind::Pistol => (
            (0.0, -0.07, 0.165),
            (0.0, 0.008, 0.17),
            None,
            (0.0, -0.012, 0.005),
        ),
        WeaponKind::Shotgun => (
            (0.0, -0.1, 0.29),
            (0.0, 0.02, 0.11),
            Some(0.085),
            (-0.03, 0.0, 0.2),
        ),
        WeaponKind::Rifle => (
            (0.0, -0.08, 0.49),
            (0.0, 0.0, 0.43),
            Some(0.25),
            (0.0, -0.015, 0.2),
        ),
    };
    Layout {
        grip: grip.into(),
        hinge: hinge.into(),
        support: support.map(|z| vec3(0.0, -0.036, z)),
        round: round.into(),
    }
}

pub fn build(mesh: &mut Mesh, kind: WeaponKind, piece: Piece) {
    match kind {
        WeaponKind::Pistol => stapler(mesh, piece),
        WeaponKind::Shotgun => hole_punch(mesh, piece),
        WeaponKind::Rifle => ruler(mesh, piece),
    }
}

fn grip(mesh: &mut Mesh, kind: WeaponKind, build: impl FnOnce(&mut Mesh)) {
    mesh.turned(
        layout(kind).grip,
        Quat::from_rotation_x(RAKE_RADIANS),
        build,
    );
}

/// A red stapler, opened out so that its base is the grip.
fn stapler(mesh: &mut Mesh, piece: Piece) {
    let red = Paint::glossy(0xc4141f);
    match piece {
        Piece::Body => {
            mesh.slab(
                vec3(0.0, -0.009, 0.088),
                vec3(0.011, 0.002, 0.088),
                0.001,
                STEEL,
            );
            mesh.slab(
                vec3(0.0, 0.0, 0.002),
                vec3(0.012, 0.011, 0.002),
                0.001,
                STEEL,
            );
            mesh.pair(|mesh| {
                mesh.slab(
                    vec3(0.011, 0.0, 0.088),
                    vec3(0.0015, 0.011, 0.088),
                    0.001,
                    STEEL,
                );
                mesh.slab(
                    vec3(0.0122, -0.002, 0.06),
                    vec3(0.0006, 0.002, 0.03),
                    0.0,
                    BLACK,
                );
            });
            mesh.slab(
                vec3(0.0, -0.004, 0.16),
                vec3(0.0205, 0.019, 0.023),
                0.007,
                BLACK,
            );
            mesh.rod(
                vec3(-0.023, 0.004, 0.168),
                vec3(0.023, 0.004, 0.168),
                0.0055,
                STEEL,
            );
            grip(mesh, WeaponKind::Pistol, |mesh| {
                mesh.slab(Vec3::ZERO, vec3(0.017, 0.066, 0.02), 0.008, red);
                mesh.slab(
                    vec3(0.0, -0.066, 0.0),
                    vec3(0.019, 0.006, 0.023),
                    0.004,
                    BLACK,
                );
            });
        }
        Piece::Action => {
            mesh.slab(
                vec3(0.0, 0.016, -0.082),
                vec3(0.018, 0.013, 0.094),
                0.009,
                red,
            );
            mesh.slab(
                vec3(0.0, 0.017, -0.15),
                vec3(0.0205, 0.015, 0.03),
                0.011,
                red,
            );
            mesh.slab(
                vec3(0.0, 0.029, -0.07),
                vec3(0.006, 0.001, 0.04),
                0.001,
                STEEL,
            );
            mesh.slab(
                vec3(-0.018, 0.016, -0.065),
                vec3(0.0006, 0.003, 0.028),
                0.0,
                PAPER,
            );
            mesh.slab(
                vec3(0.0, 0.002, -0.08),
                vec3(0.007, 0.002, 0.08),
                0.001,
                STEEL,
            );
            // The sights are a map pin and two bent staples.
            mesh.rod(vec3(0.0, 0.03, -0.16), vec3(0.0, 0.04, -0.16), 0.001, STEEL);
            mesh.ball(vec3(0.0, 0.04, -0.16), Vec3::splat(0.003), BEAD);
            mesh.pair(|mesh| {
                mesh.slab(
                    vec3(0.006, 0.034, -0.005),
                    vec3(0.0016, 0.007, 0.002),
                    0.0,
                    BLACK,
                )
            });
        }
        Piece::Round => {
            let copper = Paint::new(Material::Metal, 0xe89040).glowing(30);
            mesh.slab(
                vec3(0.0, 0.003, 0.068),
                vec3(0.009, 0.0095, 0.06),
                0.001,
                copper,
            );
            for index in 1..10 {
                mesh.patch(
                    vec3(0.0, 0.0128, 0.008 + 0.012 * index as f32),
                    vec2(0.007, 0.0005),
                    BLACK,
                );
            }
        }
        Piece::Casing => {
            mesh.slab(Vec3::ZERO, vec3(0.014, 0.0018, 0.0018), 0.0, STEEL);
            mesh.pair(|mesh| {
                mesh.slab(
                    vec3(0.013, 0.0, 0.007),
                    vec3(0.0018, 0.0018, 0.007),
                    0.0,
                    STEEL,
                )
            });
        }
    }
}

/// A two-hole punch whose pins are the barrels, on a glue stick for a grip.
fn hole_punch(mesh: &mut Mesh, piece: Piece) {
    let blue = Paint::glossy(0x1f56b8);
    match piece {
        Piece::Body => {
            mesh.slab(
                vec3(0.0, -0.03, 0.215),
                vec3(0.05, 0.011, 0.095),
                0.008,
                BLACK,
            );
            mesh.slab(
                vec3(0.0, -0.016, 0.215),
                vec3(0.047, 0.004, 0.09),
                0.003,
                STEEL,
            );
            mesh.slab(
                vec3(0.0, -0.028, 0.08),
                vec3(0.022, 0.012, 0.05),
                0.008,
                blue,
            );
            mesh.rod(
                vec3(-0.053, 0.02, 0.11),
                vec3(0.053, 0.02, 0.11),
                0.005,
                STEEL,
            );
            mesh.pair(|mesh| {
                mesh.slab(
                    vec3(0.045, 0.0, 0.125),
                    vec3(0.003, 0.028, 0.026),
                    0.003,
                    blue,
                );
                mesh.along(
                    vec3(0.021, 0.0, 0.0),
                    vec3(0.021, 0.0, 0.15),
                    |mesh, length| {
                        mesh.ring([0.009, 0.0135], length, STEEL);
                        mesh.when(Detail::Fine, |mesh| {
                            for y in [0.0, 0.04, 0.055, 0.07, 0.085] {
                                mesh.lathe(
                                    &[(0.0135, y), (0.018, y + 0.004), (0.0135, y + 0.008)],
                                    BLACK,
                                );
                            }
                        });
                    },
                );
            });
            mesh.rod(vec3(0.0, 0.0, 0.02), vec3(0.0, 0.047, 0.02), 0.0015, STEEL);
            mesh.ball(vec3(0.0, 0.047, 0.02), Vec3::splat(0.004), BEAD);
            grip(mesh, WeaponKind::Shotgun, |mesh| {
                mesh.rod(
                    Vec3::Y * -0.06,
                    Vec3::Y * 0.065,
                    0.018,
                    Paint::glossy(0xf0c020),
                );
            });
        }
        Piece::Action => {
            mesh.slab(
                vec3(0.0, 0.006, 0.085),
                vec3(0.042, 0.006, 0.095),
                0.006,
                blue,
            );
            mesh.slab(
                vec3(0.0, 0.007, 0.165),
                vec3(0.046, 0.009, 0.024),
                0.008,
                BLACK,
            );
            mesh.pair(|mesh| {
                mesh.slab(
                    vec3(0.04, -0.004, 0.07),
                    vec3(0.002, 0.01, 0.07),
                    0.002,
                    blue,
                );
                mesh.rod(
                    vec3(0.021, -0.02, 0.035),
                    vec3(0.021, 0.014, 0.035),
                    0.008,
                    STEEL,
                );
            });
            mesh.patch(vec3(0.0, 0.0122, 0.095), vec2(0.024, 0.022), PAPER);
            for z in [0.084, 0.095, 0.106] {
                mesh.patch(vec3(0.0, 0.0125, z), vec2(0.017, 0.0014), BLACK);
            }
        }
        Piece::Round => {
            for (y, turn, paint) in [
                (-0.009, 0.1, Paint::cloth(0xf2a0b4)),
                (-0.005, -0.06, PAPER),
            ] {
                mesh.turned(
                    vec3(-0.008, y, 0.215),
                    Quat::from_rotation_y(turn),
                    |mesh| {
                        mesh.slab(Vec3::ZERO, vec3(0.058, 0.002, 0.055), 0.0, paint);
                    },
                );
            }
        }
        Piece::Casing => mesh.rod(Vec3::ZERO, Vec3::Y * 0.003, 0.018, PAPER),
    }
}

/// A ruler that shoots pencils with a rubber band, sighted through a roll of tape.
fn ruler(mesh: &mut Mesh, piece: Piece) {
    match piece {
        Piece::Body => {
            mesh.slab(
                vec3(0.0, -0.012, 0.29),
                vec3(0.024, 0.004, 0.28),
                0.002,
                PINE,
            );
            mesh.slab(
                vec3(0.0, -0.028, 0.35),
                vec3(0.005, 0.014, 0.22),
                0.002,
                PINE,
            );
            mesh.when(Detail::Fine, |mesh| {
                for tick in 0..54 {
                    let half = if tick % 5 == 0 { 0.006 } else { 0.003 };
                    let at = vec3(0.0215 - half, -0.0078, 0.02 + tick as f32 * 0.01);
                    mesh.pair(|mesh| mesh.patch(at, vec2(half, 0.0008), BLACK));
                }
            });
            // A pair of compasses, opened, holds the band.
            mesh.pair(|mesh| {
                mesh.limb(
                    vec3(0.0, -0.014, 0.1),
                    vec3(0.075, 0.0, 0.04),
                    [0.006, 0.003],
                    STEEL,
                )
            });
            mesh.slab(
                vec3(0.0, 0.002, 0.46),
                vec3(0.016, 0.011, 0.018),
                0.005,
                BLACK,
            );
            mesh.pair(|mesh| {
                mesh.limb(
                    vec3(0.012, 0.01, 0.46),
                    vec3(0.014, 0.032, 0.46),
                    [0.0016; 2],
                    STEEL,
                )
            });
            mesh.along(vec3(0.0, 0.05, 0.45), vec3(0.0, 0.05, 1.0), |mesh, _| {
                mesh.scaled(Vec3::splat(0.1), |mesh| {
                    mesh.ring([0.21, 0.27], 0.2, Paint::glossy(0xd9902c));
                    mesh.ring([0.195, 0.21], 0.21, PAPER);
                });
            });
            mesh.rod(
                vec3(0.0, -0.01, 0.015),
                vec3(0.0, -0.004, 0.015),
                0.006,
                STEEL,
            );
            mesh.rod(vec3(0.0, 0.03, 0.45), vec3(0.0, 0.049, 0.45), 0.0005, BLACK);
            mesh.ball(vec3(0.0, 0.05, 0.45), Vec3::splat(0.0012), BEAD);
            grip(mesh, WeaponKind::Rifle, |mesh| {
                mesh.slab(
                    Vec3::ZERO,
                    vec3(0.015, 0.06, 0.02),
                    0.007,
                    Paint::glossy(0x9be22e),
                );
            });
            mesh.slab(
                vec3(0.0, -0.024, 0.58),
                vec3(0.02, 0.022, 0.025),
                0.007,
                RUBBER,
            );
        }
        Piece::Action => mesh.pair(|mesh| {
            let band = Paint::new(Material::Plaster, 0xc4452c);
            mesh.limb(Vec3::ZERO, vec3(0.075, 0.0, -0.39), [0.002; 2], band);
        }),
        Piece::Round => mesh.along(vec3(0.0, 0.0, 0.43), vec3(0.0, 0.0, 0.06), pencil),
        Piece::Casing => mesh.lathe(
            &[
                (0.002, -0.006),
                (0.018, 0.006),
                (0.018, 0.006),
                (0.002, -0.004),
            ],
            PINE,
        ),
    }
}

/// Along +Y, point last.
fn pencil(mesh: &mut Mesh, length: f32) {
    let radius = 0.0075;
    mesh.lathe(&[(0.0, 0.0), (radius, 0.002), (radius, 0.016)], RUBBER);
    mesh.lathe(&[(radius * 1.06, 0.016), (radius * 1.06, 0.036)], STEEL);
    mesh.lathe(
        &[(radius, 0.036), (radius, length - 0.04)],
        Paint::glossy(0xf6b90f),
    );
    mesh.lathe(&[(radius, length - 0.04), (0.0025, length - 0.012)], PINE);
    mesh.lathe(&[(0.0025, length - 0.012), (0.0, length)], BLACK);
}
