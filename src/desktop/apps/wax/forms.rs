//! A document set as what it is: each form's letterhead, paper and foot.

use iced::font::Weight;
use iced::{Bottom, Center, Color, Fill, Padding, Point, Rectangle, Size, color};

use super::stationery::{self, RULING, Stock, disc, edges, over, spaced};
use super::{Wax, rules};
use crate::content::{Document, Form};
use crate::ui::prose::{Event, INSET, curled, prose};
use crate::ui::widget::{Text, column, container, icon, paint, row, text};
use crate::ui::{App, Element, Icon, Recorder, View, fonts, kit, theme};

/// What shows through a hole in the paper.
const DESK: Color = Wax::INFO.background;

/// On a desk narrower than this, margins give way to words.
pub const NARROW: f32 = 480.0;

type Part<'a> = Element<'a, Event>;

struct Page<'a> {
    view: View<'a>,
    document: &'a Document,
    stock: Stock,
    marked: Option<(&'a str, f32)>,
    /// The margin at either side, which a narrow desk cannot spare.
    margin: f32,
}

pub fn sheet<'a>(
    view: View<'a>,
    document: &'a Document,
    marked: Option<(&'a str, f32)>,
    room: f32,
) -> Part<'a> {
    let mut stock = Stock::of(document);
    if room.min(stock.widest) < NARROW {
        stock.style = stock.style.narrow();
    }
    let page = Page {
        view,
        document,
        stock,
        marked,
        margin: margin(room),
    };
    match document.form {
        _ if view.progress.is_locked(document) => page.sealed(),
        Form::Note => page.note(),
        Form::Memo => page.memo(),
        Form::Letter => page.letter(),
        Form::Contract => page.contract(),
        Form::Table => page.table(),
        Form::Log => page.log(),
        Form::Diary => page.diary(),
        Form::Receipt => page.receipt(),
    }
}

pub fn margin(room: f32) -> f32 {
    if room < NARROW { 6.0 } else { 32.0 }
}

/// Lines something up with the words of the body.
fn inset<'a>(part: impl Into<Part<'a>>) -> Part<'a> {
    container(part).padding([0.0, INSET]).width(Fill).into()
}

fn plain(_: &mut Recorder, _: Rectangle) {}

impl<'a> Page<'a> {
    fn body(&self) -> Part<'a> {
        let prose = prose(self.view, self.stock.style).clippable(&self.document.meta);
        prose.marking(self.marked).body(&self.document.body)
    }

    fn words(&self, words: &str) -> Text<Event> {
        let style = self.stock.style;
        text(curled(&self.view.progress.fill(words)))
            .font(style.font)
            .size(style.size)
            .color(style.ink)
    }

    fn maybe(&self, words: &Option<String>) -> Option<Text<Event>> {
        words.as_ref().map(|words| self.words(words))
    }

    fn title(&self, size: f32) -> Text<Event> {
        self.words(&self.document.meta.title)
            .size(size)
            .weight(Weight::Bold)
            .leading(1.15)
    }

    fn kind(&self) -> Text<Event> {
        kit::eyebrow(
            &stationery::kind_name(self.view, self.document),
            self.stock.accent,
        )
    }

    /// Whichever of from, to and date it has, each with its name.
    fn particulars(&self) -> Vec<(String, String)> {
        let document = self.document;
        let all = [
            ("wax-from", &document.from),
            ("wax-to", &document.to),
            ("wax-date", &document.date),
        ];
        let named = |(key, value): (_, &Option<String>)| {
            Some((self.view.say(key), self.view.progress.fill(value.as_ref()?)))
        };
        all.into_iter().filter_map(named).collect()
    }

    /// The particulars as one line.
    fn particulars_line(&self) -> Text<Event> {
        let parts = self.particulars().into_iter().map(|(name, value)| {
            let parts = [("name", name.into()), ("value", value.into())];
            self.view.library.words.with("wax-particular", &parts)
        });
        kit::caption(parts.collect::<Vec<_>>().join("  ·  "))
    }

    fn padding(&self) -> Padding {
        Padding::new(self.margin).top(34).bottom(38)
    }

    /// The body on ruled lines that run on a little past it.
    fn ruled_body(&self, ink: Color) -> Part<'a> {
        let ruling = paint(Fill, Fill, move |recorder, bounds| {
            for line in 1..=(bounds.height / RULING) as u16 {
                let y = bounds.y + RULING * f32::from(line);
                recorder.fill(
                    Rectangle {
                        y,
                        height: 1.0,
                        ..bounds
                    },
                    0.0,
                    ink,
                );
            }
        });
        over(
            ruling,
            container(self.body()).padding(Padding::ZERO.bottom(RULING)),
        )
    }

    fn note(&self) -> Part<'a> {
        let head = column![self.title(28.0).italic(), self.particulars_line()].spacing(4);
        let all = column![inset(head), self.ruled_body(color!(0xc9a227, 0.3))].spacing(14);
        self.stock
            .sheet(all, self.padding().bottom(16), |recorder, bounds| {
                let tape = Rectangle::new(
                    Point::new(bounds.center_x() - 52.0, bounds.y - 9.0),
                    Size::new(104.0, 26.0),
                );
                recorder.fill(tape, 1.0, color!(0xd8c08c, 0.62));
            })
    }

    fn memo(&self) -> Part<'a> {
        let heading = kit::heading(self.view.say("wax-memorandum"), 32.0).weight(Weight::Black);
        let emblem = icon(Icon::Apple, 28.0).color(self.stock.accent);
        let field = |name: &str, value: Text<Event>| -> Part<'a> {
            let name = container(kit::eyebrow(name, self.stock.accent).lines(1)).width(86);
            row![name.padding(Padding::ZERO.top(2)), value]
                .spacing(8)
                .into()
        };
        let fields = self.particulars().into_iter();
        let fields = column(fields.map(|(name, value)| field(&name, text(value).size(15.0))));
        let head = column![
            row![heading.lines(1).width(Fill), emblem].align_y(Center),
            kit::block(Fill, 4, 0.0, theme::INK),
            fields
                .push(field(
                    &self.view.say("wax-subject"),
                    self.title(15.0).leading(1.36)
                ))
                .spacing(5),
            kit::block(Fill, 1, 0.0, theme::INK),
        ];
        let all = column![inset(head.spacing(12)), self.body()].spacing(14);
        self.stock.sheet(all, self.padding(), |recorder, bounds| {
            let clip = Rectangle::new(
                Point::new(bounds.x + 16.0, bounds.y - 9.0),
                Size::new(14.0, 42.0),
            );
            recorder.outline(clip, 7.0, 1.6, theme::GREY.light);
            recorder.outline(
                Rectangle {
                    height: 26.0,
                    y: bounds.y,
                    ..clip.shrink(3.5)
                },
                4.0,
                1.4,
                theme::GREY.light,
            );
        })
    }

    fn letter(&self) -> Part<'a> {
        let (document, accent) = (self.document, self.stock.accent);
        let sender = document.from.as_ref().map(|from| {
            let from = text(self.view.progress.fill(from).to_uppercase()).font(fonts::SERIF);
            from.size(15.0).tracking(0.14).color(accent).center()
        });
        let crest = row![
            kit::rule(),
            icon(Icon::Feather, 20.0).color(accent),
            kit::rule()
        ];
        let address = row![
            container(self.maybe(&document.to)).width(Fill),
            self.maybe(&document.date).map(|date| date.italic().right())
        ];
        let head = column![
            column![crest.spacing(12).align_y(Center), sender]
                .spacing(8)
                .align_x(Center),
            address.spacing(12),
            self.title(21.0)
        ];
        let all = column![inset(head.spacing(20)), self.body()].spacing(10);
        self.stock.sheet(all, self.padding(), |recorder, bounds| {
            // Where it was folded for the envelope.
            for third in [1.0, 2.0] {
                let y = bounds.y + (bounds.height * third / 3.0).round();
                recorder.fill(
                    Rectangle {
                        y,
                        height: 1.0,
                        ..bounds
                    },
                    0.0,
                    color!(0x5a3c14, 0.07),
                );
                recorder.fill(
                    Rectangle {
                        y,
                        height: 7.0,
                        ..bounds
                    },
                    0.0,
                    color!(0x5a3c14, 0.02),
                );
            }
        })
    }

    fn contract(&self) -> Part<'a> {
        let (document, accent) = (self.document, self.stock.accent);
        let head = column![
            icon(Icon::Scale, 26.0).color(accent),
            self.title(28.0).center(),
            self.maybe(&document.date)
                .map(|date| date.italic().center()),
            kit::block(72, 2, 0.0, accent),
        ];
        let signature = |party: &Option<String>| {
            let signed = self.maybe(party).map(|name| {
                let hand = name
                    .size(19.0)
                    .italic()
                    .leading(1.1)
                    .color(theme::BLUE.deep)
                    .center();
                let line = kit::block(Fill, 1, 0.0, theme::MUTED);
                column![
                    hand,
                    line,
                    kit::caption(self.view.say("wax-signed")).size(12.0)
                ]
                .spacing(3)
                .align_x(Center)
            });
            container(signed).width(Fill)
        };
        let foot = row![
            signature(&document.from),
            stationery::seal(Icon::Apple, 64.0),
            signature(&document.to)
        ];
        let all = column![
            inset(head.spacing(8).align_x(Center).width(Fill)),
            self.body(),
            inset(foot.spacing(16).align_y(Bottom))
        ];
        let padding = Padding::new(self.margin + 10.0).top(38).bottom(38);
        self.stock
            .sheet(all.spacing(18), padding, move |recorder, bounds| {
                for edge in edges(bounds.shrink(8.0), 2.0)
                    .into_iter()
                    .chain(edges(bounds.shrink(13.0), 1.0))
                {
                    recorder.fill(edge, 0.0, theme::blend(accent, theme::PAPER, 0.35));
                }
            })
    }

    fn table(&self) -> Part<'a> {
        let head = column![
            self.title(24.0).color(Color::WHITE),
            self.particulars_line().color(Color::WHITE)
        ];
        let head = row![
            head.spacing(5).width(Fill),
            icon(Icon::ChartColumn, 30.0).color(Color::WHITE)
        ];
        let head = kit::panel(head.spacing(12).align_y(Center), self.stock.accent, 0.0);
        let margin = self.margin / 2.0;
        let body = container(self.body()).padding(Padding::new(margin).top(16).bottom(28));
        let all = column![head.padding([20.0, margin + INSET]), body];
        self.stock.sheet(all, Padding::ZERO, plain)
    }

    fn log(&self) -> Part<'a> {
        const FEED: f32 = 22.0;
        let head = column![
            self.title(16.0),
            self.particulars_line().font(fonts::MONO).size(12.0),
            stationery::dashes()
        ];
        let all = column![inset(head.spacing(8)), self.body()].spacing(10);
        let padding = Padding::new(FEED + self.margin / 3.0).top(28).bottom(32);
        self.stock.sheet(all, padding, |recorder, bounds| {
            let printed = bounds.shrink([0.0, FEED]);
            for y in (48..bounds.height as usize).step_by(96) {
                let height = (bounds.height - y as f32).min(48.0);
                recorder.fill(
                    Rectangle {
                        y: bounds.y + y as f32,
                        height,
                        ..printed
                    },
                    0.0,
                    color!(0xebf5e9),
                );
            }
            for edge in &edges(printed, 1.0)[2..] {
                recorder.fill(*edge, 0.0, color!(0xd3dfd0));
            }
            for y in spaced(bounds.height, 24.0) {
                for x in [FEED / 2.0, bounds.width - FEED / 2.0] {
                    disc(
                        recorder,
                        Point::new(bounds.x + x, bounds.y + y),
                        4.0,
                        theme::blend(DESK, theme::INK, 0.1),
                    );
                }
            }
        })
    }

    fn diary(&self) -> Part<'a> {
        const BINDING: f32 = 34.0;
        let document = self.document;
        let head = column![
            self.maybe(&document.date).map(|date| date.size(26.0)),
            self.title(17.0)
        ];
        let owner = self
            .maybe(&document.from)
            .map(|from| inset(from.right().width(Fill)));
        let all = column![
            inset(head.spacing(2)),
            self.ruled_body(color!(0x4a6fd8, 0.2)),
            owner
        ]
        .spacing(12);
        let padding = self.padding().left(BINDING + self.margin / 3.0).bottom(24);
        self.stock.sheet(all, padding, |recorder, bounds| {
            recorder.fill(
                Rectangle {
                    x: bounds.x + BINDING,
                    width: 1.0,
                    ..bounds
                },
                0.0,
                color!(0xe0707a),
            );
            for y in spaced(bounds.height, 34.0) {
                let hole = Point::new(bounds.x + 15.0, bounds.y + y);
                disc(recorder, hole, 4.5, theme::blend(DESK, theme::INK, 0.3));
                let wire = Rectangle::new(
                    Point::new(bounds.x - 7.0, hole.y - 2.0),
                    Size::new(23.0, 4.0),
                );
                recorder.fill(wire, 2.0, theme::GREY.light);
            }
            let ribbon = Rectangle::new(
                Point::new(bounds.x + bounds.width - 34.0, bounds.y - 4.0),
                Size::new(14.0, 54.0),
            );
            recorder.fill(ribbon, 1.0, stationery::SEALING_WAX.bright);
        })
    }

    fn receipt(&self) -> Part<'a> {
        let line = |(name, value): (String, String)| -> Part<'a> {
            let name = self.words(&name.to_uppercase()).color(theme::MUTED);
            row![name, self.words(&value).right().width(Fill)]
                .spacing(12)
                .into()
        };
        let head = column![
            icon(Icon::Apple, 26.0),
            self.title(16.0).center(),
            stationery::dashes(),
            column(self.particulars().into_iter().map(line)).spacing(3),
            stationery::dashes(),
        ];
        let thanks = self.words(&self.view.say("wax-thanks")).size(12.0).center();
        let foot = column![
            stationery::dashes(),
            stationery::barcode(&self.document.meta.id),
            thanks
        ];
        let all = column![
            inset(head.spacing(12).align_x(Center)),
            self.body(),
            inset(foot.spacing(12).align_x(Center))
        ];
        self.stock.sheet(
            all.spacing(10),
            Padding::from([32, 12]),
            |recorder, bounds| {
                for x in spaced(bounds.width, 13.0) {
                    for y in [bounds.y - 1.0, bounds.y + bounds.height + 1.0] {
                        disc(recorder, Point::new(bounds.x + x, y), 4.5, DESK);
                    }
                }
            },
        )
    }

    fn sealed(&self) -> Part<'a> {
        let (view, id) = (self.view, &self.document.meta.id);
        let how = match rules::unlocking_day(view.library, self.document) {
            Some(day) => (view.library.words)
                .with("wax-sealed-appeal", &[("day", view.day_name(day).into())]),
            None => view.say("wax-sealed-detail"),
        };
        let notice = column![
            stationery::seal(Icon::Lock, 88.0),
            kit::strong(view.say("wax-sealed")).size(17.0),
            kit::caption(how).size(14.0).center()
        ];
        let all = column![
            self.kind(),
            self.title(24.0).font(fonts::SERIF).weight(Weight::Bold),
            stationery::redacted(id, 3),
            notice
                .spacing(5)
                .width(Fill)
                .align_x(Center)
                .padding([8, 0]),
            stationery::redacted(&self.document.meta.title, 5),
        ];
        self.stock
            .sheet(inset(all.spacing(8)), self.padding(), plain)
    }
}
