//! How the epilogue looks: a still painting, a little life over it, and each act's words.

mod card;
mod credits;
mod file;
mod scenery;
mod talk;

pub use talk::replies_fit;

use iced::{Center, Color, color};

pub use card::{build_frame, has_build};
pub use scenery::{Scenery, is_by_phone};

use super::rules::Setting;
use super::{Act, Command, Epilogue};
use crate::ui::widget::{Look, Press, icon, motion, press, row, text};
use crate::ui::{Action, Element, Icon, Presence, Surface, View, fonts};

const BUTTON_TEXT_SIZE: f32 = 20.0;
const BUTTON_PADDING: f32 = 22.0;
const CREAM: Color = color!(0xfbeedd);
/// Secondary words, still 4.5:1 on anything that they lie over.
const DUSK: Color = color!(0xc4aaa8);
const GOLD: Color = color!(0xffc27d);
const PLUM: Color = color!(0x24141f);

/// Everything that an act's view reads.
#[derive(Clone, Copy)]
struct Sight<'a> {
    epilogue: &'a Epilogue,
    set: Setting<'a>,
    view: View<'a>,
    /// From 0 on the smallest screen to 1 on one as large as designed.
    room: f32,
}

pub fn surfaces<'a>(
    epilogue: &'a Epilogue,
    set: Setting<'a>,
    view: View<'a>,
) -> Vec<Surface<'a, Command>> {
    let fit = (view.screen.height / 400.0).min(view.screen.width / 640.0);
    let sight = Sight {
        epilogue,
        set,
        view,
        room: (fit - 1.0).clamp(0.0, 1.0),
    };
    let act = epilogue.state.act;
    let page = move || match act {
        Act::Talk => talk::view(sight),
        Act::Card => card::view(sight),
        Act::File => file::view(sight),
        Act::Credits => credits::view(sight),
    };
    // Never quite nothing, so that it takes input from its first instant.
    let shown = epilogue.arrived.get(view.clock).max(0.01);
    let words = Surface::new(("epilogue", act), view.whole_screen(), page);
    let mut surfaces = scenery::surfaces(sight);
    surfaces.push(words.fade(shown).presence(Presence::Active));
    surfaces
}

impl<'a> Sight<'a> {
    /// A length that is `small` on the smallest screen and `large` as designed.
    fn sized(self, small: f32, large: f32) -> f32 {
        crate::ui::mix(small, large, self.room).round()
    }

    /// From 0 to 1 through the card or the credits, smooth between ticks.
    fn played(self) -> f32 {
        let state = &self.epilogue.state;
        let length = state.length_ticks(self.set, self.view.progress).max(1);
        if state.ticks < length && !self.view.settings.reduced_motion {
            self.view.clock.note(crate::ui::Motion::Ambient);
        }
        ((state.ticks as f32 + self.view.between_ticks) / length as f32).min(1.0)
    }

    /// The sign that a click goes on, with words if `explained`.
    fn prompt(self, explained: bool) -> Element<'a, Command> {
        let (view, state) = (self.view, &self.epilogue.state);
        let key = view.prompt(Action::Accept);
        let hint = (view.library.words).with("epilogue-go-on-hint", &[("key", key.into())]);
        let hint = motion(text(hint).size(13.0).color(DUSK)).fade(f32::from(explained));
        let sway = (view.clock.ambient() * 2.4).sin() * 2.0;
        let arrow = motion(icon(Icon::ChevronRight, 18.0).color(GOLD)).slide(sway, 0.0);
        let waiting = state.has_played_out(self.set, view.progress)
            && state.replies(self.set, view.progress).is_empty();
        let sign = row![hint, arrow].spacing(6).align_y(Center);
        motion(sign).fade(f32::from(waiting)).into()
    }

    /// An outlined pill that fills with light when it is pointed at.
    fn button(self, label: String, command: Command) -> Press<'a, Command> {
        let look = Look {
            lit_fill: GOLD,
            ink: Some((CREAM, PLUM)),
            border: Some((1.0, GOLD.scale_alpha(0.55))),
            ring: Some(CREAM),
            ..Look::solid(PLUM.scale_alpha(0.85), CREAM)
        };
        let words = text(&label)
            .font(fonts::SERIF)
            .size(self.sized(15.0, BUTTON_TEXT_SIZE));
        press(label, words)
            .padding([self.sized(5.0, 9.0), self.sized(14.0, BUTTON_PADDING)])
            .look(look)
            .on_press(command)
    }
}
