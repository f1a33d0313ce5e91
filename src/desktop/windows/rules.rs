//! Where windows are, which is on top, and what dragging does to them.

use glam::IVec2;
use serde::{Deserialize, Serialize};

pub const TITLE_HEIGHT: i32 = 40;
const SMALLEST: IVec2 = IVec2::new(360, 240 + TITLE_HEIGHT);
/// This much of a title bar, buttons aside, always stays on the screen.
const GRIP: i32 = 96;
pub const BUTTONS_WIDTH: i32 = 112;
const GAP: i32 = 8;
/// How near an edge of the screen the pointer must be to snap a window, and near a corner.
const SNAP_REACH: i32 = 10;
const CORNER_REACH: i32 = 90;
/// New windows leave the column of icons, and the corner where notifications arrive, uncovered.
const ICON_COLUMN: i32 = 108;
const NOTICE_CORNER: IVec2 = IVec2::new(384, 150);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub at: IVec2,
    pub size: IVec2,
}

impl Frame {
    fn overlap(self, other: Self) -> i64 {
        let both = (self.at + self.size).min(other.at + other.size) - self.at.max(other.at);
        both.max(IVec2::ZERO).as_i64vec2().element_product()
    }
}

/// A share of the screen: along each axis -1 is the first half, 1 the second and 0 all of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dock(pub IVec2);

impl Dock {
    pub const FULL: Self = Self(IVec2::ZERO);
    pub const LEFT: Self = Self(IVec2::NEG_X);
    pub const RIGHT: Self = Self(IVec2::X);

    /// Where letting go with the pointer here would put a window.
    pub fn at(pointer: IVec2, room: IVec2) -> Option<Self> {
        let side = |reach: i32| {
            let (first, second) = (
                pointer.cmple(IVec2::splat(reach)),
                pointer.cmpge(room - reach),
            );
            IVec2::from(second) - IVec2::from(first)
        };
        match side(SNAP_REACH) {
            IVec2 { x: 0, y: -1 } => Some(Self::FULL),
            IVec2 { x: 0, .. } => None,
            IVec2 { x, .. } => Some(Self(IVec2::new(x, side(CORNER_REACH).y))),
        }
    }

    pub fn frame(self, room: IVec2) -> Frame {
        let whole = room - 2 * GAP;
        let half = ((whole - GAP) / 2).max(SMALLEST).min(whole);
        let size = IVec2::select(self.0.cmpeq(IVec2::ZERO), whole, half);
        let at = IVec2::select(
            self.0.cmpgt(IVec2::ZERO),
            room - GAP - size,
            IVec2::splat(GAP),
        );
        Frame { at, size }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Shown,
    Minimised,
    /// Kept only so that it opens where it was.
    Closed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub app: String,
    pub state: State,
    /// Where it is when it is not docked.
    loose: Frame,
    /// The room that `loose` was chosen in.
    room: IVec2,
    pub dock: Option<Dock>,
}

impl Window {
    /// Where it is in `room`, the screen above the taskbar. Nothing is stored, so a window goes
    /// back to its place when the screen goes back to its size.
    pub fn frame(&self, room: IVec2) -> Frame {
        if let Some(dock) = self.dock {
            return dock.frame(room);
        }
        let size = self.loose.size.min(room).max(SMALLEST);
        let (least, most) = match room == self.room {
            true => (
                IVec2::new(GRIP + BUTTONS_WIDTH - size.x, 0),
                room - IVec2::new(GRIP, TITLE_HEIGHT),
            ),
            false => (IVec2::ZERO, room - size),
        };
        Frame {
            at: self.loose.at.min(most).max(least),
            size,
        }
    }

    fn put(&mut self, frame: Frame, room: IVec2) {
        (self.loose, self.room, self.dock) = (frame, room, None);
        self.loose = self.frame(room);
    }

    /// Takes hold of its title bar at `pointer`, and returns the frame that dragging starts from.
    /// A docked window comes loose under the pointer.
    pub fn grab(&mut self, pointer: IVec2, room: IVec2) -> Frame {
        let before = self.frame(room);
        if self.dock.take().is_some() {
            let size = self.frame(room).size;
            let x = pointer.x - (pointer.x - before.at.x) * size.x / before.size.x.max(1);
            self.put(
                Frame {
                    at: before.at.with_x(x),
                    size,
                },
                room,
            );
        }
        self.frame(room)
    }

    pub fn move_from(&mut self, start: Frame, by: IVec2, room: IVec2) {
        self.put(
            Frame {
                at: start.at + by,
                ..start
            },
            room,
        );
    }

    /// Docks it after a drag that began at `start`, which is where it will be restored to.
    pub fn dock_from(&mut self, start: Frame, dock: Dock, room: IVec2) {
        self.put(start, room);
        self.dock = Some(dock);
    }

    /// Moves the edges that `edge` points at (-1 is left or top), leaving the others still.
    pub fn resize_from(&mut self, start: Frame, edge: IVec2, by: IVec2, room: IVec2) {
        let (near, far) = (start.at, start.at + start.size);
        let moved_near = (near + by)
            .max(near.min(IVec2::ZERO))
            .max(far - room)
            .min(far - SMALLEST);
        let moved_far = (far + by)
            .min(far.max(room))
            .min(near + room)
            .max(near + SMALLEST);
        let at = IVec2::select(edge.cmplt(IVec2::ZERO), moved_near, near);
        let size = IVec2::select(edge.cmpgt(IVec2::ZERO), moved_far, far) - at;
        self.put(Frame { at, size }, room);
    }

    /// Docks it, or sets it loose if it is docked there already.
    pub fn toggle(&mut self, dock: Dock) {
        self.dock = (self.dock != Some(dock)).then_some(dock);
    }
}

/// Every window that has ever been opened, back to front.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stack(pub Vec<Window>);

impl Stack {
    pub fn get(&self, app: &str) -> Option<&Window> {
        self.0.iter().find(|window| window.app == app)
    }

    pub fn get_mut(&mut self, app: &str) -> Option<&mut Window> {
        self.0.iter_mut().find(|window| window.app == app)
    }

    pub fn state(&self, app: &str) -> State {
        self.get(app).map_or(State::Closed, |window| window.state)
    }

    pub fn set_state(&mut self, app: &str, state: State) {
        self.get_mut(app)
            .into_iter()
            .for_each(|window| window.state = state);
    }

    /// The windows that are not closed, most recently used first.
    pub fn running(&self) -> impl Iterator<Item = &Window> {
        self.0
            .iter()
            .rev()
            .filter(|window| window.state != State::Closed)
    }

    /// The window that has the keyboard.
    pub fn top(&self) -> Option<&Window> {
        self.running().find(|window| window.state == State::Shown)
    }

    /// Shows an app's window on top: where it last was, or else where it covers least.
    pub fn raise(&mut self, app: &str, size: IVec2, room: IVec2) {
        let window = match self.0.iter().position(|window| window.app == app) {
            Some(index) => self.0.remove(index),
            None => self.place(app, size, room),
        };
        self.0.push(Window {
            state: State::Shown,
            ..window
        });
    }

    /// Opens a window in the middle of the room, forgetting any earlier place.
    pub fn centre(&mut self, app: &str, size: IVec2, room: IVec2) {
        self.0.retain(|window| window.app != app);
        self.raise(app, size, room);
        let at = (room - size) / 2;
        self.get_mut(app)
            .into_iter()
            .for_each(|window| window.put(Frame { at, size }, room));
    }

    fn place(&self, app: &str, size: IVec2, room: IVec2) -> Window {
        let shown = self.running().filter(|window| window.state == State::Shown);
        let shown: Vec<_> = shown.map(|window| window.frame(room)).collect();
        let stagger = 28 * (shown.len() as i32 % 4);
        let candidate = |x: i32| {
            let under_notices = x + size.x > room.x - NOTICE_CORNER.x;
            let y = if under_notices {
                NOTICE_CORNER.y + stagger / 2 - 14
            } else {
                36 + stagger
            };
            let size = size.min(room - IVec2::new(0, y + 14));
            Frame {
                at: IVec2::new(x, y),
                size,
            }
        };
        let left = ICON_COLUMN.max((room.x - 1280) / 2 + ICON_COLUMN) + stagger;
        let right = (room.x - size.x - 24).min(left + 900).max(0);
        let covered = |frame: &Frame| shown.iter().map(|other| other.overlap(*frame)).sum::<i64>();
        let loose = [left.min(right), right]
            .map(candidate)
            .into_iter()
            .min_by_key(covered);
        let cramped = room.x < size.x + ICON_COLUMN || room.y < 480;
        Window {
            app: app.into(),
            state: State::Shown,
            loose: loose.unwrap_or(candidate(0)),
            room,
            dock: cramped.then_some(Dock::FULL),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    const ROOM: IVec2 = IVec2::new(1280, 714);

    fn window() -> Window {
        Stack::default().place("news", IVec2::new(788, 664), ROOM)
    }

    #[test]
    fn a_title_bar_stays_in_reach_whatever_is_done_to_it() {
        let mut random = Random::new(1, "windows");
        let (mut window, mut room) = (window(), ROOM);
        for _ in 0..20_000 {
            let mut pair = |reach: i32| {
                IVec2::from([(); 2].map(|()| random.below(2 * reach as usize + 1) as i32 - reach))
            };
            let (by, edge) = (pair(4000), pair(1));
            match random.below(5) {
                0 => room = IVec2::new(640, 340) + by.abs(),
                1 => window.toggle(Dock(edge)),
                2 => window.resize_from(window.frame(room), edge, by, room),
                _ => {
                    let start = window.grab(window.frame(room).at + 20, room);
                    window.move_from(start, by, room);
                }
            }
            let Frame { at, size } = window.frame(room);
            let grip = (at.x + size.x - BUTTONS_WIDTH).min(room.x) - at.x.max(0);
            assert!(
                grip >= GRIP && (0..=room.y - TITLE_HEIGHT).contains(&at.y),
                "{window:?} in {room}"
            );
            assert!(size.cmpge(SMALLEST).all(), "{window:?}");
        }
    }

    #[test]
    fn a_smaller_screen_borrows_a_window_and_gives_it_back() {
        let window = window();
        let small = window.frame(IVec2::new(800, 500));
        assert_eq!(
            (small.at, small.size),
            (IVec2::new(12, 0), IVec2::new(788, 500))
        );
        assert_eq!(window.frame(ROOM).at, IVec2::new(108, 36));
    }

    #[test]
    fn resizing_past_the_smallest_size_leaves_the_far_edge_still() {
        let mut window = window();
        let start = window.frame(ROOM);
        window.resize_from(start, IVec2::NEG_ONE, IVec2::splat(2000), ROOM);
        let end = window.frame(ROOM);
        assert_eq!(
            (end.size, end.at + end.size),
            (SMALLEST, start.at + start.size)
        );
    }

    #[test]
    fn edges_and_corners_snap() {
        for (pointer, dock) in [
            ([640, 2], Some([0, 0])),
            ([1, 300], Some([-1, 0])),
            ([1279, 20], Some([1, -1])),
            ([0, 790], Some([-1, 1])),
            ([640, 790], None),
            ([40, 300], None),
        ] {
            assert_eq!(
                Dock::at(pointer.into(), ROOM),
                dock.map(|dock| Dock(dock.into()))
            );
        }
    }
}
