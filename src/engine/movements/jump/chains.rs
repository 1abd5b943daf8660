//! Lists the jumps that must be followed one by one: chains, and those of a flying marble.
//!
//! Jumped marbles leave the position at once. With `take last`, their cells only stay closed.

use std::ops::ControlFlow::{self, Continue};

use rustc_hash::FxHashSet;

use super::field::{Field, Leap};
use crate::board::{Bits, Cell, Jump, MoveRule, mix};
use crate::engine::action::Action;
use crate::engine::lister::{Flow, Lister, Stop};
use crate::engine::moves::{Motion, Spot};

pub(super) fn list<const N: usize>(
    jump: &Jump,
    lister: &mut Lister<N>,
    rule: &MoveRule,
    action: Action,
) -> Flow {
    let board = lister.board;
    let mover = lister.mover();
    let jumpers = jump.jumpers(&mover, rule);
    if jumpers.is_empty() {
        return Continue(());
    }
    let field = Field::new(board, jump, &mover);
    let starts = field.able(&mover, jumpers);
    if starts.is_empty() {
        return Continue(());
    }
    let owed = mover.position.turn.offered;
    let has_free_end =
        rule.requirements.to.is_none() && board.player(mover.seat).effects.is_empty();
    let is_usual = !(jump.longest || jump.flying || jump.no_take) && owed.is_none();
    let mut chains = Chains {
        jump,
        rule,
        action,
        route: None,
        walk: lister.begin_chains(),
        least: 1,
        is_measuring: false,
        closed: Bits::NONE,
        reached: Bits::NONE,
    };
    if board.tables().is_simple && is_usual && has_free_end && lister.route().is_none() {
        return chains.follow_on_lattice(lister, &field, starts);
    }
    if jump.longest && !lister.wants_any() {
        chains.is_measuring = true;
        chains.follow_all(lister, starts, owed)?;
        chains.is_measuring = false;
        chains.walk = lister.begin_chains();
    }
    chains.route = lister.route();
    chains.follow_all(lister, starts, owed)
}

/// A walk through all the chains of one rule.
struct Chains<'c, const N: usize> {
    jump: &'c Jump,
    rule: &'c MoveRule,
    action: Action,
    /// The only cells to follow, if they are given.
    route: Option<&'c [Cell]>,
    walk: u64,
    /// The jumps that a chain needs.
    least: usize,
    /// Whether this walk only looks for the longest.
    is_measuring: bool,
    /// With `take last`, the cells of the jumped marbles. With `no take`, those that it has left.
    closed: Bits<N>,
    /// With `no take`, the cells to which the marble has found a way.
    reached: Bits<N>,
}

/// A marble part of the way through its jumps.
#[derive(Clone, Copy)]
struct Flight {
    start: Cell,
    here: Cell,
    jumps: usize,
    /// That of its last jump.
    bearing: Option<u32>,
    /// The offered marble, until it has been taken.
    owed: Option<Cell>,
}

impl Flight {
    fn new(start: Cell, owed: Option<Cell>) -> Self {
        Self { start, here: start, jumps: 0, bearing: None, owed }
    }

    #[inline(always)]
    fn after(self, leap: Leap) -> Self {
        Self {
            start: self.start,
            here: leap.landing,
            jumps: self.jumps + 1,
            bearing: Some(leap.bearing),
            owed: self.owed.filter(|&cell| cell != leap.over),
        }
    }
}

impl<const N: usize> Chains<'_, N> {
    /// Most chains are one jump, and on a lattice those need not be tried out. No jump from the
    /// landing ends on a cell that the first has emptied, so it must be possible already.
    #[inline(always)]
    fn follow_on_lattice(
        &mut self,
        lister: &mut Lister<N>,
        field: &Field<N>,
        starts: Bits<N>,
    ) -> Flow {
        let never_promotes = lister.board.player(lister.mover().seat).promotions.is_empty();
        let needs_no_trial = lister.ends_unjudged() && lister.compares_changes() && never_promotes;
        for start in starts.cells() {
            field.each_leap(start, None, |leap| {
                if !field.can_jump(leap.landing) {
                    lister.allow_one(Action { cell: start, bearing: leap.bearing, ..self.action })
                } else if needs_no_trial {
                    self.leap_unmade(lister, &field.without(start), Flight::new(start, None), leap)
                } else {
                    self.leap(lister, Flight::new(start, None), leap)
                }
            })?;
        }
        Continue(())
    }

    /// [`Self::leap`] on the field alone, for a chain of which only its result need be known.
    fn leap_unmade(
        &self,
        lister: &mut Lister<N>,
        field: &Field<N>,
        flight: Flight,
        leap: Leap,
    ) -> Flow {
        let mover = lister.mover();
        let travel = Motion::between(flight.here, leap.landing, mover.piece(flight.start));
        let capture = Motion::new(Spot::Cell(leap.over), Spot::Taken, mover.piece(leap.over));
        let change = lister.change(travel).wrapping_add(lister.change(capture));
        let action = Action { cell: flight.here, bearing: leap.bearing, ..self.action };
        let field = field.after_taking(leap.over);
        let goes_on = field.can_jump_on(leap.landing, leap.bearing);
        if (self.jump.may_stop || !goes_on) && lister.is_new_change(change) {
            lister.allow_one(action)?;
        }
        if !goes_on {
            return Continue(());
        }
        let onward = flight.after(leap);
        lister.after_change(action, change, |lister| {
            if !self.is_new(lister, onward)? {
                return Continue(());
            }
            field.each_leap(onward.here, onward.bearing, |leap| {
                self.leap_unmade(lister, &field, onward, leap)
            })
        })
    }

    fn follow_all(&mut self, lister: &mut Lister<N>, starts: Bits<N>, owed: Option<Cell>) -> Flow {
        for start in starts.filter(|start| self.is_on_route(0, start)).cells() {
            self.reached = Bits::NONE;
            if self.jump.no_take && self.jump.chain {
                self.wander(lister, Flight::new(start, owed))?;
            } else {
                self.follow(lister, Flight::new(start, owed))?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn is_on_route(&self, jumps: usize, cell: Cell) -> bool {
        self.route.is_none_or(|route| route.get(jumps) == Some(&cell))
    }

    /// Makes a jump, and goes on from its landing.
    #[inline(always)]
    fn leap(&mut self, lister: &mut Lister<N>, flight: Flight, leap: Leap) -> Flow {
        let onward = flight.after(leap);
        if !self.is_on_route(onward.jumps, leap.landing) {
            return Continue(());
        }
        let closed = self.closed;
        self.closed.insert_if(self.jump.take_last, leap.over);
        self.closed.insert_if(self.jump.no_take, flight.here);
        let action =
            Action { cell: flight.here, bearing: leap.bearing, extent: leap.extent, ..self.action };
        let flow = lister.after(action, |lister| match (self.jump.chain, self.jump.no_take) {
            (false, _) => self.stop(lister, onward),
            (true, false) => self.follow(lister, onward),
            (true, true) => self.wander(lister, onward),
        });
        self.closed = closed;
        flow
    }

    /// Goes on with a chain that takes.
    fn follow(&mut self, lister: &mut Lister<N>, flight: Flight) -> Flow {
        if !self.is_new(lister, flight)? {
            return Continue(());
        }
        // Of two chains with one result, the shorter names the move.
        if self.jump.may_stop {
            self.stop(lister, flight)?;
        }
        let mut field = Field::new(lister.board, self.jump, &lister.mover());
        field.empty = field.empty & !self.closed;
        let mut is_over = true;
        field.each_leap(flight.here, flight.bearing, |leap| {
            is_over = false;
            self.leap(lister, flight, leap)
        })?;
        if is_over && !self.jump.may_stop { self.stop(lister, flight) } else { Continue(()) }
    }

    /// Long chains take the same marbles in many orders; short ones are not worth remembering.
    #[inline(always)]
    fn is_new(&self, lister: &mut Lister<N>, flight: Flight) -> ControlFlow<Stop, bool> {
        const REMEMBERED_FROM: usize = 8;
        if flight.jumps < REMEMBERED_FROM {
            return Continue(true);
        }
        let heading = flight.bearing.filter(|_| self.jump.minds_its_way()).map_or(0, u64::from);
        let ends = (flight.start.index() << 16 | flight.here.index()) as u64;
        lister.is_unexplored(mix(self.walk ^ (heading << 32 | ends)))
    }

    /// Goes on with a chain that takes nothing. All ways to one cell have one result, so only the
    /// first is listed.
    ///
    /// Where the way to a cell does not limit the ways on from it, a cell is left only once. A
    /// straight chain is such a one along each line. A flying marble that may not reverse is not,
    /// and tries every way, for as long as there may be a new cell at the end of it.
    fn wander(&mut self, lister: &mut Lister<N>, flight: Flight) -> Flow {
        let is_first_visit = !self.reached.contains(flight.here) || self.route.is_some();
        self.reached.insert(flight.here);
        if is_first_visit {
            self.stop(lister, flight)?;
        }
        let field = Field::new(lister.board, self.jump, &lister.mover());
        let tries_every_way = self.jump.flying && self.jump.no_reverse && !self.jump.straight;
        let goes_on = match self.route {
            None if tries_every_way => self.may_find_more(&field, flight),
            _ => is_first_visit,
        };
        if !goes_on {
            return Continue(());
        }
        let mut line = None;
        field.each_leap(flight.here, flight.bearing, |leap| {
            if self.jump.straight
                && flight.jumps == 0
                && line.replace(leap.bearing) != Some(leap.bearing)
            {
                self.reached = Bits::NONE;
            }
            if self.closed.contains(leap.landing) {
                Continue(())
            } else {
                self.leap(lister, flight, leap)
            }
        })
    }

    /// Whether a cell that has not been reached could be, if the marble might cross its new track.
    fn may_find_more(&self, field: &Field<N>, flight: Flight) -> bool {
        let field = field.without(flight.here);
        let mut seen = FxHashSet::default();
        let mut waiting = vec![(flight.here, flight.bearing)];
        while let Some((cell, bearing)) = waiting.pop() {
            for leap in field.leaps(cell, bearing) {
                let onward = (leap.landing, Some(leap.bearing));
                if self.closed.contains(leap.landing)
                    || leap.landing == flight.here
                    || !seen.insert(onward)
                {
                    continue;
                }
                if !self.reached.contains(leap.landing) {
                    return true;
                }
                waiting.push(onward);
            }
        }
        false
    }

    /// Ends a chain where it is, if it may.
    #[inline(always)]
    fn stop(&mut self, lister: &mut Lister<N>, flight: Flight) -> Flow {
        let is_whole =
            flight.owed.is_none() && self.route.is_none_or(|it| it.len() == flight.jumps + 1);
        if !is_whole || flight.jumps < self.least || !self.rule.may_end_at(flight.here) {
            return Continue(());
        }
        if !self.is_measuring {
            return lister.arrive(flight.here);
        }
        if flight.jumps > self.least && lister.is_possible(|lister| lister.arrive(flight.here))? {
            self.least = flight.jumps;
        }
        Continue(())
    }
}
