//! Direction words, read against a layout.

use rustc_hash::FxHashSet;

use super::reporter::{Reporter, all_of};
use super::sides::{Sides, has_sides, relative};
use crate::board::{Colour, Direction, Directions, Grid, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::syntax::tree::Word;
use crate::syntax::{RELATIVE_DIRECTIONS, everyday_direction};
use crate::text::{self, fold};

messages! {
    enum BadDirection {
        Unknown { word: Message },
        NotOnLayout { word: Message, layout: &'static str },
        ChoicesHelp { choices: Message },
        ConjunctionHelp,
        NoLine { word: Message, layout: &'static str },
        NoLineHelp { choices: Message },
        Nobodys { word: Message },
        NobodysHelp,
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
    group_among(word, grid, std::iter::empty())
}

/// `others` are the words that the caller would have understood.
fn group_among(
    word: &Word,
    grid: &Grid,
    others: impl Iterator<Item = &'static str>,
) -> Result<Directions, Diagnostic> {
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
    let names: Vec<&str> = groups.map(|(name, _)| name).chain(others).collect();
    Err(unknown(word, tiling, &names))
}

/// All that a list of words names, or `default` for an empty list.
pub(super) fn list(
    words: &[Word],
    grid: &Grid,
    default: Directions,
    reporter: &mut Reporter,
) -> Option<Directions> {
    union_of(words, default, |word| reporter.attempt(|| group(word, grid)))
}

/// As [`list`], with the caller's reading of each word.
pub(super) fn union_of(
    words: &[Word],
    default: Directions,
    read: impl FnMut(&Word) -> Option<Directions>,
) -> Option<Directions> {
    let mut seen = FxHashSet::default();
    let distinct = words.iter().filter(|word| seen.insert(&word.value));
    let named = all_of(distinct.map(read))?;
    Some(named.into_iter().reduce(Directions::union).unwrap_or(default))
}

/// As [`group`], in a rule, where a word may also depend on the side that the player faces.
pub(super) fn of_player(
    word: &Word,
    grid: &Grid,
    sides: &Sides,
    seat: Colour,
    reporter: &mut Reporter,
) -> Option<Directions> {
    let tiling = grid.tiling();
    let folded = fold(&word.value);
    if !has_sides(tiling) {
        return reporter.attempt(|| group(word, grid));
    }
    if !is_relative(&folded) {
        return reporter.attempt(|| {
            let facing = sides.known(seat);
            let exists =
                |word: &&str| facing.is_some_and(|side| !relative(word, side, tiling).is_empty());
            group_among(word, grid, RELATIVE_DIRECTIONS.into_iter().filter(exists))
        });
    }
    let facing = sides.facing(seat, &folded, word.span, reporter)?;
    let directions = relative(&folded, facing, tiling);
    if directions.is_empty() {
        reporter.add(names_nothing(word, facing, tiling));
        return None;
    }
    Some(directions)
}

pub(super) fn is_relative(folded: &str) -> bool {
    RELATIVE_DIRECTIONS.contains(&folded)
}

/// The cause is the same for both of two players who face each other, and is reported once.
fn names_nothing(word: &Word, facing: Direction, tiling: Tiling) -> Diagnostic {
    let exists = |word: &&str| !relative(word, facing, tiling).is_empty();
    let choices: Vec<&str> = RELATIVE_DIRECTIONS.into_iter().filter(exists).collect();
    let slanted = format!("{}-diagonal", fold(&word.value));
    let guess = choices.contains(&slanted.as_str()).then_some(slanted);
    let cause = BadDirection::NoLine { word: Message::quoted(&word.value), layout: tiling.name() };
    let help =
        BadDirection::NoLineHelp { choices: Message::one_of(choices.iter().map(Message::quoted)) };
    Diagnostic::new(Code::UnknownDirection, cause, help).at(word.span).suggesting(guess)
}

/// A word like `forward` in a drawing, which is the same for all players.
pub(super) fn belongs_to_nobody(word: &Word) -> Diagnostic {
    let cause = BadDirection::Nobodys { word: Message::quoted(&word.value) };
    Diagnostic::new(Code::UnknownDirection, cause, BadDirection::NobodysHelp).at(word.span)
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
    if is_relative(&folded) && has_sides(tiling) {
        return belongs_to_nobody(written);
    }
    let singles = tiling.any().iter().flatten().map(|direction| tiling.word(direction));
    let mut choices: Vec<&str> = singles.collect();
    choices.extend(extras);

    let exists_elsewhere =
        exists_on_some_layout(&folded) || folded == "diagonal" || is_relative(&folded);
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
