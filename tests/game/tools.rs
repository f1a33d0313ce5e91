//! The writer's commands, and the guide that teaches them.

use std::fs;
use std::path::Path;

use malus::content::Kind;
use serde_json::Value;
use strum::VariantNames;

use crate::harness::{checkout, copy_of_content, malus};

#[track_caller]
fn run(folder: &Path, arguments: &[&str]) -> String {
    let (code, out, errors) = malus(folder, arguments);
    assert_eq!(code, 0, "{out}{errors}");
    out
}

fn json(folder: &Path, command: &str) -> Value {
    serde_json::from_str(&run(folder, &[command, "--json"])).unwrap()
}

/// What `check` says of the English files with this in their paths.
fn problems(folder: &Path, part: &str) -> Vec<String> {
    let report = run(folder, &["check", "--lang", "en"]);
    let is_wanted =
        |line: &&str| line.starts_with("content") && line.split(':').next().unwrap().contains(part);
    report.lines().filter(is_wanted).map(Into::into).collect()
}

#[test]
fn every_template_checks_clean_but_for_its_todo() {
    let folder = copy_of_content();
    let root = folder.path();
    let refused = |arguments: &[&str]| malus(root, arguments).2;
    assert!(refused(&["new", "day", "Again"]).contains("Monday already has a file"));
    fs::remove_file(root.join("content/en/days/friday.md")).unwrap();
    for kind in Kind::VARIANTS {
        run(root, &["new", kind, &format!("Zoé: {kind}"), "--day", "5"]);
    }
    let found = problems(root, "zoe-");
    assert!(
        found.iter().all(|line| line.contains("a TODO")),
        "{found:#?}"
    );
    assert_eq!(found.len(), Kind::VARIANTS.len());
    assert!(run(root, &["show", "content/en/news/zoe-news.md"]).starts_with("Zoé: news"));
    assert!(refused(&["new", "wax", "Zoe News"]).contains("is taken by"));
    assert!(refused(&["new", "wax", "../"]).contains("letters or digits"));
}

#[test]
fn the_guides_examples_check_clean_and_can_be_played() {
    let folder = copy_of_content();
    let guide = fs::read_to_string(checkout().join("docs/writing.md")).unwrap();
    let examples: Vec<_> = guide.split("```markdown ").skip(1).collect();
    assert_eq!(examples.len(), 3);
    for example in examples {
        let (path, rest) = example.split_once('\n').unwrap();
        fs::write(folder.path().join(path), rest.split("```").next().unwrap()).unwrap();
    }
    assert_eq!(problems(folder.path(), "umbrella"), [""; 0]);
    let steps =
        r#"until "Hide it"; click "Hide it"; until "Tell nobody"; expect-flag kept-umbrella"#;
    run(folder.path(), &["preview", "dad-umbrella", "-e", steps]);
}

#[test]
fn check_finds_missing_letters_and_words_that_do_not_fit() {
    let folder = copy_of_content();
    let en = folder.path().join("content/en");
    let long = "Wide words wander ".repeat(12);
    let write = |path, text: String| fs::write(en.join(path), text).unwrap();
    let edit = |path, from, to: String| {
        write(
            path,
            fs::read_to_string(en.join(path))
                .unwrap()
                .replacen(from, &to, 1),
        );
    };
    write(
        "news/zz.md",
        format!("---\ntitle: {long}\n---\nÉté, *naïve* 漢."),
    );
    write("notices/nn.md", format!("---\ntitle: Pip\n---\nSo {long}"));
    edit(
        "days/monday.md",
        "question: ",
        format!("question: {}", &long[..90]),
    );
    edit(
        "talk/proctor.md",
        "# start\n",
        format!("# start\nPROCTOR: {} Ж\n", &long[..130]),
    );
    edit(
        "talk/epilogue-untitled.md",
        "- [[#",
        format!("- [[#end|{}]]\n- [[#", &long[..100]),
    );
    let found = problems(folder.path(), "").join("\n");
    for expected in [
        "zz.md:2:8: warning: this overflows a front-page card",
        "zz.md:4:14: warning: no bundled font has `漢` (U+6F22)",
        "nn.md:4:1: warning: this overflows a notice by",
        "overflows the taskbar",
        "overflows PROCTOR's place on the tube by 1 line",
        "the font MalusTube has no `Ж`",
        "overflows the row of the epilogue's choices",
    ] {
        assert!(found.contains(expected), "no {expected} in\n{found}");
    }
    assert!(!found.contains('É'));
}

#[test]
fn stats_and_graph_follow_the_files() {
    let folder = copy_of_content();
    let root = folder.path();
    let before = json(root, "stats");
    let article = "---\ntitle: Salt & <Pepper>\nday: 2\nsets: salted\n---\nThree more words.";
    fs::write(root.join("content/en/news/zz.md"), article).unwrap();
    let day = root.join("content/en/days/tuesday.md");
    let text = fs::read_to_string(&day).unwrap();
    fs::write(day, text.replace("logoff:\n", "logoff:\n  salted: Read\n")).unwrap();
    let after = json(root, "stats");
    let words = |stats: &Value, row| stats[row]["days"][1]["words"].as_u64().unwrap();
    for row in ["all", "required"] {
        assert_eq!(words(&after, row) - words(&before, row), 6);
    }
    assert_eq!(json(root, "graph")["flags"]["salted"]["set_by"][0], "zz");
    run(root, &["graph"]);
    let svg = fs::read_to_string(root.join("story.svg")).unwrap();
    assert!(svg.contains(">Salt &amp; &lt;Pepper&gt;<") && svg.contains(">salted<"));
}

#[test]
fn a_translation_is_begun_stamped_and_overtaken() {
    let folder = copy_of_content();
    let root = folder.path();
    let edit = |path: &str, from, to| {
        let path = root.join("content").join(path);
        fs::write(
            &path,
            fs::read_to_string(&path).unwrap().replacen(from, to, 1),
        )
        .unwrap();
    };
    let translate = |more: &[&str]| run(root, &[&["translate", "eo"], more].concat());
    assert!(translate(&["monday"]).contains("1 still in English"));
    edit("eo/days/monday.md", "question: ", "question: Ĉu ");
    assert!(translate(&["monday"]).starts_with("eo: 0 current, 0 stale, 1 unstamped"));
    assert!(translate(&["--stamp"]).contains("1 current"));
    edit("en/days/monday.md", "question: ", "question: So ");
    let report = run(root, &["check"]);
    assert!(report.contains("`days/monday` is stale") && report.contains("missing translations"));
    assert!(translate(&["--stamp"]).contains("1 stale"));
    assert!(translate(&["content/eo/days/monday.md", "--stamp"]).contains("1 current"));
}
