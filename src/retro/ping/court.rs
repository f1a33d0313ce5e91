//! The court: two paddles with inertia, and a ball that leaves at the angle of the segment it hit.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::random::Random;
use crate::base::time::{TICK_SECONDS, ticks};

pub const SIZE: Vec2 = Vec2::new(320.0, 240.0);
/// The side of the ball, which is square, and the thickness of a paddle.
pub const BALL: f32 = 4.0;
pub const PADDLE_X: [f32; 2] = [22.0, SIZE.x - 22.0];
pub const ADVERT: Vec2 = Vec2::new(26.0, 44.0);
/// The sides, as places in every pair.
pub const PLAYER: usize = 0;
pub const RIVAL: usize = 1;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Physics {
    /// Across the court: at first, and from each of `speed_up_hits`.
    ball_speeds: [f32; 3],
    speed_up_hits: [u32; 2],
    /// Down the court, for each segment of a paddle from the top.
    segment_speeds: [f32; 8],
    pub paddle_length: f32,
    paddle_speed: f32,
    paddle_acceleration: f32,
    /// The paddles stop this far short of the top, as the original's did.
    top_gap: f32,
    serve_seconds: f32,
    advert_speed: f32,
}

/// What a hand is doing to a paddle.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hand {
    /// From -1, full speed up, to 1.
    Push(f32),
    /// Heading for a height, at no more than a share of full speed.
    Seek(f32, f32),
}

impl Default for Hand {
    fn default() -> Self {
        Self::Push(0.0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Paddle {
    pub y: f32,
    pub speed: f32,
    pub length: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Served,
    Hit { side: usize, on_edge: bool },
    Wall,
    Advert,
    Point { to: usize },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Court {
    pub paddles: [Paddle; 2],
    pub ball: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
    /// The ball is out of sight for this many more ticks.
    pub serve_ticks: u32,
    pub hits: u32,
    pub score: [u8; 2],
    /// The height of the advert on the net, and the way that it is drifting.
    pub advert: Option<(f32, f32)>,
}

impl Paddle {
    fn drive(&mut self, hand: Hand, physics: &Physics) {
        let wanted = match hand {
            Hand::Push(share) => share * physics.paddle_speed,
            Hand::Seek(y, share) => {
                // As fast as it can go and still stop there.
                let gap = y - self.y;
                let braking = (physics.paddle_acceleration * gap.abs()).sqrt();
                let speed = braking.min(gap.abs() / TICK_SECONDS * 0.5);
                speed.min(share * physics.paddle_speed).copysign(gap)
            }
        };
        let (change, most) = (
            wanted - self.speed,
            physics.paddle_acceleration * TICK_SECONDS,
        );
        self.speed += change.abs().min(most).copysign(change);
        let (free, half) = (self.y + self.speed * TICK_SECONDS, self.length / 2.0);
        self.y = free.max(physics.top_gap + half).min(SIZE.y - half);
        if self.y != free {
            self.speed = 0.0;
        }
    }
}

impl Court {
    pub fn new(lengths: [f32; 2], has_advert: bool, physics: &Physics) -> Self {
        let y = SIZE.y / 2.0;
        let mut court = Self {
            paddles: lengths.map(|length| Paddle {
                y,
                speed: 0.0,
                length,
            }),
            advert: has_advert.then_some((y, 1.0)),
            velocity: Vec2::NEG_X,
            ..Self::default()
        };
        court.hold_serve(physics);
        court
    }

    /// Takes the ball away. It comes back from the net, going the way that it was.
    pub fn hold_serve(&mut self, physics: &Physics) {
        (self.serve_ticks, self.hits) = (ticks(physics.serve_seconds).max(1), 0);
    }

    pub fn is_heading_for(&self, side: usize) -> bool {
        self.serve_ticks == 0 && (self.velocity.x < 0.0) == (side == PLAYER)
    }

    /// The height at which the ball will reach a paddle, walls and all.
    pub fn landing(&self, side: usize) -> f32 {
        let seconds =
            ((PADDLE_X[side] - self.ball.x).abs() - BALL) / self.velocity.x.abs().max(1.0);
        let room = SIZE.y - BALL;
        let unfolded =
            (self.ball.y - BALL / 2.0 + self.velocity.y * seconds).rem_euclid(2.0 * room);
        room - (unfolded - room).abs() + BALL / 2.0
    }

    pub fn tick(
        &mut self,
        hands: [Hand; 2],
        physics: &Physics,
        random: &mut Random,
    ) -> Option<Event> {
        for (paddle, hand) in self.paddles.iter_mut().zip(hands) {
            paddle.drive(hand, physics);
        }
        if let Some((y, way)) = &mut self.advert {
            *y += *way * physics.advert_speed * TICK_SECONDS;
            if (*y - SIZE.y / 2.0).abs() > (SIZE.y - ADVERT.y) / 2.0 - BALL {
                *way = (SIZE.y / 2.0 - *y).signum();
            }
        }
        if self.serve_ticks > 0 {
            self.serve_ticks -= 1;
            return (self.serve_ticks == 0).then(|| self.serve(physics, random));
        }
        let from = self.ball;
        self.ball += self.velocity * TICK_SECONDS;
        let side = if self.velocity.x < 0.0 { PLAYER } else { RIVAL };
        if !(0.0..=SIZE.x).contains(&self.ball.x) {
            self.score[1 - side] = self.score[1 - side].saturating_add(1);
            self.hold_serve(physics);
            return Some(Event::Point { to: 1 - side });
        }
        (self.meet_paddle(side, from.x, physics))
            .or_else(|| self.meet_advert(from.x))
            .or_else(|| self.meet_wall())
    }

    fn serve(&mut self, physics: &Physics, random: &mut Random) -> Event {
        self.ball = SIZE * Vec2::new(0.5, random.between(0.25, 0.75));
        let down = random.pick(&physics.segment_speeds[1..7]).copied();
        let across = physics.ball_speeds[0].copysign(self.velocity.x);
        self.velocity = Vec2::new(across, down.unwrap_or_default());
        Event::Served
    }

    /// Whether the ball has just come from outside `reach` of a line to inside or past it.
    fn has_entered(&self, from_x: f32, x: f32, reach: f32) -> bool {
        let ahead = |ball_x: f32| (x - ball_x) * self.velocity.x.signum();
        ahead(from_x) > reach && ahead(self.ball.x) <= reach
    }

    fn meet_paddle(&mut self, side: usize, from_x: f32, physics: &Physics) -> Option<Event> {
        let paddle = self.paddles[side];
        let along = (self.ball.y - paddle.y) / (paddle.length + BALL) + 0.5;
        // The ball may be caught at the paddle's face, or as late as its back.
        let level = [BALL, 0.0, -BALL].map(|reach| self.has_entered(from_x, PADDLE_X[side], reach));
        if !level.contains(&true) || !(0.0..1.0).contains(&along) {
            return None;
        }
        self.hits = self.hits.saturating_add(1);
        let gear = physics
            .speed_up_hits
            .iter()
            .filter(|hits| self.hits >= **hits)
            .count();
        let segment = (along * 8.0) as usize;
        let across = physics.ball_speeds[gear].copysign(-self.velocity.x);
        self.velocity = Vec2::new(across, physics.segment_speeds[segment]);
        let on_edge = matches!(segment, 0 | 7);
        Some(Event::Hit { side, on_edge })
    }

    fn meet_advert(&mut self, from_x: f32) -> Option<Event> {
        let ((y, _), reach) = (self.advert?, (ADVERT + BALL) / 2.0);
        let struck =
            self.has_entered(from_x, SIZE.x / 2.0, reach.x) && (self.ball.y - y).abs() < reach.y;
        struck.then(|| {
            self.velocity.x = -self.velocity.x;
            Event::Advert
        })
    }

    fn meet_wall(&mut self) -> Option<Event> {
        let from_middle = self.ball.y - SIZE.y / 2.0;
        let over = from_middle.abs() - (SIZE.y - BALL) / 2.0;
        (over > 0.0).then(|| {
            self.ball.y -= (2.0 * over).copysign(from_middle);
            self.velocity.y = self.velocity.y.abs().copysign(-from_middle);
            Event::Wall
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::retro::ping::tuning::shipped;

    /// The court after the ball has been sent level at the player, this far below their middle.
    fn returned(offset: f32, hits: u32) -> (Court, Event) {
        let physics = shipped().physics;
        let mut court = Court::new([physics.paddle_length; 2], false, &physics);
        (court.serve_ticks, court.hits) = (0, hits);
        (court.ball, court.velocity) = (Vec2::new(60.0, 120.0 + offset), Vec2::new(-900.0, 0.0));
        let mut tick = || court.tick([Hand::default(); 2], &physics, &mut Random::default());
        let event = (0..99).find_map(|_| tick()).unwrap();
        (court, event)
    }

    #[test]
    fn each_segment_has_its_angle_and_a_miss_is_a_point() {
        let physics = shipped().physics;
        let segment = (physics.paddle_length + BALL) / 8.0;
        for (index, speed) in physics.segment_speeds.into_iter().enumerate() {
            assert_eq!(
                returned((index as f32 - 3.5) * segment, 0).0.velocity.y,
                speed
            );
        }
        let (court, event) = returned(4.1 * segment, 0);
        assert_eq!((court.score, event), ([0, 1], Event::Point { to: RIVAL }));
    }

    #[test]
    fn the_ball_speeds_up_at_the_fourth_and_twelfth_hits() {
        let [slow, middling, fast] = shipped().physics.ball_speeds;
        let speeds = [2, 3, 10, 11].map(|hits| returned(0.0, hits).0.velocity.x);
        assert_eq!(speeds, [slow, middling, middling, fast]);
    }

    #[test]
    fn a_paddle_gathers_speed_coasts_and_never_reaches_the_top() {
        let physics = shipped().physics;
        let mut paddle = Court::new([30.0; 2], false, &physics).paddles[PLAYER];
        paddle.drive(Hand::Push(-1.0), &physics);
        assert!(paddle.speed < 0.0 && paddle.speed > -physics.paddle_speed / 2.0);
        (0..9).for_each(|_| paddle.drive(Hand::Push(-1.0), &physics));
        let let_go_at = paddle.y;
        paddle.drive(Hand::default(), &physics);
        assert!(paddle.y < let_go_at);
        (0..99).for_each(|_| paddle.drive(Hand::Push(-1.0), &physics));
        assert_eq!(paddle.y - 15.0, physics.top_gap);
    }
}
