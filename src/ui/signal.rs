//! What the stage tells widgets. It has already worked out who is meant, so a mouse, a keyboard, a
//! pad and a script all arrive the same way.

use iced::{Point, Rectangle, Vector};

use super::input::{Keystroke, Modifiers};
use super::sheet::SpotId;

/// Points named `within` are measured from the top left of the spot; the rest are on the screen.
#[derive(Debug, Clone)]
pub enum Signal {
    /// The pointer went down on it, for the `clicks`th time in a row.
    Grab {
        within: Point,
        clicks: u8,
    },
    /// The pointer moved while holding it.
    Pull {
        within: Point,
    },
    Drag(Drag),
    Click {
        clicks: u8,
    },
    /// It has the focus and was accepted.
    Accept,
    Menu(Point),
    Hover(bool),
    /// Left is -1 and right is 1.
    Step(i32),
    Key(Keystroke, Modifiers),
    Text(String),
    Preedit(String),
    ScrollBy(f32),
    /// Scroll so that this, measured from the top left of the spot, can be seen.
    Reveal(Rectangle),
}

/// A drag, in points of the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Drag {
    pub phase: DragPhase,
    pub from: Point,
    pub to: Point,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DragPhase {
    Start,
    Move,
    End,
}

impl Drag {
    pub fn offset(&self) -> Vector {
        self.to - self.from
    }
}

/// Which widgets have the player's attention.
#[derive(Debug, Default, PartialEq)]
pub struct Attention {
    /// What is under the pointer, and each spot that it is inside.
    pub hovered: Vec<SpotId>,
    pub held: Option<SpotId>,
    /// What has the focus, and each spot that it is inside.
    pub focused: Vec<SpotId>,
    /// The focus is drawn only while the player is steering by it.
    pub steering: bool,
}

impl Attention {
    pub fn has_focus(&self, id: SpotId) -> bool {
        self.focused.first() == Some(&id)
    }

    pub fn has_ring(&self, id: SpotId) -> bool {
        self.steering && self.has_focus(id)
    }

    pub fn is_lit(&self, id: SpotId) -> bool {
        let lit = if self.steering {
            &self.focused
        } else {
            &self.hovered
        };
        lit.contains(&id)
    }
}
