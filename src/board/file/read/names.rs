//! Looks up the names in a board file, so that no index can be out of range.

use crate::board::file::faults::{Damage, damaged};
use crate::board::file::scalars;
use crate::board::file::wire::{self, Heading};
use crate::board::{
    Cell, CellName, CellSet, Colour, Directions, Kind, Marbles, NamedRegion, Paint, Piece, Tiling,
    Tint,
};
use crate::diagnostic::Diagnostic;
use crate::messages::Message;
use crate::text;

pub(super) type Read<T> = Result<T, Diagnostic>;

pub(super) fn each<W, T, C: FromIterator<T>>(items: &[W], read: impl Fn(&W) -> Read<T>) -> Read<C> {
    items.iter().map(read).collect()
}

/// The file's cells, colours and kinds, in which its other parts are looked up.
pub(super) struct Names {
    pub tiling: Tiling,
    /// Those that a rule may have.
    directions: Directions,
    pub cells: Vec<CellName>,
    colours: Vec<String>,
    kinds: Vec<String>,
    players: usize,
}

impl Names {
    pub fn new(file: &wire::BoardFile) -> Read<Self> {
        let cells: Vec<CellName> = each(&file.cells, |cell| {
            CellName::parse(&cell.name.0)
                .ok_or_else(|| damaged(Damage::BadCellName { name: Message::quoted(&cell.name.0) }))
        })?;
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] >= pair[1]) {
            return Err(damaged(Damage::CellOrder { cell: Message::verbatim(pair[1]) }));
        }
        let colours: Vec<String> =
            file.colours.iter().map(|colour| colour.name.0.clone()).collect();
        let mut folded: Vec<String> = colours.iter().map(|name| text::fold(name)).collect();
        if (1..folded.len()).any(|index| folded[..index].contains(&folded[index])) {
            return Err(damaged(Damage::SameName));
        }
        let kinds: Vec<String> = file.kinds.iter().map(|kind| kind.name.0.clone()).collect();
        for name in &kinds {
            if folded.contains(&text::fold(name)) {
                return Err(damaged(Damage::TakenName { name: Message::quoted(name) }));
            }
            folded.push(text::fold(name));
        }
        let seats = file.players.iter().map(|player| &player.colour.0);
        if !seats.eq(colours.iter().take(file.players.len())) {
            return Err(damaged(Damage::ColourOrder));
        }
        let tiling = Tiling::from(file.layout);
        let along_added = file.lines.iter().filter(|line| line.added).map(|_| None).collect();
        let directions = tiling.any().union(along_added);
        Ok(Self { tiling, directions, cells, colours, kinds, players: file.players.len() })
    }

    pub fn cell(&self, scalars::CellName(name): &scalars::CellName) -> Read<Cell> {
        let index = CellName::parse(name).and_then(|name| self.cells.binary_search(&name).ok());
        index
            .map(Cell::new)
            .ok_or_else(|| damaged(Damage::UnknownCell { name: Message::quoted(name) }))
    }

    pub fn cells<C: FromIterator<Cell>>(&self, names: &[scalars::CellName]) -> Read<C> {
        each(names, |name| self.cell(name))
    }

    pub fn optional(&self, names: Option<&wire::Cells>) -> Read<Option<CellSet>> {
        names.map(|names| self.cells(names)).transpose()
    }

    pub fn or_all(&self, names: Option<&wire::Cells>) -> Read<CellSet> {
        match names {
            Some(names) => self.cells(names),
            None => Ok((0..self.cells.len()).map(Cell::new).collect()),
        }
    }

    pub fn colour(&self, name: &str) -> Read<Colour> {
        let index = self.colours.iter().position(|known| known == name);
        index
            .map(Colour::new)
            .ok_or_else(|| damaged(Damage::UnknownColour { name: Message::quoted(name) }))
    }

    pub fn is_player(&self, colour: Colour) -> bool {
        colour.index() < self.players
    }

    pub fn kind(&self, name: &str) -> Read<Kind> {
        let index = self.kinds.iter().position(|known| known == name);
        index
            .map(Kind::new)
            .ok_or_else(|| damaged(Damage::UnknownKind { name: Message::quoted(name) }))
    }

    pub fn piece(&self, colour_name: &str, kind_name: Option<&str>) -> Read<Piece> {
        let colour = self.colour(colour_name)?;
        let kind = kind_name.map(|name| self.kind(name)).transpose()?;
        if kind.is_some() && !self.is_player(colour) {
            return Err(damaged(Damage::NeutralKind { name: Message::quoted(colour_name) }));
        }
        Ok(Piece::new(colour, kind))
    }

    pub fn marbles(&self, names: &[scalars::Marbles]) -> Read<Marbles> {
        let mut marbles = Marbles::NONE;
        for name in names {
            let (colour, kind) = name.colour_and_kind();
            let piece = self.piece(colour, kind)?;
            marbles = marbles.union(match kind {
                Some(_) => Marbles::only(piece),
                None => Marbles::of_colour(piece.colour()),
            });
        }
        Ok(marbles)
    }

    pub fn directions(&self, headings: &[Heading]) -> Read<Directions> {
        let directions: Directions = headings.iter().map(|heading| heading.direction()).collect();
        if directions.is_empty() || !directions.difference(self.directions).is_empty() {
            return Err(damaged(Damage::Direction));
        }
        Ok(directions)
    }

    pub fn region(&self, region: &wire::Region) -> Read<NamedRegion> {
        let bad_paint = || damaged(Damage::BadColour { name: Message::quoted(&region.name) });
        let tint = match (&region.paint, region.unmarked) {
            (None, false) => Tint::Automatic,
            (None, true) => Tint::Unmarked,
            (Some(css), false) => Tint::Paint(Paint::parse(&css.0).ok_or_else(bad_paint)?),
            (Some(_), true) => return Err(bad_paint()),
        };
        Ok(NamedRegion { name: region.name.clone(), cells: self.cells(&region.cells)?, tint })
    }
}
