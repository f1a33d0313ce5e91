//! The launcher: every app, and a search of the apps and of all that can be read.

use iced::{Center, Fill};

use super::Popup;
use crate::content::fold;
use crate::desktop::apps::Apps;
use crate::desktop::{Message, avatar};
use crate::ui::widget::{Column, Look, Row, column, container, field, press, row, scroll, text};
use crate::ui::{AppInfo, Element, Icon, View, kit, theme};

pub const WIDTH: f32 = 456.0;
const MOST_DOCUMENTS: usize = 12;

struct Found {
    subject: String,
    title: String,
    detail: String,
    app: AppInfo,
}

fn search(query: &str, apps: &Apps, view: View) -> Vec<Found> {
    let wanted = fold(query.trim());
    let mut found: Vec<_> = (apps.iter())
        .filter(|app| app.is_listed(view.progress))
        .map(|app| Found {
            subject: app.info().id.into(),
            title: app.title(view),
            detail: view.say(&format!("app-{}-about", app.info().id)),
            app: app.info(),
        })
        .filter(|app| {
            [&app.title, &app.subject]
                .iter()
                .any(|name| fold(name).contains(&wanted))
        })
        .collect();
    found.sort_by_key(|app| !fold(&app.title).starts_with(&wanted));
    if wanted.is_empty() {
        return found;
    }
    let shelf = |document| view.progress.shelf(view.library, document);
    let readable = |document: &_| {
        view.progress.shelf(view.library, document).is_some() && view.progress.can_read(document)
    };
    let hits = view.library.search(query, MOST_DOCUMENTS, readable);
    found.extend(hits.into_iter().filter_map(|hit| {
        // An old edition's id alone leads to its rewrite, and a paragraph of it to Wax.
        let old = view.progress.is_superseded(view.library, hit.document);
        let paragraph = hit.paragraph.or(hit.document.texts().next());
        let id = &hit.document.meta.id;
        Some(Found {
            subject: (paragraph.filter(|_| old))
                .map_or(id.clone(), |text| format!("{id}#^{}", text.id)),
            title: view.progress.fill(&hit.document.meta.title),
            detail: view.progress.fill(&hit.snippet),
            app: apps.get(&shelf(hit.document)?.to_string())?.info(),
        })
    }));
    found
}

pub fn view<'a>(query: &'a str, apps: &Apps, view: View<'a>) -> Element<'a, Message> {
    let found = search(query, apps, view);
    let mut input =
        field(view.say("search"), query, Message::Query).hint(view.say("launcher-hint"));
    if let Some(first) = found.first() {
        input = input.on_submit(Message::Open(first.subject.clone()));
    }
    let clear =
        (!query.is_empty()).then(|| (view.say("clear-search"), Message::Query(String::new())));
    let results: Element<_> = if query.trim().is_empty() {
        let rows = found
            .chunks(4)
            .map(|apps| Row::with_children(apps.iter().map(cell)).into());
        scroll(Column::with_children(rows).padding([0, 12])).into()
    } else if found.is_empty() {
        let (title, detail) = (
            view.say("launcher-nothing"),
            view.say("launcher-nothing-detail"),
        );
        kit::empty(Icon::SearchX, theme::INDIGO, title, detail).into()
    } else {
        let lines = found
            .iter()
            .enumerate()
            .map(|(index, found)| line(found, index == 0));
        scroll(Column::with_children(lines).padding([0, 12]))
            .page(query)
            .into()
    };
    let log_off = kit::quiet_button(view.say("log-off"), theme::RED.deep);
    let footer = row![
        avatar(&view.progress.player, 30.0),
        kit::strong(&view.progress.player).lines(1).width(Fill),
        log_off.on_press(Message::Popup(Popup::LogOff)),
    ];
    let all = column![
        container(kit::search(input.focus_first(), clear)).padding(14),
        results,
        kit::rule(),
        footer.spacing(10).padding([8, 14]).align_y(Center),
    ];
    all.width(WIDTH)
        .height((view.screen.height - 84.0).min(420.0))
        .into()
}

fn cell<'a>(app: &Found) -> Element<'a, Message> {
    let name = text(&app.title).size(13.0).center().lines(1);
    let face = column![kit::tile(app.app.icon, app.app.accent, 48.0), name];
    press(&app.title, face.spacing(6).width(Fill).align_x(Center))
        .width((WIDTH - 24.0) / 4.0)
        .padding([11, 4])
        .look(Look {
            sink: 0.05,
            ..Look::wash(theme::INK).rounded(12.0)
        })
        .tip(&app.detail)
        .on_press(Message::Open(app.subject.clone()))
        .into()
}

fn line<'a>(found: &Found, first: bool) -> Element<'a, Message> {
    let words = column![
        kit::strong(&found.title).lines(1),
        kit::caption(&found.detail).lines(1)
    ];
    let enter =
        first.then(|| crate::ui::widget::icon(Icon::CornerDownLeft, 14.0).color(theme::MUTED));
    let face = row![
        kit::tile(found.app.icon, found.app.accent, 32.0),
        words.width(Fill),
        enter
    ];
    let look = Look {
        fill: theme::INK.scale_alpha(if first { 0.05 } else { 0.0 }),
        ..Look::wash(theme::INK).rounded(10.0)
    };
    let line = press(&found.title, face.spacing(12).align_y(Center)).padding([7, 10]);
    line.look(look)
        .on_press(Message::Open(found.subject.clone()))
        .into()
}
