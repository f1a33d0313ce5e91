//! The public address: the lines of `talk/office-tannoy.md`, babbled and captioned one by one.

use std::collections::VecDeque;

use iced::{Center, Color, Rectangle, Size};

use super::hud::{PALE, plate};
use crate::base::time::TICK_SECONDS;
use crate::content::{Diagnostic, Library};
use crate::office::rules::feedback::Announcement;
use crate::office::rules::motion::ease;
use crate::sound::{Sound, Voice};
use crate::story::Effect;
use crate::ui::widget::{container, row, text};
use crate::ui::{Cx, Side, Surface, View, kit};

const TALK: &str = "office-tannoy";
const FADE_SECONDS: f32 = 0.2;

struct Line {
    speaker: Option<String>,
    words: String,
}

impl Line {
    /// Long enough to be read in the middle of a fight.
    fn seconds(&self) -> f32 {
        1.8 + self.words.chars().count() as f32 * 0.055
    }
}

#[derive(Default)]
pub struct Tannoy {
    /// The first is being spoken.
    lines: VecDeque<Line>,
    seconds: f32,
}

pub fn check(library: &Library) -> Option<Diagnostic> {
    let path = library.path(&format!("en/talk/{TALK}.md"));
    let missing =
        || Diagnostic::error(path, "the office's announcements are missing", "restore it");
    library.talk.get(TALK).is_none().then(missing)
}

impl Tannoy {
    /// Cuts off whatever was being said.
    pub fn announce(&mut self, announcement: Announcement, cx: &Cx) {
        *self = Self::default();
        let node = match announcement {
            Announcement::Welcome => "start".into(),
            Announcement::Resumed => "resumed".into(),
            Announcement::LeftDesk => "left-desk".into(),
            Announcement::Hour(hour) => format!("hour-{hour}"),
            Announcement::Lunch => "lunch".into(),
            Announcement::Manager => "manager".into(),
            Announcement::Reprieve => "reprieve".into(),
            Announcement::Overtime => "overtime".into(),
            Announcement::Verdict {
                presses,
                work,
                tenths,
            } => {
                let key = ["office-reclaimed", "office-kept"][usize::from(tenths >= 10)];
                let score = format!("{}.{}", tenths / 10, tenths % 10);
                let arguments = [("work", work.to_string().into()), ("score", score.into())];
                let words = cx.library.words.with(key, &arguments);
                let speaker = None;
                self.lines.push_back(Line { speaker, words });
                format!("press-{presses}")
            }
        };
        self.recite(&node, cx);
    }

    /// Says all of a node, after whatever is being said.
    pub fn recite(&mut self, node: &str, cx: &Cx) {
        let talk = cx.library.talk.get(TALK).into_iter();
        let lines = talk.flat_map(|talk| cx.progress.lines(talk, node));
        self.lines.extend(lines.map(|line| Line {
            speaker: Some(line.speaker.clone()),
            words: cx.progress.fill(&line.text.plain),
        }));
    }

    pub fn tick(&mut self, cx: &mut Cx) {
        let Some(line) = self.lines.front() else {
            return;
        };
        let speaker = line.speaker.as_ref().filter(|_| self.seconds == 0.0);
        if let Some(person) = speaker.and_then(|name| cx.library.speaker(name)) {
            let voice = Voice {
                pitch_hz: person.pitch_hz,
            };
            cx.emit([Effect::Play(Sound::Babble(voice, line.words.clone()))]);
        }
        self.seconds += TICK_SECONDS;
        if self.seconds > line.seconds() {
            self.lines.pop_front();
            self.seconds = 0.0;
        }
    }

    pub fn surface<'a, M: Clone + 'a>(&'a self, view: View<'a>) -> Option<Surface<'a, M>> {
        let line = self.lines.front()?;
        let caption = move || {
            let name = line.speaker.as_ref().map(|name| {
                let title = view.library.speaker(name).map(|person| &person.meta.title);
                kit::strong(title.unwrap_or(name)).size(16.0).color(PALE)
            });
            let words = text(&line.words).size(16.0).color(Color::WHITE);
            let all = row![name, words].spacing(12).align_y(Center);
            container(all)
                .padding([9, 18])
                .max_width((view.screen.width - 48.0).min(760.0))
        };
        let clock = Rectangle::with_size(Size::new(view.screen.width, 76.0));
        let left = line.seconds() - self.seconds;
        let shown = ease(self.seconds.min(left) / FADE_SECONDS);
        let surface = Surface::new("office-tannoy", clock, caption).beside(Side::Below);
        Some(plate(surface, 14.0).fade(shown))
    }
}
