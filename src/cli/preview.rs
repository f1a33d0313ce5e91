//! `malus preview`: opens the game at one file, and follows edits to it.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use super::options::Player;
use super::{Common, Outcome, Start, print};
use crate::content::{Library, one_of, slug};
use crate::game::{Preview, errors_among};
use crate::host::{self, Launch, Offscreen};
use crate::qa::Hands;
use crate::qa::script::Script;

#[derive(clap::Args)]
pub struct Args {
    /// A markdown file in a content folder, or its id. Add #node to begin a dialogue there, or #^name for a paragraph
    file: String,
    /// Sets a flag, besides those that the file needs. Takes several, with commas
    #[arg(long, value_name = "FLAG", value_delimiter = ',')]
    set: Vec<String>,
    /// Clears a flag
    #[arg(long, value_name = "FLAG", value_delimiter = ',')]
    unset: Vec<String>,
    /// Opens no window, and plays these steps as `malus run` does
    #[arg(short = 'e', value_name = "STEPS")]
    steps: Vec<String>,
    /// Opens no window, and writes a picture of the screen after any steps
    #[arg(long, value_name = "FILE.png")]
    shot: Option<PathBuf>,
}

pub fn main(args: Args, start: &Start, common: &Common) -> Outcome {
    let script = Script::parse("-e", &args.steps.join("\n"))?;
    let (file, place) = match args.file.rsplit_once('#') {
        Some((file, place)) if !Path::new(&args.file).exists() => (file, Some(place)),
        _ => (args.file.as_str(), None),
    };
    let (path, mut common) = (Path::new(file), common.clone());
    let is_file = path.is_file();
    if is_file {
        let (folder, lang) = home(path)?;
        common.content = Some(folder);
        common.lang.get_or_insert(lang);
    }
    let (library, problems) = common.read_content();
    let id = path.file_stem().unwrap_or_default().to_string_lossy();
    let faults = errors_among(&problems);
    // Only a file that is there, and broken, is worth waiting for.
    if !is_file && (library.meta(&id).is_none() || path.components().count() > 1) {
        return Err(
            format!("there is no file `{file}`; start one with `malus new KIND NAME`").into(),
        );
    }
    if library.meta(&id).is_none() && faults.is_empty() {
        return Err(format!("the game does not read `{file}`; `malus check` may say why").into());
    }
    let offscreen = args.shot.is_some() || !args.steps.is_empty();
    let player = if offscreen {
        Player::Program
    } else {
        Player::Person
    };
    let library = Arc::new(library);
    let (mut launch, scratch) = start.launch_with(&common, player, library.clone())?;
    launch.folders.saves = scratch.path().into();
    let preview = Preview {
        place: place.map(|place| find(&library, &id, place)).transpose()?,
        id: id.into(),
        set: known_flags(&library, &args.set)?,
        unset: known_flags(&library, &args.unset)?,
        from: launch.load.clone(),
    };
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    let failed = !faults.is_empty();
    let launch = Launch {
        load: Some(preview.save(&library)?),
        preview: Some(preview),
        faults,
        qa: true,
        ..launch
    };
    if !offscreen {
        host::play(launch, None)?;
        return Ok(ExitCode::SUCCESS);
    }
    Hands::new(Offscreen::start(launch)).guarded(|hands| {
        script.run(hands, &mut print)?;
        if let Some(path) = &args.shot {
            hands.settle();
            hands.shot(path)?;
        }
        Ok(ExitCode::from(u8::from(failed)))
    })
}

/// The content folder that a file is in, and the file's language.
fn home(file: &Path) -> Result<(PathBuf, String), Box<dyn std::error::Error>> {
    let whole = file.canonicalize()?;
    let is_markdown = whole
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("md"));
    let found = whole.ancestors().skip(2).find_map(|language| {
        let folder = language.parent().filter(|it| it.join("en").is_dir())?;
        let here = std::env::current_dir().unwrap_or_default();
        let short = folder
            .strip_prefix(here)
            .ok()
            .filter(|it| *it != Path::new(""));
        let lang = language.file_name()?.to_string_lossy();
        Some((short.unwrap_or(folder).into(), lang.into()))
    });
    found.filter(|_| is_markdown).ok_or_else(|| {
        let file = file.display();
        format!(
            "`{file}` is not a markdown file in a content folder, such as content/en/news/draft.md"
        )
        .into()
    })
}

/// The name of the node or the paragraph that is meant.
fn find(library: &Library, id: &str, place: &str) -> Result<String, String> {
    let wanted = (place.strip_prefix('^')).map_or_else(|| slug(place), str::to_lowercase);
    let (what, names): (_, Vec<_>) = match library.dialogue(id) {
        Some(dialogue) => (
            "node",
            dialogue.nodes.iter().map(|node| &*node.name).collect(),
        ),
        None => (
            "paragraph",
            library.paragraphs(id).map(|text| &*text.id).collect(),
        ),
    };
    if names.contains(&&*wanted) || library.meta(id).is_none() {
        return Ok(wanted);
    }
    let fix = match names.is_empty() {
        true => "leave out the `#`".into(),
        false => one_of(&wanted, &names),
    };
    Err(format!("`{id}` has no {what} called `{wanted}`; {fix}"))
}

fn known_flags(library: &Library, flags: &[String]) -> Result<Vec<String>, String> {
    let known = |flag: &String| library.known_flag(&flag.trim().to_lowercase());
    flags.iter().map(known).collect()
}
