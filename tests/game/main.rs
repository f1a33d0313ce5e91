//! Tests through the interfaces that players, writers and testers use.

mod access;
mod allocation;
mod bot;
mod bundles;
mod epilogue;
mod extras;
mod harness;
mod layers;
mod leftovers;
mod office;
mod part_one;
mod preview;
mod reading;
mod reload;
mod saves;
mod scripts;
mod shell;
#[cfg(feature = "steam")]
mod steam;
mod store;
mod storm;
mod tools;
mod typing;
mod window;
mod writing;
