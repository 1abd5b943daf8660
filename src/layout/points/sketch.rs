//! Reads a picture of points as a grid of characters, and finds its mistakes.
//!
//! A stray symbol can shift the cells, and a shifted cell leaves its joins loose. So each kind of
//! mistake is looked for only once there is none of the kinds before it.

use std::iter::successors;

use rustc_hash::FxHashMap;

use crate::board::Direction;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::sizes::too_many_cells;
use crate::messages::{Message, messages};
use crate::syntax::tree::{PointsPicture, Word};
use crate::{limits, text};

messages! {
    enum BadPoints {
        Tab,
        TabHelp,
        Symbol { symbol: Message },
        SymbolHelp,
        OddColumn,
        OddColumnHelp,
        OddRow,
        OddRowHelp,
        LooseJoin { symbol: Message, end: &'static str },
        LooseJoinHelp,
        LooseSlantHelp,
        LooseCrossingHelp { symbol: Message },
    }
}

/// Characters from the left margin, and lines from the top.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub across: usize,
    pub down: usize,
}

impl Place {
    fn next(self, heading: Direction) -> Option<Self> {
        let (columns, rows) = heading.on_squares();
        Some(Self {
            across: self.across.checked_add_signed(columns as isize)?,
            down: self.down.checked_add_signed(-rows as isize)?,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Blank,
    Cell,
    /// A piece of one join, or of two that cross.
    Stroke(&'static [Direction]),
}

impl Symbol {
    fn of(character: char) -> Option<Self> {
        use Direction::{East, North, Northeast, Northwest};
        Some(match character {
            'o' | 'O' => Self::Cell,
            '|' => Self::Stroke(&[North]),
            '/' => Self::Stroke(&[Northeast]),
            '\\' => Self::Stroke(&[Northwest]),
            '+' => Self::Stroke(&[East, North]),
            'x' | 'X' | '×' => Self::Stroke(&[Northeast, Northwest]),
            '\t' => return None,
            dash if text::is_dash(dash) => Self::Stroke(&[East]),
            space if space.is_whitespace() => Self::Blank,
            _ => return None,
        })
    }

    fn headings(self) -> &'static [Direction] {
        if let Self::Stroke(headings) = self { headings } else { &[] }
    }
}

/// From a cell and a heading, to the cell at the other end of the join.
pub(super) type Joins = FxHashMap<(Place, Direction), Place>;

pub(super) struct Sketch {
    /// What is not blank, in reading order.
    marks: Vec<Mark>,
    /// For each line, where its marks begin; then their number.
    line_starts: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Mark {
    place: Place,
    symbol: Symbol,
    character: char,
    /// In the source.
    offset: usize,
}

impl Mark {
    fn span(&self) -> Span {
        Span::new(self.offset, self.offset + self.character.len_utf8())
    }
}

impl Sketch {
    pub fn read(picture: &PointsPicture) -> Result<Self, Vec<Diagnostic>> {
        let characters = picture.lines.iter().flat_map(|line| line.value.chars());
        let cells = characters.filter(|&written| Symbol::of(written) == Some(Symbol::Cell)).count();
        if cells > limits::CELLS {
            return Err(vec![too_many_cells(cells as u128)]);
        }
        none_of(picture.lines.iter().filter_map(stray_symbol))?;

        let mut sketch = Self { marks: Vec::new(), line_starts: vec![0] };
        for (down, line) in picture.lines.iter().enumerate() {
            let indent = if down == 0 { picture.indent } else { 0 };
            for (across, (at, character)) in (indent..).zip(line.value.char_indices()) {
                let symbol = Symbol::of(character).unwrap_or(Symbol::Blank);
                if symbol != Symbol::Blank {
                    let place = Place { across, down };
                    let offset = line.span.start + at;
                    sketch.marks.push(Mark { place, symbol, character, offset });
                }
            }
            sketch.line_starts.push(sketch.marks.len());
        }
        none_of(sketch.cells_off_the_grid().into_iter())?;
        Ok(sketch)
    }

    fn cell_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.symbol == Symbol::Cell)
    }

    pub fn cells(&self) -> Vec<Place> {
        self.cell_marks().map(|mark| mark.place).collect()
    }

    /// At most one fault a line. Most cells are probably right, so the odd ones out are blamed.
    fn cells_off_the_grid(&self) -> Vec<Diagnostic> {
        let cells: Vec<&Mark> = self.cell_marks().collect();
        let Some(first) = cells.first() else { return Vec::new() };
        let is_like_first = |cell: &Mark| cell.place.across % 2 == first.place.across % 2;
        let first_is_right =
            2 * cells.iter().filter(|cell| is_like_first(cell)).count() >= cells.len();

        let mut faults = Vec::new();
        let mut row_above = first.place.down;
        for row in cells.chunk_by(|a, b| a.place.down == b.place.down) {
            let down = row[0].place.down;
            if (down - row_above) % 2 == 1 {
                let fault =
                    Diagnostic::new(Code::BadLayout, BadPoints::OddRow, BadPoints::OddRowHelp);
                faults.push(fault.at(row[0].span()));
            } else if let Some(odd) = row.iter().find(|cell| is_like_first(cell) != first_is_right)
            {
                let help = BadPoints::OddColumnHelp;
                faults.push(
                    Diagnostic::new(Code::BadLayout, BadPoints::OddColumn, help).at(odd.span()),
                );
            }
            row_above = down;
        }
        faults
    }

    fn beside(&self, mark: &Mark, heading: Direction) -> Option<&Mark> {
        self.at(mark.place.next(heading)?)
    }

    /// Whether a run goes on from another after one wrong character, which is one mistake.
    fn follows_a_break(&self, first: &Mark, heading: Direction) -> bool {
        let back = |place: Place| place.next(heading.opposite());
        let before = back(first.place).and_then(back).and_then(|place| self.at(place));
        before.is_some_and(|mark| mark.symbol.headings().contains(&heading))
    }

    fn at(&self, Place { across, down }: Place) -> Option<&Mark> {
        let line = &self.marks[*self.line_starts.get(down)?..*self.line_starts.get(down + 1)?];
        line.binary_search_by_key(&across, |mark| mark.place.across).ok().map(|index| &line[index])
    }

    pub fn joins(&self) -> Result<Joins, Vec<Diagnostic>> {
        let mut joins = Joins::default();
        let mut faults = Vec::new();
        for first in &self.marks {
            for &heading in first.symbol.headings() {
                let is_in_run = |mark: &&Mark| mark.symbol.headings().contains(&heading);
                let behind = self.beside(first, heading.opposite());
                if behind.filter(is_in_run).is_some() || faults.len() > limits::MISTAKES {
                    continue;
                }
                let run =
                    successors(Some(first), |mark| self.beside(mark, heading).filter(is_in_run));
                let last = run.last().unwrap_or(first);
                let cell =
                    |end: Option<&Mark>| Some(end.filter(|end| end.symbol == Symbol::Cell)?.place);
                match (cell(behind), cell(self.beside(last, heading))) {
                    (Some(from), Some(to)) => drop(joins.insert((from, heading), to)),
                    (None, _) if self.follows_a_break(first, heading) => {}
                    (None, _) => faults.push(loose_end(first, heading.opposite())),
                    (_, None) => faults.push(loose_end(last, heading)),
                }
            }
        }
        // A crossing may be loose both ways.
        faults.dedup_by_key(|fault| fault.span());
        none_of(faults.into_iter()).map(|()| joins)
    }
}

fn none_of(faults: impl Iterator<Item = Diagnostic>) -> Result<(), Vec<Diagnostic>> {
    let faults: Vec<Diagnostic> = faults.take(limits::MISTAKES + 1).collect();
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// The first character of a line that is no symbol. Tabs after its last symbol move nothing.
fn stray_symbol(line: &Word) -> Option<Diagnostic> {
    let mut characters = line.value.trim_end().char_indices();
    let (at, stray) = characters.find(|&(_, character)| Symbol::of(character).is_none())?;
    let span = Span::new(line.span.start + at, line.span.start + at + stray.len_utf8());
    if stray == '\t' {
        return Some(
            Diagnostic::new(Code::PictureSymbol, BadPoints::Tab, BadPoints::TabHelp).at(span),
        );
    }
    let meant = match stray {
        '0' | '*' | '○' | '●' | '•' => Some("o"),
        '_' | '=' | '─' => Some("-"),
        'l' | 'I' | '!' | '│' => Some("|"),
        '╱' => Some("/"),
        '╲' => Some("\\"),
        '┼' => Some("+"),
        '╳' => Some("X"),
        _ => None,
    };
    let cause = BadPoints::Symbol { symbol: Message::quoted(stray.to_string()) };
    Some(
        Diagnostic::new(Code::PictureSymbol, cause, BadPoints::SymbolHelp)
            .at(span)
            .suggesting(meant),
    )
}

/// A run's last symbol, which has no cell beyond it.
fn loose_end(mark: &Mark, toward: Direction) -> Diagnostic {
    let symbol = Message::quoted(mark.character.to_string());
    let help = match mark.symbol.headings() {
        [Direction::East | Direction::North] => BadPoints::LooseJoinHelp,
        [_] => BadPoints::LooseSlantHelp,
        _ => BadPoints::LooseCrossingHelp { symbol: symbol.clone() },
    };
    let cause = BadPoints::LooseJoin { symbol, end: toward.name() };
    Diagnostic::new(Code::BadLayout, cause, help).at(mark.span())
}
