//! The words over a night in progress.

use iced::{Center, Fill, Size};

use super::atlas::{CREAM, GOLD, MINT, ROSE};
use super::controls::NOTES;
use super::paper::{card, heading, strip, words};
use super::{Message, Sitting};
use crate::base::time::TICK_SECONDS;
use crate::content::Argument;
use crate::leftovers::edition::Edition;
use crate::leftovers::rules::{ASH, Fixture, Night};
use crate::ui::widget::{column, container, space};
use crate::ui::{Action, Element, View};

/// One of Leftovers' strings. Every one may name the controls.
pub fn say(view: View, key: &str, numbers: &[(&'static str, u32)]) -> String {
    let controls = [
        ("attack", Action::Fire),
        ("evade", Action::Jump),
        ("reload", Action::Reload),
        ("swap", Action::NextWeapon),
        ("use", Action::Use),
        ("back", Action::Back),
        ("low", NOTES[0]),
        ("middle", NOTES[1]),
        ("high", NOTES[2]),
    ];
    let controls = controls
        .into_iter()
        .map(|(name, action)| (name, Argument::from(view.prompt(action))));
    let numbers = numbers
        .iter()
        .map(|(name, number)| (*name, Argument::from(*number)));
    let arguments: Vec<_> = controls.chain(numbers).collect();
    view.library
        .words
        .with(&format!("leftovers-{key}"), &arguments)
}

/// What Malus has put across the top, if anything.
pub fn banner<'a, M: Clone + 'a>(edition: Edition, view: View) -> Option<Element<'a, M>> {
    let banners = [
        (edition.legends, "energy"),
        (edition.uplift, "uplift"),
        (edition.rewards, "streak"),
    ];
    let (_, key) = banners.into_iter().find(|(shown, _)| *shown)?;
    Some(
        card(
            words(say(view, &format!("banner-{key}"), &[]), 12.0).center(),
            ROSE,
        )
        .padding([4, 10])
        .into(),
    )
}

fn label<'a>(night: &Night, view: View) -> Option<Element<'a, Message>> {
    let tuning = &night.tuning;
    let (name, price) = match night.in_reach()? {
        Fixture::Gun(gun) => (&*tuning.guns[gun].name, None),
        Fixture::Charm(charm) => (&*tuning.charms[charm].name, None),
        Fixture::Ware(ware) => (&*tuning.wares[ware].name, Some(tuning.wares[ware].price)),
        Fixture::Lift => ("lift", None),
        Fixture::Home => ("home", None),
        Fixture::Bin => ("bin", None),
    };
    let lines = column![
        heading(say(view, name, &[]), 16.0),
        words(say(view, &format!("{name}-about"), &[]), 13.0).center(),
        price.map(|price| heading(say(view, "buy", &[("price", price)]), 13.0)),
    ];
    Some(card(lines.spacing(2).align_x(Center), GOLD).into())
}

pub fn hud<'a>(sitting: &Sitting, view: View, size: Size) -> Element<'a, Message> {
    let night = &sitting.night;
    let place = [("floor", night.storey().number), ("coins", night.kit.coins)];
    let trial = sitting.trial(view.progress).map(|(_, done)| {
        let left = (night.tuning.test_seconds - sitting.played_ticks as f32 * TICK_SECONDS).ceil();
        let line = say(
            view,
            if done { "testing" } else { "untestable" },
            &[("seconds", left as u32)],
        );
        card(words(line, 12.0).center(), MINT).padding([4, 10])
    });
    let top = column![
        strip(say(view, "place", &place)),
        banner(sitting.build.1, view),
        trial
    ];
    let remark = night.remark.as_ref().map(|(about, _)| {
        card(
            words(say(view, &format!("says-{about}"), &[]), 14.0).center(),
            CREAM,
        )
        .into()
    });
    // The controls are spelt out until the first floor is behind, and always on the break's page.
    let hint = (night.kit.depth < 2 && size.height > 300.0).then(|| {
        strip(say(
            view,
            if night.lead == ASH {
                "hint-ash"
            } else {
                "hint-bo"
            },
            &[],
        ))
    });
    let all = column![
        top.spacing(4).align_x(Center).max_width(size.width * 0.5),
        space().height(Fill),
        container(label(night, view).or(remark)).max_width(560),
        hint,
    ];
    all.spacing(6)
        .padding(10)
        .width(Fill)
        .align_x(Center)
        .into()
}
