//! Life's screen: the board, what is asked of it, and the controls of each stage.

use iced::Rectangle;

use super::grid::{COLUMNS, Cell, Grid, ROWS, every_cell};
use super::round::{STRIPS, has_life};
use super::rules::MOST_STARS;
use super::{Command, Goal, Phase, Round, Stage};
use crate::retro::board::{AMBER, Board, DIM, FAINT, MIDDLE, PALE, RIGHT, rect};
use crate::retro::view::{HEADER_Y, Page, count};
use crate::retro::{Message, Retro, rules};
use crate::ui::View;

const PITCH: f32 = 17.0;
const FIELD: Rectangle = Rectangle {
    x: 65.0,
    y: 70.0,
    width: COLUMNS as f32 * PITCH,
    height: ROWS as f32 * PITCH,
};
const LEGEND_Y: f32 = 279.0;

fn send(command: Command) -> Message {
    Message::Do(rules::Command::Life(command))
}

fn square((column, row): Cell) -> Rectangle {
    let [x, y] = [column, row].map(|along| along as f32 * PITCH);
    rect(FIELD.x + x, FIELD.y + y, PITCH, PITCH)
}

/// One of the four places in the row of buttons.
fn slot(index: u8) -> Rectangle {
    rect(FIELD.x + f32::from(index) * 130.0, 301.0, 120.0, 24.0)
}

/// What a cell is called, counting from 1 at the top left: `14,6`.
pub fn cell_name((column, row): Cell) -> String {
    format!("{},{}", column + 1, row + 1)
}

impl Retro {
    pub(in crate::retro) fn life(&self, board: &mut Board<Message>, view: View) -> Page {
        let life = &self.sitting.life;
        let Some(round) = life.current(&self.tuning.life) else {
            return Page::plain(182.0);
        };
        self.field(board, round);
        let done = life.can_go_on(round);
        if done {
            let next = board.button(view.say("life-next"), slot(3), send(Command::Next));
            next.ink(AMBER).first(round.goal != Goal::Watch);
        }
        let numbers = [
            ("generation", life.generation),
            ("alive", life.grid.count()),
        ];
        let status = board.write(count(view, "life-status", &numbers), RIGHT, HEADER_Y);
        status.right().ink(DIM).within(230.0, 1);
        let legend = board.write(view.say("life-legend"), FIELD.x, LEGEND_Y);
        legend.ink(DIM).within(378.0, 1);
        match round.goal {
            Goal::Watch => {
                let label = view.say("life-meddle");
                board
                    .button(label, slot(0), send(Command::Meddle))
                    .first(true);
            }
            Goal::Guess => self.guesses(board, view),
            _ if done => {}
            _ => self.placing(board, round, view),
        }
        if round.stage == Stage::Work {
            self.appraisal(board, round);
        }
        let wanted = if let Goal::Grow(wanted) = round.goal {
            wanted
        } else {
            0
        };
        let numbers = [
            ("generations", round.generations.into()),
            ("wanted", wanted),
        ];
        let task = match (life.phase, round.goal) {
            (Phase::Won, Goal::Guess) => view.say("life-right"),
            (Phase::Lost, Goal::Guess) => view.say("life-wrong"),
            (Phase::Won, _) => view.say("life-met"),
            (Phase::Lost, _) => view.say("life-missed"),
            _ => count(view, &round.task, &numbers),
        };
        board
            .write(task, MIDDLE, 48.0)
            .centred()
            .ink(AMBER)
            .glitch();
        Page::of(332.0, (life.round, done))
    }

    fn field(&self, board: &mut Board<Message>, round: &Round) {
        let (life, map) = (&self.sitting.life, &round.map);
        let setting = life.phase == Phase::Setting;
        let next = if setting { life.grid.next() } else { life.grid };
        let only_while_setting = |grid| if setting { grid } else { Grid::default() };
        let (placed, plot) = (
            only_while_setting(life.placed),
            only_while_setting(map.plot),
        );
        board.panel(FIELD.expand(2.0), DIM);
        for cell in every_cell() {
            let frame = square(cell).shrink(1.0);
            if map.target.has(cell) {
                board.panel(frame, AMBER);
            } else if plot.has(cell) && !placed.has(cell) {
                board.panel(frame, DIM.scale_alpha(0.6));
            }
            if life.grid.has(cell) {
                let ink = if placed.has(cell) { AMBER } else { PALE };
                let frame = frame.shrink(if map.target.has(cell) { 3.0 } else { 1.0 });
                // While nothing runs, a cell that is about to die is hollow.
                if next.has(cell) || round.goal == Goal::Guess {
                    board.block(frame, ink.scale_alpha(0.85));
                } else {
                    board.panel(frame, ink);
                    board.panel(frame.shrink(1.0), ink);
                }
            } else if next.has(cell) && round.goal != Goal::Guess {
                board.block(frame.shrink(5.0), PALE);
            } else if life.before.has(cell) {
                board.block(frame.shrink(2.0), FAINT);
            }
        }
    }

    fn guesses(&self, board: &mut Board<Message>, view: View) {
        let life = &self.sitting.life;
        let right = count(view, "life-score", &[("count", life.right_guesses)]);
        board
            .write(right, FIELD.x + FIELD.width, LEGEND_Y)
            .right()
            .ink(DIM)
            .within(126.0, 1);
        let width = FIELD.width / STRIPS as f32;
        for strip in 0..STRIPS {
            let x = FIELD.x + width * strip as f32;
            if strip > 0 {
                board.block(rect(x, FIELD.y, 1.0, FIELD.height), DIM.scale_alpha(0.5));
            }
            let label = count(view, "life-pick", &[("number", strip + 1)]);
            let (middle, y) = (x + width / 2.0, FIELD.y + FIELD.height - 22.0);
            if life.phase == Phase::Setting {
                let frame = rect(middle - 60.0, slot(0).y, 120.0, 24.0);
                board
                    .button(label, frame, send(Command::Guess(strip)))
                    .first(strip == 0);
            } else if !has_life(life.grid, strip) {
                board
                    .write(view.say("life-dead"), middle, 162.0)
                    .centred()
                    .ink(DIM)
                    .within(width, 1);
            }
            if life.guess == Some(strip) {
                board
                    .write(view.say("life-yours"), middle, y)
                    .centred()
                    .ink(AMBER)
                    .within(width, 1);
            }
        }
    }

    fn placing(&self, board: &mut Board<Message>, round: &Round, view: View) {
        let (life, plot) = (&self.sitting.life, round.map.plot);
        let run = view.say(match life.phase {
            Phase::Setting => "life-run",
            _ => "life-again",
        });
        board.button(run, slot(0), send(Command::Run));
        board
            .button(view.say("life-clear"), slot(1), send(Command::Clear))
            .ink(DIM);
        board
            .button(view.say("life-hint"), slot(2), send(Command::Hint))
            .ink(DIM);
        for (index, cell) in plot.cells().enumerate() {
            let button = board.button(cell_name(cell), square(cell), send(Command::Toggle(cell)));
            button.showing("").bare(0.5).first(index == 0);
        }
        let left = round
            .map
            .solution
            .count()
            .saturating_sub(life.placed.count());
        let left = count(view, "life-left", &[("count", left)]);
        board
            .write(left, FIELD.x + FIELD.width, LEGEND_Y)
            .right()
            .ink(AMBER)
            .within(126.0, 1);
    }

    /// Stars, and a chart of the population.
    fn appraisal(&self, board: &mut Board<Message>, round: &Round) {
        let life = &self.sitting.life;
        let stars = "★".repeat(life.stars()) + &"·".repeat(MOST_STARS - life.stars());
        board.write(stars, MIDDLE, HEADER_Y).centred().ink(AMBER);
        let chart = slot(if life.phase == Phase::Won { 2 } else { 3 });
        let most = life.census.iter().copied().max().unwrap_or(0).max(12) as f32;
        let pitch = (chart.width / (f32::from(round.generations) + 1.0)).floor();
        let floor = chart.y + chart.height;
        board.block(rect(chart.x, floor - 1.0, chart.width, 1.0), DIM);
        for (generation, alive) in life.census.iter().enumerate() {
            let height = (*alive as f32 / most * chart.height).ceil();
            let x = chart.x + generation as f32 * pitch;
            board.block(
                rect(x, floor - height, (pitch - 1.0).max(1.0), height),
                AMBER,
            );
        }
    }
}
