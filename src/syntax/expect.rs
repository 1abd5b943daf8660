//! What the grammar would accept next, for completion.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

use super::error::{Place, first_words};
use super::{Grammar, Rule};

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
    statement_in(before).map_or_else(Default::default, |(place, statement)| (wanted(place, &statement), statement))
}

/// The unfinished statement that some text ends in, on one line and in lower case.
fn statement_in(before: &str) -> Option<(Place, String)> {
    let code = |line: &str| line.split('#').next().unwrap_or_default().to_lowercase();
    let mut lines = before.rsplit(['\n', '\r']);
    let last = lines.next().unwrap_or_default();
    if last.contains('#') || last.matches('"').count() % 2 == 1 {
        return None;
    }
    let earlier: Vec<String> = lines.map(code).filter(|line| !line.trim().is_empty()).collect();
    let continued: Vec<&str> =
        earlier.iter().map(String::as_str).take_while(|line| line.trim_end().ends_with(',')).collect();
    let joined = continued.into_iter().rev().chain([last]).collect::<Vec<_>>().join(" ").to_lowercase();
    let outer = [&joined].into_iter().chain(&earlier).skip_while(|line| !line.contains(['{', '}']));
    let mut heads = outer.map(|line| line.trim().trim_start_matches('{')).filter(|line| !line.is_empty());
    let place = match heads.next().filter(|head| !head.contains('}')) {
        None => Place::File,
        Some(head) if head.starts_with("player") => Place::Player,
        Some(head) if head.contains("arcs") => Place::Arcs,
        Some(head) if head.contains("free") => Place::Free,
        Some(_) => return None,
    };
    Some((place, joined.rsplit('{').next()?.trim_start().to_owned()))
}

fn wanted(place: Place, statement: &str) -> Vec<Wanted> {
    // No rule takes this character, so the parser fails on it and says what it had hoped for.
    let probe = format!("{statement}\u{1}");
    let Err(failure) = Grammar::parse(place.one_line(), &probe) else { return Vec::new() };
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = failure.location;
    let ErrorVariant::ParsingError { positives, .. } = failure.variant else { return Vec::new() };
    let keywords = |words: Vec<String>| words.into_iter().map(Wanted::Keyword);
    let wanted = |rule: Rule| match rule {
        Rule::name => vec![Wanted::Name],
        Rule::direction => vec![Wanted::Direction],
        Rule::region => {
            let words = ["all", "edge", "row", "rows", "column", "columns", "floor"].map(String::from);
            keywords(words.into()).chain([Wanted::Region]).collect()
        }
        _ => keywords(first_words(rule)).collect(),
    };
    positives.into_iter().filter(|_| at + 1 == probe.len()).flat_map(wanted).collect()
}
