//! Beside a battle: what the opponent has to say, and the rules at a glance.

use iced::{Center, Fill};

use super::super::rules::{Against, Bout, Command, FOE, Fate, Verdict, YOU};
use super::super::{CHATTER, CLASH, TUTORIAL};
use super::{DIM, EDGE, Message, PANEL, Page, SIDE_INKS, brass_button, note, plain_button, ring};
use crate::ui::widget::{column, container, motion, row, scroll, space, text};
use crate::ui::{Ease, Element, kit};

impl<'a> Page<'a> {
    pub(super) fn foe_name(self, bout: &Bout) -> String {
        bout.opponent(self.tuning)
            .map_or_else(|| self.say("wargame-pip"), |opponent| self.name(opponent))
    }

    fn line(self, bout: &Bout) -> Option<&'a str> {
        let library = self.view.library;
        if let Some(lesson) = bout.lesson(self.tuning) {
            return Some(&library.paragraph(TUTORIAL, &lesson.say)?.plain);
        }
        let rounds = &bout.battle.rounds;
        let ambushed = |side| {
            rounds.last().is_some_and(|round| {
                round
                    .fates(side)
                    .iter()
                    .any(|fate| matches!(fate, Fate::Ambushed(_)))
            })
        };
        let occasion = match bout.verdict(self.tuning) {
            Some(Verdict::Won) => "won",
            Some(Verdict::Lost) => "lost",
            _ if rounds.is_empty() => "hello",
            _ if ambushed(YOU) => "trapped",
            _ if ambushed(FOE) => "sprung",
            _ => "round",
        };
        let (chatter, node) = (
            library.talk.get(CHATTER)?,
            format!("{}-{occasion}", bout.opponent(self.tuning)?.id),
        );
        let mut lines = self.view.progress.lines(chatter, &node);
        if lines.is_empty() {
            lines = self.view.progress.lines(chatter, "start");
        }
        Some(
            &lines
                .get(rounds.len().saturating_sub(1).checked_rem(lines.len())?)?
                .text
                .plain,
        )
    }

    pub(super) fn speech(self, bout: &'a Bout) -> Element<'a, Message> {
        let teaching = matches!(bout.against, Against::Tutor(_));
        // Nobody gives a round away before it has been seen.
        let shown = Ease::Out
            .between(self.revealed(), CLASH, 0.7)
            .min(if teaching { self.fresh() } else { 1.0 });
        let words = text(self.view.progress.fill(self.line(bout).unwrap_or_default()));
        let words = motion(words.size(if self.window.size.height < 400.0 {
            13.0
        } else {
            15.0
        }))
        .fade(shown);
        let next = bout.allows(Command::Next, self.tuning).then(|| {
            brass_button(self.say("wargame-next"))
                .cue(None)
                .focus_first(true)
                .on_press(Message::Do(Command::Next))
        });
        let leave = match bout.verdict(self.tuning) {
            Some(_) => None,
            None if teaching => Some("wargame-skip"),
            None if bout.battle.rounds.is_empty() => Some("wargame-leave"),
            None => Some("wargame-surrender"),
        };
        let leave =
            leave.map(|key| plain_button(self.say(key)).on_press(Message::Do(Command::Leave)));
        let said = column![kit::eyebrow(&self.foe_name(bout), SIDE_INKS[FOE]), words].spacing(6);
        // A steady height keeps the buttons under the pointer from one line to the next.
        let least = (self.window.size.height * if teaching { 0.3 } else { 0.2 }).round();
        let said =
            kit::panel(row![said.width(Fill), space().height(least)], PANEL, 10.0).padding(12);
        // Leaving keeps to the right, so that a click meant for Next never lands on it.
        column![said, row![next, container(leave).align_right(Fill)]]
            .spacing(8)
            .into()
    }

    pub(super) fn reference(self, bout: &'a Bout) -> Element<'a, Message> {
        let scoring = self.tuning.scoring;
        let points = [
            ("hold", scoring.hold),
            ("kill", scoring.kill),
            ("ambush", scoring.ambush),
        ];
        let points = note(self.with(
            "wargame-scoring",
            &points.map(|(name, points)| (name, points.into())),
        ));
        let fallen: Vec<_> = bout
            .battle
            .fallen(FOE)
            .into_iter()
            .map(|unit| self.say(unit.into()))
            .collect();
        let fallen = (!fallen.is_empty() && self.revealed() > CLASH).then(|| {
            note(self.with(
                "wargame-their-fallen",
                &[("units", fallen.join(", ").into())],
            ))
            .color(SIDE_INKS[FOE])
            .center()
        });
        let all = column![
            ring::ring(self.view, self.app.chosen),
            points.center(),
            fallen
        ];
        all.spacing(8)
            .padding([4, 8])
            .width(Fill)
            .align_x(Center)
            .into()
    }

    pub(super) fn briefing(self, bout: &'a Bout, width: f32) -> Element<'a, Message> {
        let all = column![
            container(self.speech(bout)).padding(12),
            self.reference(bout)
        ];
        row![
            kit::block(1, Fill, 0.0, EDGE),
            scroll(all).thumb(DIM).page(bout.battle.rounds.len())
        ]
        .width(width)
        .into()
    }
}
