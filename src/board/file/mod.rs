//! The board file: a design as versioned JSON. docs/board-file.md describes it.

mod read;
mod scalars;
mod schema;
mod sizes;
mod wire;
mod write;

use serde::Deserialize;
use serde_json::Value;

pub use schema::schema;

use super::{Design, validate};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::{limits, text};

const FORMAT: &str = "totike-board";
const VERSION: u64 = 1;

pub(super) fn write(design: &Design) -> String {
    let mut json = String::new();
    lay_out(&serde_json::to_value(write::board_file(design)).unwrap_or_default(), 0, &mut json);
    json + "\n"
}

/// Gives each cell, line and rule a text line of its own: short, and kind to `diff`.
fn lay_out(value: &Value, depth: usize, json: &mut String) {
    let is_table = |value: &Value| {
        value
            .as_array()
            .is_some_and(|items| items.iter().any(|item| item.is_object() || item.is_array()))
    };
    let (brackets, entries): (_, Vec<(Option<&String>, &Value)>) = match value {
        Value::Object(fields) if fields.values().any(is_table) => {
            (['{', '}'], fields.iter().map(|(key, field)| (Some(key), field)).collect())
        }
        Value::Array(items) if is_table(value) && depth < 4 => {
            (['[', ']'], items.iter().map(|item| (None, item)).collect())
        }
        _ => return json.push_str(&value.to_string()),
    };
    json.push(brackets[0]);
    for (index, (key, entry)) in entries.into_iter().enumerate() {
        json.push_str(if index == 0 { "\n" } else { ",\n" });
        json.push_str(&"  ".repeat(depth + 1));
        json.extend(key.map(|key| format!("\"{key}\": ")));
        lay_out(entry, depth + 1, json);
    }
    json.push('\n');
    json.push_str(&"  ".repeat(depth));
    json.push(brackets[1]);
}

/// The part that every version shares, read first so that a newer file is called newer.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: scalars::Whole<u64>,
}

pub(super) fn read(json: &str) -> Result<Design, Vec<Diagnostic>> {
    const MOST_REPORTED: usize = 10;
    if json.len() > limits::BOARD_FILE_BYTES {
        return Err(vec![too_large("bytes", limits::BOARD_FILE_BYTES)]);
    }
    let unreadable = |error: serde_json::Error| vec![unreadable(json, &error)];
    let body = json.trim_start_matches('\u{FEFF}');
    let header: Header = serde_json::from_str(body).map_err(unreadable)?;
    if header.format == "totike-game" {
        return Err(vec![Diagnostic::new(
            Code::BadBoardFile,
            "this is a saved game, not a board",
            "Go on with it by `totike play`.",
        )]);
    }
    if header.format != FORMAT || header.version.0 == 0 {
        return Err(vec![damaged("it is not a totike board file")]);
    }
    if header.version.0 > VERSION {
        return Err(vec![Diagnostic::new(
            Code::NewerBoardFile,
            format!(
                "this board file has version {}, and this totike reads up to {VERSION}",
                header.version.0
            ),
            "Install a newer totike, or build the file again from its `.board` source.",
        )]);
    }
    serde_json::from_str::<sizes::Sizes>(body)
        .map_err(unreadable)?
        .check()
        .map_err(|fault| vec![fault])?;
    let design = read::design(serde_json::from_str(body).map_err(unreadable)?)
        .map_err(|fault| vec![fault])?;
    let faults = validate::faults(&design);
    if faults.is_empty() {
        return Ok(design);
    }
    Err(faults.iter().take(MOST_REPORTED).map(damaged).collect())
}

fn damaged(cause: impl AsRef<str>) -> Diagnostic {
    Diagnostic::new(
        Code::BadBoardFile,
        format!("this board file cannot be used: {}", text::shorten(cause.as_ref(), 200)),
        "Make it again from its `.board` source with `totike build`.",
    )
}

fn too_large(things: &str, limit: usize) -> Diagnostic {
    let message = format!("this board file has more than {limit} {things}");
    Diagnostic::new(Code::TooLarge, message, "That is the limit; make the board smaller.")
}

fn unreadable(json: &str, error: &serde_json::Error) -> Diagnostic {
    let line_start: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let start = json.floor_char_boundary(line_start + error.column().saturating_sub(1));
    damaged(error.to_string()).at(Span::new(start, json.ceil_char_boundary(start + 1)))
}
