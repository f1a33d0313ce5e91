//! Catching a panic, so that a bundle can be written before the game stops.

use std::backtrace::Backtrace;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

#[derive(Debug, Default)]
pub struct Crash {
    pub message: String,
    pub backtrace: String,
}

thread_local! {
    /// The last panic on this thread. One on another thread, such as a sound driver's, ends only that.
    static LAST: RefCell<Crash> = RefCell::default();
}

pub fn guard<T>(work: impl FnOnce() -> T) -> Result<T, Crash> {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            LAST.set(Crash {
                message: info.to_string().replace('\n', " "),
                backtrace: Backtrace::force_capture().to_string(),
            });
            usual(info);
        }));
    });
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| LAST.take())
}
