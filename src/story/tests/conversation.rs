//! Playing dialogue, alone and in threads.

use proptest::prelude::*;

use super::{clip, saved_and_loaded, with};
use crate::content::tests::{library, seeded, source};
use crate::content::{Clip, Dialogue, Library, Source};
use crate::story::{Conversation, Progress, Turn};

const SCRIPT: &str = "
# start
Bo: Hello.
Bo: Clipper. {if clipped and not (searched or silenced)}
-> [[#ask]] {set asked}

# ask
Bo: Well? {if asked} {once}
- [[#why|Why?]] {once}
- [[#end|Bye]] {set left}
- [[#caught|Show]] {clip log#^kettle}
- [[#shrug|Show]] {clip any}

# why
Bo: No reason. {set heard} ^reason
-> [[#ask]]

# caught
Bo: Oh.
-> end {set caught}

# shrug
Bo: So?
-> [[#ask]]
";

fn story(script: &str) -> Library {
    let files = [
        ("people/bo", "", ""),
        ("wax/log", "", "Kettle ^kettle\n\nBin ^bin"),
        ("chat/a", "thread: bo\nsets: talked\nunless: asked", script),
        (
            "chat/b",
            "thread: bo\nday: 2",
            "# start\nBo: Again.\n-> end",
        ),
    ];
    Library::load(&source(&files), "en").0
}

fn advance(progress: &mut Progress, dialogue: &Dialogue) {
    progress.converse(dialogue, |conversation, progress| {
        conversation.advance(dialogue, progress)
    });
}

/// Plays on, through a save at every step, answering with an offer's number or a clipping.
fn play(library: &Library, progress: &mut Progress, answers: &[&str]) -> String {
    let dialogue = &library.chat[0];
    let (mut transcript, mut answers) = (Vec::new(), answers.iter());
    loop {
        *progress = saved_and_loaded(progress);
        match progress.chat_turn(dialogue) {
            Turn::Line(line) => {
                transcript.push(line.text.plain.clone());
                advance(progress, dialogue);
            }
            Turn::Choices(offers) => {
                let offers: Vec<_> = offers
                    .iter()
                    .map(|offer| offer.text.plain.as_str())
                    .collect();
                transcript.push(format!("[{}]", offers.join("|")));
                let Some(answer) = answers.next() else { break };
                progress.converse(dialogue, |conversation, progress| match answer.parse() {
                    Ok(offer) => conversation.choose(dialogue, progress, offer),
                    Err(_) => {
                        let clipping = clip(library, progress, answer);
                        conversation
                            .reply_with(library, dialogue, progress, &clipping)
                            .unwrap()
                    }
                });
            }
            Turn::End => break,
        }
    }
    transcript.join(" ")
}

#[test]
fn each_way_through_says_and_sets_what_it_should() {
    let library = story(SCRIPT);
    let cases: &[(&[&str], &[&str], &str, &str)] = &[
        (
            &[],
            &["1"],
            "Hello. Well? [Why?|Bye|Show]",
            "asked left talked",
        ),
        (
            &["clipped"],
            &[],
            "Hello. Clipper. Well? [Why?|Bye|Show]",
            "clipped asked",
        ),
        (
            &["clipped", "silenced"],
            &[],
            "Hello. Well? [Why?|Bye|Show]",
            "clipped silenced asked",
        ),
        (
            &[],
            &["0", "0"],
            "Hello. Well? [Why?|Bye|Show] No reason. [Bye|Show]",
            "asked heard left talked",
        ),
        (
            &[],
            &["log#bin", "log#kettle"],
            "Hello. Well? [Why?|Bye|Show] So? [Why?|Bye|Show] Oh.",
            "asked clipped caught talked",
        ),
        (
            &[],
            &["2", "9"],
            "Hello. Well? [Why?|Bye|Show] [Why?|Bye|Show] [Why?|Bye|Show]",
            "asked",
        ),
    ];
    for (flags, answers, transcript, set) in cases {
        let mut progress = with(1, flags);
        assert_eq!(play(&library, &mut progress, answers), *transcript);
        assert_eq!(
            progress.flags,
            set.split(' ').map(String::from).collect(),
            "{transcript}"
        );
    }
}

#[test]
fn a_thread_finishes_one_conversation_before_the_next_and_keeps_its_history() {
    let library = story(SCRIPT);
    let bo = &library.people[0];
    let due = |progress: &Progress| {
        progress
            .due_chat(&library, bo)
            .map(|chat| chat.meta.id.as_str())
    };
    let mut progress = with(1, &[]);
    play(&library, &mut progress, &[]);
    progress.day = 2;
    assert_eq!(
        due(&progress),
        Some("a"),
        "though its own flag now hides it"
    );
    play(&library, &mut progress, &["log#kettle"]);
    assert_eq!(due(&progress), Some("b"));
    advance(&mut progress, &library.chat[1]);
    assert_eq!(
        (due(&progress), progress.threads(&library).len()),
        (None, 1)
    );

    let thread = progress.thread(&library, bo);
    assert_eq!(
        thread.iter().map(|(_, chat)| chat.day).collect::<Vec<_>>(),
        [1, 2]
    );
    let shown = &thread[0].1.conversation.history[2];
    assert!(shown.is_player() && shown.clipping.as_ref().unwrap().text == "Kettle");
}

#[test]
fn it_resumes_sensibly_in_a_file_that_was_edited() {
    let before = story("# start\n-> b\n# b\nBo: One.\nBo: Two.\n- [[#end|Bye]]");
    let cases = [
        (
            "# start\n-> b\n# b\nBo: New.\nBo: One.\nBo: Two.\nBo: Three.\n- [[#end|Bye]]",
            "Three. [Bye]",
        ),
        (
            "# start\n-> b\n# b\nBo: One.\nBo: Too.\nBo: Three.\n- [[#end|Bye]]",
            "Three. [Bye]",
        ),
        ("# start\n-> b\n# b\n- [[#end|Bye]]", "[Bye]"),
        ("# start\nBo: Afresh.\n-> end", "Afresh."),
        ("", ""),
    ];
    for (edited, expected) in cases {
        let (mut progress, after) = (Progress::default(), story(edited));
        play(&before, &mut progress, &[]);
        assert_eq!(play(&after, &mut progress, &[]), expected);
        assert_eq!(
            progress.chats[0].conversation.history[1]
                .text(&after.chat[0])
                .plain,
            "Two."
        );
    }
}

#[test]
fn a_loop_of_jumps_ends_the_conversation() {
    let (library, mut progress) = (story("# start\n-> [[#start]]"), Progress::default());
    assert_eq!(progress.chat_turn(&library.chat[0]), Turn::End);
    advance(&mut progress, &library.chat[0]);
    assert!(progress.has("talked"));
}

#[test]
fn a_talk_can_begin_anywhere_or_be_picked_from() {
    let library = library(&[(
        "talk/proctor",
        "",
        "# Lost Flip\nPROCTOR: 1. NO.\nPROCTOR: STILL NO. {if refused-flip}",
    )]);
    let talk = &library.talk[0];
    let count = |flags| with(1, flags).lines(talk, "lost-flip").len();
    assert_eq!((count(&[]), count(&["refused-flip"])), (1, 2));
    let turn = Conversation::at("lost-flip").turn(talk, &Progress::default());
    assert!(matches!(turn, Turn::Line(line) if line.text.plain == "1. NO."));
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_games_chats_all_end_whatever_is_chosen(picks in prop::collection::vec(0..12_usize, 500)) {
        let library = Library::load(&Source::BuiltIn, "en").0;
        let (mut progress, mut picks) = (Progress::default(), picks.into_iter().cycle());
        let evidence: Vec<_> = library.chat.iter().flat_map(|chat| chat.steps()).filter_map(|step| match &step.choice()?.clip {
            Some(Clip::OneOf(links)) => Some(format!("{}#{}", links[0].id, links[0].paragraph.as_ref()?)),
            _ => None,
        }).collect();
        for dialogue in &library.chat {
            let mut conversation = Conversation::default();
            for pick in picks.by_ref().take(2000) {
                match conversation.turn(dialogue, &progress) {
                    Turn::Choices(offers) if offers[pick % offers.len()].wants_clipping => {
                        let clipping = clip(&library, &mut progress, &evidence[pick % evidence.len()]);
                        conversation.reply_with(&library, dialogue, &mut progress, &clipping);
                    }
                    Turn::Choices(offers) => drop(conversation.choose(dialogue, &mut progress, pick % offers.len())),
                    Turn::Line(_) => drop(conversation.advance(dialogue, &mut progress)),
                    Turn::End => break,
                }
            }
            prop_assert!(conversation.ended && progress.is_read(&dialogue.meta), "{}", dialogue.meta.id);
        }
    }
}
