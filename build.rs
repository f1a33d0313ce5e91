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
    Ok(())
}
