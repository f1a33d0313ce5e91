//! The desktop's benchmarks.

use iced::{Point, Size, Vector};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Bench, Timings};
use crate::game::Chapter;
use crate::host::Launch;
use crate::qa::{Done, Hands};
use crate::ui::input::Control;
use crate::ui::widget::{column, scroll, text};
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Installed, Request, View, theme};

const IDS: [&str; 8] = ["0", "1", "2", "3", "4", "5", "6", "7"];
/// About as long as the paragraph that the plain iced peer repeats.
const PARAGRAPH: &str = "The lift on the east side is out of order until further notice, and the \
    stairs are now metered. Staff who have already climbed today should keep their receipts and \
    hand them to the front desk before the end of the quarter.";

/// A window of twelve paragraphs.
#[derive(Default, Serialize, Deserialize)]
struct Page<const INDEX: usize>;

impl<const INDEX: usize> App for Page<INDEX> {
    type Message = ();
    const INFO: AppInfo = AppInfo {
        id: IDS[INDEX],
        icon: Icon::FileText,
        accent: theme::BLUE,
        background: theme::PAPER,
        size: Size::new(560.0, 420.0),
        intro_seconds: 0.0,
    };

    fn title(_view: View) -> String {
        format!("Window {INDEX}")
    }

    fn view<'a>(&'a self, _view: View<'a>, _window: AppWindow) -> Element<'a, ()> {
        let paragraphs = (0..12).map(|_| text(PARAGRAPH).size(15.0).into());
        scroll(column(paragraphs).spacing(8).padding(14)).into()
    }

    fn intro<'a>(_view: View<'a>, _size: Size, _t: f32) -> Element<'a, ()> {
        column![].into()
    }

    fn update(&mut self, (): (), _cx: &mut Cx) -> Option<Request<()>> {
        None
    }
}

/// Eight overlapping text windows on the real desktop, the top one being dragged.
pub fn drag(bench: &Bench) -> Done<Timings> {
    let windows = (0..).zip(IDS).map(|(index, app)| {
        let loose = json!({"at": [40 + 85 * index, 30 + 45 * index], "size": [560, 420]});
        json!({"app": app, "state": "shown", "loose": loose, "room": [1280, 714]})
    });
    let mut save = super::checkpoint("monday")?;
    let desktop = json!({"logged-in": true, "windows": windows.collect::<Vec<_>>()});
    save.parts.insert(Chapter::Desktop, desktop);
    let mut subject = bench.launch(Launch {
        load: Some(save),
        ..bench.launch.clone()
    })?;
    macro_rules! pages {
        ($($index:literal)*) => { [$(<dyn Installed>::new::<Page<$index>>()),*] };
    }
    for page in pages!(0 1 2 3 4 5 6 7) {
        subject.hands.game().install(page);
    }
    let pull = take_hold(&mut subject.hands, "Window 7")?;
    subject.frames(120, pull)
}

/// Every app that the taskbar holds, open at once, with the last being dragged.
pub fn apps(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("tuesday"))?;
    let mut title = String::new();
    for app in [
        "news", "wax", "chat", "files", "studio", "subfrag", "settings", "appeals",
    ] {
        title = subject.hands.say(&format!("app-{app}"));
        subject.hands.open(&title)?;
        subject.hands.settle();
    }
    let pull = take_hold(&mut subject.hands, &title)?;
    subject.frames(120, pull)
}

/// An article being laid out again for every frame, as its window's corner is dragged.
pub fn resize(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("tuesday"))?;
    let hands = &mut subject.hands;
    let library = hands.game().library().clone();
    let front = hands.game().progress().front_page(&library);
    hands.open(front.first().map_or("", |lead| &lead.meta.title))?;
    hands.settle();
    let edge = hands.say("window-edge-right");
    let pull = take_hold(hands, &edge)?;
    subject.frames(120, pull)
}

/// Presses on something that drags, and returns what moves it to and fro.
fn take_hold(hands: &mut Hands, label: &str) -> Done<impl FnMut(&mut Hands, usize) + use<>> {
    let from: Point = hands.take_hold(label)?;
    hands.down(Control::CLICK);
    Ok(move |hands: &mut Hands, frame| {
        let slide = Vector::new((frame % 60) as f32 + 5.0, 0.0);
        hands.point_at(from + slide);
    })
}
