//! The board alone, without a page: for screens, reports and contact sheets.

use kurbo::{Point, Rect, Size, Vec2};

use super::font::Font;
use super::furniture::{self, Heading};
use super::page::{Canvas, Form, Ink, Item, Page};
use super::theme::Theme;
use super::view::View;
use super::{art, marble, svg};
use crate::board::{Board, Cell, Colour, Paint, Paper};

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
        let [cold, warm] =
            [Paint::hex(0xfff3d6).0, Paint::hex(0xa3231a).0].map(|paint| paint.map(f64::from));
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
    pub fn new(board: &Board, marbles: &[Option<Colour>]) -> Self {
        let view = View::whole(board, Theme::COLOUR);
        let (mut canvas, mut labels) = (art::draw(&view, marbles, true), Vec::new());
        canvas.items.retain(|item| {
            let Item::Text(text) = item else { return true };
            labels.push((
                text.text.clone(),
                text.at + Vec2::new(text.width() / 2.0, 0.0),
                text.font.size,
            ));
            false
        });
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
    pub fn of_marble(board: &Board, colour: Colour) -> String {
        let mut canvas = Canvas::default();
        marble::draw(&mut canvas, board, Theme::COLOUR, colour, Point::ZERO, 7.0);
        document(canvas, Rect::new(-7.0, -7.0, 7.0, 7.0), board.colour_name(colour))
    }
}

/// The figures of one floor, over the ground. The other floors would hide some, and are left out.
pub(crate) fn heat_map(board: &Board, floor: u16, heat: &[Heat]) -> String {
    let grid = board.grid();
    let shown = grid.cells().filter(|&cell| [1, floor].contains(&grid.name(cell).floor)).collect();
    let view = View { shown, ..View::whole(board, Theme::COLOUR) };
    let mut canvas = art::draw(&view, &vec![None; board.grid().len()], true);
    for spot in heat {
        let (at, radius, paint) = (view.at(spot.cell), 0.34 * view.unit(), spot.paint());
        canvas.draw(
            Form::Circle(at, radius),
            Ink::line(view.theme.grid, 0.01 * view.unit()).filled(Some(paint)),
        );
        canvas.centred_text(
            at,
            &spot.label,
            Font::bold(0.9 * radius).shrunk(&spot.label, 1.7 * radius, 0.0),
            paint.contrast(),
        );
    }
    document(canvas, view.bounds(), board.title())
}

/// Up to six boards to a page, each over some lines of text, of which the first is its name.
pub(super) fn contact_pages(title: &str, entries: &[(&Board, Vec<String>)]) -> Vec<Page> {
    const LINE: f64 = 4.2;
    let (size, theme) = (Size::new(Paper::A4.width, Paper::A4.height), Theme::COLOUR);
    let body = furniture::body(size, Heading::Compact);
    let slot =
        Size::new(body.width() / 2.0, body.height() / if entries.len() > 4 { 3.0 } else { 2.0 });
    let page = |entries: &[(&Board, Vec<String>)]| {
        let mut page = furniture::page(size, Heading::Compact, title, None, theme);
        for (index, (board, lines)) in entries.iter().enumerate() {
            let top = body.origin()
                + Vec2::new((index % 2) as f64 + 0.5, 0.0) * slot.width
                + Vec2::new(0.0, (index / 2) as f64 * slot.height + 3.0);
            let real = View::whole(board, theme);
            let (whole, room) =
                (real.bounds().size(), slot - Size::new(6.0, 7.0 + LINE * lines.len() as f64));
            let view =
                View { scale: (room.width / whole.width).min(room.height / whole.height), ..real };
            let bounds = view.bounds();
            page.canvas.place(
                art::draw(&view, &board.design().start, false),
                top - Point::new(bounds.center().x, bounds.y0),
            );
            for (number, line) in (1..).zip(lines) {
                let font = if number == 1 { Font::bold(3.4) } else { Font::regular(3.0).prose() }
                    .shrunk(line, room.width, 0.0);
                page.canvas.centred_text(
                    top + Vec2::new(0.0, bounds.height() + LINE * f64::from(number)),
                    line,
                    font,
                    theme.text,
                );
            }
        }
        page
    };
    entries.chunks(6).map(page).collect()
}
