//! The sentences of the rules, before they are put into a language.
//!
//! They speak to the player, so a rule that is the same for everybody gives equal clauses and is
//! printed once.

use super::area::Area;
use super::course::Course;
use super::lines::Route;
use super::sides::Row;
use super::whose::{Actor, Whose};
use crate::board::{CellName, Colour, Direction, Distance, Fate, Kind, MoveKind, Wrap};

/// A sentence or two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Clause {
    Start(Start),
    Ground(Ground),
    Play(Play),
    Jump(JumpClause),
    Run(RunClause),
    Demand(Demand),
    Sequel(Sequel),
    End(End),
    /// A clause that is led in by some words.
    Led(Lead, Box<Clause>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Lead {
    /// The conditions under which a move may be made.
    OnlyIf(Vec<Feat>),
    /// The next part of a turn.
    Then,
    /// The first effect, the next, and taking back after them.
    AfterMove {
        has_parts: bool,
    },
    Next,
    Last,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Start {
    Puzzle,
    TurnOrder,
    NoPassing,
    LayOut,
    Neutral(Vec<Colour>),
    /// The neutral colours that moves set down.
    Stock(Vec<Colour>),
    Kinds(Vec<Kind>),
    /// The way that each player faces, in turn order.
    Facing(Vec<Direction>),
    Forward,
    /// What the row is for each player, in turn order.
    Row(Row, Vec<Area>),
    OwnRegion(String, Area),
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
    Swap {
        despite_compulsion: bool,
    },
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
    ShapesStayInFront,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Play {
    OneMove,
    /// What up, down, left and right mean.
    Bearings,
    Support,
    Free,
    /// Setting a marble where it will roll: one from the hand, or of this neutral colour.
    Roll(Area, Option<Colour>),
    ChooseGroove,
    /// A groove that ends on the cell is one of the choices.
    EndingGroove,
    FlatCells,
    Place(Area, Option<Colour>),
    PlaceDoesNotRoll,
    Lift,
    LiftNeedsHand,
    Step {
        actor: Actor,
        course: Course,
        distance: Distance,
        must_be_empty: bool,
    },
    /// The marbles that a long step may pass, if any.
    Passes(Option<Whose>),
    Spread {
        neutral: Option<Colour>,
        actor: Actor,
        course: Course,
        distance: Distance,
    },
    /// The marbles that a spread may reach over, if any.
    Between(Option<Whose>),
    LineEndsAtGap,
    NoFullCircle,
    Sidestep {
        row: Course,
        way: Course,
        most: Option<u32>,
    },
    Turn {
        cells: usize,
        around: Option<Area>,
        by: Option<u32>,
    },
    RingMajority,
    RingHoldsOwn,
    Fly {
        actor: Actor,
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum JumpClause {
    Jump {
        actor: Actor,
        course: Course,
        flying: bool,
    },
    TakeAtOnce,
    TakeLast,
    TakeNone,
    Over(Whose),
    Chain(Turning),
    OptionalChain(Turning),
    Reversal {
        is_allowed: bool,
    },
    NoRevisit,
    /// A flying marble need not land where it could go on.
    AnyLanding,
    Longest,
    Compulsory {
        unless_offering: bool,
    },
    OneOfCompulsory,
    /// By whether all the player's jumps take.
    Fresh {
        all_take: bool,
    },
    Offer,
}

/// The sentences on when a move is allowed, and when it must be made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Demand {
    From(Subject, Area),
    To(Subject, Area),
    Beside(Subject, Whose, Course),
    NoEarlyStop,
    /// By what the move can do at all.
    Capturing {
        takes: bool,
        flips: bool,
    },
    /// The conditions of a later part.
    ByThen(Vec<Feat>),
    WholeTurn,
    DecidedEarly {
        has_drop_outs: bool,
    },
    Compulsory,
    OneOfCompulsory,
    MustTake {
        most: bool,
    },
    FlipsDoNotCount,
    CompulsoryComesFirst,
}

/// The marble that a requirement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    Moving,
    New,
    /// The one that a spread is measured from.
    Source,
}

/// The sentences on what happens once a marble has arrived.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sequel {
    /// `by` are the movements that promote, if the marble can also get there by others.
    Promotion {
        kind: Kind,
        area: Area,
        by: Vec<MoveKind>,
    },
    NoPromotionInPassing,
    Flanked {
        played: Played,
        fate: Fate,
        whose: Whose,
        length: Option<u32>,
        course: Course,
    },
    Against(Area),
    Neighbours {
        played: Played,
        fate: Fate,
        whose: Whose,
        course: Course,
    },
    Enclosed {
        played: Played,
        whose: Whose,
        course: Course,
    },
    TakeOne {
        played: Played,
        whose: Whose,
        length: u32,
        or_more: bool,
        course: Course,
    },
    SpareLines,
    HowToFlip {
        has_kinds: bool,
        has_limited_hand: bool,
    },
    OnlyFree,
    AnyColour,
    OnlyAtEndOfChain,
    AtRest,
    NotAfter(Vec<MoveKind>),
    NotInSetup,
    TakeBack(TakingBack),
    OneTakeBack,
    BackAsPlain,
}

/// How the marbles that effects follow come to their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Played {
    SetDown,
    Moved,
    Either,
}

/// After which moves, where, and how many marbles a player takes back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct TakingBack {
    pub after_place: bool,
    pub after_lift: bool,
    /// The length and the course of the row that earns it, unless a square does.
    pub row: Option<(u32, Course)>,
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
        actor: Actor,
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
    Group,
    /// A cell in two of the areas to be joined.
    SharedCells,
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
    TakenScore(Whose),
    GroupScore(Course),
    TerritoryScore(Course),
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
                    | End::TakenScore(_)
                    | End::GroupScore(_)
                    | End::TerritoryScore(_)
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

/// A condition. Some may be `of` other marbles than the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Feat {
    Line {
        length: u32,
        exactly: bool,
        along: Course,
        of: Option<Whose>,
    },
    Fill(Area, Option<Whose>),
    Reach(Area, Option<Whose>),
    Surround(Whose),
    Taken {
        count: u32,
        whose: Whose,
    },
    Fewer {
        count: u32,
        whose: Whose,
        counts_hands: bool,
    },
    Beyond {
        side: Direction,
        whose: Whose,
    },
    Left {
        count: u32,
        area: Area,
    },
    Stuck,
    Connect {
        count: u32,
        areas: Vec<Area>,
        along: Course,
        of: Option<Whose>,
    },
    OneGroup {
        along: Course,
        of: Option<Whose>,
    },
    /// With the cells of the edge.
    Ring(Area),
    /// With the number of its picture if there are several, and some cells that have the shape.
    Shape {
        number: Option<usize>,
        like: Vec<CellName>,
        of: Option<Whose>,
    },
    HandEmpty,
    FirstMove,
    Not(Box<Feat>),
}

/// The clauses that apply, of some that may.
pub(super) fn those<C: Into<Clause>>(clauses: impl IntoIterator<Item = (bool, C)>) -> Vec<Clause> {
    clauses.into_iter().filter(|(applies, _)| *applies).map(|(_, clause)| clause.into()).collect()
}

/// Leads the first of some clauses in.
pub(super) fn led(lead: Lead, mut clauses: Vec<Clause>) -> Vec<Clause> {
    if let Some(first) = clauses.first_mut() {
        *first = Clause::Led(lead, Box::new(first.clone()));
    }
    clauses
}

macro_rules! families {
    ($($variant:ident($family:ty)),*) => {$(
        impl From<$family> for Clause {
            fn from(clause: $family) -> Self {
                Self::$variant(clause)
            }
        }
    )*};
}
families!(
    Start(Start),
    Ground(Ground),
    Play(Play),
    Jump(JumpClause),
    Run(RunClause),
    Demand(Demand),
    Sequel(Sequel),
    End(End)
);
