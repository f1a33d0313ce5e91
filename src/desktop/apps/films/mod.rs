//! Films: a shelf of short films, and a player that draws them as they go.

mod canvas;
mod figure;
mod intro;
mod projector;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::cell::RefCell;

use iced::Size;
use serde::{Deserialize, Serialize};

pub use rules::check;

use crate::ui::{App, AppInfo, AppWindow, Cx, Ease, Element, Icon, Request, Tween, View, theme};
use rules::{Command, Player};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Films {
    player: Player,
    /// From 0 to 1 as the shelf or the player comes in.
    #[serde(skip)]
    turned: Option<Tween>,
    #[serde(skip)]
    pictures: RefCell<view::Pictures>,
}

impl App for Films {
    type Message = Command;
    const INFO: AppInfo = AppInfo {
        id: "films",
        icon: Icon::Clapperboard,
        accent: theme::PINK,
        background: theme::PAPER,
        size: Size::new(768.0, 600.0),
        intro_seconds: 2.0,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Command> {
        let turned = self.turned.map_or(1.0, |turned| turned.get(view.clock));
        let arrived = window.arrived.min(turned.max(0.05));
        match self.player.film(view.library) {
            Some(film) => view::player(self, film, view, window.size, arrived),
            None => view::shelf(self, view, window.size, arrived),
        }
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Command> {
        intro::view(view, size, t)
    }

    fn update(&mut self, command: Command, cx: &mut Cx) -> Option<Request<Command>> {
        if matches!(command, Command::Open(_) | Command::Close) {
            self.turned = Some(Tween::rising(0.35, Ease::Linear, cx.clock));
        }
        let effects = self.player.obey(command, cx.library);
        cx.emit(effects);
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        if !self.player.playing {
            return;
        }
        let effects = match showing {
            true => self.player.tick(cx.library, cx.progress),
            false => self.player.obey(Command::PlayOrPause, cx.library),
        };
        cx.emit(effects);
        cx.refresh();
    }

    fn show(&mut self, id: &str, _paragraph: Option<&str>, cx: &mut Cx) -> bool {
        let film = cx.library.films.get(id);
        let film = film.filter(|film| cx.progress.is_available(&film.meta));
        film.inspect(|film| drop(self.update(Command::Open(film.meta.id.clone()), cx)))
            .is_some()
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        let watching = self.player.film(cx.library).is_some();
        if watching {
            self.update(Command::Close, cx);
        }
        watching
    }

    fn badge(&self, view: View) -> usize {
        let metas = view.library.films.iter().map(|film| &film.meta);
        let fresh =
            metas.filter(|meta| view.progress.is_available(meta) && !view.progress.is_read(meta));
        fresh.count()
    }
}
