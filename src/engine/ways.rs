//! Turns as whole moves with names, in the order that docs/moves.md gives.
//!
//! Ways of moving that have one result are one move, which takes the name of the first. So here
//! the lister is asked for every way, rule by rule, and they are sorted before they are merged.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Deref;

use rustc_hash::FxHashSet;

use super::action::{Action, Deed};
use super::ending;
use super::lister::{self, Demand, Order, Stop};
use super::movements::{Mechanics, Precedence, with_movement};
use super::moves::{Interim, Motion, Move};
use super::notation::Name;
use super::perform::perform_all;
use super::position::Position;
use super::turn_list::{TooManyMoves, Turn, TurnList};
use crate::board::{Board, Colour, Item, MoveKind, Overlap};
use crate::limits;

/// Reuse one, and listing moves of one part allocates nothing.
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
        let visit = |way: Way| {
            if !way.may_repeat || self.results.insert(position.result_key(board, &way.played)) {
                self.moves.push(way.played);
            }
        };
        Walk::new(board, copy, &mut self.room, Order::ALL, visit).everything()
    }
}

/// One way to move.
pub(super) struct Way<'w> {
    pub played: Move,
    pub actions: &'w [Action],
    /// What `must take` has the turn capture from here on.
    pub owed: u32,
    /// Whether another way may have its result.
    may_repeat: bool,
}

/// Visits every way to move that an order asks for, even those that come to the same thing. With
/// less than the usual room, it fails as soon as one rule has more.
pub(super) fn each(
    board: &Board,
    position: &Position,
    order: Order,
    visit: impl FnMut(Way),
) -> Result<(), TooManyMoves> {
    Walk::new(board, &mut position.clone(), &mut Room::default(), order, visit).everything()
}

/// Whether some rule makes a first part that is written like this up to its choices, whatever
/// `compulsory`, `must take` and the rest of the turn say.
pub(super) fn can_begin(board: &Board, position: &Position, name: &Name) -> bool {
    let order = Order { route: name.as_path(), ..Order::PARTS };
    let mut position = position.clone();
    if let Some(midturn) = &mut position.turn.midturn {
        midturn.owed = 0;
    }
    let mut is_found = false;
    let mut room = Room::default();
    let visit = |way: Way| is_found |= way.played.name.moves_like(name);
    let tiers = &board.tables().agendas[position.turn.to_move.index()].tiers;
    let is_mid_turn = position.turn.midturn.is_some();
    let mut walk = Walk::new(board, &mut position, &mut room, order, visit);
    let walked = if is_mid_turn {
        walk.everything()
    } else {
        tiers.iter().flat_map(|tier| &tier.items).try_for_each(|item| walk.rule(Some(item), 0))
    };
    walked.is_ok() && is_found
}

/// The whole move that some actions make, which must be possible one after another.
pub(super) fn made_of(board: &Board, position: &Position, actions: &[Action]) -> Option<Move> {
    describe(board, &mut position.clone(), actions, &mut Vec::new(), true)
}

/// [`made_of`] for one part of a turn.
pub(super) fn part_made_of(board: &Board, position: &Position, actions: &[Action]) -> Option<Move> {
    describe(board, &mut position.clone(), actions, &mut Vec::new(), false)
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
    let order = Order { effort: *motions, ..Order::ALL };
    let effort = match lister::list_within(board, &mut position.clone(), &mut list, order) {
        Continue(effort) => effort,
        Break(Stop::Full | Stop::Tangled) => return Census::TooMany,
        Break(Stop::Tired) => return Census::Unfinished,
    };
    let Some(left) = effort.checked_sub(MOVE_COST * list.len()) else {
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

/// The actions of a turn, part by part.
pub(super) fn parts(actions: &[Action]) -> impl Iterator<Item = &[Action]> {
    actions.chunk_by(|one, next| one.part == next.part)
}

/// `None` if there are no actions.
pub(super) fn name(board: &Board, seat: Colour, actions: &[Action]) -> Option<Name> {
    let part = parts(actions).next()?;
    let first = part[0];
    let Some(rule) = first.rule(board, seat) else {
        return Some(match first.deed {
            Deed::Offer => Name::offer(first.cell),
            Deed::Swap => Name::swap(),
            _ => Name::through(&[first.cell]),
        });
    };
    let (movements, choices) = part.split_at(part.partition_point(|it| it.deed == first.deed));
    let (taken, taken_back) =
        choices.split_at(choices.partition_point(|it| it.deed != Deed::TakeBack));
    let mut written = with_movement!(rule, |movement| movement.name(board.grid(), movements));
    for action in taken {
        written.take(action.cell);
    }
    if !taken_back.is_empty() {
        written.take_back(taken_back.iter().map(|action| action.cell));
    }
    Some(written.followed_by(name(board, seat, &actions[part.len()..])))
}

/// Leaves the position as it was. `motions` is only room to work in.
fn describe(
    board: &Board,
    position: &mut Position,
    actions: &[Action],
    motions: &mut Vec<Motion>,
    is_whole: bool,
) -> Option<Move> {
    let turn = position.turn;
    let name = name(board, turn.to_move, actions)?;
    let first = actions[0];
    let (kind, rule) = match first.deed {
        Deed::Move(rule) => {
            (first.rule(board, turn.to_move).map(|it| it.kind()), Some((rule, first.part)))
        }
        Deed::Offer => (Some(MoveKind::Jump), None),
        Deed::Swap => (None, None),
        Deed::Setup | Deed::Take(_) | Deed::TakeBack => (Some(MoveKind::Place), None),
    };
    motions.clear();
    let mut traces = perform_all(board, position, actions, motions);
    traces.interim = if is_whole {
        ending::interim(board, position, turn.out, traces.interim.is_cut)
    } else {
        Interim::default()
    };
    position.revert(board, turn.to_move, motions);
    position.turn = turn;
    // A hint depends on how the turn was found, and must not tell a move from itself.
    let kept = actions.iter().map(|action| action.capturing(false));
    let actions = if name.then().is_some() { kept.collect() } else { Box::default() };
    Some(Move {
        kind,
        rule,
        name,
        motions: smallvec::SmallVec::from_slice(motions),
        traces,
        actions,
    })
}

/// A visit to every way of moving.
struct Walk<'w, V> {
    board: &'w Board,
    position: &'w mut Position,
    room: &'w mut Room,
    order: Order<'w>,
    visit: V,
    visited: usize,
    /// Whether the moves are known to be within the limit.
    is_counted: bool,
}

impl<'w, V: FnMut(Way)> Walk<'w, V> {
    fn new(
        board: &'w Board,
        position: &'w mut Position,
        room: &'w mut Room,
        order: Order<'w>,
        visit: V,
    ) -> Self {
        Self { board, position, room, order, visit, visited: 0, is_counted: false }
    }

    fn everything(&mut self) -> Result<(), TooManyMoves> {
        let turn = self.position.turn;
        if turn.ending.is_some() {
            return Ok(());
        }
        if turn.in_setup || turn.midturn.is_some() {
            return self.rule(None, 0);
        }
        if let Some(Demand { tier, owed }) =
            lister::demand(self.board, self.position, &mut self.room.turns)?
        {
            tier.items.iter().try_for_each(|item| self.rule(Some(item), owed))?;
        }
        let actions = &[Action::new(Deed::Swap)];
        if turn.may_swap()
            && let Some(played) =
                describe(self.board, self.position, actions, &mut self.room.motions, true)
        {
            (self.visit)(Way { played, actions, owed: 0, may_repeat: false });
        }
        Ok(())
    }

    /// Visits the ways of one rule, or all the ways where the turn has no choice of rules.
    fn rule(&mut self, item: Option<&Item>, owed: u32) -> Result<(), TooManyMoves> {
        self.list(item, owed)?;
        let player = self.board.player(self.position.turn.to_move);
        let has_effects = !player.effects.is_empty();
        let is_flight = |item: &Item| player.moves[item.rule as usize].kind() == MoveKind::Fly;
        let is_nested = |item: &Item| !item.wider.is_empty() || is_flight(item);
        let is_merged = item.is_none_or(|item| item.overlap != Overlap::Never || is_nested(item));
        self.visit_listed(is_merged || self.room.turns.has_stems() || has_effects);
        Ok(())
    }

    /// A long list is counted before it is kept, so that refusing one takes little memory.
    fn list(&mut self, item: Option<&Item>, owed: u32) -> Result<(), TooManyMoves> {
        const KEPT_UNCOUNTED: usize = 1 << 14;
        if self.order.room < limits::MOVES {
            return self.list_within(item, owed, self.order.room);
        }
        if !self.is_counted {
            if self.list_within(item, owed, KEPT_UNCOUNTED.saturating_sub(self.visited)).is_ok() {
                return Ok(());
            }
            lister::list(self.board, self.position, &mut self.room.turns, self.order)?;
            self.is_counted = true;
        }
        self.list_within(item, owed, 16 * limits::MOVES)
    }

    fn list_within(
        &mut self,
        item: Option<&Item>,
        owed: u32,
        room: usize,
    ) -> Result<(), TooManyMoves> {
        let order = Order { room, merges: false, ..self.order };
        let turns = &mut self.room.turns;
        let Some(item) = item else { return lister::list(self.board, self.position, turns, order) };
        let flow = lister::list_rule(self.board, self.position, turns, order, item, owed);
        flow.continue_value().ok_or(TooManyMoves)
    }

    fn visit_listed(&mut self, may_repeat: bool) {
        let Room { turns, sorted, actions, motions } = &mut *self.room;
        let board = self.board;
        let seat = self.position.turn.to_move;
        let precedence = |action: Action| match action.rule(board, seat) {
            Some(rule) => {
                with_movement!(rule, |movement| movement.precedence(board.grid(), action))
            }
            None => [u32::MAX; 4],
        };
        // Chains and choices that begin alike are listed in their order.
        let keyed = |(place, turn)| (precedence(turns.first_action(turn)), place, turn);
        sorted.clear();
        sorted.extend((0..).zip(turns.iter()).map(keyed));
        sorted.sort_unstable_by_key(|&(precedence, place, _)| (precedence, place));
        if board.has_parts() && !self.order.by_parts {
            for alike in sorted.chunk_by_mut(|one, next| one.0 == next.0) {
                alike.sort_by_cached_key(|&(_, _, turn)| {
                    turns.spell(turn, actions);
                    // A part that ends comes before one that goes on.
                    let rank = |it: &Action| (!it.part, precedence(*it), it.cell);
                    actions.iter().map(rank).collect::<smallvec::SmallVec<[_; 2]>>()
                });
            }
        }
        self.visited += sorted.len();
        for &(_, _, turn) in &*sorted {
            turns.spell(turn, actions);
            if let Some(played) =
                describe(board, self.position, actions, motions, !self.order.by_parts)
            {
                (self.visit)(Way { played, actions, owed: turns.owed, may_repeat });
            }
        }
    }
}
