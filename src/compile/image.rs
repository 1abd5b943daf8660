//! Mirror, rotate and copy, as isometries of the paper.

use std::f64::consts::TAU;
use std::rc::Rc;

use kurbo::Affine;

use super::numbers::{Counted, at_least};
use crate::board::{Cell, CellName, Direction, Grid, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, PointMap, SAME_POINT, Vec2, distance, unit};
use crate::layout::PITCH;
use crate::limits;
use crate::messages::messages;
use crate::syntax::tree::{CellRef, ImageKind, Spanned};

messages! {
    enum BadIsometry {
        NotSquare,
        NotSquareHelp,
        ManyWays { ways: u32 },
        ManyWaysHelp { limit: usize },
        Angle { degrees: String },
        AngleHelp,
        Size { width: u16, height: u16, room_width: u16, room_height: u16 },
        SizeHelp,
    }
}

/// What one `mirror`, `rotate` or `copy` does, to whichever layer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Isometry {
    LeftRight,
    TopBottom,
    Diagonal,
    /// So many equal turns about the centre.
    Rotate(u32),
    Copy {
        from: [CellName; 2],
        to: [CellName; 2],
        quarter_turns: u8,
    },
}

/// One image of an isometry.
pub(crate) struct Transform<'s> {
    grid: &'s Grid,
    places: Rc<PointMap<Cell>>,
    affine: Affine,
    /// The image of each direction, if the layout has one.
    directions: [Option<Direction>; 8],
}

fn clockwise(angle: f64) -> Affine {
    let Vec2 { x: cos, y: sin } = unit(angle);
    Affine::new([cos, -sin, sin, cos, 0.0, 0.0])
}

/// A map that works about one point, and carries it to another.
fn about(from: Point, affine: Affine, to: Point) -> Affine {
    Affine::translate(to.to_vec2()) * affine * Affine::translate(-from.to_vec2())
}

fn turned(direction: Direction, affine: Affine, tiling: Tiling) -> Option<Direction> {
    /// The cosine above which two directions are the same.
    const PARALLEL: f64 = 0.999_999;
    if tiling == Tiling::Rings {
        // Outward stays outward; only a mirror swaps clockwise and anticlockwise.
        let is_mirror = affine.determinant() < 0.0;
        let mirrored = Direction::ALL[(8 - direction as usize) % 8];
        return Some(if is_mirror { mirrored } else { direction });
    }
    let image = affine * unit(tiling.angle(direction)).to_point() - affine * Point::ZERO;
    tiling.any().iter().flatten().find(|&other| unit(tiling.angle(other)).dot(image) > PARALLEL)
}

/// Where a name lies on a square layout, whether or not there is a cell.
fn square_point(grid: &Grid, name: CellName) -> Point {
    let first = grid.site(Cell::new(0));
    let steps = |to: u16, from: u16| (f64::from(to) - f64::from(from)) * PITCH;
    first.at + Vec2::new(steps(name.column, first.name.column), steps(name.row, first.name.row))
}

/// The cell at a point of a square layout. Each floor lies half a cell further in than the last.
fn square_cell(grid: &Grid, point: Point, floor: u16) -> Option<Cell> {
    let from_a1 = (point - square_point(grid, CellName::new(0, 1))) / PITCH;
    let nearest = |steps: f64| (steps - f64::from(floor - 1) / 2.0 + 0.5) as u16;
    let name =
        CellName { floor, row: nearest(from_a1.y).checked_add(1)?, column: nearest(from_a1.x) };
    grid.find(name).filter(|&cell| distance(grid.at(cell), point) <= SAME_POINT)
}

pub(super) fn check_layout(kind: &ImageKind, grid: &Grid, span: Span) -> Result<(), Diagnostic> {
    let needs_squares = matches!(kind, ImageKind::Diagonal | ImageKind::Copy { .. });
    if needs_squares && !matches!(grid.tiling(), Tiling::Square | Tiling::Points) {
        let fault =
            Diagnostic::new(Code::WrongLayout, BadIsometry::NotSquare, BadIsometry::NotSquareHelp);
        return Err(fault.at(span));
    }
    Ok(())
}

/// The cells by where they lie on the paper.
pub(super) fn places(grid: &Grid) -> Rc<PointMap<Cell>> {
    let mut places = PointMap::new();
    for cell in grid.cells() {
        places.insert(grid.at(cell), cell);
    }
    Rc::new(places)
}

impl Isometry {
    pub fn new(kind: &ImageKind) -> Result<Self, Diagnostic> {
        match *kind {
            ImageKind::LeftRight => Ok(Self::LeftRight),
            ImageKind::TopBottom => Ok(Self::TopBottom),
            ImageKind::Diagonal => Ok(Self::Diagonal),
            ImageKind::Rotate(ways) if ways.value as usize > limits::CELLS => {
                let cause = BadIsometry::ManyWays { ways: ways.value };
                let help = BadIsometry::ManyWaysHelp { limit: limits::CELLS };
                Err(Diagnostic::new(Code::TooLarge, cause, help).at(ways.span))
            }
            ImageKind::Rotate(ways) => at_least(2, ways, Counted::Ways).map(Self::Rotate),
            ImageKind::Copy { from, to, degrees } => copy(from, to, degrees),
        }
    }

    /// How many images it adds.
    pub fn images(self) -> u32 {
        if let Self::Rotate(ways) = self { ways - 1 } else { 1 }
    }

    /// What makes the image with this number, counted from 1.
    pub fn affine(self, grid: &Grid, image: u32) -> Affine {
        match self {
            Self::LeftRight => Affine::FLIP_X,
            Self::TopBottom => Affine::FLIP_Y,
            Self::Diagonal => {
                let corner = square_point(grid, CellName::new(0, 1));
                about(corner, Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]), corner)
            }
            Self::Rotate(ways) => clockwise(TAU * f64::from(image) / f64::from(ways)),
            Self::Copy { from, to, quarter_turns } => {
                let middle =
                    |[a, b]: [CellName; 2]| square_point(grid, a).midpoint(square_point(grid, b));
                about(middle(from), clockwise(TAU * f64::from(quarter_turns) / 4.0), middle(to))
            }
        }
    }
}

fn copy(
    from: [CellRef; 2],
    to: [CellRef; 2],
    degrees: Option<Spanned<f64>>,
) -> Result<Isometry, Diagnostic> {
    let quarter_turns = match degrees {
        Some(degrees) => quarter_turns(degrees)?,
        None => 0,
    };
    let [mut width, mut height] = size(from);
    if quarter_turns % 2 == 1 {
        std::mem::swap(&mut width, &mut height);
    }
    let [room_width, room_height] = size(to);
    if width != room_width || height != room_height {
        let cause = BadIsometry::Size { width, height, room_width, room_height };
        let fault = Diagnostic::new(Code::ImageOffBoard, cause, BadIsometry::SizeHelp);
        return Err(fault.at(to[0].span.to(to[1].span)));
    }
    let names = |corners: [CellRef; 2]| corners.map(|corner| corner.value);
    Ok(Isometry::Copy { from: names(from), to: names(to), quarter_turns })
}

fn quarter_turns(degrees: Spanned<f64>) -> Result<u8, Diagnostic> {
    if degrees.value % 90.0 != 0.0 {
        let cause = BadIsometry::Angle { degrees: degrees.value.to_string() };
        return Err(Diagnostic::new(Code::BadValue, cause, BadIsometry::AngleHelp).at(degrees.span));
    }
    Ok((degrees.value / 90.0).rem_euclid(4.0) as u8)
}

/// The columns and rows of a range.
fn size([a, b]: [CellRef; 2]) -> [u16; 2] {
    [a.value.column.abs_diff(b.value.column) + 1, a.value.row.abs_diff(b.value.row) + 1]
}

impl<'s> Transform<'s> {
    pub(super) fn new(
        grid: &'s Grid,
        places: Rc<PointMap<Cell>>,
        isometry: Isometry,
        image: u32,
    ) -> Self {
        let affine = isometry.affine(grid, image);
        let directions = Direction::ALL.map(|direction| turned(direction, affine, grid.tiling()));
        Self { grid, places, affine, directions }
    }

    /// The image of a cell, unless it falls where there is none.
    pub fn cell(&self, cell: Cell) -> Option<Cell> {
        self.cell_under(self.affine, cell)
    }

    /// The same for another image on this grid.
    pub(super) fn cell_under(&self, affine: Affine, cell: Cell) -> Option<Cell> {
        let point = affine * self.grid.at(cell);
        match self.grid.tiling() {
            Tiling::Square => square_cell(self.grid, point, self.grid.name(cell).floor),
            _ => self.places.near(point).next(),
        }
    }

    /// The image of a direction, unless no line runs that way.
    pub fn direction(&self, direction: Direction) -> Option<Direction> {
        self.directions[direction as usize]
    }
}
