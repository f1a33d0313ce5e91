//! What ties the game to a machine: the window, the offscreen twin, the speakers and the disk.

pub mod bundle;
#[cfg(windows)]
pub mod console;
mod crash;
pub mod files;
mod offscreen;
mod session;
mod slots;
mod speakers;
#[cfg(feature = "steam")]
mod steam;
mod store;
mod watch;
mod window;

pub use crash::{Crash, guard};
pub use offscreen::Offscreen;
pub use session::Launch;
pub use slots::save_names;
pub use speakers::Speakers;
#[cfg(feature = "steam")]
pub use steam::Steam;
pub use store::Folders;
pub use window::play;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "there is no display to open a window on, so start the game from a desktop or play it \
         offscreen with: malus run -e 'click \"Start\"; shot screen.png'"
    )]
    NoDisplay,
    #[error("the game crashed ({0}); {1}")]
    Crashed(String, String),
    #[error("the window could not be opened: {0}")]
    Window(#[from] winit::error::OsError),
    #[error("the window system failed: {0}")]
    Events(#[from] winit::error::EventLoopError),
    #[error(transparent)]
    Gpu(#[from] crate::gfx::GpuError),
    #[error(transparent)]
    File(#[from] files::FileError),
}
