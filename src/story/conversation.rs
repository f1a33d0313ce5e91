//! Playing a dialogue: for Chat, for PROCTOR and for the epilogue.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Clipping, Effect, Progress};
use crate::content::{Action, Clip, Dialogue, Library, Line, Node, Span, Step, Target, Text};

/// More jumps than this with nothing said is a loop, and ends the conversation.
const MOST_JUMPS: usize = 256;

/// Something that was said, as the history keeps it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Said {
    pub speaker: String,
    /// The id of the line or the choice.
    pub line: String,
    /// The wording as it was, with its variables unfilled.
    pub text: String,
    /// What the player showed with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clipping: Option<Clipping>,
}

impl Said {
    pub fn is_player(&self) -> bool {
        self.speaker.eq_ignore_ascii_case(Line::PLAYER)
    }

    /// The line with its styles and links, in today's language, or as it was if it has since been
    /// cut from the file. This is also what to clip.
    pub fn text(&self, dialogue: &Dialogue) -> Text {
        let written = dialogue.texts().find(|text| text.id == self.line).cloned();
        written.unwrap_or_else(|| {
            Text::new(
                &self.line,
                vec![Span {
                    text: self.text.clone(),
                    ..Span::default()
                }],
            )
        })
    }
}

/// What comes next.
#[derive(Debug, Clone, PartialEq)]
pub enum Turn<'a> {
    /// [`Conversation::advance`] says it.
    Line(&'a Line),
    Choices(Vec<Offer<'a>>),
    /// [`Conversation::advance`] makes it final, if it is not already.
    End,
}

/// One thing that the player may say.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Offer<'a> {
    pub text: &'a Text,
    /// It is taken with [`Conversation::reply_with`]. All such choices are offered as one.
    pub wants_clipping: bool,
}

/// A place in a dialogue, and what has been said there. The default is at `start`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Conversation {
    pub node: String,
    /// How many of the node's steps are behind it.
    pub position: usize,
    pub history: Vec<Said>,
    /// The `{once}` lines and choices that are used up.
    pub spent: BTreeSet<String>,
    pub ended: bool,
}

/// Where a conversation next waits, and the flags of the jumps that lead there.
struct Ahead<'a> {
    stop: Option<(&'a Node, usize)>,
    sets: Vec<&'a str>,
}

impl Conversation {
    /// A conversation that begins at some other node than `start`.
    pub fn at(node: &str) -> Self {
        Self {
            node: node.into(),
            ..Self::default()
        }
    }

    /// Where it is in a file that may have been edited since. It goes on after the line last
    /// said, wherever that has moved, and begins again if its node is gone.
    fn resume<'a>(&self, dialogue: &'a Dialogue) -> Option<(&'a Node, usize)> {
        let Some(node) = dialogue.node(&self.node) else {
            return Some((dialogue.node(Dialogue::START)?, 0));
        };
        let last = self.history.last().filter(|_| self.position > 0);
        let is_last = |step: &Step| {
            step.text()
                .zip(last)
                .is_some_and(|(text, said)| text.id == said.line)
        };
        let is_line = |step: &Step| matches!(step.action, Action::Say(_));
        let position = node
            .steps
            .iter()
            .position(is_last)
            .map(|index| index + 1)
            .unwrap_or_else(|| {
                // Never past a choice or a jump that lines have been cut from above.
                let behind = &node.steps[..self.position.min(node.steps.len())];
                behind
                    .iter()
                    .rposition(is_line)
                    .map_or(0, |index| index + 1)
            });
        Some((node, position))
    }

    fn is_open(&self, step: &Step, progress: &Progress, ahead: &[&str]) -> bool {
        let spent = step.once
            && step
                .text()
                .is_some_and(|text| self.spent.contains(&text.id));
        !spent
            && step
                .condition
                .holds(&|flag| progress.has(flag) || ahead.contains(&flag))
    }

    fn look_ahead<'a>(&self, dialogue: &'a Dialogue, progress: &Progress) -> Ahead<'a> {
        let mut sets = Vec::new();
        let mut place = self.resume(dialogue).filter(|_| !self.ended);
        for _ in 0..MOST_JUMPS {
            let Some((node, from)) = place else { break };
            let mut steps = node.steps.iter().enumerate().skip(from);
            let Some((index, step)) = steps.find(|(_, step)| self.is_open(step, progress, &sets))
            else {
                break;
            };
            let Action::Jump(target) = &step.action else {
                return Ahead {
                    stop: Some((node, index)),
                    sets,
                };
            };
            sets.extend(step.sets.iter().map(String::as_str));
            place = destination(dialogue, target).map(|node| (node, 0));
        }
        Ahead { stop: None, sets }
    }

    /// The choices on offer where it waits.
    fn choices<'a>(&self, ahead: &Ahead<'a>, progress: &Progress) -> Vec<&'a Step> {
        let steps = ahead
            .stop
            .map_or(&[][..], |(node, index)| &node.steps[index..]);
        let group = steps.iter().take_while(|step| step.choice().is_some());
        group
            .filter(|step| self.is_open(step, progress, &ahead.sets))
            .collect()
    }

    pub fn turn<'a>(&self, dialogue: &'a Dialogue, progress: &Progress) -> Turn<'a> {
        let ahead = self.look_ahead(dialogue, progress);
        let Some((node, index)) = ahead.stop else {
            return Turn::End;
        };
        if let Action::Say(line) = &node.steps[index].action {
            return Turn::Line(line);
        }
        let mut offers: Vec<Offer> = Vec::new();
        for choice in self
            .choices(&ahead, progress)
            .into_iter()
            .filter_map(Step::choice)
        {
            let wants_clipping = choice.clip.is_some();
            if !(wants_clipping && offers.iter().any(|offer| offer.wants_clipping)) {
                offers.push(Offer {
                    text: &choice.text,
                    wants_clipping,
                });
            }
        }
        Turn::Choices(offers)
    }

    /// Says the next line, which joins the history. Does nothing while a choice is waiting. When
    /// nothing is left the conversation ends, and the file counts as read.
    pub fn advance(&mut self, dialogue: &Dialogue, progress: &mut Progress) -> Vec<Effect> {
        let ahead = self.look_ahead(dialogue, progress);
        let Some((node, index)) = ahead.stop else {
            return self.end_if_over(dialogue, progress);
        };
        let step = &node.steps[index];
        let Action::Say(line) = &step.action else {
            return Vec::new();
        };
        (self.node, self.position) = (node.name.clone(), index + 1);
        let mut effects = progress.set_all(ahead.sets);
        effects.extend(self.say(step, &line.speaker, None, progress));
        effects.extend(self.end_if_over(dialogue, progress));
        effects
    }

    /// Takes the offer at this place in [`Turn::Choices`], unless it wants a clipping.
    pub fn choose(
        &mut self,
        dialogue: &Dialogue,
        progress: &mut Progress,
        offer: usize,
    ) -> Vec<Effect> {
        let Turn::Choices(offers) = self.turn(dialogue, progress) else {
            return Vec::new();
        };
        let Some(offer) = offers.get(offer).filter(|offer| !offer.wants_clipping) else {
            return Vec::new();
        };
        let chosen = |step: &Step| step.text().is_some_and(|text| text.id == offer.text.id);
        self.take(dialogue, progress, chosen, None)
            .unwrap_or_default()
    }

    /// Shows a clipping: to the first choice that names it, else to the one that takes any.
    /// `None` if no choice takes it.
    pub fn reply_with(
        &mut self,
        library: &Library,
        dialogue: &Dialogue,
        progress: &mut Progress,
        clipping: &Clipping,
    ) -> Option<Vec<Effect>> {
        fn clip(step: &Step) -> Option<&Clip> {
            step.choice()?.clip.as_ref()
        }
        let names_it = |step: &Step| matches!(clip(step), Some(Clip::OneOf(links)) if links.iter().any(|link| clipping.is(library, link)));
        self.take(dialogue, progress, names_it, Some(clipping))
            .or_else(|| {
                self.take(
                    dialogue,
                    progress,
                    |step| clip(step) == Some(&Clip::Any),
                    Some(clipping),
                )
            })
    }

    fn take(
        &mut self,
        dialogue: &Dialogue,
        progress: &mut Progress,
        wanted: impl Fn(&Step) -> bool,
        clipping: Option<&Clipping>,
    ) -> Option<Vec<Effect>> {
        let ahead = self.look_ahead(dialogue, progress);
        let step = self
            .choices(&ahead, progress)
            .into_iter()
            .find(|step| wanted(step))?;
        let mut effects = progress.set_all(ahead.sets);
        effects.extend(self.say(step, Line::PLAYER, clipping, progress));
        match destination(dialogue, step.target()?) {
            Some(node) => {
                (self.node, self.position) = (node.name.clone(), 0);
                effects.extend(self.end_if_over(dialogue, progress));
            }
            None => effects.extend(self.end(dialogue, progress)),
        }
        Some(effects)
    }

    fn say(
        &mut self,
        step: &Step,
        speaker: &str,
        clipping: Option<&Clipping>,
        progress: &mut Progress,
    ) -> Vec<Effect> {
        if let Some(text) = step.text() {
            self.history.push(Said {
                speaker: speaker.into(),
                line: text.id.clone(),
                text: text.plain.clone(),
                clipping: clipping.cloned(),
            });
            self.spent.extend(step.once.then(|| text.id.clone()));
        }
        progress.set_all(&step.sets)
    }

    fn end_if_over(&mut self, dialogue: &Dialogue, progress: &mut Progress) -> Vec<Effect> {
        let ahead = self.look_ahead(dialogue, progress);
        if self.ended || ahead.stop.is_some() {
            return Vec::new();
        }
        let mut effects = progress.set_all(ahead.sets);
        effects.extend(self.end(dialogue, progress));
        effects
    }

    fn end(&mut self, dialogue: &Dialogue, progress: &mut Progress) -> Vec<Effect> {
        self.ended = true;
        let mut effects = progress.mark_read(&dialogue.meta);
        effects.push(Effect::Save);
        effects
    }
}

fn destination<'a>(dialogue: &'a Dialogue, target: &Target) -> Option<&'a Node> {
    match target {
        Target::Node(name) => dialogue.node(name),
        Target::End => None,
    }
}

impl Progress {
    /// The lines of one node whose conditions hold, for speech that is picked rather than played.
    pub fn lines<'a>(&self, dialogue: &'a Dialogue, node: &str) -> Vec<&'a Line> {
        let steps = dialogue.node(node).into_iter().flat_map(|node| &node.steps);
        let open = steps.filter(|step| step.condition.holds(&|flag| self.has(flag)));
        open.filter_map(|step| match &step.action {
            Action::Say(line) => Some(line),
            _ => None,
        })
        .collect()
    }
}
