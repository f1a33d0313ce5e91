//! Sets runs of text in lines with iced's text engine: tracking, an ellipsis, and where each run fell.

use std::sync::Arc;

use iced::{Font, Rectangle, Size};
use iced_wgpu::graphics::text::{cosmic_text, to_attributes};

use cosmic_text::{Align, Buffer, FontSystem, Metrics, Shaping, Wrap};

use crate::ui::fonts;
use crate::ui::sheet::Glyphs;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Setting {
    pub size: f32,
    /// A multiple of the size.
    pub leading: f32,
    /// In ems.
    pub tracking: f32,
    pub align: Align,
    pub most_lines: usize,
}

#[derive(Clone, Copy, Hash)]
pub struct Run<'a> {
    pub text: &'a str,
    pub font: Font,
    /// Runs that share an ink are painted together.
    pub ink: usize,
}

#[derive(Default)]
pub struct Shaped {
    /// The text once for each ink, with the other inks' glyphs transparent. No colour is baked in,
    /// so fading or recolouring never shapes it again.
    pub inks: Vec<Glyphs>,
    pub size: Size,
    /// It would be set the same in any width that holds it.
    pub unbroken: bool,
    pub pieces: Vec<Piece>,
}

/// The part of one run that is on one line.
pub struct Piece {
    pub run: usize,
    pub bounds: Rectangle,
    pub baseline: f32,
}

pub fn shape(runs: &[Run], setting: Setting, width: f32) -> Shaped {
    fonts::with(|fonts| {
        let mut runs = runs.to_vec();
        let mut first = set(fonts, &runs, setting, width, 0);
        let lines = first.layout_runs().count();
        let unbroken = lines == first.lines.len();
        if lines > setting.most_lines {
            shorten(&mut runs, &first, setting, width);
            first = set(fonts, &runs, setting, width, 0);
        }
        let widest = first
            .layout_runs()
            .map(|line| line.line_w)
            .fold(0.0, f32::max);
        let height = first.layout_runs().map(|line| line.line_height).sum();
        let size = Size::new(widest.ceil(), height);

        let count = runs.iter().map(|run| run.ink + 1).max().unwrap_or(1);
        let mut buffers = vec![first];
        buffers.extend((1..count).map(|ink| set(fonts, &runs, setting, width, ink)));
        if setting.align != Align::Left {
            for buffer in &mut buffers {
                buffer.set_size(fonts, Some(size.width + 0.5), None);
            }
        }
        Shaped {
            pieces: pieces(&buffers[0], runs.len()),
            inks: (buffers.into_iter().map(|buffer| Glyphs(Arc::new(buffer)))).collect(),
            size,
            unbroken,
        }
    })
}

fn set(fonts: &mut FontSystem, runs: &[Run], setting: Setting, width: f32, ink: usize) -> Buffer {
    let size = setting.size.max(1.0);
    let mut buffer = Buffer::new_empty(Metrics::new(
        size,
        (size * setting.leading).round().max(1.0),
    ));
    buffer.set_wrap(fonts, Wrap::WordOrGlyph);
    buffer.set_size(fonts, width.is_finite().then_some(width), None);
    let spans = runs.iter().enumerate().map(|(index, run)| {
        let mut attributes =
            to_attributes(fonts::drawable(run.font)).letter_spacing(setting.tracking);
        attributes.color_opt = (run.ink != ink).then_some(cosmic_text::Color(0));
        (run.text, attributes.metadata(index))
    });
    let base = to_attributes(runs.first().map_or(fonts::SANS, |run| run.font));
    buffer.set_rich_text(fonts, spans, &base, Shaping::Advanced, Some(setting.align));
    buffer
}

/// Cuts the runs so that they end, with an ellipsis, on the last line allowed.
fn shorten(runs: &mut Vec<Run>, whole: &Buffer, setting: Setting, width: f32) {
    let Some(last) = whole
        .layout_runs()
        .nth(setting.most_lines.saturating_sub(1))
    else {
        return;
    };
    let fitting = last.glyphs.iter().scan(setting.size * 1.1, |used, glyph| {
        *used += glyph.w;
        (*used <= width).then_some(glyph.end)
    });
    let earlier = &whole.lines[..last.line_i];
    let mut left = earlier
        .iter()
        .map(|line| line.text().len() + 1)
        .sum::<usize>()
        + fitting.max().unwrap_or(0);
    runs.retain_mut(|run| {
        let keep = left > 0;
        let ends_here = left <= run.text.len();
        run.text = &run.text[..run.text.floor_char_boundary(left)];
        left = if ends_here { 0 } else { left - run.text.len() };
        if ends_here {
            run.text = run.text.trim_end_matches([' ', ',', '.']);
        }
        keep
    });
    if let Some(last) = runs.last().copied() {
        runs.push(Run {
            text: "…", ..last
        });
    }
}

fn pieces(buffer: &Buffer, runs: usize) -> Vec<Piece> {
    let mut pieces = Vec::with_capacity(runs);
    for line in buffer.layout_runs() {
        for glyphs in line.glyphs.chunk_by(|a, b| a.metadata == b.metadata) {
            let left = glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
            let right = glyphs
                .iter()
                .map(|glyph| glyph.x + glyph.w)
                .fold(left, f32::max);
            pieces.push(Piece {
                run: glyphs[0].metadata,
                bounds: Rectangle {
                    x: left,
                    y: line.line_top,
                    width: right - left,
                    height: line.line_height,
                },
                baseline: line.line_y,
            });
        }
    }
    pieces
}
