//! The parts of MalusOS's design that more than one screen uses.

use iced::font::Weight;
use iced::widget::Container;
use iced::{Background, Border, Center, Color, Fill, Length, Rectangle, Theme};

use super::theme::{self, Accent};
use super::widget::{
    Look, Painting, Press, Text, center, column, container, field, icon, paint, press, row, text,
};
use super::{Element, Icon, Recorder};

pub type Panel<'a, M> = Container<'a, M, Theme, Recorder>;

/// Anything on a rounded fill.
pub fn panel<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    fill: impl Into<Background>,
    radius: f32,
) -> Panel<'a, M> {
    dressed(
        content,
        container::background(fill).border(Border::default().rounded(radius)),
    )
}

/// A white card with a hairline and a slight shadow.
pub fn card<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Panel<'a, M> {
    let edge = Border::default().rounded(12).width(1).color(theme::RULE);
    dressed(
        content,
        container::background(theme::PAPER)
            .border(edge)
            .shadow(theme::shadow(3.0)),
    )
}

pub fn dressed<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    style: container::Style,
) -> Panel<'a, M> {
    container(content).style(move |_| style)
}

/// A plain block of colour.
pub fn block<'a>(
    width: impl Into<Length>,
    height: impl Into<Length>,
    radius: f32,
    fill: impl Into<Background>,
) -> Painting<'a> {
    let fill = fill.into();
    paint(width, height, move |recorder, bounds| {
        recorder.fill(bounds, radius, fill)
    })
}

pub fn rule<'a>() -> Painting<'a> {
    block(Fill, 1, 0.0, theme::RULE)
}

pub fn strong<M>(words: impl Into<String>) -> Text<M> {
    text(words).weight(Weight::Semibold)
}

/// Small secondary text.
pub fn caption<M>(words: impl Into<String>) -> Text<M> {
    text(words).size(13.0).color(theme::MUTED)
}

/// Small spaced capitals, above a heading.
pub fn eyebrow<M>(words: &str, color: Color) -> Text<M> {
    let capitals = text(words.to_uppercase()).size(12.0).weight(Weight::Bold);
    capitals.tracking(0.06).color(color)
}

pub fn heading<M>(words: impl Into<String>, size: f32) -> Text<M> {
    text(words)
        .size(size)
        .weight(Weight::Bold)
        .tracking(-0.025)
        .leading(1.18)
}

/// The pill for the main thing to do.
pub fn button<'a, M: Clone + 'a>(label: impl Into<String>, fill: Color) -> Press<'a, M> {
    worded(label.into())
        .padding([9, 20])
        .look(Look::solid(fill, Color::WHITE))
}

/// Coloured words that can be pressed.
pub fn quiet_button<'a, M: Clone + 'a>(label: impl Into<String>, ink: Color) -> Press<'a, M> {
    let look = Look {
        ink: Some((ink, ink)),
        ..Look::wash(ink).rounded(999.0)
    };
    worded(label.into()).padding([9, 14]).look(look)
}

fn worded<'a, M: Clone + 'a>(label: String) -> Press<'a, M> {
    press(&label, strong(&label))
}

/// An icon 32 points square, whose label is also its tooltip.
pub fn icon_button<'a, M: Clone + 'a>(
    label: impl Into<String>,
    glyph: Icon,
    ink: Color,
) -> Press<'a, M> {
    let label = label.into();
    let look = Look {
        sink: 0.08,
        ..Look::wash(ink)
    };
    let button = press(&label, icon(glyph, 16.0).color(ink));
    button.padding(8).look(look).tip(label)
}

/// An app's icon.
pub fn tile<'a, M: Clone + 'a>(glyph: Icon, accent: Accent, size: f32) -> Panel<'a, M> {
    let style = container::background(accent.gradient())
        .border(Border::default().rounded(size * 0.27))
        .shadow(theme::shadow(size * 0.08));
    let glyph = icon(glyph, (size * 0.27).round() * 2.0).color(Color::WHITE);
    dressed(glyph, style).center(size)
}

/// A count of things that want attention.
pub fn badge<'a, M: Clone + 'a>(count: usize) -> Panel<'a, M> {
    let digits = if count > 99 {
        "99+".into()
    } else {
        count.to_string()
    };
    let width = 12.0 + 7.0 * digits.len() as f32;
    let digits = text(digits)
        .size(12.0)
        .weight(Weight::Bold)
        .leading(1.0)
        .color(Color::WHITE);
    panel(digits, theme::RED.deep, 10.0)
        .center_x(width)
        .center_y(19)
}

/// A bar that is `fraction` full.
pub fn meter<'a>(height: f32, fraction: f32, fill: Color, track: Color) -> Painting<'a> {
    paint(Fill, height, move |recorder, bounds| {
        recorder.fill(bounds, height / 2.0, track);
        if fraction > 0.0 {
            let width = (bounds.width * fraction.min(1.0)).max(height);
            recorder.fill(Rectangle { width, ..bounds }, height / 2.0, fill);
        }
    })
}

/// A search box. `clear` labels the button that empties it.
pub fn search<'a, M: Clone + 'a>(
    input: super::widget::Field<'a, M>,
    clear: Option<(String, M)>,
) -> Panel<'a, M> {
    let clear = clear.map(|(label, message)| {
        icon_button(label, Icon::X, theme::MUTED)
            .padding(4)
            .on_press(message)
    });
    let line = row![
        icon(Icon::Search, 15.0).color(theme::MUTED),
        input.padding([8, 0]),
        clear
    ];
    let edge = Border::default().rounded(10).width(1).color(theme::RULE);
    let line = line.spacing(6).align_y(Center);
    dressed(line, container::background(theme::PAPER).border(edge)).padding([0, 10])
}

/// The search box of an app: labelled `label`, and showing `hint` while it is empty.
pub fn search_box<'a, M: Clone + 'a>(
    view: super::View,
    hint: String,
    query: &str,
    on_input: impl Fn(String) -> M + 'a,
) -> Panel<'a, M> {
    let clear = (!query.is_empty()).then(|| (view.say("clear-search"), on_input(String::new())));
    search(field(view.say("search"), query, on_input).hint(hint), clear)
}

/// What a page shows when it has nothing to show.
pub fn empty<'a, M: Clone + 'a>(
    glyph: Icon,
    accent: Accent,
    title: impl Into<String>,
    detail: impl Into<String>,
) -> Panel<'a, M> {
    let emblem = panel(icon(glyph, 26.0).color(accent.deep), accent.tint(), 28.0).center(56);
    let words = column![strong(title).size(16.0).center(), caption(detail).center()];
    let all = column![emblem, words.spacing(4).align_x(Center)];
    center(all.spacing(12).max_width(280).align_x(Center)).padding(16)
}
