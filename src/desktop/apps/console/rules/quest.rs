//! The side quest. Where it stands is all in the story's flags, so no reload can lose it.

use super::fault::{Cause, Fault};
use super::parse::escape;
use super::{Shell, Tone, World};
use crate::content::{Aim, Body, Library, Stage, slug};
use crate::sound::Cue;
use crate::story::tree::Tree;
use crate::story::{Effect, Progress};

pub fn is_done(stage: &Stage, progress: &Progress) -> bool {
    progress.has_all(&stage.meta.sets)
}

pub fn current<'a>(library: &'a Library, progress: &Progress) -> Option<&'a Stage> {
    library
        .quests
        .iter()
        .find(|stage| progress.is_available(&stage.meta) && !is_done(stage, progress))
}

/// Whether its aim has been met somewhere other than at the prompt.
fn is_met(stage: &Stage, library: &Library, progress: &Progress) -> bool {
    match &stage.aim {
        Aim::Read(id) => library.meta(id).is_some_and(|meta| progress.is_read(meta)),
        Aim::Until(flag) => progress.has(flag),
        Aim::Answer(_) | Aim::Kill(_) => false,
    }
}

/// The command that finishes a stage, or that goes to where it is finished.
pub fn solution(stage: &Stage, library: &Library, progress: &Progress) -> Option<String> {
    Some(match &stage.aim {
        Aim::Read(id) => {
            let tree = Tree::with_reading(library, progress);
            let file = tree
                .walk()
                .find(|entry| entry.document.is_some_and(|file| file.meta.is_called(id)))?;
            format!("cat {}", escape(&file.path))
        }
        Aim::Answer(answer) => format!("tell {}", escape(answer)),
        Aim::Kill(name) => format!("kill {}", escape(name)),
        Aim::Until(_) => "open chat".into(),
    })
}

impl Shell {
    fn speak(&mut self, body: &Body, world: &World) {
        self.print(Tone::Voice, world.progress.fill(&body.plain()));
    }

    /// Whether there is something to be said that has not been.
    pub fn has_news(&self, library: &Library, progress: &Progress) -> bool {
        current(library, progress)
            .is_some_and(|stage| stage.meta.id != self.briefed || is_met(stage, library, progress))
    }

    /// Sets each stage that is due, and finishes each that is met.
    pub fn catch_up(&mut self, world: &mut World) {
        while let Some(stage) = current(world.library, world.progress) {
            if stage.meta.id != self.briefed {
                (self.briefed, self.hints) = (stage.meta.id.clone(), 0);
                self.speak(&stage.brief, world);
                world.effects.push(Cue::TubeBlip.into());
            }
            if !is_met(stage, world.library, world.progress) {
                break;
            }
            self.achieve(&stage.aim, world);
        }
    }

    /// Finishes the current stage, if this is its aim.
    pub(super) fn achieve(&mut self, aim: &Aim, world: &mut World) {
        if let Some(stage) =
            current(world.library, world.progress).filter(|stage| stage.aim == *aim)
        {
            world
                .effects
                .extend(world.progress.set_all(&stage.meta.sets));
            world.effects.extend([Cue::Unlock.into(), Effect::Save]);
            self.speak(&stage.done, world);
        }
    }

    pub(super) fn tell(&mut self, said: &str, world: &mut World) -> Result<(), Fault> {
        let stage =
            current(world.library, world.progress).ok_or(Fault::new(Cause::NobodyAsked, ""))?;
        // The answer may come in a sentence, but not in a list of guesses.
        let said = slug(said);
        let holds = |answer: &str| {
            let rest = format!("-{said}-").replacen(&format!("-{}-", slug(answer)), "", 1);
            rest.len() < said.len() + 2 && !rest.contains(|letter: char| letter.is_ascii_digit())
        };
        match (&stage.aim, &stage.wrong) {
            (Aim::Answer(answer), _) if holds(answer) => self.achieve(&stage.aim, world),
            (_, Some(wrong)) => {
                self.speak(wrong, world);
                world.effects.push(Cue::TubeRefuse.into());
            }
            (_, None) => self.speak(&stage.brief, world),
        }
        Ok(())
    }

    /// Each hint in turn, and then the command itself.
    pub(super) fn hint(&mut self, world: &mut World) -> Result<(), Fault> {
        let stage =
            current(world.library, world.progress).ok_or(Fault::new(Cause::NobodyAsked, ""))?;
        if let Some(hint) = stage.hints.get(self.hints).or(stage.hints.last()) {
            self.speak(hint, world);
        }
        self.hints = self.hints.saturating_add(1);
        if let Some(line) = solution(stage, world.library, world.progress)
            .filter(|_| self.hints >= stage.hints.len())
        {
            self.print(Tone::Offer, line);
        }
        Ok(())
    }
}
