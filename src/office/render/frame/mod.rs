//! Turns a scene into lists of what to draw. Nothing here touches the GPU.

mod decals;
mod effects;
mod held;
mod mood;
mod room;
mod staff;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat4, UVec2, Vec2, Vec3, Vec4};

use super::camera::Camera;
use super::horizon::Horizon;
use super::light::{Light, Probe};
use super::models::{Detail, MeshId, Model, Models};
use super::surfaces::{CORNERS, QUAD, Surfaces};
use super::textures::Mark;
use crate::gfx::Preset;
use crate::office::level::{Level, Panel};
use crate::office::rules::scene::{Pose, Scene};
pub use mood::Mood;

/// Towards the light that casts moving shadows, which stands for the lamps overhead.
pub const KEY: Vec3 = Vec3::new(0.24, 0.96, 0.14);
/// Half the side of the square in which it casts them.
pub const SHADOW_REACH_M: f32 = 7.0;

/// All that is worked out once for a level.
pub struct Stage {
    pub level: Level,
    pub surfaces: Surfaces,
    pub light: Light,
    pub models: Models,
}

impl Stage {
    pub fn new(level: &Level) -> Self {
        let surfaces = Surfaces::new(level);
        let (light, models) = rayon::join(|| Light::load(level, &surfaces), Models::build);
        Self {
            level: level.clone(),
            surfaces,
            light,
            models,
        }
    }
}

#[repr(C)]
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    /// The first three rows of its transform.
    pub rows: [Vec4; 3],
    pub light: Probe,
    /// Light that it gives off, added to its colour.
    pub glow: Vec3,
    /// From the eye.
    pub distance: f32,
}

/// A corner of something with no thickness: a decal, a sprite, a lamp, a picture.
#[repr(C)]
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
pub struct FlatVertex {
    pub position: Vec3,
    /// From -1 to 1 through a decal's depth. It fades away towards both ends.
    pub depth: f32,
    pub colour: Vec4,
    pub uv: Vec2,
    /// How bright its mark's highlight is.
    pub shine: f32,
    /// 1 for a crisp outline, 0 for a soft one, -1 to add light and hide nothing.
    pub style: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub mark: Mark,
    pub colour: Vec4,
    pub shine: f32,
    pub additive: bool,
}

impl Look {
    fn lit(mark: Mark, colour: Vec3, alpha: f32) -> Self {
        Self {
            mark,
            colour: colour.extend(alpha),
            shine: 0.0,
            additive: false,
        }
    }

    fn glowing(mark: Mark, colour: Vec3) -> Self {
        Self {
            shine: colour.max_element(),
            additive: true,
            ..Self::lit(mark, colour, 1.0)
        }
    }

    fn vertex(&self, position: Vec3, share: Vec2) -> FlatVertex {
        FlatVertex {
            position,
            depth: 0.0,
            colour: self.colour,
            uv: self.mark.uv(share),
            shine: self.shine,
            style: f32::from(self.mark.is_crisp()) - f32::from(self.additive),
        }
    }
}

/// Which of the caller's pictures a panel shows.
#[derive(Debug, Clone, Copy)]
pub enum Source {
    Desktop,
    Week,
    Signs,
}

/// The shapes of the caller's pictures: the desktop's pixels, and each atlas's columns and rows.
#[derive(Debug, Clone, Copy)]
pub struct Layouts {
    pub desktop_px: UVec2,
    pub week: UVec2,
    pub signs: UVec2,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct PointLight {
    pub position: Vec3,
    /// What a white surface a metre away, facing it, reflects.
    pub colour: Vec3,
}

/// One frame's lists. They are kept between frames for the sake of their room.
#[derive(Default)]
pub struct Lists {
    /// Indices into the level's vertices for each kind of shading, nearest first.
    pub faces: [Vec<u32>; 3],
    pub held: Vec<(MeshId, Instance)>,
    pub models: Vec<(MeshId, Instance)>,
    pub casters: Vec<(MeshId, Instance)>,
    /// Triangles for each [`Source`].
    pub pictures: [Vec<FlatVertex>; 3],
    /// Triangles, blended in this order.
    pub flats: Vec<FlatVertex>,
    /// The muzzle's, which is black between shots.
    pub flash: PointLight,
    /// The middle of the square in which shadows are cast.
    pub shadow_centre: Vec3,
}

/// The lists, with what is remembered from one frame to the next.
pub struct Frame {
    pub lists: Lists,
    horizon: Horizon,
    room: room::Memory,
    decals: decals::Projections,
}

/// A frame being filled.
struct Filling<'a> {
    stage: &'a Stage,
    scene: &'a Scene,
    camera: &'a Camera,
    horizon: &'a Horizon,
    mood: Mood,
    preset: Preset,
    lists: &'a mut Lists,
}

impl Frame {
    pub fn new(stage: &Stage) -> Self {
        Self {
            lists: Lists::default(),
            horizon: Horizon::new(),
            room: room::Memory::new(stage),
            decals: decals::Projections::default(),
        }
    }

    pub fn fill(
        &mut self,
        stage: &Stage,
        scene: &Scene,
        camera: &Camera,
        layouts: Layouts,
        preset: Preset,
    ) {
        let lists = &mut self.lists;
        lists.faces.iter_mut().for_each(Vec::clear);
        lists.pictures.iter_mut().for_each(Vec::clear);
        lists.held.clear();
        lists.models.clear();
        lists.casters.clear();
        lists.flats.clear();
        lists.flash = PointLight::default();
        let ahead = camera
            .frame
            .transform_point3(Vec3::NEG_Z * SHADOW_REACH_M * 0.75);
        lists.shadow_centre = ahead.with_y(0.0);
        self.horizon
            .survey(camera.position, self.room.screens(camera));
        let mut filling = Filling {
            stage,
            scene,
            camera,
            horizon: &self.horizon,
            mood: Mood::at(scene.hour),
            preset,
            lists,
        };
        filling.room(&mut self.room, layouts);
        filling.decals(&mut self.decals);
        filling.staff();
        filling.effects();
        filling.held();
        for list in [&mut lists.models, &mut lists.casters] {
            list.sort_unstable_by_key(|(mesh, instance)| (*mesh, instance.distance.to_bits()));
        }
    }
}

fn affine(pose: &Pose) -> Affine3A {
    Affine3A::from_rotation_translation(pose.rotation, pose.translation)
}

fn scale(factor: f32) -> Affine3A {
    Affine3A::from_scale(Vec3::splat(factor))
}

/// A panel's middle, and from there to its right and top edges.
fn spans(panel: &Panel) -> [Vec3; 3] {
    [
        panel.centre,
        panel.right() * panel.size.x / 2.0,
        Vec3::Y * panel.size.y / 2.0,
    ]
}

/// The six corners of a rectangle's triangles, each with how far across and up it is.
fn corners([centre, right, up]: [Vec3; 3]) -> impl Iterator<Item = (Vec3, Vec2)> {
    let corner = move |share: Vec2| {
        (
            centre + right * (share.x * 2.0 - 1.0) + up * (share.y * 2.0 - 1.0),
            share,
        )
    };
    QUAD.into_iter()
        .map(move |index| corner(CORNERS[index as usize]))
}

impl Filling<'_> {
    /// Whether any of a sphere may be in view, and large enough to notice.
    fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.camera.frames(centre, radius)
            && self.camera.pixels_per_m(centre) * radius > 0.8
            && !self.horizon.hides(centre, radius, centre.y + radius)
    }

    fn detail(&self, point: Vec3) -> Detail {
        let generosity = if self.preset == Preset::High {
            3.0
        } else {
            1.0
        };
        Detail::at(self.camera.pixels_per_m(point) * generosity)
    }

    fn instance(&self, transform: Affine3A, lit_at: Vec3, glow: Vec3) -> Instance {
        let rows = Mat4::from(transform).transpose();
        Instance {
            rows: [rows.x_axis, rows.y_axis, rows.z_axis],
            light: self.stage.light.probes.at(lit_at),
            glow,
            distance: lit_at.distance(self.camera.position),
        }
    }

    /// Lists a mesh, if it can be seen.
    fn place(&mut self, mesh: MeshId, transform: Affine3A, glow: Vec3) {
        let extent = self.stage.models.extent(mesh);
        let centre = transform.transform_point3(extent.centre);
        let stretch = transform.x_axis.length().max(transform.y_axis.length());
        if self.sees(centre, extent.radius * stretch) {
            let instance = self.instance(transform, centre, glow);
            self.lists.models.push((mesh, instance));
        }
    }

    fn model(&mut self, model: Model, transform: Affine3A) {
        let detail = self.detail(transform.translation.into());
        self.place(model.at(detail), transform, Vec3::ZERO);
    }

    fn quad(&mut self, spans: [Vec3; 3], look: Look) {
        if self.sees(spans[0], (spans[1] + spans[2]).length()) {
            let vertices = corners(spans).map(|(position, share)| look.vertex(position, share));
            self.lists.flats.extend(vertices);
        }
    }

    /// A square that faces the eye.
    fn sprite(&mut self, centre: Vec3, radius: f32, turn: f32, look: Look) {
        let (way, frame) = (Vec2::from_angle(turn) * radius, self.camera.frame);
        let [right, up] = [way, way.perp()].map(|side| frame.transform_vector3(side.extend(0.0)));
        self.quad([centre, right, up], look);
    }

    /// A strip between two points, turned to face the eye.
    fn streak(&mut self, from: Vec3, to: Vec3, radius: f32, look: Look) {
        let (centre, along) = ((from + to) / 2.0, (to - from) / 2.0);
        let across = along
            .cross(centre - self.camera.position)
            .normalize_or_zero();
        self.quad([centre, along, across * radius], look);
    }

    /// The room's light on something with no particular facing.
    fn ambient(&self, point: Vec3) -> Vec3 {
        self.stage.light.probes.glow_at(point) * self.mood.tint
    }
}
