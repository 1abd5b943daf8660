//! Arrows, one a cell, and the grooves that they make.

use std::iter::successors;

use super::grooves::{Grooves, roll_loop};
use super::image::Transform;
use super::report::Report;
use super::{Scope, directions, picture};
use crate::board::{Cell, Direction, Tiling};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::tree::{Picture, Region, Spanned, Word};
use crate::text;

const ALPHABET: &str = ".^v<>nesw↑↗→↘↓↙←↖⬆⬇⬅➡⮕\u{FE0F}";

pub(super) struct Arrows<'s> {
    scope: &'s Scope<'s>,
    /// Each cell's arrow, with the statement that drew it.
    on: Vec<Option<Spanned<Direction>>>,
}

impl<'s> Arrows<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self { scope, on: vec![None; scope.grid().len()] }
    }

    pub fn paint(&mut self, word: &Word, region: Option<&Region>, span: Span, report: &mut Report) -> Option<()> {
        let arrow = match text::fold(&word.value).as_str() {
            "none" => Some(None),
            _ => report.ok(directions::single(word, self.scope.grid().tiling(), &["none"])).map(Some),
        };
        let cells = self.scope.regions.or_all(region, report)?;
        for cell in cells.iter() {
            self.on[cell.index()] = arrow?.map(|direction| Spanned::new(direction, span));
        }
        Some(())
    }

    pub fn picture(&mut self, written: &Picture, report: &mut Report) -> Option<()> {
        let grid = self.scope.grid();
        let arrows = picture::read(written, grid, ALPHABET, report, |symbol| {
            let drawn = |direction: &Direction| symbol.value.chars().eq([direction.arrow()]);
            let word = match symbol.value.as_str() {
                "." => return Ok(None),
                "^" | "⬆" => "north",
                "v" | "⬇" => "south",
                "<" | "⬅" => "west",
                ">" | "➡" | "⮕" => "east",
                other => Direction::ALL.into_iter().find(drawn).map_or(other, |direction| direction.name()),
            };
            if Tiling::Rings.direction(word).is_none() {
                let help =
                    "Write an arrow like `^`, `v`, `<`, `>` or `↗`, a short direction like `ne`, or `.` for none.";
                return Err(picture::unknown_symbol(symbol, help));
            }
            let direction = directions::single(&Word::new(word.to_owned(), symbol.span), grid.tiling(), &[])?;
            Ok(Some(Spanned::new(direction, symbol.span)))
        })?;
        for (cell, arrow) in arrows {
            self.on[cell.index()] = arrow.or(self.on[cell.index()]);
        }
        Some(())
    }

    /// Says whether there was anything to make images of.
    pub fn add_images(&mut self, transforms: &[Transform], span: Span) -> Result<bool, Diagnostic> {
        let grid = self.scope.grid();
        let arrow_on = |cell: Cell| Some((cell, self.on[cell.index()]?.value));
        let originals: Vec<(Cell, Direction)> = grid.cells().filter_map(arrow_on).collect();
        let mut drawn = false;
        for transform in transforms {
            for &(from, direction) in originals.iter().filter(|(cell, _)| transform.covers(*cell)) {
                let to = transform.cell(from, "arrow")?;
                let direction = transform.direction(from, direction)?;
                let held = self.on[to.index()].get_or_insert(Spanned::new(direction, span)).value;
                // Two strips of triangles pass through each side, so two directions can be one step.
                let same_step =
                    grid.tiling() == Tiling::Triangles && grid.neighbour(to, held) == grid.neighbour(to, direction);
                if held != direction && !same_step {
                    let arrow = |direction| format!("an arrow pointing {}", grid.tiling().word(direction));
                    return Err(transform.conflict(from, to, &arrow(direction), &arrow(held)));
                }
                drawn = true;
            }
        }
        Ok(drawn)
    }

    pub fn directions(&self) -> Vec<Option<Direction>> {
        self.on.iter().map(|arrow| arrow.map(|arrow| arrow.value)).collect()
    }

    /// Where a marble rolls from a cell. Two arrows that face each other both hold their marble.
    fn next(&self, cell: Cell) -> Option<Cell> {
        let target = |cell: Cell| self.scope.grid().neighbour(cell, self.on[cell.index()]?.value);
        target(cell).filter(|&next| target(next) != Some(cell))
    }

    /// Makes a groove from each arrow that no other leads to.
    pub fn add_to(&self, grooves: &mut Grooves, report: &mut Report) {
        let grid = self.scope.grid();
        let next: Vec<Option<Cell>> = grid.cells().map(|cell| self.next(cell)).collect();
        let path_from = |first: Cell| successors(Some(first), |cell| next[cell.index()]);
        let mut first_reached_from: Vec<Option<Cell>> = vec![None; grid.len()];
        let mut has_loop = false;
        for first in grid.cells() {
            let known = path_from(first).find_map(|cell| match first_reached_from[cell.index()] {
                Some(origin) => Some((cell, origin)),
                None => {
                    first_reached_from[cell.index()] = Some(first);
                    None
                }
            });
            if let Some((entry, _)) = known.filter(|&(_, origin)| origin == first) {
                let rest = path_from(entry).skip(1).take_while(|&cell| cell != entry);
                let cells: Vec<Cell> = [entry].into_iter().chain(rest).collect();
                let last_drawn = cells.iter().filter_map(|cell| self.on[cell.index()]).map(|arrow| arrow.span).max();
                report.add(roll_loop(grid, &cells, "Turn or erase one of these arrows.").at(last_drawn));
                has_loop = true;
            }
        }
        if has_loop {
            return;
        }
        let mut is_top = vec![true; grid.len()];
        for cell in next.iter().flatten() {
            is_top[cell.index()] = false;
        }
        for top in grid.cells().filter(|cell| is_top[cell.index()]) {
            let Some(arrow) = self.on[top.index()] else { continue };
            if report.ok(grooves.add(path_from(top).collect()).map_err(|fault| fault.at(arrow.span))).is_none() {
                return;
            }
        }
    }
}
