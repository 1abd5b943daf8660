//! Reads a list of moves: their names, or column digits as Connect Four positions are published.

use super::failure::{Failure, Outcome};
use crate::engine::{digit_columns, is_digits};
use crate::messages::{Message, messages};
use crate::saved::move_words;
use crate::{Board, Game, text};

messages! {
    enum DigitsFault {
        Ambiguous { first: String, second: String },
        NoScore { list: Message },
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// `--moves`, where `7 2` may as well be two moves as a move and a score.
    Flag,
    /// A line of a batch, where it is a move and a score, as in the published files.
    Batch,
}

/// Each move of a list. Where digits name columns, a word of them is as many moves.
pub(super) fn split<'l>(board: &Board, list: &'l str) -> Vec<&'l str> {
    let mut moves = Vec::new();
    for word in move_words(list) {
        if is_digits(word) && digit_columns(board).is_ok() {
            moves.extend(word.split_inclusive(|_| true));
        } else {
            moves.push(word);
        }
    }
    moves
}

/// Plays a list, up to the first move that is refused.
pub(super) fn play(game: &mut Game, list: &str, origin: Origin) -> Result<(), Message> {
    let list = without_score(game.board(), list, origin)?;
    for text in split(game.board(), list) {
        game.play(text).map_err(|illegal| illegal.to_message())?;
    }
    Ok(())
}

/// The game after the moves of `--moves`.
pub(super) fn played_on<'b>(mut game: Game<'b>, list: &str) -> Outcome<Game<'b>> {
    play(&mut game, list, Origin::Flag).map_err(Failure::rejected)?;
    Ok(game)
}

fn number(word: &str) -> Option<i64> {
    text::fold(word).parse().ok()
}

/// A published position is one word of digits, and often a score after it. Any other list of
/// numbers could be read two ways, unless they are all single digits.
fn without_score<'l>(board: &Board, list: &'l str, origin: Origin) -> Result<&'l str, DigitsFault> {
    let words: Vec<&str> = move_words(list).collect();
    let [digits, ref rest @ ..] = words[..] else { return Ok(list) };
    let is_number = |word: &&str| is_digits(word) || number(word).is_some();
    if rest.is_empty() || !is_digits(digits) || !rest.iter().all(is_number) {
        return Ok(list);
    }
    let Ok(columns) = digit_columns(board) else { return Ok(list) };
    let is_column = |word: &&str| {
        word.len() == 1 && number(word).is_some_and(|column| (1..=columns as i64).contains(&column))
    };
    // A score counts the marbles that the winner has left, so it is at most half the cells.
    let highest_score = board.grid().len().div_ceil(2) as u64;
    let is_score = |word| number(word).is_some_and(|score| score.unsigned_abs() <= highest_score);
    match *rest {
        [second] if origin == Origin::Flag && words.iter().all(is_column) => {
            Err(DigitsFault::Ambiguous { first: digits.to_owned(), second: second.to_owned() })
        }
        [score] if is_score(score) => Ok(digits),
        _ if words.iter().all(|word| word.len() == 1) => Ok(list),
        _ => Err(DigitsFault::NoScore { list: Message::quoted(list.trim()) }),
    }
}
