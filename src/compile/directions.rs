//! Direction words, read against a layout.

use rustc_hash::FxHashSet;

use super::report::{Report, all_of};
use crate::board::{Direction, Directions, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::syntax::everyday_direction;
use crate::syntax::tree::Word;
use crate::text::{self, fold, quote};

fn single_words(tiling: Tiling) -> Vec<&'static str> {
    tiling.any().iter().flatten().map(|direction| tiling.word(direction)).collect()
}

/// One direction; `extras` are the other words that the statement would accept.
pub(super) fn single(
    word: &Word,
    tiling: Tiling,
    extras: &[&str],
) -> Result<Direction, Diagnostic> {
    tiling.direction(&fold(&word.value)).ok_or_else(|| unknown(word, tiling, extras))
}

pub(super) fn group(
    word: &Word,
    tiling: Tiling,
    extras: &[&str],
) -> Result<Directions, Diagnostic> {
    if let Some(direction) = tiling.direction(&fold(&word.value)) {
        return Ok(Directions::only(Some(direction)));
    }
    let groups = [
        ("any", tiling.any()),
        ("orthogonal", tiling.orthogonal()),
        ("diagonal", tiling.diagonal()),
    ];
    let groups = groups.into_iter().filter(|(_, directions)| !directions.is_empty());
    let folded = fold(&word.value);
    if let Some((_, directions)) = groups.clone().find(|(name, _)| *name == folded) {
        return Ok(directions);
    }
    let words: Vec<&str> = extras.iter().copied().chain(groups.map(|(name, _)| name)).collect();
    Err(unknown(word, tiling, &words))
}

/// All that a list of words names, or `default` for an empty list.
pub(super) fn list(
    words: &[Word],
    tiling: Tiling,
    default: Directions,
    report: &mut Report,
) -> Option<Directions> {
    let mut seen = FxHashSet::default();
    let distinct = words.iter().filter(|word| seen.insert(&word.value));
    let named = all_of(distinct.map(|word| report.attempt(|| group(word, tiling, &[]))))?;
    Some(named.into_iter().reduce(Directions::union).unwrap_or(default))
}

/// Where the layout has no lines that run that way, its marbles can still roll that way down a slope.
pub(super) fn or_tilt(fault: Diagnostic, word: &Word, tiling: Tiling) -> Diagnostic {
    let folded = fold(&word.value);
    let is_compass = Direction::from_name(&folded).is_some() && !tiling.has_rows();
    if !is_compass && !matches!(folded.as_str(), "inward" | "outward") {
        return fault;
    }
    let help =
        format!("To make marbles roll that way, tilt the board: `grooves {folded} along any`.");
    Diagnostic::new(fault.code(), fault.message(), help).at(word.span)
}

fn unknown(word: &Word, tiling: Tiling, extras: &[&str]) -> Diagnostic {
    let folded = fold(&word.value);
    if matches!(folded.as_str(), "and" | "or") {
        let help = "Only spaces stand between directions. Take it away.";
        return Diagnostic::new(
            Code::UnknownDirection,
            format!("`{folded}` is not a direction"),
            help,
        )
        .at(word.span);
    }
    let choices: Vec<&str> =
        single_words(tiling).into_iter().chain(extras.iter().copied()).collect();
    let exists_elsewhere = Tiling::Rings.direction(&folded).is_some() || folded == "diagonal";
    let message = if exists_elsewhere {
        format!("a layout of this kind ({}) has no direction {}", tiling.name(), quote(&word.value))
    } else {
        format!("{} is not a direction", quote(&word.value))
    };
    let help = format!(
        "Here you can write {}.",
        text::join(choices.iter().map(|choice| quote(choice)), "or")
    );
    // Only a list, in which `any` may stand, has room for two words.
    let is_usable = |meant: &&str| {
        meant.split(' ').all(|word| choices.contains(&word))
            && (!meant.contains(' ') || choices.contains(&"any"))
    };
    let guess = match everyday_direction(&folded) {
        Some(meant) => Some(meant).filter(is_usable),
        None => text::nearest(&folded, choices.iter().copied()).filter(|_| !exists_elsewhere),
    };
    Diagnostic::new(Code::UnknownDirection, message, help).at(word.span).suggesting(guess)
}
