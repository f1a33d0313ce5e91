//! Holding a translated file against the English, since only its words are used.

use std::collections::BTreeSet;

use super::{Report, Value};
use crate::content::Text;
use crate::content::names::{quoted, slug, suggest};
use crate::content::variable::placeholders;

/// Reports keys that the English lacks, and lists of another length.
pub fn compare_keys(report: &mut Report, english: &Value, translated: &Value) {
    match (english, translated) {
        (Value::Text(_), Value::Text(_)) => {}
        (Value::List(_, english), Value::List(_, items)) if english.len() == items.len() => {
            for (english, item) in english.iter().zip(items) {
                compare_keys(report, english, item);
            }
        }
        (Value::List(_, english), Value::List(at, items)) => {
            let (own, wanted) = (items.len(), english.len());
            let cause = format!("this list has {own} items and the English has {wanted}");
            let fix =
                "translate it item for item, with \"double quotes\" around any that holds a comma";
            report.error(*at, cause, fix);
        }
        (Value::Map(_, english), Value::Map(_, entries)) => {
            for (key, value) in entries {
                match english.iter().find(|(name, _)| name.text == key.text) {
                    Some((_, english)) => compare_keys(report, english, value),
                    None => {
                        let cause = format!("the English has no key {}", quoted(&key.text));
                        let keys = english.iter().map(|(name, _)| name.text.as_str());
                        let fix = suggest(&key.text, keys, "keep the keys in English");
                        report.error(key.at, cause, fix);
                    }
                }
            }
        }
        _ => {
            let cause = "the English has another shape of value here";
            let fix = "write a list for a list, and put text that holds `: ` in \"double quotes\"";
            report.error(translated.at(), cause, fix);
        }
    }
}

/// Whether the texts pair off. Reports the first place where they do not.
pub fn line_up(report: &mut Report, body_at: usize, english: &[&Text], own: &[&Text]) -> bool {
    let mut pairs = english.iter().zip(own);
    let astray = pairs.find(|(english, own)| english.id != own.id && own.named);
    if english.len() != own.len() {
        let (count, wanted) = (own.len(), english.len());
        let cause = format!("this has {count} paragraphs and the English has {wanted}");
        let at = astray.map_or(body_at, |(_, own)| own.at);
        report.error(at, cause, "translate it paragraph for paragraph");
        return false;
    }
    if let Some((english, own)) = astray {
        let cause = format!(
            "this is named `^{}`, but the English in its place is {}",
            own.id,
            quoted(&english.plain)
        );
        report.error(own.at, cause, "keep the English file's order and `^names`");
    }
    astray.is_none()
}

pub fn compare_links(report: &mut Report, english: &Text, own: &Text) {
    let links = |text: &Text| -> BTreeSet<_> {
        let links = text.spans.iter().filter_map(|span| span.link.as_ref());
        links.map(|link| slug(&link.id)).collect()
    };
    for id in links(english).difference(&links(own)) {
        let cause = format!("the English links to `{id}` here, and this does not");
        report.warning(own.at, cause, format!("add `[[{id}|words]]`"));
    }
}

/// Compares variables and, in an appeal's claim, blanks.
pub fn compare_words(report: &mut Report, at: usize, key: Option<&str>, english: &str, own: &str) {
    let variables = |text: &str| -> BTreeSet<_> {
        let inside = placeholders(text).map(|range| &text[range.start + 1..range.end - 1]);
        inside.map(|name| name.trim().to_lowercase()).collect()
    };
    if key.is_some() {
        report.check_variables(at, own);
    }
    for name in variables(english).difference(&variables(own)) {
        let cause = format!("the English has `{{{name}}}` here, and this does not");
        report.warning(at, cause, "keep each variable as it is");
    }
    let blanks = |claim: &str| claim.matches('[').count();
    if key == Some("claim") && blanks(english) != blanks(own) {
        let (count, wanted) = (blanks(own), blanks(english));
        let cause = format!("this has {count} blanks and the English has {wanted}");
        report.error(at, cause, "write one `[word]` for each");
    }
}
