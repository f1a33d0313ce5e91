//! A paragraph that can be clipped, and what comes of pressing it.

use iced::{Center, Color, Fill, Point, Rectangle, Right, color, mouse};

use super::{INSET, Prose, anchor};
use crate::content::Text;
use crate::sound::Cue;
use crate::story::Effect;
use crate::ui::widget::{Look, container, icon, motion, paint, press, row, stack};
use crate::ui::{Cx, Element, Icon, MenuItem, Request, kit, theme};

/// What to open to see every clipping.
pub const CLIPPINGS: &str = "clippings";

const WASH: Color = color!(0xf7c455);
const PADDING: [f32; 2] = [5.0, INSET];

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Clip(Passage),
    Unclip(Passage),
    Menu(Point, Passage),
    /// A link, as `Request::Open` takes it.
    Follow(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Passage {
    source: String,
    paragraph: String,
}

impl Event {
    /// Does what was asked. `wrap` makes the app's message for the items of a menu.
    pub fn apply<M>(self, cx: &mut Cx, wrap: impl Fn(Self) -> M) -> Option<Request<M>> {
        let library = cx.library;
        match self {
            Self::Follow(subject) => return Some(Request::Open(subject)),
            Self::Clip(at) => {
                let words = library.paragraph(&at.source, &at.paragraph)?;
                let effects = cx.progress.clip(library.meta(&at.source)?, words);
                cx.emit(effects);
                cx.play(Cue::Clip);
            }
            Self::Unclip(at) => {
                let kept = cx
                    .progress
                    .clipping(library.meta(&at.source)?, &at.paragraph)?;
                cx.progress.unclip(&kept.clone());
                cx.emit([Cue::PageTurn.into(), Effect::Save]);
            }
            Self::Menu(point, at) => {
                let clipped = cx
                    .progress
                    .is_clipped(library.meta(&at.source)?, &at.paragraph);
                let items = [
                    offer(clipped, at),
                    (
                        Icon::FolderOpen,
                        "clip-see-all",
                        Self::Follow(CLIPPINGS.into()),
                    ),
                ];
                let item =
                    |(icon, key, event)| MenuItem::new(icon, library.words.get(key), wrap(event));
                return Some(Request::Menu(point, items.map(item).into()));
            }
        }
        None
    }
}

/// What can be done with a paragraph: an icon, the key of a label, and the event.
fn offer(clipped: bool, at: Passage) -> (Icon, &'static str, Event) {
    match clipped {
        false => (Icon::Stamp, "clip-to-wax", Event::Clip(at)),
        true => (Icon::X, "clip-remove", Event::Unclip(at)),
    }
}

/// Which edge the pill straddles. What is drawn next covers it, so close rows have it above.
#[derive(Clone, Copy)]
pub(super) enum Pill {
    Above,
    Below,
}

impl<'a> Prose<'a> {
    /// Pads `content`, which shows `words`, and makes it clippable if the prose is. It fills the
    /// width, and is labelled with the words.
    pub fn paragraph(
        &self,
        words: &Text,
        content: impl Into<Element<'a, Event>>,
    ) -> Element<'a, Event> {
        self.clipping(words, content.into(), Pill::Below)
    }

    /// A [`Self::paragraph`] for one of many close rows, such as a message.
    pub fn close_paragraph(
        &self,
        words: &Text,
        content: impl Into<Element<'a, Event>>,
    ) -> Element<'a, Event> {
        self.clipping(words, content.into(), Pill::Above)
    }

    pub(super) fn clipping(
        &self,
        words: &Text,
        content: Element<'a, Event>,
        pill: Pill,
    ) -> Element<'a, Event> {
        let padded = container(content).padding(PADDING).width(Fill);
        let Some(source) = self.source else {
            return padded.into();
        };
        let at = Passage {
            source: source.id.clone(),
            paragraph: words.id.clone(),
        };
        let clipped = self.view.progress.is_clipped(source, &words.id);
        let marked = self.marked.filter(|(id, _)| *id == words.id);
        let marked = marked.map_or(0.0, |(_, strength)| strength);
        let marks = paint(Fill, Fill, move |recorder, bounds| {
            if clipped {
                let edge = Rectangle {
                    x: bounds.x + 3.0,
                    width: 3.0,
                    ..bounds.shrink(6.0)
                };
                recorder.fill(edge, 1.5, theme::AMBER.bright);
            }
            // The press's own ring would be drawn through the pill.
            if recorder.attention.steering {
                recorder.outline(bounds, 8.0, 2.0, theme::FOCUS.scale_alpha(recorder.lit));
            }
            if marked > 0.0 {
                recorder.outline(bounds, 8.0, 2.0, theme::AMBER.bright.scale_alpha(marked));
            }
        });
        let look = Look {
            fill: WASH.scale_alpha((0.4 * marked).max(if clipped { 0.16 } else { 0.0 })),
            lit_fill: WASH.scale_alpha((0.4 * marked).max(0.24)),
            sink: 0.008,
            ring: None,
            ..Look::BARE
        };
        let all = stack![padded, marks, self.pill(clipped, at.clone(), pill)];
        let paragraph = press(self.view.progress.fill(&words.plain), all)
            .look(look)
            .cue(None)
            .on_press(Event::Clip(at.clone()))
            .on_menu(move |point| Event::Menu(point, at.clone()));
        container(paragraph).id(anchor(&words.id)).into()
    }

    fn pill(&self, clipped: bool, at: Passage, side: Pill) -> Element<'a, Event> {
        let (glyph, key, event) = offer(clipped, at);
        let label = self.view.say(key);
        let face = row![icon(glyph, 13.0), kit::strong(&label).size(13.0).lines(1)];
        let mut pill = press(label, face.spacing(6).align_y(Center))
            .padding([4, 13])
            .look(Look::solid(theme::INK, Color::WHITE))
            .cue(None)
            .on_press(event);
        if !clipped {
            // Accepting the paragraph itself does the same.
            pill = pill.pointer_only(mouse::Interaction::Pointer);
        }
        let pill = motion(pill).while_lit();
        let placed = match side {
            Pill::Above => container(pill.slide(-8.0, -18.0)).align_top(Fill),
            Pill::Below => container(pill.slide(-8.0, 14.0)).align_bottom(Fill),
        };
        placed.width(Fill).align_x(Right).into()
    }
}
