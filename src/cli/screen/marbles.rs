//! A marble on the screen: a letter on its colour, and a second one for its kind.

use anstyle::{Ansi256Color, Color, RgbColor, Style};

use super::canvas::CELL_WIDTH;
use crate::board::{Board, Paint, Piece};

pub(super) struct Marbles {
    colours: Vec<char>,
    styles: Vec<Style>,
    kinds: Vec<char>,
}

impl Marbles {
    pub fn new(board: &Board) -> Self {
        let design = board.design();
        Self {
            colours: letters(design.colours.iter().map(|it| (&it.symbol, &it.name))),
            styles: design.colours.iter().map(|colour| style(colour.paint)).collect(),
            kinds: letters(design.kinds.iter().map(|it| (&it.symbol, &it.name))),
        }
    }

    /// The columns that each cell of the board takes.
    pub fn width(&self) -> usize {
        CELL_WIDTH + usize::from(!self.kinds.is_empty())
    }

    pub fn draw(&self, piece: Piece, [left, right]: [char; 2]) -> String {
        let letter = self.colours[piece.colour().index()];
        let style = self.styles[piece.colour().index()];
        match piece.kind() {
            Some(kind) => {
                format!("{style}{left}{letter}{}{right}{style:#}", self.kinds[kind.index()])
            }
            None => self.padded(format!("{style}{left}{letter}{right}{style:#}")),
        }
    }

    /// Three columns, made as wide as a cell.
    pub fn padded(&self, sign: String) -> String {
        sign + &" ".repeat(self.width() - CELL_WIDTH)
    }
}

/// Each gets its own symbol if that is free, or else a letter of its name, or else any.
fn letters<'n>(symbols_and_names: impl Iterator<Item = (&'n String, &'n String)>) -> Vec<char> {
    let mut letters = Vec::new();
    for (symbol, name) in symbols_and_names {
        let own = symbol.chars().chain(name.chars());
        let mut wishes = own.flat_map(char::to_uppercase).chain('A'..='Z');
        let letter = wishes.find(|letter| is_narrow(*letter) && !letters.contains(letter));
        letters.push(letter.unwrap_or('?'));
    }
    letters
}

/// Latin, Greek and Cyrillic letters take one column in every terminal.
fn is_narrow(letter: char) -> bool {
    letter.is_ascii_graphic() || (letter.is_alphabetic() && letter < '\u{530}')
}

fn style(paint: Paint) -> Style {
    Style::new()
        .bold()
        .bg_color(Some(terminal_colour(paint)))
        .fg_color(Some(terminal_colour(paint.contrast())))
}

/// True colour where the terminal says it has it, and else the nearest of the usual 256.
fn terminal_colour(Paint([red, green, blue]): Paint) -> Color {
    if std::env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
        return RgbColor(red, green, blue).into();
    }
    // From 16 on they form a cube, whose six levels are 0, 95, 135, 175, 215 and 255.
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue)).into()
}
