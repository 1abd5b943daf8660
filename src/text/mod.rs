//! Small helpers for text, which know nothing of boards.

mod lines;
mod prose;
#[cfg(feature = "studio")]
mod shell;
mod showing;
mod spelling;

pub(crate) use lines::{Lines, Utf16Offsets, Utf16Position};
pub(crate) use prose::*;
#[cfg(feature = "studio")]
pub(crate) use shell::shell_word;
pub(crate) use showing::{is_unprintable, printable, quote, shorten};
pub(crate) use spelling::{fold, is_dash, nearest, with_plain_dots};
