//! Decides what goes on which page: the board first, at true scale, and the notes around it.

use kurbo::{Point, Rect, Size, Vec2};

use super::furniture::{self, Heading};
use super::notes::{Measure, Note, Notes, Row};
use super::page::{Canvas, Item, Page};
use super::theme::Theme;
use super::tiles::Tiles;
use super::view::View;
use super::{SheetOptions, art, overlay};
use crate::board::{Board, Cell, Overlay, Paper};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;

/// Between two copies, and between the board and its notes.
const GAP: f64 = 5.0;
/// Text is as large as it can be without taking another page: from 13 points down to 9.
const TEXT_SIZES: [f64; 4] = [4.6, 4.1, 3.6, 3.2];
const NARROWEST_COLUMN: f64 = 70.0;

pub(super) fn too_many_pages() -> Diagnostic {
    let message = format!("this would print on more than {} pages", limits::PAGES);
    Diagnostic::new(
        Code::TooLarge,
        message,
        "That is the limit. Choose larger paper, a smaller `pitch`, or fewer `copies`.",
    )
}

/// Refuses a board that alone would fill too many pages, without drawing it.
pub(crate) fn check_page_count(board: &Board) -> Result<(), Diagnostic> {
    Subject::new(board, Theme::COLOUR).placements(None).map(drop)
}

/// `first_number` is what the footer will call the first page.
pub(super) fn pages(first_number: usize, board: &Board, options: &SheetOptions) -> Result<Vec<Page>, Diagnostic> {
    let subject = Subject::new(board, options.theme());
    let placements = subject.placements(options.paper)?;
    let notes = Notes::new(&subject.view, options, subject.overlay);
    let flows =
        placements.iter().flat_map(|placement| TEXT_SIZES.map(|text| Flow::new(placement, &notes, text, first_number)));
    let flow = flows
        .min_by_key(Flow::page_count)
        .filter(|flow| flow.page_count() <= limits::PAGES)
        .ok_or_else(too_many_pages)?;
    Ok(subject.print(&flow))
}

/// The board as a rectangle to be placed.
struct Subject<'s> {
    view: View<'s>,
    overlay: Option<Overlay>,
    bounds: Rect,
    copies: usize,
}

/// Where the board goes on paper that lies one way.
struct Placement {
    size: Size,
    heading: Heading,
    spread: Spread,
    pages: usize,
    /// What is left for notes on the board's only page.
    spare: Option<Rect>,
}

#[derive(Clone, Copy)]
enum Spread {
    /// So many copies across and down each page, centred in this rectangle.
    Whole(usize, usize, Rect),
    Tiled(Tiles),
}

impl<'s> Subject<'s> {
    fn new(board: &'s Board, theme: Theme) -> Self {
        let view = View::whole(board, theme);
        let print = &board.design().print;
        let overlay = print.overlay.then(|| Overlay::fit(board.grid()).ok()).flatten();
        let marked = overlay.map(|overlay| overlay::frame(&view, overlay).inflate(overlay::MARK, overlay::MARK));
        let bounds = marked.map_or(view.bounds(), |marked| marked.union(view.bounds()));
        Self { view, overlay, bounds, copies: print.copies as usize }
    }

    /// The ways of laying the paper on which the board takes the fewest pages.
    fn placements(&self, paper: Option<Paper>) -> Result<Vec<Placement>, Diagnostic> {
        let print = &self.view.board.design().print;
        let paper = paper.unwrap_or(print.paper);
        let given = paper.width > paper.height;
        let ways = print.landscape.map_or(vec![given, !given], |landscape| vec![landscape]);
        let sizes =
            ways.into_iter().map(|landscape| paper.turned(landscape)).map(|paper| Size::new(paper.width, paper.height));
        let mut placements: Vec<Placement> = sizes.map(|size| self.placement(size)).collect();
        let fewest = placements.iter().map(|placement| placement.pages).min().unwrap_or(0);
        placements.retain(|placement| placement.pages == fewest);
        if fewest > limits::PAGES { Err(too_many_pages()) } else { Ok(placements) }
    }

    fn placement(&self, size: Size) -> Placement {
        let whole = [Heading::Full, Heading::Compact].into_iter().filter_map(|heading| self.whole(size, heading));
        whole.min_by_key(|placement| placement.pages).unwrap_or_else(|| {
            let fringe = self.view.fringe();
            let cell = self.view.form(Cell::new(0)).bounds().inflate(fringe, fringe).size();
            let tiles = Tiles::new(self.bounds, furniture::body(size, Heading::Compact).size(), cell);
            let pages = tiles.count().saturating_mul(self.copies);
            Placement { size, heading: Heading::Compact, spread: Spread::Tiled(tiles), pages, spare: None }
        })
    }

    fn whole(&self, size: Size, heading: Heading) -> Option<Placement> {
        let body = furniture::body(size, heading);
        let stride = self.bounds.size() + Size::new(GAP, GAP);
        let fitting = |room: f64, stride: f64| Some(((room + GAP) / stride) as usize).filter(|&count| count > 0);
        let across = fitting(body.width(), stride.width)?.min(self.copies);
        let down = fitting(body.height(), stride.height)?.min(self.copies.div_ceil(across));
        let pages = self.copies.div_ceil(across * down);
        let used = Size::new(across as f64 * stride.width, down as f64 * stride.height);
        let below = Rect { y0: body.y0 + used.height, ..body };
        let beside = Rect { x0: body.x0 + used.width, ..body };
        let (room, spare) = if beside.width() >= NARROWEST_COLUMN && beside.area() > below.area() * 1.5 {
            (Rect { x1: beside.x0 - GAP, ..body }, beside)
        } else {
            (body, below)
        };
        Some(Placement {
            size,
            heading,
            spread: Spread::Whole(across, down, room),
            pages,
            spare: (pages == 1).then_some(spare),
        })
    }

    fn art(&self) -> Canvas {
        let mut canvas = Canvas::default();
        for hole in self.overlay.iter().flat_map(|&overlay| overlay::unused_holes(&self.view, overlay)) {
            overlay::hatch(&mut canvas, hole, self.view.theme);
        }
        canvas.place(art::draw(&self.view, &self.view.board.design().start, true), Vec2::ZERO);
        if let Some(overlay) = self.overlay {
            overlay::cut_marks(&mut canvas, overlay::frame(&self.view, overlay), self.view.theme);
        }
        canvas
    }

    fn print(&self, flow: &Flow) -> Vec<Page> {
        let (board, placement, theme) = (self.view.board, flow.placement, self.view.theme);
        let blank = |heading| furniture::page(placement.size, heading, board.title(), board.author(), theme);
        let mut pages: Vec<Page> = (0..placement.pages).map(|_| blank(placement.heading)).collect();
        let art = self.art();
        match placement.spread {
            Spread::Whole(across, down, room) => {
                let stride = self.bounds.size() + Size::new(GAP, GAP);
                let block = Size::new(across as f64 * stride.width - GAP, down as f64 * stride.height - GAP);
                // Notes under the board move down with it, to share out the room that is left.
                let is_below = placement.spare.is_some_and(|spare| spare.y0 > room.y0);
                let slack = room.height() - block.height - if is_below { flow.beside_board() + GAP } else { 0.0 };
                let drop = (slack / 3.0).max(0.0);
                let corner = Point::new(room.center().x - block.width / 2.0, room.y0 + drop);
                for copy in 0..self.copies {
                    let (page, slot) = (copy / (across * down), copy % (across * down));
                    let mut art = art.clone();
                    art.items.iter_mut().filter(|_| slot > 0).for_each(Item::forget_cell);
                    let offset =
                        Vec2::new((slot % across) as f64 * stride.width, (slot / across) as f64 * stride.height);
                    pages[page].canvas.place(art, corner + offset - self.bounds.origin());
                }
                if let Some(spare) = placement.spare {
                    stack(
                        &mut pages[0].canvas,
                        flow.first.iter().flatten(),
                        spare.origin() + Vec2::new(0.0, if is_below { drop } else { 0.0 }),
                    );
                }
            }
            Spread::Tiled(tiles) => {
                let bounds: Vec<Rect> = art.items.iter().map(Item::bounds).collect();
                let middle = furniture::body(placement.size, placement.heading).center();
                for (page, index) in pages.iter_mut().zip((0..tiles.count()).cycle()) {
                    page.canvas.place(tiles.draw(index, &art, &bounds, theme), middle - tiles.window(index).center());
                }
            }
        }
        for rows in &flow.later {
            let mut page = blank(Heading::None);
            stack(&mut page.canvas, rows.iter(), furniture::body(placement.size, Heading::None).origin());
            pages.push(page);
        }
        pages
    }
}

fn stack<'r>(canvas: &mut Canvas, rows: impl Iterator<Item = &'r Row<'r>>, mut at: Point) {
    for row in rows {
        (row.draw)(canvas, at);
        at.y += row.height;
    }
}

fn height(note: &Note) -> f64 {
    note.iter().map(|row| row.height).sum()
}

/// The notes at one text size, shared out between the board's page and further ones.
struct Flow<'f> {
    placement: &'f Placement,
    first: Vec<Note<'f>>,
    later: Vec<Note<'f>>,
}

impl<'f> Flow<'f> {
    fn new(placement: &'f Placement, notes: &'f Notes, text: f64, first_number: usize) -> Self {
        let body = furniture::body(placement.size, Heading::None);
        let tiles = match placement.spread {
            Spread::Tiled(tiles) => Some((tiles, first_number)),
            Spread::Whole(..) => None,
        };
        let at_width = |width: f64| notes.all(Measure { width, height: body.height(), text }, tiles);
        let mut rest = at_width(body.width());
        let mut first = Vec::new();
        if let Some(spare) = placement.spare {
            let mut narrow = (spare.width() < body.width())
                .then(|| at_width(spare.width()))
                .filter(|narrow| narrow.len() == rest.len());
            let fits_width = narrow.is_some() || spare.width() >= body.width();
            let totals = narrow.as_ref().unwrap_or(&rest).iter().scan(0.0, |total, note| {
                *total += height(note);
                Some(*total)
            });
            let count = totals.take_while(|&total| fits_width && total <= spare.height()).count();
            first = rest.drain(..count).collect();
            if let Some(narrow) = &mut narrow {
                first = narrow.drain(..count).collect();
            }
        }
        Self { placement, first, later: paginate(rest, body.height()) }
    }

    fn beside_board(&self) -> f64 {
        self.first.iter().map(height).sum()
    }

    fn page_count(&self) -> usize {
        self.placement.pages + self.later.len()
    }
}

/// Fills pages with rows. A note is broken only if moving it on would leave a page half empty.
fn paginate(notes: Vec<Note>, room: f64) -> Vec<Note> {
    let mut pages: Vec<Note> = Vec::new();
    let mut used = f64::INFINITY;
    for note in notes {
        if used + height(&note) > room && used > room / 2.0 {
            used = f64::INFINITY;
        }
        let mut rows = note.into_iter().peekable();
        while let Some(row) = rows.next() {
            let follower = rows.peek().filter(|_| row.holds_next).map_or(0.0, |next| next.height);
            if used + row.height + follower > room {
                pages.push(Vec::new());
                used = 0.0;
            }
            used += row.height;
            if let Some(page) = pages.last_mut() {
                page.push(row);
            }
        }
    }
    pages
}
