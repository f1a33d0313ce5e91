//! The office as a player sees it, HUD and all, with 40 supervisors and 500 decals in view.

use std::path::Path;

use super::{Bench, Subject, Timings};
use crate::game::Beginning;
use crate::gfx::Preset;
use crate::host::{Launch, files};
use crate::office::rules::scene::Scene;
use crate::office::{Office, render};
use crate::qa::{Done, Failure, Hands, checkpoints, ensure};
use crate::ui::Settings;

/// Long enough for the weapon to come up and for every animation to be under way.
const SETTLING_TICKS: usize = 90;

fn unmet(error: impl ToString) -> Failure {
    Failure::Unmet(error.to_string())
}

/// Holds the parade in place for one more tick, and says whether there was an office to do it in.
fn parade(hands: &mut Hands) -> bool {
    hands.game().part_mut().map(Office::parade).is_some()
}

fn staged(bench: &Bench, preset: Preset) -> Done<Subject> {
    let beginning = Beginning {
        resume: true,
        save: Some(checkpoints::load("office").map_err(unmet)?),
        earlier: Default::default(),
        slots: Vec::new(),
        subject: None,
        settings: Settings {
            quality: Some(preset),
            ..Settings::default()
        },
        qa: false,
        seed: bench.launch.seed,
        size_px: bench.launch.size_px,
    };
    let mut subject = bench.launch(Launch {
        replay: Some(beginning),
        ..bench.launch.clone()
    })?;
    for _ in 0..SETTLING_TICKS {
        ensure(parade(&mut subject.hands), || {
            "the office did not open: `malus check` says why".into()
        })?;
        subject.hands.screen.tick();
    }
    Ok(subject)
}

pub fn run(bench: &Bench, preset: Preset) -> Done<Timings> {
    staged(bench, preset)?.frames(100, |hands, _| {
        parade(hands);
    })
}

/// Writes the benchmark's first timed scene as glTF, and beside it a PNG of how the game draws it.
pub fn export(bench: &Bench, path: &Path) -> Done {
    let mut hands = staged(bench, Preset::Medium)?.hands;
    if let Some(day) = hands.game().part().map(Office::day) {
        let mut scene = Scene::default();
        day.scene(1.0, &mut scene);
        let glb = render::export(&day.level, &scene, bench.launch.size_px).map_err(unmet)?;
        files::write(path, &glb)?;
    }
    hands.shot(&path.with_added_extension("png"))
}
