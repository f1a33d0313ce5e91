//! Units as cards: on the board, in the hand and on offer.

use iced::{Center, Color, Fill, Size};

use super::super::rules::{Bout, Command, Lane, Order, Unit, YOU};
use super::{BRASS, CHALK, EDGE, Message, NIGHT, Page, SIDES, SLAB, note};
use crate::ui::widget::{Look, Row, center, column, container, icon, motion, press, row, stack};
use crate::ui::{Ease, Element, Icon, View, kit};

pub fn glyph(unit: Unit) -> Icon {
    match unit {
        Unit::Horse => Icon::ChessKnight,
        Unit::Spy => Icon::HatGlasses,
        Unit::Cannon => Icon::Bomb,
        Unit::Fort => Icon::Castle,
        Unit::Soldier => Icon::Sword,
    }
}

/// A unit's picture over its name, or beside it where there is no room.
fn face<'a>(view: View, unit: Unit, height: f32) -> Element<'a, Message> {
    let name = kit::strong(view.say(unit.into()))
        .size(if height < 90.0 { 12.0 } else { 14.0 })
        .lines(1);
    if height < 52.0 {
        return center(
            row![icon(glyph(unit), 18.0), name]
                .spacing(4)
                .align_y(Center),
        )
        .into();
    }
    let picture = icon(glyph(unit), (height * 0.21).round() * 2.0);
    center(
        column![picture, name]
            .spacing(height * 0.06)
            .align_x(Center),
    )
    .into()
}

pub fn token<'a>(view: View, unit: Unit, side: usize, size: Size) -> kit::Panel<'a, Message> {
    let rim = iced::Border::default()
        .rounded(10)
        .width(1.5)
        .color(Color::WHITE.scale_alpha(0.3));
    let style = container::background(SIDES[side])
        .border(rim)
        .color(Color::WHITE);
    kit::dressed(face(view, unit, size.height), style)
        .width(size.width)
        .height(size.height)
}

impl<'a> Page<'a> {
    fn prey_words(self, unit: Unit) -> String {
        let [first, second] = unit.prey().map(|prey| self.say(prey.into()).into());
        self.with("wargame-beats", &[("first", first), ("second", second)])
    }

    /// A place for each kind of unit, so that none moves about as the hand changes.
    pub(super) fn hand(self, bout: &'a Bout, height: f32) -> Element<'a, Message> {
        let sendable = |unit| {
            Lane::ALL
                .iter()
                .any(|&lane| bout.allows(Command::Send(Order { unit, lane }), self.tuning))
        };
        let first = Unit::ALL.into_iter().find(|unit| sendable(*unit));
        let fallen = bout.battle.fallen(YOU);
        let cards = Unit::ALL.into_iter().map(|unit| {
            let held = bout.battle.hands[YOU]
                .iter()
                .filter(|own| **own == unit)
                .count();
            let (chosen, resting) = (
                self.app.chosen == Some(unit),
                held == 0 && fallen.contains(&unit),
            );
            let corner: Element<_> = match resting {
                true => icon(Icon::Hourglass, 13.0).into(),
                false => kit::strong(format!("×{held}")).size(12.0).into(),
            };
            let (fill, ink) = match (chosen, held) {
                (true, _) => (BRASS, NIGHT),
                (_, 0) => (NIGHT, CHALK),
                _ => (SIDES[YOU], Color::WHITE),
            };
            let look = Look {
                border: Some((1.0, EDGE)),
                lift: 3.0,
                ..Look::solid(fill, ink).rounded(10.0)
            };
            let card = stack![
                face(self.view, unit, height),
                container(corner).padding([3, 6]).align_right(Fill)
            ];
            let card = press(self.say(unit.into()), card)
                .width(Fill)
                .height(height)
                .look(look)
                .tip(if resting {
                    self.say("wargame-fallen")
                } else {
                    self.prey_words(unit)
                })
                .enabled(sendable(unit))
                .focus_first(self.app.chosen.is_none() && first == Some(unit))
                .on_press(Message::Choose(unit));
            motion(card)
                .slide(0.0, if chosen { -4.0 } else { 0.0 })
                .into()
        });
        Row::with_children(cards).spacing(6).into()
    }

    pub(super) fn offer(self, bout: &'a Bout, height: f32) -> Element<'a, Message> {
        let allowed = |unit| bout.allows(Command::Draft(unit), self.tuning);
        let first = bout.offer.iter().find(|unit| allowed(**unit));
        let side = (height * 0.42).clamp(56.0, 132.0).round();
        let cards = bout.offer.iter().enumerate().map(|(index, &unit)| {
            let card = token(self.view, unit, YOU, Size::new(side.max(84.0), side));
            let all = column![card, note(self.prey_words(unit)).center()]
                .spacing(side * 0.1)
                .align_x(Center);
            let label = self.with("wargame-draft", &[("unit", self.say(unit.into()).into())]);
            let dealt = motion(all).rise(Ease::Out.staggered(self.fresh(), index, 3));
            press(label, center(dealt).padding(6))
                .look(SLAB)
                .cue(None)
                .enabled(allowed(unit))
                .focus_first(first == Some(&unit))
                .on_press(Message::Do(Command::Draft(unit)))
                .into()
        });
        Row::with_children(cards).spacing(8).height(height).into()
    }
}
