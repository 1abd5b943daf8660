//! The flag `--font`.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::SheetFont;

/// Well above the largest collections for Chinese, Japanese and Korean.
const MOST_MEGABYTES: u64 = 512;

#[derive(Args)]
pub(super) struct FontArg {
    /// A .ttf, .otf or .ttc font for letters that the built-in one lacks; may be repeated
    #[arg(long = "font", value_name = "FILE", value_parser = PathBufValueParser::new().try_map(read))]
    pub fonts: Vec<SheetFont>,
}

fn read(path: PathBuf) -> Result<SheetFont, String> {
    let most = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)).map_err(
        |error| format!("cannot read it: {error}; give the path of a .ttf, .otf or .ttc file"),
    )?;
    if bytes.len() as u64 > most {
        return Err(format!("it is larger than {MOST_MEGABYTES} MB, the limit for a font"));
    }
    SheetFont::from_bytes(bytes).map_err(|error| error.to_string())
}
