//! What can be wrong with a command, and how that is put to the player.

use crate::content::{Words, nearest};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "kebab-case", prefix = "console-")]
pub enum Cause {
    LongLine,
    UnclosedQuote,
    LoneBackslash,
    NothingBeforePipe,
    NothingAfterPipe,
    Unsupported,
    UnknownCommand,
    UnknownOption,
    TooFewArguments,
    ExtraArgument,
    NotACount,
    TakesNoInput,
    NotPiped,
    NoInput,
    Missing,
    NoMatch,
    NotFolder,
    IsFolder,
    NeedsRecursion,
    NoProcess,
    NotRunning,
    Protected,
    NobodyAsked,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    /// The player's word that is at fault.
    word: String,
    /// A column or a limit.
    number: usize,
    pub near: Option<String>,
}

impl Fault {
    pub fn new(cause: Cause, word: impl Into<String>) -> Self {
        Self {
            cause,
            word: word.into(),
            number: 0,
            near: None,
        }
    }

    pub fn numbered(self, number: usize) -> Self {
        Self { number, ..self }
    }

    /// Suggests whichever candidate its word looks like a slip for.
    pub fn among<'a>(self, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        let near = nearest(&self.word.to_lowercase(), candidates).map(String::from);
        Self { near, ..self }
    }

    pub fn explain(&self, command: &str, words: &Words) -> String {
        let usage = matches!(
            self.cause,
            Cause::UnknownOption | Cause::TooFewArguments | Cause::ExtraArgument | Cause::NotACount
        );
        let cause = words.with(
            self.cause.into(),
            &[
                ("word", self.word.as_str().into()),
                ("number", self.number.into()),
            ],
        );
        let advice = match &self.near {
            Some(near) => {
                Some(words.with("console-did-you-mean", &[("near", near.as_str().into())]))
            }
            None if usage => Some(words.with(
                "console-usage",
                &[(
                    "usage",
                    words.get(&format!("console-{command}-usage")).into(),
                )],
            )),
            None => None,
        };
        [format!("{command}: {cause}")]
            .into_iter()
            .chain(advice)
            .collect::<Vec<_>>()
            .join("\n")
    }
}
