//! How a board asks to be printed.

use std::str::FromStr;

use super::{Cell, Grid};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Point, SAME_POINT, Vec2};
use crate::limits;
use crate::messages::{Message, messages};

messages! {
    /// Paper, or a transparent board, that will not do.
    enum PaperFault {
        Size { width: Message, height: Message },
        SizeHelp { least: Message },
        Unknown { name: Message },
        UnknownHelp,
        OffHoles { cells: Message },
        OffHolesHelp,
        FewHoles { wide: usize, high: usize },
        FewHolesHelp,
    }
}

/// A paper size. Parse one from `a5`, `a4`, `a3`, `letter`, `legal` or `300mm x 300mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Paper {
    pub(crate) const A4: Self = Self { width: 210.0, height: 297.0 };

    /// The shortest side that holds the margins, a short ruler and a cell or two.
    pub(crate) const LEAST_SIDE: f64 = 70.0;

    pub(crate) fn named(name: &str) -> Option<Self> {
        let (width, height) = match name.to_ascii_lowercase().as_str() {
            "a5" => (148.0, 210.0),
            "a4" => return Some(Self::A4),
            "a3" => (297.0, 420.0),
            "letter" => (215.9, 279.4),
            "legal" => (215.9, 355.6),
            _ => return None,
        };
        Some(Self { width, height })
    }

    pub(crate) fn custom(width: f64, height: f64) -> Result<Self, Diagnostic> {
        let fits = |side: f64| (Self::LEAST_SIDE..=limits::LENGTH_MM).contains(&side);
        if fits(width) && fits(height) {
            return Ok(Self { width, height });
        }
        let width = Message::millimetres(width);
        let height = Message::millimetres(height);
        let help = PaperFault::SizeHelp { least: Message::millimetres(Self::LEAST_SIDE) };
        Err(Diagnostic::new(Code::BadValue, PaperFault::Size { width, height }, help))
    }

    pub(crate) fn turned(self, landscape: bool) -> Self {
        let short = self.width.min(self.height);
        let long = self.width.max(self.height);
        if landscape {
            Self { width: long, height: short }
        } else {
            Self { width: short, height: long }
        }
    }
}

impl FromStr for Paper {
    type Err = Diagnostic;

    fn from_str(written: &str) -> Result<Self, Diagnostic> {
        let lower = written.trim().to_lowercase();
        if let Some(paper) = Self::named(&lower) {
            return Ok(paper);
        }
        if let Some((width, height)) = lower.split_once(['x', '×'])
            && let Some(width) = millimetres(width)
            && let Some(height) = millimetres(height)
        {
            return Self::custom(width, height);
        }
        let cause = PaperFault::Unknown { name: Message::quoted(written) };
        Err(Diagnostic::new(Code::BadValue, cause, PaperFault::UnknownHelp))
    }
}

/// Reads a length such as `29,7 cm`.
fn millimetres(written: &str) -> Option<f64> {
    [("mm", 1.0), ("cm", 10.0), ("in", 25.4)].into_iter().find_map(|(unit, scale)| {
        let digits = written.trim().strip_suffix(unit)?.trim().replace(',', ".");
        Some(digits.parse::<f64>().ok()? * scale)
    })
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Print {
    pub paper: Paper,
    /// Absent if the paper may be turned either way.
    pub landscape: Option<bool>,
    /// The distance between neighbouring cells, which sizes their shapes.
    pub pitch: f64,
    pub marble: f64,
    pub copies: u32,
    pub overlay: bool,
    /// Whether neighbouring cells are shaded alternately.
    pub chequered: bool,
    /// Whether cells are drawn as the crossings of their lines.
    pub points: bool,
    /// Whether the cells' names are printed.
    pub names: bool,
}

/// Where the holes of the transparent board lie among a board's cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlay {
    /// The hole at the lower left.
    pub corner: Point,
    pub across: usize,
    pub up: usize,
}

impl Overlay {
    pub const PITCH: f64 = 20.0;

    /// Centres the ground floor on the holes, turning the transparent board if it must.
    pub fn fit(grid: &Grid) -> Result<Self, Diagnostic> {
        let first = grid.ground().next().map_or(Point::ZERO, |cell| grid.at(cell));
        let misses = |length: f64| {
            (length - (length / Self::PITCH).round() * Self::PITCH).abs() > SAME_POINT
        };
        let is_off =
            |&cell: &Cell| misses(grid.at(cell).x - first.x) || misses(grid.at(cell).y - first.y);
        let off: Vec<_> = grid.ground().filter(is_off).map(|cell| grid.name(cell)).collect();
        if !off.is_empty() {
            let cells = Message::some_of(off.iter().copied());
            let cause = PaperFault::OffHoles { cells };
            let fault = Diagnostic::new(Code::OverlayOffHoles, cause, PaperFault::OffHolesHelp);
            return Err(fault.on_cells(off));
        }
        let start = kurbo::Rect::from_points(first, first);
        let bounds = grid.ground().fold(start, |bounds, cell| bounds.union_pt(grid.at(cell)));
        let holes = |length: f64| (length / Self::PITCH).round() as usize + 1;
        let wide = holes(bounds.width());
        let high = holes(bounds.height());
        let ways = [(8, 10), (10, 8)];
        let Some((across, up)) =
            ways.into_iter().find(|&(across, up)| wide <= across && high <= up)
        else {
            let cause = PaperFault::FewHoles { wide, high };
            return Err(Diagnostic::new(Code::OverlayTooBig, cause, PaperFault::FewHolesHelp));
        };
        let margin =
            Vec2::new(((across - wide) / 2) as f64, ((up - high) / 2) as f64) * Self::PITCH;
        Ok(Self { corner: bounds.origin() - margin, across, up })
    }

    pub fn holes(self) -> impl Iterator<Item = Point> {
        (0..self.across * self.up).map(move |index| {
            let steps = Vec2::new((index % self.across) as f64, (index / self.across) as f64);
            self.corner + steps * Self::PITCH
        })
    }
}
