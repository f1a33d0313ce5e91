//! The supervisors: an artist's mannequin, dressed so that each kind has its own colour and outline.

use glam::{Quat, Vec3, vec3};

use super::mesh::{Detail, Mesh};
use crate::office::level::Material;
use crate::office::render::paint::Paint;
use crate::office::rules::scene::MannequinKind as Kind;
use crate::office::rules::skeleton::Bone;

const BLACK: Paint = Paint::glossy(0x141416);
const WHITE: Paint = Paint::cloth(0xf4f4f0);
const BRASS: Paint = Paint::new(Material::Metal, 0xe0b860);
/// The torso's profile, which is flattened from front to back.
const TORSO: [(f32, f32); 8] = [
    (0.135, -0.01),
    (0.152, 0.04),
    (0.165, 0.16),
    (0.192, 0.29),
    (0.2, 0.36),
    (0.18, 0.42),
    (0.12, 0.455),
    (0.0, 0.47),
];

/// A bone's mesh, which left and right share.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub enum Part {
    Pelvis,
    Chest,
    Head,
    Arm,
    Forearm,
    Thigh,
    Shin,
}

impl From<Bone> for Part {
    fn from(bone: Bone) -> Self {
        match bone {
            Bone::Pelvis => Self::Pelvis,
            Bone::Chest => Self::Chest,
            Bone::Head => Self::Head,
            Bone::LeftArm | Bone::RightArm => Self::Arm,
            Bone::LeftForearm | Bone::RightForearm => Self::Forearm,
            Bone::LeftThigh | Bone::RightThigh => Self::Thigh,
            Bone::LeftShin | Bone::RightShin => Self::Shin,
        }
    }
}

struct Outfit {
    kind: Kind,
    wood: Paint,
    body: Paint,
    sleeves: Paint,
    tie: Paint,
    trousers: Paint,
}

pub fn build(mesh: &mut Mesh, kind: Kind, part: Part) {
    let [wood, body, sleeves, tie, trousers] = match kind {
        Kind::Rusher => [0xdcb274, 0xf4f4f0, 0xf4f4f0, 0xc8101e, 0x232a40],
        Kind::Single => [0xe2c08c, 0x7fb0ea, 0x7fb0ea, 0x14235a, 0x55585f],
        Kind::Burst => [0xd2a060, 0xf2c531, 0xf2c531, 0x18181a, 0x46321f],
        Kind::Fan => [0xe4c79a, 0x7c2a86, 0xf4f4f0, 0xff8a1e, 0x2e1c33],
        Kind::Manager => [0x9c6238, 0x30323a, 0x30323a, 0xe6b422, 0x30323a],
    };
    let outfit = Outfit {
        kind,
        wood: Paint {
            grain: [30, 0, 44, 70],
            ..Paint::new(Material::Wood, wood)
        },
        body: Paint::cloth(body),
        sleeves: Paint::cloth(sleeves),
        tie: Paint::glossy(tie),
        trousers: Paint::cloth(trousers),
    };
    let down = |metres: f32| Vec3::NEG_Y * metres;
    match part {
        Part::Pelvis => outfit.pelvis(mesh),
        Part::Chest => outfit.chest(mesh),
        Part::Head => outfit.head(mesh),
        Part::Arm => mesh.limb(down(0.005), down(0.225), [0.064, 0.05], outfit.sleeves),
        Part::Forearm => outfit.forearm(mesh),
        Part::Thigh => mesh.limb(down(0.02), down(0.42), [0.088, 0.066], outfit.trousers),
        Part::Shin => {
            let leg = [(0.0, -0.4), (0.054, -0.395), (0.064, -0.02), (0.0, 0.05)];
            mesh.lathe(&leg, outfit.trousers);
            mesh.when(Detail::Fine, |mesh| {
                mesh.ball(down(0.41), Vec3::splat(0.036), outfit.wood)
            });
            mesh.limb(
                vec3(0.0, -0.44, 0.015),
                vec3(0.0, -0.448, -0.12),
                [0.044, 0.036],
                BLACK,
            );
        }
    }
}

impl Outfit {
    fn pelvis(&self, mesh: &mut Mesh) {
        mesh.scaled(vec3(1.0, 1.0, 0.72), |mesh| {
            let hips = [(0.0, -0.11), (0.16, -0.05), (0.15, 0.075), (0.0, 0.13)];
            mesh.lathe(&hips, self.trousers);
            mesh.when(Detail::Fair, |mesh| {
                mesh.lathe(&[(0.158, 0.04), (0.156, 0.075)], BLACK)
            });
        });
        mesh.when(Detail::Fine, |mesh| {
            mesh.slab(
                vec3(0.0, 0.057, -0.113),
                vec3(0.022, 0.018, 0.004),
                0.0,
                BRASS,
            );
        });
    }

    fn chest(&self, mesh: &mut Mesh) {
        let stout = self.kind == Kind::Manager;
        let depth = if stout { 0.8 } else { 0.64 };
        let mut profile = TORSO.to_vec();
        if stout {
            (profile[0].0, profile[1].0, profile[2].0) = (0.165, 0.19, 0.205);
        }
        if mesh.detail == Detail::Coarse {
            profile = [0, 3, 5, 7].map(|index| profile[index]).into();
        }
        mesh.scaled(vec3(1.0, 1.0, depth), |mesh| {
            mesh.lathe(&profile, self.body)
        });
        // A point just proud of the front of the torso.
        let front = |x: f32, y: f32, proud: f32| {
            let above = profile
                .iter()
                .position(|point| point.1 >= y)
                .unwrap_or(1)
                .max(1);
            let ((r0, y0), (r1, y1)) = (profile[above - 1], profile[above]);
            let radius = r0 + (r1 - r0) * (y - y0) / (y1 - y0);
            vec3(
                x,
                y,
                -(radius * radius - x * x).max(0.0).sqrt() * depth - proud,
            )
        };
        // Rows of (height, middle, half width), from the top down.
        let ribbon = |mesh: &mut Mesh, rows: &[(f32, f32, f32)], proud: f32, paint| {
            for pair in rows.windows(2) {
                let edge =
                    |(y, x, half): (f32, f32, f32), side: f32| front(x + half * side, y, proud);
                let (top, bottom) = (pair[0], pair[1]);
                mesh.flat(
                    &[
                        edge(top, -1.0),
                        edge(top, 1.0),
                        edge(bottom, 1.0),
                        edge(bottom, -1.0),
                    ],
                    paint,
                );
            }
        };
        if matches!(self.kind, Kind::Fan | Kind::Manager) {
            let shirt = [
                (0.455, 0.0, 0.06),
                (0.42, 0.0, 0.07),
                (0.36, 0.0, 0.06),
                (0.29, 0.0, 0.044),
                (0.16, 0.0, 0.004),
            ];
            ribbon(mesh, &shirt, 0.009, WHITE);
        }
        if self.kind == Kind::Fan {
            let knot = front(0.0, 0.425, 0.022);
            mesh.pair(|mesh| {
                mesh.flat(
                    &[
                        knot,
                        knot + vec3(0.07, 0.04, 0.0),
                        knot + vec3(0.07, -0.04, -0.012),
                    ],
                    self.tie,
                )
            });
        } else {
            let tie = [
                (0.45, 0.0, 0.022),
                (0.42, 0.0, 0.013),
                (0.36, 0.0, 0.021),
                (0.29, 0.0, 0.027),
                (0.12, 0.0, 0.036),
                (0.07, 0.0, 0.001),
            ];
            ribbon(mesh, &tie, 0.016, self.tie);
        }
        if self.kind == Kind::Burst {
            let brace = [0.455, 0.42, 0.36, 0.29, 0.16, 0.0].map(|y| (y, 0.07 + y * 0.08, 0.015));
            for facing in [1.0, -1.0] {
                mesh.scaled(vec3(1.0, 1.0, facing), |mesh| {
                    mesh.pair(|mesh| ribbon(mesh, &brace, 0.004, BLACK))
                });
            }
        }
        mesh.when(Detail::Fair, |mesh| {
            mesh.lathe(&[(0.074, 0.445), (0.056, 0.495), (0.04, 0.48)], WHITE);
            let point = [
                vec3(0.004, 0.48, -0.064),
                vec3(0.058, 0.49, -0.03),
                front(0.055, 0.415, 0.018),
            ];
            mesh.pair(|mesh| mesh.flat(&point, WHITE));
        });
        mesh.when(Detail::Fine, |mesh| {
            ribbon(
                mesh,
                &[(0.33, -0.115, 0.028), (0.29, -0.115, 0.028)],
                0.004,
                WHITE,
            );
            ribbon(
                mesh,
                &[(0.33, -0.115, 0.028), (0.316, -0.115, 0.028)],
                0.006,
                self.tie,
            );
        });
    }

    fn head(&self, mesh: &mut Mesh) {
        mesh.lathe(&[(0.042, -0.02), (0.034, 0.08)], self.wood);
        let egg = [
            (0.0, 0.038),
            (0.035, 0.046),
            (0.062, 0.075),
            (0.083, 0.125),
            (0.094, 0.18),
            (0.091, 0.22),
            (0.074, 0.258),
            (0.042, 0.283),
            (0.0, 0.292),
        ];
        let rings: &[usize] = match mesh.detail {
            Detail::Fine => &[0, 1, 2, 3, 4, 5, 6, 7, 8],
            Detail::Fair => &[0, 2, 4, 6, 7, 8],
            Detail::Coarse => &[0, 2, 4, 6, 8],
        };
        let profile: Vec<_> = rings.iter().map(|&ring| egg[ring]).collect();
        mesh.scaled(vec3(1.0, 1.0, 1.1), |mesh| mesh.lathe(&profile, self.wood));
        match self.kind {
            Kind::Rusher => {}
            Kind::Single => mesh.when(Detail::Fair, |mesh| {
                mesh.pair(|mesh| {
                    let lens = vec3(0.04, 0.18, -0.1);
                    mesh.along(lens, lens - Vec3::Z, |mesh, _| {
                        mesh.ring([0.026, 0.036], 0.008, BLACK)
                    });
                    mesh.slab(
                        vec3(0.088, 0.185, -0.045),
                        vec3(0.004, 0.005, 0.055),
                        0.0,
                        BLACK,
                    );
                });
            }),
            Kind::Burst => mesh.pair(|mesh| {
                mesh.rod(vec3(0.08, 0.165, 0.0), vec3(0.125, 0.165, 0.0), 0.05, BLACK);
                mesh.when(Detail::Fair, |mesh| {
                    let band =
                        [(0.11, 0.2), (0.08, 0.272), (0.0, 0.305)].map(|(x, y)| vec3(x, y, 0.0));
                    band.windows(2)
                        .for_each(|ends| mesh.limb(ends[0], ends[1], [0.01; 2], BLACK));
                });
            }),
            Kind::Fan => {
                let shade = Paint::glossy(0x1fbf62).glowing(30);
                mesh.turned(
                    vec3(0.0, 0.215, -0.035),
                    Quat::from_rotation_x(-0.25),
                    |mesh| {
                        mesh.lathe(
                            &[(0.0, 0.0), (0.135, -0.012), (0.135, -0.012), (0.085, 0.035)],
                            shade,
                        );
                    },
                );
            }
            Kind::Manager => mesh.when(Detail::Fair, |mesh| {
                mesh.pair(|mesh| {
                    mesh.limb(
                        vec3(0.012, 0.125, -0.094),
                        vec3(0.062, 0.1, -0.072),
                        [0.017, 0.006],
                        WHITE,
                    )
                });
            }),
        }
    }

    fn forearm(&self, mesh: &mut Mesh) {
        let bare = matches!(self.kind, Kind::Rusher | Kind::Burst);
        let paint = if bare { self.wood } else { self.sleeves };
        mesh.when(Detail::Fair, |mesh| {
            mesh.ball(Vec3::ZERO, Vec3::splat(0.043), paint)
        });
        mesh.limb(Vec3::Y * -0.06, Vec3::Y * -0.215, [0.046, 0.032], paint);
        mesh.ball(Vec3::Y * -0.315, vec3(0.026, 0.066, 0.045), self.wood);
        mesh.when(Detail::Fine, |mesh| {
            mesh.ball(Vec3::Y * -0.25, Vec3::splat(0.023), self.wood);
            mesh.limb(
                vec3(0.0, -0.285, -0.025),
                vec3(0.0, -0.325, -0.056),
                [0.015, 0.011],
                self.wood,
            );
        });
    }
}
