//! What must hold of the frame, the cells, the lines and the grooves.

use super::{Contradiction, FURTHEST, repeated_cell};
use crate::board::{
    Cell, CellName, Design, Direction, Directions, Frame, Grid, Line, Shape, Site, Tiling, Wrap,
};
use crate::geometry::Point;
use crate::limits;

pub(super) fn faults(design: &Design) -> impl Iterator<Item = Contradiction> {
    let grid = &design.grid;
    let cells = grid.cells().filter_map(|cell| cell_fault(grid, cell));
    let lines = (1..).zip(grid.lines()).filter_map(|(number, line)| line_fault(grid, line, number));
    let grooves = (1..)
        .zip(&design.grooves)
        .filter(|(_, groove)| !is_path(grid, groove))
        .map(|(groove, _)| Contradiction::Groove { groove });
    frame_fault(grid).into_iter().chain(cells).chain(lines).chain(grooves)
}

fn frame_fault(grid: &Grid) -> Option<Contradiction> {
    let Some(Frame { columns, rows, wrap }) = grid.frame() else {
        return (grid.tiling() == Tiling::Points).then_some(Contradiction::Frame);
    };
    let framed_tiling = if wrap.is_any() { Tiling::Square } else { Tiling::Points };
    let least = Wrap::LEAST_ACROSS;
    if grid.tiling() != framed_tiling || usize::from(columns.max(rows)) > limits::CELLS {
        Some(Contradiction::Frame)
    } else if (wrap.east_west && columns < least) || (wrap.north_south && rows < least) {
        Some(Contradiction::SmallFrame { least })
    } else {
        None
    }
}

fn is_path(grid: &Grid, cells: &[Cell]) -> bool {
    !cells.is_empty()
        && repeated_cell(cells).is_none()
        && cells.windows(2).all(|step| grid.are_neighbours(step[0], step[1]))
}

fn is_far(point: Point) -> bool {
    point.x.abs().max(point.y.abs()) > FURTHEST
}

fn cell_fault(grid: &Grid, cell: Cell) -> Option<Contradiction> {
    let site = grid.site(cell);
    let tiling = grid.tiling();
    if is_far(site.at) || site.corners.iter().copied().any(is_far) {
        Some(Contradiction::FarCell { cell: site.name })
    } else if grid.frame().is_some_and(|frame| !frame.holds(site.name)) {
        Some(Contradiction::OutsideFrame { cell: site.name })
    } else if !has_fitting_shape(site, tiling) {
        Some(Contradiction::CellShape { cell: site.name })
    } else if !has_corners_round_centre(site) {
        Some(Contradiction::CellCorners { cell: site.name })
    } else if site.rank.iter().any(|&rank| rank == 0 || usize::from(rank) > grid.len()) {
        Some(Contradiction::CellRank { cell: site.name })
    } else if !rests_on_cells_below(grid, cell) {
        Some(Contradiction::CellSupport { cell: site.name })
    } else if tiling == Tiling::Points {
        headings_through(grid, cell)
            .is_none()
            .then_some(Contradiction::CellJoins { cell: site.name })
    } else if tiling.has_rows() && headings_through(grid, cell) != Some(tiling.any()) {
        Some(Contradiction::CellLines { cell: site.name })
    } else {
        None
    }
}

/// A tiling has only polygons, and no other layout has any.
fn has_fitting_shape(site: &Site, tiling: Tiling) -> bool {
    if tiling == Tiling::Tiles {
        site.shape == Shape::Polygon && (3..=limits::CORNERS).contains(&site.corners.len())
    } else {
        site.shape != Shape::Polygon && site.corners.is_empty()
    }
}

fn has_corners_round_centre(Site { at, corners, .. }: &Site) -> bool {
    let mut sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.all(|(&from, &to)| (from - *at).cross(to - *at) > 0.0)
}

/// Whether a cell rests on just what its name says: four cells, or on the ground none.
fn rests_on_cells_below(grid: &Grid, cell: Cell) -> bool {
    let site = grid.site(cell);
    let Some(below) = site.rests_on else { return site.name.floor == 1 };
    let under = |offset| {
        let beside = site.name.moved(offset)?;
        grid.find(CellName { floor: site.name.floor - 1, ..beside })
    };
    site.name.floor > 1 && below.map(Some) == [(0, 0), (1, 0), (0, 1), (1, 1)].map(under)
}

/// The directions in which lines pass through a cell, unless two lines share one.
fn headings_through(grid: &Grid, cell: Cell) -> Option<Directions> {
    let headings = grid.links(cell).iter().filter_map(|link| link.heading);
    let distinct: Directions = headings.clone().map(Some).collect();
    (headings.count() == distinct.iter().count()).then_some(distinct)
}

/// Whether a step goes as its heading says, where the cells' names tell.
fn keeps_heading(grid: &Grid, heading: Direction, from: CellName, to: CellName) -> bool {
    let (columns, rows) = heading.on_squares();
    match (grid.tiling(), grid.frame()) {
        (Tiling::Points, _) => {
            let far = i32::from(from.column.abs_diff(to.column).max(from.row.abs_diff(to.row)));
            from.moved((far * columns, far * rows)) == Some(to)
        }
        (Tiling::Square, Some(frame)) => frame.moved(from, (columns, rows)) == Some(to),
        (tiling, _) => tiling.offset(heading).is_none_or(|offset| from.moved(offset) == Some(to)),
    }
}

fn line_fault(grid: &Grid, line: &Line, number: usize) -> Option<Contradiction> {
    let strays = |(from, to)| {
        line.heading.is_some_and(|way| !keeps_heading(grid, way, grid.name(from), grid.name(to)))
    };
    if line.cells.is_empty() {
        Some(Contradiction::EmptyLine { line: number })
    } else if repeated_cell(&line.cells).is_some() {
        Some(Contradiction::LineRepeats { line: number })
    } else if line.added && (line.heading.is_some() || line.bend.is_some() || grid.floors() > 1) {
        Some(Contradiction::AddedLine { line: number })
    } else if !line.added && grid.tiling() == Tiling::Points && line.cells.len() < 2 {
        Some(Contradiction::LonePoint { line: number })
    } else if !line.added && !grid.tiling().any().contains(line.heading) {
        Some(Contradiction::LineHeading { line: number })
    } else if line.steps().any(strays) {
        Some(Contradiction::LineStrays { line: number })
    } else if line.bend.is_some_and(|bend| is_far(bend.centre)) {
        Some(Contradiction::FarBend { line: number })
    } else {
        None
    }
}
