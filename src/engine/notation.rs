//! How moves are written. docs/moves.md gives the forms, which never change.

use smallvec::{SmallVec, smallvec};

use super::moves::{Motion, follow};
use crate::board::{Cell, CellName, Direction, Grid, Link};

/// Which way a run sets off: a direction, or on a layout without them the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Way {
    Heading(Direction),
    To(Cell),
    Off,
}

impl Way {
    pub fn of(link: &Link) -> Self {
        link.heading.map(Self::Heading).or(link.next.map(Self::To)).unwrap_or(Self::Off)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Form {
    /// So many cells are the path; any others are taken, or taken back.
    Path(u16),
    Run(Way, u16),
    Insert(Way),
    Sidestep(Direction),
    Turn(u16),
    Offer,
    Swap,
}

/// What stands between the parts of a turn.
pub(super) const THEN: &str = "-then-";

/// A move as it is written. Only a swap has no cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    pub form: Form,
    cells: SmallVec<[Cell; 8]>,
    /// How many of the cells after the path are taken.
    takes: u16,
    then: Option<Box<Name>>,
}

/// Why a text is no move's name.
pub(super) enum Unreadable {
    Form,
    /// The board has no such cell.
    Cell(CellName),
    /// The board has no such direction.
    Direction(String),
}

fn small(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

impl Name {
    fn new(form: Form, cells: SmallVec<[Cell; 8]>) -> Self {
        Self { form, cells, takes: 0, then: None }
    }

    pub fn through(cells: &[Cell]) -> Self {
        Self::new(Form::Path(small(cells.len())), SmallVec::from_slice(cells))
    }

    pub fn collected(cells: impl Iterator<Item = Cell>) -> Self {
        let cells: SmallVec<_> = cells.collect();
        Self::new(Form::Path(small(cells.len())), cells)
    }

    pub fn run(rear: Cell, way: Way, distance: usize) -> Self {
        Self::new(Form::Run(way, small(distance)), smallvec![rear])
    }

    pub fn insert(entry: Cell, way: Way) -> Self {
        Self::new(Form::Insert(way), smallvec![entry])
    }

    pub fn sidestep(one_end: Cell, other_end: Cell, direction: Direction) -> Self {
        Self::new(
            Form::Sidestep(direction),
            smallvec![one_end.min(other_end), one_end.max(other_end)],
        )
    }

    pub fn turn(centre: Cell, steps: usize) -> Self {
        Self::new(Form::Turn(small(steps)), smallvec![centre])
    }

    pub fn offer(cell: Cell) -> Self {
        Self::new(Form::Offer, smallvec![cell])
    }

    pub fn swap() -> Self {
        Self::new(Form::Swap, SmallVec::new())
    }

    /// Adds a marble that the mover has chosen to take. None may have been taken back yet.
    pub fn take(&mut self, cell: Cell) {
        self.cells.push(cell);
        self.takes = self.takes.saturating_add(1);
    }

    /// Adds the marbles that go back to the hand, upper floors first.
    pub fn take_back(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let earlier = self.cells.len();
        self.cells.extend(cells);
        self.cells[earlier..].sort_unstable_by(|a, b| b.cmp(a));
    }

    pub fn followed_by(self, rest: Option<Self>) -> Self {
        Self { then: rest.map(Box::new), ..self }
    }

    /// The name of the rest of the turn. All else here speaks of the first part alone.
    pub fn then(&self) -> Option<&Self> {
        self.then.as_deref()
    }

    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |name| name.then())
    }

    /// For a swap, any cell will do.
    pub fn first(&self) -> Cell {
        self.cells.first().copied().unwrap_or(Cell::new(0))
    }

    /// Where the marble on its first cell is after some motions, or else that cell.
    pub(super) fn focus(&self, motions: &[Motion]) -> Option<Cell> {
        let first = *self.cells.first()?;
        Some(follow(motions, first).unwrap_or(first))
    }

    /// The cells that the name begins with.
    pub fn path(&self) -> &[Cell] {
        match self.form {
            Form::Path(length) => &self.cells[..self.cells.len().min(length.into())],
            _ => &self.cells,
        }
    }

    /// The marbles that the mover has chosen to take.
    pub fn taken(&self) -> &[Cell] {
        &self.cells[self.path().len()..][..self.takes.into()]
    }

    pub fn taken_back(&self) -> &[Cell] {
        &self.cells[self.path().len() + self.taken().len()..]
    }

    /// Its path, if it is written from cell to cell.
    pub fn as_path(&self) -> Option<&[Cell]> {
        matches!(self.form, Form::Path(_)).then(|| self.path())
    }

    /// Whether the two are written alike up to their choices.
    pub(super) fn moves_like(&self, other: &Self) -> bool {
        self.form == other.form && self.path() == other.path()
    }

    /// Whether the first parts of the two are written alike.
    pub(super) fn is_written_like(&self, other: &Self) -> bool {
        self.form == other.form && self.cells == other.cells && self.takes == other.takes
    }

    /// Its cells, if it is a path and nothing more.
    pub fn plain_path(&self) -> Option<&[Cell]> {
        (self.form == Form::Path(small(self.cells.len()))).then_some(&self.cells)
    }

    pub fn text(&self, grid: &Grid) -> String {
        self.parts().map(|part| part.part_text(grid)).collect::<Vec<_>>().join(THEN)
    }

    fn part_text(&self, grid: &Grid) -> String {
        let list = |cells: &[Cell]| {
            cells.iter().map(|&cell| grid.name(cell).to_string()).collect::<Vec<_>>().join("-")
        };
        let way = |way: Way| match way {
            Way::Heading(direction) => grid.tiling().short_word(direction).to_owned(),
            Way::To(cell) => format!("to-{}", grid.name(cell)),
            Way::Off => "off".to_owned(),
        };
        let first = grid.name(self.first());
        match self.form {
            Form::Path(_) => {
                let mut words = vec![list(self.path())];
                words.extend(self.taken().iter().map(|&cell| format!("take-{}", grid.name(cell))));
                if !self.taken_back().is_empty() {
                    words.push(format!("back-{}", list(self.taken_back())));
                }
                words.join("-")
            }
            Form::Run(toward, 1) => format!("{first}-{}", way(toward)),
            Form::Run(toward, distance) => format!("{first}-{}-{distance}", way(toward)),
            Form::Insert(Way::Off) => format!("+{first}"),
            Form::Insert(toward) => format!("+{first}-{}", way(toward)),
            Form::Sidestep(direction) => {
                format!("{first}:{}-{}", list(&self.cells[1..]), way(Way::Heading(direction)))
            }
            Form::Turn(steps) => format!("{first}-turn-{steps}"),
            Form::Offer => format!("offer-{first}"),
            Form::Swap => "swap".to_owned(),
        }
    }

    /// Reads one folded part without its `/2`.
    pub(super) fn parse(written: &str, grid: &Grid) -> Result<Self, Unreadable> {
        let cell = |word: &str| {
            let name = CellName::parse(word).ok_or(Unreadable::Form)?;
            grid.find(name).ok_or(Unreadable::Cell(name))
        };
        let cells =
            |words: &[&str]| words.iter().map(|word| cell(word)).collect::<Result<Vec<Cell>, _>>();
        let direction = |word: &str| match grid.tiling().direction(word) {
            Some(direction) => Ok(direction),
            None if Direction::from_name(word).is_some() => {
                Err(Unreadable::Direction(word.to_owned()))
            }
            None => Err(Unreadable::Form),
        };
        let number = |word: &str| match word.parse::<u64>() {
            Ok(number @ 1..) => Ok(number.min(u16::MAX.into()) as usize),
            _ => Err(Unreadable::Form),
        };
        let way = |words: &[&str]| match words {
            [] | ["off"] => Ok(Way::Off),
            ["to", next] => cell(next).map(Way::To),
            [word] => direction(word).map(Way::Heading),
            _ => Err(Unreadable::Form),
        };
        let words: Vec<&str> = written.split('-').collect();
        let is_cell = |word: &&str| CellName::parse(word).is_some();
        match words[..] {
            ["swap"] => Ok(Self::swap()),
            ["offer", word] => cell(word).map(Self::offer),
            [centre, "turn", steps] => Ok(Self::turn(cell(centre)?, number(steps)?)),
            [first, ref rest @ ..] if first.starts_with('+') => {
                Ok(Self::insert(cell(&first[1..])?, way(rest)?))
            }
            [ends, word] if ends.contains(':') => {
                let (one, other) = ends.split_once(':').ok_or(Unreadable::Form)?;
                Ok(Self::sidestep(cell(one)?, cell(other)?, direction(word)?))
            }
            _ if words.iter().all(is_cell) => Ok(Self::through(&cells(&words)?)),
            [_, ref middle @ .., _] if middle.contains(&"take") || middle.contains(&"back") => {
                let mut halves = words.splitn(2, |&word| word == "back");
                let mut groups = halves.next().unwrap_or_default().split(|&word| word == "take");
                let some_cells = |words: &[&str]| match words {
                    [] => Err(Unreadable::Form),
                    _ => cells(words),
                };
                let mut name = Self::through(&some_cells(groups.next().unwrap_or_default())?);
                for group in groups {
                    some_cells(group)?.into_iter().for_each(|cell| name.take(cell));
                }
                name.take_back(halves.next().map(some_cells).transpose()?.unwrap_or_default());
                Ok(name)
            }
            [rear, ref rest @ .., distance] if number(distance).is_ok() && !rest.is_empty() => {
                Ok(Self::run(cell(rear)?, way(rest)?, number(distance)?))
            }
            [rear, ref rest @ ..] if !rest.is_empty() => Ok(Self::run(cell(rear)?, way(rest)?, 1)),
            _ => Err(Unreadable::Form),
        }
    }
}
