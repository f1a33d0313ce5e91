//! One file open for reading, in the chosen language.

use super::{
    Fields, Layout, Report, Scalar, Value, counterpart, markdown, reel, script, spans, yaml,
};
use crate::content::variable::pseudo;
use crate::content::{Block, Body, Node, Passage, Text};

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
            counterpart::compare_keys(other, &front, &other_front);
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
        let english: Vec<_> = texts.iter().map(|text| &**text).collect();
        let paired = (self.translation.as_mut())
            .is_some_and(|(report, at)| counterpart::line_up(report, *at, &english, &translated));
        let mut translated = translated.into_iter().filter(|_| paired);
        for text in texts {
            self.settle(None, text, translated.next());
        }
    }

    /// Notes a text as a passage, and puts it in the chosen language.
    fn settle(&mut self, key: Option<&'static str>, text: &mut Text, other: Option<&Text>) {
        self.fields.report.passages.push(Passage {
            key,
            english: text.plain.clone(),
            at: text.at,
            translated: other.map(|other| (other.at, other.plain.clone())),
        });
        if let Some((other, (report, _))) = other.zip(self.translation.as_mut()) {
            counterpart::compare_links(report, text, other);
            text.set_spans(other.spans.clone());
        } else if self.fields.pseudo {
            make_pseudo(text);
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
        let other = (translation.zip(self.translation.as_mut()))
            .map(|((at, words), (report, _))| spans::inline(report, &words, at));
        self.settle(Some(key), &mut line, other.as_ref());
        Some(line)
    }

    pub fn finish(mut self) {
        if !self.intact {
            self.fields.forgive_missing();
        }
        let passages = &mut self.fields.report.passages;
        passages.sort_by_key(|passage| passage.at);
        if let Some((report, _)) = self.translation {
            for passage in passages {
                match (&passage.translated, passage.key) {
                    (Some((at, words)), key) => {
                        counterpart::compare_words(report, *at, key, &passage.english, words);
                    }
                    (None, Some(key)) => {
                        let cause = format!("`{key}` is not translated, so it is shown in English");
                        report.warning(0, cause, "copy it from the English file and translate it");
                    }
                    (None, None) => {}
                }
            }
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
