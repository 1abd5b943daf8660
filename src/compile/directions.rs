//! Direction words, read against a layout.

use super::report::{Report, all_of};
use crate::board::{Direction, Directions, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::syntax::tree::Word;
use crate::text::{self, fold, quote};

/// Words that begin a move's options, and are taken for directions when the comma is forgotten.
const OPTION_WORDS: [&str; 15] = [
    "over",
    "chain",
    "compulsory",
    "longest",
    "fresh",
    "offer",
    "outnumber",
    "length",
    "free",
    "edge",
    "keep",
    "no",
    "distance",
    "gather",
    "again",
];

fn single_words(tiling: Tiling) -> Vec<&'static str> {
    tiling.any().iter().flatten().map(|direction| tiling.word(direction)).collect()
}

/// One direction; `extras` are the other words that the statement would accept.
pub(super) fn single(word: &Word, tiling: Tiling, extras: &[&str]) -> Result<Direction, Diagnostic> {
    tiling.direction(&fold(&word.value)).ok_or_else(|| unknown(word, tiling, extras))
}

pub(super) fn group(word: &Word, tiling: Tiling, extras: &[&str]) -> Result<Directions, Diagnostic> {
    let groups = [("any", tiling.any()), ("orthogonal", tiling.orthogonal()), ("diagonal", tiling.diagonal())];
    let groups = groups.into_iter().filter(|(_, directions)| !directions.is_empty());
    let folded = fold(&word.value);
    if let Some((_, directions)) = groups.clone().find(|(name, _)| *name == folded) {
        return Ok(directions);
    }
    let words: Vec<&str> = extras.iter().copied().chain(groups.map(|(name, _)| name)).collect();
    single(word, tiling, &words).map(|direction| Directions::only(Some(direction)))
}

/// All that a list of words names, or `default` for an empty list.
pub(super) fn list(words: &[Word], tiling: Tiling, default: Directions, report: &mut Report) -> Option<Directions> {
    if let Some(option) = words.iter().find(|word| OPTION_WORDS.contains(&fold(&word.value).as_str())) {
        let message = format!("{} is an option, but it stands among the directions", quote(&option.value));
        let help = format!("Put a comma before {}.", quote(&option.value));
        report.add(Diagnostic::new(Code::Syntax, message, help).at(option.span));
        return None;
    }
    let named = all_of(words.iter().map(|word| report.ok(group(word, tiling, &[]))))?;
    Some(named.into_iter().reduce(Directions::union).unwrap_or(default))
}

fn unknown(word: &Word, tiling: Tiling, extras: &[&str]) -> Diagnostic {
    let folded = fold(&word.value);
    let choices: Vec<&str> = single_words(tiling).into_iter().chain(extras.iter().copied()).collect();
    let exists_elsewhere = Tiling::Rings.direction(&folded).is_some() || folded == "diagonal";
    let message = if exists_elsewhere {
        format!("a layout of this kind ({}) has no direction {}", tiling.name(), quote(&word.value))
    } else {
        format!("{} is not a direction", quote(&word.value))
    };
    let mut help = format!("Here you can write {}.", text::join(choices.iter().map(|choice| quote(choice)), "or"));
    if exists_elsewhere && (!tiling.has_rows() || folded.ends_with("ward")) && extras.contains(&"none") {
        help = format!("To make marbles roll that way, tilt the board: `grooves {folded} along any`.");
    }
    let everyday = [("up", "north"), ("down", "south"), ("left", "west"), ("right", "east"), ("all", "any")];
    let meant =
        everyday.iter().find(|(said, meant)| *said == folded && choices.contains(meant)).map(|(_, meant)| *meant);
    let guess = meant.or_else(|| text::nearest(&folded, choices).filter(|_| !exists_elsewhere));
    Diagnostic::new(Code::UnknownDirection, message, help).at(word.span).suggesting(guess)
}
