//! The player's record, as figures and charts.

use iced::{Center, Color, Fill, Rectangle};

use super::super::rules::{FOE, MOST_MARGINS, Unit, Verdict, YOU};
use super::{BRASS, DIM, EDGE, Message, NIGHT, PANEL, Page, SIDE_INKS, note};
use crate::ui::widget::{Column, Row, column, icon, paint, row, space, text};
use crate::ui::{Ease, Element, Icon, kit};

/// A named bar of several parts, in which a count of `most` would fill the width.
fn stacked<'a>(
    name: String,
    detail: String,
    parts: Vec<(u16, Color)>,
    most: f32,
) -> Element<'a, Message> {
    let bar = paint(Fill, 8, move |recorder, bounds| {
        recorder.fill(bounds, 2.0, NIGHT);
        let mut x = bounds.x;
        for (count, color) in parts.iter().filter(|(count, _)| *count > 0) {
            let width = bounds.width * f32::from(*count) / most;
            recorder.fill(
                Rectangle {
                    x,
                    width: (width - 2.0).max(1.0),
                    ..bounds
                },
                2.0,
                *color,
            );
            x += width;
        }
    });
    column![
        row![
            text(name).size(13.0).lines(1).width(Fill),
            note(detail).size(12.0)
        ],
        bar
    ]
    .spacing(3)
    .into()
}

fn largest<const N: usize>(rows: &[[u16; N]]) -> f32 {
    rows.iter()
        .map(|row| row.iter().copied().map(f32::from).sum())
        .fold(1.0, f32::max)
}

impl<'a> Page<'a> {
    fn chart(
        self,
        key: &str,
        rows: impl IntoIterator<Item = Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let all = Column::new()
            .push(kit::eyebrow(&self.say(key), DIM))
            .extend(rows);
        kit::panel(all.spacing(8), PANEL, 10.0)
            .padding([12, 14])
            .width(Fill)
            .into()
    }

    /// A column for each battle: up for a win and down for a loss.
    fn margins(self, grown: f32) -> Element<'a, Message> {
        const HEIGHT: f32 = 72.0;
        let margins = &self.app.career.record.margins;
        let most = margins
            .iter()
            .map(|margin| margin.unsigned_abs())
            .max()
            .unwrap_or(0)
            .max(5);
        let columns = paint(Fill, HEIGHT, move |recorder, bounds| {
            let (pitch, zero) = (bounds.width / MOST_MARGINS as f32, bounds.center_y());
            recorder.fill(
                Rectangle {
                    y: zero,
                    height: 1.0,
                    ..bounds
                },
                0.0,
                EDGE,
            );
            for (index, margin) in margins.iter().take(MOST_MARGINS).enumerate() {
                let rise = grown * f32::from(*margin) / f32::from(most) * HEIGHT / 2.0;
                let bar = Rectangle {
                    x: bounds.x + pitch * index as f32,
                    y: zero - rise.max(0.0),
                    width: pitch * 0.75,
                    height: rise.abs().max(2.0),
                };
                let color = [SIDE_INKS[FOE], DIM, SIDE_INKS[YOU]][(margin.signum() + 1) as usize];
                recorder.fill(bar, 2.0, color);
            }
        });
        let scale = column![
            note(format!("+{most}")),
            space().height(Fill),
            note(format!("−{most}"))
        ];
        row![scale.height(HEIGHT), columns].spacing(10).into()
    }

    pub(super) fn statistics(self) -> Vec<Element<'a, Message>> {
        let record = &self.app.career.record;
        if record.played() == 0 {
            let empty = column![
                icon(Icon::ChartColumn, 36.0).color(BRASS),
                kit::strong(self.say("wargame-no-statistics")).size(16.0),
                note(self.say("wargame-no-statistics-detail")).center(),
            ];
            return vec![
                kit::panel(empty.spacing(8).align_x(Center), PANEL, 10.0)
                    .padding(40)
                    .center_x(Fill)
                    .into(),
            ];
        }
        let figures = [
            ("wargame-battles", record.played().to_string()),
            (
                "wargame-win-rate",
                format!("{}%", 100 * record.total(Verdict::Won) / record.played()),
            ),
            ("wargame-ambushes", record.ambushes.to_string()),
        ];
        let figures = figures.map(|(key, figure)| {
            let both = row![kit::heading(figure, 24.0).color(BRASS), note(self.say(key))];
            kit::panel(both.spacing(8).align_y(Center).wrap(), PANEL, 10.0)
                .padding([8, 14])
                .width(Fill)
                .into()
        });
        let grown = Ease::Out.at(self.fresh()).max(0.01);
        let [yours, theirs] = SIDE_INKS;
        let results =
            self.tuning
                .ladder
                .iter()
                .zip(record.verdicts)
                .map(|(opponent, [won, drawn, lost])| {
                    let counts = [
                        ("won", won.into()),
                        ("drawn", drawn.into()),
                        ("lost", lost.into()),
                    ];
                    let parts = vec![(won, yours), (drawn, DIM), (lost, theirs)];
                    stacked(
                        self.name(opponent),
                        self.with("wargame-results-count", &counts),
                        parts,
                        largest(&record.verdicts) / grown,
                    )
                });
        let units = Unit::ALL
            .into_iter()
            .zip(record.units)
            .map(|(unit, [kills, falls])| {
                let detail = self.with(
                    "wargame-units-count",
                    &[("kills", kills.into()), ("falls", falls.into())],
                );
                stacked(
                    self.say(unit.into()),
                    detail,
                    vec![(kills, yours), (falls, theirs)],
                    largest(&record.units) / grown,
                )
            });
        let pair = [
            self.chart("wargame-results", results),
            self.chart("wargame-units", units),
        ];
        vec![
            Row::with_children(figures).spacing(8).into(),
            self.chart("wargame-margins", [self.margins(grown)]),
            match self.window.size.width < 700.0 {
                true => Column::with_children(pair).spacing(8).into(),
                false => Row::with_children(pair).spacing(8).into(),
            },
        ]
    }
}
