//! The new file, with room for one line.

use iced::{Center, Fill, color};

use super::{CREAM, PLUM, Sight};
use crate::epilogue::Command;
use crate::ui::widget::{center, column, field, icon, motion, row, space, text};
use crate::ui::{Element, Icon, fonts, kit};

pub(super) fn view(sight: Sight) -> Element<Command> {
    let (view, written) = (sight.view, &sight.epilogue.state.first_line);
    let (pencil, ruling) = (color!(0x7a5a4e), color!(0xe3cdb6));
    let blank = written.trim().is_empty();
    let line = field(view.say("epilogue-first-line"), written, Command::Write)
        .hint(view.say("epilogue-first-line-hint"))
        .font(fonts::SERIF, sight.sized(20.0, 28.0))
        .color(PLUM)
        .most_chars(sight.set.tuning.first_line_characters)
        .focus_first();
    // The key that hurried the talk along must not also throw the file away.
    let line = match blank {
        true => line,
        false => line.on_submit(Command::Keep),
    };
    let note = |key| {
        text(view.say(key))
            .font(fonts::MONO)
            .size(13.0)
            .color(pencil)
    };
    let top = row![
        icon(Icon::FileText, 15.0).color(pencil),
        note("epilogue-file-name").width(Fill),
        note("epilogue-file-unscored"),
    ];
    let mut sheet = column![
        top.spacing(8).align_y(Center),
        space().height(sight.sized(18.0, 36.0)),
        line,
    ];
    for _ in 0..3 {
        sheet = sheet.push(kit::block(Fill, 1, 0.0, ruling));
        sheet = sheet.push(space().height(sight.sized(24.0, 40.0)));
    }
    let sheet = kit::panel(sheet, CREAM, 6.0).padding([sight.sized(16.0, 26.0), 36.0]);
    let keep = view.say(match blank {
        true => "epilogue-leave-blank",
        false => "epilogue-keep",
    });
    let page = column![
        sheet.max_width(760),
        sight.button(keep, Command::Keep),
        space().height(sight.sized(20.0, 110.0)),
    ];
    let page = motion(page.spacing(sight.sized(14.0, 28.0)).align_x(Center));
    let arrived = sight.epilogue.arrived.get(view.clock);
    center(page.slide(0.0, 24.0 * (1.0 - arrived)))
        .padding(20)
        .into()
}
