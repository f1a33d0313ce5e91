//! Prose as the game draws it: blocks made of styled spans.

/// Where a link leads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    /// As the writer spelt it. `Library::meta` finds what it names.
    pub id: String,
    /// A [`Text::id`] there.
    pub paragraph: Option<String>,
}

/// A run of words in one style. Its variables are filled when it is shown.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub strike: bool,
    pub code: bool,
    pub link: Option<Link>,
    /// Which cell of a table's row it is in, and 0 anywhere else.
    pub column: usize,
}

/// The unit that can be linked to and clipped: a paragraph, a table's row, a line of dialogue.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Text {
    /// Its `^name`, or else made from its words. Unique in its file, and the same in any language.
    pub id: String,
    /// The words with no styles. A row's cells are joined by ` | `.
    pub plain: String,
    pub spans: Vec<Span>,
    /// Whether its id is a `^name`.
    pub(super) named: bool,
    /// The byte offset in its file.
    pub(super) at: usize,
}

impl Text {
    pub fn new(id: &str, spans: Vec<Span>) -> Self {
        let mut text = Self {
            id: id.into(),
            ..Self::default()
        };
        text.set_spans(spans);
        text
    }

    pub(super) fn set_spans(&mut self, spans: Vec<Span>) {
        self.plain.clear();
        let mut column = spans.first().map_or(0, |span| span.column);
        for span in &spans {
            if std::mem::replace(&mut column, span.column) != span.column {
                self.plain += " | ";
            }
            self.plain += &span.text;
        }
        self.spans = spans;
    }

    /// The spans of one cell of a table's row.
    pub fn cell(&self, column: usize) -> &[Span] {
        let start = self.spans.partition_point(|span| span.column < column);
        let end = self.spans.partition_point(|span| span.column <= column);
        &self.spans[start..end]
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Block {
    /// `level` is from 1 to 6.
    Heading {
        level: u8,
        text: Text,
    },
    Paragraph(Text),
    Quote(Text),
    /// `depth` is 0 in an outermost list; `number` is there in a numbered one.
    Item {
        depth: usize,
        number: Option<u64>,
        text: Text,
    },
    /// The first row is the header. `right_aligned` has an entry for each column.
    Table {
        right_aligned: Vec<bool>,
        rows: Vec<Text>,
    },
    Code(Text),
    Rule,
    /// `Library::picture` has the pixels for `name`.
    Image {
        name: String,
        alt: String,
    },
}

impl Block {
    /// Its one text, a table's rows, or nothing.
    pub fn texts(&self) -> &[Text] {
        match self {
            Self::Heading { text, .. } | Self::Item { text, .. } => std::slice::from_ref(text),
            Self::Paragraph(text) | Self::Quote(text) | Self::Code(text) => {
                std::slice::from_ref(text)
            }
            Self::Table { rows, .. } => rows,
            Self::Rule | Self::Image { .. } => &[],
        }
    }

    pub(super) fn texts_mut(&mut self) -> &mut [Text] {
        match self {
            Self::Heading { text, .. } | Self::Item { text, .. } => std::slice::from_mut(text),
            Self::Paragraph(text) | Self::Quote(text) | Self::Code(text) => {
                std::slice::from_mut(text)
            }
            Self::Table { rows, .. } => rows,
            Self::Rule | Self::Image { .. } => &mut [],
        }
    }
}

/// What is under a file's front matter.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Body {
    pub blocks: Vec<Block>,
}

impl Body {
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.blocks.iter().flat_map(Block::texts)
    }

    /// All of it with no styles, and a blank line between blocks.
    pub fn plain(&self) -> String {
        let texts: Vec<_> = self.texts().map(|text| text.plain.as_str()).collect();
        texts.join("\n\n")
    }
}
