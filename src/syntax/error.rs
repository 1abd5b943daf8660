//! Turns the parser's expectations into a sentence that a designer can act on.

use std::ops::Range;

use pest::Parser;
use pest::error::Error;

use super::expect::{Expected, Place};
use super::forms::{example_like, is_layout_word, is_statement_word};
use super::node::Node;
use super::options::{kind_named, options_of};
use super::repair::{self, Repair};
use super::sense::Names;
use super::words::{everyday_direction, is_invisible, token_at};
use super::{Grammar, Rule};
use crate::board::{Direction, MoveKind, Paint};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::text::{self, quote};

/// A repair takes many parses, and a file with more mistakes is hardly a board.
const MOST_REPAIRS: usize = 100;

pub(super) struct Explainer<'s> {
    source: &'s str,
    names: Names,
    repairs: usize,
}

/// A line, and the place in it at which it goes wrong.
struct Stumble<'l> {
    line: &'l str,
    /// Where the line begins in the file.
    offset: usize,
    at: usize,
}

impl<'s> Explainer<'s> {
    pub fn new(source: &'s str, statements: &[Node]) -> Self {
        Self { source, names: Names::new(statements), repairs: 0 }
    }

    /// Says why the grammar skipped this line.
    pub fn explain(&mut self, line: &Node, place: Place) -> Diagnostic {
        let Err(failure) = Grammar::parse(place.one_line(), line.text) else {
            return line.unreadable();
        };
        let (at, mut expected) = Expected::of(&failure);
        let stumble = Stumble { line: line.text, offset: line.span.start, at };
        let wants_option = expected.has(Rule::kw_chain);
        if let Some(kind) = stumble.move_kind() {
            expected.narrow(kind);
        }
        let comment = self.source[line.span.end..].trim_start_matches([' ', '\t']);
        if let Some(fault) =
            stumble.unclosed(&expected).or_else(|| stumble.lost_to(comment, self.source, &expected))
        {
            return fault;
        }
        if let Some(fault) = stumble.invisible() {
            return fault;
        }
        let plain = stumble.describe(&expected, place, wants_option);
        match self.repair(line, place) {
            Some(repair) => stumble.with_repair(&plain, repair),
            None => plain,
        }
    }

    /// The grammar takes any word for a direction. If one is none, but a word like `or` that shows
    /// the line to be built wrongly, that is the mistake.
    pub fn misplaced_word(&mut self, line: &Node, place: Place) -> Option<Diagnostic> {
        let at = self.names.first_nonsense(line, usize::MAX)?;
        let word = text::fold(token_at(&self.source[at..]));
        let directions = Direction::ALL.map(Direction::name).into_iter().chain([
            "any",
            "orthogonal",
            "diagonal",
        ]);
        let is_misspelt = word != "and" && text::nearest(&word, directions).is_some();
        if !line.has_direction_at(at) || everyday_direction(&word).is_some() || is_misspelt {
            return None;
        }
        let repair = self.repair(line, place).filter(|repair| repair.mended.is_some())?;
        let stumble =
            Stumble { line: line.text, offset: line.span.start, at: at - line.span.start };
        Some(stumble.with_repair(&stumble.misfit(String::new()), repair))
    }

    fn repair(&mut self, line: &Node, place: Place) -> Option<Repair> {
        self.repairs += 1;
        if self.repairs > MOST_REPAIRS {
            None
        } else {
            repair::repair(line.text, place, &self.names)
        }
    }
}

/// Words a failure to parse a whole file, which skipping its bad lines should never let happen.
pub(super) fn unreadable_file(failure: &Error<Rule>, source: &str) -> Diagnostic {
    let (at, expected) = Expected::of(failure);
    Stumble { line: source, offset: 0, at }.describe(&expected, Place::File, false)
}

fn syntax(
    message: impl Into<crate::messages::Message>,
    help: impl Into<crate::messages::Message>,
) -> Diagnostic {
    Diagnostic::new(Code::Syntax, message, help)
}

impl Stumble<'_> {
    fn span(&self, place: Range<usize>) -> Span {
        Span::new(self.offset + place.start, self.offset + place.end)
    }

    fn found(&self) -> Range<usize> {
        self.at..self.at + token_at(&self.line[self.at..]).len()
    }

    fn previous(&self) -> Range<usize> {
        let before = self.line[..self.at].trim_end();
        before.trim_end_matches(|c: char| !c.is_whitespace()).len()..before.len()
    }

    fn is_at_the_end(&self) -> bool {
        self.at == self.line.len() || self.line[self.at..].starts_with(['\n', '\r'])
    }

    fn move_kind(&self) -> Option<MoveKind> {
        let mut words = self.line[..self.at]
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty());
        words
            .next()
            .filter(|word| word.eq_ignore_ascii_case("move"))
            .and(words.next())
            .and_then(kind_named)
    }

    fn misfit(&self, help: String) -> Diagnostic {
        let (found, previous) =
            (quote(&self.line[self.found()]), quote(&self.line[self.previous()]));
        syntax(format!("{found} does not fit after {previous}"), help).at(self.span(self.found()))
    }

    /// Text that was pasted from elsewhere may bring one along, even inside a word.
    fn invisible(&self) -> Option<Diagnostic> {
        let found = self.found();
        let (at, c) = self.line[found.start..]
            .char_indices()
            .take_while(|(at, _)| *at <= found.len())
            .find(|(_, c)| is_invisible(*c))?;
        let message = format!("there is an invisible character here (U+{:04X})", u32::from(c));
        let start = found.start + at;
        Some(
            syntax(message, "Delete it, or type the line again.")
                .at(self.span(start..start + c.len_utf8())),
        )
    }

    fn unclosed(&self, expected: &Expected) -> Option<Diagnostic> {
        let code = || self.line.split(['\n', '\r']).filter_map(|row| row.split('#').next());
        let count = |brace: char| code().map(|row| row.matches(brace).count()).sum::<usize>();
        if let Some(brace) = self.line[..self.at].find('{').filter(|_| count('{') > count('}')) {
            let help = match self.line.matches('}').count() > count('}') {
                true => {
                    "`#` begins a comment, which hides the `}` after it. In a picture, write `-` for a gap."
                }
                false => "Add a `}` on a line of its own, after the last line that belongs inside.",
            };
            return Some(syntax("this `{` is never closed", help).at(self.span(brace..brace + 1)));
        }
        let rest = &self.line[self.at..];
        if !expected.has(Rule::string) || !rest.starts_with(['"', '“', '„', '”']) {
            return None;
        }
        let text = rest.split(['\n', '\r']).next().unwrap_or(rest);
        let help = match text.ends_with("\\\"") {
            true => "`\\\"` is a quote inside the text. Add a `\"` at its end, on the same line.",
            false => "Add a `\"` at its end, on the same line.",
        };
        Some(
            syntax("this text has no closing quote", help)
                .at(self.span(self.at..self.at + text.len())),
        )
    }

    /// A colour's code or a symbol that is missing because it begins with `#`.
    fn lost_to(&self, comment: &str, source: &str, expected: &Expected) -> Option<Diagnostic> {
        if !self.is_at_the_end() || !comment.starts_with('#') {
            return None;
        }
        let start = source.len() - comment.len();
        let word = comment.split(char::is_whitespace).next()?;
        if expected.has(Rule::symbol) {
            let fault = syntax(
                "`#` begins a comment, so it cannot be a symbol",
                "Write another symbol, like `X` or `*`.",
            );
            Some(fault.at(Span::new(start, start + 1)))
        } else if expected.has(Rule::string) && Paint::parse(word).is_some() {
            let fault = syntax(
                "outside quotes, `#` begins a comment",
                "A colour's code stands between double quotes.",
            );
            Some(
                fault
                    .at(Span::new(start, start + word.len()))
                    .suggesting(Some(format!("\"{word}\""))),
            )
        } else {
            None
        }
    }

    /// What is wrong and what could stand there, without a guess at what was meant.
    fn describe(&self, expected: &Expected, place: Place, wants_option: bool) -> Diagnostic {
        let choices = text::join(expected.choices(), "or");
        if self.at == 0 {
            return unknown_start(self.line, &choices, place).at(self.span(self.found()));
        }
        if let Some(number) = repair::bare_number(self.line, self.at, expected) {
            let message = format!("{} needs a unit", quote(&self.line[number.clone()]));
            return syntax(message, format!("Write {choices} after it.")).at(self.span(number));
        }
        let example = for_example(self.line);
        let options = self.move_kind().filter(|_| wants_option).map(options_in_words);
        let previous = self.previous();
        if self.is_at_the_end() && self.line[..previous.end].ends_with(',') {
            let help = match options {
                Some(options) => format!("Take the comma away. {options}"),
                None => format!("Take the comma away, or go on with {choices}."),
            };
            return syntax("nothing follows this comma", help)
                .at(self.span(previous.end - 1..previous.end));
        }
        if self.is_at_the_end() {
            // An empty span would be invisible, so a missing word is marked on the one before it.
            let message =
                format!("something is missing after {}", quote(&self.line[previous.clone()]));
            let choices = if choices.is_empty() { "the rest of the statement" } else { &choices };
            return syntax(message, format!("Add {choices}.{example}")).at(self.span(previous));
        }
        self.misfit(match options {
            Some(options) => format!("{options}{example}"),
            None if choices.is_empty() => {
                format!("The statement ends before it. Put `#` in front to make the rest a note.{example}")
            }
            None if expected.has(Rule::EOI) => format!("Here you can end the line, or write {choices}.{example}"),
            None => format!("Here you can write {choices}.{example}"),
        })
    }

    fn with_repair(&self, plain: &Diagnostic, repair: Repair) -> Diagnostic {
        const MOST_ADVICE: usize = 3;
        const LONGEST_SHOWN: usize = 100;
        let advice = repair.advice[..repair.advice.len().min(MOST_ADVICE)].join(" ");
        let marked = plain
            .span()
            .map_or(self.found(), |span| span.start - self.offset..span.end - self.offset);
        let Some(mended) = repair.mended else {
            return syntax(plain.message(), format!("{advice}{}", for_example(self.line)))
                .at(self.span(marked));
        };
        let (place, replacement) = repair::difference(self.line, &mended, marked);
        let fault = |help: &str| syntax(plain.message(), help).at(self.span(place.clone()));
        if advice.is_empty() && !replacement.contains(char::is_whitespace) {
            let is_only_choice =
                plain.help().starts_with(&format!("Here you can write `{replacement}`."));
            let help =
                if is_only_choice { for_example(self.line) } else { plain.help().to_owned() };
            return fault(help.trim_start()).suggesting(Some(replacement));
        }
        let is_short = !self.line.contains(['\n', '\r'])
            && mended.lines().all(|line| line.len() <= LONGEST_SHOWN);
        if !is_short {
            return fault(&advice).suggesting(Some(replacement));
        }
        let lines = mended.lines().map(|line| format!("`{}`", text::printable(line.trim())));
        let lead =
            if advice.is_empty() { "Write".to_owned() } else { format!("{advice} That gives") };
        fault(&format!("{lead} {}.", text::join(lines, "and then"))).mended_by(replacement)
    }
}

fn for_example(line: &str) -> String {
    example_like(line).map_or(String::new(), |example| format!(" For example: `{example}`."))
}

/// "`move turn` takes only the option `majority`."
pub(crate) fn options_in_words(kind: MoveKind) -> String {
    let options: Vec<String> = options_of(kind).map(quote).collect();
    let taken = match options.len() {
        0 => "no options".to_owned(),
        1 => format!("only the option {}", options[0]),
        _ => format!("the options {}", text::join(options, "and")),
    };
    format!("`move {}` takes {taken}.", kind.name())
}

fn unknown_start(line: &str, choices: &str, place: Place) -> Diagnostic {
    let found = token_at(line);
    let word = quote(found);
    match place {
        _ if found == "}" => {
            syntax("this `}` closes nothing", "Take it away, or add the `{` that it belongs to.")
        }
        Place::File if is_layout_word(found) => syntax(
            format!("{word} stands outside a layout"),
            "Move it between the braces of `layout arcs { }` or `layout free { }`.",
        ),
        Place::File => syntax(
            format!("no statement begins with {word}"),
            "A line begins with a word like `layout`, `arrows`, `players`, `move` or `win`; \
             a note to yourself begins with `#`.",
        ),
        _ if is_statement_word(found) => syntax(
            format!("{word} cannot stand between these braces"),
            format!("Move it below the `}}`. A line in here begins with {choices}."),
        ),
        _ => syntax(
            format!("no line between these braces can begin with {word}"),
            format!("A line in here begins with {choices}."),
        ),
    }
}
