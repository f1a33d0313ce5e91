//! Every name that a file mentions must be something: a file, a paragraph, a picture, a flag.

use std::collections::{BTreeMap, BTreeSet};

use super::Reports;
use crate::content::meta::day_name;
use crate::content::names::{APPS, GAME_FLAGS, quoted, slug, suggest};
use crate::content::read::Mention;
use crate::content::{Kind, Library, Link, Subscription};

pub fn check(library: &Library, reports: &mut Reports, names: &BTreeSet<String>) {
    let mentions = reports.0.values().flat_map(|report| &report.mentions);
    let set_by_content = mentions.filter_map(|(_, mention)| match mention {
        Mention::Sets(flag) => Some(flag.clone()),
        _ => None,
    });
    let flags = set_by_content.chain(game_flags(library)).collect();
    let paragraphs = library.metas().flat_map(|meta| {
        library
            .paragraphs(&meta.id)
            .map(|text| (meta.id.as_str(), text.id.as_str()))
    });
    let known = Known {
        paragraphs: paragraphs.collect(),
        library,
        names,
        flags,
    };
    for report in reports.0.values_mut() {
        for (at, mention) in std::mem::take(&mut report.mentions) {
            if !report.is_full()
                && let Err((cause, fix)) = known.vouch(&mention)
            {
                report.error(at, cause, fix);
            }
        }
    }
    check_aliases(library, reports);
    check_rewrites(library, reports);
    for pair in library
        .days
        .windows(2)
        .filter(|pair| pair[0].meta.day == pair[1].meta.day)
    {
        let cause = format!(
            "{} already has a file, {}",
            day_name(pair[0].meta.day),
            pair[0].meta.path
        );
        reports.error(&pair[1].meta, "day", cause, "give each day one file");
    }
}

/// The flags that code sets.
pub fn game_flags(library: &Library) -> impl Iterator<Item = String> {
    (GAME_FLAGS.iter().map(ToString::to_string))
        .chain(APPS.iter().map(|app| format!("opened-{app}")))
        .chain(
            library
                .subscriptions
                .iter()
                .flat_map(Subscription::cancelled_flags),
        )
}

struct Known<'a> {
    library: &'a Library,
    names: &'a BTreeSet<String>,
    flags: BTreeSet<String>,
    /// Each with the id of its file.
    paragraphs: BTreeSet<(&'a str, &'a str)>,
}

/// The error is a cause and a fix.
type Vouched = Result<(), (String, String)>;

impl Known<'_> {
    fn vouch(&self, mention: &Mention) -> Vouched {
        match mention {
            Mention::Needs(flag) if !self.flags.contains(flag) => Err((
                format!("nothing sets the flag {}", quoted(flag)),
                suggest(
                    flag,
                    self.flags.iter().map(String::as_str),
                    "add it to some file's `sets`",
                ),
            )),
            Mention::Needs(_) | Mention::Sets(_) => Ok(()),
            Mention::Link(link) => self.link(link),
            Mention::Clipping(link) => self.clipping(link),
            Mention::Entry(kind, id) => self.entry(id, &[*kind]),
            Mention::Opens(app) if APPS.contains(&app.as_str()) => Ok(()),
            Mention::Opens(id) => self.entry(id, &[]),
            Mention::Picture(name) if self.names.contains(&slug(name)) && name.contains('.') => {
                Ok(())
            }
            Mention::Picture(name) => Err((
                format!("there is no picture called {}", quoted(name)),
                "put a PNG or JPEG of that name in the content folder".into(),
            )),
        }
    }

    /// With no `kinds`, any will do.
    fn entry(&self, id: &str, kinds: &[Kind]) -> Vouched {
        let fits = |kind| kinds.is_empty() || kinds.contains(&kind);
        let wanted = || {
            let folders: Vec<_> = kinds.iter().map(|kind| format!("`{kind}`")).collect();
            if folders.is_empty() {
                "the content folder".into()
            } else {
                folders.join(" or ")
            }
        };
        match self.library.meta(id) {
            Some(meta) if fits(meta.kind) => Ok(()),
            Some(meta) => Err((
                format!("{} is in `{}`", quoted(id), meta.kind),
                format!("name a file in {}", wanted()),
            )),
            None if self.names.contains(&slug(id)) => Ok(()),
            None => {
                let ids = self
                    .library
                    .metas()
                    .filter(|meta| fits(meta.kind))
                    .map(|meta| meta.id.as_str());
                let cause = format!("there is no file called {} in {}", quoted(id), wanted());
                Err((cause, suggest(id, ids, "write it, or correct the name")))
            }
        }
    }

    fn link(&self, Link { id, paragraph }: &Link) -> Vouched {
        self.entry(id, &[])?;
        match self.library.meta(id).zip(paragraph.as_ref()) {
            Some((meta, name)) if !self.paragraphs.contains(&(&meta.id, name)) => {
                let ids = self.library.paragraphs(id).map(|text| text.id.as_str());
                let cause = format!("{} has no paragraph called {}", quoted(id), quoted(name));
                Err((
                    cause,
                    suggest(name, ids, "end the paragraph there with that `^name`"),
                ))
            }
            _ => Ok(()),
        }
    }

    fn clipping(&self, link: &Link) -> Vouched {
        self.entry(&link.id, &[Kind::News, Kind::Wax, Kind::Chat])?;
        if link.paragraph.is_none() {
            let cause = format!("{} names no paragraph", quoted(&link.id));
            return Err((cause, "write it as `id#^name`".into()));
        }
        self.link(link)
    }
}

fn check_aliases(library: &Library, reports: &mut Reports) {
    let mut owners: BTreeMap<_, _> = library.metas().map(|meta| (slug(&meta.id), meta)).collect();
    for meta in library.metas() {
        for alias in &meta.aliases {
            let owner = owners.entry(slug(alias)).or_insert(meta);
            if owner.path != meta.path {
                let cause = format!(
                    "the alias {} is already taken by {}",
                    quoted(alias),
                    owner.path
                );
                reports.error(meta, "aliases", cause, "remove it, or rename the other");
            }
        }
    }
}

fn check_rewrites(library: &Library, reports: &mut Reports) {
    for article in &library.news {
        let earlier = std::iter::successors(library.previous_edition(article), |old| {
            library.previous_edition(old)
        });
        if earlier
            .take(library.rewrites.len())
            .any(|old| old.meta.id == article.meta.id)
        {
            let cause = "`replaces` leads in a circle back to this article".into();
            reports.error(
                &article.meta,
                "replaces",
                cause,
                "remove it from the first edition",
            );
        } else if let Some(old) = library
            .previous_edition(article)
            .filter(|old| old.meta.day > article.meta.day)
        {
            let cause = format!(
                "`{}` is not published until {}",
                old.meta.id,
                day_name(old.meta.day)
            );
            reports.error(
                &article.meta,
                "replaces",
                cause,
                "give the rewrite a later `day`",
            );
        }
    }
}
