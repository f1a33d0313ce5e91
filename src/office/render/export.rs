//! One frame as a binary glTF file, for timing other engines on the very triangles that this one draws.

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Quat, UVec2, Vec2, Vec3, Vec4};
use image::{ImageError, RgbaImage};
use serde_json::{Value, json};

use super::camera::{Camera, HALF_VIEW, NEAR_M};
use super::frame::{Frame, KEY, Layouts, Lists, Stage};
use super::light::png;
use super::paint::Paint;
use super::textures::{self, pixel};
use crate::gfx::Preset;
use crate::office::level::Level;
use crate::office::rules::scene::Scene;

/// The light on a model, which glTF can only carry as emission.
const AMBIENT: f32 = 0.3;
const FLOAT: u32 = 5126;
const UNSIGNED: u32 = 5125;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("a texture could not be encoded: {0}")]
    Texture(#[from] ImageError),
    #[error("the scene is not valid glTF: {0}")]
    Document(#[from] gltf_json::Error),
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Corner {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Material {
    Level,
    Model(Paint),
    Picture,
    /// Its colour and alpha, in eighths.
    Mark([u32; 4]),
}

/// The textures, in the file's order.
enum Texture {
    Albedo,
    Baked,
    Grain,
    Marks,
}

impl Material {
    fn json(self) -> Value {
        let texture = |which: Texture| json!({ "index": which as usize });
        let pbr = |colour: Vec4, base, [rough, metal]: [u8; 2]| {
            json!({
                "baseColorFactor": colour, "baseColorTexture": texture(base),
                "roughnessFactor": f32::from(rough) / 255.0, "metallicFactor": f32::from(metal) / 255.0,
            })
        };
        match self {
            Self::Level => json!({
                "pbrMetallicRoughness": pbr(Vec4::ONE, Texture::Albedo, [220, 0]),
                "emissiveTexture": texture(Texture::Baked), "emissiveFactor": Vec3::ONE,
            }),
            Self::Model(paint) => json!({
                "pbrMetallicRoughness": pbr(paint.albedo().extend(1.0), Texture::Grain, [paint.finish[0], paint.finish[1]]),
                "emissiveFactor": (paint.albedo() * (AMBIENT + f32::from(paint.colour[3]) / 85.0)).min(Vec3::ONE),
            }),
            Self::Picture => json!({
                "pbrMetallicRoughness": pbr(Vec4::W, Texture::Grain, [255, 0]), "emissiveFactor": [0.5, 0.4, 0.7],
            }),
            Self::Mark(eighths) => {
                let colour = Vec4::from(eighths.map(|part| part as f32 / 8.0));
                json!({
                    "pbrMetallicRoughness": pbr(colour, Texture::Marks, [255, 0]),
                    "emissiveFactor": colour.truncate(), "alphaMode": "BLEND", "doubleSided": true,
                })
            }
        }
    }
}

/// Every listed triangle, in the world, by material.
fn triangles(stage: &Stage, lists: &Lists) -> BTreeMap<Material, Vec<Corner>> {
    let mut all: BTreeMap<Material, Vec<Corner>> = BTreeMap::new();
    let mut add = |material, position, normal, uv| {
        all.entry(material).or_default().push(Corner {
            position,
            normal,
            uv,
        })
    };
    let level = stage.surfaces.vertices();
    for vertex in lists
        .faces
        .iter()
        .flatten()
        .map(|&index| level[index as usize])
    {
        add(
            Material::Level,
            vertex.position,
            vertex.normal,
            vertex.light_uv,
        );
    }
    for (mesh, instance) in lists.held.iter().chain(&lists.models) {
        let [x, y, z] = instance.rows;
        let transform = Mat4::from_cols(x, y, z, Vec4::W).transpose();
        for vertex in stage.models.triangles(*mesh).flatten() {
            let (position, normal) = (
                transform.transform_point3(vertex.position),
                transform.transform_vector3(vertex.normal),
            );
            add(
                Material::Model(vertex.paint),
                position,
                normal.normalize_or(Vec3::Y),
                vertex.position.truncate() * 3.5,
            );
        }
    }
    for vertex in lists.pictures.iter().flatten() {
        add(Material::Picture, vertex.position, Vec3::Y, vertex.uv);
    }
    for triangle in lists.flats.chunks(3) {
        let eighths = (triangle[0].colour.min(Vec4::ONE) * 8.0).round().as_uvec4();
        for vertex in triangle {
            add(
                Material::Mark(eighths.into()),
                vertex.position,
                Vec3::Y,
                vertex.uv,
            );
        }
    }
    all
}

fn pictures(stage: &Stage) -> [RgbaImage; 4] {
    let surfaces = &stage.surfaces;
    let [mut albedo, mut baked] =
        [(); 2].map(|()| RgbaImage::new(surfaces.atlas.x, surfaces.atlas.y));
    let srgb = |colour: Vec3| pixel(colour.powf(1.0 / 2.2).extend(1.0));
    for face in &surfaces.faces {
        for (_, at) in surfaces.texels(face) {
            let (texel, point) = (
                face.chart + at,
                face.point(at.as_vec2() / (face.texels - 1).as_vec2()),
            );
            albedo.put_pixel(texel.x, texel.y, srgb(face.paint.albedo()));
            baked.put_pixel(
                texel.x,
                texel.y,
                srgb(face.paint.albedo() * stage.light.on(face, point)),
            );
        }
    }
    let (mut grain, mut marks) = (textures::grain(), textures::marks());
    grain
        .pixels_mut()
        .for_each(|texel| texel.0 = [191 + texel[0] / 4; 4]);
    marks.pixels_mut().for_each(|texel| texel[1] = texel[0]);
    [albedo, baked, grain, marks]
}

#[derive(Default)]
struct Binary {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Binary {
    fn view(&mut self, bytes: &[u8]) -> usize {
        self.views.push(
            json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len() }),
        );
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.views.len() - 1
    }

    fn accessor(&mut self, items: &[impl Pod], kind: &str, component: u32) -> usize {
        let view = self.view(bytemuck::cast_slice(items));
        self.accessors.push(json!({ "bufferView": view, "count": items.len(), "type": kind, "componentType": component }));
        self.accessors.len() - 1
    }

    /// Corners that are the same are shared, as they are in the game's own buffers.
    fn primitive(&mut self, corners: &[Corner], material: usize) -> Value {
        let (mut seen, mut unique) = (BTreeMap::new(), Vec::new());
        let index = |corner| {
            *seen.entry(bytemuck::bytes_of(corner)).or_insert_with(|| {
                unique.push(corner);
                unique.len() as u32 - 1
            })
        };
        let indices: Vec<u32> = corners.iter().map(index).collect();
        let (positions, normals, uvs): (Vec<_>, Vec<_>, Vec<_>) = unique
            .iter()
            .map(|corner: &&Corner| (corner.position, corner.normal, corner.uv))
            .collect();
        let position = self.accessor(&positions, "VEC3", FLOAT);
        self.accessors[position]["min"] = json!(positions.iter().copied().reduce(Vec3::min));
        self.accessors[position]["max"] = json!(positions.iter().copied().reduce(Vec3::max));
        json!({
            "attributes": {
                "POSITION": position,
                "NORMAL": self.accessor(&normals, "VEC3", FLOAT),
                "TEXCOORD_0": self.accessor(&uvs, "VEC2", FLOAT),
            },
            "indices": self.accessor(&indices, "SCALAR", UNSIGNED),
            "material": material,
        })
    }
}

/// What is left of `scene` after culling, at the detail it is drawn with, with its camera and the
/// lights that are computed every frame. The one that casts shadows is first.
pub fn export(level: &Level, scene: &Scene, size_px: UVec2) -> Result<Vec<u8>, ExportError> {
    let stage = Stage::new(level);
    let mut frame = Frame::new(&stage);
    let layouts = Layouts {
        desktop_px: size_px,
        week: UVec2::ONE,
        signs: UVec2::ONE,
    };
    frame.fill(
        &stage,
        scene,
        &Camera::new(&scene.eye, size_px),
        layouts,
        Preset::Medium,
    );

    let mut binary = Binary::default();
    let groups = triangles(&stage, &frame.lists);
    let primitives: Vec<Value> = (groups.values().zip(0..))
        .map(|(corners, index)| binary.primitive(corners, index))
        .collect();
    let mut images = Vec::new();
    for picture in pictures(&stage) {
        images.push(json!({ "bufferView": binary.view(&png(&picture)?), "mimeType": "image/png" }));
    }
    let light = |index: usize| json!({ "KHR_lights_punctual": { "light": index } });
    let mut lights = vec![json!({ "type": "directional", "intensity": 1.0 })];
    let mut nodes = vec![
        json!({ "name": "key", "rotation": Quat::from_rotation_arc(Vec3::Z, KEY.normalize()), "extensions": light(0) }),
        json!({ "name": "eye", "camera": 0, "translation": scene.eye.position, "rotation": scene.eye.rotation() }),
        json!({ "name": "office", "mesh": 0 }),
    ];
    let point = frame.lists.flash;
    if point.colour != Vec3::ZERO {
        let peak = point.colour.max_element();
        nodes.push(json!({ "name": "flash", "translation": point.position, "extensions": light(lights.len()) }));
        lights.push(json!({ "type": "point", "color": point.colour / peak, "intensity": peak * std::f32::consts::PI }));
    }
    let lens = json!({
        "yfov": 2.0 * (HALF_VIEW / scene.eye.zoom).atan(), "aspectRatio": size_px.x as f32 / size_px.y as f32,
        "znear": NEAR_M, "zfar": level.extent().length(),
    });
    let document: gltf_json::Root = gltf_json::deserialize::from_value(json!({
        "asset": { "version": "2.0" },
        "extensionsUsed": ["KHR_lights_punctual"],
        "extensions": { "KHR_lights_punctual": { "lights": lights } },
        "scene": 0,
        "scenes": [{ "name": "office", "nodes": (0..nodes.len()).collect::<Vec<_>>() }],
        "nodes": nodes,
        "cameras": [{ "type": "perspective", "perspective": lens }],
        "meshes": [{ "primitives": primitives }],
        "materials": groups.keys().map(|material| material.json()).collect::<Vec<_>>(),
        "textures": (0..images.len()).map(|source| json!({ "source": source })).collect::<Vec<_>>(),
        "images": images,
        "accessors": binary.accessors,
        "bufferViews": binary.views,
        "buffers": [{ "byteLength": binary.bytes.len() }],
    }))?;
    let mut text = document.to_vec()?;
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |value: usize| (value as u32).to_le_bytes();
    let (total, bytes) = (28 + text.len() + binary.bytes.len(), binary.bytes);
    Ok([
        &b"glTF"[..],
        &word(2),
        &word(total),
        &word(text.len()),
        b"JSON",
        &text,
        &word(bytes.len()),
        b"BIN\0",
        &bytes,
    ]
    .concat())
}

#[cfg(test)]
mod tests {
    use gltf_json::validation::Validate;

    use super::*;
    use crate::office::level::tests::SMALL;

    #[test]
    fn an_export_is_valid_gltf_with_something_in_view() {
        let mut scene = Scene::default();
        scene.eye.position = Vec3::new(3.5, 1.6, 3.8);
        let glb = export(&Level::parse(SMALL).unwrap(), &scene, UVec2::new(1280, 800)).unwrap();
        let word = |at: usize| bytemuck::pod_read_unaligned::<u32>(&glb[at..at + 4]) as usize;
        assert_eq!(word(8), glb.len());
        let root = gltf_json::Root::from_slice(&glb[20..20 + word(12)]).unwrap();
        root.validate(&root, gltf_json::Path::new, &mut |path, error| {
            panic!("{}: {error}", path())
        });
        assert!(root.meshes[0].primitives.len() > 3);
    }
}
