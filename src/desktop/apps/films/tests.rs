use std::fs;

use super::projector::{Frame, Projector, pose};
use super::rules::{self, Command, Player};
use crate::base::time::ticks;
use crate::content::film::{Film, Noise, Pose};
use crate::content::{Diagnostic, Library, Source};
use crate::sound::{self, Cue, Sound};
use crate::story::{Effect, Progress};

const FRONT: &str = "---\ntitle: A\nsets: [seen]\ncast: [{name: Voice, pitch: 200}]\n---\n";

/// A library of one film, whose body begins on line 6.
fn reel(body: &str) -> (Library, Vec<Diagnostic>) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("en/films")).unwrap();
    fs::write(folder.path().join("en/films/a.md"), [FRONT, body].concat()).unwrap();
    let (library, mut faults) = Library::load(&Source::Folder(folder.path().into()), "en");
    faults.extend(rules::check(&library));
    faults.retain(Diagnostic::is_error);
    (library, faults)
}

fn pixels(projector: &mut Projector, film: &Film, seconds: f32) -> Vec<u8> {
    let frame = Frame {
        film,
        progress: &Progress::default(),
        seconds,
        width_px: 64,
        steady: false,
    };
    projector.draw(frame).unwrap().take()
}

#[test]
fn each_mistake_is_reported_once_at_its_line() {
    for (line, said) in [
        ("- cricle at 1 2\n  - 1s: at 3 4", "did you mean `circle`?"),
        ("- box at 1", "a number is missing"),
        ("- box size 1e9", "too large"),
        ("- box whte", "did you mean `white`?"),
        ("- box grid 100 100 1 1", "1000 things"),
        ("- icon no-such-thing", "no icon called"),
        ("- title \"Open", "not quoted"),
        ("- title \"{plyer}\"", "did you mean `player`?"),
        ("- 1s: at 1 2", "nothing here to move"),
        ("9s Voice: Late", "outside this shot"),
        ("1s Stranger: Hello", "nobody is called"),
        ("1s cue chim", "did you mean `chime`?"),
        ("Voice: Whenever", "begin with a time"),
        ("# 700s white", "ten minutes"),
    ] {
        let (_, faults) = reel(&format!("# 4s white\n{line}\n"));
        let [fault] = &faults[..] else {
            panic!("{line}: {faults:?}");
        };
        assert_eq!(fault.line, 7, "{line}");
        assert!(
            format!("{} {}", fault.cause, fault.fix).contains(said),
            "{fault:?}"
        );
    }
}

#[test]
fn moves_follow_one_another_and_a_swing_comes_back() {
    let (library, _) =
        reel("# 9s white\n- box at 0 0\n- 1s to 3s: at 10 0 steady\n- 4s to 5s: at 20 0 swing\n");
    let x = |seconds| pose(&library.films[0].shots[0].things[0], seconds).0[Pose::X].round();
    assert_eq!(
        [0.0, 2.0, 3.5, 5.0, 6.0].map(x),
        [0.0, 5.0, 10.0, 20.0, 10.0]
    );
}

#[test]
fn absurd_poses_are_drawn_without_a_panic() {
    let shapes = [
        "box",
        "circle",
        "glow",
        "figure",
        "icon pill",
        "title \"a\"",
        "line 0 0 2000 9",
    ];
    let poses = [
        "size 0",
        "size -5 9",
        "size 2000 zoom 2000 turn 30",
        "outline 2000 round 2000",
    ];
    let things = shapes.map(|shape| poses.map(|pose| format!("- {shape} {pose}\n")).concat());
    let (library, faults) = reel(&format!("# 1s white\n{}", things.concat()));
    assert_eq!(faults, []);
    assert_eq!(
        pixels(&mut Projector::default(), &library.films[0], 0.5).len(),
        64 * 36 * 4
    );
}

#[test]
fn playing_sounds_the_track_once_and_the_end_sets_the_flags() {
    let (library, _) = reel("# 1s white\n0s cue chime\n# 1s black\n0.5s Voice: Hello\n");
    let (mut player, mut progress) = (Player::default(), Progress::default());
    player.obey(Command::Open("a".into()), &library);
    let mut heard = Vec::new();
    for tick in 0..ticks(3.0) {
        assert_eq!(progress.has("seen"), tick > ticks(2.0));
        let effects = player.tick(&library, &mut progress).into_iter();
        heard.extend(
            effects
                .filter(|it| matches!(it, Effect::Play(_)))
                .map(|it| (tick, it)),
        );
    }
    let hello = Sound::Babble(sound::Voice { pitch_hz: 200.0 }, "Hello".into());
    assert_eq!(heard, [(0, Cue::Chime.into()), (90, hello.into())]);
    assert!(!player.playing);
}

#[test]
fn the_games_films_can_be_read_in_time_and_seeking_changes_no_frame() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/content");
    let (library, _) = Library::load(&Source::Folder(folder.into()), "en");
    assert_eq!(library.films.len(), 4);
    for film in &library.films {
        assert!((30.0..=70.0).contains(&film.seconds()), "{}", film.meta.id);
        let lines = film.track.iter().filter_map(|heard| match &heard.noise {
            Noise::Line(_, text) => Some((heard.seconds, &text.plain)),
            Noise::Cue(..) => None,
        });
        let lines: Vec<_> = lines.collect();
        for pair in lines.windows(2) {
            let letters_a_second = pair[0].1.len() as f32 / (pair[1].0 - pair[0].0);
            assert!(letters_a_second <= 21.0, "{}", pair[0].1);
        }
        let mut used = Projector::default();
        let (late, early) = (pixels(&mut used, film, 25.0), pixels(&mut used, film, 3.0));
        assert_ne!(early, late);
        assert_eq!(early, pixels(&mut Projector::default(), film, 3.0));
    }
}
