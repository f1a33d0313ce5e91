//! `ps` and `kill`: the desktop's real windows, and the few things that run without one.

use super::fault::{Cause, Fault};
use super::parse::Word;
use super::{Asked, Shell, Tone, World, quest};
use crate::content::Aim;

/// What runs with no window and refuses to stop, each with a string `console-spare-<name>`.
const DAEMONS: [(usize, &str); 3] = [(1, "malusd"), (2, "pip"), (7, "proctor")];
const QUEST_PID: usize = 66;
const FIRST_WINDOW_PID: usize = 101;

pub struct Process {
    pub pid: usize,
    pub name: String,
    /// The key of its string.
    state: &'static str,
    title: String,
}

/// The process that the quest wants stopped now.
fn quarry<'a>(world: &World<'a>) -> Option<&'a str> {
    match &quest::current(world.library, world.progress)?.aim {
        Aim::Kill(name) => Some(name),
        _ => None,
    }
}

pub fn running(world: &World) -> Vec<Process> {
    let stopped = |name: &str| {
        let mut stages = world.library.quests.iter();
        stages.any(|stage| {
            stage.aim == Aim::Kill(name.into()) && quest::is_done(stage, world.progress)
        })
    };
    let visitor = quarry(world).filter(|name| DAEMONS.iter().all(|(_, daemon)| daemon != name));
    let daemons = DAEMONS.into_iter().filter(|(_, name)| !stopped(name));
    let daemons = daemons
        .chain(visitor.map(|name| (QUEST_PID, name)))
        .map(|(pid, name)| Process {
            pid,
            name: name.into(),
            state: if pid == QUEST_PID {
                "console-busy"
            } else {
                "console-waiting"
            },
            title: String::new(),
        });
    let windows = (FIRST_WINDOW_PID..)
        .zip(world.apps)
        .filter(|(_, app)| app.running)
        .map(|(pid, app)| Process {
            pid,
            name: app.id.into(),
            state: if app.minimised {
                "console-minimised"
            } else {
                "console-window"
            },
            title: app.title.clone(),
        });
    daemons.chain(windows).collect()
}

pub fn table(world: &World) -> Vec<String> {
    let say = |key| world.library.words.get(key);
    let line = |pid: String, name: &str, state, title: &str| {
        format!("{pid:>4}  {name:<10} {:<10} {title}", say(state))
            .trim_end()
            .to_owned()
    };
    let head = line(
        say("console-ps-pid"),
        &say("console-ps-name"),
        "console-ps-state",
        &say("console-ps-title"),
    );
    let rows = running(world)
        .into_iter()
        .map(|each| line(each.pid.to_string(), &each.name, each.state, &each.title));
    [head].into_iter().chain(rows).collect()
}

impl Shell {
    /// Stops every process that is named, or none if any name is wrong.
    pub(super) fn kill(&mut self, names: &[Word], world: &mut World) -> Result<(), Fault> {
        let (all, quarry) = (running(world), quarry(world));
        let find = |Word { text, .. }: &Word| {
            let called =
                |name: &str| !name.is_empty() && name.to_lowercase() == text.to_lowercase();
            let found = all.iter().find(|each| {
                text.parse() == Ok(each.pid) || called(&each.name) || called(&each.title)
            });
            match found {
                Some(each) if each.pid >= FIRST_WINDOW_PID || quarry == Some(&each.name) => {
                    Ok(each)
                }
                Some(daemon) => Err(Fault::new(
                    Cause::Protected,
                    world
                        .library
                        .words
                        .get(&format!("console-spare-{}", daemon.name)),
                )),
                None if world
                    .apps
                    .iter()
                    .any(|app| called(app.id) || called(&app.title)) =>
                {
                    Err(Fault::new(Cause::NotRunning, text))
                }
                None => Err(Fault::new(Cause::NoProcess, text)
                    .among(all.iter().map(|each| each.name.as_str()))),
            }
        };
        let mut windows = Vec::new();
        for process in names.iter().map(find).collect::<Result<Vec<_>, _>>()? {
            let named = [
                ("name", process.name.as_str().into()),
                ("pid", process.pid.into()),
            ];
            self.print(
                Tone::Aside,
                world.library.words.with("console-stopped", &named),
            );
            match process.pid {
                FIRST_WINDOW_PID.. => windows.push(process.name.clone()),
                _ => self.achieve(&Aim::Kill(process.name.clone()), world),
            }
        }
        world.asked = (!windows.is_empty()).then_some(Asked::Close(windows));
        Ok(())
    }
}
