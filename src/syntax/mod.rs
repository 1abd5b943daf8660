//! Text to tree. Knows what can be written, never what it means on a board.

mod decode;
mod error;
mod expect;
mod node;
mod rules;
mod statements;
mod tokens;
pub(crate) mod tree;
mod values;

use pest::Parser;

pub(crate) use decode::{decode, encode_like, lost_bytes, with_line_ends_of};
pub(crate) use error::example;
pub(crate) use expect::{Wanted, wanted_after};
use node::Node;
pub(crate) use tokens::{Kind, Meaning, Token, tokens};
use tree::{Spanned, Statement};

use crate::diagnostic::{Code, Diagnostic, Span};
use crate::limits;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/board.pest"]
struct Grammar;

/// Reads every statement. One that cannot be read is reported and stands in the tree as
/// [`Statement::Broken`], so that later stages know what not to trust.
pub(crate) fn parse(source: &str, diagnostics: &mut Vec<Diagnostic>) -> Vec<Spanned<Statement>> {
    let unreadable = || vec![Spanned::new(Statement::Broken(tree::Topic::Layout), Span::default())];
    if source.len() > limits::SOURCE_BYTES {
        diagnostics.push(too_long());
        return unreadable();
    }
    match Grammar::parse(Rule::file, source) {
        Ok(pairs) => pairs
            .flat_map(|file| file.into_inner())
            .filter(|pair| pair.as_rule() != Rule::EOI)
            .map(|pair| statements::read(&Node::new(pair), diagnostics))
            .collect(),
        Err(failure) => {
            diagnostics.push(error::describe(&failure, source, 0, error::Place::File));
            unreadable()
        }
    }
}

pub(crate) fn too_long() -> Diagnostic {
    Diagnostic::new(
        Code::TooLarge,
        "this file is longer than 1 MiB, the limit for a board",
        "Check that it is the right file; ranges, `mirror` and `rotate` can shorten a long one.",
    )
}
