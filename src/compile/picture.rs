//! Lays a picture over the cells of floor 1.

use rustc_hash::FxHashSet;
use unicode_normalization::char::is_combining_mark;

use super::hash_gaps::{self, Filling, Frame};
use super::report::Report;
use crate::board::{Cell, Grid};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::{RowFit, row_label};
use crate::syntax::tree::{Layout, Picture, Word};
use crate::text::{self, counted};

/// Reports `#` gaps in a layout's own picture, and says whether they keep it from being laid out.
pub(super) fn hides_layout(layout: &Layout, report: &mut Report) -> bool {
    let (picture, is_hex) = match layout {
        Layout::SquarePicture(picture) => (picture, false),
        Layout::HexPicture(picture) => (picture, true),
        _ => return false,
    };
    let fits = |rows: &[String]| {
        let lengths: Vec<usize> = rows.iter().map(|row| hash_gaps::places(row)).collect();
        let agree = |pair: &[usize]| {
            (if is_hex { RowFit::Interlocked } else { RowFit::Flush }).allows(pair[0], pair[1])
        };
        !rows.is_empty() && lengths.windows(2).all(agree)
    };
    hash_gaps::spoil(
        picture,
        &Frame { symbols: "o", gaps: &["-"], fillings: &[], counts_gaps: !is_hex, fits: &fits },
        report,
    )
}

/// What each symbol of a picture means, with its cell. `meaning` gets the symbol folded, and
/// `alphabet` has every character of the symbols that it knows. `fillings` are offered in place of a `#`.
pub(super) fn read<T>(
    picture: &Picture,
    grid: &Grid,
    alphabet: &str,
    fillings: &[Filling],
    report: &mut Report,
    meaning: impl Fn(&Word) -> Result<T, Diagnostic>,
) -> Option<Vec<(Cell, T)>> {
    let head = Span::new(
        picture.span.start,
        picture.rows.first().map_or(picture.span.end, |row| row.span.start),
    );
    if !grid.tiling().has_rows() {
        let message = format!(
            "a layout of this kind ({}) has no rows, so it has no pictures",
            grid.tiling().name()
        );
        let help = "Name the cells instead: `start` and `region` take a list like `a1 + b2`, \
                    and `groove` makes marbles roll from one cell to another.";
        report.add(Diagnostic::new(Code::WrongLayout, message, help).at(head));
        return None;
    }
    let ground: Vec<Cell> = grid.ground().collect();
    let board_rows: Vec<&[Cell]> =
        ground.chunk_by(|&a, &b| grid.name(a).row == grid.name(b).row).rev().collect();
    let fits = |rows: &[String]| {
        let rows = rows.iter().map(|row| Word::new(row.clone(), Span::default()));
        let rows: Vec<Word> = rows.filter(|row| !is_blank_row(row)).collect();
        let covers = |(row, cells): (&Word, &&[Cell])| symbols_for(row, cells).is_some();
        rows.len() == board_rows.len() && rows.iter().zip(&board_rows).all(covers)
    };
    let frame =
        Frame { symbols: alphabet, gaps: &["-", "."], fillings, counts_gaps: false, fits: &fits };
    if hash_gaps::spoil(picture, &frame, report) {
        return None;
    }
    let rows: Vec<&Word> = picture.rows.iter().filter(|row| !is_blank_row(row)).collect();
    if rows.len() != board_rows.len() {
        let message = format!(
            "this picture has {}, but the board has {}",
            counted(rows.len(), "row"),
            board_rows.len()
        );
        let help = "Write one row of symbols for each row of the board, top row first.";
        let span = rows.get(board_rows.len()).map_or(picture.span, |extra| extra.span);
        report.add(Diagnostic::new(Code::PictureSize, message, help).at(span));
        return None;
    }
    let mut meanings = Vec::new();
    let mut unknown = FxHashSet::default();
    for (index, (row, cells)) in rows.into_iter().zip(board_rows).enumerate() {
        let Some(symbols) = symbols_for(row, cells) else {
            let label = row_label(usize::from(grid.name(cells[0]).row), index)
                .word(crate::messages::Language::English);
            let words = split(row, false, usize::MAX).len();
            let found = counted(
                if words > 1 { words } else { split(row, true, usize::MAX).len() },
                "symbol",
            );
            let message = format!(
                "{label} has {found}, but the board has {} there",
                counted(cells.len(), "cell")
            );
            let help = "Write one symbol for each cell: `.` leaves a cell as it is, and `-` may mark a gap.";
            report.add(Diagnostic::new(Code::PictureSize, message, help).at(row.span));
            continue;
        };
        for (symbol, &cell) in symbols.into_iter().zip(cells) {
            if unknown.contains(&symbol.value) {
                continue;
            }
            match report.ok(meaning(&symbol)) {
                Some(meant) => meanings.push((cell, meant)),
                None => drop(unknown.insert(symbol.value)),
            }
        }
    }
    (meanings.len() == ground.len()).then_some(meanings)
}

/// A row's words or else its characters, if there is one for each cell.
fn symbols_for(row: &Word, cells: &[Cell]) -> Option<Vec<Word>> {
    [false, true]
        .into_iter()
        .map(|by_character| split(row, by_character, cells.len() + 1))
        .find(|symbols| symbols.len() == cells.len())
}

/// Warns if a picture has `o` beside another symbol that means the same, as books draw a hole
/// beside a peg. `alike` are the places of all the symbols that mean what `o` does.
pub(super) fn warn_of_holes(picture: &Picture, alike: &[Span], meaning: &str, report: &mut Report) {
    let offset = picture.body.span.start;
    let written = |start: usize, end: usize| &picture.body.value[start - offset..end - offset];
    let is_round = |span: &Span| matches!(written(span.start, span.end), "o" | "O");
    let is_all_round = alike.iter().all(is_round);
    let is_hole = |span: &&Span| {
        if is_all_round { written(span.start, span.end) == "o" } else { is_round(span) }
    };
    let (holes, pegs): (Vec<Span>, Vec<Span>) = alike.iter().partition(is_hole);
    let (Some(first), Some(last), Some(peg)) = (holes.first(), holes.last(), pegs.first()) else {
        return;
    };
    let mut mended = written(first.start, last.end).to_owned();
    for hole in &holes {
        mended.replace_range(hole.start - first.start..hole.end - first.start, ".");
    }
    let peg = text::quote(written(peg.start, peg.end));
    let message = format!(
        "`{}` is read as {meaning} here, just as {peg} is",
        written(first.start, first.end)
    );
    let help = format!(
        "If it stands for an empty cell, write `.` in its place. If not, write {peg} throughout."
    );
    report.add(
        Diagnostic::new(Code::PictureHole, message, help).at(first.to(*last)).mended_by(mended),
    );
}

/// Where the symbol of each cell of floor 1 is written, if the picture fits.
pub(crate) fn picture_symbols(picture: &Picture, grid: &Grid) -> Option<Vec<Span>> {
    let mut symbols =
        read(picture, grid, "", &[], &mut Report::default(), |symbol| Ok(symbol.span))?;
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

/// A row's words, or its characters with their accents, but no more than `most`.
fn split(row: &Word, by_character: bool, most: usize) -> Vec<Word> {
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
        if symbols.len() == most {
            break;
        }
    }
    symbols.into_iter().map(|symbol| Word::new(text::fold(&symbol.value), symbol.span)).collect()
}

pub(super) fn unknown_symbol(
    symbol: &Word,
    help: impl Into<crate::messages::Message>,
) -> Diagnostic {
    let message = format!("{} means nothing in this picture", text::quote(&symbol.value));
    Diagnostic::new(Code::PictureSymbol, message, help).at(symbol.span)
}
