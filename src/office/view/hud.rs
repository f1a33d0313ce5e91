//! What lies over the picture. Each piece is a small surface, so that a change repaints little.

use iced::font::Weight;
use iced::{Center, Color, Fill, Point, Rectangle, Size, alignment::Horizontal::Right, color};

use super::{controls::NUMBERS, reticle};
use crate::office::rules::motion::ease;
use crate::office::rules::scene::{PickupKind, WeaponKind};
use crate::office::rules::tuning::Stat;
use crate::office::rules::{Day, ENDING_SECONDS, Phase, Shift};
use crate::ui::widget::{center, column, container, row, text};
use crate::ui::{Action, Element, Presence, Side, Surface, View, kit};

pub const RED: Color = color!(0xff5a62);
pub const PALE: Color = color!(0x9df0c0);
pub const DIM: Color = color!(0xd4d6dc);
pub const NIGHT: Color = color!(0x1b1b22);
const MARGIN: f32 = 22.0;

/// The dark plate that keeps white words readable over any part of the office.
pub fn plate<'a, M: 'a>(surface: Surface<'a, M>, radius: f32) -> Surface<'a, M> {
    let surface = surface.background(NIGHT).rounded(radius).fade(0.92);
    surface.presence(Presence::Ghost)
}

pub fn weapon_name(kind: WeaponKind, view: View) -> String {
    view.say(match kind {
        WeaponKind::Pistol => "office-pistol",
        WeaponKind::Shotgun => "office-shotgun",
        WeaponKind::Rifle => "office-rifle",
    })
}

pub fn surfaces<'a, M: Clone + 'a>(day: &'a Day, view: View<'a>) -> Vec<Surface<'a, M>> {
    let Size { width, height } = view.screen;
    let at = |x, y, w, h| Rectangle::new(Point::new(x, y), Size::new(w, h));
    let (timed, armed) = match day.phase {
        Phase::Watching | Phase::Results(_) => return Vec::new(),
        Phase::Arriving(done) => (ease(done * 5.0 - 4.0), 0.0),
        Phase::Seated => (1.0, 0.0),
        Phase::Standing | Phase::Working => (1.0, day.risen()),
        Phase::Fallen(seconds) | Phase::Leaving(seconds) => {
            (ease(1.0 - seconds), ease(1.0 - seconds))
        }
    };
    let clock = at((width / 2.0 - 70.0).round(), 24.0, 140.0, 48.0);
    let bars = at(MARGIN, height - MARGIN - 76.0, 292.0, 76.0);
    let rounds = at(width - MARGIN - 196.0, bars.y, 196.0, 76.0);
    let mut surfaces = vec![
        plate(
            Surface::new("office-clock", clock, move || self::clock(day)),
            24.0,
        )
        .fade(timed),
        plate(
            Surface::new("office-bars", bars, move || self::bars(day, view)),
            16.0,
        )
        .fade(armed),
        plate(
            Surface::new("office-rounds", rounds, move || self::rounds(day, view)),
            16.0,
        )
        .fade(armed),
    ];
    if day.review.is_none() {
        surfaces.push(reticle::surface(day, view).fade(armed));
        surfaces.extend(prompt(day, view).map(|words| {
            let line = move || {
                let words = text(&words).size(15.0).color(Color::WHITE).center();
                container(words).padding([8, 16]).max_width(560)
            };
            // Between the two corners if there is room, and else above them.
            let floor = if width < 1200.0 {
                bars.y
            } else {
                height - MARGIN
            };
            let anchor = at(0.0, floor, width, 0.0);
            plate(
                Surface::new("office-prompt", anchor, line).beside(Side::Above),
                14.0,
            )
        }));
    }
    if let Phase::Fallen(seconds) | Phase::Leaving(seconds) = day.phase
        && day.shift == Shift::Day
    {
        let veil = Surface::blank("office-veil", view.whole_screen()).background(Color::BLACK);
        let drawn = ease((seconds - ENDING_SECONDS) / 1.6 + 1.05);
        surfaces.push(veil.fade(drawn).presence(Presence::Ghost));
    }
    surfaces
}

fn clock<'a, M: Clone + 'a>(day: &Day) -> Element<'a, M> {
    let (hours, minutes) = day.clock.face();
    let ink = match () {
        () if day.is_door_open() => RED,
        () if day.is_lunch() => PALE,
        () => Color::WHITE,
    };
    let digits = text(format!("{hours:02}:{minutes:02}")).size(26.0);
    center(digits.weight(Weight::Bold).color(ink)).into()
}

fn bars<'a, M: Clone + 'a>(day: &Day, view: View) -> Element<'a, M> {
    let player = &day.player;
    let bar = |key, value: f32, most, ink| {
        // Whole points of length, so that a slow change does not repaint every frame.
        let fraction = (value / player.stats.get(most) * 200.0).ceil() / 200.0;
        let name = kit::strong(view.say(key)).size(15.0).color(Color::WHITE);
        let meter = kit::meter(9.0, fraction, ink, color!(0x4d4f58));
        row![name.lines(1).width(62), meter].align_y(Center)
    };
    let hustle = if player.winded {
        color!(0x9597a1)
    } else {
        Color::WHITE
    };
    let both = column![
        bar("office-morale", player.morale, Stat::Morale, RED),
        bar("office-hustle", player.hustle, Stat::Hustle, hustle),
    ];
    center(both.spacing(8)).padding([0, 16]).into()
}

fn rounds<'a, M: Clone + 'a>(day: &Day, view: View) -> Element<'a, M> {
    let kind = day.hands.wanted;
    let left = day.hands.ammunition(kind).unwrap_or_default();
    let slots = day.hands.carried().map(|(each, _)| {
        let (fill, ink) = match each == kind {
            true => (Color::WHITE, NIGHT),
            false => (color!(0x3c3d46), DIM),
        };
        let key = kit::strong(view.prompt(NUMBERS[each as usize])).size(12.0);
        kit::panel(key.color(ink), fill, 4.0).padding([0, 5]).into()
    });
    let name = kit::strong(weapon_name(kind, view)).size(13.0).color(DIM);
    let top = row![row(slots).spacing(3), name.lines(1).right().width(Fill)];
    let count = kit::heading(format!("{} / {}", left.loaded, left.spare), 34.0);
    let count = count.color(if left.loaded == 0 { RED } else { Color::WHITE });
    let all = column![top.align_y(Center), count].align_x(Right);
    center(all).padding([0, 14]).into()
}

/// The one thing that the player most needs to be told now.
fn prompt(day: &Day, view: View) -> Option<String> {
    let keyed = |key, actions: &[(&str, Action)]| {
        let named = actions
            .iter()
            .map(|&(name, action)| (name, view.prompt(action).into()));
        view.library.words.with(key, &named.collect::<Vec<_>>())
    };
    let about = |key, kind| {
        let arguments = [("weapon", weapon_name(kind, view).into())];
        view.library.words.with(key, &arguments)
    };
    let minutes = day.clock.minutes_worked();
    let taken = day.feedback.pickup.filter(|taken| taken.seconds < 1.8);
    Some(match (day.phase, taken.map(|taken| taken.what)) {
        (Phase::Seated, _) => keyed(
            "office-prompt-seated",
            &[("press", Action::Use), ("stand", Action::Jump)],
        ),
        (Phase::Standing, _) => keyed(
            "office-prompt-walk",
            &[
                ("forward", Action::Forward),
                ("left", Action::StrafeLeft),
                ("back", Action::Backward),
                ("right", Action::StrafeRight),
            ],
        ),
        (Phase::Fallen(_), _) => view.say("office-prompt-fallen"),
        (Phase::Working, Some(PickupKind::Weapon(kind))) => about("office-took-weapon", kind),
        (Phase::Working, Some(PickupKind::Coffee)) => view.say("office-took-coffee"),
        (Phase::Working, Some(PickupKind::Ammunition)) => view.say("office-took-supplies"),
        (Phase::Working, None) => match day.pickups.weapon() {
            _ if day.is_door_open() => view.say("office-prompt-door"),
            _ if day.hands.boxes_left(&day.tuning.feel.weapons) == 0.0 => {
                view.say("office-prompt-empty")
            }
            Some((kind, _)) => about("office-prompt-weapon", kind),
            None if day.is_lunch() => view.say("office-prompt-lunch"),
            None if day.shift == Shift::Overtime => return None,
            None if minutes < 8 => keyed(
                "office-prompt-fight",
                &[
                    ("fire", Action::Fire),
                    ("aim", Action::Aim),
                    ("reload", Action::Reload),
                ],
            ),
            None if minutes < 15 => keyed(
                "office-prompt-move",
                &[
                    ("sprint", Action::Sprint),
                    ("crouch", Action::Crouch),
                    ("jump", Action::Jump),
                ],
            ),
            None => return None,
        },
        _ => return None,
    })
}
