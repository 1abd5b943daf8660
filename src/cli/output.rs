//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use serde_json::Value;

use super::{Outcome, Status};

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Writes without ending the line. A reader that has gone away is no failure.
pub(super) fn text(text: impl Display) -> Outcome {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(unusable(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn line(line: impl Display) -> Outcome {
    text(format_args!("{line}\n"))
}

pub(super) fn json(value: &Value) -> Outcome {
    // JSON escapes only the first 32 control characters; a terminal acts on more.
    let escape = |c: char| {
        if crate::text::is_unprintable(c) {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.to_string()
        }
    };
    let json = value.to_string();
    line(if json.contains(crate::text::is_unprintable) {
        json.chars().map(escape).collect()
    } else {
        json
    })
}

pub(super) fn note(note: impl Display) {
    let _ = anstream::stderr().write_all(format!("{note}\n").as_bytes());
}

fn error(message: impl Display) {
    note(format_args!("{ERROR}error{ERROR:#}: {}", crate::text::printable(&message.to_string())));
}

pub(super) fn unusable(message: impl Display) -> Status {
    error(message);
    Status::Unusable
}

pub(super) fn rejected(message: impl Display) -> Status {
    error(message);
    Status::Rejected
}

/// Words on lines of at most 80 columns, each line after the first set in by `indent`.
pub(super) fn wrap<S: AsRef<str>>(words: impl IntoIterator<Item = S>, indent: &str) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in words {
        let length = word.as_ref().chars().count();
        if column > 0 {
            let is_full = column + 1 + length + indent.len() > 80;
            text.push_str(if is_full { "\n" } else { " " });
            text.push_str(if is_full { indent } else { "" });
            column = if is_full { 0 } else { column + 1 };
        }
        text.push_str(word.as_ref());
        column += length;
    }
    text
}
