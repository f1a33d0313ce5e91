//! A writer's edits reach the running game.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use malus::content::Source;
use malus::host::{Folders, Launch, Offscreen};
use malus::qa::{Hands, checkpoints};

use crate::harness::{Play, copy_of_content};

pub fn until(play: &mut Play, words: &str) {
    let seen = play.hands.wait_for(words, 60.0, |hands| {
        std::thread::sleep(Duration::from_millis(10));
        hands.sees(words)
    });
    seen.unwrap();
}

/// As vim and many others do it.
fn save_by_renaming(path: &Path, text: &str) {
    let draft = path.with_extension("md~");
    fs::write(&draft, text).unwrap();
    fs::rename(draft, path).unwrap();
}

#[test]
fn an_edit_appears_in_place_and_a_broken_one_keeps_the_last_good_text() {
    let folder = copy_of_content();
    let content = folder.path().join("content");
    let article = content.join("en/news/draft.md");
    fs::write(
        &article,
        "---\ntitle: A Draft\n---\nThe kettle has been recalled by its maker.",
    )
    .unwrap();
    let library = malus::game::playable(&Source::Folder(content.clone()), "en").unwrap();
    let launch = Launch {
        load: Some(checkpoints::load("monday").unwrap()),
        subject: Some("draft".into()),
        source: Source::Folder(content),
        watch: true,
        ..Launch::new(Arc::new(library), Folders::all(folder.path()))
    };
    let hands = Hands::new(Offscreen::start(launch));
    let mut play = Play { hands, folder };
    play.run(r#"expect "The kettle has been recalled"; hover "The kettle has"; key F4"#);
    assert_eq!(
        play.hands.screen.source.as_deref().map(Path::new),
        Some(&*article)
    );

    save_by_renaming(&article, "---\ntitle: A Draft\n---\nThe toaster is next.");
    until(&mut play, "The toaster is next.");
    fs::write(&article, "---\ntitle: A Draft\ndya: 2\n---\nNever shown.").unwrap();
    until(&mut play, "draft.md:3:1");
    play.run(r#"expect "The toaster is next."; expect-not "Never shown.""#);
    fs::write(&article, "---\ntitle: A Draft\n---\nMended.").unwrap();
    until(&mut play, "Mended.");
    play.run(r#"expect-not "draft.md:3:1""#);
}
