//! A stage of the quest must be winnable by every player who reaches it, on any day after.

use super::Reports;
use super::dialogue::can_avoid;
use crate::content::names::{quoted, slug};
use crate::content::{Aim, Dialogue, Kind, Library, Meta, Stage};

pub fn check(library: &Library, reports: &mut Reports) {
    for stage in &library.quests {
        if !stage.meta.unless.is_empty() {
            reports.error(
                &stage.meta,
                "unless",
                "a flag could end the quest here for good".into(),
                "remove `unless`",
            );
        }
        if let Some((key, cause, fix)) = fault(library, stage) {
            reports.error(&stage.meta, key, cause, fix);
        }
    }
}

/// The key at fault, the cause and the fix.
fn fault(library: &Library, stage: &Stage) -> Option<(&'static str, String, &'static str)> {
    let (key, source) = match &stage.aim {
        Aim::Kill(_) => return None,
        Aim::Read(id) => ("read", library.meta(id)?),
        Aim::Answer(answer) => {
            let source = library.meta(stage.found_in.as_ref()?)?;
            let words = format!("-{}-", slug(answer));
            let mut texts = library.paragraphs(&source.id);
            // Pseudo-translation changes letters, so an answer with any is checked in no language.
            let figures = !answer.contains(char::is_alphabetic);
            if figures && !texts.any(|text| format!("-{}-", slug(&text.plain)).contains(&words)) {
                let cause = format!("{} is nowhere in {}", quoted(answer), quoted(&source.id));
                return Some(("answer", cause, "correct one of them"));
            }
            ("found-in", source)
        }
        Aim::Until(flag) if flag.is_empty() => return None,
        Aim::Until(flag) => {
            let sets_it = |chat: &&Dialogue| {
                chat.meta.sets.contains(flag)
                    || !can_avoid(chat, |step| step.sets.contains(flag), None)
            };
            let Some(chat) = library.chat.iter().find(sets_it) else {
                let cause = format!("no chat is certain to set {}", quoted(flag));
                return Some(("until", cause, "put it in a chat's own `sets`"));
            };
            ("until", &chat.meta)
        }
    };
    if key == "read" && !matches!(source.kind, Kind::News | Kind::Wax | Kind::Files) {
        return Some((
            key,
            format!("{} cannot be read in the Console", quoted(&source.id)),
            "name a file in `news`, `wax` or `files`",
        ));
    }
    let fix = "give it no later `day`, no `unless` or `locked`, and only the stage's own `needs`";
    (!lasts(library, stage, source)).then(|| {
        (
            key,
            format!(
                "a player at this stage can be without {}",
                quoted(&source.id)
            ),
            fix,
        )
    })
}

fn lasts(library: &Library, stage: &Stage, source: &Meta) -> bool {
    // A stage's needs bring with them the needs of the stages that set them.
    let mut had = stage.meta.needs.clone();
    for earlier in library.quests.iter().rev() {
        if earlier.meta.sets.iter().any(|flag| had.contains(flag)) {
            had.extend(earlier.meta.needs.iter().cloned());
        }
    }
    let lock = library
        .wax
        .get(&source.id)
        .and_then(|paper| paper.locked.as_ref());
    source.day <= stage.meta.day
        && source.unless.is_empty()
        && source
            .needs
            .iter()
            .chain(lock)
            .all(|flag| had.contains(flag))
}
