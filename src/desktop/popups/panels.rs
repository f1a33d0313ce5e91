//! The small popups: a context menu, the volumes, the Matter score, and logging off.

use iced::{Center, Color, Fill};

use crate::desktop::{Message, day_name};
use crate::ui::widget::{Column, Look, column, container, icon, press, row, space, text};
use crate::ui::{Element, Icon, MenuItem, View, kit, options, theme};

pub fn menu(items: &[MenuItem<Message>]) -> Element<'_, Message> {
    let look = Look {
        fill: theme::FOCUS.scale_alpha(0.0),
        lit_fill: theme::FOCUS,
        ink: Some((theme::INK, Color::WHITE)),
        radius: 7.0,
        ring: None,
        ..Look::BARE
    };
    let lines = items.iter().enumerate().map(|(index, item)| {
        let face = row![
            icon(item.icon, 15.0),
            text(&item.label).lines(1).width(Fill)
        ];
        let line = press(&item.label, face.spacing(10).align_y(Center)).padding([6, 10]);
        let chosen = Message::Chosen(Box::new(item.message.clone()));
        line.look(look)
            .focus_first(index == 0)
            .on_press(chosen)
            .into()
    });
    let longest = items
        .iter()
        .map(|item| item.label.chars().count())
        .max()
        .unwrap_or(0);
    Column::with_children(lines)
        .padding(5)
        .width((longest as f32 * 8.0 + 64.0).clamp(180.0, 320.0))
        .into()
}

pub fn volume(view: View<'_>) -> Element<'_, Message> {
    let rows = options::sound(view, options::Skin::LIGHT)
        .map(|settings| Message::Change(Box::new(settings)));
    container(rows).padding(10).width(380).into()
}

pub fn matter<'a>(score: &str, view: View) -> Element<'a, Message> {
    let fraction = score.parse::<f32>().unwrap_or(0.0);
    let cash = view
        .library
        .words
        .with("matter-cash", &[("cash", view.progress.cash.into())]);
    let figure = row![
        kit::heading(score, 48.0).width(Fill),
        kit::caption(view.say("matter-threshold")),
    ];
    let all = column![
        kit::eyebrow(&view.say("matter-heading"), theme::RED.deep),
        figure.align_y(iced::Bottom),
        kit::meter(8.0, fraction, theme::RED.bright, theme::RULE),
        text(view.say("matter-verdict")),
        kit::rule(),
        column![
            kit::strong(view.say("matter-why")),
            kit::caption(view.say("matter-because"))
        ],
        kit::caption(cash),
    ];
    all.spacing(9).padding(20).width(300).into()
}

pub fn log_off<'a>(view: View) -> Element<'a, Message> {
    let (progress, library) = (view.progress, view.library);
    let refusal = match progress.is_finished() {
        true => Some(view.say("log-off-over")),
        false => progress
            .unfinished(library)
            .map(|reminder| progress.fill(reminder)),
    };
    let main = |key| kit::button(view.say(key), theme::INDIGO.deep).focus_first(true);
    let (glyph, title, detail, buttons) = match refusal {
        Some(why) => {
            let buttons = row![main("log-off-understood").on_press(Message::Dismiss)];
            (Icon::Lock, view.say("log-off-refused"), why, buttons)
        }
        None => {
            let day = day_name(progress.day, view);
            let last = progress.tomorrow(library).is_none();
            let stay = kit::quiet_button(view.say("log-off-cancel"), theme::INDIGO.deep);
            (
                Icon::Moon,
                library
                    .words
                    .with("log-off-question", &[("day", day.into())]),
                view.say(if last {
                    "log-off-last"
                } else {
                    "log-off-detail"
                }),
                row![
                    stay.on_press(Message::Dismiss),
                    main("log-off-confirm").on_press(Message::LogOff)
                ],
            )
        }
    };
    let all = column![
        kit::tile(glyph, theme::INDIGO, 48.0),
        kit::heading(title, 22.0).center(),
        text(detail).color(theme::MUTED).center(),
        space().height(2),
        buttons.spacing(8),
    ];
    all.spacing(10)
        .padding(26)
        .width(400)
        .align_x(Center)
        .into()
}
