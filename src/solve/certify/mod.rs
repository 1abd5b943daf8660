//! Writes the proof of a verdict, for [`crate::proof`] to check.

mod choice;
mod strategy;

use std::sync::atomic::AtomicU64;

use super::answer::{Value, winner};
use super::budget::{Budget, Meter, Spent};
use super::pegs;
use super::report::Report;
use super::solver::Solver;
use crate::engine::{Game, NamedMove, State, TooManyMoves};
use crate::messages::messages;
use crate::proof::{MOST_POSITIONS, Method, Overflow, ProofText, Thesis};
use strategy::Writer;

messages! {
    /// Why there is no proof.
    pub(crate) enum NoProof {
        NoVerdict,
        Spent { spent: Spent },
        Memory,
        Positions { most: usize },
        NoStrategy,
    }
}

impl From<Spent> for NoProof {
    fn from(spent: Spent) -> Self {
        if spent == Spent::Memory { Self::Memory } else { Self::Spent { spent } }
    }
}

impl From<TooManyMoves> for NoProof {
    fn from(fault: TooManyMoves) -> Self {
        Spent::from(fault).into()
    }
}

impl From<Overflow> for NoProof {
    fn from(overflow: Overflow) -> Self {
        match overflow {
            Overflow::Memory => Self::Memory,
            Overflow::Positions => Self::Positions { most: MOST_POSITIONS },
        }
    }
}

impl NoProof {
    /// For a writer that was told to stop, without waiting for it.
    pub fn given_up(budget: &Budget) -> Self {
        budget.spend(0).err().unwrap_or(Spent::Interrupted).into()
    }
}

/// The length of a win that was not measured.
const ANY_LENGTH: u32 = u32::MAX;

/// A verdict that is to be proven.
pub(crate) struct Conjecture {
    thesis: Thesis,
    /// The depth that was asked about.
    depth: Option<u32>,
    solution: Vec<NamedMove>,
}

impl Conjecture {
    pub fn of(report: &Report) -> Result<Self, NoProof> {
        let board = report.board();
        let seat = report.seat;
        let plies = report.answer.plies.unwrap_or(ANY_LENGTH);
        let depth = report.depth.map(|depth| u32::try_from(depth.plies).unwrap_or(u32::MAX));
        let is_never_won = report.depth.is_some_and(|depth| depth.is_never_won);
        let is_complete = report.depth.is_some_and(|depth| depth.is_complete);
        let thesis = match (report.answer.value, board.is_puzzle(), depth) {
            (Value::Win, true, _) => Thesis::Solvable(report.line.len() as u32),
            (Value::Win, false, _) => Thesis::Wins(seat, plies),
            (Value::Loss, false, _) => match report.opponent() {
                Some(opponent) => Thesis::Wins(opponent, plies),
                None => Thesis::Loses(seat, plies),
            },
            (Value::Unknown, ..) if !is_complete => return Err(NoProof::NoVerdict),
            (Value::Unknown, true, Some(depth)) if !is_never_won => Thesis::UnsolvableWithin(depth),
            (Value::Unknown, false, Some(depth)) if !is_never_won => Thesis::Undecided(seat, depth),
            (_, true, _) => Thesis::Unsolvable,
            (_, false, _) => Thesis::Draws(seat),
        };
        Ok(Self { thesis, depth, solution: report.line.clone() })
    }
}

pub(crate) struct Certificate {
    /// The whole file.
    pub bytes: Vec<u8>,
    pub thesis: Thesis,
    pub method: Method,
    pub positions: u64,
}

impl Solver {
    /// Proves the verdict on a game, which must be the last that this solver has given. The proof may
    /// take the budget's memory, besides what the searches do. `progress` counts its positions.
    pub fn certify(
        &mut self,
        game: &Game,
        conjecture: &Conjecture,
        budget: &Budget,
        progress: &AtomicU64,
    ) -> Result<Certificate, NoProof> {
        let root = game.state();
        let board = root.board();
        let mut text = ProofText::default();
        let mut thesis = conjecture.thesis;
        let mut positions = 0;
        let method = if let Thesis::Solvable(length) = thesis {
            write_solution(root, &conjecture.solution, budget, &mut text)?;
            positions = length.into();
            Method::Solution
        } else if board.is_puzzle() && write_invariants(root, thesis, budget, &mut text)? {
            Method::Invariants
        } else {
            for task in thesis.tasks(board) {
                let writer = Writer::new(self, root, task, conjecture.depth, budget);
                let written = writer.write(&mut text, progress)?;
                positions += written.positions;
                // The file claims what its strategy achieves.
                if let Thesis::Wins(_, plies) | Thesis::Loses(_, plies) = &mut thesis {
                    *plies = written.plies;
                }
            }
            if board.is_puzzle() { Method::Positions } else { Method::Strategy }
        };
        let moves: Vec<String> = game.history().map(str::to_owned).collect();
        Ok(Certificate { bytes: text.finish(board, &moves, thesis), thesis, method, positions })
    }
}

fn write_solution(
    root: &State,
    solution: &[NamedMove],
    budget: &Budget,
    text: &mut ProofText,
) -> Result<(), NoProof> {
    let mut state = root.clone();
    text.line(Method::Solution.word());
    for (ply, named) in (1..).zip(solution) {
        text.step(ply, &named.text);
        state.make(&named.played);
    }
    // A search that is stopped may know of a solution, and yet give only its beginning.
    if winner(&state).is_some() { Ok(()) } else { Err(NoProof::given_up(budget)) }
}

/// Says whether classes and pagoda functions are enough to show that a puzzle has no solution.
fn write_invariants(
    root: &State,
    thesis: Thesis,
    budget: &Budget,
    text: &mut ProofText,
) -> Result<bool, Spent> {
    let Some(invariants) = pegs::invariants(root, thesis.plies(), &mut Meter::new(budget))? else {
        return Ok(false);
    };
    text.line(Method::Invariants.word());
    invariants.iter().for_each(|invariant| text.line(invariant.text(root.board())));
    Ok(true)
}
