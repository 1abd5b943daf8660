//! `move jump`, with chains and offers. An action is one jump, from its cell along its bearing.

mod chains;
mod gestures;
mod refusals;

use std::ops::ControlFlow::Continue;

use super::{Footprint, Mechanics};
use crate::board::{
    Bits, Board, Cell, Colour, Colours, Feature, Grid, Jump, Link, MoveRule, Traits,
};
use crate::engine::action::{Action, Deed};
use crate::engine::gesture::{Hand, Manner};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Motion, Move, Spot, Traces};
use crate::engine::notation::{Form, Name};
use crate::engine::position::Position;
use crate::engine::refusal::{Judge, Refusal};

/// The cell that an action jumps over, and the one that it lands on.
#[inline(always)]
fn course(grid: &Grid, action: Action) -> (Cell, Cell) {
    let link = grid.link(action.cell, action.bearing);
    link.and_then(|link| link.next.zip(link.beyond)).unwrap_or((action.cell, action.cell))
}

#[inline(always)]
fn hop(mover: &Mover, from: Cell, over: Cell, landing: Cell) -> [Motion; 2] {
    [
        Motion::between(from, landing, mover.piece(from)),
        Motion::new(Spot::Cell(over), Spot::Taken, mover.piece(over)),
    ]
}

impl Jump {
    /// The marble that `fresh` keeps from beginning a jump.
    #[inline(always)]
    fn tired(&self, mover: &Mover) -> Option<Cell> {
        if self.fresh { mover.position.turn.jumpers[mover.seat.index()] } else { None }
    }

    #[inline(always)]
    fn jumpers<const N: usize>(&self, mover: &Mover, rule: &MoveRule) -> Bits<N> {
        mover.movable(rule) & !self.tired(mover).map_or(Bits::NONE, Bits::only)
    }

    fn is_open(&self, position: &Position, link: &Link) -> bool {
        let (Some(over), Some(landing)) = (link.next, link.beyond) else { return false };
        self.directions.contains(link.heading)
            && self.over.holds(position.at(over))
            && position.is_empty(landing)
    }

    fn can_go_on(&self, mover: &Mover, here: Cell) -> bool {
        mover.board.grid().links(here).iter().any(|link| self.is_open(mover.position, link))
    }

    /// The jumps of a rule without chains, and its offers.
    #[inline(always)]
    fn list_singles<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let mover = lister.mover();
        let jumpers: Bits<N> = self.jumpers(&mover, rule);
        let empty = mover.empty();
        let turn = &mover.position.turn;
        let may_offer = self.offer && turn.may_offer;
        let prey = mover.position.bits_of(self.over) & turn.offered.map_or(!Bits::NONE, Bits::only);
        let mut able = Bits::NONE;
        lister.allow_along(action, self.directions, |bearing| {
            let cells = jumpers & bearing.before.of(prey & bearing.before.of(empty));
            able = able | cells;
            cells
        })?;
        if may_offer && !able.is_empty() {
            lister.allow(Action::new(Deed::Offer), offers(&lister.mover()))?;
        }
        Continue(())
    }

    /// Makes the jumps of a path on a position, as far as they are possible. Gives their bearings.
    fn replay(&self, board: &Board, position: &mut Position, path: &[Cell]) -> Vec<u32> {
        let mut bearings = Vec::new();
        for pair in path.windows(2) {
            let leads_there =
                |link: &&Link| link.beyond == Some(pair[1]) && self.is_open(position, link);
            let Some(link) = board.grid().links(pair[0]).iter().find(leads_there) else { break };
            let Some(over) = link.next else { break };
            let motions = hop(&Mover::new(board, position), pair[0], over, pair[1]);
            position.apply(board, position.turn.to_move, &motions);
            bearings.push(link.bearing);
        }
        bearings
    }

    /// The actions of a whole chain through these cells, if the marble can make one.
    pub(in crate::engine) fn chain_through(
        &self,
        mover: &Mover,
        action: Action,
        path: &[Cell],
    ) -> Option<Vec<Action>> {
        let (&last, starts) = path.split_last()?;
        if !self.chain || !mover.owns(path[0]) {
            return None;
        }
        let mut position = mover.position.clone();
        let bearings = self.replay(mover.board, &mut position, path);
        if bearings.len() < starts.len()
            || self.can_go_on(&Mover::new(mover.board, &position), last)
        {
            return None;
        }
        let jumps = starts.iter().zip(bearings);
        Some(jumps.map(|(&cell, bearing)| Action { cell, bearing, ..action }).collect())
    }
}

/// The empty cells on which an opponent could jump a marble of the mover's.
fn offers<const N: usize>(mover: &Mover) -> Bits<N> {
    let empty: Bits<N> = mover.empty();
    let mut cells = Bits::NONE;
    for seat in mover.board.enemies(mover.seat).iter() {
        let opponent = Mover { seat, ..*mover };
        for rule in &mover.board.player(seat).moves {
            let Some(jump) = rule.as_jump().filter(|jump| jump.over.contains(mover.seat)) else {
                continue;
            };
            let jumpers = jump.jumpers(&opponent, rule);
            for bearing in bearings(mover.board, jump.directions) {
                cells = cells | bearing.after.of(jumpers) & bearing.before.of(empty);
            }
        }
    }
    cells & empty
}

pub(in crate::engine) fn offer_motion(mover: &Mover, action: Action) -> Motion {
    Motion::new(Spot::Box, Spot::Cell(action.cell), mover.plain_piece())
}

impl Mechanics for Jump {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { over, chain, longest, fresh, offer, directions: _ } = *self;
        traits.note(Feature::Chain, chain);
        traits.note(Feature::Longest, longest);
        traits.note(Feature::Fresh, fresh);
        traits.note(Feature::Offer, offer);
        traits.prey = traits.prey.union(over);
        traits.strikes = true;
        traits.offers |= offer;
        traits.has_fresh |= fresh;
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking |= offer;
    }

    fn footprint(&self, _: Colour, is_simple: bool) -> Footprint {
        if self.chain {
            return Footprint { shapes: Footprint::LEAPS, is_distinct: true };
        }
        let offers = if self.offer { Footprint::ADDS } else { 0 };
        Footprint { shapes: Footprint::LEAPS | offers, is_distinct: is_simple }
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let action = action.capturing(true);
        if self.chain {
            chains::list(self, lister, rule, action)
        } else {
            self.list_singles(lister, rule, action)
        }
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, action: Action, motions: &mut Vec<Motion>) {
        let (over, landing) = course(mover.board.grid(), action);
        motions.extend_from_slice(&hop(mover, action.cell, over, landing));
    }

    #[inline(always)]
    fn traces(&self, _: &Mover, _: Action, motions: &[Motion]) -> Traces {
        Traces { landing: motions[0].to.cell(), ..Traces::default() }
    }

    fn name(&self, grid: &Grid, actions: &[Action]) -> Name {
        let landings = actions.iter().map(|&action| course(grid, action).1);
        Name::collected([actions[0].cell].into_iter().chain(landings))
    }

    fn manners(&self, hand: &Hand, played: &Move) -> Vec<Manner> {
        let is_offer = played.name.form == Form::Offer;
        vec![if is_offer { gestures::offer(hand, played) } else { gestures::jump(hand, played) }]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        if judge.name.form == Form::Offer && self.offer {
            return Some(refusals::offer(judge));
        }
        let path = judge.name.plain_path().filter(|path| path.len() >= 2)?;
        Some(self.refuse_path(judge, rule, path))
    }
}
