//! Front matter as a tree of texts that remember where they were written.
//!
//! Nothing is typed here, so `title: 1984`, `title: No` and `time: 08:05` all stay as written.

use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Marker, Parser, ScalarStyle};

use super::report::{Report, offset_in};
use crate::content::names::quoted;

const MOST_BYTES: usize = 32 << 10;
const MOST_DEPTH: usize = 8;
const MOST_BAD_LINES: usize = 8;
const QUOTE_IT: &str = "put the whole value in \"double quotes\"";

#[derive(Debug, Clone, Default)]
pub struct Scalar {
    pub text: String,
    pub at: usize,
    /// With its byte offset in the translated file.
    pub translation: Option<(usize, String)>,
}

#[derive(Debug, Clone)]
pub enum Value {
    Text(Scalar),
    List(usize, Vec<Value>),
    /// Keys are in lower case.
    Map(usize, Vec<(Scalar, Value)>),
}

impl Value {
    pub fn at(&self) -> usize {
        match self {
            Self::Text(Scalar { at, .. }) | Self::List(at, _) | Self::Map(at, _) => *at,
        }
    }

    /// Gives each text its counterpart in a translation. Only prose ever reads it.
    pub fn translate(&mut self, other: &Self) {
        match (self, other) {
            (Self::Text(own), Self::Text(other)) => {
                own.translation = Some((other.at, other.text.clone()));
            }
            (Self::List(_, own), Self::List(_, other)) if own.len() == other.len() => {
                own.iter_mut()
                    .zip(other)
                    .for_each(|(own, other)| own.translate(other));
            }
            (Self::Map(_, own), Self::Map(_, other)) => {
                for (key, own) in own {
                    if let Some((_, other)) = other.iter().find(|(name, _)| name.text == key.text) {
                        own.translate(other);
                    }
                }
            }
            _ => {}
        }
    }
}

/// The front matter of a file, and where its body begins. Lines that are not YAML are reported
/// and left out.
pub fn front_matter(report: &mut Report) -> Option<(Value, usize)> {
    let text = report.text.clone();
    let (range, body_at) = fenced(&text)
        .map_err(|Mistake { at, cause, fix }| report.error(at, cause, fix))
        .ok()?;
    // Blanking what comes before, and each bad line, keeps every offset true to the file.
    let mut yaml = " ".repeat(range.start - 1) + "\n";
    yaml.extend(text[range].split_inclusive('\n').map(straighten));
    for _ in 0..MOST_BAD_LINES {
        let mistake = match tree(&yaml) {
            Ok(value) => return Some((value, body_at)),
            Err(mistake) => mistake,
        };
        let line = line_around(&yaml, mistake.at);
        report.error(mistake.at, mistake.cause, mistake.fix);
        if yaml[line.clone()].trim().is_empty() {
            break;
        }
        yaml.replace_range(line.clone(), &" ".repeat(line.len()));
    }
    None
}

struct Mistake {
    at: usize,
    cause: String,
    fix: &'static str,
}

fn mistake<T>(at: usize, cause: impl Into<String>, fix: &'static str) -> Result<T, Mistake> {
    Err(Mistake {
        at,
        cause: cause.into(),
        fix,
    })
}

/// What is between the `---` lines, and where the body begins.
fn fenced(text: &str) -> Result<(Range<usize>, usize), Mistake> {
    let is_fence = |line: &str| line.trim().len() >= 3 && line.trim().bytes().all(|b| b == b'-');
    let mut lines = text
        .split_inclusive('\n')
        .skip_while(|line| line.trim().is_empty());
    let open = lines.next().unwrap_or(&text[..0]);
    let open_at = offset_in(text, open);
    if open.trim_start().starts_with(['—', '–']) {
        let cause = "the three hyphens that open the front matter have become a dash";
        return mistake(open_at, cause, "retype them as `---`, with autocorrect off");
    }
    if !is_fence(open) {
        let fix = "begin the file with a `---` line, a `title: …` line and another `---` line";
        return mistake(open_at, "the file does not begin with front matter", fix);
    }
    let Some(close) = lines.find(|line| is_fence(line) || line.trim_end() == "...") else {
        let fix = "put a line of `---` between the last key and the text";
        return mistake(open_at, "the front matter is never closed", fix);
    };
    let close_at = offset_in(text, close);
    if close_at - open_at > MOST_BYTES {
        let cause = format!(
            "the front matter is over the limit of {} KB",
            MOST_BYTES >> 10
        );
        return mistake(open_at, cause, "move the prose below its closing `---`");
    }
    Ok((open_at + open.len()..close_at, close_at + close.len()))
}

fn line_around(text: &str, at: usize) -> Range<usize> {
    let at = text.floor_char_boundary(at);
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    start
        ..text[at..]
            .find('\n')
            .map_or(text.len(), |length| at + length)
}

/// What follows a line's `key:` or `-`.
fn value_of(line: &str) -> &str {
    let line = line.trim();
    let item = line.strip_prefix("- ").unwrap_or(line).trim_start();
    match item.split_once(": ") {
        Some((key, value)) if !key.starts_with(['[', '{', '"', '\'', '“', '‘']) => value.trim(),
        _ => item,
    }
}

/// Undoes a word processor's curly quotes around whole values, in the same number of bytes.
fn straighten(line: &str) -> String {
    let value = value_of(line);
    let (value_at, flow) = (offset_in(line, value), value.starts_with(['[', '{']));
    let mut straight = line.to_owned();
    let mut done = 0;
    for (open, mark) in value.match_indices(['“', '‘']) {
        let starts = open == 0 || flow && value[..open].trim_end().ends_with(['[', '{', ',', ':']);
        if !starts || open < done || value[..open].matches('"').count() % 2 == 1 {
            continue;
        }
        let ends = |&(close, mark): &(usize, &str)| {
            let after = value[close + mark.len()..].trim_start();
            after.is_empty()
                || after.starts_with("# ")
                || flow && after.starts_with([',', ']', '}'])
        };
        let inside = open + mark.len();
        let closers = value.match_indices(if mark == "“" { '”' } else { '’' });
        if let Some((close, _)) = closers.filter(|(close, _)| *close >= inside).find(ends)
            && !value[inside..close].contains(['"', '\\'])
            && !value[inside..close].contains(mark)
        {
            done = close + mark.len();
            let quoted = format!("  \"{}\"  ", &value[inside..close]);
            straight.replace_range(value_at + open..value_at + done, &quoted);
        }
    }
    straight
}

fn tree(yaml: &str) -> Result<Value, Mistake> {
    let offset = |marker: &Marker| marker.byte_offset().unwrap_or(0);
    let mut open: Vec<(usize, Vec<Value>)> = vec![(0, Vec::new())];
    for event in Parser::new_from_str(yaml) {
        let (event, span) = event.map_err(|error| {
            let at = offset(error.marker());
            explain(yaml, at).unwrap_or_else(|| Mistake {
                at,
                cause: format!("this is not valid YAML: {}", error.info()),
                fix: "write `key: value` with brackets and quotes closed, and quote any value that holds punctuation",
            })
        })?;
        let at = offset(&span.start);
        let value = match event {
            Event::Scalar {
                value,
                style,
                anchor_id: 0,
                tag: None,
                ..
            } => {
                if matches!(style, ScalarStyle::Plain { .. }) {
                    check_for_lost_hash(yaml, offset(&span.end))?;
                }
                let absent = matches!(style, ScalarStyle::Plain { implicit: true, .. });
                let text = if absent { "" } else { value.trim() }.into();
                Value::Text(Scalar {
                    text,
                    at,
                    translation: None,
                })
            }
            Event::Scalar { .. } | Event::Alias { .. } => {
                return mistake(at, "a value cannot begin with `&`, `*` or `!`", QUOTE_IT);
            }
            Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                if open.len() > MOST_DEPTH {
                    let cause = format!("this is nested more than {MOST_DEPTH} deep");
                    return mistake(at, cause, "flatten it");
                }
                open.push((at, Vec::new()));
                continue;
            }
            Event::SequenceEnd { .. } => {
                let (at, items) = open.pop().unwrap_or_default();
                Value::List(at, items)
            }
            Event::MappingEnd { .. } => {
                let (at, items) = open.pop().unwrap_or_default();
                Value::Map(at, pairs(items)?)
            }
            _ => continue,
        };
        if let Some((_, siblings)) = open.last_mut() {
            siblings.push(value);
        }
    }
    match open.pop().and_then(|(_, mut documents)| documents.pop()) {
        None => Ok(Value::Map(0, Vec::new())),
        Some(map @ Value::Map(..)) => Ok(map),
        Some(other) => Err(explain(yaml, other.at()).unwrap_or(Mistake {
            at: other.at(),
            cause: "the front matter has no keys".into(),
            fix: "write a `key: value` on each line",
        })),
    }
}

fn pairs(items: Vec<Value>) -> Result<Vec<(Scalar, Value)>, Mistake> {
    let mut pairs: Vec<(Scalar, Value)> = Vec::new();
    let mut items = items.into_iter();
    while let (Some(key), Some(value)) = (items.next(), items.next()) {
        let Value::Text(mut key) = key else {
            return mistake(
                key.at(),
                "a value that begins with a bracket is read as a list",
                QUOTE_IT,
            );
        };
        key.text = key.text.to_lowercase();
        if pairs.iter().any(|(earlier, _)| earlier.text == key.text) {
            return mistake(
                key.at,
                format!("{} is given twice", quoted(&key.text)),
                "keep one of them",
            );
        }
        pairs.push((key, value));
    }
    Ok(pairs)
}

/// YAML would drop the end of `title: Flat #4` without a word. A real comment has a space after
/// its `#`.
fn check_for_lost_hash(yaml: &str, end: usize) -> Result<(), Mistake> {
    let after = yaml
        .get(end..)
        .unwrap_or("")
        .trim_start_matches([':', ' ', '\t']);
    match after.strip_prefix('#') {
        Some(lost) if lost.starts_with(char::is_alphanumeric) => mistake(
            yaml.len() - after.len(),
            "`#` starts a comment here, so the rest of the line would be lost",
            "put the whole value in \"double quotes\", or a space after the `#` of a comment",
        ),
        _ => Ok(()),
    }
}

/// The usual reasons for a line not being YAML, in a writer's words.
fn explain(yaml: &str, at: usize) -> Option<Mistake> {
    let line = &yaml[line_around(yaml, at)];
    // `title:Blue` runs on into the line below, which is where the parser gives up.
    let unspaced = yaml[..offset_in(yaml, line) + line.len()]
        .lines()
        .rev()
        .take(2)
        .find(|line| {
            line.split_once(':').is_some_and(|(key, value)| {
                key.chars().all(char::is_alphabetic)
                    && value.starts_with(|c: char| !c.is_whitespace())
            })
        });
    let value = value_of(line);
    let (at, cause, fix) = if let Some(line) = unspaced {
        (
            offset_in(yaml, line),
            "the key has no space after its colon",
            "write `key: value`",
        )
    } else if line.starts_with('\t') {
        (
            at,
            "the line is indented with a tab",
            "indent it with spaces",
        )
    } else if value.starts_with(char::is_alphanumeric) && value.len() < line.trim().len() {
        let colon = value.find(": ").or(value.strip_suffix(':').map(str::len))?;
        (
            offset_in(yaml, value) + colon,
            "an unquoted colon in a value is read as another key",
            QUOTE_IT,
        )
    } else {
        return None;
    };
    Some(Mistake {
        at,
        cause: cause.into(),
        fix,
    })
}
