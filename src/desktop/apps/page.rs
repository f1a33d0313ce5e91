//! What Chat, Appeals, SubFrag and Studio build their pages from.

use iced::advanced::widget::Id;
use iced::{Center, Color, Fill, Padding};
use serde::{Deserialize, Serialize};

use crate::content::{Argument, Body};
use crate::ui::kit::{self, Panel};
use crate::ui::prose::{self, Style};
use crate::ui::widget::{Row, Scroll, container, icon, motion, row, scroll, space, stack, text};
use crate::ui::{Clock, Ease, Element, Icon, Tween, View};

/// Something that happens once and is not saved. It runs evenly from 0 to 1, and rests at 1.
#[derive(Debug, Clone, Copy)]
pub struct Beat(Tween);

impl Default for Beat {
    fn default() -> Self {
        Self(Tween::new(1.0, 0.0, Ease::Linear))
    }
}

impl Beat {
    pub fn starting(seconds: f32, clock: &Clock) -> Self {
        Self(Tween::rising(seconds, Ease::Linear, clock))
    }

    pub fn get(&self, clock: &Clock) -> f32 {
        self.0.get(clock)
    }

    pub fn eased(&self, clock: &Clock) -> f32 {
        Ease::Out.at(self.get(clock))
    }

    /// True once, the first time that it is asked after the end.
    pub fn finished(&mut self, clock: &Clock) -> bool {
        self.0.finished(clock)
    }
}

/// Keeps one part of a page in sight for a moment, while it and its neighbours unfold.
#[derive(Debug, Clone, Default)]
pub struct Spotlight {
    part: Option<String>,
    since_seconds: f64,
    beat: Beat,
}

impl Spotlight {
    pub fn on(part: impl Into<String>, clock: &Clock) -> Self {
        Self {
            part: Some(part.into()),
            since_seconds: clock.now(),
            beat: Beat::starting(0.35, clock),
        }
    }

    /// Marks a part. It must not be inside a `motion`, a `fold` or a `press`.
    pub fn part<'a, M: 'a>(
        name: impl Into<String>,
        content: impl Into<Element<'a, M>>,
    ) -> Panel<'a, M> {
        container(content).id(Id::from(name.into()))
    }

    pub fn follow<'a, M>(&self, page: Scroll<'a, M>, clock: &Clock) -> Scroll<'a, M> {
        let moment = (self.since_seconds.to_bits(), self.beat.get(clock).to_bits());
        page.reveal(self.part.clone().map(Id::from), moment)
    }
}

/// A scrolling page that stays `widest` points wide, and centred, in a wider window.
pub fn page<'a, M: Clone + 'a>(
    content: impl Into<Element<'a, M>>,
    widest: f32,
    padding: impl Into<Padding>,
) -> Scroll<'a, M> {
    let measure = container(content).width(Fill).max_width(widest);
    scroll(container(measure).center_x(Fill).padding(padding))
}

/// A few small words after an icon.
pub fn note<'a, M: Clone + 'a>(
    glyph: Icon,
    words: impl Into<String>,
    ink: Color,
) -> Row<'a, M, iced::Theme, crate::ui::Recorder> {
    let words = text(words).size(13.0).color(ink);
    (row![icon(glyph, 14.0).color(ink), words].spacing(6)).align_y(Center)
}

/// A word or two on a tinted pill.
pub fn tag<'a, M: Clone + 'a>(words: impl Into<String>, ink: Color, fill: Color) -> Panel<'a, M> {
    let words = kit::strong(words).size(12.0).color(ink).lines(1);
    kit::panel(words, fill, 999.0).padding([2, 8])
}

/// An interface string that has one variable.
pub fn say_with<'a>(view: View, key: &str, name: &str, value: impl Into<Argument<'a>>) -> String {
    view.library.words.with(key, &[(name, value.into())])
}

/// A body that cannot be clipped, and so lines up with its neighbours with no room for a wash.
pub fn passage<'a>(view: View<'a>, body: &Body, style: Style) -> Element<'a, prose::Event> {
    let body = prose::prose(view, style).body(body);
    container(body).padding([-4.0, -prose::INSET]).into()
}

/// `over` slides in as `turned` goes from 0 to 1, and takes the place of `under`.
pub fn overleaf<'a, M: Clone + 'a>(
    under: impl Into<Element<'a, M>>,
    turned: f32,
    over: impl FnOnce() -> Element<'a, M>,
) -> Element<'a, M> {
    let under = motion(under)
        .fade(1.0 - 2.0 * turned)
        .slide(-40.0 * turned, 0.0);
    let over = if turned > 0.0 { over() } else { space().into() };
    let over = motion(over)
        .fade(2.0 * turned - 1.0)
        .slide(40.0 * (1.0 - turned), 0.0);
    stack![under.clip(), over.clip()].into()
}

/// Whether one page lies [`overleaf`] of another. It is saved as a plain yes or no.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub struct Leaf(Tween);

impl Leaf {
    pub fn is_turned(&self) -> bool {
        self.0.target() > 0.0
    }

    /// Returns whether that changed anything.
    pub fn turn(&mut self, turned: bool, clock: &Clock) -> bool {
        let changes = self.is_turned() != turned;
        self.0.go(turned, clock);
        changes
    }

    pub fn get(&self, clock: &Clock) -> f32 {
        self.0.get(clock)
    }
}

impl From<bool> for Leaf {
    fn from(turned: bool) -> Self {
        Self(Tween::new(turned.into(), 0.26, Ease::Out))
    }
}

impl From<Leaf> for bool {
    fn from(leaf: Leaf) -> Self {
        leaf.is_turned()
    }
}

impl Default for Leaf {
    fn default() -> Self {
        false.into()
    }
}
