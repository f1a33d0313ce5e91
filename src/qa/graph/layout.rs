//! Sets the graph out as a column for each day and one for the endings.

use std::collections::BTreeMap;

use iced::{Color, Point, Rectangle, Size, Vector, color};

use super::drawing::{Drawing, Ink, Words};
use super::{File, Flag, Graph};
use crate::content::day_name;
use crate::ui::theme::{self, Accent};

const MARGIN: f32 = 44.0;
const TOP: f32 = 168.0;
const CARD_WIDTH: f32 = 264.0;
const GUTTER: f32 = 84.0;
const HEAD_HEIGHT: f32 = 44.0;
const ROW_HEIGHT: f32 = 21.0;
const PAD: f32 = 12.0;
/// After the five days.
const ENDINGS: usize = 5;

struct Card<'a> {
    file: &'a File,
    /// The flags that it sets and some other file uses. For an ending, those that change its lines.
    flags: Vec<(&'a str, &'a Flag)>,
    bounds: Rectangle,
}

fn accent(file: &File) -> Accent {
    match file.kind.as_str() {
        _ if file.ending => theme::PINK,
        "news" => theme::RED,
        "wax" | "files" => theme::AMBER,
        "chat" => theme::GREEN,
        "appeals" => theme::INDIGO,
        "studio" => theme::ORANGE,
        "subscriptions" => theme::TEAL,
        "days" => theme::GREY,
        _ => theme::BLUE,
    }
}

fn words(text: impl Into<String>, size: f32, colour: Color) -> Words {
    Words {
        text: text.into(),
        size,
        bold: false,
        colour,
    }
}

fn bold(text: impl Into<String>, size: f32, colour: Color) -> Words {
    Words {
        bold: true,
        ..words(text, size, colour)
    }
}

fn left_of(column: usize) -> f32 {
    MARGIN + column as f32 * (CARD_WIDTH + GUTTER)
}

impl Graph {
    /// Days, endings, and the files whose flags matter elsewhere. The main line comes first in each column.
    fn cards(&self) -> Vec<Card<'_>> {
        let card = |file| {
            let file: &File = file;
            let flags = file
                .sets
                .iter()
                .map(|name| (name.as_str(), &self.flags[name]));
            let matters = |(_, flag): &(_, &Flag)| {
                let mut users = flag.opens.iter().chain(&flag.hides).chain(&flag.varies);
                flag.ends_day || users.any(|id| *id != file.id)
            };
            let all = self.flags.iter().map(|(name, flag)| (name.as_str(), flag));
            let flags = match file.ending {
                true => all
                    .filter(|(_, flag)| flag.varies.contains(&file.id))
                    .collect(),
                false => flags.filter(matters).collect(),
            };
            let bounds = Rectangle::default();
            Card {
                file,
                flags,
                bounds,
            }
        };
        let mut cards: Vec<_> = self.files.iter().map(card).collect();
        cards.retain(|card| card.file.ending || card.file.kind == "days" || !card.flags.is_empty());
        cards.sort_by_key(|card| {
            let main = card.flags.iter().any(|(_, flag)| flag.ends_day);
            (
                card.file.kind != "days",
                !main,
                card.file.needs.is_empty(),
                &card.file.kind,
            )
        });
        let mut tops = [TOP; ENDINGS + 1];
        for Card {
            file,
            flags,
            bounds,
        } in &mut cards
        {
            let column = if file.ending {
                ENDINGS
            } else {
                usize::from(file.day) - 1
            };
            let rows = flags.len() as f32 * ROW_HEIGHT;
            let size = Size::new(CARD_WIDTH, HEAD_HEIGHT + rows + 6.0);
            *bounds = Rectangle::new(Point::new(left_of(column), tops[column]), size);
            tops[column] += size.height + 14.0;
        }
        cards
    }

    pub fn draw(&self) -> Drawing {
        let cards = self.cards();
        let bottom = (cards.iter().map(|it| it.bounds.y + it.bounds.height)).fold(TOP, f32::max);
        let size = Size::new(left_of(ENDINGS) + CARD_WIDTH + MARGIN, bottom + MARGIN);
        let mut drawing = Drawing::new(size);
        drawing.rounded(Rectangle::with_size(size), 0.0, Ink::Fill, color!(0xf8f6fc));
        self.legend(&mut drawing);
        for column in 0..=ENDINGS {
            let corner = Point::new(left_of(column) - 14.0, TOP - 52.0);
            let lane = Size::new(CARD_WIDTH + 28.0, bottom + 14.0 - corner.y);
            drawing.rounded(
                Rectangle::new(corner, lane),
                18.0,
                Ink::Fill,
                color!(0xedeaf5),
            );
            let name = if column == ENDINGS {
                "Endings".into()
            } else {
                day_name(column as u8 + 1)
            };
            drawing.write(
                corner + Vector::new(26.0, 28.0),
                bold(name, 18.0, theme::INK),
            );
        }
        for column in 0..ENDINGS {
            let [from, to] = [CARD_WIDTH + 24.0, CARD_WIDTH + GUTTER - 30.0]
                .map(|x| Point::new(left_of(column) + x, TOP - 24.0));
            drawing.curve([from, from, to, to], Ink::Line(3.0), theme::GREY.light);
            drawing.head(to + Vector::new(8.0, 0.0), 11.0, theme::GREY.light);
        }
        arrows(&cards, &mut drawing);
        cards.iter().for_each(|card| card.draw(&mut drawing));
        drawing
    }

    fn legend(&self, drawing: &mut Drawing) {
        drawing.write(
            Point::new(MARGIN - 12.0, 48.0),
            bold("The week", 30.0, theme::INK),
        );
        let about = format!(
            "{} flags in {} files. A card is a file, with the flags that it sets and how many files each opens, hides or varies. Flags in bold are needed to log off.",
            self.flags.len(),
            self.files.len()
        );
        drawing.write(
            Point::new(MARGIN - 12.0, 84.0),
            words(about, 14.0, theme::MUTED),
        );
        for (y, ink, name) in [
            (60.0, Ink::Line(1.6), "needs"),
            (84.0, Ink::Dashes(1.6), "unless"),
        ] {
            let (from, to) = (
                Point::new(left_of(ENDINGS), y),
                Point::new(left_of(ENDINGS) + 48.0, y),
            );
            drawing.curve([from, from, to, to], ink, theme::MUTED);
            drawing.head(to + Vector::new(6.0, 0.0), 8.0, theme::MUTED);
            drawing.write(to + Vector::new(16.0, 0.0), words(name, 14.0, theme::MUTED));
        }
    }
}

/// From each flag to the cards that need it. Within a column they loop through its right gutter.
fn arrows(cards: &[Card], drawing: &mut Drawing) {
    let mut sources: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for card in cards.iter().filter(|card| !card.file.ending) {
        for (row, (name, _)) in card.flags.iter().enumerate() {
            let from = Point::new(card.bounds.x + CARD_WIDTH, card.row_y(row));
            sources.entry(name).or_default().push((from, card.file));
        }
    }
    for Card { file, bounds, .. } in cards {
        let needs = file.needs.iter().map(|flag| (flag, Ink::Line(1.6)));
        for (flag, ink) in needs.chain(file.unless.iter().map(|flag| (flag, Ink::Dashes(1.6)))) {
            let setters = sources.get(flag.as_str()).into_iter().flatten();
            for &(from, setter) in setters.filter(|(_, setter)| setter.id != file.id) {
                let (side, edge, reach) = match from.x < bounds.x {
                    true => (-1.0, bounds.x, ((bounds.x - from.x) / 2.0).max(56.0)),
                    false => (
                        1.0,
                        bounds.x + CARD_WIDTH,
                        24.0 + (bounds.y - from.y).abs().sqrt() * 1.6,
                    ),
                };
                let tip = Point::new(edge, bounds.y + HEAD_HEIGHT / 2.0);
                let to = tip + Vector::new(7.0 * side, 0.0);
                let bends = [
                    from + Vector::new(reach, 0.0),
                    to + Vector::new(reach * side, 0.0),
                ];
                let colour = accent(setter).bright;
                drawing.curve([from, bends[0], bends[1], to], ink, colour.scale_alpha(0.7));
                drawing.head(tip, -8.0 * side, colour);
            }
        }
    }
}

impl Card<'_> {
    fn row_y(&self, row: usize) -> f32 {
        self.bounds.y + HEAD_HEIGHT + (row as f32 + 0.5) * ROW_HEIGHT
    }

    fn draw(&self, drawing: &mut Drawing) {
        let Self { file, bounds, .. } = *self;
        let (accent, inner) = (accent(file), CARD_WIDTH - 2.0 * PAD);
        let landmark = file.ending || file.kind == "days";
        let (paper, ink, note) = match landmark {
            true => (accent.deep, Color::WHITE, Color::WHITE),
            false => (Color::WHITE, theme::INK, accent.deep),
        };
        drawing.rounded(
            bounds + Vector::new(0.0, 2.0),
            12.0,
            Ink::Fill,
            theme::INK.scale_alpha(0.07),
        );
        drawing.rounded(bounds, 12.0, Ink::Fill, paper);
        drawing.rounded(
            bounds,
            12.0,
            Ink::Line(1.0),
            accent.bright.scale_alpha(0.55),
        );
        let at = |y| Point::new(bounds.x + PAD, y);
        let path = words(format!("{}/{}", file.kind, file.id), 11.0, note);
        drawing.write(at(bounds.y + 15.0), path.within(inner));
        let title = match file.kind == "days" {
            true => format!("Logging off on {}", day_name(file.day)),
            false => file.title.clone(),
        };
        drawing.write(
            at(bounds.y + 32.0),
            bold(title, 13.0, ink).within(inner - 10.0),
        );
        for (row, (name, flag)) in self.flags.iter().enumerate() {
            let y = self.row_y(row);
            let strip = Rectangle::new(
                Point::new(bounds.x + 6.0, y - 9.5),
                Size::new(CARD_WIDTH - 12.0, 19.0),
            );
            drawing.rounded(strip, 7.0, Ink::Fill, accent.tint());
            let uses = [
                ("opens", &flag.opens),
                ("hides", &flag.hides),
                ("varies", &flag.varies),
            ];
            let uses = uses.iter().filter(|(_, files)| !files.is_empty());
            let uses: Vec<_> = uses
                .map(|(verb, files)| format!("{verb} {}", files.len()))
                .collect();
            let uses = if file.ending {
                "changes a line".into()
            } else {
                uses.join(", ")
            };
            let uses = words(uses, 10.0, theme::MUTED);
            let name = Words {
                bold: flag.ends_day,
                ..words(*name, 12.0, theme::INK)
            };
            drawing.write(at(y), name.within(inner - uses.width() - 8.0));
            drawing.write(at(y) + Vector::new(inner - uses.width(), 0.0), uses);
        }
    }
}
