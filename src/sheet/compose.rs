//! Puts a board's pages together: the board first, at true scale, and the notes around it.

use kurbo::{Point, Size, Vec2};

use super::flow::Subject;
use super::furniture::{self, Header, Heading};
use super::notes::Notes;
use super::options::SheetOptions;
use super::overlay::{self, Advice};
use super::page::{Canvas, Item, Page};
use super::placement::{Copies, Footprint, GAP, Spread};
use super::plan::{self, Flow};
use super::tiles::Tiles;
use super::words::{SheetAdvice, SheetPointer, say};
use super::{art, fault};
use crate::board::Board;
use crate::diagnostic::Diagnostic;
use crate::engine::Game;
use crate::limits;
use crate::messages::Language;

/// `first_number` is what the footer will call the first page. With a game, the board shows its
/// position, and not the start.
pub(super) fn pages(
    first_number: usize,
    board: &Board,
    game: Option<&Game>,
    options: &SheetOptions,
) -> Result<Vec<Page>, Diagnostic> {
    let mut footprint = Footprint::new(board, options.theme());
    let art = draw_board(&mut footprint, game, options)?;
    let placements = footprint.placements(options.paper)?;
    let notes = Notes::new(&footprint.view, game, options, footprint.overlay);
    match plan::best_flow(&placements, &notes, first_number) {
        Some(flow) if flow.page_count() <= limits::PAGES => {
            let language = options.language;
            Ok(Press { footprint: &footprint, art: &art, flow: &flow, language }.pages())
        }
        _ => Err(fault::too_many_pages()),
    }
}

/// The board as it is printed. Names round its rim widen its footprint, but may not cost a page.
fn draw_board(
    footprint: &mut Footprint,
    game: Option<&Game>,
    options: &SheetOptions,
) -> Result<Canvas, Diagnostic> {
    let plain_pages = footprint.page_count(options.paper)?;
    let (board, lettering) = match game {
        Some(game) => art::with_marbles(&footprint.view, game.state().position().pieces(), true),
        None => art::printed(&footprint.view),
    };
    let mut names = lettering.within;
    if let Some(on_rim) = lettering.on_rim {
        let plain_bounds = footprint.bounds;
        // A part of a large board drops a name that rounding puts over its edge.
        let slack = if footprint.view.has_dots() { 0.01 } else { 0.0 };
        let boxes = on_rim.items.iter().map(|name| name.bounds().inflate(slack, slack));
        footprint.bounds = boxes.fold(plain_bounds, |bounds, name| bounds.union(name));
        if footprint.page_count(options.paper).is_ok_and(|pages| pages <= plain_pages) {
            names = on_rim;
        } else {
            footprint.bounds = plain_bounds;
        }
    }
    let view = &footprint.view;
    let mut canvas = Canvas::default();
    let unused_holes = overlay::unused_holes(view, footprint.overlay);
    for &hole in &unused_holes {
        overlay::hatch(&mut canvas, hole, view.theme);
    }
    canvas.place(board, Vec2::ZERO);
    canvas.place(names, Vec2::ZERO);
    if let Some(overlay) = footprint.overlay {
        let frame = overlay::frame(view, overlay);
        let advice = Advice::new(options.language, !unused_holes.is_empty());
        advice.draw(&mut canvas, frame, view.theme);
        overlay::cut_marks(&mut canvas, frame, view.theme);
    }
    Ok(canvas)
}

/// Prints a layout that has been chosen.
struct Press<'p> {
    footprint: &'p Footprint<'p>,
    art: &'p Canvas,
    flow: &'p Flow<'p>,
    language: Language,
}

impl Press<'_> {
    fn pages(&self) -> Vec<Page> {
        let board = self.footprint.view.board;
        let theme = self.footprint.view.theme;
        let placement = self.flow.placement();
        let title = board.title_in(self.language);
        let header = |heading| Header::new(heading, title, board.author());
        let pointer = self.flow.later_page_of(Subject::Rules).map(|page| self.pointer_to(page));
        let first_header = Header { pointer: pointer.as_deref(), ..header(placement.heading) };
        let mut pages = vec![first_header.page(placement.size, theme); placement.pages];
        match placement.spread {
            Spread::Whole(copies) => self.print_whole(&mut pages, copies),
            Spread::Tiled(tiles) => self.print_tiles(&mut pages, tiles),
        }
        let corner = furniture::body(placement.size, Heading::None).origin();
        for setting in &self.flow.later {
            let mut page = header(Heading::None).page(placement.size, theme);
            setting.draw(&mut page.canvas, corner, theme);
            pages.push(page);
        }
        pages
    }

    fn pointer_to(&self, page: usize) -> String {
        let pointer = if self.flow.shows(Subject::Rules) {
            SheetPointer::MoreRules { page }
        } else {
            SheetPointer::Rules { page }
        };
        say(pointer, self.language)
    }

    fn print_whole(&self, pages: &mut [Page], Copies { across, down, room }: Copies) {
        let Self { footprint, flow, .. } = *self;
        let stride = footprint.stride();
        let block =
            Size::new(across as f64 * stride.width - GAP, down as f64 * stride.height - GAP);
        let air = flow.air(room.height() - block.height);
        let corner = Point::new(room.center().x - block.width / 2.0, room.y0 + air);
        let per_page = across * down;
        for copy in 0..footprint.copies {
            let slot = copy % per_page;
            let mut art = self.art.clone();
            // A page names each cell once.
            if slot > 0 {
                art.items.iter_mut().for_each(Item::forget_cell);
            }
            let x = (slot % across) as f64 * stride.width;
            let y = (slot / across) as f64 * stride.height;
            let offset = corner + Vec2::new(x, y) - footprint.bounds.origin();
            pages[copy / per_page].canvas.place(art, offset);
        }

        let placement = flow.placement();
        let canvas = &mut pages[0].canvas;
        let theme = footprint.view.theme;
        if let Some(beside) = placement.beside {
            let lowered = if placement.below.is_some() { air } else { 0.0 };
            flow.beside.draw(canvas, beside.origin() + Vec2::new(0.0, lowered), theme);
        }
        if let Some(below) = placement.below {
            flow.below.draw(canvas, below.origin() + Vec2::new(0.0, 2.0 * air), theme);
        }
    }

    fn print_tiles(&self, pages: &mut [Page], tiles: Tiles) {
        let theme = self.footprint.view.theme;
        let placement = self.flow.placement();
        let shares = tiles.share_out(self.art);
        let body = furniture::body(placement.size, placement.heading);
        let map_page = self.flow.later_page_of(Subject::Assembly).unwrap_or_default();
        let parts = tiles.count();
        for (page, index) in pages.iter_mut().zip((0..parts).cycle()) {
            let window = tiles.window(index);
            let tile = tiles.draw(index, &shares[index], theme);
            page.canvas.place(tile, body.center() - window.center());
            if parts > 1 {
                let advice = SheetAdvice::Tile { part: index + 1, parts, page: map_page };
                let top = body.center().y - window.height() / 2.0;
                Tiles::caption(&mut page.canvas, &say(advice, self.language), body, top, theme);
            }
        }
    }
}
