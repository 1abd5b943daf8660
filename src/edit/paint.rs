//! Changes to the board, written back into the text.

use std::collections::BTreeSet;

use super::{Document, picture};
use crate::board::{Board, Cell, CellName, Colour, Direction, Grid, Link, Tiling};
use crate::compile::{Symmetries, Symmetry};
use crate::diagnostic::Diagnostic;
use crate::syntax::tree::{Drawing, Image, Layer, Statement};
use crate::text;

/// The way that a marble rolls from a cell: an arrow, or where lines have no directions the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slope {
    Arrow(Direction),
    Toward(Cell),
}

impl Slope {
    pub fn along(link: &Link) -> Option<Self> {
        link.heading.map(Self::Arrow).or(link.next.map(Self::Toward))
    }

    pub fn between(grid: &Grid, from: Cell, to: Cell) -> Option<Self> {
        Self::along(grid.links(from).iter().find(|link| link.next == Some(to))?)
    }

    pub fn next(self, grid: &Grid, from: Cell) -> Option<Cell> {
        match self {
            Self::Arrow(arrow) => grid.neighbour(from, arrow),
            Self::Toward(next) => Some(next),
        }
    }

    /// A cell with its slope, and all their images.
    pub fn images(
        cell: Cell,
        slope: Option<Self>,
        symmetries: &Symmetries,
    ) -> Vec<(Cell, Option<Self>)> {
        symmetries.orbit((cell, slope), |image, &(cell, slope)| {
            let slope = match slope {
                Some(Self::Arrow(direction)) => {
                    Some(Self::Arrow(image.direction(cell, direction).ok()?))
                }
                Some(Self::Toward(next)) => Some(Self::Toward(image.cell(next, "groove").ok()?)),
                None => None,
            };
            Some((image.cell(cell, "arrow").ok()?, slope))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    /// `None` erases.
    Arrow(Option<Direction>),
    /// Marbles roll the way that the stroke goes.
    Groove,
    Marble(Option<Colour>),
    /// Whether the cells are to be gaps.
    Gap(bool),
}

fn layer_of(statement: &Statement) -> Option<Layer> {
    let Statement::Drawing(drawing) = statement else { return None };
    Some(match drawing {
        Drawing::Arrows { .. } | Drawing::ArrowPicture(_) => Layer::Arrows,
        Drawing::Groove(_) | Drawing::Grooves { .. } | Drawing::Slope { .. } => Layer::Grooves,
        Drawing::Start { .. } | Drawing::StartPicture(_) => Layer::Start,
        Drawing::Image(Image { layer, .. }) => *layer,
    })
}

pub(super) fn shapes_layout(statement: &Statement) -> bool {
    matches!(statement, Statement::Layout(_) | Statement::Floors(_) | Statement::Remove(_))
}

pub(super) fn listed(names: impl IntoIterator<Item = CellName>, between: &str) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(between)
}

pub(super) fn arrows_text(grid: &Grid, arrow: impl Fn(Cell) -> Option<Direction>) -> String {
    let symbol = |cell| match arrow(cell) {
        Some(Direction::North) => '^',
        Some(Direction::East) => '>',
        Some(Direction::South) => 'v',
        Some(Direction::West) => '<',
        other => other.map_or('.', Direction::arrow),
    };
    let has_any = grid.cells().any(|cell| arrow(cell).is_some());
    if has_any {
        picture::block("arrows", &picture::rows(grid, |cell| symbol(cell).to_string()))
    } else {
        String::new()
    }
}

/// A picture if one can show it, and else a line for each colour.
fn start_text(board: &Board, marble: impl Fn(Cell) -> Option<Colour>) -> String {
    let (grid, colours) = (board.grid(), &board.design().colours);
    let symbols: BTreeSet<String> =
        colours.iter().map(|colour| text::fold(&colour.symbol)).collect();
    let cells_of = |colour| {
        listed(
            grid.cells().filter(|&cell| marble(cell) == Some(colour)).map(|cell| grid.name(cell)),
            " + ",
        )
    };
    let lines = board
        .colours()
        .map(|colour| (board.colour_name(colour), cells_of(colour)))
        .filter(|(_, cells)| !cells.is_empty());
    let lines: Vec<String> =
        lines.map(|(name, cells)| format!("start {name} in {cells}")).collect();
    if lines.is_empty()
        || !grid.tiling().has_rows()
        || grid.floors() > 1
        || symbols.len() < colours.len()
    {
        return lines.join("\n");
    }
    let symbol =
        |colour: Colour| if colours.len() == 1 { "o" } else { &colours[colour.index()].symbol };
    picture::block("start", &picture::rows(grid, |cell| marble(cell).map_or(".", symbol)))
}

impl Document<'_> {
    pub(super) fn with_layer(&self, layer: Layer, text: &str) -> String {
        let follows = |statement: &Statement| {
            let names_colours = matches!(
                statement,
                Statement::Players(_) | Statement::Neutrals(_) | Statement::Colour { .. }
            );
            shapes_layout(statement) || (layer == Layer::Start && names_colours)
        };
        self.replace(|statement| layer_of(statement) == Some(layer), text, follows)
    }

    /// With these start marbles, and no others.
    pub fn with_start(&self, marble: impl Fn(Cell) -> Option<Colour>) -> Option<String> {
        Some(self.with_layer(Layer::Start, &start_text(self.board()?, marble)))
    }

    /// With these slopes and these further grooves in place of all its arrows and grooves.
    pub fn with_slopes(&self, slopes: &[Option<Slope>], grooves: &[Vec<Cell>]) -> Option<String> {
        let grid = self.board()?.grid();
        let next = |cell: Cell| {
            if let Some(Slope::Toward(next)) = slopes[cell.index()] { Some(next) } else { None }
        };
        let fed: BTreeSet<Cell> = grid.cells().filter_map(next).collect();
        let path = |top: Cell| {
            std::iter::successors(Some(top), |&cell| next(cell)).take(grid.len() + 1).collect()
        };
        let paths: Vec<Vec<Cell>> = grid
            .cells()
            .filter(|cell| next(*cell).is_some() && !fed.contains(cell))
            .map(path)
            .collect();
        let arrow = |cell: Cell| {
            if let Some(Slope::Arrow(arrow)) = slopes[cell.index()] { Some(arrow) } else { None }
        };
        let lines = [arrows_text(grid, arrow)]
            .into_iter()
            .chain(paths.iter().chain(grooves).map(|path| groove_text(grid, path)));
        let text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        Some(self.replace(
            |statement| layer_of(statement).is_some_and(|layer| layer != Layer::Start),
            &text,
            shapes_layout,
        ))
    }

    pub fn arrow(&self, cell: Cell) -> Option<Direction> {
        *self.draft.as_ref()?.spans.arrows.get(cell.index())?
    }

    /// The source after one stroke over some cells; `None` if part of it cannot be read, and would be lost.
    pub fn painted(
        &self,
        brush: Brush,
        stroke: &[CellName],
        symmetries: &[Symmetry],
    ) -> Result<Option<String>, Diagnostic> {
        let is_safe = self.is_understood && self.misread.is_empty();
        let Some(draft) = self.draft.as_ref().filter(|_| is_safe) else { return Ok(None) };
        let (grid, mut arrows) = (draft.board.grid(), draft.spans.arrows.clone());
        let cells: Vec<Cell> = stroke.iter().filter_map(|&name| grid.find(name)).collect();
        let cells = if brush == Brush::Groove { joined(grid, &cells) } else { cells };
        let images = Symmetries::new(grid, symmetries)?;
        let covered =
            || cells.iter().flat_map(|&cell| images.of_cell(cell)).collect::<BTreeSet<Cell>>();
        let slopes: Vec<(Cell, Option<Slope>)> = match brush {
            Brush::Gap(is_gap) => return Ok(self.with_gaps(stroke, is_gap, symmetries)),
            Brush::Marble(marble) => {
                let covered = covered();
                return Ok(self.with_start(|cell| {
                    if covered.contains(&cell) {
                        marble
                    } else {
                        draft.board.design().start[cell.index()]
                    }
                }));
            }
            Brush::Groove if !grid.tiling().has_rows() => {
                let paths = images.orbit(cells.clone(), |image, path| {
                    path.iter().map(|&cell| image.cell(cell, "groove").ok()).collect()
                });
                let lines: Vec<String> = paths
                    .iter()
                    .filter(|path| path.len() > 1 && !draft.board.design().grooves.contains(path))
                    .map(|path| groove_text(grid, path))
                    .collect();
                return Ok(Some(self.replace(
                    |_| false,
                    &lines.join("\n"),
                    |other| shapes_layout(other) || layer_of(other) == Some(Layer::Grooves),
                )));
            }
            Brush::Groove => cells
                .windows(2)
                .filter_map(|step| Some((step[0], Some(Slope::between(grid, step[0], step[1])?))))
                .collect(),
            Brush::Arrow(arrow) => {
                cells.iter().map(|&cell| (cell, arrow.map(Slope::Arrow))).collect()
            }
        };
        // A cell on a mirror line is its own image, and keeps what was painted on it.
        for (cell, slope) in slopes
            .into_iter()
            .flat_map(|(cell, slope)| Slope::images(cell, slope, &images).into_iter().rev())
        {
            arrows[cell.index()] =
                if let Some(Slope::Arrow(arrow)) = slope { Some(arrow) } else { None };
        }
        let is_same = arrows == draft.spans.arrows;
        let text = if is_same {
            self.text.to_owned()
        } else {
            self.with_layer(Layer::Arrows, &arrows_text(grid, |cell| arrows[cell.index()]))
        };
        Ok(if brush == Brush::Arrow(None) {
            Document::new(&text).without_grooves(&covered())
        } else {
            Some(text)
        })
    }

    /// Without the grooves that pass through some cells. Arrows are left alone.
    fn without_grooves(&self, cells: &BTreeSet<Cell>) -> Option<String> {
        let bare = self.with_layer(Layer::Arrows, "");
        let drawn = Document::new(&bare);
        let (grid, all) = (drawn.board()?.grid(), &drawn.board()?.design().grooves);
        let kept: Vec<String> = all
            .iter()
            .filter(|groove| !groove.iter().any(|cell| cells.contains(cell)))
            .map(|groove| groove_text(grid, groove))
            .collect();
        Some(if kept.len() == all.len() {
            self.text.to_owned()
        } else {
            self.with_layer(Layer::Grooves, &kept.join("\n"))
        })
    }
}

/// A drag skips cells that it only grazes, or passes quickly; these are put in along a line.
fn joined(grid: &Grid, stroke: &[Cell]) -> Vec<Cell> {
    let leg = |step: &[Cell]| {
        let ways = grid
            .links(step[0])
            .iter()
            .filter_map(|link| Some((grid.ray(link).position(|cell| cell == step[1])?, link)));
        ways.min_by_key(|(length, _)| *length)
            .map_or(vec![step[1]], |(length, link)| grid.ray(link).take(length + 1).collect())
    };
    stroke.first().copied().into_iter().chain(stroke.windows(2).flat_map(leg)).collect()
}

fn groove_text(grid: &Grid, path: &[Cell]) -> String {
    let is_straight = matches!(grid.tiling(), Tiling::Square | Tiling::Hex);
    let stops = match *path {
        [only] => return format!("grooves east in {}", grid.name(only)),
        [first, .., last] if is_straight && joined(grid, &[first, last]) == path => &[first, last],
        _ => path,
    };
    format!("groove {}", listed(stops.iter().map(|&cell| grid.name(cell)), " to "))
}
