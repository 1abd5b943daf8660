//! What is on a page: shapes and text, in millimetres from its top left corner.

use std::f64::consts::TAU;
use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape, Size, Vec2};

use super::font::{Font, Shaped, WrappedLine};
use crate::board::{CellName, Paint};
use crate::geometry::unit;

#[derive(Clone, Debug)]
pub(super) struct Page {
    pub size: Size,
    pub canvas: Canvas,
    /// What the footer calls the page.
    pub name: String,
    /// Whether a board begins here, in a booklet.
    pub is_chapter: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Canvas {
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    Shape { form: Form, ink: Ink, cell: Option<CellName> },
    Text(Text),
    Clip(Rect, Vec<Item>),
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    Rect(Rect),
    Circle(Point, f64),
    Polygon(Vec<Point>),
    Path(BezPath),
}

/// Strokes have round ends and joins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ink {
    pub fill: Option<Paint>,
    pub stroke: Option<(Paint, f64)>,
    pub dash: Option<[f64; 2]>,
}

#[derive(Clone, Debug)]
pub(super) struct Text {
    /// The left end of the baseline.
    pub at: Point,
    /// Only characters that the font has.
    pub text: String,
    pub font: Font,
    pub paint: Paint,
    pub shaped: Arc<Shaped>,
}

impl Text {
    pub fn width(&self) -> f64 {
        self.shaped.advance * self.font.scale()
    }

    pub fn outline(&self) -> BezPath {
        self.shaped.path(self.at, self.font.scale())
    }
}

impl Ink {
    pub fn fill(paint: Paint) -> Self {
        Self { fill: Some(paint), ..Self::default() }
    }

    pub fn line(paint: Paint, width: f64) -> Self {
        Self { stroke: Some((paint, width)), ..Self::default() }
    }

    pub fn filled(self, fill: Option<Paint>) -> Self {
        Self { fill, ..self }
    }

    /// Without a gap, the line is solid.
    pub fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dash: if gap > 0.0 { Some([dash, gap]) } else { None }, ..self }
    }
}

/// Adds a curve about a centre, from one radius and angle to another, to a path that is at its
/// start. Each eighth of a turn is one cubic.
pub(super) fn spiral(path: &mut BezPath, centre: Point, radii: [f64; 2], start: f64, sweep: f64) {
    let pieces = (sweep.abs() / (TAU / 8.0) - 1e-6).ceil().max(1.0);
    let turn = sweep / pieces;
    let growth = (radii[1] - radii[0]) / pieces;
    let knot = |piece: f64| {
        let outward = unit(start + turn * piece);
        let radius = radii[0] + growth * piece;
        let handle = outward.turn_90() * (radius * 4.0 / 3.0 * libm::tan(turn / 4.0))
            + outward * (growth / 3.0);
        (centre + outward * radius, handle)
    };
    for piece in (0..pieces as u32).map(f64::from) {
        let (from, leave) = knot(piece);
        let (to, arrive) = knot(piece + 1.0);
        path.curve_to(from + leave, to - arrive, to);
    }
}

impl Form {
    pub fn line(from: Point, to: Point) -> Self {
        let mut path = BezPath::new();
        path.move_to(from);
        path.line_to(to);
        Self::Path(path)
    }

    pub fn arc(centre: Point, radius: f64, start: f64, sweep: f64) -> Self {
        let mut path = BezPath::new();
        path.move_to(centre + unit(start) * radius);
        spiral(&mut path, centre, [radius; 2], start, sweep);
        Self::Path(path)
    }

    pub fn path(&self) -> BezPath {
        let mut path = match self {
            Self::Rect(rect) => return rect.to_path(0.0),
            Self::Path(path) => return path.clone(),
            Self::Circle(centre, radius) => Self::arc(*centre, *radius, 0.0, TAU).path(),
            Self::Polygon(corners) => {
                let start = corners.first().map(|&corner| PathEl::MoveTo(corner));
                let sides = corners.iter().skip(1).map(|&corner| PathEl::LineTo(corner));
                start.into_iter().chain(sides).collect()
            }
        };
        path.close_path();
        path
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) => *rect,
            Self::Circle(centre, radius) => {
                Rect::from_center_size(*centre, (2.0 * radius, 2.0 * radius))
            }
            Self::Polygon(corners) => {
                union(corners.iter().map(|&corner| Rect::from_points(corner, corner)))
            }
            Self::Path(path) => path.bounding_box(),
        }
    }
}

pub(super) fn union(rects: impl Iterator<Item = Rect>) -> Rect {
    rects.reduce(|all, rect| all.union(rect)).unwrap_or_default()
}

impl Item {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Shape { form, ink, .. } => {
                let reach = ink.stroke.map_or(0.0, |(_, width)| width / 2.0);
                form.bounds().inflate(reach, reach)
            }
            Self::Text(text @ Text { at, font, .. }) => Rect::new(
                at.x,
                at.y - 0.8 * font.size,
                at.x + text.width(),
                at.y + 0.25 * font.size,
            ),
            Self::Clip(rect, _) => *rect,
        }
    }

    pub fn shift(&mut self, by: Vec2) {
        match self {
            Self::Shape { form: Form::Rect(rect), .. } => *rect = *rect + by,
            Self::Shape { form: Form::Circle(at, _), .. } | Self::Text(Text { at, .. }) => {
                *at += by
            }
            Self::Shape { form: Form::Polygon(corners), .. } => {
                corners.iter_mut().for_each(|corner| *corner += by)
            }
            Self::Shape { form: Form::Path(path), .. } => path.apply_affine(Affine::translate(by)),
            Self::Clip(rect, items) => {
                *rect = *rect + by;
                items.iter_mut().for_each(|item| item.shift(by));
            }
        }
    }

    /// Makes a cell's shape a plain one: only one shape on a page stands for each cell.
    pub fn forget_cell(&mut self) {
        if let Self::Shape { cell, .. } = self {
            *cell = None;
        }
    }
}

impl Canvas {
    pub fn draw(&mut self, form: Form, ink: Ink) {
        self.items.push(Item::Shape { form, ink, cell: None });
    }

    pub fn text(&mut self, at: Point, text: &str, font: Font, paint: Paint) {
        self.shaped_text(at, font.shape(text), font, paint);
    }

    /// A line of a paragraph whose left edge is at the point. One that runs from right to left
    /// is set against the right edge.
    pub fn line(&mut self, at: Point, line: &WrappedLine, paint: Paint) {
        let shaped = line.shaped();
        let indent =
            if shaped.is_rtl { line.room - shaped.advance * line.font.scale() } else { 0.0 };
        self.shaped_text(at + Vec2::new(indent, 0.0), Arc::new(shaped), line.font, paint);
    }

    fn shaped_text(&mut self, at: Point, shaped: Arc<Shaped>, font: Font, paint: Paint) {
        self.items.push(Item::Text(Text { at, text: shaped.text.clone(), font, paint, shaped }));
    }

    /// Text whose middle, at the height of a digit, is the point.
    pub fn centred_text(&mut self, at: Point, text: &str, font: Font, paint: Paint) {
        self.text(at + Vec2::new(-font.width(text) / 2.0, 0.36 * font.size), text, font, paint);
    }

    pub fn text_ending_at(&mut self, at: Point, text: &str, font: Font, paint: Paint) {
        self.text(at - Vec2::new(font.width(text), 0.0), text, font, paint);
    }

    pub fn place(&mut self, mut other: Canvas, by: Vec2) {
        other.items.iter_mut().for_each(|item| item.shift(by));
        self.items.append(&mut other.items);
    }
}
