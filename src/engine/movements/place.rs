//! `move place`: a marble from the hand is set on an open cell.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics};
use crate::board::{Colour, Colours, Grid, MoveRule, Place, Traits};
use crate::engine::action::Action;
use crate::engine::gesture::{Hand, Manner, Prompt};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::{Form, Name};
use crate::engine::refusal::{Judge, Refusal};
use crate::engine::{effects, requirements};
use crate::messages::{Message, messages};

messages! {
    enum PlaceRefusal {
        Outside { cell: Message },
    }
}

impl Mechanics for Place {
    fn traits(&self, _: Colours, traits: &mut Traits) {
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
        let cells = mover.accompanied(rule, mover.beginnings(rule, mover.open()));
        lister.allow_arrivals(action, cells, &effects::forecast(&mover, rule))
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, rule: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        motions.push(mover.setting_down(rule, action.cell));
    }

    fn name(&self, _: &Grid, actions: &[Action]) -> Name {
        Name::through(&[actions[0].cell])
    }

    fn manners(&self, hand: &Hand, rule: &MoveRule, played: &Move) -> Vec<Manner> {
        let prompt = if rule.neutral.is_some() { Prompt::PlaceNeutral } else { Prompt::Place };
        vec![hand.set_down(played, prompt)]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        if judge.name.form != Form::Path(1) {
            return None;
        }
        let cell = judge.name.first();
        Some(if let Some(reason) = judge.empty_hand(rule).or_else(|| judge.not_open(cell)) {
            Refusal::at(1, reason)
        } else if !rule.may_begin_at(cell) {
            Refusal::at(1, PlaceRefusal::Outside { cell: judge.cell(cell) })
        } else {
            requirements::refuse_company(judge, rule, cell).unwrap_or(Refusal::none())
        })
    }
}
