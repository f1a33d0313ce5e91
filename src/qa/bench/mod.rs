//! Benchmarks. A frame is everything that a window does for one: input, a tick, layout, painting,
//! composing, and the wait for the GPU.

mod desktop;
mod extras;
mod leftovers;
pub mod office;
mod overtime;
mod reading;
mod shift;
mod test;
mod writing;

use std::time::Instant;

use serde::Serialize;

use super::{Done, Failure, Hands, checkpoints};
use crate::gfx::Preset;
use crate::host::{Launch, Offscreen};

const WARM_UP_FRAMES: usize = 10;

type Run = fn(&Bench) -> Done<Timings>;

/// Every benchmark, by name.
pub const ALL: &[(&str, Run)] = &[
    ("title", title),
    ("overtime-hour", overtime::hour),
    ("desktop-scroll", reading::scroll),
    ("search", reading::search),
    ("office", |bench| office::run(bench, Preset::Medium)),
    ("office-low", |bench| office::run(bench, Preset::Low)),
    ("coin", test::coin),
    ("life", test::life),
    ("ping", test::ping),
    ("office-fight", shift::fight),
    ("office-sim", shift::sim),
    ("epilogue", epilogue),
    ("desktop-drag", desktop::drag),
    ("wargame", extras::wargame),
    ("console", extras::console),
    ("flipflop", extras::flipflop),
    ("desktop-apps", desktop::apps),
    ("desktop-resize", desktop::resize),
    ("film", film),
    ("check", |bench| writing::check(bench, 1)),
    ("check-10x", |bench| writing::check(bench, 10)),
    ("reload", writing::reload),
    ("leftovers", leftovers::run),
];

#[derive(Debug, Serialize)]
pub struct Report {
    pub name: String,
    pub frame_ms_p50: f64,
    pub frame_ms_p99: f64,
    pub first_frame_ms: f64,
    pub peak_rss_mb: Option<f64>,
    pub adapter: String,
}

pub struct Bench {
    pub launch: Launch,
    /// When the process began, which the first frame is timed from.
    pub began: Instant,
}

pub struct Timings {
    frames_ms: Vec<f64>,
    first_frame_ms: f64,
    adapter: String,
}

/// A game that has drawn its first frame.
pub struct Subject {
    pub hands: Hands,
    first_frame_ms: f64,
}

impl Bench {
    pub fn run(&self, name: &str, run: Run) -> Done<Report> {
        let mut timings = run(self)?;
        timings.frames_ms.sort_by(f64::total_cmp);
        let times = &timings.frames_ms;
        let tidy = |value: f64| (value * 1e3).round() / 1e3;
        let percentile = |percent: usize| tidy(times[(times.len() * percent).div_ceil(100) - 1]);
        Ok(Report {
            name: name.into(),
            frame_ms_p50: percentile(50),
            frame_ms_p99: percentile(99),
            first_frame_ms: tidy(timings.first_frame_ms),
            peak_rss_mb: rss_mb("VmHWM:").map(tidy),
            adapter: timings.adapter,
        })
    }

    /// Starts the game at a checkpoint, or at the title, and draws its first frame.
    fn start(&self, checkpoint: Option<&str>) -> Done<Subject> {
        self.launch(Launch {
            load: checkpoint.map(self::checkpoint).transpose()?,
            ..self.launch.clone()
        })
    }

    fn launch(&self, launch: Launch) -> Done<Subject> {
        let mut screen = Offscreen::start(launch);
        screen.draw()?;
        Ok(Subject {
            hands: Hands::new(screen),
            first_frame_ms: self.began.elapsed().as_secs_f64() * 1e3,
        })
    }
}

impl Subject {
    /// Times `count` frames after a warm-up. `act` gives the input for each, by its number.
    fn frames(mut self, count: usize, mut act: impl FnMut(&mut Hands, usize)) -> Done<Timings> {
        let mut frames_ms = Vec::new();
        for frame in 0..WARM_UP_FRAMES + count {
            let began = Instant::now();
            act(&mut self.hands, frame);
            self.hands.screen.tick();
            self.hands.screen.draw()?;
            if frame >= WARM_UP_FRAMES {
                frames_ms.push(began.elapsed().as_secs_f64() * 1e3);
            }
        }
        Ok(self.timings(frames_ms))
    }

    fn timings(self, frames_ms: Vec<f64>) -> Timings {
        let adapter = self
            .hands
            .screen
            .gpu()
            .map(|gpu| gpu.adapter.get_info().name);
        Timings {
            frames_ms,
            first_frame_ms: self.first_frame_ms,
            adapter: adapter.unwrap_or_default(),
        }
    }
}

fn checkpoint(name: &str) -> Done<crate::game::Save> {
    checkpoints::load(name).map_err(|error| Failure::Unmet(error.to_string()))
}

fn title(bench: &Bench) -> Done<Timings> {
    bench.start(None)?.frames(120, |_, _| ())
}

/// Lines being typed out over the scene, each hurried and left after a second.
fn epilogue(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("epilogue"))?;
    subject.hands.wait(3.0);
    subject.frames(300, |hands, frame| {
        if matches!(frame % 60, 58 | 59) {
            hands.act(crate::ui::Action::Accept);
        }
    })
}

/// The induction in its window, so fast that every frame is a new picture and every shot is seen.
fn film(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("monday"))?;
    let library = subject.hands.game().library().clone();
    let title = library.films.first().map(|film| film.meta.title.clone());
    subject.hands.settle();
    subject.hands.double_click(title.unwrap_or_default())?;
    subject.hands.settle();
    subject.frames(300, |hands, _| hands.wait(0.17))
}

/// One of the system's figures for this process's memory, where it gives them.
fn rss_mb(figure: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(figure))?;
    Some(
        line.trim()
            .trim_end_matches("kB")
            .trim()
            .parse::<f64>()
            .ok()?
            / 1024.0,
    )
}
