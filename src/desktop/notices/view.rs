//! The pile of notifications in the corner, and the centre where they gather.

use iced::{Center, Color, Fill, Point, Rectangle, Shrink, Size, Vector, color};

use super::{Command, Notices};
use crate::content::Notice;
use crate::desktop::apps::Apps;
use crate::desktop::{Message, clock_words, day_name, glass};
use crate::ui::widget::{
    Column, Look, Press, Text, column, container, motion, press, row, scroll, text,
};
use crate::ui::{Element, Icon, Presence, Side, Surface, View, kit, theme};

const WIDTH: f32 = 344.0;
/// What a card's icon and padding leave.
const WORDS_WIDTH: f32 = WIDTH - 78.0;
/// Of the time and the button that dismisses it.
const WHEN_WIDTH: f32 = 56.0;
/// The cards under the top one show only as edges, and only this many.
const EDGES_SHOWN: f32 = 2.0;

impl Notices {
    /// The pile stands below `buttons`, those of the window on top, if it would hide them.
    pub fn surfaces<'a>(
        &'a self,
        apps: &'a Apps,
        buttons: Option<Rectangle>,
        view: View<'a>,
    ) -> Vec<Surface<'a, Message>> {
        let margin = if view.screen.height < 560.0 {
            8.0
        } else {
            24.0
        };
        let corner = Point::new(view.screen.width - WIDTH - margin, margin);
        let hidden = buttons
            .filter(|buttons| buttons.intersects(&Rectangle::new(corner, Size::new(WIDTH, 100.0))));
        let corner = hidden.map_or(corner, |buttons| {
            Point::new(corner.x, buttons.y + buttons.height + 16.0)
        });
        let cards = self.cards.iter().filter_map(|card| {
            let notice = view.library.notices.get(&card.id)?;
            let [present, depth] = [card.present, card.depth].map(|tween| tween.get(view.clock));
            let on_top = self.inbox.pile.first() == Some(&card.id);
            let content = move || {
                let toast = toast(notice, apps, view)
                    .on_hover(|held| Message::Notices(Command::Hold(held)));
                glass(motion(toast.width(WIDTH)).fade(1.0 - depth), 16.0).max_height(match on_top {
                    true => f32::INFINITY,
                    false => 76.0,
                })
            };
            let surface = Surface::new(
                ("notice", &card.id),
                Rectangle::new(corner, Size::ZERO),
                content,
            )
            .beside(Side::Corner)
            .named(view.say("notices"))
            .background(color!(0xfbf4f6))
            .rounded(16.0)
            .shadow(22.0)
            .presence(if on_top {
                Presence::Normal
            } else {
                Presence::Ghost
            })
            .scale(1.0 - 0.06 * depth, corner + Vector::new(WIDTH / 2.0, 0.0))
            .slide(Vector::new(
                (WIDTH + margin) * (1.0 - present),
                -7.0 * depth,
            ))
            .fade((present * 2.0).min(1.0) * (EDGES_SHOWN + 1.0 - depth).min(1.0 - 0.12 * depth));
            Some(surface)
        });
        cards.collect()
    }
}

fn toast<'a>(notice: &Notice, apps: &Apps, view: View) -> Press<'a, Message> {
    let dismiss = kit::icon_button(view.say("notice-dismiss"), Icon::X, theme::MUTED)
        .padding(2)
        .on_press(Message::Notices(Command::Dismiss(notice.meta.id.clone())));
    let when = row![kit::caption(view.say("notice-now")), dismiss]
        .spacing(6)
        .align_y(Center);
    card(notice, when.into(), apps, view).look(Look::BARE.rounded(16.0))
}

fn card<'a>(
    notice: &Notice,
    when: Element<'a, Message>,
    apps: &Apps,
    view: View,
) -> Press<'a, Message> {
    let (glyph, accent) = match apps.get(&notice.app) {
        Some(app) => (app.info().icon, app.info().accent),
        None => (Icon::Sprout, theme::LIME),
    };
    let words = view.progress.fill(&notice.body.plain());
    let sender = row![sender_room(&notice.meta.title).0.width(Fill), when];
    let all = row![
        kit::tile(glyph, accent, 38.0),
        column![sender.align_y(Center), words_room(&words).0]
    ];
    let open = Message::OpenNotice(notice.meta.id.clone());
    press(words, all.spacing(12))
        .padding([12, 14])
        .on_press(open)
}

pub fn centre<'a>(notices: &'a Notices, apps: &'a Apps, view: View<'a>) -> Element<'a, Message> {
    let inbox = &notices.inbox;
    let (key, glyph) = match inbox.silenced {
        true => ("notices-unsilence", Icon::Bell),
        false => ("notices-silence", Icon::BellOff),
    };
    let tool = |key, glyph, command| {
        kit::icon_button(view.say(key), glyph, theme::INK).on_press(Message::Notices(command))
    };
    let top = row![
        kit::heading(view.say("notices"), 18.0).width(Fill),
        tool(key, glyph, Command::Silence),
        tool("notices-clear", Icon::Trash2, Command::Clear).enabled(!inbox.centre.is_empty()),
    ];
    let cards = inbox.centre.iter().rev().filter_map(|received| {
        let when = match received.day == view.progress.day {
            true => clock_words(received.minute),
            false => day_name(received.day, view),
        };
        let look = Look {
            fill: Color::WHITE,
            lit_fill: theme::INDIGO.tint(),
            radius: 12.0,
            ..Look::BARE
        };
        let notice = view.library.notices.get(&received.id)?;
        Some(
            card(notice, kit::caption(when).into(), apps, view)
                .look(look)
                .into(),
        )
    });
    let list: Element<_> = match inbox.centre.is_empty() {
        true => {
            let (title, detail) = (view.say("notices-none"), view.say("notices-none-detail"));
            kit::empty(Icon::Bell, theme::INDIGO, title, detail)
                .height(190)
                .into()
        }
        false => {
            let cards = Column::with_children(cards)
                .spacing(6)
                .padding(iced::padding::all(12).top(0));
            scroll(cards).height(Shrink).into()
        }
    };
    let top = container(top.align_y(Center)).padding(iced::padding::all(12).left(18));
    let all = container(column![top, list]).width(WIDTH + 24.0);
    all.max_height((view.screen.height - 110.0).min(560.0))
        .into()
}

pub fn sender_room<M>(name: &str) -> (Text<M>, f32) {
    (kit::strong(name).lines(1), WORDS_WIDTH - WHEN_WIDTH)
}

pub fn words_room<M>(words: &str) -> (Text<M>, f32) {
    (text(words).lines(5), WORDS_WIDTH)
}
