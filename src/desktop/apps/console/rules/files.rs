//! The commands that read the file tree, and the filters that text is piped through.

use super::command::{Call, Command};
use super::fault::{Cause, Fault};
use super::parse::{Word, escape};
use crate::content::nearest;
use crate::story::Progress;
use crate::story::tree::{self, Entry, Tree};

/// The tree, from the shell's folder.
pub struct Files<'a> {
    pub tree: Tree<'a>,
    pub folder: &'a str,
    pub progress: &'a Progress,
}

/// Whether a name fits a pattern in which `*` stands for anything.
fn fits(name: &str, pattern: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else {
        return name == pattern;
    };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name
        .strip_prefix(first)
        .and_then(|name| name.strip_suffix(last));
    between
        .and_then(|name| {
            middle
                .split('*')
                .try_fold(name, |name, part| Some(name.split_once(part)?.1))
        })
        .is_some()
}

/// A path as the folder that it names, with its slash, and the name after that.
pub fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |cut| cut + 1))
}

impl<'a> Files<'a> {
    fn absolute(&self, path: &str) -> String {
        match path
            .strip_prefix('~')
            .filter(|rest| rest.is_empty() || rest.starts_with('/'))
        {
            Some(rest) => tree::join(tree::ROOT, rest),
            None => tree::join(self.folder, path),
        }
    }

    pub fn inside(&self, path: &str) -> Vec<Entry<'a>> {
        self.tree.list(&self.absolute(path)).unwrap_or_default()
    }

    pub fn find(&self, path: &str) -> Result<Entry<'a>, Fault> {
        self.tree.entry(&self.absolute(path)).cloned().map_err(|_| {
            let mut fault = Fault::new(Cause::Missing, path);
            fault.near = self.meant(path).map(|path| escape(&path));
            fault
        })
    }

    /// A name like this one in its folder, or else anywhere.
    fn meant(&self, path: &str) -> Option<String> {
        let (folder, name) = split(path.trim_end_matches('/'));
        let name = name.to_lowercase();
        let among = |entries: Vec<Entry>| {
            let names: Vec<_> = entries
                .iter()
                .map(|entry| entry.name.to_lowercase())
                .collect();
            let begun = names
                .iter()
                .map(String::as_str)
                .find(|each| each.split(['.', ' ']).next() == Some(&name));
            let near = begun.or_else(|| nearest(&name, names.iter().map(String::as_str)))?;
            Some(
                entries[names.iter().position(|each| each == near)?]
                    .path
                    .clone(),
            )
        };
        among(self.inside(folder)).or_else(|| among(self.tree.walk().skip(1).cloned().collect()))
    }

    pub fn expand(&self, words: &[Word]) -> Result<Vec<Entry<'a>>, Fault> {
        let mut entries = Vec::new();
        for word in words {
            if !word.wild {
                entries.push(self.find(&word.text)?);
                continue;
            }
            let (folder, pattern) = split(&word.text);
            let mut found = self.inside(folder);
            found.retain(|entry| fits(&entry.name.to_lowercase(), &pattern.to_lowercase()));
            if found.is_empty() {
                return Err(Fault::new(Cause::NoMatch, &word.text));
            }
            entries.extend(found);
        }
        Ok(entries)
    }

    fn text(&self, entry: &Entry) -> Result<String, Fault> {
        let text = entry
            .text(self.progress)
            .map_err(|_| Fault::new(Cause::IsFolder, &entry.path))?;
        // An article or a paper is named by its id here, so its title and its small print are put back.
        let Some(paper) = entry
            .document
            .filter(|document| document.meta.title != entry.name)
        else {
            return Ok(text);
        };
        let parts = [&paper.meta.title]
            .into_iter()
            .chain(paper.texts().map(|text| &text.plain));
        Ok(self
            .progress
            .fill(&parts.map(String::as_str).collect::<Vec<_>>().join("\n\n")))
    }

    pub fn list(&self, call: &Call) -> Result<Vec<String>, Fault> {
        let named = if call.operands.is_empty() {
            vec![self.find(".")?]
        } else {
            self.expand(&call.operands)?
        };
        let line = |entry: &Entry| {
            let name = format!("{}{}", entry.name, if entry.is_folder { "/" } else { "" });
            if !call.has('l') {
                return name;
            }
            let size = self.text(entry).map_or_else(
                |_| self.inside(&entry.path).len(),
                |text| text.chars().count(),
            );
            let kind = if entry.is_folder { 'd' } else { '-' };
            format!(
                "{kind}r{} {size:>6}  {name}",
                if entry.own.is_some() { 'w' } else { '-' }
            )
        };
        let mut lines = Vec::new();
        for entry in &named {
            if entry.is_folder {
                let inside = self.inside(&entry.path);
                lines.extend((named.len() > 1).then(|| format!("{}:", entry.path)));
                lines.extend(inside.iter().map(line));
            } else {
                lines.push(line(entry));
            }
        }
        Ok(lines)
    }

    /// The lines of each file that is named, with its path, or else those that were piped in.
    fn sources(
        &self,
        call: &Call,
        words: &[Word],
        input: Option<Vec<String>>,
    ) -> Result<Vec<(String, Vec<String>)>, Fault> {
        let recurses = call.command == Command::Grep && call.has('r');
        let mut entries = match (words, input) {
            ([], Some(lines)) => return Ok(vec![("-".into(), lines)]),
            ([], None) if recurses => vec![self.find(".")?],
            ([], None) => return Err(Fault::new(Cause::NoInput, "")),
            _ => self.expand(words)?,
        };
        if recurses {
            let named = |entry: &&Entry| {
                entries
                    .iter()
                    .any(|named| tree::is_within(&entry.path, &named.path))
            };
            entries = self
                .tree
                .walk()
                .filter(|entry| !entry.is_folder)
                .filter(named)
                .cloned()
                .collect();
        } else if words.iter().any(|word| word.wild) {
            entries.retain(|entry| !entry.is_folder);
        }
        let read = |entry: &Entry| match entry.is_folder && call.command == Command::Grep {
            true => Err(Fault::new(Cause::NeedsRecursion, &entry.path)),
            false => Ok((
                entry.path.clone(),
                self.text(entry)?.lines().map(String::from).collect(),
            )),
        };
        entries.iter().map(read).collect()
    }

    pub fn grep(&self, call: &Call, input: Option<Vec<String>>) -> Result<Vec<String>, Fault> {
        let case = |text: &str| {
            if call.has('i') {
                text.to_lowercase()
            } else {
                text.to_owned()
            }
        };
        let wanted = case(&call.operands[0].text);
        let sources = self.sources(call, &call.operands[1..], input)?;
        let mut found = Vec::new();
        for (path, lines) in &sources {
            let from = if sources.len() > 1 || call.has('r') {
                format!("{path}: ")
            } else {
                String::new()
            };
            let numbered = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
            let mut hits =
                numbered.filter(|(_, line)| case(line).contains(&wanted) != call.has('v'));
            if call.has('l') {
                found.extend(hits.next().map(|_| path.clone()));
            } else if call.has('c') {
                found.push(format!("{from}{}", hits.count()));
            } else {
                found.extend(hits.map(|(number, line)| match call.has('n') {
                    true => format!("{from}{number}: {line}"),
                    false => format!("{from}{line}"),
                }));
            }
        }
        Ok(found)
    }

    /// `cat`, and the commands that do one thing more.
    pub fn filter(&self, call: &Call, input: Option<Vec<String>>) -> Result<Vec<String>, Fault> {
        let sources = self.sources(call, &call.operands, input)?;
        let mut lines: Vec<_> = sources.into_iter().flat_map(|(_, lines)| lines).collect();
        match call.command {
            Command::Head => lines.truncate(call.count),
            Command::Tail => drop(lines.drain(..lines.len().saturating_sub(call.count))),
            Command::Sort => {
                lines.sort_by_cached_key(|line| line.to_lowercase());
                if call.has('r') {
                    lines.reverse();
                }
            }
            Command::Wc => {
                let words = lines
                    .iter()
                    .map(|line| line.split_whitespace().count())
                    .sum();
                let counts = [('l', lines.len()), ('w', words)].into_iter();
                let asked = counts
                    .filter(|(option, _)| call.has(*option) || call.has('l') == call.has('w'));
                lines = vec![
                    asked
                        .map(|(_, count)| count.to_string())
                        .collect::<Vec<_>>()
                        .join(" "),
                ];
            }
            _ => {}
        }
        Ok(lines)
    }
}
