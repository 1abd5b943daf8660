//! `move jump`, with chains and offers. An action is one jump, from its cell along its bearing.

mod chains;
mod field;
mod gestures;
mod offers;
mod refusals;

use std::ops::ControlFlow::Continue;

pub(in crate::engine) use gestures::offer as offer_manner;
pub(in crate::engine) use offers::offer_motion;

use super::{Footprint, Ground, Mechanics};
use crate::board::{
    Bearing, Bits, Cell, Colour, Colours, Feature, Grid, Jump, Marbles, MoveRule, Traits,
    with_width,
};
use crate::engine::action::Action;
use crate::engine::gesture::{Hand, Manner};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Motion, Move, Spot, Traces};
use crate::engine::notation::{Form, Name};
use crate::engine::refusal::{Judge, Refusal};
use refusals::Replay;

/// The cell that an action jumps over, and the one that it lands on.
#[inline(always)]
fn course(grid: &Grid, action: Action) -> (Cell, Cell) {
    let cells = grid.link(action.cell, action.bearing).and_then(|link| {
        if action.extent == 0 {
            return link.next.zip(link.beyond);
        }
        let ahead = |steps| grid.line(link).ahead(link.place.into(), link.forward, steps);
        let [over, landing] = field::distances(action.extent).map(ahead);
        over.zip(landing)
    });
    cells.unwrap_or((action.cell, action.cell))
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

    /// Whether the way that a jump goes limits the next.
    #[inline(always)]
    fn minds_its_way(&self) -> bool {
        self.straight | self.no_reverse
    }

    /// Whether a jump on one bearing may follow the `last`.
    #[inline(always)]
    fn may_follow(&self, last: Option<u32>, bearing: u32) -> bool {
        match last {
            Some(last) if self.straight => bearing == last,
            Some(last) if self.no_reverse => bearing != last ^ 1,
            _ => true,
        }
    }

    #[inline(always)]
    fn list_jumps<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        if self.chain || self.flying {
            return chains::list(self, lister, rule, action);
        }
        let mover = lister.mover();
        let jumpers: Bits<N> = self.jumpers(&mover, rule);
        let landings = mover.endings(rule, mover.empty());
        let offered = mover.position.turn.offered;
        let prey = mover.position.bits_of(self.over) & offered.map_or(!Bits::NONE, Bits::only);
        let able =
            |bearing: &Bearing| jumpers & bearing.before.of(prey & bearing.before.of(landings));
        if mover.board.player(mover.seat).effects.is_empty() {
            return lister.allow_along(action, self.directions, &None, able);
        }
        let mut ways = bearings(lister.board, self.directions);
        ways.try_for_each(|bearing| lister.try_out(action.along(bearing), able(bearing)))
    }
}

impl Mechanics for Jump {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self {
            over,
            chain,
            longest,
            fresh,
            offer,
            may_stop,
            straight,
            no_reverse,
            no_take,
            flying,
            take_last,
            directions: _,
        } = *self;
        traits.note(Feature::Chain, chain);
        traits.note(Feature::Longest, longest);
        traits.note(Feature::Fresh, fresh);
        traits.note(Feature::Offer, offer);
        traits.note(Feature::MayStop, may_stop);
        traits.note(Feature::Straight, straight);
        traits.note(Feature::NoReverse, no_reverse);
        traits.note(Feature::NoTake, no_take);
        traits.note(Feature::Flying, flying);
        traits.note(Feature::TakeLast, take_last);
        if !no_take {
            traits.prey = traits.prey.union(over.colours());
            traits.strikes = true;
        }
        traits.offers |= offer;
        traits.has_fresh |= fresh;
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking |= offer || no_take;
    }

    fn footprint(&self, rule: &MoveRule, seat: Colour, ground: Ground) -> Footprint {
        let (shape, prey) = if self.no_take {
            (Footprint::MOVES, Marbles::NONE)
        } else {
            (Footprint::LEAPS, self.over)
        };
        let compares_itself = self.chain || self.flying;
        let footprint = Footprint::new(shape, compares_itself || ground.is_simple);
        // An offer does not show whose jump it stands for.
        if self.offer { footprint } else { footprint.by_movers(rule, seat, prey) }
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let action = action.capturing(!self.no_take);
        let listed = lister.listed();
        self.list_jumps(lister, rule, action)?;
        if !(self.offer && lister.mover().position.turn.may_offer) {
            return Continue(());
        }
        // A jump that another rule makes too is not listed again.
        let can_jump = lister.listed() > listed
            || lister.is_possible(|lister| self.list_jumps(lister, rule, action))?;
        if can_jump { offers::list(lister) } else { Continue(()) }
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, _: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        let (over, landing) = course(mover.board.grid(), action);
        motions.push(Motion::between(action.cell, landing, mover.piece(action.cell)));
        if !self.no_take {
            motions.push(Motion::new(Spot::Cell(over), Spot::Taken, mover.piece(over)));
        }
    }

    #[inline(always)]
    fn traces(&self, _: &Mover, _: Action, motions: &[Motion]) -> Traces {
        Traces { landing: motions[0].to.cell(), ..Traces::default() }
    }

    fn name(&self, grid: &Grid, actions: &[Action]) -> Name {
        let landings = actions.iter().map(|&action| course(grid, action).1);
        Name::collected([actions[0].cell].into_iter().chain(landings))
    }

    fn manners(&self, hand: &Hand, rule: &MoveRule, played: &Move) -> Vec<Manner> {
        vec![gestures::jump(hand, self, rule, played)]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        if judge.name.form == Form::Offer && self.offer {
            return Some(refusals::offer(judge));
        }
        let path = judge.name.as_path().filter(|path| path.len() >= 2)?;
        Some(with_width!(judge.mover.board, N => Replay::<N>::refuse(judge, self, rule, path)))
    }
}
