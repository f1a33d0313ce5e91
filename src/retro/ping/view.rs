//! Ping's court, with its block digits.

use glam::Vec2;
use iced::{Color, Rectangle};

use super::court::{ADVERT, BALL, PADDLE_X, RIVAL, SIZE};
use super::{Command, Hand, Opponent, PLAYER, Phase, Stage};
use crate::base::time::TICK_SECONDS;
use crate::retro::board::{AMBER, Board, DIM, LEFT, MIDDLE, PALE, RIGHT, rect};
use crate::retro::view::{HEADER_Y, Page, count};
use crate::retro::{Message, Retro, rules, tube};
use crate::ui::{Action, Cx, View};

pub const COURT_Y: f32 = 54.0;
pub const FOOTER_Y: f32 = 301.0;
/// Seven segments a digit, from the lowest bit: top, then clockwise, then the middle.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7c, 0x07, 0x7f, 0x67];
/// Each segment on a digit of 4 by 8 blocks: left, top, width, height. The middle is above the
/// middle, as it was in 1972.
const SEGMENTS: [[u8; 4]; 7] = [
    [0, 0, 4, 1],
    [3, 0, 1, 4],
    [3, 3, 1, 5],
    [0, 7, 4, 1],
    [0, 3, 1, 5],
    [0, 0, 1, 4],
    [0, 3, 4, 1],
];
/// Where each side's score ends. Both leave room for tens, so they sit lopsided about the net.
const SCORE_RIGHT: [f32; 2] = [100.0, 270.0];

pub fn send(command: Command) -> Message {
    Message::Do(rules::Command::Ping(command))
}

/// Where the court is on the board.
#[derive(Clone, Copy)]
struct Table {
    frame: Rectangle,
    mirrored: bool,
}

impl Table {
    /// A rectangle of the court, by its middle, in whole pixels of the board.
    fn place(&self, middle: Vec2, size: Vec2) -> Rectangle {
        let zoom = self.frame.width / SIZE.x;
        let x = if self.mirrored {
            SIZE.x - middle.x
        } else {
            middle.x
        };
        let (corner, size) = (
            ((Vec2::new(x, middle.y) - size / 2.0) * zoom).round(),
            (size * zoom).round(),
        );
        rect(
            self.frame.x + corner.x,
            self.frame.y + corner.y,
            size.x,
            size.y,
        )
    }
}

impl Retro {
    fn table(&self) -> Table {
        let ping = &self.sitting.ping;
        Table {
            frame: match ping.is_online() {
                true => rect(LEFT, COURT_Y, SIZE.x, SIZE.y),
                false => rect(MIDDLE - 180.0, COURT_Y, 360.0, 270.0),
            },
            mirrored: ping
                .rival(&self.tuning.ping)
                .is_some_and(|rival| rival.left_handed),
        }
    }

    /// What the player's keys, pad or mouse are asking of the paddle.
    pub(in crate::retro) fn hand(&self, cx: &Cx) -> Hand {
        let held =
            |actions: [Action; 2]| f32::from(actions.iter().any(|each| cx.controls.held(*each)));
        let push = held([Action::Down, Action::Backward]) - held([Action::Up, Action::Forward]);
        match cx.controls.pointed.filter(|_| push == 0.0) {
            Some(point) => {
                let (y, frame) = (tube::on_board(point, cx.view()).y, self.table().frame);
                Hand::Seek((y - frame.y) / frame.height * SIZE.y, 1.0)
            }
            None => Hand::Push(push),
        }
    }

    pub(in crate::retro) fn ping(&self, board: &mut Board<Message>, view: View) -> Page {
        let ping = &self.sitting.ping;
        let lobby = ping.phase == Phase::Lobby;
        if lobby && (self.sitting.speech.is_lecturing() || !ping.is_online()) {
            if ping.is_online() {
                let key = if ping.stage == Stage::Over {
                    "ping-cut-off"
                } else {
                    "ping-dialling"
                };
                board
                    .write(view.say(key), MIDDLE, 130.0)
                    .centred()
                    .size(2)
                    .ink(AMBER)
                    .glitch();
            }
            return Page::plain(210.0);
        }
        if ping.is_online() {
            self.chat(board, view);
        }
        match ping.rival(&self.tuning.ping) {
            Some(rival) => {
                self.court(board, view);
                self.fixture(board, rival, view);
            }
            None => self.lobby(board, view),
        }
        if ping.is_ranked() {
            let rank = count(view, "ping-rank", &[("rating", ping.rating.into())]);
            board
                .write(rank, RIGHT, HEADER_Y)
                .right()
                .ink(AMBER)
                .within(300.0, 1)
                .glitch();
        }
        Page::of(332.0, (ping.stage, ping.phase))
    }

    fn court(&self, board: &mut Board<Message>, view: View) {
        let (court, table) = (&self.sitting.ping.court, self.table());
        // The latest tick is up to one tick ahead of this frame.
        let ago = (1.0 - view.between_ticks) * TICK_SECONDS;
        board.panel(table.frame.expand(1.0), DIM);
        if self.sitting.ping.phase == Phase::Playing {
            for dash in 0..20_u8 {
                let middle = Vec2::new(SIZE.x / 2.0, 6.0 + 12.0 * f32::from(dash));
                board.block(table.place(middle, Vec2::new(2.0, 6.0)), DIM);
            }
        }
        for side in [PLAYER, RIVAL] {
            let paddle = court.paddles[side];
            let middle = Vec2::new(PADDLE_X[side], paddle.y - paddle.speed * ago);
            let bought = paddle.length > self.tuning.ping.physics.paddle_length * 1.2;
            let ink = if bought { AMBER } else { PALE };
            board.block(table.place(middle, Vec2::new(BALL, paddle.length)), ink);
            let right = SCORE_RIGHT[side ^ usize::from(table.mirrored)];
            score(
                board,
                court.score[side],
                Table {
                    mirrored: false,
                    ..table
                },
                right,
            );
        }
        if let Some((y, _)) = court
            .advert
            .filter(|_| self.sitting.ping.phase == Phase::Playing)
        {
            let frame = table.place(Vec2::new(SIZE.x / 2.0, y), ADVERT);
            board.block(frame, Color::BLACK);
            board.panel(frame, AMBER);
            let words = board.write(view.say("ping-advert"), frame.center_x(), frame.y + 4.0);
            words.centred().ink(AMBER).within(20.0, 2);
        }
        if court.serve_ticks == 0 {
            // The phosphor is slow to forget.
            for (older, glow) in [(0.045, 0.1), (0.022, 0.25), (0.0, 1.0)] {
                let at = (court.ball - court.velocity * (ago + older))
                    .clamp(Vec2::splat(2.0), SIZE - 2.0);
                board.block(table.place(at, Vec2::splat(BALL)), PALE.scale_alpha(glow));
            }
        }
    }

    /// Who is playing, and before and after the match what to press.
    fn fixture(&self, board: &mut Board<Message>, rival: &Opponent, view: View) {
        let (ping, table) = (&self.sitting.ping, self.table());
        let (frame, middle) = (table.frame, table.frame.center_x());
        if ping.is_online() {
            let mut names = [(view.progress.player.as_str(), AMBER), (&rival.handle, DIM)];
            names.rotate_left(table.mirrored.into());
            let [(left, left_ink), (right, right_ink)] = names;
            board
                .write(left, frame.x, FOOTER_Y)
                .ink(left_ink)
                .within(153.0, 1);
            board
                .write(right, frame.x + frame.width, FOOTER_Y)
                .right()
                .ink(right_ink)
                .within(153.0, 1);
        }
        let [mine, theirs] = ping.court.score;
        let (headline, action) = match ping.phase {
            Phase::Meeting => {
                board
                    .write(view.say("ping-controls"), middle, 160.0)
                    .centred()
                    .ink(DIM)
                    .within(250.0, 1);
                let points = [("points", rival.points_to_win.into())];
                (count(view, "ping-first-to", &points), "ping-ready")
            }
            Phase::Parting if mine > theirs => (view.say("ping-won"), "ping-leave"),
            Phase::Parting => (view.say("ping-lost"), "ping-leave"),
            Phase::Lobby | Phase::Playing => return,
        };
        board
            .write(headline, middle, 122.0)
            .centred()
            .size(2)
            .within(250.0, 1)
            .glitch();
        if ping.can_proceed() {
            let button = rect(middle - 80.0, 192.0, 160.0, 34.0);
            board
                .button(view.say(action), button, send(Command::Proceed))
                .first(!ping.is_online());
        }
        if ping.offers_trial() {
            let button = rect(middle - 115.0, 240.0, 230.0, 24.0);
            board
                .button(view.say("ping-trial"), button, send(Command::TakeTrial))
                .ink(AMBER)
                .silent();
        }
    }
}

fn score(board: &mut Board<Message>, points: u8, table: Table, right: f32) {
    const BLOCK: f32 = 4.0;
    for (place, digit) in points.to_string().bytes().rev().enumerate() {
        let corner = Vec2::new(right - BLOCK * (4.0 + 8.0 * place as f32), 16.0);
        let lit = |(bit, _): &(usize, _)| DIGITS[usize::from(digit - b'0')] >> bit & 1 == 1;
        for (_, segment) in SEGMENTS.into_iter().enumerate().filter(lit) {
            let [x, y, width, height] = segment.map(|blocks| f32::from(blocks) * BLOCK);
            let size = Vec2::new(width, height);
            board.block(
                table.place(corner + Vec2::new(x, y) + size / 2.0, size),
                DIM,
            );
        }
    }
}
