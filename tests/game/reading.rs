//! MalNews, Wax and Files, in states and at sizes that no checkpoint has.

use malus::game::Save;
use malus::story::tree::MOST_NOTE_CHARS;
use malus::ui::Motion;
use serde_json::json;

use crate::harness::Play;

fn desktop(day: u8, flags: &[&str]) -> Play {
    let library = crate::harness::library();
    let notices: Vec<_> = library.notices.iter().map(|each| &each.meta.id).collect();
    let save = json!({
        "version": 1, "seed": 1, "chapter": "desktop",
        "story": {"player": "Sam", "day": day, "flags": flags, "notices": notices},
        "parts": {"desktop": {"logged-in": true}},
    });
    let mut play = Play::saved(&Save::from_json(&save.to_string()).unwrap());
    play.run("click Continue");
    play
}

#[test]
fn tuesdays_appeal_shows_what_a_rewrite_changed() {
    let open = r#"open Wax; click "Old editions"; click "Thousands Of Licences""#;
    desktop(2, &[])
        .run(open)
        .run(r#"expect-not "Show what changed""#);
    desktop(2, &["won-tuesday"]).run(open).run(
        r#"click "Show what changed"; expect "Taken out"; expect "Licence Terms Unchanged"
        click "Show it as it was"; expect-not "Licence Terms Unchanged""#,
    );
}

#[test]
fn a_sealed_paper_says_what_will_open_it() {
    let open = r#"open Wax; click "Disclosure 1"; click "Re: Re: the desks""#;
    let sealed = r#"expect "when you win Monday's appeal"; expect-not "The backlog""#;
    desktop(1, &[]).run(open).run(sealed);
    desktop(1, &["won-monday"])
        .run(open)
        .run(r#"expect "The backlog""#);
}

#[test]
fn a_link_in_the_news_opens_its_paragraph_in_wax() {
    desktop(1, &[]).run(
        r#"open MalNews
        scroll-to "Thousands Of Licences Cut Short In Weekend Tidy"
        click "Thousands Of Licences Cut Short In Weekend Tidy"
        scroll-to "two of its own documents"; click "two of its own documents"
        expect "The Holder may appeal" in Wax; expect-no-flag clipped"#,
    );
}

#[test]
fn the_last_story_of_the_week_can_be_scrolled_to_and_is_kept_in_the_save() {
    let mut play = desktop(5, &[]);
    let library = crate::harness::library();
    let stories = play.hands.game().progress().news(&library);
    let last = &stories[stories.len() - 1].meta;
    play.run("open MalNews").hands.settle();
    play.hands.scroll_to(&last.title).unwrap();
    play.hands.click(&last.title).unwrap();
    assert!(play.hands.game().progress().is_read(last));
    play.run("restart; click Continue; expect Back");
    assert!(play.hands.can_click(&last.title));
}

#[test]
fn the_ticker_is_still_between_headlines() {
    let mut play = desktop(1, &[]);
    play.run("open MalNews; expect Latest; wait 12s");
    play.hands.settle();
    assert_eq!(play.hands.game().motion(), Motion::Still);
}

#[test]
fn a_narrow_window_shows_one_pane_with_a_way_back() {
    let shrink = r#"drag "Bottom right corner" -700 -100"#;
    desktop(1, &[]).run("open MalNews").run(shrink).run(
        r#"expect-not "still to agree with"; click "Front page"
        expect "still to agree with"; expect-not "All stories"; click Back; expect "All stories""#,
    );
    desktop(1, &[])
        .run("open Wax")
        .run(shrink)
        .run(r#"expect-not Clippings; click Folders; click Clippings; expect "No clippings yet""#);
}

#[test]
fn a_story_can_be_chosen_and_clipped_by_keyboard() {
    let mut play = desktop(1, &[]);
    play.run("open MalNews; click Search in MalNews; type \"weekend tidy\"");
    play.run("key Down; key Down; key Enter; key Right; key Down; key Enter; expect-flag clipped");
}

#[test]
fn a_long_note_follows_its_caret_and_refuses_more_than_its_limit() {
    let mut play = desktop(1, &[]);
    play.run(r#"open Files; click "New note""#);
    play.hands.screen.clipboard = "line\n".repeat(80);
    play.run("key Ctrl+V; expect \"400 of\"");
    let labels = play.hands.labels();
    let note = labels.iter().find(|label| label.words == "Note").unwrap();
    assert!(note.bounds.y < 0.0, "the end of the note is out of sight");
    play.hands.screen.clipboard = "x".repeat(MOST_NOTE_CHARS);
    play.run("key Ctrl+V; expect \"400 of\"");
}
