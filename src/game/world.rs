//! Which part is running, what lies over it, and what becomes of the effects that rules return.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::UVec2;
use iced::{Rectangle, Size};

use super::menu::{self, Menu};
use super::parts::{Part, Parts};
use super::title::Title;
use super::toasts::{self, Toasts};
use super::{Beginning, Chapter, Save, Summary, faults, qa_panel};
use crate::base::time::{TICKS_PER_SECOND, ticks};
use crate::content::Library;
use crate::sound::{Cue, Mood, Music, Sound};
use crate::story::Effect;
use crate::ui::{Action, AnyMessage, Clock, Controls, Cx, Outcome, Settings, Surface, Tween, View};

/// Small changes, such as a moved window, are saved at most this long after they are made.
const AUTOSAVE_TICKS: u64 = ticks(2.0) as u64;

const MOST_LOG_LINES: usize = 500;

#[derive(Clone)]
pub enum Message {
    Part(Chapter, AnyMessage),
    Menu(menu::Message),
}

/// What the game asks of the host.
#[derive(Debug, Default)]
pub struct Outbox {
    pub sounds: Vec<Sound>,
    pub copied: Option<String>,
    pub save: bool,
    /// The player asked for a bug bundle.
    pub bundle: bool,
    /// A content file to open in the writer's editor.
    pub source: Option<String>,
    pub quit: bool,
}

pub struct World {
    pub library: Arc<Library>,
    pub settings: Settings,
    pub controls: Controls,
    /// The playthrough, less what the running parts have done since they were opened.
    pub save: Save,
    pub parts: Parts,
    pub outbox: Outbox,
    pub size_px: UVec2,
    pub density: f32,
    /// Whether `save` is a playthrough that has begun.
    pub started: bool,
    /// The part that is being shown in a window of the desktop.
    pub guest: Option<Chapter>,
    /// The copy before the save, on offer because continuing went wrong last time.
    pub earlier: Option<Save>,
    pub slots: Vec<Option<Summary>>,
    /// The build that was shipped, while the ending's card shows it.
    pub demo: Option<crate::leftovers::Demo>,
    pub qa: Option<qa_panel::Panel>,
    /// The errors of an edit that could not be taken up.
    pub faults: Vec<String>,
    pub preview: Option<super::Preview>,
    /// The latest things that happened, for a bug bundle.
    pub log: VecDeque<String>,
    /// Whether something has happened that is worth a state hash.
    pub progressed: bool,
    /// Where the stick has put the pointer, while it has it.
    pub pad_pointer: Option<iced::Point>,
    pub keyboard: Option<super::Keyboard>,
    captions: super::captions::Captions,
    title: Title,
    menu: Menu,
    pub toasts: Toasts,
    ticks: u64,
    save_due: Option<u64>,
}

impl World {
    pub fn new(library: Arc<Library>, beginning: Beginning) -> Self {
        let mut world = Self {
            library,
            controls: Controls::default(),
            started: beginning.save.is_some(),
            guest: None,
            demo: None,
            pad_pointer: None,
            keyboard: None,
            captions: Default::default(),
            earlier: beginning.earlier,
            slots: beginning.slots,
            qa: beginning.qa.then(qa_panel::Panel::default),
            faults: Vec::new(),
            preview: None,
            log: VecDeque::new(),
            progressed: false,
            save: beginning.save.unwrap_or_else(|| Save::new(beginning.seed)),
            parts: Parts::default(),
            outbox: Outbox::default(),
            size_px: beginning.size_px,
            density: 1.0,
            title: Title::new(&Clock::new(0.0, beginning.settings.reduced_motion)),
            settings: beginning.settings,
            menu: Menu::default(),
            toasts: Toasts::default(),
            ticks: 0,
            save_due: None,
        };
        if beginning.resume {
            world.resume();
        } else if world.earlier.is_some() {
            world
                .toasts
                .trouble("trouble", world.library.words.get("trouble-continue"));
        }
        if let Some(subject) = beginning.subject {
            world.run(|parts, cx| {
                parts
                    .get_mut::<crate::desktop::Desktop>()
                    .map(|desktop| desktop.show(&subject, cx))
            });
        }
        world
    }

    pub fn clock(&self, between_ticks: f32) -> Clock {
        let seconds = (self.ticks as f64 + f64::from(between_ticks)) / f64::from(TICKS_PER_SECOND);
        Clock::new(seconds, self.settings.reduced_motion)
    }

    pub fn scale(&self) -> f32 {
        self.settings.scale(self.size_px, self.density)
    }

    pub fn screen(&self) -> Size {
        let size = self.size_px.as_vec2() / self.scale();
        Size::new(size.x, size.y)
    }

    pub fn view<'a>(&'a self, clock: &'a Clock, between_ticks: f32) -> View<'a> {
        View {
            library: &self.library,
            progress: &self.save.story,
            settings: &self.settings,
            clock,
            device: self.controls.device,
            screen: self.screen(),
            scale: self.scale(),
            pending_look: self.controls.look,
            between_ticks: if self.menu.is_open() {
                1.0
            } else {
                between_ticks
            },
        }
    }

    pub fn chapter(&self) -> Option<Chapter> {
        (!self.parts.0.is_empty()).then_some(self.save.chapter)
    }

    fn foremost(&self) -> Option<(Chapter, &dyn Part)> {
        let chapter = self.in_hand();
        Some((chapter, &**self.parts.0.get(&chapter)?))
    }

    pub fn surfaces<'a>(
        &'a self,
        view: View<'a>,
        tip: Option<(String, Rectangle, Tween)>,
    ) -> Vec<Surface<'a, Message>> {
        let mut surfaces = Vec::new();
        if self.parts.0.is_empty() {
            let title = self.title.surfaces(view, self).into_iter();
            surfaces.extend(title.map(|surface| surface.map(Message::Menu)));
        }
        surfaces.extend(self.part_surfaces(view));
        let menu = self.menu.surfaces(view, self).into_iter();
        surfaces.extend(menu.map(|surface| surface.map(Message::Menu)));
        surfaces.extend(self.qa.as_ref().and_then(qa_panel::Panel::readout));
        surfaces.extend(faults::surface(&self.faults, view));
        surfaces.extend(self.captions.surface(view));
        surfaces.extend(
            self.keyboard
                .as_ref()
                .map(|keyboard| keyboard.surface(view)),
        );
        surfaces.extend(self.toasts.surface(self.in_hand() == Chapter::Office, view));
        surfaces.extend(tip.and_then(|tip| toasts::tooltip(tip, view)));
        surfaces.extend(self.pad_pointer.map(super::pad::pointer));
        for surface in surfaces.iter_mut().filter(|_| self.settings.high_contrast) {
            let showing = &mut surface.showing;
            showing.high_contrast = true;
            showing.background.a = if showing.background.a > 0.7 {
                1.0
            } else {
                showing.background.a
            };
        }
        surfaces
    }

    /// Lends the parts a context, then carries out what they asked for. Also returns whether the
    /// screen may have changed.
    pub(super) fn run<T>(&mut self, work: impl FnOnce(&mut Parts, &mut Cx) -> T) -> (T, bool) {
        let mut outcome = Outcome::default();
        let (clock, screen, scale) = (self.clock(0.0), self.screen(), self.scale());
        let result = work(
            &mut self.parts,
            &mut Cx {
                library: &self.library,
                progress: &mut self.save.story,
                settings: &mut self.settings,
                controls: &self.controls,
                clock: &clock,
                screen,
                scale,
                seed: self.save.seed,
                outcome: &mut outcome,
            },
        );
        let changed = outcome.looks_different || !outcome.effects.is_empty();
        if changed {
            self.save_within(AUTOSAVE_TICKS);
            self.apply(outcome.effects);
        }
        (result, changed)
    }

    fn apply(&mut self, effects: Vec<Effect>) {
        let mut finished = false;
        for effect in effects {
            if !matches!(effect, Effect::Play(_)) {
                self.note(format!("{effect:?}"));
            }
            match effect {
                Effect::Play(sound) => {
                    if self.settings.captions {
                        let (listener, now) = (self.mood().listener, self.clock(0.0).now());
                        self.captions
                            .hear(&sound, listener, &self.library.words, now);
                    }
                    self.outbox.sounds.push(sound);
                }
                Effect::SetFlag(flag) => {
                    self.save.story.set(&flag);
                }
                Effect::Achieve(id) => {
                    self.toasts.achievement(&id, &self.library);
                    self.apply(vec![Cue::Achievement.into(), Effect::Save]);
                }
                Effect::Save => self.save_within(0),
                Effect::Finish => finished = true,
            }
        }
        if finished {
            // The credits of a second week put the first back, and its ending would go unrewarded.
            self.award();
            self.advance();
        }
    }

    /// Returns whether anything was earned.
    fn award(&mut self) -> bool {
        if !self.started || self.save.touched {
            return false;
        }
        let earned = self.save.story.award(&self.library);
        let any = !earned.is_empty();
        self.apply(earned);
        any
    }

    pub(super) fn save_within(&mut self, ticks: u64) {
        let due = self.ticks + ticks;
        self.save_due = Some(self.save_due.map_or(due, |sooner| sooner.min(due)));
    }

    pub(super) fn note(&mut self, happening: String) {
        if self.log.len() == MOST_LOG_LINES {
            self.log.pop_front();
        }
        self.log.push_back(format!("{:8} {happening}", self.ticks));
        self.progressed = true;
    }

    pub fn update(&mut self, message: Message) {
        self.progressed = true;
        match message {
            Message::Part(chapter, message) => {
                self.run(|parts, cx| {
                    cx.refresh();
                    (parts.0.get_mut(&chapter)).map(|part| part.update(&message, cx))
                });
            }
            Message::Menu(message) => {
                if let Some(order) = self.menu.update(message, &self.clock(0.0)) {
                    self.obey(order);
                }
            }
        }
    }

    /// Returns whether the action meant anything.
    pub fn act(&mut self, action: Action) -> bool {
        let clock = self.clock(0.0);
        match action {
            Action::Fullscreen => self.settings.fullscreen ^= true,
            Action::Report => self.outbox.bundle = true,
            Action::QaPanel if self.qa.is_some() && !self.menu.is_open() => {
                self.menu.open(menu::Page::Qa, &clock)
            }
            Action::Back | Action::Pause | Action::QaPanel if self.menu.is_open() => {
                self.menu.back(&clock)
            }
            _ if self.menu.is_open() => return false,
            Action::Pause => self.pause(),
            _ => {
                let Some((chapter, _)) = self.foremost() else {
                    return false;
                };
                let act = |parts: &mut Parts, cx: &mut Cx| {
                    (parts.0.get_mut(&chapter)).is_some_and(|part| part.act(action, cx))
                };
                let used = self.run(act).0;
                if used {
                    self.save_within(AUTOSAVE_TICKS);
                }
                return used;
            }
        }
        true
    }

    pub fn pause(&mut self) {
        if self.chapter().is_some() && !self.menu.is_open() {
            self.menu.open(menu::Page::Pause, &self.clock(0.0));
            self.save_within(0);
        }
    }

    /// Returns whether the screen may have changed.
    pub fn tick(&mut self) -> bool {
        self.ticks += 1;
        let mut changed = self.toasts.tick(&self.clock(0.0));
        changed |= self.captions.tick(self.clock(0.0).now());
        if !self.menu.is_open() {
            let awake = [Some(self.in_hand()), self.guest];
            let tick = |parts: &mut Parts, cx: &mut Cx| {
                let parts = parts
                    .0
                    .iter_mut()
                    .filter(|(chapter, _)| awake.contains(&Some(**chapter)));
                parts.for_each(|(_, part)| part.tick(cx));
            };
            changed |= self.run(tick).1;
            self.release_guest();
            changed |= self.tick_demo();
        }
        self.controls.end_tick();
        changed |= self.ticks.is_multiple_of(20) && self.renew_readout();
        changed |= self.save_due.is_some() && self.award();
        self.outbox.save |= self.save_due.take_if(|due| *due <= self.ticks).is_some();
        changed
    }

    pub(super) fn close_parts(&mut self) {
        if let Some(save) = self.snapshot() {
            self.save = save;
        }
        self.parts.0.clear();
        self.guest = None;
        self.title = Title::new(&self.clock(0.0));
        self.save_within(0);
    }

    pub fn snapshot(&self) -> Option<Save> {
        let mut save = self.started.then(|| self.save.clone())?;
        (save.parts).extend(
            self.parts
                .0
                .iter()
                .map(|(chapter, part)| (*chapter, part.save())),
        );
        Some(save)
    }

    pub fn report(&mut self, key: &str, cause: &str) {
        let words = self.library.words.with(key, &[("cause", cause.into())]);
        self.note(words.clone());
        match (key.starts_with("trouble"), self.chapter()) {
            (true, None) => self.menu.open(menu::Page::Trouble(words), &self.clock(0.0)),
            (true, Some(_)) => self.toasts.trouble("trouble", words),
            (false, _) => self.toasts.trouble("report", words),
        }
    }

    pub fn mood(&self) -> Mood {
        let title = Mood {
            music: Some(Music::Title),
            ..Mood::default()
        };
        self.foremost().map_or(title, |(_, part)| Mood {
            paused: self.menu.is_open(),
            ..part.mood(self.view(&self.clock(0.0), 1.0))
        })
    }

    pub fn captures_mouse(&self) -> bool {
        !self.menu.is_open()
            && self
                .foremost()
                .is_some_and(|(_, part)| part.captures_mouse())
    }

    pub fn takes_controls(&self) -> bool {
        !self.menu.is_open()
            && self
                .foremost()
                .is_some_and(|(_, part)| part.takes_controls())
    }

    pub fn key_cues(&self) -> [Cue; 2] {
        let title = [Cue::TubeKeyDown, Cue::TubeKeyUp];
        self.foremost().map_or(title, |(_, part)| part.key_cues())
    }
}
