//! Where a reader is and has been, and what a search finds.

use serde::{Deserialize, Serialize};

use crate::content::{Hit, Kind, Library, fold};
use crate::story::Progress;

const MOST_VISITS: usize = 32;
const MOST_HITS: usize = 50;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Visit {
    pub id: String,
    /// Where a link led, until the reader scrolls elsewhere.
    pub paragraph: Option<String>,
    pub scroll: f32,
}

/// The pages that are open, one over another. With none, the app is at home.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Trail(Vec<Visit>);

impl Trail {
    pub fn current(&self) -> Option<&Visit> {
        self.0.last()
    }

    pub fn id(&self) -> Option<&str> {
        self.current().map(|visit| &*visit.id)
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Opens a page over the current one.
    pub fn visit(&mut self, id: &str, paragraph: Option<&str>) {
        let again = self.0.pop_if(|visit| visit.id == id);
        if self.0.len() >= MOST_VISITS {
            self.0.remove(0);
        }
        self.0.push(Visit {
            id: id.into(),
            paragraph: paragraph.map(Into::into),
            scroll: again.map_or(0.0, |visit| visit.scroll),
        });
    }

    /// Returns whether there was a page to leave.
    pub fn back(&mut self) -> bool {
        self.0.pop().is_some()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn scrolled(&mut self, offset: f32) {
        if let Some(visit) = self.0.last_mut() {
            (visit.scroll, visit.paragraph) = (offset, None);
        }
    }

    /// Follows pages whose ids have changed. Those for which `new_id` has none are forgotten.
    pub fn rename(&mut self, new_id: impl Fn(&str) -> Option<String>) {
        self.0
            .retain_mut(|visit| new_id(&visit.id).map(|id| visit.id = id).is_some());
        self.0.dedup_by(|next, first| next.id == first.id);
    }
}

pub fn is_search(query: &str) -> bool {
    !query.trim().is_empty()
}

/// The best of what can be read now on one shelf.
pub fn search<'a>(
    library: &'a Library,
    progress: &Progress,
    query: &str,
    shelf: Kind,
) -> Vec<Hit<'a>> {
    library.search(query, MOST_HITS, |found| {
        progress.shelf(library, found) == Some(shelf)
    })
}

/// `text` in runs, each with whether it is a word that the query asked for.
pub fn matches<'a>(text: &'a str, query: &str) -> Vec<(&'a str, bool)> {
    let query = fold(query);
    let terms = query.split(|letter: char| !letter.is_alphanumeric());
    let terms: Vec<_> = terms.filter(|term| !term.is_empty()).collect();
    let (mut runs, mut plain_from, mut at) = (Vec::new(), 0, 0);
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let folded = fold(word);
        if terms.iter().any(|term| folded.starts_with(term)) {
            runs.extend([(&text[plain_from..at], false), (word, true)]);
            plain_from = at + word.len();
        }
        at += piece.len();
    }
    runs.push((&text[plain_from..], false));
    runs.retain(|(run, _)| !run.is_empty());
    runs
}

/// The paragraph that a hit should open at: none, if it was found by its title alone.
pub fn sought_paragraph(hit: &Hit, query: &str) -> Option<String> {
    let found = matches(&hit.snippet, query).iter().any(|(_, found)| *found);
    Some(hit.paragraph.filter(|_| found)?.id.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_back_returns_to_the_place_that_was_left() {
        let mut trail = Trail::default();
        trail.visit("first", Some("lead"));
        trail.scrolled(120.0);
        trail.visit("second", None);
        trail.visit("second", Some("end"));
        assert!(trail.back());
        let place = trail.current().unwrap();
        assert_eq!(
            (&*place.id, place.scroll, &place.paragraph),
            ("first", 120.0, &None)
        );
        assert!(trail.back() && !trail.back());
    }

    #[test]
    fn a_long_trail_forgets_its_beginning() {
        let mut trail = Trail::default();
        (0..100).for_each(|page| trail.visit(&page.to_string(), None));
        assert_eq!((trail.depth(), trail.id()), (MOST_VISITS, Some("99")));
    }

    #[test]
    fn matches_are_whole_words_in_any_case_or_accent() {
        assert_eq!(
            matches("“Cafés, not decaf.”", "CAF ("),
            [("“", false), ("Cafés", true), (", not decaf.”", false)]
        );
    }
}
