//! Cells and lines for each kind of layout, centred on (0, 0).
//!
//! Layouts with a pitch are made at [`PITCH`] and scaled after compiling, so that the size
//! at which a board is printed can never change its game.

mod arcs;
mod course;
mod curves;
mod cut;
mod floors;
mod free;
mod hex;
mod lattice;
mod picture;
mod points;
mod rings;
mod sizes;
mod square;
mod tiled;
mod tilings;
mod triangles;
mod wrap;

use rustc_hash::FxHashSet;

pub(crate) use free::passes_twice;
use picture::Drawn;
pub(crate) use picture::{RowFit, row_label};
pub(crate) use sizes::positive;
pub(crate) use tiled::line_limit;
pub(crate) use tilings::Pattern;

use crate::board::{Cell, CellName, Frame, Grid, Line, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::messages;
use crate::syntax::tree;

pub(crate) const PITCH: f64 = 20.0;

messages! {
    enum EmptyLayout {
        NoCells,
        ArcsHelp,
        FreeHelp,
        PictureHelp,
    }
}

/// A layout, or every mistake in its statement.
type Built = Result<Layout, Vec<Diagnostic>>;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub grid: Grid,
    /// Without the places between points, which may be millions.
    gaps: FxHashSet<CellName>,
    /// The highest floor, row and column, gaps included.
    pub extent: CellName,
    /// The names given to curves.
    pub curves: Vec<String>,
}

/// The columns and rows of the cells of a `shape`, which is drawn as a little layout.
pub(crate) fn shape(
    picture: &tree::Picture,
    fit: RowFit,
) -> Result<Vec<(i32, i32)>, Vec<Diagnostic>> {
    let layout = match fit {
        RowFit::Flush => square::picture(picture, Drawn::Shape)?,
        RowFit::Interlocked => hex::picture(picture, Drawn::Shape)?,
    };
    let names = layout.grid.sites().iter().map(|site| site.name);
    Ok(names.map(|name| (name.column.into(), name.row.into())).collect())
}

impl Layout {
    pub fn new(statement: &tree::Layout, span: Span) -> Built {
        use tree::Layout as Written;
        let built = match statement {
            Written::Square(across, up) => square::rectangle(*across, *up),
            Written::SquarePicture(picture) => square::picture(picture, Drawn::Layout),
            Written::Hex(side) => hex::hexagon(*side),
            Written::HexTriangle(side) => hex::triangle(*side),
            Written::HexRhombus(across, up) => hex::rhombus(*across, *up),
            Written::HexPicture(picture) => hex::picture(picture, Drawn::Layout),
            Written::Triangles(side) => triangles::triangle(*side),
            Written::TrianglesHexagon(side) => triangles::hexagon(*side),
            Written::Rings(rings, spokes) => rings::rings(*rings, *spokes),
            Written::Arcs(curves) => arcs::arcs(curves),
            Written::Free { cells, lines } => free::free(cells, lines),
            Written::Points(picture) => points::picture(picture),
            Written::Tiling { name, extent } => tiled::layout(name, *extent),
        };
        let first_word = Span::new(span.start, span.start + "layout".len());
        let located =
            |fault: Diagnostic| if fault.span().is_some() { fault } else { fault.at(first_word) };
        let layout = built.map_err(|faults| faults.into_iter().map(located).collect::<Vec<_>>())?;
        if layout.grid.len() == 0 {
            let help = match layout.grid.tiling() {
                Tiling::Arcs => EmptyLayout::ArcsHelp,
                Tiling::Free => EmptyLayout::FreeHelp,
                _ => EmptyLayout::PictureHelp,
            };
            let fault = Diagnostic::new(Code::BadLayout, EmptyLayout::NoCells, help);
            return Err(vec![fault.at(first_word)]);
        }
        Ok(layout)
    }

    /// One cell: enough to go on looking for mistakes when the real layout has some.
    pub fn stand_in() -> Self {
        square::of_size(1, 1)
    }

    /// Whether a name would be a cell, but for a gap in a picture or a `remove`.
    pub fn is_gap(&self, name: CellName) -> bool {
        let is_in_frame = self.grid.frame().is_some_and(|frame| frame.holds(name));
        self.gaps.contains(&name) || (is_in_frame && self.grid.find(name).is_none())
    }

    /// The same with more lines, after its own.
    pub fn with_lines(self, added: Vec<Line>) -> Self {
        if added.is_empty() {
            return self;
        }
        let lines = self.grid.lines().iter().cloned().chain(added).collect();
        let grid = Grid::new(self.grid.tiling(), self.grid.sites().to_vec(), lines);
        Self { grid: grid.framed(self.grid.frame()), ..self }
    }

    fn framed(self, frame: Frame) -> Self {
        Self { grid: self.grid.framed(Some(frame)), ..self }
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
}
