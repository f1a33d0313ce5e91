//! Chat's intro: a great deal of nothing is said, and one bubble rises out of it.

use iced::border::Radius;
use iced::{Border, Center, Color, Fill, Rectangle, Size};

use super::Message;
use super::messages::dots;
use crate::base::random::Random;
use crate::ui::theme::{self, GREEN};
use crate::ui::widget::{center, column, container, motion, paint, stack};
use crate::ui::{Ease, Element, Recorder, View, kit};

const BUBBLES: usize = 34;

pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
    let scale = (size.height / 420.0).clamp(0.7, 1.2);
    let corners = Radius::new(44.0 * scale).bottom_left(8.0 * scale);
    let style = container::background(GREEN.gradient())
        .border(Border::default().rounded(corners))
        .shadow(theme::shadow(18.0));
    let emblem = kit::dressed(dots(18.0 * scale, Color::WHITE, t * 1.8), style);
    let emblem = motion(emblem.padding([20.0 * scale, 30.0 * scale]));
    let all = column![
        emblem.scale(Ease::Spring.between(t, 0.15, 0.5)),
        motion(kit::heading(view.say("app-chat"), 32.0 * scale).unreported())
            .rise(Ease::Out.between(t, 0.35, 0.65)),
        motion(kit::caption(view.say("chat-motto")).center())
            .rise(Ease::Out.between(t, 0.45, 0.75)),
    ];
    let chatter = paint(Fill, Fill, move |recorder, bounds| {
        chatter(recorder, bounds, t)
    });
    stack![chatter, center(all.spacing(8).align_x(Center))].into()
}

/// Small talk, bursting out from the middle.
fn chatter(recorder: &mut Recorder, bounds: Rectangle, t: f32) {
    let accents = [GREEN, theme::TEAL, theme::PINK, GREEN, theme::AMBER];
    let mut random = Random::new(0, "chat-intro");
    for index in 0..BUBBLES {
        // The golden angle spreads them evenly without rows.
        let (sin, cos) = (index as f32 * 2.399_963).sin_cos();
        let far = 0.27 + 0.33 * (index as f32 / BUBBLES as f32);
        let out = Ease::Spring.staggered(t / 0.8, index, BUBBLES);
        let centre = [
            bounds.center_x() + cos * far * bounds.width * out,
            bounds.center_y() + sin * (far + 0.04) * bounds.height * out - 14.0 * t,
        ];
        let half = [13.0 * out, random.between(22.0, 50.0) * out];
        let bubble = Rectangle::new(centre.into(), Size::ZERO).expand(half);
        let accent = accents[index % accents.len()];
        recorder.fill(bubble, half[0], accent.light.scale_alpha(0.3));
        let words = Rectangle::new(centre.into(), Size::ZERO).expand([2.0 * out, half[1] * 0.62]);
        recorder.fill(words, 2.0, accent.bright.scale_alpha(0.45));
    }
}
