//! Finding documents by the beginnings of their words.

use std::collections::{BTreeMap, HashMap};
use std::ops::Bound;

use super::names::{fold, words};
use super::{Document, Text};

const TITLE_WEIGHT: u32 = 12;
const TAG_WEIGHT: u32 = 6;
/// Repeating a word stops helping here, so that a long document does not beat a title.
const MOST_BODY_WEIGHT: u32 = 5;
const MOST_QUERY_BYTES: usize = 200;
const SNIPPET_WORDS: usize = 24;
const SNIPPET_LEAD_WORDS: usize = 5;

#[derive(Debug, Clone)]
pub struct Hit<'a> {
    pub document: &'a Document,
    /// The paragraph that matches best, or the first if only the title does.
    pub paragraph: Option<&'a Text>,
    /// A line or two of it around the match, with its variables unfilled.
    pub snippet: String,
}

/// For each folded word, the documents that hold it (by their place in the indexed order) and
/// how much it counts there.
#[derive(Default)]
pub(super) struct Index {
    postings: BTreeMap<String, Vec<(u32, u32)>>,
    documents: usize,
}

impl Index {
    pub fn new<'a>(documents: impl Iterator<Item = &'a Document>) -> Self {
        let mut postings: HashMap<String, Vec<(u32, u32)>> = HashMap::new();
        let mut count = 0;
        for document in documents {
            let mut add = |text: &str, weight: u32, most: u32| {
                for word in words(&fold(text)) {
                    let list = match postings.get_mut(word) {
                        Some(list) => list,
                        None => postings.entry(word.into()).or_default(),
                    };
                    match list.last_mut() {
                        Some((last, total)) if *last == count => {
                            *total = (*total + weight).min(most)
                        }
                        _ => list.push((count, weight)),
                    }
                }
            };
            document
                .texts()
                .for_each(|text| add(&text.plain, 1, MOST_BODY_WEIGHT));
            let labels = [
                &document.meta.author,
                &document.section,
                &document.from,
                &document.to,
            ];
            for label in labels.into_iter().flatten().chain(&document.meta.tags) {
                add(label, TAG_WEIGHT, u32::MAX);
            }
            add(&document.meta.title, TITLE_WEIGHT, u32::MAX);
            count += 1;
        }
        Self {
            postings: postings.into_iter().collect(),
            documents: count as usize,
        }
    }

    /// Each document's score, which is 0 unless every term begins a word in it.
    fn scores(&self, terms: &[&str]) -> Vec<u32> {
        let mut totals = vec![u32::from(!terms.is_empty()); self.documents];
        for &term in terms {
            let mut best = vec![0; self.documents];
            let from = self
                .postings
                .range::<str, _>((Bound::Included(term), Bound::Unbounded));
            for (word, list) in from.take_while(|(word, _)| word.starts_with(term)) {
                let exactness = if word == term { 2 } else { 1 };
                for &(document, weight) in list {
                    let best = &mut best[document as usize];
                    *best = (weight * exactness).max(*best);
                }
            }
            for (total, best) in totals.iter_mut().zip(best) {
                *total = if *total == 0 || best == 0 {
                    0
                } else {
                    *total + best
                };
            }
        }
        totals
    }

    /// `documents` must be those that were indexed, in the same order.
    pub fn search<'a>(
        &self,
        documents: impl Iterator<Item = &'a Document>,
        query: &str,
        most: usize,
        wanted: impl Fn(&Document) -> bool,
    ) -> Vec<Hit<'a>> {
        let query = fold(&query[..query.floor_char_boundary(MOST_QUERY_BYTES)]);
        let mut terms: Vec<_> = words(&query).collect();
        terms.sort_unstable();
        terms.dedup();
        let mut found: Vec<_> = documents
            .zip(self.scores(&terms))
            .filter(|(_, score)| *score > 0)
            .collect();
        found.sort_by_key(|(document, score)| std::cmp::Reverse((*score, document.meta.day)));
        let found = found.into_iter().map(|(document, _)| document);
        found
            .filter(|document| wanted(document))
            .take(most)
            .map(|document| hit(document, &terms))
            .collect()
    }
}

/// How many of the terms begin a word of the text.
fn matches(text: &str, terms: &[&str]) -> usize {
    let folded = fold(text);
    let begins = |term: &&&str| {
        folded.contains(**term) && words(&folded).any(|word| word.starts_with(**term))
    };
    terms.iter().filter(begins).count()
}

fn hit<'a>(document: &'a Document, terms: &[&str]) -> Hit<'a> {
    let paragraph = document
        .texts()
        .min_by_key(|text| std::cmp::Reverse(matches(&text.plain, terms)));
    let snippet = paragraph
        .map(|text| snippet(&text.plain, terms))
        .unwrap_or_default();
    Hit {
        document,
        paragraph,
        snippet,
    }
}

fn snippet(text: &str, terms: &[&str]) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let first_match = words
        .iter()
        .position(|word| matches(word, terms) > 0)
        .unwrap_or(0);
    let start = first_match.saturating_sub(SNIPPET_LEAD_WORDS);
    let end = words.len().min(start + SNIPPET_WORDS);
    let cut = |is_cut| if is_cut { "…" } else { "" };
    format!(
        "{}{}{}",
        cut(start > 0),
        words[start..end].join(" "),
        cut(end < words.len())
    )
}
