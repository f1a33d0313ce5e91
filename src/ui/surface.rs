//! A surface is one iced interface with a texture of its own, and how the compositor shows it.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use iced::{Color, Point, Rectangle, Size, Transformation, Vector};

use super::painter::Paint;
use super::{Element, widget};
use crate::gfx::Target;

/// A number that stands for any hashable value, the same in every run.
pub fn key(value: impl Hash) -> u64 {
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A surface keeps its widgets' state and its texture for as long as its id is listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SurfaceId(u64);

impl SurfaceId {
    pub fn of(value: impl Hash) -> Self {
        Self(key(value))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Place {
    At(Rectangle),
    /// As large as its content, beside an anchor, and kept on the screen.
    Beside(Rectangle, Side),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Above,
    Below,
    /// Hanging down and to the right, as a menu does.
    Corner,
    /// Centred on the anchor.
    Over,
}

/// How a surface meets the pointer and the focus.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Presence {
    #[default]
    Normal,
    /// Like `Normal`; and the uppermost one that is active gets the focus.
    Active,
    /// Active, and nothing under it can be reached.
    Modal,
    /// It is seen, but input passes through it.
    Ghost,
    /// It is painted for [`Paint::picture_of`] and never shown.
    Offstage,
}

/// Everything about a surface but its closures. Lengths are logical.
#[derive(Debug, Clone)]
pub struct Showing {
    pub id: SurfaceId,
    /// What scripts call it: `click "Close" in "Wax"`.
    pub name: String,
    pub place: Place,
    /// Moves and scales the finished texture, without laying anything out again.
    pub transformation: Transformation,
    /// With a wholly transparent background, only its controls stop the pointer.
    pub background: Color,
    pub opacity: f32,
    pub radius: f32,
    pub shadow_blur: f32,
    pub blue_drained: f32,
    /// Its effect's picture is enlarged as blocks, and not blurred.
    pub blocky: bool,
    /// Nothing in it has rounded corners.
    pub square: bool,
    /// Nothing in it casts a shadow.
    pub flat: bool,
    /// Its text is pushed towards black or white, and its buttons are outlined.
    pub high_contrast: bool,
    pub presence: Presence,
    /// Texture pixels to a point, where that is not the screen's.
    pub density: Option<f32>,
    /// Where its effect bends the picture: the point of the interface that shows at a point of the
    /// surface, both from 0 to 1.
    pub lens: Option<fn(Point) -> Point>,
    /// It shows this other surface's picture in place of its own.
    pub mirror: Option<SurfaceId>,
}

impl Showing {
    /// Takes away its rounded corners or its shadows, and those of everything in it.
    pub fn strip(&mut self, corners: bool, shadows: bool) {
        (self.square, self.flat) = (corners, shadows);
        self.radius *= f32::from(!corners);
        // The least shadow there is still draws an edge, which keeps windows apart.
        self.shadow_blur = if shadows {
            self.shadow_blur.min(3.0)
        } else {
            self.shadow_blur
        };
    }
}

pub(super) struct Effect<'a> {
    /// It runs again when this, the size or the interface changes. With none it runs every frame.
    pub key: Option<u64>,
    pub run: Box<dyn Fn(&mut Paint) -> Target + 'a>,
}

pub struct Surface<'a, M> {
    pub showing: Showing,
    pub(super) view: Box<dyn Fn() -> Element<'a, M> + 'a>,
    pub(super) effect: Option<Effect<'a>>,
    pub(super) on_touch: Option<M>,
    pub(super) on_outside: Option<M>,
}

impl<'a, M: 'a> Surface<'a, M> {
    pub fn new<E: Into<Element<'a, M>>>(
        id: impl Hash,
        frame: Rectangle,
        view: impl Fn() -> E + 'a,
    ) -> Self {
        Self {
            showing: Showing {
                id: SurfaceId::of(id),
                name: String::new(),
                place: Place::At(frame),
                transformation: Transformation::IDENTITY,
                background: Color::TRANSPARENT,
                opacity: 1.0,
                radius: 0.0,
                shadow_blur: 0.0,
                blue_drained: 0.0,
                blocky: false,
                square: false,
                flat: false,
                high_contrast: false,
                presence: Presence::Normal,
                density: None,
                lens: None,
                mirror: None,
            },
            view: Box::new(move || view().into()),
            effect: None,
            on_touch: None,
            on_outside: None,
        }
    }

    /// A surface with no interface: a plain colour, or the picture that an effect makes.
    pub fn blank(id: impl Hash, frame: Rectangle) -> Self {
        Self::new(id, frame, widget::space)
    }

    /// Makes it as large as its content, and takes its frame as the anchor to stand beside.
    pub fn beside(mut self, side: Side) -> Self {
        let (Place::At(anchor) | Place::Beside(anchor, _)) = self.showing.place;
        self.showing.place = Place::Beside(anchor, side);
        self
    }

    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.showing.name = name.into();
        self
    }

    /// Far cheaper to paint than a container that fills the surface.
    pub fn background(mut self, color: Color) -> Self {
        self.showing.background = color;
        self
    }

    pub fn fade(mut self, opacity: f32) -> Self {
        self.showing.opacity *= opacity.clamp(0.0, 1.0);
        self
    }

    pub fn slide(self, by: Vector) -> Self {
        self.transform(Transformation::translate(by.x, by.y))
    }

    pub fn scale(self, factor: f32, about: Point) -> Self {
        self.transform(scaling(factor, about))
    }

    pub fn transform(mut self, transformation: Transformation) -> Self {
        self.showing.transformation = transformation * self.showing.transformation;
        self
    }

    pub fn rounded(mut self, radius: f32) -> Self {
        self.showing.radius = radius;
        self
    }

    pub fn shadow(mut self, blur: f32) -> Self {
        self.showing.shadow_blur = blur;
        self
    }

    pub fn presence(mut self, presence: Presence) -> Self {
        self.showing.presence = presence;
        self
    }

    pub fn density(mut self, pixels_per_point: f32) -> Self {
        self.showing.density = Some(pixels_per_point);
        self
    }

    pub fn blocky(mut self) -> Self {
        self.showing.blocky = true;
        self
    }

    pub fn lens(mut self, lens: fn(Point) -> Point) -> Self {
        self.showing.lens = Some(lens);
        self
    }

    pub fn mirror(mut self, of: SurfaceId) -> Self {
        self.showing.mirror = Some(of);
        self
    }

    /// Shows what `run` makes, at any size, in place of the interface's own picture. It runs again
    /// only when `inputs`, the size or the interface changes.
    pub fn effect(mut self, inputs: impl Hash, run: impl Fn(&mut Paint) -> Target + 'a) -> Self {
        self.effect = Some(Effect {
            key: Some(key(inputs)),
            run: Box::new(run),
        });
        self
    }

    /// An effect that runs for every frame, and keeps frames coming.
    pub fn live(mut self, run: impl Fn(&mut Paint) -> Target + 'a) -> Self {
        self.effect = Some(Effect {
            key: None,
            run: Box::new(run),
        });
        self
    }

    /// Sent first when the pointer goes down anywhere on it, or the focus is steered into it.
    pub fn on_touch(mut self, message: M) -> Self {
        self.on_touch = Some(message);
        self
    }

    /// Sent when the pointer goes down anywhere else.
    pub fn on_outside(mut self, message: M) -> Self {
        self.on_outside = Some(message);
        self
    }

    pub fn map<N: 'a>(self, wrap: impl Fn(M) -> N + 'a) -> Surface<'a, N> {
        let (view, wrap) = (self.view, Rc::new(wrap));
        Surface {
            showing: self.showing,
            effect: self.effect,
            on_touch: self.on_touch.map(&*wrap),
            on_outside: self.on_outside.map(&*wrap),
            view: Box::new(move || {
                let wrap = wrap.clone();
                view().map(move |message| wrap(message))
            }),
        }
    }
}

pub(super) fn scaling(factor: f32, about: Point) -> Transformation {
    let left = 1.0 - factor;
    Transformation::translate(about.x * left, about.y * left) * Transformation::scale(factor)
}

impl Place {
    /// The frame of a surface whose content is `size`.
    pub(super) fn frame(self, size: Size, screen: Size) -> Rectangle {
        const GAP: f32 = 8.0;
        let (anchor, side) = match self {
            Self::At(frame) => return frame,
            Self::Beside(anchor, side) => (anchor, side),
        };
        let size = Size::new(size.width.ceil(), size.height.ceil());
        let centred = anchor.center_x() - size.width / 2.0;
        let (above, below) = (anchor.y - size.height, anchor.y + anchor.height);
        let fits_below = below + size.height + 2.0 * GAP <= screen.height;
        let (x, y) = match side {
            Side::Over => (centred, anchor.center_y() - size.height / 2.0),
            Side::Corner => (anchor.x, if fits_below { below } else { above }),
            Side::Below if fits_below => (centred, below + GAP),
            Side::Above if above < 2.0 * GAP => (centred, below + GAP),
            Side::Above | Side::Below => (centred, above - GAP),
        };
        let keep = |at: f32, room: f32| at.min(room - GAP).max(GAP.min(room / 2.0));
        let at = Point::new(
            keep(x, screen.width - size.width),
            keep(y, screen.height - size.height),
        );
        Rectangle::new(at, size)
    }
}
