//! `malus trailer`: films the game playing a list of shots.

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use super::options::Player;
use super::{Common, Outcome, Start, spinner};
use crate::host::files;
use crate::qa::trailer::{Camera, Trailer};

#[derive(clap::Args)]
pub struct Args {
    /// The list of shots, such as packaging/trailer.toml
    shots: PathBuf,
    /// Where to write a screenshot of each shot, and sound.f32 (48 kHz, stereo)
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn main(args: Args, start: &Start, common: &Common) -> Outcome {
    let name = args.shots.display();
    let text = files::read(&args.shots, |text| Ok::<_, files::Cause>(text.to_owned()))?;
    let trailer: Trailer = toml::from_str(&text).map_err(|error| format!("{name}: {error}"))?;
    if stdout().is_terminal() {
        Err(
            "the frames go to standard output, so pipe them to an encoder: see scripts/store-media",
        )?;
    }
    let mut camera = Camera::new(stdout().lock())?;
    for (number, shot) in (1..).zip(&trailer.shots) {
        let _progress = spinner(format!("filming {}", shot.name));
        let (launch, _scratch) = start.launch(common, Player::Program)?;
        let still = (camera.film(shot, launch))
            .map_err(|error| format!("{name}: shot `{}`: {error}", shot.name))?;
        let path = args.out.join(format!("{number:02}-{}.png", shot.name));
        files::write_picture(&path, still)?;
    }
    let sound = camera.sound();
    files::write(&args.out.join("sound.f32"), bytemuck::cast_slice(&sound))?;
    Ok(ExitCode::SUCCESS)
}
