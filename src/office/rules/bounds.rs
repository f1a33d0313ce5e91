//! Refuses numbers in the tuning that no fight could be run on.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::content::{Diagnostic, Library};

const MOST: f64 = 1000.0;

/// The values in `tuning/<name>.toml`, once every number in it is within bounds.
pub fn read<T: DeserializeOwned>(library: &Library, name: &str) -> Result<T, Diagnostic> {
    let (values, path) = (library.tuning(name)?, format!("tuning/{name}.toml"));
    let text = library.text(&path)?;
    first_stray(text).map_or(Ok(values), |(at, least)| {
        let fix = format!("give a number from {least} to {MOST}");
        let problem = Diagnostic::error(library.path(&path), "this number is out of range", fix);
        Err(problem.at_byte(text, at))
    })
}

/// Where the first number out of bounds is, and the least that it could be.
fn first_stray(text: &str) -> Option<(usize, f64)> {
    in_table(DeTable::parse(text).ok()?.get_ref())
}

fn in_table(table: &DeTable) -> Option<(usize, f64)> {
    (table.iter()).find_map(|(key, value)| in_value(key.get_ref(), value))
}

fn in_value(key: &str, value: &Spanned<DeValue>) -> Option<(usize, f64)> {
    let written = match value.get_ref() {
        DeValue::Table(table) => return in_table(table),
        DeValue::Array(items) => return items.iter().find_map(|item| in_value(key, item)),
        DeValue::Integer(number) => number.as_str(),
        DeValue::Float(number) => number.as_str(),
        _ => return None,
    };
    let least = match key {
        "add" | "feed" | "via" => -MOST,
        "scale" => 0.1,
        _ => 0.0,
    };
    let within = written
        .parse()
        .is_ok_and(|number: f64| (least..=MOST).contains(&number));
    (!within).then_some((value.span().start, least))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_number_is_found_wherever_it_is() {
        for (text, stray) in [
            ("a = 1_000\nvia = [-1, 0.5]", None),
            ("a = nan", Some((4, 0.0))),
            ("[a]\nb = { c = 4000000000 }", Some((14, 0.0))),
            ("[[a]]\nb = [1, -2]", Some((14, 0.0))),
            ("scale = 0", Some((8, 0.1))),
        ] {
            assert_eq!(first_stray(text), stray, "{text}");
        }
    }
}
