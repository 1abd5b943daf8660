//! New starts for a puzzle, which are solvable because they are made by unplaying a solution.

use super::puzzle::{Pegs, Puzzle};
use crate::board::Bits;
use crate::board::{Board, Cell};
use crate::engine::State;

/// So many pegs, found by jumping backward at random from a finish. `below` gives the chance.
/// `None` if the board is no peg puzzle with a definite finish, or the jumps run out.
pub(crate) fn figure_before_the_goal(
    board: &Board,
    size: usize,
    below: &mut dyn FnMut(usize) -> usize,
) -> Option<Vec<Cell>> {
    if board.grid().len() > 512 {
        return None;
    }
    let (puzzle, targets) = Puzzle::<8>::of(&State::new(board))?;
    let target = targets.get(below(targets.len()))?;
    let mut any = |choices: &[Bits<8>]| choices.get(below(choices.len())).copied();
    let mut pegs = target.filled;
    if let Some(finals) = &target.finals {
        pegs = any(finals)?;
    } else {
        for region in &target.reached {
            let cells: Vec<_> = region.iter().map(Bits::one).collect();
            pegs = pegs | any(&cells)?;
        }
    }
    while (pegs.count() as usize) < size {
        let earlier: Vec<_> = puzzle.before(Pegs::free(pegs)).map(|pegs| pegs.filled).collect();
        pegs = any(&earlier)?;
    }
    // Pegs that begin in the region to be reached would make it no puzzle.
    let has_arrived =
        target.count.is_none() && target.reached.iter().any(|&region| pegs.meets(region));
    let is_fair = pegs.count() as usize == size && !has_arrived;
    is_fair.then(|| pegs.iter().map(Cell::new).collect())
}
