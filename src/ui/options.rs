//! The rows of the settings page, for the menu and the Settings app alike. Each row's message is
//! the settings as they would be after using it.

use iced::{Center, Color, Fill, Rectangle};

use crate::gfx::Preset;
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

#[derive(Clone, Copy)]
struct Number {
    field: fn(&mut Settings) -> &mut f32,
    least: f32,
    most: f32,
    step: f32,
}

#[derive(Clone, Copy)]
enum Control {
    Switch(fn(&mut Settings) -> &mut bool),
    Slider(Number),
    /// For what would move under the pointer if it were dragged.
    Stepper(Number),
    Quality,
}

const fn number(field: fn(&mut Settings) -> &mut f32, least: f32, most: f32, step: f32) -> Number {
    Number {
        field,
        least,
        most,
        step,
    }
}

const fn fraction(field: fn(&mut Settings) -> &mut f32) -> Control {
    Control::Slider(number(field, 0.0, 1.0, 0.05))
}

type Section = (&'static str, &'static [(&'static str, Control)]);

const GENERAL: [Section; 2] = [
    (
        "settings-picture",
        &[
            (
                "settings-fullscreen",
                Control::Switch(|s| &mut s.fullscreen),
            ),
            ("settings-vsync", Control::Switch(|s| &mut s.vsync)),
            (
                "settings-scale",
                Control::Stepper(number(|s| &mut s.interface_scale, 1.0, 2.0, 0.25)),
            ),
            (
                "settings-reduced-motion",
                Control::Switch(|s| &mut s.reduced_motion),
            ),
            ("settings-tube", fraction(|s| &mut s.tube_strength)),
        ],
    ),
    (
        "settings-sound",
        &[
            ("settings-master", fraction(|s| &mut s.volumes.master)),
            ("settings-music", fraction(|s| &mut s.volumes.music)),
            ("settings-effects", fraction(|s| &mut s.volumes.effects)),
            ("settings-voices", fraction(|s| &mut s.volumes.voices)),
        ],
    ),
];

/// Shown only to a player who has been there, since the office is a surprise.
const OFFICE: Section = (
    "settings-office",
    &[
        ("settings-quality", Control::Quality),
        (
            "settings-render-scale",
            Control::Stepper(number(|s| &mut s.render_scale, 0.5, 1.0, 0.125)),
        ),
        (
            "settings-sensitivity",
            Control::Slider(number(|s| &mut s.sensitivity, 0.1, 4.0, 0.1)),
        ),
        ("settings-invert", Control::Switch(|s| &mut s.invert_look)),
        (
            "settings-view",
            Control::Slider(number(|s| &mut s.field_of_view_degrees, 70.0, 115.0, 5.0)),
        ),
        ("settings-ink", Control::Switch(|s| &mut s.ink)),
        ("settings-aim-help", Control::Switch(|s| &mut s.aim_help)),
        (
            "settings-invulnerable",
            Control::Switch(|s| &mut s.invulnerable),
        ),
    ],
);

/// Brings every number of a settings file within what its row allows.
pub fn tidy_settings(settings: &mut Settings) {
    for (_, control) in GENERAL.iter().chain([&OFFICE]).flat_map(|(_, rows)| *rows) {
        if let Control::Slider(number) | Control::Stepper(number) = control {
            let value = (number.field)(settings);
            *value = value.clamp(number.least, number.most);
        }
    }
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
    let sections = first.into_iter().chain(GENERAL).chain(last);
    Column::with_children(sections.map(|each| section(each, view, skin)))
        .spacing(12)
        .into()
}

/// Only the volumes.
pub fn sound(view: View<'_>, skin: Skin) -> Element<'_, Settings> {
    section(GENERAL[1], view, skin)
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
        Control::Quality => {
            let choices = [
                (None, "settings-automatic"),
                (Some(Preset::Low), "settings-low"),
                (Some(Preset::Medium), "settings-medium"),
                (Some(Preset::High), "settings-high"),
            ];
            let index = choices
                .iter()
                .position(|(choice, _)| *choice == now.quality)
                .unwrap_or(0);
            let step = move |way: i32| Settings {
                quality: choices[index.saturating_add_signed(way as isize).min(3)].0,
                ..now.clone()
            };
            stepper(view.say(choices[index].1), Box::new(step))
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
