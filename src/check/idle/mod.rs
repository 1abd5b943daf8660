//! Statements that can never come into play.

mod captures;
mod kinds;
mod layout;
mod moves;

pub(super) use layout::{on_this_layout, why_no_entry};

use std::collections::BTreeMap;

use super::checker::Checker;
use super::effort;
use super::obstacles::Judge;
use super::reach::Reach;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};

messages! {
    enum IdlePart {
        Later { number: usize, cause: Message },
    }
}

/// The statements that ask for marbles, places or captures that no game has.
///
/// A board file no longer tells which rules were written for everybody, so it gets none of these.
pub(super) fn in_play(checker: &mut Checker, reach: &Reach) {
    if !effort::allows_play(checker.board) {
        return;
    }
    let mut judge = Judge::new(checker, reach);
    let mut statements = Statements::default();
    kinds::absent(checker, reach, &mut statements);
    for seat in checker.board.seats() {
        kinds::promotions(checker, reach, seat, &mut statements);
        moves::check(checker, reach, &mut judge, seat, &mut statements);
        captures::check(checker, reach, &mut judge, seat, &mut statements);
    }
    let immobile = kinds::immobile(checker, reach);
    let mut settled = checker.settled();
    checker.report_all(statements.idle().chain(immobile).filter(|fault| settled.admits(fault)));
}

/// What is wrong with each statement, by its place. One that is of use to any player is sound.
#[derive(Default)]
struct Statements(BTreeMap<(usize, usize), Option<Diagnostic>>);

impl Statements {
    /// Takes note of why a statement is of no use to one player, or that it is.
    fn note(&mut self, span: Span, fault: Option<Diagnostic>) {
        let fault = fault.map(|fault| fault.at(span));
        let known = self.0.entry((span.start, span.end)).or_insert_with(|| fault.clone());
        if fault.is_none() {
            *known = None;
        }
    }

    fn idle(self) -> impl Iterator<Item = Diagnostic> {
        self.0.into_values().flatten()
    }
}

/// An obstacle as the reason why a statement does nothing.
fn because<M: Into<Message>>(obstacle: &Diagnostic, lead: impl FnOnce(Message) -> M) -> Diagnostic {
    obstacle.restated(Code::NoEffect, lead(obstacle.cause().clone()))
}

/// Names the part of a turn, counted from 0, unless it is the first.
fn in_part(index: usize, fault: Diagnostic) -> Diagnostic {
    if index == 0 {
        return fault;
    }
    because(&fault, |cause| IdlePart::Later { number: index + 1, cause })
}
