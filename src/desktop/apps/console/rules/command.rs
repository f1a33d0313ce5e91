//! The commands, and what each takes.

use strum::VariantNames;

use super::fault::{Cause, Fault};
use super::parse::Word;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Command {
    Help,
    Man,
    Ls,
    Cd,
    Pwd,
    Cat,
    Grep,
    Head,
    Tail,
    Sort,
    Wc,
    Echo,
    Open,
    Ps,
    Kill,
    History,
    Clear,
    Whoami,
    Date,
    Tell,
    Hint,
}

/// What people type from habit, and what does that here.
const HABITS: [(&str, &str); 9] = [
    ("dir", "ls"),
    ("type", "cat"),
    ("less", "cat"),
    ("more", "cat"),
    ("find", "grep -r"),
    ("top", "ps"),
    ("cls", "clear"),
    ("start", "open"),
    ("exit", "kill console"),
];

impl Command {
    pub fn named(name: &str) -> Result<Self, Fault> {
        name.parse().map_err(|_| {
            let mut fault =
                Fault::new(Cause::UnknownCommand, name).among(Self::VARIANTS.iter().copied());
            let habit = HABITS.iter().find(|(habit, _)| *habit == name);
            fault.near = habit.map(|(_, here)| (*here).into()).or(fault.near);
            fault
        })
    }

    /// Its option letters, and the fewest and the most other words.
    fn takes(self) -> (&'static str, usize, usize) {
        const ANY: usize = usize::MAX;
        match self {
            Self::Help | Self::Cd => ("", 0, 1),
            Self::Man | Self::Open => ("", 1, 1),
            Self::Ls => ("la", 0, ANY),
            Self::Cat | Self::Echo => ("", 0, ANY),
            Self::Grep => ("ivclnr", 1, ANY),
            Self::Head | Self::Tail => ("n", 0, ANY),
            Self::Sort => ("r", 0, ANY),
            Self::Wc => ("lw", 0, ANY),
            Self::Kill => ("9", 1, ANY),
            Self::Tell => ("", 1, ANY),
            Self::Pwd
            | Self::Ps
            | Self::History
            | Self::Clear
            | Self::Whoami
            | Self::Date
            | Self::Hint => ("", 0, 0),
        }
    }

    pub fn reads_input(self) -> bool {
        matches!(
            self,
            Self::Cat | Self::Grep | Self::Head | Self::Tail | Self::Sort | Self::Wc
        )
    }

    /// Whether it does something, where the others only print.
    pub fn acts(self) -> bool {
        matches!(
            self,
            Self::Cd | Self::Open | Self::Kill | Self::Clear | Self::Tell | Self::Hint
        )
    }
}

/// A command with its words sorted out.
pub struct Call {
    pub command: Command,
    options: String,
    /// For `head` and `tail`.
    pub count: usize,
    pub operands: Vec<Word>,
}

impl Call {
    pub fn new(command: Command, words: &[Word]) -> Result<Self, Fault> {
        let (letters, fewest, most) = command.takes();
        let mut call = Self {
            command,
            options: String::new(),
            count: 10,
            operands: Vec::new(),
        };
        let counts = matches!(command, Command::Head | Command::Tail);
        let mut literal = matches!(command, Command::Echo | Command::Tell);
        let mut words = words.iter();
        while let Some(word) = words.next() {
            match word
                .text
                .strip_prefix('-')
                .filter(|rest| !literal && !rest.is_empty())
            {
                None => call.operands.push(word.clone()),
                Some("-") => literal = true,
                Some("-help") => {
                    let text = <&str>::from(command).into();
                    return Self::new(
                        Command::Man,
                        &[Word {
                            text,
                            ..Word::default()
                        }],
                    );
                }
                Some(rest)
                    if counts
                        && rest
                            .starts_with(|first: char| first == 'n' || first.is_ascii_digit()) =>
                {
                    let count = match rest {
                        "n" => {
                            &words
                                .next()
                                .ok_or(Fault::new(Cause::TooFewArguments, ""))?
                                .text
                        }
                        joined => joined.trim_start_matches('n'),
                    };
                    call.count = count
                        .parse()
                        .map_err(|_| Fault::new(Cause::NotACount, count))?;
                }
                Some(rest) => match rest.chars().find(|letter| !letters.contains(*letter)) {
                    Some('-') => return Err(Fault::new(Cause::UnknownOption, &word.text)),
                    Some(letter) => {
                        return Err(Fault::new(Cause::UnknownOption, format!("-{letter}")));
                    }
                    None => call.options += rest,
                },
            }
        }
        match call.operands.get(most) {
            Some(extra) => Err(Fault::new(Cause::ExtraArgument, &extra.text)),
            None if call.operands.len() < fewest => Err(Fault::new(Cause::TooFewArguments, "")),
            None => Ok(call),
        }
    }

    pub fn has(&self, option: char) -> bool {
        self.options.contains(option)
    }
}
