//! On a small board, finds just what can happen by visiting every position.

use rustc_hash::FxHashMap;

use super::actions::Action;
use super::event::{Event, Events};
use super::stakes::has_drop_outs;
use super::{stock, witness};
use crate::board::{Board, Colours, Design, Player};
use crate::engine::{Move, MoveList, State};

/// Moves listed, times what each costs to judge. The studio words the rules after every edit, so
/// the search must not be felt.
const MOST_WORK: usize = 400_000;

/// Drops from `possible` what never happens, if the search can finish.
pub(super) fn narrow(board: &Board, possible: Events) -> Events {
    // Whoever drops out between two parts of a turn leaves no trace of why.
    if !is_small(board) || (board.has_parts() && has_drop_outs(board)) {
        return possible;
    }
    // With a move limit, what follows a position would depend on the way to it.
    let unlimited = Board::new(Design { draw_after: None, ..board.design().clone() });
    let mut survey = Survey::new(&unlimited, board.design().draw_after);
    match survey.run(&possible) {
        Coverage::Whole => possible.intersection(&survey.seen).copied().collect(),
        Coverage::Partial => possible,
    }
}

/// How many of the positions a survey has visited.
enum Coverage {
    Whole,
    Partial,
}

/// Whether the marbles can be arranged in few enough ways for a search to be worth starting.
fn is_small(board: &Board) -> bool {
    const MOST_ARRANGEMENTS: u64 = 2_000_000;
    let power = |base: usize, exponent: u64| (base as u64).saturating_pow(exponent.min(64) as u32);
    let cells = board.grid().len();
    let marbles = stock::most(board, &Action::all(board), Colours::first(board.colours().len()));
    let by_cell = power(board.pieces().count() + 1, cells as u64);
    let by_marble = power(cells + 1, marbles);
    by_cell.min(by_marble) <= MOST_ARRANGEMENTS
}

/// A depth-first search, in which a move back to a position on the path is a repetition.
struct Survey<'s> {
    state: State<'s>,
    move_limit: Option<u32>,
    seen: Events,
    visits: FxHashMap<u64, Visit>,
    path: Vec<Frame>,
    list: MoveList,
    moves_left: usize,
    is_given_up: bool,
}

#[derive(Clone, Copy)]
enum Visit {
    OnPath,
    /// Play can go on from here for so many moves without ending the game.
    Done(u32),
}

struct Frame {
    untried: Vec<Move>,
    longest: u32,
}

impl<'s> Survey<'s> {
    fn new(board: &'s Board, move_limit: Option<u32>) -> Self {
        let rules_of = |player: &Player| player.parts().count() + player.conditions().count();
        let rules: usize = board.design().players.iter().map(rules_of).sum();
        Self {
            // The search finds repetitions itself, so the engine need not look through the path.
            state: State::new(board).forgetful(),
            move_limit,
            seen: Events::new(),
            visits: FxHashMap::default(),
            path: Vec::new(),
            list: MoveList::default(),
            moves_left: MOST_WORK / (board.grid().len() + rules),
            is_given_up: false,
        }
    }

    /// Stops early if it gives up, or has seen all of `possible` happen.
    fn run(&mut self, possible: &Events) -> Coverage {
        witness::start(&self.state, &mut self.seen);
        self.enter();
        loop {
            let has_seen_all = self.seen.len() >= possible.len() && self.seen.is_superset(possible);
            if self.is_given_up || has_seen_all {
                return Coverage::Partial;
            }
            let Some(frame) = self.path.last_mut() else { return Coverage::Whole };
            match frame.untried.pop() {
                Some(played) => self.try_move(&played),
                None => self.leave(),
            }
        }
    }

    fn enter(&mut self) {
        // Even a few marbles can have a million turns in parts.
        let is_within_reach =
            !self.state.board().has_parts() || self.state.has_at_most(self.moves_left);
        if !is_within_reach
            || self.state.moves(&mut self.list).is_err()
            || self.list.len() > self.moves_left
        {
            self.is_given_up = true;
            return;
        }
        self.moves_left -= self.list.len();
        self.visits.insert(self.state.position().hash(), Visit::OnPath);
        self.path.push(Frame { untried: self.list.to_vec(), longest: 0 });
    }

    fn try_move(&mut self, played: &Move) {
        witness::make(&mut self.state, played, &mut self.seen);
        if self.state.ending().is_some() {
            self.state.undo();
            return;
        }
        match self.visits.get(&self.state.position().hash()) {
            None => self.enter(),
            Some(&Visit::Done(longest)) => self.back_up(longest),
            Some(Visit::OnPath) => {
                // Which positions lie on circuits is not worked out, so any may be tied.
                self.seen.extend([Event::Repetition, Event::Tie, Event::MoveLimit]);
                self.state.undo();
            }
        }
    }

    fn leave(&mut self) {
        let Some(frame) = self.path.pop() else { return };
        self.visits.insert(self.state.position().hash(), Visit::Done(frame.longest));
        if self.move_limit.is_some_and(|limit| frame.longest >= limit) {
            self.seen.insert(Event::MoveLimit);
        }
        if !self.path.is_empty() {
            self.back_up(frame.longest);
        }
    }

    /// Takes back a move, after which play can go on for `longest` more.
    fn back_up(&mut self, longest: u32) {
        self.state.undo();
        let counts = !self.state.position().turn.in_setup;
        if let Some(frame) = self.path.last_mut() {
            frame.longest = frame.longest.max(longest + u32::from(counts));
        }
    }
}
