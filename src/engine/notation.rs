//! How moves are written. docs/moves.md gives the forms, which never change.

use std::fmt::Write;

use smallvec::{SmallVec, smallvec};

use crate::board::{Cell, CellName, Direction, Grid, Link};
use crate::text;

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
    cells: SmallVec<[Cell; 12]>,
}

fn small(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

impl Name {
    pub fn path(cells: &[Cell]) -> Self {
        Self { form: Form::Path(small(cells.len())), cells: SmallVec::from_slice(cells) }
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
    pub fn take_back(&mut self, cells: &[Cell]) {
        let path = self.cells.len();
        self.cells.extend_from_slice(cells);
        self.cells[path..].sort_unstable_by(|a, b| b.cmp(a));
    }

    pub fn first(&self) -> Cell {
        self.cells[0]
    }

    /// The cells that the name begins with, and those that are taken back.
    pub fn cells(&self) -> (&[Cell], &[Cell]) {
        match self.form {
            Form::Path(length) => self.cells.split_at(self.cells.len().min(length.into())),
            _ => (&self.cells, &[]),
        }
    }

    pub fn text(&self, grid: &Grid) -> String {
        let list = |cells: &[Cell]| {
            cells.iter().fold(String::new(), |mut text, &cell| {
                let _ =
                    write!(text, "{}{}", if text.is_empty() { "" } else { "-" }, grid.name(cell));
                text
            })
        };
        let way = |way: Way| match way {
            Way::Heading(direction) => grid.tiling().short_word(direction).to_owned(),
            Way::To(cell) => format!("to-{}", grid.name(cell)),
            Way::Off => "off".to_owned(),
        };
        let (first, (path, back)) = (grid.name(self.first()), self.cells());
        match self.form {
            Form::Path(_) if back.is_empty() => list(path),
            Form::Path(_) => format!("{}-back-{}", list(path), list(back)),
            Form::Run(toward, 1) => format!("{first}-{}", way(toward)),
            Form::Run(toward, distance) => format!("{first}-{}-{distance}", way(toward)),
            Form::Insert(Way::Off) => format!("+{first}"),
            Form::Insert(toward) => format!("+{first}-{}", way(toward)),
            Form::Sidestep(direction) => {
                format!("{first}:{}-{}", list(&path[1..]), way(Way::Heading(direction)))
            }
            Form::Turn(steps) => format!("{first}-turn-{steps}"),
            Form::Offer => format!("offer-{first}"),
        }
    }

    /// Reads a folded move without its `/2`. The error is the cause, or `None` for no known form.
    pub fn parse(written: &str, grid: &Grid) -> Result<Self, Option<String>> {
        let cell = |word: &str| {
            let name = CellName::parse(word).ok_or(None)?;
            grid.find(name).ok_or_else(|| Some(format!("there is no cell {name}")))
        };
        let cells =
            |words: &[&str]| words.iter().map(|word| cell(word)).collect::<Result<Vec<Cell>, _>>();
        let direction = |word: &str| {
            grid.tiling().direction(word).ok_or_else(|| {
                Direction::from_name(word)
                    .map(|_| format!("this board has no direction {}", text::quote(word)))
            })
        };
        let number =
            |word: &str| word.parse::<usize>().ok().filter(|&number| number > 0).ok_or(None);
        let way = |words: &[&str]| match words {
            [] | ["off"] => Ok(Way::Off),
            ["to", next] => cell(next).map(Way::To),
            [word] => direction(word).map(Way::Heading),
            _ => Err(None),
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
                let (one, other) = ends.split_once(':').ok_or(None)?;
                Ok(Self::sidestep(cell(one)?, cell(other)?, direction(word)?))
            }
            _ if words.iter().all(is_cell) => Ok(Self::path(&cells(&words)?)),
            [_, ref middle @ .., _] if middle.contains(&"back") => {
                let at = 1 + middle.iter().position(|&word| word == "back").ok_or(None)?;
                let mut name = Self::path(&cells(&words[..at])?);
                name.take_back(&cells(&words[at + 1..])?);
                Ok(name)
            }
            [rear, ref rest @ .., distance] if number(distance).is_ok() && !rest.is_empty() => {
                Ok(Self::run(cell(rear)?, way(rest)?, number(distance)?))
            }
            [rear, ref rest @ ..] if !rest.is_empty() => Ok(Self::run(cell(rear)?, way(rest)?, 1)),
            _ => Err(None),
        }
    }
}
