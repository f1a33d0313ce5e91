//! Each icon is a small surface, so that dragging one repaints nothing.

use glam::IVec2;
use iced::{Center, Color, Fill, Point, Rectangle, Size, Vector, color};

use super::rules::CELL;
use super::{Command, Icons, Shortcut, shortcuts, subjects};
use crate::desktop::Message;
use crate::desktop::windows::rectangle;
use crate::desktop::windows::rules::Frame;
use crate::ui::widget::{Look, column, motion, paint, press, stack};
use crate::ui::{Ease, Element, Presence, Surface, View, kit};

impl Icons {
    /// What lies under the windows, and what is being carried over them. `entered` brings them in.
    pub fn surfaces<'a>(
        &'a self,
        room: IVec2,
        entered: f32,
        view: View<'a>,
    ) -> [Vec<Surface<'a, Message>>; 2] {
        let shortcuts = shortcuts(view);
        let corners = self.corners(&subjects(&shortcuts), room, view);
        let count = shortcuts.len();
        let [mut under, mut over] = [Vec::new(), Vec::new()];
        for (index, (shortcut, at)) in shortcuts.into_iter().zip(corners).enumerate() {
            let selected = self.grid.selected.contains(&shortcut.subject);
            let arrived = Ease::Out.staggered(entered, index, count);
            let id = ("icon", shortcut.subject.clone());
            // A second line of label may hang into the gap above the next icon.
            let frame = rectangle(Frame {
                at,
                size: CELL + IVec2::new(0, 6),
            });
            let surface = Surface::new(id, frame, move || icon(&shortcut, selected))
                .named(view.say("desktop"))
                .presence(if index == 0 {
                    Presence::Active
                } else {
                    Presence::Normal
                })
                .slide(Vector::new(-24.0 * (1.0 - arrived), 0.0))
                .fade(arrived);
            match selected && self.carried.is_some() {
                true => over.push(surface.presence(Presence::Normal).fade(0.8)),
                false => under.push(surface),
            }
        }
        under.extend(self.band.map(|band| selection_box(band.from, band.to)));
        [under, over]
    }
}

fn icon<'a>(shortcut: &Shortcut, selected: bool) -> Element<'a, Message> {
    let label = |color| {
        kit::strong(&shortcut.label)
            .size(13.0)
            .leading(1.2)
            .center()
            .lines(2)
            .width(Fill)
            .color(color)
    };
    let shade = motion(label(color!(0x140a28, 0.6)).unreported()).slide(0.0, 1.0);
    let face = column![
        kit::tile(shortcut.icon, shortcut.accent, 48.0),
        stack![shade, label(Color::WHITE)]
    ];
    let look = Look {
        fill: Color::WHITE.scale_alpha(if selected { 0.2 } else { 0.0 }),
        lit_fill: Color::WHITE.scale_alpha(if selected { 0.24 } else { 0.12 }),
        border: selected.then_some((1.0, Color::WHITE.scale_alpha(0.6))),
        radius: 12.0,
        sink: 0.04,
        ..Look::BARE
    };
    let (dragged, asked) = (shortcut.subject.clone(), shortcut.subject.clone());
    press(&shortcut.label, face.spacing(6).align_x(Center))
        .padding([6, 3])
        .look(look)
        .on_press(Message::Icons(Command::Select(Some(
            shortcut.subject.clone(),
        ))))
        .on_double(Message::Open(shortcut.subject.clone()))
        .on_drag(move |drag| Message::Icons(Command::Drag(dragged.clone(), drag)))
        .on_menu(move |at| Message::DesktopMenu(Some(asked.clone()), at))
        .into()
}

fn selection_box<'a>(from: Point, to: Point) -> Surface<'a, Message> {
    let corner = |point| Rectangle::new(point, Size::UNIT);
    let outline = || {
        paint(Fill, Fill, |recorder, bounds| {
            recorder.outline(bounds, 0.0, 1.0, Color::WHITE.scale_alpha(0.8));
        })
    };
    let surface = Surface::new("selection", corner(from).union(&corner(to)), outline);
    surface
        .background(Color::WHITE.scale_alpha(0.16))
        .presence(Presence::Ghost)
}
