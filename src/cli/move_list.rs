//! Reads a list of moves: their names, or column digits as Connect Four positions are published.

use crate::engine::{digit_columns, is_digits};
use crate::{Board, Game, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// `--moves`, where `7 2` may as well be two moves as a move and a score.
    Flag,
    /// A line of a batch, where it is a move and a score, as in the published files.
    Batch,
}

/// Spaces or commas separate the words of a list.
pub(super) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// Each move of a list. Where digits name columns, a word of them is as many moves.
pub(super) fn split<'l>(board: &Board, list: &'l str) -> Vec<&'l str> {
    let mut moves = Vec::new();
    for word in words(list) {
        if is_digits(word) && digit_columns(board).is_ok() {
            moves.extend(word.matches(|_| true));
        } else {
            moves.push(word);
        }
    }
    moves
}

/// Plays a list, up to the first move that is refused.
pub(super) fn play(game: &mut Game, list: &str, origin: Origin) -> Result<(), String> {
    let list = without_score(game.board(), list, origin)?;
    split(game.board(), list)
        .into_iter()
        .try_for_each(|text| game.play(text))
        .map_err(|illegal| illegal.to_string())
}

fn number(word: &str) -> Option<i64> {
    text::fold(word).parse().ok()
}

/// A published position is one word of digits, and often a score after it. Any other list of
/// numbers could be read two ways, unless they are all single digits.
fn without_score<'l>(board: &Board, list: &'l str, origin: Origin) -> Result<&'l str, String> {
    let words: Vec<&str> = words(list).collect();
    let [digits, ref rest @ ..] = words[..] else { return Ok(list) };
    if rest.is_empty()
        || !is_digits(digits)
        || !rest.iter().all(|word| is_digits(word) || number(word).is_some())
    {
        return Ok(list);
    }
    let Ok(columns) = digit_columns(board) else { return Ok(list) };
    let is_column = |word: &&str| {
        word.len() == 1 && number(word).is_some_and(|n| (1..=columns as i64).contains(&n))
    };
    // A score counts the marbles that the winner has left, so it is at most half the cells.
    let is_score = |word| {
        number(word).is_some_and(|n| n.unsigned_abs() <= board.grid().len().div_ceil(2) as u64)
    };
    match *rest {
        [second] if origin == Origin::Flag && words.iter().all(is_column) => Err(format!(
            "`{digits} {second}` could be two moves, or a move and its score; write {digits}{second} or {digits}"
        )),
        [score] if is_score(score) => Ok(digits),
        _ if words.iter().all(|word| word.len() == 1) => Ok(list),
        _ => Err(format!(
            "{} is not a position and its score; write the column digits as one word, like 4453",
            text::quote(list.trim())
        )),
    }
}
