//! The wallpaper, which loses colour through the week and is the floor that clicks fall to.

use std::cell::RefCell;

use iced::mouse::Interaction;
use iced::{Color, Fill, Point, Rectangle, Size};

use super::icons::Command;
use super::{Message, taskbar};
use crate::content::Feature;
use crate::gfx::{Filter, Target};
use crate::ui::widget::{press, space, text};
use crate::ui::{Element, Presence, Side, Surface, View};

#[derive(Default)]
pub struct Wallpaper {
    filter: RefCell<Option<Filter>>,
    picture: RefCell<Option<Target>>,
}

impl Wallpaper {
    pub fn surfaces<'a>(&'a self, logged_in: bool, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let lapsed = view.progress.has_lost(view.library, Feature::Wallpaper);
        let day = view.progress.day.clamp(1, 5);
        let floor = move || -> Element<Message> {
            if !logged_in {
                return space().into();
            }
            press(
                view.say("desktop-wallpaper"),
                space().width(Fill).height(Fill),
            )
            .pointer_only(Interaction::None)
            .cue(None)
            .on_press(Message::Icons(Command::Select(None)))
            .on_drag(|drag| Message::Icons(Command::Box(drag)))
            .on_menu(|at| Message::DesktopMenu(None, at))
            .into()
        };
        let paper = Surface::new("wallpaper", view.whole_screen(), floor)
            .named(view.say("desktop"))
            .background(Color::BLACK)
            // Its interface draws nothing, so it needs next to no texture.
            .density(0.01)
            .effect(
                (day, lapsed, view.screen.width as u32, view.scale.to_bits()),
                move |paint| {
                    let wgsl = include_str!("../../assets/shaders/wallpaper.wgsl");
                    let mut filter = self.filter.borrow_mut();
                    let filter =
                        filter.get_or_insert_with(|| Filter::new(paint.gpu, wgsl, "paint", 0));
                    let picture =
                        Target::fit(&mut self.picture.borrow_mut(), paint.gpu, paint.size_px)
                            .clone();
                    let saturation = [1.0, 0.88, 0.66, 0.42, 0.16][usize::from(day) - 1];
                    let aspect = view.screen.width / view.screen.height;
                    filter.run(
                        paint.gpu,
                        &[saturation, aspect, lapsed.into(), 0.0],
                        &[],
                        &picture,
                    );
                    picture
                },
            );
        let corner = Point::new(
            view.screen.width - 150.0,
            taskbar::room(view.screen).y as f32,
        );
        let note = move || text(view.say("desktop-wallpaper-lapsed")).color(Color::WHITE);
        let note = Surface::new("wallpaper-note", Rectangle::new(corner, Size::ZERO), note);
        let note = lapsed.then(|| note.beside(Side::Above).presence(Presence::Ghost));
        [paper].into_iter().chain(note).collect()
    }
}
