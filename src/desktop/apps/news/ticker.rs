//! The strip of latest headlines. It steps on with the story's clock, and draws nothing in between.

use iced::{Center, Color, Fill};

use super::Message;
use super::view::{follow, title};
use crate::desktop::apps::reading::dateline;
use crate::ui::widget::{Look, container, motion, press, row, space, stack, text};
use crate::ui::{Clock, Ease, Element, Tween, View, kit, theme};

const HEIGHT: f32 = 30.0;
const MOST_HEADLINES: usize = 8;

pub struct Ticker {
    minute: Option<u32>,
    step: Tween,
}

impl Default for Ticker {
    fn default() -> Self {
        Self {
            minute: None,
            step: Tween::new(1.0, 0.35, Ease::InOut),
        }
    }
}

impl Ticker {
    /// Returns whether the headline has changed.
    pub fn tick(&mut self, minute: u32, clock: &Clock) -> bool {
        let due = self
            .minute
            .replace(minute)
            .is_some_and(|last| last != minute);
        if due {
            self.step.jump(0.0);
            self.step.go(1.0, clock);
        }
        due
    }

    pub fn view<'a>(&self, view: View<'a>) -> Element<'a, Message> {
        let mut latest = view.progress.news(view.library);
        latest.truncate(MOST_HEADLINES);
        if latest.is_empty() {
            return space().into();
        }
        let turn = self.minute.unwrap_or(view.progress.minute) as usize;
        let [now, before] = [turn, turn + latest.len() - 1].map(|turn| latest[turn % latest.len()]);
        let step = self.step.get(view.clock);
        let line = |story, offset: f32| {
            let time = text(dateline(view, story, false)).color(Color::WHITE.scale_alpha(0.7));
            let words = kit::strong(title(view, story)).color(Color::WHITE).lines(1);
            let line = row![time.size(13.0).unreported(), words.size(13.0).unreported()];
            let line = container(line.spacing(10))
                .center_y(HEIGHT)
                .width(Fill)
                .padding([0, 12]);
            motion(line)
                .slide(0.0, offset * HEIGHT)
                .fade(1.0 - offset.abs())
                .clip()
        };
        let label = view.say("news-latest");
        let tag = kit::panel(kit::eyebrow(&label, Color::WHITE), theme::RED.deep, 0.0);
        let face = row![
            tag.center_y(HEIGHT).padding([0, 12]),
            stack![line(now, 1.0 - step), line(before, -step)]
        ];
        let look = Look {
            lit_fill: theme::blend(theme::INK, Color::WHITE, 0.12),
            sink: 0.0,
            ..Look::solid(theme::INK, Color::WHITE).rounded(0.0)
        };
        press(label, face.align_y(Center))
            .look(look)
            .cue(None)
            .on_press(follow(now))
            .into()
    }
}
