//! The board alone, without a page: for screens and reports.

use kurbo::{Point, Rect, Vec2};

use super::font::Font;
use super::page::{Canvas, Form, Ink, Item, Page};
use super::theme::Theme;
use super::view::View;
use super::{art, marble, svg};
use crate::board::{Board, Cell, Paint, Piece};

/// A figure to show on a cell.
pub(crate) struct Heat {
    pub cell: Cell,
    /// From 0 to 1, or `None` if too little is known to give it a place on the scale.
    pub warmth: Option<f64>,
    pub label: String,
}

impl Heat {
    /// From pale to dark, so that the order shows in black and white too.
    pub fn paint(&self) -> Paint {
        let Some(warmth) = self.warmth else { return Paint::hex(0xe6e9ed) };
        let cold = Paint::hex(0xfff3d6).0.map(f64::from);
        let warm = Paint::hex(0xa3231a).0.map(f64::from);
        let easing = [2.0, 1.0, 0.6].map(|power| libm::pow(warmth.clamp(0.0, 1.0), power));
        Paint([0, 1, 2].map(|part| (cold[part] + (warm[part] - cold[part]) * easing[part]) as u8))
    }
}

/// A board for the screen, in millimetres about its centre, with y growing downward.
pub(crate) struct Picture {
    /// Without the cells' names, which a browser sets much faster as text of its own.
    pub svg: String,
    /// Each name with the middle of its baseline, and its size.
    pub labels: Vec<(String, Point, f64)>,
    pub bounds: Rect,
    /// About how wide a cell is.
    pub unit: f64,
    pub marble_radius: f64,
}

fn document(drawing: Canvas, bounds: Rect, title: &str) -> String {
    let mut canvas = Canvas::default();
    canvas.place(drawing, -bounds.origin().to_vec2());
    let page = Page { size: bounds.size(), canvas, name: String::new(), is_chapter: false };
    svg::cutout(&page, title)
}

impl Picture {
    pub fn new(board: &Board, marbles: &[Option<Piece>]) -> Self {
        let view = View::whole(board, Theme::COLOUR);
        let (mut canvas, mut names) = art::for_screen(&view, marbles);
        let mut labels = Vec::new();
        // A white name on a dark tint stays in the picture.
        let is_plain =
            |item: &mut Item| matches!(item, Item::Text(text) if text.paint == view.theme.name);
        for item in names.items.extract_if(.., is_plain) {
            if let Item::Text(text) = item {
                let middle = text.at + Vec2::new(text.width() / 2.0, 0.0);
                labels.push((text.text.clone(), middle, text.font.size));
            }
        }
        canvas.place(names, Vec2::ZERO);
        let svg = document(canvas, view.bounds(), board.title());
        Self {
            svg,
            labels,
            bounds: view.bounds(),
            unit: view.unit(),
            marble_radius: view.marble_radius(),
        }
    }

    /// One marble, filling its picture.
    pub fn of_marble(board: &Board, piece: Piece) -> String {
        let mut canvas = Canvas::default();
        marble::draw(&mut canvas, board, Theme::COLOUR, piece, Point::ZERO, 7.0);
        document(canvas, Rect::new(-7.0, -7.0, 7.0, 7.0), board.colour_name(piece.colour()))
    }
}

/// The figures of one floor, over the ground. The other floors would hide some, and are left out.
pub(crate) fn heat_map(board: &Board, floor: u16, heat: &[Heat]) -> String {
    let grid = board.grid();
    let shown = grid.cells().filter(|&cell| [1, floor].contains(&grid.name(cell).floor)).collect();
    let view = View { shown, ..View::whole(board, Theme::COLOUR) };
    let (mut canvas, names) = art::for_screen(&view, &vec![None; board.grid().len()]);
    canvas.place(names, Vec2::ZERO);
    let radius = 0.34 * view.unit();
    let outline = Ink::line(view.theme.grid, 0.01 * view.unit());
    for spot in heat {
        let at = view.at(spot.cell);
        let paint = spot.paint();
        let font = Font::bold(0.9 * radius).shrunk(&spot.label, 1.7 * radius, 0.0);
        canvas.draw(Form::Circle(at, radius), outline.filled(Some(paint)));
        canvas.centred_text(at, &spot.label, font, paint.contrast());
    }
    document(canvas, view.bounds(), board.title())
}
