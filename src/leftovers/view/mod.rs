//! Leftovers as an app: which page is up, and what is kept between sittings.

mod atlas;
mod controls;
mod demo;
mod easel;
mod figures;
mod gauges;
mod hud;
mod pages;
mod paper;
mod scene;

use std::cell::RefCell;

use iced::{Point, Size};
use serde::{Deserialize, Serialize};

pub use demo::Demo;

use super::edition::Edition;
use super::rules::{Ending, Intent, Kit, Night, Tuning};
use crate::base::time::{TICK_SECONDS, ticks};
use crate::combat::Edits;
use crate::content::{Diagnostic, Library};
use crate::sound::{Cue, Mood};
use crate::story::{Effect, Progress};
use crate::ui::{
    App, AppInfo, AppWindow, Backdrop, Cx, Ease, Element, Icon, Request, Surface, Tween, View,
    theme,
};
use scene::{Lens, Shot};

/// A page that interrupts play takes no press for this long, so that a fight's last click picks nothing.
const DEAF_SECONDS: f32 = 0.45;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    /// The two wait for the lift.
    Opening,
    Playing,
    Break,
    /// Three upgrades.
    Offer,
    /// The chest has been opened.
    Reward,
    /// The how-manyth to interrupt.
    Advert(u32),
    Over(Ending),
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    /// Carries on the saved night, or with `true` begins another.
    Start(bool),
    Resume,
    Choose(usize),
    /// Says yes to an advert.
    Accept,
    GoHome,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Leftovers {
    /// The night under way, as it stood at the last lift.
    kit: Option<Kit>,
    /// How many have been begun, so that each has floors of its own.
    nights: u32,
    best_floor: u32,
    #[serde(skip)]
    sitting: Option<Sitting>,
    #[serde(skip)]
    easel: RefCell<Option<easel::Easel>>,
}

/// Everything since the window was first opened.
struct Sitting {
    night: Night,
    /// The build and the choices that this was started from.
    build: (Edits, Edition),
    page: Page,
    /// From 0 to 1 as the page comes in.
    shown: Tween,
    played_ticks: u32,
    hands: controls::Hands,
    lens: Option<Lens>,
    /// Whether its window was in front on the last tick.
    in_front: bool,
    /// Whether it has been played since the last tick.
    attended: bool,
}

impl Sitting {
    fn turn_to(&mut self, page: Page, cx: &mut Cx) {
        (self.page, self.shown) = (page, Tween::rising(DEAF_SECONDS, Ease::Linear, cx.clock));
        cx.refresh();
    }

    fn waited_seconds(&self) -> f32 {
        self.night.floor_ticks as f32 * TICK_SECONDS
    }

    /// Today's chore if its build has yet to be tested, and whether this build has it done.
    fn trial(&self, progress: &Progress) -> Option<(String, bool)> {
        let (moves, chore) = (&self.night.moves, self.night.moves.chore(progress.day)?);
        let flag = format!("tested-{}", chore.name);
        (!progress.has(&flag) && !progress.is_finished())
            .then(|| (flag, moves.shortfall(chore) == 0.0))
    }

    fn play(&mut self, intent: Intent, cx: &mut Cx) {
        self.night.invulnerable = cx.settings.invulnerable;
        self.night.tick(intent);
        self.played_ticks += 1;
        if let Some((flag, true)) = self.trial(cx.progress)
            && self.played_ticks >= ticks(self.night.tuning.test_seconds)
        {
            cx.emit([Effect::flag(flag), Cue::BuildDone.into(), Effect::Save]);
            self.night.remark("tested");
        }
        let every = ticks(self.night.tuning.offer_seconds).max(1);
        if let Some(ending) = self.night.ending {
            self.turn_to(Page::Over(ending), cx);
        } else if self.night.offer.is_some() {
            self.turn_to(Page::Offer, cx);
        } else if self.build.1.rewards && self.played_ticks.is_multiple_of(every) {
            self.turn_to(Page::Advert(self.played_ticks / every), cx);
            cx.play(Cue::Notification);
        }
    }

    fn wait(&mut self, cx: &mut Cx) {
        self.night.tick(Intent::default());
        if self.night.floor_ticks == ticks(self.night.tuning.wait_seconds) && !self.build.1.rewards
        {
            cx.emit([Cue::Lift.into(), Effect::flag("waited-for-lift")]);
        }
    }
}

impl Leftovers {
    /// Mistakes in its tuning, moves and rooms.
    pub fn check(library: &Library) -> Option<Diagnostic> {
        Tuning::read(library).err()
    }

    /// The night being played and the page that is up, once its window has been open.
    pub fn state(&self) -> Option<(&Night, Page)> {
        self.sitting
            .as_ref()
            .map(|sitting| (&sitting.night, sitting.page))
    }

    /// For a benchmark to arrange.
    pub fn night_mut(&mut self) -> Option<&mut Night> {
        self.sitting.as_mut().map(|sitting| &mut sitting.night)
    }

    /// Where on the screen a place of the floor is.
    pub fn point_of(&self, place: glam::Vec2) -> Option<Point> {
        let sitting = self.sitting.as_ref()?;
        Some(sitting.lens?.point_of(place, &sitting.night))
    }

    /// Starts the latest build at its opening.
    fn launch(&mut self, cx: &mut Cx) {
        let kept = self.sitting.take().map(|sitting| sitting.night.tuning);
        let Some(tuning) = kept.or_else(|| Tuning::read(cx.library).ok().map(Into::into)) else {
            return;
        };
        self.sitting = Some(Sitting {
            night: Night::new(tuning, &cx.progress.build, Kit::default()),
            build: (cx.progress.build.clone(), Edition::of(cx.progress)),
            page: Page::Opening,
            shown: Tween::new(1.0, 0.0, Ease::Linear),
            played_ticks: 0,
            hands: Default::default(),
            lens: None,
            in_front: false,
            attended: false,
        });
        cx.refresh();
    }

    /// The sitting, unless there is no game to sit at.
    fn playable(&self, progress: &Progress) -> Option<&Sitting> {
        (self.sitting.as_ref()).filter(|sitting| !sitting.build.1.deleted || progress.is_finished())
    }
}

impl App for Leftovers {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "leftovers",
        icon: Icon::Ghost,
        accent: theme::ORANGE,
        background: theme::PAPER,
        size: Size::new(1000.0, 680.0),
        intro_seconds: 1.3,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        match self.playable(view.progress) {
            Some(sitting) => pages::page(self, sitting, view, window.size),
            None => pages::nothing(view),
        }
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        pages::intro(view, size, t)
    }

    fn backdrop<'a>(&'a self, view: View<'a>, place: Backdrop) -> Option<Surface<'a, Message>> {
        let sitting = self.playable(view.progress)?;
        let shot = Shot {
            night: &sitting.night,
            edition: sitting.build.1,
            waited: (sitting.page == Page::Opening).then(|| sitting.waited_seconds()),
            running: sitting.in_front && matches!(sitting.page, Page::Opening | Page::Playing),
        };
        Some(shot.surface(&self.easel, place, view))
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        let sitting = self.sitting.as_mut()?;
        let mut next = Page::Playing;
        match message {
            Message::Start(afresh) => {
                self.kit.take_if(|_| afresh);
                self.nights = self.nights.wrapping_add(self.kit.is_none().into());
                let seed = cx.seed.wrapping_add(self.nights);
                let kit = self.kit.clone().unwrap_or(Kit {
                    seed,
                    ..Kit::default()
                });
                sitting.night = Night::new(sitting.night.tuning.clone(), &sitting.build.0, kit);
                if sitting.build.1.rewards {
                    next = Page::Reward;
                }
                cx.play(if sitting.build.1.rewards {
                    Cue::Purchase
                } else {
                    Cue::Lift
                });
            }
            Message::Resume => {}
            Message::Choose(place) => sitting.night.choose(place),
            Message::Accept => {
                let kit = &mut sitting.night.kit;
                kit.coins = kit.coins.saturating_add(sitting.night.tuning.chest_coins);
                cx.play(Cue::Cash);
            }
            Message::GoHome => {
                self.launch(cx);
                return None;
            }
        }
        sitting.turn_to(next, cx);
        None
    }

    fn play(&mut self, place: Backdrop, cx: &mut Cx) {
        let playable = self.playable(cx.progress).is_some();
        let Some(sitting) = self.sitting.as_mut().filter(|_| playable) else {
            return;
        };
        let lens = Lens::new(place, cx.scale);
        (sitting.lens, sitting.attended) = (Some(lens), true);
        let night = &sitting.night;
        let intent = (sitting.hands).intent(
            cx.controls,
            lens.point_of(night.cleaners[night.lead].at, night),
        );
        match sitting.page {
            Page::Opening => sitting.wait(cx),
            Page::Playing => sitting.play(intent, cx),
            _ => return,
        }
        let night = &mut sitting.night;
        let is_news =
            |effect: &Effect| !matches!(effect, Effect::SetFlag(flag) if cx.progress.has(flag));
        let effects: Vec<_> = night.effects.drain(..).filter(is_news).collect();
        cx.emit(effects);
        if night.kit.depth > 0 {
            self.kit = night.ending.is_none().then(|| night.checkpoint.clone());
            self.best_floor = self.best_floor.max(night.storey().number);
        }
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        let stale = |sitting: &Sitting| {
            sitting.build.0 != cx.progress.build || sitting.build.1 != Edition::of(cx.progress)
        };
        if showing && self.sitting.as_ref().is_none_or(stale) {
            self.launch(cx);
        }
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        let in_front = std::mem::take(&mut sitting.attended);
        if std::mem::replace(&mut sitting.in_front, in_front) != in_front {
            cx.refresh();
        }
        if !in_front && sitting.page == Page::Playing {
            sitting.turn_to(Page::Break, cx);
        }
    }

    fn takes_controls(&self) -> bool {
        self.state().is_some_and(|(_, page)| page == Page::Playing)
    }

    fn mood(&self, view: View) -> Option<Mood> {
        let Sitting {
            night, build, page, ..
        } = self.playable(view.progress)?;
        Some(Mood {
            music: build.1.music(night.kit.depth == 0),
            tension: night.floor.sealed.into(),
            paused: matches!(page, Page::Break | Page::Over(_)),
            ..Mood::default()
        })
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        let Some(sitting) = &mut self.sitting else {
            return false;
        };
        let next = match sitting.page {
            Page::Playing => Page::Break,
            Page::Break | Page::Advert(_) | Page::Reward => Page::Playing,
            Page::Opening | Page::Offer | Page::Over(_) => return false,
        };
        sitting.turn_to(next, cx);
        cx.play(Cue::PageTurn);
        true
    }
}
