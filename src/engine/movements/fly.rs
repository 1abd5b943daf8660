//! `move fly`: a marble goes to any cell, or to any at some distance, whatever lies between.
//!
//! An action's cell is where the marble lands, and its extent the cell that it leaves.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics, Precedence};
use crate::board::{
    Bits, Board, Cell, Colour, Colours, Fly, Grid, MoveRule, Movement, Requirements, Traits, Walk,
    with_width,
};
use crate::engine::action::Action;
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, ends, travels_along};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::Name;
use crate::engine::refusal::{Judge, Refusal};
use crate::engine::{effects, requirements};
use crate::messages::{Message, messages};

messages! {
    enum FlyRefusal {
        Stays,
        NoWalk { from: Message, to: Message },
        Distance { from: Message, to: Message, found: usize, steps: u32 },
    }
}

fn origin(action: Action) -> Cell {
    Cell::new(action.extent as usize)
}

/// The cells whose shortest walk from one cell has no step, one step, two steps and so on.
fn frontiers<const N: usize>(
    board: &Board,
    from: Cell,
    walk: Walk,
) -> impl Iterator<Item = Bits<N>> {
    let mut reached = Bits::NONE;
    std::iter::successors(Some(Bits::only(from)), move |&frontier| {
        reached = reached | frontier;
        let steps = bearings(board, walk.directions).map(|bearing| bearing.after.of(frontier));
        let next = steps.fold(Bits::NONE, |all, more| all | more) & !reached;
        (!next.is_empty()).then_some(next)
    })
}

/// Whether a rule is a flight that makes every move of a step, as long as its own `when` holds.
pub(in crate::engine) fn covers(wide: &MoveRule, narrow: &MoveRule) -> bool {
    let (Movement::Fly(fly), Movement::Step(step)) = (&wide.movement, &narrow.movement) else {
        return false;
    };
    let only_when =
        Requirements { when: wide.requirements.when.clone(), ..Requirements::default() };
    let lands_wherever = fly.walk.is_none()
        && (fly.onto_empty || !step.onto_empty)
        && step.onto.difference(fly.onto).is_empty();
    lands_wherever
        && wide.requirements == only_when
        && wide.pieces == narrow.pieces
        && wide.then.is_none()
        && narrow.then.is_none()
}

impl Mechanics for Fly {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { onto, onto_empty, walk: _ } = *self;
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking |= onto_empty;
        traits.strikes |= !onto.is_empty();
        traits.prey = traits.prey.union(onto.colours());
    }

    fn footprint(&self, rule: &MoveRule, seat: Colour, _: Ground) -> Footprint {
        Footprint::of_landing(rule, seat, self.onto_empty, self.onto)
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let mover = lister.mover();
        let empty = if self.onto_empty { mover.endings(rule, mover.empty()) } else { Bits::NONE };
        let prey = mover.endings(rule, mover.position.bits_of(self.onto));
        let forecast = effects::forecast(&mover, rule);
        for from in mover.movable::<N>(rule).cells() {
            let in_reach = match self.walk {
                Some(walk) => frontiers(lister.board, from, walk)
                    .nth(walk.steps as usize)
                    .unwrap_or(Bits::NONE),
                None => !Bits::only(from),
            };
            let action = action.by(from.index());
            lister.allow_arrivals(action, empty & in_reach, &forecast)?;
            lister.allow_arrivals(action.capturing(true), prey & in_reach, &forecast)?;
        }
        Continue(())
    }

    fn motions(&self, mover: &Mover, _: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        mover.add_landing(origin(action), action.cell, motions);
    }

    fn name(&self, _: &Grid, actions: &[Action]) -> Name {
        Name::through(&[origin(actions[0]), actions[0].cell])
    }

    fn precedence(&self, _: &Grid, action: Action) -> Precedence {
        [action.extent, action.cell.index() as u32, 0, 0]
    }

    fn manners(&self, hand: &Hand, rule: &MoveRule, played: &Move) -> Vec<Manner> {
        let (from, to) = ends(played);
        let landing =
            if hand.mover.position.is_empty(to) { Prompt::FlyTo } else { Prompt::FlyOnto };
        vec![Manner {
            caption: Caption::Fly { from: hand.name(from), to: hand.name(to) }.into(),
            travels: travels_along(played, &[from, to], true),
            gestures: vec![Gesture::usual([
                hand.take_up(rule, Prompt::Fly).at(from),
                landing.at(to),
            ])],
        }]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        let &[from, to] = judge.name.as_path()? else { return None };
        let board = judge.mover.board;
        let cell = judge.cell(to);
        if let Some(reason) = judge.not_movable(rule, from) {
            return Some(Refusal::at(0, reason));
        }
        if from == to {
            return Some(Refusal::at(2, FlyRefusal::Stays));
        }
        if let Some(walk) = self.walk {
            let steps = walk.steps;
            let found = with_width!(board, N => frontiers::<N>(board, from, walk).position(|cells| cells.contains(to)));
            let from = judge.cell(from);
            match found {
                None => return Some(Refusal::at(2, FlyRefusal::NoWalk { from, to: cell })),
                Some(found) if found != steps as usize => {
                    let reason = FlyRefusal::Distance { from, to: cell, found, steps };
                    return Some(Refusal::at(2, reason));
                }
                Some(_) => {}
            }
        }
        Some(match judge.bad_landing(to, self.onto_empty, self.onto) {
            Some(reason) => Refusal::at(3, reason),
            None => requirements::refuse_ends(judge, rule, from, to).unwrap_or(Refusal::none()),
        })
    }
}
