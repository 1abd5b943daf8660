//! Puts questions to the solver, and keeps count of what they cost.

use crate::board::Colour;
use crate::engine::{Move, MoveList, State};
use crate::playtest::Progress;
use crate::solve::ShortWins;

/// What any question counts as, in nodes, for copying and reading the position.
const NODES_A_QUESTION: u64 = 20;
/// For each thread.
const MEMORY: usize = 128 << 20;

/// The nodes that were allowed have run out, or the work was stopped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unproven;

pub(super) type Proven<T> = Result<T, Unproven>;

/// A player is a person here, as for the solver, and all lengths count that player's own moves.
pub(super) struct Judge<'p> {
    solver: ShortWins,
    progress: &'p Progress,
    pub spent: u64,
    limit: u64,
}

/// The person whose turn it is.
pub(super) fn mover(state: &State) -> Colour {
    state.person(state.next_seat())
}

/// What a test says of the position after a move. The state is left as it was.
pub(super) fn after<'b, T>(
    state: &mut State<'b>,
    played: &Move,
    test: impl FnOnce(&mut State<'b>) -> T,
) -> T {
    state.make(played);
    let result = test(state);
    state.undo();
    result
}

impl<'p> Judge<'p> {
    pub fn new(progress: &'p Progress) -> Self {
        Self { solver: ShortWins::default(), progress, spent: 0, limit: 0 }
    }

    /// For all the questions from now until the next call.
    pub fn allow(&mut self, nodes: u64) -> &mut Self {
        self.limit = self.spent + nodes;
        self
    }

    /// Gives the nodes that are left.
    fn charge(&mut self, nodes: u64) -> Proven<u64> {
        self.spent += nodes;
        let left = self.limit.checked_sub(self.spent);
        left.filter(|_| !self.progress.is_stopped()).ok_or(Unproven)
    }

    pub fn moves(&mut self, state: &State) -> Proven<MoveList> {
        let mut list = MoveList::default();
        state.moves(&mut list).map_err(|_| Unproven)?;
        self.charge(4 * list.len() as u64)?;
        Ok(list)
    }

    pub fn wins_within(&mut self, state: &State, seat: Colour, moves: u32) -> Proven<bool> {
        let mut budget = self.progress.budget(self.charge(NODES_A_QUESTION)?);
        budget.memory = MEMORY;
        let wins = self.solver.wins_within(state, seat, moves, &budget);
        self.spent += budget.nodes();
        wins.ok_or(Unproven)
    }

    /// In how few moves a player can force a win, if that is at most `most`.
    pub fn pace(&mut self, state: &State, seat: Colour, most: u32) -> Proven<Option<u32>> {
        let fewest = u32::from(state.ending().is_none() && mover(state) == seat);
        for moves in fewest..=most {
            if self.wins_within(state, seat, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The first `most` of the moves with which the mover wins within `length`, which counts them.
    pub fn winning_moves(&mut self, state: &State, length: u32, most: usize) -> Proven<Vec<Move>> {
        let seat = mover(state);
        let mut winning = Vec::new();
        let Some(left) = length.checked_sub(1) else { return Ok(winning) };
        let mut state = state.clone();
        for played in self.moves(&state)?.iter() {
            if winning.len() == most {
                break;
            }
            if after(&mut state, played, |next| self.wins_within(next, seat, left))? {
                winning.push(played.clone());
            }
        }
        Ok(winning)
    }

    /// The one move that wins within `length`, if there is just one.
    pub fn key_move(&mut self, state: &State, length: u32) -> Proven<Option<Move>> {
        let mut winning = self.winning_moves(state, length, 2)?;
        Ok(winning.pop().filter(|_| winning.is_empty()))
    }
}
