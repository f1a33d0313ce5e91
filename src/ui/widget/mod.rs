//! The widgets that every screen is built from. Layout containers are iced's own.

mod cells;
mod field;
mod fold;
mod motion;
mod paint;
mod press;
mod scroll;
mod shaping;
mod text;

pub use cells::{CURRENT_CELL, Cells, cells};
pub use field::{Field, field};
pub use fold::{Fold, fold};
pub use iced::widget::{Column, Row, center, column, container, pin, row, space, stack};
pub use motion::{Moving, motion};
pub use paint::{Painting, paint, picture};
pub use press::{Look, Press, press};
pub use scroll::{Scroll, scroll};
pub use text::{Span, Text, icon, rich, text};

/// Lets a widget be used wherever an element is wanted.
macro_rules! element {
    ($widget:ty) => {
        impl<'a, M: Clone + 'a> From<$widget> for $crate::ui::Element<'a, M> {
            fn from(widget: $widget) -> Self {
                Self::new(widget)
            }
        }
    };
}

/// The tree methods of a widget whose one child is `self.content`, and that keeps a `$state`.
macro_rules! wraps_content {
    ($state:ty) => {
        $crate::ui::widget::keeps!($state);

        fn children(&self) -> Vec<Tree> {
            vec![Tree::new(&self.content)]
        }

        fn diff(&self, tree: &mut Tree) {
            tree.diff_children(std::slice::from_ref(&self.content));
        }

        fn operate(
            &mut self,
            tree: &mut Tree,
            layout: Layout<'_>,
            recorder: &Recorder,
            operation: &mut dyn iced::advanced::widget::Operation,
        ) {
            for inner in layout.children() {
                let content = self.content.as_widget_mut();
                content.operate(&mut tree.children[0], inner, recorder, operation);
            }
        }
    };
}

/// The tree methods of a widget that keeps a `$state` between frames.
macro_rules! keeps {
    ($state:ty) => {
        fn tag(&self) -> iced::advanced::widget::tree::Tag {
            iced::advanced::widget::tree::Tag::of::<$state>()
        }

        fn state(&self) -> iced::advanced::widget::tree::State {
            iced::advanced::widget::tree::State::new(<$state>::default())
        }
    };
}

/// `Widget::update` for a widget that answers signals with `self.answer(..)`, then passes the
/// event to `self.content` if it says so.
macro_rules! answers_signals {
    ($($content:ident)?) => {
        fn update(
            &mut self,
            tree: &mut Tree,
            _event: &iced::Event,
            layout: Layout<'_>,
            _cursor: iced::mouse::Cursor,
            recorder: &Recorder,
            clipboard: &mut dyn iced::advanced::Clipboard,
            shell: &mut Shell<'_, M>,
            _viewport: &Rectangle,
        ) {
            let mut reply = $crate::ui::widget::Reply { recorder, clipboard, shell };
            if self.answer(tree.state.downcast_mut(), layout.bounds(), &mut reply) {
                reply.shell.capture_event();
            }
            $(if let Some(inner) = layout.children().next() {
                self.$content.as_widget_mut().update(
                    &mut tree.children[0], _event, inner, _cursor, recorder, clipboard, shell, _viewport,
                );
            })?
        }
    };
}

use {answers_signals, element, keeps, wraps_content};

/// What a widget can do in answer to a signal.
struct Reply<'r, 's, M> {
    recorder: &'r super::Recorder,
    clipboard: &'r mut dyn iced::advanced::Clipboard,
    shell: &'r mut iced::advanced::Shell<'s, M>,
}

impl<M> Reply<'_, '_, M> {
    /// Sends the message, if there is one, and says whether there was.
    fn send(&mut self, message: Option<M>) -> bool {
        message.map(|message| self.shell.publish(message)).is_some()
    }
}

type Handler<'a, T, M> = Option<Box<dyn Fn(T) -> M + 'a>>;
