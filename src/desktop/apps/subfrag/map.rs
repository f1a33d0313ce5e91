//! The block map.

use iced::{Color, Fill, Point, Rectangle, Size, color};

use super::rules::{BLOCKS, Disk, Pass};
use crate::ui::theme::{self, Accent};
use crate::ui::widget::{Painting, paint};

/// The dark that the map glows on.
pub const NIGHT: Color = color!(0x1d1035);
const FREE: Color = color!(0x33234f);

/// The colour of the subscription at this place in the library.
pub fn accent(index: usize) -> Accent {
    use theme::{AMBER, BLUE, GREEN, GREY, LIME, ORANGE, PINK, RED, TEAL, VIOLET};
    let accents = [
        BLUE, GREY, LIME, VIOLET, TEAL, AMBER, PINK, ORANGE, GREEN, RED,
    ];
    accents[index % accents.len()]
}

/// As large as fits `room`, with the blocks of `picked` standing out.
pub fn map<'a>(disk: &'a Disk, picked: Option<usize>, room: Size) -> Painting<'a> {
    let fits =
        |columns: &usize| room.width / *columns as f32 * (BLOCKS / columns) as f32 <= room.height;
    let columns = [18, 20, 24, 30, 36, 40, 45]
        .into_iter()
        .find(fits)
        .unwrap_or(60);
    let pitch = room.width / columns as f32;
    let height = (pitch * (BLOCKS / columns) as f32).round();
    paint(Fill, height, move |recorder, bounds| {
        let gap = (pitch * 0.16).round().max(1.0);
        let square = |block: usize| {
            let edge = |cells: usize| (cells as f32 * pitch).round();
            let (x, y) = (block % columns, block / columns);
            let size = Size::new(edge(x + 1) - edge(x) - gap, edge(y + 1) - edge(y) - gap);
            Rectangle::new(Point::new(bounds.x + edge(x), bounds.y + edge(y)), size)
        };
        for (block, owner) in disk.owners().enumerate() {
            let fill = match owner {
                None => FREE,
                Some(owner) if picked.is_none_or(|picked| picked == owner) => accent(owner).light,
                Some(owner) => theme::blend(FREE, accent(owner).light, 0.22),
            };
            recorder.fill(square(block), gap, fill);
        }
        // The heads are outlines, since they cross the map faster than anything should flash.
        if let Pass::Running(Some(heads)) = disk.pass {
            for head in heads.into_iter().filter(|head| *head < BLOCKS) {
                recorder.outline(square(head).expand(gap), gap, gap, Color::WHITE);
            }
        }
    })
}
