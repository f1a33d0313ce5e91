//! Every line of text that is drawn, reported or not, with what it takes to measure it.

use iced::{Background, Color, Rectangle, Vector, mouse};

use super::{Pane, Stage};
use crate::ui::sheet::{Mark, Shape, Written};
use crate::ui::surface::SurfaceId;

/// One line of a text, or the part of it that is in one colour. Lengths are points of the screen.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    pub words: String,
    /// Lines of one paragraph share this, and no others do.
    pub paragraph: (SurfaceId, usize),
    pub surface_name: String,
    pub size: f32,
    /// From its first letter to its last, and from the top of a capital to the baseline.
    pub bounds: Rectangle,
    /// The part of the screen in which it can show.
    pub clip: Rectangle,
    /// The button or field that it is written in.
    pub control: Option<Rectangle>,
    /// The scrolling area that it is in.
    pub page: Option<Rectangle>,
    pub color: Color,
    pub disabled: bool,
    /// Something later on its own surface is drawn over it.
    pub overdrawn: bool,
    /// Another surface is over it, or a dialog has the player's attention.
    pub behind: bool,
}

/// In ems, and near enough for every face.
const CAPITAL_HEIGHT: f32 = 0.72;

impl Stage {
    /// Back to front.
    pub fn lines(&self) -> Vec<Line> {
        let first_reachable = self.panes.len() - self.reachable().len();
        let mut lines = Vec::new();
        for (depth, pane) in self.panes.iter().enumerate() {
            let above = &self.panes[depth + 1..];
            for written in pane.sheet.written.iter().filter(|_| pane.is_shown()) {
                lines.extend(lines_of(pane, written).map(|mut line| {
                    let on_screen = line.clip.intersection(&Rectangle::with_size(self.screen));
                    line.clip = on_screen.unwrap_or_default();
                    line.behind = depth < first_reachable
                        || above.iter().any(|over| covers(over, line.bounds));
                    line
                }));
            }
        }
        lines
    }
}

fn lines_of<'a>(pane: &'a Pane, written: &'a Written) -> impl Iterator<Item = Line> + 'a {
    let sheet = &pane.sheet;
    let around = move || {
        let parent = written.parent.and_then(|parent| sheet.spot(parent));
        parent.into_iter().flat_map(|spot| sheet.outwards(spot))
    };
    written.glyphs.0.layout_runs().filter_map(move |run| {
        // Glyphs in the paragraph's other colours are there too, made transparent.
        let own = || run.glyphs.iter().filter(|glyph| glyph.color_opt.is_none());
        let letters = |start: usize, end: usize| run.text.get(start..end).unwrap_or_default();
        let mut inked = own().filter(|glyph| !letters(glyph.start, glyph.end).trim().is_empty());
        let first = inked.next()?;
        let last = inked.next_back().unwrap_or(first);
        let mut parts: Vec<_> = own().map(|glyph| (glyph.start, glyph.end)).collect();
        parts.dedup();
        let words: String = parts.iter().map(|part| letters(part.0, part.1)).collect();
        let height = first.font_size * CAPITAL_HEIGHT;
        let within = Rectangle {
            x: first.x,
            y: run.line_y - height,
            width: last.x + last.w - first.x,
            height,
        };
        let bounds = within * written.scale + Vector::new(written.at.x, written.at.y);
        let control =
            (around().take_while(|spot| !spot.is_scroll())).find(|spot| spot.is_control());
        let page = around().find(|spot| spot.is_scroll());
        let later = &sheet.marks[written.marks_before..];
        Some(Line {
            words: words.trim().to_owned(),
            paragraph: (pane.showing.id, written.paragraph),
            surface_name: pane.showing.name.clone(),
            size: first.font_size * written.scale * pane.showing.transformation.scale_factor(),
            bounds: pane.outward(bounds),
            clip: pane.outward(written.clip),
            control: control.map(|spot| pane.outward(spot.bounds)),
            page: page.map(|spot| pane.outward(spot.bounds)),
            color: written.color.scale_alpha(pane.showing.opacity),
            disabled: around().any(|spot| spot.cursor == mouse::Interaction::NotAllowed),
            overdrawn: (later.iter().filter_map(filled)).any(|fill| obscures(fill, bounds)),
            behind: false,
        })
    })
}

/// The area that a mark fills, unless it is only an outline or text.
fn filled(mark: &Mark) -> Option<Rectangle> {
    match &mark.shape {
        Shape::Quad(_, Background::Color(color)) if color.a < 0.2 => None,
        Shape::Quad(quad, _) => quad.bounds.intersection(&mark.clip),
        Shape::Image(..) => Some(mark.reach),
        Shape::Text { .. } => None,
    }
}

/// A caret or a line through it does not count.
fn obscures(fill: Rectangle, text: Rectangle) -> bool {
    (fill.intersection(&text)).is_some_and(|shared| shared.width.min(shared.height) > 3.0)
}

fn covers(over: &Pane, text: Rectangle) -> bool {
    let mut fills = over.sheet.marks.iter().filter_map(filled);
    let solid = over.showing.background.a > 0.0 || over.showing.mirror.is_some();
    over.is_shown()
        && over.rect().intersects(&text)
        && (solid || fills.any(|fill| obscures(over.outward(fill), text)))
}
