//! Windows: the rules' stack, and the motion that follows it about.

pub mod rules;
mod view;

use std::collections::BTreeMap;

use glam::IVec2;
use iced::{Point, Rectangle, Size};

pub use view::{Chrome, surface_id};

use crate::sound::Cue;
use crate::ui::{Clock, Cx, Drag, DragPhase, Ease, Tween, mix};
use rules::{Dock, Frame, Stack, State};

/// How long an app's content takes to come in after its intro.
const ARRIVAL_SECONDS: f32 = 0.4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Minimise,
    Close,
    Dock(Dock),
    /// A step this way, from a key.
    Nudge(IVec2),
    Move(Drag),
    Resize(IVec2, Drag),
}

pub struct Windows {
    pub stack: Stack,
    poses: BTreeMap<String, Pose>,
    /// The frame that the drag in progress began from.
    held: Option<Frame>,
    /// The outline of where a dragged window would snap to, and how far it has faded in.
    snap: (Dock, Tween),
}

/// How one window is moving. Every target is set from the stack, so none can be left behind.
struct Pose {
    open: Tween,
    lowered: Tween,
    /// Where it is gliding from, after docking or undocking.
    glide: (Rectangle, Tween),
    intro: Tween,
    intro_seconds: f32,
}

impl Pose {
    fn resting(state: State) -> Self {
        Self {
            open: Tween::new((state != State::Closed).into(), 0.2, Ease::Out),
            lowered: Tween::new((state == State::Minimised).into(), 0.28, Ease::InOut),
            glide: (Rectangle::default(), Tween::new(1.0, 0.0, Ease::Out)),
            intro: Tween::new(1.0, 0.0, Ease::Linear),
            intro_seconds: 1.0,
        }
    }
}

impl Windows {
    pub fn new(stack: Stack) -> Self {
        let pose = |window: &rules::Window| (window.app.clone(), Pose::resting(window.state));
        Self {
            poses: stack.0.iter().map(pose).collect(),
            stack,
            held: None,
            snap: (Dock::FULL, Tween::new(0.0, 0.15, Ease::Out)),
        }
    }

    /// Sends every window towards what the stack says of it.
    pub fn follow(&mut self, clock: &Clock) {
        for window in &self.stack.0 {
            let pose = self.poses.entry(window.app.clone());
            let pose = pose.or_insert(Pose::resting(State::Closed));
            pose.open.go(window.state != State::Closed, clock);
            pose.lowered.go(window.state == State::Minimised, clock);
        }
    }

    /// Has a window be fully open at once.
    pub fn settle(&mut self, app: &str) {
        self.poses
            .insert(app.into(), Pose::resting(self.stack.state(app)));
    }

    /// Whether a window is closed and has faded away.
    pub fn has_gone(&self, app: &str, clock: &Clock) -> bool {
        self.stack.state(app) == State::Closed
            && self
                .poses
                .get(app)
                .is_none_or(|pose| pose.open.has_arrived(clock))
    }

    pub fn forget(&mut self, app: &str) {
        self.stack.0.retain(|window| window.app != app);
        self.poses.remove(app);
    }

    pub fn play_intro(&mut self, app: &str, seconds: f32, clock: &Clock) {
        self.follow(clock);
        if let Some(pose) = self.poses.get_mut(app) {
            pose.intro = Tween::rising(seconds + ARRIVAL_SECONDS, Ease::Linear, clock);
            pose.intro_seconds = seconds;
        }
    }

    /// Returns whether there was one to skip.
    pub fn skip_intro(&mut self, app: &str, clock: &Clock) -> bool {
        let playing = self
            .poses
            .get_mut(app)
            .filter(|pose| !pose.intro.has_arrived(clock));
        playing.map(|pose| pose.intro.skip()).is_some()
    }

    /// The title bar buttons of the window on top, once it is at rest.
    pub fn top_buttons(&self, room: IVec2) -> Option<Rectangle> {
        let Frame { at, size } = self
            .stack
            .top()
            .filter(|_| self.held.is_none())?
            .frame(room);
        let buttons = IVec2::new(rules::BUTTONS_WIDTH, rules::TITLE_HEIGHT);
        Some(rectangle(Frame {
            at: at.with_x(at.x + size.x - buttons.x),
            size: buttons,
        }))
    }

    /// Where a window is drawn now.
    pub fn rect(&self, app: &str, room: IVec2, clock: &Clock) -> Option<Rectangle> {
        let (from, glide) = self.poses.get(app)?.glide;
        Some(between(
            from,
            rectangle(self.stack.get(app)?.frame(room)),
            glide.get(clock),
        ))
    }

    pub fn obey(&mut self, app: &str, command: Command, room: IVec2, cx: &mut Cx) {
        let drawn = self.rect(app, room, cx.clock);
        let Some((window, pose)) = self.stack.get_mut(app).zip(self.poses.get_mut(app)) else {
            return;
        };
        let docked = window.dock;
        match command {
            Command::Minimise => {
                window.state = State::Minimised;
                cx.play(Cue::WindowMinimise);
            }
            Command::Close => {
                window.state = State::Closed;
                cx.play(Cue::WindowClose);
                cx.set_flag("closed-window");
            }
            Command::Dock(dock) => window.toggle(dock),
            Command::Nudge(way) => window.move_from(window.frame(room), way * 32, room),
            Command::Move(drag) | Command::Resize(_, drag) => {
                let (from, to) = (whole(drag.from), whole(drag.to));
                if drag.phase == DragPhase::Start {
                    pose.glide.1.skip();
                    self.held = Some(match command {
                        Command::Move(_) => window.grab(from, room),
                        _ => window.frame(room),
                    });
                }
                let Some(start) = self.held else { return };
                let ended = drag.phase == DragPhase::End;
                self.held = self.held.filter(|_| !ended);
                if let Command::Resize(edge, _) = command {
                    return window.resize_from(start, edge, to - from, room);
                }
                window.move_from(start, to - from, room);
                let dock = Dock::at(to, room).filter(|_| app != super::guest::WINDOW);
                self.snap.0 = dock.unwrap_or(self.snap.0);
                self.snap.1.go(dock.is_some() && !ended, cx.clock);
                match dock.filter(|_| ended) {
                    Some(dock) => window.dock_from(start, dock, room),
                    None => return,
                }
            }
        }
        if window.dock != docked {
            pose.glide = (
                drawn.unwrap_or_default(),
                Tween::rising(0.18, Ease::Out, cx.clock),
            );
            cx.play(Cue::WindowSnap);
            if window.dock.is_some_and(|dock| dock != Dock::FULL) {
                cx.set_flag("snapped-window");
            }
        }
    }
}

pub fn whole(point: Point) -> IVec2 {
    IVec2::new(point.x.round() as i32, point.y.round() as i32)
}

pub fn rectangle(frame: Frame) -> Rectangle {
    let (at, size) = (frame.at.as_vec2(), frame.size.as_vec2());
    Rectangle::new(Point::new(at.x, at.y), Size::new(size.x, size.y))
}

pub fn between(from: Rectangle, to: Rectangle, t: f32) -> Rectangle {
    Rectangle {
        x: mix(from.x, to.x, t),
        y: mix(from.y, to.y, t),
        width: mix(from.width, to.width, t),
        height: mix(from.height, to.height, t),
    }
}
