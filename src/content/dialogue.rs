//! A conversation as written: nodes made of lines, choices and jumps.

use std::collections::BTreeMap;

use super::read::{Mention, Sheet};
use super::{Condition, Kind, Link, Meta, Text};

#[derive(Debug, Clone)]
pub struct Dialogue {
    pub meta: Meta,
    /// The id in `people` whose thread a chat is in. Empty for a talk.
    pub thread: String,
    pub nodes: Vec<Node>,
    by_name: BTreeMap<String, usize>,
}

#[derive(Debug, Clone)]
pub struct Node {
    /// Its heading as a slug.
    pub name: String,
    pub steps: Vec<Step>,
    pub(super) at: usize,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub action: Action,
    pub condition: Condition,
    pub sets: Vec<String>,
    /// Said or chosen at most once in a conversation.
    pub once: bool,
    pub(super) at: usize,
}

#[derive(Debug, Clone)]
pub enum Action {
    Say(Line),
    Offer(Choice),
    Jump(Target),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// As written. `Library::speaker` finds the person.
    pub speaker: String,
    pub text: Text,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub text: Text,
    pub target: Target,
    pub clip: Option<Clip>,
}

/// The clipping that a choice is answered with.
#[derive(Debug, Clone, PartialEq)]
pub enum Clip {
    Any,
    OneOf(Vec<Link>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    Node(String),
    End,
}

impl Dialogue {
    /// The node where a conversation begins.
    pub const START: &str = "start";

    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let person = |id| Mention::Entry(Kind::People, id);
        let thread = (meta.kind == Kind::Chat)
            .then(|| sheet.fields.required("thread").reference("thread", person));
        let mut nodes = sheet.nodes();
        let mut by_name = BTreeMap::new();
        for (index, node) in nodes.iter().enumerate() {
            if *by_name.entry(node.name.clone()).or_insert(index) != index {
                let cause = format!("there is already a node called `{}`", node.name);
                sheet
                    .fields
                    .report
                    .error(node.at, cause, "rename one of them");
            }
        }
        // `[[#end|Goodbye]]` ends the conversation unless the writer made a node of that name.
        for step in nodes.iter_mut().flat_map(|node| &mut node.steps) {
            if let Action::Jump(target) | Action::Offer(Choice { target, .. }) = &mut step.action
                && matches!(target, Target::Node(name) if name == "end" && !by_name.contains_key("end"))
            {
                *target = Target::End;
            }
        }
        Self {
            meta,
            thread: thread.flatten().unwrap_or_default(),
            nodes,
            by_name,
        }
    }

    pub fn node(&self, name: &str) -> Option<&Node> {
        self.nodes.get(*self.by_name.get(name)?)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.nodes.iter().flat_map(|node| &node.steps)
    }

    /// The words of every line and choice.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.nodes.iter().flat_map(Node::texts)
    }
}

impl Node {
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.steps.iter().filter_map(Step::text)
    }

    pub(super) fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        self.steps
            .iter_mut()
            .filter_map(|step| match &mut step.action {
                Action::Say(Line { text, .. }) | Action::Offer(Choice { text, .. }) => Some(text),
                Action::Jump(_) => None,
            })
    }
}

impl Step {
    pub fn text(&self) -> Option<&Text> {
        match &self.action {
            Action::Say(Line { text, .. }) | Action::Offer(Choice { text, .. }) => Some(text),
            Action::Jump(_) => None,
        }
    }

    pub fn target(&self) -> Option<&Target> {
        match &self.action {
            Action::Jump(target) | Action::Offer(Choice { target, .. }) => Some(target),
            Action::Say(_) => None,
        }
    }

    pub fn choice(&self) -> Option<&Choice> {
        match &self.action {
            Action::Offer(choice) => Some(choice),
            _ => None,
        }
    }
}

impl Line {
    /// The speaker's name for the player.
    pub const PLAYER: &str = "You";

    pub fn is_player(&self) -> bool {
        self.speaker.eq_ignore_ascii_case(Self::PLAYER)
    }
}
