//! Lists the chains of a `move jump, chain`, each of which goes on for as long as it can.

use std::ops::ControlFlow::Continue;

use crate::board::{Bits, Cell, Directions, Hop, Jump, MoveRule, mix};
use crate::engine::action::Action;
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};

/// What decides where marbles can jump in one position.
#[derive(Clone, Copy)]
struct Field<'f, const N: usize> {
    hops: &'f [Vec<Hop>],
    directions: Directions,
    prey: Bits<N>,
    empty: Bits<N>,
}

impl<'f, const N: usize> Field<'f, N> {
    #[inline(always)]
    fn new(jump: &Jump, lister: &Lister<'f, N>) -> Self {
        let mover = lister.mover();
        Self {
            hops: &lister.board.tables().hops,
            directions: jump.directions,
            prey: mover.position.bits_of(jump.over),
            empty: mover.empty(),
        }
    }

    /// One branch that is seldom taken is guessed better than three.
    #[inline(always)]
    fn is_open(&self, hop: &Hop) -> bool {
        self.directions.contains(hop.heading)
            & self.prey.contains(hop.over)
            & self.empty.contains(hop.landing)
    }

    #[inline(always)]
    fn can_jump(&self, cell: Cell) -> bool {
        self.hops[cell.index()].iter().fold(false, |can, hop| can | self.is_open(hop))
    }

    /// Those of the mover's `marbles` that can jump.
    #[inline(always)]
    fn able(&self, mover: &Mover, marbles: Bits<N>) -> Bits<N> {
        /// So few are sooner asked one by one.
        const FEW: u32 = 3;
        if mover.position.on_board(mover.seat) <= FEW {
            return marbles.filter(|cell| self.can_jump(cell));
        }
        let mut able = Bits::NONE;
        for bearing in bearings(mover.board, self.directions) {
            able = able | bearing.before.of(self.prey & bearing.before.of(self.empty));
        }
        marbles & able
    }
}

pub(super) fn list<const N: usize>(
    jump: &Jump,
    lister: &mut Lister<N>,
    rule: &MoveRule,
    action: Action,
) -> Flow {
    let mover = lister.mover();
    let starts = Field::new(jump, lister).able(&mover, jump.jumpers(&mover, rule));
    if starts.is_empty() {
        return Continue(());
    }
    let owed = mover.position.turn.offered;
    let mut chains = Chains { jump, action, least: 1, is_measuring: false };
    if lister.board.tables().is_simple && !jump.longest && owed.is_none() {
        return chains.follow_on_lattice(lister, starts);
    }
    if jump.longest && !lister.wants_any() {
        chains.is_measuring = true;
        chains.follow_all(lister, starts, owed)?;
        chains.is_measuring = false;
    }
    chains.follow_all(lister, starts, owed)
}

/// A walk through all the chains of one rule.
struct Chains<'c> {
    jump: &'c Jump,
    action: Action,
    /// The jumps that a chain needs.
    least: usize,
    /// Whether this walk only looks for the longest.
    is_measuring: bool,
}

/// A marble part of the way through its jumps.
#[derive(Clone, Copy)]
struct Flight {
    start: Cell,
    here: Cell,
    jumps: usize,
    /// The offered marble, until it has been taken.
    owed: Option<Cell>,
}

impl Chains<'_> {
    /// Most chains are one jump, and on a lattice those need not be tried out. No jump from the
    /// landing ends on a cell that the first has emptied, so it must be possible already.
    #[inline(always)]
    fn follow_on_lattice<const N: usize>(
        &mut self,
        lister: &mut Lister<N>,
        starts: Bits<N>,
    ) -> Flow {
        let field = Field::new(self.jump, lister);
        lister.begin_chains();
        for start in starts.cells() {
            for hop in field.hops[start.index()].iter().filter(|hop| field.is_open(hop)) {
                let first = Action { cell: start, bearing: hop.bearing, ..self.action };
                if field.can_jump(hop.landing) {
                    let flight = Flight { start, here: hop.landing, jumps: 1, owed: None };
                    lister.after(first, |lister| self.follow(lister, flight))?;
                } else {
                    lister.allow_one(first)?;
                }
            }
        }
        Continue(())
    }

    fn follow_all<const N: usize>(
        &mut self,
        lister: &mut Lister<N>,
        starts: Bits<N>,
        owed: Option<Cell>,
    ) -> Flow {
        lister.begin_chains();
        let flight = |start| Flight { start, here: start, jumps: 0, owed };
        starts.cells().try_for_each(|start| self.follow(lister, flight(start)))
    }

    fn follow<const N: usize>(&mut self, lister: &mut Lister<N>, flight: Flight) -> Flow {
        /// Long chains take the same marbles in many orders; short ones are not worth remembering.
        const REMEMBERED_FROM: usize = 8;
        if flight.jumps >= REMEMBERED_FROM {
            let ends = mix(!((flight.start.index() << 16 | flight.here.index()) as u64));
            if !lister.is_unexplored(ends)? {
                return Continue(());
            }
        }
        let field = Field::new(self.jump, lister);
        let mut is_over = true;
        for hop in field.hops[flight.here.index()].iter().filter(|hop| field.is_open(hop)) {
            is_over = false;
            let onward = Flight {
                start: flight.start,
                here: hop.landing,
                jumps: flight.jumps + 1,
                owed: flight.owed.filter(|&cell| cell != hop.over),
            };
            let action = Action { cell: flight.here, bearing: hop.bearing, ..self.action };
            lister.after(action, |lister| self.follow(lister, onward))?;
        }
        if !is_over || flight.owed.is_some() || flight.jumps < self.least {
            return Continue(());
        }
        if self.is_measuring {
            self.least = flight.jumps;
            return Continue(());
        }
        lister.end_turn()
    }
}
