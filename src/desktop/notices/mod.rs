//! Notifications, and how they jostle in the corner.

pub mod rules;
mod view;

pub use view::{centre, sender_room, words_room};

use crate::ui::{Clock, Ease, Tween};
use rules::Inbox;

#[derive(Debug, Clone)]
pub enum Command {
    Dismiss(String),
    Hold(bool),
    Silence,
    Clear,
}

#[derive(Default)]
pub struct Notices {
    pub inbox: Inbox,
    /// Whether the pointer is resting on the pile.
    pub held: bool,
    /// The pile, and those that are still sliding off it.
    cards: Vec<Card>,
}

struct Card {
    id: String,
    present: Tween,
    /// How many are on top of it.
    depth: Tween,
}

impl Notices {
    /// Sends every card towards its place in the pile. Returns whether any has somewhere new to go.
    pub fn follow(&mut self, clock: &Clock) -> bool {
        let targets = |cards: &[Card]| -> Vec<_> {
            cards
                .iter()
                .map(|card| (card.present.target(), card.depth.target()))
                .collect()
        };
        let before = targets(&self.cards);
        for id in self.inbox.pile.iter().rev() {
            if self.cards.iter().all(|card| card.id != *id) {
                self.cards.push(Card {
                    id: id.clone(),
                    present: Tween::new(0.0, 0.4, Ease::Spring),
                    depth: Tween::new(0.0, 0.3, Ease::Out),
                });
            }
        }
        self.cards.retain_mut(|card| {
            let depth = self.inbox.pile.iter().position(|id| *id == card.id);
            card.present.go(depth.is_some(), clock);
            card.depth.go(
                depth.map_or(card.depth.target(), |depth| depth as f32),
                clock,
            );
            depth.is_some() || !card.present.has_arrived(clock)
        });
        self.held &= !self.inbox.pile.is_empty();
        before != targets(&self.cards)
    }

    pub fn obey(&mut self, command: Command, cx: &mut crate::ui::Cx) {
        match command {
            Command::Dismiss(id) => {
                self.inbox.dismiss(&id);
                self.held = false;
            }
            Command::Hold(held) => self.held = held,
            Command::Silence => {
                self.inbox.silenced ^= true;
                cx.set_flag("silenced");
            }
            Command::Clear => self.inbox.centre.clear(),
        }
    }
}
