//! A player's rules, as the board file has them.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cells, Condition, Fate, Heading, Move, MustTake, Region, Score, Side};
use crate::board::file::scalars::{Marbles, Whole, Word};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Player {
    pub colour: Word,
    /// Where forward is, for the printed rules. No rule refers to it. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Side>,
    /// The regions that are this player's own. No rule refers to them. Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Region>,
    /// Marbles in the hand; unlimited if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub supply: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
    #[schemars(length(min = 1))]
    pub moves: Vec<Move>,
    /// Which moves are left, if some capture. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub must_take: Option<MustTake>,
    /// The first that fits counts. Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub promote: Vec<Promotion>,
    /// In the order in which they run, which is before taking back. Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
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
pub(in crate::board::file) struct Setup {
    pub count: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Cells>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Promotion {
    /// The kind that a plain marble becomes.
    pub to: Word,
    pub cells: Cells,
}

/// What happens once a marble has arrived.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::board::file) enum Effect {
    Flanked {
        fate: Fate,
        victims: Vec<Marbles>,
        #[schemars(length(min = 1))]
        along: Vec<Heading>,
        /// Just so many in the row; any number if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(range(min = 1))]
        length: Option<Whole>,
        /// The cells that close a row while they are empty; none if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        against: Option<Cells>,
    },
    Neighbours {
        fate: Fate,
        victims: Vec<Marbles>,
        #[schemars(length(min = 1))]
        along: Vec<Heading>,
    },
    Enclosed {
        victims: Vec<Marbles>,
        #[schemars(length(min = 1))]
        along: Vec<Heading>,
    },
    TakeOne {
        victims: Vec<Marbles>,
        /// How many own marbles in a row earn it.
        #[schemars(range(min = 1))]
        length: Whole,
        #[serde(default, skip_serializing_if = "Not::not")]
        spare_lines: bool,
    },
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct TakeBack {
    pub least: Whole,
    pub most: Whole,
    /// Where the square or the row must lie.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Cells>,
    /// The row that earns it; a square does if absent. Since version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Row>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Row {
    #[schemars(range(min = 1))]
    pub length: Whole,
    #[schemars(length(min = 1))]
    pub along: Vec<Heading>,
}
