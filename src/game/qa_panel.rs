//! The tester's panel: jumping, editing flags, changing speed, and a readout of frames and pools.

use std::collections::BTreeSet;

use iced::{Center, Color, Fill, Point, Rectangle, Size};

use super::checkpoints;
use super::menu::{NIGHT, SKIN};
use super::world::World;
use crate::ui::widget::{
    Column, Look, Press, Row, column, container, field, press, row, scroll, text,
};
use crate::ui::{Element, Presence, Side, Surface, View, fonts, kit};

const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

#[derive(Debug, Clone)]
pub enum Command {
    Jump(String),
    Flag(String),
    Filter(String),
    Speed(f32),
    Readout,
    Report,
    Crash,
}

pub struct Panel {
    pub speed: f32,
    filter: String,
    readout: bool,
    /// How long the host's recent frames took, smoothed.
    pub frame_ms: f32,
    /// What the readout shows. It is renewed a few times a second, so that it can be read.
    lines: Vec<String>,
}

impl Default for Panel {
    fn default() -> Self {
        Self {
            speed: 1.0,
            filter: String::new(),
            readout: false,
            frame_ms: 0.0,
            lines: Vec::new(),
        }
    }
}

impl World {
    pub(super) fn obey_tester(&mut self, command: Command) {
        let Some(panel) = &mut self.qa else { return };
        match command {
            Command::Jump(name) => match checkpoints::load(&name) {
                Ok(save) => self.load(save),
                Err(error) => self.report("trouble-part", &error.to_string()),
            },
            Command::Flag(flag) => {
                if !self.save.story.flags.remove(&flag) {
                    self.save.story.set(flag);
                }
                self.save.touched = true;
                self.save_within(0);
            }
            Command::Filter(filter) => panel.filter = filter,
            Command::Speed(speed) => {
                panel.speed = speed;
                self.save.touched = true;
            }
            Command::Readout => panel.readout ^= true,
            Command::Report => self.outbox.bundle = true,
            Command::Crash => panic!("a tester asked for a crash"),
        }
    }

    /// Returns whether the readout has changed.
    pub(super) fn renew_readout(&mut self) -> bool {
        let Some(panel) = self.qa.as_mut().filter(|panel| panel.readout) else {
            return false;
        };
        let words = &self.library.words;
        let frame = words.with(
            "qa-frame",
            &[("ms", format!("{:.1}", panel.frame_ms).into())],
        );
        let pools = self.parts.0.values().flat_map(|part| part.pools());
        let pools = pools.map(|(name, used, room)| format!("{name} {used}/{room}"));
        let lines: Vec<_> = [frame].into_iter().chain(pools).collect();
        std::mem::replace(&mut panel.lines, lines) != panel.lines
    }
}

impl Panel {
    pub fn readout<'a, M: Clone + 'a>(&'a self) -> Option<Surface<'a, M>> {
        let lines = move || {
            let words = text(self.lines.join("\n")).font(fonts::MONO).size(12.0);
            container(words.color(SKIN.accent)).padding(8)
        };
        let surface = Surface::new(
            "qa-readout",
            Rectangle::new(Point::ORIGIN, Size::ZERO),
            lines,
        );
        let surface = surface.beside(Side::Corner).background(NIGHT).rounded(8.0);
        (self.readout && !self.lines.is_empty()).then(|| surface.presence(Presence::Ghost))
    }

    pub fn view<'a>(&'a self, view: View<'a>) -> Element<'a, Command> {
        let filter = self.filter.trim();
        let section = |key, chips: Vec<Press<'a, Command>>| {
            let chips = Row::with_children(chips.into_iter().map(Into::into)).spacing(5);
            column![kit::eyebrow(&view.say(key), SKIN.muted), chips.wrap()]
                .spacing(6)
                .into()
        };
        let speeds = SPEEDS.map(|speed| {
            chip(format!("{speed}×"), speed == self.speed).on_press(Command::Speed(speed))
        });
        let tools = [
            chip(view.say("qa-readout"), self.readout).on_press(Command::Readout),
            chip(view.say("qa-report"), false).on_press(Command::Report),
            chip(view.say("qa-crash"), false).on_press(Command::Crash),
        ];
        let names = checkpoints::names()
            .into_iter()
            .filter(|name| name.contains(filter));
        let jumps = names.map(|name| chip(name.clone(), false).on_press(Command::Jump(name)));

        // Every flag that a file mentions or that is set, and whatever has been typed.
        let mentioned = view
            .library
            .metas()
            .flat_map(|meta| [&meta.needs, &meta.unless, &meta.sets])
            .flatten();
        let mut flags: BTreeSet<&str> = mentioned
            .chain(&view.progress.flags)
            .map(String::as_str)
            .collect();
        flags.retain(|flag| flag.contains(filter));
        flags.extend((flags.is_empty() && !filter.is_empty()).then_some(filter));
        let flags = flags.into_iter().map(|flag| {
            let set = view.progress.has(flag);
            let label = format!("{} {flag}", if set { '✓' } else { '+' });
            chip(label, set).on_press(Command::Flag(flag.into()))
        });

        let sections = Column::with_children([
            section("qa-tools", speeds.into_iter().chain(tools).collect()),
            section("qa-checkpoints", jumps.collect()),
            section("qa-flags", flags.collect()),
        ]);
        let search =
            field(view.say("qa-filter"), &self.filter, Command::Filter).hint(view.say("qa-filter"));
        let top = row![
            kit::heading(view.say("qa"), 22.0)
                .color(SKIN.ink)
                .width(Fill),
            kit::search(search.focus_first(), None).width(300),
        ];
        let all = column![
            top.align_y(Center),
            text(view.say("qa-note")).size(13.0).color(SKIN.muted),
            scroll(sections.spacing(16).padding(iced::padding::right(14))).thumb(SKIN.ink),
        ];
        all.spacing(10).padding(20).width(860).height(620).into()
    }
}

fn chip<'a>(label: String, on: bool) -> Press<'a, Command> {
    let (fill, ink) = if on {
        (SKIN.accent, NIGHT)
    } else {
        (iced::color!(0x2c2b34), Color::WHITE)
    };
    let look = Look {
        lit_fill: crate::ui::theme::blend(fill, Color::WHITE, 0.2),
        ..Look::solid(fill, ink).rounded(7.0)
    };
    press(&label, text(&label).size(13.0))
        .padding([4, 9])
        .look(look)
}
