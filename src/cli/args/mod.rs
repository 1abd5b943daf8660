//! Reads the command line, and answers `--help` and wrong usage in the language that it asks for.

mod commands;
mod help;
mod misuse;
mod phrases;
mod starter;
#[cfg(test)]
mod tests;
mod values;

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{FromArgMatches, Parser};

pub(super) use commands::*;
pub(super) use help::{command, command_with_values};
pub(super) use starter::Starter;
pub(super) use values::FlagValue;

use super::console::Console;
use super::failure::Status;
use crate::Language;

/// The process's arguments. If they name nothing to run, they have been answered.
pub(super) fn parse() -> Result<Cli, Status> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    // Wording every help page takes as long as drawing a sheet, and a sound line needs none.
    if let Ok(cli) = Cli::try_parse_from(&words) {
        return Ok(cli);
    }
    let language = language_asked(&words);
    put_help_last(&mut words);
    let mut command = command_with_values(language);
    let matches = command.try_get_matches_from_mut(words);
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        let console = Console { language, is_json: false };
        if error.kind() == ErrorKind::MissingSubcommand {
            console.note_text(command.render_help().ansi().to_string().trim_end());
        } else if let Some(complaint) = misuse::complaint(&error) {
            console.note_text(complaint);
        } else {
            // This is help or the version, and a reader that has gone away is no failure.
            let _ = error.print();
        }
        if error.use_stderr() { Status::Unusable } else { Status::Done }
    })
}

/// Looks ahead for `--lang`, since the parser must have its words before it reads anything.
fn language_asked(words: &[OsString]) -> Language {
    let words = words.iter().map(|word| word.to_str().unwrap_or_default());
    let mut flags = words.take_while(|&word| word != "--");
    let mut code = "";
    while let Some(flag) = flags.next() {
        if flag == "--lang" {
            code = flags.next().unwrap_or_default();
        } else if let Some(value) = flag.strip_prefix("--lang=") {
            code = value;
        }
    }
    Language::from_code(code)
}

/// clap takes every word after `help` for a command's name, so `--lang` is moved ahead of it.
fn put_help_last(words: &mut [OsString]) {
    let [_program, rest @ ..] = words else { return };
    if rest.first().is_none_or(|first| first != "help") {
        return;
    }
    let is_flag = |word: &OsString| word.to_string_lossy().starts_with("--lang");
    let Some(flag) = rest.iter().position(is_flag) else { return };
    let length = if rest[flag] == "--lang" { 2 } else { 1 };
    if let Some(through_flag) = rest.get_mut(..flag + length) {
        through_flag.rotate_right(length);
    }
}
