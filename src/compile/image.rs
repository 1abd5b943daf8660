//! Mirror, rotate and copy, as motions of the paper.

use std::f64::consts::TAU;
use std::rc::Rc;

use kurbo::Affine;

use super::regions::Regions;
use crate::board::{Cell, CellName, CellSet, Direction, Grid, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, PointMap, Vec2, unit};
use crate::layout::PITCH;
use crate::limits;
use crate::syntax::tree::{CellRef, ImageKind, Spanned};

pub(crate) struct Transform<'s> {
    grid: &'s Grid,
    places: Rc<PointMap<Cell>>,
    motion: Affine,
    /// The image of each direction, if the layout has one.
    directions: [Option<Direction>; 8],
    /// For a copy, the cells that it takes.
    source: Option<CellSet>,
}

fn clockwise(angle: f64) -> Affine {
    let Vec2 { x: cos, y: sin } = unit(angle);
    Affine::new([cos, -sin, sin, cos, 0.0, 0.0])
}

/// A motion that works about one point, and carries it to another.
fn about(from: Point, motion: Affine, to: Point) -> Affine {
    Affine::translate(to.to_vec2()) * motion * Affine::translate(-from.to_vec2())
}

fn turned(direction: Direction, motion: Affine, tiling: Tiling) -> Option<Direction> {
    if tiling == Tiling::Rings {
        // Outward stays outward; only a mirror swaps clockwise and anticlockwise.
        return Some(if motion.determinant() < 0.0 { Direction::ALL[(8 - direction as usize) % 8] } else { direction });
    }
    let image = motion * unit(tiling.angle(direction)).to_point() - motion * Point::ZERO;
    tiling.any().iter().flatten().find(|&other| unit(tiling.angle(other)).dot(image) > 0.999_999)
}

/// Where a name lies on a square layout, whether or not there is a cell.
fn square_point(grid: &Grid, name: CellName) -> Point {
    let first = grid.site(Cell::new(0));
    let steps = |to: u16, from: u16| (f64::from(to) - f64::from(from)) * PITCH;
    first.at + Vec2::new(steps(name.column, first.name.column), steps(name.row, first.name.row))
}

/// One transform for each image that the statement adds. Only a copy needs the regions.
pub(super) fn transforms<'s>(
    kind: &ImageKind,
    grid: &'s Grid,
    regions: Option<&Regions>,
    span: Span,
) -> Result<Vec<Transform<'s>>, Diagnostic> {
    if matches!(kind, ImageKind::Diagonal | ImageKind::Copy { .. }) && grid.tiling() != Tiling::Square {
        let help = "On this layout use `mirror` with `left-right` or `top-bottom`, or `rotate`.";
        return Err(Diagnostic::new(Code::WrongLayout, "this works only on a square layout", help).at(span));
    }
    let mut source = None;
    let motions = match *kind {
        ImageKind::LeftRight => vec![Affine::FLIP_X],
        ImageKind::TopBottom => vec![Affine::FLIP_Y],
        ImageKind::Diagonal => {
            let corner = square_point(grid, CellName::new(0, 1));
            vec![about(corner, Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]), corner)]
        }
        ImageKind::Rotate(ways) if ways.value as usize > limits::CELLS => {
            let message = format!("no layout looks the same in {} ways", ways.value);
            return Err(
                Diagnostic::new(Code::TooLarge, message, format!("The limit is {}.", limits::CELLS)).at(ways.span)
            );
        }
        ImageKind::Rotate(ways) => {
            let ways = super::rules::at_least(2, ways, "ways")?;
            (1..ways).map(|turn| clockwise(TAU * f64::from(turn) / f64::from(ways))).collect()
        }
        ImageKind::Copy { from, to, degrees } => {
            source = regions
                .map(|regions| regions.range(from).and_then(|cells| regions.range(to).map(|_| cells)))
                .transpose()?;
            vec![copy(grid, from, to, degrees)?]
        }
    };
    let mut places = PointMap::new();
    for cell in grid.cells() {
        places.insert(grid.at(cell), cell);
    }
    let places = Rc::new(places);
    Ok(motions
        .into_iter()
        .map(|motion| Transform {
            grid,
            places: places.clone(),
            motion,
            directions: Direction::ALL.map(|direction| turned(direction, motion, grid.tiling())),
            source: source.clone(),
        })
        .collect())
}

fn copy(
    grid: &Grid,
    from: [CellRef; 2],
    to: [CellRef; 2],
    degrees: Option<Spanned<f64>>,
) -> Result<Affine, Diagnostic> {
    let turn = degrees.map_or(0.0, |degrees| degrees.value);
    if turn % 90.0 != 0.0 {
        let fault =
            Diagnostic::new(Code::BadValue, format!("a copy cannot turn by {turn} degrees"), "Use 90, 180 or 270.");
        return Err(fault.at(degrees.map(|degrees| degrees.span)));
    }
    let size =
        |[a, b]: [CellRef; 2]| (a.value.column.abs_diff(b.value.column) + 1, a.value.row.abs_diff(b.value.row) + 1);
    let ((across, up), room) = (size(from), size(to));
    let needed = if turn % 180.0 == 0.0 { (across, up) } else { (up, across) };
    if needed != room {
        let message = format!("the copy is {} x {}, but this range is {} x {}", needed.0, needed.1, room.0, room.1);
        let help = "Make the second range the size of the first, as it lies after any turn.";
        return Err(Diagnostic::new(Code::ImageOffBoard, message, help).at(to[0].span.to(to[1].span)));
    }
    let middle = |[a, b]: [CellRef; 2]| square_point(grid, a.value).midpoint(square_point(grid, b.value));
    Ok(about(middle(from), clockwise(turn.to_radians()), middle(to)))
}

impl Transform<'_> {
    pub fn covers(&self, cell: Cell) -> bool {
        self.source.as_ref().is_none_or(|source| source.contains(cell))
    }

    /// The image of a cell that holds the named kind of thing.
    pub fn cell(&self, cell: Cell, thing: &str) -> Result<Cell, Diagnostic> {
        let name = self.grid.name(cell);
        let mut there = self.places.near(self.motion * self.grid.at(cell));
        there.find(|&image| self.grid.name(image).floor == name.floor).ok_or_else(|| {
            let message = format!("the image of the {thing} on {name} falls where there is no cell");
            let help = "The board does not have that symmetry there. Draw that part after this line instead.";
            Diagnostic::new(Code::ImageOffBoard, message, help).on_cells([name])
        })
    }

    pub fn direction(&self, cell: Cell, direction: Direction) -> Result<Direction, Diagnostic> {
        self.directions[direction as usize].ok_or_else(|| {
            let name = self.grid.name(cell);
            let message = format!("the image of the arrow on {name} points where no line runs");
            Diagnostic::new(Code::ImageOffBoard, message, "Rotate in a number of ways that suits the layout.")
                .on_cells([name])
        })
    }

    pub fn conflict(&self, from: Cell, to: Cell, image: &str, held: &str) -> Diagnostic {
        let (from, to) = (self.grid.name(from), self.grid.name(to));
        let message = format!("the image of {from} puts {image} on {to}, which already has {held}");
        let help = format!("Draw {to} after this line, or leave it out of what is drawn before.");
        Diagnostic::new(Code::ImageConflict, message, help).on_cells([from, to])
    }
}
