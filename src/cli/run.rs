//! `malus run`: plays a script offscreen.

use std::path::PathBuf;
use std::process::ExitCode;

use super::options::Player;
use super::{Common, Outcome, Start, print};
use crate::host::{Offscreen, files};
use crate::qa::Hands;
use crate::qa::script::Script;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Args {
    /// A file of steps, one a line
    script: Option<PathBuf>,
    /// Steps split by semicolons, such as 'click "Start"; shot start.png'
    #[arg(short = 'e', value_name = "STEPS")]
    steps: Vec<String>,
}

pub fn main(args: Args, start: &Start, common: &Common) -> Outcome {
    let script = match &args.script {
        Some(path) => {
            let source = files::read(path, |text| Ok::<_, files::Cause>(text.to_owned()))?;
            Script::parse(&path.display().to_string(), &source)?
        }
        None => Script::parse("-e", &args.steps.join("\n"))?,
    };
    let (launch, _scratch) = start.launch(common, Player::Program)?;
    Hands::new(Offscreen::start(launch)).guarded(|hands| {
        script.run(hands, &mut print)?;
        Ok(ExitCode::SUCCESS)
    })
}
