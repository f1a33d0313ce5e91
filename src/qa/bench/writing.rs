//! A writer's waits: for `malus check`, and for a saved edit to reach the screen. Each counts as a frame.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};

use super::{Bench, Timings};
use crate::content::{Kind, Library, Source};
use crate::game::Preview;
use crate::host::{Launch, files};
use crate::qa::{Done, Failure, ensure, lint};

const CHECKS: usize = 5;
const EDITS: usize = 20;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Checks a folder that holds the story so many times over.
pub fn check(bench: &Bench, times: usize) -> Done<Timings> {
    let folder = multiplied(&bench.launch.library, times)?;
    let source = Source::Folder(folder.path().into());
    let time = |_| {
        let began = Instant::now();
        std::hint::black_box(lint::check(&source, Some("en")));
        began.elapsed().as_secs_f64() * 1e3
    };
    let frames_ms: Vec<_> = (0..CHECKS).map(time).collect();
    Ok(Timings {
        first_frame_ms: frames_ms[0],
        frames_ms,
        adapter: "none".into(),
    })
}

/// From writing an article to the end of the first frame that shows its new words.
pub fn reload(bench: &Bench) -> Done<Timings> {
    let folder = multiplied(&bench.launch.library, 1)?;
    let path = folder.path().join("en/news/timed-draft.md");
    let mut subject = bench.launch(Launch {
        source: Source::Folder(folder.path().into()),
        watch: true,
        preview: Some(Preview {
            id: "timed-draft".into(),
            ..Preview::default()
        }),
        ..bench.launch.clone()
    })?;
    let (hands, mut frames_ms) = (&mut subject.hands, Vec::new());
    for edit in 0..=EDITS {
        let words = format!("This is draft {edit}.");
        files::write(&path, format!("---\ntitle: Draft\n---\n{words}").as_bytes())?;
        let (began, before) = (Instant::now(), hands.game().library().hash());
        while hands.game().library().hash() == before {
            ensure(began.elapsed() < LONGEST_WAIT, || {
                "the edit was never read".into()
            })?;
            // A window looks for edits once a tick.
            std::thread::sleep(Duration::from_secs_f32(crate::base::time::TICK_SECONDS));
            hands.screen.tick();
        }
        hands.screen.draw()?;
        frames_ms.push(began.elapsed().as_secs_f64() * 1e3);
        hands.until(&*words)?;
        hands.settle();
    }
    // The first opened the window.
    frames_ms.remove(0);
    Ok(subject.timings(frames_ms))
}

/// A folder of the English content, in which each further copy of a file has its own ids and flags.
fn multiplied(library: &Library, times: usize) -> Done<tempfile::TempDir> {
    let folder = tempfile::tempdir().map_err(|error| Failure::Unmet(error.to_string()))?;
    let write = |path: &str, text: &str| files::write(&folder.path().join(path), text.as_bytes());
    let single = [Kind::Days, Kind::People, Kind::Talk, Kind::Pages];
    let copied = || library.metas().filter(|meta| !single.contains(&meta.kind));
    let flags = copied().flat_map(|meta| library.sets(meta));
    let names: BTreeSet<_> = copied().map(|meta| meta.id.clone()).chain(flags).collect();
    for (path, text) in library.sources() {
        write(path, text)?;
        let id = Path::new(path)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let original = library
            .meta(&id)
            .filter(|meta| meta.path == library.path(path));
        let Some(meta) = original.filter(|meta| !single.contains(&meta.kind)) else {
            continue;
        };
        for copy in 1..times {
            let renamed = |piece: &str| {
                let name = piece.trim_end_matches(is_gap);
                match names.contains(name) && name.contains('-') {
                    true => format!("{name}-{copy}{}", &piece[name.len()..]),
                    false => piece.to_owned(),
                }
            };
            let text: String = text.split_inclusive(is_gap).map(renamed).collect();
            write(&format!("en/{}/{id}-{copy}.md", meta.kind), &text)?;
        }
    }
    Ok(folder)
}

fn is_gap(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '-'
}
