//! Typed reading of the keys of one YAML map. Whatever is never asked for is an unknown key.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use lucide_icons::Icon;
use strum::VariantNames;

use super::{Mention, Report, Scalar, Value};
use crate::content::Passage;
use crate::content::names::{nearest, one_of, quoted, slug};
use crate::content::variable::pseudo;

pub struct Fields<'a> {
    pub report: &'a mut Report,
    pub(super) pseudo: bool,
    at: usize,
    unread: Vec<(Scalar, Value)>,
    known: Vec<&'static str>,
    missing: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn new(report: &'a mut Report, value: Value, pseudo: bool) -> Self {
        let at = value.at();
        let unread = match value {
            Value::Map(_, entries) => entries,
            _ => Vec::new(),
        };
        Self {
            report,
            pseudo,
            at,
            unread,
            known: Vec::new(),
            missing: Vec::new(),
        }
    }

    /// A key with nothing after it counts as left out.
    pub fn take(&mut self, key: &'static str) -> Option<Value> {
        self.known.push(key);
        let index = self.unread.iter().position(|(name, _)| name.text == key)?;
        Some(self.unread.remove(index).1).filter(|value| !is_blank(value))
    }

    /// Makes it an error to leave out the key that is read next.
    pub fn required(&mut self, key: &'static str) -> &mut Self {
        if !self
            .unread
            .iter()
            .any(|(name, value)| name.text == key && !is_blank(value))
        {
            self.missing.push(key);
        }
        self
    }

    pub fn as_scalar(&mut self, value: Value) -> Option<Scalar> {
        let (cause, fix) = match value {
            Value::Text(scalar) => return Some(scalar),
            Value::List(..) => (
                "one value belongs here, and this is a list",
                "drop the square brackets, or put the whole value in \"double quotes\"",
            ),
            Value::Map(..) => (
                "a colon or a brace makes this a set of keys, where text belongs",
                "put the whole value in \"double quotes\"",
            ),
        };
        self.report.error(value.at(), cause, fix);
        None
    }

    pub fn scalar(&mut self, key: &'static str) -> Option<Scalar> {
        self.take(key).and_then(|value| self.as_scalar(value))
    }

    /// Words for the player, in the chosen language.
    pub fn as_prose(&mut self, scalar: Scalar) -> String {
        self.report.check_variables(scalar.at, &scalar.text);
        let passage = Passage {
            key: self.known.last().copied(),
            english: scalar.text,
            at: scalar.at,
            translated: scalar.translation,
        };
        let text = passage.words().to_owned();
        self.report.passages.push(passage);
        if self.pseudo { pseudo(&text) } else { text }
    }

    pub fn prose(&mut self, key: &'static str) -> Option<String> {
        self.scalar(key).map(|scalar| self.as_prose(scalar))
    }

    /// `[a, b]`, a line for each, or `a, b`.
    pub fn as_list(&mut self, value: Value) -> Vec<Scalar> {
        let items: Vec<_> = match value {
            Value::List(_, items) => items
                .into_iter()
                .filter_map(|item| self.as_scalar(item))
                .collect(),
            single => self
                .as_scalar(single)
                .map_or(Vec::new(), |scalar| split(&scalar)),
        };
        items
            .into_iter()
            .filter(|item| !item.text.is_empty())
            .collect()
    }

    pub fn list(&mut self, key: &'static str) -> Vec<Scalar> {
        self.take(key)
            .map_or(Vec::new(), |value| self.as_list(value))
    }

    pub fn prose_list(&mut self, key: &'static str) -> Vec<String> {
        self.list(key)
            .into_iter()
            .map(|item| self.as_prose(item))
            .collect()
    }

    pub fn flags(&mut self, key: &'static str, mention: fn(String) -> Mention) -> Vec<String> {
        let flags = self.list(key).into_iter();
        flags
            .map(|flag| self.report.flag(flag.at, &flag.text, mention))
            .collect()
    }

    /// A name that is checked against the whole library later.
    pub fn reference(
        &mut self,
        key: &'static str,
        mention: impl Fn(String) -> Mention,
    ) -> Option<String> {
        let Scalar { text, at, .. } = self.scalar(key)?;
        let id = super::link(&text, "").id;
        self.report.mention(at, mention(id.clone()));
        Some(id)
    }

    /// Ids of any kind.
    pub fn references(&mut self, key: &'static str) -> Vec<String> {
        let mut ids = Vec::new();
        for Scalar { text, at, .. } in self.list(key) {
            let link = super::link(&text, "");
            ids.push(link.id.clone());
            self.report.mention(at, Mention::Link(link));
        }
        ids
    }

    /// `parse` is given the value in lower case; `expected` says what it takes.
    pub fn parsed<T>(
        &mut self,
        key: &'static str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let Scalar { text, at, .. } = self.scalar(key)?;
        let value = parse(&text.to_lowercase());
        if value.is_none() {
            let cause = format!("`{key}` cannot be {}", quoted(&text));
            self.report.error(at, cause, format!("use {expected}"));
        }
        value
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let expected = format!("a number from {} to {}", range.start(), range.end());
        self.parsed(key, &expected, |text| {
            text.strip_suffix(".0")
                .unwrap_or(text)
                .parse()
                .ok()
                .filter(|number| range.contains(number))
        })
    }

    pub fn switch(&mut self, key: &'static str) -> bool {
        let parsed = self.parsed(key, "`true` or `false`", |text| match text {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        });
        parsed.unwrap_or(false)
    }

    /// Minutes since midnight.
    pub fn time(&mut self, key: &'static str) -> Option<u32> {
        self.parsed(
            key,
            "a time on the 24-hour clock, such as `08:05`",
            |text| {
                let (hour, minute) = text
                    .split_once([':', '.'])
                    .filter(|(_, minute)| minute.len() == 2)?;
                let (hour, minute): (u32, u32) = (hour.parse().ok()?, minute.parse().ok()?);
                (hour < 24 && minute < 60).then(|| hour * 60 + minute)
            },
        )
    }

    pub fn as_variant<T: FromStr + VariantNames>(
        &mut self,
        at: usize,
        what: &str,
        name: &str,
    ) -> Option<T> {
        let known = slug(name).parse().ok();
        if known.is_none() {
            let cause = format!("there is no {what} called {}", quoted(name));
            self.report
                .error(at, cause, one_of(&slug(name), T::VARIANTS));
        }
        known
    }

    pub fn variant<T: FromStr + VariantNames>(
        &mut self,
        key: &'static str,
        what: &str,
    ) -> Option<T> {
        let scalar = self.scalar(key)?;
        self.as_variant(scalar.at, what, &scalar.text)
    }

    pub fn as_icon(&mut self, at: usize, name: &str) -> Option<Icon> {
        let complain = |(cause, fix)| self.report.error(at, cause, fix);
        icon(name).map_err(complain).ok()
    }

    /// A list whose items have keys of their own.
    pub fn records<T>(&mut self, key: &'static str, read: impl Fn(&mut Fields) -> T) -> Vec<T> {
        let items = match self.take(key) {
            Some(Value::List(_, items)) => items,
            other => other.into_iter().collect(),
        };
        let record = |item| {
            let mut fields = Fields::new(self.report, item, self.pseudo);
            let record = read(&mut fields);
            fields.finish();
            record
        };
        items.into_iter().map(record).collect()
    }

    /// Stops asking for required keys, for when they may be on lines that could not be read.
    pub fn forgive_missing(&mut self) {
        self.missing.clear();
    }

    /// Reports the keys that nobody asked for and the required ones that are not there.
    pub fn finish(mut self) {
        for (key, value) in &self.unread {
            let near = nearest(&key.text, self.known.iter().copied());
            self.missing.retain(|missing| Some(*missing) != near);
            let fix = if is_blank(value) && near.is_none() {
                "if it is the rest of a value with a comma, put that value in \"double quotes\""
                    .into()
            } else {
                one_of(&key.text, &self.known)
            };
            self.report
                .error(key.at, format!("unknown key {}", quoted(&key.text)), fix);
        }
        for key in self.missing {
            self.report.error(
                self.at,
                format!("`{key}` is missing"),
                format!("add `{key}: …`"),
            );
        }
    }
}

/// The icon with this name, or else the cause and the fix.
pub fn icon(name: &str) -> Result<Icon, (String, &'static str)> {
    Icon::try_from(slug(name).as_str()).map_err(|_| {
        let cause = format!("there is no icon called {}", quoted(name));
        (cause, "copy a name from https://lucide.dev/icons")
    })
}

fn is_blank(value: &Value) -> bool {
    matches!(value, Value::Text(scalar) if scalar.text.is_empty())
}

fn split(scalar: &Scalar) -> Vec<Scalar> {
    let mut translations = scalar
        .translation
        .iter()
        .flat_map(|(at, text)| text.split([',', ';']).map(|item| (*at, item.trim().into())));
    let item = |item: &str| Scalar {
        text: item.trim().into(),
        at: scalar.at + super::report::offset_in(&scalar.text, item.trim()),
        translation: translations.next(),
    };
    scalar.text.split([',', ';']).map(item).collect()
}
