//! The desktop's optional games, each finished by the bot through the interface.

use malus::qa::bot::{Bot, EXTRA_CHECKPOINTS, ROUTES};
use malus::qa::{Hands, checkpoints};

use crate::harness::{Play, library};

#[test]
fn the_bot_finishes_all_three_past_their_checkpoints_as_saved() {
    let mut play = Play::at(Some("monday-done"));
    let mut reached = Vec::new();
    let mut compare = |name: &str, hands: &mut Hands| {
        let saved = checkpoints::load(name).unwrap().story.flags;
        let fix = "run `malus bot --route extras --jump monday-done --saves saves`";
        assert_eq!(
            saved,
            hands.game().progress().flags,
            "saves/{name}.json is stale: {fix}"
        );
        reached.push(name.to_owned());
    };
    play.hands.settle();
    Bot::new(&mut play.hands, ROUTES[0], &mut compare)
        .extras()
        .unwrap();
    assert_eq!(reached, EXTRA_CHECKPOINTS);
    play.run(
        "expect-flag wargame-taught; expect-flag wargame-champion; expect-flag flipflop-aloft",
    );
    assert_eq!(library().words.missing(), Vec::<String>::new());
}

#[test]
fn proctor_can_still_be_saved_on_the_last_day() {
    let mut play = Play::at(Some("friday"));
    play.hands.settle();
    Bot::new(&mut play.hands, ROUTES[0], &mut |_, _| ())
        .console()
        .unwrap();
    play.run(r#"expect-flag proctor-saved; open "Flip Flop"; expect "Keep it in the air""#);
}
