//! Inline markdown into styled spans, and the ids that paragraphs go by.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};
use xxhash_rust::xxh3::xxh3_64;

use super::report::{Mention, Report, is_name, is_name_letter};
use crate::content::names::{quoted, slug};
use crate::content::{Link, Span, Text};

/// Longer than any file's name and paragraph's together, so a link that is cut here is dead anyway.
const LONGEST_TARGET_BYTES: usize = 400;

pub fn events(source: &str) -> impl Iterator<Item = (Event<'_>, std::ops::Range<usize>)> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_WIKILINKS;
    TextMergeWithOffset::new(Parser::new_ext(source, options).into_offset_iter())
}

/// Reads `id`, `id#^name` or `id#Heading`, however an editor dressed it. With no id it leads
/// into the file `own_id`.
pub fn link(target: &str, own_id: &str) -> Link {
    let target = target[..target.floor_char_boundary(LONGEST_TARGET_BYTES)]
        .trim_matches(['[', ']', '\\'])
        .replace("%20", " ")
        .replace("%5E", "^");
    let (file, place) = target.split_once('#').unwrap_or((&target, ""));
    let file = file.rsplit('/').next().unwrap_or(file).trim();
    let id = file
        .strip_suffix(".md")
        .or(file.strip_suffix(".MD"))
        .unwrap_or(file);
    let paragraph = match place.trim().strip_prefix('^') {
        Some(name) => name.to_lowercase(),
        None => slug(place),
    };
    Link {
        id: if id.is_empty() { own_id } else { id }.into(),
        paragraph: Some(paragraph).filter(|paragraph| !paragraph.is_empty()),
    }
}

/// Splits a final `^name` from the words before it.
pub fn split_id(text: &str) -> Option<(&str, String)> {
    let text = text.trim_end();
    let before = text.trim_end_matches(is_name_letter);
    let (words, name) = (before.strip_suffix('^')?, &text[before.len()..]);
    let stands_alone = words.chars().next_back().is_none_or(char::is_whitespace);
    (stands_alone && is_name(name)).then(|| (words.trim_end(), name.to_lowercase()))
}

/// Finds a `^name` that has had more typed after it, and so names nothing.
fn stray_id(source: &str) -> Option<usize> {
    let mut carets = source.match_indices(" ^").map(|(space, _)| space + 1);
    carets.find(|caret| {
        let rest = &source[caret + 1..];
        rest.starts_with(char::is_alphabetic)
            && !rest
                .trim_start_matches(is_name_letter)
                .trim_start()
                .is_empty()
    })
}

/// The spans of the text that is being read.
#[derive(Default)]
pub struct Spans {
    done: Vec<Span>,
    /// The style in force, last.
    styles: Vec<Span>,
    at: usize,
    pub column: usize,
}

impl Spans {
    pub fn push(&mut self, at: usize, text: &str, code: bool) {
        let style = self.styles.last().cloned().unwrap_or_default();
        let mut span = Span {
            code,
            column: self.column,
            ..style
        };
        if self.done.is_empty() {
            self.at = at;
        }
        if let Some(last) = self.done.last_mut() {
            let before = std::mem::take(&mut last.text);
            let same_style = *last == span;
            last.text = before;
            if same_style {
                return last.text.push_str(text);
            }
        }
        span.text = text.into();
        self.done.push(span);
    }

    pub fn is_empty(&self) -> bool {
        self.done.is_empty()
    }

    fn restyle(&mut self, change: impl FnOnce(&mut Span)) {
        let mut style = self.styles.last().cloned().unwrap_or_default();
        change(&mut style);
        self.styles.push(style);
    }

    /// Takes in an event if it is an inline one. `source` is what was written for it, at `at`.
    pub fn read(&mut self, report: &mut Report, event: &Event, source: &str, at: usize) {
        match event {
            Event::Text(text) => {
                report.check_variables(at, source);
                if let Some(open) = source.find("[[") {
                    let fix = "write `[[id|words]]`, with `\\|` for the bar inside a table";
                    report.error(at + open, "this link is not closed", fix);
                }
                if let Some(caret) = stray_id(source) {
                    let cause = "a `^name` with more after it is shown as text, and names nothing";
                    report.warning(
                        at + caret,
                        cause,
                        "move it to the very end of its paragraph",
                    );
                }
                self.push(at, text, false);
            }
            Event::Code(text) => self.push(at, text, true),
            Event::InlineHtml(tag) if tag.starts_with("<!--") => {}
            Event::InlineHtml(tag) if slug(tag) == "br" => self.push(at, "\n", false),
            // Such as the `<nick>` of a chat log.
            Event::InlineHtml(text) => self.push(at, text, false),
            Event::Start(Tag::Strong) => self.restyle(|style| style.bold = true),
            Event::Start(Tag::Emphasis) => self.restyle(|style| style.italic = true),
            Event::Start(Tag::Strikethrough) => self.restyle(|style| style.strike = true),
            Event::Start(Tag::Link { dest_url, .. }) => {
                let outside = dest_url.contains("://") || dest_url.contains('@');
                let link = (!outside).then(|| link(dest_url, &report.id));
                match &link {
                    Some(link) => report.mention(at, Mention::Link(link.clone())),
                    None => {
                        let cause = format!(
                            "the game cannot open {}, so this is plain text",
                            quoted(dest_url)
                        );
                        report.warning(at, cause, "link to a content id, or drop the link");
                    }
                }
                self.restyle(|style| style.link = link);
            }
            Event::End(
                TagEnd::Strong | TagEnd::Emphasis | TagEnd::Strikethrough | TagEnd::Link,
            ) => {
                self.styles.pop();
            }
            _ => {}
        }
    }

    /// Whether what has been read so far ends in a `^name`.
    pub fn is_named(&self) -> bool {
        self.done
            .last()
            .is_some_and(|last| split_id(&last.text).is_some())
    }

    /// What has been read so far. Its id is its `^name`, or empty.
    pub fn take(&mut self) -> Text {
        let mut spans = std::mem::take(&mut self.done);
        let mut text = Text {
            at: self.at,
            ..Text::default()
        };
        if let Some(last) = spans.last_mut()
            && let Some((words, id)) = split_id(&last.text)
        {
            text.id = id;
            last.text.truncate(words.len());
        }
        while let Some(last) = spans.last_mut() {
            last.text.truncate(last.text.trim_end().len());
            if !last.text.is_empty() {
                break;
            }
            spans.pop();
        }
        text.set_spans(spans);
        text
    }
}

/// One line with styles and links, which stays a line even if it begins `1.` or `#`.
pub fn inline(report: &mut Report, line: &str, at: usize) -> Text {
    const LEAD: &str = "x ";
    let source = format!("{LEAD}{}", line.replace('\n', " "));
    let mut spans = Spans::default();
    for (event, range) in events(&source) {
        let event_at = (at + range.start).saturating_sub(LEAD.len());
        spans.read(report, &event, &source[range], event_at);
    }
    if let Some(first) = spans.done.first_mut() {
        first.text = first.text.get(LEAD.len()..).unwrap_or_default().into();
    }
    spans.done.retain(|span| !span.text.is_empty());
    Text { at, ..spans.take() }
}

/// Hands out the ids of one file's texts.
#[derive(Default)]
pub struct Ids(BTreeMap<String, usize>);

impl Ids {
    /// Keeps a `^name`, else makes an id that survives changes of case, punctuation and wrapping.
    pub fn assign(&mut self, report: &mut Report, text: &mut Text, is_heading: bool) {
        text.named = !text.id.is_empty();
        if !text.named {
            let words = slug(&text.plain);
            let hashed = || format!("p{:06x}", xxh3_64(words.as_bytes()) >> 40);
            text.id = if is_heading && !words.is_empty() {
                words.clone()
            } else {
                hashed()
            };
        }
        let uses = self.0.entry(text.id.clone()).or_default();
        *uses += 1;
        if *uses > 1 {
            if text.named {
                let cause = format!("the id {} is used twice in this file", quoted(&text.id));
                report.error(text.at, cause, "rename one of them");
            }
            text.id = format!("{}~{uses}", text.id);
        }
    }
}
