//! `move turn`: the ring of cells round an empty one turns, with all its marbles.
//!
//! An action's cell is the centre, and its extent the steps clockwise.

use std::cmp::Ordering;
use std::ops::ControlFlow::Continue;

use super::{Footprint, Mechanics};
use crate::board::{Bits, Board, Cell, Colour, Colours, Grid, MoveRule, Rotation, Traits};
use crate::engine::action::Action;
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, Travel};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move, Spot};
use crate::engine::notation::{Form, Name};
use crate::engine::refusal::{Judge, Refusal};
use crate::messages::{Message, messages};

messages! {
    enum TurnRefusal {
        NoRing { cell: Message },
        Filled { cell: Message },
        NoOwnMarble,
        Majority { own: usize, rival: usize },
        Steps { most: usize },
        NotNow,
    }
}

#[inline(always)]
fn ring(board: &Board, centre: Cell) -> &[Cell] {
    &board.tables().rings[centre.index()]
}

/// The mover's marbles in a ring, and the most that any other player has there.
fn strengths(mover: &Mover, ring: &[Cell]) -> (usize, usize) {
    mover.strengths(ring.iter().filter_map(|&cell| mover.position.at(cell)))
}

#[inline(always)]
fn turning(mover: &Mover, action: Action) -> impl Iterator<Item = Motion> {
    let ring = ring(mover.board, action.cell);
    let targets = ring[action.extent as usize..].iter().chain(ring);
    let motion = |(&from, &to)| Some(Motion::between(from, to, mover.position.piece(from)?));
    ring.iter().zip(targets).filter_map(motion)
}

impl Mechanics for Rotation {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { majority: _ } = self;
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: Colour, _: bool) -> Footprint {
        Footprint::ANY
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let board = lister.board;
        let mover = lister.mover();
        let movable: Bits<N> = mover.movable(rule);
        let neighbours = board.tables().bearings.iter().map(|bearing| bearing.after.of(movable));
        let near = neighbours.fold(Bits::NONE, |all, more| all | more) & mover.empty();
        let centres = near.filter(|centre| {
            let (own, rival) = strengths(&mover, ring(board, centre));
            own > if self.majority { rival } else { 0 }
        });
        for steps in 1..board.grid().tiling().any().iter().count() {
            let action = action.by(steps);
            lister.allow_changes(action, centres, |lister, centre| {
                let mover = lister.mover();
                let changes =
                    turning(&mover, action.at(centre)).map(|motion| lister.change(motion));
                changes.fold(0, u64::wrapping_add)
            })?;
        }
        Continue(())
    }

    fn motions(&self, mover: &Mover, action: Action, motions: &mut Vec<Motion>) {
        motions.extend(turning(mover, action));
    }

    fn name(&self, _: &Grid, actions: &[Action]) -> Name {
        Name::turn(actions[0].cell, actions[0].extent as usize)
    }

    fn manners(&self, hand: &Hand, played: &Move) -> Vec<Manner> {
        vec![manner(hand, played)]
    }

    fn refuse(&self, judge: &Judge, _: &MoveRule) -> Option<Refusal> {
        let Form::Turn(steps) = judge.name.form else { return None };
        let centre = judge.name.first();
        let ring = ring(judge.mover.board, centre);
        if ring.is_empty() {
            return Some(Refusal::at(0, TurnRefusal::NoRing { cell: judge.cell(centre) }));
        }
        let (own, rival) = strengths(&judge.mover, ring);
        let reason = if !judge.mover.position.is_empty(centre) {
            TurnRefusal::Filled { cell: judge.cell(centre) }
        } else if own == 0 {
            TurnRefusal::NoOwnMarble
        } else if self.majority && own <= rival {
            TurnRefusal::Majority { own, rival }
        } else if usize::from(steps) >= ring.len() {
            TurnRefusal::Steps { most: ring.len() - 1 }
        } else {
            return Some(Refusal::otherwise(TurnRefusal::NotNow));
        };
        Some(Refusal::at(1, reason))
    }
}

/// Point at the centre, at a marble of the ring and at where it goes. The centre may also come
/// last, and then only if two rings would do.
fn manner(hand: &Hand, played: &Move) -> Manner {
    let centre = played.name.first();
    let mut ring = ring(hand.mover.board, centre).to_vec();
    let clockwise = if let Form::Turn(steps) = played.name.form { steps.into() } else { 0 };
    let anticlockwise = ring.len().saturating_sub(clockwise);
    let name = hand.name(centre);
    let caption = match clockwise.cmp(&anticlockwise) {
        Ordering::Less => Caption::TurnClockwise { centre: name, steps: clockwise },
        Ordering::Equal => Caption::TurnHalfway { centre: name },
        Ordering::Greater => {
            ring.reverse();
            Caption::TurnAnticlockwise { centre: name, steps: anticlockwise }
        }
    };
    let mut manner = Manner { caption: caption.into(), travels: vec![], gestures: vec![] };
    for motion in &played.motions {
        let (Spot::Cell(from), Spot::Cell(to)) = (motion.from, motion.to) else { continue };
        let round = ring.iter().chain(&ring).copied().skip_while(|&cell| cell != from);
        let path = round.take(clockwise.min(anticlockwise) + 1).collect();
        manner.travels.push(Travel::along(motion, path));
        let carry = || [Prompt::TurnMarble.at(from), Prompt::TurnTo.at(to)].into_iter();
        manner.gestures.extend([
            Gesture::usual([Prompt::Turn.at(centre)].into_iter().chain(carry())),
            Gesture::fallback(carry()),
            Gesture::fallback(carry().chain([Prompt::TurnCentre.at(centre)])),
        ]);
    }
    manner
}
