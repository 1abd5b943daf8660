//! A game on the page. The page keeps only the moves, and sends them with every request.

mod manners;
pub(super) mod misses;
mod notation;
pub(super) mod opponent;
pub(super) mod parts;
pub(super) mod position;
pub(super) mod saving;
mod standing;
#[cfg(test)]
mod tests;

use serde::Deserialize;

use self::parts::Turn;
use super::refusal::{Answer, Refusal};
use super::request::Text;
use crate::board::Cell;
use crate::{Board, Game};

#[derive(Deserialize)]
pub(super) struct Asked {
    #[serde(flatten)]
    pub text: Text,
    #[serde(default)]
    moves: Vec<String>,
    /// Those of the next turn that have been made.
    #[serde(default)]
    parts: Vec<String>,
    #[serde(default)]
    lang: String,
}

impl Asked {
    pub fn game<'b>(&self, board: &'b Board) -> Answer<Game<'b>> {
        played_on(Game::new(board), &self.moves)
    }

    pub fn turn<'b>(&self, game: &Game<'b>) -> Answer<Turn<'b>> {
        Turn::after(game.state(), &self.parts)
    }
}

pub(super) fn played_on<'b>(mut game: Game<'b>, moves: &[String]) -> Answer<Game<'b>> {
    for text in moves {
        game.play(text).map_err(|illegal| Refusal::unfit(illegal.to_message()))?;
    }
    Ok(game)
}

fn names(board: &Board, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| board.grid().name(cell).to_string()).collect()
}
