//! Lists what moves about the floor, with its shadows: mannequins, props and pickups.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::held::assembled;
use super::{Filling, Look, SHADOW_REACH_M, affine, scale};
use crate::gfx::Preset;
use crate::office::render::models::{Detail, Model, Thing, weapons};
use crate::office::render::textures::Mark;
use crate::office::rules::scene::{Mannequin, Pickup, PickupKind};
use crate::office::rules::skeleton::Bone;

const ALARM: Vec3 = vec3(1.0, 0.16, 0.03);

impl Filling<'_> {
    pub(super) fn staff(&mut self) {
        let (scene, level) = (self.scene, &self.stage.level);
        for (prop, pose) in level.props.iter().zip(&scene.props) {
            let half = prop.kind.half_size();
            if self.sees(pose.translation, half.length() + 0.2) {
                self.contact_shadow(
                    pose.translation,
                    half.x * 1.7,
                    0.5 - (pose.translation.y - half.y),
                );
                self.model(Model::Prop(prop.kind), affine(pose));
                self.cast_shadow(Model::Prop(prop.kind), affine(pose));
            }
        }
        scene
            .mannequins
            .iter()
            .for_each(|each| self.mannequin(each));
        scene.pickups.iter().for_each(|each| self.pickup(each));
    }

    fn cast_shadow(&mut self, model: Model, transform: Affine3A) {
        let at = Vec3::from(transform.translation);
        let detail = match self.preset {
            Preset::Low => return,
            Preset::Medium => Detail::Coarse,
            Preset::High => Detail::Fine,
        };
        if at.distance(self.lists.shadow_centre) < SHADOW_REACH_M + 0.5
            && self.sees(at.with_y(0.0), 0.9)
        {
            let instance = self.instance(transform, at, Vec3::ZERO);
            self.lists.casters.push((model.at(detail), instance));
        }
    }

    /// A soft patch of shade on the floor, which grounds a thing beyond the reach of the shadow map.
    fn contact_shadow(&mut self, under: Vec3, radius: f32, strength: f32) {
        let spans = [under.with_y(0.005), Vec3::X * radius, Vec3::NEG_Z * radius];
        self.quad(
            spans,
            Look::lit(Mark::Glow, Vec3::ZERO, strength.clamp(0.0, 1.0)),
        );
    }

    fn mannequin(&mut self, mannequin: &Mannequin) {
        let pelvis = mannequin.bones[0].translation;
        if !self.camera.frames(pelvis, 1.6 * mannequin.scale) {
            return;
        }
        let detail = self.detail(pelvis);
        self.contact_shadow(pelvis, 0.55 * mannequin.scale, 0.5);
        for (bone, pose) in Bone::ALL.into_iter().zip(&mannequin.bones) {
            let transform = affine(pose) * scale(mannequin.scale);
            let warning = match bone {
                Bone::Head | Bone::LeftForearm | Bone::RightForearm => mannequin.telegraph,
                _ => 0.0,
            };
            let model = Model::Figure(mannequin.kind, bone.into());
            self.place(
                model.at(detail),
                transform,
                ALARM * warning * 0.6 + mannequin.flash * 0.4,
            );
            self.cast_shadow(model, transform);
            if bone == Bone::RightForearm && warning > 0.0 {
                let hand = transform.transform_point3(Vec3::Y * -0.32);
                self.sprite(
                    hand,
                    0.1 + 0.2 * warning,
                    0.0,
                    Look::glowing(Mark::Glow, ALARM * 2.0 * warning),
                );
            }
        }
    }

    fn pickup(&mut self, pickup: &Pickup) {
        let seconds = self.scene.seconds + pickup.position.x;
        let centre = pickup.position + Vec3::Y * (0.3 + 0.04 * (seconds * 2.2).sin());
        let transform =
            Affine3A::from_rotation_translation(Quat::from_rotation_y(seconds * 1.4), centre)
                * scale(pickup.size);
        let colour = match pickup.kind {
            PickupKind::Coffee => {
                self.model(Model::Thing(Thing::Coffee), transform);
                for wisp in [0.0, 0.33, 0.67] {
                    let age = (seconds * 0.4 + wisp).fract();
                    let look = Look::lit(
                        Mark::Smoke,
                        Vec3::ONE,
                        age * (1.0 - age) * 2.0 * pickup.size,
                    );
                    self.sprite(
                        centre + Vec3::Y * (0.26 + age * 0.35),
                        0.06 + age * 0.1,
                        seconds + wisp * 9.0,
                        look,
                    );
                }
                vec3(1.0, 0.2, 0.2)
            }
            PickupKind::Ammunition => {
                self.model(Model::Thing(Thing::Supplies), transform);
                vec3(1.0, 0.7, 0.1)
            }
            PickupKind::Weapon(kind) => {
                let middle = Affine3A::from_translation(weapons::layout(kind).grip * -0.6);
                for (model, part) in assembled(kind) {
                    let mesh = model.at(self.detail(centre));
                    self.place(
                        mesh,
                        transform * scale(1.6) * middle * part,
                        Vec3::splat(0.03),
                    );
                }
                vec3(0.4, 0.7, 1.0)
            }
        };
        let radius = 0.6 * pickup.size;
        let spans = [
            pickup.position + Vec3::Y * 0.006,
            Vec3::X * radius,
            Vec3::NEG_Z * radius,
        ];
        self.quad(spans, Look::glowing(Mark::Glow, colour * 0.5));
    }
}
