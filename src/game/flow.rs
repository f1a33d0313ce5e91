//! How the game goes from the title through its chapters, and how one part hands over to the next.

use std::sync::Arc;

use super::menu::Order;
use super::world::{Message, World};
use super::{Chapter, Save, checkpoints};
use crate::content::Library;
use crate::desktop::{Desktop, Visitor};
use crate::epilogue::Epilogue;
use crate::leftovers::{Demo, Leftovers};
use crate::office::Office;
use crate::ui::{App, Installed, Presence, Surface, View};

impl World {
    pub(super) fn obey(&mut self, order: Order) {
        match order {
            // The seed moves on, so that starting over is not the same coin again.
            Order::Start => self
                .save
                .begin(Save::new(self.save.seed.wrapping_add(self.started.into()))),
            Order::Continue => self.save.bring(false),
            Order::ContinueEarlier => self.save = self.earlier.take().unwrap_or(self.save.clone()),
            Order::Sandbox | Order::Overtime => {
                self.save.bring(true);
                let fights = matches!(order, Order::Overtime);
                self.save.chapter = if fights {
                    Chapter::Office
                } else {
                    Chapter::Desktop
                };
            }
            Order::Leftovers => {
                self.obey(Order::Sandbox);
                self.run(|parts, cx| {
                    (parts.get_mut::<Desktop>())
                        .map(|desktop| desktop.fill_with(Leftovers::INFO.id, cx))
                });
                return;
            }
            Order::Chapter(name) => match checkpoints::load(name) {
                Ok(mut start) => {
                    start.story.player.clone_from(&self.save.story.player);
                    start.touched = self.save.touched;
                    start.story.forgo_what_is_met(&self.library);
                    self.save.begin(start);
                }
                Err(error) => return self.report("trouble-part", &error.to_string()),
            },
            Order::Qa(command) => return self.obey_tester(command),
            Order::Skip => {
                let skip = |parts: &mut super::parts::Parts, cx: &mut crate::ui::Cx| {
                    parts.0.values_mut().for_each(|part| part.skip(cx))
                };
                return self.run(skip).0;
            }
            Order::Title => return self.close_parts(),
            Order::Quit => return self.outbox.quit = true,
            Order::Change(settings) => return self.settings = *settings,
        }
        self.resume();
    }

    /// A tester's jump to another save.
    pub(super) fn load(&mut self, save: Save) {
        self.close_parts();
        self.save = Save {
            touched: true,
            ..save
        };
        self.resume();
    }

    /// Takes up edited content. Parts read prose as they draw, but keep their tuning, so only a
    /// change to that has them opened again.
    pub(super) fn reload(&mut self, library: Arc<Library>) {
        let retuned = !library.is_tuned_like(&self.library) && self.chapter().is_some();
        let old = std::mem::replace(&mut self.library, library);
        self.save.story.follow_edits(&old, &self.library);
        if let Some(epilogue) = self.parts.get_mut::<crate::epilogue::Epilogue>() {
            epilogue.follow_edits(&old, &self.library);
        }
        if retuned {
            self.close_parts();
            self.resume();
        }
        self.follow_preview(&old);
    }

    /// Opens the save's chapter.
    pub(super) fn resume(&mut self) {
        self.started = true;
        self.earlier = None;
        let chapter = self.save.chapter;
        // The desktop is the picture on the player's monitor in the office.
        let opened =
            (chapter != Chapter::Office || self.open(Chapter::Desktop)) && self.open(chapter);
        if opened {
            self.fill_screen();
        }
        self.save_within(0);
    }

    fn open(&mut self, chapter: Chapter) -> bool {
        self.note(format!("opened {chapter}"));
        let saved = self.save.parts.get(&chapter).cloned();
        let (opened, _) = self.run(|parts, cx| {
            parts.open(chapter, saved.as_ref(), cx)?;
            let desktop = parts
                .get_mut::<Desktop>()
                .filter(|_| chapter == Chapter::Desktop);
            let installed =
                desktop.map(|desktop| desktop.install(<dyn Installed>::new::<Leftovers>()));
            installed
                .unwrap_or(Ok(()))
                .map_err(|error| error.to_string())
        });
        if let Err(cause) = &opened {
            self.close_parts();
            self.report("trouble-part", cause);
        }
        opened.is_ok()
    }

    fn fill_screen(&mut self) {
        let chapter = self.save.chapter;
        self.run(|parts, cx| (parts.0.get_mut(&chapter)).map(|part| part.filled_screen(cx)));
    }

    /// The chapter is over.
    pub(super) fn advance(&mut self) {
        let (next, visitor) = match self.save.chapter {
            Chapter::Test => (Chapter::Desktop, Visitor::Test),
            Chapter::Desktop => (Chapter::Office, Visitor::Office),
            Chapter::Office if !self.save.story.is_finished() => {
                self.close_parts();
                self.save.chapter = Chapter::Epilogue;
                return self.resume();
            }
            // After the credits, Continue goes back to the desktop.
            Chapter::Office | Chapter::Epilogue => {
                self.close_parts();
                self.save.chapter = Chapter::Desktop;
                return self.save.bring(true);
            }
        };
        self.save.chapter = next;
        if self.open(next) {
            self.guest = Some(if next == Chapter::Desktop {
                Chapter::Test
            } else {
                next
            });
            self.run(|parts, cx| {
                parts
                    .get_mut::<Desktop>()
                    .map(|desktop| desktop.receive(visitor, cx))
            });
            self.save_within(0);
        }
    }

    /// Once the desktop is done with its guest, the test is over for good, or the office takes over.
    pub(super) fn release_guest(&mut self) {
        let hosted = self.parts.get::<Desktop>().is_some_and(Desktop::has_guest);
        match self.guest.take_if(|_| !hosted) {
            Some(guest) if guest == self.save.chapter => self.fill_screen(),
            Some(guest) => {
                let over = self.parts.0.remove(&guest);
                self.save
                    .parts
                    .extend(over.map(|part| (guest, part.save())));
            }
            None => {}
        }
    }

    /// Plays the shipped build for as long as the ending has a screen for it. Returns whether that
    /// has just begun or ended.
    pub(super) fn tick_demo(&mut self) -> bool {
        let wanted = self
            .parts
            .get::<Epilogue>()
            .is_some_and(Epilogue::shows_build);
        let running = self.demo.is_some();
        let begin = || Demo::new(&self.library, &self.save.story, self.save.seed);
        self.demo = wanted.then(|| self.demo.take().or_else(begin)).flatten();
        self.demo.iter_mut().for_each(Demo::tick);
        running != self.demo.is_some()
    }

    /// The chapter whose part has the player's hands.
    pub(super) fn in_hand(&self) -> Chapter {
        if self.guest.is_some() {
            Chapter::Desktop
        } else {
            self.save.chapter
        }
    }

    /// The running parts' surfaces, with a guest's inside its window.
    pub(super) fn part_surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let of = |chapter: Chapter| {
            let part = self.parts.0.get(&chapter).into_iter();
            part.flat_map(move |part| part.surfaces(view))
                .map(move |surface| {
                    let idle =
                        chapter != self.in_hand() && surface.showing.presence != Presence::Offstage;
                    let surface = if idle {
                        surface.presence(Presence::Ghost)
                    } else {
                        surface
                    };
                    surface.map(move |message| Message::Part(chapter, message))
                })
        };
        let office = self.parts.get::<Office>();
        let own = self
            .parts
            .0
            .keys()
            .filter(|chapter| Some(**chapter) != self.guest)
            .filter(|chapter| {
                **chapter != Chapter::Desktop || office.is_none_or(Office::needs_desktop)
            });
        let mut all: Vec<_> = own.copied().flat_map(of).collect();
        let place = self
            .parts
            .get::<Desktop>()
            .and_then(|desktop| desktop.guest_place(view));
        if let Some((guest, place)) = self.guest.zip(place) {
            let frame = all
                .iter()
                .position(|surface| Some(surface.showing.id) == place.above);
            let at = frame.map_or(all.len(), |frame| frame + 1);
            let placed = of(guest)
                .map(|surface| surface.transform(place.transformation).fade(place.opacity));
            all.splice(at..at, placed);
        }
        if let Some((demo, epilogue)) = self.demo.as_ref().zip(self.parts.get::<Epilogue>()) {
            let (frame, opacity) = epilogue.build_screen(view);
            all.extend(
                demo.surfaces(frame, view)
                    .map(|surface| surface.fade(opacity)),
            );
        }
        all
    }
}
