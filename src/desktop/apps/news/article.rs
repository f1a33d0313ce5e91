//! One story: its picture, headline and paragraphs, and what to read next.

use iced::font::Weight;
use iced::{Center, Color, Fill, Padding, Size};

use super::view::{follow, read_label, section, title, when};
use super::{Message, art};
use crate::content::Document;
use crate::desktop::apps::reading;
use crate::ui::prose::{INSET, Style, prose};
use crate::ui::widget::{Look, Press, column, container, icon, press, row, stack, text};
use crate::ui::{Element, Icon, View, kit, theme};

/// About seventy characters of the reading face.
const MEASURE: f32 = 660.0;
/// In a wider pane the picture stops running from edge to edge.
const WIDEST_PICTURE: f32 = 920.0;
const MOST_RELATED: usize = 3;

pub fn page<'a>(
    view: View<'a>,
    story: &'a Document,
    marked: Option<(&'a str, f32)>,
    room: Size,
    back: Option<Press<'a, Message>>,
) -> Element<'a, Message> {
    let (headline_size, body_size, margin) = match room.width {
        ..440.0 => (24.0, 17.0, 8.0),
        ..800.0 => (30.0, 18.0, 22.0),
        _ => (38.0, 20.0, 22.0),
    };
    let headline = kit::heading(title(view, story), headline_size).weight(Weight::ExtraBold);
    let head = column![
        section(view, story, theme::RED.deep),
        headline.tracking(-0.035).leading(1.08),
        container(kit::caption(byline(view, story))).padding(Padding::ZERO.top(2)),
        story.replaces.as_ref().map(|_| updated(view)),
    ];
    let style = Style::SERIF.size(body_size).accent(theme::RED.deep);
    let prose = prose(view, style).clippable(&story.meta).marking(marked);
    let words: Element<_> = column![
        prose.body(&story.body),
        reading::correction(view, prose, story)
    ]
    .into();
    let all = column![
        head.spacing(5).padding([0.0, INSET]),
        words.map(Message::Prose),
        related(view, story)
    ];
    let all = all
        .spacing(10)
        .max_width(MEASURE)
        .padding(Padding::new(margin).top(18).bottom(28));
    column![hero(view, story, room, back), all]
        .width(Fill)
        .align_x(Center)
        .into()
}

fn hero<'a>(
    view: View<'a>,
    story: &Document,
    room: Size,
    back: Option<Press<'a, Message>>,
) -> Element<'a, Message> {
    let framed = room.width > WIDEST_PICTURE;
    let width = if framed {
        WIDEST_PICTURE - 48.0
    } else {
        room.width
    };
    let height = (width * 0.279).min(room.height * 0.3).max(84.0);
    let picture = art::picture(
        view,
        story,
        Size::new(width, height),
        if framed { 14.0 } else { 0.0 },
    );
    let back = back.map(|back| {
        let look = Look {
            lit_fill: theme::INK.scale_alpha(0.85),
            ..Look::solid(theme::INK.scale_alpha(0.6), Color::WHITE)
        };
        container(back.look(look)).padding(12)
    });
    let top = if framed { 24 } else { 0 };
    container(stack![picture, back])
        .padding(Padding::ZERO.top(top))
        .into()
}

fn byline(view: View, story: &Document) -> String {
    let by = |author: &String| {
        view.library
            .words
            .with("news-by", &[("author", author.into())])
    };
    let parts = [
        story.meta.author.as_ref().map(by),
        Some(reading::dateline(view, story, true)),
        reading::score(view, story),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn updated<'a>(view: View) -> Element<'a, Message> {
    let ink = theme::RED.deep;
    let words = text(view.say("news-updated-detail"))
        .size(12.0)
        .weight(Weight::Medium);
    let line = row![icon(Icon::RefreshCw, 12.0).color(ink), words.color(ink)];
    let chip = kit::panel(line.spacing(6).align_y(Center), theme::RED.tint(), 11.0);
    chip.padding([3, 10]).into()
}

fn related<'a>(view: View<'a>, story: &Document) -> Option<Element<'a, Message>> {
    let others = view.progress.news(view.library).into_iter();
    let others =
        others.filter(|other| other.section == story.section && other.meta.id != story.meta.id);
    let rows: Vec<_> = (others.take(MOST_RELATED))
        .map(|other| {
            let words = column![kit::strong(title(view, other)).lines(2), when(view, other)];
            let face = row![
                art::picture(view, other, Size::new(88.0, 56.0), 8.0),
                words.spacing(2).width(Fill)
            ];
            press(read_label(view, other), face.spacing(12).align_y(Center))
                .padding([6.0, INSET])
                .look(Look::wash(theme::INK).rounded(12.0))
                .cue(None)
                .on_press(follow(other))
                .into()
        })
        .collect();
    let heading = column![
        kit::rule(),
        kit::eyebrow(&view.say("news-related"), theme::MUTED)
    ];
    let heading = heading.spacing(14).padding(Padding::new(INSET).bottom(6));
    (!rows.is_empty()).then(|| column![heading].extend(rows).into())
}
