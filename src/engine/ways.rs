//! Turns as whole moves with names, in the order that docs/moves.md gives.
//!
//! Ways of moving that have one result are one move, which takes the name of the first. So here
//! the lister is asked for every way, rule by rule, and they are sorted before they are merged.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Deref;

use rustc_hash::FxHashSet;

use super::action::{Action, Deed};
use super::lister::{self, Order, Stop};
use super::movements::{Mechanics, Precedence, with_movement};
use super::moves::{Motion, Move};
use super::notation::Name;
use super::perform::perform_all;
use super::position::Position;
use super::turn_list::{TooManyMoves, Turn, TurnList};
use crate::board::{Board, Colour, Item, MoveKind};
use crate::limits;

/// Reuse one, and listing moves allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct MoveList {
    moves: Vec<Move>,
    results: FxHashSet<u64>,
    // Boxed, because searches keep a list on the stack at every ply.
    position: Option<Box<Position>>,
    room: Box<Room>,
}

/// What walking through the ways needs to work in.
#[derive(Clone, Debug, Default)]
struct Room {
    turns: TurnList,
    sorted: Vec<(Precedence, u32, Turn)>,
    actions: Vec<Action>,
    motions: Vec<Motion>,
}

impl Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves
    }
}

impl MoveList {
    pub(super) fn fill(&mut self, board: &Board, position: &Position) -> Result<(), TooManyMoves> {
        self.moves.clear();
        self.results.clear();
        let copy = self.position.get_or_insert_with(|| Box::new(position.clone()));
        copy.copy_from(position);
        let visit = |way: Move, may_repeat: bool| {
            if !may_repeat || self.results.insert(position.result_key(board, &way)) {
                self.moves.push(way);
            }
        };
        Walk::new(board, copy, &mut self.room, visit).everything()
    }
}

/// Visits every way to move, even those that come to the same thing.
pub(super) fn each(
    board: &Board,
    position: &Position,
    mut visit: impl FnMut(Move),
) -> Result<(), TooManyMoves> {
    Walk::new(board, &mut position.clone(), &mut Room::default(), |way, _| visit(way)).everything()
}

/// The move that some actions make, which must be possible one after another.
pub(super) fn made_of(board: &Board, position: &Position, actions: &[Action]) -> Option<Move> {
    describe(board, &mut position.clone(), actions, &mut Vec::new())
}

/// What counting a position's moves has found.
pub(crate) enum Census {
    /// They are within the limit. With the first and the last.
    Few(Vec<Move>),
    TooMany,
    Unfinished,
}

/// Counts the moves without keeping them, for as long as some are left of `motions`.
pub(super) fn census(board: &Board, position: &Position, motions: &mut usize) -> Census {
    /// A move costs as much as some motions besides its own.
    const MOVE_COST: usize = 9;
    if position.turn.ending.is_some() {
        return Census::Few(Vec::new());
    }
    let mut list = TurnList::default();
    let mut order = Order { effort: *motions, ..Order::ALL };
    match lister::list_within(board, &mut position.clone(), &mut list, &mut order) {
        Continue(()) => {}
        Break(Stop::Full | Stop::Tangled) => return Census::TooMany,
        Break(Stop::Tired) => return Census::Unfinished,
    }
    let Some(left) = order.effort.checked_sub(MOVE_COST * list.len()) else {
        return Census::Unfinished;
    };
    *motions = left;
    let mut actions = Vec::new();
    let ends = list.iter().take(1).chain(list.iter().skip(1).last());
    let as_move = |turn| {
        list.spell(turn, &mut actions);
        made_of(board, position, &actions)
    };
    Census::Few(ends.filter_map(as_move).collect())
}

/// The kind and the name of a turn. `None` if there are no actions.
pub(super) fn name(board: &Board, seat: Colour, actions: &[Action]) -> Option<(MoveKind, Name)> {
    let first = actions.first()?;
    let rule = match first.deed {
        Deed::Move(rule) => &board.player(seat).moves[rule as usize],
        Deed::Offer => return Some((MoveKind::Jump, Name::offer(first.cell))),
        Deed::Setup | Deed::TakeBack => {
            return Some((MoveKind::Place, Name::through(&[first.cell])));
        }
    };
    let moving = actions.iter().take_while(|action| action.deed == first.deed).count();
    let (movements, taken_back) = actions.split_at(moving);
    let mut name = with_movement!(rule, |movement| movement.name(board.grid(), movements));
    if !taken_back.is_empty() {
        name.take_back(taken_back.iter().map(|action| action.cell));
    }
    Some((rule.kind(), name))
}

/// Leaves the position as it was. `motions` is only room to work in.
fn describe(
    board: &Board,
    position: &mut Position,
    actions: &[Action],
    motions: &mut Vec<Motion>,
) -> Option<Move> {
    let turn = position.turn;
    let (kind, name) = name(board, turn.to_move, actions)?;
    motions.clear();
    let traces = perform_all(board, position, actions, motions);
    position.revert(board, turn.to_move, motions);
    position.turn = turn;
    Some(Move { kind, name, motions: smallvec::SmallVec::from_slice(motions), traces })
}

/// A visit to every way of moving. The visitor is told whether another way may have its result.
struct Walk<'w, V> {
    board: &'w Board,
    position: &'w mut Position,
    room: &'w mut Room,
    visit: V,
    visited: usize,
    /// Whether the moves are known to be within the limit.
    is_counted: bool,
}

impl<'w, V: FnMut(Move, bool)> Walk<'w, V> {
    fn new(board: &'w Board, position: &'w mut Position, room: &'w mut Room, visit: V) -> Self {
        Self { board, position, room, visit, visited: 0, is_counted: false }
    }

    fn everything(&mut self) -> Result<(), TooManyMoves> {
        let turn = self.position.turn;
        if turn.ending.is_some() {
            return Ok(());
        }
        if turn.in_setup {
            lister::list(self.board, self.position, &mut self.room.turns)?;
            self.visit_listed(false);
            return Ok(());
        }
        let agenda = &self.board.tables().agendas[turn.to_move.index()];
        for items in [&agenda.compulsory, &agenda.optional] {
            for &item in items {
                self.list(item)?;
                self.visit_listed(
                    item.is_merged || self.room.turns.has_stems() || self.has_effects(),
                );
            }
            if self.visited > 0 {
                break;
            }
        }
        Ok(())
    }

    fn has_effects(&self) -> bool {
        !self.board.player(self.position.turn.to_move).effects.is_empty()
    }

    /// A long list is counted before it is kept, so that refusing one takes little memory.
    fn list(&mut self, item: Item) -> Result<(), TooManyMoves> {
        const KEPT_UNCOUNTED: usize = 1 << 14;
        if !self.is_counted {
            if self.list_within(item, KEPT_UNCOUNTED.saturating_sub(self.visited)).is_continue() {
                return Ok(());
            }
            lister::list(self.board, self.position, &mut self.room.turns)?;
            self.is_counted = true;
        }
        self.list_within(item, 16 * limits::MOVES).continue_value().ok_or(TooManyMoves)
    }

    fn list_within(&mut self, item: Item, room: usize) -> ControlFlow<Stop> {
        let mut order = Order { room, merges: false, ..Order::ALL };
        lister::list_rule(self.board, self.position, &mut self.room.turns, &mut order, item)
    }

    fn visit_listed(&mut self, may_repeat: bool) {
        let Room { turns, sorted, actions, motions } = &mut *self.room;
        let grid = self.board.grid();
        let rules = &self.board.player(self.position.turn.to_move).moves;
        let precedence = |action: Action| match action.deed {
            Deed::Move(rule) => {
                with_movement!(rules[rule as usize], |movement| movement.precedence(grid, action))
            }
            Deed::Setup | Deed::Offer | Deed::TakeBack => [u32::MAX; 4],
        };
        // Turns that begin alike are listed in their order.
        let keyed = |(place, turn)| (precedence(turns.first_action(turn)), place, turn);
        sorted.clear();
        sorted.extend((0..).zip(turns.iter()).map(keyed));
        sorted.sort_unstable_by_key(|&(precedence, place, _)| (precedence, place));
        self.visited += sorted.len();
        for &(_, _, turn) in &*sorted {
            turns.spell(turn, actions);
            if let Some(way) = describe(self.board, self.position, actions, motions) {
                (self.visit)(way, may_repeat);
            }
        }
    }
}
