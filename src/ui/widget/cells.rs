//! A list or a grid of any length, in which only the cells near the visible part exist.

use std::collections::BTreeMap;

use iced::advanced::widget::{Id, Operation, Tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::{Event, Length, Point, Rectangle, Size, Theme, Vector, mouse};

use super::keeps;
use crate::ui::sheet::{Role, Spot};
use crate::ui::{Element, Recorder};

/// Cells exist this far beyond what shows, so that the focus has somewhere to go.
const MARGIN: f32 = 160.0;

/// The id of the [`Cells::current`] cell, for `Scroll::reveal`.
pub const CURRENT_CELL: Id = Id::new("current cell");

type Build<'a, T, M> = Box<dyn Fn(&T) -> Element<'a, M> + 'a>;

pub struct Cells<'a, T, M> {
    items: Vec<T>,
    height: f32,
    least_width: f32,
    gap: f32,
    current: Option<usize>,
    label: Box<dyn Fn(&T) -> String + 'a>,
    cell: Build<'a, T, M>,
    built: Vec<(usize, Element<'a, M>)>,
}

/// Cells of one `height`, for the top of a `scroll`. `label` names an item that is too far away to
/// be built, so that a script can scroll to it.
pub fn cells<'a, T, M>(
    items: Vec<T>,
    height: f32,
    label: impl Fn(&T) -> String + 'a,
    cell: impl Fn(&T) -> Element<'a, M> + 'a,
) -> Cells<'a, T, M> {
    Cells {
        items,
        height,
        least_width: f32::INFINITY,
        gap: 0.0,
        current: None,
        label: Box::new(label),
        cell: Box::new(cell),
        built: Vec::new(),
    }
}

impl<T, M> Cells<'_, T, M> {
    /// As many columns as there is room for.
    pub fn grid(mut self, least_width: f32, gap: f32) -> Self {
        (self.least_width, self.gap) = (least_width, gap);
        self
    }

    pub fn current(mut self, is_current: impl Fn(&T) -> bool) -> Self {
        self.current = self.items.iter().position(is_current);
        self
    }

    fn columns(&self, width: f32) -> usize {
        (((width + self.gap) / (self.least_width + self.gap)) as usize).max(1)
    }

    fn place(&self, index: usize, width: f32) -> Rectangle {
        let columns = self.columns(width);
        let pitch = ((width + self.gap) / columns as f32).floor();
        let corner = Point::new(
            pitch * (index % columns) as f32,
            (self.height + self.gap) * (index / columns) as f32,
        );
        Rectangle::new(corner, Size::new(pitch - self.gap, self.height))
    }

    fn place_in(&self, index: usize, bounds: Rectangle) -> Rectangle {
        self.place(index, bounds.width) + Vector::new(bounds.x, bounds.y)
    }
}

/// Each built cell's state, by its place in the whole list, so that scrolling reshapes no text.
#[derive(Default)]
struct State(BTreeMap<usize, Tree>);

impl<T, M> Widget<M, Theme, Recorder> for Cells<'_, T, M> {
    keeps!(State);

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Shrink)
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        recorder: &Recorder,
        limits: &layout::Limits,
    ) -> layout::Node {
        let State(trees) = tree.state.downcast_mut();
        let (width, pitch) = (limits.max().width, self.height + self.gap);
        let (count, columns) = (self.items.len(), self.columns(width));
        let height = (count.div_ceil(columns) as f32 * pitch - self.gap).max(0.0);
        let (top, extent) = recorder.scrolled.get();
        let top = top.min(height - extent).max(0.0);
        let first = ((top - MARGIN) / pitch) as usize * columns;
        let end = (((top + extent + MARGIN) / pitch).ceil() as usize).saturating_mul(columns);
        let near = first..end.min(count);

        trees.retain(|index, _| near.contains(index));
        self.built.clear();
        let mut nodes = Vec::new();
        for index in near {
            let mut cell = (self.cell)(&self.items[index]);
            let tree = trees.entry(index).or_insert_with(Tree::empty);
            tree.diff(&cell);
            let place = self.place(index, width);
            let room = layout::Limits::new(Size::ZERO, place.size());
            let node = cell.as_widget_mut().layout(tree, recorder, &room);
            nodes.push(node.move_to(place.position()));
            self.built.push((index, cell));
        }
        layout::Node::with_children(Size::new(width, height), nodes)
    }

    fn operate(
        &mut self,
        _tree: &mut Tree,
        layout: Layout<'_>,
        _recorder: &Recorder,
        operation: &mut dyn Operation,
    ) {
        if let Some(index) = self.current {
            operation.container(Some(&CURRENT_CELL), self.place_in(index, layout.bounds()));
        }
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        recorder: &Recorder,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let State(trees) = tree.state.downcast_mut();
        let all = self.built.iter_mut().zip(trees.values_mut());
        for (((_, cell), tree), place) in all.zip(layout.children()) {
            let cell = cell.as_widget_mut();
            cell.update(
                tree, event, place, cursor, recorder, clipboard, shell, viewport,
            );
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        recorder: &mut Recorder,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let State(trees) = tree.state.downcast_ref();
        let all = self.built.iter().zip(trees.values());
        for (((_, cell), tree), place) in all.zip(layout.children()) {
            let cell = cell.as_widget();
            cell.draw(tree, recorder, theme, style, place, cursor, viewport);
        }
        for (index, item) in self.items.iter().enumerate() {
            if !trees.contains_key(&index) {
                recorder.spot(Spot {
                    role: Role::LINK,
                    label: (self.label)(item),
                    bounds: self.place_in(index, layout.bounds()),
                    ..Spot::default()
                });
            }
        }
    }
}

impl<'a, T: 'a, M: 'a> From<Cells<'a, T, M>> for Element<'a, M> {
    fn from(cells: Cells<'a, T, M>) -> Self {
        Self::new(cells)
    }
}
