//! Scripts: steps that enter where a player's input does. `docs/qa.md` lists them.

mod parse;

use glam::UVec2;

use parse::Step;
pub use parse::parse_size;

use super::sight::describe;
use super::{Done, Failure, Hands, ensure};
use crate::ui::Action;
use crate::ui::input::Input;

#[derive(Debug, thiserror::Error)]
#[error("{name}:{line}: `{step}`: {cause}")]
pub struct ScriptError {
    name: String,
    line: usize,
    step: String,
    cause: String,
}

pub struct Script {
    name: String,
    /// Each step with its line and its words.
    steps: Vec<(usize, String, Step)>,
}

impl Script {
    /// `name` is what errors call it.
    pub fn parse(name: &str, source: &str) -> Result<Self, ScriptError> {
        let mut script = Self {
            name: name.into(),
            steps: Vec::new(),
        };
        for (line, written) in parse::split(source) {
            let step = written
                .parse()
                .map_err(|cause| script.error(line, &written, cause))?;
            script.steps.push((line, written, step));
        }
        Ok(script)
    }

    /// Plays every step, giving `print` what steps such as `labels` say.
    pub fn run(&self, hands: &mut Hands, print: &mut dyn FnMut(String)) -> Result<(), ScriptError> {
        let mut timed = false;
        for (line, written, step) in &self.steps {
            // A script that says how long to wait means exactly that moment.
            let was_timed = std::mem::replace(&mut timed, matches!(step, Step::Wait(_)));
            if !timed && !was_timed && !hands.game().captures_mouse() {
                hands.settle();
            }
            perform(step.clone(), hands, print)
                .map_err(|failure| self.error(*line, written, failure.to_string()))?;
        }
        Ok(())
    }

    fn error(&self, line: usize, step: &str, cause: String) -> ScriptError {
        ScriptError {
            name: self.name.clone(),
            line,
            step: step.chars().take(200).collect(),
            cause,
        }
    }
}

fn perform(step: Step, hands: &mut Hands, print: &mut dyn FnMut(String)) -> Done {
    ensure(!hands.screen.quit || step == Step::Restart, || {
        "the game has quit; `restart` starts it again".into()
    })?;
    let mut input = |input| {
        hands.screen.input(input);
        hands.screen.tick();
    };
    match step {
        Step::Scroll(notches) => input(Input::Wheel(notches)),
        Step::Look(counts) => input(Input::Look(counts)),
        Step::Stick(stick, tilt) => input(Input::Stick(stick, tilt)),
        Step::Paste(text) => input(Input::Text(text)),
        Step::Resize(size_px) => input(resized(size_px)),
        Step::Unfocus => input(Input::FocusLost),
        Step::Click(wanted) => hands.click(wanted)?,
        Step::DoubleClick(wanted) => hands.double_click(wanted)?,
        Step::RightClick(wanted) => hands.right_click(wanted)?,
        Step::Hover(wanted) => hands.hover(wanted)?,
        Step::Drag(wanted, by) => hands.drag(wanted, by)?,
        Step::ScrollTo(wanted) => hands.scroll_to(wanted)?,
        Step::Point(point) => hands.point_at(point),
        Step::Type(text) => hands.type_text(&text),
        Step::Hold(chord, seconds) => hands.chord(chord, seconds),
        Step::Down(control) => hands.down(control),
        Step::Up(control) => hands.up(control),
        Step::Fire(seconds) => hands.act_for(Action::Fire, seconds),
        Step::Open(name) => hands.open(&name)?,
        Step::Restart => hands.screen.restart()?,
        Step::Wait(seconds) => hands.wait(seconds),
        Step::Until(wanted) => hands.until(wanted)?,
        Step::Expect(wanted, true) if !hands.sees(wanted.clone()) => {
            let shown = shown(hands).join(", ");
            return Err(Failure::Unmet(format!(
                "{wanted} is not on the screen, which shows {shown}"
            )));
        }
        Step::Expect(wanted, shows) => {
            ensure(shows || !hands.sees(wanted.clone()), || {
                format!("{wanted} is on the screen")
            })?;
        }
        Step::ExpectFlag(flag, set) => {
            let state = if set { "not set" } else { "set" };
            ensure(hands.game().progress().has(&flag) == set, || {
                format!("`{flag}` is {state}")
            })?;
        }
        Step::Labels => shown(hands).into_iter().for_each(print),
        Step::Hash => print(format!("{:016x}", hands.game().state_hash())),
        Step::Shot(path) => hands.shot(&path)?,
        Step::Save(path) => hands.save(&path)?,
    }
    Ok(())
}

fn resized(size_px: UVec2) -> Input {
    Input::Resized {
        size_px,
        density: 1.0,
    }
}

/// What is on the screen, a line each. Words that are only a control's own label appear once.
fn shown(hands: &mut Hands) -> Vec<String> {
    let mut labels = hands.labels();
    labels.retain(|label| label.point.is_some() && !label.words.is_empty());
    labels.dedup_by(|text, control| !text.role.is_control() && text.words == control.words);
    let line = |label: &crate::ui::Label| {
        let kind = if label.role.is_control() {
            "press"
        } else {
            "text"
        };
        format!(
            "{kind} {}{}",
            describe(label),
            if label.focused { " (focused)" } else { "" }
        )
    };
    labels.iter().map(line).collect()
}
