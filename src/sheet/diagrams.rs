//! A game or a solution, as one small diagram a move.

use kurbo::{Point, Size, Vec2};

use super::font::Font;
use super::furniture::{self, Heading};
use super::page::Page;
use super::view::View;
use super::{SheetOptions, art, compose, example};
use crate::board::Paper;
use crate::diagnostic::Diagnostic;
use crate::engine::{Game, State};
use crate::limits;

const GAP: f64 = 5.0;
const CAPTION: f64 = 6.0;
/// The distance between cells: as large as lets all diagrams share a page, but still readable.
const PITCHES: [f64; 6] = [10.0, 8.0, 6.5, 5.5, 4.6, 3.7];

pub(super) fn pages(
    game: &Game,
    title: &str,
    options: &SheetOptions,
) -> Result<Vec<Page>, Diagnostic> {
    let (board, theme) = (game.board(), options.theme());
    let paper = options.paper.unwrap_or(Paper::A4);
    let size = Size::new(paper.width, paper.height);
    let body = furniture::body(size, Heading::Full);
    let real = View::whole(board, theme);
    let (whole, count) = (real.bounds().size(), game.history().len() + 1);
    let grid_at = |pitch: f64| {
        let scale = (pitch / real.unit())
            .min(body.width() / whole.width)
            .min((body.height() - CAPTION) / whole.height);
        let stride = whole * scale + Size::new(GAP, CAPTION + GAP / 2.0);
        let fitting = |room: f64, stride: f64| (((room + GAP / 2.0) / stride) as usize).max(1);
        (
            scale,
            stride,
            fitting(body.width() + GAP / 2.0, stride.width),
            fitting(body.height(), stride.height),
        )
    };
    let grids = PITCHES.map(grid_at);
    let (scale, stride, across, down) = grids
        .into_iter()
        .min_by_key(|(.., across, down)| count.div_ceil(across * down))
        .unwrap_or(grids[0]);
    if count.div_ceil(across * down) > limits::PAGES {
        return Err(compose::too_many_pages());
    }

    let view = View { scale, ..real };
    let empty = art::draw(&view, &vec![None; board.grid().len()], false);
    let mut pages: Vec<Page> = Vec::new();
    let mut state = State::new(board);
    for (index, named) in game.moves().iter().map(Some).chain([None]).enumerate() {
        let slot = index % (across * down);
        if slot == 0 {
            pages.push(furniture::page(size, Heading::Full, title, board.author(), theme));
        }
        let mut picture = empty.clone();
        art::draw_marbles(&view, state.position().marbles(), &mut picture);
        let bounds = view.bounds();
        if let Some(named) = named {
            example::annotate(&mut picture, &view, &named.played, &[]);
            let caption = format!("{}. {}", index + 1, named.text);
            let font = Font::regular(3.2).shrunk(&caption, bounds.width() + GAP / 2.0, 0.0);
            picture.centred_text(
                Point::new(bounds.center().x, bounds.y1 + CAPTION / 2.0),
                &caption,
                font,
                theme.text,
            );
            state.make(&named.played);
        }
        let corner = body.origin()
            + Vec2::new(
                (slot % across) as f64 * stride.width,
                (slot / across) as f64 * stride.height,
            );
        pages[index / (across * down)].canvas.place(picture, corner - bounds.origin());
    }
    Ok(pages)
}
