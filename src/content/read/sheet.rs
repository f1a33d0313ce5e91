//! One file open for reading, in the chosen language.

use super::{Fields, Layout, Report, Scalar, Value, markdown, reel, script, spans, yaml};
use crate::content::variable::pseudo;
use crate::content::{Block, Body, Node, Text};

/// Where a file's words come from. Its logic always comes from the English.
pub enum Wording<'a> {
    English,
    Pseudo,
    Translated(&'a mut Report),
}

pub struct Sheet<'a> {
    pub fields: Fields<'a>,
    body_at: usize,
    /// The translated file, and where its body begins.
    translation: Option<(&'a mut Report, usize)>,
    /// Whether every line of the front matter could be read.
    intact: bool,
}

impl<'a> Sheet<'a> {
    /// Nothing, if the front matter is past reading.
    pub fn open(report: &'a mut Report, wording: Wording<'a>) -> Option<Self> {
        let (mut front, body_at) = yaml::front_matter(report)?;
        if let Value::Map(_, entries) = &front {
            report.keys = entries
                .iter()
                .map(|(key, _)| (key.text.clone(), key.at))
                .collect();
        }
        let pseudo = matches!(wording, Wording::Pseudo);
        let mut translation = None;
        if let Wording::Translated(other) = wording
            && let Some((other_front, other_body_at)) = yaml::front_matter(other)
        {
            front.translate(&other_front);
            translation = Some((other, other_body_at));
        }
        let intact = report.diagnostics.is_empty();
        Some(Self {
            fields: Fields::new(report, front, pseudo),
            body_at,
            translation,
            intact,
        })
    }

    pub fn body(&mut self, layout: Layout) -> Body {
        let parse = |report: &mut Report, at| markdown::blocks(report, at, layout);
        let mut blocks = parse(self.fields.report, self.body_at);
        let translated = self.translated(parse);
        let texts = blocks.iter_mut().flat_map(Block::texts_mut).collect();
        self.reword(texts, translated.iter().flat_map(Block::texts).collect());
        Body { blocks }
    }

    pub fn nodes(&mut self) -> Vec<Node> {
        let mut nodes = script::nodes(self.fields.report, self.body_at);
        let translated = self.translated(script::nodes);
        let texts = nodes.iter_mut().flat_map(Node::texts_mut).collect();
        self.reword(texts, translated.iter().flat_map(Node::texts).collect());
        nodes
    }

    pub fn reel(&mut self, colours: &reel::Colours) -> reel::Reel {
        let parse = |report: &mut Report, at| reel::reel(report, at, colours);
        let mut written = parse(self.fields.report, self.body_at);
        let mut translated = self.translated(parse);
        let translated = reel::texts(&mut translated).into_iter().map(|text| &*text);
        self.reword(reel::texts(&mut written), translated.collect());
        written
    }

    fn translated<T: Default>(&mut self, parse: impl Fn(&mut Report, usize) -> T) -> T {
        self.translation
            .as_mut()
            .map_or(T::default(), |(report, at)| parse(report, *at))
    }

    /// Swaps the words of each text for those in the same place in the translation.
    fn reword(&mut self, texts: Vec<&mut Text>, translated: Vec<&Text>) {
        if self.fields.pseudo {
            texts.into_iter().for_each(make_pseudo);
        } else if texts.len() == translated.len() {
            for (text, other) in texts.into_iter().zip(translated) {
                text.set_spans(other.spans.clone());
            }
        } else if let Some((report, at)) = &mut self.translation {
            let cause = format!(
                "this has {} paragraphs and the English has {}",
                translated.len(),
                texts.len()
            );
            report.error(*at, cause, "translate it paragraph for paragraph");
        }
    }

    /// A key whose value is a line that can be styled and clipped. Its id is the key, unless it
    /// has a `^name`.
    pub fn line(&mut self, key: &'static str) -> Option<Text> {
        let Scalar {
            text,
            at,
            translation,
        } = self.fields.scalar(key)?;
        let mut line = spans::inline(self.fields.report, &text, at);
        if line.id.is_empty() {
            line.id = key.into();
        }
        if let Some((words, (report, _))) = translation.zip(self.translation.as_mut()) {
            line.set_spans(spans::inline(report, &words, 0).spans);
        } else if self.fields.pseudo {
            make_pseudo(&mut line);
        }
        Some(line)
    }

    pub fn finish(mut self) {
        if !self.intact {
            self.fields.forgive_missing();
        }
        self.fields.finish();
    }
}

fn make_pseudo(text: &mut Text) {
    let mut spans = std::mem::take(&mut text.spans);
    spans
        .iter_mut()
        .for_each(|span| span.text = pseudo(&span.text));
    text.set_spans(spans);
}
