//! A board as it was written: names are still words, and everything has a span.

use crate::board::{CellName, Direction, Edge, Fate, MoveKind, MustTake, Paper, Travel};
use crate::diagnostic::Span;
use crate::geometry::Point;
use crate::messages::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T> Spanned<T> {
    pub fn new(value: T, span: Span) -> Self {
        Self { value, span }
    }
}

pub(crate) type Word = Spanned<String>;
pub(crate) type Number = Spanned<u32>;
/// In millimetres.
pub(crate) type Length = Spanned<f64>;
pub(crate) type CellRef = Spanned<CellName>;
/// Areas that are joined or subtracted, left to right.
pub(crate) type Region = Spanned<Vec<(Sign, Spanned<Area>)>>;

/// A colour, a kind, or both: `dark`, `king`, `own king`.
#[derive(Clone, Debug)]
pub(crate) struct Marbles {
    /// A colour, a word like `own`, or, if it stands alone, a kind.
    pub name: Word,
    pub kind: Option<Word>,
}

impl Marbles {
    pub fn text(&self) -> String {
        match &self.kind {
            Some(kind) => format!("{} {}", self.name.value, kind.value),
            None => self.name.value.clone(),
        }
    }

    pub fn span(&self) -> Span {
        self.name.span.to(self.kind.as_ref().unwrap_or(&self.name).span)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    /// Top first, without their comments.
    pub rows: Vec<Word>,
    /// All that stands between the braces.
    pub body: Word,
    /// From the word that introduces it.
    pub span: Span,
}

/// A picture in which the place of every character counts.
#[derive(Clone, Debug)]
pub(crate) struct PointsPicture {
    /// Every line between the braces, top first, with its indentation but without its comment.
    pub lines: Vec<Word>,
    /// The characters before the first of them, which is the rest of the opening brace's line.
    pub indent: usize,
    /// All that stands between the braces.
    pub body: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Statement {
    Title(String),
    About(String),
    /// In a language other than English.
    TitleIn(Language, String),
    AboutIn(Language, String),
    Author(String),
    Layout(Layout),
    Floors(Number),
    Remove(Region),
    Wrap(Wrap),
    Line(FreeLine),
    Region(Word, RegionBody),
    Drawing(Drawing),
    Players(Vec<Member>),
    Neutrals(Vec<Member>),
    Colour {
        name: Word,
        paint: Word,
    },
    First(Word),
    Rule(Rule),
    Player {
        name: Word,
        rules: Vec<Spanned<Rule>>,
    },
    Kind {
        member: Member,
        rules: Vec<Spanned<Rule>>,
    },
    Swap,
    DrawAfter(Number),
    Claim(Claim),
    Label {
        region: Region,
        text: Word,
    },
    Print(Vec<Spanned<PrintOption>>),
    Variant(Variant),
    Broken(Topic),
}

#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub name: Word,
    pub changes: Vec<Spanned<Change>>,
}

impl Variant {
    /// Those that it adds, whether or not they replace others.
    pub fn statements(&self) -> impl Iterator<Item = &Spanned<Statement>> {
        self.changes.iter().filter_map(|change| match &change.value {
            Change::Replace(statement) | Change::Also(statement) => Some(statement),
            Change::Without(_) => None,
        })
    }
}

/// A line of a variant.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Replace(Spanned<Statement>),
    Also(Spanned<Statement>),
    Without(Subject),
}

/// What the manual calls a statement's topic: a variant replaces all that is said on it.
/// Names are folded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    /// The code of its language.
    Title(&'static str),
    About(&'static str),
    Author,
    Layout,
    Floors,
    Remove,
    Wrap,
    Line,
    Region(String),
    Layer(Layer),
    Players,
    Neutrals,
    Colour(String),
    First,
    Player(String),
    Kind(String),
    Supply,
    Setup,
    Move(&'static str),
    Promote,
    /// Its first two words.
    Effect(&'static str),
    TakeBack,
    MustTake,
    Swap,
    Win,
    Lose,
    Score,
    Draw,
    Claim,
    Label,
    Print(PrintSetting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PrintSetting {
    Overlay,
    Paper,
    Orientation,
    Pitch,
    Marble,
    Copies,
    Chequered,
    Points,
    NoNames,
}

/// What a statement speaks of. When one is wrong, conclusions about its topic are held back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Text,
    Layout,
    Regions,
    Grooves,
    Colours,
    Start,
    Rules,
    Print,
    /// Not even the first word could be read.
    Unknown,
}

#[derive(Clone, Debug)]
pub(crate) enum Layout {
    Square(Number, Number),
    SquarePicture(Picture),
    Hex(Number),
    HexTriangle(Number),
    HexRhombus(Number, Number),
    HexPicture(Picture),
    Triangles(Number),
    TrianglesHexagon(Number),
    Rings(Number, Number),
    Arcs(Vec<Spanned<Curves>>),
    Free { cells: Vec<(CellRef, Point)>, lines: Vec<FreeLine> },
    Points(PointsPicture),
    Tiling { name: Word, extent: TilingExtent },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TilingExtent {
    /// Across and up.
    Patches(Number, Number),
    /// Steps from the middle cell.
    Radius(Number),
}

/// The sides that meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrap {
    EastWest,
    NorthSouth,
}

#[derive(Clone, Debug)]
pub(crate) struct Curves {
    pub name: Word,
    pub family: Family,
    /// From and to, in degrees.
    pub sweep: Option<Spanned<(f64, f64)>>,
}

/// A `turn` is in degrees, clockwise.
#[derive(Clone, Debug)]
pub(crate) enum Family {
    Circle { centre: Point, radius: Length },
    Circles { centre: Point, first: Length, last: Length, step: Length },
    Rosette { petals: Number, distance: Length, radius: Length },
    Segment { from: Point, to: Point },
    Spokes { count: Number, inner: Length, outer: Length, turn: f64 },
    Polygon { corners: Number, radius: Length, turn: f64 },
    Star { corners: Number, radius: Length, skip: Number, turn: f64 },
}

#[derive(Clone, Debug)]
pub(crate) struct FreeLine {
    pub cells: Vec<CellRef>,
    pub closed: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum RegionBody {
    Areas(Region),
    Picture(Picture),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Plus,
    Except,
}

#[derive(Clone, Debug)]
pub(crate) enum Area {
    Cell(CellName),
    Range(CellRef, CellRef),
    Rows(Number, Number),
    /// Columns count from 0.
    Columns(Number, Number),
    Floor(Number),
    Edge,
    All,
    HomeRow,
    FarRow,
    Named(String),
}

/// The statements whose order matters.
#[derive(Clone, Debug)]
pub(crate) enum Drawing {
    Arrows { direction: Word, region: Option<Region> },
    ArrowPicture(Picture),
    Groove(Vec<CellRef>),
    Grooves { directions: Vec<Word>, region: Option<Region> },
    Slope { slope: Word, lines: Vec<Word>, region: Option<Region> },
    Start { marbles: Marbles, region: Region },
    StartPicture(Picture),
    Image(Image),
}

#[derive(Clone, Debug)]
pub(crate) struct Image {
    pub layer: Layer,
    pub kind: ImageKind,
    pub next_player: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layer {
    Arrows,
    Grooves,
    Start,
}

#[derive(Clone, Debug)]
pub(crate) enum ImageKind {
    LeftRight,
    TopBottom,
    Diagonal,
    Rotate(Number),
    Copy { from: [CellRef; 2], to: [CellRef; 2], degrees: Option<Spanned<f64>> },
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub name: Word,
    pub symbol: Option<Word>,
}

/// A statement that may stand in a `player` block.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    /// Only in a block, like the next.
    Facing(Direction),
    Region(Word, RegionBody),
    Supply(Number),
    Setup {
        count: Number,
        region: Option<Region>,
        last_starts: bool,
    },
    /// The parts of the turn, of which there is at least one.
    Move(Vec<Spanned<Move>>),
    MustTake(MustTake),
    Promote {
        kind: Word,
        region: Region,
    },
    Effect(Effect),
    /// After a square, unless it has the length of a line.
    TakeBack {
        least: Number,
        most: Number,
        line: Option<Number>,
        along: Vec<Word>,
        region: Option<Region>,
    },
    Goal {
        wins: bool,
        conditions: Vec<Spanned<Condition>>,
    },
    Score {
        measure: Measure,
        region: Option<Region>,
    },
    /// Stands for the lines of a block that cannot be read.
    Broken(Topic),
}

/// One part of a turn.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub kind: MoveKind,
    pub directions: Vec<Word>,
    pub options: Vec<Spanned<MoveOption>>,
}

#[derive(Clone, Debug)]
pub(crate) enum MoveOption {
    From(Region),
    In(Region),
    To(Region),
    Beside {
        marbles: Marbles,
        along: Vec<Word>,
    },
    When(Vec<Spanned<Condition>>),
    Capturing,
    Compulsory,
    With(Marbles),
    SameMarble,
    Over(Marbles),
    Onto(Marbles),
    Distance(Travel),
    /// `distance` with the least and the most.
    Steps(Number, Number),
    DistanceFurthest,
    DistanceLine,
    Chain,
    Longest,
    Fresh,
    Offer,
    MayStop,
    Straight,
    NoReverse,
    NoTake,
    Flying,
    TakeLast,
    Majority,
    Outnumber,
    UpTo(Number),
    Length(Number, Number),
    FreeBehind,
    Edge(Edge),
    Keep(Marbles),
    NoUndo,
    Gather,
    Again,
    Around(Region),
    By(Number),
}

impl MoveOption {
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::From(_) => "from",
            Self::In(_) => "in",
            Self::To(_) => "to",
            Self::Beside { .. } => "beside",
            Self::When(_) => "when",
            Self::Capturing => "capturing",
            Self::Compulsory => "compulsory",
            Self::With(_) => "with",
            Self::SameMarble => "same marble",
            Self::Over(_) => "over",
            Self::Onto(_) => "onto",
            Self::Distance(_) | Self::Steps(..) | Self::DistanceFurthest | Self::DistanceLine => {
                "distance"
            }
            Self::Chain => "chain",
            Self::Longest => "longest",
            Self::Fresh => "fresh",
            Self::Offer => "offer",
            Self::MayStop => "may stop",
            Self::Straight => "straight",
            Self::NoReverse => "no reverse",
            Self::NoTake => "no take",
            Self::Flying => "flying",
            Self::TakeLast => "take last",
            Self::Majority => "majority",
            Self::Outnumber => "outnumber",
            Self::UpTo(_) => "up to",
            Self::Length(..) => "length",
            Self::FreeBehind => "free behind",
            Self::Edge(_) => "edge",
            Self::Keep(_) => "keep",
            Self::NoUndo => "no undo",
            Self::Gather => "gather",
            Self::Again => "again",
            Self::Around(_) => "around",
            Self::By(_) => "by",
        }
    }
}

/// A `take` or a `flip`, but not `take back`.
#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub fate: Fate,
    pub victims: Victims,
    pub options: Vec<Spanned<EffectOption>>,
}

impl Effect {
    /// Its first two words.
    pub fn topic(&self) -> &'static str {
        let [take, flip] = match self.victims {
            Victims::Flanked(_) => ["take flanked", "flip flanked"],
            Victims::Neighbours => ["take neighbours", "flip neighbours"],
            Victims::Enclosed => ["take enclosed", "flip enclosed"],
            Victims::AfterLine { .. } => ["take 1", "flip 1"],
        };
        if self.fate == Fate::Take { take } else { flip }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Victims {
    Flanked(Option<Number>),
    Neighbours,
    Enclosed,
    AfterLine { count: Number, length: Number },
}

#[derive(Clone, Debug)]
pub(crate) enum EffectOption {
    Along(Vec<Word>),
    Against(Region),
    Only(Marbles),
    SpareLines,
}

impl EffectOption {
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Along(_) => "along",
            Self::Against(_) => "against",
            Self::Only(_) => "only",
            Self::SpareLines => "spare lines",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Condition {
    Line {
        length: Number,
        exactly: bool,
        along: Vec<Word>,
    },
    Fill(Region),
    Reach(Region),
    Surround(Marbles),
    Taken {
        count: Number,
        marbles: Option<Marbles>,
    },
    Fewer {
        count: Number,
        marbles: Option<Marbles>,
    },
    Beyond {
        side: Direction,
        marbles: Marbles,
    },
    Left {
        count: Number,
        region: Option<Region>,
    },
    Stuck,
    Connect {
        count: Option<Number>,
        regions: Vec<Region>,
        along: Vec<Word>,
    },
    OneGroup {
        along: Vec<Word>,
    },
    Ring,
    Shape(Picture),
    HandEmpty,
    FirstMove,
    With(Marbles, Box<Condition>),
    /// It stands outside any `with`.
    Not(Box<Condition>),
}

impl Condition {
    /// Without its `not` and its `with`.
    pub fn bare(&self) -> &Self {
        match self {
            Self::With(_, inner) | Self::Not(inner) => inner.bare(),
            other => other,
        }
    }
}

/// What a `score` counts.
#[derive(Clone, Debug)]
pub(crate) enum Measure {
    Most,
    Furthest(Direction),
    Taken,
    /// Along these directions.
    LargestGroup(Vec<Word>),
    Territory,
}

#[derive(Clone, Debug)]
pub(crate) enum Claim {
    Wins(Word),
    WinsIn(Word, Number),
    CanWin(Word),
    CannotWin(Word),
    Draw,
    Solvable,
    Unsolvable,
}

#[derive(Clone, Debug)]
pub(crate) enum PrintOption {
    Overlay,
    Paper(Paper),
    Landscape(bool),
    Pitch(Length),
    Marble(Length),
    Copies(Number),
    Chequered,
    Points,
    NoNames,
}
