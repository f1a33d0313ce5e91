//! Reasoning about the week: what a player can get by each day, and what every player can.

use std::collections::{BTreeMap, BTreeSet};

use super::Reports;
use super::dialogue::can_avoid;
use super::references::game_flags;
use crate::content::meta::day_name;
use crate::content::names::quoted;
use crate::content::{Appeal, Library, Link, Meta, Step};

const LAST_DAY: u8 = 5;
/// Each is a search of a whole dialogue. Any more in one file count as missable.
const MOST_FLAGS_TRACED: usize = 100;
/// The Aptitude Test cannot be sat again.
const MISSABLE_GAME_FLAG: &str = "refused-flip";

/// Something that sets flags once its own needs are met.
pub struct Giver<'a> {
    meta: &'a Meta,
    pub needs: Vec<&'a String>,
    pub sets: Vec<&'a String>,
    /// Whether it stays within reach whatever the player chooses.
    sure: bool,
}

impl<'a> Giver<'a> {
    fn new(meta: &'a Meta, sets: impl IntoIterator<Item = &'a String>, sure: bool) -> Self {
        // A file that is hidden only by its own flags has by then been seen.
        let lasting = meta.unless.iter().all(|flag| meta.sets.contains(flag));
        Self {
            meta,
            needs: meta.needs.iter().collect(),
            sets: sets.into_iter().collect(),
            sure: sure && lasting,
        }
    }
}

pub type Flags<'a> = BTreeSet<&'a str>;

struct Week<'a> {
    library: &'a Library,
    givers: Vec<Giver<'a>>,
    /// For each flag, the givers that need it.
    waiting: BTreeMap<&'a str, Vec<usize>>,
    game_flags: &'a [String],
}

pub fn check(library: &Library, reports: &mut Reports) {
    let game_flags: Vec<_> = game_flags(library).collect();
    let week = Week::new(library, &game_flags);
    week.check_flags_are_in_reach(reports);
    super::clash::check(library, &week.givers, &game_flags, reports);
    for appeal in &library.appeals {
        week.check_evidence(appeal, reports);
        week.check_fee(appeal, reports);
    }
}

impl<'a> Week<'a> {
    fn new(library: &'a Library, game_flags: &'a [String]) -> Self {
        let mut givers: Vec<_> = library
            .metas()
            .map(|meta| Giver::new(meta, &meta.sets, true))
            .collect();
        for giver in &mut givers {
            giver.needs = library.needs(giver.meta).collect();
        }
        for job in &library.studio {
            for option in &job.options {
                let mut giver = Giver::new(&job.meta, &option.sets, false);
                giver.needs.extend(&option.needs);
                givers.push(giver);
            }
            let flags = job.options.iter().take(1).flat_map(|option| &option.sets);
            let shared =
                flags.filter(|flag| job.options.iter().all(|option| option.sets.contains(flag)));
            givers.push(Giver::new(&job.meta, shared, true));
        }
        for dialogue in library.chat.iter().chain(&library.talk) {
            let flags: BTreeSet<_> = dialogue.steps().flat_map(|step| &step.sets).collect();
            for (index, flag) in flags.into_iter().enumerate() {
                let sure = index < MOST_FLAGS_TRACED
                    && !can_avoid(dialogue, |step| step.sets.contains(flag), None);
                let mut giver = Giver::new(&dialogue.meta, [flag], sure);
                let setters = dialogue.steps().filter(|step| step.sets.contains(flag));
                let asked = setters.map(|step| step.condition.required());
                giver
                    .needs
                    .extend(asked.reduce(|all, one| &all & &one).unwrap_or_default());
                givers.push(giver);
            }
        }
        givers.retain(|giver| !giver.sets.is_empty());
        let mut waiting: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, giver) in givers.iter().enumerate() {
            giver
                .needs
                .iter()
                .for_each(|flag| waiting.entry(flag.as_str()).or_default().push(index));
        }
        Self {
            library,
            givers,
            waiting,
            game_flags,
        }
    }

    /// The flags that follow from `given` through the `usable` givers that exist by a day.
    fn spread(
        &self,
        day: u8,
        given: impl Iterator<Item = &'a String>,
        usable: impl Fn(&Giver) -> bool,
    ) -> Flags<'a> {
        let mut flags: Flags = given.map(String::as_str).collect();
        let mut to_try: Vec<_> = (0..self.givers.len()).collect();
        while let Some(giver) = to_try.pop().map(|index| &self.givers[index]) {
            if giver.meta.day <= day
                && usable(giver)
                && giver.needs.iter().all(|flag| flags.contains(flag.as_str()))
            {
                for flag in giver.sets.iter().filter(|flag| flags.insert(flag.as_str())) {
                    to_try.extend(self.waiting.get(flag.as_str()).into_iter().flatten());
                }
            }
        }
        flags
    }

    /// The flags that some player can have on an appeal's day without winning it.
    fn possible(&self, appeal: &Appeal) -> Flags<'a> {
        self.spread(appeal.meta.day, self.game_flags.iter(), |giver| {
            giver.meta.id != appeal.meta.id
        })
    }

    /// The flags that every player who faces an appeal has, or can still get without winning it.
    fn sure(&self, appeal: &'a Appeal) -> Flags<'a> {
        let earlier_days = self
            .library
            .days
            .iter()
            .filter(|day| day.meta.day < appeal.meta.day);
        let given = (self
            .game_flags
            .iter()
            .filter(|flag| *flag != MISSABLE_GAME_FLAG))
        .chain(
            earlier_days
                .flat_map(|day| &day.logoff)
                .map(|reminder| &reminder.flag),
        )
        .chain(&appeal.meta.needs);
        self.spread(appeal.meta.day, given, |giver| {
            giver.sure && giver.meta.id != appeal.meta.id
        })
    }

    fn check_flags_are_in_reach(&self, reports: &mut Reports) {
        // A flag that nothing sets at all has been reported already, and so has what follows.
        let ever_set: Flags = (self
            .givers
            .iter()
            .flat_map(|giver| giver.sets.iter().copied()))
        .chain(self.game_flags)
        .map(String::as_str)
        .collect();
        let unknown = self
            .givers
            .iter()
            .flat_map(|giver| giver.needs.iter().copied());
        let excused = unknown
            .filter(|flag| !ever_set.contains(flag.as_str()))
            .chain(self.game_flags);
        let by_day = |day| self.spread(day, excused.clone(), |_| true);
        let out_of_reach = |flag: &String, flags: &Flags| {
            ever_set.contains(flag.as_str()) && !flags.contains(flag.as_str())
        };
        let by_friday = by_day(LAST_DAY);
        for meta in self.library.metas() {
            let mut needs = self.library.needs(meta);
            if let Some(flag) = meta.needs.iter().find(|flag| meta.unless.contains(flag)) {
                let cause = format!(
                    "nobody can ever see this, since {} is in both `needs` and `unless`",
                    quoted(flag)
                );
                reports.error(meta, "unless", cause, "remove it from one of them");
            } else if let Some(flag) = needs.find(|flag| out_of_reach(flag, &by_friday)) {
                let cause = format!(
                    "nobody can ever see this, since whatever sets {} is itself out of reach",
                    quoted(flag)
                );
                let key = if meta.needs.contains(flag) {
                    "needs"
                } else {
                    "locked"
                };
                reports.error(meta, key, cause, "break the circle of `needs`");
            }
        }
        for day in &self.library.days {
            let flags = by_day(day.meta.day);
            for reminder in day
                .logoff
                .iter()
                .filter(|reminder| out_of_reach(&reminder.flag, &flags))
            {
                let cause = format!(
                    "nobody can log off, since {} cannot be set by {}",
                    quoted(&reminder.flag),
                    day_name(day.meta.day)
                );
                reports.error(&day.meta, "logoff", cause, "move what sets it to this day");
            }
        }
    }

    fn check_evidence(&self, appeal: &'a Appeal, reports: &mut Reports) {
        let day = appeal.meta.day;
        let (possible, sure) = (self.possible(appeal), self.sure(appeal));
        let opens = |meta: &'a Meta, flags: &Flags| {
            let mut needs = self.library.needs(meta);
            meta.day <= day && needs.all(|flag| flags.contains(flag.as_str()))
        };
        for (number, links) in (1..).zip(&appeal.accept) {
            let sources: Vec<_> = links
                .iter()
                .filter_map(|link| self.library.meta(&link.id))
                .collect();
            let keeps = |meta: &&'a Meta| {
                let lasting = meta.unless.iter().all(|flag| {
                    appeal.meta.sets.contains(flag) || appeal.meta.unless.contains(flag)
                });
                opens(meta, &sure) && lasting && self.is_always_said(meta, links, appeal)
            };
            if sources.is_empty() || sources.iter().any(keeps) {
                continue;
            }
            let (cause, fix) = if sources.iter().any(|meta| opens(meta, &possible)) {
                let fix = "also accept a paragraph that no `needs`, `unless` or choice can hide";
                (
                    format!("a player can miss all the evidence for exhibit {number} for good"),
                    fix,
                )
            } else {
                let fix =
                    "give it an earlier `day`, or a `needs` and `locked` that can be met first";
                (
                    format!(
                        "no evidence for exhibit {number} can be read before this is won on {}",
                        day_name(day)
                    ),
                    fix,
                )
            };
            reports.error(&appeal.meta, "accept", cause, fix);
        }
    }

    /// A chat plays once, so one of its accepted lines must be on every way through it, or on
    /// every way that opens the appeal.
    fn is_always_said(&self, source: &Meta, links: &[Link], appeal: &Appeal) -> bool {
        let Some(dialogue) = self.library.chat.get(&source.id) else {
            return true;
        };
        let lines: Vec<_> = links
            .iter()
            .filter(|link| source.is_called(&link.id))
            .filter_map(|link| link.paragraph.as_ref())
            .collect();
        let accepted = |step: &Step| step.text().is_some_and(|text| lines.contains(&&text.id));
        let set_here = appeal
            .meta
            .needs
            .iter()
            .filter(|flag| dialogue.steps().any(|step| step.sets.contains(flag)));
        set_here
            .map(Some)
            .chain([None])
            .any(|setting| !can_avoid(dialogue, accepted, setting))
    }

    /// The poorest player has taken the least at every choice and paid every other fee so far.
    fn check_fee(&self, appeal: &'a Appeal, reports: &mut Reports) {
        let (library, day) = (self.library, appeal.meta.day);
        let sure = self.sure(appeal);
        let is_sure = |meta: &Meta| {
            meta.day <= day
                && meta.unless.is_empty()
                && meta.needs.iter().all(|flag| sure.contains(flag.as_str()))
        };
        let pay = library
            .days
            .iter()
            .filter(|morning| morning.meta.day <= day)
            .map(|morning| morning.cash);
        let refunds = library
            .subscriptions
            .iter()
            .filter(|rented| is_sure(&rented.meta))
            .map(|rented| rented.price);
        let jobs = library.studio.iter().filter(|job| is_sure(&job.meta));
        let least = jobs.filter_map(|job| job.options.iter().map(|option| option.cash).min());
        let income: u64 = pay.chain(refunds).chain(least).map(u64::from).sum();
        let appeals = library.appeals.iter().filter(|other| other.meta.day <= day);
        let fees: u64 = appeals.map(|other| u64::from(other.fee)).sum();
        if appeal.fee > 0 && fees > income {
            let cause = format!(
                "a player can be {} short of this fee: fees come to {fees} by {}, and only {income} is certain",
                fees - income,
                day_name(day),
            );
            reports.error(
                &appeal.meta,
                "fee",
                cause,
                "lower it, or add a subscription to cancel",
            );
        }
    }
}
