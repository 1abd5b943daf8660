//! The sentences of the rules, before they are put into a language.
//!
//! They speak to the player, so a rule that is the same for everybody gives equal clauses and is
//! printed once.

use super::Area;
use super::lines::Route;
use crate::board::{Board, Colour, Colours, Direction, Directions};

/// A sentence or two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Clause {
    Start(Start),
    Play(Play),
    Run(RunClause),
    End(End),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Start {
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
    FirstMove(Colour),
    LastSetterStarts,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Play {
    OneMove,

    /// What up, down, left and right mean.
    Bearings,
    /// The lines of a free layout that must be told, and whether there are any others.
    Routes {
        routes: Vec<Route>,
        has_others: bool,
    },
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
    TakeBack {
        after_place: bool,
        after_lift: bool,
        area: Area,
        least: u32,
        most: u32,
    },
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
}

/// Whether the jumps of a chain can differ in direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Turning {
    Never,
    Freely,
    /// Only to a direction of the list that the rule gave.
    AsListed,
}

/// The sentences about a push, shift or insert.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RunClause {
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
pub(crate) enum End {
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
pub(crate) enum Halt {
    NoMoves,
    Repetition,
    Either,
}

/// A condition of a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Feat {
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
    pub(super) fn of(board: &Board, seat: Colour, colours: Colours) -> Self {
        if colours.len() == board.colours().len() {
            return if colours.len() == 1 { Self::Unsaid } else { Self::Any };
        }
        let rivals = board.enemies(seat);
        let enemies =
            colours.is_empty() || (!rivals.is_empty() && rivals.difference(colours).is_empty());
        let named: Vec<Colour> =
            colours.without(seat).iter().filter(|&it| !(enemies && rivals.contains(it))).collect();
        match named[..] {
            [only]
                if colours.len() == 1 && !rivals.contains(only) && board.start_count(only) == 1 =>
            {
                Self::The(only)
            }
            _ => Self::Some { own: colours.contains(seat), enemies, named },
        }
    }
}

/// Some directions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Course {
    Any,
    Orthogonal,
    Diagonal,
    /// Either way along these lines. Each is given by its direction from north to southeast.
    Lines(Vec<Direction>),
    Ways(Vec<Direction>),
}

impl Course {
    pub(super) fn of(board: &Board, directions: Directions) -> Self {
        let tiling = board.grid().tiling();
        if directions == tiling.any() {
            Self::Any
        } else if directions == tiling.orthogonal() {
            Self::Orthogonal
        } else if directions == tiling.diagonal() {
            Self::Diagonal
        } else if directions == directions.both_ways() {
            let straight_first =
                [Direction::East, Direction::North, Direction::Northeast, Direction::Southeast];
            Self::Lines(
                straight_first
                    .into_iter()
                    .filter(|&line| directions.contains(Some(line)))
                    .collect(),
            )
        } else {
            Self::Ways(directions.iter().flatten().collect())
        }
    }
}

/// One of four words, for north, east, south and west.
pub(super) fn toward(side: Direction, words: [&'static str; 4]) -> &'static str {
    words[side as usize / 2]
}
