//! `take back`: the marbles that go back to the hand after a square is made.

use std::ops::ControlFlow::Continue;

use crate::board::{Bits, Board, Cell, Feature, TakeBack, Traits};
use crate::engine::action::{Action, Deed};
use crate::engine::gesture::{Caption, Hand, Manner, Prompt};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move, NamedMove, Spot};
use crate::engine::refusal::{Judge, Refusal};
use crate::messages::{Message, messages};

messages! {
    enum TakeBackRefusal {
        Choose { moves: Message },
        NoSquare,
    }
}

pub(super) fn traits(traits: &mut Traits) {
    traits.note(Feature::TakeBack, true);
    traits.takes_back = true;
}

#[inline(always)]
pub(super) fn triggers<const N: usize>(mover: &Mover, rules: &[TakeBack]) -> Bits<N> {
    let region = rules.iter().fold(Bits::NONE, |region, rule| region | rule.cells.bits());
    let own = mover.own() & region;
    mover.board.tables().squares.completions(own) & region
}

#[inline(always)]
pub(super) fn is_trigger<const N: usize>(mover: &Mover, rules: &[TakeBack], cell: Cell) -> bool {
    let own = mover.own::<N>() | Bits::only(cell);
    rules.iter().any(|rule| has_square(mover.board, own & rule.cells.bits(), cell))
}

/// Whether some cells make a square that has one cell as a corner.
#[inline(always)]
fn has_square<const N: usize>(board: &Board, cells: Bits<N>, corner: Cell) -> bool {
    let is_whole = |block: &[Cell; 4]| block.iter().fold(true, |all, &it| all & cells.contains(it));
    board.tables().blocks[corner.index()].iter().any(is_whole)
}

#[inline(always)]
pub(in crate::engine) fn motion(mover: &Mover, action: Action) -> Motion {
    Motion::new(Spot::Cell(action.cell), Spot::Hand, mover.piece(action.cell))
}

pub(super) fn list<const N: usize>(
    lister: &mut Lister<N>,
    rules: &[TakeBack],
    arrival: Cell,
) -> Flow {
    let board = lister.board;
    let own: Bits<N> = lister.mover().own();
    let is_earned = |rule: &&TakeBack| has_square(board, own & rule.cells.bits(), arrival);
    if !rules.iter().any(|rule| is_earned(&rule)) {
        return lister.end_turn();
    }
    let candidates = removable(&lister.mover());
    let covered = lister.mover().covered();
    for rule in rules.iter().filter(is_earned) {
        let least = rule.least.min(candidates.count());
        choose(lister, candidates, covered, least, rule.most)?;
    }
    Continue(())
}

/// The player's marbles on which no other player's marble rests, not even through others.
fn removable<const N: usize>(mover: &Mover) -> Bits<N> {
    let below = &mover.board.tables().below;
    let own: Bits<N> = mover.own();
    let mut staying = mover.position.filled() & !own;
    loop {
        let pinned = below.of(staying) & own & !staying;
        if pinned.is_empty() {
            return own & !staying;
        }
        staying = staying | pinned;
    }
}

/// Makes each set of `least` to `most` more marbles once, by taking them in reverse cell order,
/// which also takes a marble before those that it rests on.
fn choose<const N: usize>(
    lister: &mut Lister<N>,
    candidates: Bits<N>,
    covered: Bits<N>,
    least: u32,
    most: u32,
) -> Flow {
    if least == 0 {
        lister.end_turn()?;
    }
    if most == 0 {
        return Continue(());
    }
    let action = Action::new(Deed::TakeBack);
    let free = candidates & !covered;
    let change = |lister: &Lister<N>, cell| lister.change(motion(&lister.mover(), action.at(cell)));
    if least <= 1 {
        lister.allow_changes(action, free, change)?;
    }
    if most == 1 {
        return Continue(());
    }
    let still_needed = least.max(2) - 1;
    let mut earlier = Bits::NONE;
    for (place, cell) in candidates.cells().enumerate() {
        let rest = earlier;
        earlier.insert(cell);
        if place < still_needed as usize || !free.contains(cell) {
            continue;
        }
        let uncovers = lister.board.tables().upstairs.contains(cell);
        if most == 2 && !uncovers && lister.compares_changes() {
            // The choice of the last marble does not depend on this one, which can stay where it is.
            let last = |lister: &mut Lister<N>| lister.allow_changes(action, rest & free, change);
            lister.after_change(action.at(cell), change(lister, cell), last)?;
            continue;
        }
        lister.after(action.at(cell), |lister| {
            let covered = if uncovers { lister.mover().covered() } else { covered };
            choose(lister, rest, covered, still_needed, most - 1)
        })?;
    }
    Continue(())
}

/// For a placement or lift that is sound in itself.
pub(in crate::engine) fn refuse(judge: &Judge) -> Refusal {
    let same_path = |other: &NamedMove| other.played.name.path() == judge.name.path();
    let takes_back = |other: &NamedMove| !other.played.name.taken_back().is_empty();
    if judge.legal.iter().any(|other| same_path(other) && takes_back(other)) {
        Refusal::at(3, TakeBackRefusal::Choose { moves: judge.choices(same_path) })
    } else {
        Refusal::otherwise(TakeBackRefusal::NoSquare)
    }
}

/// After the move itself, point at each marble that goes back.
pub(in crate::engine) fn add_to_manner(hand: &Hand, played: &Move, manner: &mut Manner) {
    let back = played.name.taken_back();
    if back.is_empty() {
        return;
    }
    let cells = Message::some_of(back.iter().map(|&cell| hand.name(cell)));
    manner.caption = manner.caption.clone().then(Caption::TakesBack { cells });
    for gesture in &mut manner.gestures {
        gesture.picks.push(Prompt::TakeBack.at_all(back, &[]));
    }
}
