//! A contact sheet: up to six boards to a page, each over some lines of text.

use kurbo::{Point, Size, Vec2};

use super::art;
use super::font::Font;
use super::furniture::{self, Header, Heading};
use super::page::{Canvas, Page};
use super::theme::Theme;
use super::view::View;
use crate::board::{Board, Paper};

const LEADING: f64 = 4.2;
const THEME: Theme = Theme::COLOUR;

/// The first of a board's lines is its name.
pub(super) fn pages(title: &str, entries: &[(&Board, Vec<String>)]) -> Vec<Page> {
    let size = Size::new(Paper::A4.width, Paper::A4.height);
    let body = furniture::body(size, Heading::Compact);
    let rows = if entries.len() > 4 { 3.0 } else { 2.0 };
    let slot = Size::new(body.width() / 2.0, body.height() / rows);
    let page = |entries: &[(&Board, Vec<String>)]| {
        let mut page = Header::new(Heading::Compact, title, None).page(size, THEME);
        for (index, (board, lines)) in entries.iter().enumerate() {
            let x = ((index % 2) as f64 + 0.5) * slot.width;
            let y = (index / 2) as f64 * slot.height + 3.0;
            draw_entry(&mut page.canvas, body.origin() + Vec2::new(x, y), slot, board, lines);
        }
        page
    };
    entries.chunks(6).map(page).collect()
}

/// `top` is the middle of the picture's upper edge.
fn draw_entry(canvas: &mut Canvas, top: Point, slot: Size, board: &Board, lines: &[String]) {
    let real = View::whole(board, THEME);
    let whole = real.bounds().size();
    let room = slot - Size::new(6.0, 7.0 + LEADING * lines.len() as f64);
    let view = View { scale: (room.width / whole.width).min(room.height / whole.height), ..real };
    let bounds = view.bounds();
    let picture = art::diagram(&view, &board.design().start);
    canvas.place(picture, top - Point::new(bounds.center().x, bounds.y0));
    for (number, line) in (1..).zip(lines) {
        let font = if number == 1 { Font::bold(3.4) } else { Font::regular(3.0).prose() };
        let middle = top + Vec2::new(0.0, bounds.height() + LEADING * f64::from(number));
        canvas.centred_text(middle, line, font.shrunk(line, room.width, 0.0), THEME.text);
    }
}
