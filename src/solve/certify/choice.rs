//! Chooses the moves of a strategy.
//!
//! A move to a position that is proven already adds nothing to the proof, so it comes first where
//! the claim has room for it. Any other winning move is the quickest, or else in a game that cannot
//! come round again, so the strategy has no circles.

use super::{ANY_LENGTH, NoProof};
use crate::bitboard::Plan;
use crate::board::{Board, Colours};
use crate::engine::{Move, State};
use crate::proof::{Duty, Standing, Task, Walk};
use crate::solve::answer::Question;
use crate::solve::budget::{Budget, Meter};
use crate::solve::depth::Within;
use crate::solve::solver::Solver;

pub(super) struct Chooser<'c> {
    solver: &'c mut Solver,
    side: Colours,
    duty: Duty,
    /// The depth that was asked about.
    depth: Option<u32>,
    /// Whether each position must be won as soon as it can be, because the walk may come to it again
    /// with fewer plies to spare.
    must_hurry: bool,
}

impl<'c> Chooser<'c> {
    pub fn new(solver: &'c mut Solver, board: &Board, task: &Task, depth: Option<u32>) -> Self {
        let is_timed = match task.duty {
            Duty::Win(plies) => plies != ANY_LENGTH || board.design().draw_after.is_some(),
            Duty::Hold(_) => false,
        };
        // In a filling game, every way to a position is as long as any other.
        let must_hurry = is_timed && Plan::of(board).is_none();
        Self { solver, side: task.side, duty: task.duty, depth, must_hurry }
    }

    /// A strategy that hurries needs no limit, and a [known move](Solver::known_move) may not keep
    /// to one.
    pub fn duty_of_walk(&self) -> Duty {
        if self.must_hurry { Duty::Win(ANY_LENGTH) } else { self.duty }
    }

    /// `moves` are those of the walk's position.
    pub fn choose(
        &mut self,
        walk: &mut Walk,
        moves: &[Move],
        meter: &mut Meter,
    ) -> Result<Move, NoProof> {
        let winner = self.side.iter().next().filter(|_| self.side.len() == 1);
        let winner = winner.filter(|_| matches!(self.duty, Duty::Win(_)));
        let known = winner.and_then(|winner| self.solver.known_move(&walk.state, winner));
        if let Some(known) = &known
            && (self.must_hurry || plies_after(walk, known).is_some())
        {
            return Ok(known.clone());
        }
        let mut proven =
            moves.iter().filter_map(|played| Some((played, plies_after(walk, played)?)));
        let proven = match self.duty {
            Duty::Win(_) => proven.min_by_key(|&(_, plies)| plies),
            Duty::Hold(_) => proven.next(),
        };
        if let Some((played, plies)) = proven
            && (!self.must_hurry || plies == 0)
        {
            return Ok(played.clone());
        }
        if let Some(known) = known {
            return Ok(known);
        }

        let left = |plies: u32| plies - walk.depth() - 1;
        let others = Colours::first(walk.state.board().seats().len()).difference(self.side);
        let found = match self.duty {
            Duty::Win(_) | Duty::Hold(None) if self.solver.is_filling(&walk.state) => {
                return self.best_in_filling_game(&walk.state, walk.depth(), meter.budget);
            }
            Duty::Win(_) => {
                let general = self.solver.general();
                let quickest = general.quickest_move(&mut walk.state, self.side, moves, meter)?;
                // Of two that are as quick, the first counts.
                let best = proven.into_iter().chain(quickest).min_by_key(|&(_, plies)| plies);
                best.map(|(played, _)| played)
            }
            Duty::Hold(plies) => {
                let plies = plies.map(left);
                self.solver.general().holding_move(&mut walk.state, others, plies, moves, meter)?
            }
        };
        found.cloned().ok_or(NoProof::NoStrategy)
    }

    fn best_in_filling_game(
        &mut self,
        state: &State,
        played: u32,
        budget: &Budget,
    ) -> Result<Move, NoProof> {
        let weak = matches!(self.duty, Duty::Win(ANY_LENGTH) | Duty::Hold(_));
        let question =
            Question { weak, line: 1, ..Question::exact(state.person(state.next_seat())) };
        let line = match self.depth.filter(|_| !weak) {
            None => self.solver.solve(state, question, budget).line,
            Some(depth) => {
                match self.solver.solve_within(state, question, depth - played, budget) {
                    Within::Won(answer) => answer.line,
                    _ => Vec::new(),
                }
            }
        };
        // A search that was cut short may give a move that is not the best.
        budget.spend(0)?;
        line.into_iter().next().ok_or(NoProof::NoStrategy)
    }
}

/// How long the win takes after a move, if the walk needs nothing more there.
fn plies_after(walk: &mut Walk, played: &Move) -> Option<u32> {
    walk.make(played);
    let standing = walk.standing();
    walk.undo();
    if let Standing::Done(plies) = standing { Some(plies) } else { None }
}
