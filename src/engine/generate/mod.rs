//! Legal moves: one file for each kind.

pub(super) mod jump;
mod place;
pub(super) mod roll;
pub(super) mod run;
mod sidestep;
mod step;
mod take_back;
pub(super) mod turn;

use std::ops::Deref;

use rustc_hash::FxHashSet;

use super::moves::Move;
use super::position::Position;
use crate::board::{Board, Cell, Colour, Colours, MoveRule};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooManyMoves;

impl From<TooManyMoves> for Diagnostic {
    fn from(_: TooManyMoves) -> Self {
        let message = format!("this position has more than {} ways to move", limits::MOVES);
        Self::new(
            Code::TooLarge,
            message,
            "That is the limit. Use fewer marbles, or shorter chains and take-backs.",
        )
    }
}

/// Why generation ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Enough,
    TooMany,
}

pub(super) type Flow = Result<(), Stop>;

/// How many motions a generator has built. Long moves take time and memory, so before it builds
/// very many it finds out more cheaply whether they would pass the limit anyway.
#[derive(Default)]
struct Bulk(usize);

impl Bulk {
    fn add(&mut self, motions: usize, dry_run: impl FnOnce() -> Flow) -> Flow {
        const MUCH: usize = 200_000;
        let before = self.0;
        self.0 += motions;
        if before < MUCH && self.0 >= MUCH { dry_run() } else { Ok(()) }
    }
}

/// Reuse one, and listing moves allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct MoveList {
    moves: Vec<Move>,
    effects: FxHashSet<u64>,
}

impl Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves
    }
}

pub(super) fn fill(
    board: &Board,
    position: &Position,
    list: &mut MoveList,
) -> Result<(), TooManyMoves> {
    /// A longer list is counted before it is kept, so that refusing one takes little memory.
    const KEPT_UNCOUNTED: usize = 1 << 14;
    for room in [KEPT_UNCOUNTED, limits::MOVES] {
        list.moves.clear();
        list.effects.clear();
        let flow = each_way(board, position, &mut |found| {
            if list.effects.insert(position.effect(board, &found)) && list.moves.len() < room {
                list.moves.push(found);
            }
            if list.effects.len() > limits::MOVES { Err(Stop::TooMany) } else { Ok(()) }
        });
        flow.map_err(|_| TooManyMoves)?;
        if list.moves.len() == list.effects.len() {
            break;
        }
    }
    Ok(())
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
    let mut effects = FxHashSet::default();
    let mut ends = Vec::new();
    let flow = each_way(board, position, &mut |found| {
        // A move costs as much as some motions besides its own.
        *motions = motions.checked_sub(found.motions.len() + 8).ok_or(Stop::Enough)?;
        effects.insert(position.effect(board, &found));
        ends.truncate(1);
        ends.push(found);
        if effects.len() > limits::MOVES { Err(Stop::TooMany) } else { Ok(()) }
    });
    match flow {
        Ok(()) => Census::Few(ends),
        Err(Stop::TooMany) => Census::TooMany,
        Err(Stop::Enough) => Census::Unfinished,
    }
}

/// Visits every way to move, even those that come to the same thing.
pub(super) fn each_way(
    board: &Board,
    position: &Position,
    visit: &mut dyn FnMut(Move) -> Flow,
) -> Flow {
    if position.turn.ending.is_some() {
        return Ok(());
    }
    let mover = Mover::new(board, position);
    if position.turn.in_setup {
        return place::setup(&mover, visit);
    }
    let rules = &board.player(mover.seat).moves;
    let is_forced = mover.must_jump();
    for &index in &board.tables().move_order[mover.seat.index()] {
        if !is_forced || rules[index].is_compulsory() {
            mover.generate(&rules[index], visit)?;
        }
    }
    Ok(())
}

pub(super) fn has_move(board: &Board, position: &Position) -> bool {
    let mover = Mover::new(board, position);
    let stop = &mut |_| Err(Stop::Enough);
    if position.turn.in_setup {
        return place::setup(&mover, stop).is_err();
    }
    // An offer is only ever made where it can be taken.
    position.turn.offered.is_some()
        || board.player(mover.seat).moves.iter().any(|rule| match rule {
            MoveRule::Jump(rule) => jump::is_possible(&mover, rule),
            _ => mover.generate(rule, stop).is_err(),
        })
}

/// A position from the side of the player to move.
#[derive(Clone, Copy)]
pub(super) struct Mover<'m> {
    pub board: &'m Board,
    pub position: &'m Position,
    pub seat: Colour,
}

impl<'m> Mover<'m> {
    pub fn new(board: &'m Board, position: &'m Position) -> Self {
        Self { board, position, seat: position.turn.to_move }
    }

    pub fn own_cells(&self) -> impl Iterator<Item = Cell> + use<'m> {
        self.position.cells_of(Colours::only(self.seat))
    }

    pub fn owns(&self, cell: Cell) -> bool {
        self.position.at(cell) == Some(self.seat)
    }

    pub fn has_marble_in_hand(&self) -> bool {
        self.position.has_marble_in_hand(self.board, self.seat)
    }

    /// Whether a `compulsory` jump is possible.
    pub fn must_jump(&self) -> bool {
        self.board
            .player(self.seat)
            .jumps()
            .any(|rule| rule.compulsory && jump::is_possible(self, rule))
    }

    /// The mover's count among some marbles, and the highest count of any other player.
    pub fn strengths(&self, marbles: impl Iterator<Item = Colour>) -> (usize, usize) {
        let mut counts = [0; limits::COLOURS];
        for colour in marbles {
            counts[colour.index()] += 1;
        }
        let own = std::mem::take(&mut counts[self.seat.index()]);
        (own, counts[..self.board.seats().len()].iter().copied().max().unwrap_or(0))
    }

    fn generate(&self, rule: &MoveRule, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
        match rule {
            MoveRule::Jump(rule) => jump::generate(self, rule, visit),
            _ if self.position.turn.offered.is_some() => Ok(()),
            MoveRule::Roll { from } => roll::generate(self, from, visit),
            MoveRule::Place { cells } => place::generate(self, cells, visit),
            MoveRule::Lift => place::lifts(self, visit),
            MoveRule::Step { directions } => step::generate(self, *directions, visit),
            MoveRule::Run(rule) => run::generate(self, rule, visit),
            MoveRule::Sidestep { directions, up_to } => {
                sidestep::generate(self, *directions, *up_to, visit)
            }
            MoveRule::Turn { majority } => turn::generate(self, *majority, visit),
        }
    }
}
