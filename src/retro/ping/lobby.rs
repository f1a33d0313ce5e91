//! What Ping shows once it is online: the list of opponents, and the chat.

use iced::Rectangle;

use super::chat::Post;
use super::court::SIZE;
use super::view::{COURT_Y, FOOTER_Y, send};
use super::{Command, Phase, Stage};
use crate::base::random::Random;
use crate::base::time::TICKS_PER_SECOND;
use crate::retro::board::{AMBER, Board, DIM, LEFT, PALE, rect, wrap};
use crate::retro::view::count;
use crate::retro::{Message, Retro, rules};
use crate::ui::View;
use crate::ui::fonts::TUBE_CELL;

const CHAT: Rectangle = Rectangle {
    x: 378.0,
    y: COURT_Y - 1.0,
    width: 218.0,
    height: SIZE.y + 2.0,
};
const CHAT_COLUMNS: usize = 23;
const CHAT_LINES: usize = 11;
const QUICK_CHAT: [&str; 3] = ["ping-say-hello", "ping-say-who", "ping-say-gg"];

impl Retro {
    pub(super) fn lobby(&self, board: &mut Board<Message>, view: View) {
        let (ping, tuning) = (&self.sitting.ping, &self.tuning.ping);
        let (frame, listed) = (rect(LEFT, COURT_Y, SIZE.x, SIZE.y), ping.listed(tuning));
        let (left, right) = (frame.x + 12.0, frame.x + frame.width - 12.0);
        board.panel(frame.expand(1.0), DIM);
        board
            .write(view.say("ping-lobby"), left, 60.0)
            .size(2)
            .within(right - left, 1)
            .glitch();
        board
            .write(view.say("ping-choose"), left, 96.0)
            .ink(DIM)
            .within(right - left, 1);
        let first = listed
            .iter()
            .position(|(_, opponent)| opponent.stage == ping.stage);
        let pitch = (168.0 / listed.len() as f32).floor().min(28.0);
        for (row, (index, opponent)) in listed.iter().enumerate() {
            let y = 126.0 + row as f32 * pitch;
            let ink = if opponent.stage == ping.stage {
                PALE
            } else {
                DIM
            };
            let tag = match opponent.stage.cmp(&ping.stage) {
                std::cmp::Ordering::Less => view.say("ping-casual"),
                std::cmp::Ordering::Equal => {
                    count(view, "ping-delay", &[("ms", opponent.delay_ms.into())])
                }
                std::cmp::Ordering::Greater => view.say("ping-locked"),
            };
            board
                .write(&opponent.handle, left, y)
                .ink(ink)
                .within(180.0, 1);
            board.write(tag, right, y).right().ink(ink).within(108.0, 1);
            let row_frame = rect(frame.x + 4.0, y - 3.0, frame.width - 8.0, 24.0);
            let button = board.button(
                opponent.handle.clone(),
                row_frame,
                send(Command::Challenge(*index)),
            );
            button.showing("").bare(0.16).first(Some(row) == first);
        }
        let wobble = Random::new(ping.lobby_ticks / TICKS_PER_SECOND, "online").below(40);
        let online = match ping.stage {
            Stage::Friend => listed.len() + 1,
            _ => tuning.players_online as usize + wobble,
        };
        let online = count(view, "ping-online", &[("count", online)]);
        board
            .write(online, frame.x, FOOTER_Y)
            .ink(AMBER)
            .within(frame.width, 1);
    }

    pub(super) fn chat(&self, board: &mut Board<Message>, view: View) {
        let ping = &self.sitting.ping;
        board.panel(CHAT, DIM);
        let heading = |post: &Post| {
            (
                format!("{}:", post.from.as_ref().unwrap_or(&view.progress.player)),
                DIM,
            )
        };
        // From the newest upwards, so that the top line always says who is speaking.
        let mut lines =
            Vec::from_iter((!ping.chat.is_quiet()).then(|| (view.say("ping-typing"), DIM)));
        let log: Vec<_> = ping.chat.log.iter().rev().collect();
        for turn in log.chunk_by(|one, other| one.from == other.from) {
            let ink = if turn[0].from.is_some() { PALE } else { AMBER };
            // A message's later lines hang, so that two in a row can be told apart.
            let wrapped = turn.iter().flat_map(|post| {
                wrap(&post.words, CHAT_COLUMNS - 1)
                    .into_iter()
                    .enumerate()
                    .rev()
            });
            let wrapped = wrapped.map(|(row, line)| (" ".repeat(row.min(1)) + &line.concat(), ink));
            if lines.len() + 2 <= CHAT_LINES {
                lines.extend(wrapped.take(CHAT_LINES - 1 - lines.len()));
                lines.push(heading(turn[0]));
            }
        }
        for (row, (line, ink)) in lines.into_iter().rev().enumerate() {
            let y = CHAT.y + 6.0 + row as f32 * (TUBE_CELL.height + 1.0);
            board
                .write(line, CHAT.x + 5.0, y)
                .ink(ink)
                .within(CHAT.width - 8.0, 1);
        }
        let floor = CHAT.y + CHAT.height;
        board.block(rect(CHAT.x, floor - 26.0, CHAT.width, 1.0), DIM);
        let frame = rect(CHAT.x + 5.0, floor - 23.0, CHAT.width - 10.0, 21.0);
        let mut prompt = self.prompt(view.say("ping-chat"), frame, view);
        prompt.first = ping.phase != Phase::Lobby;
        board.prompt(prompt);
        // During a match the arrows belong to the paddle, so there is nothing else to steer to.
        for (index, key) in (0_u8..)
            .zip(QUICK_CHAT)
            .filter(|_| ping.phase != Phase::Playing)
        {
            let (words, x) = (view.say(key), CHAT.x + f32::from(index) * 74.0);
            let message = Message::Do(rules::Command::Enter(words.clone()));
            board
                .button(words, rect(x, FOOTER_Y, 70.0, 22.0), message)
                .ink(DIM)
                .silent();
        }
    }
}
