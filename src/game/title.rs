//! The title menu, which is a screen of the Aptitude Test's tube.

use super::menu::{Message, Order, Page};
use crate::retro::Tube;
use crate::retro::board::{AMBER, Board, DIM, LEFT, MIDDLE, PALE, RIGHT, rect};
use crate::ui::{Clock, Surface, View};

/// The apple, with its leaf in `+`.
const EMBLEM: [&str; 13] = [
    ".......++....",
    "......++.....",
    "......+......",
    "..###...###..",
    ".###########.",
    "#############",
    "######.######",
    "#####...#####",
    "#####...#####",
    "######.######",
    ".###########.",
    "..#########..",
    "...###.###...",
];

pub struct Title {
    tube: Tube,
}

impl Title {
    pub fn new(clock: &Clock) -> Self {
        Self {
            tube: Tube::switch_on(clock),
        }
    }

    pub fn surfaces<'a>(&'a self, view: View<'a>, started: bool) -> Vec<Surface<'a, Message>> {
        let mut board = Board::default();
        board.write(view.say("retro-state"), LEFT, 28.0).ink(DIM);
        board
            .write(view.say("retro-terminal"), RIGHT, 28.0)
            .right()
            .ink(DIM)
            .glitch();
        for (y, row) in (0_u8..).zip(EMBLEM) {
            for (x, pixel) in (0_u8..).zip(row.chars()).filter(|(_, pixel)| *pixel != '.') {
                let cell = rect(
                    118.0 + f32::from(x) * 5.0,
                    86.0 + f32::from(y) * 5.0,
                    5.0,
                    4.0,
                );
                board.block(cell, if pixel == '+' { PALE } else { AMBER });
            }
        }
        board
            .write(view.say("game-title"), 206.0, 81.0)
            .size(5)
            .within(RIGHT - 206.0, 1)
            .glitch();
        board
            .write(view.say("retro-motto"), MIDDLE, 174.0)
            .centred()
            .ink(DIM);
        let mut y = 224.0;
        let finished = view.progress.has("finished");
        for (index, (key, message)) in entries(started, finished).into_iter().enumerate() {
            let (first, label) = (index == 0, view.say(key));
            let height = if first { 48.0 } else { 26.0 };
            let entry = board.button(label, rect(210.0, y, 220.0, height), message);
            if first {
                entry.size(2).first(true);
            } else {
                entry.ink(DIM);
            }
            y += height + 8.0;
        }
        vec![self.tube.show("title", board, "rest", view)]
    }
}

fn entries(started: bool, finished: bool) -> Vec<(&'static str, Message)> {
    let mut entries = match started {
        false => vec![("menu-start", Message::Order(Order::Start))],
        true => vec![
            ("menu-continue", Message::Order(Order::Continue)),
            ("menu-start-over", Message::Open(Page::StartOver)),
        ],
    };
    if finished {
        entries.insert(1, ("menu-overtime", Message::Order(Order::Overtime)));
    }
    entries.push(("menu-settings", Message::Open(Page::Settings)));
    entries.push(("menu-quit", Message::Order(Order::Quit)));
    entries
}
