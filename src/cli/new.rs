//! `malus new`: a content file from its kind's template in `content/templates/`.

use std::io::Write;
use std::process::ExitCode;

use strum::VariantNames;

use super::{Common, Outcome, print};
use crate::content::{Kind, Library, Source, one_of, slug};

/// Well within what any file system allows.
const MOST_ID_BYTES: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of content/en/, such as news, wax, chat or appeals
    #[arg(value_parser = kind)]
    kind: Kind,
    /// Its title. The id is made from it: "Café Notes" becomes cafe-notes
    #[arg(required = true)]
    name: Vec<String>,
    /// The first day it exists
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=5))]
    day: u8,
}

fn kind(written: &str) -> Result<Kind, String> {
    let plural = || format!("{written}s").parse();
    match written {
        "article" => Ok(Kind::News),
        "person" => Ok(Kind::People),
        _ => (written.parse().or_else(|_| plural())).map_err(|_| one_of(written, Kind::VARIANTS)),
    }
}

pub fn main(args: Args, common: &Common) -> Outcome {
    let Args { kind, name, day } = args;
    let name = name.join(" ");
    let title = name.strip_suffix(".md").unwrap_or(&name).trim();
    let id = slug(title);
    if !(1..=MOST_ID_BYTES).contains(&id.len()) {
        return Err(format!("a name needs from 1 to {MOST_ID_BYTES} letters or digits").into());
    }
    let folder = common.folder()?;
    let (library, _) = Library::load(&Source::Folder(folder.clone()), "en");
    if let Some(taken) = library.meta(&id) {
        return Err(format!(
            "the id `{id}` is taken by {}; choose another name",
            taken.path
        )
        .into());
    }
    // The title goes in last, so that nothing in it is taken for a blank.
    let text = (library.text(&format!("templates/{kind}.md"))?)
        .replace("{{id}}", &id)
        .replace("{{day}}", &day.to_string())
        .replace("\"{{title}}\"", &serde_json::to_string(title)?);
    let relative = format!("en/{kind}/{id}.md");
    let path = folder.join(&relative);
    if path.exists() {
        return Err(format!("{} is already there; choose another name", path.display()).into());
    }
    if let Some(cause) = fault(&library, &relative, &text) {
        return Err(format!("nothing was written, since {cause}").into());
    }
    let written = std::fs::create_dir_all(folder.join(format!("en/{kind}")))
        .and_then(|()| std::fs::File::create_new(&path))
        .and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| format!("{}: {error}", path.display()))?;
    print(path.display());
    Ok(ExitCode::SUCCESS)
}

/// An error that adding the file would bring about, such as a second file for Monday.
fn fault(library: &Library, relative: &str, text: &str) -> Option<String> {
    let errors = |added: Option<(&str, &str)>| {
        let files: Vec<_> = library.sources().chain(added).collect();
        Library::load(&Source::memory(&files), "en").1
    };
    let before = errors(None);
    let mut after = errors(Some((relative, text))).into_iter();
    let new = after.find(|problem| problem.is_error() && !before.contains(problem))?;
    Some(format!("{}; {}", new.cause, new.fix))
}
