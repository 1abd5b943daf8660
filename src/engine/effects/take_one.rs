//! `take 1 after line N`: the mover chooses a marble to take, as after a mill.
//!
//! An action's cell is that marble's, and its extent the cell where the mover's arrived.

use crate::board::{Bits, Board, Cell, Effect, Feature, FewRows, TakeOne, Traits, with_width};
use crate::engine::action::{Action, Deed};
use crate::engine::conditions::row::{completions, in_rows, lies_in_row};
use crate::engine::gesture::{Caption, Hand, Manner, Prompt};
use crate::engine::lister::{Flow, Lister};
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
fn few_rows<'b>(board: &'b Board, rule: &TakeOne) -> Option<&'b FewRows> {
    board.tables().few_rows.as_ref().filter(|rows| rows.length == rule.length)
}

#[inline(always)]
pub(super) fn triggers<const N: usize>(mover: &Mover, rule: &TakeOne) -> Bits<N> {
    match few_rows(mover.board, rule) {
        Some(rows) => rows.completions(mover.own()),
        None => completions(mover.board, mover.own(), rule.length, mover.board.grid().any()),
    }
}

#[inline(always)]
pub(in crate::engine) fn motion(mover: &Mover, action: Action) -> Motion {
    Motion::new(Spot::Cell(action.cell), Spot::Taken, mover.piece(action.cell))
}

/// The marbles that may be taken, but that `spare lines` keeps while there are others.
#[inline(always)]
fn spared<const N: usize>(mover: &Mover, rule: &TakeOne) -> Bits<N> {
    let Mover { board, position, seat } = *mover;
    let in_lines = |colour| match few_rows(board, rule) {
        Some(rows) => rows.whole(position.bits(colour)),
        None => in_rows(board, position.bits(colour), rule.length, board.grid().any()),
    };
    let colours = board.enemies(seat).iter().filter(|_| rule.spare_lines);
    colours.fold(Bits::NONE, |all, colour| all | in_lines(colour)) & position.bits_of(rule.prey)
}

/// The marbles of which the mover takes one after making a line.
#[inline(always)]
fn victims<const N: usize>(mover: &Mover, rule: &TakeOne) -> Bits<N> {
    let free = mover.position.bits_of(rule.prey) & !mover.covered();
    let exposed = free & !spared(mover, rule);
    if exposed.is_empty() { free } else { exposed }
}

#[inline(always)]
fn makes_line<const N: usize>(mover: &Mover, rule: &TakeOne, own: Bits<N>, arrival: Cell) -> bool {
    match few_rows(mover.board, rule) {
        Some(rows) => rows.whole(own).contains(arrival),
        None => lies_in_row(mover.board, own, arrival, rule.length, mover.board.grid().any()),
    }
}

/// The marbles of which the mover takes one, now that a marble has arrived.
pub(super) fn choices<const N: usize>(mover: &Mover, rule: &TakeOne, arrival: Cell) -> Bits<N> {
    if makes_line::<N>(mover, rule, mover.own(), arrival) {
        victims(mover, rule)
    } else {
        Bits::NONE
    }
}

/// Lists a last part without making it, for a player with no other effect. Its one `motion` takes a
/// marble of the mover's to an empty cell that rests on none, which leaves the victims as they are.
#[inline(always)]
pub(super) fn list_unmade<const N: usize>(
    lister: &mut Lister<N>,
    rule: &TakeOne,
    action: Action,
    motion: Motion,
) -> Flow {
    let mover = lister.mover();
    let left = motion.from.cell().map_or(Bits::NONE, Bits::only);
    let own = mover.own::<N>() & !left | Bits::only(action.cell);
    let is_earned = makes_line(&mover, rule, own, action.cell);
    let victims = if is_earned { victims(&mover, rule) } else { Bits::NONE };
    if victims.is_empty() {
        return lister.allow_one(action);
    }
    let take = lister.choice(Deed::Take(0)).by(action.cell.index()).capturing(true);
    lister.after_change(action, 0, |lister| lister.allow_new(take, victims))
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
            with_width!(mover.board, N => spared::<N>(mover, rule).contains(wrong))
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
