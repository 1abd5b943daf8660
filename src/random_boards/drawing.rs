//! Regions, grooves, start marbles and looks.

use super::{NEUTRAL, PLAYERS, Writer, compiled};

const COMPASS: [&str; 8] =
    ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"];
const RELATIVE: [&str; 5] =
    ["forward", "backward", "forward-diagonal", "backward-diagonal", "sideways"];

impl Writer {
    /// Sets the first lines, and learns the cells and directions that they give.
    pub(super) fn begin(&mut self, text: &str) {
        self.rewrite(text);
        let board = compiled(&self.statements).unwrap();
        self.cells = board.cell_names().collect();
        self.directions = board
            .grid()
            .tiling()
            .any()
            .iter()
            .flatten()
            .map(|direction| direction.name())
            .collect();
    }

    pub(super) fn cell(&mut self) -> String {
        let index = self.below(self.cells.len());
        self.cells[index].clone()
    }

    pub(super) fn few_cells(&mut self) -> String {
        (0..self.between(1, 3)).map(|_| self.cell()).collect::<Vec<_>>().join(" + ")
    }

    /// About one cell in `rarity`.
    pub(super) fn scattered(&mut self, rarity: usize) -> String {
        (0..=self.cells.len() / rarity).map(|_| self.cell()).collect::<Vec<_>>().join(" + ")
    }

    pub(super) fn region(&mut self) -> String {
        let cell = self.cell();
        let column = &cell[..1];
        let row = &cell[1..2];
        if self.has_sides && self.seldom(6) {
            return self.pick(&["home row", "far row"]).to_owned();
        }
        match self.below(16) {
            0..=2 => format!("row {row}"),
            3 => format!("rows 1 to {row}"),
            4 => format!("column {column}"),
            5 => format!("columns a to {column}"),
            6 => format!("{}:{cell}", self.cells[0]),
            7 => "edge".to_owned(),
            8 | 9 => format!("all except {}", self.few_cells()),
            10 if self.has_named_region => "home".to_owned(),
            11 if cell.contains('.') => "floor 2".to_owned(),
            12 => format!("row {}", &self.cells[self.cells.len() - 1][1..2]),
            _ => self.few_cells(),
        }
    }

    /// ` in REGION` with the chance of one in `rarity`.
    pub(super) fn inside(&mut self, rarity: usize) -> String {
        if self.one_in(rarity) { format!(" in {}", self.region()) } else { String::new() }
    }

    fn direction(&mut self) -> &'static str {
        let choices =
            if self.directions.is_empty() { COMPASS.to_vec() } else { self.directions.clone() };
        self.pick(&choices)
    }

    /// With a space before each word; often empty.
    pub(super) fn direction_list(&mut self) -> String {
        if self.has_sides && !self.directions.is_empty() && self.seldom(6) {
            return (0..self.between(1, 2)).map(|_| format!(" {}", self.pick(&RELATIVE))).collect();
        }
        match self.below(8) {
            _ if self.directions.is_empty() => String::new(),
            0 | 1 => " any".to_owned(),
            2 if self.directions.len() == 8 => {
                format!(" {}", self.pick(&["diagonal", "orthogonal"]))
            }
            2 | 3 => (0..self.between(1, 3)).map(|_| format!(" {}", self.direction())).collect(),
            _ => String::new(),
        }
    }

    /// ` along DIRS`, now and then.
    pub(super) fn along(&mut self) -> String {
        let directions = self.direction_list();
        if directions.is_empty() { directions } else { format!(" along{directions}") }
    }

    pub(super) fn grooves(&mut self) {
        if self.one_in(3) {
            return self.say("arrows south");
        }
        for _ in 0..self.below(4) {
            let statement = match self.below(8) {
                0 | 1 => format!("arrows {}{}", self.direction(), self.inside(2)),
                2 => format!("arrows none in {}", self.cell()),
                3 | 4 => format!("grooves {}{}", self.direction(), self.inside(2)),
                5 => format!("groove {} to {}", self.cell(), self.cell()),
                6 => {
                    let slope = self.pick(&["south", "northeast", "inward", "outward"]);
                    let lines = if self.text.contains("petals") { "petals" } else { "any" };
                    format!("grooves {slope} along {lines}{}", self.inside(4))
                }
                _ => {
                    let layer = self.pick(&["arrows", "grooves"]);
                    self.image(layer)
                }
            };
            self.say(statement);
        }
    }

    fn image(&mut self, layer: &str) -> String {
        match self.below(4) {
            0 | 1 => {
                format!("mirror {layer} {}", self.pick(&["left-right", "top-bottom", "diagonal"]))
            }
            2 => format!("rotate {layer} {} ways", self.pick(&[2, 2, 3, 4])),
            _ => format!("copy {layer} a1:a2 to b1:b2{}", self.pick(&["", ", turn 180"])),
        }
    }

    /// What only the sheet shows, and no verdict may depend on.
    pub(super) fn looks(&mut self) {
        let tint = self.pick(&["gold", "none"]);
        let statements = [
            format!("label {} \"+{}\"", self.few_cells(), self.below(10)),
            format!("colour home \"{tint}\""),
            format!("print {}", self.pick(&["chequered", "points", "no names"])),
            "board hu \"Véletlen\"".to_owned(),
        ];
        for statement in statements {
            if self.one_in(2) {
                self.say(statement);
            }
        }
    }

    /// Gives each colour a marble or two, and more to some.
    pub(super) fn start(&mut self, sparseness: usize) {
        let neutral = self.has_neutral.then_some(NEUTRAL);
        for colour in PLAYERS[..self.players].iter().copied().chain(neutral) {
            let cells = match self.below(2 * sparseness) {
                _ if self.is_roomy => self.scattered(sparseness + 2),
                0 => self.few_cells(),
                1 if self.one_in(3) => self.region(),
                1 => format!("{} + {}", self.cell(), self.cell()),
                2 | 3 => self.cell(),
                _ => continue,
            };
            self.say(format!("start {colour} in {cells}"));
        }
        self.start_kinds();
        if self.one_in(8) {
            let image = self.image("start");
            let turn = self.some_of(&["next player"], 2);
            self.say(image + &turn);
        }
    }
}
