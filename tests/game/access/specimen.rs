//! An app that breaks each rule about text once, to show that the measurements can fail.

use iced::{Fill, Size, color};

use malus::ui::widget::{column, motion, pin, press, space, stack, text};
use malus::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Installed, Request, View, theme};

use crate::harness::{Play, library_in};

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Specimen;

impl App for Specimen {
    type Message = ();
    const INFO: AppInfo = AppInfo {
        id: "specimen",
        icon: Icon::Bug,
        accent: theme::GREY,
        background: theme::PAPER,
        size: Size::new(400.0, 400.0),
        intro_seconds: 0.1,
    };

    fn title(view: View) -> String {
        view.say("settings-play")
    }

    fn view<'a>(&'a self, _: View<'a>, _: AppWindow) -> Element<'a, ()> {
        let large = |words| text(words).size(30.0);
        let faults = column![
            text("Small print").size(11.0),
            large("Faint").color(color!(0x777777)),
            large("Enough").color(color!(0x767676)),
            press("Off", text("Disabled").color(theme::MUTED)).enabled(false),
            press("Narrow", text("Far too long")).width(60).height(18),
            space().height(40),
            stack![text("Lower"), pin(text("Upper")).x(9)].width(Fill),
            motion(text("Lost")).slide(390.0, 0.0),
        ];
        faults.padding(20).into()
    }

    fn intro<'a>(_: View<'a>, _: Size, _: f32) -> Element<'a, ()> {
        space().into()
    }

    fn update(&mut self, (): (), _: &mut Cx) -> Option<Request<()>> {
        None
    }
}

/// With a library of its own, since a shared one would remember the strings that this app lacks.
pub fn open(language: &str) -> Play {
    let mut play = Play::with(library_in(language), Some("monday"));
    play.hands
        .game()
        .install(<dyn Installed>::new::<Specimen>());
    play.run(r#"open "Play""#).hands.settle();
    play
}
