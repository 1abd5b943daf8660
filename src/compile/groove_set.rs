//! The grooves drawn so far, and their images.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::image::Isometry;
use super::orbits::Images;
use crate::board::{Cell, CellName, Grid};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::messages;

messages! {
    enum BadGrooves {
        TooLong { limit: usize },
        TooLongHelp,
        ImageOffLine { from: CellName, to: CellName },
        ImageOffLineHelp,
    }
}

pub(super) struct GrooveSet<'s> {
    grid: &'s Grid,
    /// In the order in which they were drawn. None is ever taken out.
    list: Vec<Rc<[Cell]>>,
    known: FxHashSet<Rc<[Cell]>>,
    steps: usize,
    /// How many of the list already have their images under an isometry.
    imaged: FxHashMap<Isometry, usize>,
    /// For each cell, the grooves through it and its place on them. Only a copy needs this, so it
    /// covers just the first `indexed` of the list.
    through: Vec<Vec<(u32, u16)>>,
    indexed: usize,
    /// Every step along a line, both ways.
    neighbours: OnceCell<FxHashSet<(Cell, Cell)>>,
}

impl<'s> GrooveSet<'s> {
    pub fn new(grid: &'s Grid) -> Self {
        Self {
            grid,
            list: Vec::new(),
            known: FxHashSet::default(),
            steps: 0,
            imaged: FxHashMap::default(),
            through: Vec::new(),
            indexed: 0,
            neighbours: OnceCell::new(),
        }
    }

    /// In an order that does not depend on how they were drawn.
    pub fn finish(self) -> Vec<Vec<Cell>> {
        let mut grooves: Vec<Vec<Cell>> = self.list.iter().map(|groove| groove.to_vec()).collect();
        grooves.sort_unstable();
        grooves
    }

    pub fn contains(&self, groove: &[Cell]) -> bool {
        self.known.contains(groove)
    }

    pub fn is_overfull(&self) -> bool {
        self.steps > limits::GROOVE_STEPS
    }

    pub fn add(&mut self, groove: &[Cell]) -> Result<(), Diagnostic> {
        if self.contains(groove) {
            return Ok(());
        }
        self.steps += groove.len().saturating_sub(1);
        if self.is_overfull() {
            let cause = BadGrooves::TooLong { limit: limits::GROOVE_STEPS };
            return Err(Diagnostic::new(Code::TooLarge, cause, BadGrooves::TooLongHelp));
        }
        let groove: Rc<[Cell]> = groove.into();
        self.known.insert(groove.clone());
        self.list.push(groove);
        Ok(())
    }

    /// Says whether there was anything to make images of.
    pub fn add_images(&mut self, images: &mut Images) -> Result<bool, Diagnostic> {
        let done = self.imaged.get(&images.isometry).copied().unwrap_or(0);
        if matches!(images.isometry, Isometry::Copy { .. }) {
            self.imaged.insert(images.isometry, self.list.len());
            for piece in self.pieces(images, done) {
                self.add_image(&piece, images)?;
            }
            return Ok(images.source.iter().any(|cell| !self.through[cell.index()].is_empty()));
        }
        let mut originals = self.list[done..].to_vec();
        originals.sort_unstable();
        // An image's own images are the rest of its orbit, so they need not be made again.
        let mut made: FxHashSet<Vec<Cell>> = FxHashSet::default();
        for original in &originals {
            if made.contains(&original[..]) {
                continue;
            }
            let mut latest = original.to_vec();
            for _ in 0..images.count {
                latest = self.add_image(&latest, images)?;
                if !made.insert(latest.clone()) {
                    break;
                }
            }
        }
        self.imaged.insert(images.isometry, self.list.len());
        Ok(!self.list.is_empty())
    }

    fn add_image(&mut self, groove: &[Cell], images: &mut Images) -> Result<Vec<Cell>, Diagnostic> {
        let image: Vec<Cell> =
            groove.iter().map(|&cell| images.next(cell)).collect::<Result<_, _>>()?;
        if !self.contains(&image) {
            self.check_on_lines(&image)?;
            self.add(&image)?;
        }
        Ok(image)
    }

    fn check_on_lines(&self, image: &[Cell]) -> Result<(), Diagnostic> {
        let neighbours = self.neighbours.get_or_init(|| {
            let steps = self.grid.lines().iter().flat_map(|line| line.steps());
            steps.flat_map(|(a, b)| [(a, b), (b, a)]).collect()
        });
        let stray = image.windows(2).find(|step| !neighbours.contains(&(step[0], step[1])));
        let Some(step) = stray else { return Ok(()) };
        let from = self.grid.name(step[0]);
        let to = self.grid.name(step[1]);
        let cause = BadGrooves::ImageOffLine { from, to };
        let fault = Diagnostic::new(Code::ImageOffBoard, cause, BadGrooves::ImageOffLineHelp);
        Err(fault.on_cells([from, to]))
    }

    fn index_new_grooves(&mut self) {
        self.through.resize(self.grid.len(), Vec::new());
        for (index, groove) in self.list.iter().enumerate().skip(self.indexed) {
            for (place, cell) in groove.iter().enumerate() {
                self.through[cell.index()].push((index as u32, place as u16));
            }
        }
        self.indexed = self.list.len();
    }

    /// The stretches of groove that a copy takes, leaving out the first `done` grooves.
    fn pieces(&mut self, images: &Images, done: usize) -> Vec<Vec<Cell>> {
        self.index_new_grooves();
        let is_taken = |cell: &Cell| images.source.contains(*cell);
        let mut pieces = Vec::new();
        for cell in images.source.iter() {
            let latest_first = self.through[cell.index()].iter().rev();
            for &(index, place) in latest_first.take_while(|(index, _)| *index as usize >= done) {
                let (before, rest) = self.list[index as usize].split_at(usize::from(place));
                if !before.last().is_some_and(is_taken) {
                    pieces.push(rest.iter().copied().take_while(is_taken).collect());
                }
            }
        }
        pieces
    }
}
