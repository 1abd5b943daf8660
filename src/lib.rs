//! Write an abstract board game in a few lines of text.

mod board;
mod diagnostic;
mod geometry;
mod limits;
mod syntax;
mod text;

pub use diagnostic::Diagnostic;
