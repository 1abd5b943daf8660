//! The symmetries of a game. They are guessed from the cells' places on paper, and kept only if
//! they keep the lines, the grooves and every rule. The start need not be symmetric.

mod mirror;
mod rules;
#[cfg(test)]
mod tests;

use mirror::Mirror;

use crate::bitboard::congruences;
use crate::board::{Board, Cell, Colour, Design, Piece};

/// Of those that leave the players where they are. Each costs time at every position.
pub(super) const MOST_IMAGES: usize = 16;
/// Larger games are never searched deep enough for symmetries to repay finding them.
const MOST_CELLS: usize = 128;
const MOST_GUESSES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Symmetry {
    cells: Vec<Cell>,
    /// Whether the two players change places.
    pub exchanges: bool,
}

impl Symmetry {
    pub fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell.index()]
    }

    pub fn colour(&self, colour: Colour) -> Colour {
        match colour.index() {
            seat @ (0 | 1) if self.exchanges => Colour::new(1 - seat),
            _ => colour,
        }
    }

    pub fn piece(&self, piece: Piece) -> Piece {
        Piece::new(self.colour(piece.colour()), piece.kind())
    }

    fn then(&self, next: &Self) -> Self {
        let cells = self.cells.iter().map(|&cell| next.cell(cell)).collect();
        Self { cells, exchanges: self.exchanges != next.exchanges }
    }
}

/// They form a group, so that all the images of a position have the same images.
pub(super) fn symmetries(board: &Board) -> Vec<Symmetry> {
    let identity = Symmetry { cells: board.grid().cells().collect(), exchanges: false };
    let found = proven(board, &identity);
    let mut group = vec![identity];
    for symmetry in found {
        if !group.contains(&symmetry) {
            group = extended(&group, symmetry).unwrap_or(group);
        }
    }
    group
}

fn proven(board: &Board, identity: &Symmetry) -> Vec<Symmetry> {
    // Each field is named, so that a new one does not compile until it has been thought of.
    let Design {
        grid,
        grooves,
        players,
        swap,
        // Kinds and neutral colours stay as they are, and the moves played are part of a key.
        colours: _,
        kinds: _,
        draw_after: _,
        // These matter only until play begins.
        start: _,
        first: _,
        last_starts: _,
        // These have no part in play.
        title: _,
        about: _,
        translations: _,
        author: _,
        variant: _,
        regions: _,
        labels: _,
        claims: _,
        print: _,
    } = board.design();
    if grid.floors() > 1 || grid.len() > MOST_CELLS || remembers_cells(board) {
        return Vec::new();
    }
    let plain = Mirror::new(board, identity);
    let ground = plain.ground(grooves);
    let Some(rules) = plain.players() else { return Vec::new() };
    let keeps_rules = |symmetry: &Symmetry| {
        Mirror::new(board, symmetry).players().is_some_and(|image| image == rules)
    };
    let points: Vec<_> = grid.cells().map(|cell| grid.at(cell)).collect();
    let mut found = Vec::new();
    for images in congruences(&points).into_iter().take(MOST_GUESSES) {
        let cells = images.into_iter().map(Cell::new).collect();
        let keeping = Symmetry { cells, exchanges: false };
        if Mirror::new(board, &keeping).ground(grooves) != ground {
            continue;
        }
        let exchanging =
            (players.len() == 2 && !swap).then(|| Symmetry { exchanges: true, ..keeping.clone() });
        found.extend([keeping].into_iter().chain(exchanging).filter(keeps_rules));
    }
    found
}

/// Whether a position may name cells, which its images would have to name otherwise.
fn remembers_cells(board: &Board) -> bool {
    let mut traits = board.seats().map(|seat| board.traits(seat));
    traits.any(|traits| traits.has_fresh || traits.has_no_undo || traits.offers)
}

/// The least group that has one more member, unless it is too large.
fn extended(group: &[Symmetry], more: Symmetry) -> Option<Vec<Symmetry>> {
    let generators = [group, &[more]].concat();
    let mut members = generators.clone();
    let mut done = 0;
    while done < members.len() {
        for generator in &generators {
            let product = members[done].then(generator);
            if !members.contains(&product) {
                members.push(product);
            }
        }
        if members.iter().filter(|member| !member.exchanges).count() > MOST_IMAGES {
            return None;
        }
        done += 1;
    }
    Some(members)
}
