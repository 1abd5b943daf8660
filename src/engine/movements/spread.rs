//! `move spread`: a new marble is set where one that stays could have stepped.
//!
//! An action's cell is the new marble's. Which marble it spreads from changes nothing, so it is no
//! part of the action.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics};
use crate::board::{
    Bits, Cell, Colour, Colours, Distance, Feature, Grid, MoveRule, Pieces, Spread, Traits,
    with_width,
};
use crate::engine::action::Action;
use crate::engine::gesture::{Gesture, Hand, Manner, Prompt};
use crate::engine::groups::neighbours;
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::Name;
use crate::engine::refusal::{Judge, Refusal};
use crate::engine::{effects, requirements};
use crate::messages::{Message, messages};

messages! {
    enum SpreadRefusal {
        OutOfReach { cell: Message },
        NotFrom { from: Message, cell: Message },
        Direction { from: Message, directions: Message },
    }
}

impl Spread {
    /// The marbles that can reach a cell, whatever the requirements say.
    fn sources(&self, mover: &Mover, rule: &MoveRule, cell: Cell) -> Vec<Cell> {
        let step = self.as_step();
        let reaches = |from: &Cell| with_width!(mover.board, N => step.reach::<N>(mover, *from).contains(cell));
        let marbles = mover.position.cells_with(rule.movers(mover.seat));
        let is_meant =
            |from: &Cell| rule.pieces != Pieces::Same || Some(*from) == mover.last_arrival();
        marbles.filter(is_meant).filter(reaches).collect()
    }
}

impl Mechanics for Spread {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { distance, over, directions: _ } = *self;
        traits.note(Feature::Slide, distance != Distance::ONE || !over.is_empty());
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: &MoveRule, _: Colour, _: Ground) -> Footprint {
        Footprint::new(Footprint::ADDS, true)
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let mover = lister.mover();
        if !mover.can_set_down(rule) {
            return Continue(());
        }
        let sources: Bits<N> = mover.movable(rule);
        let step = self.as_step();
        let reach = match self.distance {
            Distance::ONE => neighbours(mover.board, self.directions, sources),
            _ => sources.cells().fold(Bits::NONE, |all, from| all | step.reach(&mover, from)),
        };
        let cells = mover.endings(rule, reach & mover.empty());
        lister.allow_arrivals(action, cells, &effects::forecast(&mover, rule))
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, rule: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        motions.push(mover.setting_down(rule, action.cell));
    }

    fn name(&self, _: &Grid, actions: &[Action]) -> Name {
        Name::through(&[actions[0].cell])
    }

    /// Point at the cell, perhaps after pointing at a marble that it spreads from.
    fn manners(&self, hand: &Hand, rule: &MoveRule, played: &Move) -> Vec<Manner> {
        let cell = played.name.first();
        let prompt = if rule.neutral.is_some() { Prompt::SpreadNeutral } else { Prompt::Spread };
        let mut manner = hand.set_down(played, prompt);
        let mut sources = self.sources(&hand.mover, rule, cell);
        sources.retain(|&from| with_width!(hand.mover.board, N => hand.mover.movable::<N>(rule).contains(from)));
        let from_source = |from| Gesture::fallback([Prompt::SpreadFrom.at(from), prompt.at(cell)]);
        manner.gestures.extend(sources.into_iter().map(from_source));
        vec![manner]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        let &[cell] = judge.name.as_path()? else { return None };
        if let Some(reason) = judge.empty_hand(rule).or_else(|| judge.filled(cell)) {
            return Some(Refusal::at(1, reason));
        }
        let from_each = self.sources(&judge.mover, rule, cell).into_iter().map(|from| {
            requirements::refuse_ends(judge, rule, from, cell).unwrap_or(Refusal::none())
        });
        let grid = judge.mover.board.grid();
        let lies_ahead = move |from, directions| {
            grid.links_in(from, directions).any(|link| grid.ray(link).any(|it| it == cell))
        };
        let cell = judge.cell(cell);
        let reason = match judge.mover.last_arrival().filter(|_| rule.pieces == Pieces::Same) {
            Some(from) if lies_ahead(from, grid.any()) && !lies_ahead(from, self.directions) => {
                let directions = judge.directions(self.directions);
                SpreadRefusal::Direction { from: judge.cell(from), directions }
            }
            Some(from) => SpreadRefusal::NotFrom { from: judge.cell(from), cell },
            None => SpreadRefusal::OutOfReach { cell },
        };
        Some(Refusal::furthest(from_each).unwrap_or(Refusal::at(2, reason)))
    }
}
