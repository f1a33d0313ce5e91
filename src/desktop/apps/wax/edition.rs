//! An edition that MalNews has replaced: as it was, or with what the rewrite changed.

use iced::font::Weight;
use iced::{Border, Center, Color, Fill, Padding};

use super::rules::{self, Command};
use super::stationery::Stock;
use super::{Message, forms};
use crate::content::Document;
use crate::desktop::apps::reading;
use crate::story::{self, Edit};
use crate::ui::prose::{Event, INSET, curled, prose};
use crate::ui::widget::{Look, Span, Text, column, container, rich, row, text};
use crate::ui::{Element, View, fonts, kit, theme};

pub fn sheet<'a>(
    view: View<'a>,
    old: &'a Document,
    marked: Option<(&'a str, f32)>,
    comparing: bool,
    room: f32,
) -> Element<'a, Message> {
    let (library, progress, stock) = (view.library, view.progress, Stock::of(old));
    let rewrite = progress.rewrite(library, old).filter(|_| comparing);
    let (headline, body): (Text<Message>, Element<Event>) = match rewrite {
        Some(new) => {
            let changes = compared(view, &old.body.plain(), &new.body.plain());
            let changes = changes.font(fonts::SERIF).size(18.0).leading(1.45);
            let key = rich([
                marked_as(Edit::Removed, view.say("wax-removed")),
                Span::new("    "),
                marked_as(Edit::Added, view.say("wax-added")),
            ]);
            let body = column![key.size(13.0), changes]
                .spacing(12)
                .padding([5.0, INSET]);
            (
                compared(view, &old.meta.title, &new.meta.title),
                body.into(),
            )
        }
        None => {
            let prose = prose(view, stock.style)
                .clippable(&old.meta)
                .marking(marked);
            let body = column![prose.body(&old.body), reading::correction(view, prose, old)];
            (text(curled(&progress.fill(&old.meta.title))), body.into())
        }
    };

    let outline = Border::default().rounded(4).width(2).color(stock.accent);
    let stamp = kit::eyebrow(&view.say("wax-superseded"), stock.accent);
    let stamp = kit::dressed(stamp, container::Style::default().border(outline)).padding([4, 8]);
    let as_of = [("name", reading::dateline(view, old, true).into())];
    let as_of = kit::strong(library.words.with("clip-from-news", &as_of)).size(13.0);
    let head = column![
        row![as_of.width(Fill), stamp].spacing(8).align_y(Center),
        kit::block(Fill, 3, 0.0, theme::INK),
        headline
            .size(26.0)
            .weight(Weight::ExtraBold)
            .tracking(-0.03)
            .leading(1.2),
        tools(view, old, comparing),
    ];
    let all = column![
        head.spacing(10).padding([0.0, INSET]),
        body.map(Message::Prose)
    ];
    let padding = Padding::new(forms::margin(room)).top(24).bottom(36);
    stock.sheet(all.spacing(10), padding, |_, _| ())
}

fn tools<'a>(view: View, old: &Document, comparing: bool) -> Element<'a, Message> {
    let ink = theme::AMBER.deep;
    let compare = rules::can_compare(view.progress).then(|| {
        let key = if comparing {
            "wax-as-it-was"
        } else {
            "wax-compare"
        };
        let button = kit::button(view.say(key), ink).padding([6, 14]);
        button.on_press(Message::Do(Command::Compare(!comparing)))
    });
    let today = view.progress.current_edition(view.library, old);
    let today = kit::quiet_button(view.say("wax-today"), ink)
        .padding([6, 14])
        .look(Look {
            border: Some((1.0, ink.scale_alpha(0.4))),
            lit_fill: Color::WHITE,
            ..Look::solid(Color::WHITE.scale_alpha(0.0), ink)
        })
        .on_press(Message::Open(today.meta.id.clone()));
    row![compare, today].spacing(8).wrap().into()
}

/// Told by a line through it or under it, as well as by colour.
fn marked_as<M>(edit: Edit, words: String) -> Span<M> {
    let accent = match edit {
        Edit::Kept => None,
        Edit::Removed => Some(theme::RED),
        Edit::Added => Some(theme::GREEN),
    };
    Span {
        color: accent.map(|accent| accent.deep),
        highlight: accent.map(theme::Accent::tint),
        strike: edit == Edit::Removed,
        underline: edit == Edit::Added,
        ..Span::new(words)
    }
}

fn compared<M>(view: View, old: &str, new: &str) -> Text<M> {
    let [old, new] = [old, new].map(|words| curled(&view.progress.fill(words)));
    let mut spans = Vec::new();
    let mut last = Edit::Kept;
    for change in story::changes(&old, &new) {
        if (last, change.edit) == (Edit::Removed, Edit::Added) {
            spans.push(Span::new(" "));
        }
        last = change.edit;
        spans.push(marked_as(change.edit, change.text));
    }
    rich(spans)
}
