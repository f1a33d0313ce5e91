//! What the stage remembers of one surface: its widgets' state, and its last recording.

use iced::advanced::renderer::{self, Renderer};
use iced::advanced::widget::Tree;
use iced::advanced::{Clipboard, Layout, Shell, layout};
use iced::{Event, Point, Rectangle, Size, Theme, Transformation, mouse, window};

use crate::ui::recorder::{EVERYWHERE, Recorder};
use crate::ui::sheet::{Sheet, SpotId};
use crate::ui::surface::{Place, Presence, Showing, Surface};
use crate::ui::{Element, theme};

pub struct Pane {
    pub showing: Showing,
    /// Where it was laid out, before its transformation.
    pub frame: Rectangle,
    pub sheet: Sheet,
    /// Where the focus was when it last left.
    pub(super) remembered: Option<SpotId>,
    /// The spots that have had their one chance to take the focus.
    pub(super) offered: Vec<SpotId>,
    tree: Tree,
}

impl Pane {
    pub(super) fn new(showing: Showing) -> Self {
        Self {
            showing,
            frame: Rectangle::default(),
            sheet: Sheet::default(),
            remembered: None,
            offered: Vec::new(),
            tree: Tree::empty(),
        }
    }

    fn lay_out<'a, M>(
        &mut self,
        surface: &Surface<'a, M>,
        recorder: &Recorder,
        screen: Size,
    ) -> (Element<'a, M>, layout::Node) {
        let mut root = (surface.view)();
        self.tree.diff(root.as_widget());
        let room = match surface.showing.place {
            Place::At(frame) => frame.size(),
            Place::Beside(..) => screen - Size::new(16.0, 16.0),
        };
        let limits = layout::Limits::new(Size::ZERO, room.max(Size::ZERO));
        let node = (root.as_widget_mut()).layout(&mut self.tree, recorder, &limits);
        (root, node)
    }

    pub(super) fn record<M>(
        &mut self,
        surface: &Surface<M>,
        recorder: &mut Recorder,
        screen: Size,
    ) {
        let (root, node) = self.lay_out(surface, recorder, screen);
        self.frame = surface.showing.place.frame(node.size(), screen);
        (recorder.square, recorder.flat) = (surface.showing.square, surface.showing.flat);
        recorder.high_contrast = surface.showing.high_contrast;
        recorder.reset(Rectangle::with_size(self.frame.size()));
        let style = renderer::Style {
            text_color: theme::INK,
        };
        // The recorder does the culling, and needs to hear of controls that are scrolled away.
        root.as_widget().draw(
            &self.tree,
            recorder,
            &Theme::Light,
            &style,
            Layout::new(&node),
            mouse::Cursor::Unavailable,
            &EVERYWHERE,
        );
        self.sheet = recorder.take_sheet();
    }

    /// Lets the widgets see the recorder's signal. Returns whether one of them used it.
    pub(super) fn deliver<M>(
        &mut self,
        surface: &Surface<M>,
        recorder: &Recorder,
        screen: Size,
        clipboard: &mut dyn Clipboard,
        messages: &mut Vec<M>,
    ) -> bool {
        let (mut root, node) = self.lay_out(surface, recorder, screen);
        let mut shell = Shell::new(messages);
        // iced has no event for a signal; this one is ignored by its containers and passed on.
        root.as_widget_mut().update(
            &mut self.tree,
            &Event::Window(window::Event::Focused),
            Layout::new(&node),
            mouse::Cursor::Unavailable,
            recorder,
            clipboard,
            &mut shell,
            &EVERYWHERE,
        );
        shell.is_event_captured()
    }

    /// Where it is on the screen.
    pub fn rect(&self) -> Rectangle {
        self.frame * self.showing.transformation
    }

    pub fn is_shown(&self) -> bool {
        self.showing.opacity > 0.0 && self.showing.presence != Presence::Offstage
    }

    pub(super) fn takes_input(&self) -> bool {
        self.is_shown() && self.showing.presence != Presence::Ghost
    }

    /// The point of its interface that shows at a point of the screen.
    pub(super) fn inward(&self, on_screen: Point) -> Point {
        let (rect, size) = (self.rect(), self.frame.size());
        let unit = Point::new(
            (on_screen.x - rect.x) / rect.width,
            (on_screen.y - rect.y) / rect.height,
        );
        let unit = self.showing.lens.map_or(unit, |lens| lens(unit));
        Point::new(unit.x * size.width, unit.y * size.height)
    }

    /// Where a rectangle of its interface is on the screen.
    pub fn outward(&self, inside: Rectangle) -> Rectangle {
        let place =
            self.showing.transformation * Transformation::translate(self.frame.x, self.frame.y);
        let mut rect = inside * place;
        if self.showing.lens.is_some() {
            // A lens is gentle, so undoing its error a few times is as good as inverting it.
            for _ in 0..3 {
                rect = rect + (inside.center() - self.inward(rect.center())) * place.scale_factor();
            }
        }
        rect
    }

    /// Whether it stops the pointer at a point of the screen.
    pub(super) fn stops(&self, on_screen: Point) -> bool {
        self.takes_input()
            && self.rect().contains(on_screen)
            && (self.showing.background.a > 0.0 || self.sheet.top(self.inward(on_screen)).is_some())
    }
}
