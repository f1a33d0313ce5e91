//! The bot plays the whole game through the interface, with a player's input and nothing else.

mod desktop;
mod epilogue;
mod everything;
mod office;
mod shell;
mod test;

use std::path::PathBuf;

use super::{Done, Hands};
use crate::game::Chapter;
pub use office::Fighter;

/// The ways through the game that the bot knows.
pub const ROUTES: [Route; 9] = [
    MAIN,
    ENGAGEMENT,
    UNTITLED,
    Route {
        name: "reader",
        reads_everything: true,
        ..MAIN
    },
    Route {
        name: "everything",
        prefers: "quiet-opening kept-music told-continuity sent-proof shipped-one-player \
                  radio-mended radio-in-game denise-one-coin denise-played credited-continuity",
        earns_everything: true,
        ..MAIN
    },
    Route {
        name: "extras",
        plays_extras: true,
        ..MAIN
    },
    Route {
        name: "leftovers-pistol",
        gun: Some(0),
        ..MAIN
    },
    Route {
        name: "leftovers-sniper",
        gun: Some(1),
        ..MAIN
    },
    Route {
        name: "leftovers-shotgun",
        gun: Some(2),
        ..MAIN
    },
];

const ENGAGEMENT: Route = Route {
    name: "engagement",
    prefers: "login-rewards licensed-track spared-continuity traded-proof shipped-engagement",
    ..MAIN
};

const UNTITLED: Route = Route {
    name: "untitled",
    prefers: "quiet-opening licensed-track told-continuity traded-proof shipped-untitled",
    ..MAIN
};

/// The checkpoints that only the route `extras` passes, and the only ones that it writes.
pub const EXTRA_CHECKPOINTS: [&str; 3] = ["wargame", "console", "flipflop"];

const MAIN: Route = Route {
    name: "main",
    prefers: "quiet-opening kept-music told-continuity sent-proof shipped-one-player",
    reads_everything: false,
    earns_everything: false,
    gives_up: false,
    plays_extras: false,
    gun: None,
};

/// One way through the game.
#[derive(Debug, Clone, Copy)]
pub struct Route {
    pub name: &'static str,
    /// The flags that its choices aim for, with spaces between.
    prefers: &'static str,
    /// After the credits it goes to the sandbox and opens every document.
    reads_everything: bool,
    /// It goes on until it has every achievement.
    earns_everything: bool,
    /// In the office it leaves its desk and does not fight.
    gives_up: bool,
    /// Whether it finishes the desktop's optional games, on its first evening.
    plays_extras: bool,
    /// After the credits it clears a night of Leftovers with the weapon at this place.
    gun: Option<usize>,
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
    on_checkpoint: &'a mut dyn FnMut(&str, &mut Hands),
    shots_taken: usize,
}

impl<'a> Bot<'a> {
    pub fn new(
        hands: &'a mut Hands,
        route: Route,
        on_checkpoint: &'a mut dyn FnMut(&str, &mut Hands),
    ) -> Self {
        Self {
            hands,
            route,
            saves: None,
            shots: None,
            on_checkpoint,
            shots_taken: 0,
        }
    }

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
        self.play_to_title()?;
        self.checkpoint("postgame")?;
        if let Some(gun) = self.route.gun {
            self.press("menu-leftovers")?;
            self.clear_night(gun)?;
            self.leave()?;
        }
        if self.route.reads_everything {
            self.press("menu-sandbox")?;
            self.read_up_to(usize::MAX)?;
            self.leave()?;
        }
        if self.route.earns_everything {
            self.earn_the_rest()?;
        }
        Ok(())
    }

    fn play_to_title(&mut self) -> Done {
        while let Some(chapter) = self.hands.game().chapter() {
            match chapter {
                Chapter::Test => self.sit_test()?,
                Chapter::Desktop if self.hands.game().progress().is_finished() => self.leave()?,
                Chapter::Desktop => self.desktop_day()?,
                Chapter::Office => self.office()?,
                Chapter::Epilogue => self.epilogue()?,
            }
        }
        Ok(())
    }

    /// Goes back to the title.
    fn leave(&mut self) -> Done {
        let title = self.hands.say("menu-title");
        // The same key first closes whatever is open.
        self.hands.wait_for("the pause menu", 5.0, |hands| {
            hands.act(crate::ui::Action::Pause);
            hands.can_click(&title)
        })?;
        self.press("menu-title")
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
        let is_own = self.route.plays_extras == EXTRA_CHECKPOINTS.contains(&name);
        if let Some(folder) = self.saves.as_ref().filter(|_| is_own) {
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
