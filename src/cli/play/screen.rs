//! A position as text: the board, the hands and captures, and whose turn it is.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, RgbColor, Style};

use crate::Game;
use crate::board::{Board, Cell, CellName, Colour, Direction, Directions, Paint, Shape, Tiling};
use crate::cli::output::{BOLD, FAINT, wrap};
use crate::engine::{Cause, Ending, Position};
use crate::geometry::angle_of;
use crate::text::{self, counted};

/// Styled text with its width in columns.
type Token = (String, usize);

/// Tokens by line and column.
#[derive(Default)]
struct Screen(BTreeMap<(usize, usize), Token>);

impl Screen {
    fn label(&mut self, line: usize, column: usize, text: String) {
        self.0.insert((line, column), (format!("{FAINT}{text}{FAINT:#}"), text.chars().count()));
    }

    fn has_overlap(&self) -> bool {
        self.0
            .iter()
            .zip(self.0.keys().skip(1))
            .any(|((&(line, column), token), next)| line == next.0 && column + token.1 > next.1)
    }

    fn text(&self) -> String {
        let (mut text, mut at) =
            (String::new(), (self.0.keys().next().map_or(0, |first| first.0), 0));
        for (&(line, column), (token, width)) in &self.0 {
            if line > at.0 {
                text.push_str(&"\n".repeat(line - at.0));
                at = (line, 0);
            }
            text.push_str(&" ".repeat(column.saturating_sub(at.1)));
            text.push_str(token);
            at.1 = column.max(at.1) + width;
        }
        text
    }
}

struct Painter<'p> {
    board: &'p Board,
    position: &'p Position,
    /// One character for each colour, all different.
    symbols: Vec<char>,
    /// For each cell, the ways in which marbles roll from it.
    rolls: Vec<Directions>,
    /// Where the last move set marbles down.
    moved: Vec<Cell>,
    /// If there are any, one for each cell, shown instead of all else.
    signs: &'p [char],
}

pub(in crate::cli) fn position(game: &Game) -> String {
    let (board, grid) = (game.board(), game.board().grid());
    let moved = game
        .moves()
        .last()
        .iter()
        .flat_map(|named| &named.played.motions)
        .filter_map(|motion| motion.to.cell())
        .collect();
    let position = game.state().position();
    let painter = Painter {
        board,
        position,
        symbols: symbols(board),
        rolls: rolls(board),
        moved,
        signs: &[],
    };
    let mut parts = vec![painter.board()];
    let regions = board.design().regions.iter().map(|region| {
        let cells = region.cells.iter().map(|cell| grid.name(cell).to_string());
        wrap([format!("( ) {}:", text::shorten(&region.name, 40))].into_iter().chain(cells), "    ")
    });
    parts.push(
        board
            .colours()
            .map(|colour| painter.colour_line(colour))
            .chain(regions)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    parts.push(status(game));
    parts.join("\n\n")
}

/// The layout with one sign on each cell.
pub(in crate::cli) fn map(board: &Board, signs: &[char]) -> String {
    let position = &Position::new(board);
    Painter { board, position, symbols: Vec::new(), rolls: Vec::new(), moved: Vec::new(), signs }
        .board()
}

fn symbols(board: &Board) -> Vec<char> {
    let mut symbols = Vec::new();
    for colour in &board.design().colours {
        let wishes = colour
            .symbol
            .chars()
            .chain(colour.name.chars())
            .flat_map(char::to_uppercase)
            .chain('A'..='Z');
        let mut narrow =
            wishes.filter(|&c| c.is_ascii_graphic() || (c.is_alphabetic() && c < '\u{530}'));
        symbols.push(narrow.find(|c| !symbols.contains(c)).unwrap_or('?'));
    }
    symbols
}

fn rolls(board: &Board) -> Vec<Directions> {
    let grid = board.grid();
    let mut rolls = vec![Directions::NONE; grid.len()];
    for step in board.design().grooves.iter().flat_map(|groove| groove.windows(2)) {
        let on_paper = || {
            let eighths = (angle_of(grid.at(step[1]) - grid.at(step[0]))
                / std::f64::consts::FRAC_PI_4)
                .round() as usize;
            Direction::ALL[(10 - eighths % 8) % 8]
        };
        let heading = grid
            .links(step[0])
            .iter()
            .find(|link| link.next == Some(step[1]))
            .and_then(|link| link.heading);
        let heading =
            heading.filter(|_| grid.tiling() != Tiling::Triangles).unwrap_or_else(on_paper);
        rolls[step[0].index()] = rolls[step[0].index()].union(Directions::only(Some(heading)));
    }
    rolls
}

/// True colour where the terminal says it has it, and else the nearest of the usual 256.
fn terminal_colour(Paint([red, green, blue]): Paint) -> anstyle::Color {
    if std::env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
        return RgbColor(red, green, blue).into();
    }
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue)).into()
}

impl Painter<'_> {
    fn board(&self) -> String {
        let grid = self.board.grid();
        match grid.tiling() {
            Tiling::Square | Tiling::Rings => {
                (1..=grid.floors()).map(|floor| self.table(floor)).collect::<Vec<_>>().join("\n\n")
            }
            Tiling::Hex | Tiling::Triangles => self.lattice(),
            Tiling::Arcs | Tiling::Free => self.scatter(),
        }
    }

    fn marble(&self, colour: Colour, [left, right]: [char; 2]) -> String {
        let paint = self.board.colour(colour).paint;
        let style = Style::new()
            .bold()
            .bg_color(Some(terminal_colour(paint)))
            .fg_color(Some(terminal_colour(paint.contrast())));
        format!("{style}{left}{}{right}{style:#}", self.symbols[colour.index()])
    }

    /// Three columns: a marble or the cell's slope, between signs for the last move or a region.
    fn cell(&self, cell: Cell) -> Token {
        if let Some(sign) = self.signs.get(cell.index()) {
            return (format!(" {sign} "), 3);
        }
        let is_named = self.board.design().regions.iter().any(|region| region.cells.contains(cell));
        let [left, right] = match () {
            () if self.moved.contains(&cell) => ['[', ']'],
            () if is_named => ['(', ')'],
            () => [' ', ' '],
        };
        let rolls: Vec<Direction> = self.rolls[cell.index()].iter().flatten().collect();
        let sign = match (&rolls[..], self.board.grid().site(cell).shape) {
            ([only], _) => only.arrow(),
            ([Direction::North, Direction::South], _) => '↕',
            ([Direction::East, Direction::West], _) => '↔',
            ([_, ..], _) => '+',
            _ if !self.board.tables().flat.contains(cell) => '○',
            _ if !self.position.is_supported(self.board, cell) => '-',
            (_, Shape::TriangleUp) => '△',
            (_, Shape::TriangleDown) => '▽',
            _ => '·',
        };
        (
            self.position.at(cell).map_or_else(
                || format!("{left}{sign}{right}"),
                |colour| self.marble(colour, [left, right]),
            ),
            3,
        )
    }

    /// A cell followed by its name, for layouts whose names are hard to read off the edges.
    fn named_cell(&self, cell: Cell) -> Token {
        let ((token, width), name) = (self.cell(cell), self.board.grid().name(cell).to_string());
        (format!("{token}{FAINT}{name}{FAINT:#}"), width + name.len())
    }

    /// Rows and columns. Rings are shown cut open and rolled flat.
    fn table(&self, floor: u16) -> String {
        let grid = self.board.grid();
        let cells: Vec<Cell> =
            grid.cells().filter(|&cell| grid.name(cell).floor == floor).collect();
        let top = cells.last().map_or(1, |&cell| grid.name(cell).row);
        let step = if cells.iter().any(|&cell| grid.name(cell).column >= 26) { 4 } else { 3 };
        let bottom = usize::from(top - cells.first().map_or(top, |&cell| grid.name(cell).row)) + 1;
        let mut screen = Screen::default();
        for &cell in &cells {
            let name = grid.name(cell);
            let (line, column) = (usize::from(top - name.row), 5 + step * usize::from(name.column));
            screen.0.insert((line, column), self.cell(cell));
            screen.label(line, 0, format!("{:>4}", name.row));
            screen.label(bottom, column + 1, CellName::column_letters(name.column));
        }
        let caption = match grid.tiling() {
            Tiling::Rings => {
                "The rings, cut open: row 1 is innermost, and each row's ends join.\n".to_owned()
            }
            _ if floor > 1 => format!("Floor {floor} (write a1.{floor})\n"),
            _ if grid.floors() > 1 => "Floor 1\n".to_owned(),
            _ => String::new(),
        };
        caption + &screen.text()
    }

    fn lattice(&self) -> String {
        let grid = self.board.grid();
        let widest = grid.cells().map(|cell| self.named_cell(cell).1).max().unwrap_or(0);
        let step = if grid.tiling() == Tiling::Hex { (widest + 2) / 2 } else { widest + 1 };
        let top = grid.sites().last().map_or(1, |site| site.name.row);
        let place = |cell: Cell| {
            (
                2 * usize::from(top - grid.name(cell).row),
                2 + step * usize::from(grid.site(cell).rank[0] - 1),
            )
        };
        Screen(grid.cells().map(|cell| (place(cell), self.named_cell(cell))).collect()).text()
    }

    /// The cells where they lie on paper, at the smallest size at which none covers another.
    fn scatter(&self) -> String {
        let grid = self.board.grid();
        let first = kurbo::Rect::from_points(grid.at(Cell::new(0)), grid.at(Cell::new(0)));
        let bounds = grid.cells().fold(first, |bounds, cell| bounds.union_pt(grid.at(cell)));
        for columns in (40..=150).step_by(4) {
            let scale = f64::from(columns) / bounds.width().max(bounds.height()).max(1.0);
            // A character is about twice as high as it is wide; a little less keeps the picture on a screen.
            let place = |cell: Cell| {
                let at = grid.at(cell);
                (
                    ((bounds.y1 - at.y) * scale * 0.42).round() as usize,
                    2 + ((at.x - bounds.x0) * scale).round() as usize,
                )
            };
            let screen =
                Screen(grid.cells().map(|cell| (place(cell), self.named_cell(cell))).collect());
            if screen.0.len() == grid.len() && !screen.has_overlap() {
                return screen.text();
            }
        }
        let line = |cells: &[Cell]| {
            cells.iter().map(|&cell| self.named_cell(cell).0).collect::<Vec<_>>().join(" ")
        };
        let lines: Vec<String> = grid.lines().iter().map(|each| line(&each.cells)).collect();
        format!("The cells lie too close to draw, so here is each line:\n{}", lines.join("\n"))
    }

    fn colour_line(&self, colour: Colour) -> String {
        let (board, position) = (self.board, self.position);
        let mut facts = vec![format!("{} on the board", position.on_board(colour))];
        if board.seats().any(|seat| seat == colour) {
            facts.extend(
                Some(position.setup_left(colour))
                    .filter(|&left| left > 0)
                    .map(|left| format!("{left} to set down")),
            );
            facts.extend(position.hand(board, colour).map(|hand| format!("{hand} in hand")));
            let taken = board.colours().filter(|&other| position.taken(colour, other) > 0);
            let taken: Vec<String> = taken
                .map(|other| {
                    format!("{} {}", position.taken(colour, other), board.colour_name(other))
                })
                .collect();
            facts.extend(
                (!taken.is_empty()).then(|| format!("has taken {}", text::join(taken, "and"))),
            );
            facts.extend(
                board
                    .player(colour)
                    .score
                    .as_ref()
                    .map(|_| format!("score {}", crate::engine::score(board, position, colour))),
            );
            facts.extend(position.turn.out.contains(colour).then(|| "has lost".to_owned()));
        } else {
            facts.insert(0, "neutral".to_owned());
        }
        format!(
            "{} {}: {}",
            self.marble(colour, [' ', ' ']),
            board.colour_name(colour),
            facts.join(", ")
        )
    }
}

fn status(game: &Game) -> String {
    let (board, turn) = (game.board(), game.state().position().turn);
    let last = game
        .history()
        .last()
        .map_or(String::new(), |text| format!("Move {} was {text}. ", game.history().len()));
    let name = board.colour_name(turn.to_move);
    let Some(Ending { winner, cause }) = turn.ending else {
        let duty = match turn.offered {
            Some(cell) => {
                format!(", and must take the marble offered on {}", board.grid().name(cell))
            }
            None if turn.may_offer => {
                ", and may offer a marble, since the other side has knocked".to_owned()
            }
            None => String::new(),
        };
        let verb = if turn.in_setup { "set down a marble" } else { "move" };
        return format!("{last}{BOLD}{name}{BOLD:#} to {verb}{duty}.");
    };
    let reason = match cause {
        Cause::Win => String::new(),
        Cause::Loss if board.is_puzzle() => ": a losing condition holds".to_owned(),
        Cause::Loss => format!(
            ": {} lost",
            text::join(turn.out.iter().map(|seat| board.colour_name(seat)), "and")
        ),
        Cause::NoMoves => ": there is no move left".to_owned(),
        Cause::Repetition => ": the same position came a third time".to_owned(),
        Cause::MoveLimit => format!(": {} made", counted(turn.plies, "move")),
    };
    let result = match (winner, board.is_puzzle()) {
        (Some(_), true) => "Solved".to_owned(),
        (None, true) => "Not solved".to_owned(),
        (Some(seat), false) if matches!(cause, Cause::Win | Cause::Loss) => {
            format!("{} wins", board.colour_name(seat))
        }
        (Some(seat), false) => format!("{} wins on score", board.colour_name(seat)),
        (None, false) => "A draw".to_owned(),
    };
    format!("{last}{BOLD}{result}{BOLD:#}{reason}.")
}
