//! Reads a layout's own picture, or a shape's, in which `o` is a cell and `-` a gap.

use super::sizes::too_many_cells;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Picture, Word};
use crate::{limits, text};

messages! {
    enum LayoutPicture {
        Row { board_row: usize, picture_row: usize },
        ShapeRow { row: usize },
        Huge { limit: usize },
        HugeHelp,
        Ragged { row: Message, places: usize, usual: usize },
        RaggedHelp,
        NoInterlock { row: Message, places: usize, above: usize },
        NoInterlockHelp,
        Symbol { symbol: Message },
        SymbolHelp,
        ShapeSymbol { symbol: Message },
        ShapeSymbolHelp,
    }
}

/// What a picture shows.
#[derive(Clone, Copy)]
pub(super) enum Drawn {
    Layout,
    Shape,
}

/// How the rows of a picture must lie on each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowFit {
    /// They are all as long, as squares are.
    Flush,
    /// They are centred, and each place lies between two of the next row, as hexagons do.
    Interlocked,
}

impl RowFit {
    /// Whether rows of these lengths can be neighbours.
    pub fn allows(self, above: usize, below: usize) -> bool {
        match self {
            Self::Flush => above == below,
            Self::Interlocked => above.abs_diff(below) % 2 == 1,
        }
    }
}

/// Which places of a picture are cells, bottom row first.
pub(super) fn read(
    picture: &Picture,
    fit: RowFit,
    drawn: Drawn,
) -> Result<Vec<Vec<bool>>, Vec<Diagnostic>> {
    let cells_of = |row| places(row).map(|(_, symbol)| symbol.eq_ignore_ascii_case(&'o')).collect();
    let mut rows: Vec<Vec<bool>> = picture.rows.iter().map(cells_of).collect();
    let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();

    let cells = rows.iter().flatten().filter(|&&is_cell| is_cell).count();
    if cells > limits::CELLS {
        return Err(vec![too_many_cells(cells as u128)]);
    }
    if rows.len() > limits::CELLS || lengths.iter().any(|&length| length > limits::CELLS) {
        return Err(vec![too_wide()]);
    }

    let mut faults: Vec<Diagnostic> =
        picture.rows.iter().filter_map(|row| unknown_symbol(row, drawn)).collect();
    faults.extend(misfits(picture, &lengths, fit, drawn));
    if !faults.is_empty() {
        return Err(faults);
    }
    rows.reverse();
    Ok(rows)
}

pub(super) fn too_wide() -> Diagnostic {
    let cause = LayoutPicture::Huge { limit: limits::CELLS };
    Diagnostic::new(Code::TooLarge, cause, LayoutPicture::HugeHelp)
}

/// A fault for each row of the wrong length.
fn misfits(picture: &Picture, lengths: &[usize], fit: RowFit, drawn: Drawn) -> Vec<Diagnostic> {
    // Most rows are probably right, so the odd one out is blamed even if it comes first.
    let usual = commonest(lengths);
    let mut faults = Vec::new();
    for (index, (written, &places)) in picture.rows.iter().zip(lengths).enumerate() {
        let row = match drawn {
            Drawn::Layout => row_label(lengths.len() - index, index),
            Drawn::Shape => LayoutPicture::ShapeRow { row: index + 1 }.into(),
        };
        let (cause, help) = match fit {
            RowFit::Flush if !fit.allows(usual, places) => {
                (LayoutPicture::Ragged { row, places, usual }, LayoutPicture::RaggedHelp)
            }
            RowFit::Interlocked if index > 0 && !fit.allows(lengths[index - 1], places) => {
                let above = lengths[index - 1];
                (LayoutPicture::NoInterlock { row, places, above }, LayoutPicture::NoInterlockHelp)
            }
            RowFit::Flush | RowFit::Interlocked => continue,
        };
        faults.push(Diagnostic::new(Code::PictureSize, cause, help).at(written.span));
    }
    faults
}

/// Of equally common lengths, the first. None is over the limit of cells.
fn commonest(lengths: &[usize]) -> usize {
    let mut counts = vec![0_usize; limits::CELLS + 1];
    for &length in lengths {
        counts[length] += 1;
    }
    lengths.iter().copied().rev().max_by_key(|&length| counts[length]).unwrap_or(0)
}

/// Each symbol of a row, with its offset.
fn places(row: &Word) -> impl Iterator<Item = (usize, char)> {
    let symbols = text::with_plain_dots(&row.value).map(|(offset, _, symbol)| (offset, symbol));
    symbols.filter(|(_, symbol)| !symbol.is_whitespace())
}

/// The first symbol of a row that is neither a cell nor a gap, as far as its last appearance.
fn unknown_symbol(row: &Word, drawn: Drawn) -> Option<Diagnostic> {
    let is_known = |symbol: char| matches!(symbol, 'o' | 'O' | '.') || text::is_dash(symbol);
    let (first, symbol) = places(row).find(|&(_, symbol)| !is_known(symbol))?;
    let end = row.value.rfind(symbol)? + symbol.len_utf8();
    let quoted = Message::quoted(symbol.to_string());
    let (cause, help) = match drawn {
        Drawn::Layout => (LayoutPicture::Symbol { symbol: quoted }, LayoutPicture::SymbolHelp),
        Drawn::Shape => {
            (LayoutPicture::ShapeSymbol { symbol: quoted }, LayoutPicture::ShapeSymbolHelp)
        }
    };
    let fault = Diagnostic::new(Code::PictureSymbol, cause, help);
    let mended = (symbol == '0').then(|| row.value[first..end].replace('0', "o"));
    Some(fault.at(Span::new(row.span.start + first, row.span.start + end)).suggesting(mended))
}

/// Names a picture's row both as the board counts and as its reader does.
pub(crate) fn row_label(board_row: usize, index_from_top: usize) -> Message {
    LayoutPicture::Row { board_row, picture_row: index_from_top + 1 }.into()
}
