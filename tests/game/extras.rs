//! The desktop's optional games, each finished by the bot through the interface.

use malus::qa::Done;
use malus::qa::bot::{Bot, ROUTES};

use crate::harness::Play;

fn play(checkpoint: &str, game: impl FnOnce(&mut Bot) -> Done) -> Play {
    let mut play = Play::at(Some(checkpoint));
    play.hands.settle();
    let mut ignore = |_: &str, _: &mut malus::qa::Hands| ();
    let mut bot = Bot::new(&mut play.hands, ROUTES[0], &mut ignore);
    game(&mut bot).unwrap();
    play
}

#[test]
fn the_bot_learns_war_game_and_climbs_the_ladder() {
    play("monday", |bot| bot.war_game())
        .run("expect-flag wargame-taught; expect-flag wargame-champion");
}
