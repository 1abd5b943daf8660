//! `take back`: the marbles that go back to the hand after a square or a line is made.

use std::ops::ControlFlow::Continue;

use crate::board::{Bits, Board, Cell, Feature, Figure, MoveKind, Piece, TakeBack, Traits};
use crate::engine::action::{Action, Deed};
use crate::engine::conditions::row::{completions, lies_in_row};
use crate::engine::gesture::{Caption, Hand, Manner, Prompt};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move, NamedMove, Spot};
use crate::engine::refusal::Judge;
use crate::messages::{Message, messages};

messages! {
    enum TakeBackRefusal {
        Choose { moves: Message },
        NoSquare,
        ChooseAfterLine { moves: Message },
        NoLine,
        Never,
    }
}

pub(super) fn traits(rules: &[TakeBack], traits: &mut Traits) {
    for TakeBack { after, least: _, most: _, cells: _ } in rules {
        let feature = match after {
            Figure::Square => Feature::TakeBack,
            Figure::Line { length: _, along: _ } => Feature::TakeBackLine,
        };
        traits.note(feature, true);
    }
    traits.takes_back = true;
}

pub(in crate::engine) fn follows(kind: MoveKind) -> bool {
    matches!(kind, MoveKind::Place | MoveKind::Lift)
}

#[inline(always)]
pub(super) fn triggers<const N: usize>(mover: &Mover, rules: &[TakeBack]) -> Bits<N> {
    let of = |rule: &TakeBack| {
        let region = rule.cells.bits();
        let own = mover.own() & region;
        region
            & match rule.after {
                Figure::Square => mover.board.tables().squares.completions(own),
                Figure::Line { length, along } => completions(mover.board, own, length, along),
            }
    };
    rules.iter().map(of).fold(Bits::NONE, |all, more| all | more)
}

#[inline(always)]
pub(super) fn is_trigger<const N: usize>(mover: &Mover, rules: &[TakeBack], cell: Cell) -> bool {
    let own = mover.own::<N>() | Bits::only(cell);
    rules.iter().any(|rule| is_finished(mover.board, rule, own, cell))
}

/// Whether some marbles make a rule's figure, with one cell as a part of it.
#[inline(always)]
fn is_finished<const N: usize>(board: &Board, rule: &TakeBack, own: Bits<N>, cell: Cell) -> bool {
    let own = own & rule.cells.bits();
    let Figure::Line { length, along } = rule.after else {
        let is_whole =
            |block: &[Cell; 4]| block.iter().fold(true, |all, &it| all & own.contains(it));
        return board.tables().blocks[cell.index()].iter().any(is_whole);
    };
    lies_in_row(board, own, cell, length, along)
}

#[inline(always)]
pub(in crate::engine) fn motion(mover: &Mover, action: Action) -> Motion {
    let was = mover.piece(action.cell);
    Motion {
        becomes: Piece::plain(was.colour()),
        ..Motion::new(Spot::Cell(action.cell), Spot::Hand, was)
    }
}

pub(super) fn list<const N: usize>(
    lister: &mut Lister<N>,
    rules: &[TakeBack],
    arrival: Cell,
) -> Flow {
    let board = lister.board;
    let own: Bits<N> = lister.mover().own();
    let is_earned = |rule: &&TakeBack| is_finished(board, rule, own, arrival);
    if !rules.iter().any(|rule| is_earned(&rule)) {
        return lister.end_part();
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
        lister.end_part()?;
    }
    if most == 0 {
        return Continue(());
    }
    let action = lister.choice(Deed::TakeBack);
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

fn knows_only_squares(mover: &Mover) -> bool {
    !mover.board.traits(mover.seat).uses(Feature::TakeBackLine)
}

/// For a movement that is legal, but not with the marbles that the name takes back.
pub(in crate::engine) fn refuse(judge: &Judge) -> Message {
    let is_alike = |other: &NamedMove| other.played.name.moves_like(judge.name);
    let takes_back = |other: &NamedMove| !other.played.name.taken_back().is_empty();
    let is_earned = judge.legal.iter().any(|other| is_alike(other) && takes_back(other));
    let moves = judge.choices(is_alike);
    let refusal = match (is_earned, knows_only_squares(&judge.mover)) {
        _ if !judge.mover.board.traits(judge.mover.seat).takes_back => TakeBackRefusal::Never,
        (true, true) => TakeBackRefusal::Choose { moves },
        (true, false) => TakeBackRefusal::ChooseAfterLine { moves },
        (false, true) => TakeBackRefusal::NoSquare,
        (false, false) => TakeBackRefusal::NoLine,
    };
    refusal.into()
}

/// After the move itself, point at each marble that goes back.
pub(in crate::engine) fn add_to_manner(hand: &Hand, played: &Move, manner: &mut Manner) {
    let back = played.name.taken_back();
    if back.is_empty() {
        return;
    }
    let cells = Message::some_of(back.iter().map(|&cell| hand.name(cell)));
    manner.caption = manner.caption.clone().then(Caption::TakesBack { cells });
    let prompt =
        if knows_only_squares(&hand.mover) { Prompt::TakeBack } else { Prompt::TakeBackAny };
    for gesture in &mut manner.gestures {
        gesture.picks.push(prompt.at_all(back, &[]));
    }
}
