//! Cutting cells out and putting them back.

use super::carry::{self, LayoutChange};
use super::document::Document;
use super::layers::shapes_layout;
use super::{picture, spelling};
use crate::board::{Board, Cell, CellName, CellSet, Grid};
use crate::compile::{Symmetries, Symmetry};
use crate::geometry::{Point, distance};
use crate::syntax::tree::{Layout, Picture, Spanned, Statement};
use crate::text;

/// A drawn layout's first words, and its picture.
fn drawn(layout: &Layout) -> Option<(&'static str, &Picture)> {
    match layout {
        Layout::SquarePicture(picture) => Some(("layout square", picture)),
        Layout::HexPicture(picture) => Some(("layout hex", picture)),
        _ => None,
    }
}

/// How much `print` has enlarged a grid, measured on the cell that is furthest from the centre.
fn scale(printed: &Grid, plain: &Grid) -> f64 {
    let radii = printed.ground().filter_map(|cell| {
        let plain_radius = distance(plain.at(plain.find(printed.name(cell))?), Point::ZERO);
        Some((distance(printed.at(cell), Point::ZERO), plain_radius))
    });
    match radii.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((printed_radius, plain_radius)) if plain_radius > 0.0 => printed_radius / plain_radius,
        _ => 1.0,
    }
}

/// A `remove` statement; nothing if there are no gaps.
pub(super) fn removal(whole: &Grid, gaps: &CellSet) -> String {
    if gaps.is_empty() {
        return String::new();
    }
    format!("remove {}", spelling::listed(whole, gaps.iter(), " + "))
}

impl Document<'_> {
    pub(super) fn layout(&self) -> Option<Spanned<&Layout>> {
        self.statements.iter().find_map(|statement| match &statement.value {
            Statement::Layout(layout) => Some(Spanned::new(layout, statement.span)),
            _ => None,
        })
    }

    /// The same layout with no gaps, and nothing else. Its cells have the same names.
    fn uncut_text(&self) -> Option<String> {
        let layout = self.layout()?;
        let Some((head, picture)) = drawn(layout.value) else {
            return Some(self.written(layout.span).to_owned());
        };
        let filled = |row: &str| {
            let places = text::with_plain_dots(row).filter(|(.., symbol)| !symbol.is_whitespace());
            "o".repeat(places.count())
        };
        let rows: Vec<String> = picture.rows.iter().map(|row| filled(&row.value)).collect();
        Some(picture::block(head, &rows))
    }

    pub(super) fn uncut_grid(&self) -> Option<&Grid> {
        self.uncut
            .get_or_init(|| Document::new(&self.uncut_text()?).into_board())
            .as_ref()
            .map(Board::grid)
    }

    /// Those of some symmetries that the layout has, if its gaps are filled.
    pub fn fitting(&self, symmetries: impl Iterator<Item = Symmetry>) -> Vec<Symmetry> {
        let Some(whole) = self.uncut_grid() else { return Vec::new() };
        let fits = |&symmetry: &Symmetry| {
            Symmetries::new(whole, &[symmetry]).is_ok_and(|images| images.fit(whole))
        };
        symmetries.filter(fits).collect()
    }

    /// Where cells of floor 1 could be but are not.
    pub fn gaps(&self) -> Option<Vec<(CellName, Point)>> {
        let grid = self.board()?.grid();
        let whole = self.uncut_grid()?;
        let scale = scale(grid, whole);
        let gaps = whole.sites().iter().filter(|site| grid.find(site.name).is_none());
        Some(gaps.map(|site| (site.name, (site.at.to_vec2() * scale).to_point())).collect())
    }

    /// Whether a statement only serves to make gaps, as a region with no cell left does.
    pub(super) fn is_removal(&self, statement: &Statement) -> bool {
        match (statement, self.board()) {
            (Statement::Region(name, _), Some(board)) => {
                board.design().regions.iter().all(|region| region.name != name.value)
            }
            _ => matches!(statement, Statement::Remove(_)),
        }
    }

    /// With some places and their images cut out, or put back.
    pub(super) fn with_gaps(
        &self,
        places: &[CellName],
        is_gap: bool,
        symmetries: &[Symmetry],
    ) -> Option<String> {
        let grid = self.board()?.grid();
        let whole = self.uncut_grid()?;
        let images = Symmetries::new(whole, symmetries).ok()?;
        let stroke = places.iter().filter_map(|&name| whole.find(name));
        let covered: CellSet = stroke.flat_map(|cell| images.of_cell(cell)).collect();
        let was_gap = |cell: &Cell| grid.find(whole.name(*cell)).is_none();
        let old_gaps: CellSet = whole.cells().filter(was_gap).collect();
        let gaps = if is_gap { old_gaps.union(&covered) } else { old_gaps.difference(&covered) };
        if gaps == old_gaps {
            return Some(self.text.to_owned());
        }

        let cut = if let Some((head, _)) = drawn(self.layout()?.value) {
            let rows = picture::rows(whole, |cell| if gaps.contains(cell) { "-" } else { "o" });
            let is_old =
                |old: &Statement| self.is_removal(old) || matches!(old, Statement::Layout(_));
            self.replace(is_old, &picture::block(head, &rows), shapes_layout)
        } else {
            self.replace(|old| self.is_removal(old), &removal(whole, &gaps), shapes_layout)
        };
        Some(carry::carried_over(self, &cut, LayoutChange::Gaps))
    }
}
