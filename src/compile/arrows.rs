//! Arrows, one a cell, and the grooves that they make.

use std::iter::{once, successors};

use super::groove_set::GrooveSet;
use super::loops;
use super::marks::{Imaging, Marks};
use super::orbits::Images;
use super::reporter::Reporter;
use super::scope::Scope;
use super::{directions, picture};
use crate::board::{Cell, CellName, Direction, Grid, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Picture, Region, Spanned, Word};
use crate::text;

messages! {
    enum BadArrow {
        SymbolHelp,
        SymbolHelpWithoutNorth,
        OffLine { cell: CellName },
        OffLineHelp,
        Conflict { from: CellName, to: CellName, image: &'static str, held: &'static str },
    }
}

const ALPHABET: &str = ".^v<>nesw↑↗→↘↓↙←↖⬆⬇⬅➡⮕\u{FE0F}";

/// With the statement or symbol that drew it.
type Arrow = Spanned<Direction>;

pub(super) struct Arrows<'s> {
    scope: &'s Scope<'s>,
    marks: Marks<Direction>,
}

impl<'s> Arrows<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self { scope, marks: Marks::new(scope.grid().len()) }
    }

    /// `arrows south in row 3`
    pub fn fill(
        &mut self,
        word: &Word,
        region: Option<&Region>,
        span: Span,
        reporter: &mut Reporter,
    ) {
        let direction = reporter.ok(direction_or_none(word, self.scope.grid().tiling()));
        let cells = self.scope.regions.or_all(region, reporter);
        if let (Some(direction), Some(cells)) = (direction, cells) {
            self.marks.fill(cells, direction.map(|direction| Spanned::new(direction, span)));
        }
    }

    /// `arrows { … }`
    pub fn picture(&mut self, written: &Picture, reporter: &mut Reporter) {
        let grid = self.scope.grid();
        let meaning = |symbol: &Word| drawn_arrow(symbol, grid.tiling());
        if let Some(arrows) = picture::read(written, grid, ALPHABET, &[], reporter, meaning) {
            self.marks.draw(arrows);
        }
    }

    /// Says whether there was anything to make images of.
    pub fn add_images(&mut self, images: &mut Images, span: Span) -> Result<bool, Diagnostic> {
        self.marks.add_images(images, &ArrowImaging(self.scope.grid()), span)
    }

    /// Makes a groove from each arrow that no other leads to, and gives each cell's arrow.
    pub fn finish(
        self,
        grooves: &mut GrooveSet,
        reporter: &mut Reporter,
    ) -> Vec<Option<Direction>> {
        let grid = self.scope.grid();
        let arrows = self.marks.finish();
        let flow = Flow::new(grid, &arrows);
        let circuits = flow.loops();
        for cells in &circuits {
            let spans =
                cells.iter().filter_map(|cell| arrows[cell.index()]).map(|arrow| arrow.span);
            reporter.add(loops::of_arrows(grid, cells).at(spans.max()));
        }
        if circuits.is_empty() {
            for top in flow.tops() {
                let Some(arrow) = arrows[top.index()] else { continue };
                let groove: Vec<Cell> = flow.path_from(top).collect();
                if let Err(fault) = grooves.add(&groove) {
                    reporter.add(fault.at(arrow.span));
                    break;
                }
            }
        }
        arrows.iter().map(|arrow| arrow.map(|arrow| arrow.value)).collect()
    }
}

fn direction_or_none(word: &Word, tiling: Tiling) -> Result<Option<Direction>, Diagnostic> {
    if text::fold(&word.value) == "none" {
        return Ok(None);
    }
    let direction = directions::single(word, tiling, &["none"]);
    direction.map(Some).map_err(|fault| directions::or_tilt(fault, word, tiling))
}

/// What a symbol of a picture puts on its cell.
fn drawn_arrow(symbol: &Word, tiling: Tiling) -> Result<Option<Arrow>, Diagnostic> {
    let is_drawn = |direction: &Direction| symbol.value.chars().eq([direction.arrow()]);
    let word = match symbol.value.as_str() {
        "." => return Ok(None),
        "^" | "⬆" => "north",
        "v" | "⬇" => "south",
        "<" | "⬅" => "west",
        ">" | "➡" | "⮕" => "east",
        other => Direction::ALL.into_iter().find(is_drawn).map_or(other, |drawn| drawn.name()),
    };
    if !directions::exists_on_some_layout(word) {
        let has_north = tiling.direction("north").is_some();
        let help = if has_north { BadArrow::SymbolHelp } else { BadArrow::SymbolHelpWithoutNorth };
        return Err(picture::unknown_symbol(symbol, help));
    }
    let direction = directions::single(&Word::new(word.to_owned(), symbol.span), tiling, &[])?;
    Ok(Some(Spanned::new(direction, symbol.span)))
}

/// For each cell, the cell to which its arrow sends a marble.
struct Flow(Vec<Option<Cell>>);

impl Flow {
    fn new(grid: &Grid, arrows: &[Option<Arrow>]) -> Self {
        let target = |cell: Cell| grid.neighbour(cell, arrows[cell.index()]?.value);
        // Two arrows that face each other both hold their marble.
        let next = |cell: Cell| target(cell).filter(|&next| target(next) != Some(cell));
        Self(grid.cells().map(next).collect())
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.0.len()).map(Cell::new)
    }

    fn path_from(&self, first: Cell) -> impl Iterator<Item = Cell> {
        successors(Some(first), |cell| self.0[cell.index()])
    }

    /// The cells that no arrow leads to.
    fn tops(&self) -> impl Iterator<Item = Cell> {
        let mut is_top = vec![true; self.0.len()];
        for cell in self.0.iter().flatten() {
            is_top[cell.index()] = false;
        }
        self.cells().filter(move |cell| is_top[cell.index()])
    }

    /// Walks on from each cell until it meets one that was visited before, so that each step is
    /// taken once. If it was the same walk that visited it, the walk has gone round a new loop.
    fn loops(&self) -> Vec<Vec<Cell>> {
        let mut visited_from: Vec<Option<Cell>> = vec![None; self.0.len()];
        let mut loops = Vec::new();
        for first in self.cells() {
            for cell in self.path_from(first) {
                let Some(origin) = visited_from[cell.index()] else {
                    visited_from[cell.index()] = Some(first);
                    continue;
                };
                if origin == first {
                    let rest = self.path_from(cell).skip(1).take_while(|&other| other != cell);
                    loops.push(once(cell).chain(rest).collect());
                }
                break;
            }
        }
        loops
    }
}

struct ArrowImaging<'g>(&'g Grid);

impl Imaging<Direction> for ArrowImaging<'_> {
    fn passes_on(&self) -> bool {
        false
    }

    fn next(&self, images: &Images, from: Cell, arrow: Direction) -> Result<Direction, Diagnostic> {
        images.first.direction(arrow).ok_or_else(|| {
            let cell = self.0.name(from);
            Diagnostic::new(Code::ImageOffBoard, BadArrow::OffLine { cell }, BadArrow::OffLineHelp)
                .on_cells([cell])
        })
    }

    fn conflict(&self, from: Cell, to: Cell, image: Direction, held: Direction) -> Option<Message> {
        let grid = self.0;
        let tiling = grid.tiling();
        // Two strips of triangles pass through each side, so two directions can be one step.
        if tiling == Tiling::Triangles && grid.neighbour(to, held) == grid.neighbour(to, image) {
            return None;
        }
        let cause = BadArrow::Conflict {
            from: grid.name(from),
            to: grid.name(to),
            image: tiling.word(image),
            held: tiling.word(held),
        };
        Some(cause.into())
    }
}
