//! A file's body into blocks.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

use super::report::{Mention, Report, offset_in};
use super::spans::{Ids, Spans, events, link, split_id};
use crate::content::{Block, Text};

const MOST_DEPTH: usize = 16;

/// What a single line break in the file means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A space, as in CommonMark.
    Flowing,
    /// A line break, as in an address or a log.
    Lines,
    /// A line break, and nothing else is markdown either.
    Plain,
}

pub fn blocks(report: &mut Report, body_at: usize, layout: Layout) -> Vec<Block> {
    let text = report.text.clone();
    let body = &text[body_at..];
    let mut reader = Reader {
        report,
        blocks: Vec::new(),
        spans: Spans::default(),
        open: Vec::new(),
    };
    if layout == Layout::Plain {
        reader.plain(body, body_at);
    } else {
        reader.markdown(body, body_at, layout);
    }
    let Reader { mut blocks, .. } = reader;
    // A writer's `^name` is never displaced by a heading of the same words.
    let mut ids = Ids::default();
    let mut texts: Vec<(bool, &mut Text)> = Vec::new();
    for block in &mut blocks {
        let is_heading = matches!(block, Block::Heading { .. });
        texts.extend(block.texts_mut().iter_mut().map(|text| (is_heading, text)));
    }
    texts.sort_by_key(|(_, text)| text.id.is_empty());
    for (is_heading, text) in texts {
        ids.assign(report, text, is_heading);
    }
    blocks
}

/// Something that has begun and not yet ended.
enum Open {
    Heading(u8),
    Quote,
    /// With the number of its next item.
    List(Option<u64>),
    /// Only an item's first paragraph wears its bullet.
    Item {
        begun: bool,
    },
    Code,
    Html,
    /// With its `^name`, if that stands after its last cell.
    Row(Option<String>),
    Image {
        name: String,
        alt: String,
    },
    Other,
}

struct Reader<'a> {
    report: &'a mut Report,
    blocks: Vec<Block>,
    spans: Spans,
    open: Vec<Open>,
}

impl Reader<'_> {
    fn plain(&mut self, body: &str, body_at: usize) {
        self.report.check_variables(body_at, body);
        for line in body.lines() {
            if line.trim().is_empty() {
                self.flush();
            } else {
                let at = body_at + offset_in(body, line);
                self.spans.push(at, line.trim_end(), false);
                self.end_line(at, "\n");
            }
        }
        self.flush();
    }

    fn markdown(&mut self, body: &str, body_at: usize, layout: Layout) {
        for (event, range) in events(body) {
            let (at, source) = (body_at + range.start, &body[range.clone()]);
            if self.open.len() > MOST_DEPTH {
                let cause =
                    format!("lists, quotes and styles are nested more than {MOST_DEPTH} deep");
                return self.report.error(at, cause, "flatten them");
            }
            match (self.open.last_mut(), &event) {
                (Some(Open::Image { alt, .. }), Event::Text(text)) => alt.push_str(text),
                (Some(Open::Code), Event::Text(text)) => {
                    for line in text.split_inclusive('\n') {
                        self.spans.push(at, line, true);
                        if split_id(line).is_some() {
                            self.flush();
                        }
                    }
                }
                (Some(Open::Html), Event::Html(line)) => {
                    self.spans.push(at, line, false);
                }
                (_, Event::SoftBreak) if layout == Layout::Flowing => self.end_line(at, " "),
                (_, Event::SoftBreak | Event::HardBreak) => self.end_line(at, "\n"),
                (_, Event::Rule) => {
                    self.flush();
                    self.blocks.push(Block::Rule);
                }
                (_, Event::Start(tag)) => {
                    self.spans.read(self.report, &event, source, at);
                    self.start(tag, &body[range.start..], at);
                }
                (_, Event::End(tag)) => {
                    self.spans.read(self.report, &event, source, at);
                    self.end(*tag);
                }
                _ => self.spans.read(self.report, &event, source, at),
            }
        }
    }

    /// A `^name` ends its block there and then, so that each line of a log can have one.
    fn end_line(&mut self, at: usize, gap: &str) {
        if self.spans.is_named() {
            self.flush();
        } else if !self.spans.is_empty() {
            self.spans.push(at, gap, false);
        }
    }

    /// `rest` is the body from the tag onwards.
    fn start(&mut self, tag: &Tag, rest: &str, at: usize) {
        let open = match tag {
            Tag::Heading { level, .. } => Open::Heading(*level as u8),
            Tag::BlockQuote(_) => Open::Quote,
            Tag::List(first) => Open::List(*first),
            Tag::Item => Open::Item { begun: false },
            Tag::CodeBlock(_) => Open::Code,
            Tag::HtmlBlock if !rest.trim_start().starts_with("<!--") => Open::Html,
            Tag::TableHead | Tag::TableRow => {
                Open::Row(rest.lines().next().and_then(split_id).map(|(_, id)| id))
            }
            Tag::Image { dest_url, .. } => {
                let name = link(dest_url, "").id;
                self.report.mention(at, Mention::Picture(name.clone()));
                Open::Image {
                    name,
                    alt: String::new(),
                }
            }
            Tag::Table(columns) => {
                self.flush();
                let right_aligned = columns
                    .iter()
                    .map(|side| *side == Alignment::Right)
                    .collect();
                self.blocks.push(Block::Table {
                    right_aligned,
                    rows: Vec::new(),
                });
                Open::Other
            }
            _ => Open::Other,
        };
        if !matches!(open, Open::Other) && !self.in_row() {
            self.flush();
        }
        self.open.push(open);
    }

    fn in_row(&self) -> bool {
        self.open.iter().any(|open| matches!(open, Open::Row(_)))
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::TableCell => self.spans.column += 1,
            TagEnd::Strong
            | TagEnd::Emphasis
            | TagEnd::Strikethrough
            | TagEnd::Link
            | TagEnd::Image => {}
            _ => self.flush(),
        }
        match (self.open.pop(), self.open.last_mut()) {
            (Some(Open::Image { name, alt }), _) => {
                if self.in_row() {
                    self.spans.push(0, &alt, false);
                } else {
                    self.blocks.push(Block::Image { name, alt });
                }
            }
            (Some(Open::Item { .. }), Some(Open::List(Some(number)))) => *number += 1,
            (Some(Open::Row(_)), _) => self.spans.column = 0,
            _ => {}
        }
    }

    /// Makes a block of the words read so far, of the innermost kind that is open.
    fn flush(&mut self) {
        let mut text = self.spans.take();
        if text.plain.is_empty() {
            // A `^name` alone on its line names what is above it.
            let above = self
                .blocks
                .last_mut()
                .and_then(|block| block.texts_mut().last_mut());
            if let Some(above) = above.filter(|_| !text.id.is_empty()) {
                above.id = text.id;
            }
            return;
        }
        let mut lists = self.open.iter().filter_map(|open| match open {
            Open::List(number) => Some(*number),
            _ => None,
        });
        let (number, depth) = (lists.next_back().flatten(), lists.count());
        let mut open = self.open.iter_mut().rev();
        let block = match open.find(|open| !matches!(open, Open::Other | Open::Html)) {
            Some(Open::Heading(level)) => Block::Heading {
                level: *level,
                text,
            },
            Some(Open::Quote) => Block::Quote(text),
            Some(Open::Code) => Block::Code(text),
            Some(Open::Item {
                begun: begun @ false,
            }) => {
                *begun = true;
                Block::Item {
                    depth,
                    number,
                    text,
                }
            }
            Some(Open::Row(id)) => {
                text.id = id.take().unwrap_or(text.id);
                if let Some(Block::Table { rows, .. }) = self.blocks.last_mut() {
                    rows.push(text);
                }
                return;
            }
            _ => Block::Paragraph(text),
        };
        self.blocks.push(block);
    }
}
