//! Directions, and the words for them on each kind of layout.

/// The heading of a line, clockwise from north. On rings, north is outward and east clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Direction {
    North,
    Northeast,
    East,
    Southeast,
    South,
    Southwest,
    West,
    Northwest,
}

use Direction::{East, North, Northeast, Northwest, South, Southeast, Southwest, West};

impl Direction {
    pub const ALL: [Self; 8] =
        [North, Northeast, East, Southeast, South, Southwest, West, Northwest];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    pub fn name(self) -> &'static str {
        ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]
            [self as usize]
    }

    pub fn short_name(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw"][self as usize]
    }

    pub fn arrow(self) -> char {
        ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][self as usize]
    }

    /// Reads a long or short compass name, in lower case.
    pub fn from_name(word: &str) -> Option<Self> {
        let word = word.replace('-', "");
        Self::ALL
            .into_iter()
            .find(|direction| word == direction.name() || word == direction.short_name())
    }

    /// How one step changes the column and the row of a square grid.
    pub fn on_squares(self) -> (i32, i32) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    /// Radians anticlockwise from east, as on a compass.
    pub fn angle(self) -> f64 {
        (90.0 - 45.0 * f64::from(self as u8)).to_radians()
    }
}

/// A set of directions. Curves, free lines and added lines have no heading, and count as one more
/// member.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Directions(u16);

impl Directions {
    pub const NONE: Self = Self(0);

    pub fn only(heading: Option<Direction>) -> Self {
        Self(1 << heading.map_or(8, |direction| direction as u8))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn contains(self, heading: Option<Direction>) -> bool {
        self.0 & Self::only(heading).0 != 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Option<Direction>> {
        Direction::ALL
            .into_iter()
            .map(Some)
            .chain([None])
            .filter(move |&heading| self.contains(heading))
    }

    /// These directions and their opposites.
    pub fn both_ways(self) -> Self {
        Self(self.0 | u16::from((self.0 as u8).rotate_left(4)))
    }
}

impl FromIterator<Option<Direction>> for Directions {
    fn from_iter<I: IntoIterator<Item = Option<Direction>>>(headings: I) -> Self {
        headings.into_iter().map(Self::only).fold(Self::NONE, Self::union)
    }
}

/// The kind of layout, which decides what directions there are and what they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tiling {
    Square,
    Hex,
    Triangles,
    Rings,
    Arcs,
    Free,
    /// Points on a square grid, joined as a picture shows.
    Points,
    /// The polygons of a semi-regular tiling, or of its dual.
    Tiles,
}

/// What the main directions are called on rings: in full, and in a move.
const RING_WORDS: [(Direction, &str, &str); 4] = [
    (North, "outward", "out"),
    (South, "inward", "in"),
    (East, "clockwise", "cw"),
    (West, "anticlockwise", "acw"),
];

impl Tiling {
    pub fn name(self) -> &'static str {
        ["square", "hex", "triangles", "rings", "arcs", "free", "points", "tiling"][self as usize]
    }

    /// Whether the cells stand in rows, so that a picture can show them.
    pub fn has_rows(self) -> bool {
        !matches!(self, Self::Arcs | Self::Free | Self::Tiles)
    }

    /// Without added lines, unlike [`Grid::orthogonal`](super::Grid::orthogonal).
    pub fn orthogonal(self) -> Directions {
        let headings: &[Direction] = match self {
            Self::Square | Self::Rings | Self::Points => &[North, East, South, West],
            Self::Hex | Self::Triangles => {
                &[Northeast, East, Southeast, Southwest, West, Northwest]
            }
            Self::Arcs | Self::Free | Self::Tiles => return Directions::only(None),
        };
        headings.iter().copied().map(Some).collect()
    }

    pub fn any(self) -> Directions {
        match self {
            Self::Square | Self::Rings | Self::Points => {
                Direction::ALL.into_iter().map(Some).collect()
            }
            _ => self.orthogonal(),
        }
    }

    pub fn diagonal(self) -> Directions {
        self.any().difference(self.orthogonal())
    }

    /// How a step changes the column and row, where names alone decide it.
    pub fn offset(self, direction: Direction) -> Option<(i32, i32)> {
        match (self, direction) {
            (Self::Hex, Northeast) => Some((0, 1)),
            (Self::Hex, Southwest) => Some((0, -1)),
            (Self::Square | Self::Hex, _) => Some(direction.on_squares()),
            _ => None,
        }
    }

    /// The angle on paper of a straight line with this heading, in radians.
    pub fn angle(self, direction: Direction) -> f64 {
        match (self, direction) {
            (Self::Hex | Self::Triangles, Northeast | Southwest) => {
                direction.angle() + 15_f64.to_radians()
            }
            (Self::Hex | Self::Triangles, Northwest | Southeast) => {
                direction.angle() - 15_f64.to_radians()
            }
            _ => direction.angle(),
        }
    }

    fn ring_words(self, direction: Direction) -> Option<(&'static str, &'static str)> {
        let words = RING_WORDS.iter().find(|words| self == Self::Rings && words.0 == direction)?;
        Some((words.1, words.2))
    }

    pub fn word(self, direction: Direction) -> &'static str {
        self.ring_words(direction).map_or(direction.name(), |words| words.0)
    }

    pub fn short_word(self, direction: Direction) -> &'static str {
        self.ring_words(direction).map_or(direction.short_name(), |words| words.1)
    }

    /// The direction that a lower-case word names, if this layout has it.
    pub fn direction(self, word: &str) -> Option<Direction> {
        let word = word.replace('-', "").replace("counter", "anti");
        let named = Direction::from_name(&word).or_else(|| {
            Direction::ALL.into_iter().find(|&d| word == self.word(d) || word == self.short_word(d))
        });
        named.filter(|&direction| self.any().contains(Some(direction)))
    }
}
