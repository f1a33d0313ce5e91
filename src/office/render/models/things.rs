//! Chairs, desk clutter, doors and the other small meshes.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Quat, Vec3, vec2, vec3};

use super::hands;
use super::mesh::{Detail, Mesh};
use crate::office::level::{Material, OrnamentKind, PropKind};
use crate::office::render::paint::{Paint, hash};

const BLACK: Paint = Paint::new(Material::Plastic, 0x1d1e22);
const GREY: Paint = Paint::new(Material::Plastic, 0x4a4d52);
const STEEL: Paint = Paint::new(Material::Metal, 0xb8bdc0);
const PAPER: Paint = Paint::new(Material::Laminate, 0xf0f0ec);
const PRINT: Paint = Paint::new(Material::Laminate, 0x9a9ca0);
const BEIGE: Paint = Paint::new(Material::Plastic, 0xcfcab6);

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub enum Thing {
    RightHand,
    LeftHand,
    Sleeve,
    /// Doors are a unit square that faces +Z, from their hinge or their outer edge.
    RedDoor,
    LiftDoor,
    StairDoor,
    /// A unit across, facing +Z.
    Clock,
    ClockHand,
    /// A paper aeroplane a unit long, pointing along -Z.
    Memo,
    Coffee,
    Supplies,
}

pub fn build(mesh: &mut Mesh, thing: Thing) {
    let leaf = |mesh: &mut Mesh, paint| {
        mesh.slab(vec3(0.5, 0.5, 0.0), vec3(0.496, 0.5, 0.015), 0.006, paint)
    };
    match thing {
        Thing::RightHand => hands::hand(mesh),
        Thing::LeftHand => mesh.scaled(vec3(-1.0, 1.0, 1.0), hands::hand),
        Thing::Sleeve => hands::sleeve(mesh),
        Thing::RedDoor => {
            let red = |glow| Paint::new(Material::Laminate, 0xff1626).glowing(glow);
            leaf(mesh, red(70));
            for (y, half) in [(0.22, 0.14), (0.68, 0.24)] {
                mesh.slab(
                    vec3(0.5, y, 0.015),
                    vec3(0.34, half, 0.008),
                    0.008,
                    red(120),
                );
            }
            mesh.slab(
                vec3(0.89, 0.41, 0.05),
                vec3(0.055, 0.007, 0.01),
                0.004,
                BLACK,
            );
        }
        Thing::LiftDoor => leaf(mesh, STEEL),
        Thing::StairDoor => {
            leaf(mesh, Paint::new(Material::Wood, 0x8f6a40));
            mesh.slab(
                vec3(0.62, 0.7, 0.015),
                vec3(0.14, 0.16, 0.003),
                0.0,
                Paint::glossy(0x10201c),
            );
            mesh.slab(vec3(0.5, 0.07, 0.015), vec3(0.45, 0.055, 0.003), 0.0, STEEL);
            mesh.slab(
                vec3(0.5, 0.45, 0.035),
                vec3(0.4, 0.008, 0.008),
                0.004,
                STEEL,
            );
        }
        Thing::Clock => mesh.turned(Vec3::ZERO, Quat::from_rotation_x(FRAC_PI_2), |mesh| {
            mesh.lathe(&[(0.5, 0.0), (0.49, 0.1), (0.44, 0.1), (0.44, 0.04)], BLACK);
            mesh.lathe(&[(0.45, 0.04), (0.0, 0.04)], PAPER.glowing(36));
            for hour in 0..12 {
                let paint = if hour == 5 {
                    Paint::glossy(0xe01020).glowing(80)
                } else {
                    BLACK
                };
                mesh.turned(
                    Vec3::ZERO,
                    Quat::from_rotation_y(hour as f32 / -12.0 * TAU),
                    |mesh| {
                        mesh.patch(vec3(0.0, 0.045, -0.36), vec2(0.014, 0.05), paint);
                    },
                );
            }
        }),
        Thing::ClockHand => mesh.slab(vec3(0.0, 0.4, 0.0), vec3(0.018, 0.6, 0.005), 0.0, BLACK),
        Thing::Memo => mesh.pair(|mesh| {
            let (nose, spine) = (vec3(0.0, 0.0, -0.5), vec3(0.05, 0.0, 0.5));
            mesh.leaf(
                &[nose, spine, vec3(0.42, 0.1, 0.5)],
                Paint::cloth(0xffe9c8).glowing(50),
            );
            mesh.leaf(
                &[nose, spine, vec3(0.0, -0.22, 0.5)],
                Paint::glossy(0xff5020).glowing(160),
            );
        }),
        Thing::Coffee => mesh.scaled(Vec3::splat(2.6), |mesh| {
            mug(mesh, Paint::glossy(0xff4a50).glowing(45))
        }),
        Thing::Supplies => {
            mesh.slab(
                Vec3::Y * 0.08,
                vec3(0.17, 0.08, 0.11),
                0.01,
                Paint::glossy(0xf5b81c).glowing(45),
            );
            mesh.slab(Vec3::Y * 0.08, vec3(0.172, 0.028, 0.112), 0.003, BLACK);
            for x in [-0.1, -0.035, 0.035, 0.1] {
                mesh.slab(
                    vec3(x, 0.18, 0.0),
                    vec3(0.02, 0.025, 0.085),
                    0.004,
                    STEEL.glowing(25),
                );
            }
        }
    }
}

fn mug(mesh: &mut Mesh, paint: Paint) {
    mesh.lathe(
        &[
            (0.0, 0.0),
            (0.036, 0.0),
            (0.041, 0.095),
            (0.036, 0.095),
            (0.035, 0.08),
        ],
        paint,
    );
    mesh.when(Detail::Fair, |mesh| {
        mesh.lathe(&[(0.036, 0.08), (0.0, 0.08)], Paint::glossy(0x2a150a));
        mesh.along(
            vec3(0.048, 0.05, -0.005),
            vec3(0.048, 0.05, 1.0),
            |mesh, _| mesh.ring([0.018, 0.027], 0.01, paint),
        );
    });
}

pub fn ornament(mesh: &mut Mesh, kind: OrnamentKind) {
    match kind {
        OrnamentKind::Button => {
            mesh.slab(Vec3::Y * 0.014, vec3(0.085, 0.014, 0.075), 0.007, GREY);
            mesh.when(Detail::Fine, |mesh| {
                mesh.lathe(&[(0.062, 0.028), (0.052, 0.036)], STEEL)
            });
            mesh.ball(
                Vec3::Y * 0.03,
                vec3(0.052, 0.042, 0.052),
                Paint::glossy(0xe0101c).glowing(16),
            );
        }
        OrnamentKind::Keyboard => {
            mesh.slab(Vec3::Y * 0.01, vec3(0.19, 0.01, 0.07), 0.006, BEIGE);
            mesh.when(Detail::Fine, |mesh| {
                for key in 0..48 {
                    let at = vec3(
                        (key % 12) as f32 * 0.029 - 0.16,
                        0.021,
                        (key / 12) as f32 * 0.029 - 0.044,
                    );
                    mesh.patch(at, vec2(0.0115, 0.0115), GREY);
                }
            });
        }
        OrnamentKind::Mug => mug(mesh, Paint::glossy(0xe8e4d8)),
        OrnamentKind::Phone => mesh.turned(Vec3::Y * 0.03, Quat::from_rotation_x(0.25), |mesh| {
            mesh.slab(Vec3::ZERO, vec3(0.09, 0.02, 0.09), 0.01, BEIGE);
            mesh.when(Detail::Fair, |mesh| {
                mesh.limb(
                    vec3(-0.055, 0.04, -0.07),
                    vec3(-0.055, 0.04, 0.07),
                    [0.024; 2],
                    BEIGE,
                );
                mesh.patch(
                    vec3(0.03, 0.021, -0.05),
                    vec2(0.04, 0.016),
                    Paint::glossy(0x7fae8a),
                );
                mesh.patch(vec3(0.03, 0.021, 0.025), vec2(0.036, 0.042), GREY);
            });
        }),
        OrnamentKind::Pencils => {
            mesh.lathe(
                &[(0.04, 0.0), (0.042, 0.1), (0.036, 0.1), (0.0, 0.02)],
                BLACK,
            );
            mesh.when(Detail::Fair, |mesh| {
                for (x, z, colour) in [
                    (0.04, 0.0, 0xf6b90f),
                    (-0.03, 0.03, 0xc4141f),
                    (-0.01, -0.04, 0x1f56b8),
                ] {
                    mesh.limb(
                        Vec3::Y * 0.03,
                        vec3(x, 0.18, z),
                        [0.0045; 2],
                        Paint::glossy(colour),
                    );
                }
            });
        }
        OrnamentKind::Sheet => {
            let corners = [
                (-0.105, 0.148),
                (0.105, 0.148),
                (0.105, -0.148),
                (-0.105, -0.148),
            ];
            mesh.leaf(&corners.map(|(x, z)| vec3(x, 0.002, z)), PAPER);
            mesh.when(Detail::Fine, |mesh| {
                for line in 0..8 {
                    let half = 0.04 + 0.04 * hash(line, 5);
                    mesh.patch(
                        vec3(half - 0.08, 0.0025, line as f32 * 0.028 - 0.1),
                        vec2(half, 0.003),
                        PRINT,
                    );
                }
            });
        }
        OrnamentKind::Plant => {
            for leaf in 0..[30, 22, 12][mesh.detail as usize] {
                let green = Paint::new(
                    Material::Plastic,
                    [0x2f7a2c, 0x4c9a34, 0x27612e][leaf as usize % 3],
                );
                let (height, reach) = (0.5 + 0.75 * hash(leaf, 1), 0.2 + 0.35 * hash(leaf, 2));
                let edge = |t: f32, side: f32| {
                    let width = 0.004 + 0.2 * t * (1.0 - t);
                    vec3(
                        side * width,
                        height * t * (1.7 - 0.8 * t),
                        0.03 + reach * t * t,
                    )
                };
                let steps = [5, 3, 2][mesh.detail as usize];
                mesh.turned(
                    Vec3::ZERO,
                    Quat::from_rotation_y(leaf as f32 * 2.4),
                    |mesh| {
                        for [a, b] in (0..steps)
                            .map(|step| [step, step + 1].map(|end| end as f32 / steps as f32))
                        {
                            mesh.leaf(
                                &[edge(a, -1.0), edge(a, 1.0), edge(b, 1.0), edge(b, -1.0)],
                                green,
                            );
                        }
                    },
                );
            }
        }
        OrnamentKind::Bottle => {
            let bottle = [
                (0.04, 0.0),
                (0.135, 0.08),
                (0.14, 0.2),
                (0.13, 0.23),
                (0.14, 0.26),
                (0.135, 0.42),
                (0.0, 0.44),
            ];
            mesh.lathe(&bottle, Paint::glossy(0x5fb0e8).glowing(10));
        }
    }
}

pub fn prop(mesh: &mut Mesh, kind: PropKind) {
    let half = kind.half_size();
    match kind {
        PropKind::Chair => {
            let cloth = Paint::new(Material::Fabric, 0x303238);
            mesh.slab(
                vec3(0.0, -0.02, -0.02),
                vec3(0.235, 0.038, 0.225),
                0.03,
                cloth,
            );
            mesh.turned(vec3(0.0, 0.28, 0.22), Quat::from_rotation_x(0.1), |mesh| {
                mesh.slab(Vec3::ZERO, vec3(0.21, 0.2, 0.03), 0.028, cloth);
                mesh.when(Detail::Fair, |mesh| {
                    mesh.slab(vec3(0.0, -0.17, 0.03), vec3(0.03, 0.17, 0.01), 0.006, BLACK)
                });
            });
            mesh.lathe(&[(0.024, -0.4), (0.024, -0.05)], STEEL);
            for leg in 0..5 {
                mesh.turned(
                    Vec3::Y * -0.405,
                    Quat::from_rotation_y(leg as f32 / 5.0 * TAU),
                    |mesh| match mesh.detail {
                        Detail::Fine => {
                            mesh.limb(
                                Vec3::Y * 0.015,
                                vec3(0.0, -0.008, 0.25),
                                [0.0199, 0.015],
                                BLACK,
                            );
                            mesh.slab(
                                vec3(0.0, -0.048, 0.245),
                                vec3(0.018, 0.026, 0.026),
                                0.015,
                                BLACK,
                            );
                        }
                        _ => mesh.along(Vec3::ZERO, vec3(0.0, -0.06, 0.27), |mesh, length| {
                            mesh.lathe(&[(0.0179, 0.0), (0.0179, length)], BLACK);
                        }),
                    },
                );
            }
        }
        PropKind::Bin => {
            let (foot, rim) = ((half.x * 0.78, -half.y), (half.x, half.y));
            mesh.lathe(
                &[
                    (0.0, -half.y),
                    foot,
                    foot,
                    rim,
                    rim,
                    (half.x * 0.7, -half.y * 0.8),
                    (0.0, -half.y * 0.8),
                ],
                GREY,
            );
            mesh.when(Detail::Fair, |mesh| {
                mesh.ball(vec3(0.03, 0.08, 0.02), Vec3::splat(0.06), PAPER)
            });
        }
        PropKind::Box => {
            let card = Paint::new(Material::Plaster, 0xb88a54);
            mesh.slab(Vec3::ZERO, half - 0.006, 0.006, card);
            mesh.slab(Vec3::Y * (half.y - 0.03), half.with_y(0.03), 0.005, card);
            mesh.when(Detail::Fair, |mesh| {
                mesh.slab(
                    Vec3::Y * -0.02,
                    vec3(0.08, 0.05, half.z - 0.004),
                    0.0,
                    PAPER,
                )
            });
        }
    }
}
