//! The ending's card: its name, under a picture of what became of the game.

use iced::font::Weight;
use iced::{Bottom, Center, Color, Fill, Rectangle, color};

use super::{CREAM, DUSK, GOLD, PLUM, Sight};
use crate::content::Library;
use crate::epilogue::Command;
use crate::ui::widget::{Row, center, column, container, motion, paint, space, stack, text};
use crate::ui::{Ease, Element, fonts, kit, mix};

/// In the order that `night` in `epilogue.wgsl` knows them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Emblem {
    Million,
    One,
    Folder,
}

impl Emblem {
    pub fn of(ending: &str) -> Self {
        match ending.strip_prefix(Library::ENDING_PREFIX) {
            Some("engagement") => Self::Million,
            Some("one-player") => Self::One,
            _ => Self::Folder,
        }
    }
}

pub fn has_build(ending: &str) -> bool {
    Emblem::of(ending) != Emblem::Folder
}

/// The screen, above the counter, on which the shipped build plays.
pub fn build_frame(screen: iced::Size) -> Rectangle {
    let height = (screen.height * 0.62 - 160.0).round();
    let (x, y) = (
        ((screen.width - height * 1.7) / 2.0).round(),
        (screen.height * 0.05).round(),
    );
    Rectangle {
        x,
        y,
        width: (height * 1.7).round(),
        height,
    }
}

pub(super) fn view(sight: Sight) -> Element<Command> {
    let view = sight.view;
    let played = sight.played();
    // With reduced motion the picture is shown as it ends.
    let t = played.max(f32::from(view.settings.reduced_motion));
    let million = f64::from(sight.set.tuning.engagement_plays);
    let race = Ease::Linear.between(t, 0.15, 0.8);
    let racing = (million + 1.0).powf(f64::from(1.0 - (1.0 - race).powi(2))) - 1.0;
    let picture = match Emblem::of(&sight.epilogue.ending) {
        Emblem::Million => counter(sight, racing.min(million), color!(0xff9ccb)),
        Emblem::One => counter(sight, Ease::InOut.between(t, 0.55, 0.75).into(), GOLD),
        Emblem::Folder => folder(sight, Ease::Spring.between(t, 0.3, 0.6)),
    };
    let name = text(&sight.set.talk.meta.title).font(fonts::SERIF);
    let name = column![
        kit::eyebrow(&view.say("epilogue-ending"), GOLD).tracking(0.3),
        name.size(sight.sized(44.0, 84.0)).leading(1.1).color(CREAM),
    ];
    let page = column![
        picture,
        space().height(sight.sized(14.0, 44.0)),
        motion(name.align_x(Center)).rise(Ease::Out.between(t, 0.78, 1.0)),
    ];
    let frame = build_frame(view.screen);
    let page = match has_build(&sight.epilogue.ending) {
        true => container(page.align_x(Center))
            .center_x(Fill)
            .height(Fill)
            .padding(iced::padding::top(
                frame.y + frame.height + sight.sized(10.0, 26.0),
            )),
        false => center(
            page.push(space().height(sight.sized(70.0, 190.0)))
                .align_x(Center),
        ),
    };
    let prompt = container(sight.prompt(true)).center_x(Fill).height(Fill);
    let prompt = prompt.align_y(Bottom).padding(sight.sized(8.0, 22.0));
    stack![page, prompt].into()
}

/// An odometer. A wheel turns over only while all those to its right are passing nine.
fn counter(sight: Sight, plays: f64, glow: Color) -> Element<Command> {
    let view = sight.view;
    let (width, height) = (sight.sized(40.0, 68.0), sight.sized(60.0, 100.0));
    let places = sight.set.tuning.engagement_plays.max(1).ilog10() + 1;
    let plays = (plays * 1e3).round() / 1e3;
    let mut wheels = Row::new().spacing(sight.sized(4.0, 6.0)).align_y(Bottom);
    for place in (0..places).rev() {
        let unit = 10_f64.powi(place as i32);
        let digit = (plays / unit) as u32 % 10;
        let turned = (plays % unit - (unit - 1.0)).max(0.0) as f32;
        let face = |step: u32| {
            let counts = plays >= unit || step == 1;
            let ink = if counts { glow } else { color!(0x947c8f) };
            let figure = text(((digit + step) % 10).to_string()).font(fonts::MONO);
            let figure = figure.size(height * 0.66).weight(Weight::Medium);
            let figure = container(figure.color(ink).unreported());
            motion(figure.center_x(width).center_y(height))
                .slide(0.0, (step as f32 - turned) * height * 0.8)
                .fade(1.0 - (step as f32 - turned).abs())
        };
        let faces = motion(stack![face(0), face(1)]).clip();
        wheels = wheels.push(kit::panel(faces, color!(0x120a14), height * 0.1));
        if place > 0 && place % 3 == 0 {
            let comma = text(view.say("epilogue-thousands-separator")).font(fonts::SERIF);
            wheels = wheels.push(comma.size(height * 0.4).color(DUSK).unreported());
        }
    }
    let count = [("count", (plays.round() as u32).into())];
    captioned(
        sight,
        wheels,
        view.library.words.with("epilogue-plays", &count),
    )
}

/// A folder that falls open, as `open` goes from 0 to 1, on nothing.
fn folder(sight: Sight, open: f32) -> Element<Command> {
    let width = sight.sized(120.0, 220.0);
    let drawing = paint(width, width * 0.76, move |recorder, bounds| {
        let part = |x: f32, y: f32, across: f32, down: f32| Rectangle {
            x: bounds.x + x * width,
            y: bounds.y + y * width,
            width: across * width,
            height: down * width,
        };
        let (corner, lip) = (width * 0.05, mix(0.15, 0.4, open));
        let back = color!(0xc98a4b);
        recorder.fill(part(0.04, 0.0, 0.36, 0.2), corner, back);
        recorder.fill(part(0.04, 0.08, 0.92, 0.66), corner, back);
        let inside = PLUM.scale_alpha(0.5 * open.min(1.0));
        recorder.fill(part(0.08, 0.13, 0.84, 0.56), corner * 0.6, inside);
        let flare = 0.04 * open;
        let front = part(0.04 - flare, lip, 0.92 + 2.0 * flare, 0.76 - lip);
        recorder.fill(front, corner, GOLD);
        recorder.fill(part(0.36, 0.6, 0.28, 0.08), corner * 0.3, CREAM);
    });
    captioned(sight, drawing, sight.view.say("epilogue-no-items"))
}

fn captioned<'a>(
    sight: Sight<'a>,
    picture: impl Into<Element<'a, Command>>,
    caption: String,
) -> Element<'a, Command> {
    let caption = text(caption).font(fonts::SERIF).italic().color(DUSK);
    let both = column![picture.into(), caption.size(sight.sized(16.0, 22.0))];
    both.spacing(10).align_x(Center).into()
}
