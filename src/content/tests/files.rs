//! Files as people really save them, and files past the limits.

use std::fs;
use std::path::Path;

use super::{clean, lines};
use crate::content::{Block, Document, Library, Source};

const CLEAN: &str = "---\ntitle: \"Café: 1984\"\nday: 2\ntime: \"08:05\"\nmatter: 7.0\ntags: [blue, two words]\n---\nFirst line\nwrapped. ^first\n\nSecond.\n";

fn write(folder: &Path, name: &str, bytes: &[u8]) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn load(files: &[(&str, &[u8])]) -> (Library, String) {
    let folder = tempfile::tempdir().unwrap();
    files
        .iter()
        .for_each(|(name, bytes)| write(folder.path(), name, bytes));
    let (library, problems) = Library::load(&Source::Folder(folder.path().into()), "en");
    (library, lines(&problems))
}

fn reading(bytes: &[u8]) -> String {
    let (library, problems) = load(&[("en/news/a.md", bytes)]);
    assert_eq!(problems, "", "{}", String::from_utf8_lossy(bytes));
    let Document {
        meta,
        minute,
        matter_tenths,
        ..
    } = &library.news[0];
    let texts: Vec<_> = library.news[0]
        .texts()
        .map(|text| (&text.id, &text.plain))
        .collect();
    format!(
        "{} {} {:?} {minute:?} {matter_tenths:?} {texts:?}",
        meta.title, meta.day, meta.tags
    )
}

#[test]
fn untidy_files_read_the_same_as_a_clean_one() {
    let expected = reading(CLEAN.as_bytes());
    assert!(expected.starts_with(
        r#"Café: 1984 2 ["blue", "two words"] Some(485) Some(70) [("first", "First line wrapped.")"#
    ));
    let edits = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("---\ntitle", "\u{feff}---\ntitle"),
        ("---\ntitle", "\n \n---  \ntitle"),
        ("title:", "TITLE:"),
        ("day: ", "Day :\u{a0}"),
        ("day: 2", "day: Tuesday"),
        ("day: 2", "day: '2'   # after the rewrite"),
        ("day: 2", "day: 2\nauthor:\nneeds: []"),
        ("\"08:05\"", "08:05"),
        ("\"08:05\"", "8:05"),
        ("7.0", "7"),
        ("7.0", "7,0"),
        ("[blue, two words]", "blue, two words"),
        ("[blue, two words]", "\n  - blue\n  - ‘two words’"),
        ("[blue, two words]", "[“blue”, “two words”]"),
        ("\"Café: 1984\"", "“Café: 1984”"),
        ("é", "e\u{301}"),
        ("^first", "^First "),
        (" ", "\u{a0}"),
        ("Second", "\u{200b}Second"),
        (" ^first", "\n\n^first"),
        ("Second.\n", "Second."),
    ];
    for (from, to) in edits {
        assert_eq!(
            reading(CLEAN.replace(from, to).as_bytes()),
            expected,
            "{to:?}"
        );
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<_> = format!("\u{feff}{CLEAN}")
            .encode_utf16()
            .flat_map(order)
            .collect();
        assert_eq!(reading(&utf16), expected);
    }
}

#[test]
fn titles_stay_as_written() {
    let titles = [
        "1984",
        "007",
        "1.50",
        "No",
        "null",
        "08:05",
        "“Blue” is “over”",
        "He said, “no”",
        "‘Tis Bo’s",
    ];
    for title in titles {
        let file = format!("---\ntitle: {title}\n---\n");
        let library = clean(&Source::memory(&[("en/news/a.md", &file)]), "en");
        assert_eq!(library.news[0].meta.title, title);
    }
}

#[test]
fn any_file_name_works_and_litter_is_ignored() {
    let (library, problems) = load(&[
        ("en/news/Café Notes.MD", CLEAN.as_bytes()),
        (
            "en/wax/older/b.md",
            "---\ntitle: B\n---\n[[café notes#^first|see]]".as_bytes(),
        ),
        ("en/news/a.md~", b"\xff"),
        ("en/news/.a.md.swp", b"\xff"),
        ("en/news/~$a.md", b"\xff"),
        ("en/news/Thumbs.db", b"\xff"),
        ("en/.obsidian/plugins/x/a.md", b"\xff"),
    ]);
    assert_eq!(problems, "");
    assert_eq!(
        library.news.get("cafe-notes").unwrap().meta.id,
        "Café Notes"
    );
    assert_eq!(library.metas().count(), 2);
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(width, height)
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn pictures_are_found_by_name() {
    let article = b"---\ntitle: A\n---\n![A bowl](../art/my%20bowl.png)\n\n![[My Bowl.png]]";
    let (library, problems) = load(&[
        ("en/news/a.md", article),
        ("en/art/my bowl.png", &png(3, 2)),
    ]);
    assert_eq!(problems, "");
    assert_eq!(library.news[0].body.blocks.len(), 2);
    for block in &library.news[0].body.blocks {
        let Block::Image { name, .. } = block else {
            panic!("{block:?}")
        };
        assert_eq!(library.picture(name).unwrap().dimensions(), (3, 2));
    }
}

#[test]
fn files_that_cannot_be_used_say_why_and_spoil_no_other() {
    let titled = |body: &str| format!("---\ntitle: A\n---\n{body}").into_bytes();
    let cases: [(&str, Vec<u8>, &str); 15] = [
        (
            "en/news/a.md",
            titled("\x1b[31mRed"),
            "a.md:4:1: there is an invisible control character",
        ),
        (
            "en/news/a.md",
            b"---\ntitle: Caf\xe9\n---\n".into(),
            "a.md:2:11: this character is not UTF-8",
        ),
        (
            "en/news/a.md",
            b"-\0-\0-\0".into(),
            "UTF-16 with no byte-order mark",
        ),
        (
            "en/news/a.md",
            titled(&"a".repeat(1 << 20)),
            "over the limit of 1 MB",
        ),
        (
            "en/news/a.md",
            titled(&">".repeat(50_000)),
            "nested more than 16 deep",
        ),
        (
            "en/news/a.md",
            format!("---\ntitle: {}\n---\n", "[".repeat(9000)).into(),
            "a.md:2:",
        ),
        (
            "en/news/a.md",
            format!("---\ntitle: {}\n---\n", "a".repeat(40_000)).into(),
            "limit of 32 KB",
        ),
        ("en/news/a.md.txt", titled(""), "end its name with `.md`"),
        ("en/nws/a.md", titled(""), "did you mean `news`?"),
        ("en/a.md", titled(""), "move it to `en/<kind>/`"),
        (
            "en/wide.png",
            png(8193, 1),
            "8193×1, over the limit of 8192",
        ),
        (
            "en/cut.png",
            png(9, 9)[..40].into(),
            "the picture cannot be read",
        ),
        (
            "en/strings/a.ftl",
            format!("a = {}", "{".repeat(9000)).into(),
            "nested more than 32 deep",
        ),
        ("tuning/a.toml", b"a = 1\nb = = 2".into(), "a.toml:2:5"),
        (
            "en/wax/Good.md",
            titled(""),
            "the id `good` is already taken",
        ),
    ];
    for (name, bytes, expected) in cases {
        let (library, problems) = load(&[(name, &bytes), ("en/news/good.md", CLEAN.as_bytes())]);
        assert!(
            problems.contains(expected) && problems.lines().count() == 1,
            "{expected}: {problems}"
        );
        assert!(library.news.get("good").is_some());
    }
}

#[test]
fn a_missing_or_empty_folder_is_an_error() {
    assert!(load(&[]).1.contains("there is no content here"));
    let (_, problems) = Library::load(&Source::Folder("no/such/folder".into()), "en");
    assert!(lines(&problems).starts_with("no/such/folder:1:1: this cannot be read"));
}

#[test]
fn a_file_alone_takes_the_keys_of_news_and_wax_and_looks_for_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let text = "---\ntitle: A\nmatter: 0.4\nform: memo\nneeds: [unheard-of]\n---\n[[nowhere|Here]]";
    write(folder.path(), "draft.md", text.as_bytes());
    let (document, problems) = Document::load_alone(&folder.path().join("draft.md"));
    assert_eq!(lines(&problems), "");
    assert_eq!(document.unwrap().body.plain(), "Here");
}
