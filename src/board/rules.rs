//! The rules as data, already worked out for each player.

use super::{CellSet, Colour, Colours, Direction, Directions};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Player {
    /// Unlimited if absent.
    pub supply: Option<u32>,
    pub setup: Option<Setup>,
    pub moves: Vec<MoveRule>,
    pub take_backs: Vec<TakeBack>,
    pub wins: Vec<Goal>,
    pub losses: Vec<Goal>,
    pub score: Option<Score>,
}

impl Player {
    pub fn setup_count(&self) -> u32 {
        self.setup.as_ref().map_or(0, |setup| setup.count)
    }

    pub fn has_move(&self, kind: MoveKind) -> bool {
        self.moves.iter().any(|rule| rule.kind() == kind)
    }

    /// Whether some move brings a marble from the hand.
    pub fn uses_hand(&self) -> bool {
        self.moves.iter().any(|rule| rule.kind().uses_hand())
    }

    pub fn jumps(&self) -> impl Iterator<Item = &Jump> {
        self.moves.iter().filter_map(|rule| match rule {
            MoveRule::Jump(jump) => Some(jump),
            _ => None,
        })
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.moves.iter().filter_map(|rule| match rule {
            MoveRule::Run(run) => Some(run),
            _ => None,
        })
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.wins.iter().chain(&self.losses).flatten()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub count: u32,
    pub cells: CellSet,
}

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
}

impl MoveKind {
    pub const ALL: [Self; 10] = [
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
    ];

    pub fn name(self) -> &'static str {
        ["roll", "place", "lift", "step", "jump", "push", "shift", "insert", "sidestep", "turn"]
            [self as usize]
    }

    pub fn uses_hand(self) -> bool {
        matches!(self, Self::Roll | Self::Place | Self::Insert)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveRule {
    Roll { from: CellSet },
    Place { cells: CellSet },
    Lift,
    Step { directions: Directions },
    Jump(Jump),
    Run(Run),
    Sidestep { directions: Directions, up_to: Option<u32> },
    Turn { majority: bool },
}

impl MoveRule {
    pub fn kind(&self) -> MoveKind {
        match self {
            Self::Roll { .. } => MoveKind::Roll,
            Self::Place { .. } => MoveKind::Place,
            Self::Lift => MoveKind::Lift,
            Self::Step { .. } => MoveKind::Step,
            Self::Jump(_) => MoveKind::Jump,
            Self::Run(run) => run.kind,
            Self::Sidestep { .. } => MoveKind::Sidestep,
            Self::Turn { .. } => MoveKind::Turn,
        }
    }

    pub fn is_compulsory(&self) -> bool {
        matches!(self, Self::Jump(jump) if jump.compulsory)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Jump {
    pub directions: Directions,
    pub over: Colours,
    pub chain: bool,
    pub compulsory: bool,
    pub longest: bool,
    pub fresh: bool,
    pub offer: bool,
}

/// A push, shift or insert: the moves in which a run of marbles travels along its line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub kind: MoveKind,
    pub directions: Directions,
    /// Where an inserted marble may enter; anywhere if absent.
    pub from: Option<CellSet>,
    pub majority: bool,
    pub outnumber: bool,
    pub up_to: Option<u32>,
    /// The least and the most marbles in the run.
    pub length: Option<(u32, u32)>,
    pub free_behind: bool,
    pub edge: Edge,
    pub keep: Colours,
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
            from: None,
            majority: false,
            outnumber: false,
            up_to: None,
            length: None,
            free_behind: false,
            edge: Edge::Stops,
            keep: Colours::NONE,
            no_undo: false,
            travel: Travel::One,
            gather: false,
            again: false,
        }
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TakeBack {
    pub least: u32,
    pub most: u32,
    pub cells: CellSet,
}

/// Conditions that must all hold.
pub(crate) type Goal = Vec<Condition>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Condition {
    Line { length: u32, exactly: bool, along: Directions },
    Fill(CellSet),
    Reach(CellSet),
    Surround(Colours),
    Taken { count: u32, colours: Colours },
    Fewer { count: u32, colours: Colours },
    Beyond { side: Direction, colours: Colours },
    Left { count: u32, cells: CellSet },
    Stuck,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    /// The side toward which the foremost marble scores; if absent, marbles are counted.
    pub furthest: Option<Direction>,
    pub cells: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Wins(Colour),
    Draw,
    CanWin(Colour),
    CannotWin(Colour),
    Solvable,
    Unsolvable,
}

impl Claim {
    /// The claim as the language words it.
    pub fn text(self, board: &super::Board) -> String {
        match self {
            Self::Wins(seat) => format!("{} wins", board.colour_name(seat)),
            Self::Draw => "draw".to_owned(),
            Self::CanWin(seat) => format!("{} can win", board.colour_name(seat)),
            Self::CannotWin(seat) => format!("{} cannot win", board.colour_name(seat)),
            Self::Solvable => "solvable".to_owned(),
            Self::Unsolvable => "unsolvable".to_owned(),
        }
    }
}
