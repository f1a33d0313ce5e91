//! The coin's screen, which fills up as the stages go by.

use std::f32::consts::PI;

use iced::Color;
use strum::IntoEnumIterator;

use super::{Command, Stage, Ware};
use crate::retro::board::{AMBER, Board, DIM, LEFT, MIDDLE, PALE, RIGHT, rect};
use crate::retro::view::{HEADER_Y, Page, count};
use crate::retro::{Message, Retro, rules};
use crate::ui::View;

/// The width of the columns on either side of the button.
const WING: f32 = 166.0;
const SHOP_X: f32 = 350.0;
const RECENT_FLIPS: usize = 16;

fn send(command: Command) -> Message {
    Message::Do(rules::Command::Coin(command))
}

impl Retro {
    pub(in crate::retro) fn coin(&self, board: &mut Board<Message>, view: View) -> Page {
        let coin = &self.sitting.coin;
        let has = |stage| coin.unlocked >= stage;
        let frame = rect(230.0, 186.0, 180.0, 58.0);
        let play = board.button(view.say("coin-play"), frame, send(Command::Flip));
        play.size(2).first(true).silent();
        if has(Stage::Streaks) {
            self.streaks(board, view);
        }
        if has(Stage::Levels) {
            self.luck(board, view);
            board.prompt(self.prompt(
                view.say("coin-feedback"),
                rect(LEFT, 348.0, 280.0, 21.0),
                view,
            ));
        }
        if has(Stage::Shop) {
            self.shop(board, view);
        }
        if has(Stage::Loot) {
            self.loot(board, view);
        }
        self.goal(board, view);
        // It comes and goes with each flip, and whatever was written after it would be shaped again.
        self.headline(board, view);
        Page::plain(140.0)
    }

    fn headline(&self, board: &mut Board<Message>, view: View) {
        let coin = &self.sitting.coin;
        let gilded = coin.owned.contains(&Ware::Gilding);
        let ink = if gilded { AMBER } else { PALE };
        let key = match (coin.spin, view.progress.flips.last()) {
            (Some((done, all)), _) if !view.settings.reduced_motion => {
                let flown = (done as f32 + view.between_ticks) / (all as f32 + 1.0);
                return disc(board, flown, ink);
            }
            (Some(_), _) | (_, None) => return disc(board, 0.0, ink),
            (_, Some(flip)) if flip.won => "coin-won",
            _ if coin.owned.contains(&Ware::KindWords) => "coin-learned",
            _ => "coin-lost",
        };
        board
            .write(view.say(key), MIDDLE, 60.0)
            .centred()
            .size(4)
            .ink(ink)
            .glitch();
    }

    fn streaks(&self, board: &mut Board<Message>, view: View) {
        let (coin, flips) = (&self.sitting.coin, &view.progress.flips);
        let total = [("count", format!("{:06}", flips.len()).into())];
        let total = view.library.words.with("coin-flips", &total);
        board
            .write(total, RIGHT, HEADER_Y)
            .right()
            .ink(DIM)
            .glitch();
        let streak = count(view, "coin-streak", &[("count", coin.streak)]);
        let ink = if coin.streak >= 2 { AMBER } else { PALE };
        board.write(streak, LEFT, 186.0).ink(ink).within(WING, 1);
        let best = count(view, "coin-best", &[("count", coin.best_streak)]);
        board.write(best, LEFT, 206.0).ink(DIM).within(WING, 1);
        let recent = flips[flips.len().saturating_sub(RECENT_FLIPS)..].iter();
        let recent: String = recent
            .map(|flip| if flip.won { '●' } else { '○' })
            .collect();
        board.write(recent, LEFT, 226.0).ink(DIM);
    }

    fn luck(&self, board: &mut Board<Message>, view: View) {
        let (coin, tuning) = (&self.sitting.coin, &self.tuning.coin);
        let level = [("level", coin.level(tuning))];
        let luck = count(view, "coin-luck", &level);
        board.write(luck, LEFT, 278.0).ink(AMBER).within(120.0, 1);
        let rank = board.write(count(view, "coin-rank", &level), LEFT + 250.0, 278.0);
        rank.right().ink(AMBER).within(126.0, 1).glitch();
        let each = usize::from(tuning.luck_per_level.get());
        let full = (coin.luck % each) as f32 / each as f32;
        board.meter(rect(LEFT, 298.0, 250.0, 16.0), full, AMBER);
        board
            .write(view.say("coin-odds"), LEFT, 318.0)
            .ink(DIM)
            .within(280.0, 1);
    }

    fn shop(&self, board: &mut Board<Message>, view: View) {
        let coin = &self.sitting.coin;
        board
            .write(view.say("coin-shop"), SHOP_X, 278.0)
            .ink(DIM)
            .within(90.0, 1);
        let purse = count(view, "coin-purse", &[("count", coin.purse)]);
        board
            .write(purse, RIGHT, 278.0)
            .right()
            .ink(AMBER)
            .within(144.0, 1);
        board.panel(rect(SHOP_X, 298.0, RIGHT - SHOP_X, 76.0), DIM);
        for (row, ware) in (0_u8..).zip(Ware::iter()) {
            let (price, y) = (self.tuning.coin.price(ware), 300.0 + 18.0 * f32::from(row));
            let (tag, ink) = match coin.owned.contains(&ware) {
                true => (view.say("coin-owned"), AMBER),
                false => (
                    price.to_string(),
                    if price <= coin.purse { PALE } else { DIM },
                ),
            };
            let name = view.say(&format!("coin-{}", ware.as_ref()));
            board
                .write(&name, SHOP_X + 8.0, y)
                .ink(ink)
                .within(171.0, 1);
            board
                .write(tag, RIGHT - 8.0, y)
                .right()
                .ink(ink)
                .within(54.0, 1);
            let frame = rect(SHOP_X + 2.0, y, RIGHT - SHOP_X - 4.0, 18.0);
            board
                .button(name, frame, send(Command::Buy(ware)))
                .showing("")
                .bare(0.16)
                .silent();
        }
    }

    fn loot(&self, board: &mut Board<Message>, view: View) {
        let (coin, table) = (&self.sitting.coin, &self.tuning.coin.loot);
        let x = RIGHT - WING;
        let label = count(view, "coin-crate", &[("count", coin.crates)]);
        let open = board.button(label, rect(x, 186.0, WING, 22.0), send(Command::OpenCrate));
        open.ink(if coin.crates > 0 { AMBER } else { DIM }).silent();
        // The reel runs down on the last item, which never drops, before it gives what it gives.
        let reel = coin.opening.map(|left| (left as usize).pow(2) / 400);
        let reel = reel.map(|steps| table.len().saturating_sub(1 + steps % table.len().max(1)));
        let pointed = reel.or(coin.found.last().copied());
        let pitch = ((WING + 2.0) / table.len() as f32).floor();
        for (index, loot) in table.iter().enumerate() {
            let slot = rect(x + index as f32 * pitch, 212.0, pitch - 2.0, 20.0);
            let ink = if pointed == Some(index) { AMBER } else { DIM };
            let glyph = if coin.found.contains(&index) {
                loot.glyph
            } else {
                '?'
            };
            board.panel(slot, ink);
            board
                .write(glyph, slot.center_x(), 213.0)
                .centred()
                .ink(ink);
        }
        if let Some(loot) = pointed.and_then(|index| table.get(index)) {
            let name = view.say(&loot.name);
            board
                .write(name, RIGHT, 235.0)
                .right()
                .ink(AMBER)
                .within(WING + 9.0, 1);
            board
                .write(view.say(&loot.rarity), RIGHT, 252.0)
                .right()
                .ink(DIM)
                .within(126.0, 1);
        }
    }

    /// Under the button: the timer, the way out, or what the stage asks for.
    fn goal(&self, board: &mut Board<Message>, view: View) {
        let (coin, tuning) = (&self.sitting.coin, &self.tuning.coin);
        let stop = match coin.stage {
            Stage::Exit => Some("coin-stop"),
            Stage::Sure => Some("coin-stop-sure"),
            Stage::Surer => Some("coin-stop-surer"),
            _ => None,
        };
        if let Some(key) = stop {
            let frame = rect(214.0, 250.0, 212.0, 22.0);
            board
                .button(view.say(key), frame, send(Command::Stop))
                .ink(DIM);
        }
        let (key, number, y) = match (coin.countdown(tuning), coin.stage) {
            (Some(seconds), _) => (
                "coin-timer",
                seconds,
                if stop.is_some() { 46.0 } else { 252.0 },
            ),
            (_, Stage::Streaks) => ("coin-goal-streak", tuning.streak_goal.into(), 252.0),
            (_, Stage::Levels) => ("coin-goal-level", tuning.level_goal.into(), 252.0),
            (_, Stage::Shop) => ("coin-goal-shop", tuning.purchase_goal.into(), 252.0),
            (_, Stage::Loot) => ("coin-goal-loot", tuning.crate_goal.into(), 252.0),
            _ => return,
        };
        let ink = if key == "coin-timer" { AMBER } else { DIM };
        let goal = board.write(count(view, key, &[("count", number)]), MIDDLE, y);
        goal.centred().ink(ink).within(280.0, 1);
    }
}

/// The coin, as it is when `flown` from 0 to 1 of the way through its flight.
fn disc(board: &mut Board<Message>, flown: f32, ink: Color) {
    const RADIUS: f32 = 28.0;
    let middle = (100.0 - 34.0 * (flown * PI).sin()).round();
    let half_height = (RADIUS * (flown * 3.0 * PI).cos().abs()).max(2.0).round();
    for row in -half_height as i16..half_height as i16 {
        let (y, across) = (
            middle + f32::from(row),
            (f32::from(row) + 0.5) / half_height,
        );
        // A rim, a groove, a face and a hole, each painted over the last.
        for (radius, ink) in [
            (1.0, ink),
            (0.86, Color::BLACK),
            (0.76, ink),
            (0.24, Color::BLACK),
        ] {
            let half = (RADIUS * f32::max(radius * radius - across * across, 0.0).sqrt()).round();
            board.block(rect(MIDDLE - half, y, 2.0 * half, 1.0), ink);
        }
    }
}
