//! Another part of the game, shown in a window: the test shrinks into one, and 9-5 grows out of one.
//! The desktop draws the frame and says where the picture goes; `game/` puts it there.

use glam::IVec2;
use iced::{Center, Fill, Point, Rectangle, Size, Transformation};

use super::windows::rules::{State, TITLE_HEIGHT, Window};
use super::windows::{Chrome, between, surface_id};
use super::{Desktop, Message, Phase, taskbar};
use crate::base::time::ticks;
use crate::sound::Cue;
use crate::ui::widget::{column, row, space, text};
use crate::ui::{Cx, Ease, Icon, Surface, SurfaceId, Tween, View, kit, theme};

/// The name of its window in the stack.
pub const WINDOW: &str = "guest";
const FOOTER: f32 = 56.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Visitor {
    Test,
    Office,
}

pub struct Guest {
    visitor: Visitor,
    /// 0 in its window, and 1 filling the screen.
    fill: Tween,
    ticks_left: u32,
}

/// Where the guest's full-screen surfaces go.
pub struct GuestPlace {
    pub transformation: Transformation,
    pub opacity: f32,
    /// The surface to put them just above. With none they go over everything.
    pub above: Option<SurfaceId>,
}

impl Desktop {
    pub fn receive(&mut self, visitor: Visitor, cx: &mut Cx) {
        let room = taskbar::room(cx.screen);
        let width = (cx.screen.width * 0.6).max(360.0);
        let chrome = TITLE_HEIGHT as f32 + FOOTER;
        let height =
            (width * cx.screen.height / cx.screen.width).min(room.y as f32 - chrome - 16.0);
        let size = IVec2::new(
            (height * cx.screen.width / cx.screen.height) as i32,
            (height + chrome) as i32,
        );
        self.windows.stack.centre(WINDOW, size, room);
        self.windows.follow(cx.clock);
        let mut fill = Tween::new((visitor == Visitor::Test).into(), 2.2, Ease::InOut);
        fill.go(0.0, cx.clock);
        self.guest = Some(Guest {
            visitor,
            fill,
            ticks_left: ticks(self.tuning.placement_seconds),
        });
        match visitor {
            Visitor::Test => {
                self.windows.settle(WINDOW);
                self.session.go(Phase::Checking, cx.clock);
                cx.play(Cue::Chime);
            }
            Visitor::Office => cx.play(Cue::Lift),
        }
    }

    pub fn has_guest(&self) -> bool {
        self.guest.is_some()
    }

    /// Its button was pressed, or its time is up.
    pub(super) fn release_guest(&mut self, cx: &mut Cx) {
        let Some(guest) = &mut self.guest else { return };
        match guest.visitor {
            Visitor::Test => {
                self.windows.stack.set_state(WINDOW, State::Closed);
                self.session.go(Phase::Login, cx.clock);
                cx.play(Cue::TubeOff);
            }
            Visitor::Office => {
                guest.fill.go(1.0, cx.clock);
                self.popups.close(cx.clock);
            }
        }
    }

    pub(super) fn hurry_guest(&mut self) {
        self.guest.iter_mut().for_each(|guest| guest.fill.skip());
    }

    pub(super) fn tick_guest(&mut self, cx: &mut Cx) {
        let Some(guest) = &mut self.guest else { return };
        let gone = match guest.visitor {
            Visitor::Test => self.windows.has_gone(WINDOW, cx.clock),
            Visitor::Office => guest.fill.finished(cx.clock),
        };
        guest.ticks_left = guest.ticks_left.saturating_sub(1);
        if gone {
            self.guest = None;
            self.windows.forget(WINDOW);
            cx.refresh();
        } else if guest.visitor == Visitor::Office
            && guest.ticks_left == 0
            && guest.fill.target() == 0.0
        {
            self.release_guest(cx);
            cx.refresh();
        }
    }

    /// The guest's picture in its window, and where that has grown to.
    fn guest_rects(&self, view: View) -> Option<(Rectangle, Rectangle)> {
        let window = self
            .windows
            .rect(WINDOW, taskbar::room(view.screen), view.clock)?;
        let room = window.shrink(iced::padding::top(TITLE_HEIGHT as f32).bottom(FOOTER));
        let size =
            view.screen * (room.width / view.screen.width).min(room.height / view.screen.height);
        let corner = Point::new(
            room.center_x() - size.width / 2.0,
            room.center_y() - size.height / 2.0,
        );
        let (inside, fill) = (
            Rectangle::new(corner, size),
            self.guest.as_ref()?.fill.get(view.clock),
        );
        Some((inside, between(inside, view.whole_screen(), fill)))
    }

    pub fn guest_place(&self, view: View) -> Option<GuestPlace> {
        let (inside, grown) = self.guest_rects(view)?;
        let frame = self.guest_window(self.windows.stack.get(WINDOW)?, view);
        let (transformation, opacity) = frame.map_or((Transformation::IDENTITY, 0.0), |frame| {
            (frame.showing.transformation, frame.showing.opacity)
        });
        Some(GuestPlace {
            transformation: transformation * fitting(view.whole_screen(), inside),
            opacity,
            above: (inside == grown).then(|| surface_id(WINDOW)),
        })
    }

    pub(super) fn guest_window<'a>(
        &'a self,
        window: &'a Window,
        view: View<'a>,
    ) -> Option<Surface<'a, Message>> {
        let (key, icon, accent) = match self.guest.as_ref()?.visitor {
            Visitor::Test => ("guest-test", Icon::ShieldCheck, theme::GREEN),
            Visitor::Office => ("guest-office", Icon::Building2, theme::GREY),
        };
        let chrome = Chrome {
            title: view.say(key),
            icon,
            accent,
            background: theme::PAPER,
            pliable: false,
            home: Point::ORIGIN,
        };
        let content = move |_: Size| {
            let note = text(view.say(&format!("{key}-note")))
                .size(13.0)
                .color(theme::MUTED)
                .lines(2);
            let button =
                kit::button(view.say(&format!("{key}-button")), accent.deep).focus_first(true);
            let footer = row![note.width(Fill), button.on_press(Message::ReleaseGuest)];
            let footer = footer
                .spacing(12)
                .padding([0, 14])
                .height(FOOTER)
                .align_y(Center);
            column![space().height(Fill), footer].into()
        };
        let (inside, grown) = self.guest_rects(view)?;
        let frame =
            self.windows
                .surface(window, chrome, taskbar::room(view.screen), view, content)?;
        Some(frame.transform(fitting(inside, grown)))
    }
}

/// What takes one rectangle onto another of the same shape.
fn fitting(from: Rectangle, to: Rectangle) -> Transformation {
    Transformation::translate(to.x, to.y)
        * Transformation::scale(to.width / from.width)
        * Transformation::translate(-from.x, -from.y)
}
