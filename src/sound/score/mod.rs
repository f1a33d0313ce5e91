//! The music: one song, arranged for each part of the game.

mod desktop;
mod epilogue;
mod leftovers;
mod office;
mod song;
mod tube;

use super::stem::Stem;
use super::synth::{Take, Wave};

/// A stem's level is the RMS of its loudest stretch of this length.
const LOUDNESS_SECONDS: f32 = 3.0;

pub fn render(stem: Stem) -> Take {
    let (take, decibels) = match stem {
        Stem::Title => (tube::title(), -21.0),
        Stem::Tube => (tube::ping(), -20.0),
        Stem::DesktopPad => (desktop::pad(), -22.0),
        Stem::DesktopSour => (desktop::sour(), -23.0),
        Stem::OfficeVentilation => (office::ventilation(), -30.0),
        Stem::OfficeLift => (office::lift_music(), -21.0),
        Stem::OfficeDrums => (office::drums(), -15.5),
        Stem::LeftoversUkulele => (leftovers::ukulele(), -21.0),
        Stem::LeftoversBuckets => (leftovers::buckets(), -21.0),
        Stem::Uplift => (leftovers::uplift(), -19.0),
        Stem::Epilogue => (epilogue::ukulele(), -18.0),
    };
    take.level(decibels, LOUDNESS_SECONDS)
}

/// Closes `bars` of music into a loop: the last bar rings on under the first.
fn looped(take: Take, bars: usize, beat_seconds: f32) -> Take {
    let seconds = bars as f32 * song::BAR_BEATS * beat_seconds;
    take.each(|channel: Wave| channel.looped(seconds))
}
