//! Sets the cells of a layout out on the screen, with their names.

use std::collections::BTreeSet;

use kurbo::Rect;

use super::canvas::{Canvas, Contents, MOST_COLUMNS, Patch};
use super::plot::Plot;
use super::strokes;
use crate::board::{Cell, CellName, Frame, Grid, Tiling};
use crate::cli::console::{self, COLUMNS};
use crate::describe::Route;
use crate::messages::{Language, Message, messages};

messages! {
    enum DiagramCaption {
        Rings,
        GroundFloor,
        UpperFloor { floor: u16 },
        SidesMeet,
        EndsMeet,
        BothMeet,
        TooClose,
        ByRows,
        Slanting,
        Neighbours,
        Lines,
    }
}

/// The columns before a table's first cell, which hold the numbers of the rows.
const MARGIN: usize = 5;
/// A character is about twice as high as it is wide. A little less than half keeps a picture on
/// one screen.
const LINES_A_COLUMN: f64 = 0.42;

struct Diagram<'d> {
    grid: &'d Grid,
    contents: Contents<'d>,
    language: Language,
}

pub(super) fn draw(grid: &Grid, contents: Contents, language: Language) -> String {
    let diagram = Diagram { grid, contents, language };
    match grid.tiling() {
        Tiling::Square | Tiling::Rings => {
            let floors: Vec<String> =
                (1..=grid.floors()).map(|floor| diagram.captioned_table(floor)).collect();
            floors.join("\n\n")
        }
        Tiling::Hex | Tiling::Triangles => diagram.lattice(),
        Tiling::Points => diagram.points(),
        Tiling::Arcs if grid.lines().iter().any(|line| !line.added && line.bend.is_none()) => {
            diagram.curves().unwrap_or_else(|| diagram.line_by_line())
        }
        Tiling::Arcs | Tiling::Free => diagram.scatter().unwrap_or_else(|| diagram.line_by_line()),
        Tiling::Tiles => diagram.tiling().unwrap_or_else(|| diagram.row_by_row()),
    }
}

impl Diagram<'_> {
    fn cell(&self, cell: Cell) -> Patch {
        self.contents.of(cell)
    }

    /// A cell followed by its name, for layouts whose names are hard to read off the edges.
    fn named_cell(&self, cell: Cell) -> Patch {
        self.cell(cell).followed_by(Patch::faint(&self.grid.name(cell).to_string()))
    }

    fn under(&self, caption: DiagramCaption, picture: &str) -> String {
        format!("{}\n{picture}", Message::from(caption).word(self.language))
    }

    fn captioned_table(&self, floor: u16) -> String {
        if let Some(frame) = self.grid.frame().filter(|frame| frame.wrap.is_any()) {
            return self.wrapped_table(frame);
        }
        let table = self.table(floor);
        if self.grid.tiling() == Tiling::Rings {
            self.under(DiagramCaption::Rings, &table)
        } else if floor > 1 {
            self.under(DiagramCaption::UpperFloor { floor }, &table)
        } else if self.grid.floors() > 1 {
            self.under(DiagramCaption::GroundFloor, &table)
        } else {
            table
        }
    }

    /// Rows and columns, named at the edges. Rings are shown cut open and rolled flat.
    fn table(&self, floor: u16) -> String {
        let named = self.grid.cells().map(|cell| (cell, self.grid.name(cell)));
        let cells: Vec<(Cell, CellName)> = named.filter(|(_, name)| name.floor == floor).collect();
        let rows = || cells.iter().map(|(_, name)| usize::from(name.row));
        let top = rows().max().unwrap_or(1);
        let letters_line = top - rows().min().unwrap_or(top) + 1;
        let has_double_letters = cells.iter().any(|(_, name)| name.column >= 26);
        let step = self.contents.width + usize::from(has_double_letters);
        let mut canvas = Canvas::default();
        for &(cell, name) in &cells {
            let line = top - usize::from(name.row);
            let column = MARGIN + step * usize::from(name.column);
            let letters = CellName::column_letters(name.column);
            canvas.put(line, column, self.cell(cell));
            canvas.put(line, 0, Patch::faint(&format!("{:>4}", name.row)));
            canvas.put(letters_line, column + 1, Patch::faint(&letters));
        }
        canvas.text()
    }

    /// A table with a tilde along the sides that meet.
    fn wrapped_table(&self, Frame { columns, rows, wrap }: Frame) -> String {
        let step = self.contents.width + usize::from(columns > 26);
        let line = |row: u16| usize::from(rows - row) + 1;
        let column = |column: u16| MARGIN + 2 + step * usize::from(column);
        let last_line = line(1) + usize::from(wrap.north_south);
        let mut canvas = Canvas::default();
        for cell in self.grid.cells() {
            let name = self.grid.name(cell);
            canvas.put(line(name.row), column(name.column), self.cell(cell));
        }
        for row in 1..=rows {
            canvas.put(line(row), 0, Patch::faint(&format!("{row:>4}")));
            if wrap.east_west {
                canvas.put_beneath(line(row), column(0) - 1, '~');
                canvas.put_beneath(line(row), column(columns - 1) + self.contents.width, '~');
            }
        }
        for number in 0..columns {
            let middle = column(number) + 1;
            canvas.put(last_line + 1, middle, Patch::faint(&CellName::column_letters(number)));
            if wrap.north_south {
                canvas.put_beneath(0, middle, '~');
                canvas.put_beneath(last_line, middle, '~');
            }
        }
        let caption = match (wrap.east_west, wrap.north_south) {
            (true, true) => DiagramCaption::BothMeet,
            (true, false) => DiagramCaption::SidesMeet,
            (false, _) => DiagramCaption::EndsMeet,
        };
        self.under(caption, &canvas.text())
    }

    /// Points with their joins, named at the edges.
    fn points(&self) -> String {
        let grid = self.grid;
        let top = grid.sites().last().map_or(1, |site| site.name.row);
        // Even, so that a diagonal stroke lies half-way.
        let step = (self.contents.width + 1).next_multiple_of(2);
        let place = |cell: Cell| {
            let CellName { row, column, .. } = grid.name(cell);
            (2 * usize::from(top - row), MARGIN + 2 + step * usize::from(column))
        };
        let letters_line = place(Cell::new(0)).0 + 1;
        let mut canvas = Canvas::default();
        for cell in grid.cells() {
            let name = grid.name(cell);
            let (line, middle) = place(cell);
            canvas.put(line, middle - 1, self.cell(cell));
            canvas.put(line, 0, Patch::faint(&format!("{:>4}", name.row)));
            canvas.put(letters_line, middle, Patch::faint(&CellName::column_letters(name.column)));
        }
        for ((line, column), stroke) in strokes::joins(grid, place) {
            canvas.put_beneath(line, column, stroke);
        }
        canvas.text()
    }

    fn plot(&self) -> Plot<'_> {
        Plot { grid: self.grid, contents: self.contents }
    }

    /// The plainest picture that a usual screen has room for, and else a wider one.
    fn tiling(&self) -> Option<String> {
        let plot = self.plot();
        plot.polygons(COLUMNS)
            .or_else(|| Some(self.under(DiagramCaption::Neighbours, &plot.web()?)))
            .or_else(|| plot.polygons(MOST_COLUMNS as usize))
            .or_else(|| self.scatter())
    }

    /// The lines are listed too, since a picture this coarse hides which one goes on from a cell.
    fn curves(&self) -> Option<String> {
        let picture = self.plot().web().or_else(|| self.scatter())?;
        let lines = self.grid.lines().iter().filter(|line| !line.added && line.cells.len() > 1);
        let routes = lines.map(|line| Route::of(self.grid, line).text()).collect::<Vec<_>>();
        let list = console::paragraph(&routes.join(", "));
        Some(format!("{picture}\n\n{}", self.under(DiagramCaption::Lines, &list)))
    }

    /// Hexagons or triangles, a row to every second line.
    fn lattice(&self) -> String {
        let grid = self.grid;
        let widest = grid.cells().map(|cell| self.named_cell(cell).width).max().unwrap_or(0);
        // The hexagons of a row have every second rank.
        let step = if grid.tiling() == Tiling::Hex { (widest + 2) / 2 } else { widest + 1 };
        let ranks = grid.sites().iter().map(|site| usize::from(site.rank[0])).max().unwrap_or(1);
        if grid.tiling() == Tiling::Hex && 2 + step * (ranks - 1) + widest > COLUMNS {
            return self.close_hexagons();
        }
        let top = grid.sites().last().map_or(1, |site| site.name.row);
        let mut canvas = Canvas::default();
        for cell in grid.cells() {
            let line = 2 * usize::from(top - grid.name(cell).row);
            let column = 2 + step * usize::from(grid.site(cell).rank[0] - 1);
            canvas.put(line, column, self.named_cell(cell));
        }
        canvas.text()
    }

    /// Hexagons that have no room for their names. A row has its number at its right end, and a
    /// column, which slants, has its letter below its lower end.
    fn close_hexagons(&self) -> String {
        let grid = self.grid;
        let step = self.contents.width.div_ceil(2);
        let top = grid.sites().last().map_or(1, |site| site.name.row);
        let place = |cell: Cell| {
            let site = grid.site(cell);
            (usize::from(top - site.name.row), step * usize::from(site.rank[0] + 1))
        };
        let cells: Vec<Cell> = grid.cells().collect();
        let mut canvas = Canvas::default();
        let rows = cells.chunk_by(|&a, &b| grid.name(a).row == grid.name(b).row);
        for &last in rows.filter_map(<[Cell]>::last) {
            let (line, column) = place(last);
            canvas.put(line, column + 2 * step, Patch::faint(&format!(" {}", grid.name(last).row)));
        }
        let mut lettered = BTreeSet::new();
        for cell in cells {
            let (line, column) = place(cell);
            canvas.put(line, column, self.cell(cell));
            let number = grid.name(cell).column;
            if lettered.insert(number) {
                let letters = format!(" {}", CellName::column_letters(number));
                canvas.put(line + 1, column - step, Patch::faint(&letters));
            }
        }
        self.under(DiagramCaption::Slanting, &canvas.text())
    }

    /// The cells where they lie on paper, at the smallest size at which none covers another.
    fn scatter(&self) -> Option<String> {
        let grid = self.grid;
        let first = grid.at(Cell::new(0));
        let corner = Rect::from_points(first, first);
        let bounds = grid.cells().fold(corner, |bounds, cell| bounds.union_pt(grid.at(cell)));
        let extent = bounds.width().max(bounds.height()).max(1.0);
        for columns in (40..=MOST_COLUMNS).step_by(4) {
            let scale = f64::from(columns) / extent;
            let mut canvas = Canvas::default();
            for cell in grid.cells() {
                let at = grid.at(cell);
                let line = ((bounds.y1 - at.y) * scale * LINES_A_COLUMN).round() as usize;
                let column = 2 + ((at.x - bounds.x0) * scale).round() as usize;
                canvas.put(line, column, self.named_cell(cell));
            }
            if canvas.shows(grid.len()) {
                return Some(canvas.text());
            }
        }
        None
    }

    fn listed(&self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.named_cell(cell).text).collect::<Vec<_>>().join(" ")
    }

    fn row_by_row(&self) -> String {
        let cells: Vec<Cell> = self.grid.cells().collect();
        let rows = cells.chunk_by(|&a, &b| self.grid.name(a).row == self.grid.name(b).row);
        let rows: Vec<String> = rows.rev().map(|row| self.listed(row)).collect();
        self.under(DiagramCaption::ByRows, &rows.join("\n"))
    }

    fn line_by_line(&self) -> String {
        let lines = self.grid.lines().iter();
        let rows: Vec<String> = lines.map(|line| self.listed(&line.cells)).collect();
        self.under(DiagramCaption::TooClose, &rows.join("\n"))
    }
}
