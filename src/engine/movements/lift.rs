//! `move lift`: a free marble goes up to an open cell that it does not carry.
//!
//! An action's cell is where the marble stands, and its extent the cell that it goes to.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics, Precedence};
use crate::board::{Bits, Cell, Colour, Colours, Grid, Lift, MoveRule, Traits};
use crate::engine::action::Action;
use crate::engine::effects;
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, ends, travels_along};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::Name;
use crate::engine::refusal::{Judge, Refusal};
use crate::messages::{Message, messages};

messages! {
    enum LiftRefusal {
        NotHigher,
        Covered { cell: Message },
        RestsOnIt { cell: Message },
        EmptyHand,
    }
}

fn target(action: Action) -> Cell {
    Cell::new(action.extent as usize)
}

impl Mechanics for Lift {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        traits.rearranges = true;
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: &MoveRule, _: Colour, _: Ground) -> Footprint {
        Footprint::new(Footprint::MOVES, true)
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let board = lister.board;
        let tables = board.tables();
        let mover = lister.mover();
        let targets: Bits<N> = mover.open() & tables.upstairs.bits();
        if targets.is_empty() || !mover.has_marble_in_hand() {
            return Continue(());
        }
        let free = mover.movable(rule) & !mover.covered();
        for to in targets.cells() {
            let site = board.grid().site(to);
            let mut unfit = !Bits::below(tables.floor_starts[usize::from(site.name.floor) - 1]);
            for &below in site.rests_on.iter().flatten() {
                unfit.insert(below);
            }
            let action = action.by(to.index());
            if effects::is_eventful::<N>(&lister.mover(), to) {
                lister.try_out(action, free & !unfit)?;
            } else {
                lister.allow(action, free & !unfit)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, _: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        motions.push(Motion::between(action.cell, target(action), mover.piece(action.cell)));
    }

    fn name(&self, _: &Grid, actions: &[Action]) -> Name {
        Name::through(&[actions[0].cell, target(actions[0])])
    }

    fn precedence(&self, _: &Grid, action: Action) -> Precedence {
        [!action.extent, action.cell.index() as u32, 0, 0]
    }

    fn manners(&self, hand: &Hand, _: &MoveRule, played: &Move) -> Vec<Manner> {
        vec![manner(hand, played)]
    }

    fn refuse(&self, judge: &Judge, _: &MoveRule) -> Option<Refusal> {
        let &[from, to] = judge.name.as_path()? else { return None };
        if let Some(reason) = judge.not_own(from).or_else(|| judge.not_open(to)) {
            return Some(Refusal::at(1, reason));
        }
        let Mover { board, position, .. } = judge.mover;
        let reason = if board.grid().name(to).floor <= board.grid().name(from).floor {
            LiftRefusal::NotHigher
        } else if !position.is_free(board, from) {
            LiftRefusal::Covered { cell: judge.cell(from) }
        } else if board.tables().carries[from.index()].contains(&to) {
            LiftRefusal::RestsOnIt { cell: judge.cell(to) }
        } else if !judge.mover.has_marble_in_hand() {
            LiftRefusal::EmptyHand
        } else {
            return Some(Refusal::none());
        };
        Some(Refusal::at(1, reason))
    }
}

fn manner(hand: &Hand, played: &Move) -> Manner {
    let (from, to) = ends(played);
    Manner {
        caption: Caption::Lift { from: hand.name(from), to: hand.name(to) }.into(),
        travels: travels_along(played, &[from, to], true),
        gestures: vec![Gesture::usual([Prompt::Lift.at(from), Prompt::LiftTo.at(to)])],
    }
}
