//! The dark drawer of shelves and folders.

use iced::font::Weight;
use iced::{Center, Color, Fill, Padding, Size, color};

use super::rules::{self, Archive, Command, Shelf};
use super::{Message, stationery};
use crate::desktop::apps::reading;
use crate::ui::widget::{column, container, row, scroll, space, text};
use crate::ui::{Element, Icon, View, fonts, kit, theme};

pub const WALNUT: Color = color!(0x33241b);
pub const CREAM: Color = color!(0xf6ead3);
const FADED: Color = color!(0xbfab8e);

pub fn shelf_name(view: View, shelf: &Shelf) -> String {
    match shelf {
        Shelf::All => view.say("wax-all"),
        Shelf::Clippings => view.say("wax-clippings"),
        Shelf::Editions => view.say("wax-editions"),
        Shelf::Folder(name) => name.clone(),
    }
}

pub fn pane<'a>(
    archive: &Archive,
    view: View<'a>,
    size: Size,
    alone: bool,
) -> Element<'a, Message> {
    let (library, progress) = (view.library, view.progress);
    let entry = |shelf: Shelf, glyph, count: usize, unread: usize| -> Element<'a, Message> {
        let chosen = archive.shelf == shelf;
        let (ink, fill) = match (chosen, glyph) {
            (true, _) => (WALNUT, Some(theme::AMBER.light)),
            (false, Icon::Lock) => (FADED, None),
            (false, _) => (CREAM, None),
        };
        let dot = reading::unread_dot(unread > 0, if chosen { WALNUT } else { theme::AMBER.light });
        let count = text(count.to_string())
            .size(12.0)
            .color(if chosen { WALNUT } else { FADED });
        let end = row![dot, count.unreported()].spacing(6).align_y(Center);
        reading::place_row(glyph, shelf_name(view, &shelf), Some(end.into()), ink, fill)
            .on_press(Message::Do(Command::Shelf(shelf)))
            .into()
    };
    let (papers, editions) = (progress.wax(library), progress.superseded(library));
    let folders = rules::folders(library, progress)
        .into_iter()
        .map(|(name, inside)| {
            let sealed = inside.iter().all(|paper| progress.is_locked(paper));
            let glyph = if sealed { Icon::Lock } else { Icon::Folder };
            entry(
                Shelf::Folder(name.into()),
                glyph,
                inside.len(),
                rules::unread(progress, &inside),
            )
        });
    let name = text(view.say("app-wax"))
        .font(fonts::SERIF)
        .size(28.0)
        .weight(Weight::Bold);
    let back =
        alone.then(|| reading::back_button(view, CREAM).on_press(Message::Do(Command::Back)));
    let top = row![
        stationery::seal(Icon::Stamp, 32.0),
        name.color(CREAM).unreported(),
        space().width(Fill),
        back
    ];
    let all = column![
        top.spacing(9)
            .align_y(Center)
            .padding(Padding::new(4.0).bottom(8)),
        entry(
            Shelf::All,
            Icon::Layers,
            papers.len() + editions.len(),
            rules::unread(progress, &papers)
        ),
        entry(
            Shelf::Clippings,
            Icon::Scissors,
            progress.clippings.len(),
            0
        ),
        entry(
            Shelf::Editions,
            Icon::Newspaper,
            editions.len(),
            rules::unread(progress, &editions)
        ),
        container(kit::eyebrow(&view.say("wax-folders"), FADED))
            .padding(Padding::new(10.0).top(16).bottom(4)),
    ];
    let all = scroll(all.extend(folders).spacing(2).padding(10)).thumb(CREAM);
    kit::panel(all, WALNUT, 0.0)
        .width(size.width)
        .height(Fill)
        .into()
}
