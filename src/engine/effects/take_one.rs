//! `take 1 after line N`: the mover chooses a marble to take, as after a mill.
//!
//! An action's cell is that marble's, and its extent the cell where the mover's arrived.

use crate::board::{Bits, Cell, Colour, Effect, Feature, Piece, TakeOne, Traits};
use crate::engine::action::Action;
use crate::engine::conditions::row::{Row, completions};
use crate::engine::gesture::{Caption, Hand, Manner, Prompt};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move, NamedMove, Spot};
use crate::engine::refusal::Judge;
use crate::messages::{Message, messages};

messages! {
    enum TakeRefusal {
        Choose { moves: Message },
        NoLine,
        Spared { cell: Message, moves: Message },
        NotThat { cell: Message, moves: Message },
    }
}

pub(super) fn traits(rule: &TakeOne, traits: &mut Traits) {
    let TakeOne { prey, length: _, spare_lines: _ } = rule;
    traits.note(Feature::TakeOne, true);
    traits.strikes = true;
    traits.prey = traits.prey.union(prey.colours());
}

#[inline(always)]
pub(super) fn triggers<const N: usize>(mover: &Mover, rule: &TakeOne) -> Bits<N> {
    completions(mover.board, mover.own(), rule.length, mover.board.grid().any())
}

#[inline(always)]
pub(in crate::engine) fn motion(mover: &Mover, action: Action) -> Motion {
    Motion::new(Spot::Cell(action.cell), Spot::Taken, mover.piece(action.cell))
}

/// Whether the marble on a cell is one of a row of some colour.
fn is_in_line(mover: &Mover, rule: &TakeOne, cell: Cell, colour: Colour) -> bool {
    let row = Row {
        position: mover.position,
        counts: |piece: Piece| piece.colour() == colour,
        length: rule.length as usize,
        exactly: false,
        along: mover.board.grid().any(),
    };
    mover.position.at(cell) == Some(colour) && row.is_at(mover.board, cell)
}

fn is_spared(mover: &Mover, rule: &TakeOne, cell: Cell) -> bool {
    rule.spare_lines && is_in_line(mover, rule, cell, mover.piece(cell).colour())
}

/// The marbles of which the mover takes one, now that a marble has arrived.
pub(super) fn choices<const N: usize>(mover: &Mover, rule: &TakeOne, arrival: Cell) -> Bits<N> {
    if !is_in_line(mover, rule, arrival, mover.seat) {
        return Bits::NONE;
    }
    let free = mover.position.bits_of(rule.prey) & !mover.covered();
    let exposed = free.filter(|cell| !is_spared(mover, rule, cell));
    if exposed.is_empty() { free } else { exposed }
}

/// For a movement that is legal, but not with the marbles that the name takes.
pub(in crate::engine) fn refuse(judge: &Judge) -> Option<Message> {
    let typed = judge.name.taken();
    let alike = || {
        judge.legal.iter().map(|other| &other.played.name).filter(|it| it.moves_like(judge.name))
    };
    if alike().any(|name| name.taken() == typed) {
        return None;
    }
    if alike().all(|name| name.taken().is_empty()) {
        return Some(TakeRefusal::NoLine.into());
    }
    let moves = judge.choices(|other: &NamedMove| other.played.name.moves_like(judge.name));
    let is_offered = |cell: &&Cell| alike().any(|name| name.taken().contains(cell));
    let Some(&wrong) = typed.iter().find(|cell| !is_offered(cell)) else {
        return Some(TakeRefusal::Choose { moves }.into());
    };
    let mover = &judge.mover;
    let spares = |effect: &Effect| match effect {
        Effect::TakeOne(rule) => {
            rule.prey.holds(mover.position.piece(wrong)) && is_spared(mover, rule, wrong)
        }
        Effect::Capture(_) | Effect::TakeBack(_) => false,
    };
    let cell = judge.cell(wrong);
    Some(if mover.board.player(mover.seat).effects.iter().any(spares) {
        TakeRefusal::Spared { cell, moves }.into()
    } else {
        TakeRefusal::NotThat { cell, moves }.into()
    })
}

/// After the move itself, point at each marble that is taken.
pub(in crate::engine) fn add_to_manner(hand: &Hand, played: &Move, manner: &mut Manner) {
    let taken = played.name.taken();
    if taken.is_empty() {
        return;
    }
    let cells = Message::some_of(taken.iter().map(|&cell| hand.name(cell)));
    manner.caption = manner.caption.clone().then(Caption::TakesChosen { cells });
    for gesture in &mut manner.gestures {
        gesture.picks.extend(taken.iter().map(|&cell| Prompt::TakeOne.at(cell)));
    }
}
