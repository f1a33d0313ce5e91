//! How files lead to one another: the flags that each needs and sets, whatever its kind.

use std::collections::BTreeSet;

use super::lint::game_flags;
use super::names::{quoted, suggest};
use super::{Clip, Dialogue, Library, Link, Meta};

impl Library {
    /// What the id of every ending's talk begins with.
    pub const ENDING_PREFIX: &str = "epilogue-";

    /// In the order in which the epilogue tries them.
    pub fn endings(&self) -> impl Iterator<Item = &Dialogue> {
        (self.talk.iter()).filter(|talk| talk.meta.id.starts_with(Self::ENDING_PREFIX))
    }

    /// The flags without which a file cannot be read: its `needs`, then its lock.
    pub fn needs<'a>(&'a self, meta: &'a Meta) -> impl Iterator<Item = &'a String> {
        let lock = self.wax.get(&meta.id).and_then(|wax| wax.locked.as_ref());
        meta.needs.iter().chain(lock)
    }

    /// Every flag that a file can set, by being read, won, chosen in or cancelled.
    pub fn sets(&self, meta: &Meta) -> BTreeSet<String> {
        let steps = self
            .dialogue(&meta.id)
            .into_iter()
            .flat_map(Dialogue::steps);
        let options = (self.studio.get(&meta.id).into_iter()).flat_map(|job| &job.options);
        let cancelled = (self.subscriptions.get(&meta.id).into_iter())
            .flat_map(|rented| rented.cancelled_flags().take(1));
        (meta.sets.iter())
            .chain(steps.flat_map(|step| &step.sets))
            .chain(options.flat_map(|option| &option.sets))
            .cloned()
            .chain(cancelled)
            .collect()
    }

    /// The flag, if a file or the game sets it. The error says what may have been meant.
    pub fn known_flag(&self, flag: &str) -> Result<String, String> {
        let flags = self.metas().flat_map(|meta| self.sets(meta));
        let mut flags: BTreeSet<_> = flags.chain(game_flags(self)).collect();
        flags.take(flag).ok_or_else(|| {
            let names = flags.iter().map(String::as_str);
            let fix = suggest(flag, names, "`malus graph --json` lists the flags");
            format!("nothing sets the flag {}; {fix}", quoted(flag))
        })
    }

    /// Every flag that changes what a file says or offers once it has appeared.
    pub fn varies_with(&self, meta: &Meta) -> BTreeSet<&str> {
        let steps = self
            .dialogue(&meta.id)
            .into_iter()
            .flat_map(Dialogue::steps);
        let options = (self.studio.get(&meta.id).into_iter()).flat_map(|job| &job.options);
        (steps.flat_map(|step| step.condition.flags()))
            .chain(options.flat_map(|option| &option.needs).map(String::as_str))
            .collect()
    }

    /// For each exhibit of an appeal, or each choice that names clippings, those that will do.
    pub fn evidence(&self, meta: &Meta) -> impl Iterator<Item = &[Link]> + use<'_> {
        let exhibits = (self.appeals.get(&meta.id).into_iter()).flat_map(|appeal| &appeal.accept);
        let steps = self
            .chat
            .get(&meta.id)
            .into_iter()
            .flat_map(Dialogue::steps);
        let shown = steps.filter_map(|step| match step.choice()?.clip.as_ref()? {
            Clip::OneOf(links) => Some(links),
            Clip::Any => None,
        });
        exhibits.chain(shown).map(Vec::as_slice)
    }
}
