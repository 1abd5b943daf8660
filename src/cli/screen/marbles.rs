//! A marble on the screen: a letter on its colour.

use anstyle::{Ansi256Color, Color, RgbColor, Style};

use crate::board::{Board, Colour, Paint};

/// The letter and the style of each colour.
pub(super) struct Marbles(Vec<(char, Style)>);

impl Marbles {
    /// Each colour gets its own symbol if that is free, or else a letter of its name, or else any.
    pub fn new(board: &Board) -> Self {
        let mut marbles: Vec<(char, Style)> = Vec::new();
        for colour in &board.design().colours {
            let own = colour.symbol.chars().chain(colour.name.chars());
            let mut wishes = own.flat_map(char::to_uppercase).chain('A'..='Z');
            let is_free = |letter| marbles.iter().all(|&(taken, _)| taken != letter);
            let letter = wishes.find(|&letter| is_narrow(letter) && is_free(letter));
            marbles.push((letter.unwrap_or('?'), style(colour.paint)));
        }
        Self(marbles)
    }

    /// Three columns.
    pub fn draw(&self, colour: Colour, [left, right]: [char; 2]) -> String {
        let (letter, style) = self.0[colour.index()];
        format!("{style}{left}{letter}{right}{style:#}")
    }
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
