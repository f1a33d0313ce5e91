//! The bot sits through War Game's tutorial and climbs its ladder, playing as the top rung does.

use super::{saved, tuning};
use crate::base::random::Random;
use crate::desktop::wargame::{Bout, Career, Command, Mind, RUNGS, Tuning, YOU};
use crate::qa::bot::Bot;
use crate::qa::{Done, Failure, Wanted, ensure};

const APP: &str = "wargame";
/// It wins about every other battle against its equal.
const MOST_BATTLES: u32 = 40;

impl Bot<'_> {
    pub(super) fn war_game(&mut self) -> Done {
        let tuning: Tuning = tuning(self.hands, APP)?;
        self.open_app(APP)?;
        while let Some(bout) = self.career()?.bout {
            self.command(
                bout.lesson(&tuning)
                    .map_or(Command::Leave, |lesson| lesson.command()),
                &tuning,
            )?;
        }
        self.checkpoint(APP)?;
        let mut random = Random::new(0, "bot");
        while let record = self.career()?.record
            && record.climbed() < RUNGS
        {
            ensure(record.played() < MOST_BATTLES, || {
                "the bot cannot climb War Game's ladder".into()
            })?;
            self.command(Command::Challenge(record.climbed()), &tuning)?;
            self.battle(&tuning, &mut random)?;
            self.command(Command::Leave, &tuning)?;
        }
        self.press("wargame-statistics")?;
        self.landmark("wargame-statistics")?;
        self.close_app(APP)
    }

    fn career(&mut self) -> Done<Career> {
        saved(self.hands, APP, "career")
    }

    fn battle(&mut self, tuning: &Tuning, random: &mut Random) -> Done {
        let (style, mut mind) = (&tuning.ladder[RUNGS - 1].style, Mind::default());
        while let Some(Bout { battle, offer, .. }) = self
            .career()?
            .bout
            .filter(|bout| bout.verdict(tuning).is_none())
        {
            if let Some(round) = battle.rounds.last() {
                mind.watch(style, round, YOU, tuning.scoring);
            }
            let hand = &battle.hands[YOU];
            let command = (style.draft(hand, &offer, random).map(Command::Draft)).or_else(|| {
                mind.order(style, hand, battle.lines(), tuning.scoring, random)
                    .map(Command::Send)
            });
            self.command(
                command.ok_or(Failure::Unmet("the bot has no unit to send".into()))?,
                tuning,
            )?;
        }
        let leave = self.hands.say("wargame-leave");
        self.hands.until(leave)
    }

    /// Presses whatever gives a command, and checks that it did something.
    fn command(&mut self, command: Command, tuning: &Tuning) -> Done {
        let (before, library) = (self.career()?, self.library());
        let say = |key: &str| library.words.get(key);
        let about = |key, name, what: &str| library.words.with(key, &[(name, say(what).into())]);
        let labels = match command {
            Command::Next => vec![say("wargame-next")],
            Command::Learn => vec![say("wargame-tutorial")],
            Command::Leave => vec![say("wargame-leave")],
            Command::Challenge(rung) => vec![about(
                "wargame-challenge",
                "name",
                &format!("wargame-{}", tuning.ladder[rung].id),
            )],
            Command::Draft(unit) => vec![about("wargame-draft", "unit", unit.into())],
            Command::Send(order) => vec![
                say(order.unit.into()),
                about("wargame-send", "lane", order.lane.into()),
            ],
        };
        for label in labels {
            let wanted = Wanted::within(label, say("app-wargame"));
            self.hands.wait_for(&wanted.to_string(), 5.0, |hands| {
                hands.can_click(wanted.clone())
            })?;
            self.hands.click(wanted)?;
        }
        ensure(self.career()? != before, || {
            format!("War Game ignored {command:?}")
        })
    }
}
