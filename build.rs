//! Picks the Libertinus faces out of `typst-assets`, whose other fonts are large and in part GPL.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    for (index, font) in typst_assets::fonts().take(6).enumerate() {
        fs::write(Path::new(&out).join(format!("serif-{index}.otf")), font)?;
    }
    // A file added to one of these folders has to reach the copy that is built in.
    for folder in ["content", "assets", "saves"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Valve's library is shipped beside the executable, where Linux does not look unless told.
    let linux = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux");
    if linux && env::var_os("CARGO_FEATURE_STEAM").is_some() {
        println!("cargo::rustc-link-arg-bins=-Wl,-rpath,$ORIGIN");
    }
    Ok(())
}
