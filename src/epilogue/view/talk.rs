//! The talk: who is speaking, their words as they are said, and the player's replies.

use iced::{Bottom, Center, Color, Fill, Rectangle};

use super::{CREAM, DUSK, GOLD, Sight};
use crate::epilogue::Command;
use crate::sound;
use crate::ui::theme::{self, Accent};
use crate::ui::widget::{Row, Span, column, container, motion, paint, rich, row, space, text};
use crate::ui::{Ease, Element, fonts, kit};

pub(super) fn view(sight: Sight) -> Element<Command> {
    let Sight { view, set, .. } = sight;
    let state = &sight.epilogue.state;
    let Some((speaker, words)) = state.line(0, set, view.progress) else {
        return space().into();
    };
    let (name, color) = match view.library.speaker(speaker) {
        Some(person) => {
            let light = Accent::from(person.colour).light;
            (person.meta.title.clone(), theme::blend(light, CREAM, 0.35))
        }
        None => (view.say("epilogue-you"), GOLD),
    };
    let speaking = !state.has_played_out(set, view.progress);
    let heard = match speaking {
        true => sound::spoken_bytes(&words, state.seconds()),
        false => words.len(),
    };
    // The whole line is set from the start, so that no word jumps to the next row as it is typed.
    let (said, unsaid) = words.split_at(heard);
    let line = rich([
        Span::new(said).color(CREAM),
        Span::new(unsaid).color(Color::TRANSPARENT),
    ]);
    let line = line.font(fonts::SERIF).size(sight.sized(18.0, 29.0));
    let who = row![
        voice(color, speaking.then(|| view.clock.ambient())),
        kit::strong(name).size(sight.sized(13.0, 15.0)).color(color),
        space().width(Fill),
        sight.prompt(state.conversation.history.len() <= 2),
    ];
    let earlier = state.line(1, set, view.progress).map(|(_, words)| words);
    let earlier = text(earlier.unwrap_or_default()).font(fonts::SERIF);
    let earlier = earlier.size(17.0).color(DUSK).lines(1).unreported();
    let page = column![
        motion(earlier).fade(f32::from(sight.room > 0.6)),
        space().height(sight.sized(0.0, 4.0)),
        who.spacing(8).align_y(Center),
        row![
            space().height(sight.sized(46.0, 78.0)),
            line.leading(1.22).width(Fill)
        ],
        row![space().height(sight.sized(36.0, 50.0)), replies(sight)],
    ];
    container(page.spacing(sight.sized(3.0, 8.0)).max_width(WIDEST))
        .padding([sight.sized(8.0, 34.0), 20.0])
        .center_x(Fill)
        .height(Fill)
        .align_y(Bottom)
        .into()
}

/// Four bars that dance while someone is speaking, at `seconds`, and lie flat afterwards.
fn voice<'a>(color: Color, seconds: Option<f32>) -> Element<'a, Command> {
    let bars = paint(18, 16, move |recorder, bounds| {
        for bar in [0.0, 1.0, 2.0, 3.0] {
            let beat = |seconds: f32| (seconds * (9.0 + bar * 2.3) + bar * 1.9).sin().abs();
            let height = 3.0 + 12.0 * seconds.map_or(0.0, beat);
            let bar = Rectangle {
                x: bounds.x + bar * 5.0,
                y: bounds.center_y() - height / 2.0,
                width: 3.0,
                height,
            };
            recorder.fill(bar, 1.5, color);
        }
    });
    bars.into()
}

fn replies(sight: Sight) -> Element<Command> {
    let view = sight.view;
    let replies = sight.epilogue.replies(view.library, view.progress);
    let (offered, count) = (sight.epilogue.offered.get(view.clock), replies.len());
    let buttons = (0..).zip(replies).map(|(place, (offer, words))| {
        let button = sight.button(words, Command::Reply(offer));
        let arrived = Ease::Out.staggered(offered, place, count).max(0.01);
        motion(button.focus_first(place == 0)).rise(arrived).into()
    });
    Row::with_children(buttons).spacing(REPLY_GAP).into()
}

const WIDEST: f32 = 880.0;
const REPLY_GAP: f32 = 12.0;

/// Whether choices stand side by side, each on one line, at the designed size.
pub fn replies_fit(choices: &[String]) -> bool {
    let width = |words| {
        let words = text::<()>(words)
            .font(fonts::SERIF)
            .size(super::BUTTON_TEXT_SIZE);
        words.measure(f32::INFINITY).0.width + 2.0 * super::BUTTON_PADDING + REPLY_GAP
    };
    choices.iter().map(width).sum::<f32>() - REPLY_GAP <= WIDEST
}
