//! The questions that Files asks: a new name, where to move something, whether to empty the bin.

use iced::{Border, Fill};

use super::Message;
use super::rules::{self, Command, Prompt};
use super::view::{folder_icon, name};
use crate::desktop::apps::reading;
use crate::story::tree::{self, MOST_NAME_CHARS, ROOT, Tree};
use crate::ui::widget::{column, container, field, row, scroll, space};
use crate::ui::{Element, View, kit, theme};

const CONFIRM: Message = Message::Do(Command::Confirm);

pub fn page<'a>(view: View<'a>, tree: &Tree, prompt: &Prompt) -> Element<'a, Message> {
    let about = |key, path| {
        view.library
            .words
            .with(key, &[("name", tree::name(path).into())])
    };
    let (question, body, confirm): (_, Element<_>, _) = match prompt {
        Prompt::Rename { path, name } => {
            let renamed = path.clone();
            let typed = move |name| {
                Message::Do(Command::Ask(Prompt::Rename {
                    path: renamed.clone(),
                    name,
                }))
            };
            let input = field(view.say("files-name"), name, typed).hint(view.say("files-name"));
            let input = input
                .most_chars(MOST_NAME_CHARS)
                .focus_first()
                .on_submit(CONFIRM);
            let edge = Border::default()
                .rounded(10)
                .width(1.5)
                .color(theme::BLUE.bright);
            let input = kit::dressed(
                input.padding([9, 12]),
                container::Style::default().border(edge),
            );
            (
                about("files-rename-question", path),
                input.into(),
                Some(("files-save-name", theme::BLUE)),
            )
        }
        Prompt::Move { path } => {
            let choices = rules::destinations(tree, path).into_iter().map(|folder| {
                let label = if folder.path == ROOT {
                    name(view, ROOT)
                } else {
                    folder.path.clone()
                };
                let choice =
                    reading::place_row(folder_icon(&folder.path), label, None, theme::INK, None);
                choice
                    .on_press(Message::Do(Command::Move(path.clone(), folder.path)))
                    .into()
            });
            (
                about("files-move-question", path),
                column(choices).into(),
                None,
            )
        }
        Prompt::Empty => {
            let warning = kit::caption(view.say("files-empty-warning")).size(14.0);
            (
                view.say("files-empty-question"),
                warning.into(),
                Some(("files-delete", theme::RED)),
            )
        }
    };
    let cancel = kit::quiet_button(view.say("files-cancel"), theme::BLUE.deep).cue(None);
    let cancel = cancel.focus_first(!matches!(prompt, Prompt::Rename { .. }));
    let confirm = confirm.map(|(key, accent)| {
        kit::button(view.say(key), accent.deep)
            .cue(None)
            .on_press(CONFIRM)
    });
    let buttons = row![
        space().width(Fill),
        cancel.on_press(Message::Do(Command::Back)),
        confirm
    ];
    let all = column![kit::heading(question, 19.0), body, buttons.spacing(8)];
    scroll(container(all.spacing(14).max_width(460).padding(20)).center_x(Fill)).into()
}
