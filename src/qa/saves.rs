//! Inspecting and editing a save as its JSON, by dotted paths such as `flags.kept-music`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::content::Library;
use crate::game::{Save, SaveError};

/// Lists of names, in which a path's last part is a member and its value is whether it is there.
const SETS: [&str; 4] = ["flags", "read", "notices", "achievements"];

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error("`{0}` is not an edit; write one such as flags.kept-music=true or day=3")]
    Shape(String),
    #[error("a save has no `{0}`; there it has: {1}")]
    Path(String, String),
    #[error("`{0}` is either true or false")]
    NotSwitch(String),
    #[error("after `{0}`, {1}")]
    Spoiled(String, SaveError),
}

/// The ids in a save that the content does not have, each with where it is. The game keeps and
/// ignores these.
pub fn unknown_ids(save: &Save, library: &Library) -> Vec<String> {
    let story = &save.story;
    let named: [(&str, Vec<&String>); 7] = [
        ("read", story.read.iter().collect()),
        ("notices", story.notices.iter().collect()),
        ("achievements", story.achievements.iter().collect()),
        ("appeals", story.appeals.keys().collect()),
        ("decisions", story.decisions.keys().collect()),
        ("chats", story.chats.iter().map(|chat| &chat.id).collect()),
        (
            "clippings",
            story
                .clippings
                .iter()
                .map(|clipping| &clipping.source)
                .collect(),
        ),
    ];
    let all = named
        .into_iter()
        .flat_map(|(place, ids)| ids.into_iter().map(move |id| (place, id)));
    let unknown = all.filter(|(_, id)| library.meta(id).is_none());
    unknown.map(|(place, id)| format!("{place}.{id}")).collect()
}

/// Every value in a save, by its path. Paths within `story` leave that out.
pub fn flatten(save: &Save) -> BTreeMap<String, Value> {
    fn walk(path: &str, value: Value, out: &mut BTreeMap<String, Value>) {
        let within = |key: &dyn std::fmt::Display| match path {
            "" | "story" => key.to_string(),
            _ => format!("{path}.{key}"),
        };
        match value {
            Value::Array(names) if SETS.contains(&path) => {
                let names = names.iter().filter_map(Value::as_str);
                out.extend(names.map(|name| (within(&name), Value::Bool(true))));
            }
            Value::Array(items) if !items.iter().all(Value::is_number) => {
                (0..)
                    .zip(items)
                    .for_each(|(index, item)| walk(&within(&index), item, out));
            }
            Value::Object(fields) => fields
                .into_iter()
                .for_each(|(key, field)| walk(&within(&key), field, out)),
            leaf => drop(out.insert(path.to_owned(), leaf)),
        }
    }
    let mut out = BTreeMap::new();
    walk("", json!(save), &mut out);
    out
}

/// Each path at which two saves differ, with what each has there.
pub fn differences(old: &Save, new: &Save) -> Vec<(String, Value, Value)> {
    let (old, new) = (flatten(old), flatten(new));
    let paths: std::collections::BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let at = |save: &BTreeMap<String, Value>, path: &str| {
        let member = path
            .split_once('.')
            .is_some_and(|(set, _)| SETS.contains(&set));
        save.get(path)
            .cloned()
            .unwrap_or(if member { false.into() } else { Value::Null })
    };
    let pairs = paths
        .into_iter()
        .map(|path| (path.clone(), at(&old, path), at(&new, path)));
    pairs.filter(|(_, old, new)| old != new).collect()
}

/// Applies `path=value`. The result never earns achievements.
pub fn edit(save: &Save, edit: &str) -> Result<Save, EditError> {
    let (path, written) = edit
        .split_once('=')
        .ok_or_else(|| EditError::Shape(edit.into()))?;
    let mut json = json!(save);
    let path = path.trim().trim_start_matches("story.");
    let top = path.split('.').next().unwrap_or(path);
    let mut place = if json.get(top).is_some() {
        &mut json
    } else {
        &mut json["story"]
    };
    if let Some((set, name)) = path.split_once('.').filter(|(set, _)| SETS.contains(set)) {
        let wanted: bool = written
            .trim()
            .parse()
            .map_err(|_| EditError::NotSwitch(path.into()))?;
        if let Some(names) = place[set].as_array_mut() {
            names.retain(|each| each != name);
            names.extend(wanted.then(|| name.into()));
        }
    } else {
        for part in path.split('.') {
            let known = place
                .as_object()
                .map(|fields| fields.keys().cloned().collect::<Vec<_>>());
            let missing = EditError::Path(
                path.into(),
                known.map_or("no names".into(), |keys| keys.join(", ")),
            );
            place = place.pointer_mut(&format!("/{part}")).ok_or(missing)?;
        }
        // A name stays text even when it looks like a number.
        let parsed = serde_json::from_str(written)
            .ok()
            .filter(|value: &Value| !place.is_string() || value.is_string());
        *place = parsed.unwrap_or(written.into());
    }
    json["touched"] = true.into();
    Save::from_json(&json.to_string()).map_err(|error| EditError::Spoiled(edit.into(), error))
}
