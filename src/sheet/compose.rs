//! Decides what goes on which page: the board first, at true scale, and the notes around it.

use std::collections::VecDeque;

use kurbo::{Point, Rect, Size, Vec2};

use super::flow::{Block, Dividing, Measure, NARROWEST_COLUMN, Setting, Topic};
use super::furniture::{self, Heading};
use super::notes::Notes;
use super::page::{Canvas, Item, Page};
use super::theme::Theme;
use super::tiles::Tiles;
use super::view::View;
use super::{SheetOptions, art, overlay};
use crate::board::{Board, Cell, Overlay, Paper};
use crate::describe::Labels;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;

/// Between two copies, and between the board and its notes.
const GAP: f64 = 5.0;
/// More white between a large heading and the board.
const HEADROOM: f64 = 3.0;
/// Text is as large as it can be without taking another page: from 12 points down to 9.
const TEXT_SIZES: [f64; 4] = [4.2, 3.85, 3.5, 3.2];
/// Less room than this under the board is not worth a column of its own beside it.
const LOWEST_BAND: f64 = 30.0;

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
pub(super) fn pages(
    first_number: usize,
    board: &Board,
    options: &SheetOptions,
) -> Result<Vec<Page>, Diagnostic> {
    let mut subject = Subject::new(board, options.theme());
    let labels = options.language.labels();
    let art = subject.draw(options.paper, labels)?;
    let placements = subject.placements(options.paper)?;
    let notes = Notes::new(&subject.view, options, subject.overlay);
    let flow = best_flow(&placements, &notes, first_number)
        .filter(|flow| flow.page_count() <= limits::PAGES);
    Ok(subject.print(&art, &flow.ok_or_else(too_many_pages)?, labels))
}

/// Finds how little a sheet can cost when it is set tightly, and then the roomiest way to cost no more.
fn best_flow<'f>(
    placements: &'f [Placement],
    notes: &'f Notes,
    first_number: usize,
) -> Option<Flow<'f>> {
    let flow = |(placement, goal_first), text, dividing| {
        Flow::new(Plan { placement, text, dividing, goal_first }, notes, first_number)
    };
    let ways: Vec<_> =
        placements.iter().flat_map(|placement| [(placement, false), (placement, true)]).collect();
    let smallest = TEXT_SIZES[TEXT_SIZES.len() - 1];
    let costs: Vec<Cost> =
        ways.iter().map(|&way| flow(way, smallest, Dividing::PicturesAndCounters).cost()).collect();
    let least = *costs.iter().min()?;
    for dividing in [Dividing::Pictures, Dividing::PicturesAndCounters] {
        for text in TEXT_SIZES {
            let cheapest = ways.iter().zip(&costs).filter(|(_, cost)| **cost == least);
            let mut flows = cheapest.map(|(&way, _)| flow(way, text, dividing));
            if let Some(flow) = flows.find(|flow| flow.cost() <= least) {
                return Some(flow);
            }
        }
    }
    None
}

/// The board as a rectangle to be placed.
struct Subject<'s> {
    view: View<'s>,
    overlay: Option<Overlay>,
    bounds: Rect,
    copies: usize,
}

/// Where the board goes on paper that lies one way.
#[derive(Clone, Copy)]
struct Placement {
    size: Size,
    /// Whether the paper lies the other way than it was given.
    is_turned: bool,
    heading: Heading,
    spread: Spread,
    pages: usize,
    /// What is left for notes on the board's only page.
    beside: Option<Rect>,
    below: Option<Rect>,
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
        let marked = overlay
            .map(|overlay| overlay::frame(&view, overlay).inflate(overlay::MARK, overlay::MARK));
        let bounds = marked.map_or(view.bounds(), |marked| marked.union(view.bounds()));
        Self { view, overlay, bounds, copies: print.copies as usize }
    }

    /// The board as it is printed. Names round its rim widen its bounds, but may not cost a page.
    fn draw(&mut self, paper: Option<Paper>, labels: &Labels) -> Result<Canvas, Diagnostic> {
        let pages =
            |subject: &Self| subject.placements(paper).map(|placements| placements[0].pages);
        let plain_pages = pages(self)?;
        let (board, lettering) = art::printed(&self.view);
        let mut names = lettering.in_cells;
        if let Some(on_rim) = lettering.on_rim {
            let plain_bounds = self.bounds;
            self.bounds =
                on_rim.items.iter().fold(plain_bounds, |bounds, name| bounds.union(name.bounds()));
            if pages(self).is_ok_and(|pages| pages <= plain_pages) {
                names = on_rim;
            } else {
                self.bounds = plain_bounds;
            }
        }
        let mut canvas = Canvas::default();
        let unused_holes =
            self.overlay.map_or(Vec::new(), |overlay| overlay::unused_holes(&self.view, overlay));
        for &hole in &unused_holes {
            overlay::hatch(&mut canvas, hole, self.view.theme);
        }
        canvas.place(board, Vec2::ZERO);
        canvas.place(names, Vec2::ZERO);
        if let Some(overlay) = self.overlay {
            let frame = overlay::frame(&self.view, overlay);
            let advice = overlay::advice(labels, !unused_holes.is_empty());
            overlay::write_advice(&mut canvas, frame, &advice, self.view.theme);
            overlay::cut_marks(&mut canvas, frame, self.view.theme);
        }
        Ok(canvas)
    }

    /// The ways of placing the board that take the fewest pages, the best-looking first.
    fn placements(&self, paper: Option<Paper>) -> Result<Vec<Placement>, Diagnostic> {
        let print = &self.view.board.design().print;
        let paper = paper.unwrap_or(print.paper);
        let given = paper.width > paper.height;
        let mut placements = Vec::new();
        for landscape in print.landscape.map_or(vec![given, !given], |landscape| vec![landscape]) {
            let paper = paper.turned(landscape);
            let size = Size::new(paper.width, paper.height);
            let mut ways =
                [Heading::Full, Heading::Compact].map(|heading| self.whole(size, heading)).concat();
            if ways.is_empty() {
                ways.push(self.tiled(size));
            }
            placements.extend(
                ways.into_iter().map(|way| Placement { is_turned: landscape != given, ..way }),
            );
        }
        let fewest = placements.iter().map(|placement| placement.pages).min().unwrap_or(0);
        placements.retain(|placement| placement.pages == fewest);
        if fewest > limits::PAGES { Err(too_many_pages()) } else { Ok(placements) }
    }

    fn tiled(&self, size: Size) -> Placement {
        let fringe = self.view.fringe();
        let cell = self.view.form(Cell::new(0)).bounds().inflate(fringe, fringe).size();
        let heading = Heading::Compact;
        let tiles = Tiles::new(self.bounds, furniture::body(size, heading).size(), cell);
        let pages = tiles.count().saturating_mul(self.copies);
        Placement {
            size,
            is_turned: false,
            heading,
            spread: Spread::Tiled(tiles),
            pages,
            beside: None,
            below: None,
        }
    }

    /// With the board in the middle of the page, and at its left if notes fit beside it.
    fn whole(&self, size: Size, heading: Heading) -> Vec<Placement> {
        let mut body = furniture::body(size, heading);
        // An overlay's cut marks already keep it off the heading's line.
        if heading == Heading::Full && self.overlay.is_none() {
            body.y0 += HEADROOM;
        }
        let stride = self.bounds.size() + Size::new(GAP, GAP);
        let across = (((body.width() + GAP) / stride.width) as usize).min(self.copies);
        let rows = ((body.height() + GAP) / stride.height) as usize;
        if across == 0 || rows == 0 {
            return Vec::new();
        }
        let down = rows.min(self.copies.div_ceil(across));
        let pages = self.copies.div_ceil(across * down);
        let used = Size::new(across as f64 * stride.width, down as f64 * stride.height);
        let below = Some(Rect { y0: body.y0 + used.height, ..body }).filter(|_| pages == 1);
        let spread = Spread::Whole(across, down, body);
        let centred =
            Placement { size, is_turned: false, heading, spread, pages, beside: None, below };
        let beside = Rect { x0: body.x0 + used.width + GAP / 2.0, ..body };
        if pages > 1 || beside.width() < NARROWEST_COLUMN {
            return vec![centred];
        }
        let below = below.filter(|below| below.height() >= LOWEST_BAND);
        let at_left = Placement {
            spread: Spread::Whole(across, down, Rect { x1: body.x0 + used.width - GAP, ..body }),
            beside: Some(below.map_or(beside, |below| Rect { y1: below.y0 - GAP / 2.0, ..beside })),
            below,
            ..centred
        };
        vec![centred, at_left]
    }

    fn print(&self, art: &Canvas, flow: &Flow, labels: &Labels) -> Vec<Page> {
        let board = self.view.board;
        let theme = self.view.theme;
        let placement = flow.plan.placement;
        let blank = |heading, pointer| {
            furniture::page_with_pointer(
                placement.size,
                heading,
                board.title(),
                board.author(),
                pointer,
                theme,
            )
        };
        let rules_on =
            if flow.shows(Topic::Rules) { labels.more_rules_on } else { labels.rules_on };
        let pointer = flow.later_page_of(Topic::Rules).map(rules_on);
        let mut pages: Vec<Page> =
            (0..placement.pages).map(|_| blank(placement.heading, pointer.as_deref())).collect();
        match placement.spread {
            Spread::Whole(across, down, room) => {
                let stride = self.bounds.size() + Size::new(GAP, GAP);
                let block = Size::new(
                    across as f64 * stride.width - GAP,
                    down as f64 * stride.height - GAP,
                );
                let air = flow.air(room.height() - block.height);
                let corner = Point::new(room.center().x - block.width / 2.0, room.y0 + air);
                for copy in 0..self.copies {
                    let (page, slot) = (copy / (across * down), copy % (across * down));
                    let mut art = art.clone();
                    art.items.iter_mut().filter(|_| slot > 0).for_each(Item::forget_cell);
                    let offset = Vec2::new(
                        (slot % across) as f64 * stride.width,
                        (slot / across) as f64 * stride.height,
                    );
                    pages[page].canvas.place(art, corner + offset - self.bounds.origin());
                }
                if let Some(beside) = placement.beside {
                    let drop = if placement.below.is_some() { air } else { 0.0 };
                    flow.beside.draw(
                        &mut pages[0].canvas,
                        beside.origin() + Vec2::new(0.0, drop),
                        theme,
                    );
                }
                if let Some(below) = placement.below {
                    flow.below.draw(
                        &mut pages[0].canvas,
                        below.origin() + Vec2::new(0.0, 2.0 * air),
                        theme,
                    );
                }
            }
            Spread::Tiled(tiles) => {
                let bounds: Vec<Rect> = art.items.iter().map(Item::bounds).collect();
                let body = furniture::body(placement.size, placement.heading);
                let map_page = flow.later_page_of(Topic::Assembly).unwrap_or_default();
                for (page, index) in pages.iter_mut().zip((0..tiles.count()).cycle()) {
                    let window = tiles.window(index);
                    page.canvas.place(
                        tiles.draw(index, art, &bounds, theme),
                        body.center() - window.center(),
                    );
                    if tiles.count() > 1 {
                        let text = (labels.tile)(index + 1, tiles.count(), map_page);
                        Tiles::caption(
                            &mut page.canvas,
                            &text,
                            body,
                            body.center().y - window.height() / 2.0,
                            theme,
                        );
                    }
                }
            }
        }
        for setting in &flow.later {
            let mut page = blank(Heading::None, None);
            setting.draw(
                &mut page.canvas,
                furniture::body(placement.size, Heading::None).origin(),
                theme,
            );
            pages.push(page);
        }
        pages
    }
}

/// One way to lay out a sheet.
#[derive(Clone, Copy)]
struct Plan<'p> {
    placement: &'p Placement,
    text: f64,
    dividing: Dividing,
    /// Whether the goals are also said ahead of the rules.
    goal_first: bool,
}

/// What counts against a layout, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    pages: usize,
    is_turned: bool,
    has_key_overleaf: bool,
    has_text_overleaf: bool,
    has_goal_overleaf: bool,
    has_small_heading: bool,
    says_goal_twice: bool,
}

/// The notes, shared out between the board's page and further ones.
struct Flow<'f> {
    plan: Plan<'f>,
    /// What the footer calls the board's first page.
    first_number: usize,
    beside: Setting<'f>,
    below: Setting<'f>,
    later: Vec<Setting<'f>>,
    /// Whether some of the rules are not on the board's page.
    has_text_overleaf: bool,
}

impl<'f> Flow<'f> {
    fn new(plan: Plan<'f>, notes: &'f Notes, first_number: usize) -> Self {
        let Plan { placement, text, dividing, goal_first } = plan;
        let body = furniture::body(placement.size, Heading::None);
        let tiles = match placement.spread {
            Spread::Tiled(tiles) => Some((tiles, first_number)),
            Spread::Whole(..) => None,
        };
        let measure = Measure { width: body.width(), height: body.height(), text };
        let mut blocks: VecDeque<Block> = notes.all(measure, tiles, goal_first).into();
        let mut beside = Setting::default();
        if let Some(room) = placement.beside {
            let measure = Measure { width: room.width(), ..measure };
            let mut narrow: VecDeque<Block> = notes.all(measure, tiles, goal_first).into();
            let count = narrow.len();
            beside = Setting::fill(&mut narrow, measure, room.height(), Dividing::Nothing);
            blocks.drain(..count - narrow.len());
        }
        let below = placement
            .below
            .map(|room| Setting::fill(&mut blocks, measure, room.height(), dividing));
        let has_text_overleaf = blocks.iter().any(Block::is_text);
        let mut later = Vec::new();
        while !blocks.is_empty() && later.len() <= limits::PAGES {
            later.push(Setting::fill(&mut blocks, measure, body.height(), dividing));
        }
        Self {
            plan,
            first_number,
            beside,
            below: below.unwrap_or_default(),
            later,
            has_text_overleaf,
        }
    }

    fn page_count(&self) -> usize {
        self.plan.placement.pages + self.later.len()
    }

    /// Whether the board's page has something on a topic.
    fn shows(&self, topic: Topic) -> bool {
        self.beside.topics.contains(&topic) || self.below.topics.contains(&topic)
    }

    /// The number of the first page after the board's that has something on a topic.
    fn later_page_of(&self, topic: Topic) -> Option<usize> {
        let index = self.later.iter().position(|setting| setting.topics.contains(&topic))?;
        Some(self.first_number + self.plan.placement.pages + index)
    }

    fn cost(&self) -> Cost {
        let placement = self.plan.placement;
        let is_overleaf = |topic| self.later_page_of(topic).is_some();
        let shows_goal = self.shows(Topic::Goal) && !is_overleaf(Topic::Goal);
        Cost {
            pages: self.page_count(),
            is_turned: placement.is_turned,
            has_small_heading: placement.heading != Heading::Full,
            has_key_overleaf: is_overleaf(Topic::Key),
            has_text_overleaf: self.has_text_overleaf,
            has_goal_overleaf: is_overleaf(Topic::Rules) && !shows_goal,
            says_goal_twice: self.plan.goal_first,
        }
    }

    /// The white to leave above the board and under it, out of the height that it does not need.
    fn air(&self, spare: f64) -> f64 {
        const MOST: f64 = 16.0;
        if self.below.height == 0.0 && self.beside.height == 0.0 {
            return spare / 3.0;
        }
        let notes = if self.plan.placement.below.is_some() { self.below.height + GAP } else { 0.0 };
        ((spare - notes) / 3.0).clamp(0.0, MOST)
    }
}
