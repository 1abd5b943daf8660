//! A board as it was written: names are still words, and everything has a span.

use crate::board::{CellName, Direction, Edge, MoveKind, Paper, Travel};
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
    Supply,
    Setup,
    Move(&'static str),
    TakeBack,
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
    Start { colour: Word, region: Region },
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

/// A statement that may hold for all players or for one.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Supply(Number),
    Setup { count: Number, region: Option<Region>, last_starts: bool },
    Move(Move),
    TakeBack { least: Number, most: Number, region: Option<Region> },
    Goal { wins: bool, conditions: Vec<Spanned<Condition>> },
    Score { furthest: Option<Direction>, region: Option<Region> },
    Broken,
}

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
    Over(Word),
    Chain,
    Compulsory,
    Longest,
    Fresh,
    Offer,
    Majority,
    Outnumber,
    UpTo(Number),
    Length(Number, Number),
    FreeBehind,
    Edge(Edge),
    Keep(Word),
    NoUndo,
    Distance(Travel),
    /// `distance` with a number.
    Steps(Number),
    Onto(Word),
    Gather,
    Again,
}

#[derive(Clone, Debug)]
pub(crate) enum Condition {
    Line { length: Number, exactly: bool, along: Vec<Word> },
    Fill(Region),
    Reach(Region),
    Surround(Word),
    Taken { count: Number, colour: Option<Word> },
    Fewer { count: Number, colour: Option<Word> },
    Beyond { side: Direction, colour: Word },
    Left { count: Number, region: Option<Region> },
    Stuck,
}

#[derive(Clone, Debug)]
pub(crate) enum Claim {
    Wins(Word),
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
