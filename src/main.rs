//! The `malus` executable.

fn main() -> std::process::ExitCode {
    malus::cli::main()
}
