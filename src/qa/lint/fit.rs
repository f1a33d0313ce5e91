//! Words that would be cut short, measured as the screens that show them would set them.

use crate::content::{Action, Diagnostic, Kind, Library, Meta, Passage};
use crate::story::Progress;
use crate::{desktop, epilogue, retro};

/// Longer than most players' names.
const PLAYER: &str = "Alexandrina";

pub fn check(library: &Library) -> Vec<Diagnostic> {
    let progress = Progress {
        player: PLAYER.into(),
        ..Progress::default()
    };
    let mut warnings = Vec::new();
    let mut warn = |place: (&Meta, &Passage), room: &str, lines: usize| {
        let unit = if lines == 1 { "line" } else { "lines" };
        let cause = format!("this overflows {room} by {lines} {unit}");
        warnings.push(library.warning_at(place, 0, cause, "shorten it"));
    };
    for meta in library.metas() {
        let (body, keyed): (Vec<_>, Vec<_>) = library
            .passages(meta)
            .iter()
            .partition(|it| it.key.is_none());
        // These two bodies are each shown as one text.
        let whole = body
            .first()
            .filter(|_| matches!(meta.kind, Kind::Notices | Kind::Days));
        let whole = whole.map(|first| {
            let words: Vec<_> = body.iter().map(|passage| passage.words()).collect();
            (*first, words.join("\n\n"))
        });
        let keyed = keyed.into_iter().map(|it| (it, it.words().to_owned()));
        for (passage, words) in keyed.chain(whole) {
            let rooms = desktop::rooms(meta.kind, passage.key, &progress.fill(&words));
            let mut over = rooms
                .iter()
                .map(|room| (room.name, room.text.measure(room.width).1));
            if let Some((name, lines)) = over.find(|(_, lines)| *lines > 0) {
                warn((meta, passage), name, lines);
            }
        }
    }
    for talk in &library.talk {
        let written = library
            .passages(&talk.meta)
            .iter()
            .filter(|it| it.key.is_none());
        let mut written = written
            .zip(talk.steps().filter(|step| step.text().is_some()))
            .peekable();
        while let Some((passage, step)) = written.next() {
            let words = progress.fill(passage.words());
            match &step.action {
                Action::Say(line) if retro::is_proctors(&talk.meta.id) && !line.is_player() => {
                    if let lines @ 1.. = retro::lines_over(&words) {
                        warn((&talk.meta, passage), "PROCTOR's place on the tube", lines);
                    }
                }
                Action::Offer(_) if talk.meta.id.starts_with(Library::ENDING_PREFIX) => {
                    let mut choices = vec![words];
                    while let Some((next, _)) = written.next_if(|(_, it)| it.choice().is_some()) {
                        choices.push(progress.fill(next.words()));
                    }
                    if !epilogue::replies_fit(&choices) {
                        warn(
                            (&talk.meta, passage),
                            "the row of the epilogue's choices",
                            1,
                        );
                    }
                }
                _ => {}
            }
        }
    }
    warnings
}
