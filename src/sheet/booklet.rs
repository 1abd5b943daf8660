//! Several boards behind a contents page.

use kurbo::{Point, Size};

use super::font::Font;
use super::furniture::{self, Heading};
use super::page::{Form, Ink, Page};

use super::{SheetOptions, compose};
use crate::board::{Board, Paper};
use crate::diagnostic::Diagnostic;
use crate::limits;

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
    let contents = || {
        furniture::page(size, Heading::Full, title, Some(options.language.labels().contents), theme)
    };
    let mut pages: Vec<Page> =
        (0..boards.len().div_ceil(per_page).max(1)).map(|_| contents()).collect();
    for (index, board) in boards.iter().enumerate() {
        let number = pages.len() + 1;
        let mut own = compose::pages(number, board, &options)?;
        own.iter_mut().take(1).for_each(|page| page.is_chapter = true);
        pages.append(&mut own);
        if pages.len() > limits::PAGES {
            return Err(compose::too_many_pages());
        }
        let canvas = &mut pages[index / per_page].canvas;
        let base = body.y0 + (index % per_page) as f64 * ENTRY + 6.0;
        let (large, small) = (Font::bold(4.2), Font::regular(2.9));
        let name = large.clipped(board.title(), body.width() - 22.0);
        canvas.text(Point::new(body.x0, base), &name, large, theme.text);
        canvas.text_ending_at(Point::new(body.x1, base), &number.to_string(), large, theme.text);
        let leader =
            [body.x0 + large.width(&name) + 2.5, body.x1 - large.width(&number.to_string()) - 2.5];
        canvas.draw(
            Form::line(Point::new(leader[0], base), Point::new(leader[1], base)),
            Ink::line(theme.grid, 0.4).dashed(0.01, 1.6),
        );
        if let Some(about) = board.about().next() {
            canvas.text(
                Point::new(body.x0, base + 4.4),
                &small.clipped(about, body.width() - 10.0),
                small,
                theme.faint_text,
            );
        }
    }
    Ok(pages)
}
