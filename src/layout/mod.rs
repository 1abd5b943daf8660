//! Cells and lines for each kind of layout, centred on (0, 0).
//!
//! Layouts with a pitch are made at [`PITCH`] and scaled after compiling, so that the size
//! at which a board is printed can never change its game.

mod arcs;
mod floors;
mod free;
mod hex;
mod lattice;
mod rings;
mod square;
mod triangles;

use rustc_hash::FxHashSet;

pub(crate) use hex::rows_interlock;
pub(crate) use lattice::row_label;

use crate::board::{Cell, CellName, CellSet, Grid, Line, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::{self, Number};
use crate::{geometry, limits, text};

pub(crate) const PITCH: f64 = 20.0;

/// Every mistake in a layout statement.
type Built = Result<Layout, Vec<Diagnostic>>;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub grid: Grid,
    /// Names that would be cells, but for a gap in a picture or a `remove`.
    pub gaps: FxHashSet<CellName>,
    /// The highest floor, row and column, gaps included.
    pub extent: CellName,
    /// The names given to curves.
    pub curves: Vec<String>,
}

impl Layout {
    pub fn new(statement: &tree::Layout, span: Span) -> Built {
        use tree::Layout as Written;
        let built = match statement {
            Written::Square(across, up) => square::rectangle(*across, *up),
            Written::SquarePicture(picture) => square::picture(picture),
            Written::Hex(side) => hex::hexagon(*side),
            Written::HexTriangle(side) => hex::triangle(*side),
            Written::HexRhombus(across, up) => hex::rhombus(*across, *up),
            Written::HexPicture(picture) => hex::picture(picture),
            Written::Triangles(side) => triangles::triangle(*side),
            Written::TrianglesHexagon(side) => triangles::hexagon(*side),
            Written::Rings(rings, spokes) => rings::rings(*rings, *spokes),
            Written::Arcs(curves) => arcs::arcs(curves),
            Written::Free { cells, lines } => free::free(cells, lines),
        };
        let first_word = Span::new(span.start, span.start + "layout".len());
        let located =
            |fault: Diagnostic| if fault.span().is_some() { fault } else { fault.at(first_word) };
        let layout = built.map_err(|faults| faults.into_iter().map(located).collect::<Vec<_>>())?;
        if layout.grid.len() == 0 {
            let help = match layout.grid.tiling() {
                Tiling::Arcs => {
                    "Cells lie where curves cross or touch. Move the curves until some do."
                }
                Tiling::Free => "Add one, like `cell a1 at (0mm, 0mm)`.",
                _ => "Write an `o` for each cell.",
            };
            return Err(vec![
                Diagnostic::new(Code::BadLayout, "this layout has no cells", help).at(first_word),
            ]);
        }
        Ok(layout)
    }

    /// One cell: enough to go on looking for mistakes when the real layout has some.
    pub fn stand_in() -> Self {
        square::of_size(1, 1)
    }

    /// Puts the sites in the order of their names. Lines and supports refer to the given order.
    fn assemble(
        tiling: Tiling,
        sites: Vec<Site>,
        mut lines: Vec<Line>,
        gaps: FxHashSet<CellName>,
    ) -> Self {
        let mut sites: Vec<(usize, Site)> = sites.into_iter().enumerate().collect();
        sites.sort_by_key(|(_, site)| site.name);
        let mut renumbered = vec![Cell::new(0); sites.len()];
        for (new, (old, _)) in sites.iter().enumerate() {
            renumbered[*old] = Cell::new(new);
        }
        let mut sites: Vec<Site> = sites.into_iter().map(|(_, site)| site).collect();
        let supports = sites.iter_mut().flat_map(|site| site.rests_on.iter_mut().flatten());
        for cell in lines.iter_mut().flat_map(|line| &mut line.cells).chain(supports) {
            *cell = renumbered[cell.index()];
        }
        let names = sites.iter().map(|site| site.name).chain(gaps.iter().copied());
        let extent = names.fold(CellName::new(0, 1), |most, name| CellName {
            floor: most.floor.max(name.floor),
            row: most.row.max(name.row),
            column: most.column.max(name.column),
        });
        Self { grid: Grid::new(tiling, sites, lines), gaps, extent, curves: Vec::new() }
    }

    /// The final layout: without these cells and all that rests on them, and with ranks.
    pub fn cut(&self, removed: &CellSet) -> Self {
        let mut gaps = self.gaps.clone();
        let mut kept: Vec<Option<Cell>> = Vec::with_capacity(self.grid.len());
        let mut sites = Vec::new();
        for cell in self.grid.cells() {
            let mut site = self.grid.site(cell).clone();
            let carried = site.rests_on.iter_mut().flatten().all(|below| {
                kept[below.index()].inspect(|&renumbered| *below = renumbered).is_some()
            });
            if carried && !removed.contains(cell) {
                kept.push(Some(Cell::new(sites.len())));
                sites.push(site);
            } else {
                kept.push(None);
                gaps.insert(site.name);
            }
        }
        let columns = geometry::ranks(&sites.iter().map(|site| site.at.x).collect::<Vec<_>>());
        let rows = geometry::ranks(&sites.iter().map(|site| site.at.y).collect::<Vec<_>>());
        for (index, site) in sites.iter_mut().enumerate() {
            site.rank = [columns[index], rows[index]];
        }
        let mut lines = Vec::new();
        for line in self.grid.lines() {
            lines.extend(line.runs(|cell| kept[cell.index()].is_some()).into_iter().map(|run| {
                Line {
                    closed: line.closed && run.len() == line.cells.len(),
                    cells: run.iter().filter_map(|cell| kept[cell.index()]).collect(),
                    heading: line.heading,
                    bend: line.bend,
                    name: line.name.clone(),
                }
            }));
        }
        let grid = Grid::new(self.grid.tiling(), sites, lines);
        Self { grid, gaps, extent: self.extent, curves: self.curves.clone() }
    }
}

fn too_many_cells(count: impl std::fmt::Display) -> Diagnostic {
    let message = format!("this layout has {count} cells, and the limit is {}", limits::CELLS);
    Diagnostic::new(Code::TooLarge, message, "Make it smaller.")
}

/// A layout's two sizes, once the number of cells that they give is known to be within the limit.
fn sizes(
    first: Number,
    second: Number,
    cells: fn(u128, u128) -> u128,
) -> Result<(usize, usize), Vec<Diagnostic>> {
    if let Some(zero) = [first, second].into_iter().find(|size| size.value == 0) {
        let fault =
            Diagnostic::new(Code::BadValue, "a layout cannot have size 0", "Use 1 or more.");
        return Err(vec![fault.at(zero.span)]);
    }
    let count = cells(first.value.into(), second.value.into());
    if count > limits::CELLS as u128 {
        return Err(vec![too_many_cells(count).at(first.span.to(second.span))]);
    }
    Ok((first.value as usize, second.value as usize))
}

/// A length that must be more than nothing.
pub(crate) fn positive(length: tree::Length, what: &str) -> Result<f64, Diagnostic> {
    if length.value > geometry::SAME_POINT {
        return Ok(length.value);
    }
    let message = format!("a {what} of {} is too small", text::millimetres(length.value));
    Err(Diagnostic::new(Code::BadValue, message, "Make it more than 0.01 mm.").at(length.span))
}
