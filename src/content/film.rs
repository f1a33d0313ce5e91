//! A film as written: shots of things that move, with sounds and spoken lines.

use super::names::{quoted, slug};
use super::read::{Scalar, Sheet};
use super::{Meta, Text};
use lucide_icons::Icon;

/// Red, green and blue, from 0 to 1.
pub type Rgb = [f32; 3];

#[derive(Debug, Clone)]
pub struct Film {
    pub meta: Meta,
    /// A line for the shelf.
    pub about: String,
    pub stock: Stock,
    /// The moment that stands for it on the shelf.
    pub poster_seconds: f32,
    /// Those who speak in it and are not in `people`.
    pub cast: Vec<Narrator>,
    pub shots: Vec<Shot>,
    /// In order of time.
    pub track: Vec<Heard>,
}

#[derive(Debug, Clone)]
pub struct Narrator {
    /// The slug of the name that lines are written with.
    pub id: String,
    pub name: String,
    pub pitch_hz: f32,
}

/// What it seems to have been shot on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Stock {
    #[default]
    Clean,
    Print,
    Soft,
    Tape,
}

#[derive(Debug, Clone, Default)]
pub struct Shot {
    /// From the start of the film. The times of its moves are from here.
    pub start_seconds: f32,
    pub seconds: f32,
    /// At the top and at the bottom.
    pub ground: [Rgb; 2],
    /// Back to front.
    pub things: Vec<Thing>,
}

#[derive(Debug, Clone)]
pub struct Thing {
    pub shape: Shape,
    pub pose: Pose,
    pub corner: f32,
    /// Drawn as an outline of this width, where it is above 0.
    pub line: f32,
    /// Columns, rows, and the steps across and down between copies.
    pub grid: [f32; 4],
    /// How much later each copy moves than the one before.
    pub ripple_seconds: f32,
    pub moves: Vec<Move>,
}

#[derive(Debug, Clone)]
pub enum Shape {
    Box,
    Circle,
    /// A pool of light that fades to nothing at its edge.
    Glow,
    /// Points measured from the thing's place. A closed one is filled.
    Path {
        points: Vec<[f32; 2]>,
        closed: bool,
    },
    Icon(Icon),
    Title(Text, Lettering),
    Figure(Figure),
    /// Not drawn: its pose is where the shot looks from.
    Camera,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Lettering {
    #[default]
    Plain,
    Bold,
    Serif,
    Italic,
    Mono,
}

/// Somebody's head and shoulders.
#[derive(Debug, Clone)]
pub struct Figure {
    pub style: Hairstyle,
    pub skin: Rgb,
    pub hair: Rgb,
    /// The slug of the speaker whose lines move its mouth.
    pub speaker: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Hairstyle {
    Short,
    Bob,
    Bun,
    Bald,
    /// No hair and no face.
    Blank,
}

/// Everything about a thing that a move can change, indexed by these constants.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose(pub [f32; Self::COUNT]);

impl Pose {
    pub const X: usize = 0;
    pub const Y: usize = 1;
    pub const WIDTH: usize = 2;
    pub const HEIGHT: usize = 3;
    pub const TURN_DEGREES: usize = 4;
    pub const OPACITY: usize = 5;
    pub const ZOOM: usize = 6;
    pub const SMILE: usize = 7;
    /// The first of three.
    pub const COLOUR: usize = 8;
    pub const COUNT: usize = 11;
    /// White, 10 across, in the middle of the picture.
    pub const USUAL: Self = Self([80.0, 45.0, 10.0, 10.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]);
}

#[derive(Debug, Clone, Default)]
pub struct Move {
    pub from_seconds: f32,
    pub to_seconds: f32,
    /// Where it takes each part of the pose that it changes.
    pub aims: [Option<f32>; Pose::COUNT],
    pub pace: Pace,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    #[default]
    Smooth,
    Steady,
    Drop,
    Brake,
    Spring,
    /// There and back for the rest of the shot.
    Swing,
    /// Again from the start for the rest of the shot.
    Loop,
}

/// Something on the sound track.
#[derive(Debug, Clone)]
pub struct Heard {
    /// From the start of the film.
    pub seconds: f32,
    pub noise: Noise,
    /// The byte offset in its file of the cue's or the speaker's name.
    pub at: usize,
}

#[derive(Debug, Clone)]
pub enum Noise {
    /// A sound by name, with the words that caption it.
    Cue(String, Option<Text>),
    /// The slug of a speaker, and what they say.
    Line(String, Text),
}

impl Film {
    /// The size of the picture, in the units that things are placed in.
    pub const STAGE: [f32; 2] = [160.0, 90.0];

    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let fields = &mut sheet.fields;
        let mut colours = vec![("black".into(), [0.0; 3]), ("white".into(), [1.0; 3])];
        for Scalar { text, at, .. } in fields.list("colours") {
            let named = text.split_once(' ');
            match named.and_then(|(name, hex)| Some((slug(name), rgb(hex.trim())?))) {
                Some(colour) => colours.push(colour),
                None => {
                    let cause = format!("{} is not a name and a colour", quoted(&text));
                    (fields.report).error(at, cause, "write it as `cream fff4e0`, with no `#`");
                }
            }
        }
        let cast = fields.records("cast", |member| {
            let name = member.required("name").scalar("name").unwrap_or_default();
            let pitch = member.required("pitch").number("pitch", 30.0..=2000.0);
            Narrator {
                id: slug(&name.text),
                name: member.as_prose(name),
                pitch_hz: pitch.unwrap_or_default(),
            }
        });
        let about = fields.prose("about").unwrap_or_default();
        let stock = fields.variant("stock", "stock").unwrap_or_default();
        let poster_seconds = fields.number("poster", 0.0..=3600.0).unwrap_or(0.0);
        let (shots, mut track) = sheet.reel(&colours);
        track.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Self {
            meta,
            about,
            stock,
            poster_seconds,
            cast,
            shots,
            track,
        }
    }

    pub fn seconds(&self) -> f32 {
        (self.shots.last()).map_or(0.0, |shot| shot.start_seconds + shot.seconds)
    }
}

/// Six hexadecimal digits.
pub(super) fn rgb(hex: &str) -> Option<Rgb> {
    let well_formed = hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit());
    let packed = u32::from_str_radix(hex, 16).ok().filter(|_| well_formed)?;
    let [_, red, green, blue] = packed.to_be_bytes();
    Some([red, green, blue].map(|part| f32::from(part) / 255.0))
}
