//! Text that the player can edit. It draws only the text: dress it with a container.

use std::sync::Arc;

use iced::advanced::renderer::{self, Renderer as _};
use iced::advanced::text::editor::{Action, Edit, Editor as _, Selection};
use iced::advanced::text::{LineHeight, Wrapping, highlighter};
use iced::advanced::widget::{Id, Operation, Tree};
use iced::advanced::{Layout, Shell, Widget, clipboard, layout};
use iced::widget::text_editor::Motion;
use iced::{Color, Font, Length, Padding, Point, Rectangle, Size, Theme, Vector, mouse};
use iced_wgpu::graphics::text::{Editor, cosmic_text::Align};

use super::shaping::{Run, Setting, Shaped, shape};
use super::{Reply, answers_signals, element, keeps};
use crate::sound::Cue;
use crate::ui::editing::{self, Command};
use crate::ui::input::{Keystroke, Modifiers};
use crate::ui::sheet::{Focus, Glyphs, Role, Spot, SpotId};
use crate::ui::signal::Signal;
use crate::ui::{Recorder, fonts, key, theme};

const LEADING: f32 = 1.4;
/// The editor is given this much room, so that it never scrolls by itself.
const ENDLESS: f32 = 1e6;
/// How a `scroll` finds the caret.
pub(super) const CARET: Id = Id::new("caret");

type KeyHandler<'a, M> = Box<dyn Fn(&Keystroke, Modifiers) -> Option<M> + 'a>;

pub struct Field<'a, M> {
    label: String,
    value: String,
    hint: String,
    font: Font,
    size: f32,
    color: Option<Color>,
    padding: Padding,
    least_lines: Option<usize>,
    most_chars: usize,
    focus: Focus,
    block_caret: Option<bool>,
    on_input: Box<dyn Fn(String) -> M + 'a>,
    on_submit: Option<M>,
    on_key: Option<KeyHandler<'a, M>>,
}

/// One line of at most 200 characters, unless told otherwise.
pub fn field<'a, M>(
    label: impl Into<String>,
    value: &str,
    on_input: impl Fn(String) -> M + 'a,
) -> Field<'a, M> {
    Field {
        label: label.into(),
        value: value.to_owned(),
        hint: String::new(),
        font: fonts::SANS,
        size: 14.0,
        color: None,
        padding: Padding::ZERO,
        least_lines: None,
        most_chars: 200,
        focus: Focus::OnRequest,
        block_caret: None,
        on_input: Box::new(on_input),
        on_submit: None,
        on_key: None,
    }
}

impl<'a, M> Field<'a, M> {
    /// Shown while it is empty.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = hint.into();
        self
    }

    pub fn font(mut self, font: Font, size: f32) -> Self {
        (self.font, self.size) = (fonts::drawable(font), size);
        self
    }

    pub fn color(mut self, color: Color) -> Self {
        self.color = Some(color);
        self
    }

    pub fn padding(mut self, padding: impl Into<Padding>) -> Self {
        self.padding = padding.into();
        self
    }

    /// Wraps, takes Enter as a line break, and grows from this many lines: put it in a `scroll`.
    pub fn many_lines(mut self, least: usize) -> Self {
        self.least_lines = Some(least);
        self
    }

    /// Typing or pasting that would pass this is refused with a sound.
    pub fn most_chars(mut self, most: usize) -> Self {
        self.most_chars = most;
        self
    }

    pub fn focus_first(mut self) -> Self {
        self.focus = Focus::First;
        self
    }

    /// A terminal's caret. The caller blinks it.
    pub fn block_caret(mut self, lit: bool) -> Self {
        self.block_caret = Some(lit);
        self
    }

    pub fn on_submit(mut self, message: M) -> Self {
        self.on_submit = Some(message);
        self
    }

    /// Offered each key that is not for editing, such as Tab, before it can move the focus.
    pub fn on_key(mut self, message: impl Fn(&Keystroke, Modifiers) -> Option<M> + 'a) -> Self {
        self.on_key = Some(Box::new(message));
        self
    }

    fn line_height(&self) -> f32 {
        (self.size * LEADING).round()
    }

    fn insert(&self, editor: &mut Editor, text: &str, recorder: &Recorder) {
        let replaced = editor.copy().map_or(0, |selected| selected.chars().count());
        let room = (self.most_chars + replaced).saturating_sub(self.value.chars().count());
        if text.chars().nth(room).is_some() {
            return recorder.play(Cue::Refuse);
        }
        editor.perform(editing::paste(text, self.least_lines.is_some()));
    }
}

impl<M: Clone> Field<'_, M> {
    fn answer(&self, state: &mut State, _bounds: Rectangle, reply: &mut Reply<M>) -> bool {
        let inside =
            |within: Point| within + Vector::new(state.slid - self.padding.left, -self.padding.top);
        let editor = &mut state.editor;
        let command = match reply.recorder.signal_for(state.id) {
            Some(Signal::Grab { clicks: 2, .. }) => Command::Do(Action::SelectWord),
            Some(Signal::Grab { clicks: 3, .. }) => Command::Do(Action::SelectLine),
            Some(Signal::Grab { within, .. }) => Command::Do(Action::Click(inside(*within))),
            Some(Signal::Pull { within }) => Command::Do(Action::Drag(inside(*within))),
            Some(Signal::Accept) => Command::Submit,
            Some(Signal::Text(text)) => Command::Type(text.clone()),
            Some(Signal::Preedit(text)) => {
                state.preedit.clone_from(text);
                return true;
            }
            Some(Signal::Key(stroke, held)) => {
                match editing::command(stroke, *held, self.least_lines.is_some()) {
                    Some(command) => command,
                    None => {
                        return reply.send(self.on_key.as_ref().and_then(|own| own(stroke, *held)));
                    }
                }
            }
            _ => return false,
        };
        match command {
            Command::Submit => return reply.send(self.on_submit.clone()),
            Command::Do(action) => editor.perform(action),
            Command::Type(text) => self.insert(editor, &text, reply.recorder),
            Command::DeleteTo(motion) => {
                if editor.copy().is_none() {
                    editor.perform(Action::Select(motion));
                }
                if editor.copy().is_some() {
                    editor.perform(Action::Edit(Edit::Delete));
                }
            }
            Command::Copy | Command::Cut => {
                if let Some(selected) = editor.copy() {
                    reply.clipboard.write(clipboard::Kind::Standard, selected);
                    if matches!(command, Command::Cut) {
                        editor.perform(Action::Edit(Edit::Delete));
                    }
                }
            }
        }
        let value = contents(editor);
        if value != self.value {
            reply.send(Some((self.on_input)(value)));
        }
        true
    }
}

fn contents(editor: &Editor) -> String {
    let lines: Vec<_> = editor
        .buffer()
        .lines
        .iter()
        .map(|line| line.text())
        .collect();
    lines.join("\n")
}

#[derive(Default)]
struct State {
    id: SpotId,
    editor: Editor,
    preedit: String,
    /// How far a single line has slid left to keep its caret in view.
    slid: f32,
    /// A copy of the editor's glyphs, the hint or the preedit, and a key of what they were made from.
    shown: Option<(Glyphs, Shaped, u64)>,
}

impl<M: Clone> Widget<M, Theme, Recorder> for Field<'_, M> {
    keeps!(State);
    answers_signals!();

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Shrink)
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        recorder: &Recorder,
        limits: &layout::Limits,
    ) -> layout::Node {
        let state: &mut State = tree.state.downcast_mut();
        recorder.name(&mut state.id);
        let width = (limits.max().width - self.padding.x()).clamp(1.0, ENDLESS);
        let (room, wrapping) = match self.least_lines {
            Some(_) => (width, Wrapping::WordOrGlyph),
            None => (ENDLESS, Wrapping::None),
        };
        // The editor reaches for the fonts by itself, so they have to be installed first.
        fonts::with(|_| ());
        let replaced = state.shown.is_none() || contents(&state.editor) != self.value;
        if replaced {
            state.editor = Editor::with_text("");
        }
        let line_height = LineHeight::Absolute(self.line_height().into());
        let reflow = |editor: &mut Editor| {
            let (room, size) = (Size::new(room, ENDLESS), self.size.into());
            editor.update(
                room,
                self.font,
                size,
                line_height,
                wrapping,
                &mut highlighter::PlainText,
            );
        };
        reflow(&mut state.editor);
        if replaced {
            state
                .editor
                .perform(Action::Edit(Edit::Paste(Arc::new(self.value.clone()))));
            state.editor.perform(Action::Move(Motion::DocumentEnd));
            reflow(&mut state.editor);
        }

        let aside = if state.preedit.is_empty() {
            &self.hint
        } else {
            &state.preedit
        };
        let source = key((
            &self.value,
            aside,
            self.font,
            self.size.to_bits(),
            width.to_bits(),
        ));
        if state.shown.as_ref().is_none_or(|shown| shown.2 != source) {
            let run = Run {
                text: aside,
                font: self.font,
                ink: 0,
            };
            let setting = Setting {
                size: self.size,
                leading: LEADING,
                tracking: 0.0,
                align: Align::Left,
                most_lines: 1,
            };
            let mut buffer = state.editor.buffer().clone();
            fonts::with(|fonts| buffer.shape_until_scroll(fonts, false));
            state.shown = Some((
                Glyphs(Arc::new(buffer)),
                shape(&[run], setting, width),
                source,
            ));
        }
        let used = state.editor.min_bounds();
        if let (None, Selection::Caret(caret)) = (self.least_lines, state.editor.selection()) {
            let needed = |x: f32| (x + self.size - width).max(0.0);
            state.slid = state
                .slid
                .min(needed(used.width))
                .min(caret.x)
                .max(needed(caret.x));
        }
        let least = self.least_lines.unwrap_or(1) as f32 * self.line_height();
        layout::Node::new(Size::new(width, used.height.max(least)).expand(self.padding))
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _recorder: &Recorder,
        operation: &mut dyn Operation,
    ) {
        let state: &State = tree.state.downcast_ref();
        if let Selection::Caret(at) = state.editor.selection() {
            let inner = layout.bounds().shrink(self.padding);
            let caret = Rectangle::new(at, Size::new(1.0, self.line_height()));
            operation.container(Some(&CARET), caret + Vector::new(inner.x, inner.y));
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        recorder: &mut Recorder,
        _theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        let state: &State = tree.state.downcast_ref();
        let Some((glyphs, aside, _)) = &state.shown else {
            return;
        };
        let (bounds, ink) = (layout.bounds(), self.color.unwrap_or(style.text_color));
        let inner = bounds.shrink(self.padding);
        let origin = Vector::new(inner.x - state.slid, inner.y);
        let (at, selected) = match state.editor.selection() {
            Selection::Caret(at) => (at, Vec::new()),
            Selection::Range(rects) => (
                rects.last().map_or(Point::ORIGIN, Rectangle::position),
                rects,
            ),
        };
        let caret = Rectangle::new(at + origin, Size::new(1.5, self.line_height()));
        recorder.spot(Spot {
            id: state.id,
            role: Role::Field { caret },
            label: self.label.clone(),
            bounds,
            focus: self.focus,
            cursor: mouse::Interaction::Text,
            ..Spot::default()
        });
        let focused = recorder.attention.has_focus(state.id);
        recorder.with_layer(inner.expand([self.size * 0.2, 1.0]), |recorder| {
            for rect in selected.iter().filter(|_| focused) {
                let wash = if self.block_caret.is_some() {
                    ink
                } else {
                    theme::FOCUS
                };
                recorder.fill(*rect + origin, 2.0, wash.scale_alpha(0.28));
            }
            let written = Rectangle::with_size(state.editor.min_bounds()) + origin;
            recorder.glyphs(glyphs, written, ink);
            recorder.report(&self.value, written);
            let beside = Rectangle::new(caret.position(), aside.size);
            if !state.preedit.is_empty() {
                recorder.fill(beside, 2.0, ink);
                recorder.glyphs(&aside.inks[0], beside, ink.inverse());
                recorder.report(&state.preedit, beside);
            } else if self.value.is_empty() {
                recorder.glyphs(&aside.inks[0], beside, ink.scale_alpha(0.64));
                recorder.report(&self.hint, beside);
            }
            match self.block_caret {
                _ if !focused || !selected.is_empty() => {}
                None => recorder.fill(caret.shrink([1.0, 0.0]), 0.0, ink),
                Some(false) => {}
                Some(true) => {
                    // Over a letter it is dimmer, so that the letter can still be read.
                    let over_letter = at.x < state.editor.min_bounds().width - 0.5;
                    let block = Rectangle {
                        width: self.size * 0.6,
                        ..caret
                    };
                    let color = ink.scale_alpha(if over_letter { 0.4 } else { 1.0 });
                    recorder.fill(block.shrink([self.size * 0.15, 0.0]), 0.0, color);
                }
            }
        });
    }
}

element!(Field<'a, M>);
