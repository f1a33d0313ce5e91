//! The day: the desk, the clock, reviews, lunch, saves and endings.

use glam::Vec2;

use super::super::body::State;
use super::super::feedback::Announcement;
use super::super::scene::{PickupKind, WeaponKind};
use super::super::tuning::Stat;
use super::*;

/// At work, with hours that pass in two seconds.
fn brisk(shift: Shift, flags: &[&str]) -> Trial {
    let mut tuning = tuning();
    tuning.day.seconds_per_hour = 2.0;
    let mut trial = Trial::from(tuning, shipped(), &Checkpoint::first(shift, 3), flags);
    trial.start();
    trial
}

impl Trial {
    /// Works to the next review, and takes its middle offer. Gives what was offered.
    fn pass_review(&mut self) -> Vec<String> {
        while !self.day.review.as_ref().is_some_and(Review::is_listening) {
            self.tick(Intent::default());
        }
        let offers = self.day.review.clone().unwrap().offers;
        self.day.choose(1, &mut self.progress, &mut self.effects);
        let id = |perk: usize| self.day.tuning.perks[perk].id.clone();
        offers.into_iter().map(id).collect()
    }
}

#[test]
fn nothing_happens_until_the_desk_is_left() {
    let mut trial = Trial::from(tuning(), shipped(), &Checkpoint::first(Shift::Day, 1), &[]);
    trial.day.pull_back(false);
    let start = scene::Eye {
        position: trial.day.level.desk.monitor.centre + Vec3::Z * 0.3,
        ..Default::default()
    };
    let mut eye = start;
    while trial.day.phase != Phase::Seated {
        trial.tick(with(|it| it.look_radians = Vec2::ONE));
        let next = (trial.day).way_in(start, trial.scene().eye, trial.day.arrival(1.0));
        assert!(next.position.distance(eye.position) < 0.08, "a cut");
        assert!(
            next.rotation().angle_between(eye.rotation()) < 0.02,
            "a jerk"
        );
        eye = next;
    }
    assert!(eye.position.distance(trial.scene().eye.position) < 1e-4);
    trial.hold(with(|it| it.interact = true), 20.0);
    let verdict = trial.day.feedback.announcement;
    assert!(matches!(
        verdict,
        Some(Announcement::Verdict { presses: 1, .. })
    ));
    assert_eq!(
        (trial.day.clock.face(), trial.day.player.morale),
        ((9, 0), 100.0)
    );
    assert!(trial.flags().is_empty());
    trial.hold(with(|it| it.walk = Vec2::X), 0.8);
    assert_eq!(trial.flags(), ["left-desk"]);
    trial.wait(15.0);
    assert!(trial.day.clock.face() > (9, 5) && trial.day.player.morale < 100.0);
}

#[test]
fn reviews_offer_the_perks_of_the_week_that_was_played() {
    let mut trial = brisk(Shift::Day, &["kept-music", "sent-proof"]);
    trial.assists.invulnerable = true;
    let reviews = [(); 3].map(|()| trial.pass_review());
    let mut earned = [&reviews[0][1], &reviews[1][1]];
    earned.sort();
    assert_eq!(earned, ["five-notes", "front-page"]);
    let ordinary = |id: &String| {
        tuning()
            .perks
            .iter()
            .any(|it| it.id == *id && it.needs.is_none())
    };
    assert!(reviews[2].len() == 3 && reviews[2].iter().all(ordinary));
    assert_eq!(trial.day.player.stats.get(Stat::MoralePerKill), 1.5);
}

#[test]
fn a_save_resumes_at_its_hour_with_the_same_offers() {
    let mut trial = brisk(Shift::Day, &[]);
    trial.pass_review();
    trial.tick(with(|it| it.fire = true));
    trial.wait(2.2);
    let json = serde_json::to_string(&trial.progress).unwrap();
    let saved: Progress = serde_json::from_str(&json).unwrap();
    let loaded = Trial::from(tuning(), shipped(), &saved.checkpoint.unwrap(), &[]).day;
    let facts = |day: &Day| {
        let offers = day.review.clone().unwrap().offers;
        let carried: Vec<_> = day.hands.carried().collect();
        (
            day.clock.face(),
            day.perks.clone(),
            offers,
            carried,
            day.tally,
        )
    };
    assert_eq!(facts(&loaded), facts(&trial.day));
    assert_eq!(
        (loaded.clock.face(), loaded.phase),
        ((11, 0), Phase::Seated)
    );
}

#[test]
fn an_absurd_save_still_plays() {
    let json = r#"{"hours-worked": 255, "in-review": true, "morale": -1e30, "perks": ["gone"],
        "weapons": {"rifle": {"loaded": 4294967295, "spare": 4294967295}},
        "tally": {"felled": 4294967295, "bullets": 4294967295, "hits": 4294967295}}"#;
    let mut trial = Trial::from(
        tuning(),
        shipped(),
        &serde_json::from_str(json).unwrap(),
        &[],
    );
    trial.pass_review();
    trial.start();
    trial.hold(
        with(|it| (it.fire, it.swap) = (true, Some(Swap::To(WeaponKind::Rifle)))),
        1.0,
    );
    assert!(trial.day.is_door_open() && trial.day.player.morale >= 1.0);
}

#[test]
fn at_lunch_supervisors_stop_and_afterwards_they_carry_on() {
    let mut tuning = tuning();
    (tuning.day.patrols, tuning.day.lunch_hours) = (0, [9.02, 9.1]);
    let mut trial = Trial::from(tuning, shipped(), &Checkpoint::first(Shift::Day, 1), &[]);
    trial.start();
    let rusher = trial.place(MannequinKind::Rusher, 6.0);
    trial.wait(0.7);
    let staff = trial.day.supervisors.len();
    trial.wait(4.3);
    assert_eq!(trial.body(rusher).machine.state, State::Rest);
    assert_eq!(
        (trial.day.supervisors.len(), trial.day.player.morale),
        (staff, 100.0)
    );
    trial.wait(3.5);
    assert!(trial.day.player.morale < 100.0);
}

#[test]
fn a_weapon_that_is_due_is_dropped_and_coffee_waits_for_a_need() {
    let mut tuning = tuning();
    tuning.day.lunch_hours = [0.0, 99.0];
    let (hours_worked, random) = (1, Default::default());
    let checkpoint = Checkpoint {
        hours_worked,
        random,
        ..Checkpoint::default()
    };
    let mut trial = Trial::from(tuning, shipped(), &checkpoint, &[]);
    trial.start();
    trial.day.drop_loot(AISLE, false);
    trial.wait(0.6);
    assert_eq!(trial.day.hands.held.kind, WeaponKind::Shotgun);
    let cups = |trial: &Trial| -> Vec<_> {
        trial
            .day
            .pickups
            .lying()
            .filter(|it| it.kind == PickupKind::Coffee)
            .collect()
    };
    let before = cups(&trial);
    trial.day.player.feet = before[0].position;
    trial.wait(0.1);
    assert_eq!(cups(&trial).len(), before.len());
    trial.day.player.morale = 20.0;
    trial.wait(0.1);
    assert_eq!(
        (trial.day.player.morale, cups(&trial).len()),
        (50.0, before.len() - 1)
    );
}

#[test]
fn the_door_leads_on_only_at_five() {
    let mut trial = brisk(Shift::Day, &[]);
    trial.assists.invulnerable = true;
    let door = trial.day.level.door;
    trial.day.player.feet = (door.centre + door.normal()).with_y(0.0);
    (0..7).for_each(|_| drop(trial.pass_review()));
    assert_eq!(
        (trial.day.phase, trial.day.clock.face()),
        (Phase::Working, (16, 0))
    );
    trial.wait(2.0 + ENDING_SECONDS + 1.0);
    assert_eq!(trial.flags(), ["reached-door", "(finish)"]);
    assert_eq!(
        (trial.day.clock.face(), trial.progress.checkpoint),
        ((17, 0), None)
    );
}

#[test]
fn death_leads_on_once_any_reprieve_is_spent() {
    let mut trial = Trial::new();
    let perks = &trial.day.tuning.perks;
    let continuity = perks.iter().position(|perk| perk.id == "continuity");
    trial.day.take_perk(continuity.unwrap());
    for flags in [&[][..], &["died-in-office", "(finish)"]] {
        trial.day.wound(500.0, Vec3::ZERO);
        trial.wait(ENDING_SECONDS + 1.0);
        assert_eq!(trial.flags(), flags);
    }
}

#[test]
fn overtime_grows_without_end_and_keeps_the_five_best() {
    let mut trial = brisk(Shift::Overtime, &[]);
    assert_eq!(trial.day.hands.carried().count(), 3);
    let curve = &trial.day.tuning.day.curve;
    assert!(curve.at(30.0, 0.2).most_alive > curve.at(20.0, 0.2).most_alive);
    for minutes in [1, 900, 2, 3, 4] {
        trial.progress.enter(Record { minutes, felled: 0 });
    }
    trial.day.wound(500.0, Vec3::ZERO);
    trial.wait(ENDING_SECONDS + 1.0);
    assert_eq!(trial.day.phase, Phase::Results(Some(1)));
    let minutes: Vec<_> = trial.progress.records.iter().map(|it| it.minutes).collect();
    assert_eq!(
        (minutes, trial.flags()),
        (vec![900, 18, 4, 3, 2], vec!["worked-overtime"])
    );
}
