//! The icons on the wallpaper: the files of the Desktop folder, and a few shortcuts.

pub mod rules;
mod view;

use std::collections::BTreeMap;

use glam::IVec2;

use super::windows::whole;
use crate::sound::Cue;
use crate::story::tree::{self, Tree};
use crate::ui::theme::{self, Accent};
use crate::ui::{Cx, Drag, DragPhase, Ease, Icon, Tween, View};
use rules::Grid;

/// The film that every new citizen finds on their desktop.
const FIRST_FILM: &str = "induction";

pub struct Shortcut {
    /// What it opens, which is also its name in the save.
    pub subject: String,
    pub label: String,
    pub icon: Icon,
    pub accent: Accent,
}

fn shortcuts(view: View) -> Vec<Shortcut> {
    let files = Tree::new(view.library, view.progress).list(tree::DESKTOP);
    let files = files.unwrap_or_default().into_iter().map(|entry| Shortcut {
        subject: entry.path,
        label: entry.name,
        icon: if entry.is_folder {
            Icon::Folder
        } else {
            Icon::FileText
        },
        accent: if entry.is_folder {
            theme::BLUE
        } else {
            theme::GREY
        },
    });
    let mut all: Vec<_> = files.collect();
    all.extend(view.library.films.get(FIRST_FILM).map(|film| Shortcut {
        subject: film.meta.id.clone(),
        label: film.meta.title.clone(),
        icon: Icon::Clapperboard,
        accent: theme::PINK,
    }));
    all.push(Shortcut {
        subject: tree::RECLAIMED.into(),
        label: view.say("desktop-reclaimed"),
        icon: Icon::Recycle,
        accent: theme::GREY,
    });
    all
}

fn subjects(shortcuts: &[Shortcut]) -> Vec<&str> {
    shortcuts.iter().map(|each| each.subject.as_str()).collect()
}

#[derive(Debug, Clone)]
pub enum Command {
    Select(Option<String>),
    Drag(String, Drag),
    Box(Drag),
    Tidy,
}

#[derive(Default)]
pub struct Icons {
    pub grid: Grid,
    /// How far the selected icons are being held from their cells.
    carried: Option<IVec2>,
    /// The selection box that is being drawn.
    band: Option<Drag>,
    /// Where each icon is gliding from, since they were last rearranged.
    glide: Option<(BTreeMap<String, IVec2>, Tween)>,
}

impl Icons {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            ..Self::default()
        }
    }

    /// The top left of each icon as it is drawn now.
    fn corners(&self, icons: &[&str], room: IVec2, view: View) -> Vec<IVec2> {
        let place = |(icon, cell): (&&str, IVec2)| {
            let home = rules::corner(cell);
            if let Some(by) = self.carried.filter(|_| self.grid.selected.contains(*icon)) {
                return home + by;
            }
            let gliding = self
                .glide
                .as_ref()
                .and_then(|(from, glide)| Some((from.get(*icon)?, glide)));
            gliding.map_or(home, |(from, glide)| {
                let now = from.as_vec2().lerp(home.as_vec2(), glide.get(view.clock));
                now.round().as_ivec2()
            })
        };
        icons
            .iter()
            .zip(self.grid.arrange(icons, room))
            .map(place)
            .collect()
    }

    pub fn obey(&mut self, command: Command, room: IVec2, cx: &mut Cx) {
        let shortcuts = shortcuts(cx.view());
        let icons = subjects(&shortcuts);
        let drawn = icons
            .iter()
            .map(|icon| (*icon).to_owned())
            .zip(self.corners(&icons, room, cx.view()));
        let glide = Some((drawn.collect(), Tween::rising(0.22, Ease::Out, cx.clock)));
        match command {
            Command::Select(icon) => {
                let held = cx.controls.modifiers();
                if !held.control && !held.shift {
                    self.grid.selected.clear();
                }
                if let Some(icon) = icon.filter(|icon| !self.grid.selected.remove(icon)) {
                    self.grid.selected.insert(icon);
                }
            }
            Command::Drag(icon, drag) => {
                if !self.grid.selected.contains(&icon) {
                    self.grid.selected = [icon].into();
                }
                let by = whole(drag.to) - whole(drag.from);
                self.carried = (drag.phase != DragPhase::End).then_some(by);
                if self.carried.is_none() {
                    self.grid.drop(&icons, by, room);
                    self.glide = glide;
                    cx.play(Cue::WindowSnap);
                }
            }
            Command::Box(drag) => {
                self.grid
                    .select_box(&icons, whole(drag.from), whole(drag.to), room);
                self.band = (drag.phase != DragPhase::End).then_some(drag);
            }
            Command::Tidy => {
                self.grid.tidy();
                self.glide = glide;
            }
        }
    }
}
