//! The goals that make a filling game more than a race for a line: `exactly`, and lines that lose.
//!
//! The masks of [`Lines`] still find the few cells that could end the game. Only those are then
//! looked at row by row.

use super::lines::Lines;
use super::plan::{Plan, Row};
use crate::board::Bits;

#[derive(Clone, Copy)]
struct Mask<const N: usize> {
    cells: Bits<N>,
    flanks: Bits<N>,
}

/// The rows of the goals of one sort, by the cells that they pass through.
pub(crate) struct Rows<const N: usize> {
    lines: Vec<Lines<N>>,
    masks: Vec<Vec<Mask<N>>>,
    has_flanks: bool,
}

impl<const N: usize> Rows<N> {
    fn new(cells: usize, rows: &[Row]) -> Self {
        let mut masks = vec![Vec::new(); cells];
        for row in rows {
            let cells = row.cells.iter().copied().collect();
            let flanks = row.flanks.iter().copied().collect();
            for &bit in &row.cells {
                masks[bit].push(Mask { cells, flanks });
            }
        }
        let lines = |masks: &Vec<Mask<N>>| {
            Lines::new(&masks.iter().map(|mask| mask.cells).collect::<Vec<_>>())
        };
        let has_flanks = rows.iter().any(|row| !row.flanks.is_empty());
        Self { lines: masks.iter().map(lines).collect(), masks, has_flanks }
    }

    /// Whether some cells, which include `bit`, make a row through it.
    #[inline(always)]
    pub fn is_made(&self, bit: usize, own: Bits<N>) -> bool {
        let fits = |mask: &Mask<N>| !mask.cells.meets(!own) && !mask.flanks.meets(own);
        self.lines[bit].has_one_in(own) && (!self.has_flanks || self.masks[bit].iter().any(fits))
    }

    /// The cells that may complete a row through `bit`: [`Self::confirm`] says which do.
    #[inline(always)]
    pub fn completions(&self, bit: usize, own: Bits<N>) -> Bits<N> {
        self.lines[bit].completions(own)
    }

    #[inline(always)]
    pub fn confirm(&self, completions: Bits<N>, own: Bits<N>) -> Bits<N> {
        if !self.has_flanks {
            return completions;
        }
        completions.iter().filter(|&bit| self.is_made(bit, own | Bits::one(bit))).collect()
    }
}

pub(crate) struct Twists<const N: usize> {
    pub wins: Rows<N>,
    pub losses: Rows<N>,
}

impl<const N: usize> Twists<N> {
    /// `None` for a plain game.
    pub fn new(plan: &Plan) -> Option<Self> {
        let rows = |rows| Rows::new(plan.cells.len(), rows);
        (!plan.is_plain()).then(|| Self { wins: rows(&plan.wins), losses: rows(&plan.losses) })
    }
}
