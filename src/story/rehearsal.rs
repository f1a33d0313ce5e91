//! For writers: making one file due at once, and keeping conversations in step with their edits.

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::{Chat, Conversation, Progress};
use crate::content::{Dialogue, Kind, Library, Meta};

impl Progress {
    /// Changes whatever stands between the player and a file. A chat begins at `node`.
    pub fn bring_forward(&mut self, library: &Library, meta: &Meta, node: Option<&str>) {
        if !matches!(meta.kind, Kind::Talk | Kind::Pages) {
            (self.day, self.begun_day) = (meta.day, meta.day);
            self.minute = self.today(library).map_or(self.minute, |day| day.minute);
        }
        let mut undone: Vec<_> = library.sets(meta).into_iter().collect();
        undone.extend(meta.unless.iter().cloned());
        if library.endings().any(|ending| ending.meta.id == meta.id) {
            undone.extend(library.endings().flat_map(|other| other.meta.needs.clone()));
        }
        if meta.kind != Kind::Days {
            self.flags.retain(|flag| !undone.contains(flag));
        }
        self.set_all(library.needs(meta));
        self.appeals.remove(&meta.id);
        self.decisions.remove(&meta.id);
        // Notices would cover what is being looked at.
        (self.notices).extend(library.notices.iter().map(|notice| notice.meta.id.clone()));
        if let Some(appeal) = library.appeals.get(&meta.id) {
            self.cash = self.cash.max(appeal.fee);
        }
        for link in library.evidence(meta).filter_map(|links| links.first()) {
            let paragraph = link.paragraph.as_deref().unwrap_or_default();
            let found = library
                .meta(&link.id)
                .zip(library.paragraph(&link.id, paragraph));
            found.map(|(source, text)| self.clip(source, text));
        }
        if let Some(dialogue) = library.chat.get(&meta.id) {
            self.begin_alone(library, dialogue, node.unwrap_or_default());
        }
    }

    /// Begins a chat, and ends every other in its thread.
    fn begin_alone(&mut self, library: &Library, dialogue: &Dialogue, node: &str) {
        let person = library.people.get(&dialogue.thread);
        let in_thread =
            |other: &&Dialogue| person.is_some_and(|it| it.meta.is_called(&other.thread));
        for other in library.chat.iter().filter(in_thread) {
            self.converse(other, |conversation, _| conversation.ended = true);
        }
        self.chats.retain(|chat| !dialogue.meta.is_called(&chat.id));
        self.chats.push(Chat {
            id: dialogue.meta.id.clone(),
            day: self.day,
            conversation: Conversation::at(node),
        });
    }

    pub fn follow_edits(&mut self, old: &Library, new: &Library) {
        for chat in &mut self.chats {
            chat.conversation.follow_edits(&chat.id, old, new);
        }
    }
}

impl Conversation {
    /// A line with no `^name` has a new id once it is reworded. This finds it by its neighbours.
    pub fn follow_edits(&mut self, id: &str, old: &Library, new: &Library) {
        let ids = |library: &Library| -> Vec<_> {
            library.paragraphs(id).map(|text| text.id.clone()).collect()
        };
        let (before, after) = (ids(old), ids(new));
        let changes = capture_diff_slices(Algorithm::Myers, &before, &after);
        for change in changes
            .iter()
            .filter(|op| matches!(op, DiffOp::Replace { .. }))
        {
            for (was, now) in before[change.old_range()]
                .iter()
                .zip(&after[change.new_range()])
            {
                if after.contains(was) {
                    continue;
                }
                let said = self.history.iter_mut().filter(|said| said.line == *was);
                said.for_each(|said| said.line.clone_from(now));
                if self.spent.remove(was) {
                    self.spent.insert(now.clone());
                }
            }
        }
    }
}
