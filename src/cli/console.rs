//! Where messages are worded and written. Results go to standard output, and everything else to
//! standard error. Styles are taken out again where they are not wanted.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::failure::{Failure, Outcome, Status};
use crate::messages::{Language, Message, messages};
use crate::{Severity, disk, text};

pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const ERROR: Style = AnsiColor::Red.on_default().bold();

messages! {
    enum ConsoleFault {
        Unwritable { reason: Message },
    }
}

/// How the user wants to be answered.
#[derive(Clone, Copy)]
pub(super) struct Console {
    pub language: Language,
    pub is_json: bool,
}

impl Console {
    pub fn word(self, message: impl Into<Message>) -> String {
        message.into().word(self.language)
    }

    /// Writes without ending the line. A reader that has gone away is no failure.
    pub fn text(self, text: impl Display) -> Outcome {
        let mut stdout = anstream::stdout().lock();
        match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::unusable(ConsoleFault::Unwritable { reason: disk::reason(&error) }))
            }
            _ => Ok(()),
        }
    }

    pub fn line(self, line: impl Display) -> Outcome {
        self.text(format_args!("{line}\n"))
    }

    pub fn say(self, message: impl Into<Message>) -> Outcome {
        self.line(self.word(message))
    }

    pub fn json(self, value: &impl Serialize) -> Outcome {
        let json = serde_json::to_string(value).map_err(Failure::of_system)?;
        self.line(fully_escaped(json))
    }

    /// Says something on standard error.
    pub fn note(self, message: impl Into<Message>) {
        self.note_text(self.word(message));
    }

    pub fn note_text(self, text: impl Display) {
        let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
    }

    /// Tells the user of a failure, unless that has been done, and gives what is left of it.
    pub fn report(self, failure: Failure) -> Failure {
        if let Some(message) = failure.message {
            let lead = self.word(Severity::Error);
            let words = text::printable(&self.word(message));
            self.note_text(format_args!("{ERROR}{lead}{ERROR:#}: {words}"));
        }
        Failure::reported(failure.status)
    }

    /// Reports each failure as it comes, goes on past it, and ends with the worst.
    pub fn carry_on(self, outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
        let failures = outcomes.into_iter().filter_map(Result::err);
        let worst: Option<Status> = failures.map(|failure| self.report(failure).status).max();
        worst.map_or(Ok(()), |status| Err(Failure::reported(status)))
    }
}

/// JSON escapes only the first 32 control characters, and a terminal acts on more.
fn fully_escaped(json: String) -> String {
    if !json.contains(text::is_unprintable) {
        return json;
    }
    let escape = |c: char| {
        if text::is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }
    };
    json.chars().map(escape).collect()
}

pub(super) fn bold(text: impl Display) -> String {
    const BOLD: Style = Style::new().bold();
    format!("{BOLD}{text}{BOLD:#}")
}

/// How many columns a plain text takes.
pub(super) fn width(text: &str) -> usize {
    text.chars().count()
}

/// The width of a usual terminal.
pub(super) const COLUMNS: usize = 80;

/// Words on lines of at most 80 columns, each line after the first set in by `indent`. The first
/// line leaves that much room too, for a label.
pub(super) fn wrap<S: AsRef<str>>(words: impl IntoIterator<Item = S>, indent: &str) -> String {
    let mut text = String::new();
    let mut column = 0;
    for word in words {
        let length = width(word.as_ref());
        if column > 0 && indent.len() + column + 1 + length > COLUMNS {
            text.push('\n');
            text.push_str(indent);
            column = 0;
        } else if column > 0 {
            text.push(' ');
            column += 1;
        }
        text.push_str(word.as_ref());
        column += length;
    }
    text
}

/// Sentences on lines of at most 80 columns.
pub(super) fn paragraph(text: &str) -> String {
    wrap(text.split(' '), "")
}

/// Seconds as JSON gives them, to the microsecond.
pub(super) fn rounded_seconds(time: std::time::Duration) -> f64 {
    (time.as_secs_f64() * 1e6).round() / 1e6
}
