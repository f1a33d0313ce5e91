//! Markdown in, a checked library out. `docs/content.md` describes the files.

mod appeal;
mod collection;
mod condition;
mod diagnostic;
mod dialogue;
mod document;
pub mod film;
mod library;
mod lint;
mod load;
mod locate;
mod meta;
mod names;
mod passage;
mod picture;
mod plot;
mod pseudo;
mod quest;
mod read;
mod search;
mod source;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod translation;
mod variable;
mod week;
mod words;

pub use appeal::{Appeal, ClaimPart};
pub use collection::{Collection, Entry};
pub use condition::Condition;
pub use diagnostic::{Diagnostic, Severity};
pub use dialogue::{Action, Choice, Clip, Dialogue, Line, Node, Step, Target};
pub use document::{Art, Colour, Document, Form, Motif};
pub use film::Film;
pub use library::Library;
pub use meta::{Kind, Meta, day_name};
pub use names::{APPS, fold, nearest, one_of, slug};
pub use passage::Passage;
pub use pseudo::pseudo;
pub use quest::{Aim, Stage};
pub use search::Hit;
pub use source::Source;
pub use text::{Block, Body, Link, Span, Text};
pub use translation::{Piece, Standing};
pub use variable::Variable;
pub use week::{
    Achievement, Bug, Day, Feature, Notice, Person, Reminder, Studio, StudioOption, Subscription,
};
pub use words::{Argument, Message, Words};
