//! What could be written next at a cursor, in a statement that is not finished.

use pest::Parser;

use super::expect::{Block, Expected, first_words, kind_stated};
use super::words::LINE_ENDS;
use super::{Grammar, Rule};

/// The keywords with which a region may begin.
const REGION_WORDS: [&str; 7] = ["all", "edge", "row", "rows", "column", "columns", "floor"];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Keyword(String),
    /// Of a colour, a region or a curve.
    Name,
    Region,
    Direction,
}

/// `before` is the whole source up to the start of a word. Also gives its last statement so far.
pub(crate) fn wanted_after(before: &str) -> (Vec<Wanted>, String) {
    match unfinished_statement(before) {
        Some((block, statement)) => (wanted(block, &statement), statement),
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

/// Blocks do not nest, so the nearest brace decides. A lone one has its head on the line above.
fn enclosing_block<'l>(nearest_first: impl Iterator<Item = &'l String>) -> Option<Block> {
    let head = nearest_first
        .skip_while(|line| !line.contains(['{', '}']))
        .map(|line| line.trim().trim_start_matches('{'))
        .find(|line| !line.is_empty());
    match head {
        None => Some(Block::File),
        Some(head) if head.contains('}') => Some(Block::File),
        Some(head) if head.starts_with("player") => Some(Block::Player),
        Some(head) if head.contains("arcs") => Some(Block::Arcs),
        Some(head) if head.contains("free") => Some(Block::Free),
        Some(_) => None,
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
    if let Some(kind) = kind_stated(statement) {
        expected.narrow_distance(kind);
    }
    let mut wanted = Vec::new();
    // To the grammar this is a name like any colour's.
    if expected.has(Rule::name)
        && statement.split([' ', ',']).rfind(|word| !word.is_empty()) == Some("onto")
    {
        wanted.push(Wanted::Keyword("empty".to_owned()));
    }
    for &rule in expected.rules() {
        match rule {
            Rule::name => wanted.push(Wanted::Name),
            Rule::direction => wanted.push(Wanted::Direction),
            Rule::region => {
                wanted.extend(REGION_WORDS.map(|word| Wanted::Keyword(word.to_owned())));
                wanted.push(Wanted::Region);
            }
            _ => wanted.extend(first_words(rule).into_iter().map(Wanted::Keyword)),
        }
    }
    wanted
}
