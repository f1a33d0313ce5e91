//! `malus preview`: every kind of file can be opened, and follows its edits.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use malus::content::Source;
use malus::game::{Preview, errors_among, read_content};
use malus::host::{Folders, Launch, Offscreen};
use malus::qa::Hands;

use crate::harness::{Play, copy_of_content, library, malus};
use crate::reload::until;

/// Previews a new file, and returns its path.
fn previewing(kind: &str, id: &str, text: &str) -> (Play, PathBuf) {
    let folder = copy_of_content();
    let path = folder.path().join(format!("content/en/{kind}/{id}.md"));
    fs::write(&path, text).unwrap();
    let source = Source::Folder(folder.path().join("content"));
    let (library, problems) = read_content(&source, "en");
    let launch = Launch {
        preview: Some(Preview {
            id: id.into(),
            ..Preview::default()
        }),
        faults: errors_among(&problems),
        source,
        watch: true,
        ..Launch::new(Arc::new(library), Folders::all(folder.path()))
    };
    let hands = Hands::new(Offscreen::start(launch));
    (Play { hands, folder }, path)
}

#[test]
fn a_file_that_is_broken_at_the_start_appears_once_mended_even_if_locked() {
    let (mut play, path) = previewing("wax", "draft", "No front matter.");
    play.run(r#"expect "draft.md:1:1""#);
    fs::write(
        path,
        "---\ntitle: A\nday: 4\nlocked: won-friday\n---\nUnder seal.",
    )
    .unwrap();
    until(&mut play, "Under seal.");
    play.run(r#"expect-not "draft.md"; expect "Thursday""#);
}

#[test]
fn an_edited_chat_keeps_its_place_and_rewords_what_was_said() {
    let chat = "---\ntitle: A\nthread: dad\nday: 3\n---\n# start\nDad: Kettle or pan\n- [[#next|The kettle]]\n# next\nDad: Good\n- [[#end|Goodnight]]";
    let (mut play, path) = previewing("chat", "zz-draft", chat);
    play.run(r#"until "The kettle"; click "The kettle"; until "Goodnight""#);
    let edited = chat
        .replace("or pan", "or jug")
        .replace("Goodnight", "Sleep well");
    fs::write(path, edited).unwrap();
    until(&mut play, "Sleep well");
    play.run(r#"expect "Kettle or jug"; expect-not "Kettle or pan"; click "Sleep well""#);
}

#[test]
fn every_kind_opens_at_its_words() {
    let library = library();
    let first_line = |id| library.paragraphs(id).next().unwrap().plain.clone();
    let opening = |words: &str| {
        words
            .split(['\'', '"', '{', '\n'])
            .next()
            .unwrap()
            .to_owned()
    };
    let titled = [
        &library.news.last().unwrap().meta,
        &library.appeals.last().unwrap().meta,
        &library.films.last().unwrap().meta,
        &library.notices.last().unwrap().meta,
        &library.studio.last().unwrap().meta,
        &library.subscriptions[0].meta,
        &library.achievements[0].meta,
        &library.files[0].meta,
    ];
    let claim = |id| {
        library
            .appeals
            .get(id)
            .map(|appeal| appeal.decoys[0].clone())
    };
    let mut cases = titled
        .map(|meta| (&*meta.id, claim(&meta.id).unwrap_or(meta.title.clone())))
        .to_vec();
    cases.extend(["epilogue-untitled", "ping-jean"].map(|id| (id, first_line(id))));
    cases.push(("proctor-life", first_line("proctor-life").to_uppercase()));
    cases.push(("thursday", library.days[3].body.plain()));
    for (id, words) in cases {
        let folder = tempfile::tempdir().unwrap();
        let set = vec!["reached-door".into()];
        let launch = Launch {
            preview: Some(Preview {
                id: id.into(),
                set,
                ..Preview::default()
            }),
            ..Launch::new(library.clone(), Folders::all(folder.path()))
        };
        let words: String = opening(&words).chars().take(12).collect();
        let seen = Hands::new(Offscreen::start(launch)).until(words.trim());
        seen.unwrap_or_else(|error| panic!("{id}: {error}"));
    }
}

#[test]
fn it_finds_the_folder_names_mistakes_and_writes_no_save() {
    let folder = copy_of_content();
    let chat = "---\ntitle: A\nthread: dad\n---\n# start\n-> [[#late]]\n# late\nDad: Rake {if kept-music}\nDad: Hoe\n-> end";
    fs::write(folder.path().join("content/en/chat/Café Chat.md"), chat).unwrap();
    let inside = folder.path().join("content/en/chat");
    let data = folder.path().join("data");
    let preview = |file, flag| {
        let steps = r#"until "Hoe"; expect "Rake"; wait 3s"#;
        let data = data.to_str().unwrap();
        malus(
            &inside,
            &[
                "preview",
                file,
                "--set",
                flag,
                "--data-dir",
                data,
                "-e",
                steps,
            ],
        )
    };
    assert_eq!(
        preview("Café Chat.md#late", "kept-music"),
        (0, "".into(), "".into())
    );
    assert!(!data.join("save.json").exists());
    assert!(
        preview("Café Chat.md#lat", "kept-music")
            .2
            .contains("did you mean `late`?")
    );
    assert!(
        preview("Café Chat.md", "kept-musik")
            .2
            .contains("did you mean `kept-music`?")
    );
    assert!(
        preview("gone.md", "kept-music")
            .2
            .contains("there is no file `gone.md`")
    );
}
