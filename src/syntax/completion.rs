//! What could be written next at a cursor, in a statement that is not finished.

use pest::Parser;

use super::expect::{Block, Expected, first_words, kind_stated};
use super::words::{LINE_ENDS, after_also};
use super::{Grammar, Rule};

/// The keywords with which a region may begin.
const REGION_WORDS: [&str; 9] =
    ["all", "edge", "row", "rows", "column", "columns", "floor", "home row", "far row"];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Keyword(String),
    /// Of a colour, a region or a curve.
    Name,
    /// A kind's name, after a colour's or after `promote to`.
    Kind,
    Region,
    Direction,
    Tiling,
}

/// `before` is the whole source up to the start of a word. Also gives its last statement so far,
/// without an `also`.
pub(crate) fn wanted_after(before: &str) -> (Vec<Wanted>, String) {
    match unfinished_statement(before) {
        Some((block, line)) => {
            (wanted(block, &line), after_also(&line).unwrap_or(&line).to_owned())
        }
        None => (Vec::new(), String::new()),
    }
}

/// The statement that some text ends in, on one line and in lower case. `None` in a comment, a text
/// or a picture.
fn unfinished_statement(before: &str) -> Option<(Block, String)> {
    let mut lines = before.rsplit(LINE_ENDS);
    let last = lines.next().unwrap_or_default().to_lowercase();
    if last.contains('#') || last.matches('"').count() % 2 == 1 {
        return None;
    }
    let without_comment = |line: &str| line.split('#').next().unwrap_or_default().to_lowercase();
    let nearest_first: Vec<String> =
        lines.map(without_comment).filter(|line| !line.trim().is_empty()).collect();

    let continued = nearest_first.iter().take_while(|line| line.trim_end().ends_with(','));
    let mut parts: Vec<&str> = [&last].into_iter().chain(continued).map(String::as_str).collect();
    parts.reverse();
    let joined = parts.join(" ");

    let block = enclosing_block([&joined].into_iter().chain(&nearest_first))?;
    let statement = joined.rsplit('{').next()?.trim_start();
    Some((block, statement.to_owned()))
}

/// The nearest brace that is still open decides. A lone one has its head on the line above.
fn enclosing_block<'l>(nearest_first: impl Iterator<Item = &'l String>) -> Option<Block> {
    let mut lines = nearest_first;
    let mut closed = 0;
    while let Some(line) = lines.next() {
        for (at, brace) in line.rmatch_indices(['{', '}']) {
            match (brace, closed) {
                ("}", _) => closed += 1,
                (_, 1..) => closed -= 1,
                _ if line[..at].trim().is_empty() => return block_headed(lines.next()?),
                _ => return block_headed(&line[..at]),
            }
        }
    }
    Some(Block::File)
}

/// `None` for a picture.
fn block_headed(before_brace: &str) -> Option<Block> {
    let head = before_brace.rsplit('{').next()?.split_whitespace();
    match head.skip_while(|&word| word == "also").collect::<Vec<_>>().as_slice() {
        ["variant", ..] => Some(Block::Variant),
        ["player", ..] => Some(Block::Player),
        ["kind", ..] => Some(Block::Kind),
        ["layout", "arcs"] => Some(Block::Arcs),
        ["layout", "free"] => Some(Block::Free),
        _ => None,
    }
}

/// Nothing if the statement has gone wrong before its end.
pub(super) fn wanted(block: Block, statement: &str) -> Vec<Wanted> {
    // No rule takes this character, so the parser fails on it and says what it had hoped for.
    let probe = format!("{statement}\u{1}");
    let Err(failure) = Grammar::parse(block.one_line(), &probe) else { return Vec::new() };
    let (at, mut expected) = Expected::of(&failure);
    if at != statement.len() {
        return Vec::new();
    }
    if let Some(kind) = kind_stated(after_also(statement).unwrap_or(statement)) {
        expected.narrow_second_word(kind);
    }
    expected.narrow_flip(after_also(statement).unwrap_or(statement));
    let mut wanted = Vec::new();
    for &rule in expected.rules() {
        match rule {
            Rule::name if statement.trim_end().ends_with("promote to") => wanted.push(Wanted::Kind),
            Rule::name | Rule::marbles => wanted.push(Wanted::Name),
            Rule::kind_name | Rule::before_inside => wanted.push(Wanted::Kind),
            Rule::direction => wanted.push(Wanted::Direction),
            Rule::tiling_name => wanted.push(Wanted::Tiling),
            Rule::language | Rule::before_text => wanted.push(Wanted::Keyword("hu".to_owned())),
            Rule::region => {
                wanted.extend(REGION_WORDS.map(|word| Wanted::Keyword(word.to_owned())));
                wanted.push(Wanted::Region);
            }
            _ => wanted.extend(first_words(rule).into_iter().map(Wanted::Keyword)),
        }
    }
    wanted
}
