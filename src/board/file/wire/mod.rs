//! The board file's own types. Their comments become the descriptions in the JSON Schema.
//!
//! They are apart from the working types so that those can change while files stay readable.
//! The `schemars` attributes tell the schema what `read` and `validate` ask of a single field.

mod conditions;
mod moves;
mod players;

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(super) use conditions::{Claim, Condition, Score, ScoreKind, Test};
pub(super) use moves::{Beside, Distance, Jump, Move, Movement, Requirements, Run, Walk};
pub(super) use players::{Effect, Player, Promotion, Row, Setup, TakeBack};

use super::scalars::{CellName, Paint, Path, VariantName, Whole, Word};
use crate::board::validate::{FURTHEST, PRINTED_LENGTHS};
use crate::{board, limits};

/// Cell names; where the field is optional, its absence means every cell.
pub(super) type Cells = Vec<CellName>;

/// A compiled totike board: all that an engine needs to play it, or a program to draw it.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct BoardFile {
    /// Always "totike-board".
    #[schemars(extend("const" = super::FORMAT))]
    pub format: String,
    /// The version of the format.
    #[schemars(range(min = 1, max = super::VERSION))]
    pub version: Whole<u64>,
    pub title: String,
    /// Paragraphs that describe the game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub about: Vec<String>,
    /// The title and description in other languages. Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("uniqueItems" = true))]
    pub translations: Vec<Translation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The variants that were applied, in order. The titles already show them. Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variant: Vec<VariantName>,
    pub layout: Tiling,
    /// For points, and for squares whose sides meet. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<Frame>,
    /// Ordered by floor, then row, then column.
    #[schemars(length(min = 1, max = limits::CELLS), extend("uniqueItems" = true))]
    pub cells: Vec<Cell>,
    #[schemars(length(max = limits::LINE_STEPS))]
    pub lines: Vec<Line>,
    /// Each groove's cells, from top to bottom.
    #[schemars(with = "Vec<Path>")]
    pub grooves: Vec<Cells>,
    /// The regions that the sheet shows. No rule refers to them.
    pub regions: Vec<Region>,
    /// Texts that are printed in cells. Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::CELLS), extend("uniqueItems" = true))]
    pub labels: Vec<Label>,
    /// The players' colours in turn order, then the neutral ones.
    #[schemars(length(min = 1, max = limits::COLOURS), extend("uniqueItems" = true))]
    pub colours: Vec<Colour>,
    /// The kinds that a player's marble may have, if it is not plain. Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::KINDS), extend("uniqueItems" = true))]
    pub kinds: Vec<Kind>,
    /// In turn order.
    #[schemars(length(min = 1, max = limits::PLAYERS), extend("uniqueItems" = true))]
    pub players: Vec<Player>,
    /// The marbles on the board before setup and play.
    pub start: Vec<Start>,
    /// The player who begins; if absent, the first in turn order. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Word>,
    /// Whether play begins with whoever set the last setup marble.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub last_starts: bool,
    /// Whether the first move may be answered by exchanging colours. Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub swap: bool,
    /// The number of moves after setup at which the game is drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1))]
    pub draw_after: Option<Whole>,
    pub claims: Vec<Claim>,
    pub print: Print,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Translation {
    pub language: Language,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub about: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Language {
    En,
    Hu,
}

impl From<crate::Language> for Language {
    fn from(language: crate::Language) -> Self {
        match language {
            crate::Language::English => Self::En,
            crate::Language::Hungarian => Self::Hu,
        }
    }
}

impl From<Language> for crate::Language {
    fn from(language: Language) -> Self {
        match language {
            Language::En => Self::English,
            Language::Hu => Self::Hungarian,
        }
    }
}

/// The box from a1 to the last column and row, gaps included. Its middle is the layout's centre.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Frame {
    #[schemars(range(min = 1, max = limits::CELLS))]
    pub columns: Whole<u16>,
    #[schemars(range(min = 1, max = limits::CELLS))]
    pub rows: Whole<u16>,
    /// Whether lines go on from the last column to the first.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub wrap_east_west: bool,
    /// Whether lines go on from the last row to the first.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub wrap_north_south: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Cell {
    pub name: CellName,
    /// The centre, in millimetres east and north of the layout's centre.
    #[schemars(inner(range(min = -FURTHEST, max = FURTHEST)))]
    pub at: [f64; 2],
    pub shape: Shape,
    /// Those of a polygon, anticlockwise and measured like the centre. Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::CORNERS))]
    pub corners: Vec<Corner>,
    /// The column and row by place on paper, from 1 in the west and in the south.
    #[schemars(inner(range(min = 1, max = limits::CELLS)))]
    pub rank: [Whole<u16>; 2],
    /// The four cells under a cell of an upper floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("uniqueItems" = true))]
    pub rests_on: Option<[CellName; 4]>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Corner(#[schemars(inner(range(min = -FURTHEST, max = FURTHEST)))] pub [f64; 2]);

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Line {
    /// The direction in which the cells are listed.
    pub heading: Heading,
    #[schemars(with = "Path")]
    pub cells: Cells,
    /// Whether the last cell is followed by the first.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub closed: bool,
    /// For drawing: the circle that the line follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bend: Option<Bend>,
    /// The name of the curve or family of curves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whether it is laid over the layout, and so has no say in the edge. Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub added: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Bend {
    #[schemars(inner(range(min = -FURTHEST, max = FURTHEST)))]
    pub centre: [f64; 2],
    pub clockwise: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Region {
    pub name: String,
    pub cells: Cells,
    /// The tint that the designer chose. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paint: Option<Paint>,
    /// Whether the sheet leaves it out. Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unmarked: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Label {
    #[schemars(length(min = 1, max = limits::LABEL_CHARACTERS))]
    pub text: String,
    #[schemars(length(min = 1, max = limits::CELLS))]
    pub cells: Cells,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Colour {
    pub name: Word,
    /// What stands for it in a picture.
    pub symbol: Word,
    pub paint: Paint,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Kind {
    pub name: Word,
    /// What follows the colour's symbol in a picture.
    pub symbol: Word,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Start {
    pub colour: Word,
    /// Plain if absent. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Word>,
    #[schemars(length(max = limits::CELLS), extend("uniqueItems" = true))]
    pub cells: Cells,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Print {
    /// Width and height in millimetres.
    #[schemars(inner(range(min = board::Paper::LEAST_SIDE, max = limits::LENGTH_MM)))]
    pub paper: [f64; 2],
    /// Absent if the paper may be turned either way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub landscape: Option<bool>,
    /// Millimetres between neighbouring cells.
    #[schemars(range(min = *PRINTED_LENGTHS.start(), max = *PRINTED_LENGTHS.end()))]
    pub pitch: f64,
    /// The marbles' diameter in millimetres.
    #[schemars(range(min = *PRINTED_LENGTHS.start(), max = *PRINTED_LENGTHS.end()))]
    pub marble: f64,
    #[schemars(range(min = 1))]
    pub copies: Whole,
    pub overlay: bool,
    /// Whether neighbouring cells are shaded alternately. Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub chequered: bool,
    /// Whether cells are drawn as the crossings of their lines. Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub points: bool,
    /// Whether the cells' names are left out. Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub no_names: bool,
}

/// Declares a wire enum whose variants are those of a working enum, with both conversions.
macro_rules! same_variants {
    ($($name:ident: $($(#[$attribute:meta])? $variant:ident)*;)*) => {$(
        #[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum $name { $($(#[$attribute])? $variant,)* }

        impl From<board::$name> for $name {
            fn from(value: board::$name) -> Self {
                match value { $(board::$name::$variant => Self::$variant,)* }
            }
        }

        impl From<$name> for board::$name {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant,)* }
            }
        }
    )*};
}

same_variants! {
    Tiling: Square Hex Triangles Rings Arcs Free Points #[serde(rename = "tiling")] Tiles;
    Shape: Square Hexagon TriangleUp TriangleDown Round Polygon;
    Edge: Stops Drops Wraps;
    Travel: One Own Any;
    Fate: Take Flip;
    MustTake: Some Most;
}

/// A direction. "along" is either way along a line that has no compass direction.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Heading {
    North,
    Northeast,
    East,
    Southeast,
    South,
    Southwest,
    West,
    Northwest,
    Along,
}

impl Heading {
    pub fn new(heading: Option<board::Direction>) -> Self {
        use Heading::{East, North, Northeast, Northwest, South, Southeast, Southwest, West};
        let compass = [North, Northeast, East, Southeast, South, Southwest, West, Northwest];
        heading.map_or(Self::Along, |direction| compass[direction as usize])
    }

    pub fn direction(self) -> Option<board::Direction> {
        board::Direction::ALL.get(self as usize).copied()
    }
}

/// A side of the paper.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub fn new(direction: board::Direction) -> Self {
        [Self::North, Self::East, Self::South, Self::West][direction as usize / 2]
    }

    pub fn direction(self) -> board::Direction {
        board::Direction::ALL[self as usize * 2]
    }
}
