//! The day's choice, and those already made.

use iced::{Border, Center, Fill, Padding};

use super::Message;
use super::view::Bench;
use crate::content::StudioOption;
use crate::desktop::apps::page::{Spotlight, note, say_with, tag};
use crate::ui::theme::{self, GREEN, ORANGE};
use crate::ui::widget::{Column, Look, column, container, fold, icon, press, row, text};
use crate::ui::{Element, Icon, fonts, kit};

pub fn decision<'a>(bench: Bench<'a, '_>) -> Element<'a, Message> {
    let Bench { view, job, .. } = bench;
    let today: Element<_> = if job.options.is_empty() {
        let title = view.say("studio-no-decision");
        let detail = view.say("studio-no-decision-detail");
        kit::empty(Icon::Split, ORANGE, title, detail)
            .height(170)
            .into()
    } else {
        let question = job.choice.as_deref().unwrap_or(&job.meta.title);
        let options =
            (job.options.iter().enumerate()).map(|(index, each)| option(bench, each, index));
        let question = kit::heading(view.progress.fill(question), 20.0);
        column![question, Column::with_children(options)]
            .spacing(14)
            .into()
    };
    let others = view
        .library
        .studio
        .iter()
        .rev()
        .filter(|other| other.meta.id != job.meta.id);
    let earlier: Vec<Element<_>> = others
        .filter_map(|job| {
            let chosen = view.progress.decision(job)?;
            let head = row![
                kit::strong(view.progress.fill(&chosen.text)).width(Fill),
                kit::caption(view.day_name(job.meta.day)),
            ];
            let after = kit::caption(view.progress.fill(&chosen.after));
            Some(
                column![kit::rule(), head.spacing(8), after]
                    .spacing(6)
                    .into(),
            )
        })
        .collect();
    let history = (!earlier.is_empty()).then(|| {
        let title = kit::eyebrow(&view.say("studio-earlier"), theme::MUTED);
        column![title].extend(earlier).spacing(8)
    });
    column![today, history].spacing(14).into()
}

fn option<'a>(bench: Bench<'a, '_>, option: &StudioOption, index: usize) -> Element<'a, Message> {
    let Bench {
        studio, view, job, ..
    } = bench;
    let decided = view.progress.decision(job);
    let chosen = decided.is_some_and(|chosen| std::ptr::eq(chosen, option));
    let allowed = view.progress.can_decide(job, index);
    let locked = decided.is_none() && !allowed;
    let considering = allowed && studio.considering == Some(index);
    let (glyph, ink) = match (chosen, considering, locked) {
        (true, ..) => (Icon::CircleCheck, GREEN.deep),
        (_, true, _) => (Icon::CircleDot, ORANGE.deep),
        (.., true) => (Icon::Lock, theme::MUTED),
        _ => (Icon::Circle, theme::MUTED),
    };
    let name = view.progress.fill(&option.text);
    let pay = (option.cash > 0).then(|| {
        tag(
            say_with(view, "studio-pays", "credits", option.cash),
            GREEN.deep,
            GREEN.tint(),
        )
    });
    let words = column![
        row![kit::strong(&name).size(15.0).width(Fill), pay].spacing(8),
        kit::caption(view.progress.fill(&option.detail)),
        locked.then(|| kit::caption(view.say("studio-locked")).color(ORANGE.deep)),
    ];
    let face = row![icon(glyph, 20.0).color(ink), words.spacing(3)].spacing(12);
    let head: Element<_> = match allowed {
        true => press(name, face)
            .look(Look::wash(ORANGE.bright.scale_alpha((!considering).into())).rounded(12.0))
            .padding(14)
            .on_press(Message::Consider((!considering).then_some(index)))
            .into(),
        false => container(face).padding(14).into(),
    };
    let under = Padding::new(14.0).top(4).left(46);
    let buttons = row![
        kit::button(view.say("studio-confirm"), ORANGE.deep)
            .cue(None)
            .on_press(Message::Confirm(index)),
        kit::quiet_button(view.say("studio-not-yet"), ORANGE.deep)
            .on_press(Message::Consider(None)),
    ];
    let confirm = column![
        note(
            Icon::TriangleAlert,
            view.say("studio-for-good"),
            ORANGE.deep
        ),
        buttons.spacing(4).align_y(Center).wrap(),
    ];
    let after = column![
        kit::eyebrow(&view.say("studio-decided"), GREEN.deep),
        text(view.progress.fill(&option.after))
            .font(fonts::SERIF)
            .size(17.0),
    ];
    let all = column![
        head,
        fold(confirm.spacing(10).padding(under), considering),
        fold(after.spacing(4).padding(under), chosen),
    ];
    let edge = match chosen || considering {
        true => Border::default().width(1.5).color(ink),
        false => Border::default().width(1).color(theme::RULE),
    };
    let card = kit::dressed(
        all,
        container::background(theme::PAPER).border(edge.rounded(12)),
    );
    let card = container(card.width(Fill)).padding(Padding::ZERO.bottom(8));
    Spotlight::part(
        format!("option-{index}"),
        fold(card, decided.is_none() || chosen),
    )
    .into()
}
