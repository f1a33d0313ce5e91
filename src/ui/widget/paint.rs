//! A rectangle of the layout that is drawn by a closure.

use iced::advanced::image::{Handle, Image};
use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::{Length, Rectangle, Size, Theme, mouse};

use super::element;
use crate::ui::Recorder;

type Draw<'a> = Box<dyn Fn(&mut Recorder, Rectangle) + 'a>;

pub struct Painting<'a> {
    size: Size<Length>,
    draw: Draw<'a>,
}

pub fn paint<'a>(
    width: impl Into<Length>,
    height: impl Into<Length>,
    draw: impl Fn(&mut Recorder, Rectangle) + 'a,
) -> Painting<'a> {
    Painting {
        size: Size::new(width.into(), height.into()),
        draw: Box::new(draw),
    }
}

/// Pixels from `Handle::from_rgba`, stretched to a size. Keep the handle: a new one is uploaded anew.
pub fn picture<'a>(
    pixels: Handle,
    width: impl Into<Length>,
    height: impl Into<Length>,
    radius: f32,
) -> Painting<'a> {
    let image = Image {
        border_radius: radius.into(),
        ..Image::new(pixels).snap(true)
    };
    paint(width, height, move |recorder, bounds| {
        recorder.picture(image.clone(), bounds)
    })
}

impl<M> Widget<M, Theme, Recorder> for Painting<'_> {
    fn size(&self) -> Size<Length> {
        self.size
    }

    fn layout(
        &mut self,
        _tree: &mut Tree,
        _recorder: &Recorder,
        limits: &layout::Limits,
    ) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn draw(
        &self,
        _tree: &Tree,
        recorder: &mut Recorder,
        _theme: &Theme,
        _style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        (self.draw)(recorder, layout.bounds());
    }
}

element!(Painting<'a>);
