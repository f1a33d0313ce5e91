//! Which chords ask for which actions, and changing that safely.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::Action;
use super::input::{Chord, Control, Device, Modifiers};

/// Without these a player could not get back to the settings.
const VITAL: [Action; 5] = [
    Action::Up,
    Action::Down,
    Action::Accept,
    Action::Back,
    Action::Pause,
];

type Table = BTreeMap<Action, Vec<Chord>>;

static DEFAULTS: LazyLock<Table> = LazyLock::new(|| {
    let chords = |action: Action| action.default_chords().split(' ').flat_map(str::parse);
    (Action::iter().map(|action| (action, chords(action).collect()))).collect()
});

/// The bindings that the player has changed; every other action keeps its default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "serde_json::Value")]
pub struct Bindings(Table);

/// Bindings that cannot be read, or that would leave the game unusable, revert.
impl From<serde_json::Value> for Bindings {
    fn from(written: serde_json::Value) -> Self {
        let read = Table::deserialize(written).ok().map(Self);
        read.filter(Self::is_usable).unwrap_or_default()
    }
}

impl Bindings {
    pub fn chords(&self, action: Action) -> &[Chord] {
        self.0.get(&action).unwrap_or(&DEFAULTS[&action])
    }

    /// The chord to show, or to use, with this device. A keyboard and a mouse stand in for each other.
    pub fn chord(&self, action: Action, device: Device) -> Option<Chord> {
        let chords = || self.chords(action).iter().copied();
        let own = chords().find(|chord| chord.control.device() == device);
        own.or_else(|| chords().find(|chord| chord.control.is_pad() == (device == Device::Pad)))
    }

    /// The actions that a control asks for. A chord with exactly these modifiers wins; failing
    /// that they are ignored, so that W walks while Shift sprints.
    pub fn actions(&self, control: Control, modifiers: Modifiers) -> Vec<Action> {
        let bound = |modifiers, fighting| -> Vec<Action> {
            let chord = Chord { modifiers, control };
            let kind = Action::iter().filter(|action| action.is_for_fighting() == fighting);
            kind.filter(|action| self.chords(*action).contains(&chord))
                .collect()
        };
        let unshifted = Modifiers {
            shift: false,
            ..modifiers
        };
        let best = |fighting| {
            let tries = [modifiers, unshifted, Modifiers::default()].into_iter();
            tries
                .map(|modifiers| bound(modifiers, fighting))
                .find(|actions| !actions.is_empty())
        };
        [false, true]
            .into_iter()
            .filter_map(best)
            .flatten()
            .collect()
    }

    /// Puts `chord` in place of the action's own for the same hands. A rival that had it gets the
    /// old one in exchange. Returns false, and changes nothing, if the result would be unusable.
    pub fn bind(&mut self, action: Action, chord: Chord) -> bool {
        let mut next = self.clone();
        let (old, mut kept): (Vec<_>, Vec<_>) = (self.chords(action).iter())
            .partition(|old| old.control.is_pad() == chord.control.is_pad());
        kept.insert(0, chord);
        next.0.insert(action, kept);
        for rival in Action::iter()
            .filter(|rival| rival.rivals(action) && self.chords(*rival).contains(&chord))
        {
            let exchanged = |own: &Chord| {
                if *own == chord {
                    old.first().copied()
                } else {
                    Some(*own)
                }
            };
            next.0.insert(
                rival,
                self.chords(rival).iter().filter_map(exchanged).collect(),
            );
        }
        let usable = next.is_usable();
        if usable {
            *self = next;
        }
        usable
    }

    fn is_usable(&self) -> bool {
        let shared = |a, b| {
            self.chords(a)
                .iter()
                .any(|chord| self.chords(b).contains(chord))
        };
        let clashes = |a: Action| Action::iter().any(|b| a.rivals(b) && shared(a, b));
        // The interface keeps both mouse buttons for pointing.
        let points = |action: Action| {
            let clicks =
                |chord: &Chord| [Control::CLICK, Control::RIGHT_CLICK].contains(&chord.control);
            !action.is_for_fighting() && self.chords(action).iter().any(clicks)
        };
        let reachable = |action| {
            [Device::Keyboard, Device::Pad]
                .iter()
                .all(|device| self.chord(action, *device).is_some())
        };
        !Action::iter().any(|action| clashes(action) || points(action))
            && VITAL.into_iter().all(reachable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn actions(bindings: &Bindings, written: &str) -> Vec<Action> {
        let chord: Chord = written.parse().unwrap();
        bindings.actions(chord.control, chord.modifiers)
    }

    #[test]
    fn the_defaults_are_real_keys_and_usable() {
        for action in Action::iter() {
            let written = action.default_chords().split(' ').count();
            assert_eq!(DEFAULTS[&action].len(), written, "{action:?}");
        }
        assert!(Bindings::default().is_usable());
    }

    #[test]
    fn the_most_exact_chord_wins() {
        let actions = |written| actions(&Bindings::default(), written);
        assert_eq!(actions("Tab"), [Action::Next]);
        assert_eq!(actions("Shift+Tab"), [Action::Previous]);
        assert_eq!(actions("Alt+Shift+Tab"), [Action::SwitchWindow]);
        assert_eq!(actions("Ctrl+Shift+W"), [Action::Forward]);
        assert!(actions("Ctrl+Space").contains(&Action::Jump));
    }

    #[test]
    fn taking_a_rivals_key_exchanges_the_two_and_leaves_the_pad_alone() {
        let mut bindings = Bindings::default();
        assert!(bindings.bind(Action::Reload, "E".parse().unwrap()));
        assert_eq!(actions(&bindings, "E"), [Action::Reload]);
        assert_eq!(actions(&bindings, "R"), [Action::Use]);
        assert!(actions(&bindings, "PadWest").contains(&Action::Reload));
    }

    #[test]
    fn unusable_bindings_are_refused_or_revert() {
        assert!(!Bindings::default().bind(Action::Accept, "MouseLeft".parse().unwrap()));
        for json in [
            r#"{"accept": []}"#,
            r#"{"up": ["Wobble"]}"#,
            r#"{"jump": ["W"]}"#,
            "7",
        ] {
            assert_eq!(
                serde_json::from_str::<Bindings>(json).unwrap(),
                Bindings::default(),
                "{json}"
            );
        }
        let kept: Bindings = serde_json::from_str(r#"{"jump": ["X"]}"#).unwrap();
        assert_eq!(actions(&kept, "X"), [Action::Jump]);
    }
}
