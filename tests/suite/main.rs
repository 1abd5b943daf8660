//! The tests that use totike from outside, as one program so that it is linked once.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::disallowed_methods)]

mod board_file;
mod commands;
mod counts;
mod cures;
mod cutter;
mod diagnostics;
mod digits;
mod drawing_mistakes;
mod editing;
mod formats;
mod gallery;
mod grounds;
mod guidance;
mod hungarian;
mod keeping;
mod language;
mod language_server;
mod large_sources;
mod lettering;
mod looks;
mod manual;
mod marks;
mod pictures;
mod pitfalls;
mod playtesting;
mod proofs;
mod properties;
mod published_values;
mod readers;
mod recipes;
mod rules;
mod schema;
mod sheets;
mod solving;
mod stopping;
mod studio;
mod support;
mod tilings;
mod translated_mistakes;
mod turns;
mod variants;
mod verdicts;
mod wording;
mod worksheets;
