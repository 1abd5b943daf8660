//! Reads the values of flags. Each refusal says what to write instead.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::num::{IntErrorKind, ParseIntError};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};

use super::phrases::phrase;
use crate::compile::Symmetry;
use crate::messages::{Message, messages};
use crate::playtest::Level;
use crate::puzzles::Lengths;
use crate::{Diagnostic, Language, Paper, SheetFont, disk};

messages! {
    pub(in crate::cli) enum FlagValue {
        Between { least: String, most: String },
        AtLeast { least: String },
        TooLarge,
        Seconds,
        Level,
        Symmetry,
        UnreadableFont { reason: Message },
        HugeFont { megabytes: u64 },
    }
}

/// A whole number within bounds, both included.
pub(super) fn between<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| match text.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(phrase(FlagValue::Between { least: least.to_string(), most: most.to_string() })),
    }
}

/// A whole number, as large as its type can hold.
pub(super) fn at_least<T>(least: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr<Err = ParseIntError> + PartialOrd + Display + Copy,
{
    move |text| match text.parse::<T>() {
        Ok(number) if number >= least => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
            Err(phrase(FlagValue::TooLarge))
        }
        _ => Err(phrase(FlagValue::AtLeast { least: least.to_string() })),
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| phrase(FlagValue::Seconds))
}

pub(super) fn level(text: &str) -> Result<Level, String> {
    text.parse().ok().and_then(Level::new).ok_or_else(|| phrase(FlagValue::Level))
}

pub(super) fn lengths(text: &str) -> Result<Lengths, String> {
    text.parse().map_err(phrase)
}

pub(super) fn symmetry(text: &str) -> Result<Symmetry, String> {
    text.parse().map_err(|_| phrase(FlagValue::Symmetry))
}

pub(super) fn paper(text: &str) -> Result<Paper, String> {
    text.parse().map_err(|fault: Diagnostic| phrase(fault.to_message()))
}

pub(super) fn language() -> impl TypedValueParser<Value = Language> {
    let codes = Language::ALL.map(Language::code);
    PossibleValuesParser::new(codes).map(|code| Language::from_code(&code))
}

pub(super) fn font() -> impl TypedValueParser<Value = SheetFont> {
    PathBufValueParser::new().try_map(|path| read_font(path).map_err(phrase))
}

fn read_font(path: PathBuf) -> Result<SheetFont, Message> {
    /// Well above the largest collections for Chinese, Japanese and Korean.
    const MOST_MEGABYTES: u64 = 512;
    const MOST_BYTES: u64 = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| FlagValue::UnreadableFont { reason: disk::reason(&error) })?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(FlagValue::HugeFont { megabytes: MOST_MEGABYTES }.into());
    }
    SheetFont::from_bytes(bytes).map_err(|fault| fault.to_message())
}
