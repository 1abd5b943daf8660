//! Where the board goes on paper: whole, as often as fits a page, or else in tiles.

use kurbo::{Rect, Size};

use super::flow::NARROWEST_COLUMN;
use super::furniture::{self, Heading};
use super::theme::Theme;
use super::tiles::Tiles;
use super::view::View;
use super::{fault, overlay};
use crate::board::{Board, Cell, Overlay, Paper, Shape};
use crate::diagnostic::Diagnostic;
use crate::limits;

/// Between two copies, and between the board and its notes.
pub(super) const GAP: f64 = 5.0;
/// More white between a large heading and the board.
const HEADROOM: f64 = 3.0;
/// Less room than this under the board is not worth a column of its own beside it.
const LOWEST_BAND: f64 = 30.0;

/// Refuses a board that alone would fill too many pages, without drawing it.
pub(crate) fn check_page_count(board: &Board) -> Result<(), Diagnostic> {
    Footprint::new(board, Theme::COLOUR).placements(None).map(drop)
}

/// The board as a rectangle to be placed.
pub(super) struct Footprint<'f> {
    pub view: View<'f>,
    pub overlay: Option<Overlay>,
    pub bounds: Rect,
    pub copies: usize,
}

/// Where the board goes on paper that lies one way.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub size: Size,
    /// Whether the paper lies the other way than it was given.
    pub is_turned: bool,
    pub heading: Heading,
    pub spread: Spread,
    pub pages: usize,
    /// What is left for notes on the board's only page.
    pub beside: Option<Rect>,
    pub below: Option<Rect>,
}

#[derive(Clone, Copy)]
pub(super) enum Spread {
    Whole(Copies),
    Tiled(Tiles),
}

/// So many copies across and down each page, centred in their room.
#[derive(Clone, Copy)]
pub(super) struct Copies {
    pub across: usize,
    pub down: usize,
    pub room: Rect,
}

impl Placement {
    fn without_notes(size: Size, heading: Heading, spread: Spread, pages: usize) -> Self {
        Self { size, is_turned: false, heading, spread, pages, beside: None, below: None }
    }
}

impl<'f> Footprint<'f> {
    pub fn new(board: &'f Board, theme: Theme) -> Self {
        let view = View::whole(board, theme);
        let print = &board.design().print;
        let overlay = if print.overlay { Overlay::fit(board.grid()).ok() } else { None };
        let mut bounds = view.bounds();
        if let Some(overlay) = overlay {
            let marked = overlay::frame(&view, overlay).inflate(overlay::MARK, overlay::MARK);
            bounds = marked.union(bounds);
        }
        Self { view, overlay, bounds, copies: print.copies as usize }
    }

    /// From one copy to the next.
    pub fn stride(&self) -> Size {
        self.bounds.size() + Size::new(GAP, GAP)
    }

    pub fn page_count(&self, paper: Option<Paper>) -> Result<usize, Diagnostic> {
        Ok(self.placements(paper)?[0].pages)
    }

    /// The ways of placing the board that take the fewest pages, the best-looking first.
    pub fn placements(&self, paper: Option<Paper>) -> Result<Vec<Placement>, Diagnostic> {
        let print = &self.view.board.design().print;
        let paper = paper.unwrap_or(print.paper);
        let is_given_wide = paper.width > paper.height;
        let orientations = match print.landscape {
            Some(landscape) => vec![landscape],
            None => vec![is_given_wide, !is_given_wide],
        };
        let mut placements = Vec::new();
        for landscape in orientations {
            let paper = paper.turned(landscape);
            let size = Size::new(paper.width, paper.height);
            let mut ways = self.whole(size, Heading::Full);
            ways.extend(self.whole(size, Heading::Compact));
            if ways.is_empty() {
                ways.push(self.tiled(size));
            }
            let is_turned = landscape != is_given_wide;
            placements.extend(ways.into_iter().map(|way| Placement { is_turned, ..way }));
        }
        let fewest = placements.iter().map(|placement| placement.pages).min().unwrap_or(0);
        placements.retain(|placement| placement.pages == fewest);
        if fewest > limits::PAGES { Err(fault::too_many_pages()) } else { Ok(placements) }
    }

    fn largest_cell(&self) -> Size {
        let size = |cell: Cell| self.view.form(cell).bounds().size();
        match self.view.shape(Cell::new(0)) {
            Shape::Polygon => self.view.grid().cells().map(size).fold(Size::ZERO, Size::max),
            _ => size(Cell::new(0)),
        }
    }

    fn tiled(&self, size: Size) -> Placement {
        let fringe = self.view.fringe();
        let cell = self.largest_cell() + Size::new(2.0 * fringe, 2.0 * fringe);
        let heading = Heading::Compact;
        let tiles = Tiles::new(self.bounds, furniture::body(size, heading).size(), cell);
        let pages = tiles.count().saturating_mul(self.copies);
        Placement::without_notes(size, heading, Spread::Tiled(tiles), pages)
    }

    /// With the board in the middle of the page, and at its left if notes fit beside it.
    fn whole(&self, size: Size, heading: Heading) -> Vec<Placement> {
        let mut body = furniture::body(size, heading);
        // An overlay's cut marks already keep it off the heading's line.
        if heading == Heading::Full && self.overlay.is_none() {
            body.y0 += HEADROOM;
        }
        let stride = self.stride();
        let across = (((body.width() + GAP) / stride.width) as usize).min(self.copies);
        let rows = ((body.height() + GAP) / stride.height) as usize;
        if across == 0 || rows == 0 {
            return Vec::new();
        }
        let down = rows.min(self.copies.div_ceil(across));
        let pages = self.copies.div_ceil(across * down);
        let within = |room| Spread::Whole(Copies { across, down, room });
        let mut centred = Placement::without_notes(size, heading, within(body), pages);
        if pages > 1 {
            return vec![centred];
        }

        let used = Size::new(across as f64 * stride.width, down as f64 * stride.height);
        let below = Rect { y0: body.y0 + used.height, ..body };
        let beside = Rect { x0: body.x0 + used.width + GAP / 2.0, ..body };
        centred.below = Some(below);
        if beside.width() < NARROWEST_COLUMN {
            return vec![centred];
        }
        let spread = within(Rect { x1: body.x0 + used.width - GAP, ..body });
        let at_left = if below.height() >= LOWEST_BAND {
            Placement {
                spread,
                beside: Some(Rect { y1: below.y0 - GAP / 2.0, ..beside }),
                ..centred
            }
        } else {
            Placement { spread, beside: Some(beside), below: None, ..centred }
        };
        vec![centred, at_left]
    }
}
