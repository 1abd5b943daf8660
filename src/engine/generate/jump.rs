//! `move jump`, with chains and offers.

use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::{Bulk, Flow, Mover, Stop};
use crate::board::{Cell, Colour, Jump, Link, MoveKind, mix};
use crate::engine::moves::{Motion, Motions, Move, Spot};
use crate::engine::notation::Name;
use crate::limits;

/// A marble part of the way through its jumps.
pub(in crate::engine) struct Flight<'f> {
    mover: &'f Mover<'f>,
    rule: &'f Jump,
    path: SmallVec<[Cell; 16]>,
    taken: SmallVec<[(Cell, Colour); SHORT]>,
    /// By cell, those taken after the first few, which are too many to look through.
    taken_later: Vec<bool>,
    /// A hash of the taken cells.
    taken_key: u64,
}

const SHORT: usize = 16;

impl<'f> Flight<'f> {
    pub fn new(mover: &'f Mover, rule: &'f Jump, start: Cell) -> Self {
        Self {
            mover,
            rule,
            path: smallvec![start],
            taken: SmallVec::new(),
            taken_later: Vec::new(),
            taken_key: 0,
        }
    }

    pub fn here(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    pub fn at(&self, cell: Cell) -> Option<Colour> {
        self.mover.position.at(cell).filter(|_| cell != self.path[0] && !self.has_taken(cell))
    }

    fn has_taken(&self, cell: Cell) -> bool {
        self.taken_later.get(cell.index()) == Some(&true)
            || self.taken.iter().take(SHORT).any(|(taken, _)| *taken == cell)
    }

    /// The marble that a jump along a link would take, and where it would land.
    fn hop(&self, link: &Link) -> Option<(Cell, Colour, Cell)> {
        let (over, landing) = (link.next?, link.beyond?);
        let colour = self.at(over).filter(|&colour| self.rule.over.contains(colour))?;
        self.at(landing).is_none().then_some((over, colour, landing))
    }

    fn links(&self) -> impl Iterator<Item = &'f Link> + use<'f> {
        self.mover.board.grid().links_in(self.here(), self.rule.directions)
    }

    pub fn can_go_on(&self) -> bool {
        self.links().any(|link| self.hop(link).is_some())
    }

    /// Jumps to a cell, and says whether it could.
    pub fn jump_to(&mut self, target: Cell) -> bool {
        let hop = self.links().filter_map(|link| self.hop(link)).find(|hop| hop.2 == target);
        hop.map(|hop| self.push(hop)).is_some()
    }

    fn push(&mut self, (over, colour, landing): (Cell, Colour, Cell)) {
        if self.taken.len() >= SHORT {
            self.taken_later.resize(self.mover.board.grid().len(), false);
            self.taken_later[over.index()] = true;
        }
        self.taken_key ^= mix(over.index() as u64);
        self.taken.push((over, colour));
        self.path.push(landing);
    }

    fn pop(&mut self) {
        let (Some((over, _)), Some(_)) = (self.taken.pop(), self.path.pop()) else { return };
        self.taken_key ^= mix(over.index() as u64);
        if let Some(is_taken) = self.taken_later.get_mut(over.index()) {
            *is_taken = false;
        }
    }

    /// Visits each way in which this flight can end.
    fn explore(
        &mut self,
        explored: &mut FxHashSet<u64>,
        visit: &mut dyn FnMut(&Self) -> Flow,
    ) -> Flow {
        /// Long chains take the same marbles in many orders; short ones are not worth remembering.
        const REMEMBERED_FROM: usize = 8;
        const MOST_EXPLORED: usize = 2 * limits::MOVES;
        if self.taken.len() >= REMEMBERED_FROM {
            let ends = mix(!((self.path[0].index() << 16 | self.here().index()) as u64));
            if !explored.insert(ends ^ self.taken_key) {
                return Ok(());
            }
            if explored.len() > MOST_EXPLORED {
                return Err(Stop::TooMany);
            }
        }
        let mut is_over = true;
        if self.rule.chain || self.taken.is_empty() {
            for link in self.links() {
                let Some(hop) = self.hop(link) else { continue };
                is_over = false;
                self.push(hop);
                self.explore(explored, visit)?;
                self.pop();
            }
        }
        let takes_offer = self.mover.position.turn.offered.is_none_or(|cell| self.has_taken(cell));
        if is_over && takes_offer && !self.taken.is_empty() { visit(self) } else { Ok(()) }
    }

    pub fn to_move(&self) -> Move {
        let mut motions: Motions =
            smallvec![Motion::between(self.path[0], self.here(), self.mover.seat)];
        motions.extend(self.taken.iter().map(|&(cell, colour)| Motion {
            from: Spot::Cell(cell),
            to: Spot::Taken,
            colour,
        }));
        Move::new(MoveKind::Jump, Name::path(&self.path), motions)
    }
}

/// Whether `fresh` lets the marble on a cell begin a jump.
pub(in crate::engine) fn is_rested(mover: &Mover, rule: &Jump, cell: Cell) -> bool {
    !rule.fresh || mover.position.turn.jumpers[mover.seat.index()] != Some(cell)
}

/// The marbles that can make a first jump.
fn jumpers<'j>(mover: &'j Mover, rule: &'j Jump) -> impl Iterator<Item = Cell> + 'j {
    let position = mover.position;
    let is_open = |link: &Link| match (link.next, link.beyond) {
        (Some(over), Some(landing)) => {
            rule.over.holds(position.at(over)) && position.is_empty(landing)
        }
        _ => false,
    };
    let can_jump =
        move |&cell: &Cell| mover.board.grid().links_in(cell, rule.directions).any(is_open);
    mover.own_cells().filter(can_jump).filter(|&cell| is_rested(mover, rule, cell))
}

fn each_flight(mover: &Mover, rule: &Jump, visit: &mut dyn FnMut(&Flight) -> Flow) -> Flow {
    let mut explored = FxHashSet::default();
    jumpers(mover, rule)
        .try_for_each(|start| Flight::new(mover, rule, start).explore(&mut explored, visit))
}

pub(super) fn is_possible(mover: &Mover, rule: &Jump) -> bool {
    match mover.position.turn.offered {
        Some(_) => each_flight(mover, rule, &mut |_| Err(Stop::Enough)).is_err(),
        None => jumpers(mover, rule).next().is_some(),
    }
}

pub(super) fn generate(mover: &Mover, rule: &Jump, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    let mut least = 1;
    if rule.longest && rule.chain {
        each_flight(mover, rule, &mut |flight| {
            least = least.max(flight.taken.len());
            Ok(())
        })?;
    }
    let mut bulk = Bulk::default();
    each_flight(mover, rule, &mut |flight| match flight.taken.len() {
        length if length < least => Ok(()),
        length => {
            // Exploring stops by itself if there are too many, and costs little without the moves.
            bulk.add(length, || each_flight(mover, rule, &mut |_| Ok(())))?;
            visit(flight.to_move())
        }
    })?;
    if rule.offer && mover.position.turn.may_offer && is_possible(mover, rule) {
        offers(mover, visit)?;
    }
    Ok(())
}

fn offers(mover: &Mover, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    let is_empty = |cell: Option<Cell>| cell.filter(|&cell| mover.position.is_empty(cell));
    for seat in mover.board.enemies(mover.seat).iter() {
        let opponent = Mover { seat, ..*mover };
        for rule in mover.board.player(seat).jumps().filter(|rule| rule.over.contains(mover.seat)) {
            let starts = opponent.own_cells().filter(|&cell| is_rested(&opponent, rule, cell));
            for link in starts.flat_map(|cell| mover.board.grid().links_in(cell, rule.directions)) {
                if let (Some(cell), Some(_)) = (is_empty(link.next), is_empty(link.beyond)) {
                    let motion =
                        Motion { from: Spot::Box, to: Spot::Cell(cell), colour: mover.seat };
                    visit(Move::new(MoveKind::Jump, Name::offer(cell), smallvec![motion]))?;
                }
            }
        }
    }
    Ok(())
}
