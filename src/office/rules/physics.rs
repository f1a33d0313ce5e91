//! The solid office in rapier: what rays and the player meet, and the props that get knocked about.

use glam::Vec3;
use rapier3d::{
    control::{CharacterAutostep, CharacterLength, KinematicCharacterController},
    prelude::*,
};

use crate::{
    base::time::TICK_SECONDS,
    combat::Sweep,
    office::level::{Level, Material, PropKind},
};

pub const WALKER_RADIUS_METRES: f32 = 0.3;
/// The gap that the character controller keeps round the player.
const SKIN_METRES: f32 = 0.02;

const FIXED: Group = Group::GROUP_1;
const PROPS: Group = Group::GROUP_2;
/// Limbs pass through each other, which spares most of the solver's work.
pub const LIMBS: InteractionGroups =
    InteractionGroups::new(Group::GROUP_3, FIXED.union(PROPS), InteractionTestMode::And);

/// Where a ray met something fixed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Surface {
    pub metres: f32,
    pub normal: Vec3,
    pub material: Material,
}

pub struct Prop {
    body: RigidBodyHandle,
    pub kind: PropKind,
    /// A tick ago, and now.
    pub poses: [Pose; 2],
}

pub struct Physics {
    pub world: PhysicsWorld,
    pub props: Vec<Prop>,
    /// Indexed by a fixed collider's user data.
    materials: Vec<Material>,
}

impl Physics {
    pub fn new(level: &Level) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * 12.0;
        world.integration_parameters.dt = TICK_SECONDS;
        let cuboid = |half: Vec3, group| {
            let groups = InteractionGroups::new(group, Group::ALL, InteractionTestMode::And);
            ColliderBuilder::cuboid(half.x, half.y, half.z).collision_groups(groups)
        };
        let floor = level.solids().position(|block| block.max.y <= 0.0);
        let blocks = level.solids().enumerate();
        for (index, block) in blocks.filter(|(n, block)| block.max.y > 0.0 || floor == Some(*n)) {
            let mut collider = cuboid(block.half_size(), FIXED).translation(block.centre());
            if block.max.y <= 0.0 {
                // Sweeps against so vast a box are imprecise enough to trip a walker. A plane's are exact.
                collider.shape = SharedShape::halfspace(Vec3::Y);
                collider.position = Pose::IDENTITY;
            }
            world.insert_collider(collider.friction(0.8).user_data(index as u128), None);
        }
        let props = level.props.iter().map(|prop| {
            let pose = Pose::from_parts(prop.spot.position, prop.spot.rotation());
            // Chairs are on castors.
            let (kilograms, friction) = match prop.kind {
                PropKind::Chair => (9.0, 0.08),
                PropKind::Bin => (2.0, 0.5),
                PropKind::Box => (4.0, 0.6),
            };
            let collider = cuboid(prop.kind.half_size(), PROPS)
                .mass(kilograms)
                .friction(friction)
                .friction_combine_rule(CoefficientCombineRule::Min);
            let body = RigidBodyBuilder::dynamic().pose(pose).sleeping(true);
            let (body, _) = world.insert(body.linear_damping(0.8).angular_damping(1.0), collider);
            Prop {
                body,
                kind: prop.kind,
                poses: [pose; 2],
            }
        });
        let mut physics = Self {
            props: props.collect(),
            materials: level.solids().map(|block| block.material).collect(),
            world,
        };
        // Queries see nothing until the first step.
        physics.step();
        physics
    }

    pub fn step(&mut self) {
        self.world.step();
        for prop in &mut self.props {
            prop.poses = [prop.poses[1], *self.world.bodies[prop.body].position()];
        }
    }

    fn fixed(&self) -> QueryPipeline<'_> {
        let filter = QueryFilter::only_fixed();
        self.world.query_pipeline_with_filter(filter)
    }

    /// The first fixed thing along a path.
    pub fn cast(&self, path: &Sweep) -> Option<Surface> {
        let ray = Ray::new(path.origin, path.direction);
        let (collider, hit) = self
            .fixed()
            .cast_ray_and_get_normal(&ray, path.metres, true)?;
        Some(Surface {
            metres: hit.time_of_impact,
            normal: hit.normal.normalize_or(-path.direction),
            material: self.materials[self.world.colliders[collider].user_data as usize],
        })
    }

    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.cast(&Sweep::between(from, to)).is_none()
    }

    /// Slides a walker as far as it can go, up any step. Gives its feet, and whether they are down.
    pub fn walk(&self, feet: Vec3, height: f32, by: Vec3, step_metres: f32) -> (Vec3, bool) {
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(SKIN_METRES),
            autostep: Some(CharacterAutostep {
                max_height: CharacterLength::Absolute(step_metres),
                min_width: CharacterLength::Absolute(0.1),
                include_dynamic_bodies: false,
            }),
            snap_to_ground: Some(CharacterLength::Absolute(0.15)),
            ..Default::default()
        };
        let (shape, pose) = walker(feet, height);
        let moved = controller.move_shape(TICK_SECONDS, &self.fixed(), &shape, &pose, by, |_| {});
        (feet + moved.translation, moved.grounded)
    }

    pub fn has_headroom(&self, feet: Vec3, height: f32) -> bool {
        let ((shape, pose), fixed) = (walker(feet, height), self.fixed());
        fixed.intersect_shape(pose, &shape).next().is_none()
    }

    pub fn push_prop(&mut self, index: usize, impulse: Vec3, point: Vec3) {
        let body = &mut self.world.bodies[self.props[index].body];
        body.apply_impulse_at_point(impulse, point, true);
    }

    /// Moves a prop out of the way of someone who is walking into it.
    pub fn barge_prop(&mut self, index: usize, feet: Vec3, velocity: Vec3) {
        let prop = &self.props[index];
        let centre = prop.poses[1].translation;
        let (away, metres) = (centre - feet).with_y(0.0).normalize_and_length();
        let touching = metres < WALKER_RADIUS_METRES + prop.kind.half_size().x;
        let body = &self.world.bodies[prop.body];
        let closing = (velocity * 1.1 - body.linvel()).dot(away);
        if touching && feet.y < centre.y && closing > 0.1 && velocity.dot(away) > 0.1 {
            // Off centre, so that chairs spin as they roll.
            let point = centre - velocity.with_y(0.0).normalize_or_zero() * 0.1;
            self.push_prop(index, away * closing * body.mass(), point);
        }
    }
}

/// The shape of someone standing with their soles at `feet`.
pub fn walker(feet: Vec3, height: f32) -> (Capsule, Pose) {
    let shape = Capsule::new_y(height / 2.0 - WALKER_RADIUS_METRES, WALKER_RADIUS_METRES);
    let centre = feet + Vec3::Y * (height / 2.0 + SKIN_METRES);
    (shape, Pose::from_translation(centre))
}
