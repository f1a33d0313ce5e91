//! A body, block by block: headings, quotations, lists, tables and pictures.

use std::sync::Arc;

use iced::font::Weight;
use iced::widget::Row;
use iced::{Center, Fill, Font, Length, Padding, Rectangle};

use super::clip::Pill;
use super::{Event, INSET, Prose, Style};
use crate::content::{Block, Body, Text};
use crate::ui::widget::{column, container, paint, picture, row, stack, text};
use crate::ui::{Element, fonts, kit, pictures, theme};

const INDENT: f32 = 24.0;

impl<'a> Prose<'a> {
    pub fn body(&self, body: &Body) -> Element<'a, Event> {
        let blocks = body.blocks.iter().map(|block| self.block(block));
        column(blocks).spacing(self.style.gap).width(Fill).into()
    }

    pub fn block(&self, block: &Block) -> Element<'a, Event> {
        let style = self.style;
        match block {
            Block::Paragraph(words) => self.paragraph(words, self.text(words)),
            Block::Heading { level, text } => {
                let growth = (1.45 - 0.15 * f32::from(*level)).max(1.0);
                let bold = self.bold((style.size * growth).round());
                let heading = self.paragraph(text, bold.text(text).leading(1.25));
                container(heading).padding(Padding::ZERO.top(8)).into()
            }
            Block::Quote(words) => {
                let bar = kit::block(3, Fill, 1.5, style.accent);
                let quoted = container(self.text(words)).padding(Padding::ZERO.left(16));
                self.paragraph(words, stack![quoted, bar])
            }
            Block::Item {
                depth,
                number,
                text: words,
            } => {
                let mark = number.map_or("•".into(), |number| format!("{number}."));
                let mark = text(mark).font(style.font).size(style.size).unreported();
                let mark = mark.leading(style.leading).color(style.accent);
                let indent = INDENT * (*depth).min(4) as f32;
                let width = INDENT + if number.is_some() { 8.0 } else { 0.0 };
                let item = row![mark.width(width), self.text(words)];
                self.paragraph(words, item.padding(Padding::ZERO.left(indent)))
            }
            Block::Code(words) => {
                let code = self.styled(Style::MONO).text(words).width(Fill);
                let well = kit::panel(code, style.ink.scale_alpha(0.05), 8.0);
                self.paragraph(words, well.padding(12))
            }
            Block::Table {
                right_aligned,
                rows,
            } => self.table(right_aligned, rows),
            Block::Rule => container(self.line(0.16)).padding([12.0, INSET]).into(),
            Block::Image { name, alt } => self.image(name, alt),
        }
    }

    fn styled(&self, style: Style) -> Self {
        Self { style, ..*self }
    }

    fn bold(&self, size: f32) -> Self {
        let font = Font {
            weight: Weight::Bold,
            ..self.style.font
        };
        self.styled(Style {
            font,
            size,
            ..self.style
        })
    }

    fn line(&self, strength: f32) -> Element<'a, Event> {
        kit::block(Fill, 1, 0.0, self.style.ink.scale_alpha(strength)).into()
    }

    fn table(&self, right_aligned: &[bool], rows: &[Text]) -> Element<'a, Event> {
        let mut style = self.style.size(self.style.size.min(self.style.table_size));
        if style.font == fonts::SERIF {
            style.font = fonts::SANS;
        }
        let shares: Vec<_> = (0..right_aligned.len())
            .map(|index| share(rows, index))
            .collect();
        let cells = |prose: Self, words: &Text| {
            let cells = (0..).zip(right_aligned).map(|(index, &right)| {
                let cell = prose.spans(words.cell(index));
                let cell = cell.width(Length::FillPortion(shares[index]));
                if right { cell.right() } else { cell }.into()
            });
            Row::with_children(cells)
                .spacing(2.0 * style.size - 16.0)
                .padding([3, 0])
        };
        let mut table = column![].padding([6, 0]);
        for (index, words) in rows.iter().enumerate() {
            let (prose, strength) = match index {
                0 => (self.styled(style).bold((style.size - 1.0).max(12.0)), 0.7),
                _ => (self.styled(style), 0.14),
            };
            table = table
                .push(self.clipping(words, cells(prose, words).into(), Pill::Above))
                .push(container(self.line(strength)).padding([0.0, INSET]));
        }
        table.into()
    }

    fn image(&self, name: &str, alt: &str) -> Element<'a, Event> {
        let caption = kit::caption(self.view.progress.fill(alt)).center();
        let shown: Element<'a, Event> = match self.view.library.picture(name) {
            Some(pixels) => {
                let source = (name, Arc::as_ptr(pixels), pixels.dimensions());
                let handle = pictures::cached(source, || (**pixels).clone());
                let (width, height) = (pixels.width() as f32, pixels.height() as f32);
                // It fits the narrowest window, so that it is never squeezed out of shape.
                let fit = (280.0 / width).min(420.0 / height).min(1.0);
                picture(handle, width * fit, height * fit, 8.0).into()
            }
            None => paint(120, 80, |recorder, bounds: Rectangle| {
                recorder.outline(bounds, 8.0, 1.0, theme::RULE);
            })
            .into(),
        };
        let figure = column![shown, caption].spacing(6).align_x(Center);
        figure.width(Fill).padding([8.0, INSET]).into()
    }
}

/// A column's share of a table's width: room for its longest word, and a little for its longest cell.
fn share(rows: &[Text], column: usize) -> u16 {
    let (mut word, mut cell) = (1, 1);
    for row in rows {
        let words: String = row.cell(column).iter().map(|span| &*span.text).collect();
        let lengths = words.split_whitespace().map(|word| word.chars().count());
        word = lengths.fold(word, usize::max);
        cell = cell.max(words.chars().count());
    }
    (word.min(20) * 4 + cell.min(48) + 4) as u16
}
