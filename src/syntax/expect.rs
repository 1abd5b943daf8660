//! What the grammar would accept next, for completion and for messages.

use pest::Parser;
use pest::error::{Error, ErrorVariant, InputLocation};

use super::options::{is_foreign_option, options_of, takes_directions};
use super::{Grammar, Rule};
use crate::board::MoveKind;

/// Where a line stands, which decides what it may say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    File,
    Player,
    Arcs,
    Free,
}

impl Place {
    pub fn one_line(self) -> Rule {
        match self {
            Self::File => Rule::lone_statement,
            Self::Player => Rule::lone_rule,
            Self::Arcs => Rule::lone_curve,
            Self::Free => Rule::lone_free_item,
        }
    }
}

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
    statement_in(before)
        .map_or_else(Default::default, |(place, statement)| (wanted(place, &statement), statement))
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
    let continued: Vec<&str> = earlier
        .iter()
        .map(String::as_str)
        .take_while(|line| line.trim_end().ends_with(','))
        .collect();
    let joined =
        continued.into_iter().rev().chain([last]).collect::<Vec<_>>().join(" ").to_lowercase();
    let outer = [&joined].into_iter().chain(&earlier).skip_while(|line| !line.contains(['{', '}']));
    let mut heads =
        outer.map(|line| line.trim().trim_start_matches('{')).filter(|line| !line.is_empty());
    let place = match heads.next().filter(|head| !head.contains('}')) {
        None => Place::File,
        Some(head) if head.starts_with("player") => Place::Player,
        Some(head) if head.contains("arcs") => Place::Arcs,
        Some(head) if head.contains("free") => Place::Free,
        Some(_) => return None,
    };
    Some((place, joined.rsplit('{').next()?.trim_start().to_owned()))
}

pub(super) fn wanted(place: Place, statement: &str) -> Vec<Wanted> {
    // No rule takes this character, so the parser fails on it and says what it had hoped for.
    let probe = format!("{statement}\u{1}");
    let Err(failure) = Grammar::parse(place.one_line(), &probe) else { return Vec::new() };
    let (at, Expected(positives)) = Expected::of(&failure);
    let keywords = |words: Vec<String>| words.into_iter().map(Wanted::Keyword);
    let wanted = |rule: Rule| match rule {
        Rule::name => vec![Wanted::Name],
        Rule::direction => vec![Wanted::Direction],
        Rule::region => {
            let words =
                ["all", "edge", "row", "rows", "column", "columns", "floor"].map(String::from);
            keywords(words.into()).chain([Wanted::Region]).collect()
        }
        _ => keywords(first_words(rule)).collect(),
    };
    positives.into_iter().filter(|_| at + 1 == probe.len()).flat_map(wanted).collect()
}

/// The tokens that the parser would have accepted.
pub(super) struct Expected(Vec<Rule>);

impl Expected {
    /// Also says where the parser stopped.
    pub fn of(failure: &Error<Rule>) -> (usize, Self) {
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = failure.location;
        match &failure.variant {
            ErrorVariant::ParsingError { positives, .. } => (at, Self(positives.clone())),
            ErrorVariant::CustomError { .. } => (at, Self(Vec::new())),
        }
    }

    /// The grammar lets any move have directions and any option. This leaves what one kind takes.
    pub fn narrow(&mut self, kind: MoveKind) {
        let has_options = options_of(kind).next().is_some();
        let is_among_options = self.has(Rule::kw_majority);
        self.0.retain(|&rule| match rule {
            Rule::direction => takes_directions(kind),
            Rule::comma => has_options,
            _ => {
                !is_among_options
                    || !first_words(rule).iter().any(|word| is_foreign_option(word, kind))
            }
        });
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.0.contains(&rule)
    }

    pub fn keywords(&self) -> Vec<String> {
        self.0.iter().flat_map(|&rule| first_words(rule)).collect()
    }

    /// In words, and none if only the end of the line could come.
    pub fn choices(&self) -> Vec<String> {
        let keywords = self
            .keywords()
            .into_iter()
            .map(|word| if word == "up" { "`up to`".into() } else { format!("`{word}`") });
        let mut choices: Vec<String> = Vec::new();
        for choice in
            self.0.iter().filter_map(|&rule| in_words(rule)).map(String::from).chain(keywords)
        {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        choices
    }
}

/// The keywords with which a rule may begin.
fn first_words(rule: Rule) -> Vec<String> {
    let words: &[&str] = match rule {
        Rule::inside => &["in"],
        Rule::sweep => &["from"],
        Rule::rows => &["row", "rows"],
        Rule::columns => &["column", "columns"],
        Rule::goal => &["win", "lose"],
        Rule::beyond => &["north", "east", "south", "west"],
        Rule::unit => &["mm", "cm", "in"],
        Rule::degrees => &["deg"],
        _ => {
            let name = format!("{rule:?}");
            return name
                .strip_prefix("kw_")
                .map(|word| word.replace('_', "-"))
                .into_iter()
                .collect();
        }
    };
    words.iter().map(|&word| word.to_owned()).collect()
}

fn in_words(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::number => "a whole number",
        Rule::size => "a size like `7 x 6`",
        Rule::decimal | Rule::length => "a number with its unit",
        Rule::angle => "an angle like `90deg`",
        Rule::point | Rule::open_round => "a point like `(0mm, 20mm)`",
        Rule::close_round => "`)`",
        Rule::string => "some text in double quotes",
        Rule::cell => "a cell like `d4`",
        Rule::range => "a range like `a1:d4`",
        Rule::column => "a column letter",
        Rule::region => "a region like `d4`, `a1:d4` or `rows 1 to 4`",
        Rule::name | Rule::member => "a name",
        Rule::direction => "a direction like `north`",
        Rule::symbol => "a symbol like `B` or `*`",
        Rule::picture | Rule::open => "`{`",
        Rule::close => "`}`",
        Rule::comma => "a comma",
        Rule::colon => "`:`",
        Rule::equals => "`=`",
        Rule::plus => "`+`",
        Rule::times => "`x`",
        _ => return None,
    })
}
