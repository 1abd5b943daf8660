//! What each sort of marble is worth to each player on each cell.

use std::collections::VecDeque;

use super::aims::{Wish, flanking_flips, must_flank};
use super::strides::Stride;
use super::{MARBLE, Worths};
use crate::board::{Board, Cell, CellSet, Colour, Condition, Direction, Grid, Piece, Score};

/// A cell that is further from a goal is as good as this far.
const FAR: i32 = 12;
/// However many goals there are, the sum over a full board stays within a number.
const MOST_WORTH: i32 = 1 << 15;

pub(super) struct Places {
    cells: usize,
    /// Piece by piece, and then cell by cell.
    worths: Vec<Worths>,
}

impl Places {
    pub fn new(board: &Board) -> Self {
        let cells = board.grid().len();
        let mut worths = vec![Worths::default(); board.design().piece_rows() * cells];
        for seat in board.seats() {
            for piece in board.pieces() {
                let map = Map::new(board, seat, piece);
                for (worth, found) in worths[piece.index() * cells..].iter_mut().zip(map.worths) {
                    worth.credit(seat, found.clamp(-MOST_WORTH, MOST_WORTH).into());
                }
            }
        }
        Self { cells, worths }
    }

    #[inline(always)]
    pub fn worth(&self, piece: Piece, cell: Cell) -> &Worths {
        &self.worths[piece.index() * self.cells + cell.index()]
    }
}

/// What one sort of marble is worth to one player, cell by cell.
struct Map<'b> {
    board: &'b Board,
    seat: Colour,
    piece: Piece,
    worths: Vec<i32>,
}

impl<'b> Map<'b> {
    fn new(board: &'b Board, seat: Colour, piece: Piece) -> Self {
        let mut map = Self { board, seat, piece, worths: vec![0; board.grid().len()] };
        for wish in Wish::all(board, seat) {
            map.pursue(wish);
        }
        if piece.colour() == seat {
            if let Some(Score::Most(cells)) = &board.player(seat).score {
                map.head_for(cells, 1);
                map.shun_flanks();
            }
            if board.seats().any(|seat| board.traits(seat).drops) {
                map.keep_off_the_edge(6);
            }
            map.guard();
            map.rank();
        }
        map
    }

    fn add(&mut self, steps: Vec<i32>, worth: impl Fn(i32) -> i32) {
        for (sum, steps) in self.worths.iter_mut().zip(steps) {
            *sum = sum.saturating_add(worth(steps));
        }
    }

    fn moves_to(&self, cells: &CellSet) -> Vec<i32> {
        steps_to(self.board.grid(), cells, Stride::of_piece(self.board, self.seat, self.piece))
    }

    fn pursue(&mut self, Wish { condition, marbles, sign, .. }: Wish) {
        let is_meant = marbles.contains(self.piece);
        let is_neutral = self.piece.colour().index() >= self.board.seats().len();
        match condition {
            Condition::Fill(cells) if is_meant => {
                self.head_for(cells, sign);
                self.add(self.moves_to(cells), |moves| sign * MARBLE / 8 * i32::from(moves == 0));
            }
            Condition::Reach(cells) if is_meant => {
                self.head_for(cells, sign);
                // One marble is enough, so the last moves count the most.
                self.add(self.moves_to(cells), |moves| sign * ((MARBLE / 2) >> (2 * moves)));
            }
            Condition::OneGroup { .. } if is_meant => self.keep_off_the_edge(sign),
            Condition::Taken { marbles, .. }
                if is_neutral
                    && marbles.contains(self.piece)
                    && self.board.traits(self.seat).drops =>
            {
                self.keep_off_the_edge(-3 * sign);
            }
            _ => {}
        }
    }

    fn head_for(&mut self, cells: &CellSet, sign: i32) {
        let grid = self.board.grid();
        if cells.len() == grid.len() {
            return;
        }
        self.add(self.moves_to(cells), |moves| 6 * sign * (FAR - moves));
        // The far end must be filled first, or the way to it is blocked.
        let depths =
            steps_to(grid, &grid.all().difference(cells), Stride::steps(grid.orthogonal()));
        self.add(depths, |depth| 8 * sign * depth);
    }

    fn keep_off_the_edge(&mut self, weight: i32) {
        let grid = self.board.grid();
        let steps = steps_to(grid, &self.board.tables().edge, Stride::steps(grid.any()));
        self.add(steps, |steps| weight * (steps + 4 - (2 - steps.min(2)).pow(2)));
    }

    /// Stands where a rival wants to arrive.
    fn guard(&mut self) {
        let rivals = self.board.enemies(self.seat).iter();
        for wish in rivals.flat_map(|rival| Wish::all(self.board, rival)) {
            if let Condition::Reach(cells) = wish.condition {
                for cell in cells.iter() {
                    self.worths[cell.index()] += wish.sign * MARBLE / 16;
                }
            }
        }
    }

    /// A marble at the end of its lines cannot be turned over by flanking, as in a corner.
    fn shun_flanks(&mut self) {
        let grid = self.board.grid();
        for along in flanking_flips(self.board, self.seat) {
            let open_lines = |cell: Cell| {
                let lines = grid.links(cell).as_chunks::<2>().0.iter();
                let flanked = lines.filter(|[ahead, _]| grid.line(ahead).runs_in(along));
                flanked.filter(|ways| ways.iter().all(|way| way.next.is_some())).count().min(4)
                    as i32
            };
            let lines: Vec<i32> = grid.cells().map(open_lines).collect();
            if !must_flank(self.board, self.seat) {
                self.add(lines, |lines| (8 * MARBLE) >> (3 * lines));
                continue;
            }
            self.add(lines, |lines| (24 * MARBLE) >> (4 * lines));
            // A marble beside such a cell opens the way to it.
            let safe = grid.cells().filter(|&cell| open_lines(cell) == 0).collect();
            let steps = steps_to(grid, &safe, Stride::steps(along));
            self.add(steps, |steps| if steps == 1 { -4 * MARBLE } else { 0 });
        }
    }

    /// A kind is worth more than a plain marble by how many more moves it has, and a plain marble
    /// a little of that on its way to becoming one.
    fn rank(&mut self) {
        let Self { board, seat, piece, .. } = *self;
        if piece.kind().is_some() {
            let premium = premium(board, piece);
            self.worths.iter_mut().for_each(|worth| *worth += premium);
            return;
        }
        for promotion in &board.player(seat).promotions {
            let premium = premium(board, Piece::new(seat, Some(promotion.kind)));
            self.add(self.moves_to(&promotion.cells), |moves| premium / 2 / (1 + moves));
        }
    }
}

fn premium(board: &Board, piece: Piece) -> i32 {
    let seat = piece.colour();
    let moves = |piece| Stride::of_piece(board, seat, piece).moves(board.grid()).max(1) as u64;
    let tenths = (100 * moves(piece) / moves(Piece::plain(seat))).isqrt().clamp(5, 40) as i32;
    MARBLE / 2 * (tenths - 10) / 10
}

/// For each cell, how many moves it is from the nearest of some cells on an empty board.
fn steps_to(grid: &Grid, goal: &CellSet, stride: Stride) -> Vec<i32> {
    let mut steps: Vec<i32> =
        grid.cells().map(|it| if goal.contains(it) { 0 } else { FAR }).collect();
    let mut queue: VecDeque<Cell> = goal.iter().collect();
    while let Some(cell) = queue.pop_front() {
        let further = steps[cell.index()] + 1;
        for link in grid.links(cell) {
            if !stride.directions.contains(link.heading.map(Direction::opposite)) {
                continue;
            }
            for from in grid.ray(link).take(if stride.slides { usize::MAX } else { 1 }) {
                if steps[from.index()] > further {
                    steps[from.index()] = further;
                    queue.push_back(from);
                }
            }
        }
    }
    steps
}
