//! What is made for the shop: its tables, icons and trailer.

use std::fs;

use tempfile::TempDir;

use crate::harness::{checkout, command, library, malus};

/// What would give the last part away.
const SPOILERS: [&str; 8] = [
    "9-5",
    "office",
    "desk",
    "supervisor",
    "shoot",
    "morale",
    "overtime",
    "weapon",
];

fn assert_unspoilt(words: &str) {
    let words = words.to_lowercase();
    let mut each = words.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    assert!(!each.any(|word| SPOILERS.contains(&word)), "{words}");
}

#[test]
fn every_achievement_has_a_row_and_two_icons_and_nothing_on_show_is_a_spoiler() {
    let (folder, library) = (TempDir::new().unwrap(), library());
    let (code, _, errors) = malus(folder.path(), &["store", "--out", "."]);
    assert_eq!(code, 0, "{errors}");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let table = read("achievements.tsv");
    assert_eq!(
        table.lines().count(),
        library.achievements.iter().count() + 1
    );
    for (row, each) in table.lines().skip(1).zip(&library.achievements) {
        let name = row.split('\t').next().unwrap();
        let [earned, locked] = ["earned", "locked"].map(|state| {
            image::open(
                folder
                    .path()
                    .join(format!("achievements/{name}-{state}.jpg")),
            )
            .unwrap()
        });
        assert!(earned.width() == 256 && earned != locked);
        assert_eq!(row.ends_with("\tyes"), each.hidden);
        match each.hidden {
            true => each.hint.iter().for_each(|hint| assert_unspoilt(hint)),
            false => assert_unspoilt(row),
        }
    }
    assert!(read("presence.vdf").contains(r##""#TEST" "Sitting the Aptitude Test""##));
    assert_unspoilt(&(read("presence.vdf") + &read("stats.tsv")));
    assert!(read("cloud.tsv").contains("MalusOS/data\tsave-3.json"));
}

fn film(shot: &str) -> (TempDir, std::process::Output) {
    let folder = TempDir::new().unwrap();
    let shots = format!("[[shot]]\nname = 'a'\nsteps = 'wait 0.5s'\n{shot}");
    fs::write(folder.path().join("shots.toml"), shots).unwrap();
    let arguments = ["trailer", "shots.toml", "--out", ".", "--size", "320x200"];
    let output = command(folder.path(), &arguments).output().unwrap();
    (folder, output)
}

#[test]
fn a_shot_gives_frames_and_as_much_sound_with_its_narration() {
    let [plain, narrated] =
        ["", "line = { words = 'Good morning.', pitch-hz = 200 }"].map(|line| {
            let (folder, output) = film(&format!("jump = 'monday'\n{line}"));
            let sound = fs::read(folder.path().join("sound.f32")).unwrap();
            assert_eq!(output.stdout.len(), 15 * 320 * 200 * 4);
            assert_eq!(sound.len(), 24_000 * 2 * 4);
            let samples = sound.as_chunks().0.iter().copied().map(f32::from_le_bytes);
            let energy: f32 = samples.map(|sample| sample * sample).sum();
            let still = fs::read(folder.path().join("01-a.png")).unwrap();
            (output.stdout, energy, still)
        });
    assert!(narrated.0 != plain.0, "there is no caption");
    assert!(narrated.1 > plain.1, "there is no voice");
    assert!(narrated.2 == plain.2, "the screenshot has a caption");
}

#[test]
fn the_trailer_refuses_to_show_the_surprise() {
    let (_folder, output) = film("jump = 'office'");
    assert!(String::from_utf8_lossy(&output.stderr).contains("which is a surprise"));
    assert!(!output.status.success() && output.stdout.is_empty());
    assert_unspoilt(&fs::read_to_string(checkout().join("packaging/trailer.toml")).unwrap());
}
