//! The scores, which decide a game that no goal does.

use crate::board::{Bits, Board, Colour, Colours, Marbles, Score, with_width};
use crate::engine::groups::{groups, territory};
use crate::engine::position::Position;

/// 0 for a player without a `score` rule.
#[inline]
pub(crate) fn score(board: &Board, position: &Position, seat: Colour) -> usize {
    let Some(rule) = &board.player(seat).score else { return 0 };
    match rule {
        Score::Most(cells) => position.count_in(seat, cells),
        Score::Furthest { side, cells } => {
            let own = position.cells_of(Colours::only(seat)).filter(|&cell| cells.contains(cell));
            let depths = own.map(|cell| board.tables().depth(board.grid(), cell, *side));
            depths.max().unwrap_or(0).into()
        }
        Score::Taken => position.taken_of(seat, Marbles::of(board.enemies(seat))) as usize,
        Score::LargestGroup { .. } | Score::Territory => {
            with_width!(board, N => scoring_cells::<N>(board, position, seat, rule).count() as usize)
        }
    }
}

/// The cells that give a player their score.
pub(in crate::engine) fn scoring_cells<const N: usize>(
    board: &Board,
    position: &Position,
    seat: Colour,
    rule: &Score,
) -> Bits<N> {
    let own: Bits<N> = position.bits(seat);
    match rule {
        Score::Most(cells) => own & cells.bits(),
        Score::Furthest { side, cells } => {
            let best = score(board, position, seat);
            let leads = |cell| usize::from(board.tables().depth(board.grid(), cell, *side)) == best;
            (own & cells.bits()).filter(leads)
        }
        Score::Taken => Bits::NONE,
        Score::LargestGroup { along } => {
            groups(board, *along, own, own).max_by_key(|group| group.count()).unwrap_or(Bits::NONE)
        }
        Score::Territory => {
            let empty = board.tables().all.bits() & !position.filled();
            own | territory(board, empty, own, position.bits_of(Marbles::of(board.enemies(seat))))
        }
    }
}
