//! One stage of the Console's quest as written: what is said, what finishes it, and its hints.

use super::appeal::{HINTS, sections};
use super::names::slug;
use super::read::{Fields, Layout, Mention, Sheet};
use super::{Body, Link, Meta};

/// What finishes a stage.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Aim {
    /// Reading the document with this id, in any app.
    Read(String),
    /// Saying this with `tell`.
    Answer(String),
    /// Stopping the process of this name, which runs for as long as the stage does.
    Kill(String),
    /// This flag being set in Chat.
    Until(String),
}

#[derive(Debug, Clone)]
pub struct Stage {
    pub meta: Meta,
    pub aim: Aim,
    /// The id of the document or chat that gives an answer away.
    pub found_in: Option<String>,
    pub brief: Body,
    pub done: Body,
    /// For anything else that is said with `tell`.
    pub wrong: Option<Body>,
    /// Gentlest first.
    pub hints: Vec<Body>,
}

impl Stage {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let (brief, mut sections) = sections(sheet.body(Layout::Flowing));
        let fields = &mut sheet.fields;
        let wrong = sections.remove("wrong").map(|(_, body)| body);
        let mut required = |heading: &str| {
            let body = sections.remove(&slug(heading)).map(|(_, body)| body);
            if body.as_ref().is_none_or(|body| body.blocks.is_empty()) {
                let fix = format!("add `# {heading}` with a paragraph under it");
                fields
                    .report
                    .error(0, format!("the stage has no `{heading}`"), fix);
            }
            body.unwrap_or_default()
        };
        let (done, hints) = (required("Done"), HINTS.map(required).into());
        for (at, _) in sections.into_values() {
            let fix = "use each of `Done`, `Wrong` and `Hint 1` to `Hint 3` once";
            fields.report.error(at, "nothing would ever show this", fix);
        }
        if meta.sets.is_empty() {
            fields.report.error(
                0,
                "a stage must set a flag, which is how it is known to be done",
                "add `sets: […]`",
            );
        }
        let aim = read_aim(fields);
        if matches!(aim, Aim::Answer(_)) {
            fields.required("found-in");
        }
        Self {
            found_in: fields.reference("found-in", any_file),
            meta,
            aim,
            brief,
            done,
            wrong,
            hints,
        }
    }
}

fn any_file(id: String) -> Mention {
    Mention::Link(Link {
        id,
        paragraph: None,
    })
}

fn read_aim(fields: &mut Fields) -> Aim {
    let mut aims = Vec::from_iter(fields.reference("read", any_file).map(Aim::Read));
    aims.extend(
        fields
            .scalar("answer")
            .map(|answer| Aim::Answer(answer.text)),
    );
    aims.extend(
        fields
            .scalar("kill")
            .map(|name| Aim::Kill(slug(&name.text))),
    );
    aims.extend(
        fields
            .flags("until", Mention::Needs)
            .into_iter()
            .map(Aim::Until),
    );
    if aims.len() != 1 {
        let cause = format!("a stage has one aim, and this has {}", aims.len());
        fields.report.error(
            0,
            cause,
            "give it one of `read`, `answer`, `kill` and `until`",
        );
    }
    aims.pop().unwrap_or(Aim::Until(String::new()))
}
