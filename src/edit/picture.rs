//! Pictures, laid out so that each symbol stands where its cell lies.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Document;
use crate::board::{Cell, Grid, Tiling};
use crate::diagnostic::Span;
use crate::syntax::tree::{Drawing, Layout, Picture, RegionBody, Statement, Word};
use crate::{compile, limits, text};

/// The rows of floor 1, top first.
pub(super) fn rows<S: AsRef<str>>(grid: &Grid, symbol: impl Fn(Cell) -> S) -> Vec<String> {
    let cells: Vec<(Cell, S)> = grid.ground().map(|cell| (cell, symbol(cell))).collect();
    let widest = cells.iter().map(|(_, symbol)| symbol.as_ref().chars().count()).max().unwrap_or(1);
    let (tiling, column) = (grid.tiling(), |cell: Cell| usize::from(grid.name(cell).column));
    let step = if tiling == Tiling::Hex { (widest + 1).next_multiple_of(2) } else { widest + 1 };
    let place = |cell: Cell| match tiling {
        Tiling::Hex => step * column(cell) + step / 2 * usize::from(grid.name(cell).row),
        Tiling::Triangles => step * usize::from(grid.site(cell).rank[0]),
        _ => step * column(cell),
    };
    let places = || cells.iter().map(|(cell, _)| place(*cell));
    // Only a table shows the gaps at the ends of its rows.
    let is_table = matches!(tiling, Tiling::Square | Tiling::Rings);
    let (left, right) =
        (places().min().filter(|_| !is_table).unwrap_or(0), places().max().unwrap_or(0));
    let row = |cells: &[(Cell, S)]| {
        let symbols: FxHashMap<usize, &str> =
            cells.iter().map(|(cell, symbol)| (place(*cell), symbol.as_ref())).collect();
        let (first, last) = if is_table {
            (left, right)
        } else {
            (place(cells[0].0), place(cells[cells.len() - 1].0))
        };
        let padded = (first..=last)
            .step_by(step)
            .map(|at| format!("{:step$}", symbols.get(&at).unwrap_or(&"-")));
        (" ".repeat(first - left) + &padded.collect::<String>()).trim_end().to_owned()
    };
    cells.chunk_by(|a, b| grid.name(a.0).row == grid.name(b.0).row).rev().map(row).collect()
}

pub(super) fn block(head: &str, rows: &[String]) -> String {
    format!("{head} {{\n{}}}", rows.iter().map(|row| format!("  {row}\n")).collect::<String>())
}

impl Document<'_> {
    /// Each picture, and whether it is the layout's own.
    fn pictures(&self) -> impl Iterator<Item = (&Picture, bool)> {
        self.statements.iter().filter_map(|statement| match &statement.value {
            Statement::Layout(Layout::SquarePicture(picture) | Layout::HexPicture(picture)) => Some((picture, true)),
            Statement::Region(_, RegionBody::Picture(picture))
            | Statement::Drawing(Drawing::ArrowPicture(picture) | Drawing::StartPicture(picture)) => {
                Some((picture, false))
            }
            _ => None,
        })
    }

    /// The insides of the pictures whose comments may be gaps. Tidying would make them look like notes.
    pub(super) fn doubtful_pictures(&self) -> impl Iterator<Item = Span> {
        let is_misread = |body: Span| {
            let next = self.misread.partition_point(|span| span.start < body.start);
            self.misread.get(next).is_some_and(|span| span.start < body.end)
        };
        // After an error some pictures are not compiled, and only their look can tell.
        let is_doubtful = move |body: &&Word| {
            body.value.contains('#')
                && (is_misread(body.span)
                    || (!self.is_understood && has_wordless_comment(&body.value)))
        };
        self.pictures().map(|(picture, _)| &picture.body).filter(is_doubtful).map(|body| body.span)
    }

    /// The tidy form of each picture row that has one, by where the row begins.
    pub(super) fn aligned_rows(&self) -> FxHashMap<usize, String> {
        let mut aligned = FxHashMap::default();
        // Padding multiplies a picture's size, and more than this could not be read again.
        let mut room = limits::SOURCE_BYTES;
        for (picture, is_layout) in self.pictures() {
            let rows = if is_layout {
                layout_rows(picture, &mut room)
            } else {
                self.laid_over(picture, &mut room)
            };
            aligned.extend(rows.into_iter().flatten());
        }
        aligned
    }

    /// `None` if the picture does not fit the board, or the room.
    fn laid_over(&self, picture: &Picture, room: &mut usize) -> Option<Vec<(usize, String)>> {
        let grid = self.board()?.grid();
        let symbols = compile::picture_symbols(picture, grid)?;
        let written =
            |cell: Cell| &self.text[symbols[cell.index()].start..symbols[cell.index()].end];
        let widest = grid.ground().map(|cell| written(cell).chars().count()).max()?;
        let columns = grid.ground().map(|cell| usize::from(grid.name(cell).column) + 1).max()?;
        *room = room.checked_sub((widest + 1).saturating_mul(columns * picture.rows.len()))?;
        let starts =
            picture.rows.iter().filter(|row| !compile::is_blank_row(row)).map(|row| row.span.start);
        Some(
            starts
                .zip(rows(grid, |cell| written(cell).replace(text::is_dash, "").replace('…', ".")))
                .collect(),
        )
    }
}

fn has_wordless_comment(body: &str) -> bool {
    const LETTERS_OF_A_WORD: usize = 3;
    body.split(['\n', '\r']).filter_map(|row| row.split('#').nth(1)).any(|comment| {
        let letters: FxHashSet<char> = comment.chars().filter(|c| c.is_alphabetic()).collect();
        letters.len() < LETTERS_OF_A_WORD
    })
}

/// A layout's own picture has a symbol for every place, gap or not. Rows of hexagons are centred.
fn layout_rows(picture: &Picture, room: &mut usize) -> Option<Vec<(usize, String)>> {
    let places = |row: &str| {
        text::fold(row)
            .replace('…', "...")
            .chars()
            .filter(|c| !c.is_whitespace())
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let longest = picture.rows.iter().map(|row| places(&row.value).len()).max().unwrap_or(0);
    *room = room.checked_sub(longest.saturating_mul(picture.rows.len()))?;
    let centred = |places: Vec<String>| " ".repeat(longest - places.len()) + &places.join(" ");
    Some(picture.rows.iter().map(|row| (row.span.start, centred(places(&row.value)))).collect())
}
