//! What the layouts that repeat one shape have in common.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Layout, too_many_cells};
use crate::board::{Cell, CellName, Direction, Line, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::Vec2;
use crate::syntax::tree::{Picture, Word};
use crate::{limits, text};

/// The longest lines that a step from each cell to the next one makes.
pub(super) fn trace(
    cells: usize,
    heading: Direction,
    next: impl Fn(usize) -> Option<usize>,
) -> Vec<Line> {
    let next: Vec<Option<usize>> = (0..cells).map(next).collect();
    let mut is_first = vec![true; cells];
    for &follower in next.iter().flatten() {
        is_first[follower] = false;
    }
    let line_from =
        |first| std::iter::successors(Some(first), |&cell| next[cell]).map(Cell::new).collect();
    (0..cells)
        .filter(|&cell| is_first[cell])
        .map(|first| Line::straight(line_from(first), Some(heading)))
        .collect()
}

/// One direction of each opposite pair that a layout has.
pub(super) fn axes(tiling: Tiling) -> impl Iterator<Item = Direction> {
    let all = [Direction::East, Direction::North, Direction::Northeast, Direction::Northwest];
    all.into_iter().filter(move |&direction| tiling.any().contains(Some(direction)))
}

/// The lines of a layout in which a cell's name decides its neighbours.
pub(super) fn lines_by_name(tiling: Tiling, sites: &[Site]) -> Vec<Line> {
    let index: FxHashMap<CellName, usize> =
        sites.iter().enumerate().map(|(index, site)| (site.name, index)).collect();
    let next = |heading, cell: usize| {
        index.get(&sites[cell].name.moved(tiling.offset(heading)?)?).copied()
    };
    axes(tiling)
        .flat_map(|heading| trace(sites.len(), heading, |cell| next(heading, cell)))
        .collect()
}

/// Moves the mean of the sites to (0, 0).
pub(super) fn centre<'s>(sites: impl Iterator<Item = &'s mut Site>) {
    let sites: Vec<&mut Site> = sites.collect();
    let sum = sites.iter().fold(Vec2::ZERO, |sum, site| sum + site.at.to_vec2());
    let mean = sum / sites.len().max(1) as f64;
    for site in sites {
        site.at -= mean;
    }
}

/// A square or hex layout from every place in its rows, each marked as a cell or a gap.
pub(super) fn from_places(tiling: Tiling, mut places: Vec<(Site, bool)>) -> Layout {
    centre(places.iter_mut().map(|(site, _)| site));
    let gaps: FxHashSet<CellName> =
        places.iter().filter(|(_, is_cell)| !is_cell).map(|(site, _)| site.name).collect();
    let sites: Vec<Site> =
        places.into_iter().filter(|(_, is_cell)| *is_cell).map(|(site, _)| site).collect();
    let lines = lines_by_name(tiling, &sites);
    Layout::assemble(tiling, sites, lines, gaps)
}

/// Which places of a picture are cells, bottom row first. `misfit` says what is wrong with a row's
/// length, given the lengths of all rows, top first, and the row's place among them.
pub(super) fn read_picture(
    picture: &Picture,
    misfit: impl Fn(&[usize], usize) -> Option<(String, &'static str)>,
) -> Result<Vec<Vec<bool>>, Vec<Diagnostic>> {
    let is_cell = |(.., symbol): (usize, char, char)| symbol.eq_ignore_ascii_case(&'o');
    let mut rows: Vec<Vec<bool>> =
        picture.rows.iter().map(|row| places(row).map(is_cell).collect()).collect();
    let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    let cells = rows.iter().flatten().filter(|&&is_cell| is_cell).count();
    if cells > limits::CELLS {
        return Err(vec![too_many_cells(cells)]);
    }
    if lengths.iter().chain([&lengths.len()]).any(|&length| length > limits::CELLS) {
        let message = format!("this picture is more than {} places wide or high", limits::CELLS);
        return Err(vec![Diagnostic::new(
            Code::TooLarge,
            message,
            "That is the limit; make it smaller.",
        )]);
    }
    let mut faults: Vec<Diagnostic> = picture.rows.iter().filter_map(unknown_symbol).collect();
    for (index, row) in picture.rows.iter().enumerate() {
        faults.extend(misfit(&lengths, index).map(|(but, help)| {
            let places = text::counted(lengths[index], "place");
            let message =
                format!("{} has {places}, but {but}", row_label(lengths.len() - index, index));
            Diagnostic::new(Code::PictureSize, message, help).at(row.span)
        }));
    }
    rows.reverse();
    if faults.is_empty() { Ok(rows) } else { Err(faults) }
}

fn places(row: &Word) -> impl Iterator<Item = (usize, char, char)> {
    text::with_plain_dots(&row.value).filter(|(.., c)| !c.is_whitespace())
}

/// The first symbol of a row that is neither a cell nor a gap, as far as its last appearance.
fn unknown_symbol(row: &Word) -> Option<Diagnostic> {
    let (first, _, symbol) =
        places(row).find(|&(.., c)| !matches!(c, 'o' | 'O' | '.') && !text::is_dash(c))?;
    let end = row.value.rfind(symbol)? + symbol.len_utf8();
    let message =
        format!("{} means nothing in a layout's picture", text::quote(&symbol.to_string()));
    let fault = Diagnostic::new(
        Code::PictureSymbol,
        message,
        "Write the letter `o` for a cell, and `-` or `.` for a gap.",
    );
    let mended = (symbol == '0').then(|| row.value[first..end].replace('0', "o"));
    Some(fault.at(Span::new(row.span.start + first, row.span.start + end)).suggesting(mended))
}

/// Names a picture's row both as the board counts and as its reader does.
pub(crate) fn row_label(board_row: usize, index_from_top: usize) -> String {
    format!("row {board_row} of the board (picture row {} from the top)", index_from_top + 1)
}
