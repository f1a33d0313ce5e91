//! A film's body into shots and a sound track. It is read a line at a time.

use std::collections::VecDeque;

use strum::VariantNames;

use super::report::{Report, offset_in};
use super::script::written_lines;
use super::spans::inline;
use crate::content::Text;
use crate::content::film::{
    Figure, Hairstyle, Heard, Lettering, Move, Noise, Pace, Pose, Rgb, Shape, Shot, Thing, rgb,
};
use crate::content::names::{one_of, quoted, slug, suggest};

const SHAPES: &[&str] = &[
    "box", "circle", "glow", "shape", "line", "icon", "title", "figure", "camera",
];
const POSE_WORDS: &[&str] = &["at", "size", "turn", "fade", "zoom", "smile"];
const THING_WORDS: &[&str] = &[
    "round", "outline", "grid", "ripple", "pop", "in", "out", "skin", "hair", "says",
];
const LARGEST_NUMBER: f32 = 2000.0;
const LONGEST_FILM_SECONDS: f32 = 600.0;
const MOST_COPIES_IN_A_SHOT: f32 = 1000.0;
/// How long `pop`, `in` and `out` take.
const ENTRANCE_SECONDS: f32 = 0.4;

pub type Reel = (Vec<Shot>, Vec<Heard>);
pub type Colours = [(String, Rgb)];

/// A mistake: the words that it is at, its cause and its fix.
type Fault<'a> = (&'a str, String, String);

pub fn reel(report: &mut Report, body_at: usize, colours: &Colours) -> Reel {
    let file = report.text.clone();
    let mut reader = Reader {
        report,
        file: &file,
        colours,
        words: VecDeque::new(),
        last: "",
        shots: Vec::new(),
        track: Vec::new(),
        thing_failed: false,
    };
    for line in written_lines(&file[body_at..]) {
        if let Err((place, cause, fix)) = reader.line(line) {
            reader.report.error(offset_in(&file, place), cause, fix);
        }
    }
    if reader.shots.is_empty() {
        let fix = "begin one with its length and colour, as `# 4s white`";
        reader.report.error(body_at, "the film has no shots", fix);
    }
    (reader.shots, reader.track)
}

/// Every title, line and caption, in an order that a translation shares.
pub fn texts((shots, track): &mut Reel) -> Vec<&mut Text> {
    let things = shots.iter_mut().flat_map(|shot| &mut shot.things);
    let titles = things.filter_map(|thing| match &mut thing.shape {
        Shape::Title(text, _) => Some(text),
        _ => None,
    });
    let heard = track.iter_mut().filter_map(|heard| match &mut heard.noise {
        Noise::Cue(_, caption) => caption.as_mut(),
        Noise::Line(_, text) => Some(text),
    });
    titles.chain(heard).collect()
}

struct Reader<'a, 'r> {
    report: &'r mut Report,
    file: &'a str,
    colours: &'r Colours,
    /// What is left of the line, and the word last taken from it.
    words: VecDeque<&'a str>,
    last: &'a str,
    shots: Vec<Shot>,
    track: Vec<Heard>,
    /// The latest thing could not be read, so its moves have nothing to belong to.
    thing_failed: bool,
}

impl<'a> Reader<'a, '_> {
    fn fault<T>(&self, cause: impl Into<String>, fix: impl Into<String>) -> Result<T, Fault<'a>> {
        Err((self.last, cause.into(), fix.into()))
    }

    fn line(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        let (item, heading) = (line.strip_prefix(['-', '*']), line.strip_prefix('#'));
        let rest = item.or(heading.map(|rest| rest.trim_start_matches('#')));
        (self.words, self.last) = (split(rest.unwrap_or(line)), line);
        if heading.is_some() {
            return self.shot();
        }
        if self.shots.is_empty() {
            return self.fault("this line is in no shot", "put `# 4s white` above it");
        }
        match item {
            None => self.heard(line),
            Some(_) if self.peek_number().is_some() => self.movement(),
            Some(_) => self.thing(),
        }
    }

    fn word(&mut self, wanted: &str) -> Result<&'a str, Fault<'a>> {
        let Some(word) = self.words.pop_front() else {
            let cause = format!("{wanted} is missing after {}", quoted(self.last));
            return self.fault(cause, "add it");
        };
        self.last = word;
        Ok(word)
    }

    fn peek_number(&self) -> Option<f32> {
        let digits = self.words.front()?.trim_end_matches(['s', ':']);
        digits.parse().ok().filter(|value: &f32| value.is_finite())
    }

    fn number(&mut self) -> Result<f32, Fault<'a>> {
        let value = self.peek_number();
        let word = quoted(self.word("a number")?);
        match value {
            Some(value) if value.abs() <= LARGEST_NUMBER => Ok(value),
            Some(_) => self.fault(format!("{word} is too large"), "keep within 2000"),
            None => self.fault(format!("{word} is not a number"), "write one, as `1.5`"),
        }
    }

    /// Seconds from the start of the shot.
    fn moment(&mut self) -> Result<f32, Fault<'a>> {
        let length = self.shots.last().map_or(0.0, |shot| shot.seconds);
        let seconds = self.number()?;
        if !(0.0..=length).contains(&seconds) {
            let cause = format!("{seconds}s is outside this shot, which lasts {length}s");
            return self.fault(cause, "count from the start of the shot, or lengthen it");
        }
        Ok(seconds)
    }

    fn find_colour(&self, word: &str) -> Option<Rgb> {
        let named = self.colours.iter().find(|(name, _)| *name == slug(word));
        (named.map(|(_, colour)| *colour)).or_else(|| rgb(word.strip_prefix('#')?))
    }

    /// Faults the last word, which is no colour and none of `others`.
    fn unknown<T>(&self, others: &[&[&str]]) -> Result<T, Fault<'a>> {
        let colours = self.colours.iter().map(|(name, _)| name.as_str());
        let known = colours.chain(others.iter().flat_map(|words| words.iter().copied()));
        let otherwise = "if it is a colour, add it to `colours` or write it as `#fff4e0`";
        let cause = format!("{} means nothing here", quoted(self.last));
        self.fault(cause, suggest(self.last, known, otherwise))
    }

    fn colour(&mut self) -> Result<Rgb, Fault<'a>> {
        let word = self.word("a colour")?;
        self.find_colour(word).map_or_else(|| self.unknown(&[]), Ok)
    }

    fn text(&mut self, words: &str) -> Text {
        inline(self.report, words, offset_in(self.file, words))
    }

    fn quotation(&mut self) -> Result<Text, Fault<'a>> {
        let word = self.word("a quotation")?;
        let inside = word.strip_prefix(['"', '“']);
        match inside.and_then(|word| word.strip_suffix(['"', '”'])) {
            Some(words) => Ok(self.text(words)),
            None => self.fault(
                "these words are not quoted",
                "put them in \"double quotes\"",
            ),
        }
    }

    fn shot(&mut self) -> Result<(), Fault<'a>> {
        let start_seconds = self.shots.iter().map(|shot| shot.seconds).sum();
        // It is begun whatever is wrong with it, so that its lines are still checked.
        let mut shot = Shot {
            start_seconds,
            seconds: LONGEST_FILM_SECONDS,
            ..Shot::default()
        };
        let read = self.heading(&mut shot);
        self.shots.push(shot);
        read
    }

    fn heading(&mut self, shot: &mut Shot) -> Result<(), Fault<'a>> {
        let seconds = self.number()?;
        if seconds <= 0.0 || shot.start_seconds + seconds > LONGEST_FILM_SECONDS {
            let cause = "a shot must take some time, and a film at most ten minutes";
            return self.fault(cause, "change this shot's length");
        }
        shot.seconds = seconds;
        shot.ground = [self.colour()?; 2];
        if !self.words.is_empty() {
            shot.ground[1] = self.colour()?;
        }
        self.end()
    }

    fn end(&mut self) -> Result<(), Fault<'a>> {
        match self.word("") {
            Ok(word) => self.fault(format!("{} is left over", quoted(word)), "remove it"),
            Err(_) => Ok(()),
        }
    }

    fn heard(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        let fix = "write `2s Name: what they say`, `2s cue chime`, or a thing after `- `";
        if self.peek_number().is_none() {
            return self.fault("this line does not begin with a time", fix);
        }
        let seconds = self.moment()? + self.shots.last().map_or(0.0, |shot| shot.start_seconds);
        let first = self.word("a speaker or `cue`")?;
        let (name, noise) = if first == "cue" {
            let name = self.word("the name of a sound")?;
            let caption = (!self.words.is_empty()).then(|| self.quotation());
            let noise = Noise::Cue(slug(name), caption.transpose()?);
            self.end().map(|()| (name, noise))?
        } else {
            let Some((speaker, words)) = line[offset_in(line, first)..].split_once(':') else {
                return self.fault("this is not a spoken line or a cue", fix);
            };
            (speaker, Noise::Line(slug(speaker), self.text(words.trim())))
        };
        let at = offset_in(self.file, name);
        self.track.push(Heard { seconds, noise, at });
        Ok(())
    }

    /// Reads what the last word asks of a pose into `aims`. Returns whether it asked anything.
    fn aim(&mut self, aims: &mut [Option<f32>; Pose::COUNT]) -> Result<bool, Fault<'a>> {
        let (first, values) = match self.last {
            "at" => (Pose::X, vec![self.number()?, self.number()?]),
            "size" => {
                let width = self.number()?;
                let height = self.peek_number().map(|_| self.number()).transpose()?;
                (Pose::WIDTH, vec![width, height.unwrap_or(width)])
            }
            "turn" => (Pose::TURN_DEGREES, vec![self.number()?]),
            "fade" => (Pose::OPACITY, vec![self.number()?]),
            "zoom" => (Pose::ZOOM, vec![self.number()?]),
            "smile" => (Pose::SMILE, vec![self.number()?]),
            word => match self.find_colour(word) {
                Some(colour) => (Pose::COLOUR, colour.into()),
                None => return Ok(false),
            },
        };
        for (aim, value) in aims[first..].iter_mut().zip(values) {
            *aim = Some(value);
        }
        Ok(true)
    }

    fn movement(&mut self) -> Result<(), Fault<'a>> {
        let mut step = Move::default();
        step.from_seconds = self.moment()?;
        step.to_seconds = step.from_seconds;
        if self.words.front() == Some(&"to") {
            self.word("")?;
            step.to_seconds = self.moment()?;
        }
        if step.to_seconds < step.from_seconds {
            return self.fault("this move ends before it begins", "swap its times");
        }
        while let Ok(word) = self.word("") {
            match word.parse() {
                Ok(pace) => step.pace = pace,
                Err(_) if self.aim(&mut step.aims)? => {}
                Err(_) => return self.unknown(&[POSE_WORDS, Pace::VARIANTS]),
            }
        }
        match (self.shots.last_mut()).and_then(|shot| shot.things.last_mut()) {
            _ if self.thing_failed => {}
            Some(thing) => thing.moves.push(step),
            None => return self.fault("there is nothing here to move", "put a thing above it"),
        }
        Ok(())
    }

    fn shape(&mut self) -> Result<Shape, Fault<'a>> {
        Ok(match self.word("a shape")? {
            "box" => Shape::Box,
            "circle" => Shape::Circle,
            "glow" => Shape::Glow,
            "camera" => Shape::Camera,
            "title" => Shape::Title(self.quotation()?, Lettering::default()),
            "icon" => {
                let name = self.word("an icon's name")?;
                Shape::Icon(super::fields::icon(name).map_err(|(a, b)| (name, a, b.into()))?)
            }
            "figure" => Shape::Figure(Figure {
                style: Hairstyle::Short,
                skin: [0.93, 0.74, 0.6],
                hair: [0.2, 0.14, 0.12],
                speaker: String::new(),
            }),
            word @ ("shape" | "line") => {
                let (mut points, closed) = (Vec::new(), word == "shape");
                while points.len() < 2 || self.peek_number().is_some() {
                    points.push([self.number()?, self.number()?]);
                }
                Shape::Path { points, closed }
            }
            word => {
                let cause = format!("there is no shape called {}", quoted(word));
                return self.fault(cause, one_of(word, SHAPES));
            }
        })
    }

    fn thing(&mut self) -> Result<(), Fault<'a>> {
        self.thing_failed = true;
        let mut thing = Thing {
            shape: self.shape()?,
            pose: Pose::USUAL,
            corner: 0.0,
            line: 0.0,
            grid: [1.0, 1.0, 0.0, 0.0],
            ripple_seconds: 0.0,
            moves: Vec::new(),
        };
        if let Shape::Path { closed, .. } = thing.shape {
            thing.pose.0[..=Pose::Y].fill(0.0);
            thing.line = if closed { 0.0 } else { 1.0 };
        }
        let (mut aims, mut entrances) = ([None; Pose::COUNT], Vec::new());
        while let Ok(word) = self.word("") {
            match (word, &mut thing.shape) {
                ("round", _) => thing.corner = self.number()?,
                ("outline", _) => thing.line = self.number()?,
                ("ripple", _) => thing.ripple_seconds = self.number()?,
                ("grid", _) => {
                    let counts = [self.number()?, self.number()?].map(|count| count.max(1.0));
                    thing.grid = [counts[0], counts[1], self.number()?, self.number()?];
                }
                ("pop" | "in" | "out", _) => entrances.push((word, self.moment()?)),
                ("skin", Shape::Figure(figure)) => figure.skin = self.colour()?,
                ("hair", Shape::Figure(figure)) => figure.hair = self.colour()?,
                ("says", Shape::Figure(figure)) => figure.speaker = slug(self.word("a name")?),
                (_, Shape::Figure(figure)) if Hairstyle::VARIANTS.contains(&word) => {
                    figure.style = word.parse().unwrap_or(figure.style);
                }
                (_, Shape::Title(_, lettering)) if Lettering::VARIANTS.contains(&word) => {
                    *lettering = word.parse().unwrap_or_default();
                }
                _ if self.aim(&mut aims)? => {}
                _ => {
                    let (hair, letters) = (Hairstyle::VARIANTS, Lettering::VARIANTS);
                    return self.unknown(&[POSE_WORDS, THING_WORDS, hair, letters]);
                }
            }
        }
        for (part, aim) in thing.pose.0.iter_mut().zip(aims) {
            *part = aim.unwrap_or(*part);
        }
        for (word, seconds) in entrances {
            let entrance = entrance(word, seconds, &mut thing.pose);
            thing.moves.push(entrance);
        }
        let shown = self.shots.last().into_iter().flat_map(|shot| &shot.things);
        let copies = |thing: &Thing| thing.grid[0] * thing.grid[1];
        if shown.map(copies).sum::<f32>() + copies(&thing) > MOST_COPIES_IN_A_SHOT {
            return self.fault(
                "a shot can show 1000 things at most",
                "use a smaller `grid`",
            );
        }
        self.thing_failed = false;
        if let Some(shot) = self.shots.last_mut() {
            shot.things.push(thing);
        }
        Ok(())
    }
}

/// The move that `pop`, `in` or `out` stands for. A thing that is yet to enter is hidden.
fn entrance(word: &str, seconds: f32, pose: &mut Pose) -> Move {
    let mut aims = [None; Pose::COUNT];
    let (part, pace) = match word {
        "pop" => (Pose::ZOOM, Pace::Spring),
        _ => (Pose::OPACITY, Pace::Steady),
    };
    aims[part] = Some(match word {
        "out" => 0.0,
        _ => std::mem::take(&mut pose.0[part]),
    });
    Move {
        from_seconds: seconds,
        to_seconds: seconds + ENTRANCE_SECONDS,
        aims,
        pace,
    }
}

/// The words of a line. Anything in double quotes is one word.
fn split(mut line: &str) -> VecDeque<&str> {
    let mut words = VecDeque::new();
    loop {
        line = line.trim_start_matches(|letter: char| letter.is_whitespace() || letter == ',');
        let mut letters = line.char_indices();
        let end = match letters.next() {
            None => return words,
            Some((_, '"' | '“')) => (letters.find(|(_, letter)| matches!(letter, '"' | '”')))
                .map(|(at, quote)| at + quote.len_utf8()),
            Some(_) => line.find(|letter: char| letter.is_whitespace() || letter == ','),
        };
        let (word, rest) = line.split_at(end.unwrap_or(line.len()));
        words.push_back(word);
        line = rest;
    }
}
