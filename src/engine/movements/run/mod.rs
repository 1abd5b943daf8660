//! `move push`, `move shift` and `move insert`: a run of marbles travels along its line.
//!
//! An action's cell is the back of the run, or the entry, and its extent the distance.

mod convoy;
mod gestures;
mod refusals;
mod sieve;

use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics};
use crate::board::{
    Bearing, Bits, Colour, Colours, Edge, Feature, Grid, Link, MoveKind, MoveRule, Run, Traits,
    Travel,
};
use crate::engine::action::Action;
use crate::engine::gesture::{Hand, Manner};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Ban, Motion, Move, Spot, Traces};
use crate::engine::notation::{Name, Way};
use crate::engine::refusal::{Judge, Refusal};
use crate::engine::requirements;
use convoy::{Convoy, Track};
use sieve::{Others, Sieve};

impl Run {
    /// The cells at which a run on this bearing may begin, as far as that cell and the one behind
    /// it can tell.
    #[inline(always)]
    fn rears<const N: usize>(&self, mover: &Mover, rule: &MoveRule, bearing: &Bearing) -> Bits<N> {
        let filled = mover.position.filled();
        let cells = match self.kind {
            MoveKind::Push => mover.movable(rule),
            MoveKind::Shift => mover.beginnings(rule, filled),
            _ => return mover.beginnings(rule, bearing.firsts.bits()),
        };
        if self.needs_room_behind() { cells & !bearing.after.of(filled) } else { cells }
    }

    #[inline(always)]
    fn list_short<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
        bearing: &Bearing,
    ) -> Flow {
        let mover = lister.mover();
        let rears = self.rears(&mover, rule, bearing);
        let watched = self.under_ban(&mover, bearing);
        let quiet = Sieve { run: self, mover, bearing }.quiet() & !watched;
        lister.allow(action.by(1), rears & quiet)?;

        let mover = lister.mover();
        let Others { forceful, doubtful } = Sieve { run: self, mover, bearing }.others();
        let passing = (rears & (doubtful | watched)).filter(|cell| {
            let Some(link) = mover.board.grid().link(cell, bearing.number) else { return false };
            let convoy = Convoy::begin(Track::new(mover, link), rule, self);
            convoy.is_ok_and(|mut convoy| convoy.advance().is_ok())
        });
        let legal = passing | rears & forceful & !watched;
        lister.allow(action.by(1).capturing(self.edge == Edge::Drops), legal)
    }

    /// The cells of the line on which `no undo` may keep a run from going this way.
    #[inline(always)]
    fn under_ban<const N: usize>(&self, mover: &Mover, bearing: &Bearing) -> Bits<N> {
        let grid = mover.board.grid();
        let Some(ban) = mover.position.turn.ban else { return Bits::NONE };
        if !self.no_undo || ban.forward == bearing.is_forward() {
            return Bits::NONE;
        }
        let cells = &grid.lines()[ban.line as usize].cells;
        if grid.link(cells[0], bearing.number).is_none_or(|link| link.line != ban.line) {
            return Bits::NONE;
        }
        cells.iter().map(|cell| cell.index()).collect()
    }

    fn list_far<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
        bearing: &Bearing,
    ) -> Flow {
        for cell in self.rears::<N>(&lister.mover(), rule, bearing).cells() {
            let Some(link) = lister.board.grid().link(cell, bearing.number) else { continue };
            let mut furthest = 0;
            if let Ok(mut convoy) = Convoy::begin(Track::new(lister.mover(), link), rule, self) {
                while convoy.advance().is_ok() {
                    furthest += 1;
                }
            }
            for distance in 1..=furthest {
                lister
                    .allow_one(action.at(cell).by(distance).capturing(self.edge == Edge::Drops))?;
            }
        }
        Continue(())
    }
}

/// The motions of the usual run, in which each marble goes to the next cell or drops off.
#[inline(always)]
fn one_step(mover: &Mover, action: Action, motions: &mut Vec<Motion>) {
    let mut cell = action.cell;
    while let Some(piece) = mover.position.piece(cell) {
        let Some(next) = mover.board.grid().link(cell, action.bearing).and_then(|link| link.next)
        else {
            return motions.push(Motion::new(Spot::Cell(cell), Spot::Taken, piece));
        };
        motions.push(Motion::between(cell, next, piece));
        cell = next;
    }
}

/// The ban on moving back a run that has just moved. One that would forbid nothing is no part of
/// the position, and is left out.
fn ban_after(mover: &Mover, action: Action, motions: &[Motion]) -> Option<Ban> {
    let grid = mover.board.grid();
    let link = grid.link(action.cell, action.bearing)?;
    let lowest = if link.forward { motions.first() } else { motions.last() };
    let ban = Ban {
        line: link.line,
        forward: link.forward,
        first: grid.link(lowest?.to.cell()?, action.bearing)?.place,
        length: motions.len() as u16,
        by: mover.seat,
    };
    let line = grid.line(link);
    let forbids = |seat: Colour, rule: &MoveRule, run: &Run| {
        let opponent = Mover { seat, ..*mover };
        (0..line.cells.len() as u16).any(|place| {
            let track = Track::new(opponent, &Link { place, forward: !link.forward, ..*link });
            let reply = Convoy::begin_despite_ban(track, rule, run);
            let Ok(mut reply) = reply else { return false };
            let mut may_go_on = reply.undoes(ban) && reply.advance().is_ok();
            while may_go_on && rule.requirements.capturing && !reply.has_dropped() {
                may_go_on = reply.advance().is_ok();
            }
            may_go_on
        })
    };
    let heading = line.heading_when(!link.forward);
    let is_felt_by = |seat: Colour| {
        mover.board.player(seat).moves.iter().any(|rule| {
            rule.as_run().is_some_and(|run| {
                run.no_undo
                    && run.directions.contains(heading)
                    && forbids(seat, rule, run)
                    && requirements::is_open_next(&Mover { seat, ..*mover }, rule)
            })
        })
    };
    let opponents = mover.board.enemies(mover.seat).difference(mover.position.turn.out);
    opponents.iter().any(is_felt_by).then_some(ban)
}

impl Mechanics for Run {
    fn traits(&self, colours: Colours, traits: &mut Traits) {
        let Self {
            kind,
            edge,
            keep,
            no_undo,
            again,
            // These only say which runs may move, and how far.
            directions: _,
            majority: _,
            outnumber: _,
            up_to: _,
            length: _,
            free_behind: _,
            travel: _,
            gather: _,
        } = *self;
        match edge {
            Edge::Stops | Edge::Wraps => {}
            Edge::Drops => {
                traits.drops = true;
                traits.prey = traits.prey.union(colours.difference(keep.plain_colours()));
            }
        }
        traits.note(Feature::NoUndo, no_undo);
        traits.note(Feature::Again, again);
        traits.has_no_undo |= no_undo;
        traits.rearranges = true;
        traits.moves_without_adding |= kind != MoveKind::Insert;
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: &MoveRule, seat: Colour, Ground { is_simple, .. }: Ground) -> Footprint {
        if self.kind == MoveKind::Insert || self.travel != Travel::One {
            return Footprint::ANY;
        }
        match self.edge {
            Edge::Stops => Footprint::new(Footprint::MOVES, is_simple),
            // A run that drops somebody else's marble changes a colour on its own line.
            Edge::Drops => Footprint::new(
                Footprint::MOVES | Footprint::REMOVES,
                is_simple && self.keep.plain_colours().contains(seat),
            ),
            Edge::Wraps => Footprint::ANY,
        }
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        for bearing in bearings(lister.board, self.directions) {
            if self.travel == Travel::One {
                self.list_short(lister, rule, action.along(bearing), bearing)?;
            } else {
                self.list_far(lister, rule, action.along(bearing), bearing)?;
            }
        }
        Continue(())
    }

    fn motions(&self, mover: &Mover, _: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        if action.extent == 1 && self.kind != MoveKind::Insert && self.edge != Edge::Wraps {
            return one_step(mover, action, motions);
        }
        let Some(link) = mover.board.grid().link(action.cell, action.bearing) else { return };
        let mut convoy = Convoy::on(Track::new(*mover, link), self);
        convoy.travel(action.extent);
        convoy.add_motions(motions);
    }

    #[inline(always)]
    fn traces(&self, mover: &Mover, action: Action, motions: &[Motion]) -> Traces {
        let mut dropped = motions.iter().rev().take_while(|motion| motion.to == Spot::Taken);
        let has_dropped = dropped.clone().next().is_some();
        let again = self.again
            && !mover.board.is_puzzle()
            && dropped.any(|motion| motion.colour() != mover.seat);
        let may_be_undone = mover.board.tables().has_no_undo && !has_dropped;
        let ban = if may_be_undone { ban_after(mover, action, motions) } else { None };
        Traces { again, ban, ..Traces::default() }
    }

    fn name(&self, grid: &Grid, actions: &[Action]) -> Name {
        let Action { cell, bearing, extent, .. } = actions[0];
        let way = grid.link(cell, bearing).map_or(Way::Off, Way::of);
        if self.kind == MoveKind::Insert {
            Name::insert(cell, way)
        } else {
            Name::run(cell, way, extent as usize)
        }
    }

    fn manners(&self, hand: &Hand, _: &MoveRule, played: &Move) -> Vec<Manner> {
        vec![match self.kind {
            MoveKind::Push => gestures::push(hand, played),
            MoveKind::Shift => gestures::shift(hand, played),
            _ => gestures::insert(hand, played),
        }]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        self.refuse_name(judge, rule)
    }
}
