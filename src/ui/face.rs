//! Turns the pixel glyphs of `assets/fonts/tube.txt` into a TrueType font.

use std::collections::BTreeMap;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use write_fonts::{FontBuilder, types::Tag};

use super::fonts::{TUBE_CELL, TUBE_FILE, TUBE_NAME, TUBE_SIZE};
use crate::base::assets::Generated;

const DRAWING: &str = include_str!("../../assets/fonts/tube.txt");
/// Font units to a pixel.
const UNIT: i32 = 64;
const ROWS: usize = 17;
const ROWS_ABOVE_BASELINE: i32 = 14;
/// Accents are drawn for capitals, and come down this far onto small letters.
const ACCENT_DROP_ROWS: usize = 3;

/// A byte for each row, with the leftmost pixel in the lowest bit.
type Glyph = [u8; ROWS];

fn drawn() -> BTreeMap<char, Glyph> {
    let mut glyphs = BTreeMap::from([(' ', [0; ROWS]), ('\u{a0}', [0; ROWS])]);
    let lines: Vec<_> = DRAWING.lines().collect();
    for block in lines.split(|line| line.is_empty()).skip(1) {
        for (column, name) in block[0].split_whitespace().enumerate() {
            let letter = match name.strip_prefix("U+") {
                Some(hex) => u32::from_str_radix(hex, 16).ok().and_then(char::from_u32),
                None => name.chars().next(),
            };
            let glyph = std::array::from_fn(|row| {
                let pixels = block[row + 1].split_whitespace().nth(column);
                let pixels = pixels.expect("every row is as wide as its names").bytes();
                pixels.rfold(0, |bits, pixel| bits << 1 | u8::from(pixel == b'#'))
            });
            glyphs.insert(letter.expect("a glyph's name is a character"), glyph);
        }
    }
    glyphs
}

/// A letter with one accent, if both are drawn.
fn accented(letter: char, drawn: &BTreeMap<char, Glyph>) -> Option<Glyph> {
    let [base, mark] = letter.nfd().collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut accent = *drawn.get(&mark)?;
    let above = accent[..ACCENT_DROP_ROWS] != [0; ACCENT_DROP_ROWS];
    let glyph = drawn.get(&if base == 'i' && above { 'ı' } else { base })?;
    if above && glyph[ACCENT_DROP_ROWS] == 0 {
        accent.rotate_right(ACCENT_DROP_ROWS);
    }
    Some(std::array::from_fn(|row| glyph[row] | accent[row]))
}

fn glyphs() -> BTreeMap<char, Glyph> {
    let mut glyphs = drawn();
    let latin = ('\u{c0}'..'\u{250}').chain('\u{1e00}'..'\u{1f00}');
    let made = latin.filter_map(|letter| Some((letter, accented(letter, &glyphs)?)));
    glyphs.extend(made.collect::<Vec<_>>());
    glyphs.retain(|letter, _| !is_combining_mark(*letter));
    glyphs
}

/// Big-endian 16-bit words, which nearly every field of a font is made of.
fn words(values: &[i32]) -> Vec<u8> {
    let each = values.iter().map(|value| *value as u16);
    each.flat_map(u16::to_be_bytes).collect()
}

/// An entry of the `glyf` table: a rectangle for each run of pixels.
fn outline(glyph: &Glyph, bounds: [i32; 4]) -> Vec<u8> {
    let mut points = Vec::new();
    for (row, bits) in (0..).zip(glyph) {
        let top = ROWS_ABOVE_BASELINE - row;
        let lit = |x: i32| (1..=8).contains(&x) && bits >> (x - 1) & 1 == 1;
        for left in (1..=8).filter(|x| lit(*x) && !lit(x - 1)) {
            let right = left + (left..).take_while(|x| lit(*x)).count() as i32;
            points.extend([[left, top - 1], [left, top], [right, top], [right, top - 1]]);
        }
    }
    if points.is_empty() {
        return Vec::new();
    }
    let contours = points.len() as i32 / 4;
    let ends: Vec<_> = (1..=contours).map(|contour| contour * 4 - 1).collect();
    let steps = |axis: usize| {
        let before = std::iter::once(&[0, 0]).chain(&points);
        let each = points.iter().zip(before);
        let steps = each.map(|(point, before)| (point[axis] - before[axis]) * UNIT);
        words(&steps.collect::<Vec<_>>())
    };
    let header = words(&[&[contours], &bounds[..], &ends, &[0]].concat());
    [header, vec![1; points.len()], steps(0), steps(1)].concat()
}

pub fn generate() -> Vec<Generated> {
    let glyphs = glyphs();
    // Glyph 0 stands for a missing letter, and is empty.
    let count = glyphs.len() as i32 + 1;
    let (advance, ascent) = (TUBE_CELL.width as i32 * UNIT, ROWS_ABOVE_BASELINE * UNIT);
    let descent = ascent - TUBE_CELL.height as i32 * UNIT;
    let bounds = [0, descent, advance, ascent];

    let (mut glyf, mut loca, mut groups) = (Vec::new(), vec![0; 4], Vec::new());
    for (index, (letter, glyph)) in (1..).zip(&glyphs) {
        glyf.extend(outline(glyph, bounds));
        loca.extend([glyf.len() as i32 >> 16, glyf.len() as i32]);
        groups.extend([0, *letter as i32, 0, *letter as i32, 0, index]);
    }
    let length = 16 + 2 * groups.len() as i32;
    let cmap = [0, 1, 3, 10, 0, 12, 12, 0, 0, length, 0, 0, 0, count - 1];
    let name: Vec<_> = TUBE_NAME.bytes().map(i32::from).collect();
    // The family's name serves as the PostScript one too.
    let [family, postscript] = [1, 6].map(|id| [3, 1, 0x409, id, 2 * name.len() as i32, 0]);
    let head = [1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 1, TUBE_SIZE as i32 * UNIT];
    let hhea = [1, 0, ascent, descent, 0, advance, 0, 0, advance, 1];
    let tables: [(_, &[&[i32]]); 8] = [
        (b"head", &[&head, &[0; 8], &bounds, &[0, 8, 2, 1, 0]]),
        (b"hhea", &[&hhea, &[0; 7], &[1]]),
        (b"maxp", &[&[1, 0, count, 512, 128, 0, 0, 1], &[0; 8]]),
        (b"hmtx", &[&[advance], &vec![0; count as usize]]),
        (b"cmap", &[&cmap, &groups]),
        (b"loca", &[&loca]),
        (b"name", &[&[0, 2, 30], &family, &postscript, &name]),
        (b"post", &[&[3, 0, 0, 0, -UNIT, UNIT, 0, 1], &[0; 8]]),
    ];
    let mut font = FontBuilder::new();
    font.add_raw(Tag::new(b"glyf"), glyf);
    for (tag, fields) in tables {
        font.add_raw(Tag::new(tag), words(&fields.concat()));
    }
    vec![Generated {
        path: TUBE_FILE.into(),
        bytes: font.build(),
    }]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascii_and_every_latin_1_letter_have_a_glyph_of_their_own() {
        let glyphs = glyphs();
        let letters = (' '..='~').chain(('À'..='ÿ').filter(|letter| letter.is_alphabetic()));
        let mut seen = BTreeMap::new();
        for letter in letters {
            assert_eq!(seen.insert(glyphs[&letter], letter), None, "{letter}");
        }
    }

    #[test]
    fn the_pseudo_language_needs_no_other_face() {
        let (glyphs, english) = (glyphs(), ('A'..='z').collect::<String>());
        let mut lacking = crate::content::pseudo(&english);
        lacking.retain(|letter| !glyphs.contains_key(&letter));
        assert_eq!(lacking, "");
    }

    #[test]
    fn the_built_in_font_is_the_one_that_is_drawn() {
        let built_in = crate::base::assets::get(TUBE_FILE).unwrap();
        assert!(generate()[0].bytes == *built_in, "run `malus assets face`");
    }
}
