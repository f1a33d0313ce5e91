//! Between battles: the ladder, and the leaderboard that the war hangs on.

use std::cmp::Reverse;

use iced::{Center, Color, Fill};

use super::super::Tab;
use super::super::rules::{Command, RUNGS, Verdict, YOU};
use super::{
    BRASS, CHALK, DIM, EDGE, Message, NIGHT, PANEL, Page, SIDE_INKS, SLAB, note, plain_button,
};
use crate::ui::widget::{
    Column, Look, Row, column, container, icon, motion, press, row, scroll, text,
};
use crate::ui::{Ease, Element, Icon, kit};

const EMBLEMS: [Icon; RUNGS] = [
    Icon::Coffee,
    Icon::ThumbsUp,
    Icon::Flame,
    Icon::Snowflake,
    Icon::ChessKnight,
];

impl<'a> Page<'a> {
    pub(super) fn home(self) -> Element<'a, Message> {
        let tabs = [Tab::Ladder, Tab::Leaderboard, Tab::Statistics].map(|tab| {
            let look = match self.app.tab == tab {
                true => Look::solid(CHALK, NIGHT),
                false => Look {
                    ink: Some((DIM, CHALK)),
                    ..Look::wash(CHALK)
                },
            };
            plain_button(self.say(tab.into()))
                .look(look.rounded(6.0))
                .on_press(Message::Tab(tab))
                .into()
        });
        let learn =
            plain_button(self.say("wargame-tutorial")).on_press(Message::Do(Command::Learn));
        let title = (self.window.size.height > 400.0).then(|| {
            let name = kit::heading(self.say("app-wargame").to_uppercase(), 34.0).tracking(0.12);
            column![
                name.unreported(),
                kit::eyebrow(&self.say("wargame-motto"), BRASS)
            ]
            .spacing(2)
        });
        let parts = match self.app.tab {
            Tab::Ladder => (0..RUNGS).map(|rung| self.rung(rung)).collect(),
            Tab::Leaderboard => self.leaderboard(),
            Tab::Statistics => self.statistics(),
        };
        let (count, fresh) = (parts.len(), self.fresh());
        let parts = parts.into_iter().enumerate();
        let parts = parts.map(|(index, part)| {
            motion(part)
                .rise(Ease::Out.staggered(fresh, index, count))
                .into()
        });
        let tabs = Row::with_children(tabs).push(learn).spacing(4).wrap();
        let all = column![title, tabs, Column::with_children(parts).spacing(8)];
        let page = container(all.spacing(16).padding(20).max_width(820)).center_x(Fill);
        scroll(page).page(self.app.tab).thumb(DIM).into()
    }

    fn rung(self, rung: usize) -> Element<'a, Message> {
        let (opponent, climbed) = (&self.tuning.ladder[rung], self.app.career.record.climbed());
        let name = self.name(opponent);
        let about = match rung.checked_sub(1).filter(|_| rung > climbed) {
            Some(below) => self.with(
                "wargame-locked",
                &[("name", self.name(&self.tuning.ladder[below]).into())],
            ),
            None => self.with(
                &format!("wargame-{}-about", opponent.id),
                &[("day", self.view.progress.day.into())],
            ),
        };
        let status = |glyph, key, ink: Color| {
            row![
                icon(glyph, 16.0).color(ink),
                kit::eyebrow(&self.say(key), ink)
            ]
            .spacing(6)
            .align_y(Center)
        };
        let status = match rung.cmp(&climbed) {
            std::cmp::Ordering::Less => status(Icon::Check, "wargame-beaten", SIDE_INKS[YOU]),
            std::cmp::Ordering::Equal => status(Icon::Swords, "wargame-fight", BRASS),
            std::cmp::Ordering::Greater => row![icon(Icon::Lock, 16.0).color(DIM)],
        };
        let (fill, ink) = if rung == climbed {
            (BRASS, NIGHT)
        } else {
            (EDGE, CHALK)
        };
        let line = row![
            kit::heading((rung + 1).to_string(), 20.0)
                .color(DIM)
                .width(16),
            kit::panel(icon(EMBLEMS[rung], 24.0).color(ink), fill, 10.0).center(48),
            column![kit::strong(&name).size(16.0), note(about)]
                .spacing(2)
                .width(Fill),
            status,
        ];
        press(
            self.with("wargame-challenge", &[("name", name.into())]),
            line.spacing(14).align_y(Center),
        )
        .padding([9, 16])
        .look(Look {
            border: (rung == climbed).then_some((1.5, BRASS)),
            ..SLAB
        })
        .cue(None)
        .focus_first(rung == climbed.min(RUNGS - 1))
        .on_press(Message::Do(Command::Challenge(rung)))
        .into()
    }

    fn leaderboard(self) -> Vec<Element<'a, Message>> {
        let (day, per_win) = (
            self.view.progress.day.clamp(1, 5),
            self.tuning.rating_per_win,
        );
        let others = self.tuning.ladder.iter();
        let mut rows: Vec<_> = others
            .map(|each| (self.name(each), each.rating[usize::from(day) - 1], DIM))
            .collect();
        let own = self
            .app
            .career
            .record
            .total(Verdict::Won)
            .saturating_mul(per_win);
        rows.push((self.view.progress.player.clone(), own, SIDE_INKS[YOU]));
        rows.sort_by_key(|(_, rating, _)| Reverse(*rating));
        let (leader, most) = (rows[0].0.clone(), rows[0].1.max(1) as f32);
        let stakes = text(self.with(
            "wargame-stakes",
            &[("day", day.into()), ("leader", leader.into())],
        ));
        let grown = Ease::Out.at(self.fresh());
        let rows = rows
            .into_iter()
            .enumerate()
            .map(|(place, (name, rating, ink))| {
                let ink = if place == 0 { BRASS } else { ink };
                let top = row![
                    kit::strong(name).lines(1).width(Fill),
                    kit::strong(rating.to_string()).color(ink)
                ];
                let bar = kit::meter(6.0, grown * rating as f32 / most, ink, NIGHT);
                kit::panel(column![top, bar].spacing(6), PANEL, 10.0)
                    .padding([10, 16])
                    .into()
            });
        let footnote = note(self.with("wargame-rating-note", &[("points", per_win.into())]));
        [stakes.size(15.0).into()]
            .into_iter()
            .chain(rows)
            .chain([footnote.into()])
            .collect()
    }
}
