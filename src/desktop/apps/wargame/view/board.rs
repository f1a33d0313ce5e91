//! A battle: the score, the lanes as a round plays out in them, and the result.

use iced::{Center, Fill, Size};

use super::super::CLASH;
use super::super::rules::{Against, Bout, Command, FOE, Fate, Lane, Order, RUNGS, Verdict, YOU};
use super::{
    BRASS, DIM, EDGE, Message, PANEL, Page, SIDE_INKS, SLAB, brass_button, cards, dissolve, note,
    plain_button,
};
use crate::ui::widget::{
    Look, Row, center, column, container, motion, press, row, scroll, space, stack,
};
use crate::ui::{Ease, Element, kit};

const GAP: f32 = 8.0;
const MARGIN: f32 = 12.0;
const SCORE_HEIGHT: f32 = 38.0;
const LANE_NAME_HEIGHT: f32 = 22.0;
const LEAST_HEIGHT: f32 = 256.0;

impl<'a> Page<'a> {
    /// How far the last round has played out.
    pub(super) fn revealed(self) -> f32 {
        self.app.motion.reveal.get(self.view.clock)
    }

    pub(super) fn battle(self, bout: &'a Bout) -> Element<'a, Message> {
        let size = self.window.size;
        let aside = (size.width >= 560.0).then(|| (size.width * 0.29).clamp(200.0, 300.0).round());
        let width = (size.width - aside.unwrap_or(0.0)).min(900.0) - 2.0 * MARGIN;
        let height = size.height.max(LEAST_HEIGHT) - 2.0 * MARGIN;
        let hand_height = (height * 0.17).clamp(54.0, 96.0).round();
        let field = Size::new(width, height - SCORE_HEIGHT - hand_height - 2.0 * GAP);
        let middle = match bout.verdict(self.tuning) {
            _ if !bout.offer.is_empty() => self.offer(bout, field.height),
            Some(verdict) if self.revealed() >= 1.0 => self.result(bout, verdict, field.height),
            _ => {
                let lanes = Lane::ALL.map(|lane| self.lane(bout, lane, field));
                Row::with_children(lanes).spacing(GAP).into()
            }
        };
        let board = column![self.scores(bout), middle, self.hand(bout, hand_height)];
        let board = container(board.spacing(GAP).width(width))
            .padding(MARGIN)
            .center_x(Fill);
        match aside {
            Some(aside) => row![scroll(board).thumb(DIM), self.briefing(bout, aside)].into(),
            None => {
                let speech = container(self.speech(bout)).padding(MARGIN);
                scroll(column![speech, board, self.reference(bout)])
                    .thumb(DIM)
                    .into()
            }
        }
    }

    fn scores(self, bout: &'a Bout) -> Element<'a, Message> {
        let (battle, tuning) = (&bout.battle, self.tuning);
        let counted = Ease::Out.between(self.revealed(), CLASH, 0.9);
        let score = |side: usize| {
            let last = battle
                .rounds
                .last()
                .map_or(0, |round| round.points(side, tuning.scoring));
            let shown =
                battle.score(side, tuning.scoring) - (last as f32 * (1.0 - counted)).ceil() as u32;
            kit::heading(shown.to_string(), 28.0).color(SIDE_INKS[side])
        };
        let drafting = !bout.offer.is_empty();
        let stage = match bout.against {
            Against::Tutor(step) => {
                let steps = tuning.tutorial.len();
                self.with(
                    "wargame-lesson",
                    &[
                        ("step", (step.min(steps) + 1).into()),
                        ("steps", steps.into()),
                    ],
                )
            }
            _ if drafting => {
                let pick = battle.hands[YOU].len() + 1;
                self.with(
                    "wargame-drafting",
                    &[
                        ("pick", pick.into()),
                        ("picks", tuning.army_size.get().into()),
                    ],
                )
            }
            _ => {
                let round = (battle.rounds.len() + 1).min(tuning.rounds.into());
                self.with(
                    "wargame-round",
                    &[("round", round.into()), ("rounds", tuning.rounds.into())],
                )
            }
        };
        let playing = bout
            .lesson(tuning)
            .map_or(bout.verdict(tuning).is_none(), |lesson| {
                lesson.command() != Command::Next
            });
        let prompt = self.say(
            self.app
                .chosen
                .map_or("wargame-choose-unit", |_| "wargame-choose-lane"),
        );
        let name = |name: String| kit::strong(name).size(13.0).lines(2).width(Fill);
        let stage = column![
            kit::eyebrow(&stage, BRASS),
            motion(note(prompt)).fade(playing.into())
        ];
        let all = row![
            score(YOU),
            name(self.view.progress.player.clone()),
            stage.align_x(Center),
            name(self.foe_name(bout)).right(),
            score(FOE),
        ];
        all.spacing(10).height(SCORE_HEIGHT).align_y(Center).into()
    }

    fn lane(self, bout: &'a Bout, lane: Lane, field: Size) -> Element<'a, Message> {
        let half = (field.height - LANE_NAME_HEIGHT) / 2.0;
        let height = (half * 0.66).max(half.min(46.0) - 10.0).min(124.0).round();
        let card = Size::new(
            height.max(88.0).min(field.width / 3.0 - 18.0).round(),
            height,
        );
        let name = self.say(lane.into());
        let command = self
            .app
            .chosen
            .map(|unit| Command::Send(Order { unit, lane }));
        let command = command.filter(|command| bout.allows(*command, self.tuning));
        let wire = || kit::block(Fill, 1, 0.0, EDGE);
        let front = row![
            wire(),
            kit::eyebrow(&name, command.map_or(DIM, |_| BRASS)),
            wire()
        ];
        let all = column![
            self.slot(bout, FOE, lane, card, half),
            front
                .spacing(8)
                .padding([0, 8])
                .height(LANE_NAME_HEIGHT)
                .align_y(Center),
            self.slot(bout, YOU, lane, card, half),
        ];
        // The ground must keep its colour while something burns on it.
        let look = command.map_or(
            Look {
                lit_fill: PANEL,
                sink: 0.0,
                ..SLAB
            },
            |_| Look {
                border: Some((1.5, BRASS)),
                lit_fill: if self.revealed() < 1.0 {
                    PANEL
                } else {
                    SLAB.lit_fill
                },
                ..SLAB
            },
        );
        let label = self.with("wargame-send", &[("lane", name.into())]);
        let lane = press(label, all)
            .width(Fill)
            .look(look)
            .cue(None)
            .focus_first(command.is_some());
        command
            .into_iter()
            .fold(lane, |lane, command| lane.on_press(Message::Do(command)))
            .into()
    }

    /// One side's half of a lane: its unit arrives, lunges, and then burns or counts its points.
    fn slot(
        self,
        bout: &'a Bout,
        side: usize,
        lane: Lane,
        card: Size,
        height: f32,
    ) -> Element<'a, Message> {
        let round = bout.battle.rounds.last();
        let fate = round.map_or(Fate::Absent, |round| round.fate(side, lane));
        let Some((round, unit)) = round.zip(fate.unit()) else {
            return space().width(Fill).height(height).into();
        };
        let (t, home) = (self.revealed(), if side == YOU { 1.0 } else { -1.0 });
        let sent = round.orders[side].lane == lane;
        let arrived = if sent {
            Ease::Out.between(t, 0.0, 0.22)
        } else {
            1.0
        };
        let opposed = round.fate(1 - side, lane) != Fate::Absent;
        let lunge = f32::from(opposed)
            * (Ease::In.between(t, 0.24, CLASH) - Ease::Out.between(t, CLASH, 0.5));
        let burnt = f32::from(fate.survivor().is_none()) * Ease::Linear.between(t, CLASH, 1.0);
        let token = |unit| cards::token(self.view, unit, side, card);
        let relieved = round.lines[side][lane as usize].filter(|_| arrived < 1.0);
        let relieved = relieved.map(|old| {
            center(
                motion(token(old))
                    .fade(1.0 - arrived)
                    .slide(arrived * 30.0, 0.0),
            )
        });
        let away = (1.0 - arrived) * height * 0.3
            - lunge * (height - card.height + LANE_NAME_HEIGHT) / 2.0;
        let current = motion(dissolve::over(token(unit), burnt, PANEL))
            .slide(0.0, home * away)
            .fade(arrived);

        let key = match fate {
            Fate::Ambushed(_) => "wargame-ambush",
            Fate::Killed(_) => "wargame-kill",
            _ => "wargame-hold",
        };
        // Where cards fill the lane, the points have to leave again.
        let cramped = height - card.height < 44.0;
        let shown =
            Ease::Out.between(t, CLASH, 0.55) - f32::from(cramped) * Ease::In.between(t, 0.85, 1.0);
        let points = fate.survivor().map(|_| {
            let words = self.with(key, &[("points", fate.points(self.tuning.scoring).into())]);
            let ink = if key == "wargame-hold" {
                SIDE_INKS[side]
            } else {
                BRASS
            };
            let tag = kit::panel(kit::eyebrow(&words, ink), PANEL, 4.0).padding([1, 5]);
            let tag = container(motion(tag).rise(shown)).center_x(Fill).padding(4);
            if side == YOU {
                tag.align_bottom(Fill)
            } else {
                tag
            }
        });
        stack![center(current).height(height), relieved, points].into()
    }

    fn result(self, bout: &'a Bout, verdict: Verdict, height: f32) -> Element<'a, Message> {
        let rung = match bout.against {
            Against::Rung(rung) | Against::Tutor(rung) => rung,
        };
        let (key, next) = match verdict {
            Verdict::Won if rung + 1 < RUNGS => ("wargame-onwards", rung + 1),
            _ => ("wargame-again", rung),
        };
        let title = self.say(&format!("wargame-verdict-{}", <&str>::from(verdict)));
        let ink = [BRASS, DIM, SIDE_INKS[FOE]][verdict as usize];
        let buttons = row![
            brass_button(self.say(key))
                .cue(None)
                .focus_first(true)
                .on_press(Message::Do(Command::Challenge(next))),
            plain_button(self.say("wargame-leave")).on_press(Message::Do(Command::Leave)),
        ];
        let title = kit::heading(
            title.to_uppercase(),
            (height * 0.16).clamp(24.0, 52.0).round(),
        );
        let all = column![title.tracking(0.12).color(ink), buttons.spacing(8).wrap()];
        kit::panel(all.spacing(height * 0.06).align_x(Center), PANEL, 10.0)
            .center_x(Fill)
            .center_y(height)
            .into()
    }
}
