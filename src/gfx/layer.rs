//! What the compositor is given, and how that is cut into pieces so that no hidden pixel is shaded.

use glam::UVec2;
use iced::{Rectangle, Vector};

use super::Target;
use super::region::{Pixels, Region};

/// One texture's place on the screen. All lengths are physical pixels.
#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    pub picture: Target,
    pub rect: Rectangle,
    pub opacity: f32,
    pub radius: f32,
    pub shadow_blur: f32,
    /// From 0 to 1: how far blues are turned grey.
    pub blue_drained: f32,
    /// Its pixels are enlarged as blocks, and not blurred.
    pub blocky: bool,
    pub cover: Cover,
}

/// Where a layer's texture has anything to show.
#[derive(Debug, Clone, PartialEq)]
pub enum Cover {
    Opaque,
    Translucent,
    /// It is transparent outside these rectangles of the screen.
    Patches(Vec<Rectangle>),
}

/// The entry points of `compositor.wgsl`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Shading {
    Copy,
    Blend,
    Blocks,
    Stretch,
    StretchBlend,
    Edge,
    Shrink,
    Shadow,
}

pub(super) struct Piece {
    pub layer: usize,
    pub shading: Shading,
    pub region: Region,
}

/// The visible pieces of `layers`, back to front.
pub(super) fn cut(layers: &[Layer], screen: UVec2) -> Vec<Piece> {
    let mut open = Region::of([Pixels::new(0, 0, screen.x as i32, screen.y as i32)]);
    let mut pieces = Vec::new();
    for (index, layer) in layers.iter().enumerate().rev() {
        let rect = layer.rect;
        if layer.opacity <= 0.0 || rect.width < 1.0 || rect.height < 1.0 {
            continue;
        }
        let whole = Pixels::around(rect);
        let aligned = [rect.x, rect.y, rect.width, rect.height].map(f32::fract) == [0.0; 4];
        let exact = aligned && layer.picture.size().as_ivec2() == whole.max - whole.min;
        let solid = layer.cover == Cover::Opaque && layer.opacity >= 1.0;
        let reduced = layer.picture.size().x as f32 > rect.width * 1.6;

        let (rim, corner) = (i32::from(!aligned), layer.radius.ceil() as i32);
        let core = whole.inset(rim, rim);
        let core = Region::of([core.inset(0, corner), core.inset(corner, 0)]);
        let body = match &layer.cover {
            Cover::Patches(patches) => {
                Region::of(patches.iter().copied().map(Pixels::around)).within(&Region::of([whole]))
            }
            _ => Region::of([whole]),
        };
        let (inner, outer) = match (exact, solid && layer.blue_drained <= 0.0) {
            _ if reduced => (Shading::Shrink, Shading::Shrink),
            _ if layer.blocky && solid => (Shading::Blocks, Shading::Edge),
            (true, true) => (Shading::Copy, Shading::Edge),
            (true, false) => (Shading::Blend, Shading::Edge),
            (false, true) => (Shading::Stretch, Shading::Edge),
            (false, false) => (Shading::StretchBlend, Shading::Edge),
        };
        let reach =
            rect.expand(layer.shadow_blur * 0.8) + Vector::new(0.0, layer.shadow_blur * 0.3);
        let halo = Region::of([Pixels::around(reach)]).without(&Region::of([whole]));

        for (shading, region) in [
            (inner, body.within(&core)),
            (outer, body.without(&core)),
            (Shading::Shadow, halo),
        ] {
            let region = region.within(&open);
            if !region.parts().is_empty() {
                pieces.push(Piece {
                    layer: index,
                    shading,
                    region,
                });
            }
        }
        if solid {
            open = open.without(&core);
        }
    }
    pieces.reverse();
    pieces
}
