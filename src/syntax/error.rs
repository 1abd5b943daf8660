//! Turns the parser's expectations into a sentence that a designer can act on.

use pest::Parser;
use pest::error::{Error, ErrorVariant, InputLocation};

use super::node::Node;
use super::tree::Topic;
use super::{Grammar, Rule};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::text::{self, quote};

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

/// A statement's first word, its topic, and an example that is right.
type Form = (&'static str, Topic, &'static str);

const STATEMENTS: &[Form] = &[
    ("board", Topic::Text, "board \"My game\""),
    ("about", Topic::Text, "about \"Four in a row wins.\""),
    ("by", Topic::Text, "by \"Anna\""),
    ("layout", Topic::Layout, "layout square 7 x 6"),
    ("floors", Topic::Layout, "floors 2"),
    ("remove", Topic::Layout, "remove d4 + e5"),
    ("region", Topic::Regions, "region castle = c5:e7"),
    ("arrows", Topic::Grooves, "arrows south in rows 5 to 8"),
    ("groove", Topic::Grooves, "groove a1 to a4 to d4"),
    ("grooves", Topic::Grooves, "grooves east in rows 1 to 7"),
    ("mirror", Topic::Unknown, "mirror arrows left-right"),
    ("rotate", Topic::Unknown, "rotate arrows 4 ways"),
    ("copy", Topic::Unknown, "copy arrows a1:d4 to e5:h8, turn 90"),
    ("players", Topic::Colours, "players light, dark"),
    ("neutral", Topic::Colours, "neutral target as *"),
    ("colour", Topic::Text, "colour fox \"orangered\""),
    ("start", Topic::Start, "start light in rows 1 to 2"),
    ("player", Topic::Rules, "player fox { move step }"),
    ("supply", Topic::Rules, "supply 21"),
    ("setup", Topic::Rules, "setup 14, last starts"),
    ("move", Topic::Rules, "move jump any, chain"),
    ("take", Topic::Rules, "take back 1 to 2 after square"),
    ("win", Topic::Rules, "win when line 4"),
    ("lose", Topic::Rules, "lose when stuck"),
    ("score", Topic::Rules, "score most in floor 2"),
    ("draw", Topic::Rules, "draw after 200 moves"),
    ("claim", Topic::Text, "claim light wins"),
    ("print", Topic::Print, "print a4, pitch 25mm"),
];

const LAYOUT_LINES: &[Form] = &[
    ("circle", Topic::Layout, "circle rim at (0mm, 0mm) radius 90mm"),
    ("circles", Topic::Layout, "circles left at (0mm, 0mm) radius 20mm to 80mm step 20mm"),
    ("rosette", Topic::Layout, "rosette petals 8 at 45mm radius 45mm"),
    ("cell", Topic::Layout, "cell a1 at (0mm, 0mm)"),
    ("line", Topic::Layout, "line a1 b1 c1"),
];

/// The form that a line has, or was probably meant to have.
fn form_of(line: &str) -> Option<&'static Form> {
    let forms = || STATEMENTS.iter().chain(LAYOUT_LINES);
    let meant = text::nearest(token_at(line), forms().map(|form| form.0))?;
    forms().find(|form| form.0 == meant)
}

/// A right statement that begins with this word.
pub(crate) fn example(word: &str) -> Option<&'static str> {
    STATEMENTS.iter().chain(LAYOUT_LINES).find(|form| form.0 == word).map(|form| form.2)
}

pub(super) fn topic(line: &str) -> Topic {
    form_of(line).map_or(Topic::Unknown, |form| form.1)
}

/// The word, or else the one character, with which some text begins.
fn token_at(rest: &str) -> &str {
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | '\u{300}'..='\u{36F}');
    let end = match rest.find(|c| !in_word(c)) {
        Some(0) => rest.chars().next().map_or(0, char::len_utf8),
        found => found.unwrap_or(rest.len()),
    };
    &rest[..end]
}

/// Says why the grammar skipped this line.
pub(super) fn explain(line: &Node, place: Place) -> Diagnostic {
    match Grammar::parse(place.one_line(), line.text) {
        Err(failure) => describe(&failure, line.text, line.span.start, place),
        Ok(_) => line.unreadable(),
    }
}

/// Words a failure to parse `line`, which begins `offset` bytes into the file.
pub(super) fn describe(failure: &Error<Rule>, line: &str, offset: usize, place: Place) -> Diagnostic {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = failure.location;
    let expected = match &failure.variant {
        ErrorVariant::ParsingError { positives, .. } => Expected(positives),
        ErrorVariant::CustomError { .. } => Expected(&[]),
    };
    let (before, rest) = line.split_at_checked(at).unwrap_or((line, ""));
    let found = token_at(rest);
    let span = |start: usize, length: usize| Span::new(offset + start, offset + start + length);
    let syntax = |message: String, help: String| Diagnostic::new(Code::Syntax, message, help);
    let example = form_of(line).map_or(String::new(), |form| format!(" For example: `{}`.", form.2));
    // An empty span would be invisible, so a missing word is marked on the one before it.
    let previous = before.split_whitespace().next_back().unwrap_or("");
    let previous_span = span(before.trim_end().len() - previous.len(), previous.len());

    if before.is_empty() {
        return unknown_start(found, &expected, place).at(span(0, found.len()));
    }
    if let Some(brace) = unclosed_brace(line).filter(|&brace| brace < at) {
        let help = "Add a `}` on a line of its own, after the last line that belongs inside.";
        return syntax("this `{` is never closed".into(), help.into()).at(span(brace, 1));
    }
    if expected.has(Rule::string) && rest.starts_with(['"', '“', '„', '”']) {
        let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
        let help = "Add a `\"` at its end, on the same line.";
        return syntax("this text has no closing quote".into(), help.into()).at(span(at, length));
    }
    for (rule, units, usual) in [(Rule::unit, "`mm`, `cm` or `in`", "mm"), (Rule::degrees, "`deg`", "deg")] {
        if expected.has(rule)
            && (!found.starts_with(char::is_alphabetic) || matches!(found, "to" | "x" | "step" | "radius"))
        {
            let digits = previous.rsplit(['(', 'x']).next().unwrap_or(previous);
            let start = previous_span.end - digits.len();
            // Inside a point, the comma of `(0,0)` is no decimal mark.
            let comma = if previous.contains('(') { format!("{usual}, ") } else { ",".to_owned() };
            return syntax(format!("{} needs a unit", quote(digits)), format!("Write {units} after it."))
                .at(Span::new(start, previous_span.end))
                .suggesting(Some(text::shorten(digits, 20).replace(',', &comma) + usual));
        }
    }
    let choices = expected.choices();
    if rest.trim().is_empty() || found.starts_with(['\n', '\r']) {
        if previous.ends_with(',') {
            let help = format!("Take the comma away, or go on with {choices}.");
            let comma = Span::new(previous_span.end - 1, previous_span.end);
            return syntax("nothing follows this comma".into(), help).at(comma);
        }
        let message = format!("something is missing after {}", quote(previous));
        return syntax(message, format!("Add {choices}.{example}")).at(previous_span);
    }
    let guess = text::nearest(found, expected.keywords()).filter(|_| !found.contains(|c: char| c.is_ascii_digit()));
    let help = if let Some(repair) = repair(before, found, &rest[found.len()..], place) {
        repair
    } else if guess.as_ref().is_some_and(|guess| choices == quote(guess)) {
        example.trim().to_owned()
    } else if expected.has(Rule::EOI) && guess.is_none() {
        format!("Take it away, or begin a new line: each statement has its own.{example}")
    } else {
        format!("Here you can write {choices}.{example}")
    };
    syntax(format!("{} does not fit after {}", quote(found), quote(previous)), help)
        .at(span(at, found.len()))
        .suggesting(guess)
}

/// Tries the usual slips: if undoing one makes the line right, says how.
fn repair(before: &str, found: &str, after: &str, place: Place) -> Option<String> {
    let word = quote(found);
    let repairs = [
        (format!("{before}, {found}{after}"), format!("Put a comma before {word}.")),
        (format!("{before}+ {found}{after}"), format!("Put a `+` before {word}, to join the two regions.")),
        (format!("{before},{after}"), format!("Write a comma in place of {word}.")),
        (format!("{before}+{after}"), format!("Write `+` in place of {word}, to join the two regions.")),
        (format!("{before}{}{after}", found.replacen('-', ":", 1)), "Write a range with a colon, like `a1:d4`.".into()),
        (
            format!("{before}{found}{after}").replacen("hex", "hex rhombus", 1),
            "For two sizes, write `hex rhombus`.".into(),
        ),
    ];
    repairs.into_iter().find(|(line, _)| Grammar::parse(place.one_line(), line).is_ok()).map(|(_, advice)| advice)
}

fn unclosed_brace(line: &str) -> Option<usize> {
    line.find('{').filter(|_| line.matches('{').count() > line.matches('}').count())
}

fn unknown_start(found: &str, expected: &Expected, place: Place) -> Diagnostic {
    let is_in = |forms: &[Form]| forms.iter().any(|form| form.0.eq_ignore_ascii_case(found));
    let word = quote(found);
    let choices = expected.choices();
    let (message, help) = match place {
        _ if found == "}" => {
            ("this `}` closes nothing".to_owned(), "Take it away, or add the `{` that it belongs to.".to_owned())
        }
        Place::File if is_in(LAYOUT_LINES) => (
            format!("{word} stands outside a layout"),
            "Move it between the braces of `layout arcs { }` or `layout free { }`.".to_owned(),
        ),
        Place::File => (
            format!("no statement begins with {word}"),
            "A line begins with a word like `layout`, `arrows`, `players`, `move` or `win`; \
             a note to yourself begins with `#`."
                .to_owned(),
        ),
        _ if is_in(STATEMENTS) => (
            format!("{word} cannot stand between these braces"),
            format!("Move it below the `}}`. A line in here begins with {choices}."),
        ),
        _ => (
            format!("no line between these braces can begin with {word}"),
            format!("A line in here begins with {choices}."),
        ),
    };
    let guess = text::nearest(found, expected.keywords()).filter(|_| !is_in(STATEMENTS));
    Diagnostic::new(Code::Syntax, message, help).suggesting(guess)
}

/// The tokens that the parser would have accepted.
struct Expected<'e>(&'e [Rule]);

impl Expected<'_> {
    fn has(&self, rule: Rule) -> bool {
        self.0.contains(&rule)
    }

    fn keywords(&self) -> Vec<String> {
        self.0.iter().flat_map(|&rule| first_words(rule)).collect()
    }

    fn choices(&self) -> String {
        let keywords = self.keywords().into_iter().map(|word| format!("`{word}`"));
        let mut choices: Vec<String> = Vec::new();
        for choice in self.0.iter().filter_map(|&rule| in_words(rule)).map(String::from).chain(keywords) {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        if choices.is_empty() { "the rest of the statement".into() } else { text::join(choices, "or") }
    }
}

/// The keywords with which a rule may begin.
pub(super) fn first_words(rule: Rule) -> Vec<String> {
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
            return name.strip_prefix("kw_").map(|word| word.replace('_', "-")).into_iter().collect();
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
