//! The bot's day on the desktop. It reads what to do from the library, so a writer's edit changes
//! what it does, and it skips what is done already, so it can start from any checkpoint.

mod appeal;
mod chat;
mod chore;
mod collector;
mod extras;
mod leftovers;

use std::sync::Arc;

use super::Bot;
use crate::content::{Document, Library, Text, slug};
use crate::game::Chapter;
use crate::qa::{Done, Failure, Wanted, ensure};
use crate::story::Progress;
use crate::ui::Action;
use crate::ui::input::Input;

/// Few enough for the launcher's search box.
const MOST_SEARCH_WORDS: usize = 16;
const MOST_WINDOWS: usize = 32;

impl Bot<'_> {
    /// Plays from logging in to logging off.
    pub(super) fn desktop_day(&mut self) -> Done {
        self.log_in()?;
        self.clear_desk();
        let (library, day) = (self.library(), self.progress().day);
        let today = self.progress().today(&library);
        let name = today.map_or(format!("day-{day}"), |today| slug(&today.meta.id));
        if !self
            .progress()
            .clippings
            .iter()
            .any(|clipping| clipping.day == day)
        {
            self.checkpoint(&name)?;
        }
        for appeal in library.appeals.of_day(day) {
            if self.progress().has_won(appeal) {
                continue;
            }
            let exhibits = self.gather_exhibits(appeal)?;
            self.answer_chats()?;
            self.checkpoint(&format!("{name}-clipped"))?;
            self.raise_fee(appeal.fee)?;
            self.file(appeal, &exhibits)?;
            self.checkpoint(&format!("{name}-won"))?;
            self.close_app("appeals")?;
        }
        self.work_in_studio()?;
        self.answer_chats()?;
        for reminder in today.iter().flat_map(|today| &today.logoff) {
            let progress = self.progress();
            let sets_it = |document: &&Document| {
                document.meta.sets.contains(&reminder.flag) && progress.can_read(document)
            };
            let unread = library.documents().find(sets_it);
            if let Some(document) = unread.filter(|_| !progress.has(&reminder.flag)) {
                let app = self.open_document(document, None)?;
                self.close_app(&app)?;
                self.answer_chats()?;
            }
        }
        if let Some(reminder) = self.progress().unfinished(&library) {
            return Err(Failure::Unmet(format!("{name} cannot end: {reminder}")));
        }
        self.checkpoint(&format!("{name}-done"))?;
        if self.route.plays_extras && !self.progress().has("flipflop-aloft") {
            self.extras()?;
        }
        self.log_off()?;
        self.hands.wait_for("the day to end", 10.0, |hands| {
            hands.game().progress().day != day || hands.game().chapter() != Some(Chapter::Desktop)
        })
    }

    /// Opens documents until it has read `count` in all, or there are no more.
    pub(super) fn read_up_to(&mut self, count: usize) -> Done {
        let library = self.library();
        for document in library
            .news
            .iter()
            .chain(&library.wax)
            .chain(&library.files)
        {
            let progress = self.progress();
            if !progress.is_read(&document.meta) && progress.documents_read(&library) < count {
                self.open_document(document, document.body.texts().next())?;
            }
        }
        Ok(())
    }

    /// Closes whatever an earlier player left open.
    fn clear_desk(&mut self) {
        let close = self.hands.say("window-close");
        for _ in 0..MOST_WINDOWS {
            let showing = |label: &crate::ui::Label| label.words == close;
            if !self.hands.labels().iter().any(showing) {
                break;
            }
            self.hands.act(Action::CloseWindow);
            self.hands.settle();
        }
    }

    fn work_in_studio(&mut self) -> Done {
        let library = self.library();
        let Some(job) = self.progress().studio(&library) else {
            return Ok(());
        };
        self.open_app("studio")?;
        self.press_in("studio", "studio-tab-tasks")?;
        for task in &job.tasks {
            let task = self.progress().fill(task);
            self.click_in("studio", &task)?;
        }
        self.landmark("studio")?;
        self.do_chore()?;
        let progress = self.progress().clone();
        let allowed = (0..)
            .zip(&job.options)
            .filter(|(index, _)| progress.can_decide(job, *index));
        let best = allowed.min_by_key(|(_, option)| {
            std::cmp::Reverse(
                self.route
                    .likes(|flag| option.sets.iter().any(|set| set == flag)),
            )
        });
        if let Some((_, option)) = best {
            self.press_in("studio", "studio-tab-decision")?;
            self.click_in("studio", &progress.fill(&option.text))?;
            self.press_in("studio", "studio-confirm")?;
            ensure(self.progress().decision(job).is_some(), || {
                "Studio took no decision".into()
            })?;
        }
        self.close_app("studio")
    }

    /// Finds a document in the launcher, by its title and the words of one of its paragraphs.
    /// Returns the id of the app that it opens in.
    fn open_document(&mut self, document: &Document, paragraph: Option<&Text>) -> Done<String> {
        let library = self.library();
        let shelf = self.progress().shelf(&library, document);
        let shelf = shelf
            .ok_or_else(|| Failure::Unmet(format!("`{}` cannot be read", document.meta.id)))?;
        let words = [
            Some(&document.meta.title),
            paragraph.map(|text| &text.plain),
        ];
        let words = words
            .into_iter()
            .flatten()
            .flat_map(|text| text.split_whitespace());
        let words: Vec<_> = words
            .filter(|word| !word.contains('{'))
            .take(MOST_SEARCH_WORDS)
            .collect();
        self.hands.act(Action::Launcher);
        self.hands.settle();
        self.hands.screen.input(Input::Text(words.join(" ")));
        self.hands.settle();
        let title = self.progress().fill(&document.meta.title);
        let result = Wanted::within(title, self.hands.say("launcher"));
        self.click_on(&result)?;
        Ok(shelf.to_string())
    }

    fn open_app(&mut self, app: &str) -> Done {
        let title = self.hands.say(&format!("app-{app}"));
        self.hands.open(&title)?;
        self.hands.settle();
        Ok(())
    }

    fn close_app(&mut self, app: &str) -> Done {
        self.press_in(app, "window-close")
    }

    fn in_app(&mut self, app: &str, words: &str) -> Wanted {
        Wanted::within(words, self.hands.say(&format!("app-{app}")))
    }

    /// Whether an app has such a control, in sight or not.
    fn has_control(&mut self, app: &str, words: &str) -> bool {
        !self
            .in_app(app, words)
            .controls(&self.hands.labels())
            .is_empty()
    }

    /// Clicks the control of an app that an interface string names.
    fn press_in(&mut self, app: &str, key: &str) -> Done {
        let label = self.hands.say(key);
        self.click_in(app, &label)
    }

    fn click_in(&mut self, app: &str, words: &str) -> Done {
        let wanted = self.in_app(app, words);
        self.click_on(&wanted)
    }

    /// Clicks a control, scrolling to it and clearing notifications off it. Of several with one name
    /// it takes the last, since a reply on offer may repeat an old message.
    fn click_on(&mut self, wanted: &Wanted) -> Done {
        let [dismiss, resume] = ["notice-dismiss", "menu-resume"].map(|key| self.hands.say(key));
        let mut maximised = false;
        for _ in 0..20 {
            let labels = self.hands.labels();
            let found = wanted.controls(&labels);
            if let Some(label) = found.into_iter().rfind(|label| label.point.is_some()) {
                self.hands.press(label)?;
                self.hands.settle();
                return Ok(());
            }
            if self.hands.can_click(&dismiss) {
                self.press("notice-dismiss")?;
            } else if self.hands.scroll_to(wanted.clone()).is_err() {
                // The window may have been left too small, off the screen, or on some other page.
                let restore = Wanted {
                    words: self.hands.say("window-restore"),
                    ..wanted.clone()
                };
                if restore.controls(&labels).is_empty() || !maximised {
                    maximised = true;
                    self.hands.act(Action::Maximise);
                } else {
                    self.hands.act(Action::Back);
                }
                self.hands.settle();
                if self.hands.can_click(&resume) {
                    self.press("menu-resume")?;
                    break;
                }
            }
        }
        // This fails, and says what there is to click.
        self.hands.click(wanted.clone())
    }

    fn library(&mut self) -> Arc<Library> {
        self.hands.game().library().clone()
    }

    fn progress(&mut self) -> &Progress {
        self.hands.game().progress()
    }
}
