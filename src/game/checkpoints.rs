//! The saves in `saves/`, which the bot writes and the executable carries.

use super::{Save, SaveError};

#[derive(rust_embed::Embed)]
#[folder = "saves"]
#[include = "*.json"]
struct Saves;

#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    #[error("there is no checkpoint `{0}`; choose one of: {all}", all = names().join(", "))]
    Unknown(String),
    #[error("checkpoint `{0}` is stale ({1}); write it again with `malus bot --saves saves`")]
    Stale(String, SaveError),
}

pub fn names() -> Vec<String> {
    let names = Saves::iter().map(|path| path.trim_end_matches(".json").to_owned());
    names.collect()
}

pub fn load(name: &str) -> Result<Save, CheckpointError> {
    let file = Saves::get(&format!("{}.json", name.to_lowercase()));
    let file = file.ok_or_else(|| CheckpointError::Unknown(name.into()))?;
    Save::from_json(&String::from_utf8_lossy(&file.data))
        .map_err(|error| CheckpointError::Stale(name.into(), error))
}
