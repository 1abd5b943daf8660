//! Small helpers for text, which know nothing of boards.

mod lines;
mod prose;
mod showing;
mod spelling;

pub(crate) use lines::{Lines, Utf16Offsets, Utf16Position};
pub(crate) use prose::*;
pub(crate) use showing::{is_unprintable, printable, quote, shorten};
pub(crate) use spelling::{fold, is_dash, nearest, with_plain_dots};
