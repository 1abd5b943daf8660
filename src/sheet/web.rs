//! The lines that are drawn between cells, and the bounds that they may widen.

use kurbo::Rect;

use super::page::union;
use super::trace::{Thread, Trace};
use super::view::View;
use super::{free_lines, seams};
use crate::board::{Board, Cell, CellSet, Directions, Line, Player, Tiling};
use crate::describe;

impl View<'_> {
    /// The lines between shown cells. Of a board of tiles, only those that were added.
    pub fn web(&self) -> Vec<(Trace, Thread)> {
        if !self.is_web() && !self.grid().has_added_lines() {
            return Vec::new();
        }
        let mut web = Vec::new();
        let mut loose = Vec::new();
        for (line, thread) in self.grid().lines().iter().zip(self.threads()) {
            match thread {
                Some(thread) if self.is_loose(line) => loose.push((line, thread)),
                Some(thread) => web.extend(self.traces(line).map(|trace| (trace, thread))),
                None => {}
            }
        }
        if !loose.is_empty() {
            web.extend(free_lines::web(self, &loose));
        }
        web
    }

    /// Whether a line joins whatever cells its designer listed, and may have others in its way.
    pub fn is_loose(&self, line: &Line) -> bool {
        line.added || self.grid().tiling() == Tiling::Free
    }

    /// How each line is drawn, if it is.
    pub fn threads(&self) -> Vec<Option<Thread>> {
        let grid = self.grid();
        let tiling = grid.tiling();
        let drawn = self.drawn_directions();
        let is_plain = |index: usize, line: &Line| match tiling {
            Tiling::Free | Tiling::Tiles => free_lines::is_plain(self, index),
            Tiling::Arcs => !describe::is_prolonged(grid, line),
            _ => true,
        };
        let mut marked = 0;
        let mut added = 0;
        let thread = |(index, line): (usize, &Line)| {
            if line.added {
                added += 1;
                Some(Thread::Added(added - 1))
            } else if !line.runs_in(drawn) {
                None
            } else if !is_plain(index, line) {
                marked += 1;
                Some(Thread::Marked(marked - 1))
            } else if line.runs_in(grid.usual()) {
                Some(Thread::Main)
            } else {
                Some(Thread::Minor)
            }
        };
        grid.lines().iter().enumerate().map(thread).collect()
    }

    /// Squares that are drawn as points look like a go board, unless marbles move diagonally.
    fn drawn_directions(&self) -> Directions {
        match self.grid().tiling() {
            _ if !self.is_web() => Directions::NONE,
            Tiling::Square => Tiling::Square.orthogonal().union(travelled(self.board)),
            tiling => tiling.any(),
        }
    }

    /// A line's steps between shown cells. One round the back is drawn as far as each side.
    fn traces(&self, line: &Line) -> impl Iterator<Item = Trace> {
        let lone_loop = match line.cells[..] {
            [cell] if line.closed => Some((cell, cell)),
            _ => None,
        };
        let pieces = move |(from, to)| {
            if self.goes_round_the_back(line, from, to, true) {
                let [leaving, entering] = self.trace(line, from, to, true).halves();
                let leaving = self.shown.contains(from).then(|| leaving.part(0.0, 0.5));
                [leaving, self.shown.contains(to).then(|| entering.part(0.5, 1.0))]
            } else {
                [self.shows_both(from, to).then(|| self.trace(line, from, to, true)), None]
            }
        };
        line.steps().chain(lone_loop).flat_map(pieces).flatten()
    }

    /// The shown cells that have a dot, and its radius. On tiles, dots show where an added line stops.
    pub fn dots(&self) -> Vec<(Cell, f64)> {
        let grid = self.grid();
        let (cells, radius): (CellSet, f64) = if self.has_dots() {
            let is_sparse =
                grid.tiling() == Tiling::Points && self.board.design().grooves.is_empty();
            (grid.ground().collect(), if is_sparse { 0.125 } else { 0.085 })
        } else if self.is_web() || !grid.has_added_lines() {
            return Vec::new();
        } else {
            let added = grid.lines().iter().filter(|line| line.added);
            (added.flat_map(|line| &line.cells).copied().collect(), 0.075)
        };
        cells.intersection(&self.shown).iter().map(|cell| (cell, radius * self.unit())).collect()
    }

    pub fn bounds(&self) -> Rect {
        let cells = self.shown.iter().map(|cell| self.form(cell).bounds());
        let lines = self.web().into_iter().map(|(trace, _)| trace.form().bounds());
        let plain = union(cells.chain(lines)).inflate(self.fringe(), self.fringe());
        let has_grooves = !self.board.design().grooves.is_empty();
        let crossing = if has_grooves { seams::OVERSHOOT * self.unit() } else { 0.0 };
        let bands = seams::bands(self).into_iter().map(|band| match band.seam {
            seams::Seam::EastWest => band.area.inflate(crossing, 0.0),
            seams::Seam::NorthSouth => band.area.inflate(0.0, crossing),
        });
        bands.fold(plain, |bounds, band| bounds.union(band))
    }
}

/// The directions in which some move goes along the lines.
fn travelled(board: &Board) -> Directions {
    let rules = board.design().players.iter().flat_map(Player::parts);
    rules.map(describe::travelled).fold(Directions::NONE, Directions::union)
}
