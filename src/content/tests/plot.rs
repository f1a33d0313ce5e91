//! Files and endings that no playthrough can reach, and proofreading.

use super::mistakes::assert_only;
use super::{File, library, lines, source};

const BO: File = ("people/bo", "", "");
const END: &str = "# start\nBo: Bye.\n-> end";
const JOB: File = (
    "studio/job",
    "sets: [chose]\noptions:\n- {text: A, sets: [left, loud]}\n- {text: B, sets: [right]}",
    "",
);

fn chat(body: &str) -> File<'_> {
    ("chat/talk", "thread: bo", body)
}

#[test]
fn a_file_is_hidden_for_good_by_a_flag_that_comes_first() {
    let never = "nobody can ever see this, since `a` is always set";
    let (a, b) = (
        ("news/a", "sets: a", ""),
        ("news/b", "needs: a\nsets: b", ""),
    );
    let c = ("wax/c", "needs: b\nunless: a", "");
    assert_only(&source(&[a, b, c]), never);
    library(&[a, b, c, ("news/other", "sets: b", "")]);

    let monday = ("days/monday", "logoff:\n  a: Read it", "");
    assert_only(
        &source(&[a, monday, ("wax/c", "day: 2\nunless: a", "")]),
        never,
    );
    library(&[a, monday, ("wax/c", "unless: a", "")]);
}

#[test]
fn a_file_cannot_need_two_options_of_one_decision() {
    let rivals = "`left` and `right` come from different choices in `job`";
    assert_only(
        &source(&[JOB, ("wax/c", "needs: left\nlocked: right", "")]),
        rivals,
    );
    let step = ("news/step", "needs: left\nsets: later", "");
    assert_only(
        &source(&[JOB, step, ("wax/c", "needs: later, right", "")]),
        rivals,
    );
    library(&[JOB, ("wax/c", "needs: left, loud, chose", "")]);
}

#[test]
fn a_file_cannot_need_two_branches_of_one_chat() {
    let both = ("wax/c", "needs: a, b", "");
    let fork = "# start\n- [[#end|A]] {set a}\n- [[#end|B]] {set b}";
    assert_only(
        &source(&[BO, chat(fork), both]),
        "different choices in `talk`",
    );
    library(&[BO, chat(&fork.replace("#end|A", "#start|A")), both]);
}

#[test]
fn a_flag_behind_a_condition_that_never_holds_is_out_of_reach() {
    let waiting = ("wax/c", "needs: a\nsets: b", "");
    let body = "# start\nBo: Hm. {if b} {set a}\n-> end";
    assert_only(
        &source(&[BO, chat(body), waiting]),
        "wax/c.md:3:1: nobody can ever see this",
    );
    library(&[BO, chat(&body.replace("if b", "if b or clipped")), waiting]);
}

#[test]
fn an_ending_is_out_of_reach() {
    let ends = |first, second| {
        let endings = [
            ("talk/epilogue-a", first, END),
            ("talk/epilogue-b", second, END),
        ];
        [BO, JOB, endings[0], endings[1]]
    };
    let shown_first = "epilogue-b.md:3:1: this ending is out of reach … `epilogue-a` first";
    assert_only(&source(&ends("needs: loud", "needs: left")), shown_first);
    assert_only(
        &source(&ends("needs: left", "needs: finished")),
        "only after an ending",
    );
    library(&ends("needs: left", "needs: right"));
    library(&ends("needs: chose\nunless: right", "needs: chose, right"));
}

#[test]
fn a_repeat_is_found_unless_it_is_a_rewrite_or_a_quotation() {
    let old = "One two three four five six seven eight nine ten eleven twelve.";
    let new = "So: one, two, three, four, five, six, seven, eight, nine, ten, eleven, *twelve*!";
    let found = |keys| lines(&library(&[("news/a", "", old), ("news/b", keys, new)]).proofread());
    let repeat = found("");
    assert!(repeat.starts_with("content/en/news/b.md:5:1: warning: this repeats `one two"));
    assert!(repeat.contains("from content/en/news/a.md:5"), "{repeat}");
    assert_eq!(found("replaces: a") + &found("quotes: a"), "");
}

#[test]
fn a_note_left_for_later_is_a_warning() {
    let body = "MASTODON todo.\n\n<!-- TODO: a joke -->";
    let found = lines(&library(&[("news/a", "", body)]).proofread());
    assert!(
        found.starts_with("content/en/news/a.md:7:6: warning: a TODO"),
        "{found}"
    );
    assert_eq!(found.lines().count(), 1);
}
