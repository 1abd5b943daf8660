//! Conditions, scores and claims, as the board file has them.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cells, Heading, Side};
use crate::board::file::scalars::{Marbles, Whole, Word};
use crate::limits;

#[derive(Serialize, Deserialize, JsonSchema)]
pub(in crate::board::file) struct Condition {
    // It gets the fields that are not named here, and refuses those that it does not know.
    #[serde(flatten)]
    pub test: Test,
    /// The marbles that are tested in place of own ones. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<Vec<Marbles>>,
    /// Whether the test must fail. Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub not: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::board::file) enum Test {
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
        colours: Vec<Marbles>,
    },
    Taken {
        count: Whole,
        colours: Vec<Marbles>,
    },
    Fewer {
        count: Whole,
        colours: Vec<Marbles>,
    },
    Beyond {
        side: Side,
        colours: Vec<Marbles>,
    },
    Left {
        count: Whole,
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<Cells>,
    },
    Stuck {},
    /// Since version 2.
    Connect {
        /// How many of the regions one group must touch.
        #[schemars(range(min = 1))]
        count: Whole,
        #[schemars(length(min = 1))]
        regions: Vec<Cells>,
        #[schemars(length(min = 1))]
        along: Vec<Heading>,
    },
    /// Since version 2.
    OneGroup {
        #[schemars(length(min = 1))]
        along: Vec<Heading>,
    },
    /// Since version 2.
    Ring {},
    /// Since version 2.
    Shape {
        /// The column and the row of each marble, counted as in the names of cells.
        #[schemars(length(min = 1, max = limits::CELLS))]
        offsets: Vec<[Whole<u16>; 2]>,
    },
    /// Since version 2.
    HandEmpty {},
    /// Since version 2.
    FirstMove {},
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Score {
    /// What is counted; if absent, own marbles are. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<ScoreKind>,
    /// The side toward which the foremost marble scores; if absent, marbles are counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub furthest: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Cells>,
    /// What joins the largest group. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1))]
    pub along: Option<Vec<Heading>>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::board::file) enum ScoreKind {
    Taken,
    LargestGroup,
    Territory,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::board::file) enum Claim {
    Wins {
        player: Word,
    },
    /// With at most so many moves of their own. Since version 2.
    WinsIn {
        player: Word,
        #[schemars(range(min = 1))]
        moves: Whole,
    },
    Draw {},
    CanWin {
        player: Word,
    },
    CannotWin {
        player: Word,
    },
    Solvable {},
    Unsolvable {},
}
