//! The `malus` executable.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    malus::cli::main()
}
