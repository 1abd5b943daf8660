//! A peg puzzle in bits. A bit's place is its cell's.

#![deny(clippy::wildcard_enum_match_arm)]

use super::rules::PegRules;
use crate::board::Bits;
use crate::board::{Cell, CellSet, Condition, Goal, Grid};
use crate::engine::State;

/// Beyond so many, a target's final positions are not listed.
const MOST_FINALS: usize = 5000;

pub(super) struct PegJump<const N: usize> {
    /// From, over and to.
    pub cells: [usize; 3],
    pub all: Bits<N>,
    /// The two that must be filled.
    pub taken: Bits<N>,
}

/// The pegs, and the one that may not jump next, or [`Pegs::FREE`]. Going backward, it is the one
/// that does jump next, and so may not have jumped last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pegs<const N: usize> {
    pub filled: Bits<N>,
    pub resting: u16,
}

impl<const N: usize> Pegs<N> {
    pub const FREE: u16 = u16::MAX;

    pub fn free(filled: Bits<N>) -> Self {
        Self { filled, resting: Self::FREE }
    }
}

pub(super) struct Puzzle<'p, const N: usize> {
    pub grid: &'p Grid,
    pub jumps: Vec<PegJump<N>>,
    pub start: Pegs<N>,
    pub fresh: bool,
}

/// One way to win.
pub(super) struct Target<const N: usize> {
    /// How many pegs must be left.
    pub count: Option<usize>,
    /// Where pegs may be, and where they must.
    pub inside: Bits<N>,
    pub filled: Bits<N>,
    /// Regions that must each hold a peg.
    pub reached: Vec<Bits<N>>,
    pub stuck: bool,
    /// Every position that wins, if they are few.
    pub finals: Option<Vec<Bits<N>>>,
}

impl<'p, const N: usize> Puzzle<'p, N> {
    pub fn of(state: &State<'p>) -> Option<(Self, Vec<Target<N>>)> {
        let position = state.position();
        let grid = state.board().grid();
        if position.turn.in_setup {
            return None;
        }
        let PegRules { directions, fresh, wins } = PegRules::of(state.board())?;
        let triples_from = |cell: Cell| {
            grid.links_in(cell, directions)
                .filter_map(move |link| Some([cell, link.next?, link.beyond?].map(Cell::index)))
        };
        let mut triples: Vec<[usize; 3]> = grid.cells().flat_map(triples_from).collect();
        triples.sort_unstable();
        triples.dedup();
        let jump = |cells: [usize; 3]| PegJump {
            cells,
            all: cells.into_iter().collect(),
            taken: cells[..2].iter().copied().collect(),
        };
        let start = Pegs {
            filled: grid
                .cells()
                .filter(|&cell| !position.is_empty(cell))
                .map(Cell::index)
                .collect(),
            resting: position.turn.jumpers[0].map_or(Pegs::<N>::FREE, |cell| cell.index() as u16),
        };
        let puzzle = Self { grid, jumps: triples.into_iter().map(jump).collect(), start, fresh };
        let targets: Vec<Target<N>> =
            wins.iter().map(|goal| Target::of(goal, &puzzle)).collect::<Option<_>>()?;
        // A goal is tested only after a move, which the searches here do not model.
        if targets.iter().any(|target| target.is_met(&puzzle, start)) {
            return None;
        }
        Some((puzzle, targets))
    }

    /// Each jump that can be made, by its place in the list, and what it leads to.
    #[inline]
    pub fn after(&self, pegs: Pegs<N>) -> impl Iterator<Item = (usize, Pegs<N>)> + '_ {
        let open = self.jumps.iter().enumerate().filter(move |(_, jump)| {
            pegs.filled & jump.all == jump.taken && jump.cells[0] != usize::from(pegs.resting)
        });
        open.map(move |(index, jump)| {
            let resting = if self.fresh { jump.cells[2] as u16 } else { Pegs::<N>::FREE };
            (index, Pegs { filled: pegs.filled ^ jump.all, resting })
        })
    }

    /// The pegs before each jump that could have led here.
    #[inline]
    pub fn before(&self, pegs: Pegs<N>) -> impl Iterator<Item = Pegs<N>> + '_ {
        let done = self.jumps.iter().filter(move |jump| {
            !pegs.filled & jump.all == jump.taken && jump.cells[2] != usize::from(pegs.resting)
        });
        done.map(move |jump| Pegs {
            filled: pegs.filled ^ jump.all,
            resting: if self.fresh { jump.cells[0] as u16 } else { Pegs::<N>::FREE },
        })
    }

    pub fn names(&self, cells: Bits<N>) -> impl Iterator<Item = String> + '_ {
        cells.iter().map(|bit| self.grid.name(Cell::new(bit)).to_string())
    }
}

impl<const N: usize> Target<N> {
    fn of(goal: &Goal, puzzle: &Puzzle<N>) -> Option<Self> {
        let bits = |cells: &CellSet| cells.iter().map(Cell::index).collect::<Bits<N>>();
        let mut target = Self {
            count: None,
            inside: bits(&puzzle.grid.all()),
            filled: Bits::NONE,
            reached: Vec::new(),
            stuck: false,
            finals: None,
        };
        for condition in goal {
            match condition {
                Condition::Left { count, cells } if target.count.is_none() => {
                    target.count = Some(*count as usize);
                    target.inside = bits(cells);
                }
                Condition::Fill(cells) => target.filled = target.filled | bits(cells),
                Condition::Reach(cells) => target.reached.push(bits(cells)),
                Condition::Stuck => target.stuck = true,
                Condition::Left { .. }
                | Condition::Line { .. }
                | Condition::Surround(_)
                | Condition::Taken { .. }
                | Condition::Fewer { .. }
                | Condition::Beyond { .. }
                | Condition::Connect { .. }
                | Condition::OneGroup { .. }
                | Condition::Ring
                | Condition::Shape(_)
                | Condition::HandEmpty
                | Condition::FirstMove
                | Condition::With(..)
                | Condition::Not(_) => return None,
            }
        }
        target.finals = target.list_finals();
        Some(target)
    }

    /// `None` if the number of pegs is open, or there are too many ways to set them.
    fn list_finals(&self) -> Option<Vec<Bits<N>>> {
        let Some(free) = self.count?.checked_sub(self.filled.count() as usize) else {
            return Some(Vec::new());
        };
        let optional: Vec<usize> = (self.inside & !self.filled).iter().collect();
        // Choosing the pegs or choosing the holes, whichever are fewer.
        let Some(holes) = optional.len().checked_sub(free) else { return Some(Vec::new()) };
        let first = if holes < free { self.inside | self.filled } else { self.filled };
        // Each choice so far, with the first optional cell that it may still flip.
        let mut choices: Vec<(Bits<N>, usize)> = vec![(first, 0)];
        for _ in 0..free.min(holes) {
            let further = |&(cells, next): &(Bits<N>, usize)| {
                optional
                    .iter()
                    .zip(1..)
                    .skip(next)
                    .map(move |(&bit, next)| (cells ^ Bits::one(bit), next))
            };
            choices = choices.iter().flat_map(further).take(MOST_FINALS + 1).collect();
            if choices.len() > MOST_FINALS {
                return None;
            }
        }
        Some(
            choices.into_iter().map(|(cells, _)| cells).filter(|&cells| self.fits(cells)).collect(),
        )
    }

    /// Sets of pegs, one of which every win includes: the finals, or else the least that the goal
    /// asks.
    pub fn cases(&self) -> Vec<Bits<N>> {
        match (&self.finals, self.reached.first()) {
            (Some(finals), _) => finals.clone(),
            (None, Some(region)) => region.iter().map(|bit| self.filled | Bits::one(bit)).collect(),
            (None, None) => vec![self.filled],
        }
    }

    fn fits(&self, pegs: Bits<N>) -> bool {
        self.count.is_none_or(|count| pegs.count() as usize == count)
            && !pegs.meets(!self.inside)
            && pegs & self.filled == self.filled
            && self.reached.iter().all(|&region| pegs.meets(region))
    }

    pub fn is_met(&self, puzzle: &Puzzle<N>, pegs: Pegs<N>) -> bool {
        self.fits(pegs.filled) && (!self.stuck || puzzle.after(pegs).next().is_none())
    }
}
