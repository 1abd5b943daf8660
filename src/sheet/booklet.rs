//! Several boards behind a contents page.

use kurbo::{Point, Rect, Size};

use super::font::Font;
use super::furniture::{self, Header, Heading};
use super::options::SheetOptions;
use super::page::{Canvas, Form, Ink, Page};
use super::words::{SheetHeading, say};
use super::{compose, fault};
use crate::board::{Board, Paper};
use crate::diagnostic::Diagnostic;
use crate::limits;

/// The height of an entry in the contents.
const ENTRY: f64 = 13.0;

pub(super) fn pages(
    title: &str,
    boards: &[&Board],
    options: &SheetOptions,
) -> Result<Vec<Page>, Diagnostic> {
    let paper = options.paper.unwrap_or(Paper::A4);
    let options = SheetOptions { paper: Some(paper), ..options.clone() };
    let theme = options.theme();
    let size = Size::new(paper.width, paper.height);
    let body = furniture::body(size, Heading::Full);
    let per_page = ((body.height() / ENTRY) as usize).max(1);
    let subtitle = say(SheetHeading::Contents, options.language);
    let contents = Header::new(Heading::Full, title, Some(&subtitle)).page(size, theme);
    let mut pages = vec![contents; boards.len().div_ceil(per_page).max(1)];
    for (index, board) in boards.iter().enumerate() {
        let number = pages.len() + 1;
        let mut chapter = compose::pages(number, board, None, &options)?;
        if let Some(first) = chapter.first_mut() {
            first.is_chapter = true;
        }
        pages.append(&mut chapter);
        if pages.len() > limits::PAGES {
            return Err(fault::too_many_pages());
        }
        let room = Rect { y0: body.y0 + (index % per_page) as f64 * ENTRY, ..body };
        draw_entry(&mut pages[index / per_page].canvas, room, board, number, &options);
    }
    Ok(pages)
}

/// A board's title, dots that lead to its page number, and a line about it.
fn draw_entry(canvas: &mut Canvas, room: Rect, board: &Board, page: usize, options: &SheetOptions) {
    let theme = options.theme();
    let base = room.y0 + 6.0;
    let large = Font::bold(4.2);
    let title = large.clipped(board.title_in(options.language), room.width() - 22.0);
    let number = page.to_string();
    canvas.text(Point::new(room.x0, base), &title, large, theme.text);
    canvas.text_ending_at(Point::new(room.x1, base), &number, large, theme.text);
    let first_dot = Point::new(room.x0 + large.width(&title) + 2.5, base);
    let last_dot = Point::new(room.x1 - large.width(&number) - 2.5, base);
    canvas.draw(Form::line(first_dot, last_dot), Ink::line(theme.grid, 0.4).dashed(0.01, 1.6));
    if let Some(about) = board.about_in(options.language).next() {
        let small = Font::regular(2.9);
        let about = small.clipped(about, room.width() - 10.0);
        canvas.text(Point::new(room.x0, base + 4.4), &about, small, theme.faint_text);
    }
}
