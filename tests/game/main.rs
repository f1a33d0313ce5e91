//! Tests through the interfaces that players, writers and testers use.

mod allocation;
mod harness;
mod office;
mod scripts;
mod writing;
