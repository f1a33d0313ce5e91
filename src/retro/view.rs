//! What goes round the games: the epigraph, the name, each test's card, PROCTOR's line, the verdict.

use std::hash::Hash;

use iced::Rectangle;

use super::board::{AMBER, Board, DIM, LEFT, MIDDLE, PALE, Prompt, RIGHT, SIZE, rect};
use super::rules::{Command, MOST_NAME_CHARS, Scene};
use super::{Message, Retro};
use crate::base::time::TICK_SECONDS;
use crate::content::Argument;
use crate::ui::{View, key};

const MOST_TYPED_CHARS: usize = 60;
const BLINK_SECONDS: f64 = 0.5;
pub const HEADER_Y: f32 = 28.0;

/// What a scene's view tells the frame around it.
pub struct Page {
    /// Where PROCTOR's line goes.
    speech_y: f32,
    controls: u64,
}

impl Page {
    /// The focus begins afresh whenever `controls` changes.
    pub fn of(speech_y: f32, controls: impl Hash) -> Self {
        Self {
            speech_y,
            controls: key(controls),
        }
    }

    pub fn plain(speech_y: f32) -> Self {
        Self::of(speech_y, ())
    }
}

/// A string that takes numbers.
pub fn count(view: View, key: &str, numbers: &[(&str, usize)]) -> String {
    let numbers = numbers
        .iter()
        .map(|(name, number)| (*name, (*number).into()));
    let numbers: Vec<(&str, Argument)> = numbers.collect();
    view.library.words.with(key, &numbers)
}

impl Retro {
    /// What is on the tube, and a number that changes when its controls do.
    pub(super) fn board(&self, view: View) -> (u64, Board<Message>) {
        let (sitting, mut board) = (&self.sitting, Board::default());
        let test = match sitting.scene {
            Scene::Coin => Some((1, "coin-title")),
            Scene::Life => Some((2, "life-title")),
            Scene::Ping => Some((3, "ping-title")),
            _ => None,
        };
        if let Some((number, _)) = test {
            let header = count(view, "retro-test", &[("number", number)]);
            board
                .write(header, LEFT, HEADER_Y)
                .ink(DIM)
                .within(220.0, 1);
        }
        let page = match (sitting.scene, test) {
            (_, Some((_, title))) if sitting.introducing => card(&mut board, view.say(title)),
            (Scene::Epigraph, _) => self.epigraph(&mut board, view),
            (Scene::Name, _) => self.name(&mut board, view),
            (Scene::Coin, _) => self.coin(&mut board, view),
            (Scene::Life, _) => self.life(&mut board, view),
            (Scene::Ping, _) => self.ping(&mut board, view),
            (Scene::Verdict, _) => self.verdict(&mut board, view),
        };
        let speech = &sitting.speech;
        let line = board.write(&speech.shown, MIDDLE, page.speech_y);
        line.centred()
            .within(RIGHT - LEFT, SPEECH_LINES)
            .typed(speech.typed);
        if speech.is_silent() && test.is_some() {
            line.ink(DIM);
        }

        let waiting = speech.is_lecturing() || sitting.scene == Scene::Epigraph;
        if waiting {
            board.disarm();
            let (whole, hurry) = (Rectangle::with_size(SIZE), Message::Do(Command::Hurry));
            let next = board.button(view.say("retro-next"), whole, hurry);
            next.showing("").bare(0.0).silent().first(true);
            if speech.is_typed() && self.blink(view) {
                board.write("▼", RIGHT, 356.0).right().ink(AMBER);
            }
        }
        (key((sitting.scene, waiting, page.controls)), board)
    }

    /// On and off by turns, and on while the player types.
    fn blink(&self, view: View) -> bool {
        let beats = (view.clock.now() - self.draft.1) / BLINK_SECONDS;
        view.settings.reduced_motion || beats % 2.0 < 1.0
    }

    pub(super) fn prompt(&self, label: String, frame: Rectangle, view: View) -> Prompt<Message> {
        Prompt {
            label,
            value: self.draft.0.clone(),
            frame,
            size: 1.0,
            most_chars: MOST_TYPED_CHARS,
            caret_lit: self.blink(view),
            first: false,
            on_input: Message::Edit,
            on_submit: Message::Submit,
        }
    }

    fn epigraph(&self, board: &mut Board<Message>, view: View) -> Page {
        let seconds = self.sitting.ticks as f32 * TICK_SECONDS - 1.0;
        let typed = (seconds * self.tuning.sitting.epigraph_letters_per_second) as usize;
        let words = view.say("retro-epigraph");
        let later = typed.saturating_sub(words.chars().count() + 12);
        let quotation = board.write(words, 104.0, 132.0);
        quotation.within(432.0, 5).typed(typed);
        let source = board.write(view.say("retro-epigraph-source"), 536.0, 232.0);
        source
            .right()
            .ink(DIM)
            .within(330.0, 3)
            .typed(later)
            .glitch();
        Page::plain(0.0)
    }

    fn name(&self, board: &mut Board<Message>, view: View) -> Page {
        board
            .write(view.say("retro-services"), LEFT, HEADER_Y)
            .ink(DIM);
        let title = board.write(view.say("retro-title"), MIDDLE, 76.0);
        title.centred().size(3).glitch();
        let (frame, name) = (rect(60.0, 210.0, 520.0, 56.0), &view.progress.player);
        if !name.is_empty() {
            board.panel(frame, AMBER);
            board
                .write(name, MIDDLE, 220.0)
                .centred()
                .size(2)
                .ink(AMBER);
        } else if !self.sitting.introducing {
            board.panel(frame, PALE);
            let line = rect(72.0, 217.0, 502.0, 42.0);
            board.prompt(Prompt {
                size: 2.0,
                most_chars: MOST_NAME_CHARS,
                first: true,
                ..self.prompt(view.say("retro-name"), line, view)
            });
            let used = [
                ("used", self.draft.0.chars().count()),
                ("most", MOST_NAME_CHARS),
            ];
            let used = count(view, "retro-name-length", &used);
            board.write(used, 580.0, 272.0).right().ink(DIM);
            let [sign, assign] = [100.0, 330.0].map(|x| rect(x, 308.0, 210.0, 30.0));
            board
                .button(view.say("retro-sign"), sign, Message::Submit)
                .silent();
            let message = Message::Do(Command::AssignName);
            board
                .button(view.say("retro-assign"), assign, message)
                .ink(DIM)
                .silent();
        }
        Page::plain(152.0)
    }

    fn verdict(&self, board: &mut Board<Message>, view: View) -> Page {
        let passed = !self.sitting.introducing;
        let title = view.say(if passed {
            "retro-passed"
        } else {
            "retro-results"
        });
        board.write(title, MIDDLE, 48.0).centred().size(3);
        board.panel(rect(100.0, 124.0, 440.0, 150.0), DIM);
        let rows = [
            ("retro-candidate", view.progress.player.clone()),
            ("retro-processed", view.progress.flips.len().to_string()),
            (
                "retro-foreseen",
                self.sitting.life.right_guesses.to_string(),
            ),
            ("retro-rating", self.sitting.ping.rating.to_string()),
            ("retro-aptitude", view.say("retro-no-aptitude")),
        ];
        for (row, (name, value)) in (0_u8..).zip(rows) {
            let y = 136.0 + f32::from(row) * 27.0;
            board
                .write(view.say(name), 118.0, y)
                .ink(DIM)
                .within(180.0, 1);
            board
                .write(value, 522.0, y)
                .right()
                .ink(AMBER)
                .within(220.0, 1);
        }
        Page::plain(304.0)
    }
}

fn card(board: &mut Board<Message>, title: String) -> Page {
    let frame = rect(70.0, 104.0, 500.0, 96.0);
    board.panel(frame, PALE);
    board.panel(frame.expand(4.0), DIM);
    board.glitch(frame.expand(6.0));
    board
        .write(title, MIDDLE, 126.0)
        .centred()
        .size(3)
        .within(480.0, 1);
    Page::plain(240.0)
}

const SPEECH_LINES: usize = 2;

/// How many lines of something that PROCTOR says would be cut.
pub fn lines_over(words: &str) -> usize {
    let columns = ((RIGHT - LEFT) / crate::ui::fonts::TUBE_CELL.width) as usize;
    let lines = super::board::wrap(&words.to_uppercase(), columns).len();
    lines.saturating_sub(SPEECH_LINES)
}
