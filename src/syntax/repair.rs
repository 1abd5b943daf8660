//! Looks for what a wrong line was meant to be. Every guess is tried on the grammar, so that a cure
//! is only offered if it works.

use std::ops::Range;

use pest::Parser;

use super::expect::{Expected, Place, Wanted, wanted};
use super::node::Node;
use super::options::{is_foreign_option, options_of};
use super::pattern::{self, Edit, LOOK_BACK};
use super::sense::Names;
use super::slips::{LAST_RESORTS, SLIPS};
use super::words::{self, Piece, everyday_direction, move_kind, statement_at, token_at};
use super::{Grammar, Rule};
use crate::board::Direction;
use crate::text::{self, quote};

const LONGEST_LINE: usize = 2000;
/// The work allowed for one line, in bytes parsed. Beginning a parse costs as much as a short line.
const BUDGET: usize = 30_000;
const COST_OF_A_PARSE: usize = 50;

/// Keywords that only hold a statement together, so that adding one chooses nothing for the writer.
const GLUE: [&str; 20] = [
    "when", "in", "to", "than", "of", "at", "after", "back", "ways", "moves", "radius", "step",
    "along", "and", "as", "over", "behind", "undo", "starts", "player",
];

pub(super) struct Repair {
    /// The whole line, if it could be made right. If not, the advice is about its first mistake.
    pub mended: Option<String>,
    pub advice: Vec<String>,
}

/// The first place at which a line goes wrong.
struct Snag {
    at: usize,
    /// `None` if the line follows the grammar, but makes no sense there.
    expected: Option<Expected>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trust {
    /// Of the word that the grammar stumbles on.
    Spelling,
    Slip,
    Guess,
}

struct Attempt {
    line: String,
    snag: Option<Snag>,
    /// Where the first change begins.
    changed: usize,
}

impl Attempt {
    fn follows_the_grammar(&self) -> bool {
        self.snag.as_ref().is_none_or(|snag| snag.expected.is_none())
    }

    fn unread(&self) -> usize {
        self.snag.as_ref().map_or(0, |snag| 1 + self.line.len() - snag.at)
    }
}

struct Mender<'m> {
    place: Place,
    names: &'m Names,
    budget: usize,
}

/// Mends one mistake after another, each time in the way that lets the most be read.
pub(super) fn repair(line: &str, place: Place, names: &Names) -> Option<Repair> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let mut mender = Mender { place, names, budget: BUDGET };
    let mut attempt = mender.read(line.to_owned(), line.len())?;
    let mut advice: Vec<String> = Vec::new();
    let mut second_best = None;
    while let Some((next, edit, trust)) = mender.best_step(&attempt) {
        let is_first = attempt.line == line;
        if !edit.advice.is_empty() && !advice.contains(&edit.advice) {
            advice.push(edit.advice);
        }
        if next.snag.is_none() {
            return Some(Repair { mended: Some(next.line), advice });
        } else if is_first && trust == Trust::Spelling && next.follows_the_grammar() {
            second_best = Some(Repair { mended: Some(next.line.clone()), advice: Vec::new() });
        } else if is_first && trust == Trust::Slip {
            second_best = Some(Repair { mended: None, advice: advice.clone() });
        }
        attempt = next;
    }
    second_best
}

impl Mender<'_> {
    /// `None` once the budget is spent.
    fn read(&mut self, line: String, changed: usize) -> Option<Attempt> {
        self.budget = self.budget.checked_sub(COST_OF_A_PARSE + line.len())?;
        let snag = match Grammar::parse(self.place.one_line(), &line) {
            Ok(pairs) => pairs
                .map(Node::new)
                .find_map(|statement| self.names.first_nonsense(&statement, changed))
                .map(|at| Snag { at, expected: None }),
            Err(_) if line.starts_with('#') && !line.contains(['\n', '\r']) => None,
            Err(failure) => {
                let (at, expected) = Expected::of(&failure);
                Some(Snag { at, expected: Some(expected) })
            }
        };
        Some(Attempt { line, snag, changed })
    }

    fn best_step(&mut self, current: &Attempt) -> Option<(Attempt, Edit, Trust)> {
        let mut best: Option<(Attempt, Edit, Trust)> = None;
        for (edit, trust) in self.guesses(&current.line, current.snag.as_ref()?) {
            let (line, end) = edit.apply(&current.line);
            let next = self.read(line, current.changed.min(edit.place.start))?;
            let Some(snag) = &next.snag else { return Some((next, edit, trust)) };
            // Taking a word away always reads on, and a slip whose own words are wrong was probably something else.
            let trust = if trust == Trust::Slip && (edit.text.is_empty() || snag.at < end) {
                Trust::Guess
            } else {
                trust
            };
            let reads_on = snag.at >= edit.place.start && next.unread() < current.unread();
            let is_progress =
                reads_on || (next.follows_the_grammar() && !current.follows_the_grammar());
            if is_progress && best.as_ref().is_none_or(|(best, ..)| next.unread() < best.unread()) {
                best = Some((next, edit, trust));
            }
        }
        best
    }

    /// The likeliest first.
    fn guesses(&mut self, line: &str, snag: &Snag) -> Vec<(Edit, Trust)> {
        let pieces = words::pieces(line);
        let index = pieces.partition_point(|piece| piece.place.end <= snag.at);
        let players = self.names.players;
        let mut guesses = Vec::new();
        let mut add =
            |edits: Vec<Edit>, trust| guesses.extend(edits.into_iter().map(|edit| (edit, trust)));
        add(pattern::edits(SLIPS, line, &pieces, index, players), Trust::Slip);
        add(self.respellings(line, &pieces, index), Trust::Spelling);
        add(
            snag.expected
                .iter()
                .filter_map(|expected| missing_unit(line, snag.at, expected))
                .collect(),
            Trust::Slip,
        );
        add(pattern::edits(LAST_RESORTS, line, &pieces, index, players), Trust::Guess);
        add(quoting(line, &pieces).into_iter().collect(), Trust::Slip);
        add(
            snag.expected
                .iter()
                .flat_map(|expected| missing_words(line, snag.at, expected))
                .collect(),
            Trust::Guess,
        );
        for earlier in (index.saturating_sub(LOOK_BACK)..index).rev() {
            add(self.respellings(line, &pieces, earlier), Trust::Guess);
        }
        guesses
    }

    /// The words that could stand in place of one piece, and look like it.
    fn respellings(&mut self, line: &str, pieces: &[Piece], index: usize) -> Vec<Edit> {
        let Some(piece) = pieces.get(index).filter(|piece| piece.is_word()) else {
            return Vec::new();
        };
        let start = piece.place.start;
        let written = token_at(&line[start..]).trim_end_matches(['.', '-']);
        if written.contains(|c: char| c.is_ascii_digit()) || written.eq_ignore_ascii_case("and") {
            return Vec::new();
        }
        self.budget = self.budget.saturating_sub(COST_OF_A_PARSE + start);
        let kind = move_kind(statement_at(pieces, index)).filter(|_| !piece.begins_statement);
        let folded = text::fold(written);
        let mut choices: Vec<String> = Vec::new();
        let mut meant = Vec::new();
        for wanted in wanted(self.place, &line[..start]) {
            match wanted {
                Wanted::Keyword(word)
                    if word == "edge"
                        || !kind.is_some_and(|kind| is_foreign_option(&word, kind)) =>
                {
                    choices.push(word);
                }
                Wanted::Direction => {
                    meant.extend(everyday_direction(&folded).map(String::from));
                    choices.extend(Direction::ALL.map(|direction| direction.name().to_owned()));
                    choices.extend(["any", "orthogonal", "diagonal"].map(String::from));
                    let option = text::nearest(written, kind.into_iter().flat_map(options_of));
                    meant.extend(
                        option
                            .filter(|option| *option != folded)
                            .map(|option| format!(", {option}")),
                    );
                }
                _ => {}
            }
        }
        choices.retain(|choice| *choice != folded);
        while let Some(nearest) = text::nearest(written, &choices).cloned() {
            choices.retain(|choice| *choice != nearest);
            meant.push(nearest);
        }
        meant
            .into_iter()
            .map(|text| Edit { place: start..start + written.len(), text, advice: String::new() })
            .collect()
    }
}

fn missing_words(line: &str, at: usize, expected: &Expected) -> Vec<Edit> {
    if at == 0 || line[..at].ends_with('\n') {
        return Vec::new();
    }
    let keywords = expected.keywords();
    let space = if line[..at].ends_with(char::is_whitespace) { "" } else { " " };
    let gap = if line[at..].starts_with(|c: char| !c.is_whitespace()) { " " } else { "" };
    let missing = |word: &str| Edit {
        place: at..at,
        text: format!("{space}{word}{gap}"),
        advice: format!("Add {}.", quote(word)),
    };
    let mut words: Vec<&str> =
        GLUE.into_iter().filter(|word| keywords.iter().any(|known| known == word)).collect();
    // `in` is also a unit, and `step` a kind of move.
    words.retain(|&word| {
        !expected.has(Rule::unit) && (word != "step" || !expected.has(Rule::kw_jump))
    });
    words.extend(expected.has(Rule::equals).then_some("="));
    words.into_iter().map(missing).collect()
}

/// The number before a place, if the grammar wanted a unit there.
pub(super) fn bare_number(line: &str, at: usize, expected: &Expected) -> Option<Range<usize>> {
    let before = line[..at].trim_end();
    let start =
        before.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ',')).len();
    let next = token_at(&line[at..]);
    let is_other_unit = next.starts_with(char::is_alphabetic)
        && !matches!(next, "to" | "x" | "step" | "radius" | "from");
    let wants_unit = expected.has(Rule::unit) || expected.has(Rule::degrees);
    (wants_unit && !is_other_unit && start < before.len()).then_some(start..before.len())
}

fn missing_unit(line: &str, at: usize, expected: &Expected) -> Option<Edit> {
    let place = bare_number(line, at, expected)?;
    let (usual, units) =
        if expected.has(Rule::unit) { ("mm", "`mm`, `cm` or `in`") } else { ("deg", "`deg`") };
    let digits = &line[place.clone()];
    // Inside a point, the comma of `(0,0)` is no decimal mark.
    let begins_point = line[..place.start].trim_end_matches([' ', '-']).ends_with('(')
        && line[at..].starts_with(')');
    let digits = if begins_point { digits.replace(',', "mm, ") } else { digits.to_owned() };
    Some(Edit { place, text: digits + usual, advice: format!("Write {units} after it.") })
}

/// Puts the end of a statement that takes a text between quotes, unless it begins with a whole text.
fn quoting(line: &str, pieces: &[Piece]) -> Option<Edit> {
    const QUOTES: [char; 10] = ['"', '“', '”', '„', '\'', '‘', '’', '`', '«', '»'];
    let words_before = match pieces.first()?.folded.as_str() {
        "board" | "about" | "by" => 1,
        "colour" | "color" => 2,
        _ => return None,
    };
    let first = pieces
        .iter()
        .skip(words_before)
        .find(|piece| !matches!(piece.folded.as_str(), ":" | "="))?;
    let written = &line[first.place.start..];
    let has_inner_quotes = written.ends_with('"') && written.matches('"').count() > 2;
    if written.contains(['\n', '\r']) || (written.starts_with(['"', '“', '„']) && !has_inner_quotes)
    {
        return None;
    }
    let inner = written.strip_prefix(QUOTES).unwrap_or(written);
    let inner =
        inner.strip_suffix(QUOTES).unwrap_or(inner).replace('\\', "\\\\").replace('"', "\\\"");
    let advice = if has_inner_quotes {
        "A quote inside a text is `\\\"`."
    } else {
        "A text stands between double quotes."
    };
    let place = pieces[words_before - 1].place.end..line.len();
    Some(Edit { place, text: format!(" \"{inner}\""), advice: advice.to_owned() })
}

/// The whole words in which two lines differ, taking in `also`: their place in the old one, and their new text.
pub(super) fn difference<'n>(
    old: &str,
    new: &'n str,
    also: Range<usize>,
) -> (Range<usize>, &'n str) {
    let same = |(a, b): &(char, char)| a == b;
    let length = |(c, _): (char, char)| c.len_utf8();
    let common_start: usize = old.chars().zip(new.chars()).take_while(same).map(length).sum();
    let common_start = common_start.min(also.start);
    let ends = old[common_start..].chars().rev().zip(new[common_start..].chars().rev());
    let common_end = ends.take_while(same).map(length).sum::<usize>().min(old.len() - also.end);

    let is_letter = |c: char| !c.is_whitespace();
    let mut start = old[..common_start].trim_end_matches(is_letter).len();
    let mut kept = old[old.len() - common_end..].trim_start_matches(is_letter).len();
    // Neither side may be empty or end in a space, so the change takes in a neighbour.
    let is_ragged = |part: &str| part.is_empty() || part.ends_with(char::is_whitespace);
    let is_cut_short = |start: usize, kept: usize| {
        [old, new].iter().any(|line| is_ragged(&line[start..line.len() - kept]))
    };
    if is_cut_short(start, kept) {
        kept = old[old.len() - kept..].trim_start().trim_start_matches(is_letter).len();
    }
    let begins_blank = [old, new].iter().any(|line| line[start..].starts_with(char::is_whitespace));
    if is_cut_short(start, kept) || begins_blank {
        start = old[..start].trim_end().trim_end_matches(is_letter).len();
    }
    (start..old.len() - kept, &new[start..new.len() - kept])
}
