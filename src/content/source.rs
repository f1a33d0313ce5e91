//! Where content comes from, and turning its bytes into text.

use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::Diagnostic;

const MOST_TEXT_MB: usize = 1;
const MOST_PICTURE_MB: usize = 32;

#[derive(rust_embed::Embed)]
#[folder = "content"]
#[exclude = "*.obsidian/*"]
struct BuiltIn;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    Folder(PathBuf),
    /// The copy of `content/` inside the executable.
    BuiltIn,
    /// Texts by their path within the content folder, for stories made up on the spot.
    Memory(Vec<(String, String)>),
}

/// A file's path within the content folder, with `/` between its parts, and its bytes.
pub(super) type File<'a> = (String, Cow<'a, [u8]>);

impl Source {
    pub fn memory(files: &[(&str, &str)]) -> Self {
        let owned = |&(path, text): &(&str, &str)| (path.to_owned(), text.to_owned());
        Self::Memory(files.iter().map(owned).collect())
    }

    /// What comes before a file's path in a message.
    pub(super) fn prefix(&self) -> String {
        match self {
            Self::Folder(folder) => folder.join("").display().to_string(),
            Self::BuiltIn | Self::Memory(_) => "content/".into(),
        }
    }

    /// Every file but editors' litter, sorted by path.
    pub(super) fn files(&self, problems: &mut Vec<Diagnostic>) -> Vec<File<'_>> {
        let mut files: Vec<File> = match self {
            Self::Folder(folder) => walk(folder, problems),
            Self::BuiltIn => BuiltIn::iter()
                .filter_map(|path| Some((path.to_string(), BuiltIn::get(&path)?.data)))
                .collect(),
            Self::Memory(files) => files
                .iter()
                .map(|(path, text)| (path.clone(), text.as_bytes().into()))
                .collect(),
        };
        files.retain(|(path, _)| !path.split('/').any(is_litter));
        files.sort_by(|a, b| a.0.cmp(&b.0));
        files
    }
}

fn walk(folder: &Path, problems: &mut Vec<Diagnostic>) -> Vec<File<'static>> {
    let mut files = Vec::new();
    let entries = walkdir::WalkDir::new(folder).follow_links(true).into_iter();
    let relative = |path: &Path| {
        let parts = path.strip_prefix(folder).unwrap_or(path).iter();
        let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
        parts.join("/").nfc().collect::<String>()
    };
    let wanted = |path: &Path| !relative(path).split('/').any(is_litter);
    for entry in entries.filter_entry(|entry| wanted(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => match read(entry.path()) {
                Ok(bytes) => files.push((relative(entry.path()), bytes.into())),
                Err(problem) => problems.push(problem),
            },
            // Some editors lock a file with a link to nowhere.
            Err(error) if error.path().is_none_or(wanted) => {
                let cause = error
                    .io_error()
                    .map_or(error.to_string(), ToString::to_string);
                problems.push(unreadable(error.path().unwrap_or(folder), &cause));
            }
            _ => {}
        }
    }
    files
}

fn is_litter(name: &str) -> bool {
    const ENDINGS: &[&str] = &[
        "~",
        ".swp",
        ".swo",
        ".bak",
        ".tmp",
        ".orig",
        "thumbs.db",
        "desktop.ini",
        "__macosx",
    ];
    let name = name.to_lowercase();
    name.starts_with(['.', '~', '#']) || ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// A path's extension in lower case.
pub(super) fn extension(path: &str) -> String {
    let extension = Path::new(path).extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

pub(super) fn is_picture(path: &str) -> bool {
    matches!(extension(path).as_str(), "png" | "jpg" | "jpeg")
}

fn most_mb(path: &str) -> usize {
    if is_picture(path) {
        MOST_PICTURE_MB
    } else {
        MOST_TEXT_MB
    }
}

fn unreadable(path: &Path, cause: &str) -> Diagnostic {
    let cause = format!("this cannot be read: {cause}");
    Diagnostic::error(
        path.display().to_string(),
        cause,
        "check the path and its permissions",
    )
}

/// Reads no more than it takes for [`within_limit`] to see that a file is too large.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let most = (most_mb(&path.to_string_lossy()) << 20) as u64 + 1;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(most).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error.to_string()))?;
    Ok(bytes)
}

pub(super) fn within_limit(path: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
    let most = most_mb(path);
    if bytes.len() > most << 20 {
        let cause = format!("the file is over the limit of {most} MB");
        return Err(Diagnostic::error(
            path,
            cause,
            "make it smaller, or split it",
        ));
    }
    Ok(())
}

/// The text of a file, with composed accents and `\n` ending its lines.
pub(super) fn decode(path: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    within_limit(path, bytes)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text
        .replace("\r\n", "\n")
        .replace(['\r', '\x0b', '\x0c'], "\n");
    let not_utf8 = |cause: &str, at| {
        Err(Diagnostic::error(path, cause, "save it as plain text in UTF-8").at_byte(&text, at))
    };
    if let Some(at) = text.find('\0') {
        return not_utf8(
            "the file is not text, or is UTF-16 with no byte-order mark",
            at,
        );
    }
    if let Some(at) = text.find('\u{fffd}').filter(|_| malformed) {
        let cause = "this character is not UTF-8, so the file is probably in a legacy code page such as Windows-1252";
        return not_utf8(cause, at);
    }
    // Old DOS tools end a file with Ctrl+Z.
    let text = text.trim_end_matches('\x1a');
    if let Some(at) =
        text.find(|letter: char| letter.is_ascii_control() && !matches!(letter, '\n' | '\t'))
    {
        let cause =
            "there is an invisible control character here, such as a terminal's colour code";
        return Err(Diagnostic::error(path, cause, "delete it").at_byte(text, at));
    }
    if text.is_ascii() {
        return Ok(text.into());
    }
    // Text pasted from a web page is full of these. Markdown can ask for one with `&nbsp;`.
    let pasted = if extension(path) == "md" {
        " "
    } else {
        "\u{a0}"
    };
    Ok(text
        .replace('\u{a0}', pasted)
        .replace(['\u{feff}', '\u{200b}'], "")
        .nfc()
        .collect())
}
