//! Moves a whole set of cells at once, along any lines.
//!
//! A map from cells to cells is cut into slides: the cells of one word that all move by the same
//! number of places. A direction of a rectangle is one slide, of a hexagon a few, and of a tangle
//! of curves as many as it has steps, so regular boards are fast and the others need no other code.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Bits, Cell, Direction, Grid};

#[derive(Clone, Copy, Debug)]
struct Slide {
    cells: u64,
    from_word: u8,
    to_word: u8,
    rotation: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Shift(Box<[Slide]>);

impl Shift {
    /// Where some cells go.
    #[inline(always)]
    pub fn of<const N: usize>(&self, cells: Bits<N>) -> Bits<N> {
        let mut image = Bits::NONE;
        for slide in &self.0 {
            let moving = cells.0[usize::from(slide.from_word) % N] & slide.cells;
            let moved = moving.rotate_left(slide.rotation.into());
            if N == 2 {
                // Without an index, both words stay in registers.
                let upper = moved & u64::from(slide.to_word).wrapping_neg();
                image.0[0] |= moved ^ upper;
                image.0[N - 1] |= upper;
            } else {
                image.0[usize::from(slide.to_word) % N] |= moved;
            }
        }
        image
    }
}

/// From pairs of a cell and where it goes.
impl FromIterator<(Cell, Cell)> for Shift {
    fn from_iter<I: IntoIterator<Item = (Cell, Cell)>>(pairs: I) -> Self {
        let mut slides: FxHashMap<[u8; 3], u64> = FxHashMap::default();
        for (from, to) in pairs {
            let rotation = to.index().wrapping_sub(from.index()) % 64;
            let key = [from.index() / 64, to.index() / 64, rotation].map(|part| part as u8);
            *slides.entry(key).or_default() |= 1 << (from.index() % 64);
        }
        let slide = |([from_word, to_word, rotation], cells): ([u8; 3], u64)| Slide {
            cells,
            from_word,
            to_word,
            rotation,
        };
        Self(slides.into_iter().map(slide).collect())
    }
}

/// One way along a family of lines that share no cell: on a lattice, a direction.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bearing {
    /// Even for forward along the lines. The opposite bearing differs in the lowest bit.
    pub number: u32,
    pub heading: Option<Direction>,
    pub has_closed_lines: bool,
    /// From each cell to the one before it.
    pub before: Shift,
    /// From each cell to the one after it.
    pub after: Shift,
}

impl Bearing {
    pub(super) fn all(grid: &Grid) -> Vec<Self> {
        let mut families: Vec<Vec<usize>> = Vec::new();
        for cell in grid.cells() {
            for link in grid.links(cell).iter().filter(|link| link.forward && link.place == 0) {
                let family = link.bearing as usize / 2;
                families.resize(families.len().max(family + 1), Vec::new());
                families[family].push(link.line as usize);
            }
        }
        let both_ways = |(family, lines): (u32, &Vec<usize>)| {
            let lines = || lines.iter().map(|&line| &grid.lines()[line]);
            let steps = || lines().flat_map(|line| line.steps());
            let forward = Self {
                number: 2 * family,
                heading: lines().next().and_then(|line| line.heading),
                has_closed_lines: lines().any(|line| line.closed),
                before: steps().map(|(cell, next)| (next, cell)).collect(),
                after: steps().collect(),
            };
            let backward = Self {
                number: forward.number + 1,
                heading: forward.heading.map(Direction::opposite),
                has_closed_lines: forward.has_closed_lines,
                before: forward.after.clone(),
                after: forward.before.clone(),
            };
            [forward, backward]
        };
        (0..).zip(&families).flat_map(both_ways).collect()
    }

    pub fn is_forward(&self) -> bool {
        self.number.is_multiple_of(2)
    }

    pub fn is_parallel_to(&self, other: &Self) -> bool {
        self.number / 2 == other.number / 2
    }
}

/// Groups of four cells, each known by one cell, its anchor.
///
/// The four meet at a pivot, which is one of them if it can be: the way from there to the others is
/// the same for most groups, and so takes few slides, while the way to the anchor is not.
#[derive(Clone, Debug)]
pub(crate) struct Quads {
    member_to_pivot: [Shift; 4],
    pivot_to_member: [Shift; 4],
    pivot_to_anchor: Shift,
    anchor_to_pivot: Shift,
}

impl Quads {
    pub(super) fn new(groups: &[(Cell, [Cell; 4])]) -> Self {
        let firsts: FxHashSet<Cell> = groups.iter().map(|(_, members)| members[0]).collect();
        let pivot = |&(anchor, members): &(Cell, [Cell; 4])| {
            if firsts.len() == groups.len() { members[0] } else { anchor }
        };
        Self {
            member_to_pivot: std::array::from_fn(|corner| {
                groups.iter().map(|group| (group.1[corner], pivot(group))).collect()
            }),
            pivot_to_member: std::array::from_fn(|corner| {
                groups.iter().map(|group| (pivot(group), group.1[corner])).collect()
            }),
            pivot_to_anchor: groups.iter().map(|group| (pivot(group), group.0)).collect(),
            anchor_to_pivot: groups.iter().map(|group| (group.0, pivot(group))).collect(),
        }
    }

    /// For each corner, the pivots of the groups that have one of some cells there.
    #[inline(always)]
    fn corners<const N: usize>(&self, cells: Bits<N>) -> [Bits<N>; 4] {
        let [a, b, c, d] = &self.member_to_pivot;
        [a.of(cells), b.of(cells), c.of(cells), d.of(cells)]
    }

    /// The anchors of the groups that lie wholly among some cells.
    #[inline(always)]
    pub fn within<const N: usize>(&self, cells: Bits<N>) -> Bits<N> {
        let [a, b, c, d] = self.corners(cells);
        self.pivot_to_anchor.of(a & b & c & d)
    }

    /// The cells of the groups with these anchors.
    #[inline(always)]
    pub fn members<const N: usize>(&self, anchors: Bits<N>) -> Bits<N> {
        let [a, b, c, d] = &self.pivot_to_member;
        let pivots = self.anchor_to_pivot.of(anchors);
        a.of(pivots) | b.of(pivots) | c.of(pivots) | d.of(pivots)
    }

    /// The cells that make a whole group together with three of some cells.
    #[inline(always)]
    pub fn completions<const N: usize>(&self, cells: Bits<N>) -> Bits<N> {
        let [a, b, c, d] = self.corners(cells);
        let [to_a, to_b, to_c, to_d] = &self.pivot_to_member;
        to_a.of(b & c & d) | to_b.of(a & c & d) | to_c.of(a & b & d) | to_d.of(a & b & c)
    }
}
