//! How War Game looks: a war room at night, with your side in blue and theirs in red.

mod board;
mod briefing;
mod cards;
mod dissolve;
mod home;
mod ring;
mod statistics;

use iced::{Center, Color, Size, color};

use super::rules::{Opponent, Tuning, Unit};
use super::{Message, WarGame};
use crate::content::Argument;
use crate::ui::widget::{
    Look, Press, Row, Text, center, column, container, motion, press, stack, text,
};
use crate::ui::{AppWindow, Ease, Element, View, kit, theme};

pub const NIGHT: Color = color!(0x141a24);
const PANEL: Color = color!(0x1e2735);
const EDGE: Color = color!(0x364358);
const CHALK: Color = color!(0xeef2f8);
const DIM: Color = color!(0xa3b1c6);
const BRASS: Color = color!(0xf2c14e);
/// Yours, then theirs: as a card, and as ink.
const SIDES: [Color; 2] = [color!(0x2763c4), color!(0xbb2f45)];
const SIDE_INKS: [Color; 2] = [color!(0x86bcff), color!(0xff929c)];

#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub app: &'a WarGame,
    pub tuning: &'a Tuning,
    pub view: View<'a>,
    pub window: AppWindow,
}

impl<'a> Page<'a> {
    pub fn show(self) -> Element<'a, Message> {
        let page = match &self.app.career.bout {
            Some(bout) => self.battle(bout),
            None => self.home(),
        };
        kit::dressed(page, container::Style::default().color(CHALK)).into()
    }

    fn say(self, key: &str) -> String {
        self.view.say(key)
    }

    fn with(self, key: &str, arguments: &[(&str, Argument)]) -> String {
        self.view.library.words.with(key, arguments)
    }

    fn name(self, opponent: &Opponent) -> String {
        self.say(&format!("wargame-{}", opponent.id))
    }

    /// How far the newest thing on the page has come in.
    fn fresh(self) -> f32 {
        self.app
            .motion
            .fresh
            .get(self.view.clock)
            .min(self.window.arrived)
    }
}

fn note(words: impl Into<String>) -> Text<Message> {
    text(words).size(13.0).color(DIM)
}

fn brass_button<'a>(label: String) -> Press<'a, Message> {
    press(&label, kit::strong(&label))
        .padding([8, 18])
        .look(Look::solid(BRASS, NIGHT).rounded(6.0))
}

fn plain_button<'a>(label: String) -> Press<'a, Message> {
    kit::quiet_button(label, DIM).padding([8, 10])
}

/// A slab that lights up.
const SLAB: Look = Look {
    fill: PANEL,
    lit_fill: color!(0x283447),
    sink: 0.015,
    radius: 10.0,
    ..Look::BARE
};

/// Two armies march on, meet and burn away, leaving the name.
pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
    let side = (size.width / 7.0).min(size.height / 3.0).min(104.0).round();
    let army = |owner: usize| {
        let away = if owner == 0 { 1.0 } else { -1.0 };
        let cards = Unit::ALL.into_iter().enumerate().map(|(index, unit)| {
            let unit = if owner == 0 { unit } else { unit.prey()[1] };
            let late = index as f32 * 0.03;
            let marched = Ease::Out.between(t, late, late + 0.22);
            let charged = Ease::In.between(t, 0.32, 0.42);
            let burnt = Ease::Linear.between(t, 0.4 + late, 0.68 + late);
            let card = cards::token(view, unit, owner, Size::new(side, side));
            motion(dissolve::over(card, burnt, NIGHT))
                .slide(
                    0.0,
                    away * ((1.0 - marched) * size.height * 0.4 + (1.0 - charged) * side * 0.3),
                )
                .fade(marched)
                .into()
        });
        Row::with_children(cards).spacing(10)
    };
    let landed = Ease::Out.between(t, 0.66, 0.82);
    let name =
        kit::heading(view.say("app-wargame").to_uppercase(), (side * 0.6).round()).tracking(0.12);
    let title = column![
        motion(name.color(CHALK).unreported()).fade(landed),
        kit::block(
            landed * side * 4.0,
            3,
            0.0,
            theme::blend(NIGHT, BRASS, landed)
        ),
        motion(kit::eyebrow(&view.say("wargame-motto"), BRASS))
            .rise(Ease::Out.between(t, 0.76, 0.92)),
    ];
    stack![
        center(column![army(1), army(0)].spacing(4)),
        center(title.spacing(12).align_x(Center))
    ]
    .into()
}
