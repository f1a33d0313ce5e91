//! The claim, set as a sentence with blanks in it, and the bank of words that fill them.

use iced::{Center, Color, Fill, Padding, Rectangle, color};

use super::form::Form;
use super::{IVORY, Message, PENCIL, SEPIA};
use crate::content::ClaimPart;
use crate::sound::Cue;
use crate::story::word_bank;
use crate::ui::theme::{self, INDIGO};
use crate::ui::widget::{
    Look, Row, column, container, fold, motion, paint, press, space, stack, text,
};
use crate::ui::{Ease, Element, kit};

const SIZE: f32 = 21.0;
const LINE: f32 = 28.0;
const LAVENDER: Color = color!(0xdfe1ff);

pub fn claim<'a>(form: &Form<'a>) -> Element<'a, Message> {
    // A save that skipped the appeal has no wording to show.
    if form.won && form.draft.filing.words.contains(&None) {
        return kit::heading(&form.appeal.meta.title, SIZE).into();
    }
    // A line may break between clusters, so a blank keeps the full stop that follows it.
    let mut clusters: Vec<Vec<Element<_>>> = vec![Vec::new()];
    let mut blanks = 0..;
    for part in &form.appeal.claim {
        let pieces = match part {
            ClaimPart::Blank(_) => vec![blanks.next().map(|index| blank(form, index))],
            ClaimPart::Words(words) => (form.view.progress.fill(words).split(' '))
                .map(|word| (!word.is_empty()).then(|| kit::heading(word, SIZE).into()))
                .collect(),
        };
        for (place, piece) in pieces.into_iter().enumerate() {
            match clusters
                .last_mut()
                .filter(|last| place == 0 || last.is_empty())
            {
                Some(last) => last.extend(piece),
                None => clusters.push(piece.into_iter().collect()),
            }
        }
    }
    let cluster = |pieces| {
        Row::with_children(pieces)
            .height(LINE)
            .align_y(Center)
            .into()
    };
    let sentence = Row::with_children(clusters.into_iter().map(cluster)).spacing(5);
    let choosing = form.draft.blank().is_some() && !form.won;
    column![
        sentence.wrap().vertical_spacing(1),
        fold(bank(form), choosing)
    ]
    .into()
}

fn blank<'a>(form: &Form<'a>, index: usize) -> Element<'a, Message> {
    let Form { app, view, won, .. } = *form;
    let word = form.draft.filing.words[index].as_ref();
    let face: Element<_> = match word {
        Some(word) if won => return kit::heading(word, SIZE).color(INDIGO.deep).into(),
        Some(word) => {
            let (latest, beat) = app.motion.written;
            let t = if latest == index {
                beat.get(view.clock)
            } else {
                1.0
            };
            let word = motion(kit::heading(word, SIZE).color(INDIGO.deep));
            word.fade(3.0 * t)
                .slide(0.0, 22.0 * (1.0 - Ease::Spring.at(t)))
                .into()
        }
        // Every blank is the same length, which says nothing of its word.
        None => space().width(84).into(),
    };
    let current = form.draft.blank() == Some(index);
    let (ink, weight) = if current {
        (INDIGO.bright, 3.0)
    } else {
        (PENCIL, 1.5)
    };
    let line = paint(Fill, Fill, move |recorder, bounds| {
        let y = bounds.y + bounds.height - weight;
        recorder.fill(
            Rectangle {
                y,
                height: weight,
                ..bounds
            },
            1.0,
            ink,
        );
    });
    let look = Look {
        fill: LAVENDER.scale_alpha(current.into()),
        lit_fill: LAVENDER,
        radius: 4.0,
        ..Look::BARE
    };
    let label = view
        .library
        .words
        .with("appeals-blank", &[("number", (index + 1).into())]);
    let face = stack![container(face).center_y(LINE).padding([0, 2]), line];
    press(label, face)
        .look(look)
        .on_press(Message::Blank(index))
        .into()
}

fn bank<'a>(form: &Form<'a>) -> Element<'a, Message> {
    let chips = word_bank(form.appeal)
        .into_iter()
        .enumerate()
        .map(|(place, word)| {
            let used = form
                .draft
                .filing
                .words
                .iter()
                .flatten()
                .any(|written| written == word);
            let (fill, ink) = if used {
                (INDIGO.bright, theme::PAPER)
            } else {
                (IVORY, theme::INK)
            };
            let look = Look {
                border: Some((1.0, if used { fill } else { PENCIL.scale_alpha(0.55) })),
                lift: 1.0,
                ..Look::solid(fill, ink).lit(theme::blend(fill, INDIGO.light, 0.2))
            };
            press(word, kit::strong(word).size(13.0))
                .look(look.rounded(8.0))
                .padding([6, 11])
                .focus_first(place == 0)
                .cue(Cue::KeyDown)
                .on_press(Message::Word(word.into()))
                .into()
        });
    let title = text(form.view.say("appeals-bank")).size(13.0).color(SEPIA);
    let bank = column![title, Row::with_children(chips).spacing(6).wrap()];
    bank.spacing(6)
        .width(Fill)
        .padding(Padding::ZERO.top(12))
        .into()
}
