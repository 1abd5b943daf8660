//! `solve`: the value, the plies, the line, each move, and what is said when the budget runs out.

use super::Audit;
use super::listing::{Listing, moves, successors};
use crate::board::Colour;
use crate::engine::{Move, State};
use crate::solve::{Answer, Budget, Question, Solver, Value};

/// Enough for any game that is listed whole.
const AMPLE: u64 = 3_000_000;
/// For a game that is not, and that may never be solved.
const MODEST: u64 = 4000;

pub(super) fn nodes_for(listing: &Listing) -> u64 {
    if listing.is_whole { AMPLE } else { MODEST }
}

/// One solver answers all the questions, as it does for `--each-move` and `--batch`.
pub(super) fn compare(audit: &mut Audit, root: &State, listing: &Listing) {
    let mut solver = Solver::default();
    let mut ask = |state: &State, node: usize, question: Question, nodes: u64| {
        let budget = Budget::of_nodes(nodes);
        let answer = solver.solve(state, question, &budget);
        let case = Case { listing, state, node, question, answer: &answer };
        case.compare(audit, nodes == AMPLE && budget.nodes() <= nodes);
    };
    let nodes = nodes_for(listing);
    let mover = root.person(root.next_seat());
    for few in [3, 40] {
        ask(root, 0, Question::exact(mover), few);
    }
    ask(root, 0, Question { weak: true, ..Question::exact(mover) }, nodes);
    for seat in root.board().seats() {
        ask(root, 0, Question::exact(seat), nodes);
    }
    if listing.is_whole {
        for (state, &child) in successors(root).iter().zip(&listing.nodes[0].children) {
            ask(state, child, Question::exact(mover), nodes);
        }
    }
}

struct Case<'c> {
    listing: &'c Listing<'c>,
    state: &'c State<'c>,
    node: usize,
    question: Question,
    answer: &'c Answer,
}

impl Case<'_> {
    fn details(&self) -> String {
        let Answer { value, plies, line, reason } = self.answer;
        let line: Vec<String> =
            self.state.name_line(line).into_iter().take(30).map(|named| named.text).collect();
        let truth = self.listing.value(self.node, self.question.seat);
        let ply = self.state.position().turn.plies;
        format!(
            "at ply {ply}, {:?} got {value:?} {plies:?} {line:?} {reason:?}, but is {truth:?}",
            self.question
        )
    }

    fn compare(&self, audit: &mut Audit, had_enough: bool) {
        let (value, plies) = self.listing.value(self.node, self.question.seat);
        if self.answer.value == Value::Unknown {
            audit.count(if had_enough { "unknown with an ample budget" } else { "unknown" });
            return audit.expect("horizon", self.is_true_so_far(), || self.details());
        }
        if value != Value::Unknown {
            audit.expect("value", self.answer.value == value, || self.details());
        }
        let wants_plies = had_enough && !self.question.weak && !self.state.board().is_puzzle();
        if self.listing.is_whole && (wants_plies || self.answer.plies.is_some()) {
            audit.expect("plies", self.answer.plies == plies, || self.details());
        } else if plies.is_some() {
            audit.expect("plies", self.answer.plies <= plies, || self.details());
        }
        audit.expect("line", self.line_ends_well(had_enough) && self.line_is_best(), || {
            self.details()
        });
    }

    /// What an unfinished search says that it has shown.
    fn is_true_so_far(&self) -> bool {
        let reason =
            self.answer.reason.as_ref().map(|reason| reason.word(crate::Language::English));
        let reason = reason.unwrap_or_default();
        let horizon =
            reason.split_once("no forced win within ").and_then(|(_, rest)| rest.split(' ').next());
        let horizon: u32 = horizon.map_or(0, |plies| plies.parse().unwrap());
        let (_, plies) = self.listing.value(self.node, self.question.seat);
        let mover = self.state.person(self.state.next_seat());
        let (for_mover, _) = self.listing.value(self.node, mover);
        plies.is_none_or(|plies| plies > horizon)
            && !(reason.contains("cannot lose") && for_mover == Value::Loss)
            && !(reason.contains("cannot force a win") && for_mover == Value::Win)
    }

    /// Played by the real rules, the line is legal and ends as the value says.
    fn line_ends_well(&self, must_end: bool) -> bool {
        let mut state = self.state.clone();
        for played in &self.answer.line {
            if place_of(&state, played).is_none() {
                return false;
            }
            state.make(played);
        }
        let is_puzzle = state.board().is_puzzle();
        let Some(ending) = state.ending() else {
            let is_endless = self.answer.value == Value::Draw && self.answer.line.len() >= 1000;
            let is_unsolvable = is_puzzle && self.answer.value == Value::Loss;
            return !must_end || is_endless || is_unsolvable;
        };
        let value = match ending.winner {
            Some(winner) if state.person(winner) == self.question.seat => Value::Win,
            None if !is_puzzle => Value::Draw,
            _ => Value::Loss,
        };
        value == self.answer.value
            && self.answer.plies.is_none_or(|plies| plies as usize == self.answer.line.len())
    }

    /// No move gives the value away, and where the plies are told, none hastens or delays the end.
    fn line_is_best(&self) -> bool {
        if !self.listing.is_whole {
            return true;
        }
        let seat: Colour = self.question.seat;
        let mut node = &self.listing.nodes[self.node];
        for (done, played) in (1..).zip(&self.answer.line) {
            let Some(place) = place_of(&node.state, played) else { return false };
            let child = node.children[place];
            let (value, left) = self.listing.value(child, seat);
            let keeps_pace =
                self.answer.plies.is_none_or(|plies| left.map(|left| done + left) == Some(plies));
            if value != self.answer.value || !keeps_pace {
                return false;
            }
            node = &self.listing.nodes[child];
        }
        true
    }
}

/// A move's place among the legal ones. A turn that was found part by part may be another way of
/// making a listed one.
fn place_of(state: &State, played: &Move) -> Option<usize> {
    let legal = moves(state);
    let place = |played: &Move| {
        legal.iter().position(|it| {
            it.name == played.name && it.motions == played.motions && it.traces == played.traces
        })
    };
    let as_listed = || state.name_move(played.clone()).ok().filter(|_| state.board().has_parts());
    place(played).or_else(|| place(&as_listed()?.played))
}
