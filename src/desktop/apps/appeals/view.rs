//! The window of Appeals: the docket beside the form or, in a narrow one, behind it.

use iced::{Center, Color, Fill, Padding, color};

use super::form::{self, Form};
use super::{Appeals, IVORY, Message, SEPIA};
use crate::content::Appeal;
use crate::desktop::apps::page::{overleaf, page, say_with};
use crate::sound::Cue;
use crate::ui::theme::{self, GREEN, INDIGO};
use crate::ui::widget::{Look, column, container, icon, motion, press, row};
use crate::ui::{AppWindow, Element, Icon, View, kit};

const DOCKET_BESIDE_FROM_WIDTH: f32 = 700.0;
const WIDEST: f32 = 560.0;
const MANILA: Color = color!(0xeee5cc);

pub fn appeals<'a>(app: &'a Appeals, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
    let Some(appeal) = app.appeal(view.library, view.progress) else {
        let (title, detail) = (view.say("appeals-none"), view.say("appeals-none-detail"));
        return kit::empty(Icon::Scale, INDIGO, title, detail).into();
    };
    let wide = window.size.width >= DOCKET_BESIDE_FROM_WIDTH;
    let form = Form {
        app,
        view,
        appeal,
        draft: app.draft(appeal),
        won: view.progress.has_won(appeal),
    };
    let arrived = window.arrived.min(app.motion.turned.get(view.clock));
    let padding = if wide {
        Padding::new(28.0)
    } else {
        Padding::new(20.0).top(10)
    };
    let sheet = page(form::form(&form, wide, arrived), WIDEST, padding).page(&appeal.meta.id);
    let sheet = app.motion.spotlight.follow(sheet, view.clock);
    let title = say_with(view, "appeals-pick", "letter", form::letter(app.slot));
    let sheet = app.picker.over(sheet, view, title, INDIGO, Message::Picker);
    if wide {
        let docket = motion(docket(view, appeal, false)).fade(window.arrived);
        return row![
            kit::panel(docket, MANILA, 0.0).width(250).height(Fill),
            sheet
        ]
        .into();
    }
    overleaf(sheet, app.docket.get(view.clock), || {
        docket(view, appeal, true)
    })
}

fn docket<'a>(view: View<'a>, shown: &Appeal, leaves: bool) -> Element<'a, Message> {
    let listed = view.progress.docket(view.library);
    let rows = view.library.appeals.iter().map(|appeal| {
        let is = |other: &Appeal| other.meta.id == appeal.meta.id;
        let listed = listed.iter().any(|each| is(each));
        let rejections = view.progress.case(appeal).rejections;
        let (glyph, ink, state) = match (listed, view.progress.has_won(appeal)) {
            (false, _) => (Icon::Lock, SEPIA, "appeals-state-future"),
            (_, true) => (Icon::BadgeCheck, GREEN.deep, "appeals-state-won"),
            (_, false) => (Icon::PenLine, INDIGO.deep, "appeals-state-open"),
        };
        let values = [
            ("day", view.day_name(appeal.meta.day).into()),
            ("rejections", rejections.into()),
        ];
        let title = match listed {
            true => kit::strong(&appeal.meta.title),
            false => kit::strong(view.say("appeals-future")).color(SEPIA),
        };
        let state = kit::caption(view.library.words.with(state, &values)).color(SEPIA);
        let face = row![
            icon(glyph, 18.0).color(ink),
            column![title, state].width(Fill)
        ];
        let face = face.spacing(12).align_y(Center).padding([10, 12]);
        if !listed {
            return face.into();
        }
        let look = match is(shown) {
            true => Look {
                shadow_blur: 3.0,
                ..Look::solid(IVORY, theme::INK).lit(IVORY)
            },
            false => Look::wash(SEPIA),
        };
        (press(&appeal.meta.title, face).look(look.rounded(10.0)))
            .focus_first(leaves && is(shown))
            .cue(Cue::PageTurn)
            .on_press(Message::Choose(appeal.meta.id.clone()))
            .into()
    });
    let back = leaves.then(|| {
        kit::icon_button(view.say("appeals-back"), Icon::ArrowLeft, theme::INK)
            .on_press(Message::Docket(false))
    });
    let head = row![back, kit::heading(view.say("appeals-docket"), 17.0)].spacing(6);
    let head = container(head.align_y(Center))
        .center_y(36)
        .padding([0, if leaves { 2 } else { 12 }]);
    page(column![head].extend(rows).spacing(4), WIDEST, 10).into()
}
