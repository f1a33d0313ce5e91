//! The shell by example, the parser by property, and the quest against a careless player.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;

use super::*;
use crate::base::random::Random;
use crate::content::tests::seeded;
use crate::content::{Aim, Source};
use crate::story::Turn;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&Source::BuiltIn, "en").0);

#[derive(Default)]
struct Session {
    shell: Shell,
    progress: Progress,
    asked: Option<Asked>,
}

impl Session {
    fn with_note() -> Self {
        let mut session = Self::default();
        let path = session
            .progress
            .create_file(&LIBRARY, "/Documents", "my list.txt", false)
            .unwrap();
        session
            .progress
            .write_note(&LIBRARY, &path, "pears\nApples\nplums and apples")
            .unwrap();
        session.run("cd documents");
        session
    }

    fn with(&mut self, act: impl FnOnce(&mut Shell, &mut World)) {
        let app = |id, title: &str, running| AppStatus {
            id,
            title: title.into(),
            running,
            minimised: false,
        };
        let apps = [
            app("news", "MalNews", true),
            app("wax", "Wax", false),
            app("chat", "Chat", true),
        ];
        let mut world = World::new(&LIBRARY, &mut self.progress, &apps);
        act(&mut self.shell, &mut world);
        self.asked = world.asked;
    }

    /// What it printed.
    fn run(&mut self, line: &str) -> String {
        self.shell.screen.clear();
        self.with(|shell, world| shell.run(line, world));
        let printed: Vec<_> = self
            .shell
            .screen
            .iter()
            .skip(1)
            .map(|(_, text)| text.as_str())
            .collect();
        printed.join("\n")
    }

    fn complete(&mut self, line: &str) -> &str {
        self.shell.line = line.into();
        self.with(Shell::complete);
        &self.shell.line
    }
}

#[test]
fn commands_quote_and_pipe() {
    let mut session = Session::with_note();
    for (line, printed) in [
        ("pwd", "/Documents"),
        (r#"echo 'a  |'"b\"" c\ d “e f”"#, r#"a  |b" c d e f"#),
        (
            "grep -in APPLES 'my list.txt'",
            "2: Apples\n3: plums and apples",
        ),
        (
            "cat my* | grep -v ears | sort -r | head -n 1",
            "plums and apples",
        ),
        ("tail -2 ../documents/m*list*.txt | wc", "2 4"),
        ("grep -rl plums\\ and /", "/Documents/my list.txt"),
        ("ls -l | grep -c rw", "1"),
        ("history | head -1", "   1  cd documents"),
    ] {
        assert_eq!(session.run(line), printed, "{line}");
    }
    assert!(session.run("grep -r e /").ends_with("head."));
}

#[test]
fn each_mistake_is_named_and_a_near_miss_is_corrected() {
    let mut session = Session::with_note();
    for (line, printed) in [
        (
            "gerp x",
            "msh: there is no command called gerp. Type help for a list.\nDid you mean grep?",
        ),
        ("echo 'a", "msh: the ' at column 6 is never closed"),
        ("ls |", "msh: nothing comes after the | at column 4"),
        ("ls > a", "msh: > at column 4"),
        ("ls -lz", "ls: there is no option -z\nUsage: ls"),
        ("head -n x a", "head: x is not a number of lines"),
        ("cd /Desktp", "Did you mean /Desktop?"),
        ("cat todo", "Did you mean /Desktop/todo.txt?"),
        ("cd 'my list.txt'", "is a file"),
        ("grep a /Desktop", "-r"),
        ("pwd x", "one word too many: x"),
        ("ls | kill news", "kill: it takes nothing from a pipe"),
        ("kill news wax", "wax is not running"),
        ("kill nwes", "Did you mean news?"),
        (&"a".repeat(MOST_CHARS + 1), "400 characters at most"),
    ] {
        let said = session.run(line);
        assert!(
            said.contains(printed) && session.asked.is_none(),
            "{line}: {said}"
        );
    }
}

#[test]
fn every_command_has_a_manual_and_every_fault_a_message() {
    let pages = Command::VARIANTS
        .iter()
        .flat_map(|name| ["usage", "about", "manual"].map(|part| format!("console-{name}-{part}")));
    for key in pages.chain(Cause::iter().map(|cause| <&str>::from(cause).into())) {
        assert!(LIBRARY.words.has(&key), "{key}");
    }
}

#[test]
fn kill_and_open_ask_the_desktop() {
    let mut session = Session::default();
    assert!(session.run("ps | grep MalNews").starts_with(" 101  news"));
    session.run("kill 101 Chat");
    assert_eq!(
        session.asked,
        Some(Asked::Close(vec!["news".into(), "chat".into()]))
    );
    session.run("open /Desktop/todo.txt");
    assert_eq!(session.asked, Some(Asked::Open("todo".into())));
}

#[test]
fn nothing_locked_or_unpublished_can_be_reached() {
    let progress = Progress {
        day: 4,
        ..Progress::default()
    };
    let tree = Tree::with_reading(&LIBRARY, &progress);
    for document in LIBRARY.news.iter().chain(&LIBRARY.wax) {
        let listed = tree.walk().any(|entry| {
            entry
                .document
                .is_some_and(|file| file.meta.id == document.meta.id)
        });
        assert_eq!(listed, progress.can_read(document), "{}", document.meta.id);
    }
}

#[test]
fn tab_completes_and_the_history_keeps_the_draft() {
    let mut session = Session::with_note();
    assert_eq!(session.complete("ls | gr"), "ls | grep ");
    assert_eq!(session.complete("cat 'MY l"), "cat my\\ list.txt ");
    assert_eq!(session.complete("cd /desk"), "cd /Desktop/");
    assert_eq!(session.complete("kill ne"), "kill news ");
    assert_eq!(session.complete("hi"), "hi");
    assert_eq!(session.shell.screen.last().unwrap().1, "history  hint");
    session.run("pwd");
    let walked = [-1, -1, -1, 1, 1, 1].map(|way| {
        session.shell.recall(way);
        session.shell.line.clone()
    });
    assert_eq!(
        walked,
        ["pwd", "cd documents", "cd documents", "pwd", "hi", "hi"]
    );
}

const SCRAPS: [&str; 24] = [
    "ls", "cat", "cd", "kill", "tell", "open", "head", "clear", "hint", "proctor", "reclaimd",
    "..", "/", "System", "*", "-n", "7", "|", "'", "\"", "\\", "é", " ", " ",
];

/// On each day in turn, a player who types nonsense and reloads at every step still gets there by
/// asking for hints and doing as they say.
#[test]
fn the_quest_cannot_be_made_unwinnable() {
    assert!(LIBRARY.quests.len() >= 6);
    for first_day in 1..=5 {
        let mut random = Random::new(first_day.into(), "quest");
        let mut session = Session::default();
        session.progress.day = first_day;
        session.progress.set("opened-console");
        for folder in ["System", "Wax", "MalNews"] {
            session
                .progress
                .create_file(&LIBRARY, "/", folder, false)
                .unwrap();
        }
        for stage in &LIBRARY.quests {
            for _ in 0..8 {
                let line: Vec<_> = (0..3)
                    .filter_map(|_| random.pick(&SCRAPS).copied())
                    .collect();
                session.run(&line.join(" "));
            }
            let saved = serde_json::to_string(&(&session.shell, &session.progress)).unwrap();
            (session.shell, session.progress) = serde_json::from_str(&saved).unwrap();
            session.progress.day = (session.progress.day + u8::from(random.chance(0.3))).min(5);
            if quest::is_done(stage, &session.progress) {
                continue;
            }
            stage.hints.iter().for_each(|_| drop(session.run("hint")));
            let (tone, line) = session.shell.screen.last().unwrap().clone();
            assert_eq!(tone, Tone::Offer);
            session.run(&line);
            if let Aim::Until(flag) = &stage.aim {
                blunder_through_chat(flag, &mut session.progress, &mut random);
                session.with(Shell::catch_up);
            }
            assert!(
                quest::is_done(stage, &session.progress),
                "{}",
                stage.meta.id
            );
        }
        assert!(session.progress.has("proctor-saved") && !session.run("ps").contains("proctor"));
    }
}

/// Replies at random, showing any paragraph of Wax, until the chat that sets a flag is over.
fn blunder_through_chat(flag: &String, progress: &mut Progress, random: &mut Random) {
    let sets_it = |chat: &&crate::content::Dialogue| chat.meta.sets.contains(flag);
    let chat = LIBRARY.chat.iter().find(sets_it).unwrap();
    assert!(progress.is_available(&chat.meta));
    for paper in progress
        .wax(&LIBRARY)
        .into_iter()
        .filter(|paper| paper.meta.id.starts_with("proctor-"))
    {
        paper
            .texts()
            .for_each(|text| drop(progress.clip(&paper.meta, text)));
    }
    for _ in 0..5_000 {
        let (turn, clipping) = (
            progress.chat_turn(chat),
            random.pick(&progress.clippings).cloned(),
        );
        progress.converse(chat, |talk, progress| match turn {
            Turn::Choices(offers) => match random.below(offers.len()) {
                place if offers[place].wants_clipping => {
                    drop(talk.reply_with(&LIBRARY, chat, progress, &clipping.unwrap()))
                }
                place => drop(talk.choose(chat, progress, place)),
            },
            _ => drop(talk.advance(chat, progress)),
        });
        if progress.has(flag) {
            break;
        }
    }
}

#[test]
fn a_list_of_guesses_is_not_an_answer() {
    let mut session = Session::default();
    let stage = LIBRARY
        .quests
        .iter()
        .find(|stage| matches!(stage.aim, Aim::Answer(_)))
        .unwrap();
    let Aim::Answer(answer) = &stage.aim else {
        unreachable!()
    };
    session.progress.set_all(&stage.meta.needs);
    for (line, done) in [
        (format!("tell 1 {answer}"), false),
        (format!("tell {answer}1"), false),
        (format!("tell It is {answer}."), true),
    ] {
        session.run(&line);
        assert_eq!(quest::is_done(stage, &session.progress), done, "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn escaped_words_are_read_back_as_they_were(
        commands in prop::collection::vec(prop::collection::vec("[a|\\\\\"'“”*<;& é\t]{1,6}", 1..4), 1..4),
    ) {
        let written = |words: &Vec<String>| words.iter().map(|word| parse::escape(word)).collect::<Vec<_>>().join(" ");
        let line = commands.iter().map(written).collect::<Vec<_>>().join("|");
        let read = parse::parse(&line).unwrap();
        prop_assert!(read.iter().flatten().all(|word| !word.wild));
        let read: Vec<Vec<_>> = read.into_iter().map(|words| words.into_iter().map(|word| word.text).collect()).collect();
        prop_assert_eq!(read, commands);
    }

    #[test]
    fn any_line_is_commands_or_a_fault(scraps in prop::collection::vec(select(&SCRAPS[..]), 0..12), tail in "\\PC{0,4}") {
        let line = scraps.concat() + &tail;
        match parse::parse(&line) {
            Ok(commands) => {
                prop_assert!(commands.iter().all(|words| !words.is_empty()));
                prop_assert!(commands.iter().flatten().all(|word| line.is_char_boundary(word.at)));
            }
            Err(fault) => prop_assert!(fault.explain(NAME, &LIBRARY.words).contains("column")),
        }
    }
}
