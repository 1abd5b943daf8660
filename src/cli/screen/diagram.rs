//! Sets the cells of a layout out on the screen, with their names.

use super::canvas::{Canvas, Patch};
use crate::board::{Cell, CellName, Grid, Tiling};
use crate::messages::{Language, Message, messages};

messages! {
    enum DiagramCaption {
        Rings,
        GroundFloor,
        UpperFloor { floor: u16 },
        TooClose,
    }
}

/// How many columns every cell takes.
const CELL_WIDTH: usize = 3;

struct Diagram<'d> {
    grid: &'d Grid,
    contents: &'d dyn Fn(Cell) -> String,
    language: Language,
}

/// `contents` gives each cell's three columns.
pub(super) fn draw(grid: &Grid, contents: &dyn Fn(Cell) -> String, language: Language) -> String {
    let diagram = Diagram { grid, contents, language };
    match grid.tiling() {
        Tiling::Square | Tiling::Rings | Tiling::Points => {
            let floors: Vec<String> =
                (1..=grid.floors()).map(|floor| diagram.captioned_table(floor)).collect();
            floors.join("\n\n")
        }
        Tiling::Hex | Tiling::Triangles => diagram.lattice(),
        Tiling::Arcs | Tiling::Free | Tiling::Tiles => {
            diagram.scatter().unwrap_or_else(|| diagram.line_by_line())
        }
    }
}

impl Diagram<'_> {
    fn cell(&self, cell: Cell) -> Patch {
        Patch { text: (self.contents)(cell), width: CELL_WIDTH }
    }

    /// A cell followed by its name, for layouts whose names are hard to read off the edges.
    fn named_cell(&self, cell: Cell) -> Patch {
        let name = Patch::faint(&self.grid.name(cell).to_string());
        Patch { text: (self.contents)(cell) + &name.text, width: CELL_WIDTH + name.width }
    }

    fn under(&self, caption: DiagramCaption, picture: &str) -> String {
        format!("{}\n{picture}", Message::from(caption).word(self.language))
    }

    fn captioned_table(&self, floor: u16) -> String {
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
        const MARGIN: usize = 5;
        let named = self.grid.cells().map(|cell| (cell, self.grid.name(cell)));
        let cells: Vec<(Cell, CellName)> = named.filter(|(_, name)| name.floor == floor).collect();
        let rows = || cells.iter().map(|(_, name)| usize::from(name.row));
        let top = rows().max().unwrap_or(1);
        let letters_line = top - rows().min().unwrap_or(top) + 1;
        let has_double_letters = cells.iter().any(|(_, name)| name.column >= 26);
        let step = CELL_WIDTH + usize::from(has_double_letters);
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

    /// Hexagons or triangles, a row to every second line.
    fn lattice(&self) -> String {
        let grid = self.grid;
        let widest = grid.cells().map(|cell| self.named_cell(cell).width).max().unwrap_or(0);
        // The hexagons of a row have every second rank.
        let step = if grid.tiling() == Tiling::Hex { (widest + 2) / 2 } else { widest + 1 };
        let top = grid.sites().last().map_or(1, |site| site.name.row);
        let mut canvas = Canvas::default();
        for cell in grid.cells() {
            let line = 2 * usize::from(top - grid.name(cell).row);
            let column = 2 + step * usize::from(grid.site(cell).rank[0] - 1);
            canvas.put(line, column, self.named_cell(cell));
        }
        canvas.text()
    }

    /// The cells where they lie on paper, at the smallest size at which none covers another.
    fn scatter(&self) -> Option<String> {
        /// A character is about twice as high as it is wide. A little less than half keeps the
        /// picture on one screen.
        const LINES_A_COLUMN: f64 = 0.42;
        let grid = self.grid;
        let first = grid.at(Cell::new(0));
        let corner = kurbo::Rect::from_points(first, first);
        let bounds = grid.cells().fold(corner, |bounds, cell| bounds.union_pt(grid.at(cell)));
        let extent = bounds.width().max(bounds.height()).max(1.0);
        for columns in (40..=150).step_by(4) {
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

    fn line_by_line(&self) -> String {
        let row = |cells: &[Cell]| {
            cells.iter().map(|&cell| self.named_cell(cell).text).collect::<Vec<_>>().join(" ")
        };
        let rows: Vec<String> = self.grid.lines().iter().map(|line| row(&line.cells)).collect();
        self.under(DiagramCaption::TooClose, &rows.join("\n"))
    }
}
