//! The rows of one length, each as a word of cells. Where they are as few as the mills of a morris
//! board, going through them all is quicker than shifting sets along the lines.

use super::{Bits, Design, Effect, Line};

#[derive(Clone, Debug)]
pub(crate) struct FewRows {
    pub length: u32,
    rows: Vec<u64>,
}

impl FewRows {
    /// Those that let a player take a marble, if the board is small enough.
    pub(super) fn new(design: &Design) -> Option<Self> {
        const MOST: usize = 48;
        let mut effects = design.players.iter().flat_map(|player| &player.effects);
        let length = effects.find_map(|effect| match effect {
            Effect::TakeOne(rule) if design.grid.len() <= 64 => Some(rule.length),
            _ => None,
        })?;
        let row = |line: &Line, place: usize| {
            let bit = |steps| Some(1 << line.ahead(place, true, steps)?.index());
            (0..length as usize).map(bit).sum::<Option<u64>>()
        };
        let lines = design.grid.lines().iter();
        let on_lines = lines.flat_map(|line| (0..line.cells.len()).map(move |it| row(line, it)));
        let rows: Vec<u64> = on_lines.flatten().take(MOST + 1).collect();
        (rows.len() <= MOST).then_some(Self { length, rows })
    }

    /// The cells that are all that a row lacks, and those of the rows that lack nothing.
    #[inline(always)]
    pub fn completions<const N: usize>(&self, marbles: Bits<N>) -> Bits<N> {
        self.gather(marbles, |row, missing| {
            let cells = if missing == 0 { row } else { missing };
            if missing & missing.wrapping_sub(1) == 0 { cells } else { 0 }
        })
    }

    /// The cells of the rows that lack nothing.
    #[inline(always)]
    pub fn whole<const N: usize>(&self, marbles: Bits<N>) -> Bits<N> {
        self.gather(marbles, |row, missing| if missing == 0 { row } else { 0 })
    }

    #[inline(always)]
    fn gather<const N: usize>(&self, marbles: Bits<N>, pick: impl Fn(u64, u64) -> u64) -> Bits<N> {
        let mut cells = Bits::NONE;
        cells.0[0] = self.rows.iter().fold(0, |all, &row| all | pick(row, row & !marbles.0[0]));
        cells
    }
}
