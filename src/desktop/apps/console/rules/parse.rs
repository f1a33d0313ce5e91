//! A command line as words and pipes.

use super::fault::{Cause, Fault};

pub const MOST_CHARS: usize = 400;
/// What other shells give a meaning to. Taking them as letters would do something unexpected.
const UNSUPPORTED: [char; 4] = ['<', '>', ';', '&'];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    /// Whether it has a `*` outside quotes.
    pub wild: bool,
    /// The byte of the line at which it begins.
    pub at: usize,
}

/// A line read as far as it goes, which may be the middle of a word.
#[derive(Debug, Default)]
pub struct Scan {
    /// The words of each command before the last pipe.
    pub piped: Vec<Vec<Word>>,
    /// The finished words after it.
    pub words: Vec<Word>,
    pub unfinished: Option<Word>,
    /// The first thing wrong with it.
    pub fault: Option<Fault>,
}

pub fn scan(line: &str) -> Scan {
    let mut scan = Scan::default();
    let fault = |cause, at: usize, letter: char| {
        Fault::new(cause, letter).numbered(line[..at].chars().count() + 1)
    };
    let (mut quote, mut escape, mut pipe) = (None, None, None);
    for (at, letter) in line.char_indices() {
        let bare = quote.is_none() && escape.is_none();
        if bare && (letter.is_whitespace() || letter == '|') {
            scan.words.extend(scan.unfinished.take());
            if letter == '|' {
                let empty = scan
                    .words
                    .is_empty()
                    .then(|| fault(Cause::NothingBeforePipe, at, letter));
                scan.fault = scan.fault.or(empty);
                scan.piped.push(std::mem::take(&mut scan.words));
                pipe = Some(at);
            }
            continue;
        }
        let word = scan.unfinished.get_or_insert(Word {
            at,
            ..Word::default()
        });
        match (quote, letter) {
            _ if escape.take().is_some() => word.text.push(letter),
            (None | Some((_, '"')), '\\') => escape = Some(at),
            (None, '"' | '\'' | '“') => quote = Some((at, letter)),
            (Some((_, '"')), '"') | (Some((_, '\'')), '\'') | (Some((_, '“')), '”') => {
                quote = None
            }
            (None, _) if UNSUPPORTED.contains(&letter) && scan.fault.is_none() => {
                scan.fault = Some(fault(Cause::Unsupported, at, letter));
            }
            _ => {
                word.wild |= bare && letter == '*';
                word.text.push(letter);
            }
        }
    }
    let dangling = pipe.filter(|_| scan.words.is_empty() && scan.unfinished.is_none());
    scan.fault = (scan.fault)
        .or(quote.map(|(at, letter)| fault(Cause::UnclosedQuote, at, letter)))
        .or(escape.map(|at| fault(Cause::LoneBackslash, at, '\\')))
        .or(dangling.map(|at| fault(Cause::NothingAfterPipe, at, '|')));
    scan
}

/// The commands of a line, each with at least one word.
pub fn parse(line: &str) -> Result<Vec<Vec<Word>>, Fault> {
    if line.chars().nth(MOST_CHARS).is_some() {
        return Err(Fault::new(Cause::LongLine, "").numbered(MOST_CHARS));
    }
    let Scan {
        mut piped,
        mut words,
        unfinished,
        fault,
    } = scan(line);
    words.extend(unfinished);
    piped.extend((!words.is_empty()).then_some(words));
    fault.map_or(Ok(piped), Err)
}

/// How to write some text so that it is read as part of one word.
pub fn escape(text: &str) -> String {
    let special = |letter: char| {
        letter.is_whitespace() || "|\\\"'“*".contains(letter) || UNSUPPORTED.contains(&letter)
    };
    text.chars()
        .flat_map(|letter| special(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}
