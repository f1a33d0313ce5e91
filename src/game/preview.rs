//! Opening the game at one content file, in a playthrough arranged so that the file is showing.

use serde_json::json;

use super::world::World;
use super::{Chapter, Save, checkpoints};
use crate::content::{Kind, Library, Meta, day_name, slug};

/// The checkpoint at which a talk or a page is shown, by the start of its id. The first that fits counts.
const SCENES: &[(&str, &str)] = &[
    ("proctor-coin", "coin"),
    ("proctor-life", "life"),
    ("proctor-ping", "ping"),
    ("proctor", "name"),
    ("ping-", "ping-online"),
    ("office-", "office"),
    ("wargame-", "wargame"),
    (Library::ENDING_PREFIX, "epilogue"),
    ("credits", "credits"),
];

#[derive(Debug, Clone, Default)]
pub struct Preview {
    pub id: String,
    /// A node of a dialogue, or a paragraph of a document.
    pub place: Option<String>,
    /// Flags to set and to clear, after those that the file needs.
    pub set: Vec<String>,
    pub unset: Vec<String>,
    /// The playthrough to begin from, in place of the checkpoint that suits the file.
    pub from: Option<Save>,
}

impl Preview {
    /// A playthrough in which the file is due. While it cannot be read, that is Monday's.
    pub fn save(&self, library: &Library) -> Result<Save, String> {
        let meta = library.meta(&self.id);
        let name = meta.map_or(Ok(day_name(1)), checkpoint)?;
        let mut save = match &self.from {
            Some(save) => save.clone(),
            None => checkpoints::load(&name).map_err(|error| error.to_string())?,
        };
        if meta.is_none_or(|meta| !matches!(meta.kind, Kind::Talk | Kind::Pages)) {
            save.chapter = Chapter::Desktop;
            let apps = save
                .parts
                .get(&Chapter::Desktop)
                .and_then(|it| it.get("apps"));
            let desktop = json!({ "logged-in": true, "apps": apps.unwrap_or(&json!({})) });
            save.parts.insert(Chapter::Desktop, desktop);
        }
        if let Some(meta) = meta {
            save.story
                .bring_forward(library, meta, self.place.as_deref());
        }
        save.story.set_all(&self.set);
        save.story.flags.retain(|flag| !self.unset.contains(flag));
        save.touched = true;
        Ok(save)
    }

    /// Whether an edit calls for starting again. Words that are drawn afresh for each frame do not.
    fn is_upset(&self, old: &Library, new: &Library) -> bool {
        let setting = |library: &Library| {
            let meta = library.meta(&self.id)?;
            let is_ending = meta.id.starts_with(Library::ENDING_PREFIX);
            let passing = matches!(meta.kind, Kind::Talk | Kind::Achievements) && !is_ending;
            let words = library.passages(meta).iter().filter(|_| passing);
            Some(crate::ui::key((
                (meta.kind.to_string(), meta.day, &meta.unless),
                library.needs(meta).collect::<Vec<_>>(),
                library.chat.get(&meta.id).map(|chat| &chat.thread),
                words.map(|passage| passage.words()).collect::<Vec<_>>(),
            )))
        };
        setting(old) != setting(new)
    }
}

fn checkpoint(meta: &Meta) -> Result<String, String> {
    if !matches!(meta.kind, Kind::Talk | Kind::Pages) {
        return Ok(day_name(meta.day));
    }
    let id = slug(&meta.id);
    let scene = SCENES.iter().find(|(start, _)| id.starts_with(start));
    scene.map(|(_, name)| name.to_string()).ok_or_else(|| {
        let starts: Vec<_> = SCENES.iter().map(|(start, _)| *start).collect();
        let starts = starts.join(", ");
        format!("no part of the game shows `{id}`; those in `talk` and `pages` begin: {starts}")
    })
}

impl World {
    /// Goes to the file that is being previewed.
    pub(super) fn show_preview(&mut self) {
        let Some(preview) = self.preview.clone() else {
            return;
        };
        match preview.save(&self.library) {
            Ok(save) => self.load(save),
            Err(cause) => return self.report("trouble-part", &cause),
        }
        let (library, chapter) = (self.library.clone(), self.save.chapter);
        let Some(meta) = library.meta(&preview.id) else {
            return;
        };
        if meta.kind == Kind::Achievements {
            self.toasts.achievement(&meta.id, &library);
        }
        self.run(|parts, cx| {
            let part = parts.0.get_mut(&chapter);
            part.map(|part| part.preview(meta, preview.place.as_deref(), cx))
        });
    }

    pub(super) fn follow_preview(&mut self, old: &Library) {
        if (self.preview.as_ref()).is_some_and(|preview| preview.is_upset(old, &self.library)) {
            self.show_preview();
        }
    }
}
