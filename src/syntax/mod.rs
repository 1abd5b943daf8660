//! Text to tree. Knows what can be written, never what it means on a board.

mod decode;
mod error;
mod expect;
mod forms;
mod lists;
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
use pest::iterators::Pairs;

pub(crate) use decode::{decode, encode_like, lost_bytes, with_line_ends_of};
pub(crate) use error::options_in_words;
pub(crate) use expect::{Wanted, wanted_after};
pub(crate) use forms::example;
use node::Node;
pub(crate) use options::{is_foreign_option, kinds_taking, options_of, takes_directions};
pub(crate) use tokens::{Kind, Meaning, Token};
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
    read(source, file(source), diagnostics)
}

/// Both [`parse`] and [`tokens()`], for the price of one.
pub(crate) fn parse_with_tokens(
    source: &str,
    diagnostics: &mut Vec<Diagnostic>,
) -> (Vec<Spanned<Statement>>, Vec<Token>) {
    let file = file(source);
    let tokens = file.as_ref().map(|file| tokens::of(file.clone(), source)).unwrap_or_default();
    (read(source, file, diagnostics), tokens)
}

/// In the order of the text, with only white space between them.
pub(crate) fn tokens(source: &str) -> Vec<Token> {
    file(source).map(|file| tokens::of(file, source)).unwrap_or_default()
}

fn file(source: &str) -> Result<Pairs<'_, Rule>, Diagnostic> {
    if source.len() > limits::SOURCE_BYTES {
        return Err(too_long());
    }
    Grammar::parse(Rule::file, source).map_err(|failure| error::unreadable_file(&failure, source))
}

fn read(
    source: &str,
    file: Result<Pairs<Rule>, Diagnostic>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Spanned<Statement>> {
    match file {
        Ok(pairs) => {
            let lines =
                pairs.flat_map(|file| file.into_inner()).filter(|pair| pair.as_rule() != Rule::EOI);
            let lines: Vec<Node> = lines.map(Node::new).collect();
            let mut reader = statements::Reader::new(source, &lines, diagnostics);
            lines.into_iter().map(|line| reader.read(&line)).collect()
        }
        Err(fault) => {
            diagnostics.push(fault);
            vec![Spanned::new(Statement::Broken(tree::Topic::Layout), Span::default())]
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
