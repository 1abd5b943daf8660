//! Write an abstract board game in a few lines of text.

mod board;
mod compile;
mod diagnostic;
mod engine;
mod geometry;
mod layout;
mod limits;
mod syntax;
mod text;

pub use diagnostic::Diagnostic;
