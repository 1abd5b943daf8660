//! Pagoda functions: a weight for each cell, such that no jump raises the pegs' total.
//!
//! A position that is heavier than the start can then never follow it. The weights are found by
//! linear programming, but trusted only once checked in whole numbers.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::puzzle::{Puzzle, Target};
use crate::board::Bits;
use crate::board::Cell;
use crate::messages::{Message, messages};
use crate::solve::budget::{Meter, Spent};

/// Each takes a linear program, so a target with more cases is left to the searches.
const MOST_CASES: usize = 40;

messages! {
    enum PagodaProof {
        Weights,
        Argument { start: i64, cells: Message, finish: i64, bound: &'static str },
        OtherCases { count: usize },
    }
}

pub(super) struct Pagoda(pub Vec<i64>);

impl Pagoda {
    #[inline]
    pub fn weigh<const N: usize>(&self, pegs: Bits<N>) -> i64 {
        pegs.iter().map(|bit| self.0[bit]).sum()
    }

    /// Weights by which `later` is heavier than `earlier`, and so cannot follow it. With
    /// `or_more`, no weight is negative, so the same holds for any position that includes `later`.
    pub fn separating<const N: usize>(
        puzzle: &Puzzle<N>,
        earlier: Bits<N>,
        later: Bits<N>,
        or_more: bool,
    ) -> Option<Self> {
        let gain = |bit: usize| {
            f64::from(u8::from(later.has(bit))) - f64::from(u8::from(earlier.has(bit)))
        };
        let solve = |margin: f64| {
            let mut problem = Problem::new(OptimizationDirection::Maximize);
            let range = (if or_more { 0.0 } else { -1.0 }, 1.0);
            let weights: Vec<_> =
                (0..puzzle.grid.len()).map(|bit| problem.add_var(gain(bit), range)).collect();
            for jump in &puzzle.jumps {
                let [from, over, to] = jump.cells.map(|bit| weights[bit]);
                let loss = [(from, 1.0), (over, 1.0), (to, -1.0)];
                problem.add_constraint(loss, ComparisonOp::Ge, margin);
            }
            let solution = problem.solve().ok()?;
            let values: Vec<f64> =
                weights.iter().map(|&weight| solution.var_value(weight)).collect();
            (solution.objective() > 1e-6).then_some(values)
        };
        let whole = |weights: &[f64], scale: f64| {
            let pagoda =
                Self(weights.iter().map(|weight| (weight * scale).round() as i64).collect());
            let is_sound = pagoda.never_rises(puzzle)
                && (!or_more || pagoda.0.iter().all(|&weight| weight >= 0));
            (is_sound && pagoda.weigh(later) > pagoda.weigh(earlier)).then_some(pagoda)
        };
        let weights = solve(0.0)?;
        // Small numbers are easier to follow. Failing those, a margin leaves room for rounding.
        (1..=1000)
            .find_map(|scale| whole(&weights, scale.into()))
            .or_else(|| whole(&solve(2e-6)?, 1e6))
    }

    fn never_rises<const N: usize>(&self, puzzle: &Puzzle<N>) -> bool {
        puzzle.jumps.iter().all(|jump| {
            let [from, over, to] = jump.cells.map(|bit| self.0[bit]);
            from + over >= to
        })
    }

    /// The weights as the board lies, top row first.
    fn table<const N: usize>(&self, puzzle: &Puzzle<N>) -> String {
        let grid = puzzle.grid;
        let cells: Vec<Cell> = grid.cells().collect();
        let width = self.0.iter().map(|weight| weight.to_string().len()).max().unwrap_or(1) + 1;
        let row = |cells: &[Cell]| {
            let mut text = format!("{:>4} |", grid.name(cells[0]).row);
            let mut column = 0;
            for &cell in cells {
                let end = width * (usize::from(grid.name(cell).column) + 1);
                text += &format!("{:>1$}", self.0[cell.index()], end - column);
                column = end;
            }
            text
        };
        cells
            .chunk_by(|&a, &b| grid.name(a).row == grid.name(b).row)
            .rev()
            .map(row)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// Proves, case by case, that no way of meeting the target can follow the start.
pub(super) fn refute<const N: usize>(
    puzzle: &Puzzle<N>,
    target: &Target<N>,
    meter: &mut Meter,
) -> Result<Option<Message>, Spent> {
    let start = puzzle.start.filled;
    let mut cases = target.cases();
    let or_more = target.finals.is_none();
    if cases.len() > MOST_CASES {
        return Ok(None);
    }
    // The middle case is usually the closest call, and so the one to show.
    let middle = cases.len() / 2;
    cases.rotate_left(middle);
    let mut proofs: Vec<(Bits<N>, Pagoda)> = Vec::new();
    for &case in &cases {
        if !proofs.iter().any(|(_, pagoda)| pagoda.weigh(case) > pagoda.weigh(start)) {
            meter.count(puzzle.jumps.len() * puzzle.grid.len() / 4)?;
            let Some(pagoda) = Pagoda::separating(puzzle, start, case, or_more) else {
                return Ok(None);
            };
            proofs.push((case, pagoda));
        }
    }
    let Some((case, pagoda)) = proofs.first() else { return Ok(None) };
    let mut argument = Message::from(PagodaProof::Argument {
        start: pagoda.weigh(start),
        cells: Message::some_of(puzzle.names(*case)),
        finish: pagoda.weigh(*case),
        bound: if or_more { "least" } else { "exact" },
    });
    if cases.len() > 1 {
        argument = argument.then(PagodaProof::OtherCases { count: cases.len() - 1 });
    }
    let table = Message::verbatim(pagoda.table(puzzle));
    Ok(Some(Message::lines([PagodaProof::Weights.into(), table, argument])))
}
