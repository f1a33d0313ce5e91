//! What comes back: a stamp, the officer's reply, and the papers that a win opens.

use iced::font::Weight;
use iced::{Border, Center, Color, Fill, Rectangle, Size};

use super::form::{Form, spaced};
use super::{IVORY, Message, PENCIL, SEPIA, rules};
use crate::base::random::Random;
use crate::content::Body;
use crate::desktop::apps::page::{note, passage, say_with};
use crate::story::Verdict;
use crate::ui::prose::Style;
use crate::ui::theme::{self, AMBER, GREEN, INDIGO, RED};
use crate::ui::widget::{
    Look, column, container, icon, motion, paint, press, row, space, stack, text,
};
use crate::ui::{Ease, Element, Icon, kit, mix};

/// What the page scrolls to.
pub const PART: &str = "verdict";
pub const SECONDS: f32 = 1.3;
/// How far through that the stamp lands.
pub const LANDS: f32 = 0.35;

pub fn verdict<'a>(form: &Form<'a>) -> Element<'a, Message> {
    let Form {
        app,
        view,
        appeal,
        won,
        ..
    } = *form;
    let t = app.motion.judged.get(view.clock);
    let verdict = if won {
        Some(&Verdict::Won)
    } else {
        form.draft.verdict.as_ref()
    };
    if let Some(reply) = verdict.and_then(|verdict| verdict.reply(appeal)) {
        return spaced(letter(form, reply, t)).into();
    }
    let short = appeal.fee.saturating_sub(view.progress.cash);
    let words = match verdict {
        Some(Verdict::Incomplete) if form.draft.filing.words.contains(&None) => {
            view.say("appeals-needs-words")
        }
        Some(Verdict::Incomplete) if form.draft.filing.exhibits.contains(&None) => {
            view.say("appeals-needs-exhibits")
        }
        Some(Verdict::Short(_)) if short > 0 => say_with(view, "appeals-needs-fee", "short", short),
        _ => return space().into(),
    };
    let slip = kit::panel(note(Icon::CircleAlert, words, RED.deep), RED.tint(), 10.0);
    let shake = 7.0 * (t * 36.0).sin() * (1.0 - Ease::Out.between(t, 0.0, 0.5));
    spaced(motion(slip.padding([10, 12]).width(Fill)).slide(shake, 0.0)).into()
}

fn letter<'a>(form: &Form<'a>, reply: &Body, t: f32) -> Element<'a, Message> {
    let Form {
        view, appeal, won, ..
    } = *form;
    let (word, ink, terms) = match (won, form.draft.amended) {
        (true, _) => ("appeals-upheld", GREEN.deep, "appeals-paid"),
        (false, false) => ("appeals-returned", RED.deep, "appeals-no-charge"),
        (false, true) => ("appeals-returned", SEPIA, "appeals-amended"),
    };
    let fallen = Ease::In.between(t, 0.1, LANDS);
    let stamp = motion(stamp(view.say(word), ink, IVORY))
        .fade(fallen)
        .scale(mix(2.6, 1.0, fallen));
    let from = column![
        kit::eyebrow(&view.say("appeals-office"), SEPIA),
        text(say_with(view, terms, "fee", appeal.fee))
            .size(13.0)
            .color(SEPIA),
    ];
    let reply = passage(view, reply, Style::SERIF.size(17.0)).map(Message::Prose);
    let papers = won
        .then(|| papers(form, Ease::Linear.between(t, 0.6, 1.0)))
        .flatten();
    let all = column![
        row![from.spacing(2).width(Fill), stamp]
            .spacing(8)
            .align_y(Center),
        motion(reply).rise(Ease::Out.between(t, LANDS, 0.75)),
        papers,
    ];
    let edge = Border::default()
        .rounded(12)
        .width(1)
        .color(PENCIL.scale_alpha(0.4));
    let paper = container::background(IVORY)
        .border(edge)
        .shadow(theme::shadow(3.0));
    // The desk gives under the blow.
    let jolt = 5.0 * (1.0 - Ease::Spring.between(t, LANDS, LANDS + 0.2)) * f32::from(t >= LANDS);
    let card = kit::dressed(all.spacing(12), paper).padding(16).width(Fill);
    motion(card)
        .rise(Ease::Out.between(t, 0.0, 0.2))
        .slide(0.0, jolt)
        .into()
}

/// A rubber stamp's impression, with flecks of `paper` where the ink did not take.
pub fn stamp<'a>(word: String, ink: Color, paper: Color) -> Element<'a, Message> {
    let letters = text(word.to_uppercase()).size(19.0).weight(Weight::Black);
    let letters = letters.tracking(0.1).color(ink).lines(1);
    let impression = paint(Fill, Fill, move |recorder, bounds| {
        recorder.outline(bounds, 7.0, 3.0, ink);
        recorder.outline(bounds.shrink(5.0), 3.0, 1.0, ink);
        let mut random = Random::new(0, &word);
        for _ in 0..(bounds.area() / 45.0) as usize {
            let at = [
                bounds.x + bounds.width * random.unit(),
                bounds.y + bounds.height * random.unit(),
            ];
            let size = Size::new(random.between(0.8, 2.6), random.between(0.8, 1.4));
            recorder.fill(Rectangle::new(at.into(), size), 1.0, paper.scale_alpha(0.7));
        }
    });
    stack![container(letters).padding([9, 14]), impression].into()
}

fn papers<'a>(&Form { view, appeal, .. }: &Form<'a>, arrived: f32) -> Option<Element<'a, Message>> {
    let documents = rules::unlocked(view.library, view.progress, appeal);
    let rows = documents.iter().enumerate().map(|(index, document)| {
        let title = view.progress.fill(&document.meta.title);
        let state = if view.progress.is_read(&document.meta) {
            "appeals-read"
        } else {
            "appeals-unread"
        };
        let face = row![
            kit::tile(Icon::LockOpen, AMBER, 30.0),
            column![
                kit::strong(&title),
                kit::caption(view.say(state)).size(12.0)
            ]
            .width(Fill),
            icon(Icon::ArrowUpRight, 16.0).color(INDIGO.deep),
        ];
        let link = press(title, face.spacing(10).align_y(Center))
            .look(
                Look::solid(AMBER.tint(), theme::INK)
                    .lit(theme::blend(IVORY, AMBER.light, 0.35))
                    .rounded(10.0),
            )
            .padding([8, 10])
            .on_press(Message::open(&document.meta.id));
        motion(link)
            .rise(Ease::Out.staggered(arrived, index, documents.len()))
            .into()
    });
    let title = motion(kit::eyebrow(&view.say("appeals-unlocked"), AMBER.deep)).fade(4.0 * arrived);
    (!documents.is_empty()).then(|| column![title].extend(rows).spacing(6).into())
}
