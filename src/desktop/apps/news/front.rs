//! The front page, of the whole paper or of one section.

use std::cmp::Reverse;

use iced::font::Weight;
use iced::{Bottom, Center, Color, Fill, Padding, Size};

use super::rules::{self, Command, Paper};
use super::view::{follow, read_label, section, title, when};
use super::{Message, art};
use crate::content::Document;
use crate::desktop::apps::reading::{self, unread_dot};
use crate::ui::widget::{Look, Press, Text, column, container, press, row, text};
use crate::ui::{Element, View, fonts, kit, prose, theme};

const WIDEST: f32 = 1180.0;
const MARGIN: f32 = 16.0;
/// Around each card, inside the part of it that lights up.
const PAD: f32 = 8.0;
const LEAST_CARD_WIDTH: f32 = 230.0;
const MOST_RANKED: usize = 5;

pub fn page<'a>(paper: &Paper, view: View<'a>, room: Size) -> Element<'a, Message> {
    let width = room.width.min(WIDEST) - 2.0 * MARGIN;
    let stories = paper.front(view.library, view.progress);
    let mut page = column![head(paper, view)].spacing(6).width(width);
    if let Some((first, rest)) = stories.split_first() {
        let columns = ((width / LEAST_CARD_WIDTH) as usize).clamp(1, 4);
        let card_width = (width / columns as f32).floor();
        let mut rows = (rest.chunks(columns))
            .map(|stories| row(stories.iter().map(|story| card(view, story, card_width))).into());
        page = page
            .push(lead(view, first, Size::new(width, room.height)))
            .extend(rows.next())
            .push(ranking(view, paper.stories(view.library, view.progress)))
            .extend(rows);
    }
    let motto = kit::caption(view.say("news-motto")).center().width(Fill);
    let page = page.push(column![kit::rule(), motto].spacing(14).padding(PAD));
    container(page).center_x(Fill).padding([MARGIN, 0.0]).into()
}

fn head<'a>(paper: &Paper, view: View<'a>) -> Element<'a, Message> {
    let name = (paper.section.clone()).unwrap_or_else(|| view.day_name(view.progress.day));
    let unread = rules::unread_today(view.library, view.progress);
    let unread = view
        .library
        .words
        .with("news-duty", &[("count", unread.into())]);
    let name = kit::heading(name, 30.0)
        .weight(Weight::ExtraBold)
        .tracking(-0.04)
        .leading(1.0);
    let top = row![name, kit::caption(unread).right().width(Fill)];
    let sections = rules::sections(view.library, view.progress).into_keys();
    let tabs = std::iter::once(None)
        .chain(sections.map(Some))
        .map(|section| {
            let look = match section == paper.section.as_deref() {
                true => Look::solid(theme::INK, Color::WHITE),
                false => Look::wash(theme::INK).rounded(999.0),
            };
            let name = section.map_or_else(|| view.say("news-top"), Into::into);
            let label = view
                .library
                .words
                .with("news-tab", &[("section", (&name).into())]);
            let tab = press(label, kit::strong(name).size(13.0))
                .padding([5, 9])
                .look(look);
            tab.cue(None)
                .on_press(Message::Do(Command::Section(section.map(Into::into))))
                .into()
        });
    let rule = kit::block(Fill, 3, 0.0, theme::INK);
    let all = column![top.spacing(12).align_y(Bottom), rule, row(tabs).wrap()];
    all.spacing(8).padding([0.0, PAD]).into()
}

fn story_press<'a>(
    view: View,
    story: &Document,
    face: impl Into<Element<'a, Message>>,
) -> Press<'a, Message> {
    let look = Look {
        lit_fill: theme::INK.scale_alpha(0.05),
        sink: 0.01,
        ..Look::wash(theme::INK).rounded(theme::CORNER)
    };
    let story_press = press(read_label(view, story), face).padding(PAD).look(look);
    story_press.cue(None).on_press(follow(story))
}

/// A story's section, headline, opening words and time.
fn summary<'a>(
    view: View,
    story: &Document,
    headline: Text<Message>,
    opening_size: f32,
) -> Element<'a, Message> {
    let unread = !view.progress.is_read(&story.meta);
    let top = row![
        section(view, story, theme::RED.deep),
        unread_dot(unread, theme::RED.bright)
    ];
    let opening = story.body.texts().next().map(|first| {
        let opening = text(prose::curled(&view.progress.fill(&first.plain))).font(fonts::SERIF);
        opening
            .size(opening_size)
            .leading(1.3)
            .lines(3)
            .unreported()
    });
    let headline = headline.color(if unread { theme::INK } else { theme::MUTED });
    column![
        top.spacing(6).align_y(Center),
        headline,
        opening,
        when(view, story)
    ]
    .spacing(opening_size * 0.3)
    .width(Fill)
    .into()
}

fn lead<'a>(view: View<'a>, story: &Document, room: Size) -> Element<'a, Message> {
    let width = room.width - 2.0 * PAD;
    let headline = |size| {
        let headline = kit::heading(title(view, story), size).weight(Weight::ExtraBold);
        headline.tracking(-0.035).leading(1.08)
    };
    let face: Element<_> = if width >= 720.0 {
        let picture = art::picture(view, story, Size::new(width * 0.58, width * 0.3), 12.0);
        let words = summary(view, story, headline((width * 0.036).round()), 19.0);
        row![picture, words].spacing(24).align_y(Center).into()
    } else {
        let height = (width * 0.36).min(room.height * 0.3).max(84.0);
        let picture = art::picture(view, story, Size::new(width, height), 12.0);
        column![picture, summary(view, story, headline(26.0), 17.0)]
            .spacing(12)
            .into()
    };
    story_press(view, story, face).width(Fill).into()
}

fn card<'a>(view: View<'a>, story: &Document, width: f32) -> Element<'a, Message> {
    let inner = width - 2.0 * PAD;
    let picture = art::picture(
        view,
        story,
        Size::new(inner, (inner * 0.5).min(140.0)),
        10.0,
    );
    let (headline, _) = headline_room(&title(view, story));
    let face = column![picture, summary(view, story, headline, 15.0)].spacing(10);
    story_press(view, story, face).width(width).into()
}

fn ranking<'a>(view: View<'a>, mut stories: Vec<&Document>) -> Element<'a, Message> {
    stories.sort_by_key(|story| Reverse(story.matter_tenths));
    let rows = (1..)
        .zip(stories)
        .take(MOST_RANKED)
        .map(|(place, story): (u8, _)| {
            let place = kit::heading(place.to_string(), 22.0)
                .color(theme::RED.deep)
                .unreported();
            let face = row![
                place.width(20),
                kit::strong(title(view, story)).lines(2).width(Fill),
                reading::score(view, story).map(kit::caption)
            ];
            let face = face.spacing(10).align_y(Center);
            story_press(view, story, face).padding([6.0, PAD]).into()
        });
    let heading = kit::eyebrow(&view.say("news-ranking"), theme::MUTED);
    let list = column![container(heading).padding(Padding::new(PAD).bottom(4))].extend(rows);
    container(kit::panel(list, theme::SHADE, theme::CORNER).padding(PAD))
        .padding(PAD)
        .into()
}

/// A card's headline, and the least width that it is given.
pub fn headline_room<M>(words: &str) -> (Text<M>, f32) {
    (
        kit::heading(words, 17.0).lines(4),
        LEAST_CARD_WIDTH - 2.0 * PAD,
    )
}
