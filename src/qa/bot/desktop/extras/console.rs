//! The bot saves PROCTOR, typing each stage's solution and doing in Chat and Wax what is done there.

use crate::content::{Aim, Clip, Step};
use crate::desktop::quest;
use crate::qa::bot::Bot;
use crate::qa::{Done, Failure, ensure};
use crate::ui::Action;

const APP: &str = "console";

impl Bot<'_> {
    pub fn console(&mut self) -> Done {
        let library = self.library();
        self.open_app(APP)?;
        self.checkpoint(APP)?;
        while let Some(stage) = quest::current(&library, self.progress()) {
            let stuck = format!("the bot is stuck at `{}`", stage.meta.id);
            if let Aim::Until(flag) = &stage.aim {
                let chats = library
                    .chat
                    .iter()
                    .filter(|chat| chat.meta.sets.contains(flag));
                let steps = chats
                    .flat_map(|chat| &chat.nodes)
                    .flat_map(|node| &node.steps);
                for choice in steps.filter_map(Step::choice) {
                    if let Some(Clip::OneOf(links)) = &choice.clip {
                        links
                            .iter()
                            .try_for_each(|link| self.clip(link).map(drop))?;
                    }
                }
                self.answer_chats()?;
                self.open_app(APP)?;
            } else {
                let line = quest::solution(stage, &library, self.progress());
                self.hands
                    .type_text(&line.ok_or_else(|| Failure::Unmet(stuck.clone()))?);
                self.hands.act(Action::Accept);
            }
            self.hands.settle();
            ensure(quest::is_done(stage, self.progress()), || stuck)?;
            self.landmark(&stage.meta.id)?;
        }
        self.close_app(APP)
    }
}
