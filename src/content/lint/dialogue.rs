//! The shape of a conversation: where it leads, where it stalls, and what nobody can avoid in it.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::{bfs_reach, strongly_connected_components};

use crate::content::names::{nearest, quoted, slug, suggest};
use crate::content::read::Report;
use crate::content::{Action, Dialogue, Kind, Library, Node, Step, Target};

/// Conditions on more flags than this are taken on trust.
const MOST_FLAGS_TRIED: usize = 10;
/// The search for loops is recursive.
const MOST_NODES: usize = 1000;

pub fn check(library: &Library, dialogue: &Dialogue, report: &mut Report) {
    if let Some(extra) = dialogue.nodes.get(MOST_NODES) {
        let cause = format!("a dialogue holds at most {MOST_NODES} nodes");
        return report.error(extra.at, cause, "split it into several files");
    }
    check_names(library, dialogue, report);
    let is_chat = dialogue.meta.kind == Kind::Chat;
    if is_chat && dialogue.node(Dialogue::START).is_none() {
        return report.error(
            0,
            "the conversation has nowhere to begin",
            "add a `# start` node",
        );
    }
    // A talk's other nodes are places to begin, or lines to pick from, so they need lead nowhere.
    let played: BTreeSet<_> = bfs_reach(Dialogue::START, |name| leads_to(dialogue, name)).collect();
    for node in &dialogue.nodes {
        if played.contains(node.name.as_str()) {
            check_way_out(node, report);
        } else if is_chat {
            let cause = format!("nothing leads to the node {}", quoted(&node.name));
            report.warning(node.at, cause, "add a choice or a jump to it, or remove it");
        }
    }
    check_loops(dialogue, &played, report);
}

fn check_names(library: &Library, dialogue: &Dialogue, report: &mut Report) {
    let speakers = library
        .people
        .iter()
        .flat_map(|person| [&person.meta.id, &person.meta.title_slug]);
    for step in dialogue.steps() {
        if report.is_full() {
            return;
        }
        if let Some(Target::Node(name)) = step.target()
            && dialogue.node(name).is_none()
        {
            let nodes = dialogue.nodes.iter().map(|node| node.name.as_str());
            let fix = suggest(name, nodes, "add a heading of that name");
            report.error(
                step.at,
                format!("there is no node called {}", quoted(name)),
                fix,
            );
        }
        // A talk may have a voice with no file, so there only a near miss is a mistake.
        if let Action::Say(line) = &step.action
            && !line.is_player()
            && library.speaker(&line.speaker).is_none()
        {
            let (name, known) = (slug(&line.speaker), speakers.clone().map(String::as_str));
            if dialogue.meta.kind == Kind::Chat || nearest(&name, known.clone()).is_some() {
                let cause = format!("nobody in `people` is called {}", quoted(&line.speaker));
                report.error(
                    step.at,
                    cause,
                    suggest(&name, known, "add a file for them there"),
                );
            }
        }
    }
}

fn node_named(target: &Target) -> Option<&str> {
    match target {
        Target::Node(name) => Some(name),
        Target::End => None,
    }
}

fn targets<'a>(dialogue: &'a Dialogue, name: &str) -> impl Iterator<Item = &'a Target> + use<'a> {
    let steps = dialogue.node(name).into_iter().flat_map(|node| &node.steps);
    steps.filter_map(Step::target)
}

fn leads_to<'a>(dialogue: &'a Dialogue, name: &str) -> Vec<&'a str> {
    targets(dialogue, name).filter_map(node_named).collect()
}

fn is_certain(step: &Step) -> bool {
    !step.once && step.condition.flags().is_empty() && step.condition.holds(&|_| false)
}

/// Whatever the flags, some choice or jump must be open, and nothing may come after the last.
fn check_way_out(node: &Node, report: &mut Report) {
    let name = quoted(&node.name);
    let exits: Vec<_> = node
        .steps
        .iter()
        .filter(|step| step.target().is_some())
        .collect();
    if exits.is_empty() {
        let fix = "finish it with choices, a jump or `-> end`";
        return report.error(node.at, format!("the node {name} is a dead end"), fix);
    }
    if let Some(last) = node
        .steps
        .iter()
        .position(|step| step.target().is_some() && is_certain(step))
    {
        let is_choice = node.steps[last].choice().is_some();
        let mut later = node.steps[last + 1..].iter();
        if let Some(step) = later.find(|step| !is_choice || step.choice().is_none()) {
            let fix = "move it above the jump or the choices, or into a node of its own";
            report.warning(step.at, "this can never be reached", fix);
        }
        return;
    }
    let lasting: Vec<_> = exits.iter().filter(|step| !step.once).collect();
    let flags: BTreeSet<_> = lasting
        .iter()
        .flat_map(|step| step.condition.flags())
        .collect();
    let stalls = |world: u32| {
        let has = |flag: &str| {
            flags
                .iter()
                .position(|known| *known == flag)
                .is_some_and(|bit| world >> bit & 1 == 1)
        };
        !lasting.iter().any(|step| step.condition.holds(&has))
    };
    if flags.len() <= MOST_FLAGS_TRIED && (0..1 << flags.len()).any(stalls) {
        let cause =
            format!("the node {name} is a dead end when its choices and jumps are all closed");
        report.warning(
            node.at,
            cause,
            "finish it with a jump that has no condition",
        );
    }
}

/// A circle of nodes is a mistake if nothing in it leads out, or if it spins without the player.
fn check_loops(dialogue: &Dialogue, played: &BTreeSet<&str>, report: &mut Report) {
    let forced: BTreeMap<_, _> = (dialogue.nodes.iter())
        .filter_map(|node| {
            let exit = node.steps.iter().find(|step| step.target().is_some())?;
            let jump = exit
                .target()
                .filter(|_| exit.choice().is_none() && is_certain(exit))?;
            Some((node.name.as_str(), node_named(jump)?))
        })
        .collect();
    let names: Vec<_> = dialogue
        .nodes
        .iter()
        .map(|node| node.name.as_str())
        .collect();
    let mut complain = |circle: &[&str], cause: &str, fix: &str| {
        let first = circle
            .iter()
            .filter_map(|name| dialogue.node(name))
            .min_by_key(|node| node.at);
        if let Some(node) = first {
            report.error(
                node.at,
                format!("the node {} {cause}", quoted(&node.name)),
                fix,
            );
        }
    };
    let mut spinning = BTreeSet::new();
    for circle in strongly_connected_components(&names, |name| forced.get(name).copied()) {
        if circle
            .iter()
            .all(|name| forced.get(name).is_some_and(|next| circle.contains(next)))
        {
            complain(
                &circle,
                "jumps in a loop for ever",
                "break it with a choice or `-> end`",
            );
            spinning.extend(circle);
        }
    }
    for circle in strongly_connected_components(&names, |name| leads_to(dialogue, name)) {
        let inside: BTreeSet<_> = circle.iter().copied().collect();
        let exits: Vec<_> = circle
            .iter()
            .flat_map(|name| targets(dialogue, name))
            .collect();
        let closed = exits
            .iter()
            .all(|exit| node_named(exit).is_some_and(|name| inside.contains(name)));
        if closed
            && !exits.is_empty()
            && inside.is_disjoint(&spinning)
            && !inside.is_disjoint(played)
        {
            complain(
                &circle,
                "is in a loop that never ends",
                "give it a way to `-> end`",
            );
        }
    }
}

/// Whether the conversation can reach its end without taking any `wanted` step, supposing that a
/// condition may go either way. With `setting`, only a way that sets that flag counts.
pub fn can_avoid(
    dialogue: &Dialogue,
    wanted: impl Fn(&Step) -> bool,
    setting: Option<&String>,
) -> bool {
    // A place is a node (none at the end), a step in it, and whether the flag has been set.
    let start = (Some(Dialogue::START), 0, setting.is_none());
    let mut places = bfs_reach(
        start,
        |&(name, index, is_set): &(Option<&str>, usize, bool)| {
            let steps = name
                .and_then(|name| dialogue.node(name))
                .map_or(&[][..], |node| &node.steps);
            let Some(step) = steps.get(index) else {
                return Vec::new();
            };
            let mut next = Vec::new();
            if !wanted(step) {
                let is_set = is_set || setting.is_some_and(|flag| step.sets.contains(flag));
                next.push(match step.target() {
                    Some(target) => (node_named(target), 0, is_set),
                    None => (name, index + 1, is_set),
                });
            }
            let another_choice = step
                .choice()
                .and(steps.get(index + 1))
                .and_then(Step::choice)
                .is_some();
            // The first time round, a `{once}` line is said like any other.
            let skippable =
                !step.condition.flags().is_empty() || step.once && step.choice().is_some();
            if skippable || another_choice {
                next.push((name, index + 1, is_set));
            }
            next
        },
    );
    places.any(|(name, _, is_set)| name.is_none() && is_set)
}
