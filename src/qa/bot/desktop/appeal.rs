//! Winning an appeal: clipping its exhibits, finding its fee and filling in its form.

use crate::content::{Appeal, Link, Meta, Subscription, Text};
use crate::qa::bot::Bot;
use crate::qa::{Done, Failure, ensure};
use crate::story::Clipping;

impl Bot<'_> {
    /// Clips a paragraph that will do for each exhibit.
    pub(super) fn gather_exhibits(&mut self, appeal: &Appeal) -> Done<Vec<Clipping>> {
        let mut exhibits = Vec::new();
        for accepted in &appeal.accept {
            let mut found = None;
            for link in accepted {
                // The picker knows a clipping by its wording, so no two exhibits may share one.
                let distinct =
                    |new: &Clipping| exhibits.iter().all(|old: &Clipping| old.text != new.text);
                found = self.clip(link)?.filter(distinct);
                if found.is_some() {
                    break;
                }
            }
            let cause = || {
                Failure::Unmet(format!(
                    "an exhibit of `{}` cannot be found",
                    appeal.meta.id
                ))
            };
            exhibits.push(found.ok_or_else(cause)?);
        }
        Ok(exhibits)
    }

    /// `None` if the paragraph is nowhere to be read today.
    pub(super) fn clip(&mut self, link: &Link) -> Done<Option<Clipping>> {
        let library = self.library();
        let paragraph = link
            .paragraph
            .as_ref()
            .and_then(|id| library.paragraph(&link.id, id));
        let Some((source, paragraph)) = library.meta(&link.id).zip(paragraph) else {
            return Ok(None);
        };
        if !self.progress().is_clipped(source, &paragraph.id) {
            let Some(app) = self.open_source(source, paragraph)? else {
                return Ok(None);
            };
            let words = self.progress().fill(&paragraph.plain);
            self.click_in(&app, &words)?;
            ensure(self.progress().is_clipped(source, &paragraph.id), || {
                format!("pressing `{}#^{}` did not clip it", source.id, paragraph.id)
            })?;
            self.landmark(&source.id)?;
            self.close_app(&app)?;
        }
        Ok(self.progress().clipping(source, &paragraph.id).cloned())
    }

    /// Returns the id of the app that the paragraph is now open in.
    fn open_source(&mut self, source: &Meta, paragraph: &Text) -> Done<Option<String>> {
        let library = self.library();
        if let Some(document) = library.document(&source.id) {
            let readable = self.progress().can_read(document);
            return readable
                .then(|| self.open_document(document, Some(paragraph)))
                .transpose();
        }
        self.answer_chats()?;
        let mut chats = self
            .progress()
            .chats
            .iter()
            .filter(|chat| source.is_called(&chat.id));
        let said = chats.any(|chat| {
            chat.conversation
                .history
                .iter()
                .any(|said| said.line == paragraph.id)
        });
        let person =
            (library.chat.get(&source.id)).and_then(|chat| library.people.get(&chat.thread));
        let Some(person) = person.filter(|_| said) else {
            return Ok(None);
        };
        self.open_app("chat")?;
        self.click_in("chat", &person.meta.title)?;
        Ok(Some("chat".into()))
    }

    /// Cancels subscriptions until it has `fee`: those that nobody would miss, then the cheapest.
    pub(super) fn raise_fee(&mut self, fee: u32) -> Done {
        if self.progress().cash >= fee {
            return Ok(());
        }
        let library = self.library();
        self.open_app("subfrag")?;
        while self.progress().cash < fee {
            let progress = self.progress();
            let live = (library.subscriptions.iter())
                .filter(|each| progress.is_available(&each.meta) && !progress.is_cancelled(each));
            let next = live.min_by_key(|each| (each.removes.is_some(), each.price));
            let next = next.ok_or_else(|| {
                Failure::Unmet(format!("nothing is left to cancel for a fee of {fee}"))
            })?;
            self.cancel(next)?;
        }
        self.landmark("subfrag")?;
        self.close_app("subfrag")
    }

    /// With SubFrag open.
    pub(super) fn cancel(&mut self, subscription: &Subscription) -> Done {
        self.click_in("subfrag", &subscription.meta.title)?;
        let credits = [("credits", subscription.price.into())];
        let cancel = self.library().words.with("subfrag-cancel", &credits);
        // If its row was open already, that has shut it.
        if !self.has_control("subfrag", &cancel) {
            self.click_in("subfrag", &subscription.meta.title)?;
        }
        self.click_in("subfrag", &cancel)?;
        ensure(self.progress().is_cancelled(subscription), || {
            format!("`{}` was not cancelled", subscription.meta.id)
        })
    }

    pub(super) fn file(&mut self, appeal: &Appeal, exhibits: &[Clipping]) -> Done {
        let library = self.library();
        self.open_app("appeals")?;
        let docket = self.hands.say("appeals-docket");
        // The picker hides both ways to an appeal.
        if !self.has_control("appeals", &appeal.meta.title) && !self.has_control("appeals", &docket)
        {
            self.hands.act(crate::ui::Action::Back);
            self.hands.settle();
        }
        // A wide window shows the docket all the time.
        if !self.has_control("appeals", &appeal.meta.title) {
            self.click_in("appeals", &docket)?;
        }
        self.click_in("appeals", &appeal.meta.title)?;
        for (number, answers) in (1_usize..).zip(appeal.blanks()) {
            self.click_in(
                "appeals",
                &library
                    .words
                    .with("appeals-blank", &[("number", number.into())]),
            )?;
            self.click_in("appeals", &answers[0])?;
        }
        for (letter, exhibit) in ('A'..).zip(exhibits) {
            let say = |key| {
                library
                    .words
                    .with(key, &[("letter", letter.to_string().into())])
            };
            if self.has_control("appeals", &say("appeals-remove")) {
                self.click_in("appeals", &say("appeals-remove"))?;
            }
            self.click_in("appeals", &say("appeals-choose-for"))?;
            self.click_in("appeals", &exhibit.text)?;
        }
        self.landmark("appeal")?;
        self.press_in("appeals", "appeals-submit")?;
        ensure(self.progress().has_won(appeal), || {
            format!("`{}` was not upheld", appeal.meta.id)
        })
    }
}
