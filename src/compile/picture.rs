//! Lays a picture over the cells of floor 1.

use unicode_normalization::char::is_combining_mark;

use super::report::Report;
use crate::board::{Cell, Grid};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::row_label;
use crate::syntax::tree::{Picture, Word};
use crate::text::{self, counted};

/// What each symbol of a picture means, with its cell. `meaning` gets the symbol folded.
pub(super) fn read<T>(
    picture: &Picture,
    grid: &Grid,
    report: &mut Report,
    meaning: impl Fn(&Word) -> Result<T, Diagnostic>,
) -> Option<Vec<(Cell, T)>> {
    let head = Span::new(picture.span.start, picture.value.first().map_or(picture.span.end, |row| row.span.start));
    if !grid.tiling().has_rows() {
        let message = format!("a layout of this kind ({}) has no rows, so it has no pictures", grid.tiling().name());
        report.add(Diagnostic::new(Code::WrongLayout, message, "Name the cells instead, like `a1 + b2`.").at(head));
        return None;
    }
    let ground: Vec<Cell> = grid.ground().collect();
    let board_rows: Vec<&[Cell]> = ground.chunk_by(|&a, &b| grid.name(a).row == grid.name(b).row).rev().collect();
    let rows: Vec<&Word> = picture.value.iter().filter(|row| !is_blank_row(row)).collect();
    if rows.len() != board_rows.len() {
        let message =
            format!("this picture has {}, but the board has {}", counted(rows.len(), "row"), board_rows.len());
        let help = "Write one row of symbols for each row of the board, top row first.";
        let span = rows.get(board_rows.len()).map_or(picture.span, |extra| extra.span);
        report.add(Diagnostic::new(Code::PictureSize, message, help).at(span));
        return None;
    }
    let reported = report.diagnostics.len();
    let mut meanings = Vec::new();
    let mut unknown: Vec<String> = Vec::new();
    for (index, (row, cells)) in rows.into_iter().zip(board_rows).enumerate() {
        let words = split(row, false);
        let has_words = words.len() > 1;
        let written = words.len();
        let symbols = if written == cells.len() { words } else { split(row, true) };
        if symbols.len() != cells.len() {
            let label = row_label(usize::from(grid.name(cells[0]).row), index);
            let found = counted(if has_words { written } else { symbols.len() }, "symbol");
            let message = format!("{label} has {found}, but the board has {} there", counted(cells.len(), "cell"));
            let help = "Write one symbol for each cell: `.` leaves a cell as it is, and `-` may mark a gap.";
            report.add(Diagnostic::new(Code::PictureSize, message, help).at(row.span));
            continue;
        }
        for (symbol, &cell) in symbols.into_iter().zip(cells) {
            match meaning(&symbol) {
                Ok(meant) => meanings.push((cell, meant)),
                Err(_) if unknown.contains(&symbol.value) => {}
                Err(fault) => {
                    report.add(fault);
                    unknown.push(symbol.value);
                }
            }
        }
    }
    (report.diagnostics.len() == reported).then_some(meanings)
}

/// Where the symbol of each cell of floor 1 is written, if the picture fits.
pub(crate) fn picture_symbols(picture: &Picture, grid: &Grid) -> Option<Vec<Span>> {
    let mut symbols = read(picture, grid, &mut Report::default(), |symbol| Ok(symbol.span))?;
    symbols.sort_unstable();
    Some(symbols.into_iter().map(|(_, span)| span).collect())
}

pub(crate) fn is_blank_row(row: &Word) -> bool {
    row.value.chars().all(is_filler)
}

/// Spaces and dashes mean nothing, nor does the mark that turns an arrow into an emoji.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || text::is_dash(c) || matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{200B}')
}

/// A row's words, or its characters with their accents.
fn split(row: &Word, by_character: bool) -> Vec<Word> {
    let mut symbols: Vec<Word> = Vec::new();
    let mut after_space = true;
    for (at, written, c) in text::with_plain_dots(&row.value) {
        after_space |= c.is_whitespace();
        if is_filler(c) {
            continue;
        }
        let span = Span::new(row.span.start + at, row.span.start + at + written.len_utf8());
        match symbols.last_mut() {
            Some(symbol) if !after_space && (!by_character || is_combining_mark(c)) => {
                symbol.value.push(c);
                symbol.span.end = span.end;
            }
            _ => symbols.push(Word::new(c.to_string(), span)),
        }
        after_space = false;
    }
    symbols.into_iter().map(|symbol| Word::new(text::fold(&symbol.value), symbol.span)).collect()
}

pub(super) fn unknown_symbol(symbol: &Word, help: impl Into<String>) -> Diagnostic {
    let message = format!("{} means nothing in this picture", text::quote(&symbol.value));
    Diagnostic::new(Code::PictureSymbol, message, help).at(symbol.span)
}
