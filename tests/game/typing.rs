//! Typing by layout: what a key means comes from the keyboard, never from where the key is.

use malus::ui::input::{Control, Input, Key, KeyCode, Keystroke};

use crate::harness::Play;

fn in_the_launcher() -> Play {
    let mut play = Play::at(Some("monday"));
    play.run(r#"click "Launcher"; expect "Search apps""#);
    play
}

fn strike(play: &mut Play, code: KeyCode, key: Key, text: Option<&str>) {
    let stroke = Keystroke {
        key,
        text: text.map(Into::into),
    };
    play.hands
        .screen
        .input(Input::Down(Control::Key(code), Some(stroke)));
    play.hands.up(Control::Key(code));
}

#[test]
fn azerty_dead_keys_and_altgr_type_what_they_mean() {
    let mut play = in_the_launcher();
    strike(
        &mut play,
        KeyCode::KeyW,
        Key::Character("z".into()),
        Some("z"),
    );
    strike(&mut play, KeyCode::BracketLeft, Key::Dead(Some('^')), None);
    strike(
        &mut play,
        KeyCode::KeyE,
        Key::Character("ê".into()),
        Some("ê"),
    );
    // AltGr, as Windows sends it.
    play.run("down Ctrl; down AltRight");
    strike(
        &mut play,
        KeyCode::Digit0,
        Key::Character("@".into()),
        Some("@"),
    );
    play.run(r#"up AltRight; up Ctrl; expect "zê@""#);
}

#[test]
fn an_input_method_shows_its_draft_and_types_only_what_it_commits() {
    let mut play = in_the_launcher();
    play.hands.screen.input(Input::Preedit("nihon".into()));
    play.run(r#"expect "nihon"; expect-not "Nothing found""#);
    play.hands.screen.input(Input::Preedit(String::new()));
    play.hands.screen.input(Input::Text("日本".into()));
    play.run(r#"expect "日本"; expect-not "nihon"; expect "Nothing found""#);
}

#[test]
fn editing_keys_and_the_clipboard_work() {
    let mut play = in_the_launcher();
    play.run(
        r#"type "qq ww xx"; key Ctrl+Backspace; key Home; key Delete; type "j"; expect "jq ww""#,
    );
    play.run(r#"key Ctrl+A; key Ctrl+X; expect "Search apps"; key Ctrl+V; key Ctrl+V; expect "jq ww jq ww""#);
}

#[test]
fn a_paste_becomes_one_plain_line_or_is_refused_whole() {
    let mut play = in_the_launcher();
    play.hands
        .screen
        .input(Input::Text("**qq**\r\n{player}\u{7}".into()));
    play.run(r#"expect "**qq** {player}""#);
    play.hands.screen.input(Input::Text("zz".repeat(5_000_000)));
    play.run(r#"expect "**qq** {player}"; expect-not "zz""#);
}
