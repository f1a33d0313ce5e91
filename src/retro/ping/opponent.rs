//! An opponent is data: a way of moving a paddle, and a file in `talk/` to chat from.

use serde::Deserialize;

use super::Stage;
use super::court::{Court, Hand, PLAYER, RIVAL, SIZE};
use crate::base::random::Random;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Opponent {
    pub handle: String,
    pub stage: Stage,
    /// With none, it does not chat.
    pub talk: Option<String>,
    #[serde(default)]
    pub delay_ms: u16,
    /// It takes the left of the screen.
    #[serde(default)]
    pub left_handed: bool,
    pub points_to_win: u8,
    pub style: Style,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Style {
    /// Shares of the player's.
    pub length: f32,
    speed: f32,
    /// The share of the court, from its own end, in which it attends to the ball.
    sight: f32,
    /// From 0, chasing the ball, to 1, going to where it will be.
    foresight: f32,
    /// From 0 to 1: how near its tip it takes the ball, to send it away from the player.
    cunning: f32,
    /// Pixels that it may be out by, at first and more with each hit.
    error: f32,
    error_per_hit: f32,
    /// Whether it goes back to the middle between shots.
    recentres: bool,
}

impl Style {
    /// How far from the ball it will put its middle, for the shot that is coming.
    pub fn aim(&self, court: &Court, random: &mut Random) -> f32 {
        let away = (court.paddles[PLAYER].y - SIZE.y / 2.0).signum();
        let error = self.error + self.error_per_hit * court.hits as f32;
        away * self.cunning * court.paddles[RIVAL].length / 2.0 + random.between(-error, error)
    }

    pub fn hand(&self, court: &Court, aim: f32) -> Hand {
        if court.is_heading_for(RIVAL) && court.ball.x >= SIZE.x * (1.0 - self.sight) {
            let y = court.ball.y + (court.landing(RIVAL) - court.ball.y) * self.foresight;
            Hand::Seek(y + aim, self.speed)
        } else if self.recentres {
            Hand::Seek(SIZE.y / 2.0, self.speed / 2.0)
        } else {
            Hand::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::retro::ping::court::Event;
    use crate::retro::ping::tuning::shipped;

    /// The points and the hits of ten minutes against a player who is out by up to `error` pixels.
    fn play(opponent: &Opponent, error: f32) -> ([u8; 2], u32) {
        let (physics, mut random) = (shipped().physics, Random::new(1, "test"));
        let lengths = [1.0, opponent.style.length].map(|share| share * physics.paddle_length);
        let mut court = Court::new(lengths, false, &physics);
        let (mut aims, mut hits) = ([0.0; 2], 0);
        for _ in 0..36_000 {
            let own = Hand::Seek(court.landing(PLAYER) + aims[0], 1.0);
            let hands = [own, opponent.style.hand(&court, aims[1])];
            let event = court.tick(hands, &physics, &mut random);
            if let Some(Event::Hit { .. } | Event::Served) = event {
                aims = [
                    random.between(-error, error),
                    opponent.style.aim(&court, &mut random),
                ];
                hits += u32::from(event != Some(Event::Served));
            }
        }
        (court.score, hits)
    }

    #[test]
    fn every_opponent_rallies_loses_to_a_good_player_and_beats_a_poor_one() {
        for opponent in &shipped().opponents {
            let ((good, hits), (poor, _)) = (play(opponent, 17.0), play(opponent, 45.0));
            let rally = hits / u32::from(good[0] + good[1]);
            let report = format!("{}: {good:?} {poor:?} {rally}", opponent.handle);
            assert!(
                good[PLAYER] > good[RIVAL] && poor[RIVAL] > poor[PLAYER],
                "{report}"
            );
            assert!((3..16).contains(&rally), "{report}");
        }
    }
}
