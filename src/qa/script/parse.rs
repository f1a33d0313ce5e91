//! Reads the steps of a script.

use std::path::PathBuf;
use std::str::FromStr;

use glam::{UVec2, Vec2};
use iced::{Point, Vector};

use crate::qa::Wanted;
use crate::ui::input::{Chord, Control, Stick};

const LONGEST_SECONDS: f32 = 3600.0;
const LARGEST_PIXELS: u32 = 8192;

#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    Click(Wanted),
    DoubleClick(Wanted),
    RightClick(Wanted),
    Hover(Wanted),
    Drag(Wanted, Vector),
    Scroll(f32),
    ScrollTo(Wanted),
    Point(Point),
    Type(String),
    Paste(String),
    Hold(Chord, f32),
    Down(Control),
    Up(Control),
    Look(Vec2),
    Stick(Stick, Vec2),
    Fire(f32),
    Open(String),
    Resize(UVec2),
    Unfocus,
    Restart,
    Wait(f32),
    Until(Wanted),
    Expect(Wanted, bool),
    ExpectFlag(String, bool),
    Labels,
    Hash,
    Shot(PathBuf),
    Save(PathBuf),
}

/// An example of each step, which is also the list of their names.
const EXAMPLES: [&str; 32] = [
    r#"click "Close" in "Wax""#,
    r#"double-click "todo.txt""#,
    r#"right-click "todo.txt""#,
    r#"hover "MalNews""#,
    r#"drag "MalNews" 120 -40"#,
    "scroll 3",
    r#"scroll-to "Submit""#,
    "point 640 400",
    r#"type "some words""#,
    r#"paste "some words""#,
    "key Alt+Tab",
    "hold W 2s",
    "down MouseLeft",
    "up MouseLeft",
    "look 200 0",
    "fire 1s",
    "pad South",
    "stick left 0 -1",
    r#"open "MalNews""#,
    "resize 1920x1080",
    "unfocus",
    "restart",
    "wait 2s",
    r#"until "Some words""#,
    r#"expect "Some words""#,
    r#"expect-not "Some words""#,
    "expect-flag kept-music",
    "expect-no-flag kept-music",
    "labels",
    "hash",
    "shot picture.png",
    "save progress.json",
];

/// The steps of a script with their line numbers: split at line ends and semicolons, without
/// comments, and with a word processor's quotes made straight.
pub fn split(source: &str) -> Vec<(usize, String)> {
    let mut steps = Vec::new();
    for (line, text) in (1..).zip(source.lines()) {
        steps.push((line, String::new()));
        let (mut closing, mut escaped) = (None, false);
        for mut letter in text.chars() {
            let step: &String = &steps[steps.len() - 1].1;
            match (closing, letter) {
                _ if std::mem::take(&mut escaped) => {}
                (_, '\\') => escaped = true,
                (None, '#') if step.is_empty() || step.ends_with(char::is_whitespace) => break,
                (None, ';') => {
                    steps.push((line, String::new()));
                    continue;
                }
                (None, '"' | '\'') => closing = Some(letter),
                (None, '“') => (closing, letter) = (Some('”'), '"'),
                (Some('”'), '”') => (closing, letter) = (None, '"'),
                (Some(end), _) if end == letter => closing = None,
                _ => {}
            }
            steps
                .last_mut()
                .into_iter()
                .for_each(|(_, step)| step.push(letter));
        }
    }
    let trimmed = steps
        .into_iter()
        .map(|(line, step)| (line, step.trim().to_owned()));
    trimmed.filter(|(_, step)| !step.is_empty()).collect()
}

impl FromStr for Step {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let words = shlex::split(written).ok_or("a quotation mark is never closed")?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (verb, rest) = words.split_first().ok_or("the step is empty")?;
        let verb = verb.to_lowercase();
        let wanted = |words: &[&str]| match *words {
            [words] => Ok(Wanted::from(words)),
            [words, "in", surface] => Ok(Wanted::within(words, surface)),
            _ => Err(usage(&verb)),
        };
        let key = |error: crate::ui::input::UnknownKey| error.to_string();
        Ok(match (verb.as_str(), rest) {
            ("click", _) => Self::Click(wanted(rest)?),
            ("double-click", _) => Self::DoubleClick(wanted(rest)?),
            ("right-click", _) => Self::RightClick(wanted(rest)?),
            ("hover", _) => Self::Hover(wanted(rest)?),
            ("drag", [label @ .., x, y]) => {
                Self::Drag(wanted(label)?, Vector::new(number(x)?, number(y)?))
            }
            ("scroll", [notches]) => Self::Scroll(number(notches)?),
            ("scroll-to", _) => Self::ScrollTo(wanted(rest)?),
            ("point", [x, y]) => Self::Point(Point::new(number(x)?, number(y)?)),
            ("type", [text]) => Self::Type((*text).into()),
            ("paste", [text]) => Self::Paste((*text).into()),
            ("key", [chord]) => Self::Hold(chord.parse().map_err(key)?, 0.0),
            ("hold", [chord, time]) => Self::Hold(chord.parse().map_err(key)?, seconds(time)?),
            ("down", [control]) => Self::Down(control.parse().map_err(key)?),
            ("up", [control]) => Self::Up(control.parse().map_err(key)?),
            ("look", [x, y]) => Self::Look(Vec2::new(number(x)?, number(y)?)),
            ("stick", [side @ ("left" | "right"), x, y]) => {
                let stick = if *side == "left" {
                    Stick::Left
                } else {
                    Stick::Right
                };
                Self::Stick(stick, Vec2::new(number(x)?, number(y)?))
            }
            ("fire", [time]) => Self::Fire(seconds(time)?),
            ("pad", [button]) => {
                let chord = format!("Pad{}", button.trim_start_matches("DPad")).parse();
                let unknown =
                    format!("`{button}` is not a button, such as South, East, Up or Start");
                Self::Hold(chord.map_err(|_| unknown)?, 0.0)
            }
            ("open", [name]) => Self::Open((*name).into()),
            ("resize", [size]) => Self::Resize(parse_size(size)?),
            ("unfocus", []) => Self::Unfocus,
            ("restart", []) => Self::Restart,
            ("wait", [time]) => Self::Wait(seconds(time)?),
            ("until", _) => Self::Until(wanted(rest)?),
            ("expect", _) => Self::Expect(wanted(rest)?, true),
            ("expect-not", _) => Self::Expect(wanted(rest)?, false),
            ("expect-flag", [flag]) => Self::ExpectFlag((*flag).into(), true),
            ("expect-no-flag", [flag]) => Self::ExpectFlag((*flag).into(), false),
            ("labels", []) => Self::Labels,
            ("hash", []) => Self::Hash,
            ("shot", [path]) => Self::Shot(path.into()),
            ("save", [path]) => Self::Save(path.into()),
            _ => return Err(usage(&verb)),
        })
    }
}

/// How to write the step with this name, or the nearest name.
fn usage(verb: &str) -> String {
    let name = |example: &'static str| example.split(' ').next().unwrap_or(example);
    let short: String = verb.chars().take(32).collect();
    let nearest = EXAMPLES
        .into_iter()
        .min_by_key(|example| strsim::osa_distance(&short, name(example)));
    match nearest.unwrap_or_default() {
        example if name(example) == verb => format!("write it like `{example}`"),
        example => format!("there is no such step; did you mean one like `{example}`?"),
    }
}

fn number(written: &str) -> Result<f32, String> {
    let number = written
        .parse()
        .ok()
        .filter(|number: &f32| number.abs() <= 1e6);
    number.ok_or_else(|| format!("`{written}` is not a number from -1000000 to 1000000"))
}

fn seconds(written: &str) -> Result<f32, String> {
    let (digits, unit) =
        written.split_at(written.find(char::is_alphabetic).unwrap_or(written.len()));
    let unit = match unit {
        "ms" => Some(0.001),
        "s" => Some(1.0),
        "m" | "min" => Some(60.0),
        _ => None,
    };
    let seconds = unit
        .zip(digits.parse::<f32>().ok())
        .map(|(unit, count)| unit * count);
    (seconds.filter(|seconds| (0.0..=LONGEST_SECONDS).contains(seconds)))
        .ok_or_else(|| format!("`{written}` is not a time of up to an hour, such as 2s or 250ms"))
}

/// Reads `1280x800`.
pub fn parse_size(written: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.parse().ok().filter(|side| *side <= LARGEST_PIXELS);
    let sides = written.split_once(['x', 'X', '×']);
    (sides.and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)))).ok_or_else(
        || {
            format!(
                "`{written}` is not a size such as 1280x800, of at most {LARGEST_PIXELS} a side"
            )
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_a_step() {
        for example in EXAMPLES {
            assert!(example.parse::<Step>().is_ok(), "{example}");
        }
    }

    #[test]
    fn steps_split_at_semicolons_and_lines_but_never_inside_quotes() {
        let source =
            "# a comment; all of it\r\nclick \"a; b # c\" ; wait 1s # why\n\nexpect “it's” ;";
        let expected = [
            (2, "click \"a; b # c\""),
            (2, "wait 1s"),
            (4, "expect \"it's\""),
        ];
        assert_eq!(
            split(source),
            expected.map(|(line, step)| (line, step.to_owned()))
        );
    }

    #[test]
    fn a_mistake_names_its_fix() {
        for (written, fix) in [
            ("clik \"Start\"", "did you mean one like `click"),
            ("click Start over", "write it like `click \"Close\""),
            ("click \"Start", "never closed"),
            ("wait 2", "such as 2s"),
            ("wait 99999s", "up to an hour"),
            ("look NaN 0", "not a number"),
            ("resize 99999x5", "at most 8192"),
            ("key Hyperdrive", "is not a key"),
        ] {
            let error = written.parse::<Step>().unwrap_err();
            assert!(error.contains(fix), "{written}: {error}");
        }
    }
}
