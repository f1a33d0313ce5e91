//! The small kinds that furnish the week: days, Studio, subscriptions, notices, people, achievements.

use lucide_icons::Icon;

use super::names::{APPS, slug};
use super::read::{Fields, Layout, Mention, Sheet, Value};
use super::{Body, Colour, Meta};

const MOST_CASH: u32 = 1_000_000;
const USUAL_LOGIN_MINUTE: u32 = 8 * 60;
const USUAL_PITCH_HZ: f32 = 180.0;

#[derive(Debug, Clone)]
pub struct Day {
    pub meta: Meta,
    pub question: String,
    /// What must be done before logging off, in order.
    pub logoff: Vec<Reminder>,
    /// Paid that morning.
    pub cash: u32,
    /// When the day begins, in minutes since midnight.
    pub minute: u32,
    pub body: Body,
}

#[derive(Debug, Clone)]
pub struct Reminder {
    pub flag: String,
    pub text: String,
}

impl Day {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let fields = &mut sheet.fields;
        Self {
            question: fields
                .prose("question")
                .unwrap_or_else(|| meta.title.clone()),
            logoff: read_reminders(fields),
            cash: fields.number("cash", 0..=MOST_CASH).unwrap_or(0),
            minute: fields.time("time").unwrap_or(USUAL_LOGIN_MINUTE),
            body: sheet.body(Layout::Flowing),
            meta,
        }
    }
}

fn read_reminders(fields: &mut Fields) -> Vec<Reminder> {
    let entries = match fields.take("logoff") {
        Some(Value::Map(_, entries)) => entries,
        Some(other) => {
            let fix = "give each its own indented line, as `won-monday: Your appeal is still open`";
            fields
                .report
                .error(other.at(), "each flag in `logoff` needs a reminder", fix);
            Vec::new()
        }
        None => Vec::new(),
    };
    let mut reminders = Vec::new();
    for (flag, text) in entries {
        let text = fields.as_scalar(text).unwrap_or_default();
        reminders.push(Reminder {
            flag: fields.report.flag(flag.at, &flag.text, Mention::Needs),
            text: fields.as_prose(text),
        });
    }
    reminders
}

/// One day's job on the player's game.
#[derive(Debug, Clone)]
pub struct Studio {
    pub meta: Meta,
    pub tasks: Vec<String>,
    pub bugs: Vec<Bug>,
    /// The build bar's log.
    pub build: Vec<String>,
    /// The question that `options` answer.
    pub choice: Option<String>,
    pub options: Vec<StudioOption>,
    pub body: Body,
}

#[derive(Debug, Clone)]
pub struct Bug {
    pub title: String,
    pub severity: String,
    pub note: String,
}

#[derive(Debug, Clone)]
pub struct StudioOption {
    pub text: String,
    pub detail: String,
    pub needs: Vec<String>,
    pub sets: Vec<String>,
    /// Paid to the player.
    pub cash: u32,
    /// What came of it.
    pub after: String,
}

impl Studio {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let fields = &mut sheet.fields;
        Self {
            meta,
            tasks: fields.prose_list("tasks"),
            bugs: fields.records("bugs", |bug| Bug {
                title: bug.required("title").prose("title").unwrap_or_default(),
                severity: bug.prose("severity").unwrap_or_default(),
                note: bug.prose("note").unwrap_or_default(),
            }),
            build: fields.prose_list("build"),
            choice: fields.prose("choice"),
            options: fields.records("options", |option| StudioOption {
                text: option.required("text").prose("text").unwrap_or_default(),
                detail: option.prose("detail").unwrap_or_default(),
                needs: option.flags("needs", Mention::Needs),
                sets: option.flags("sets", Mention::Sets),
                cash: option.number("cash", 0..=MOST_CASH).unwrap_or(0),
                after: option.prose("after").unwrap_or_default(),
            }),
            body: sheet.body(Layout::Flowing),
        }
    }
}

/// A part of the desktop's look that is only rented.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Feature {
    Corners,
    Wallpaper,
    Blue,
    Shadows,
}

#[derive(Debug, Clone)]
pub struct Subscription {
    pub meta: Meta,
    /// Refunded on cancelling.
    pub price: u32,
    pub removes: Option<Feature>,
    /// The plea not to cancel.
    pub body: Body,
}

impl Subscription {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        Self {
            meta,
            price: sheet.fields.number("price", 0..=MOST_CASH).unwrap_or(0),
            removes: sheet.fields.variant("removes", "feature"),
            body: sheet.body(Layout::Flowing),
        }
    }

    /// The flag that cancelling it sets, then those of its former ids.
    pub fn cancelled_flags(&self) -> impl Iterator<Item = String> {
        self.meta
            .names()
            .map(|name| format!("cancelled-{}", slug(name)))
    }
}

/// A notification. Its title is the sender.
#[derive(Debug, Clone)]
pub struct Notice {
    pub meta: Meta,
    /// Whose icon it wears: one of [`APPS`], or `pip`.
    pub app: String,
    /// From becoming due to being shown.
    pub after_seconds: f32,
    /// A content id or an app.
    pub opens: Option<String>,
    pub body: Body,
}

impl Notice {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let fields = &mut sheet.fields;
        let expected = format!("`pip` or one of: {}", APPS.join(", "));
        let app = |app: &str| (app == "pip" || APPS.contains(&app)).then(|| app.to_owned());
        Self {
            meta,
            app: fields
                .parsed("app", &expected, app)
                .unwrap_or_else(|| "pip".into()),
            after_seconds: fields.number("after", 0.0..=3600.0).unwrap_or(0.0),
            opens: fields.reference("opens", Mention::Opens),
            body: sheet.body(Layout::Flowing),
        }
    }
}

/// Someone who speaks. The title is their name.
#[derive(Debug, Clone)]
pub struct Person {
    pub meta: Meta,
    pub colour: Colour,
    pub status: String,
    pub pitch_hz: f32,
    pub body: Body,
}

impl Person {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        Self {
            meta,
            colour: sheet
                .fields
                .variant("colour", "colour")
                .unwrap_or(Colour::Grey),
            status: sheet.fields.prose("status").unwrap_or_default(),
            pitch_hz: sheet
                .fields
                .number("pitch", 30.0..=2000.0)
                .unwrap_or(USUAL_PITCH_HZ),
            body: sheet.body(Layout::Flowing),
        }
    }
}

/// Earned when its `needs` are met.
#[derive(Debug, Clone)]
pub struct Achievement {
    pub meta: Meta,
    pub icon: Icon,
    /// How many documents must have been opened as well.
    pub reads: usize,
    /// Its title, icon and text are kept back until it is earned.
    pub hidden: bool,
    /// What is shown in their place.
    pub hint: Option<String>,
    pub body: Body,
}

impl Achievement {
    pub(super) fn read(meta: Meta, sheet: &mut Sheet) -> Self {
        let name = sheet.fields.scalar("icon");
        let icon = name.and_then(|name| sheet.fields.as_icon(name.at, &name.text));
        Self {
            meta,
            icon: icon.unwrap_or(Icon::Trophy),
            reads: sheet.fields.number("reads", 0..=10_000).unwrap_or(0),
            hidden: sheet.fields.switch("hidden"),
            hint: sheet.fields.prose("hint"),
            body: sheet.body(Layout::Flowing),
        }
    }
}
