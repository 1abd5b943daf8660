//! What a move requires, whatever its movement, and what to say when that is missing.
//!
//! `from`, `to` and `beside` narrow the sets of cells that a [`Mover`] gives a movement, and the
//! lister judges `capturing` once the effects have run.

use super::conditions::holds;
use super::mover::Mover;
use super::refusal::{Judge, Refusal};
use super::words::{marbles_word, statement};
use crate::board::{Beside, Cell, CellSet, Condition, Marbles, MoveRule};
use crate::messages::{Message, messages};

messages! {
    enum Required {
        From { cell: Message, cells: Message },
        To { cell: Message },
        Beside { cell: Message, marbles: Message },
        BesideAlong { cell: Message, marbles: Message, directions: Message },
        When { verb: Message, statement: Message },
        WhenNot { verb: Message, statement: Message },
    }
}

/// Whether a rule's `when` holds.
#[inline(always)]
pub(super) fn is_open(mover: &Mover, rule: &MoveRule) -> bool {
    rule.requirements.when.is_empty() || unmet(mover, rule).is_none()
}

/// [`is_open`] for the turn after the one that is being made.
pub(super) fn is_open_next(mover: &Mover, rule: &MoveRule) -> bool {
    if !mover.position.turn.is_first {
        return is_open(mover, rule);
    }
    let mut position = mover.position.clone();
    position.turn.is_first = false;
    is_open(&Mover { position: &position, ..*mover }, rule)
}

fn unmet<'r>(mover: &Mover, rule: &'r MoveRule) -> Option<&'r Condition> {
    rule.requirements.when.iter().find(|it| !holds(mover.board, mover.position, mover.seat, it))
}

/// Why a rule's `when` does not hold, if it does not.
pub(super) fn refuse_when(judge: &Judge, rule: &MoveRule) -> Option<Message> {
    let condition = unmet(&judge.mover, rule)?;
    let verb = judge.verb(rule.kind());
    let statement = statement(judge.mover.board, judge.mover.seat, condition);
    Some(match condition {
        Condition::Not(_) => Required::WhenNot { verb, statement }.into(),
        _ => Required::When { verb, statement }.into(),
    })
}

/// Why a movement that is possible may not begin at one cell and end at another.
pub(super) fn refuse_ends(judge: &Judge, rule: &MoveRule, from: Cell, to: Cell) -> Option<Refusal> {
    let names =
        |cells: &CellSet| Message::some_among(cells.iter().map(|it| judge.cell(it)), cells.len());
    if let Some(region) = rule.requirements.from.as_ref().filter(|region| !region.contains(from)) {
        return Some(Refusal::for_place(Required::From {
            cell: judge.cell(from),
            cells: names(region),
        }));
    }
    if !rule.may_end_at(to) {
        return Some(Refusal::for_place(Required::To { cell: judge.cell(to) }));
    }
    refuse_company(judge, rule, from)
}

/// Why a cell has not the neighbours that a rule asks for.
pub(super) fn refuse_company(judge: &Judge, rule: &MoveRule, cell: Cell) -> Option<Refusal> {
    let Mover { board, position, .. } = judge.mover;
    let has = |marbles: Marbles, along| {
        let mut neighbours = board.grid().links_in(cell, along).filter_map(|link| link.next);
        neighbours.any(|next| marbles.holds(position.piece(next)))
    };
    let &Beside { marbles, along } =
        rule.requirements.beside.iter().find(|it| !has(it.marbles, it.along))?;
    let is_matter_of_way = has(marbles, board.grid().any());
    let cell = judge.cell(cell);
    let marbles = marbles_word(board, marbles);
    Some(Refusal::for_company(if is_matter_of_way {
        Required::BesideAlong { cell, marbles, directions: judge.directions(along) }
    } else {
        Required::Beside { cell, marbles }
    }))
}
