//! All that `malus check` finds: what loading does, and what is too slow to ask at every reload.

mod fit;
mod letters;

use crate::content::{Diagnostic, Library, Source, slug};
use crate::game::read_content;

/// The library and its problems, sorted. With no language, those of every translation too.
pub fn check(source: &Source, lang: Option<&str>) -> (Library, Vec<Diagnostic>) {
    let read = |lang: &str| {
        let (library, mut problems) = read_content(source, lang);
        problems.extend(letters::check(&library));
        problems.extend(fit::check(&library));
        (library, problems)
    };
    let (library, mut problems) = read(lang.unwrap_or("en"));
    problems.extend(library.proofread());
    let translations = library
        .languages
        .iter()
        .filter(|it| !["en", "pseudo"].contains(&it.as_str()));
    for own in translations.filter(|own| lang.is_none_or(|lang| slug(lang) == slug(own))) {
        if lang.is_none() {
            problems.extend(read(own).1);
        }
        problems.extend(library.translation_gaps(own, lang.is_some()));
    }
    problems.sort();
    problems.dedup();
    (library, problems)
}
