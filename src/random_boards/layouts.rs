//! Layouts, with their seams, gaps and added lines.

use super::{Writer, unchecked};
use crate::layout::Pattern;

const LAYOUTS: [&str; 21] = [
    "hex 2",
    "hex triangle 3",
    "hex triangle 4",
    "hex triangle 5",
    "hex rhombus 3 x 2",
    "hex rhombus 3 x 3",
    "hex {\n o o o\no o o o\n}",
    "triangles 2",
    "triangles 3",
    "triangles hexagon 1",
    "rings 1 x 5",
    "rings 1 x 7",
    "rings 2 x 3",
    "rings 2 x 4",
    "rings 3 x 3",
    "rings 4 x 3",
    "square {\n- o o\no o o\no o o\n}",
    "arcs {\nrosette petals 3 at 30mm radius 50mm\n}",
    "arcs {\ncircles petals at (0mm, 0mm) radius 60mm to 90mm step 30mm\n\
     circle other at (80mm, 0mm) radius 60mm\ncircle third at (-80mm, 0mm) radius 60mm, from 0deg to 300deg\n}",
    "free {\ncell a1 at (0mm, 0mm)\ncell b1 at (25mm, 0mm)\ncell c1 at (50mm, 0mm)\ncell a2 at (0mm, 25mm)\n\
     cell b2 at (25mm, 30mm)\ncell c2 at (50mm, 25mm)\nline a1 b1 c1\nline a1 a2 b2 c2 c1, closed\nline b1 b2\n}",
    "free {\ncell a1 at (0mm, 0mm)\ncell b1 at (25mm, 0mm)\ncell c1 at (50mm, 0mm)\ncell b2 at (25mm, 25mm)\n\
     cell b3 at (25mm, 50mm)\nline a1 b1 c1\nline b1 b2 b3\nline a1 b2 c1\n}",
];

/// Some have more cells than a word has bits.
const ROOMY_LAYOUTS: [&str; 20] = [
    "square 4 x 4",
    "square 5 x 5",
    "square 6 x 5",
    "square 6 x 6",
    "square 9 x 8",
    "square 5 x 4\nwrap east-west",
    "square 5 x 5\nwrap east-west\nwrap north-south",
    "hex 3",
    "hex 4",
    "hex rhombus 9 x 8",
    "triangles 5",
    "triangles hexagon 2",
    "rings 3 x 6",
    "rings 2 x 9",
    "tiling octagons 3 x 3",
    "tiling kagome 3",
    "tiling rhombille 3",
    "arcs {\nrosette petals 6 at 45mm radius 45mm\n}",
    "arcs {\nstar petals 8 radius 90mm skip 3\n}",
    "points {\no-o-o-o-o\n|\\|/|\\|/|\no-o-o-o-o\n|/|\\|/|\\|\no-o-o-o-o\n|\\|/|\\|/|\no-o-o-o-o\n}",
];

impl Writer {
    pub(super) fn layout(&mut self, most_cells: usize) {
        let layout = loop {
            if self.is_roomy {
                break format!("layout {}", self.pick(&ROOMY_LAYOUTS));
            }
            let layout = match self.below(12) {
                0..=4 => self.squares(),
                5 | 6 => self.wrapped_squares(),
                7 => self.points(),
                8 if self.one_in(2) => self.straight_curves(),
                8 => self.tiling(),
                _ => self.pick(&LAYOUTS).to_owned(),
            };
            let text = format!("layout {layout}");
            let cells = unchecked(&text).map(|board| board.grid().len());
            if cells.is_some_and(|cells| (3..=most_cells).contains(&cells)) {
                break text;
            }
        };
        self.begin(&layout);
        if self.cells.len() > 4 && self.one_in(5) {
            let cell = self.cell();
            self.begin(&format!("{layout}\nremove {cell}"));
        }
        if self.one_in(6) {
            (0..self.between(1, 3)).for_each(|_| self.added_line());
        }
        if self.one_in(6) {
            let region = self.region();
            self.say(format!("region home = {region}"));
            self.has_named_region = self.text.contains("home");
        }
    }

    fn squares(&mut self) -> String {
        format!("square {} x {}", self.between(1, 6), self.between(1, 4))
    }

    fn wrapped_squares(&mut self) -> String {
        let squares = if self.one_in(8) {
            "square {\no o o -\no o o o\n- o o o\n}".to_owned()
        } else {
            self.squares()
        };
        let sides = ["east-west", "north-south", "east-west\nwrap north-south"];
        format!("{squares}\nwrap {}", self.pick(&sides))
    }

    /// Cells here and there, and joins from each to some of those that it can see.
    fn points(&mut self) -> String {
        const STROKES: [(isize, usize, char); 4] =
            [(1, 0, '-'), (0, 1, '|'), (1, 1, '\\'), (-1, 1, '/')];
        let mut picture = vec![vec![' '; 2 * self.between(2, 5) - 1]; 2 * self.between(1, 4) - 1];
        let mut cells = Vec::new();
        for (y, row) in picture.iter_mut().enumerate().step_by(2) {
            for x in (0..row.len()).step_by(2).filter(|_| !self.one_in(4)) {
                row[x] = 'o';
                cells.push((x, y));
            }
        }
        for (x, y) in cells {
            for (right, down, stroke) in STROKES.into_iter().filter(|_| !self.one_in(3)) {
                let step = |&(x, y): &(usize, usize)| {
                    let next = (x.checked_add_signed(right)?, y + down);
                    picture.get(next.1)?.get(next.0).map(|_| next)
                };
                let ray: Vec<_> = std::iter::successors(step(&(x, y)), step).collect();
                let Some(end) = ray.iter().position(|&(x, y)| picture[y][x] == 'o') else {
                    continue;
                };
                let drawn = |&(x, y): &(usize, usize)| match (picture[y][x], stroke) {
                    (' ', _) => Some(stroke),
                    ('-', '|') | ('|', '-') => Some('+'),
                    ('/', '\\') | ('\\', '/') => Some('X'),
                    _ => None,
                };
                let symbols: Option<Vec<char>> = ray[..end].iter().map(drawn).collect();
                for (&(x, y), symbol) in ray.iter().zip(symbols.unwrap_or_default()) {
                    picture[y][x] = symbol;
                }
            }
        }
        let line = |row: &Vec<char>| format!("{}\n", String::from_iter(row).trim_end());
        format!("points {{\n{}}}", picture.iter().map(line).collect::<String>())
    }

    fn straight_curves(&mut self) -> String {
        let curves: String = (0..self.between(1, 2)).map(|_| self.curve() + "\n").collect();
        format!("arcs {{\n{curves}}}")
    }

    fn curve(&mut self) -> String {
        let count = self.between(3, 6);
        let turn = self.some_of(&["turn 45deg"], 4);
        match self.below(6) {
            0 => "circle rim at (0mm, 0mm) radius 80mm".to_owned(),
            1 => "segment petals from (-80mm, 0mm) to (80mm, 0mm)".to_owned(),
            2 => format!("polygon sides {count} radius 80mm{turn}"),
            3 => format!("star petals {count} radius 80mm skip 2{turn}"),
            _ => format!("spokes petals {count} radius {}mm to 80mm{turn}", self.pick(&[0, 0, 40])),
        }
    }

    fn tiling(&mut self) -> String {
        let size = self.pick(&["1", "2", "1 x 1", "2 x 1", "1 x 2", "2 x 2"]);
        format!("tiling {} {size}", self.pick(&Pattern::ALL).name)
    }

    fn added_line(&mut self) {
        let mut free = self.cells.clone();
        let length = self.between(1, 4).min(free.len());
        let cells: Vec<String> = (0..length).map(|_| free.remove(self.below(free.len()))).collect();
        let closed = self.some_of(&["closed"], 3);
        self.say(format!("line {}{closed}", cells.join(" ")));
    }
}
