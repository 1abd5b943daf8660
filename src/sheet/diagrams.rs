//! A game or a solution, as one small diagram a move.

use kurbo::{Point, Rect, Size, Vec2};

use super::example::{Marks, Sketcher};
use super::font::Font;
use super::furniture::{self, Header, Heading};
use super::options::SheetOptions;
use super::page::{Canvas, Page};
use super::view::View;
use super::{art, fault};
use crate::board::Paper;
use crate::diagnostic::Diagnostic;
use crate::engine::{Game, State};
use crate::limits;

const GAP: f64 = 5.0;
const CAPTION: f64 = 6.0;
/// The distance between cells: as large as lets all diagrams share a page, but still readable.
const PITCHES: [f64; 6] = [10.0, 8.0, 6.5, 5.5, 4.6, 3.7];

/// The places for diagrams on a page.
#[derive(Clone, Copy)]
struct Slots {
    scale: f64,
    stride: Size,
    across: usize,
    per_page: usize,
}

impl Slots {
    fn new(real: &View, body: Rect, pitch: f64) -> Self {
        let whole = real.bounds().size();
        let largest = (body.width() / whole.width).min((body.height() - CAPTION) / whole.height);
        let scale = (pitch / real.unit()).min(largest);
        let stride = whole * scale + Size::new(GAP, CAPTION + GAP / 2.0);
        let fitting = |room: f64, stride: f64| (((room + GAP / 2.0) / stride) as usize).max(1);
        let across = fitting(body.width() + GAP / 2.0, stride.width);
        Self { scale, stride, across, per_page: across * fitting(body.height(), stride.height) }
    }

    /// From the corner of its page's body to that of a diagram.
    fn offset(self, index: usize) -> Vec2 {
        let slot = index % self.per_page;
        let column = (slot % self.across) as f64;
        let row = (slot / self.across) as f64;
        Vec2::new(column * self.stride.width, row * self.stride.height)
    }
}

pub(super) fn pages(
    game: &Game,
    title: &str,
    options: &SheetOptions,
) -> Result<Vec<Page>, Diagnostic> {
    let board = game.board();
    let theme = options.theme();
    let paper = options.paper.unwrap_or(Paper::A4);
    let size = Size::new(paper.width, paper.height);
    let body = furniture::body(size, Heading::Full);
    let real = View::whole(board, theme);
    // The last diagram shows the end, and no move.
    let count = game.history().len() + 1;
    let page_count = |slots: &Slots| count.div_ceil(slots.per_page);
    let choices = PITCHES.map(|pitch| Slots::new(&real, body, pitch));
    let slots = choices.into_iter().min_by_key(page_count).unwrap_or(choices[0]);
    if page_count(&slots) > limits::PAGES {
        return Err(fault::too_many_pages());
    }

    let view = View { scale: slots.scale, ..real };
    let bounds = view.bounds();
    let empty_board = art::diagram(&view, &vec![None; board.grid().len()]);
    let blank = Header::new(Heading::Full, title, board.author()).page(size, theme);
    let mut pages = vec![blank; page_count(&slots)];
    let mut state = State::new(board);
    for index in 0..count {
        let mut picture = empty_board.clone();
        art::draw_marbles(&view, state.position().pieces(), &mut picture);
        if let Some(named) = game.moves().get(index) {
            for part in Sketcher::new(&state).parts(&named.played) {
                Marks::new(&view, &part).draw(&mut picture);
            }
            let caption = format!("{}. {}", index + 1, named.text);
            draw_caption(&mut picture, &view, bounds, &caption);
            state.make(&named.played);
        }
        let corner = body.origin() + slots.offset(index);
        pages[index / slots.per_page].canvas.place(picture, corner - bounds.origin());
    }
    Ok(pages)
}

fn draw_caption(canvas: &mut Canvas, view: &View, diagram: Rect, caption: &str) {
    let font = Font::regular(3.2).shrunk(caption, diagram.width() + GAP / 2.0, 0.0);
    let middle = Point::new(diagram.center().x, diagram.y1 + CAPTION / 2.0);
    canvas.centred_text(middle, caption, font, view.theme.text);
}
