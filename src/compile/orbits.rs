//! The images of one statement, each made from the one before.
//!
//! A mirror or a rotation carries a cell round a cycle, its orbit. That is worked out on paper
//! once, and afterwards looked up, whichever of its cells and however many statements ask.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::areas::Areas;
use super::image::{self, Isometry, Transform};
use crate::board::{Cell, CellName, CellSet, Grid};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, PointMap, SAME_POINT, distance};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Image, ImageKind, Layer};

messages! {
    /// An image that has no place to go.
    enum StrayImage {
        Arrow { cell: CellName },
        Groove { cell: CellName },
        Marble { cell: CellName },
        Help,
        ConflictHelp { cell: CellName },
    }
}

pub(super) struct Orbits<'s> {
    grid: &'s Grid,
    places: OnceCell<Rc<PointMap<Cell>>>,
    /// For each mirror and rotation, the cell that follows each cell, where that is known.
    successors: FxHashMap<Isometry, Vec<Option<Cell>>>,
    /// The same for the latest copy, which has no orbits.
    copied: Vec<Option<Cell>>,
}

pub(super) struct Images<'i> {
    pub isometry: Isometry,
    /// How many images it adds.
    pub count: u32,
    /// The cells that it takes.
    pub source: CellSet,
    pub first: Transform<'i>,
    layer: Layer,
    grid: &'i Grid,
    successors: &'i mut [Option<Cell>],
}

impl<'s> Orbits<'s> {
    pub fn new(grid: &'s Grid) -> Self {
        Self { grid, places: OnceCell::new(), successors: FxHashMap::default(), copied: Vec::new() }
    }

    pub fn images(
        &mut self,
        written: &Image,
        areas: &Areas,
        span: Span,
    ) -> Result<Images<'_>, Diagnostic> {
        let grid = self.grid;
        let kind = &written.kind;
        image::check_layout(kind, grid, span)?;
        let source = match *kind {
            ImageKind::Copy { from, to, .. } => {
                let source = areas.range(from)?;
                areas.range(to)?;
                source
            }
            _ => areas.all(),
        };
        let isometry = Isometry::new(kind)?;
        let places = self.places.get_or_init(|| image::places(grid));
        let successors = match isometry {
            Isometry::Copy { .. } => {
                self.copied = vec![None; grid.len()];
                &mut self.copied
            }
            _ => self.successors.entry(isometry).or_insert_with(|| vec![None; grid.len()]),
        };
        let first = Transform::new(grid, places.clone(), isometry, 1);
        let count = isometry.images();
        Ok(Images { isometry, count, source, first, layer: written.layer, grid, successors })
    }
}

impl Images<'_> {
    /// The next image of a cell.
    #[inline]
    pub fn next(&mut self, cell: Cell) -> Result<Cell, Diagnostic> {
        match self.successors[cell.index()] {
            Some(known) => Ok(known),
            None => self.trace(cell).ok_or_else(|| self.off_board(cell)),
        }
    }

    /// Each image is taken from the cell itself, so that rounding cannot add up round the orbit.
    fn trace(&mut self, cell: Cell) -> Option<Cell> {
        if matches!(self.isometry, Isometry::Copy { .. }) {
            self.successors[cell.index()] = self.first.cell(cell);
            return self.successors[cell.index()];
        }
        let is_pivot = matches!(self.isometry, Isometry::Rotate(_))
            && distance(self.grid.at(cell), Point::ZERO) <= SAME_POINT / 2.0;
        let mut orbit = vec![cell];
        if !is_pivot {
            for image in 1..=self.count {
                orbit.push(self.first.cell_under(self.isometry.affine(self.grid, image), cell)?);
            }
        }
        orbit.push(cell);
        for step in orbit.windows(2) {
            self.successors[step[0].index()].get_or_insert(step[1]);
        }
        Some(orbit[1])
    }

    fn off_board(&self, original: Cell) -> Diagnostic {
        let cell = self.grid.name(original);
        let cause = match self.layer {
            Layer::Arrows => StrayImage::Arrow { cell },
            Layer::Grooves => StrayImage::Groove { cell },
            Layer::Start => StrayImage::Marble { cell },
        };
        Diagnostic::new(Code::ImageOffBoard, cause, StrayImage::Help).on_cells([cell])
    }

    /// The fault of an image that falls on a cell with something else on it.
    pub fn conflict(&self, cause: Message, from: Cell, to: Cell) -> Diagnostic {
        let help = StrayImage::ConflictHelp { cell: self.grid.name(to) };
        let cells = [from, to].map(|cell| self.grid.name(cell));
        Diagnostic::new(Code::ImageConflict, cause, help).on_cells(cells)
    }

    /// Those of some cells whose images need to be made. In a long orbit two are enough: the first
    /// one's images fall on all the others, and the second one's come back to the first.
    pub fn representatives(&mut self, mut cells: Vec<Cell>) -> Result<Vec<Cell>, Diagnostic> {
        const SHORT_ORBIT: u32 = 8;
        if self.count < SHORT_ORBIT {
            return Ok(cells);
        }
        let mut leaders: Vec<Option<Cell>> = vec![None; self.grid.len()];
        for &leader in &cells {
            let mut cell = leader;
            while leaders[cell.index()].is_none() {
                leaders[cell.index()] = Some(leader);
                cell = self.next(cell)?;
            }
        }
        let mut members = vec![0_u16; self.grid.len()];
        cells.retain(|&cell| {
            let count = &mut members[leaders[cell.index()].unwrap_or(cell).index()];
            *count += 1;
            *count <= 2
        });
        Ok(cells)
    }
}
