//! The rows of the settings page, for the menu and the Settings app alike. Each row's message is
//! the settings as they would be after using it.

mod remap;
mod table;

use iced::{Center, Color, Fill, Rectangle};

pub use table::tidy_settings;
use table::{Control, Number, OFFICE, PICTURE, PLAY, SOUND, Section};

use crate::ui::widget::{Column, Look, column, container, paint, press, row, text};
use crate::ui::{Element, Icon, Settings, View, kit, theme};

#[derive(Clone, Copy)]
pub struct Skin {
    pub ink: Color,
    pub muted: Color,
    pub track: Color,
    pub accent: Color,
    pub on_accent: Color,
}

impl Skin {
    pub const LIGHT: Self = Self {
        ink: theme::INK,
        muted: theme::MUTED,
        track: iced::color!(0xb9b7c2),
        accent: theme::FOCUS,
        on_accent: Color::WHITE,
    };
}

impl Number {
    fn get(self, settings: &Settings) -> f32 {
        *(self.field)(&mut settings.clone())
    }

    fn set(self, settings: &Settings, value: f32) -> Settings {
        let mut settings = settings.clone();
        let stepped = (value / self.step).round() * self.step;
        *(self.field)(&mut settings) = stepped.clamp(self.least, self.most);
        settings
    }

    fn stepped(self, settings: &Settings, way: i32) -> Settings {
        self.set(settings, self.get(settings) + self.step * way as f32)
    }

    fn words(self, view: View) -> String {
        let value = self.get(view.settings);
        let (key, value) = match self.least > 10.0 {
            true => ("settings-degrees", value),
            false => ("settings-percent", value * 100.0),
        };
        (view.library.words).with(key, &[("value", (value.round() as i32).into())])
    }
}

pub fn rows(view: View<'_>, skin: Skin, in_office: bool) -> Element<'_, Settings> {
    let office = (in_office || view.progress.has("left-desk")).then_some(OFFICE);
    let (first, last) = if in_office {
        (office, None)
    } else {
        (None, office)
    };
    let sections = first.into_iter().chain([PICTURE, SOUND, PLAY]);
    let notes = view.settings.content_notes.then(|| {
        container(text(view.say("settings-content-notes-text")).color(skin.muted)).padding([0, 10])
    });
    Column::with_children(sections.map(|each| section(each, view, skin)))
        .push(column![notes])
        .push(last.map(|office| section(office, view, skin)))
        .push(remap::rows(
            view,
            skin,
            office.is_some() || view.progress.has("opened-leftovers"),
        ))
        .spacing(12)
        .into()
}

/// Only the volumes.
pub fn sound(view: View<'_>, skin: Skin) -> Element<'_, Settings> {
    section(SOUND, view, skin)
}

fn section((title, rows): Section, view: View<'_>, skin: Skin) -> Element<'_, Settings> {
    let title = container(kit::eyebrow(&view.say(title), skin.muted)).padding([6, 10]);
    let rows = rows
        .iter()
        .map(|(key, control)| setting(view, skin, key, *control));
    column![title].extend(rows).into()
}

fn setting<'a>(view: View<'a>, skin: Skin, key: &str, control: Control) -> Element<'a, Settings> {
    let (label, now) = (view.say(key), view.settings);
    let name = text(&label).color(skin.ink).width(Fill);
    let reading = |words: String| text(words).color(skin.muted);
    let line = |right: Element<'a, Settings>| row![name, right].spacing(12).align_y(Center);
    let whole = |right| {
        press(
            &label,
            container(line(right))
                .padding([3, 10])
                .center_y(iced::Shrink),
        )
    };
    let stepper = |words, step: Box<dyn Fn(i32) -> Settings + 'a>| {
        let arrow = |key, glyph, way| {
            let words = view
                .library
                .words
                .with(key, &[("setting", label.as_str().into())]);
            let arrow = kit::icon_button(words, glyph, skin.ink).on_press(step(way));
            arrow.pointer_only(iced::mouse::Interaction::Pointer)
        };
        let value = reading(words).center().width(84);
        let arrows = row![
            arrow("settings-less", Icon::Minus, -1),
            value,
            arrow("settings-more", Icon::Plus, 1)
        ];
        (arrows.align_y(Center).into(), step)
    };
    let (right, step): (Element<_>, Box<dyn Fn(i32) -> Settings>) = match control {
        Control::Switch(field) => {
            let mut flipped = now.clone();
            *field(&mut flipped) ^= true;
            let on = !*field(&mut flipped);
            let state = reading(view.say(if on { "settings-on" } else { "settings-off" }));
            let right = row![state, switch(on, skin)].spacing(10).align_y(Center);
            return whole(right.into())
                .look(Look::wash(skin.ink))
                .on_press(flipped)
                .into();
        }
        Control::Slider(number) => {
            let span = number.most - number.least;
            let bar = press("", slider((number.get(now) - number.least) / span, skin))
                .pointer_only(iced::mouse::Interaction::Pointer)
                .on_slide(move |at| number.set(now, number.least + span * at.x));
            let right = row![bar, reading(number.words(view)).right().width(48)];
            let step = move |way| number.stepped(now, way);
            (right.spacing(10).align_y(Center).into(), Box::new(step))
        }
        Control::Stepper(number) => stepper(
            number.words(view),
            Box::new(move |way| number.stepped(now, way)),
        ),
        Control::Choice(choices) => {
            let choices = choices(view);
            let index = choices
                .iter()
                .position(|(_, chosen)| chosen == now)
                .unwrap_or(0);
            let name = choices.get(index).map(|(name, _)| name.clone());
            let step = move |way: i32| {
                let next = choices.get(index.saturating_add_signed(way as isize));
                next.map_or(now, |(_, chosen)| chosen).clone()
            };
            stepper(name.unwrap_or_default(), Box::new(step))
        }
    };
    whole(right).look(Look::wash(skin.ink)).on_step(step).into()
}

fn switch<'a>(on: bool, skin: Skin) -> Element<'a, Settings> {
    let drawn = paint(40, 32, move |recorder, bounds| {
        let track = bounds.shrink([5.0, 0.0]);
        recorder.fill(track, 11.0, if on { skin.accent } else { skin.track });
        let x = track.x + if on { 18.0 } else { 0.0 };
        let knob = Rectangle {
            x,
            width: 22.0,
            ..track
        }
        .shrink(3.0);
        recorder.fill(knob, 8.0, if on { skin.on_accent } else { Color::WHITE });
    });
    drawn.into()
}

pub fn slider<'a, M: Clone + 'a>(fraction: f32, skin: Skin) -> Element<'a, M> {
    let drawn = paint(140, 32, move |recorder, bounds| {
        let track = bounds.shrink([14.0, 0.0]);
        let width = track.width * fraction;
        recorder.fill(track, 2.0, skin.track);
        recorder.fill(Rectangle { width, ..track }, 2.0, skin.accent);
        let knob = Rectangle {
            x: track.x + width,
            width: 0.0,
            ..track
        }
        .expand([6.0, 8.0]);
        recorder.fill(knob, 8.0, skin.accent);
    });
    drawn.into()
}
