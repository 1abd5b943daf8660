//! Room to move, and room to breathe.

use smallvec::SmallVec;

use super::aims::Wish;
use super::strides::{Stride, bearings};
use super::{MARBLE, Worths};
use crate::board::{
    Bits, Board, Cell, Colour, Colours, Condition, Directions, Grid, Marbles, MoveKind, Movement,
    Score, with_width,
};
use crate::engine::groups::{groups, neighbours};
use crate::engine::{Position, State};
use crate::limits::PLAYERS;

/// A side with no more marbles than this is in real danger of being hemmed in.
pub(super) const QUARRY: u64 = 4;

/// How many single steps and jumps a player's marbles have room for.
pub(super) fn mobility<const N: usize>(board: &Board, position: &Position, seat: Colour) -> i64 {
    let empty = board.tables().all.bits::<N>() & !position.filled();
    let mut moves = 0;
    for rule in &board.player(seat).moves {
        let movers: Bits<N> = position.bits_of(rule.movers(seat));
        match &rule.movement {
            _ if movers.is_empty() => {}
            Movement::Step(step) => {
                let free = if step.onto_empty { empty } else { Bits::NONE };
                let landings = free | position.bits_of(step.onto);
                for bearing in bearings(board, step.directions) {
                    moves += (bearing.after.of(movers) & landings).count();
                }
            }
            Movement::Jump(jump) => {
                let hurdles = position.bits_of(jump.over);
                for bearing in bearings(board, jump.directions) {
                    moves += (bearing.after.of(bearing.after.of(movers) & hurdles) & empty).count();
                }
            }
            _ => {}
        }
    }
    moves.into()
}

pub(super) fn apart(grid: &Grid, one: Cell, other: Cell) -> i64 {
    let [one, other] = [one, other].map(|cell| grid.site(cell).rank);
    i64::from(one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]))
}

/// For a quarry: many moves, much room, and the hunters far away.
pub(super) fn elbowroom(board: &Board, position: &Position, seat: Colour, ways: Directions) -> i64 {
    let grid = board.grid();
    let mut room: SmallVec<[Cell; 64]> = position.cells_of(Colours::only(seat)).collect();
    let own = room.len();
    let mut done = 0;
    let mut moves = 0;
    while let Some(&cell) = room.get(done).filter(|_| room.len() < 48) {
        let onward = grid.links_in(cell, ways).filter_map(|link| link.next);
        for next in onward.filter(|&next| position.is_empty(next)) {
            moves += i64::from(done < own);
            if !room.contains(&next) {
                room.push(next);
            }
        }
        done += 1;
    }
    let hunters = position.cells_of(board.enemies(seat));
    let distance = |hunter| room[..own].iter().map(|&own| apart(grid, own, hunter)).min();
    12 * moves + 8 * room.len() as i64 + 3 * hunters.filter_map(distance).sum::<i64>()
}

/// The empty neighbours of some marbles, less much for each group that has few.
pub(super) fn breath<const N: usize>(
    board: &Board,
    position: &Position,
    marbles: Marbles,
    along: Directions,
) -> i64 {
    /// By the number of its empty neighbours.
    const DANGER: [i32; 4] = [MARBLE / 2, MARBLE / 2, MARBLE / 6, MARBLE / 20];
    let marbles: Bits<N> = position.bits_of(marbles);
    let empty = board.tables().all.bits() & !position.filled();
    let liberties = |cells| (neighbours(board, along.both_ways(), cells) & empty).count();
    let danger = |group| DANGER.get(liberties(group) as usize).copied().unwrap_or(0);
    let dangers: i32 = groups(board, along, marbles, marbles).map(danger).sum();
    i64::from(MARBLE / 25 * liberties(marbles) as i32 - dangers)
}

/// Whether marbles walk on a board that fills up, until somebody has nowhere left to go.
pub(super) fn is_fought_for_room(board: &Board) -> bool {
    let traits = || board.seats().map(|seat| board.traits(seat));
    let walks = |seat: Colour| {
        let kinds = [MoveKind::Step, MoveKind::Fly, MoveKind::Spread];
        board
            .player(seat)
            .moves
            .iter()
            .all(|rule| rule.parts().any(|it| kinds.contains(&it.kind())))
    };
    let fears_being_stuck = |seat| {
        Wish::all(board, seat).any(|wish| *wish.condition == Condition::Stuck && wish.sign < 0)
    };
    traits().any(|traits| traits.adds_marbles())
        && !traits().any(|traits| traits.removes_marbles())
        && board.seats().all(|seat| walks(seat) && fears_being_stuck(seat))
}

/// The empty cells, each of which belongs to the player whose marbles can get there first.
pub(super) struct Room {
    /// For each player.
    strides: Vec<Stride>,
    /// Of one cell.
    weight: i32,
}

impl Room {
    /// The ways of sharing out the board that matter in a game.
    pub fn all(board: &Board) -> Vec<Self> {
        let mut rooms = Vec::new();
        if board.seats().any(|seat| board.player(seat).score == Some(Score::Territory)) {
            let strides = vec![Stride::steps(board.grid().orthogonal()); board.seats().len()];
            rooms.push(Self { strides, weight: MARBLE / 2 });
        }
        if is_fought_for_room(board) {
            let strides: Vec<Stride> =
                board.seats().map(|it| Stride::of_player(board, it)).collect();
            // While the board is open a slide gets everywhere at once, and steps tell more.
            if strides.iter().any(|stride| stride.slides) {
                let steps = strides.iter().map(|it| Stride::steps(it.directions)).collect();
                rooms.push(Self { strides: steps, weight: MARBLE / 16 });
            }
            rooms.push(Self { strides, weight: MARBLE / 8 });
        }
        rooms
    }

    /// In moves listed.
    pub fn cost(&self, board: &Board) -> usize {
        let each = |stride: &Stride| if stride.slides { 8 } else { 4 };
        self.strides.iter().map(each).sum::<usize>() * board.tables().width as usize
    }

    pub fn share_out(&self, state: &State, worths: &mut Worths) {
        let board = state.board();
        let shares = with_width!(board, N => self.shares::<N>(board, state.position()));
        for seat in board.seats() {
            worths.credit(seat, i64::from(self.weight) * i64::from(shares[seat.index()]));
        }
    }

    fn shares<const N: usize>(&self, board: &Board, position: &Position) -> [u32; PLAYERS] {
        let empty = board.tables().all.bits::<N>() & !position.filled();
        let mut shares = [0; PLAYERS];
        let mut fronts: SmallVec<[Bits<N>; 2]> =
            board.seats().map(|it| position.bits(it)).collect();
        let mut rest = empty;
        loop {
            let mut reached = Bits::NONE;
            let mut disputed = Bits::NONE;
            for (front, stride) in fronts.iter_mut().zip(&self.strides) {
                *front = stride.advance(board, *front, empty) & rest;
                disputed = disputed | reached & *front;
                reached = reached | *front;
            }
            for (share, &front) in shares.iter_mut().zip(&fronts) {
                *share += (front & !disputed).count();
            }
            rest = rest & !reached;
            if reached.is_empty() || rest.is_empty() {
                return shares;
            }
        }
    }
}
