//! What `malus check` asks of Part I's talk and tuning.

use strum::VariantNames;

use super::rules::{self, Scene, Tuning};
use super::{coin, life, ping, speech, tube};
use crate::content::{Diagnostic, Library};

const PROCTORS_SCENES: [Scene; 4] = [Scene::Name, Scene::Coin, Scene::Life, Scene::Ping];

pub fn is_proctors(talk: &str) -> bool {
    PROCTORS_SCENES.iter().any(|scene| scene.talk() == talk)
}

/// The ids of the talks that the tube shows.
pub fn talks(library: &Library) -> Vec<String> {
    let opponents = Tuning::read(library)
        .into_iter()
        .flat_map(|tuning| tuning.ping.opponents);
    let own = PROCTORS_SCENES.map(|scene| scene.talk().to_owned());
    opponents
        .filter_map(|opponent| opponent.talk)
        .chain(own)
        .collect()
}

pub fn check(library: &Library) -> Vec<Diagnostic> {
    let (looks, tuning) = match (tube::looks(library), Tuning::read(library)) {
        (Ok(looks), Ok(tuning)) => (looks, tuning),
        (looks, tuning) => return looks.err().into_iter().chain(tuning.err()).collect(),
    };
    let examiner = [
        (Scene::Name.talk(), rules::Topic::VARIANTS),
        (Scene::Coin.talk(), coin::Topic::VARIANTS),
        (Scene::Life.talk(), life::Topic::VARIANTS),
        (Scene::Ping.talk(), ping::Topic::VARIANTS),
    ];
    let personas = (tuning.ping.opponents.iter())
        .filter_map(|opponent| Some((opponent.talk.as_deref()?, ping::Reaction::VARIANTS)));
    let is_look = |name: &str| looks.contains_key(name);
    let talks = examiner.into_iter().chain(personas);
    let mut problems: Vec<_> = talks
        .flat_map(|(talk, nodes)| speech::check(library, talk, nodes, &is_look))
        .collect();

    // A fault in a tuning file is placed at the first mention of the name that it concerns.
    let mut report = |file: &str, name: &str, cause: String, fix: &str| {
        let text = library.text(file).unwrap_or_default();
        let at = text.find(&format!("\"{name}\"")).unwrap_or(0);
        problems.push(Diagnostic::error(library.path(file), cause, fix).at_byte(text, at));
    };
    for round in &tuning.life.rounds {
        if let Some(fault) = round.fault() {
            let cause = format!("the round `{}` {fault}", round.task);
            report(
                "tuning/life.toml",
                &round.task,
                cause,
                "change its map or its generations",
            );
        }
    }
    let tasks = tuning
        .life
        .rounds
        .iter()
        .map(|round| ("tuning/life.toml", &round.task));
    let loot = tuning
        .coin
        .loot
        .iter()
        .flat_map(|loot| [&loot.name, &loot.rarity]);
    for (file, key) in tasks.chain(loot.map(|key| ("tuning/coin.toml", key))) {
        if !library.words.has(key) {
            report(
                file,
                key,
                format!("there is no string called `{key}`"),
                "add it to en/strings/retro.ftl",
            );
        }
    }
    problems
}
