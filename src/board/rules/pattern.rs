//! The picture of a `shape` condition, in all its turns and mirror images.

use crate::board::{Cell, Grid, Tiling};

/// Columns and rows, as cell names count them.
type Offset = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    /// The distinct images, the one as drawn first. Each is in cell order, and begins at (0, 0).
    images: Vec<Vec<Offset>>,
}

impl Pattern {
    /// From the columns and rows of a picture's cells on a square or hex layout, wherever it lies.
    pub fn new(tiling: Tiling, cells: &[Offset]) -> Self {
        let is_hex = tiling == Tiling::Hex;
        let turned = |(column, row): Offset| (-row, if is_hex { column + row } else { column });
        let mut image = cells.to_vec();
        let mut images = Vec::new();
        for _ in 0..if is_hex { 6 } else { 4 } {
            let mirrored: Vec<Offset> = image.iter().map(|&(column, row)| (row, column)).collect();
            for candidate in [anchored(&image), anchored(&mirrored)] {
                if !images.contains(&candidate) {
                    images.push(candidate);
                }
            }
            image = image.into_iter().map(turned).collect();
        }
        Self { images }
    }

    /// As it was drawn, measured from its first cell.
    pub fn offsets(&self) -> &[Offset] {
        &self.images[0]
    }

    /// The images whose first cell is `anchor`: for each of their cells, the board's, if it has one.
    pub fn placed_at<'p>(
        &'p self,
        grid: &'p Grid,
        anchor: Cell,
    ) -> impl Iterator<Item = impl Iterator<Item = Option<Cell>> + Clone + use<'p>> + use<'p> {
        let name = grid.name(anchor);
        let cell_at = move |&offset: &Offset| grid.find(name.moved(offset)?);
        self.images.iter().map(move |image| image.iter().map(cell_at))
    }

    /// Every set of cells that has this shape.
    pub fn placements<'p>(&'p self, grid: &'p Grid) -> impl Iterator<Item = Vec<Cell>> + use<'p> {
        grid.cells().flat_map(|anchor| self.placed_at(grid, anchor).filter_map(Iterator::collect))
    }
}

fn anchored(cells: &[Offset]) -> Vec<Offset> {
    let mut cells = cells.to_vec();
    cells.sort_unstable_by_key(|&(column, row)| (row, column));
    cells.dedup();
    let (first_column, first_row) = cells.first().copied().unwrap_or_default();
    cells.into_iter().map(|(column, row)| (column - first_column, row - first_row)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tetromino has 1, 2, 4 or 8 fixed forms, 19 in all (OEIS A001168); the trihexes have 11
    /// (A001207).
    #[test]
    fn the_images_are_the_fixed_polyforms() {
        let count = |tiling, shapes: &[&[Offset]]| -> usize {
            shapes.iter().map(|cells| Pattern::new(tiling, cells).images.len()).sum()
        };
        let tetrominoes: [&[Offset]; 5] = [
            &[(0, 0), (1, 0), (2, 0), (3, 0)],
            &[(0, 0), (1, 0), (0, 1), (1, 1)],
            &[(0, 0), (1, 0), (2, 0), (1, 1)],
            &[(0, 0), (1, 0), (2, 0), (2, 1)],
            &[(0, 0), (1, 0), (1, 1), (2, 1)],
        ];
        assert_eq!(count(Tiling::Square, &tetrominoes), 19);
        let trihexes: [&[Offset]; 3] =
            [&[(0, 0), (1, 0), (2, 0)], &[(0, 0), (1, 0), (0, 1)], &[(0, 0), (1, 0), (1, 1)]];
        assert_eq!(count(Tiling::Hex, &trihexes), 11);
    }
}
