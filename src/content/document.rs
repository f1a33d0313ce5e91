//! Something to read: an article, a Wax document, a file or a page.

use lucide_icons::Icon;

use super::read::{Fields, Layout, Mention, Sheet};
use super::{Body, Kind, Meta, Text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Motif {
    Bars,
    Rings,
    Waves,
    Grid,
    Skyline,
    Sun,
    Stripes,
    Dots,
    Chart,
    Doors,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    Red,
    Amber,
    Green,
    Teal,
    Blue,
    Violet,
    Pink,
    Grey,
}

/// What a Wax document looks like.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    #[default]
    Note,
    Memo,
    Letter,
    Contract,
    Table,
    Log,
    Diary,
    Receipt,
}

/// The recipe for an article's generated picture.
#[derive(Debug, Clone, Copy)]
pub struct Art {
    pub motif: Motif,
    pub colour: Option<Colour>,
    pub icon: Option<Icon>,
}

/// The fields that its kind does not take are empty.
#[derive(Debug, Clone)]
pub struct Document {
    pub meta: Meta,
    pub body: Body,

    /// When an article was published, in minutes since midnight.
    pub minute: Option<u32>,
    pub section: Option<String>,
    /// Its Matter score, from 0 to 99.
    pub matter_tenths: Option<u8>,
    pub front: bool,
    pub art: Option<Art>,
    pub correction: Option<Text>,
    /// The id of the article that this one rewrites.
    pub replaces: Option<String>,

    /// Of a Wax document or a file, with `/` between its parts.
    pub folder: Option<String>,
    pub form: Form,
    /// The flag that opens it.
    pub locked: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub date: Option<String>,
}

impl Document {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let mut document = Self {
            meta,
            body: Body::default(),
            minute: None,
            section: None,
            matter_tenths: None,
            front: false,
            art: None,
            correction: None,
            replaces: None,
            folder: None,
            form: Form::Note,
            locked: None,
            from: None,
            to: None,
            date: None,
        };
        match document.meta.kind {
            Kind::News => document.read_news(sheet),
            Kind::Wax => document.read_wax(&mut sheet.fields),
            Kind::Files => {
                document.folder = sheet.fields.scalar("folder").map(|folder| folder.text)
            }
            _ => {}
        }
        document.body = sheet.body(match (document.meta.kind, document.form) {
            (Kind::Files, _) => Layout::Plain,
            (Kind::Pages, _) | (_, Form::Letter | Form::Log | Form::Receipt) => Layout::Lines,
            _ => Layout::Flowing,
        });
        document
    }

    /// Takes the keys of both kinds, for a file that is in neither's folder.
    pub(super) fn read_news_or_wax(meta: Meta, sheet: &mut Sheet) -> Self {
        let mut document = Self::read(
            Meta {
                kind: Kind::Wax,
                ..meta
            },
            sheet,
        );
        document.read_news(sheet);
        document
    }

    fn read_news(&mut self, sheet: &mut Sheet) {
        self.correction = sheet.line("correction");
        let fields = &mut sheet.fields;
        self.minute = fields.time("time");
        self.section = fields.prose("section");
        self.matter_tenths = fields.parsed("matter", "a score from 0.0 to 9.9", |text| {
            let (units, tenths) = text.split_once(['.', ',']).unwrap_or((text, "0"));
            let digit = |text: &str| text.parse::<u8>().ok().filter(|_| text.len() == 1);
            Some(
                digit(units)? * 10
                    + digit(
                        tenths
                            .strip_suffix('0')
                            .filter(|rest| !rest.is_empty())
                            .unwrap_or(tenths),
                    )?,
            )
        });
        self.front = fields.switch("front");
        self.art = read_art(fields);
        self.replaces = fields.reference("replaces", |id| Mention::Entry(Kind::News, id));
    }

    fn read_wax(&mut self, fields: &mut Fields) {
        self.folder = fields.prose("folder");
        self.form = fields.variant("form", "form").unwrap_or_default();
        let locked = fields.scalar("locked");
        self.locked = locked.map(|flag| fields.report.flag(flag.at, &flag.text, Mention::Needs));
        self.from = fields.prose("from");
        self.to = fields.prose("to");
        self.date = fields.prose("date");
    }

    /// Everything in it that can be clipped: the body, then the correction.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.body.texts().chain(&self.correction)
    }
}

fn read_art(fields: &mut Fields) -> Option<Art> {
    let written = fields.scalar("art")?;
    let lower = written.text.to_lowercase();
    let mut words = lower.split([' ', ',']).filter(|word| !word.is_empty());
    let motif = fields.as_variant(written.at, "motif", words.next()?);
    let rest: Vec<_> = words.collect();
    let (colour, icon) = match rest[..] {
        [] => (None, None),
        [one] if one.parse::<Colour>().is_err() => (None, Some(one)),
        [colour] => (Some(colour), None),
        [colour, icon] => (Some(colour), Some(icon)),
        _ => {
            let fix = "give a motif, a colour and an icon, such as `rings amber bird`";
            fields
                .report
                .error(written.at, "`art` has more than three words", fix);
            return None;
        }
    };
    let colour = colour.and_then(|name| fields.as_variant(written.at, "colour", name));
    let icon = icon.and_then(|name| fields.as_icon(written.at, name));
    Some(Art {
        motif: motif?,
        colour,
        icon,
    })
}
