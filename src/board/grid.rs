//! Cells and the lines through them: all that a rule may know of a layout.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Cell, CellName, CellSet, Direction, Directions, Frame, Tiling, Wrap};
use crate::geometry::{self, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Square,
    Hexagon,
    TriangleUp,
    TriangleDown,
    Round,
    /// As the site's corners say.
    Polygon,
}

/// What is known of one cell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Site {
    pub name: CellName,
    /// Millimetres from the layout's centre; y grows upward.
    pub at: Point,
    pub shape: Shape,
    /// Those of a [`Shape::Polygon`], anticlockwise and measured like `at`.
    pub corners: Vec<Point>,
    /// The four cells that carry a cell of an upper floor.
    pub rests_on: Option<[Cell; 4]>,
    /// Its column and row by place on paper, from 1 in the west and in the south.
    pub rank: [u16; 2],
}

impl Site {
    pub fn new(name: CellName, at: Point, shape: Shape) -> Self {
        Self { name, at, shape, corners: Vec::new(), rests_on: None, rank: [1, 1] }
    }

    pub fn polygon(name: CellName, at: Point, corners: Vec<Point>) -> Self {
        Self { corners, ..Self::new(name, at, Shape::Polygon) }
    }

    /// Moves the centre and the corners.
    pub fn map_points(&mut self, place: impl Fn(Point) -> Point) {
        for point in std::iter::once(&mut self.at).chain(&mut self.corners) {
            *point = place(*point);
        }
    }
}

/// The circle that a curved line is drawn along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bend {
    pub centre: Point,
    pub clockwise: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub cells: Vec<Cell>,
    pub closed: bool,
    /// The direction in which the cells are listed.
    pub heading: Option<Direction>,
    pub bend: Option<Bend>,
    /// The name of the curve or family that it lies on.
    pub name: Option<Arc<str>>,
    /// Whether a `line` statement laid it over the layout. Such a line has no heading.
    pub added: bool,
}

impl Line {
    pub fn straight(cells: Vec<Cell>, heading: Option<Direction>) -> Self {
        Self { cells, closed: false, heading, bend: None, name: None, added: false }
    }

    /// Whether either way along it is among the directions.
    pub fn runs_in(&self, directions: Directions) -> bool {
        directions.both_ways().contains(self.heading)
    }

    pub fn heading_when(&self, forward: bool) -> Option<Direction> {
        if forward { self.heading } else { self.heading.map(Direction::opposite) }
    }

    /// The cell so many steps on from a place, unless the line ends or comes round first.
    pub fn ahead(&self, place: usize, forward: bool, steps: usize) -> Option<Cell> {
        let length = self.cells.len();
        let target = match (self.closed, forward) {
            _ if steps >= length => return None,
            (true, true) => (place + steps) % length,
            (true, false) => (place + length - steps) % length,
            (false, true) => place + steps,
            (false, false) => place.checked_sub(steps)?,
        };
        self.cells.get(target).copied()
    }

    /// Each pair of neighbours, in the order of the line.
    pub fn steps(&self) -> impl Iterator<Item = (Cell, Cell)> + '_ {
        (0..self.cells.len())
            .filter_map(|place| Some((self.cells[place], self.ahead(place, true, 1)?)))
    }

    /// The longest unbroken runs of cells that pass a test. A closed line whose cells all pass
    /// gives one run of them all.
    pub fn runs(&self, passes: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let mut cells = self.cells.clone();
        if self.closed {
            let first_gap = cells.iter().position(|&cell| !passes(cell));
            cells.rotate_left(first_gap.unwrap_or(0));
        }
        cells
            .split(|&cell| !passes(cell))
            .filter(|run| !run.is_empty())
            .map(<[Cell]>::to_vec)
            .collect()
    }
}

/// One way out of a cell: along one line, in one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Link {
    pub line: u32,
    /// The cell's place on the line.
    pub place: u16,
    pub forward: bool,
    /// The number of its [`Bearing`](super::Bearing).
    pub bearing: u32,
    pub heading: Option<Direction>,
    pub next: Option<Cell>,
    /// Where a jump over `next` lands.
    pub beyond: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    tiling: Tiling,
    frame: Option<Frame>,
    has_added_lines: bool,
    sites: Vec<Site>,
    lines: Vec<Line>,
    links: Vec<Vec<Link>>,
    by_name: FxHashMap<CellName, Cell>,
}

impl Grid {
    /// The sites must be in the order of their names, and the lines must hold only them.
    pub fn new(tiling: Tiling, sites: Vec<Site>, lines: Vec<Line>) -> Self {
        let mut links: Vec<Vec<Link>> = sites.iter().map(|_| Vec::with_capacity(8)).collect();
        let families = families(sites.len(), &lines);
        for (index, line) in lines.iter().enumerate() {
            for (place, cell) in line.cells.iter().enumerate() {
                links[cell.index()].extend([true, false].map(|forward| Link {
                    line: index as u32,
                    place: place as u16,
                    forward,
                    bearing: 2 * families[index] + u32::from(!forward),
                    heading: line.heading_when(forward),
                    next: line.ahead(place, forward, 1),
                    beyond: line.ahead(place, forward, 2),
                }));
            }
        }
        let by_name =
            sites.iter().enumerate().map(|(index, site)| (site.name, Cell::new(index))).collect();
        let has_added_lines = lines.iter().any(|line| line.added);
        Self { tiling, frame: None, has_added_lines, sites, lines, links, by_name }
    }

    pub fn framed(self, frame: Option<Frame>) -> Self {
        Self { frame, ..self }
    }

    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// Only points and wrapped squares have one.
    pub fn frame(&self) -> Option<Frame> {
        self.frame
    }

    pub fn wrap(&self) -> Wrap {
        self.frame.map_or(Wrap::default(), |frame| frame.wrap)
    }

    pub fn has_added_lines(&self) -> bool {
        self.has_added_lines
    }

    /// What `orthogonal` means here: the layout's main directions, and along every added line.
    pub fn orthogonal(&self) -> Directions {
        let added = if self.has_added_lines { Directions::only(None) } else { Directions::NONE };
        self.tiling.orthogonal().union(added)
    }

    /// What `any` means here.
    pub fn any(&self) -> Directions {
        self.tiling.any().union(self.orthogonal())
    }

    /// The directions of a move that names none.
    pub fn usual(&self) -> Directions {
        if self.tiling == Tiling::Points { self.any() } else { self.orthogonal() }
    }

    pub fn len(&self) -> usize {
        self.sites.len()
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.sites.len()).map(Cell::new)
    }

    pub fn all(&self) -> CellSet {
        self.cells().collect()
    }

    /// The cells of floor 1.
    pub fn ground(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells().take_while(|&cell| self.name(cell).floor == 1)
    }

    pub fn floors(&self) -> u16 {
        self.sites.last().map_or(1, |site| site.name.floor)
    }

    pub fn sites(&self) -> &[Site] {
        &self.sites
    }

    pub fn site(&self, cell: Cell) -> &Site {
        &self.sites[cell.index()]
    }

    pub fn name(&self, cell: Cell) -> CellName {
        self.site(cell).name
    }

    pub fn at(&self, cell: Cell) -> Point {
        self.site(cell).at
    }

    pub fn find(&self, name: CellName) -> Option<Cell> {
        self.by_name.get(&name).copied()
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn line(&self, link: &Link) -> &Line {
        &self.lines[link.line as usize]
    }

    /// Two for each line through the cell: forward, then backward.
    pub fn links(&self, cell: Cell) -> &[Link] {
        &self.links[cell.index()]
    }

    /// The way out of a cell on a bearing, if a line of that family passes through it.
    #[inline(always)]
    pub fn link(&self, cell: Cell, bearing: u32) -> Option<&Link> {
        let links = self.links(cell);
        // On a lattice every cell has every bearing, in order.
        match links.get(bearing as usize) {
            Some(link) if link.bearing == bearing => Some(link),
            _ => links.iter().find(|link| link.bearing == bearing),
        }
    }

    pub fn links_in(&self, cell: Cell, directions: Directions) -> impl Iterator<Item = &Link> {
        self.links(cell).iter().filter(move |link| directions.contains(link.heading))
    }

    /// The cells that must be filled to surround one.
    pub fn guards(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.links_in(cell, self.orthogonal()).filter_map(|link| link.next)
    }

    /// The cells that follow along a link, without the one it leaves.
    #[inline(always)]
    pub fn ray(&self, link: &Link) -> impl Iterator<Item = Cell> + use<'_> {
        let Line { cells, closed, .. } = self.line(link);
        let last = cells.len() - 1;
        let mut place = usize::from(link.place);
        let (step, beginning, to_end) =
            if link.forward { (1, 0, last - place) } else { (-1, last, place) };
        (0..if *closed { last } else { to_end }).map(move |_| {
            place = place.wrapping_add_signed(step);
            place = if place > last { beginning } else { place };
            cells[place]
        })
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.links(cell).iter().find(|link| link.heading == Some(direction))?.next
    }

    pub fn are_neighbours(&self, from: Cell, to: Cell) -> bool {
        self.links(from).iter().any(|link| link.next == Some(to))
    }

    /// Whether the step to a neighbour, on a line with this heading, goes round the back.
    pub fn crosses_seam(&self, from: Cell, to: Cell, heading: Option<Direction>) -> bool {
        let offset = heading.and_then(|heading| self.tiling.offset(heading));
        offset.is_some_and(|offset| self.name(from).moved(offset) != Some(self.name(to)))
    }

    /// Whether there are open lines, and whether there are closed ones, in these directions.
    pub fn open_and_closed(&self, directions: Directions) -> (bool, bool) {
        let any = |closed: bool| {
            self.lines.iter().any(|line| line.closed == closed && line.runs_in(directions))
        };
        (any(false), any(true))
    }

    /// Whether two cells on a line settle the line and the way along it.
    pub fn is_simple(&self) -> bool {
        let is_lattice = matches!(self.tiling, Tiling::Square | Tiling::Hex);
        let has_its_offset = |cell: Cell, link: &Link| {
            let offset = link.heading.and_then(|heading| self.tiling.offset(heading));
            let expected = offset.and_then(|offset| self.name(cell).moved(offset));
            link.next.is_none_or(|next| Some(self.name(next)) == expected)
        };
        let is_regular = |cell: Cell| {
            let links = self.links(cell);
            let headings: Directions = links.iter().map(|link| link.heading).collect();
            headings.iter().count() == links.len()
                && links.iter().all(|link| has_its_offset(cell, link))
        };
        is_lattice && self.cells().all(is_regular)
    }

    /// Whether no two lines lead from a cell to the same neighbour.
    pub fn has_single_links(&self) -> bool {
        let mut seen = vec![None; self.len()];
        self.cells().all(|cell| {
            let mut neighbours = self.links(cell).iter().filter_map(|link| link.next);
            neighbours.all(|next| seen[next.index()].replace(cell) != Some(cell))
        })
    }

    /// The region `edge`, in which added lines have no say.
    pub fn edge(&self) -> CellSet {
        self.cells().filter(|&cell| self.is_on_edge(cell)).collect()
    }

    fn is_on_edge(&self, cell: Cell) -> bool {
        let site = self.site(cell);
        let links = self.links_in(cell, self.tiling.orthogonal());
        let mut own = links.filter(|link| !self.line(link).added);
        match self.tiling {
            Tiling::Points => self.frame.is_some_and(|frame| frame.has_on_border(site.name)),
            Tiling::Tiles => own.filter_map(|link| link.next).count() < site.corners.len(),
            _ => own.any(|link| link.next.is_none() && !self.line(link).closed),
        }
    }

    /// The two cells of floor 1 that lie closest together, and how far apart they are.
    pub fn closest_cells(&self) -> Option<(Cell, Cell, f64)> {
        let points: Vec<Point> = self.ground().map(|cell| self.at(cell)).collect();
        geometry::closest_pair(&points).map(|(a, b, apart)| (Cell::new(a), Cell::new(b), apart))
    }

    /// The same cells and lines, with every point moved.
    pub fn map_points(mut self, place: impl Fn(Point) -> Point) -> Self {
        for site in &mut self.sites {
            site.map_points(&place);
        }
        for bend in self.lines.iter_mut().filter_map(|line| line.bend.as_mut()) {
            bend.centre = place(bend.centre);
        }
        self
    }
}

/// For each line the number of its family: lines with one heading, no two of which share a cell.
///
/// Each line joins the first family that has room for it. A lattice gets one family a heading.
fn families(cells: usize, lines: &[Line]) -> Vec<u32> {
    /// The families of one heading.
    struct Kindred {
        numbers: Vec<u32>,
        /// For each cell, those of them that pass through it, a bit each.
        through: Vec<SmallVec<[u64; 1]>>,
    }
    let mut by_heading: FxHashMap<Option<Direction>, Kindred> = FxHashMap::default();
    let mut count = 0;
    let family_of = |line: &Line| {
        let Kindred { numbers, through } = by_heading.entry(line.heading).or_insert_with(|| {
            Kindred { numbers: Vec::new(), through: vec![SmallVec::new(); cells] }
        });
        let met = |word: usize| {
            let words = line.cells.iter().filter_map(|cell| through[cell.index()].get(word));
            words.fold(0, |met, word| met | word)
        };
        let word = (0..).take_while(|&word| met(word) == u64::MAX).count();
        let bit = met(word).trailing_ones() as usize;
        for cell in &line.cells {
            let words = &mut through[cell.index()];
            words.resize(words.len().max(word + 1), 0);
            words[word] |= 1 << bit;
        }
        if numbers.len() == word * 64 + bit {
            numbers.push(count);
            count += 1;
        }
        numbers[word * 64 + bit]
    };
    lines.iter().map(family_of).collect()
}
