//! The pictures of a source: which may be tidied, and how their rows then look.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::board::{Cell, Grid};
use crate::diagnostic::Span;
use crate::edit::document::Document;
use crate::edit::picture;
use crate::syntax::tree::{Drawing, Layout, Picture, RegionBody, Statement, Word};
use crate::{compile, limits, text};

/// Tidy rows, each with the place where the written one begins.
type Rows = Vec<(usize, String)>;

fn picture_of(statement: &Statement) -> Option<&Picture> {
    match statement {
        Statement::Layout(Layout::SquarePicture(picture) | Layout::HexPicture(picture))
        | Statement::Region(_, RegionBody::Picture(picture))
        | Statement::Drawing(Drawing::ArrowPicture(picture) | Drawing::StartPicture(picture)) => {
            Some(picture)
        }
        _ => None,
    }
}

/// The insides of the pictures whose comments may be gaps. Tidying would make them look like notes.
pub(super) fn doubtful(document: &Document) -> Vec<Span> {
    let is_misread = |body: Span| {
        let next = document.misread.partition_point(|span| span.start < body.start);
        document.misread.get(next).is_some_and(|span| span.start < body.end)
    };
    // After an error some pictures are not compiled, and only their look can tell.
    let goes_by_look = !document.is_understood();
    let is_doubtful = |body: &&Word| {
        let looks_like_gaps = goes_by_look && has_wordless_comment(&body.value);
        body.value.contains('#') && (is_misread(body.span) || looks_like_gaps)
    };
    let pictures = document.statements.iter().filter_map(|statement| picture_of(&statement.value));
    pictures.map(|picture| &picture.body).filter(is_doubtful).map(|body| body.span).collect()
}

fn has_wordless_comment(body: &str) -> bool {
    const LETTERS_OF_A_WORD: usize = 3;
    body.split(['\n', '\r']).filter_map(|row| row.split('#').nth(1)).any(|comment| {
        let letters: FxHashSet<char> = comment.chars().filter(|c| c.is_alphabetic()).collect();
        letters.len() < LETTERS_OF_A_WORD
    })
}

/// The tidy form of each picture row that has one, by where the row begins.
pub(super) fn aligned_rows(document: &Document) -> FxHashMap<usize, String> {
    let mut aligned = FxHashMap::default();
    // Padding multiplies a picture's size, and more than this could not be read again.
    let mut room = limits::SOURCE_BYTES;
    for statement in &document.statements {
        let Some(picture) = picture_of(&statement.value) else { continue };
        let rows = match (&statement.value, document.board()) {
            (Statement::Layout(_), _) => layout_rows(picture, &mut room),
            (_, Some(board)) => laid_over(picture, document, board.grid(), &mut room),
            (_, None) => None,
        };
        aligned.extend(rows.unwrap_or_default());
    }
    aligned
}

/// `None` if the picture does not fit the board, or the room.
fn laid_over(drawn: &Picture, document: &Document, grid: &Grid, room: &mut usize) -> Option<Rows> {
    let symbols = compile::picture_symbols(drawn, grid)?;
    let written = |cell: Cell| document.written(symbols[cell.index()]);
    let widest = grid.ground().map(|cell| written(cell).chars().count()).max()?;
    let columns = grid.ground().map(|cell| usize::from(grid.name(cell).column) + 1).max()?;
    *room = room.checked_sub((widest + 1).saturating_mul(columns * drawn.rows.len()))?;

    let plain = |cell| written(cell).replace(text::is_dash, "").replace('…', ".");
    let written_rows = drawn.rows.iter().filter(|row| !compile::is_blank_row(row));
    Some(written_rows.map(|row| row.span.start).zip(picture::rows(grid, plain)).collect())
}

/// A layout's own picture has a symbol for every place, gap or not. Rows of hexagons are centred.
fn layout_rows(drawn: &Picture, room: &mut usize) -> Option<Rows> {
    let places = |row: &Word| -> Vec<String> {
        let plain = text::fold(&row.value).replace('…', "...");
        plain.chars().filter(|c| !c.is_whitespace()).map(String::from).collect()
    };
    let longest = drawn.rows.iter().map(|row| places(row).len()).max().unwrap_or(0);
    *room = room.checked_sub(longest.saturating_mul(drawn.rows.len()))?;
    let centred = |places: Vec<String>| " ".repeat(longest - places.len()) + &places.join(" ");
    Some(drawn.rows.iter().map(|row| (row.span.start, centred(places(row)))).collect())
}
