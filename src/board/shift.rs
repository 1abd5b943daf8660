//! Moves a whole set of cells at once, along any lines.
//!
//! A map from cells to cells is cut into slides: the cells of one word that all move by the same
//! number of places. A direction of a rectangle is one slide, of a hexagon a few, and of a tangle
//! of curves as many as it has steps, so regular boards are fast and the others need no other code.

use rustc_hash::FxHashMap;

use super::{Bits, Cell, CellSet, Direction, Directions, Grid, Width};

#[derive(Clone, Copy, Debug, Default)]
struct Slide {
    cells: u64,
    from_word: u8,
    to_word: u8,
    rotation: u8,
}

/// A slide of two words as one number, which does the work of up to three.
#[derive(Clone, Copy, Debug, Default)]
struct LongSlide {
    cells: u128,
    rotation: u8,
}

/// On a rectangle the first is the only one. Elsewhere `USUAL` more are always made, even if they
/// move nothing: that is quicker than a loop.
#[derive(Clone, Debug)]
struct Slides<S, const USUAL: usize> {
    first: S,
    is_single: bool,
    usual: [S; USUAL],
    more: Box<[S]>,
}

impl<S: Default, const USUAL: usize> Slides<S, USUAL> {
    fn new(slides: impl Iterator<Item = S>) -> Self {
        let mut slides = slides.peekable();
        let first = slides.next().unwrap_or_default();
        let is_single = slides.peek().is_none();
        let usual = std::array::from_fn(|_| slides.next().unwrap_or_default());
        Self { first, is_single, usual, more: slides.collect() }
    }

    #[inline(always)]
    fn each(&self, mut make: impl FnMut(&S)) {
        make(&self.first);
        if self.is_single {
            return;
        }
        for slide in &self.usual {
            make(slide);
        }
        for slide in &self.more {
            make(slide);
        }
    }
}

/// It has long slides on a board of two words, and plain ones on any other.
#[derive(Clone, Debug)]
pub(crate) struct Shift {
    slides: Slides<Slide, 3>,
    long_slides: Slides<LongSlide, 0>,
}

impl Shift {
    /// From pairs of a cell and where it goes.
    pub(super) fn new(width: Width, pairs: impl Iterator<Item = (Cell, Cell)>) -> Self {
        let pairs = pairs.map(|(from, to)| (from.index(), to.index()));
        let (long, plain) = pairs.partition(|_| width == Width::Two);
        Self { slides: Slides::new(slides(plain)), long_slides: Slides::new(long_slides(long)) }
    }

    /// Where some cells go. `N` must be the board's width.
    #[inline(always)]
    pub fn of<const N: usize>(&self, cells: Bits<N>) -> Bits<N> {
        if N == 2 {
            let cells = u128::from(cells.0[0]) | u128::from(cells.0[N - 1]) << 64;
            let mut image = 0;
            self.long_slides
                .each(|slide| image |= (cells & slide.cells).rotate_left(slide.rotation.into()));
            return Bits(std::array::from_fn(|word| (image >> (64 * word)) as u64));
        }
        let mut image = Bits::NONE;
        self.slides.each(|slide| {
            let moving = cells.0[usize::from(slide.from_word) % N] & slide.cells;
            image.0[usize::from(slide.to_word) % N] |= moving.rotate_left(slide.rotation.into());
        });
        image
    }
}

fn slides(pairs: Vec<(usize, usize)>) -> impl Iterator<Item = Slide> {
    let mut slides: FxHashMap<[u8; 3], u64> = FxHashMap::default();
    for (from, to) in pairs {
        let key = [from / 64, to / 64, to.wrapping_sub(from) % 64].map(|part| part as u8);
        *slides.entry(key).or_default() |= 1 << (from % 64);
    }
    let slide = |([from_word, to_word, rotation], cells): ([u8; 3], u64)| Slide {
        cells,
        from_word,
        to_word,
        rotation,
    };
    slides.into_iter().map(slide)
}

fn long_slides(pairs: Vec<(usize, usize)>) -> impl Iterator<Item = LongSlide> {
    let mut slides: FxHashMap<u8, u128> = FxHashMap::default();
    for (from, to) in pairs {
        *slides.entry((to.wrapping_sub(from) % 128) as u8).or_default() |= 1 << from;
    }
    slides.into_iter().map(|(rotation, cells)| LongSlide { cells, rotation })
}

/// One way along a family of lines that share no cell: on a lattice, a direction.
#[derive(Clone, Debug)]
pub(crate) struct Bearing {
    /// Even for forward along the lines. The opposite bearing differs in the lowest bit.
    pub number: u32,
    pub heading: Option<Direction>,
    /// The heading as a set, which is quicker to test.
    pub way: Directions,
    pub has_closed_lines: bool,
    /// From each cell to the one before it.
    pub before: Shift,
    /// From each cell to the one after it.
    pub after: Shift,
    /// The cells at which its lines begin, and those at which they end.
    pub firsts: CellSet,
    pub lasts: CellSet,
}

impl Bearing {
    pub(super) fn all(grid: &Grid, width: Width) -> Vec<Self> {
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
            let open = || lines().filter(|line| !line.closed);
            let heading = lines().next().and_then(|line| line.heading);
            let opposite = heading.map(Direction::opposite);
            let forward = Self {
                number: 2 * family,
                heading,
                way: Directions::only(heading),
                has_closed_lines: lines().any(|line| line.closed),
                before: Shift::new(width, steps().map(|(cell, next)| (next, cell))),
                after: Shift::new(width, steps()),
                firsts: open().filter_map(|line| line.cells.first().copied()).collect(),
                lasts: open().filter_map(|line| line.cells.last().copied()).collect(),
            };
            let backward = Self {
                number: forward.number + 1,
                heading: opposite,
                way: Directions::only(opposite),
                has_closed_lines: forward.has_closed_lines,
                before: forward.after.clone(),
                after: forward.before.clone(),
                firsts: forward.lasts.clone(),
                lasts: forward.firsts.clone(),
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

/// The 2 x 2 blocks of a board, each known by its first cell.
#[derive(Clone, Debug)]
pub(crate) struct Squares {
    /// From each of the other three corners.
    to_first: [Shift; 3],
    from_first: [Shift; 3],
}

impl Squares {
    pub(super) fn new(width: Width, blocks: &[[Cell; 4]]) -> Self {
        let between = |from: usize, to: usize| {
            Shift::new(width, blocks.iter().map(|block| (block[from], block[to])))
        };
        Self {
            to_first: [1, 2, 3].map(|corner| between(corner, 0)),
            from_first: [1, 2, 3].map(|corner| between(0, corner)),
        }
    }

    /// The cells that make a whole block together with three of some cells.
    #[inline(always)]
    pub fn completions<const N: usize>(&self, cells: Bits<N>) -> Bits<N> {
        let [from_b, from_c, from_d] = &self.to_first;
        let [to_b, to_c, to_d] = &self.from_first;
        let [a, b, c, d] = [cells, from_b.of(cells), from_c.of(cells), from_d.of(cells)];
        (b & c & d) | to_b.of(a & c & d) | to_c.of(a & b & d) | to_d.of(a & b & c)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::mix;
    use crate::board::ties::Ties;

    fn agree_with_pairs<const N: usize>(width: Width) {
        for seed in 0..40_u64 {
            let cell = |draw| Cell::new(mix(seed << 32 | draw) as usize % (64 * N));
            let pairs: Vec<_> = (0..seed * 3).map(|it| (cell(2 * it), cell(2 * it + 1))).collect();
            let cells = Bits::<N>(std::array::from_fn(|word| mix(!seed ^ word as u64)));
            let moved = pairs.iter().filter(|(from, _)| cells.contains(*from));
            let expected: Bits<N> = moved.map(|(_, to)| to.index()).collect();
            assert_eq!(Shift::new(width, pairs.iter().copied()).of(cells), expected);
            assert_eq!(pairs.into_iter().collect::<Ties>().of(cells), expected);
        }
    }

    #[test]
    fn a_set_moves_as_its_cells_do_at_every_width() {
        agree_with_pairs::<1>(Width::One);
        agree_with_pairs::<2>(Width::Two);
        agree_with_pairs::<8>(Width::Eight);
        agree_with_pairs::<64>(Width::Full);
    }
}
