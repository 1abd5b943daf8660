//! The lines that join the cells of a board without tiles, and the bounds that they may widen.

use kurbo::Rect;

use super::free_lines;
use super::page::union;
use super::trace::{Thread, Trace};
use super::view::View;
use crate::board::Tiling;

impl View<'_> {
    /// The lines of a web between shown cells. Tiles have none.
    pub fn web(&self) -> Vec<(Trace, Thread)> {
        let tiling = self.grid().tiling();
        if !self.is_web() {
            return Vec::new();
        }
        if tiling == Tiling::Free {
            return free_lines::web(self);
        }
        let mut web = Vec::new();
        for line in self.grid().lines() {
            let is_main = line.runs_in(tiling.orthogonal());
            let thread = if is_main { Thread::Main } else { Thread::Minor };
            let lone_loop = match line.cells[..] {
                [cell] if line.closed => Some((cell, cell)),
                _ => None,
            };
            for (from, to) in line.steps().chain(lone_loop) {
                if self.shows_both(from, to) {
                    web.push((self.trace(line, from, to, true), thread));
                }
            }
        }
        web
    }

    pub fn bounds(&self) -> Rect {
        let cells = self.shown.iter().map(|cell| self.form(cell).bounds());
        let lines = self.web().into_iter().map(|(trace, _)| trace.form().bounds());
        union(cells.chain(lines)).inflate(self.fringe(), self.fringe())
    }
}
