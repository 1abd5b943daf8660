//! Lays a picture over the cells of floor 1.

use rustc_hash::FxHashSet;
use unicode_normalization::char::is_combining_mark;

use super::hash_gaps::{self, Frame, Substitute};
use super::reporter::Reporter;
use crate::board::{Cell, Grid};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::{RowFit, row_label};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Layout, Picture, Word};
use crate::text;

messages! {
    enum BadPicture {
        NoRows { layout: &'static str },
        NoRowsHelp,
        Height { rows: usize, board_rows: usize },
        HeightHelp,
        Width { row: Message, symbols: usize, cells: usize },
        WidthHelp,
        Symbol { symbol: Message },
    }
}

/// What one symbol of a row is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Word,
    /// With its accents.
    Character,
}

/// Reports `#` gaps in a layout's own picture, and says whether they keep it from being laid out.
pub(super) fn hides_layout(layout: &Layout, reporter: &mut Reporter) -> bool {
    match layout {
        Layout::SquarePicture(picture) => hides_cells(picture, RowFit::Flush, reporter),
        Layout::HexPicture(picture) => hides_cells(picture, RowFit::Interlocked, reporter),
        _ => false,
    }
}

/// The same for any picture that is drawn as a layout is.
pub(super) fn hides_cells(picture: &Picture, fit: RowFit, reporter: &mut Reporter) -> bool {
    let fits = |rows: &[String]| {
        let lengths: Vec<usize> = rows.iter().map(|row| hash_gaps::places(row)).collect();
        !rows.is_empty() && lengths.windows(2).all(|pair| fit.allows(pair[0], pair[1]))
    };
    let counts_gaps = fit == RowFit::Flush;
    let frame = Frame { symbols: "o", gaps: &["-"], substitutes: &[], counts_gaps, fits: &fits };
    hash_gaps::spoil(picture, &frame, reporter)
}

/// What each symbol of a picture means, with its cell.
///
/// `meaning` gets the symbol folded, and `alphabet` has every character of the symbols that it
/// knows. `substitutes` are offered in place of a `#`.
pub(super) fn read<T>(
    picture: &Picture,
    grid: &Grid,
    alphabet: &str,
    substitutes: &[Substitute],
    reporter: &mut Reporter,
    meaning: impl Fn(&Word) -> Result<T, Diagnostic>,
) -> Option<Vec<(Cell, T)>> {
    if !grid.tiling().has_rows() {
        reporter.add(no_rows(picture, grid));
        return None;
    }
    let ground: Vec<Cell> = grid.ground().collect();
    let board_rows: Vec<&[Cell]> =
        ground.chunk_by(|&a, &b| grid.name(a).row == grid.name(b).row).rev().collect();
    let fits = |rows: &[String]| would_cover(rows, &board_rows);
    let frame = Frame {
        symbols: alphabet,
        gaps: &["-", "."],
        substitutes,
        counts_gaps: false,
        fits: &fits,
    };
    if hash_gaps::spoil(picture, &frame, reporter) {
        return None;
    }
    let rows: Vec<&Word> = picture.rows.iter().filter(|row| !is_blank_row(row)).collect();
    if rows.len() != board_rows.len() {
        let cause = BadPicture::Height { rows: rows.len(), board_rows: board_rows.len() };
        let span = rows.get(board_rows.len()).map_or(picture.span, |extra| extra.span);
        reporter.add(Diagnostic::new(Code::PictureSize, cause, BadPicture::HeightHelp).at(span));
        return None;
    }

    let mut meanings = Vec::new();
    let mut reported = FxHashSet::default();
    for (index, (row, cells)) in rows.into_iter().zip(board_rows).enumerate() {
        let Some(symbols) = symbols_for(row, cells) else {
            let label = row_label(usize::from(grid.name(cells[0]).row), index);
            reporter.add(wrong_width(row, label, cells.len()));
            continue;
        };
        for (symbol, &cell) in symbols.into_iter().zip(cells) {
            if reported.contains(&symbol.value) {
                continue;
            }
            match meaning(&symbol) {
                Ok(meant) => meanings.push((cell, meant)),
                Err(fault) => {
                    reporter.add(fault);
                    reported.insert(symbol.value);
                }
            }
        }
    }
    (meanings.len() == ground.len()).then_some(meanings)
}

fn no_rows(picture: &Picture, grid: &Grid) -> Diagnostic {
    let end_of_head = picture.rows.first().map_or(picture.span.end, |row| row.span.start);
    let cause = BadPicture::NoRows { layout: grid.tiling().name() };
    Diagnostic::new(Code::WrongLayout, cause, BadPicture::NoRowsHelp)
        .at(Span::new(picture.span.start, end_of_head))
}

fn wrong_width(row: &Word, label: Message, cells: usize) -> Diagnostic {
    let words = split(row, Unit::Word, usize::MAX).len();
    let symbols = if words > 1 { words } else { split(row, Unit::Character, usize::MAX).len() };
    let cause = BadPicture::Width { row: label, symbols, cells };
    Diagnostic::new(Code::PictureSize, cause, BadPicture::WidthHelp).at(row.span)
}

/// Whether these rows of text have a symbol for each cell of the board's rows.
fn would_cover(rows: &[String], board_rows: &[&[Cell]]) -> bool {
    let rows = rows.iter().map(|row| Word::new(row.clone(), Span::default()));
    let rows: Vec<Word> = rows.filter(|row| !is_blank_row(row)).collect();
    rows.len() == board_rows.len()
        && rows.iter().zip(board_rows).all(|(row, cells)| symbols_for(row, cells).is_some())
}

/// A row's words or else its characters, if there is one for each cell.
fn symbols_for(row: &Word, cells: &[Cell]) -> Option<Vec<Word>> {
    [Unit::Word, Unit::Character]
        .into_iter()
        .map(|unit| split(row, unit, cells.len() + 1))
        .find(|symbols| symbols.len() == cells.len())
}

/// Where the symbol of each cell of floor 1 is written, if the picture fits.
pub(crate) fn picture_symbols(picture: &Picture, grid: &Grid) -> Option<Vec<Span>> {
    let mut symbols =
        read(picture, grid, "", &[], &mut Reporter::default(), |symbol| Ok(symbol.span))?;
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

/// A row's symbols, folded, but no more than `most`.
fn split(row: &Word, unit: Unit, most: usize) -> Vec<Word> {
    let mut symbols: Vec<Word> = Vec::new();
    let mut after_space = true;
    for (at, written, c) in text::with_plain_dots(&row.value) {
        after_space |= c.is_whitespace();
        if is_filler(c) {
            continue;
        }
        let span = Span::new(row.span.start + at, row.span.start + at + written.len_utf8());
        match symbols.last_mut() {
            Some(symbol) if !after_space && (unit == Unit::Word || is_combining_mark(c)) => {
                symbol.value.push(c);
                symbol.span.end = span.end;
            }
            _ => symbols.push(Word::new(c.to_string(), span)),
        }
        after_space = false;
        if symbols.len() == most {
            break;
        }
    }
    symbols.into_iter().map(|symbol| Word::new(text::fold(&symbol.value), symbol.span)).collect()
}

pub(super) fn unknown_symbol(symbol: &Word, help: impl Into<Message>) -> Diagnostic {
    let cause = BadPicture::Symbol { symbol: Message::quoted(&symbol.value) };
    Diagnostic::new(Code::PictureSymbol, cause, help).at(symbol.span)
}
