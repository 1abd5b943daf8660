//! Directions, as the rules speak of them.

use crate::board::{Board, Direction, Directions, Tiling};

/// Some directions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Course {
    Any,
    Orthogonal,
    Diagonal,
    /// Either way along these lines. Each is given by its direction from north to southeast.
    Lines(Vec<Direction>),
    Ways(Vec<Direction>),
    /// As seen from the player's side.
    Facing(Vec<Heading>),
    /// These, or along a line that was added to the layout.
    OrAdded(Box<Course>),
}

impl Course {
    pub(super) fn of(board: &Board, directions: Directions) -> Self {
        let grid = board.grid();
        if grid.has_added_lines() && directions.contains(None) {
            let added = grid.any().difference(grid.tiling().any());
            return Self::OrAdded(Box::new(Self::on(grid.tiling(), directions.difference(added))));
        }
        Self::on(grid.tiling(), directions)
    }

    /// Whether it matters from which end a line is seen.
    pub(super) fn is_one_way(&self) -> bool {
        match self {
            Self::Any | Self::Orthogonal | Self::Diagonal | Self::Lines(_) => false,
            Self::Ways(_) | Self::Facing(_) => true,
            Self::OrAdded(own) => own.is_one_way(),
        }
    }

    /// Whether "next to" says it all: they lead to every neighbour, and none is diagonal.
    pub(super) fn goes_without_saying(&self, tiling: Tiling) -> bool {
        match self {
            Self::Any => tiling.diagonal().is_empty() || tiling == Tiling::Points,
            Self::OrAdded(own) => own.goes_without_saying(tiling),
            _ => false,
        }
    }

    fn on(tiling: Tiling, directions: Directions) -> Self {
        if directions == tiling.any() {
            Self::Any
        } else if directions == tiling.orthogonal() {
            Self::Orthogonal
        } else if directions == tiling.diagonal() {
            Self::Diagonal
        } else if directions == directions.both_ways() {
            let straight_first =
                [Direction::East, Direction::North, Direction::Northeast, Direction::Southeast];
            let is_included = |line: &Direction| directions.contains(Some(*line));
            Self::Lines(straight_first.into_iter().filter(is_included).collect())
        } else {
            Self::Ways(directions.iter().flatten().collect())
        }
    }
}

/// The directions that lie alike to the way that a player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Heading {
    Forward,
    ForwardDiagonal,
    Sideways,
    BackwardDiagonal,
    Backward,
}

impl Heading {
    const ALL: [Self; 5] = [
        Self::Forward,
        Self::ForwardDiagonal,
        Self::Sideways,
        Self::BackwardDiagonal,
        Self::Backward,
    ];

    /// The headings that make up just these directions, if there are such.
    pub fn making_up(
        tiling: Tiling,
        facing: Direction,
        directions: Directions,
    ) -> Option<Vec<Self>> {
        let on_layout = |heading: Self| heading.directions(tiling, facing);
        let is_part = |&heading: &Self| {
            !on_layout(heading).is_empty() && on_layout(heading).difference(directions).is_empty()
        };
        let parts: Vec<Self> = Self::ALL.into_iter().filter(is_part).collect();
        let all = parts.iter().copied().map(on_layout).fold(Directions::NONE, Directions::union);
        (all == directions).then_some(parts)
    }

    fn directions(self, tiling: Tiling, facing: Direction) -> Directions {
        let turned = |eighths: usize| Some(Direction::ALL[(facing as usize + eighths) % 8]);
        let both = [self as usize, 8 - self as usize].map(turned);
        both.into_iter().filter(|&way| tiling.any().contains(way)).collect()
    }
}
