//! The images of one statement, each made from the one before.
//!
//! A mirror or a rotation carries a cell round a cycle, its orbit. That is worked out on paper once,
//! and afterwards looked up, whichever of its cells and however many statements ask for it.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::areas::Areas;
use super::image::{self, Motion, Transform};
use crate::board::{Cell, CellSet, Grid};
use crate::diagnostic::{Diagnostic, Span};
use crate::geometry::{Point, PointMap, SAME_POINT, distance};
use crate::syntax::tree::ImageKind;

pub(super) struct Orbits<'s> {
    grid: &'s Grid,
    places: OnceCell<Rc<PointMap<Cell>>>,
    /// For each mirror and rotation, the cell that follows each cell, where that is known.
    successors: FxHashMap<Motion, Vec<Option<Cell>>>,
    /// The same for the latest copy, which has no orbits.
    copied: Vec<Option<Cell>>,
}

pub(super) struct Images<'i> {
    pub motion: Motion,
    /// How many images it adds.
    pub count: u32,
    /// The cells that it takes.
    pub source: CellSet,
    pub first: Transform<'i>,
    grid: &'i Grid,
    successors: &'i mut [Option<Cell>],
}

impl<'s> Orbits<'s> {
    pub fn new(grid: &'s Grid) -> Self {
        Self { grid, places: OnceCell::new(), successors: FxHashMap::default(), copied: Vec::new() }
    }

    pub fn images(
        &mut self,
        kind: &ImageKind,
        areas: &Areas,
        span: Span,
    ) -> Result<Images<'_>, Diagnostic> {
        let grid = self.grid;
        image::check_layout(kind, grid, span)?;
        let source = match *kind {
            ImageKind::Copy { from, to, .. } => {
                let source = areas.range(from)?;
                areas.range(to)?;
                source
            }
            _ => areas.all(),
        };
        let motion = Motion::new(kind)?;
        let places = self.places.get_or_init(|| image::places(grid));
        let successors = match motion {
            Motion::Copy { .. } => {
                self.copied = vec![None; grid.len()];
                &mut self.copied
            }
            _ => self.successors.entry(motion).or_insert_with(|| vec![None; grid.len()]),
        };
        let first = Transform::new(grid, places.clone(), motion, 1);
        Ok(Images { motion, count: motion.images(), source, first, grid, successors })
    }
}

impl Images<'_> {
    /// The next image of a cell that holds the named kind of thing.
    #[inline]
    pub fn next(&mut self, cell: Cell, thing: &str) -> Result<Cell, Diagnostic> {
        self.successors[cell.index()].map_or_else(|| self.trace(cell, thing), Ok)
    }

    /// Each image is taken from the cell itself, so that rounding cannot add up round the orbit.
    fn trace(&mut self, cell: Cell, thing: &str) -> Result<Cell, Diagnostic> {
        if matches!(self.motion, Motion::Copy { .. }) {
            return Ok(*self.successors[cell.index()].insert(self.first.cell(cell, thing)?));
        }
        let is_pivot = matches!(self.motion, Motion::Rotate(_))
            && distance(self.grid.at(cell), Point::ZERO) <= SAME_POINT / 2.0;
        let mut orbit = vec![cell];
        for turn in 1..=if is_pivot { 0 } else { self.count } {
            orbit.push(self.first.cell_under(self.motion.affine(self.grid, turn), cell, thing)?);
        }
        orbit.push(cell);
        for step in orbit.windows(2) {
            self.successors[step[0].index()].get_or_insert(step[1]);
        }
        Ok(orbit[1])
    }

    /// Those of some cells whose images need to be made. In a long orbit two are enough: the first
    /// one's images fall on all the others, and the second one's come back to the first.
    pub fn representatives(
        &mut self,
        mut cells: Vec<Cell>,
        thing: &str,
    ) -> Result<Vec<Cell>, Diagnostic> {
        const SHORT_ORBIT: u32 = 8;
        if self.count < SHORT_ORBIT {
            return Ok(cells);
        }
        let mut leaders: Vec<Option<Cell>> = vec![None; self.grid.len()];
        for &leader in &cells {
            let mut cell = leader;
            while leaders[cell.index()].is_none() {
                leaders[cell.index()] = Some(leader);
                cell = self.next(cell, thing)?;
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
