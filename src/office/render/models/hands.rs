//! The player's hands and sleeves.

use glam::{Vec3, vec3};

use super::mesh::Mesh;
use crate::office::level::Material;
use crate::office::render::paint::Paint;

const SKIN: Paint = {
    let mut paint = Paint::new(Material::Laminate, 0xbc8462);
    paint.finish[0] = 160;
    paint
};
/// Where a right hand meets its arm.
pub const WRIST: Vec3 = vec3(0.02, -0.012, 0.068);

/// A right hand closed round an upright grip at the origin.
pub fn hand(mesh: &mut Mesh) {
    let mut finger = |joints: &[Vec3], radius: f32| {
        for (index, ends) in joints.windows(2).enumerate() {
            let at = |index: usize| radius * (1.0 - 0.09 * index as f32);
            mesh.limb(ends[0], ends[1], [at(index), at(index + 1)], SKIN);
        }
    };
    for (y, reach) in [(0.027, 1.0), (0.007, 1.04), (-0.013, 0.98), (-0.031, 0.86)] {
        let curl = [
            (0.031, -0.008),
            (0.014, -0.036),
            (-0.013, -0.034),
            (-0.025, -0.014),
        ];
        finger(
            &curl.map(|(x, z)| vec3(x * reach, y, z * reach)),
            0.0112 * reach,
        );
    }
    let thumb = [
        (0.004, 0.012, 0.046),
        (-0.019, 0.034, 0.03),
        (-0.027, 0.044, 0.002),
        (-0.025, 0.044, -0.016),
    ];
    finger(&thumb.map(Vec3::from), 0.0138);
    let nail = Paint::glossy(0xd9a996);
    mesh.ball(
        vec3(-0.0315, 0.0485, -0.014),
        vec3(0.0042, 0.0062, 0.009),
        nail,
    );
    mesh.ball(vec3(0.026, -0.002, 0.02), vec3(0.019, 0.046, 0.047), SKIN);
    mesh.ball(vec3(0.008, -0.002, 0.043), vec3(0.026, 0.038, 0.027), SKIN);
}

/// An arm from the wrist, at the origin, along +Y.
pub fn sleeve(mesh: &mut Mesh) {
    mesh.limb(Vec3::ZERO, Vec3::Y * 0.05, [0.026, 0.028], SKIN);
    let cuff = [(0.026, 0.03), (0.034, 0.028), (0.034, 0.028), (0.036, 0.06)];
    mesh.lathe(&cuff, Paint::cloth(0xf0f0ea));
    let wool = [
        (0.034, 0.052),
        (0.04, 0.054),
        (0.041, 0.09),
        (0.048, 0.11),
        (0.047, 0.14),
        (0.054, 0.18),
        (0.06, 0.55),
    ];
    mesh.lathe(&wool, Paint::new(Material::Fabric, 0x8a5a2c));
}
