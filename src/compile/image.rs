//! Mirror, rotate and copy, as motions of the paper.

use std::f64::consts::TAU;
use std::rc::Rc;

use kurbo::Affine;

use super::numbers::{Counted, at_least};
use crate::board::{Cell, CellName, Direction, Grid, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{Point, PointMap, SAME_POINT, Vec2, distance, unit};
use crate::layout::PITCH;
use crate::limits;
use crate::syntax::tree::{CellRef, ImageKind, Spanned};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Motion {
    LeftRight,
    TopBottom,
    Diagonal,
    Rotate(u32),
    Copy { from: [CellName; 2], to: [CellName; 2], quarter_turns: u8 },
}

/// One image of a motion.
pub(crate) struct Transform<'s> {
    grid: &'s Grid,
    places: Rc<PointMap<Cell>>,
    motion: Affine,
    /// The image of each direction, if the layout has one.
    directions: [Option<Direction>; 8],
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
        return Some(if motion.determinant() < 0.0 {
            Direction::ALL[(8 - direction as usize) % 8]
        } else {
            direction
        });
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

/// The cell at a point of a square layout. Each floor lies half a cell further in than the one below.
fn square_cell(grid: &Grid, point: Point, floor: u16) -> Option<Cell> {
    let from_a1 = (point - square_point(grid, CellName::new(0, 1))) / PITCH;
    let nearest = |steps: f64| (steps - f64::from(floor - 1) / 2.0 + 0.5) as u16;
    let name =
        CellName { floor, row: nearest(from_a1.y).checked_add(1)?, column: nearest(from_a1.x) };
    grid.find(name).filter(|&cell| distance(grid.at(cell), point) <= SAME_POINT)
}

pub(super) fn check_layout(kind: &ImageKind, grid: &Grid, span: Span) -> Result<(), Diagnostic> {
    if matches!(kind, ImageKind::Diagonal | ImageKind::Copy { .. })
        && grid.tiling() != Tiling::Square
    {
        let help = "On this layout use `mirror` with `left-right` or `top-bottom`, or `rotate`.";
        return Err(
            Diagnostic::new(Code::WrongLayout, "this works only on a square layout", help).at(span)
        );
    }
    Ok(())
}

pub(super) fn places(grid: &Grid) -> Rc<PointMap<Cell>> {
    let mut places = PointMap::new();
    for cell in grid.cells() {
        places.insert(grid.at(cell), cell);
    }
    Rc::new(places)
}

impl Motion {
    pub fn new(kind: &ImageKind) -> Result<Self, Diagnostic> {
        match *kind {
            ImageKind::LeftRight => Ok(Self::LeftRight),
            ImageKind::TopBottom => Ok(Self::TopBottom),
            ImageKind::Diagonal => Ok(Self::Diagonal),
            ImageKind::Rotate(ways) if ways.value as usize > limits::CELLS => {
                let message = format!("no layout looks the same in {} ways", ways.value);
                Err(Diagnostic::new(
                    Code::TooLarge,
                    message,
                    format!("The limit is {}.", limits::CELLS),
                )
                .at(ways.span))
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
) -> Result<Motion, Diagnostic> {
    let turn = degrees.map_or(0.0, |degrees| degrees.value);
    if turn % 90.0 != 0.0 {
        let fault = Diagnostic::new(
            Code::BadValue,
            format!("a copy cannot turn by {turn} degrees"),
            "Use 90, 180 or 270.",
        );
        return Err(fault.at(degrees.map(|degrees| degrees.span)));
    }
    let size = |[a, b]: [CellRef; 2]| {
        (a.value.column.abs_diff(b.value.column) + 1, a.value.row.abs_diff(b.value.row) + 1)
    };
    let ((across, up), room) = (size(from), size(to));
    let needed = if turn % 180.0 == 0.0 { (across, up) } else { (up, across) };
    if needed != room {
        let message = format!(
            "the copy is {} x {}, but this range is {} x {}",
            needed.0, needed.1, room.0, room.1
        );
        let help = "Make the second range the size of the first, as it lies after any turn.";
        return Err(
            Diagnostic::new(Code::ImageOffBoard, message, help).at(to[0].span.to(to[1].span))
        );
    }
    let names = |corners: [CellRef; 2]| corners.map(|corner| corner.value);
    Ok(Motion::Copy {
        from: names(from),
        to: names(to),
        quarter_turns: (turn / 90.0).rem_euclid(4.0) as u8,
    })
}

impl<'s> Transform<'s> {
    pub(super) fn new(
        grid: &'s Grid,
        places: Rc<PointMap<Cell>>,
        motion: Motion,
        image: u32,
    ) -> Self {
        let motion = motion.affine(grid, image);
        Self {
            grid,
            places,
            motion,
            directions: Direction::ALL.map(|direction| turned(direction, motion, grid.tiling())),
        }
    }

    /// The image of a cell that holds the named kind of thing.
    pub fn cell(&self, cell: Cell, thing: &str) -> Result<Cell, Diagnostic> {
        self.cell_under(self.motion, cell, thing)
    }

    pub(super) fn cell_under(
        &self,
        motion: Affine,
        cell: Cell,
        thing: &str,
    ) -> Result<Cell, Diagnostic> {
        let name = self.grid.name(cell);
        let point = motion * self.grid.at(cell);
        let image = match self.grid.tiling() {
            Tiling::Square => square_cell(self.grid, point, name.floor),
            _ => self.places.near(point).next(),
        };
        image.ok_or_else(|| {
            let message = format!("the image of the {thing} on {name} falls where there is no cell");
            let help = "The board does not have that symmetry there. Draw that part after this line instead.";
            Diagnostic::new(Code::ImageOffBoard, message, help).on_cells([name])
        })
    }

    pub fn direction(&self, cell: Cell, direction: Direction) -> Result<Direction, Diagnostic> {
        self.directions[direction as usize].ok_or_else(|| {
            let name = self.grid.name(cell);
            let message = format!("the image of the arrow on {name} points where no line runs");
            Diagnostic::new(
                Code::ImageOffBoard,
                message,
                "Rotate in a number of ways that suits the layout.",
            )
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
