//! The title menu, which is a screen of the Aptitude Test's tube.

use super::menu::{Message, Order, Page};
use super::world::World;
use crate::retro::Tube;
use crate::retro::board::{AMBER, Board, DIM, LEFT, MIDDLE, PALE, RIGHT, rect};
use crate::ui::{Clock, Surface, View};

/// The apple, with its leaf in `+`.
pub(super) const EMBLEM: [&str; 13] = [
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

    pub fn surfaces<'a>(&'a self, view: View<'a>, world: &World) -> Vec<Surface<'a, Message>> {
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
        let entries = entries(world);
        let across = (entries.len() - 1).div_ceil(3);
        let width = (540.0 / across as f32).min(228.0);
        for (index, (key, message)) in entries.into_iter().enumerate() {
            let Some(lesser) = index.checked_sub(1) else {
                let place = rect(210.0, 224.0, 220.0, 48.0);
                board
                    .button(view.say(key), place, message)
                    .size(2)
                    .first(true);
                continue;
            };
            let x = MIDDLE + ((lesser % across) as f32 - across as f32 / 2.0) * width + 4.0;
            let place = rect(
                x,
                280.0 + 34.0 * (lesser / across) as f32,
                width - 8.0,
                26.0,
            );
            board.button(view.say(key), place, message).ink(DIM);
        }
        vec![self.tube.show("title", board, "rest", view)]
    }
}

fn entries(world: &World) -> Vec<(&'static str, Message)> {
    let (started, finished) = (world.started, world.save.has_finished_week());
    let (order, open) = (Message::Order, Message::Open);
    let all = [
        (!started, "menu-start", order(Order::Start)),
        (started, "menu-continue", order(Order::Continue)),
        (
            world.earlier.is_some(),
            "menu-earlier",
            order(Order::ContinueEarlier),
        ),
        (finished, "menu-sandbox", order(Order::Sandbox)),
        (finished, "menu-overtime", order(Order::Overtime)),
        (finished, "menu-leftovers", order(Order::Leftovers)),
        (finished, "menu-chapters", open(Page::Chapters)),
        (started, "menu-start-over", open(Page::StartOver)),
        (
            started || world.slots.iter().any(Option::is_some),
            "menu-slots",
            open(Page::Slots),
        ),
        (true, "menu-settings", open(Page::Settings)),
        (true, "menu-quit", order(Order::Quit)),
    ];
    let offered = all.into_iter().filter(|(offered, ..)| *offered);
    offered.map(|(_, key, message)| (key, message)).collect()
}
