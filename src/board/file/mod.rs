//! The board file: a design as versioned JSON. docs/board-file.md describes it.

mod faults;
mod format;
mod read;
mod scalars;
mod schema;
mod sizes;
mod versions;
mod wire;
mod write;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use schema::schema;

use super::{Design, validate};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use faults::{BoardFileFault, Damage, damaged, too_large, unreadable};

const FORMAT: &str = "totike-board";
const VERSION: u64 = 2;

pub(super) fn write(design: &Design) -> String {
    format::format(&serde_json::to_value(write::board_file(design)).unwrap_or_default())
}

pub(super) fn read(json: &str) -> Result<Design, Vec<Diagnostic>> {
    const MOST_REPORTED: usize = 10;
    let design = read_unvalidated(json).map_err(|fault| vec![fault])?;
    let faults: Vec<_> = validate::faults(&design).take(MOST_REPORTED).map(damaged).collect();
    if faults.is_empty() { Ok(design) } else { Err(faults) }
}

/// Reads the text several times, each time trusting it further: its header, so that a newer file is
/// called newer and not damaged; the lengths of its lists, so that a huge one is never built; and
/// only then all of it.
fn read_unvalidated(json: &str) -> Result<Design, Diagnostic> {
    if json.len() > limits::BOARD_FILE_BYTES {
        return Err(too_large(BoardFileFault::Bytes { limit: limits::BOARD_FILE_BYTES }));
    }
    parse::<Header>(json)?.check()?;
    parse::<sizes::Sizes>(json)?.check()?;
    let design = read::design(parse(json)?)?;
    if has_numbered_kind(&parse::<Rules>(json)?.players) {
        return Err(damaged(Damage::NumberedKind));
    }
    Ok(design)
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Diagnostic> {
    let body = json.trim_start_matches('\u{FEFF}');
    serde_json::from_str(body).map_err(|error| unreadable(json, &error))
}

#[derive(Deserialize)]
struct Rules {
    players: Value,
}

/// Inside a rule, serde would take a number for the `kind` that it has in that place.
fn has_numbered_kind(value: &Value) -> bool {
    match value {
        Value::Object(fields) => {
            value["kind"].is_number() || fields.values().any(has_numbered_kind)
        }
        Value::Array(items) => items.iter().any(has_numbered_kind),
        _ => false,
    }
}

/// The part that every version shares.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: scalars::Whole<u64>,
}

impl Header {
    fn check(&self) -> Result<(), Diagnostic> {
        let version = self.version.get();
        if self.format == "totike-game" {
            let help = BoardFileFault::SavedGameHelp;
            return Err(Diagnostic::new(Code::BadBoardFile, BoardFileFault::SavedGame, help));
        }
        if self.format != FORMAT || version == 0 {
            return Err(damaged(Damage::Foreign));
        }
        if version > VERSION {
            let cause = BoardFileFault::Newer { version, newest: VERSION };
            return Err(Diagnostic::new(Code::NewerBoardFile, cause, BoardFileFault::NewerHelp));
        }
        Ok(())
    }
}
