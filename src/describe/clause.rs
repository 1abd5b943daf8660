//! The sentences of the rules, before they are put into a language.
//!
//! They speak to the player, so a rule that is the same for everybody gives equal clauses and is
//! printed once.

use super::area::Area;
use super::lines::Route;
use crate::board::{Board, Colour, Colours, Direction, Directions, Tiling, Wrap};

/// A sentence or two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Clause {
    Start(Start),
    Ground(Ground),
    Play(Play),
    Run(RunClause),
    End(End),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Start {
    Puzzle,
    TurnOrder,
    NoPassing,
    LayOut,
    Neutral(Vec<Colour>),
    /// Without a count, there is no end to the marbles in the hand.
    Hand {
        count: Option<u32>,
        is_for_all: bool,
    },
    Setup {
        count: u32,
        area: Area,
        is_for_all: bool,
    },
    SetupSparesHand,
    SetupOrder(Vec<Colour>),
    SetupSkips,
    SetupIsNotJudged,
    /// After a setup.
    FirstMove(Colour),
    /// Without a setup, if that is not the first who is named.
    Begins(Colour),
    LastSetterStarts,
}

/// The sentences on the cells and their lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ground {
    Dots,
    /// Only the lines that are drawn count.
    Joins {
        has_added: bool,
    },
    /// By whether the polygons have an even or an odd number of sides.
    AcrossTiles {
        has_even: bool,
        has_odd: bool,
    },
    /// The lines that must be told, and whether all the others are plain straight ones.
    Routes {
        routes: Vec<Route>,
        has_others: bool,
    },
    /// Leaves such lines to the patterns in which they are drawn.
    Patterns,
    /// Without routes if the cells have no names.
    AddedLines {
        count: usize,
        routes: Vec<Route>,
    },
    SidesMeet(Wrap),
    /// A square of marbles cannot go round the back.
    SquaresStayInFront,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Play {
    OneMove,
    /// What up, down, left and right mean.
    Bearings,
    Support,
    Free,
    /// Setting a marble where it will roll.
    Roll(Area),
    ChooseGroove,
    /// A groove that ends on the cell is one of the choices.
    EndingGroove,
    FlatCells,
    Place(Area),
    PlaceDoesNotRoll,
    Lift,
    LiftNeedsHand,
    TakeBack(TakingBack),
    OneTakeBack,
    Step(Course),
    Jump(Course),
    JumpOver(Whose),
    Chain(Turning),
    Longest,
    Compulsory {
        unless_offering: bool,
    },
    OneOfCompulsory,
    Fresh,
    Offer,
    Sidestep {
        row: Course,
        way: Course,
        most: Option<u32>,
    },
    Turn {
        cells: usize,
    },
    RingMajority,
    RingHoldsOwn,
    Fly {
        must_be_empty: bool,
        steps: Option<u32>,
    },
    /// How the steps of a flight are counted.
    ShortestWalk(Course),
    WalkAvoidsGaps,
    /// The marbles that may be landed on, and whether an empty cell will do too.
    Onto {
        whose: Whose,
        onto_empty: bool,
    },
}

/// After which moves, where, and how many marbles a player takes back for a square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct TakingBack {
    pub after_place: bool,
    pub after_lift: bool,
    pub area: Area,
    pub least: u32,
    pub most: u32,
}

/// Whether the jumps of a chain can differ in direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Turning {
    Never,
    Freely,
    /// Only to a direction of the list that the rule gave.
    AsListed,
}

/// The sentences about a push, shift or insert.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum RunClause {
    Push {
        course: Course,
        goes_far: bool,
    },
    Shift {
        course: Course,
        goes_far: bool,
    },
    Insert(Course),
    /// Says that the marbles of a push or insert are called the run.
    IsRun,
    Entry(Area),
    EntersFromGap,
    HoldsOwn,
    Length(u32, u32),
    Majority,
    Outnumber,
    UpTo(u32),
    FreeBehind,
    EdgeStops,
    EdgeDrops {
        is_counted: bool,
    },
    EdgeWraps,
    GapIsEdge,
    Keep(Whose),
    FullRing,
    AsFarAsOwn,
    ShorterThanLine,
    StopsOnTouch,
    Gathers,
    RulesHoldAllTheWay,
    StopsWithoutOwn,
    StopsOnWrap,
    NoUndo {
        unless_dropped: bool,
    },
    Again,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum End {
    Win(Vec<Feat>),
    Lose(Vec<Feat>),
    GapBreaksLine,
    GapShelters,
    WinByAnothersMove,
    MoverWinsFirst,
    NextInTurnWins,
    WinBeatsLoss,
    /// Of two players, the mover; of more, all but the last.
    MoverLosesFirst,
    GoalBeforeStuck,
    DropOut,
    Skip {
        unless_it_decides: bool,
    },
    PuzzleFails(Halt),
    Draw(Halt),
    ScoresDecide {
        halt: Halt,
        has_drop_outs: bool,
    },
    TieIsDraw,
    CountScore(Area),
    /// `by_rows` if the places toward that side are plain rows or columns.
    DepthScore {
        side: Direction,
        area: Area,
        by_rows: bool,
    },
    NoScore,
    PuzzleLimit(u32),
    MoveLimit {
        moves: u32,
        has_setup: bool,
        is_scored: bool,
    },
}

impl Clause {
    /// Whether it says what the players aim at or must avoid.
    pub(super) fn is_goal(&self) -> bool {
        matches!(
            self,
            Self::End(
                End::Win(_)
                    | End::Lose(_)
                    | End::ScoresDecide { .. }
                    | End::CountScore(_)
                    | End::DepthScore { .. }
            )
        )
    }
}

/// How a game can stop with no goal met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Halt {
    NoMoves,
    Repetition,
    Either,
}

/// A condition of a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Feat {
    Line { length: u32, exactly: bool, along: Course },
    Fill(Area),
    Reach(Area),
    Surround(Whose),
    Taken { count: u32, whose: Whose },
    Fewer { count: u32, whose: Whose, counts_hands: bool },
    Beyond { side: Direction, whose: Whose },
    Left { count: u32, area: Area },
    Stuck,
}

/// Some colours, as one player sees them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Whose {
    /// The board has no other colour.
    Unsaid,
    Any,
    /// The one marble of a neutral colour.
    The(Colour),
    Some {
        own: bool,
        enemies: bool,
        named: Vec<Colour>,
    },
}

impl Whose {
    pub fn of(board: &Board, seat: Colour, colours: Colours) -> Self {
        if colours.len() == board.colours().len() {
            return if colours.len() == 1 { Self::Unsaid } else { Self::Any };
        }
        let rivals = board.enemies(seat);
        let has_every_rival = !rivals.is_empty() && rivals.difference(colours).is_empty();
        let enemies = has_every_rival || colours.is_empty();
        let others = colours.without(seat);
        let named = if enemies { others.difference(rivals) } else { others };
        let named: Vec<Colour> = named.iter().collect();
        let is_unique = |colour| !rivals.contains(colour) && board.start_count(colour) == 1;
        match named[..] {
            [only] if colours.len() == 1 && is_unique(only) => Self::The(only),
            _ => Self::Some { own: colours.contains(seat), enemies, named },
        }
    }
}

/// Some directions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Course {
    Any,
    Orthogonal,
    Diagonal,
    /// Either way along these lines. Each is given by its direction from north to southeast.
    Lines(Vec<Direction>),
    Ways(Vec<Direction>),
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

/// The clauses that apply, of some that may.
pub(super) fn those<C: Into<Clause>>(clauses: impl IntoIterator<Item = (bool, C)>) -> Vec<Clause> {
    clauses.into_iter().filter(|(applies, _)| *applies).map(|(_, clause)| clause.into()).collect()
}

impl From<Start> for Clause {
    fn from(clause: Start) -> Self {
        Self::Start(clause)
    }
}

impl From<Ground> for Clause {
    fn from(clause: Ground) -> Self {
        Self::Ground(clause)
    }
}

impl From<Play> for Clause {
    fn from(clause: Play) -> Self {
        Self::Play(clause)
    }
}

impl From<RunClause> for Clause {
    fn from(clause: RunClause) -> Self {
        Self::Run(clause)
    }
}

impl From<End> for Clause {
    fn from(clause: End) -> Self {
        Self::End(clause)
    }
}
