//! How marbles get about, roughly: requirements, and the finer options of a movement, are left out.

use crate::board::{
    Bearing, Bits, Board, Colour, Directions, Distance, Grid, MoveRule, Movement, Piece,
};

#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub directions: Directions,
    /// Whether one move may go on along a line.
    pub slides: bool,
}

impl Stride {
    const NONE: Self = Self::steps(Directions::NONE);

    pub const fn steps(directions: Directions) -> Self {
        Self { directions, slides: false }
    }

    fn of_rule(grid: &Grid, rule: &MoveRule) -> Self {
        let going = |directions, distance| Self { directions, slides: distance != Distance::ONE };
        match &rule.movement {
            Movement::Step(step) => going(step.directions, step.distance),
            Movement::Spread(spread) => going(spread.directions, spread.distance),
            Movement::Jump(jump) => Self::steps(jump.directions),
            Movement::Run(run) => Self::steps(run.directions),
            Movement::Sidestep(sidestep) => Self::steps(sidestep.directions),
            Movement::Roll(_) | Movement::Place(_) | Movement::Lift(_) => Self::steps(grid.any()),
            Movement::Turn(_) | Movement::Fly(_) => Self::steps(grid.any()),
        }
    }

    fn union(self, other: Self) -> Self {
        let directions = self.directions.union(other.directions);
        Self { directions, slides: self.slides || other.slides }
    }

    /// All the ways in which a player moves one sort of marble.
    pub fn of_piece(board: &Board, seat: Colour, piece: Piece) -> Self {
        let parts = board.player(seat).parts();
        let rules =
            parts.filter(|rule| rule.neutral.is_none() && rule.movers(seat).contains(piece));
        rules.map(|rule| Self::of_rule(board.grid(), rule)).fold(Self::NONE, Self::union)
    }

    /// Those of all their own marbles.
    pub fn of_player(board: &Board, seat: Colour) -> Self {
        let own = board.pieces().filter(|piece| piece.colour() == seat);
        own.map(|piece| Self::of_piece(board, seat, piece)).fold(Self::NONE, Self::union)
    }

    /// How many moves it has on an empty board, from all cells together.
    pub fn moves(self, grid: &Grid) -> usize {
        let most = if self.slides { usize::MAX } else { 1 };
        let links = grid.cells().flat_map(|cell| grid.links_in(cell, self.directions));
        links.map(|link| grid.ray(link).take(most).count()).sum()
    }

    /// The `empty` cells that one move leads to.
    #[inline(always)]
    pub fn advance<const N: usize>(self, board: &Board, from: Bits<N>, empty: Bits<N>) -> Bits<N> {
        let mut reached = Bits::NONE;
        for bearing in bearings(board, self.directions) {
            let mut passed = bearing.after.of(from) & empty;
            let mut front = passed;
            while self.slides && !front.is_empty() {
                front = bearing.after.of(front) & empty & !passed;
                passed = passed | front;
            }
            reached = reached | passed;
        }
        reached
    }
}

#[inline(always)]
pub(super) fn bearings(board: &Board, directions: Directions) -> impl Iterator<Item = &Bearing> {
    board.tables().bearings.iter().filter(move |bearing| directions.contains(bearing.heading))
}
