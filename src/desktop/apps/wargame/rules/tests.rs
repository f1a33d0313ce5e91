//! The rules by example, and the balance by seeded simulation.

use std::path::Path;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::*;
use Lane::{Ridge, River, Valley};
use Unit::{Cannon, Fort, Horse, Soldier, Spy};

const BATTLES: u32 = 300;
/// Of 300 battles between equals, one side takes this share about once in a hundred seeds.
const CLEAR_LEAD: f32 = 0.565;

static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("content/tuning/wargame.toml");
    toml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
});

fn order(unit: Unit, lane: Lane) -> Order {
    Order { unit, lane }
}

#[test]
fn each_unit_beats_two_and_loses_to_the_other_two() {
    for unit in Unit::ALL {
        let beaten = Unit::ALL.into_iter().filter(|other| unit.beats(*other));
        assert_eq!(beaten.count(), 2);
        assert!(
            unit.prey()
                .iter()
                .all(|prey| unit.beats(*prey) && !prey.beats(unit))
        );
    }
}

#[test]
fn survivors_stay_the_relieved_come_home_and_the_fallen_miss_a_round() {
    let mut battle = Battle {
        hands: [vec![Horse, Cannon, Spy], vec![Spy, Soldier, Fort, Horse]],
        rounds: Vec::new(),
    };
    battle.fight([order(Horse, Ridge), order(Spy, River)]);
    assert_eq!(
        battle.lines(),
        [[Some(Horse), None, None], [None, None, Some(Spy)]]
    );

    let round = battle
        .fight([order(Cannon, Ridge), order(Soldier, Ridge)])
        .unwrap();
    assert_eq!(
        round.fates(YOU),
        [Fate::Ambushed(Cannon), Fate::Absent, Fate::Absent]
    );
    assert_eq!(
        round.fates(FOE),
        [Fate::Fell(Soldier), Fate::Absent, Fate::Held(Spy)]
    );
    assert_eq!(battle.hands, [vec![Spy, Horse], vec![Fort, Horse]]);
    assert_eq!(
        battle.fight([order(Spy, Valley), order(Soldier, Valley)]),
        None
    );

    let twins = battle
        .fight([order(Horse, Valley), order(Horse, Valley)])
        .unwrap();
    assert_eq!(
        [YOU, FOE].map(|side| twins.fate(side, Valley)),
        [Fate::Fell(Horse); 2]
    );
    assert_eq!(battle.hands[FOE], [Fort, Soldier]);
    let scoring = Scoring {
        hold: 1,
        kill: 10,
        ambush: 100,
    };
    assert_eq!([YOU, FOE].map(|side| battle.score(side, scoring)), [103, 3]);
}

#[test]
fn the_tutorial_allows_one_thing_at_a_time_and_ends_in_a_win() {
    let mut career = Career::default();
    let mut effects = Vec::new();
    let mut margin = 0;
    for lesson in &TUNING.tutorial {
        let before = career.clone();
        career.obey(Command::Send(order(Fort, Ridge)), &TUNING, 1);
        assert_eq!(career, before);
        margin = career.bout.as_ref().unwrap().margin(&TUNING);
        effects = career.obey(lesson.command(), &TUNING, 1);
        assert!(!effects.contains(&Cue::Refuse.into()), "{}", lesson.say);
    }
    assert!(margin > 0 && effects.contains(&Effect::flag("wargame-taught")));
    assert_eq!(
        career,
        Career {
            bout: None,
            record: Record::default()
        }
    );
}

fn drafted(rung: usize) -> Career {
    let mut career = Career {
        bout: None,
        ..Career::default()
    };
    career.record.verdicts[..rung].fill([1, 0, 0]);
    career.obey(Command::Challenge(rung), &TUNING, 1);
    while let Some(&unit) = career.bout.as_ref().unwrap().offer.first() {
        career.obey(Command::Draft(unit), &TUNING, 1);
    }
    career
}

#[test]
fn no_opponent_plays_differently_for_what_you_hold_or_send() {
    for rung in 0..RUNGS {
        let mut bout = drafted(rung).bout.unwrap();
        for _ in 0..TUNING.rounds {
            let mut other = bout.clone();
            other.battle.hands[YOU] = vec![Fort];
            let played = bout
                .send(order(bout.battle.hands[YOU][0], Ridge), &TUNING)
                .unwrap();
            assert_eq!(
                other.send(order(Fort, River), &TUNING).unwrap().orders[FOE],
                played.orders[FOE]
            );
        }
    }
}

#[test]
fn a_rung_is_locked_until_the_one_below_is_beaten_and_walking_out_loses() {
    let mut career = drafted(0);
    let unit = career.bout.as_ref().unwrap().battle.hands[YOU][0];
    career.obey(Command::Send(order(unit, Valley)), &TUNING, 1);
    career.obey(Command::Leave, &TUNING, 1);
    assert_eq!(career.record.verdicts[0], [0, 0, 1]);
    assert_eq!(
        career.obey(Command::Challenge(1), &TUNING, 1),
        [Cue::Refuse.into()]
    );
    assert_eq!(career.bout, None);
}

/// A style, and whether it sticks to its favourite unit and its haunt whenever it can.
type Player = (Style, bool);

/// The share of battles that the first takes, counting a draw as half.
fn share(players: [Player; 2]) -> f32 {
    let halves = (0..BATTLES).into_par_iter().map(|seed| {
        let random = &mut Random::new(seed, "simulation");
        let hands = players.map(|(style, _)| draft_army(&style, &TUNING, random));
        let (mut battle, mut minds) = (
            Battle {
                hands,
                rounds: Vec::new(),
            },
            <[Mind; 2]>::default(),
        );
        for _ in 0..TUNING.rounds {
            let lines = battle.lines();
            let orders = [YOU, FOE].map(|side| {
                let ((style, stubborn), hand) = (players[side], &battle.hands[side]);
                let seen = [lines[side], lines[1 - side]];
                let free = minds[side]
                    .order(&style, hand, seen, TUNING.scoring, random)
                    .unwrap();
                let unit = style
                    .favourite
                    .filter(|unit| stubborn && hand.contains(unit));
                order(
                    unit.unwrap_or(free.unit),
                    style.haunt.filter(|_| stubborn).unwrap_or(free.lane),
                )
            });
            let round = battle.fight(orders).unwrap();
            for side in [YOU, FOE] {
                minds[side].watch(&players[side].0, &round, side, TUNING.scoring);
            }
        }
        battle
            .score(YOU, TUNING.scoring)
            .cmp(&battle.score(FOE, TUNING.scoring)) as i32
            + 1
    });
    halves.sum::<i32>() as f32 / (2 * BATTLES) as f32
}

#[test]
fn each_rung_beats_the_one_below() {
    let duel = |pair: &[Opponent]| share([(pair[1].style, false), (pair[0].style, false)]);
    let shares: Vec<_> = TUNING.ladder.windows(2).map(duel).collect();
    println!("{shares:.2?}");
    assert!(shares.iter().all(|share| *share > CLEAR_LEAD));
}

#[test]
fn every_fixed_strategy_loses_to_another() {
    let habits = [0, 1, 2, 3].map(|habit| {
        let expects = std::array::from_fn(|each| f32::from(each == habit));
        (
            Style {
                expects,
                ..Style::default()
            },
            false,
        )
    });
    let careless = Style {
        slips: 1.0,
        ..Style::default()
    };
    let units = Unit::ALL.map(|unit| {
        (
            Style {
                favourite: Some(unit),
                ..careless
            },
            true,
        )
    });
    let lanes = Lane::ALL.map(|lane| {
        (
            Style {
                haunt: Some(lane),
                ..careless
            },
            true,
        )
    });
    let reader = (TUNING.ladder[RUNGS - 1].style, false);
    let all = habits
        .into_iter()
        .chain([(careless, false)])
        .chain(units)
        .chain(lanes);
    for (index, fixed) in all.enumerate() {
        // The habit that answers it is tried first, which keeps this quick.
        let answers = habits
            .into_iter()
            .cycle()
            .skip(index + 1)
            .take(4)
            .chain([reader]);
        let lead = answers
            .map(|answer| share([answer, fixed]))
            .enumerate()
            .find(|(_, share)| *share > CLEAR_LEAD);
        println!("{index}: {lead:.2?}");
        assert!(lead.is_some(), "nothing beats {fixed:?}");
    }
}
