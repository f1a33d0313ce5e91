//! `malus translate`: starts a translation's files, and stamps them with the English they match.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;

use serde_json::json;

use super::{Common, Outcome, print};
use crate::content::{Library, Piece, Source, Standing, slug};
use crate::host::files;

const HEADING: &str =
    "# A hash of the English that each translation was made from. `malus translate` writes this.\n";

#[derive(clap::Args)]
pub struct Args {
    /// A language tag, such as fr or pt-BR
    #[arg(value_name = "LANG")]
    language: String,
    /// Only these: paths, ids, kinds (`news`, `strings`) or strings (`strings/menu-quit`)
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Records that translations match today's English: those named, or else all that have no stamp
    #[arg(long)]
    stamp: bool,
    /// Prints {"changed": [name], "pieces": [{"name", "standing", "path", "english_path"}]}
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args, common: &Common) -> Outcome {
    let folder = common.folder()?;
    let tag: Option<unic_langid::LanguageIdentifier> = args.language.parse().ok();
    let lang = (tag.filter(|tag| tag.language.as_str().len() <= 3 && *tag != "en"))
        .ok_or_else(|| {
            format!(
                "`{}` is not a language to translate into; use a tag such as fr or pt-BR",
                args.language
            )
        })?
        .to_string();
    let read = || Library::load(&Source::Folder(folder.clone()), "en");
    let (library, problems) = read();
    // A file that cannot be read would look missing, or would lose its stamp.
    if let Some(error) = problems.iter().find(|problem| problem.is_error()) {
        return Err(format!("mend this first: {error}").into());
    }
    let all = library.pieces(&lang);
    let is_known = |name: &&String| all.iter().any(|piece| answers_to(piece, name));
    if let Some(name) = args.names.iter().find(|name| !is_known(name)) {
        return Err(format!("there is no file, kind or string called `{name}`").into());
    }
    let named = |piece: &Piece| args.names.iter().any(|name| answers_to(piece, name));
    let chosen = all.iter().filter(|piece| match piece.standing {
        Standing::Missing => !args.stamp && (args.names.is_empty() || named(piece)),
        Standing::Unstamped => args.stamp && (args.names.is_empty() || named(piece)),
        Standing::Copied | Standing::Stale => args.stamp && named(piece),
        Standing::Current => false,
    });
    let chosen: Vec<_> = chosen.collect();
    let (changed, mark) = match args.stamp {
        true => (chosen.iter().map(|piece| piece.name.clone()).collect(), ""),
        false => (copy(&library, &folder, &chosen)?, Piece::UNFINISHED),
    };
    if !chosen.is_empty() {
        let mut old = library.stamps(&lang)?;
        let kept = all.iter().filter(|it| it.standing != Standing::Missing);
        let mut stamps: BTreeMap<_, _> = kept.filter_map(|it| old.remove_entry(&it.name)).collect();
        stamps.extend(
            chosen
                .iter()
                .map(|it| (it.name.clone(), it.stamp.clone() + mark)),
        );
        let text = HEADING.to_owned() + &toml::to_string(&stamps)?;
        files::write(&folder.join(Library::stamps_path(&lang)), text.as_bytes())?;
    }
    let pieces = read().0.pieces(&lang);
    if args.json {
        print(json!({ "changed": changed, "pieces": pieces }));
        return Ok(ExitCode::SUCCESS);
    }
    let verb = if args.stamp { "stamped" } else { "wrote" };
    changed
        .iter()
        .for_each(|name| print(format!("{verb} {name}")));
    let count = |standing| pieces.iter().filter(|it| it.standing == standing).count();
    print(format!(
        "{lang}: {} current, {} stale, {} unstamped, {} still in English, {} missing",
        count(Standing::Current),
        count(Standing::Stale),
        count(Standing::Unstamped),
        count(Standing::Copied),
        count(Standing::Missing),
    ));
    Ok(ExitCode::SUCCESS)
}

fn answers_to(piece: &Piece, name: &str) -> bool {
    let (kind, id) = piece.name.split_once('/').unwrap_or_default();
    let is_path = |own: &str| Path::new(name).ends_with(own) || Path::new(own).ends_with(name);
    [kind, &piece.name].contains(&name)
        || kind != "strings" && id == slug(name)
        || is_path(&piece.path)
        || is_path(&piece.english_path)
}

/// Copies the English of each piece to where its translation belongs. A string whose file has been
/// begun is added to the end of it.
fn copy(
    library: &Library,
    folder: &Path,
    pieces: &[&Piece],
) -> Result<Vec<String>, Box<dyn std::error::Error>> {
    let strings = library.messages("en");
    let mut texts: BTreeMap<&str, String> = BTreeMap::new();
    for piece in pieces {
        let string = piece.name.strip_prefix("strings/").map(|key| &strings[key]);
        if let Some((string, begun)) = string.zip(library.text(&piece.path).ok()) {
            let start = || format!("{}\n", begun.trim_end());
            *texts.entry(&piece.path).or_insert_with(start) += &string.source;
        } else {
            texts.insert(&piece.path, library.text(&piece.english_path)?.into());
        }
    }
    for (path, text) in &texts {
        files::write(&folder.join(path), text.as_bytes())?;
    }
    Ok(texts.keys().map(|path| library.path(path)).collect())
}
