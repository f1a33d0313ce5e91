//! Builds meshes out of turned and bevelled shapes, as finely as the distance calls for.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use crate::office::render::paint::Paint;

#[repr(C)]
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub paint: Paint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Fine,
    Fair,
    Coarse,
}

impl Detail {
    pub const ALL: [Self; 3] = [Self::Fine, Self::Fair, Self::Coarse];

    /// For something on which a metre covers this many pixels.
    pub fn at(pixels_per_m: f32) -> Self {
        match pixels_per_m {
            170.0.. => Self::Fine,
            70.0.. => Self::Fair,
            _ => Self::Coarse,
        }
    }
}

pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub detail: Detail,
    frame: Affine3A,
}

impl Mesh {
    pub fn new(detail: Detail) -> Self {
        Self {
            vertices: Vec::new(),
            indices: Vec::new(),
            detail,
            frame: Affine3A::IDENTITY,
        }
    }

    /// Builds in a frame of reference within the present one.
    pub fn within(&mut self, frame: Affine3A, build: impl FnOnce(&mut Self)) {
        let outer = self.frame;
        self.frame *= frame;
        build(self);
        self.frame = outer;
    }

    pub fn turned(&mut self, at: Vec3, rotation: Quat, build: impl FnOnce(&mut Self)) {
        self.within(Affine3A::from_rotation_translation(rotation, at), build);
    }

    pub fn scaled(&mut self, scale: Vec3, build: impl FnOnce(&mut Self)) {
        self.within(Affine3A::from_scale(scale), build);
    }

    /// Builds a thing and its mirror image in X.
    pub fn pair(&mut self, build: impl Fn(&mut Self)) {
        build(self);
        self.scaled(vec3(-1.0, 1.0, 1.0), build);
    }

    /// Builds only if the mesh is at least this detailed.
    pub fn when(&mut self, detail: Detail, build: impl FnOnce(&mut Self)) {
        if self.detail <= detail {
            build(self);
        }
    }

    fn vertex(&mut self, position: Vec3, normal: Vec3, paint: Paint) -> u32 {
        self.vertices.push(Vertex {
            position: self.frame.transform_point3(position),
            normal: (self.frame.matrix3.inverse().transpose() * normal).normalize_or(Vec3::Y),
            paint,
        });
        self.vertices.len() as u32 - 1
    }

    /// A convex polygon, wound to face the way that its normals do.
    fn polygon(&mut self, corners: &[u32]) {
        for pair in corners[1..].windows(2) {
            let [a, b, c] =
                [corners[0], pair[0], pair[1]].map(|index| self.vertices[index as usize]);
            let area = (b.position - a.position).cross(c.position - a.position);
            if area.length_squared() > 1e-16 {
                let forwards = area.dot(a.normal + b.normal + c.normal) > 0.0;
                let [second, third] = if forwards {
                    [pair[0], pair[1]]
                } else {
                    [pair[1], pair[0]]
                };
                self.indices.extend([corners[0], second, third]);
            }
        }
    }

    /// A flat convex shape, seen from the side on which its corners run anticlockwise.
    pub fn flat(&mut self, corners: &[Vec3], paint: Paint) {
        let normal = (corners[1] - corners[0])
            .cross(corners[2] - corners[0])
            .normalize();
        let corners: Vec<u32> = corners
            .iter()
            .map(|&at| self.vertex(at, normal, paint))
            .collect();
        self.polygon(&corners);
    }

    /// A flat convex shape seen from both sides.
    pub fn leaf(&mut self, corners: &[Vec3], paint: Paint) {
        self.flat(corners, paint);
        self.flat(&corners.iter().rev().copied().collect::<Vec<_>>(), paint);
    }

    /// A rectangle that faces up.
    pub fn patch(&mut self, centre: Vec3, half: Vec2, paint: Paint) {
        let corner = |(x, z): (f32, f32)| centre + vec3(x * half.x, 0.0, z * half.y);
        self.flat(
            &[(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(corner),
            paint,
        );
    }

    /// Turns a profile of (radius, height) about Y, from the bottom up. A repeated point is a sharp edge.
    pub fn lathe(&mut self, profile: &[(f32, f32)], paint: Paint) {
        let widest = profile.iter().fold(0.0, |most, point| point.0.max(most));
        let sides = match widest * self.frame.matrix3.x_axis.length() {
            0.2.. => [24, 12, 8],
            0.09.. => [16, 8, 6],
            0.018.. => [12, 6, 4],
            0.005.. => [8, 4, 3],
            _ => [6, 3, 3],
        }[self.detail as usize];
        let point = |index: usize| Vec2::from(profile[index.min(profile.len() - 1)]);
        let first = self.vertices.len() as u32;
        for index in 0..profile.len() {
            let here = point(index);
            let along = (here - point(index.saturating_sub(1))).normalize_or_zero()
                + (point(index + 1) - here).normalize_or_zero();
            for side in 0..sides {
                let way = Vec2::from_angle((side as f32 + 0.5) / sides as f32 * TAU);
                let round = |flat: Vec2| vec3(way.x * flat.x, flat.y, way.y * flat.x);
                self.vertex(round(here), round(vec2(along.y, -along.x)), paint);
            }
        }
        for ring in 0..profile.len() as u32 - 1 {
            for side in 0..sides {
                let at = |up, round| first + (ring + up) * sides + (side + round) % sides;
                self.polygon(&[at(0, 0), at(0, 1), at(1, 1), at(1, 0)]);
            }
        }
    }

    /// Builds along +Y as if that ran from one point towards another, given the length between them.
    pub fn along(&mut self, from: Vec3, to: Vec3, build: impl FnOnce(&mut Self, f32)) {
        let (way, length) = (to - from).normalize_and_length();
        self.turned(from, Quat::from_rotation_arc(Vec3::Y, way), |mesh| {
            build(mesh, length)
        });
    }

    /// A tapering limb with round ends.
    pub fn limb(&mut self, from: Vec3, to: Vec3, [start, end]: [f32; 2], paint: Paint) {
        let steps = [3, 2, 1][self.detail as usize]
            - i32::from(start < 0.02 && self.detail == Detail::Fine);
        let arc = |step: i32| Vec2::from_angle(step as f32 / steps as f32 * FRAC_PI_2);
        self.along(from, to, |mesh, length| {
            let low = (-steps..=0).map(|step| arc(step) * start);
            let high = (0..=steps).map(|step| arc(step) * end + Vec2::Y * length);
            mesh.lathe(&low.chain(high).map(Into::into).collect::<Vec<_>>(), paint);
        });
    }

    /// A cylinder with flat ends.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, paint: Paint) {
        self.along(from, to, |mesh, length| {
            let (low, high) = ((radius, 0.0), (radius, length));
            mesh.lathe(&[(0.0, 0.0), low, low, high, high, (0.0, length)], paint);
        });
    }

    /// A ring about Y, of square section.
    pub fn ring(&mut self, [inner, outer]: [f32; 2], height: f32, paint: Paint) {
        let [a, b, c, d] = [(inner, 0.0), (outer, 0.0), (outer, height), (inner, height)];
        self.lathe(&[a, b, b, c, c, d, d, a], paint);
    }

    pub fn ball(&mut self, centre: Vec3, radii: Vec3, paint: Paint) {
        let steps = if radii.max_element() > 0.044 {
            [9, 3, 2]
        } else {
            [6, 3, 2]
        }[self.detail as usize];
        let point = |step| (Vec2::from_angle(step as f32 / steps as f32 * PI - FRAC_PI_2)).into();
        let frame = Affine3A::from_scale_rotation_translation(radii, Quat::IDENTITY, centre);
        self.within(frame, |mesh| {
            mesh.lathe(&(0..=steps).map(point).collect::<Vec<_>>(), paint)
        });
    }

    /// A box, whose edges are bevelled when seen from near.
    pub fn slab(&mut self, centre: Vec3, half: Vec3, bevel: f32, paint: Paint) {
        let bevel = if self.detail == Detail::Fine {
            bevel.min(half.min_element())
        } else {
            0.0
        };
        let first = self.vertices.len() as u32;
        // Each corner has a vertex on each of its three faces; a corner's bits are its signs.
        for corner in 0..8 {
            let sign = Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 }));
            for axis in Vec3::AXES {
                self.vertex(
                    centre + sign * (half - bevel + axis * bevel),
                    sign * axis,
                    paint,
                );
            }
        }
        let at = |corner: u32, axis: u32| first + corner * 3 + axis;
        for corner in 0..8 {
            self.polygon(&[at(corner, 0), at(corner, 1), at(corner, 2)]);
            for axis in 0..3 {
                let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
                let (u, v, far) = (1 << next, 1 << last, corner | 1 << axis);
                if corner & (u | v) == 0 {
                    self.polygon(&[0, u, u | v, v].map(|step| at(corner | step, axis)));
                }
                if far != corner {
                    self.polygon(&[
                        at(corner, next),
                        at(far, next),
                        at(far, last),
                        at(corner, last),
                    ]);
                }
            }
        }
    }
}
