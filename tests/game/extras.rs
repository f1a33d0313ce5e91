//! The desktop's optional games, each finished by the bot through the interface.

use malus::qa::Done;
use malus::qa::bot::{Bot, ROUTES};

use crate::harness::Play;

fn play(checkpoint: &str, game: impl FnOnce(&mut Bot) -> Done) -> Play {
    let mut play = Play::at(Some(checkpoint));
    play.hands.settle();
    let mut bot = Bot {
        hands: &mut play.hands,
        route: ROUTES[0],
        saves: None,
        shots: None,
        on_checkpoint: &mut |_, _| (),
        shots_taken: 0,
    };
    game(&mut bot).unwrap();
    play
}

#[test]
fn the_bot_learns_war_game_and_climbs_the_ladder() {
    play("monday", |bot| bot.war_game())
        .run("expect-flag wargame-taught; expect-flag wargame-champion");
}
