//! The rules as data, already worked out for each player.
//!
//! A move is pieces, a movement and requirements; the player's effects follow it. What each of
//! them does is in `engine/movements` and `engine/effects`.

use super::{Cell, CellSet, Colour, Colours, Direction, Directions};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Player {
    /// Unlimited if absent.
    pub supply: Option<u32>,
    pub setup: Option<Setup>,
    pub moves: Vec<MoveRule>,
    /// In the order in which they run.
    pub effects: Vec<Effect>,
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
        self.moves.iter().filter_map(MoveRule::as_jump)
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.moves.iter().filter_map(MoveRule::as_run)
    }

    pub fn take_backs(&self) -> &[TakeBack] {
        match self.effects.last() {
            Some(Effect::TakeBack(rules)) => rules,
            None => &[],
        }
    }

    pub fn add_take_back(&mut self, rule: TakeBack) {
        match self.effects.last_mut() {
            Some(Effect::TakeBack(rules)) => rules.push(rule),
            None => self.effects.push(Effect::TakeBack(vec![rule])),
        }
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
    Fly,
}

impl MoveKind {
    pub const ALL: [Self; 11] = [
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
        }
    }

    pub fn uses_hand(self) -> bool {
        match self {
            Self::Roll | Self::Place | Self::Insert => true,
            Self::Lift | Self::Step | Self::Jump | Self::Fly => false,
            Self::Push | Self::Shift | Self::Sidestep | Self::Turn => false,
        }
    }

    /// Whether it is written from cell to cell, as `a1-a2`.
    pub fn is_written_as_path(self) -> bool {
        match self {
            Self::Lift | Self::Step | Self::Jump | Self::Fly => true,
            Self::Roll | Self::Place | Self::Insert => false,
            Self::Push | Self::Shift | Self::Sidestep | Self::Turn => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MoveRule {
    pub pieces: Pieces,
    pub movement: Movement,
    pub requirements: Requirements,
}

impl MoveRule {
    /// A movement of the player's own marbles, with no requirement.
    pub fn new(movement: Movement) -> Self {
        Self { pieces: Pieces::Own, movement, requirements: Requirements::default() }
    }

    /// A roll or a placement that may begin anywhere is the same rule whether or not it says so.
    pub fn requiring(self, mut requirements: Requirements, cells: usize) -> Self {
        if matches!(self.movement, Movement::Roll(_) | Movement::Place(_)) {
            requirements.from.take_if(|from| from.len() == cells);
        }
        Self { requirements, ..self }
    }

    pub fn kind(&self) -> MoveKind {
        match &self.movement {
            Movement::Roll(_) => MoveKind::Roll,
            Movement::Place(_) => MoveKind::Place,
            Movement::Lift(_) => MoveKind::Lift,
            Movement::Step(_) => MoveKind::Step,
            Movement::Jump(_) => MoveKind::Jump,
            Movement::Run(run) => run.kind,
            Movement::Sidestep(_) => MoveKind::Sidestep,
            Movement::Turn(_) => MoveKind::Turn,
            Movement::Fly(_) => MoveKind::Fly,
        }
    }

    pub fn as_jump(&self) -> Option<&Jump> {
        if let Movement::Jump(jump) = &self.movement { Some(jump) } else { None }
    }

    pub fn as_run(&self) -> Option<&Run> {
        if let Movement::Run(run) = &self.movement { Some(run) } else { None }
    }

    pub fn is_compulsory(&self) -> bool {
        self.requirements.compulsory
    }

    pub fn may_begin_at(&self, cell: Cell) -> bool {
        self.requirements.from.as_ref().is_none_or(|from| from.contains(cell))
    }

    /// Those of some cells at which the move may begin.
    pub fn beginnings(&self, among: &CellSet) -> CellSet {
        match &self.requirements.from {
            Some(from) => from.intersection(among),
            None => among.clone(),
        }
    }
}

/// The marbles that a move is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pieces {
    Own,
}

/// What must hold for a move, whatever its movement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Requirements {
    /// Where its marble stands, or is set down from the hand; anywhere if absent.
    pub from: Option<CellSet>,
    /// While such a move is possible, the player may make no other.
    pub compulsory: bool,
}

/// How marbles go from place to place.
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
}

/// What happens once a marble has arrived.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    /// All the player's `take back` statements, since a move takes back only once. It comes last.
    TakeBack(Vec<TakeBack>),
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sidestep {
    pub directions: Directions,
    pub up_to: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rotation {
    pub majority: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fly {
    /// How far off it must land; any distance if absent.
    pub walk: Option<Walk>,
    pub onto_empty: bool,
    /// The marbles that it may land on, and so take.
    pub onto: Colours,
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
    pub over: Colours,
    pub chain: bool,
    pub longest: bool,
    pub fresh: bool,
    pub offer: bool,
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
