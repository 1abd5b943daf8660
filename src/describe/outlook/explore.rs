//! On a small board, finds just what can happen by visiting every position.

use rustc_hash::FxHashMap;

use super::actions::Action;
use super::{Event, Events, stock, witness};
use crate::board::{Board, Colours, Design};
use crate::engine::{Move, MoveList, State};

/// Moves listed, times what each costs to judge. The studio words the rules after every edit, so
/// the search must not be felt.
const MOST_WORK: usize = 400_000;

/// Drops from `possible` what never happens, if the search can finish.
pub(super) fn narrow(board: &Board, possible: Events) -> Events {
    if !is_small(board) {
        return possible;
    }
    // With a move limit, what follows a position would depend on the way to it.
    let unlimited = Board::new(Design { draw_after: None, ..board.design().clone() });
    let mut search = Search::new(&unlimited, board.design().draw_after);
    match search.run(&possible) {
        Some(()) => possible.intersection(&search.seen).copied().collect(),
        None => possible,
    }
}

/// Whether the marbles can be arranged in few enough ways for a search to be worth starting.
fn is_small(board: &Board) -> bool {
    const MOST_ARRANGEMENTS: u64 = 2_000_000;
    let power = |base: usize, exponent: u64| (base as u64).saturating_pow(exponent.min(64) as u32);
    let cells = board.grid().len();
    let marbles = stock::most(board, &Action::all(board), Colours::first(board.colours().len()));
    power(board.colours().len() + 1, cells as u64).min(power(cells + 1, marbles))
        <= MOST_ARRANGEMENTS
}

/// A depth-first search, in which a move back to a position on the path is a repetition.
struct Search<'s> {
    state: State<'s>,
    move_limit: Option<u32>,
    seen: Events,
    visits: FxHashMap<u64, Visit>,
    path: Vec<Frame>,
    list: MoveList,
    moves_left: usize,
}

#[derive(Clone, Copy)]
enum Visit {
    OnPath,
    /// Play can go on from here for so many moves without ending the game.
    Done(u32),
}

struct Frame {
    /// The move that led here.
    entry: Option<Move>,
    untried: Vec<Move>,
    longest: u32,
}

impl<'s> Search<'s> {
    fn new(board: &'s Board, move_limit: Option<u32>) -> Self {
        let rules = board
            .design()
            .players
            .iter()
            .map(|player| player.moves.len() + player.conditions().count());
        Self {
            // The search finds repetitions itself, so the engine need not look through the path.
            state: State::new(board).forgetful(),
            move_limit,
            seen: Events::new(),
            visits: FxHashMap::default(),
            path: Vec::new(),
            list: MoveList::default(),
            moves_left: MOST_WORK / (board.grid().len() + rules.sum::<usize>()),
        }
    }

    /// `None` if it gives up, or has seen all of `possible` happen.
    fn run(&mut self, possible: &Events) -> Option<()> {
        witness::start(&self.state, &mut self.seen);
        self.enter(None)?;
        while let Some(frame) = self.path.last_mut() {
            match frame.untried.pop() {
                Some(played) => self.try_move(played)?,
                None => self.leave(),
            }
            if self.seen.len() >= possible.len() && self.seen.is_superset(possible) {
                return None;
            }
        }
        Some(())
    }

    fn enter(&mut self, entry: Option<Move>) -> Option<()> {
        self.state.moves(&mut self.list).ok()?;
        self.moves_left = self.moves_left.checked_sub(self.list.len())?;
        self.visits.insert(self.state.position().hash(), Visit::OnPath);
        self.path.push(Frame { entry, untried: self.list.to_vec(), longest: 0 });
        Some(())
    }

    fn try_move(&mut self, played: Move) -> Option<()> {
        witness::make(&mut self.state, &played, &mut self.seen);
        if self.state.ending().is_some() {
            self.state.unmake(&played);
            return Some(());
        }
        match self.visits.get(&self.state.position().hash()) {
            None => return self.enter(Some(played)),
            Some(&Visit::Done(longest)) => self.back_up(&played, longest),
            Some(Visit::OnPath) => {
                // Which positions lie on circuits is not worked out, so any may be tied.
                self.seen.extend([Event::Repetition, Event::Tie, Event::MoveLimit]);
                self.state.unmake(&played);
            }
        }
        Some(())
    }

    fn leave(&mut self) {
        let Some(frame) = self.path.pop() else { return };
        self.visits.insert(self.state.position().hash(), Visit::Done(frame.longest));
        if self.move_limit.is_some_and(|limit| frame.longest >= limit) {
            self.seen.insert(Event::MoveLimit);
        }
        if let Some(entry) = frame.entry {
            self.back_up(&entry, frame.longest);
        }
    }

    /// Takes back a move, after which play can go on for `longest` more.
    fn back_up(&mut self, played: &Move, longest: u32) {
        self.state.unmake(played);
        let counts = !self.state.position().turn.in_setup;
        if let Some(frame) = self.path.last_mut() {
            frame.longest = frame.longest.max(longest + u32::from(counts));
        }
    }
}
