//! The bot works whole nights in Leftovers.

use glam::Vec2;

use crate::base::time::ticks;
use crate::combat::Controller;
use crate::desktop::Desktop;
use crate::leftovers::rules::{ASH, Ending, Intent, Pilot};
use crate::leftovers::{Leftovers, Page};
use crate::qa::bot::Bot;
use crate::qa::{Done, Failure, Hands};
use crate::ui::Action;
use crate::ui::input::{Device, Input, Stick};

const MOST_NIGHT_TICKS: u32 = ticks(15.0 * 60.0);
/// It looks at the screen and moves its hands this often.
const REACTION_TICKS: u32 = 3;
const MOST_NIGHTS: usize = 4;
const MOST_TOSSES: usize = 20;
/// The floors whose first moment is a checkpoint.
const CHECKPOINTS: [u32; 2] = [7, 14];

impl Hands {
    /// Leftovers, on the running desktop.
    pub fn leftovers(&mut self) -> Done<&mut Leftovers> {
        let app = self.game().part_mut().and_then(Desktop::app_mut);
        app.ok_or_else(|| Failure::Unmet("Leftovers is not installed".into()))
    }
}

fn page(hands: &mut Hands) -> Option<Page> {
    Some(hands.leftovers().ok()?.state()?.1)
}

impl Bot<'_> {
    /// Presses whatever leads back to play.
    pub(super) fn turn_pages(&mut self) -> Done {
        if page(self.hands) == Some(Page::Playing) {
            return Ok(());
        }
        self.steer(Intent::default())?;
        self.hands.settle();
        let Some((night, page)) = self.hands.leftovers()?.state() else {
            return Ok(());
        };
        let key = match (page, night.offer) {
            (Page::Playing, _) => return Ok(()),
            (Page::Offer, Some(offer)) => night.tuning.upgrades[offer[Pilot::favourite(offer)]]
                .name
                .clone(),
            (Page::Over(_), _) => "again".into(),
            (Page::Advert(_) | Page::Reward, _) => "no-thanks".into(),
            (Page::Break | Page::Offer, _) => "resume".into(),
            (Page::Opening, _) => {
                let offered = |key: &&str| {
                    let label = self.hands.say(&format!("leftovers-{key}"));
                    self.hands.can_click(label)
                };
                ["afresh", "claim"]
                    .into_iter()
                    .find(offered)
                    .unwrap_or("start")
                    .into()
            }
        };
        self.press_in("leftovers", &format!("leftovers-{key}"))
    }

    /// With Leftovers open: works nights with one weapon until it gets to the top.
    pub(in crate::qa::bot) fn clear_night(&mut self, gun: usize) -> Done {
        for _ in 0..MOST_NIGHTS {
            self.turn_pages()?;
            if self.work_night(Pilot::with_gun(gun), false)? == Ending::Won {
                self.hands.settle();
                return self.landmark("leftovers-won");
            }
        }
        Err(Failure::Unmet(format!(
            "{MOST_NIGHTS} nights of Leftovers were all lost"
        )))
    }

    /// With Leftovers just opened: does everything in it that an achievement asks for.
    pub(in crate::qa::bot) fn exhaust_leftovers(&mut self) -> Done {
        self.hands.wait_for("the lift", 60.0, |hands| {
            hands.game().progress().has("waited-for-lift")
        })?;
        self.turn_pages()?;
        for action in [
            Action::NextWeapon,
            Action::FirstWeapon,
            Action::ThirdWeapon,
            Action::SecondWeapon,
        ] {
            self.hands.act(action);
            self.hands.wait(0.4);
        }
        (0..3).try_for_each(|gun| self.clear_night(gun))?;
        // The pilot takes the lucky penny with the last weapon.
        for _ in 0..MOST_TOSSES {
            if !self.progress().has("cheated-death") {
                self.turn_pages()?;
                self.work_night(Pilot::with_gun(2), true)?;
            }
        }
        Ok(())
    }

    /// If `reckless`, it stands still whenever there is a fight.
    fn work_night(&mut self, mut pilot: Pilot, reckless: bool) -> Done<Ending> {
        let (mut floor, mut fought) = (0, 0);
        for _ in 0..MOST_NIGHT_TICKS / REACTION_TICKS {
            if let Some(Page::Over(ending)) = page(self.hands) {
                self.steer(Intent::default())?;
                return Ok(ending);
            }
            self.turn_pages()?;
            let Some((night, _)) = self.hands.leftovers()?.state() else {
                break;
            };
            let intent = pilot.want(&night.cleaners[ASH], &night).unwrap_or_default();
            let (number, fighting) = (night.storey().number, night.floor.sealed);
            fought = if fighting { fought + REACTION_TICKS } else { 0 };
            if std::mem::replace(&mut floor, number) != number && CHECKPOINTS.contains(&number) {
                self.checkpoint(&format!("leftovers-{number}"))?;
            } else if fought == ticks(5.0) {
                self.landmark("leftovers-fight")?;
            }
            self.steer(if reckless && fighting {
                Intent::default()
            } else {
                intent
            })?;
            (0..REACTION_TICKS).for_each(|_| self.hands.screen.tick());
        }
        Err(Failure::Unmet(format!(
            "a night of Leftovers is stuck on floor {floor}"
        )))
    }

    /// Puts its hands where an intent would have them. With keys alone, Ash aims for herself.
    fn steer(&mut self, intent: Intent) -> Done {
        let held = [
            (Action::Forward, intent.walk.y < 0.0),
            (Action::Backward, intent.walk.y > 0.0),
            (Action::StrafeLeft, intent.walk.x < 0.0),
            (Action::StrafeRight, intent.walk.x > 0.0),
            (Action::Fire, intent.attack),
        ];
        let held = held
            .into_iter()
            .filter_map(|(action, held)| held.then_some(action));
        self.hands.fight(held.collect(), Vec2::ZERO);
        let taps = [
            (Action::Jump, intent.evade),
            (Action::Use, intent.interact),
            (Action::NextWeapon, intent.swap),
        ];
        for (action, _) in taps.into_iter().filter(|(_, wanted)| *wanted) {
            if let Some(chord) = self.hands.binding(action) {
                self.hands.down(chord.control);
                self.hands.up(chord.control);
            }
        }
        match (self.hands.device, intent.aim) {
            (Device::Pad, Some(aim)) => self
                .hands
                .screen
                .input(Input::Stick(Stick::Right, aim.normalize_or_zero())),
            (Device::Mouse, Some(aim)) => {
                let app = self.hands.leftovers()?;
                let ash = app.state().map(|(night, _)| night.cleaners[ASH].at);
                // Near Ash, so that a shot is never a click on the taskbar.
                if let Some(point) = ash.and_then(|ash| app.point_of(ash + aim.normalize_or_zero()))
                {
                    self.hands.point_at(point);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
