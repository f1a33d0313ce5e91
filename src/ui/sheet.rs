//! What one surface looks like and offers, recorded as plain lists: marks to paint, and spots to
//! read, press and scroll. Both come from the same drawing pass, so they cannot disagree.

use std::sync::Arc;

use iced::advanced::image::Image;
use iced::advanced::renderer::Quad;
use iced::{Background, Color, Point, Rectangle, mouse};
use iced_wgpu::graphics::text::cosmic_text::Buffer;

#[derive(Debug, Default)]
pub struct Sheet {
    /// In painting order.
    pub marks: Arc<Vec<Mark>>,
    /// In painting order, so a later spot covers an earlier one.
    pub spots: Vec<Spot>,
    /// Every text, even one that is clipped away and so left no mark.
    pub written: Vec<Written>,
}

/// A text in one colour, as [`Stage::lines`](super::Stage::lines) needs to know it.
#[derive(Debug, Clone)]
pub struct Written {
    pub glyphs: Glyphs,
    pub at: Point,
    pub scale: f32,
    pub color: Color,
    pub clip: Rectangle,
    pub parent: Option<SpotId>,
    /// The same for each colour of one text.
    pub paragraph: usize,
    /// How many marks it is painted over.
    pub marks_before: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub clip: Rectangle,
    /// Everything that it can touch, within its clip.
    pub reach: Rectangle,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    Quad(Quad, Background),
    Image(Image, Rectangle),
    Text {
        glyphs: Glyphs,
        at: Point,
        scale: f32,
        color: Color,
    },
}

/// Shaped text. Two are equal only if they are the same one.
#[derive(Debug, Clone)]
pub struct Glyphs(pub Arc<Buffer>);

impl PartialEq for Glyphs {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Names a widget for as long as it stays in its place in the tree. The default names none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SpotId(pub(super) u64);

#[derive(Debug, Clone, Default)]
pub struct Spot {
    pub id: SpotId,
    /// The pressable or scrolling spot that this one is inside.
    pub parent: Option<SpotId>,
    pub role: Role,
    pub label: String,
    pub bounds: Rectangle,
    pub clip: Rectangle,
    pub focus: Focus,
    pub cursor: mouse::Interaction,
    pub tip: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Text,
    Press {
        clicks: bool,
        drags: bool,
    },
    Field {
        caret: Rectangle,
    },
    Scroll {
        more_above: bool,
        more_below: bool,
    },
    /// Something opaque, which hides what is under it.
    Cover,
}

impl Role {
    pub const LINK: Self = Self::Press {
        clicks: true,
        drags: false,
    };

    pub fn is_control(self) -> bool {
        matches!(self, Self::Press { .. } | Self::Field { .. })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Never,
    OnRequest,
    /// It takes the focus when it appears.
    First,
}

impl Spot {
    /// The part that scrolling and clipping leave.
    pub fn shown(&self) -> Option<Rectangle> {
        self.bounds.intersection(&self.clip)
    }

    pub fn is_control(&self) -> bool {
        self.role.is_control()
    }

    pub fn is_scroll(&self) -> bool {
        matches!(self.role, Role::Scroll { .. })
    }

    fn holds(&self, point: Point) -> bool {
        self.bounds.contains(point) && self.clip.contains(point)
    }
}

impl Sheet {
    pub fn spot(&self, id: SpotId) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.id == id)
    }

    /// A spot, then each one that it is inside.
    pub fn outwards<'a>(&'a self, spot: &'a Spot) -> impl Iterator<Item = &'a Spot> {
        std::iter::successors(Some(spot), |spot| self.spot(spot.parent?))
    }

    /// The uppermost thing at a point that would stop a pointer.
    pub fn top(&self, point: Point) -> Option<&Spot> {
        let stops = |spot: &&Spot| spot.role != Role::Text && spot.holds(point);
        self.spots.iter().rfind(stops)
    }

    /// The control that a click at a point would reach.
    pub fn control_at(&self, point: Point) -> Option<&Spot> {
        self.outwards(self.top(point)?)
            .find(|spot| spot.is_control())
    }

    /// Whether the spot at `index` can be seen, or for a control clicked, at a point of it.
    pub fn shows(&self, index: usize, point: Point) -> bool {
        let spot = &self.spots[index];
        if spot.is_control() {
            return self.control_at(point).is_some_and(|top| top.id == spot.id);
        }
        if spot.is_scroll() {
            let inside = |top| self.outwards(top).any(|outer| outer.id == spot.id);
            return self.top(point).is_some_and(inside);
        }
        let mut later = self.spots[index + 1..].iter();
        !later.any(|later| later.role == Role::Cover && later.holds(point))
    }
}
