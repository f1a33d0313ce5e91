//! What lies behind the words. Each painting is shaded once and kept, so that it costs a copy.

use std::cell::RefCell;

use iced::{Color, Fill, Point, Rectangle, Size, mouse};

use super::card::Emblem;
use super::{CREAM, GOLD, Sight};
use crate::base::random::Random;
use crate::epilogue::{Act, Command};
use crate::gfx::{Filter, Target};
use crate::story::Progress;
use crate::ui::widget::{paint, press, space};
use crate::ui::{Paint, Presence, Recorder, Surface};

const MOTES: usize = 22;

/// The painting's function in `epilogue.wgsl`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Painting {
    Room,
    Phone,
    Night,
}

/// The finished talk scene and the night sky.
#[derive(Default)]
pub struct Scenery([RefCell<Option<Easel>>; 2]);

/// A painting's shader, and what it last made.
type Easel = (Filter, Option<Target>);

pub fn is_by_phone(progress: &Progress) -> bool {
    progress.has("died-in-office") && !progress.has("reached-door")
}

pub(super) fn surfaces(sight: Sight) -> Vec<Surface<Command>> {
    let Sight { epilogue, view, .. } = sight;
    let behind = |act| match act {
        Act::Talk if is_by_phone(view.progress) => Painting::Phone,
        Act::Talk => Painting::Room,
        _ => Painting::Night,
    };
    let (now, before) = (behind(epilogue.state.act), epilogue.before.map(behind));
    let shown = match before == Some(now) {
        true => 1.0,
        false => epilogue.arrived.get(view.clock).max(0.01),
    };
    let mut surfaces = Vec::new();
    if let Some(before) = before.filter(|_| shown < 1.0) {
        surfaces.push(painting(before, sight).presence(Presence::Ghost));
    }
    surfaces.push(painting(now, sight).fade(shown));
    if now != Painting::Night {
        surfaces.push(dust(now, sight).fade(shown));
    }
    surfaces
}

fn painting(painting: Painting, sight: Sight) -> Surface<Command> {
    let Sight { epilogue, view, .. } = sight;
    let goes_on = matches!(epilogue.state.act, Act::Talk | Act::Card);
    let anywhere = move || {
        let whole = space().width(Fill).height(Fill);
        let target = press(view.say("epilogue-go-on"), whole).cue(None);
        let target = target.pointer_only(mouse::Interaction::Idle);
        goes_on.then(|| target.on_press(Command::GoOn))
    };
    let emblem = Emblem::of(&epilogue.ending);
    let shade = move |paint: &mut Paint| {
        let mut kept = epilogue.scenery.0[usize::from(painting == Painting::Night)].borrow_mut();
        let (filter, slot) = kept.get_or_insert_with(|| {
            let wgsl = include_str!("../../../assets/shaders/epilogue.wgsl");
            (Filter::new(paint.gpu, wgsl, painting.into(), 0), None)
        });
        let stale = slot.as_ref().map(Target::size) != Some(paint.size_px);
        let target = Target::fit(slot, paint.gpu, paint.size_px);
        if stale {
            let size = paint.size_px.as_vec2();
            let uniforms = [size.x, size.y, emblem as u8 as f32, 0.0];
            filter.run(paint.gpu, &uniforms, &[], target);
        }
        target.clone()
    };
    Surface::new(
        ("epilogue-painting", painting),
        view.whole_screen(),
        anywhere,
    )
    .background(Color::BLACK)
    .effect((), shade)
}

/// Specks that drift through the light.
fn dust(painting: Painting, sight: Sight) -> Surface<Command> {
    let view = sight.view;
    let (middle, unit) = (view.whole_screen().center(), view.screen.height);
    let (left, top, color) = match painting {
        Painting::Phone => (-0.34, -0.36, GOLD),
        _ => (-0.42, -0.3, CREAM),
    };
    let frame = Rectangle::new(
        Point::new(middle.x + left * unit, middle.y + top * unit),
        Size::new(0.7 * unit, 0.42 * unit),
    );
    let draw = move |recorder: &mut Recorder, bounds: Rectangle| {
        let seconds = recorder.clock.ambient();
        let mut random = Random::new(5, "dust");
        for _ in 0..MOTES {
            let [x, y, pace, size] = [(); 4].map(|()| random.unit());
            let life = (y + seconds * (0.012 + 0.02 * pace)).fract();
            let across = 0.05 + 0.9 * x + 0.04 * (seconds * 0.4 * pace + y * 20.0).sin();
            let at = Point::new(across * bounds.width, (1.0 - life) * bounds.height);
            let width = unit * (0.002 + 0.003 * size);
            let glint = (life * std::f32::consts::PI).sin() * (0.25 + 0.4 * pace);
            let speck = Rectangle::new(at, Size::new(width, width));
            recorder.fill(speck, width / 2.0, color.scale_alpha(glint));
        }
    };
    Surface::new("epilogue-dust", frame, move || paint(Fill, Fill, draw)).presence(Presence::Ghost)
}
