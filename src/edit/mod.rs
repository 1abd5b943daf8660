//! Rewrites a source as a person would: its comments, and all that is not meant, stay as they are.

mod carry;
mod completion;
mod document;
mod format;
pub(crate) mod forms;
mod gaps;
mod glossary;
mod hover;
mod layers;
mod losses;
mod movements;
mod paint;
mod picture;
mod places;
mod refusal;
mod rewrite;
mod sketch;
mod slope;
mod spelling;
mod terms;
#[cfg(test)]
mod tests;
mod variants;

pub(crate) use document::Document;
pub(crate) use format::format;
pub(crate) use paint::{Brush, Stroke};
pub(crate) use refusal::EditRefusal;
pub(crate) use sketch::Sketch;
pub(crate) use slope::Slope;
pub(crate) use spelling::quoted;
pub(crate) use variants::{Revision, Target};
