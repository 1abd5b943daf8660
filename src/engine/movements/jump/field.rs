//! Where a marble can jump to in one position.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::board::{Bits, Board, Cell, Hop, Jump};
use crate::engine::mover::{Mover, bearings};

/// One jump from a cell.
#[derive(Clone, Copy)]
pub(super) struct Leap {
    pub bearing: u32,
    /// As [`extent`] gives it; 0 for a marble that is not flying.
    pub extent: u32,
    pub over: Cell,
    pub landing: Cell,
}

/// From how far along the line the jumped marble and the landing are.
fn extent(over: usize, landing: usize) -> u32 {
    (over << 16 | landing) as u32
}

pub(super) fn distances(extent: u32) -> [usize; 2] {
    [(extent >> 16) as usize, (extent & 0xffff) as usize]
}

#[derive(Clone, Copy)]
pub(super) struct Field<'f, const N: usize> {
    board: &'f Board,
    jump: &'f Jump,
    pub prey: Bits<N>,
    pub empty: Bits<N>,
}

impl<'f, const N: usize> Field<'f, N> {
    #[inline(always)]
    pub fn new(board: &'f Board, jump: &'f Jump, mover: &Mover) -> Self {
        Self { board, jump, prey: mover.position.bits_of(jump.over), empty: mover.empty() }
    }

    /// As it is while the marble on a cell is in the air.
    #[inline(always)]
    pub fn without(self, cell: Cell) -> Self {
        Self { prey: self.prey & !Bits::only(cell), empty: self.empty | Bits::only(cell), ..self }
    }

    /// As it is once the marble on a cell has been jumped.
    #[inline(always)]
    pub fn after_taking(mut self, cell: Cell) -> Self {
        self.prey = self.prey & !Bits::only(cell);
        self.empty.insert_if(!self.jump.take_last, cell);
        self
    }

    #[inline(always)]
    fn hops(&self, cell: Cell) -> &'f [Hop] {
        &self.board.tables().hops[cell.index()]
    }

    /// One branch that is seldom taken is guessed better than three.
    #[inline(always)]
    fn is_open(&self, hop: &Hop) -> bool {
        self.jump.directions.meets(hop.way)
            & self.prey.contains(hop.over)
            & self.empty.contains(hop.landing)
    }

    /// For a marble that is not flying, whichever way it came.
    #[inline(always)]
    pub fn can_jump(&self, cell: Cell) -> bool {
        self.hops(cell).iter().fold(false, |can, hop| can | self.is_open(hop))
    }

    /// [`Self::can_jump`] after a jump on some bearing.
    #[inline(always)]
    pub fn can_jump_on(&self, cell: Cell, last: u32) -> bool {
        if !self.jump.minds_its_way() {
            return self.can_jump(cell);
        }
        self.each_leap(cell, Some(last), |_| Break(())).is_break()
    }

    /// At least those of some `marbles` that can jump.
    #[inline(always)]
    pub fn able(&self, mover: &Mover, marbles: Bits<N>) -> Bits<N> {
        /// So few are sooner asked one by one.
        const FEW: u32 = 3;
        if self.jump.flying {
            return marbles;
        }
        if mover.position.on_board(mover.seat) <= FEW {
            return marbles.filter(|cell| self.can_jump(cell));
        }
        let mut able = Bits::NONE;
        for bearing in bearings(self.board, self.jump.directions) {
            able = able | bearing.before.of(self.prey & bearing.before.of(self.empty));
        }
        marbles & able
    }

    /// Visits the jumps from a cell, by line and then by distance. `last` is the bearing of the
    /// jump before.
    #[inline(always)]
    pub fn each_leap<B>(
        &self,
        from: Cell,
        last: Option<u32>,
        mut visit: impl FnMut(Leap) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.jump.flying {
            return self.each_flight(from, last, &mut visit);
        }
        for hop in self.hops(from) {
            if self.is_open(hop) && self.jump.may_follow(last, hop.bearing) {
                visit(Leap {
                    bearing: hop.bearing,
                    extent: 0,
                    over: hop.over,
                    landing: hop.landing,
                })?;
            }
        }
        Continue(())
    }

    fn each_flight<B>(
        &self,
        from: Cell,
        last: Option<u32>,
        visit: &mut dyn FnMut(Leap) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let grid = self.board.grid();
        let links = grid.links_in(from, self.jump.directions);
        for link in links.filter(|link| self.jump.may_follow(last, link.bearing)) {
            let mut ahead = (1..).zip(grid.ray(link));
            let met = ahead.find(|&(_, cell)| !self.empty.contains(cell));
            let Some((near, over)) = met.filter(|&(_, cell)| self.prey.contains(cell)) else {
                continue;
            };
            for (far, landing) in ahead.take_while(|&(_, cell)| self.empty.contains(cell)) {
                visit(Leap { bearing: link.bearing, extent: extent(near, far), over, landing })?;
            }
        }
        Continue(())
    }

    pub fn leaps(&self, from: Cell, last: Option<u32>) -> Vec<Leap> {
        let mut leaps = Vec::new();
        let Continue(()) = self.each_leap::<std::convert::Infallible>(from, last, |leap| {
            leaps.push(leap);
            Continue(())
        });
        leaps
    }
}
