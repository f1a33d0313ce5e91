//! A dialogue's body into nodes. It is read a line at a time, since each line is a step.

use super::report::{Mention, Report, offset_in};
use super::spans::{Ids, inline, link, split_id};
use crate::content::names::{quoted, slug};
use crate::content::{Action, Choice, Clip, Condition, Line, Node, Step, Target, Text};

const LONGEST_NAME_WORDS: usize = 4;

pub fn nodes(report: &mut Report, body_at: usize) -> Vec<Node> {
    let text = report.text.clone();
    let mut reader = Reader {
        report,
        file: &text,
        ids: Ids::default(),
    };
    let mut nodes: Vec<Node> = Vec::new();
    for line in written_lines(&text[body_at..]) {
        let at = offset_in(&text, line);
        if line.starts_with('#') {
            nodes.push(Node {
                name: slug(line),
                steps: Vec::new(),
                at,
            });
        } else if let Some(node) = nodes.last_mut() {
            node.steps.extend(reader.step(line));
        } else {
            reader
                .report
                .error(at, "this line is in no node", "put `# start` above it");
        }
    }
    nodes
}

/// The lines that are neither blank nor in a comment, trimmed.
pub fn written_lines(body: &str) -> impl Iterator<Item = &str> {
    let mut in_comment = false;
    body.lines().map(str::trim).filter(move |line| {
        let commented = in_comment || line.starts_with("<!--");
        in_comment = commented && !line.contains("-->");
        !commented && !line.is_empty()
    })
}

/// What the braces and the `^name` at the end of a line ask for.
#[derive(Default)]
struct Marks {
    conditions: Vec<Condition>,
    sets: Vec<String>,
    once: bool,
    clip: Option<Clip>,
    id: Option<String>,
}

struct Reader<'a> {
    report: &'a mut Report,
    file: &'a str,
    ids: Ids,
}

impl Reader<'_> {
    fn at(&self, part: &str) -> usize {
        offset_in(self.file, part)
    }

    fn step(&mut self, line: &str) -> Option<Step> {
        let at = self.at(line);
        let (line, marks) = self.marks(line);
        let after = |starts: &[&str]| starts.iter().find_map(|start| line.strip_prefix(start));
        let action = if let Some(target) = after(&["->", "→", "–>"]) {
            Action::Jump(self.target(target))
        } else if let Some(item) = after(&["- ", "* ", "+ ", "-\t"]) {
            let inside = item
                .trim()
                .strip_prefix("[[")
                .and_then(|item| item.strip_suffix("]]"));
            let Some((target, words)) = inside.and_then(|inside| inside.split_once('|')) else {
                let fix = "write it as `- [[#node|What the player says]]`";
                self.report
                    .error(at, "a choice must be one link with words", fix);
                return None;
            };
            Action::Offer(Choice {
                text: self.text(words, marks.id),
                target: self.target(target),
                clip: marks.clip.clone(),
            })
        } else {
            let is_name =
                |name: &str| (1..=LONGEST_NAME_WORDS).contains(&name.split_whitespace().count());
            let spoken = line
                .split_once(':')
                .filter(|(name, words)| is_name(name) && !words.is_empty());
            let Some((speaker, words)) = spoken else {
                let fix = "write `Name: what they say`, all on one line";
                self.report
                    .error(at, "this is not a spoken line, a choice or a jump", fix);
                return None;
            };
            Action::Say(Line {
                speaker: speaker.trim().into(),
                text: self.text(words, marks.id),
            })
        };
        if marks.clip.is_some() && !matches!(action, Action::Offer(_)) {
            self.report.error(
                at,
                "only a choice can ask for a clipping",
                "move the `{clip …}` to a choice",
            );
        }
        if marks.once && matches!(action, Action::Jump(_)) {
            self.report.error(
                at,
                "a jump cannot be `{once}`",
                "use `{if not a-flag} {set a-flag}`",
            );
        }
        let condition = Condition::All(marks.conditions);
        Some(Step {
            action,
            condition,
            sets: marks.sets,
            once: marks.once,
            at,
        })
    }

    fn text(&mut self, words: &str, id: Option<String>) -> Text {
        let at = self.at(words.trim());
        let mut text = inline(self.report, words.trim(), at);
        text.id = id.unwrap_or(text.id);
        self.ids.assign(self.report, &mut text, false);
        text
    }

    fn target(&mut self, written: &str) -> Target {
        let name = written
            .split('|')
            .next()
            .unwrap_or(written)
            .trim()
            .trim_matches(['[', ']']);
        let (file, node) = name.split_once('#').unwrap_or(("", name));
        if !file.is_empty() && slug(file) != slug(&self.report.id) {
            let cause = format!(
                "a conversation cannot go on in another file, {}",
                quoted(file)
            );
            let fix = "end this one with a flag that the other needs";
            self.report.error(self.at(written), cause, fix);
            return Target::End;
        }
        match slug(node) {
            node if node == "end" && !name.contains('#') => Target::End,
            node => Target::Node(node),
        }
    }

    /// Takes the marks off the end of a line, in whatever order they are.
    fn marks<'l>(&mut self, mut line: &'l str) -> (&'l str, Marks) {
        let mut marks = Marks::default();
        loop {
            if let Some((before, id)) = split_id(line) {
                (line, marks.id) = (before, Some(id));
                continue;
            }
            let Some((before, mark)) = line
                .strip_suffix('}')
                .and_then(|line| line.rsplit_once('{'))
            else {
                return (line, marks);
            };
            let mark = mark.trim();
            let (verb, rest) = mark.split_once(' ').unwrap_or((mark, &mark[mark.len()..]));
            let (rest, at) = (rest.trim(), self.at(rest.trim()));
            match verb.to_lowercase().as_str() {
                "if" => marks
                    .conditions
                    .push(Condition::read(self.report, rest, at)),
                "once" if rest.is_empty() => marks.once = true,
                "set" if !rest.is_empty() => {
                    for flag in rest.split([',', ' ']).filter(|flag| !flag.is_empty()) {
                        let at = self.at(flag);
                        marks.sets.push(self.report.flag(at, flag, Mention::Sets));
                    }
                }
                "clip" if rest.eq_ignore_ascii_case("any") => marks.clip = Some(Clip::Any),
                "clip" if !rest.is_empty() => {
                    let mut wanted = Vec::new();
                    for paragraph in rest.split(',').map(str::trim) {
                        let paragraph_link = link(paragraph, &self.report.id);
                        self.report.mention(
                            self.at(paragraph),
                            Mention::Clipping(paragraph_link.clone()),
                        );
                        wanted.push(paragraph_link);
                    }
                    marks.clip = Some(Clip::OneOf(wanted));
                }
                _ => return (line, marks),
            }
            line = before.trim_end();
        }
    }
}
