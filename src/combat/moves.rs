//! Frame data: what a move does on each of its frames, and what may cut it short.

use glam::Vec2;
use serde::Deserialize;

use super::Reaction;

/// What a player can ask of a fighter. `Low`, `Middle` and `High` are notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    Attack,
    Roll,
    Jump,
    Low,
    Middle,
    High,
    Spell,
}

/// The stretches of a move, in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    StartUp,
    /// It hits and guards.
    Active,
    /// Another move may take over.
    Cancel,
    Recovery,
}

impl Phase {
    pub const ALL: [Self; 4] = [Self::StartUp, Self::Active, Self::Cancel, Self::Recovery];
}

/// What a move's active frames do about being hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guard {
    Dodge,
    Parry,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Move {
    pub name: String,
    /// The presses that ask for it.
    pub on: Vec<Press>,
    /// Whether it can begin from standing.
    pub opens: bool,
    /// Whether it needs the air or the ground, if it minds.
    pub air: Option<bool>,
    /// The moves that may take over in its cancel frames.
    pub cancels: Vec<String>,
    /// The length of each [`Phase`].
    pub frames: [u32; 4],
    /// From the fighter to the middle of the hit box.
    pub ahead_metres: f32,
    /// Along the way that the fighter faces, and across it.
    pub box_metres: Vec2,
    /// With none it hits nothing.
    pub damage: f32,
    pub force: f32,
    pub reaction: Reaction,
    pub guard: Option<Guard>,
    /// How far it carries the fighter.
    pub root_metres: f32,
    /// The inner two points of the cubic Bézier, from 0 to 1, that spreads that distance over it.
    pub curve: [f32; 2],
    /// The upward speed given on its first active frame.
    pub rise_metres_per_second: Option<f32>,
}

impl Move {
    pub fn length_frames(&self) -> u32 {
        self.frames.iter().sum()
    }

    /// Nothing, once it is over.
    pub fn phase(&self, frame: u32) -> Option<Phase> {
        let mut end = 0;
        let mut phases = Phase::ALL.into_iter().zip(self.frames);
        let within = |(_, frames): &(Phase, u32)| {
            end += frames;
            frame < end
        };
        phases.find(within).map(|(phase, _)| phase)
    }

    /// How far it has carried the fighter by a moment. A step is the difference between two of
    /// these, so steps of any length add up to the same distance.
    pub fn travelled_metres(&self, frame: f32) -> f32 {
        let t = (frame / self.length_frames().max(1) as f32).clamp(0.0, 1.0);
        let ([early, late], left) = (self.curve, 1.0 - t);
        self.root_metres * (3.0 * left * t * (left * early + t * late) + t * t * t)
    }

    /// Whether its hit box touches a round body at `offset` from a fighter who is `facing` a way.
    pub fn reaches(&self, facing: Vec2, offset: Vec2, radius: f32) -> bool {
        let along = facing.dot(offset) - self.ahead_metres;
        let outside = Vec2::new(along, facing.perp_dot(offset)).abs() - self.box_metres / 2.0;
        outside.max(Vec2::ZERO).length_squared() <= radius * radius
    }
}

/// A move under way: its place in the list, and the frames that it has had.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Playing {
    pub index: usize,
    pub frame: u32,
}

/// The move that a press would begin now.
pub fn next_move(moves: &[Move], now: Option<Playing>, press: Press, air: bool) -> Option<usize> {
    let allowed = |next: &Move| match now {
        None => next.opens,
        Some(Playing { index, frame }) => {
            moves[index].phase(frame) == Some(Phase::Cancel)
                && moves[index].cancels.contains(&next.name)
        }
    };
    moves.iter().position(|next| {
        next.on.contains(&press) && next.air.is_none_or(|needs| needs == air) && allowed(next)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(source: &str) -> Move {
        toml::from_str(source).unwrap()
    }

    #[test]
    fn root_motion_covers_the_same_ground_at_any_frame_rate() {
        let lunge = written("frames = [5, 4, 8, 6]\nroot_metres = 3.5\ncurve = [0.9, 0.4]");
        for per_second in [7.0, 30.0, 60.0, 144.0, 1000.0] {
            let moment = |step: u32| lunge.travelled_metres(step as f32 * 60.0 / per_second);
            let covered: f32 = (0..1000).map(|step| moment(step + 1) - moment(step)).sum();
            assert!((covered - 3.5).abs() < 1e-4, "{covered} at {per_second}");
        }
    }

    #[test]
    fn only_a_listed_move_cancels_and_only_in_the_cancel_frames() {
        let moves = [
            "name = 'one'\non = ['attack']\nopens = true\nframes = [2, 2, 2, 2]\ncancels = ['two']",
            "name = 'two'\non = ['attack']\nair = false",
            "name = 'hop'\non = ['jump']\nopens = true",
        ]
        .map(written);
        let at =
            |frame, press, air| next_move(&moves, Some(Playing { index: 0, frame }), press, air);
        let open: Vec<_> = (0..8)
            .filter(|&frame| at(frame, Press::Attack, false) == Some(1))
            .collect();
        assert_eq!(open, [4, 5]);
        assert_eq!(
            [at(4, Press::Jump, false), at(4, Press::Attack, true)],
            [None; 2]
        );
        assert_eq!(next_move(&moves, None, Press::Attack, false), Some(0));
    }

    #[test]
    fn a_hit_box_turns_with_the_fighter() {
        let poke = written("ahead_metres = 2.0\nbox_metres = [2.0, 0.5]");
        let reaches = |x, y| poke.reaches(Vec2::Y, Vec2::new(x, y), 0.3);
        assert_eq!(
            [reaches(0.5, 3.1), reaches(2.0, 0.0), reaches(0.0, 0.5)],
            [true, false, false]
        );
    }
}
