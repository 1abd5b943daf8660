//! The grooves drawn so far, and their images.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::image::Motion;
use super::orbits::Images;
use crate::board::{Cell, Grid};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;

pub(super) struct GrooveSet<'s> {
    grid: &'s Grid,
    /// In the order in which they were drawn. None is ever taken out.
    list: Vec<Rc<[Cell]>>,
    known: FxHashSet<Rc<[Cell]>>,
    steps: usize,
    /// How many of the list already have their images under a motion.
    imaged: FxHashMap<Motion, usize>,
    /// For each cell, the grooves through it and its place on them, for the first `indexed` of the list.
    through: Vec<Vec<(u32, u16)>>,
    indexed: usize,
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
            let message =
                format!("the grooves have more than {} steps in all", limits::GROOVE_STEPS);
            return Err(Diagnostic::new(
                Code::TooLarge,
                message,
                "That is the limit; draw fewer or shorter ones.",
            ));
        }
        let groove: Rc<[Cell]> = groove.into();
        self.known.insert(groove.clone());
        self.list.push(groove);
        Ok(())
    }

    /// Says whether there was anything to make images of.
    pub fn add_images(&mut self, images: &mut Images) -> Result<bool, Diagnostic> {
        let done = self.imaged.get(&images.motion).copied().unwrap_or(0);
        if matches!(images.motion, Motion::Copy { .. }) {
            self.imaged.insert(images.motion, self.list.len());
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
        self.imaged.insert(images.motion, self.list.len());
        Ok(!self.list.is_empty())
    }

    fn add_image(&mut self, groove: &[Cell], images: &mut Images) -> Result<Vec<Cell>, Diagnostic> {
        let grid = self.grid;
        let image: Vec<Cell> =
            groove.iter().map(|&cell| images.next(cell, "groove")).collect::<Result<_, _>>()?;
        if self.contains(&image) {
            return Ok(image);
        }
        let neighbours = self.neighbours.get_or_init(|| {
            grid.lines()
                .iter()
                .flat_map(|line| line.steps())
                .flat_map(|(a, b)| [(a, b), (b, a)])
                .collect()
        });
        if let Some(step) = image.windows(2).find(|step| !neighbours.contains(&(step[0], step[1])))
        {
            let (from, to) = (grid.name(step[0]), grid.name(step[1]));
            let message = format!(
                "the image of a groove would run from {from} to {to}, where there is no line"
            );
            let help = "Take this line away, and draw the other grooves one by one.";
            return Err(Diagnostic::new(Code::ImageOffBoard, message, help).on_cells([from, to]));
        }
        self.add(&image)?;
        Ok(image)
    }

    /// The stretches of groove that a copy takes, leaving out the first `done` grooves.
    fn pieces(&mut self, images: &Images, done: usize) -> Vec<Vec<Cell>> {
        self.through.resize(self.grid.len(), Vec::new());
        for (index, groove) in self.list.iter().enumerate().skip(self.indexed) {
            for (place, cell) in groove.iter().enumerate() {
                self.through[cell.index()].push((index as u32, place as u16));
            }
        }
        self.indexed = self.list.len();
        let is_taken = |cell: &Cell| images.source.contains(*cell);
        let mut pieces = Vec::new();
        for cell in images.source.iter() {
            for &(index, place) in self.through[cell.index()]
                .iter()
                .rev()
                .take_while(|(index, _)| *index as usize >= done)
            {
                let (before, rest) = self.list[index as usize].split_at(usize::from(place));
                if !before.last().is_some_and(is_taken) {
                    pieces.push(rest.iter().copied().take_while(is_taken).collect());
                }
            }
        }
        pieces
    }
}
