//! Playing without a player: scripts, the bot, checkpoints and benchmarks.

pub mod access;
pub mod bench;
pub mod bot;

pub mod graph;
mod hands;
pub mod lint;
pub mod monkey;
pub mod saves;
pub mod script;
mod sight;
pub mod stats;
mod steering;
pub mod trailer;

pub use crate::game::checkpoints;
pub use hands::Hands;
pub use sight::Wanted;

/// Why a step, the bot or a benchmark could not go on.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Host(#[from] crate::host::Error),
    #[error(transparent)]
    File(#[from] crate::host::files::FileError),
    /// The game was not as expected.
    #[error("{0}")]
    Unmet(String),
}

pub type Done<T = ()> = Result<T, Failure>;

/// Fails with `cause` unless `holds`.
pub fn ensure(holds: bool, cause: impl FnOnce() -> String) -> Done {
    if holds {
        Ok(())
    } else {
        Err(Failure::Unmet(cause()))
    }
}
