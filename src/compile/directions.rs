//! Direction words, read against a layout.

use rustc_hash::FxHashSet;

use super::reporter::{Reporter, all_of};
use crate::board::{Direction, Directions, Grid, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::syntax::everyday_direction;
use crate::syntax::tree::Word;
use crate::text::{self, fold};

messages! {
    enum BadDirection {
        Unknown { word: Message },
        NotOnLayout { word: Message, layout: &'static str },
        ChoicesHelp { choices: Message },
        ConjunctionHelp,
        TiltHelp { tilt: String },
    }
}

/// One direction; `extras` are the other words that the statement would accept.
pub(super) fn single(
    word: &Word,
    tiling: Tiling,
    extras: &[&str],
) -> Result<Direction, Diagnostic> {
    tiling.direction(&fold(&word.value)).ok_or_else(|| unknown(word, tiling, extras))
}

/// One direction, or a word for several.
pub(super) fn group(word: &Word, grid: &Grid) -> Result<Directions, Diagnostic> {
    let tiling = grid.tiling();
    let folded = fold(&word.value);
    if let Some(direction) = tiling.direction(&folded) {
        return Ok(Directions::only(Some(direction)));
    }
    let groups =
        [("any", grid.any()), ("orthogonal", grid.orthogonal()), ("diagonal", tiling.diagonal())];
    let groups = groups.into_iter().filter(|(_, directions)| !directions.is_empty());
    if let Some((_, directions)) = groups.clone().find(|(name, _)| *name == folded) {
        return Ok(directions);
    }
    let names: Vec<&str> = groups.map(|(name, _)| name).collect();
    Err(unknown(word, tiling, &names))
}

/// All that a list of words names, or `default` for an empty list.
pub(super) fn list(
    words: &[Word],
    grid: &Grid,
    default: Directions,
    reporter: &mut Reporter,
) -> Option<Directions> {
    let mut seen = FxHashSet::default();
    let distinct = words.iter().filter(|word| seen.insert(&word.value));
    let named = all_of(distinct.map(|word| reporter.attempt(|| group(word, grid))))?;
    Some(named.into_iter().reduce(Directions::union).unwrap_or(default))
}

/// Rings know every word: their own, and the compass.
pub(super) fn exists_on_some_layout(folded: &str) -> bool {
    Tiling::Rings.direction(folded).is_some()
}

/// Gives an unknown direction a better cure, if marbles could roll that way down a slope although
/// no line runs that way.
pub(super) fn or_tilt(fault: Diagnostic, word: &Word, tiling: Tiling) -> Diagnostic {
    let folded = fold(&word.value);
    let is_compass = Direction::from_name(&folded).is_some() && !tiling.has_rows();
    if !is_compass && !matches!(folded.as_str(), "inward" | "outward") {
        return fault;
    }
    let help = BadDirection::TiltHelp { tilt: folded };
    Diagnostic::new(fault.code(), fault.cause().clone(), help).at(word.span)
}

fn unknown(written: &Word, tiling: Tiling, extras: &[&str]) -> Diagnostic {
    let folded = fold(&written.value);
    if matches!(folded.as_str(), "and" | "or") {
        let cause = BadDirection::Unknown { word: Message::quoted(folded) };
        return Diagnostic::new(Code::UnknownDirection, cause, BadDirection::ConjunctionHelp)
            .at(written.span);
    }
    let singles = tiling.any().iter().flatten().map(|direction| tiling.word(direction));
    let mut choices: Vec<&str> = singles.collect();
    choices.extend(extras);

    let exists_elsewhere = exists_on_some_layout(&folded) || folded == "diagonal";
    let word = Message::quoted(&written.value);
    let cause = if exists_elsewhere {
        BadDirection::NotOnLayout { word, layout: tiling.name() }
    } else {
        BadDirection::Unknown { word }
    };
    let help =
        BadDirection::ChoicesHelp { choices: Message::one_of(choices.iter().map(Message::quoted)) };
    let guess = match everyday_direction(&folded) {
        Some(meant) if can_be_written(meant, &choices) => Some(meant),
        None if !exists_elsewhere => text::nearest(&folded, choices.iter().copied()),
        _ => None,
    };
    Diagnostic::new(Code::UnknownDirection, cause, help).at(written.span).suggesting(guess)
}

fn can_be_written(words: &str, choices: &[&str]) -> bool {
    // Only a list, in which `any` may stand, has room for two words.
    let has_room = !words.contains(' ') || choices.contains(&"any");
    has_room && words.split(' ').all(|word| choices.contains(&word))
}
