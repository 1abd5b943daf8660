//! Move rules, as the board file has them.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cells, Condition, Edge, Heading, Travel};
use crate::board::file::scalars::{Marbles, Whole, Word};

/// A move rule, or a later part of one. All but the movement's own fields came with version 2.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(in crate::board::file) struct Move {
    // It gets the fields that are not named here, and refuses those that it does not know.
    #[serde(flatten)]
    pub movement: Movement,
    /// It is made by the mover's marbles of this kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_kind: Option<Word>,
    /// It is made by these marbles, whoever owns them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<Vec<Marbles>>,
    /// It is made by whatever stands where the part before arrived.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub same_marble: bool,
    /// The neutral colour that is set down in place of the mover's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub neutral: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requires: Option<Requirements>,
    /// The next part of the turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub then: Option<Box<Move>>,
}

impl Move {
    /// This part, and those after it.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |part| part.then.as_deref())
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::board::file) enum Movement {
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
        /// One cell if absent. Since version 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        distance: Option<Distance>,
        /// The marbles that it may pass. Since version 2.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        over: Vec<Marbles>,
        /// True if absent. Since version 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        onto_empty: Option<bool>,
        /// The marbles that it may land on, and so take. Since version 2.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        onto: Vec<Marbles>,
    },
    Jump(Jump),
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
        /// The only centres, empty or not. Since version 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        around: Option<Cells>,
        /// Just so many steps, either way. Since version 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(range(min = 1, max = 7))]
        by: Option<Whole>,
    },
    /// Since version 2.
    Fly {
        /// How far off the marble must land; any distance if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        walk: Option<Walk>,
        onto_empty: bool,
        /// The marbles that it may land on, and so take.
        onto: Vec<Marbles>,
    },
    /// Since version 2.
    Spread {
        #[schemars(length(min = 1))]
        directions: Vec<Heading>,
        /// One cell if absent.
        #[serde(skip_serializing_if = "Option::is_none")]
        distance: Option<Distance>,
        /// The marbles that it may pass.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        over: Vec<Marbles>,
    },
}

/// How many cells a marble goes along one line.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::board::file) enum Distance {
    Range {
        #[schemars(range(min = 1))]
        least: Whole,
        #[serde(skip_serializing_if = "Option::is_none")]
        most: Option<Whole>,
    },
    Furthest {},
    Line {},
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Jump {
    #[schemars(length(min = 1))]
    pub directions: Vec<Heading>,
    /// The marbles that may be jumped.
    pub over: Vec<Marbles>,
    pub chain: bool,
    pub compulsory: bool,
    pub longest: bool,
    pub fresh: bool,
    pub offer: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub may_stop: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub straight: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub no_reverse: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub no_take: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub flying: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub take_last: bool,
}

/// The shortest way between two cells of an empty board.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Walk {
    #[schemars(length(min = 1))]
    pub directions: Vec<Heading>,
    pub steps: Whole,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Run {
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
    /// The marbles that may not be dropped.
    pub keep: Vec<Marbles>,
    pub no_undo: bool,
    pub distance: Travel,
    pub gather: bool,
    pub again: bool,
}

/// What must hold for a move to be legal.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Requirements {
    /// Where it begins. A roll, a placement and an insert say so in a field of their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Cells>,
    /// Where it finally ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Cells>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub beside: Vec<Beside>,
    /// What must hold for the mover beforehand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<Condition>,
    /// Whether it must take or flip something.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub capturing: bool,
    /// Whether it bars the moves without this flag. A jump says so in a field of its own.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub compulsory: bool,
}

impl Requirements {
    pub fn is_empty(&self) -> bool {
        let Self { from, to, beside, when, capturing, compulsory } = self;
        let is_anywhere = from.is_none() && to.is_none() && beside.is_empty();
        is_anywhere && when.is_empty() && !capturing && !compulsory
    }
}

/// A neighbour that the cell must have.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::board::file) struct Beside {
    pub marbles: Vec<Marbles>,
    /// The ways from the cell to the neighbour.
    #[schemars(length(min = 1))]
    pub along: Vec<Heading>,
}
