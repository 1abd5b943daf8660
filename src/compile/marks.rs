//! A layer with at most one mark on each cell: the arrows, or the start marbles.

use rustc_hash::FxHashMap;

use super::image::Isometry;
use super::orbits::Images;
use crate::board::{Cell, CellSet};
use crate::diagnostic::{Diagnostic, Span};
use crate::messages::Message;
use crate::syntax::tree::Spanned;

/// With the statement that made it.
type Mark<T> = Option<Spanned<T>>;

pub(super) struct Marks<T> {
    on: Vec<Mark<T>>,
    /// Put off until the marks are read, so that a cell is written once however often it is
    /// covered.
    fills: Vec<(CellSet, Mark<T>)>,
    /// The images that have added nothing since the marks last changed, by their isometry and
    /// whether they pass marbles on. The value says whether they have anything to work on.
    idle: FxHashMap<(Isometry, bool), bool>,
}

/// How a kind of mark behaves in an image.
pub(super) trait Imaging<T> {
    /// Whether the image passes a marble on to the next player.
    fn passes_on(&self) -> bool;

    /// The next image of a mark whose original is on `from`.
    fn next(&self, images: &Images, from: Cell, mark: T) -> Result<T, Diagnostic>;

    /// What is wrong with an image that meets a different mark, unless the two come to the same.
    fn conflict(&self, from: Cell, to: Cell, image: T, held: T) -> Option<Message>;
}

impl<T: Copy + PartialEq> Marks<T> {
    pub fn new(cells: usize) -> Self {
        Self { on: vec![None; cells], fills: Vec::new(), idle: FxHashMap::default() }
    }

    pub fn fill(&mut self, cells: CellSet, mark: Mark<T>) {
        self.fills.push((cells, mark));
    }

    /// A picture's marks, which leave the other cells as they are.
    pub fn draw(&mut self, marks: impl IntoIterator<Item = (Cell, Mark<T>)>) {
        self.carry_out_fills();
        for (cell, mark) in marks.into_iter().filter(|(_, mark)| mark.is_some()) {
            self.set(cell, mark);
        }
    }

    pub fn finish(mut self) -> Vec<Mark<T>> {
        self.carry_out_fills();
        self.on
    }

    fn set(&mut self, cell: Cell, mark: Mark<T>) {
        let old = std::mem::replace(&mut self.on[cell.index()], mark);
        if !self.idle.is_empty() && old.map(|old| old.value) != mark.map(|new| new.value) {
            self.idle = FxHashMap::default();
        }
    }

    /// The latest fill wins, so they are taken backwards, each on the cells that are left.
    fn carry_out_fills(&mut self) {
        let mut covered = CellSet::default();
        while let Some((cells, mark)) = self.fills.pop() {
            for cell in cells.difference(&covered).iter() {
                self.set(cell, mark);
            }
            covered = covered.union(&cells);
        }
    }

    /// Says whether there was anything to make images of.
    pub fn add_images(
        &mut self,
        images: &mut Images,
        imaging: &impl Imaging<T>,
        span: Span,
    ) -> Result<bool, Diagnostic> {
        self.carry_out_fills();
        let key = (images.isometry, imaging.passes_on());
        if let Some(&has_originals) = self.idle.get(&key) {
            return Ok(has_originals);
        }
        let marked = images.source.iter().filter(|cell| self.on[cell.index()].is_some()).collect();
        let originals = images.representatives(marked)?;
        let mut latest: Vec<(Cell, T)> = originals
            .iter()
            .filter_map(|&cell| Some((cell, self.on[cell.index()]?.value)))
            .collect();
        let mut is_idle = true;
        for _ in 0..images.count {
            for (&from, (cell, mark)) in originals.iter().zip(&mut latest) {
                *cell = images.next(*cell)?;
                *mark = imaging.next(images, from, *mark)?;
                match self.on[cell.index()] {
                    None => {
                        self.set(*cell, Some(Spanned::new(*mark, span)));
                        is_idle = false;
                    }
                    Some(held) if held.value == *mark => {}
                    Some(held) => {
                        if let Some(cause) = imaging.conflict(from, *cell, *mark, held.value) {
                            return Err(images.conflict(cause, from, *cell));
                        }
                    }
                }
            }
        }
        if is_idle {
            self.idle.insert(key, !originals.is_empty());
        }
        Ok(!originals.is_empty())
    }
}
