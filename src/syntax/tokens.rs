//! The words of a source as the grammar sees them, with its comments: for colouring and rewriting.

use pest::iterators::{Pair, Pairs};
use rustc_hash::FxHashSet;

use super::Rule;
use super::words::LINE_ENDS;
use crate::diagnostic::Span;
use crate::text::fold;

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Region,
    Colour,
    /// Of marble.
    Kind,
    Curve,
    Cell,
    Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Keyword,
    Name(Meaning),
    /// A name in the place that gives it its meaning.
    Definition(Meaning),
    Direction,
    Number,
    Unit,
    Text,
    Symbol,
    PictureRow,
    Open,
    Close,
    Comma,
    Times,
    /// Any other sign.
    Sign,
    Comment,
    /// A whole statement that cannot be read.
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
}

impl Token {
    pub fn text(self, source: &str) -> &str {
        &source[self.span.start..self.span.end]
    }
}

pub(super) fn of(file: Pairs<Rule>, source: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    for pair in file {
        collect(pair, Rule::file, source, &mut tokens);
    }
    settle_names(&mut tokens, source);
    tokens
}

/// The grammar cannot tell a colour from a kind, nor, after `colour` and in `without`, from a region.
fn settle_names(tokens: &mut [Token], source: &str) {
    let folded = |token: Token| fold(token.text(source));
    let defined = |meaning| -> FxHashSet<String> {
        let names = tokens.iter().filter(|token| token.kind == Kind::Definition(meaning));
        names.map(|&token| folded(token)).collect()
    };
    let regions = defined(Meaning::Region);
    let colours = defined(Meaning::Colour);
    let kinds = defined(Meaning::Kind);
    for index in 1..tokens.len() {
        if tokens[index].kind != Kind::Name(Meaning::Colour) {
            continue;
        }
        let name = folded(tokens[index]);
        let is_only_in =
            |names: &FxHashSet<String>| names.contains(&name) && !colours.contains(&name);
        tokens[index].kind = Kind::Name(match folded(tokens[index - 1]).as_str() {
            "region" => Meaning::Region,
            "kind" => Meaning::Kind,
            "colour" | "color" if is_only_in(&regions) => Meaning::Region,
            _ if is_only_in(&kinds) => Meaning::Kind,
            _ => Meaning::Colour,
        });
    }
}

fn collect(pair: Pair<Rule>, parent: Rule, source: &str, tokens: &mut Vec<Token>) {
    let rule = pair.as_rule();
    let start = pair.as_span().start();
    let text = pair.as_str();
    let parts = pair.into_inner();
    if !parts.is_empty() {
        // A kind is named as a player is.
        let rule = if (rule, parent) == (Rule::member, Rule::kind_block) { parent } else { rule };
        for part in parts {
            collect(part, rule, source, tokens);
        }
        return;
    }
    // The grammar lets these two swallow the line breaks and comments beside them.
    let span = match rule {
        Rule::open => Span::new(start + text.len() - 1, start + text.len()),
        Rule::comma => Span::new(start, start + 1),
        _ => Span::new(start, start + text.trim_end().len()),
    };
    collect_comments(source, span.start, tokens);
    if span.end > span.start {
        tokens.push(Token { kind: kind(rule, parent), span });
    }
}

/// The grammar passes over comments in silence, so they are found between the last token and `end`.
fn collect_comments(source: &str, end: usize, tokens: &mut Vec<Token>) {
    let mut read = tokens.last().map_or(0, |last| last.span.end);
    while let Some(hash) = source[read..end].find('#').map(|at| read + at) {
        let comment = source[hash..end].split(LINE_ENDS).next().unwrap_or_default();
        // A no-break space stays: in a file read in the wrong encoding it is half of a letter.
        read = hash + comment.trim_end_matches([' ', '\t']).len();
        tokens.push(Token { kind: Kind::Comment, span: Span::new(hash, read) });
    }
}

fn kind(rule: Rule, parent: Rule) -> Kind {
    match (rule, parent) {
        (Rule::name, Rule::named_region) => Kind::Definition(Meaning::Region),
        (Rule::name, Rule::member) => Kind::Definition(Meaning::Colour),
        (
            Rule::name,
            Rule::circle
            | Rule::circles
            | Rule::rosette
            | Rule::segment
            | Rule::spokes
            | Rule::polygon
            | Rule::star,
        ) => Kind::Definition(Meaning::Curve),
        (Rule::name, Rule::kind_block) => Kind::Definition(Meaning::Kind),
        (Rule::name, Rule::promote) | (Rule::kind_name, _) => Kind::Name(Meaning::Kind),
        (Rule::name, Rule::variant) => Kind::Definition(Meaning::Variant),
        (Rule::cell, Rule::free_cell) => Kind::Definition(Meaning::Cell),
        (Rule::name, Rule::region) => Kind::Name(Meaning::Region),
        (Rule::name, Rule::slope) => Kind::Name(Meaning::Curve),
        (Rule::name, _) => Kind::Name(Meaning::Colour),
        (Rule::cell | Rule::column, _) => Kind::Name(Meaning::Cell),
        (Rule::direction, _) => Kind::Direction,
        (Rule::number | Rule::decimal | Rule::one, _) => Kind::Number,
        (Rule::unit | Rule::degrees, _) => Kind::Unit,
        (Rule::string, _) => Kind::Text,
        (Rule::symbol, _) => Kind::Symbol,
        (Rule::picture_row, _) => Kind::PictureRow,
        (Rule::open, _) => Kind::Open,
        (Rule::close, _) => Kind::Close,
        (Rule::comma, _) => Kind::Comma,
        (Rule::times, _) => Kind::Times,
        (Rule::open_round | Rule::close_round | Rule::colon | Rule::equals | Rule::plus, _) => {
            Kind::Sign
        }
        (Rule::bad_statement | Rule::bad_line, _) => Kind::Broken,
        _ => Kind::Keyword,
    }
}
