//! A clipping as a card: its wording, and where it came from.

use iced::{Center, Fill, color};

use crate::content::Kind;
use crate::story::Clipping;
use crate::ui::widget::{Look, Press, column, icon, press, row, text};
use crate::ui::{Icon, View, fonts, theme};

/// It fills the width, shows `most_lines` of the wording at most, and is labelled with the wording.
pub fn card<'a, M: Clone + 'a>(view: View, clipping: &Clipping, most_lines: usize) -> Press<'a, M> {
    let wording = super::curled(&clipping.text);
    // A clipping that is a quotation already is not quoted twice.
    let inner = (wording.strip_prefix('“')).and_then(|rest| rest.strip_suffix('”'));
    let bare = inner
        .filter(|inner| !inner.contains('”'))
        .unwrap_or(&wording);
    let quoted = (view.library.words).with("clip-quoted", &[("text", bare.into())]);
    let wording = text(quoted).font(fonts::SERIF).size(16.0);
    let source = text(origin(view, clipping)).size(13.0).lines(1);
    let ink = theme::AMBER.deep;
    let source = row![icon(Icon::Stamp, 13.0).color(ink), source.color(ink)];
    let face = column![
        wording.lines(most_lines).color(theme::INK),
        source.spacing(4).align_y(Center)
    ];
    let look = Look {
        fill: color!(0xfffefa),
        lit_fill: color!(0xfff8e4),
        radius: 12.0,
        border: Some((1.0, color!(0xe9e2d0))),
        shadow_blur: 3.0,
        sink: 0.015,
        ..Look::BARE
    };
    let card = press(&clipping.text, face.spacing(5)).look(look);
    card.width(Fill).padding([11, 14])
}

/// Where a clipping is from, such as "MalNews, as of Monday".
pub fn origin(view: View, clipping: &Clipping) -> String {
    let library = view.library;
    let Some(source) = library.meta(&clipping.source) else {
        return view.say("clip-from-nowhere");
    };
    let (key, name) = match source.kind {
        Kind::News => ("clip-from-news", view.day_name(source.day)),
        Kind::Chat => {
            let thread = library.dialogue(&source.id).map(|chat| &chat.thread);
            let person = thread.and_then(|thread| library.people.get(thread));
            let named = person.map_or(source, |person| &person.meta);
            ("clip-from-chat", named.title.clone())
        }
        _ => return view.progress.fill(&source.title),
    };
    library.words.with(key, &[("name", name.into())])
}
