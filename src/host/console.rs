//! On Windows the game opens no console, so what it has to say needs somewhere else to go.

use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Prints to the console that the game was started from, and says whether there is one.
pub fn attach() -> bool {
    // SAFETY: it takes no pointer, and fails harmlessly.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) != 0 }
}

/// Shows an error in a dialog, and waits for it to be dismissed.
pub fn alert(message: &str) {
    let message: Vec<_> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe { MessageBoxW(null_mut(), message.as_ptr(), w!("MalusOS"), MB_ICONERROR) };
}
