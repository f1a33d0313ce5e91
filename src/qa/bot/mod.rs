//! The bot plays the whole game through the interface, with a player's input and nothing else.

mod desktop;
mod epilogue;
mod office;
mod shell;
mod test;

use std::path::PathBuf;

use super::{Done, Hands};
use crate::game::Chapter;
pub use office::Fighter;

/// The ways through the game that the bot knows.
pub const ROUTES: [Route; 1] = [Route {
    name: "main",
    prefers: "quiet-opening kept-music told-continuity sent-proof shipped-one-player",
}];

/// One way through the game.
#[derive(Debug, Clone, Copy)]
pub struct Route {
    pub name: &'static str,
    /// The flags that its choices aim for, with spaces between.
    prefers: &'static str,
}

impl Route {
    /// How many of the flags that it prefers are set by some outcome.
    fn likes(self, sets: impl Fn(&str) -> bool) -> usize {
        self.prefers.split(' ').filter(|flag| sets(flag)).count()
    }
}

pub struct Bot<'a> {
    pub hands: &'a mut Hands,
    pub route: Route,
    /// Where to write a save at each checkpoint.
    pub saves: Option<PathBuf>,
    /// Where to write a screenshot at each checkpoint and landmark.
    pub shots: Option<PathBuf>,
    /// Told the name of each checkpoint as it is reached.
    pub on_checkpoint: &'a mut dyn FnMut(&str, &mut Hands),
    pub shots_taken: usize,
}

impl Bot<'_> {
    /// Plays from wherever the game is to the end of the credits.
    pub fn play(&mut self) -> Done {
        self.hands.settle();
        if self.hands.game().chapter().is_none() {
            self.landmark("title")?;
            let started = self.hands.game().save().is_some();
            self.press(if started {
                "menu-continue"
            } else {
                "menu-start"
            })?;
        }
        while let Some(chapter) = self.hands.game().chapter() {
            match chapter {
                Chapter::Test => self.sit_test()?,
                Chapter::Desktop => self.desktop_day()?,
                Chapter::Office => self.office()?,
                Chapter::Epilogue => self.epilogue()?,
            }
        }
        self.checkpoint("postgame")
    }

    /// Clicks the control that an interface string names, then lets things settle.
    fn press(&mut self, key: &str) -> Done {
        let label = self.hands.say(key);
        self.hands.click(label)?;
        self.hands.settle();
        Ok(())
    }

    /// A state that `--jump` can go to.
    fn checkpoint(&mut self, name: &str) -> Done {
        (self.on_checkpoint)(name, self.hands);
        if let Some(folder) = &self.saves {
            self.hands.save(&folder.join(format!("{name}.json")))?;
        }
        self.landmark(name)
    }

    /// Something worth a screenshot.
    fn landmark(&mut self, name: &str) -> Done {
        let Some(folder) = &self.shots else {
            return Ok(());
        };
        self.shots_taken += 1;
        (self.hands).shot(&folder.join(format!("{:03}-{name}.png", self.shots_taken)))
    }
}
