//! How names are compared, quoted and suggested, and the names that the game itself supplies.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The desktop apps that content may name.
pub const APPS: &[&str] = &[
    "news",
    "wax",
    "chat",
    "appeals",
    "studio",
    "subfrag",
    "files",
    "films",
    "leftovers",
    "settings",
    "achievements",
    "wargame",
    "console",
    "flipflop",
];

/// The flags that code sets, besides `opened-<app>` and `cancelled-<subscription>`.
pub(super) const GAME_FLAGS: &[&str] = &[
    "clipped",
    "closed-window",
    "snapped-window",
    "searched",
    "silenced",
    "wrote-note",
    "appeal-wrong",
    "used-hint",
    "refused-flip",
    "passed-test",
    "left-desk",
    "reached-door",
    "died-in-office",
    "worked-overtime",
    "finished",
    "tested-monday",
    "tested-tuesday",
    "tested-wednesday",
    "tested-thursday",
    "tested-friday",
    "waited-for-lift",
    "heard-fridge",
    "cast-spell",
    "slammed-ghost",
    "cheated-death",
    "salted-everything",
    "cleared-leftovers",
    "cleared-with-pistol",
    "cleared-with-sniper",
    "cleared-with-shotgun",
    "wargame-taught",
    "wargame-won",
    "wargame-champion",
    "flipflop-aloft",
];

/// Lower case with no accents, for comparing words as a reader would.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let letters = text.nfkd().filter(|letter| !is_combining_mark(*letter));
    letters.flat_map(char::to_lowercase).collect()
}

/// The runs of letters and digits in a text.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// The form in which two names are the same name: `Café Notes` is `cafe-notes`.
pub fn slug(name: &str) -> String {
    words(&fold(name)).collect::<Vec<_>>().join("-")
}

/// A writer's own words in a message: on one line, and cut short if they run on.
pub(super) fn quoted(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(60)];
    let more = if kept.len() < text.len() { "…" } else { "" };
    format!("`{}{more}`", kept.replace(char::is_control, " "))
}

/// The candidate that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = (name.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= allowed && name.len() < 100)
        .map(|candidate| (strsim::osa_distance(name, candidate), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

/// A fix that offers the nearest candidate, or `otherwise` when none is near.
pub(super) fn suggest<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
    otherwise: &str,
) -> String {
    nearest(name, candidates).map_or(otherwise.into(), |near| format!("did you mean `{near}`?"))
}

/// A fix for a name that must come from a short list.
pub fn one_of(name: &str, candidates: &[&str]) -> String {
    let all = format!("use one of: {}", candidates.join(", "));
    suggest(name, candidates.iter().copied(), &all)
}
