//! Each mistake is reported once, at its place, with its cause and fix.

use super::{File, REPLIES, library, lines, source};
use crate::content::{Library, Source};

const BO: File = ("people/bo", "", "");

#[track_caller]
pub fn assert_only(source: &Source, expected: &str) {
    let problems = lines(&Library::load(source, "en").1);
    let found = expected.split(" … ").all(|part| problems.contains(part));
    assert!(
        found && problems.lines().count() == 1,
        "expected {expected}\nand got:\n{problems}"
    );
}

#[test]
fn front_matter_that_is_ambiguous() {
    let cases = [
        (
            "Just words",
            ":1:1: the file does not begin with front matter",
        ),
        ("", ":1:1: the file does not begin with front matter"),
        ("—\ntitle: A\n—", "have become a dash"),
        ("---\ntitle: A\nWords", "never closed"),
        ("---\n---\n", "`title` is missing"),
        ("---\ntitle:\n---\n", "`title` is missing"),
        (
            "---\ntitle: Blue: the end\n---\n",
            ":2:12: an unquoted colon … double quotes",
        ),
        (
            "---\ntitle:Blue\n---\n",
            ":2:1: the key has no space after its colon",
        ),
        ("---\ntitle: Flat #4\n---\n", ":2:13: `#` starts a comment"),
        (
            "---\ntitle: A\ntags: #blue #red\n---\n",
            ":3:7: `#` starts a comment",
        ),
        ("---\ntitle: &more news\n---\n", "cannot begin with `&`"),
        ("---\ntitle: [Draft]\n---\n", ":2:8: one value belongs here"),
        (
            "---\ntitle: \"Blue\" is over\n---\n",
            ":2: … not valid YAML",
        ),
        (
            "---\ntitle: A\nTitle: B\n---\n",
            ":3:1: `title` is given twice",
        ),
        (
            "---\ntitel: A\n---\n",
            ":2:1: unknown key `titel`; did you mean `title`?",
        ),
    ];
    for (text, expected) in cases {
        assert_only(&Source::memory(&[("en/news/a.md", text)]), expected);
    }
}

#[test]
fn keys_and_references() {
    let cases: &[(File, &str)] = &[
        (
            ("news/a", "", "Done. ^x And more."),
            ":5:7: warning: a `^name` with more after it",
        ),
        (
            ("news/a", "day: 6", ""),
            ":3:6: `day` cannot be `6`; use 1 to 5",
        ),
        (("news/a", "time: 25:00", ""), "`time` cannot be `25:00`"),
        (("news/a", "matter: 7.25", ""), "`matter` cannot be `7.25`"),
        (("news/a", "front: maybe", ""), "use `true` or `false`"),
        (("news/a", "art: rigns", ""), "did you mean `rings`?"),
        (
            ("news/a", "art: rings amber brid", ""),
            "no icon called `brid`",
        ),
        (("news/a", "form: memo", ""), "unknown key `form`"),
        (
            ("news/a", "needs: [clipped, fund-it]", ""),
            ":3:18: nothing sets the flag `fund-it`; did you mean `found-it`?",
        ),
        (
            ("news/a", "sets: one two", ""),
            "`one two` is not a flag's name",
        ),
        (
            ("news/a", "aliases: [memo]", ""),
            "the alias `memo` is already taken",
        ),
        (("news/a", "replaces: memo", ""), "`memo` is in `wax`"),
        (
            ("news/a", "replaces: a", ""),
            ":3:1: `replaces` leads in a circle",
        ),
        (
            ("news/a", "needs: [x]\nsets: [x]", ""),
            "nobody can ever see this",
        ),
        (
            ("news/a", "needs: found-it\nunless: found-it", ""),
            "in both `needs` and `unless`",
        ),
        (
            ("news/a", "", "Café [[mem|it]]"),
            ":5:6: there is no file called `mem` … did you mean `memo`?",
        ),
        (
            ("news/a", "", "[[memo#^dat|it]]"),
            "no paragraph called `dat`; did you mean `date`?",
        ),
        (("news/a", "", "[[memo|it]"), "this link is not closed"),
        (
            ("news/a", "", "[it](https://example.com)"),
            "warning: the game cannot open",
        ),
        (
            ("news/a", "", "![](gone.png)"),
            "no picture called `gone.png`",
        ),
        (
            ("news/a", "", "Hello, {playr}"),
            ":5:8: there is no variable called `playr`; did you mean `player`?",
        ),
        (
            ("news/a", "", "A ^x\n\nB ^x"),
            ":7:1: the id `x` is used twice",
        ),
        (("notices/a", "opens: nwes", ""), "no file called `nwes`"),
        (("notices/a", "app: mail", ""), "`app` cannot be `mail`"),
        (
            ("studio/a", "options:\n  - {text: Wait, then go}", ""),
            ":4:18: unknown key `then go` … with a comma",
        ),
        (
            ("days/monday", "logoff:\n  found-it: Look", ""),
            "`found-it` cannot be set by Monday",
        ),
        (
            ("days/monday", "logoff: [found-it]", ""),
            "needs a reminder",
        ),
        (("subscriptions/a", "price: -3", ""), "use a number from 0"),
        (
            ("chat/a", "thread: bob", "# start\n-> end"),
            "no file called `bob` in `people`; did you mean `bo`?",
        ),
        (("chat/a", "", "# start\n-> end"), "`thread` is missing"),
    ];
    for (file, expected) in cases {
        assert_only(
            &source(&[
                *file,
                BO,
                ("wax/memo", "day: 2\nsets: found-it", "Friday ^date"),
            ]),
            expected,
        );
    }
}

#[test]
fn dialogue() {
    let cases = [
        ("# hello\n-> end", "nowhere to begin"),
        ("Bo: Hi\n# start\n-> end", ":5:1: this line is in no node"),
        (
            "# start\nHello there\n-> end",
            ":6:1: this is not a spoken line",
        ),
        (
            "# start\nBoo: Hi\n-> end",
            "nobody in `people` is called `Boo`; did you mean `bo`?",
        ),
        ("# start\nBo: Hi", ":5:1: the node `start` is a dead end"),
        (
            "# start\n- [[#end|Bye]] {once}",
            "warning: the node `start` is a dead end when",
        ),
        (
            "# start\n-> end {if clipped}",
            "warning: the node `start` is a dead end when",
        ),
        (
            "# start\n-> end\nBo: Wait",
            ":7:1: warning: this can never be reached",
        ),
        (
            "# start\n-> end\n# lost\n-> end",
            "warning: nothing leads to the node `lost`",
        ),
        (
            "# start\n-> [[#strat]]",
            "no node called `strat`; did you mean `start`?",
        ),
        (
            "# start\n-> [[#b]]\n# b\nBo: Again\n-> [[#start]]",
            ":5:1: the node `start` jumps in a loop",
        ),
        ("# start\n- [[#start|Again]]", "a loop that never ends"),
        ("# start\n- Bye\n-> end", "a choice must be one link"),
        (
            "# start\nBo: Hi {if clipped and}\n-> end",
            "the condition `clipped and` cannot be read",
        ),
        (
            "# start\nBo: Hi {if not cliped}\n-> end",
            ":6:16: nothing sets the flag `cliped`",
        ),
        (
            "# start\nBo: {if clipped} Hi\n-> end",
            "go at the end of a line",
        ),
        (
            "# start\n- [[#end|Show]] {clip a}",
            "`a` names no paragraph",
        ),
    ];
    for (body, expected) in cases {
        assert_only(&source(&[BO, ("chat/a", "thread: bo", body)]), expected);
    }
    let exhaustive = "# start\n-> end {if clipped}\n-> end {if not clipped}";
    let pool = "# taunts\nPROCTOR: NO.";
    assert_eq!(
        library(&[
            BO,
            ("chat/a", "thread: bo", exhaustive),
            ("talk/b", "", pool)
        ])
        .talk
        .len(),
        1
    );
}

#[test]
fn appeals() {
    let keys = "claim: It [was]\naccept: [\"memo#^x\"]";
    let cases = [
        (
            keys.into(),
            REPLIES.replace("# Hint 3\nThree.\n", ""),
            "no `Hint 3` reply",
        ),
        (
            keys.into(),
            format!("{REPLIES}# Hint 4\nFour."),
            "nothing would ever show this reply",
        ),
        (
            keys.into(),
            format!("{REPLIES}# Wrong: mem\nNo."),
            "did you mean `memo`?",
        ),
        (
            keys.replace("[was]", "[was"),
            REPLIES.into(),
            "empty or not closed",
        ),
        (
            format!("{keys}\nfee: 16"),
            REPLIES.into(),
            ":5:1: a player can be 1 short of this fee",
        ),
    ];
    for (keys, body, expected) in cases {
        let files = [
            ("appeals/a", keys.as_str(), body.as_str()),
            ("wax/memo", "", "Here ^x"),
            ("days/monday", "cash: 4", ""),
            ("days/tuesday", "cash: 50", ""),
            ("subscriptions/blue", "price: 10", ""),
            (
                "studio/job",
                "options: [{text: A, cash: 60}, {text: B, cash: 1}]",
                "",
            ),
        ];
        assert_only(&source(&files), expected);
    }
}

#[test]
fn evidence_must_be_within_every_players_reach() {
    const LATE: &str = "no evidence for exhibit 1 can be read before this is won on Tuesday";
    const MISSABLE: &str = "can miss all the evidence for exhibit 1";
    let one_branch = "# start\n- [[#a|A]]\n- [[#end|B]]\n# a\nBo: Here ^x {set heard}\n-> end";
    let every_branch = "# start\n- [[#a|A]]\n- [[#a|B]]\n# a\nBo: Here ^x\n-> end";
    let cases: &[(File, &str, Option<&str>)] = &[
        (("wax/proof", "day: 3", "Here ^x"), "", Some(LATE)),
        (("wax/proof", "locked: won", "Here ^x"), "", Some(LATE)),
        (("wax/proof", "needs: left", "Here ^x"), "", Some(MISSABLE)),
        (("wax/proof", "unless: left", "Here ^x"), "", Some(MISSABLE)),
        (("chat/proof", "thread: bo", one_branch), "", Some(MISSABLE)),
        (
            (
                "chat/proof",
                "thread: bo",
                "# start\nBo: Here ^x {if left}\n-> end",
            ),
            "",
            Some(MISSABLE),
        ),
        (("wax/proof", "locked: chose", "Here ^x"), "", None),
        (("wax/proof", "needs: left", "Here ^x"), "needs: left", None),
        (
            ("chat/proof", "thread: bo", one_branch),
            "needs: heard",
            None,
        ),
        (("chat/proof", "thread: bo", every_branch), "", None),
    ];
    for (proof, needs, expected) in cases {
        let keys = format!("day: 2\nclaim: It [was]\nsets: won\naccept: [\"proof#^x\"]\n{needs}");
        let job = "options: [{text: L, sets: [left, chose]}, {text: R, sets: [chose]}]";
        let files = [
            *proof,
            BO,
            ("appeals/a", &keys, REPLIES),
            ("studio/job", job, ""),
        ];
        match expected {
            Some(expected) => assert_only(&source(&files), expected),
            None => assert_eq!(library(&files).appeals.len(), 1),
        }
    }
}

#[test]
fn every_problem_comes_at_once_and_the_rest_is_still_read() {
    let files = [(
        "news/a",
        "author: Me: again\nday: 9\ntags: [ok]",
        "[[gone|x]] {nobody}",
    )];
    let (library, problems) = Library::load(&source(&files), "en");
    assert_eq!(
        problems
            .iter()
            .map(|problem| problem.line)
            .collect::<Vec<_>>(),
        [3, 4, 7, 7]
    );
    assert_eq!(library.news[0].meta.tags, ["ok"]);
    assert!(
        library
            .source_of(&problems[0])
            .unwrap()
            .contains("Me: again")
    );
}

#[test]
fn a_broken_file_does_not_break_the_links_to_it() {
    let files = [
        ("en/news/a.md", "No front matter ^x"),
        ("en/news/b.md", "---\ntitle: B\n---\n[[a#^x|it]]"),
    ];
    assert_only(&Source::memory(&files), "a.md:1:1");
}

#[test]
fn a_quest_stage_that_cannot_be_won() {
    let body = "Go.\n# Done\nYes.\n# Hint 1\nOne.\n# Hint 2\nTwo.\n# Hint 3\nThree.\n";
    let cases = [
        ("", "", "has one aim, and this has 0"),
        (
            "kill: x\nunless: [clipped]",
            "",
            "a.md:5:1: a flag could end the quest",
        ),
        (
            "read: clu",
            "",
            "a.md:4:7: there is no file called `clu` … `clue`",
        ),
        ("answer: 12", "", "`found-in` is missing"),
        (
            "answer: 12\nfound-in: clue",
            "",
            "a.md:4:1: `12` is nowhere in `clue`",
        ),
        (
            "read: clue",
            "day: 2",
            "a.md:4:1: a player at this stage can be without `clue`",
        ),
        ("read: clue", "unless: [clipped]", "can be without `clue`"),
        ("until: clipped", "", "no chat is certain to set `clipped`"),
    ];
    for (aim, clue, expected) in cases {
        let keys = format!("sets: [a]\n{aim}");
        assert_only(
            &source(&[("quests/a", &keys, body), ("wax/clue", clue, "It is 123.")]),
            expected,
        );
    }
}
