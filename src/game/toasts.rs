//! What floats over everything and takes no input: achievements, trouble, and tooltips.

use std::collections::VecDeque;

use iced::{Center, Rectangle, Vector};

use super::menu::{NIGHT, SKIN};
use crate::content::Library;
use crate::ui::widget::{column, container, icon, row, text};
use crate::ui::{Clock, Ease, Icon, Presence, Side, Surface, Tween, View, kit, mix};

struct Toast {
    icon: Icon,
    kind: &'static str,
    words: String,
    seconds: f64,
}

pub struct Toasts {
    /// The first is showing.
    queue: VecDeque<Toast>,
    leaves_at: Option<f64>,
    shown: Tween,
}

impl Default for Toasts {
    fn default() -> Self {
        Self {
            queue: VecDeque::new(),
            leaves_at: None,
            shown: Tween::new(0.0, 0.3, Ease::Out),
        }
    }
}

impl Toasts {
    pub fn achievement(&mut self, id: &str, library: &Library) {
        self.queue
            .extend(library.achievements.get(id).map(|earned| Toast {
                icon: earned.icon,
                kind: "achievement",
                words: earned.meta.title.clone(),
                seconds: 3.5,
            }));
    }

    /// `kind` is the string that heads it.
    pub fn trouble(&mut self, kind: &'static str, words: String) {
        if self.queue.iter().all(|toast| toast.words != words) {
            self.queue.push_back(Toast {
                icon: Icon::TriangleAlert,
                kind,
                words,
                seconds: 10.0,
            });
        }
    }

    /// Returns whether anything came or went.
    pub fn tick(&mut self, clock: &Clock) -> bool {
        let before = self.shown.target();
        match (self.queue.front(), self.leaves_at) {
            (Some(toast), None) => {
                self.leaves_at = Some(clock.now() + toast.seconds);
                self.shown.go(1.0, clock);
            }
            (_, Some(due)) if clock.now() >= due => {
                self.shown.go(0.0, clock);
                if self.shown.finished(clock) {
                    self.queue.pop_front();
                    self.leaves_at = None;
                }
            }
            _ => {}
        }
        before != self.shown.target()
    }

    /// At the top of the screen: in the middle, or `aside` where a part keeps its clock there.
    pub fn surface<'a, M: Clone + 'a>(
        &'a self,
        aside: bool,
        view: View<'a>,
    ) -> Option<Surface<'a, M>> {
        let shown = self.shown.get(view.clock);
        let toast = self.queue.front().filter(|_| shown > 0.0)?;
        let content = move || {
            let words = column![
                kit::eyebrow(&view.say(toast.kind), SKIN.accent),
                kit::strong(&toast.words).color(SKIN.ink).lines(5),
            ];
            let line = row![
                icon(toast.icon, 24.0).color(SKIN.accent),
                words.max_width(420)
            ];
            line.spacing(14).padding([10, 18]).align_y(Center)
        };
        let top = Rectangle {
            height: 8.0,
            width: if aside { 0.0 } else { view.screen.width },
            ..view.whole_screen()
        };
        let surface = floating(Surface::new("toast", top, content), Side::Below, shown);
        Some(
            surface
                .rounded(14.0)
                .slide(Vector::new(0.0, mix(-24.0, 0.0, shown))),
        )
    }
}

pub fn tooltip<'a, M: Clone + 'a>(
    (words, anchor, shown): (String, Rectangle, Tween),
    view: View,
) -> Option<Surface<'a, M>> {
    let shown = shown.get(view.clock);
    let content = move || {
        let words = text(&words).size(12.0).color(SKIN.ink);
        container(words).padding([5, 9]).max_width(280)
    };
    let surface = floating(Surface::new("tooltip", anchor, content), Side::Below, shown);
    (shown > 0.0).then(|| surface.rounded(7.0))
}

fn floating<'a, M: 'a>(surface: Surface<'a, M>, side: Side, shown: f32) -> Surface<'a, M> {
    let surface = surface.beside(side).background(NIGHT).shadow(12.0);
    surface.fade(shown).presence(Presence::Ghost)
}
