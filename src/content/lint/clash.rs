//! Files whose flags can each be set, but never in the way that the file asks.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use pathfinding::prelude::bfs_reach;

use super::Reports;
use super::reach::{Flags, Giver};
use crate::content::names::quoted;
use crate::content::{Dialogue, Library, Meta, Target};

/// A chain of `needs` is followed no further than this, which keeps the work linear.
const MOST_IMPLIED: usize = 64;

struct Logic<'a> {
    library: &'a Library,
    /// For each flag that content sets, those that everyone who has it has too.
    implied: BTreeMap<&'a str, Flags<'a>>,
    /// For each flag that only one file sets, that file.
    owners: BTreeMap<String, Option<&'a Meta>>,
}

pub fn check<'a>(
    library: &'a Library,
    givers: &[Giver<'a>],
    game_flags: &'a [String],
    reports: &mut Reports,
) {
    let mut logic = Logic {
        library,
        implied: game_flags
            .iter()
            .map(|flag| (&**flag, [&**flag].into()))
            .collect(),
        owners: game_flags.iter().map(|flag| (flag.clone(), None)).collect(),
    };
    for meta in library.metas() {
        for flag in library.sets(meta) {
            logic
                .owners
                .entry(flag)
                .and_modify(|owner| *owner = None)
                .or_insert(Some(meta));
        }
    }
    logic.infer(givers);
    for meta in library.metas() {
        let held = logic.held(meta.day, library.needs(meta));
        let hider = (meta.unless.iter())
            .find(|flag| held.contains(flag.as_str()) && !meta.needs.contains(flag));
        if let Some(flag) = hider {
            let cause = format!(
                "nobody can ever see this, since {} is always set by the time it is due",
                quoted(flag)
            );
            reports.error(
                meta,
                "unless",
                cause,
                "remove it, or change `day` or `needs`",
            );
        } else if let Some((one, other, choice)) = logic.rivals(&held, meta) {
            let cause = format!(
                "nobody can ever see this, since `{one}` and `{other}` come from different choices in `{choice}`"
            );
            reports.error(meta, "needs", cause, "need only one of them");
        }
    }
    logic.check_endings(reports);
}

impl<'a> Logic<'a> {
    /// The flags of every player who has reached a day and has `needs`.
    fn held(&self, day: u8, needs: impl Iterator<Item = &'a String>) -> Flags<'a> {
        let days = self.library.days.iter();
        let past = days
            .clone()
            .filter(|it| it.meta.day < day)
            .flat_map(|it| &it.logoff);
        let mornings = days
            .filter(|it| it.meta.day <= day)
            .flat_map(|it| &it.meta.sets);
        let flags = needs
            .chain(mornings)
            .chain(past.map(|reminder| &reminder.flag));
        let with_implied = |flag: &'a String| {
            let implied = self
                .implied
                .get(flag.as_str())
                .into_iter()
                .flatten()
                .copied();
            implied.chain([flag.as_str()])
        };
        flags.flat_map(with_implied).collect()
    }

    /// A flag implies what all of its givers have in common. Each set only shrinks, so this ends.
    fn infer(&mut self, givers: &[Giver<'a>]) {
        let mut waiting: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for giver in givers {
            (giver.needs.iter()).for_each(|flag| waiting.entry(flag).or_default().push(giver));
        }
        let mut to_try: VecDeque<_> = givers.iter().collect();
        while let Some(giver) = to_try.pop_front() {
            let known = giver
                .needs
                .iter()
                .map(|flag| self.implied.get(flag.as_str()));
            let Some(known) = known.collect::<Option<Vec<_>>>() else {
                continue;
            };
            let own = giver
                .sets
                .iter()
                .chain(&giver.needs)
                .map(|flag| flag.as_str());
            let brought: Flags = own
                .chain(known.into_iter().flatten().copied())
                .take(MOST_IMPLIED)
                .collect();
            for flag in &giver.sets {
                let before = self.implied.get(flag.as_str());
                let now = before.map_or_else(|| brought.clone(), |before| before & &brought);
                if before != Some(&now) {
                    self.implied.insert(flag, now);
                    to_try.extend(waiting.get(flag.as_str()).into_iter().flatten());
                }
            }
        }
    }

    /// Two flags that no player can have together, and the file in which one is chosen.
    fn rivals(&self, held: &Flags<'a>, meta: &Meta) -> Option<(&'a str, &'a str, &'a str)> {
        self.library.needs(meta).next()?;
        let mut by_owner: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for flag in held {
            if let Some(Some(owner)) = self.owners.get(*flag)
                && !owner.sets.iter().any(|always| always == flag)
            {
                by_owner.entry(&owner.id).or_default().push(flag);
            }
        }
        by_owner.into_iter().find_map(|(owner, flags)| {
            let later = |index: usize| flags[index + 1..].iter().map(move |other| (index, *other));
            let mut pairs = (0..flags.len()).flat_map(later);
            let (index, other) =
                pairs.find(|(index, other)| !self.can_set_both(owner, flags[*index], other))?;
            Some((flags[index], other, owner))
        })
    }

    fn can_set_both(&self, owner: &str, one: &str, other: &str) -> bool {
        let (library, has) = (self.library, |flags: &[String], flag| {
            flags.iter().any(|it| it == flag)
        });
        if let Some(job) = library.studio.get(owner) {
            return job
                .options
                .iter()
                .any(|it| has(&it.sets, one) && has(&it.sets, other));
        }
        (library.chat.get(owner))
            .is_none_or(|chat| can_follow(chat, one, other) || can_follow(chat, other, one))
    }

    /// The epilogue plays the first ending that is earned, once.
    fn check_endings(&self, reports: &mut Reports) {
        let endings: Vec<_> = self.library.endings().map(|talk| &talk.meta).collect();
        for (index, meta) in endings.iter().enumerate() {
            let held = self.held(5, meta.needs.iter());
            let takes_over = |earlier: &&&Meta| {
                earlier.unless.iter().all(|flag| meta.unless.contains(flag))
                    && earlier
                        .needs
                        .iter()
                        .all(|flag| held.contains(flag.as_str()))
            };
            if let Some(earlier) = endings[..index].iter().find(takes_over) {
                let cause = format!(
                    "this ending is out of reach, since whoever earns it is shown `{}` first",
                    earlier.id
                );
                reports.error(
                    meta,
                    "needs",
                    cause,
                    "give the other a `needs` or an `unless` that tells them apart",
                );
            } else if held.contains("finished") {
                let cause =
                    "this ending is out of reach, since `finished` is set only after an ending"
                        .into();
                reports.error(meta, "needs", cause, "need a flag from the week instead");
            }
        }
    }
}

/// Whether a conversation can set `later` as it sets `first`, or afterwards.
fn can_follow(dialogue: &Dialogue, first: &str, later: &str) -> bool {
    let node_of = |target: &Target| match target {
        Target::Node(name) => dialogue.nodes.iter().position(|node| node.name == *name),
        Target::End => None,
    };
    let steps = |node: usize| &dialogue.nodes[node].steps;
    let sets = |(node, index): (usize, usize), flag: &str| {
        steps(node)[index].sets.iter().any(|it| it == flag)
    };
    let whole =
        |node: usize, from: usize| (from..steps(node).len()).map(move |index| (node, index));
    // `None` stands before every step that sets `first`.
    let after = |place: &Option<(usize, usize)>| -> BTreeSet<_> {
        let Some((node, index)) = *place else {
            let all = (0..dialogue.nodes.len()).flat_map(|node| whole(node, 0));
            return all.filter(|place| sets(*place, first)).map(Some).collect();
        };
        match steps(node)[index].target() {
            Some(target) => (node_of(target).into_iter().flat_map(|next| whole(next, 0)))
                .map(Some)
                .collect(),
            None => whole(node, index + 1).map(Some).collect(),
        }
    };
    bfs_reach(None, after)
        .flatten()
        .any(|place| sets(place, later))
}
