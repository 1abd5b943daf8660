//! `move sidestep`: a row of the player's marbles steps off its line, all the same way.
//!
//! An action's cell is the first of the row, and its bearing the way that the marbles go. Its
//! extent holds the row's own bearing and its length.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics, Precedence, link_rank};
use crate::board::{
    Bearing, Bits, Cell, Colour, Colours, Direction, Directions, Grid, MoveRule, Sidestep, Traits,
};
use crate::engine::action::Action;
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, ends, straight_travels};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::{Form, Name};
use crate::engine::refusal::{Judge, Refusal};
use crate::limits;
use crate::messages::{Message, messages};

messages! {
    enum SidestepRefusal {
        NoRow { first: Message, last: Message },
        TooLong { length: usize, most: u32 },
        Direction { directions: Message },
        AlongItsLine,
        OffBoard { cell: Message },
    }
}

const LENGTHS: usize = limits::CELLS + 1;

fn extent(along: &Bearing, length: usize) -> usize {
    along.number as usize * LENGTHS + length
}

fn row_bearing(action: Action) -> u32 {
    action.extent / LENGTHS as u32
}

fn row_length(action: Action) -> usize {
    action.extent as usize % LENGTHS
}

#[inline(always)]
fn row(grid: &Grid, action: Action) -> impl Iterator<Item = Cell> {
    let next = move |&cell: &Cell| grid.link(cell, row_bearing(action))?.next;
    std::iter::successors(Some(action.cell), next).take(row_length(action))
}

impl Sidestep {
    /// Lists the rows along one bearing whose marbles are all among `free`.
    #[inline(always)]
    fn list_rows<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        action: Action,
        along: &Bearing,
        free: Bits<N>,
    ) -> Flow {
        let grid = lister.board.grid();
        let mut firsts = free;
        for length in 2..=self.up_to.map_or(limits::CELLS, |most| most as usize) {
            firsts = free & along.before.of(firsts);
            if along.has_closed_lines {
                let line = |cell| grid.link(cell, along.number).map(|link| grid.line(link));
                firsts =
                    firsts.filter(|cell| line(cell).is_some_and(|it| it.cells.len() >= length));
            }
            if firsts.is_empty() {
                break;
            }
            lister.allow(action.by(extent(along, length)), firsts)?;
        }
        Continue(())
    }
}

impl Mechanics for Sidestep {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { directions: _, up_to: _ } = self;
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: &MoveRule, _: Colour, Ground { is_simple, .. }: Ground) -> Footprint {
        Footprint::new(Footprint::MOVES_SEVERAL, is_simple)
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let board = lister.board;
        let movable: Bits<N> = lister.mover().movable(rule);
        let empty = lister.mover().empty();
        for aside in bearings(board, self.directions).filter(|aside| aside.heading.is_some()) {
            let free = movable & aside.before.of(empty);
            for along in bearings(board, self.directions.both_ways()) {
                if along.is_forward() && !along.is_parallel_to(aside) {
                    self.list_rows(lister, action.along(aside), along, free)?;
                }
            }
        }
        Continue(())
    }

    fn motions(&self, mover: &Mover, _: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        let grid = mover.board.grid();
        for from in row(grid, action) {
            if let Some(to) = grid.link(from, action.bearing).and_then(|link| link.next) {
                motions.push(Motion::between(from, to, mover.piece(from)));
            }
        }
    }

    fn name(&self, grid: &Grid, actions: &[Action]) -> Name {
        let action = actions[0];
        let last = row(grid, action).last().unwrap_or(action.cell);
        let heading = grid.link(action.cell, action.bearing).and_then(|link| link.heading);
        Name::sidestep(action.cell, last, heading.unwrap_or(Direction::North))
    }

    fn precedence(&self, grid: &Grid, action: Action) -> Precedence {
        // Round the back of a wrapped board, the name may begin with the row's last cell.
        let first = row(grid, action).last().map_or(action.cell, |last| last.min(action.cell));
        [
            first.index() as u32,
            link_rank(grid, first, row_bearing(action) ^ u32::from(first != action.cell)),
            link_rank(grid, first, action.bearing),
            row_length(action) as u32,
        ]
    }

    fn manners(&self, hand: &Hand, _: &MoveRule, played: &Move) -> Vec<Manner> {
        vec![manner(hand, played)]
    }

    fn refuse(&self, judge: &Judge, _: &MoveRule) -> Option<Refusal> {
        let (Form::Sidestep(aside), &[first, last]) = (judge.name.form, judge.name.path()) else {
            return None;
        };
        let grid = judge.mover.board.grid();
        let mut rows = grid.links_in(first, self.directions.both_ways());
        let Some(along) = rows.find(|link| grid.ray(link).any(|cell| cell == last)) else {
            let reason =
                SidestepRefusal::NoRow { first: judge.cell(first), last: judge.cell(last) };
            return Some(Refusal::at(0, reason));
        };
        let between = grid.ray(along).take_while(|&cell| cell != last);
        let row: Vec<Cell> = [first].into_iter().chain(between).chain([last]).collect();
        let blocked = |&cell: &Cell| match grid.neighbour(cell, aside) {
            Some(target) => judge.filled(target).map(Message::from),
            None => Some(SidestepRefusal::OffBoard { cell: judge.cell(cell) }.into()),
        };
        Some(if let Some(reason) = row.iter().find_map(|&cell| judge.not_own(cell)) {
            Refusal::at(1, reason)
        } else if let Some(most) = self.up_to.filter(|&most| row.len() > most as usize) {
            Refusal::at(1, SidestepRefusal::TooLong { length: row.len(), most })
        } else if !self.directions.contains(Some(aside)) {
            let directions = judge.directions(self.directions);
            Refusal::at(1, SidestepRefusal::Direction { directions })
        } else if grid.line(along).runs_in(Directions::only(Some(aside))) {
            Refusal::at(1, SidestepRefusal::AlongItsLine)
        } else if let Some(reason) = row.iter().find_map(blocked) {
            Refusal::at(2, reason)
        } else {
            Refusal::none()
        })
    }
}

/// Point at the row, and then at any cell that it moves to.
fn manner(hand: &Hand, played: &Move) -> Manner {
    let row: Vec<Cell> = played.motions.iter().filter_map(|step| step.from.cell()).collect();
    let beside = row.iter().filter_map(|&cell| played.follow(cell));
    let (first, last) = ends(played);
    let to = hand.name(played.follow(first).unwrap_or(first));
    let picks = [Prompt::Row.at_row(&row), Prompt::RowTo.at_any(beside)];
    Manner {
        caption: Caption::Sidestep { first: hand.name(first), last: hand.name(last), to }.into(),
        travels: straight_travels(played),
        gestures: vec![Gesture::usual(picks)],
    }
}
