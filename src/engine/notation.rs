//! How moves are written. docs/moves.md gives the forms, which never change.

use smallvec::{SmallVec, smallvec};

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
    /// So many cells are the path; any others are taken back.
    Path(u16),
    Run(Way, u16),
    Insert(Way),
    Sidestep(Direction),
    Turn(u16),
    Offer,
}

/// A move as it is written. There is always a first cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    pub form: Form,
    cells: SmallVec<[Cell; 8]>,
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
    pub fn through(cells: &[Cell]) -> Self {
        Self { form: Form::Path(small(cells.len())), cells: SmallVec::from_slice(cells) }
    }

    pub fn collected(cells: impl Iterator<Item = Cell>) -> Self {
        let cells: SmallVec<_> = cells.collect();
        Self { form: Form::Path(small(cells.len())), cells }
    }

    pub fn run(rear: Cell, way: Way, distance: usize) -> Self {
        Self { form: Form::Run(way, small(distance)), cells: smallvec![rear] }
    }

    pub fn insert(entry: Cell, way: Way) -> Self {
        Self { form: Form::Insert(way), cells: smallvec![entry] }
    }

    pub fn sidestep(one_end: Cell, other_end: Cell, direction: Direction) -> Self {
        Self {
            form: Form::Sidestep(direction),
            cells: smallvec![one_end.min(other_end), one_end.max(other_end)],
        }
    }

    pub fn turn(centre: Cell, steps: usize) -> Self {
        Self { form: Form::Turn(small(steps)), cells: smallvec![centre] }
    }

    pub fn offer(cell: Cell) -> Self {
        Self { form: Form::Offer, cells: smallvec![cell] }
    }

    /// Adds the marbles that go back to the hand, upper floors first.
    pub fn take_back(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let path = self.cells.len();
        self.cells.extend(cells);
        self.cells[path..].sort_unstable_by(|a, b| b.cmp(a));
    }

    pub fn first(&self) -> Cell {
        self.cells[0]
    }

    /// The cells that the name begins with.
    pub fn path(&self) -> &[Cell] {
        match self.form {
            Form::Path(length) => &self.cells[..self.cells.len().min(length.into())],
            _ => &self.cells,
        }
    }

    pub fn taken_back(&self) -> &[Cell] {
        &self.cells[self.path().len()..]
    }

    /// Its cells, if it is a path and nothing more.
    pub fn plain_path(&self) -> Option<&[Cell]> {
        (self.form == Form::Path(small(self.cells.len()))).then_some(&self.cells)
    }

    pub fn text(&self, grid: &Grid) -> String {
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
            Form::Path(_) if self.taken_back().is_empty() => list(self.path()),
            Form::Path(_) => format!("{}-back-{}", list(self.path()), list(self.taken_back())),
            Form::Run(toward, 1) => format!("{first}-{}", way(toward)),
            Form::Run(toward, distance) => format!("{first}-{}-{distance}", way(toward)),
            Form::Insert(Way::Off) => format!("+{first}"),
            Form::Insert(toward) => format!("+{first}-{}", way(toward)),
            Form::Sidestep(direction) => {
                format!("{first}:{}-{}", list(&self.cells[1..]), way(Way::Heading(direction)))
            }
            Form::Turn(steps) => format!("{first}-turn-{steps}"),
            Form::Offer => format!("offer-{first}"),
        }
    }

    /// Reads a folded move without its `/2`.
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
            [_, ref middle @ .., _] if middle.contains(&"back") => {
                let at = 1 + middle.iter().take_while(|&&word| word != "back").count();
                let mut name = Self::through(&cells(&words[..at])?);
                name.take_back(cells(&words[at + 1..])?);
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
