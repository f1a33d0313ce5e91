//! An appeal as written: the claim with its blanks, the evidence that wins it, and the replies.

use std::collections::BTreeMap;

use super::names::{quoted, slug};
use super::read::{Fields, Layout, Mention, Report, Sheet, Value, link};
use super::{Block, Body, Link, Meta};

pub(super) const HINTS: [&str; 3] = ["Hint 1", "Hint 2", "Hint 3"];
const MOST_EXHIBITS: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ClaimPart {
    Words(String),
    /// With every word that fairly fills it.
    Blank(Vec<String>),
}

#[derive(Debug, Clone)]
pub struct Appeal {
    pub meta: Meta,
    pub claim: Vec<ClaimPart>,
    /// The words in the bank that fill no blank.
    pub decoys: Vec<String>,
    pub fee: u32,
    /// For each exhibit, every paragraph that will do.
    pub accept: Vec<Vec<Link>>,
    /// Whatever is above the first heading.
    pub introduction: Body,
    pub won: Body,
    pub wrong: Body,
    pub wrong_claim: Option<Body>,
    /// By the id of the document that a wrong exhibit is from.
    pub wrong_exhibit: BTreeMap<String, Body>,
    /// Gentlest first.
    pub hints: Vec<Body>,
}

impl Appeal {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let body = sheet.body(Layout::Flowing);
        let fields = &mut sheet.fields;
        let (introduction, mut sections) = sections(body);
        let mut section = |heading: &str| {
            let body = sections.remove(&slug(heading)).map(|(_, body)| body);
            body.filter(|body| !body.blocks.is_empty())
        };
        let wrong_claim = section("Wrong: claim");
        let mut required = |heading: &str| {
            let body = section(heading);
            if body.is_none() {
                let fix = format!("add `# {heading}` with a paragraph under it");
                fields
                    .report
                    .error(0, format!("the appeal has no `{heading}` reply"), fix);
            }
            body
        };
        Self {
            won: required("Won").unwrap_or_default(),
            wrong: required("Wrong").unwrap_or_default(),
            hints: HINTS.into_iter().filter_map(required).collect(),
            wrong_exhibit: replies_to_exhibits(fields.report, sections),
            claim: read_claim(fields),
            decoys: fields.prose_list("words"),
            fee: fields.number("fee", 0..=1_000_000).unwrap_or(0),
            accept: read_accept(fields),
            meta,
            introduction,
            wrong_claim,
        }
    }

    /// For each blank in order, the words that fill it.
    pub fn blanks(&self) -> impl Iterator<Item = &[String]> {
        self.claim.iter().filter_map(|part| match part {
            ClaimPart::Blank(answers) => Some(answers.as_slice()),
            ClaimPart::Words(_) => None,
        })
    }
}

/// What is under each heading, and where the heading is, by the heading's id.
type Sections = BTreeMap<String, (usize, Body)>;

pub(super) fn sections(body: Body) -> (Body, Sections) {
    let (mut introduction, mut sections) = (Body::default(), Sections::new());
    let mut current = &mut introduction;
    for block in body.blocks {
        match block {
            Block::Heading { text, .. } => {
                current = &mut sections
                    .entry(text.id)
                    .or_insert((text.at, Body::default()))
                    .1;
            }
            block => current.blocks.push(block),
        }
    }
    (introduction, sections)
}

fn replies_to_exhibits(report: &mut Report, sections: Sections) -> BTreeMap<String, Body> {
    let mut replies = BTreeMap::new();
    for (heading, (at, body)) in sections {
        match heading.strip_prefix("wrong-") {
            Some(id) if !id.contains('~') => {
                report.mention(at, Mention::Link(link(id, "")));
                replies.insert(id.to_owned(), body);
            }
            _ => {
                let fix = "use each of `Won`, `Wrong`, `Wrong: claim`, `Wrong: <id>` and `Hint 1` to `Hint 3` once";
                report.error(at, "nothing would ever show this reply", fix);
            }
        }
    }
    replies
}

fn read_claim(fields: &mut Fields) -> Vec<ClaimPart> {
    let Some(claim) = fields.required("claim").prose("claim") else {
        return Vec::new();
    };
    let mut parts = Vec::new();
    let mut rest = claim.as_str();
    while let Some((before, (blank, after))) = rest
        .split_once('[')
        .and_then(|(before, from)| Some((before, from.split_once(']')?)))
    {
        parts.push(ClaimPart::Words(before.into()));
        parts.push(ClaimPart::Blank(
            blank.split('|').map(|word| word.trim().into()).collect(),
        ));
        rest = after;
    }
    parts.push(ClaimPart::Words(rest.into()));
    let malformed = parts.iter().any(|part| match part {
        ClaimPart::Words(words) => words.contains(['[', ']']),
        ClaimPart::Blank(answers) => answers
            .iter()
            .any(|word| word.is_empty() || word.contains('[')),
    });
    if malformed {
        let cause = format!("a blank in {} is empty or not closed", quoted(&claim));
        let at = fields.report.key("claim");
        fields
            .report
            .error(at, cause, "write each as `[word]` or `[word|another]`");
    }
    parts.retain(|part| !matches!(part, ClaimPart::Words(words) if words.is_empty()));
    parts
}

fn read_accept(fields: &mut Fields) -> Vec<Vec<Link>> {
    let mut exhibits = match fields.required("accept").take("accept") {
        Some(Value::List(_, exhibits)) => exhibits,
        other => other.into_iter().collect(),
    };
    if let Some(extra) = exhibits.get(MOST_EXHIBITS) {
        let cause = format!("an appeal takes at most {MOST_EXHIBITS} exhibits");
        fields.report.error(
            extra.at(),
            cause,
            "put paragraphs that prove the same thing in one list",
        );
        exhibits.truncate(MOST_EXHIBITS);
    }
    let exhibit = |exhibit: Value| {
        let at = exhibit.at();
        let mut accepted = Vec::new();
        for paragraph in fields.as_list(exhibit) {
            let paragraph_link = link(&paragraph.text, "");
            fields
                .report
                .mention(paragraph.at, Mention::Clipping(paragraph_link.clone()));
            accepted.push(paragraph_link);
        }
        if accepted.is_empty() {
            fields.report.error(
                at,
                "nothing will do for this exhibit",
                "list a paragraph, as `\"id#^name\"`",
            );
        }
        accepted
    };
    exhibits.into_iter().map(exhibit).collect()
}
