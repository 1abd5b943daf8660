//! Searches for new boards. Each candidate is written as source and compiled like any other, so
//! what is measured is just what the designer gets.

mod grooves;
mod invention;
mod mutate;
mod pegs;
#[cfg(test)]
mod tests;
mod trial;
mod workshop;

pub(crate) use invention::Invention;
use workshop::Workshop;
pub(crate) use workshop::{InventFault, Wishes};

use crate::board::{Board, MoveKind};
use crate::compile::Symmetries;
use crate::playtest::Progress;

/// What a search changes in a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Craft {
    /// The ways in which marbles roll, in a game.
    Grooves,
    /// The start figure of a peg puzzle.
    Pegs,
}

impl Craft {
    /// `None` if the board has nothing that could be invented.
    pub fn of(board: &Board) -> Option<Self> {
        let has = |kind| board.design().players.iter().any(|player| player.has_move(kind));
        if board.is_puzzle() {
            has(MoveKind::Jump).then_some(Self::Pegs)
        } else {
            has(MoveKind::Roll).then_some(Self::Grooves)
        }
    }
}

/// Gives the best so far to `keep` whenever they change, best first.
pub(crate) fn invent(
    source: &str,
    original: &Board,
    wishes: &Wishes,
    progress: &Progress,
    keep: &mut dyn FnMut(Vec<Invention>),
) -> Result<(), InventFault> {
    let grid = original.grid();
    let symmetries = match Symmetries::new(grid, &wishes.symmetries) {
        Ok(symmetries) if symmetries.fit(grid) => symmetries,
        _ => return Err(InventFault::Symmetry),
    };
    let workshop = Workshop::new(source, original, wishes, progress)?;
    match Craft::of(original) {
        Some(Craft::Grooves) => grooves::search(&workshop, &symmetries, keep),
        Some(Craft::Pegs) => pegs::search(&workshop, &symmetries, keep)?,
        None => return Err(InventFault::NothingToInvent),
    }
    Ok(())
}
