//! What every fight is made of, whichever part it is in. Nothing here allocates once it is warm.

mod buffer;
mod flight;
mod live;
mod machine;
mod moves;
mod moveset;
mod pawn;
mod pool;
mod reaction;
mod stats;
mod weapon;

pub use buffer::{InputBuffer, Urgency};
pub use flight::{Flight, Sweep};
pub use live::LiveSet;
pub use machine::{Blend, CrossFade, Machine, Transition};
pub use moves::{Guard, Move, Phase, Playing, Press, next_move};
pub use moveset::{Chore, Dial, Edits, MoveSet};
pub use pawn::{Controller, Controllers, Pawn};
pub use pool::{Handle, Pool};
pub use reaction::{Poise, Reaction, Weight};
pub use stats::{Buff, Stats};
pub use weapon::{Ammunition, Handling, Weapon, WeaponEvent, WeaponSpec};
