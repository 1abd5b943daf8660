//! `move place`: a marble from the hand is set on an open cell.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Mechanics};
use crate::board::{Colour, Colours, Grid, MoveRule, Place, Traits};
use crate::engine::action::Action;
use crate::engine::effects::{self, take_back};
use crate::engine::gesture::{Hand, Manner, Prompt};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move, Spot};
use crate::engine::notation::{Form, Name};
use crate::engine::refusal::{Judge, Refusal};
use crate::messages::{Message, messages};

messages! {
    enum PlaceRefusal {
        Outside { cell: Message },
    }
}

impl Mechanics for Place {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        traits.uses_hand = true;
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: Colour, _: bool) -> Footprint {
        Footprint { shapes: Footprint::ADDS, is_distinct: true }
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let mover = lister.mover();
        if !mover.has_marble_in_hand() {
            return Continue(());
        }
        let cells = mover.beginnings(rule, mover.open());
        lister.allow_arrivals(action, cells, effects::triggers(&mover), |cell| cell)
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, action: Action, motions: &mut Vec<Motion>) {
        motions.push(Motion::new(Spot::Hand, Spot::Cell(action.cell), mover.plain_piece()));
    }

    fn name(&self, _: &Grid, actions: &[Action]) -> Name {
        Name::through(&[actions[0].cell])
    }

    fn manners(&self, hand: &Hand, played: &Move) -> Vec<Manner> {
        vec![hand.set_down(played, Prompt::Place)]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        if judge.name.form != Form::Path(1) {
            return None;
        }
        let cell = judge.name.first();
        Some(if let Some(reason) = judge.empty_hand().or_else(|| judge.not_open(cell)) {
            Refusal::at(1, reason)
        } else if !rule.may_begin_at(cell) {
            Refusal::at(1, PlaceRefusal::Outside { cell: judge.cell(cell) })
        } else {
            take_back::refuse(judge)
        })
    }
}
