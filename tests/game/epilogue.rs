//! The epilogue from the keyboard alone.

use crate::harness::Play;

#[test]
fn enter_goes_as_far_as_the_new_file_whose_line_is_kept_as_plain_text() {
    let mut play = Play::at(Some("epilogue"));
    for _ in 0..150 {
        play.run("key Enter; wait 0.6s");
    }
    play.run(
        r#"expect "Leave it blank for now"
        type "**{player}** [[x]]"; restart; click "Continue"; expect "Keep it"
        key Enter; expect "**{player}** [[x]]"; expect-no-flag finished
        wait 20s; until "Thank you for playing"; until "Continue"; expect-flag finished"#,
    );
    let save = play.hands.game().save().unwrap().to_json();
    assert!(save.contains("**{player}** [[x]]"));
}
