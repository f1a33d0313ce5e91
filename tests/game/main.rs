//! Tests through the interfaces that players, writers and testers use.

mod harness;
mod scripts;
mod writing;
