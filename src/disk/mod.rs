//! Reading, finding and replacing files, for the command line and the studio.

#![allow(clippy::disallowed_methods)]

mod fault;
mod links;
mod reading;
mod writing;

pub(crate) use fault::{failure, reason};
pub(crate) use links::Identity;
pub(crate) use reading::{files_under, has_ending, is_source, read, read_ordinary};
pub(crate) use writing::{Staged, hold_writes, replace_unchanged, stage};
