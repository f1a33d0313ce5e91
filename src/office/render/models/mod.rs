//! Every mesh that moves or is repeated, built once into one pair of buffers.

mod figure;
mod hands;
mod mesh;
mod things;
pub mod weapons;

use std::ops::Range;

use glam::Vec3;

use crate::office::level::{OrnamentKind, PropKind};
use crate::office::rules::scene::{MannequinKind, WeaponKind};
pub use figure::Part;
pub use hands::WRIST;
use mesh::Mesh;
pub use mesh::{Detail, Vertex};
use strum::IntoEnumIterator;
pub use things::Thing;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Model {
    Figure(MannequinKind, Part),
    Weapon(WeaponKind, weapons::Piece),
    Ornament(OrnamentKind),
    Prop(PropKind),
    Thing(Thing),
}

/// There are at most this many families of this many models, so that each has a number without a search.
const FAMILY: usize = 16;

impl Model {
    fn all() -> impl Iterator<Item = Self> {
        let figure = |kind| Part::iter().map(move |part| Self::Figure(kind, part));
        let weapon = |kind| weapons::Piece::iter().map(move |piece| Self::Weapon(kind, piece));
        (MannequinKind::ALL.into_iter().flat_map(figure))
            .chain(WeaponKind::ALL.into_iter().flat_map(weapon))
            .chain(OrnamentKind::iter().map(Self::Ornament))
            .chain(PropKind::iter().map(Self::Prop))
            .chain(Thing::iter().map(Self::Thing))
    }

    pub fn at(self, detail: Detail) -> MeshId {
        let (family, member) = match self {
            Self::Thing(thing) => (0, thing as usize),
            Self::Prop(kind) => (1, kind as usize),
            Self::Ornament(kind) => (2, kind as usize),
            Self::Weapon(kind, piece) => (3 + kind as usize, piece as usize),
            Self::Figure(kind, part) => (3 + WeaponKind::ALL.len() + kind as usize, part as usize),
        };
        MeshId((detail as usize * FAMILY + family) * FAMILY + member)
    }

    fn build(self, mesh: &mut Mesh) {
        match self {
            Self::Figure(kind, part) => figure::build(mesh, kind, part),
            Self::Weapon(kind, piece) => weapons::build(mesh, kind, piece),
            Self::Ornament(kind) => things::ornament(mesh, kind),
            Self::Prop(kind) => things::prop(mesh, kind),
            Self::Thing(thing) => things::build(mesh, thing),
        }
    }
}

/// Finer meshes, which are the nearer ones, sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MeshId(usize);

#[derive(Debug, Clone, Default)]
pub struct Extent {
    pub indices: Range<u32>,
    /// The sphere round it.
    pub centre: Vec3,
    pub radius: f32,
}

#[derive(Default)]
pub struct Models {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    extents: Vec<Extent>,
}

impl Models {
    pub fn build() -> Self {
        let mut all = Self::default();
        for (model, detail) in
            Model::all().flat_map(|model| Detail::ALL.map(|detail| (model, detail)))
        {
            let mut mesh = Mesh::new(detail);
            model.build(&mut mesh);
            let points = || mesh.vertices.iter().map(|vertex| vertex.position);
            let centre =
                (points().fold(Vec3::MAX, Vec3::min) + points().fold(Vec3::MIN, Vec3::max)) / 2.0;
            let (first, base) = (all.indices.len() as u32, all.vertices.len() as u32);
            all.indices
                .extend(mesh.indices.iter().map(|index| base + index));
            let MeshId(id) = model.at(detail);
            all.extents
                .resize(all.extents.len().max(id + 1), Extent::default());
            all.extents[id] = Extent {
                indices: first..all.indices.len() as u32,
                centre,
                radius: points()
                    .map(|point| point.distance(centre))
                    .fold(0.0, f32::max),
            };
            all.vertices.append(&mut mesh.vertices);
        }
        all
    }

    pub fn extent(&self, MeshId(id): MeshId) -> &Extent {
        &self.extents[id]
    }

    pub fn triangles(&self, mesh: MeshId) -> impl Iterator<Item = [&Vertex; 3]> {
        let Range { start, end } = self.extent(mesh).indices;
        let corners = self.indices[start as usize..end as usize].as_chunks().0;
        corners
            .iter()
            .map(|corners| corners.map(|index| &self.vertices[index as usize]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_model_has_a_mesh_of_its_own_that_gets_no_finer_with_distance() {
        let models = Models::build();
        let mut listed = 0;
        for model in Model::all() {
            let counts = Detail::ALL.map(|detail| models.triangles(model.at(detail)).count());
            assert!(
                counts[0] >= counts[1] && counts[1] >= counts[2],
                "{model:?}"
            );
            assert!(counts[0] > 0, "{model:?}");
            listed += counts.iter().sum::<usize>();
        }
        assert_eq!(listed * 3, models.indices.len());
        assert!(
            models
                .vertices
                .iter()
                .all(|vertex| vertex.position.is_finite())
        );
    }
}
