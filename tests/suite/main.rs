//! The tests that use totike from outside, as one program so that it is linked once.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::disallowed_methods)]

mod board_file;
mod commands;
mod counts;
mod diagnostics;
mod gallery;
mod manual;
mod properties;
mod readers;
mod rules;
mod sheets;
mod support;
mod wording;
