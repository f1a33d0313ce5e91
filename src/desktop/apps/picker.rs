//! Choosing one of the player's clippings: for an exhibit in Appeals, and for a reply in Chat.

use iced::{Center, Fill, Padding};
use serde::{Deserialize, Serialize};

use super::page::{Leaf, overleaf, page, say_with};
use crate::content::fold;
use crate::sound::Cue;
use crate::story::Clipping;
use crate::ui::theme::{self, AMBER, Accent};
use crate::ui::widget::{Column, column, container, row};
use crate::ui::{Clock, Cx, Element, Icon, Request, View, kit, prose};

const WIDEST: f32 = 560.0;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Picker {
    open: Leaf,
    query: String,
    /// Once the search box has been typed in, the first card no longer takes the focus from it.
    #[serde(skip)]
    searched: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Search(String),
    Pick(Clipping),
    Close,
    Go(&'static str),
}

/// What the app that holds the picker must see to.
pub enum Outcome<M> {
    Picked(Clipping),
    Other(Option<Request<M>>),
}

impl Picker {
    pub fn open(&mut self, clock: &Clock) {
        self.query.clear();
        self.searched = false;
        self.open.turn(true, clock);
    }

    /// Returns whether it was open.
    pub fn close(&mut self, clock: &Clock) -> bool {
        self.open.turn(false, clock)
    }

    pub fn update<M>(&mut self, message: Message, cx: &Cx) -> Outcome<M> {
        match message {
            Message::Search(query) => (self.query, self.searched) = (query, true),
            Message::Go(app) => return Outcome::Other(Some(Request::Open(app.into()))),
            Message::Pick(clipping) => {
                if self.close(cx.clock) {
                    return Outcome::Picked(clipping);
                }
            }
            Message::Close => {
                self.close(cx.clock);
            }
        }
        Outcome::Other(None)
    }

    /// `under`, until the picker takes its place.
    pub fn over<'a, M: Clone + 'a>(
        &'a self,
        under: impl Into<Element<'a, M>>,
        view: View<'a>,
        title: String,
        accent: Accent,
        wrap: fn(Message) -> M,
    ) -> Element<'a, M> {
        overleaf(under, self.open.get(view.clock), || {
            self.page(view, title, accent).map(wrap)
        })
    }

    fn page<'a>(&'a self, view: View<'a>, title: String, accent: Accent) -> Element<'a, Message> {
        let all = &view.progress.clippings;
        let back = kit::icon_button(view.say("picker-back"), Icon::ArrowLeft, theme::INK)
            .focus_first(all.is_empty())
            .on_press(Message::Close);
        let head = row![back, kit::heading(title, 17.0).lines(1)];
        let hint = say_with(view, "picker-search", "count", all.len());
        let search = kit::search_box(view, hint, &self.query, Message::Search);
        let query = fold(&self.query);
        let matches = |clipping: &&Clipping| {
            let words = fold(&format!(
                "{} {}",
                clipping.text,
                prose::origin(view, clipping)
            ));
            query.split_whitespace().all(|word| words.contains(word))
        };
        let cards: Vec<Element<_>> = (all.iter().rev().filter(matches).enumerate())
            .map(|(place, clipping)| {
                prose::card(view, clipping, 6)
                    .focus_first(place == 0 && !self.searched)
                    .cue(Cue::Clip)
                    .on_press(Message::Pick(clipping.clone()))
                    .into()
            })
            .collect();
        let nothing = |glyph, key: &str| {
            let detail = view.say(&format!("{key}-detail"));
            kit::empty(glyph, AMBER, view.say(key), detail).height(iced::Shrink)
        };
        let list: Element<_> = if all.is_empty() {
            let go =
                |app, key| kit::quiet_button(view.say(key), accent.deep).on_press(Message::Go(app));
            let ways = row![go("news", "picker-to-news"), go("wax", "picker-to-wax")];
            column![nothing(Icon::Stamp, "picker-empty"), ways.wrap()]
                .align_x(Center)
                .into()
        } else {
            let found: Element<_> = match cards.is_empty() {
                true => nothing(Icon::SearchX, "picker-no-match").into(),
                false => Column::with_children(cards).spacing(8).into(),
            };
            column![search, found].spacing(10).into()
        };
        let head = container(head.spacing(6).align_y(Center))
            .width(Fill)
            .max_width(WIDEST + 16.0);
        column![
            container(head).center_x(Fill).padding([10, 12]),
            page(list, WIDEST, Padding::new(20.0).top(2)),
        ]
        .into()
    }
}
