//! The rules, played through intents.

use std::sync::LazyLock;

use glam::IVec2;

use super::plan::{Plan, PlanError, STEPS};
use super::*;
use crate::combat::{Handle, Reaction};
use crate::content::{Library, Source};

pub fn tuning() -> Arc<Tuning> {
    static TUNING: LazyLock<Arc<Tuning>> = LazyLock::new(|| {
        let content = Source::Folder(concat!(env!("CARGO_MANIFEST_DIR"), "/content").into());
        Tuning::read(&Library::load(&content, "en").0)
            .unwrap()
            .into()
    });
    TUNING.clone()
}

/// The lobby, with `lead` on its rug and a partner who does no harm.
fn lobby(lead: usize, edits: &[(&str, f32)]) -> Night {
    let edits = edits
        .iter()
        .map(|(key, value)| (key.to_string(), *value))
        .collect();
    let mut night = Night::new(tuning(), &edits, Kit::default());
    night.lead = lead;
    night.cleaners[lead].at = Vec2::new(4.5, 5.5);
    night
}

const IDLE: Intent = Intent {
    walk: Vec2::ZERO,
    aim: Some(Vec2::X),
    attack: false,
    evade: false,
    reload: false,
    note: None,
    swap: false,
    interact: false,
};
const ATTACK: Intent = Intent {
    attack: true,
    ..IDLE
};
const EVADE: Intent = Intent {
    evade: true,
    ..IDLE
};

fn note(place: usize) -> Intent {
    Intent {
        note: Some(place),
        ..IDLE
    }
}

/// Makes each press on its tick, and returns the moves that the lead begins.
fn perform(night: &mut Night, presses: &[(u32, Intent)], ticks: u32) -> Vec<String> {
    let mut begun = Vec::new();
    for tick in 0..ticks {
        let still = night.is_still();
        night.tick(
            presses
                .iter()
                .find(|(at, _)| *at == tick)
                .map_or(IDLE, |(_, intent)| *intent),
        );
        let fresh = night.cleaners[night.lead]
            .playing
            .filter(|now| now.frame == 0 && !still);
        begun.extend(fresh.map(|now| night.moves.moves[now.index].name.clone()));
    }
    begun
}

fn dummy(night: &mut Night, name: &str) -> Handle<Ghost> {
    let at = night.cleaners[night.lead].at + Vec2::X * 1.5;
    let handle = night.raise(night.tuning.haunt(name).unwrap(), at, Vec2::ZERO);
    night.ghosts.get_mut(handle).unwrap().health = 1e6;
    handle
}

fn shoot_at_lead(night: &mut Night) {
    let from = night.cleaners[night.lead].at + Vec2::X * 0.9;
    night.bullets.spawn(Bullet::new(
        Missile::Moan,
        &night.tuning.note,
        from,
        Vec2::NEG_X,
    ));
}

#[test]
fn ten_thousand_floors_are_connected_with_no_overlap_and_no_door_to_nowhere() {
    let tuning = tuning();
    for seed in 0..10_000 {
        let storey = &tuning.floors[1 + seed as usize % (tuning.floors.len() - 1)];
        let floor =
            Floor::generate(&tuning.plans, &storey.flow, &mut Random::new(seed, "")).unwrap();
        assert!(
            floor
                .rooms
                .iter()
                .map(|room| room.kind)
                .eq(storey.flow.iter().map(|node| node.kind))
        );
        let steps = floor.steps_to(tile_of(floor.start));
        let reached = |tile: IVec2| {
            floor
                .index(tile)
                .is_some_and(|index| steps[index] < u16::MAX)
        };
        assert!(
            floor.fixtures.iter().all(|(at, _)| reached(tile_of(*at))),
            "{seed}"
        );
        for (place, room) in floor.rooms.iter().enumerate() {
            assert!(
                !floor.rooms[..place]
                    .iter()
                    .any(|other| other.overlaps(room)),
                "{seed}"
            );
            assert!(
                room.appliances.iter().all(|at| reached(tile_of(*at))),
                "{seed}"
            );
            let Some(door) = room.entrance else {
                assert_eq!(place, 0);
                continue;
            };
            let parent = &floor.rooms[storey.flow[place].from.unwrap_or(place - 1)];
            assert!(
                room.holds(door.at - door.out) && parent.holds(door.at + door.out * 2),
                "{seed}"
            );
            for tile in (-1..=1).flat_map(|side| {
                [0, 1].map(|deep| door.at + door.out.perp() * side + door.out * deep)
            }) {
                assert!(
                    reached(tile + door.out) && reached(tile - door.out),
                    "{seed}"
                );
                assert!(
                    STEPS
                        .iter()
                        .all(|step| floor.tile(tile + *step) != Tile::Nothing),
                    "{seed}"
                );
            }
        }
    }
}

#[test]
fn a_bad_room_is_refused_with_its_cause() {
    for (text, byte, error) in [
        ("###", 0, PlanError::Headless),
        ("= attic", 0, PlanError::Kind("attic".into())),
        ("= flat\n#é#", 7, PlanError::Mark('é')),
        ("= flat\n###\n#.\n###", 0, PlanError::Open),
        ("= flat\n#+#\n#.#\n###", 0, PlanError::Doorway),
    ] {
        assert_eq!(Plan::parse_all(text).unwrap_err(), (byte, error));
    }
}

#[test]
fn swings_chain_on_the_ground_and_in_the_air() {
    let mash: Vec<_> = (0..60).map(|tick| (tick, ATTACK)).collect();
    assert_eq!(
        perform(&mut lobby(BO, &[]), &mash, 50),
        ["strum", "backhand", "chord"]
    );
    let leap = [&[(0, EVADE)], &mash[4..]].concat();
    assert_eq!(
        perform(&mut lobby(BO, &[]), &leap, 26),
        ["jump", "flutter", "trill", "dive"]
    );
}

#[test]
fn a_note_is_a_special_in_a_combo_and_a_parry_outside_one() {
    assert_eq!(
        perform(&mut lobby(BO, &[]), &[(0, ATTACK), (9, note(2))], 60),
        ["strum", "hoist"]
    );
    let mut night = lobby(BO, &[]);
    shoot_at_lead(&mut night);
    assert_eq!(perform(&mut night, &[(0, note(2))], 8), ["parry"]);
    assert!(
        night
            .bullets
            .values()
            .map(|bullet| bullet.missile)
            .eq([Missile::Note])
    );
    assert_eq!(night.kit.lost_hearts, 0);
}

#[test]
fn of_two_waiting_presses_the_more_urgent_cancels() {
    let presses = [(0, ATTACK), (8, EVADE), (10, ATTACK)];
    assert_eq!(
        perform(&mut lobby(BO, &[]), &presses, 17),
        ["strum", "jump"]
    );
}

#[test]
fn three_notes_cancel_into_a_spell_which_then_has_to_rest() {
    let mut night = lobby(BO, &[]);
    let bell = [(0, note(0)), (12, note(2)), (24, note(1))];
    assert_eq!(perform(&mut night, &bell, 34), ["parry", "parry", "spell"]);
    assert!(night.bullets.len() > 20);
    perform(&mut night, &[], 30);
    assert_eq!(perform(&mut night, &bell, 34), ["parry"; 3]);
}

#[test]
fn weight_decides_what_a_blow_does() {
    let suffered = |name, reaction| {
        let mut night = lobby(BO, &[]);
        let (handle, way) = (dummy(&mut night, name), Vec2::X);
        night.strike(
            handle,
            ghost::Blow {
                way,
                damage: 1.0,
                force: 10.0,
                reaction,
            },
        );
        night
            .ghosts
            .get(handle)
            .unwrap()
            .reeling
            .map(|(reaction, _)| reaction)
    };
    use Reaction::*;
    let meant = [Flinch, Stagger, KnockBack, Launch, Topple];
    assert_eq!(
        meant.map(|blow| suffered("wisp", blow)),
        [
            None,
            Some(Stagger),
            Some(KnockBack),
            Some(Launch),
            Some(Topple)
        ]
    );
    assert_eq!(
        meant.map(|blow| suffered("duvet", blow)),
        [
            None,
            Some(Stagger),
            Some(Stagger),
            Some(Stagger),
            Some(Topple)
        ]
    );
    assert_eq!(meant.map(|blow| suffered("washer", blow)), [None; 5]);
}

#[test]
fn a_ghost_can_be_launched_followed_up_and_slammed_down() {
    let mut night = lobby(BO, &[]);
    let ghost = dummy(&mut night, "natterer");
    let presses = [
        (0, ATTACK),
        (12, note(2)),
        (28, EVADE),
        (38, ATTACK),
        (48, note(0)),
    ];
    assert_eq!(
        perform(&mut night, &presses, 80),
        ["strum", "hoist", "jump", "flutter", "dive"]
    );
    assert!(night.effects.contains(&Effect::flag("slammed-ghost")));
    assert!(night.ghosts.get(ghost).unwrap().is_toppled());
}

#[test]
fn a_roll_covers_its_edited_distance_and_nothing_hits_it() {
    for metres in [2.25, 4.0] {
        let mut night = lobby(ASH, &[("roll.distance", metres)]);
        shoot_at_lead(&mut night);
        perform(&mut night, &[(0, EVADE)], 40);
        assert!((night.cleaners[ASH].at.x - 4.5 - metres).abs() < 1e-3);
        assert_eq!(night.kit.lost_hearts, 0);
    }
    let mut night = lobby(ASH, &[]);
    shoot_at_lead(&mut night);
    perform(&mut night, &[], 40);
    assert_eq!(night.kit.lost_hearts, 1);
}

#[test]
fn each_circle_does_what_it_says() {
    let standing_on = |charm| {
        let mut night = lobby(ASH, &[]);
        let mut circles = night.floor.fixtures.iter();
        night.cleaners[ASH].at = circles
            .find(|(_, each)| *each == Fixture::Charm(charm))
            .unwrap()
            .0;
        night.tick(IDLE);
        night
    };
    assert_eq!(standing_on(0).handling().reload_rate, 2.0);
    assert_eq!(standing_on(1).cleaners[ASH].weapon.ammunition.loaded, 24);
    let mut night = standing_on(2);
    let survives = |_: &u32| {
        (night.kit.lost_hearts, night.mercy_ticks, night.ending) =
            (night.full_hearts() - 1, 0, None);
        night.hurt() && night.ending.is_none()
    };
    assert!((460..540).contains(&(0..1000).filter(survives).count()));
}

#[test]
fn every_chore_is_undone_on_monday_morning() {
    let moves = &tuning().moves;
    assert!((1..=5).all(|day| moves.shortfall(moves.chore(day).unwrap()) != 0.0));
}

#[test]
fn the_pilot_clears_one_of_four_nights_with_each_weapon_and_fills_the_screen() {
    for gun in 0..3 {
        let work = |seed| {
            let mut night = Night::new(
                tuning(),
                &Edits::new(),
                Kit {
                    seed,
                    ..Kit::default()
                },
            );
            let mut pilot = Pilot::with_gun(gun);
            for _ in 0..ticks(8.0 * 60.0) {
                if let Some(offer) = night.offer {
                    night.choose(Pilot::favourite(offer));
                }
                let intent = pilot.want(&night.cleaners[ASH], &&night);
                night.tick(intent.unwrap());
            }
            night
        };
        let night = (0..4)
            .map(work)
            .find(|night| night.ending == Some(Ending::Won))
            .unwrap();
        assert_eq!(night.kit.gun, gun);
        // It goes straight up, past every side room, and stops to read nothing.
        assert!(
            night.kit.ticks > ticks(3.0 * 60.0),
            "{gun}: {}",
            night.kit.ticks
        );
        assert!(gun != 2 || night.effects.contains(&Effect::flag("salted-everything")));
    }
}
