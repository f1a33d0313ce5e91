//! MalNews's window: the list beside a page, or one of them at a time.

use iced::font::Weight;
use iced::{Center, Color, Fill, Size};

use super::rules::Command;
use super::{Message, News, article, front, list};
use crate::content::Document;
use crate::desktop::apps::reading::{self, TWO_PANES_WIDTH};
use crate::ui::widget::{Press, Span, Text, column, container, motion, rich, row, scroll, space};
use crate::ui::{AppWindow, Ease, Element, View, kit, prose, theme};

/// A lower window has no room to spare for the ticker.
const TICKER_WINDOW_HEIGHT: f32 = 380.0;

pub fn window<'a>(news: &'a News, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
    let size = window.size;
    let [first, second] = [0, 1].map(|pane| Ease::Out.staggered(window.arrived, pane, 2));
    let list = |width| motion(list::pane(news, view, Size::new(width, size.height))).fade(first);
    if size.width >= TWO_PANES_WIDTH {
        let list_width = (size.width * 0.25).clamp(250.0, 330.0).round();
        let room = Size::new(size.width - list_width, size.height);
        return row![
            list(list_width),
            motion(page(news, view, room, true)).rise(second)
        ]
        .into();
    }
    if news.paper.trail.depth() == 0 {
        return list(size.width).into();
    }
    let back = back(view, theme::RED.deep).focus_first(true);
    let bar = row![back, space().width(Fill), masthead(view, 18.0)];
    let bar = bar.align_y(Center).padding([4, 12]);
    let page = column![bar, kit::rule(), page(news, view, size, false)];
    motion(page).fade(first).into()
}

fn page<'a>(news: &'a News, view: View<'a>, room: Size, beside_list: bool) -> Element<'a, Message> {
    let (paper, pager) = (&news.paper, &news.pager);
    let open = paper.article(view.library, view.progress);
    let page = match open.zip(paper.trail.current()) {
        Some((story, visit)) => {
            let marked = pager.marked(visit, view.clock);
            let back = beside_list.then(|| back(view, Color::WHITE).focus_first(news.followed));
            let content = article::page(view, story, marked, room, back);
            pager.page(&paper.trail, content, |at| {
                Message::Do(Command::ScrollArticle(at))
            })
        }
        None => scroll(front::page(paper, view, room))
            .page((&paper.section, view.progress.day))
            .remember(paper.front_scroll, |at| {
                Message::Do(Command::ScrollFront(at))
            })
            .into(),
    };
    let ticker = (room.height >= TICKER_WINDOW_HEIGHT).then(|| news.ticker.view(view));
    container(column![pager.arriving(view.clock, page), ticker])
        .width(Fill)
        .into()
}

fn back<'a>(view: View, ink: Color) -> Press<'a, Message> {
    reading::back_button(view, ink).on_press(Message::Do(Command::Back))
}

pub fn masthead<M>(view: View, size: f32) -> Text<M> {
    let halves = [
        ("news-masthead-first", theme::INK),
        ("news-masthead-second", theme::RED.deep),
    ];
    let name = rich(halves.map(|(key, color)| Span::new(view.say(key)).color(color)));
    name.size(size)
        .weight(Weight::ExtraBold)
        .tracking(-0.04)
        .leading(1.15)
        .lines(1)
        .unreported()
}

pub fn title(view: View, story: &Document) -> String {
    prose::curled(&view.progress.fill(&story.meta.title))
}

pub fn section<M>(view: View, story: &Document, color: Color) -> Text<M> {
    let name = story
        .section
        .clone()
        .unwrap_or_else(|| view.say("news-no-section"));
    kit::eyebrow(&name, color).lines(1)
}

/// Such as "08:05 · Updated".
pub fn when<M>(view: View, story: &Document) -> Text<M> {
    let mut parts = vec![reading::dateline(view, story, false)];
    parts.extend(story.replaces.as_ref().map(|_| view.say("news-updated")));
    let ink = if view.progress.is_updated(story) {
        theme::RED.deep
    } else {
        theme::MUTED
    };
    kit::caption(parts.join(" · ")).color(ink).lines(1)
}

/// What a way to a story is called anywhere but in the list, whose rows have the bare title.
pub fn read_label(view: View, story: &Document) -> String {
    (view.library.words).with("news-read", &[("title", title(view, story).into())])
}

pub fn follow(story: &Document) -> Message {
    Message::Do(Command::Follow(story.meta.id.clone(), None))
}
