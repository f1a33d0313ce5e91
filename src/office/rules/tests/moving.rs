//! The player's movement, and the supervisors' way-finding.

use glam::Vec2;

use super::*;
use crate::office::level::{Block, Grid, Material};

/// The shipped floor with a platform across the aisle, from one metre ahead to four.
fn with_platform(height: f32) -> Trial {
    let mut level = shipped();
    level.blocks.push(Block {
        min: AISLE + vec3(-1.5, 0.0, -4.0),
        max: AISLE + vec3(1.5, height, -1.0),
        material: Material::Wood,
        colour: 0,
        solid: true,
    });
    Trial::alone(level, |_| ())
}

fn forwards() -> Intent {
    with(|it| it.walk = Vec2::Y)
}

#[test]
fn walking_keeps_an_even_pace() {
    let mut trial = Trial::new();
    trial.hold(forwards(), 0.3);
    for _ in 0..200 {
        let before = trial.day.player.feet;
        trial.tick(forwards());
        let speed = (before - trial.day.player.feet).z * 60.0;
        assert!((speed - 4.2).abs() < 0.1, "{speed} m/s at {before}");
        assert!(trial.day.player.is_grounded());
    }
}

#[test]
fn sliding_along_a_wall_never_catches() {
    let mut trial = Trial::new();
    trial.day.player.feet = vec3(1.4, 0.0, 14.5);
    let slanting = with(|it| it.walk = Vec2::new(-1.0, 1.0));
    trial.hold(slanting, 0.3);
    for _ in 0..70 {
        let before = trial.day.player.feet;
        trial.tick(slanting);
        let speed = (before - trial.day.player.feet).z * 60.0;
        assert!((speed - 2.97).abs() < 0.2, "{speed} m/s at {before}");
    }
}

#[test]
fn a_step_is_walked_up_and_a_desk_is_not() {
    for (height, climbs) in [(0.3, true), (0.74, false)] {
        let mut trial = with_platform(height);
        trial.hold(forwards(), 0.7);
        assert_eq!(trial.day.player.feet.y > 0.25, climbs, "{height} m");
    }
}

#[test]
fn a_jump_reaches_the_top_of_a_desk() {
    let mut trial = with_platform(0.74);
    trial.hold(with(|it| (it.walk, it.jump) = (Vec2::Y, true)), 0.8);
    assert!((trial.day.player.feet.y - 0.74).abs() < 0.05);
}

#[test]
fn a_jump_just_after_an_edge_counts_and_a_late_one_does_not() {
    for (late_seconds, jumps) in [(0.08, true), (0.16, false)] {
        let mut trial = with_platform(1.0);
        trial.day.player.feet = AISLE + vec3(0.0, 1.0, -3.0);
        trial.wait(0.2);
        while trial.day.player.is_grounded() {
            trial.tick(forwards());
        }
        trial.hold(forwards(), late_seconds);
        trial.tick(with(|it| it.jump = true));
        assert_eq!(trial.day.player.velocity.y > 0.0, jumps, "{late_seconds} s");
    }
}

#[test]
fn a_jump_pressed_just_before_landing_is_kept() {
    for (early_seconds, jumps) in [(0.3, false), (0.55, true)] {
        let mut trial = Trial::new();
        trial.tick(with(|it| it.jump = true));
        trial.wait(early_seconds);
        trial.tick(with(|it| it.jump = true));
        trial.wait(0.85 - early_seconds);
        assert_eq!(trial.day.player.feet.y > 0.3, jumps, "{early_seconds} s");
    }
}

#[test]
fn sprinting_spends_hustle_until_a_second_wind() {
    let mut trial = Trial::new();
    let sprint = with(|it| (it.walk, it.sprint) = (Vec2::Y, true));
    trial.hold(sprint, 2.0);
    assert!(trial.day.player.velocity.length() > 6.0);
    trial.hold(sprint, 3.0);
    assert!(trial.day.player.winded && !trial.day.player.sprinting);
    trial.hold(sprint, 1.6);
    assert!(trial.day.player.sprinting);
}

#[test]
fn crouching_puts_the_eye_below_the_screens() {
    let mut trial = Trial::new();
    assert!(trial.day.eye().position.y > 1.5);
    trial.hold(with(|it| it.crouch = true), 0.3);
    assert!(trial.day.eye().position.y < 1.1);
}

#[test]
fn walking_into_a_chair_rolls_it_away() {
    let mut level = shipped();
    level.props[0].kind = crate::office::level::PropKind::Chair;
    level.props[0].spot.position = AISLE + vec3(0.1, 0.48, -1.5);
    let mut trial = Trial::alone(level, |_| ());
    trial.hold(forwards(), 1.0);
    assert!(trial.scene().props[0].translation.distance(AISLE) > 2.4);
}

#[test]
fn rushers_find_the_player_from_every_entrance_without_touching_a_desk_or_each_other() {
    let mut trial = Trial::new();
    trial.assists.invulnerable = true;
    let level = trial.day.level.clone();
    for spawn in &level.spawns {
        trial.day.hire(MannequinKind::Rusher, spawn.spot);
    }
    let places = |trial: &Trial| -> Vec<Vec3> {
        let all = trial.day.supervisors.values();
        all.map(|it| it.body.feet).collect()
    };
    for _ in 0..ticks(16.0) {
        trial.tick(Intent::default());
        let on_floor = |feet: &Vec3| level.grid.walkable(Grid::cell_at(*feet));
        assert!(places(&trial).iter().all(on_floor));
    }
    let places = places(&trial);
    for (n, feet) in places.iter().enumerate() {
        assert!(feet.distance(trial.day.player.feet) < 3.0, "{feet}");
        assert!(places[..n].iter().all(|other| other.distance(*feet) > 0.4));
    }
}
