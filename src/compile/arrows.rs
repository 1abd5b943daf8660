//! Arrows, one a cell, and the grooves that they make.

use std::iter::successors;

use super::groove_set::GrooveSet;
use super::grooves::roll_loop;
use super::marks::{Imaging, Marks};
use super::orbits::Images;
use super::report::Report;
use super::{Scope, directions, picture};
use crate::board::{Cell, Direction, Grid, Tiling};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::tree::{Picture, Region, Spanned, Word};
use crate::text;

const ALPHABET: &str = ".^v<>nesw↑↗→↘↓↙←↖⬆⬇⬅➡⮕\u{FE0F}";

pub(super) struct Arrows<'s> {
    scope: &'s Scope<'s>,
    marks: Marks<Direction>,
}

impl Imaging<Direction> for Grid {
    const THING: &'static str = "arrow";

    fn passes_on(&self) -> bool {
        false
    }

    fn next(&self, images: &Images, from: Cell, arrow: Direction) -> Result<Direction, Diagnostic> {
        images.first.direction(from, arrow)
    }

    fn clash(&self, cell: Cell, image: Direction, held: Direction) -> Option<(String, String)> {
        // Two strips of triangles pass through each side, so two directions can be one step.
        let same_step = self.tiling() == Tiling::Triangles
            && self.neighbour(cell, held) == self.neighbour(cell, image);
        let arrow = |direction| format!("an arrow pointing {}", self.tiling().word(direction));
        (!same_step).then(|| (arrow(image), arrow(held)))
    }
}

impl<'s> Arrows<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self { scope, marks: Marks::new(scope.grid().len()) }
    }

    pub fn paint(
        &mut self,
        word: &Word,
        region: Option<&Region>,
        span: Span,
        report: &mut Report,
    ) -> Option<()> {
        let tiling = self.scope.grid().tiling();
        let arrow = match text::fold(&word.value).as_str() {
            "none" => Ok(None),
            _ => directions::single(word, tiling, &["none"]).map(Some),
        };
        let arrow = report.ok(arrow.map_err(|fault| directions::or_tilt(fault, word, tiling)));
        let cells = self.scope.regions.or_all(region, report)?;
        self.marks.fill(cells, arrow?.map(|direction| Spanned::new(direction, span)));
        Some(())
    }

    pub fn picture(&mut self, written: &Picture, report: &mut Report) -> Option<()> {
        let grid = self.scope.grid();
        let arrows = picture::read(written, grid, ALPHABET, &[], report, |symbol| {
            let drawn = |direction: &Direction| symbol.value.chars().eq([direction.arrow()]);
            let word = match symbol.value.as_str() {
                "." => return Ok(None),
                "^" | "⬆" => "north",
                "v" | "⬇" => "south",
                "<" | "⬅" => "west",
                ">" | "➡" | "⮕" => "east",
                other => Direction::ALL
                    .into_iter()
                    .find(drawn)
                    .map_or(other, |direction| direction.name()),
            };
            if Tiling::Rings.direction(word).is_none() {
                let upright =
                    if grid.tiling().direction("north").is_some() { "`^`, `v`, " } else { "" };
                let help = format!(
                    "Write an arrow like {upright}`<`, `>` or `↗`, a short direction like `ne`, or `.` for none."
                );
                return Err(picture::unknown_symbol(symbol, help));
            }
            let direction =
                directions::single(&Word::new(word.to_owned(), symbol.span), grid.tiling(), &[])?;
            Ok(Some(Spanned::new(direction, symbol.span)))
        })?;
        self.marks.draw(arrows);
        Some(())
    }

    /// Says whether there was anything to make images of.
    pub fn add_images(&mut self, images: &mut Images, span: Span) -> Result<bool, Diagnostic> {
        self.marks.add_images(images, self.scope.grid(), span)
    }

    /// Makes a groove from each arrow that no other leads to, and gives each cell's arrow.
    pub fn finish(self, grooves: &mut GrooveSet, report: &mut Report) -> Vec<Option<Direction>> {
        let arrows = self.marks.finish();
        Self::add_to(self.scope.grid(), &arrows, grooves, report);
        arrows.iter().map(|arrow| arrow.map(|arrow| arrow.value)).collect()
    }

    fn add_to(
        grid: &Grid,
        on: &[Option<Spanned<Direction>>],
        grooves: &mut GrooveSet,
        report: &mut Report,
    ) {
        let target = |cell: Cell| grid.neighbour(cell, on[cell.index()]?.value);
        // Two arrows that face each other both hold their marble.
        let next: Vec<Option<Cell>> = grid
            .cells()
            .map(|cell| target(cell).filter(|&next| target(next) != Some(cell)))
            .collect();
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
                let last_drawn =
                    cells.iter().filter_map(|cell| on[cell.index()]).map(|arrow| arrow.span).max();
                report.add(
                    roll_loop(grid, &cells, "Turn or erase one of these arrows.").at(last_drawn),
                );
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
            let Some(arrow) = on[top.index()] else { continue };
            if report
                .ok(grooves
                    .add(&path_from(top).collect::<Vec<_>>())
                    .map_err(|fault| fault.at(arrow.span)))
                .is_none()
            {
                return;
            }
        }
    }
}
