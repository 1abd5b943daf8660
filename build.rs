//! Lists the boards under `boards/`, so that the gallery can be built into the program.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[allow(clippy::disallowed_methods)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=boards");
    let mut paths: Vec<PathBuf> = Vec::new();
    for family in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("boards"))? {
        for entry in fs::read_dir(family?.path()).into_iter().flatten() {
            paths.push(entry?.path());
        }
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "board"));
    paths.sort_by_key(|path| path.with_extension(""));
    let mut list = String::from("&[");
    for path in &paths {
        let family = path.parent().and_then(Path::file_name).unwrap_or_default();
        let name = path.file_stem().unwrap_or_default();
        writeln!(
            list,
            "Entry {{ family: {family:?}, name: {name:?}, source: include_str!({path:?}) }},"
        )?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("gallery.rs"), list + "]")?;
    Ok(())
}
