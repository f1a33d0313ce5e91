//! The shipped floor can be played, and a bad map is refused at the right place.

use super::*;

pub const SMALL: &str = "###X###\n#.....#\n#.PP..L\n#.....#\n#######\n";

pub fn shipped() -> Level {
    Level::parse(include_str!("../../../content/levels/office.txt")).unwrap()
}

#[test]
fn nothing_solid_stands_in_a_walkable_cell() {
    let level = shipped();
    for block in level.solids() {
        let in_the_way = block.max.y > 0.0 && block.min.y < 2.0;
        let corners = [block.min + 0.001, block.max - 0.001];
        let open = corners.map(|corner| level.grid.walkable(Grid::cell_at(corner)));
        assert!(!in_the_way || open == [false; 2], "{block:?}");
    }
}

#[test]
fn the_seat_faces_the_monitor_and_spawns_face_the_room() {
    let level = shipped();
    let Desk { seat, monitor, .. } = level.desk;
    assert!(seat.forward().dot(monitor.normal()) < -0.999);
    assert!(seat.forward().dot(monitor.centre - seat.position) > 0.5);
    for spawn in &level.spawns {
        assert!(spawn.spot.forward().dot(spawn.doors.normal()) > 0.999);
        assert!(level.grid.walkable(Grid::cell_at(spawn.spot.position)));
    }
}

#[test]
fn a_map_saved_on_windows_reads_the_same() {
    let windows = format!("\u{feff}// note\r\n\r\n{}", SMALL.replace('\n', " \r\n"));
    assert_eq!(
        Level::parse(&windows).unwrap(),
        Level::parse(SMALL).unwrap()
    );
}

#[test]
fn mistakes_are_placed() {
    let ragged = Mistake::Ragged {
        found: 6,
        expected: 7,
    };
    let cases = [
        (String::new(), 1, 1, Mistake::Empty),
        ("#".repeat(1_000_000), 1, 65, Mistake::TooLarge),
        (SMALL.replace("P.", "Pé"), 3, 5, Mistake::Unknown('é')),
        (SMALL.replace("P.", "P"), 3, 7, ragged),
        (SMALL.replace('L', "."), 3, 7, Mistake::Gap),
        (SMALL.replace("PP", "P."), 3, 3, Mistake::HalfDesk('P')),
        (SMALL.replace(".L", "FL"), 3, 7, Mistake::Blocked('L')),
        (
            SMALL.replace('X', "#"),
            1,
            1,
            Mistake::Missing("red door (X)"),
        ),
        (
            SMALL.replace('L', "X"),
            3,
            7,
            Mistake::Repeated("red door (X)"),
        ),
        (
            SMALL.replacen(".....", "F...F", 1).replace("P..", "PF."),
            1,
            4,
            Mistake::Unreachable,
        ),
    ];
    for (text, line, column, mistake) in cases {
        assert_eq!(
            Level::parse(&text),
            Err(LevelError {
                line,
                column,
                mistake
            })
        );
    }
}
