//! The odd jobs that only an achievement asks for.

use crate::qa::bot::Bot;
use crate::qa::{Done, Wanted};

/// No film is this long.
const LONGEST_FILM_SECONDS: f32 = 600.0;

impl Bot<'_> {
    /// Does, in the sandbox, everything that the week itself leaves undone.
    pub(in crate::qa::bot) fn do_odd_jobs(&mut self) -> Done {
        self.log_in()?;
        self.clear_desk();
        self.silence_notices()?;
        self.write_note()?;
        self.cancel_features()?;
        self.watch_films()?;
        self.extras()?;
        let library = self.library();
        let most = library.achievements.iter().map(|each| each.reads).max();
        self.read_up_to(most.unwrap_or(0))
    }

    fn silence_notices(&mut self) -> Done {
        if self.progress().has("silenced") {
            return Ok(());
        }
        let bell = Wanted::within(self.hands.say("notices"), self.hands.say("taskbar"));
        self.click_on(&bell)?;
        self.press("notices-silence")?;
        self.hands.act(crate::ui::Action::Back);
        self.hands.settle();
        Ok(())
    }

    fn write_note(&mut self) -> Done {
        self.open_app("files")?;
        self.press_in("files", "files-new-note")?;
        self.hands.type_text("Buy milk");
        self.close_app("files")
    }

    fn cancel_features(&mut self) -> Done {
        let library = self.library();
        self.open_app("subfrag")?;
        for each in &library.subscriptions {
            if each.removes.is_some() && !self.progress().is_cancelled(each) {
                self.cancel(each)?;
            }
        }
        self.close_app("subfrag")
    }

    fn watch_films(&mut self) -> Done {
        let library = self.library();
        self.open_app("films")?;
        for film in &library.films {
            self.click_in("films", &film.meta.title)?;
            self.hands
                .wait_for(&film.meta.title, LONGEST_FILM_SECONDS, |hands| {
                    hands.game().progress().has_all(&film.meta.sets)
                })?;
            self.press_in("films", "films-shelf")?;
        }
        self.close_app("films")
    }
}
