//! The rows that show and change bindings.

use iced::{Center, Fill};
use strum::IntoEnumIterator;

use super::Skin;
use crate::ui::input::Device;
use crate::ui::widget::{Look, column, container, press, row, text};
use crate::ui::{Action, Bindings, Element, Settings, View, kit};

/// With `fights` false, the actions that would give the office away are left out.
pub fn rows(view: View<'_>, skin: Skin, fights: bool) -> Element<'_, Settings> {
    let now = view.settings;
    let title =
        container(kit::eyebrow(&view.say("settings-controls"), skin.muted)).padding([6, 10]);
    let actions = Action::iter().filter(|action| fights || !action.is_for_fighting());
    let rows = actions.map(|action| {
        let label = view.say(action.into());
        let cap = |device, width| {
            let chord = now
                .bindings
                .chord(action, device)
                .map(|chord| view.chord_name(chord));
            let name = text(chord.unwrap_or("–".into()))
                .size(13.0)
                .color(skin.ink)
                .lines(1);
            kit::panel(name, skin.ink.scale_alpha(0.08), 6.0)
                .padding([3, 6])
                .center_x(width)
        };
        let bound: Element<_> = match now.rebinding == Some(action) {
            true => container(
                kit::strong(view.say("settings-press-a-key"))
                    .size(13.0)
                    .color(skin.accent),
            )
            .padding([3, 0])
            .into(),
            false => row![cap(Device::Mouse, 124), cap(Device::Pad, 72)]
                .spacing(6)
                .into(),
        };
        let line = row![text(&label).color(skin.ink).width(Fill), bound]
            .spacing(12)
            .align_y(Center);
        let asking = Settings {
            rebinding: Some(action),
            ..now.clone()
        };
        press(label, line)
            .padding([5, 10])
            .look(Look::wash(skin.ink))
            .on_press(asking)
            .into()
    });
    let reset = kit::quiet_button(view.say("settings-reset-controls"), skin.accent)
        .enabled(now.bindings != Bindings::default())
        .on_press(Settings {
            bindings: Bindings::default(),
            ..now.clone()
        });
    column![title].extend(rows).push(reset).into()
}
