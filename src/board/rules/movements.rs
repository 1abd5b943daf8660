//! How marbles go from place to place.

use crate::board::{CellSet, Directions, Marbles};

/// In this order the kinds claim a move that several of them could make, and so name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum MoveKind {
    Roll,
    Place,
    Lift,
    Step,
    Jump,
    Push,
    Shift,
    Insert,
    Sidestep,
    Turn,
    Fly,
    Spread,
}

impl MoveKind {
    pub const ALL: [Self; 12] = [
        Self::Roll,
        Self::Place,
        Self::Lift,
        Self::Step,
        Self::Jump,
        Self::Push,
        Self::Shift,
        Self::Insert,
        Self::Sidestep,
        Self::Turn,
        Self::Fly,
        Self::Spread,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Place => "place",
            Self::Lift => "lift",
            Self::Step => "step",
            Self::Jump => "jump",
            Self::Push => "push",
            Self::Shift => "shift",
            Self::Insert => "insert",
            Self::Sidestep => "sidestep",
            Self::Turn => "turn",
            Self::Fly => "fly",
            Self::Spread => "spread",
        }
    }

    pub fn uses_hand(self) -> bool {
        match self {
            Self::Roll | Self::Place | Self::Insert | Self::Spread => true,
            Self::Lift | Self::Step | Self::Jump | Self::Fly => false,
            Self::Push | Self::Shift | Self::Sidestep | Self::Turn => false,
        }
    }

    /// Whether it is written from cell to cell, as `a1-a2`.
    pub fn is_written_as_path(self) -> bool {
        match self {
            Self::Lift | Self::Step | Self::Jump | Self::Fly => true,
            Self::Roll | Self::Place | Self::Insert | Self::Spread => false,
            Self::Push | Self::Shift | Self::Sidestep | Self::Turn => false,
        }
    }

    /// Whether it may stand in a `kind` block, and outside one is made by plain marbles alone.
    pub fn goes_by_kind(self) -> bool {
        match self {
            Self::Step | Self::Fly | Self::Spread | Self::Jump | Self::Push => true,
            Self::Roll | Self::Place | Self::Lift => false,
            Self::Shift | Self::Insert | Self::Sidestep | Self::Turn => false,
        }
    }

    /// Whether one marble arrives on one cell, from which the effects follow.
    pub fn arrives(self) -> bool {
        match self {
            Self::Roll | Self::Place | Self::Lift | Self::Spread => true,
            Self::Step | Self::Fly | Self::Jump => true,
            Self::Push | Self::Shift | Self::Insert | Self::Sidestep | Self::Turn => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Movement {
    Roll(Roll),
    Place(Place),
    Lift(Lift),
    Step(Step),
    Jump(Jump),
    Run(Run),
    Sidestep(Sidestep),
    Turn(Rotation),
    Fly(Fly),
    Spread(Spread),
}

impl Movement {
    pub fn kind(&self) -> MoveKind {
        match self {
            Self::Roll(_) => MoveKind::Roll,
            Self::Place(_) => MoveKind::Place,
            Self::Lift(_) => MoveKind::Lift,
            Self::Step(_) => MoveKind::Step,
            Self::Jump(_) => MoveKind::Jump,
            Self::Run(run) => run.kind,
            Self::Sidestep(_) => MoveKind::Sidestep,
            Self::Turn(_) => MoveKind::Turn,
            Self::Fly(_) => MoveKind::Fly,
            Self::Spread(_) => MoveKind::Spread,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Roll;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lift;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub directions: Directions,
    pub distance: Distance,
    /// The marbles that it may pass, which stay.
    pub over: Marbles,
    pub onto_empty: bool,
    /// The marbles that it may land on, and so take.
    pub onto: Marbles,
}

impl Step {
    /// To an empty neighbour.
    pub fn plain(directions: Directions) -> Self {
        let distance = Distance::ONE;
        Self { directions, distance, over: Marbles::NONE, onto_empty: true, onto: Marbles::NONE }
    }
}

/// How many cells a marble goes along one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Distance {
    /// From 1. Without a limit if `most` is absent.
    Range { least: u32, most: Option<u32> },
    /// Until a marble or the end of the line stops it.
    Furthest,
    /// As many as the line has marbles.
    Line,
}

impl Distance {
    pub const ONE: Self = Self::Range { least: 1, most: Some(1) };
    pub const ANY: Self = Self::Range { least: 1, most: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spread {
    pub directions: Directions,
    pub distance: Distance,
    pub over: Marbles,
}

impl Spread {
    /// The step that shows where the new marble may go.
    pub fn as_step(&self) -> Step {
        Step { distance: self.distance, over: self.over, ..Step::plain(self.directions) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sidestep {
    pub directions: Directions,
    pub up_to: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rotation {
    pub majority: bool,
    /// The only centres, which may be filled, and whose rings need hold no marble of the mover's.
    pub around: Option<CellSet>,
    /// Just so many steps, either way.
    pub by: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fly {
    /// How far off it must land; any distance if absent.
    pub walk: Option<Walk>,
    pub onto_empty: bool,
    /// The marbles that it may land on, and so take.
    pub onto: Marbles,
}

/// The shortest way between two cells of an empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walk {
    pub directions: Directions,
    pub steps: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Jump {
    pub directions: Directions,
    pub over: Marbles,
    pub chain: bool,
    pub longest: bool,
    pub fresh: bool,
    pub offer: bool,
    pub may_stop: bool,
    pub straight: bool,
    pub no_reverse: bool,
    pub no_take: bool,
    pub flying: bool,
    pub take_last: bool,
}

/// A push, shift or insert: the moves in which a run of marbles travels along its line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub kind: MoveKind,
    pub directions: Directions,
    pub majority: bool,
    pub outnumber: bool,
    pub up_to: Option<u32>,
    /// The least and the most marbles in the run.
    pub length: Option<(u32, u32)>,
    pub free_behind: bool,
    pub edge: Edge,
    pub keep: Marbles,
    pub no_undo: bool,
    pub travel: Travel,
    pub gather: bool,
    pub again: bool,
}

impl Run {
    /// A move with no options.
    pub fn plain(kind: MoveKind, directions: Directions) -> Self {
        Self {
            kind,
            directions,
            majority: false,
            outnumber: false,
            up_to: None,
            length: None,
            free_behind: false,
            edge: Edge::Stops,
            keep: Marbles::NONE,
            no_undo: false,
            travel: Travel::One,
            gather: false,
            again: false,
        }
    }

    pub fn needs_room_behind(&self) -> bool {
        self.free_behind || self.kind == MoveKind::Shift
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edge {
    Stops,
    Drops,
    Wraps,
}

/// How many cells a run may travel in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Travel {
    One,
    Own,
    Any,
}
