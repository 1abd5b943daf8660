//! `move step`: a marble goes to an empty cell beside it.

use super::{Footprint, Mechanics};
use crate::board::{Bits, Cell, Colour, Colours, Grid, MoveRule, Step, Traits};
use crate::engine::action::Action;
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, ends, straight_travels};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::Name;
use crate::engine::refusal::{Judge, Refusal};
use crate::messages::{Message, messages};

messages! {
    enum StepRefusal {
        NotNext { from: Message, to: Message },
        Direction { directions: Message },
        NotNow,
    }
}

#[inline(always)]
fn target(grid: &Grid, action: Action) -> Cell {
    grid.link(action.cell, action.bearing).and_then(|link| link.next).unwrap_or(action.cell)
}

impl Mechanics for Step {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { directions: _ } = self;
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: Colour, is_simple: bool) -> Footprint {
        Footprint { shapes: Footprint::MOVES, is_distinct: is_simple }
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let movable: Bits<N> = lister.mover().movable(rule);
        let empty = lister.mover().empty();
        lister.allow_along(action, self.directions, |bearing| movable & bearing.before.of(empty))
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, action: Action, motions: &mut Vec<Motion>) {
        let to = target(mover.board.grid(), action);
        motions.push(Motion::between(action.cell, to, mover.piece(action.cell)));
    }

    fn name(&self, grid: &Grid, actions: &[Action]) -> Name {
        Name::through(&[actions[0].cell, target(grid, actions[0])])
    }

    fn manners(&self, hand: &Hand, played: &Move) -> Vec<Manner> {
        let (from, to) = ends(played);
        vec![Manner {
            caption: Caption::Step { from: hand.name(from), to: hand.name(to) }.into(),
            travels: straight_travels(played),
            gestures: vec![Gesture::usual([Prompt::Step.at(from), Prompt::StepTo.at(to)])],
        }]
    }

    fn refuse(&self, judge: &Judge, _: &MoveRule) -> Option<Refusal> {
        let &[from, to] = judge.name.plain_path()? else { return None };
        let grid = judge.mover.board.grid();
        Some(if let Some(reason) = judge.not_own(from) {
            Refusal::at(0, reason)
        } else if !grid.are_neighbours(from, to) {
            Refusal::at(1, StepRefusal::NotNext { from: judge.cell(from), to: judge.cell(to) })
        } else if !grid.links_in(from, self.directions).any(|link| link.next == Some(to)) {
            Refusal::at(2, StepRefusal::Direction { directions: judge.directions(self.directions) })
        } else if let Some(reason) = judge.filled(to) {
            Refusal::at(3, reason)
        } else {
            Refusal::otherwise(StepRefusal::NotNow)
        })
    }
}
