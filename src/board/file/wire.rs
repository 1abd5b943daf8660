//! The board file's own types. Their comments become the descriptions in the JSON Schema.
//!
//! They are apart from the working types so that those can change while files stay readable.
//! The `schemars` attributes tell the schema what `read` and `validate` ask of a single field.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    /// In turn order.
    #[schemars(length(min = 1, max = limits::PLAYERS), extend("uniqueItems" = true))]
    pub players: Vec<Player>,
    /// The marbles on the board before setup and play.
    pub start: Vec<Marbles>,
    /// The player who begins; if absent, the first in turn order. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Word>,
    /// Whether play begins with whoever set the last setup marble.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub last_starts: bool,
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
pub(super) struct Marbles {
    pub colour: Word,
    #[schemars(length(max = limits::CELLS), extend("uniqueItems" = true))]
    pub cells: Cells,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Player {
    pub colour: Word,
    /// Marbles in the hand; unlimited if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub supply: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
    #[schemars(length(min = 1))]
    pub moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub take_back: Vec<TakeBack>,
    /// The player wins when all the conditions of any one list hold.
    #[schemars(inner(length(min = 1)))]
    pub win: Vec<Vec<Condition>>,
    /// The player loses when all the conditions of any one list hold.
    #[schemars(inner(length(min = 1)))]
    pub lose: Vec<Vec<Condition>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Setup {
    pub count: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Cells>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Move {
    Roll {
        #[serde(skip_serializing_if = "Option::is_none")]
        from: Option<Cells>,
    },
    Place {
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<Cells>,
    },
    Lift {},
    Step {
        #[schemars(length(min = 1))]
        directions: Vec<Heading>,
    },
    Jump {
        #[schemars(length(min = 1))]
        directions: Vec<Heading>,
        /// The colours that may be jumped.
        over: Vec<Word>,
        chain: bool,
        compulsory: bool,
        longest: bool,
        fresh: bool,
        offer: bool,
    },
    Push(Run),
    Shift(Run),
    Insert(Run),
    Sidestep {
        #[schemars(length(min = 1))]
        directions: Vec<Heading>,
        #[serde(skip_serializing_if = "Option::is_none")]
        up_to: Option<Whole>,
    },
    Turn {
        majority: bool,
    },
    /// Since version 2.
    Fly {
        /// How far off the marble must land; any distance if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        walk: Option<Walk>,
        onto_empty: bool,
        /// The colours that it may land on, and so take.
        onto: Vec<Word>,
    },
}

/// The shortest way between two cells of an empty board.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Walk {
    #[schemars(length(min = 1))]
    pub directions: Vec<Heading>,
    pub steps: Whole,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Run {
    #[schemars(length(min = 1))]
    pub directions: Vec<Heading>,
    /// For an insert: where a marble may enter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Cells>,
    pub majority: bool,
    pub outnumber: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub up_to: Option<Whole>,
    /// The least and the most marbles in the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<[Whole; 2]>,
    pub free_behind: bool,
    pub edge: Edge,
    /// The colours that may not be dropped.
    pub keep: Vec<Word>,
    pub no_undo: bool,
    pub distance: Travel,
    pub gather: bool,
    pub again: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TakeBack {
    pub least: Whole,
    pub most: Whole,
    /// Where the square must lie.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Cells>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Condition {
    Line {
        #[schemars(range(min = 1))]
        length: Whole,
        exactly: bool,
        #[schemars(length(min = 1))]
        along: Vec<Heading>,
    },
    Fill {
        cells: Cells,
    },
    Reach {
        cells: Cells,
    },
    Surround {
        colours: Vec<Word>,
    },
    Taken {
        count: Whole,
        colours: Vec<Word>,
    },
    Fewer {
        count: Whole,
        colours: Vec<Word>,
    },
    Beyond {
        side: Side,
        colours: Vec<Word>,
    },
    Left {
        count: Whole,
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<Cells>,
    },
    Stuck {},
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    /// The side toward which the foremost marble scores; if absent, marbles are counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub furthest: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Cells>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Claim {
    Wins { player: Word },
    Draw {},
    CanWin { player: Word },
    CannotWin { player: Word },
    Solvable {},
    Unsolvable {},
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
