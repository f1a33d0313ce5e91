//! Achievements: a lit display case, with a medal for each thing done and a gap for each that is not.

mod intro;
mod medal;
mod view;

use std::collections::BTreeSet;

use iced::{Color, Size, color};
use serde::{Deserialize, Serialize};

use super::page::Beat;
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Request, View, theme};

const VELVET: Color = color!(0x14261f);
/// A medal's recess in the velvet.
const RECESS: Color = color!(0x1d342b);
const IVORY: Color = color!(0xf7f0dc);
/// Secondary text on either green.
const SAGE: Color = color!(0xa9c0b3);

#[derive(Debug, Clone, Copy, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    #[default]
    All,
    Earned,
    Open,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Achievements {
    shelf: Shelf,
    /// The earned ones that have been on show.
    seen: BTreeSet<String>,
    /// Those of them that are on show for the first time.
    #[serde(skip)]
    fresh: BTreeSet<String>,
    #[serde(skip)]
    turned: Beat,
}

#[derive(Clone)]
pub struct Show(Shelf);

impl App for Achievements {
    type Message = Show;
    const INFO: AppInfo = AppInfo {
        id: "achievements",
        icon: Icon::Medal,
        accent: theme::AMBER,
        background: theme::CHROME,
        size: Size::new(780.0, 600.0),
        intro_seconds: 1.6,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Show> {
        view::case(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Show> {
        intro::intro(view, size, t)
    }

    fn update(&mut self, Show(shelf): Show, cx: &mut Cx) -> Option<Request<Show>> {
        self.shelf = shelf;
        self.turned = Beat::starting(0.35, cx.clock);
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        let earned = &cx.progress.achievements;
        if !showing {
            self.fresh.clear();
        } else if !earned.is_subset(&self.seen) {
            self.fresh.extend(earned.difference(&self.seen).cloned());
            self.seen.clone_from(earned);
            cx.refresh();
        }
    }

    fn badge(&self, view: View) -> usize {
        view.progress.achievements.difference(&self.seen).count()
    }
}
