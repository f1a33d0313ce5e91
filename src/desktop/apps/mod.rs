//! The apps that come with MalusOS.

mod achievements;
mod appeals;
pub mod chat;
pub mod console;
mod files;
pub mod films;
pub mod flipflop;
pub mod news;
mod page;
mod picker;
mod reading;
mod settings;
mod studio;
mod subfrag;
mod tuned;
pub mod wargame;
pub mod wax;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ui::Installed;

/// Every app, in the launcher's order.
fn all() -> Vec<Box<dyn Installed>> {
    vec![
        // One line for each.
        <dyn Installed>::new::<news::News>(),
        <dyn Installed>::new::<wax::Wax>(),
        <dyn Installed>::new::<chat::Chat>(),
        <dyn Installed>::new::<appeals::Appeals>(),
        <dyn Installed>::new::<studio::Studio>(),
        <dyn Installed>::new::<subfrag::SubFrag>(),
        <dyn Installed>::new::<files::Files>(),
        <dyn Installed>::new::<films::Films>(),
        <dyn Installed>::new::<wargame::WarGame>(),
        <dyn Installed>::new::<achievements::Achievements>(),
        <dyn Installed>::new::<console::Console>(),
        <dyn Installed>::new::<flipflop::FlipFlop>(),
        <dyn Installed>::new::<settings::SettingsApp>(),
    ]
}

/// In a save, each app's state by its id. The state of an app that this build lacks is kept.
pub struct Apps {
    installed: Vec<Box<dyn Installed>>,
    unknown: BTreeMap<String, Value>,
}

impl Apps {
    /// Adds an app, with whatever state was saved for it.
    pub fn install(&mut self, mut app: Box<dyn Installed>) -> serde_json::Result<()> {
        if let Some(saved) = self.unknown.get(app.info().id) {
            app.load(saved)?;
        }
        self.unknown.remove(app.info().id);
        self.installed.push(app);
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn Installed> {
        self.installed.iter().map(|app| &**app)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Installed>> {
        self.installed.iter_mut()
    }

    pub fn get(&self, id: &str) -> Option<&dyn Installed> {
        self.iter().find(|app| app.info().id == id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Box<dyn Installed>> {
        self.iter_mut().find(|app| app.info().id == id)
    }

    pub fn save(&self) -> SavedApps {
        let own = self
            .iter()
            .map(|app| (app.info().id.to_owned(), app.save()));
        SavedApps(self.unknown.clone().into_iter().chain(own).collect())
    }

    pub fn load(saved: SavedApps) -> Result<Self, String> {
        let mut apps = Self {
            installed: Vec::new(),
            unknown: saved.0,
        };
        for app in all() {
            let id = app.info().id;
            apps.install(app)
                .map_err(|error| format!("the state of `{id}`: {error}"))?;
        }
        Ok(apps)
    }
}

/// Reading one checks that every app can take its state.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Value>")]
pub struct SavedApps(BTreeMap<String, Value>);

impl TryFrom<BTreeMap<String, Value>> for SavedApps {
    type Error = String;

    fn try_from(states: BTreeMap<String, Value>) -> Result<Self, String> {
        Apps::load(Self(states.clone())).map(|_| Self(states))
    }
}
