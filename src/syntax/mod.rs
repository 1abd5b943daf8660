//! Text to tree. Knows what can be written, never what it means on a board.

mod decode;
mod error;
mod expect;
mod forms;
mod node;
mod options;
mod pattern;
mod repair;
mod rules;
mod sense;
mod slips;
mod statements;
mod tokens;
pub(crate) mod tree;
mod values;
mod words;

use pest::Parser;

pub(crate) use decode::{decode, encode_like, lost_bytes, with_line_ends_of};
pub(crate) use error::options_in_words;
pub(crate) use expect::{Wanted, wanted_after};
pub(crate) use forms::example;
use node::Node;
pub(crate) use options::{is_foreign_option, kinds_taking, options_of, takes_directions};
pub(crate) use tokens::{Kind, Meaning, Token, tokens};
use tree::{Spanned, Statement};
pub(crate) use words::everyday_direction;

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
        Ok(pairs) => {
            let lines = pairs.flat_map(|file| file.into_inner()).filter(|pair| pair.as_rule() != Rule::EOI);
            let lines: Vec<Node> = lines.map(Node::new).collect();
            let mut reader = statements::Reader::new(source, &lines, diagnostics);
            lines.into_iter().map(|line| reader.read(&line)).collect()
        }
        Err(failure) => {
            diagnostics.push(error::unreadable_file(&failure, source));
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
