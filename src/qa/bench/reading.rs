//! Reading in MalNews, with far more to read than the week holds.

use std::fs;
use std::sync::Arc;

use super::{Bench, Subject, Timings, checkpoint};
use crate::base::random::Random;
use crate::content::{Library, Source};
use crate::host::Launch;
use crate::qa::{Done, Failure, Wanted, ensure};
use crate::ui::input::{Control, Input, KeyCode};

const LONG_TITLE: &str = "The Longest Story";
const LONG_PARAGRAPHS: usize = 60;
const QUERIES: [&str; 4] = ["the ministry", "a pigeon", "licence friday", "s"];

/// Turns the wheel over a long article, and then over a long list.
pub fn scroll(bench: &Bench) -> Done<Timings> {
    const FRAMES: usize = 240;
    let mut subject = newsroom(bench, 300)?;
    let hands = &mut subject.hands;
    hands.click(LONG_TITLE)?;
    hands.settle();
    let pages = hands
        .labels()
        .into_iter()
        .filter(|label| label.role.is_control());
    let mut points: Vec<_> = pages.filter_map(|label| label.wheel_point).collect();
    points.dedup();
    ensure(points.len() == 2, || {
        "the list and the article are not both in sight".into()
    })?;
    subject.frames(FRAMES, |hands, frame| {
        hands.point_at(points[usize::from(frame < FRAMES / 2)]);
        hands.screen.input(Input::Wheel(0.25));
    })
}

/// Types queries and rubs them out again, so that every frame has new results.
pub fn search(bench: &Bench) -> Done<Timings> {
    let mut subject = newsroom(bench, 3000)?;
    let hands = &mut subject.hands;
    let field = Wanted::within(hands.say("search"), hands.say("app-news"));
    hands.click(field)?;
    let keys = QUERIES
        .iter()
        .flat_map(|query| query.chars().map(Some).chain(query.chars().map(|_| None)));
    let keys: Vec<_> = keys.collect();
    subject.frames(2 * keys.len(), |hands, frame| {
        match keys[frame % keys.len()] {
            Some(letter) => hands.type_text(&letter.to_string()),
            None => hands.tap(Control::Key(KeyCode::Backspace)),
        }
    })
}

/// Tuesday, with MalNews open and `articles` more in it.
fn newsroom(bench: &Bench, articles: usize) -> Done<Subject> {
    let library = enlarged(&bench.launch.library, articles).map_err(|error| {
        Failure::Unmet(format!(
            "the articles could not be written to a temporary folder: {error}"
        ))
    })?;

    let mut subject = bench.launch(Launch {
        library: Arc::new(library),
        load: Some(checkpoint("tuesday")?),
        ..bench.launch.clone()
    })?;
    let name = subject.hands.say("app-news");
    subject.hands.open(&name)?;
    subject.hands.settle();
    Ok(subject)
}

/// The library, and articles made by shuffling the words of its own.
fn enlarged(library: &Library, articles: usize) -> std::io::Result<Library> {
    let folder = tempfile::tempdir()?;
    let write = |path: &str, text: &str| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, text)
    };
    // Notices are left out, so that only reading is timed.
    for (path, text) in library
        .sources()
        .filter(|(path, _)| !path.contains("/notices/"))
    {
        write(path, text)?;
    }
    let paragraphs = library.news.iter().flat_map(|story| story.body.texts());
    let words =
        paragraphs.flat_map(|text| text.plain.split(|letter: char| !letter.is_alphabetic()));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let mut random = Random::new(1, "articles");
    let mut phrase = |length| {
        let picked = (0..length).filter_map(|_| random.pick(&words).copied());
        picked.collect::<Vec<_>>().join(" ")
    };
    for number in 0..articles {
        let (title, time, length) = match number {
            0 => (LONG_TITLE.into(), "23:59", LONG_PARAGRAPHS),
            _ => (phrase(8), "06:00", 6),
        };
        let body: Vec<_> = (0..length).map(|_| phrase(36) + ".").collect();
        let keys = format!(
            "title: \"{title}\"\nday: 2\ntime: \"{time}\"\nsection: World\nart: waves teal"
        );
        write(
            &format!("en/news/made-{number}.md"),
            &format!("---\n{keys}\n---\n{}\n", body.join("\n\n")),
        )?;
    }
    Ok(Library::load(&Source::Folder(folder.path().into()), "en").0)
}
