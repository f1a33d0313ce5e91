//! The two forms that stop the fight: the hourly review, and the results of overtime.

use iced::{Center, Color, Fill, Vector, color};

use super::hud::{DIM, NIGHT, PALE};
use super::{Message, controls::NUMBERS};
use crate::combat::Buff;
use crate::content::{Diagnostic, Library};
use crate::office::rules::motion::ease;
use crate::office::rules::tuning::{Perk, Stat, Tuning};
use crate::office::rules::{Day, Phase, Progress, Review, Tally};
use crate::ui::widget::{Look, column, container, press, row, space, text};
use crate::ui::{Element, Presence, Side, Surface, View, kit, theme};

const CARD: Color = color!(0x2c2d37);

fn keys(perk: &Perk) -> [String; 2] {
    ["", "-detail"].map(|end| format!("office-perk-{}{end}", perk.id))
}

/// Perks that have no words.
pub fn check<'a>(tuning: &'a Tuning, library: &'a Library) -> impl Iterator<Item = Diagnostic> {
    let needed = tuning.perks.iter().flat_map(keys);
    needed.filter(|key| !library.words.has(key)).map(|key| {
        let cause = format!("a perk needs the string `{key}`");
        let fix = "add it to strings/office.ftl";
        Diagnostic::error(library.path("tuning/office-perks.toml"), cause, fix)
    })
}

pub fn surfaces<'a>(
    day: &'a Day,
    progress: &'a Progress,
    view: View<'a>,
) -> Vec<Surface<'a, Message>> {
    let whole = view.whole_screen();
    let (form, shown) = match (&day.review, day.phase) {
        (Some(review), _) => (
            Surface::new("office-review", whole, move || offers(day, review, view)),
            ease(review.seconds / 0.3),
        ),
        (None, Phase::Results(place)) => {
            let page = move || results(day, progress, place, view);
            (Surface::new("office-results", whole, page), 1.0)
        }
        _ => return Vec::new(),
    };
    let rise = if view.settings.reduced_motion {
        0.0
    } else {
        16.0 * (1.0 - shown)
    };
    let scrim = Surface::blank("office-scrim", whole).background(Color::BLACK.scale_alpha(0.45));
    let form = form.beside(Side::Over).background(NIGHT);
    let form = form
        .rounded(theme::CORNER)
        .shadow(40.0)
        .slide(Vector::new(0.0, rise));
    [scrim, form]
        .map(|surface| surface.fade(shown).presence(Presence::Active))
        .into()
}

fn summary<'a>(tally: &Tally, view: View) -> Element<'a, Message> {
    let figures = [
        ("felled", tally.felled.into()),
        ("heads", tally.by_the_head.into()),
        ("accuracy", tally.accuracy_percent().into()),
    ];
    let words = view.library.words.with("office-tally", &figures);
    text(words).color(DIM).into()
}

fn offers<'a>(day: &Day, review: &Review, view: View) -> Element<'a, Message> {
    let time = format!("{:02}:00", day.clock.face().0);
    let title = (view.library.words).with("office-review", &[("time", time.into())]);
    let cramped = view.screen.height < 520.0;
    let cards = review.offers.iter().enumerate().map(|(place, &index)| {
        let perk = &day.tuning.perks[index];
        let [name, detail] = keys(perk).map(|key| view.say(&key));
        let origin = match (&perk.needs, day.times_taken(index)) {
            (Some(_), _) => kit::eyebrow(&view.say("office-perk-from-week"), PALE),
            (None, 0) => kit::eyebrow(&view.say("office-perk-standard"), DIM),
            (None, _) => kit::eyebrow(&view.say("office-perk-again"), DIM),
        };
        let key = kit::strong(view.prompt(NUMBERS[place])).color(NIGHT);
        let key = kit::panel(key, Color::WHITE, 6.0).padding([1, 8]);
        let changes = perk.buffs.iter().map(|buff| change(buff, day, view));
        let card = column![
            row![origin.width(Fill), key].align_y(Center),
            kit::heading(&name, if cramped { 17.0 } else { 22.0 }).color(Color::WHITE),
            text(detail)
                .size(if cramped { 12.0 } else { 14.0 })
                .color(DIM),
            space().height(Fill),
            column(changes).spacing(2),
        ];
        let look = Look {
            lit_fill: color!(0x41434f),
            ..Look::solid(CARD, Color::WHITE).rounded(12.0)
        };
        let card = press(name, card.spacing(8)).look(look).cue(None);
        (card
            .padding(if cramped { 10 } else { 18 })
            .width(Fill)
            .height(236))
        .focus_first(place == 0)
        .on_press(Message::Choose(place))
        .into()
    });
    let page = column![
        kit::heading(title, 26.0).color(Color::WHITE),
        summary(&day.tally, view),
        space().height(8),
        row(cards).spacing(12),
    ];
    let width = (view.screen.width - 24.0).min(820.0);
    page.spacing(4)
        .padding(if cramped { 14 } else { 26 })
        .width(width)
        .into()
}

/// What a stat is now and what a buff would make it, from the same stats that the rules read.
fn change<'a>(buff: &Buff<Stat>, day: &Day, view: View) -> Element<'a, Message> {
    let mut after = day.player.stats.clone();
    after.apply(*buff);
    let [from, to] = [&day.player.stats, &after].map(|stats| {
        let value = stats.get(buff.stat);
        match buff.stat {
            Stat::Morale | Stat::Hustle | Stat::HustleRegain | Stat::Reprieves => {
                format!("{value:.0}")
            }
            Stat::MoraleRegain | Stat::MoralePerKill | Stat::Speed => format!("{value:.1}"),
            _ => format!("{:.0}%", value * 100.0),
        }
    });
    let name = text(view.say(&format!("office-stat-{}", buff.stat))).size(13.0);
    let figures = kit::strong(format!("{from} → {to}")).size(13.0).color(PALE);
    row![name.color(Color::WHITE).width(Fill), figures].into()
}

fn results<'a>(
    day: &Day,
    progress: &Progress,
    place: Option<usize>,
    view: View,
) -> Element<'a, Message> {
    let words = &view.library.words;
    let length = |minutes: u32| {
        let parts = [
            ("hours", (minutes / 60).into()),
            ("minutes", (minutes % 60).into()),
        ];
        words.with("office-length", &parts)
    };
    let records = progress.records.iter().enumerate().map(|(rank, record)| {
        let (fill, ink) = match place == Some(rank) {
            true => (PALE, NIGHT),
            false => (CARD, Color::WHITE),
        };
        let felled = words.with("office-felled", &[("felled", record.felled.into())]);
        let line = row![
            kit::strong((rank + 1).to_string()).color(ink).width(28),
            kit::strong(length(record.minutes)).color(ink).width(Fill),
            text(felled).color(ink),
        ];
        kit::panel(line, fill, 8.0).padding([5, 12]).into()
    });
    let title = match place {
        Some(0) => "office-results-best",
        _ => "office-results",
    };
    let worked = [("length", length(day.clock.minutes_worked()).into())];
    let again = kit::button(view.say("office-another-shift"), theme::GREEN.deep);
    let home = kit::quiet_button(view.say("office-go-home"), Color::WHITE);
    let buttons = row![
        again.focus_first(true).on_press(Message::AnotherShift),
        home.on_press(Message::GoHome),
    ];
    let page = column![
        kit::heading(words.with(title, &worked), 24.0).color(Color::WHITE),
        summary(&day.tally, view),
        container(column(records).spacing(4)).padding([8, 0]),
        buttons.spacing(8),
    ];
    page.spacing(6).padding(24).width(500).into()
}
