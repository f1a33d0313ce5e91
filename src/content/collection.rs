//! The files of one kind, in a stable order and by name.

use std::collections::BTreeMap;

use super::Meta;
use super::names::slug;

/// One content file, of any kind.
pub trait Entry {
    fn meta(&self) -> &Meta;
}

macro_rules! entries {
    ($($kind:ident),*) => {$(
        impl Entry for super::$kind {
            fn meta(&self) -> &Meta {
                &self.meta
            }
        }
    )*};
}

entries!(
    Achievement,
    Appeal,
    Day,
    Dialogue,
    Document,
    Film,
    Notice,
    Person,
    Stage,
    Studio,
    Subscription
);

/// A slice ordered by day and then by id.
#[derive(Debug)]
pub struct Collection<T> {
    entries: Vec<T>,
    by_name: BTreeMap<String, usize>,
}

impl<T: Entry> Collection<T> {
    pub(super) fn new(mut entries: Vec<T>) -> Self {
        entries.sort_by_cached_key(|entry| (entry.meta().day, slug(&entry.meta().id)));
        let mut by_name = BTreeMap::new();
        for (index, entry) in entries.iter().enumerate() {
            by_name.insert(slug(&entry.meta().id), index);
            for alias in &entry.meta().aliases {
                by_name.entry(slug(alias)).or_insert(index);
            }
        }
        Self { entries, by_name }
    }

    /// By id or alias, in any case.
    pub fn get(&self, name: &str) -> Option<&T> {
        let index = self
            .by_name
            .get(name)
            .or_else(|| self.by_name.get(&slug(name)))?;
        self.entries.get(*index)
    }

    /// Those that first exist on a day.
    pub fn of_day(&self, day: u8) -> impl Iterator<Item = &T> {
        self.iter().filter(move |entry| entry.meta().day == day)
    }

    pub(super) fn metas(&self) -> impl Iterator<Item = &Meta> {
        self.iter().map(Entry::meta)
    }
}

impl<T> std::ops::Deref for Collection<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.entries
    }
}

impl<'a, T> IntoIterator for &'a Collection<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.entries.iter()
    }
}
