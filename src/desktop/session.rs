//! Between days: the boot screen and the login screen.

use iced::font::Weight;
use iced::mouse::Interaction;
use iced::{Center, Color, Fill, color};

use super::{Message, avatar, clock_words, day_name};
use crate::ui::widget::{Look, center, column, container, icon, motion, press, space, text};
use crate::ui::{Clock, Ease, Element, Icon, Presence, Surface, Tween, View, kit, mix, theme};

const BOOT_SECONDS: f32 = 3.2;
const LOGIN_WIDTH: f32 = 440.0;
const NIGHT: Color = color!(0x0d0a1a);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Phase {
    /// The screen is going dark on the day that has ended.
    Leaving,
    Booting,
    /// The login check is still in its window.
    Checking,
    Login,
    Working,
}

pub struct Session {
    pub phase: Phase,
    /// How dark the screen is.
    night: Tween,
    boot: Tween,
    login: Tween,
    /// Brings in the icons and the taskbar.
    pub entered: Tween,
}

impl Session {
    pub fn new(logged_in: bool, clock: &Clock) -> Self {
        let mut session = Self {
            phase: Phase::Working,
            night: Tween::new((!logged_in).into(), 0.6, Ease::InOut),
            boot: Tween::new(1.0, BOOT_SECONDS, Ease::Linear),
            login: Tween::new(0.0, 0.5, Ease::Linear),
            entered: Tween::new(logged_in.into(), 0.9, Ease::Linear),
        };
        if !logged_in {
            session.go(Phase::Booting, clock);
        }
        session
    }

    pub fn go(&mut self, phase: Phase, clock: &Clock) {
        self.phase = phase;
        self.night
            .go(matches!(phase, Phase::Leaving | Phase::Booting), clock);
        self.login.go(phase == Phase::Login, clock);
        match phase {
            Phase::Leaving => self.boot.jump(0.0),
            Phase::Booting => {
                self.entered.jump(0.0);
                self.boot = Tween::rising(BOOT_SECONDS, Ease::Linear, clock);
            }
            Phase::Checking => self.night.skip(),
            Phase::Login => {}
            Phase::Working => self.entered.go(1.0, clock),
        }
    }

    /// Whether the fade to dark, or the boot, has just run its course.
    pub fn finished(&mut self, clock: &Clock) -> bool {
        match self.phase {
            Phase::Leaving => self.night.has_arrived(clock),
            Phase::Booting => self.boot.finished(clock),
            _ => false,
        }
    }

    pub fn skip(&mut self) {
        self.night.skip();
        self.boot.skip();
    }

    pub fn surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let [night, shown] = [self.night, self.login].map(|tween| tween.get(view.clock));
        let presence = |current| {
            if current {
                Presence::Modal
            } else {
                Presence::Ghost
            }
        };
        let (whole, at_login) = (view.whole_screen(), self.phase == Phase::Login);
        let dark = matches!(self.phase, Phase::Leaving | Phase::Booting);
        let login = (at_login || shown > 0.0).then(|| {
            let surface = Surface::new("login", whole, move || login(shown, view));
            let surface = surface
                .background(NIGHT.scale_alpha(0.42))
                .presence(presence(at_login));
            surface.fade(Ease::Out.at(shown).max(0.01))
        });
        let boot = (dark || night > 0.0).then(|| {
            let surface =
                Surface::new("boot", whole, move || boot(self.boot.get(view.clock), view));
            surface
                .background(NIGHT)
                .presence(presence(dark))
                .fade(night.max(0.01))
        });
        login.into_iter().chain(boot).collect()
    }
}

fn boot<'a>(t: f32, view: View) -> Element<'a, Message> {
    let grown = Ease::Spring.between(t, 0.0, 0.3);
    let apple = motion(icon(Icon::Apple, 84.0).color(theme::RED.light)).scale(mix(0.5, 1.0, grown));
    let name = kit::heading(view.say("game-title"), 30.0).color(Color::WHITE);
    // Like every progress bar, it is quick until it is nearly done.
    let done = 0.9 * Ease::Out.between(t, 0.15, 0.7) + 0.1 * Ease::In.between(t, 0.85, 1.0);
    let bar = kit::meter(4.0, done, Color::WHITE, Color::WHITE.scale_alpha(0.18));
    let step = view.say(&format!("boot-step-{}", ((t * 3.0) as u8).min(2)));
    let status = column![
        container(bar).width(220),
        text(step).size(13.0).color(color!(0xb9b4cc))
    ];
    let all = column![
        apple.fade(Ease::Out.between(t, 0.0, 0.2)),
        motion(name).rise(Ease::Out.between(t, 0.08, 0.3)),
        space().height(14),
        motion(status.spacing(14).align_x(Center)).fade(Ease::Out.between(t, 0.12, 0.3)),
    ];
    let whole = press(view.say("boot"), center(all.spacing(10).align_x(Center)));
    whole
        .pointer_only(Interaction::None)
        .cue(None)
        .on_press(Message::Skip)
        .into()
}

fn login<'a>(shown: f32, view: View) -> Element<'a, Message> {
    let (progress, tall) = (view.progress, view.screen.height >= 600.0);
    let note = progress
        .today(view.library)
        .map(|day| progress.fill(&day.body.plain()));
    let white = |words: String, size| text(words).size(size).color(Color::WHITE).center();
    let time = column![
        white(day_name(progress.day, view), 22.0).weight(Weight::Medium),
        white(
            clock_words(progress.minute),
            if tall { 112.0 } else { 52.0 }
        )
        .weight(Weight::Semibold)
        .tracking(-0.04)
        .leading(1.05),
    ];
    let who = column![
        avatar(&progress.player, if tall { 72.0 } else { 44.0 }),
        white(progress.player.clone(), 18.0)
            .weight(Weight::Semibold)
            .lines(1),
    ];
    let button = kit::button(view.say("log-in"), Color::WHITE)
        .look(Look::solid(Color::WHITE, theme::INK))
        .padding([10, 34])
        .focus_first(true)
        .cue(None)
        .on_press(Message::LogIn);
    let parts: [Element<_>; 5] = [
        time.align_x(Center)
            .padding(iced::padding::bottom(if tall { 56 } else { 0 }))
            .into(),
        who.spacing(8).align_x(Center).into(),
        note_room(&note.unwrap_or_default()).0.width(Fill).into(),
        button.into(),
        white(view.say("log-in-terms"), 12.0).into(),
    ];
    let arriving = parts.into_iter().enumerate().map(|(index, part)| {
        motion(part)
            .rise(Ease::Out.staggered(shown, index, 5).max(0.01))
            .into()
    });
    center(
        column(arriving)
            .spacing(if tall { 18 } else { 10 })
            .width(LOGIN_WIDTH)
            .align_x(Center),
    )
    .into()
}

/// The day's note, and its width.
pub fn note_room<M>(words: &str) -> (crate::ui::widget::Text<M>, f32) {
    let note = text(words).size(15.0).color(Color::WHITE).center();
    (note.leading(1.45).lines(4), LOGIN_WIDTH)
}
