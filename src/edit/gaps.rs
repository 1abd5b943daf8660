//! Cutting cells out and putting them back, which changes what every picture must look like.

use std::collections::BTreeSet;

use super::paint::{arrows_text, listed, shapes_layout};
use super::{Document, picture};
use crate::board::{Cell, CellName, Grid};
use crate::compile::{Symmetries, Symmetry};
use crate::geometry::Point;
use crate::syntax::tree::{Layer, Layout, RegionBody, Statement, Topic};

impl Document<'_> {
    /// The same layout with no gaps, and nothing else. Its cells have the same names.
    fn uncut_text(&self) -> Option<String> {
        let statement = self
            .statements
            .iter()
            .find(|statement| matches!(statement.value, Statement::Layout(_)))?;
        Some(match self.layout_picture() {
            Some((head, rows)) => picture::block(
                head,
                &rows.iter().map(|&places| "o".repeat(places)).collect::<Vec<_>>(),
            ),
            None => self.text[statement.span.start..statement.span.end].to_owned(),
        })
    }

    /// If the layout is drawn: its first words, and how many places each row has.
    fn layout_picture(&self) -> Option<(&'static str, Vec<usize>)> {
        let (head, picture) =
            self.statements.iter().find_map(|statement| match &statement.value {
                Statement::Layout(Layout::SquarePicture(picture)) => {
                    Some(("layout square", picture))
                }
                Statement::Layout(Layout::HexPicture(picture)) => Some(("layout hex", picture)),
                _ => None,
            })?;
        Some((
            head,
            picture
                .rows
                .iter()
                .map(|row| {
                    crate::text::with_plain_dots(&row.value)
                        .filter(|(.., c)| !c.is_whitespace())
                        .count()
                })
                .collect(),
        ))
    }

    /// Those of some symmetries that the layout has, if its gaps are filled.
    pub fn fitting(&self, symmetries: impl Iterator<Item = Symmetry>) -> Vec<Symmetry> {
        let text = self.uncut_text().unwrap_or_default();
        let uncut = Document::new(&text);
        let fits = |grid, symmetry| {
            Symmetries::new(grid, &[symmetry]).is_ok_and(|images| images.fit(grid))
        };
        symmetries
            .filter(|&symmetry| uncut.board().is_some_and(|board| fits(board.grid(), symmetry)))
            .collect()
    }

    /// Where cells of floor 1 could be but are not.
    pub fn gaps(&self) -> Option<Vec<(CellName, Point)>> {
        let text = self.uncut_text()?;
        let uncut = Document::new(&text);
        let (grid, whole) = (self.board()?.grid(), uncut.board()?.grid());
        let reach = |grid: &Grid, name| {
            grid.find(name).map_or(0.0, |cell| grid.at(cell).to_vec2().hypot2().sqrt())
        };
        let furthest = grid
            .ground()
            .map(|cell| grid.name(cell))
            .max_by(|&a, &b| reach(grid, a).total_cmp(&reach(grid, b)))?;
        let scale = if reach(whole, furthest) > 0.0 {
            reach(grid, furthest) / reach(whole, furthest)
        } else {
            1.0
        };
        let gaps = whole.sites().iter().filter(|site| grid.find(site.name).is_none());
        Some(gaps.map(|site| (site.name, (site.at.to_vec2() * scale).to_point())).collect())
    }

    pub(super) fn with_gaps(
        &self,
        stroke: &[CellName],
        is_gap: bool,
        symmetries: &[Symmetry],
    ) -> Option<String> {
        let (text, draft) = (self.uncut_text()?, self.draft.as_ref()?);
        let uncut = Document::new(&text);
        let (whole, grid) = (uncut.board()?.grid(), draft.board.grid());
        let images = Symmetries::new(whole, symmetries).ok()?;
        let covered: BTreeSet<Cell> = stroke
            .iter()
            .filter_map(|&name| whole.find(name))
            .flat_map(|cell| images.of_cell(cell))
            .collect();
        let is_cut = |cell: Cell| {
            if covered.contains(&cell) { is_gap } else { grid.find(whole.name(cell)).is_none() }
        };
        // A region that has no cell left was only there to be removed.
        let is_removal = |statement: &Statement| match statement {
            Statement::Region(name, _) => {
                !draft.board.design().regions.iter().any(|region| region.name == name.value)
            }
            other => matches!(other, Statement::Remove(_)),
        };
        let gaps =
            listed(whole.cells().filter(|&cell| is_cut(cell)).map(|cell| whole.name(cell)), " + ");
        let cut = match self.layout_picture() {
            Some((head, _)) => {
                let layout = picture::block(
                    head,
                    &picture::rows(whole, |cell| if is_cut(cell) { "-" } else { "o" }),
                );
                self.replace(
                    |statement| is_removal(statement) || matches!(statement, Statement::Layout(_)),
                    &layout,
                    shapes_layout,
                )
            }
            None => self.replace(
                is_removal,
                &if gaps.is_empty() { gaps } else { format!("remove {gaps}") },
                shapes_layout,
            ),
        };
        Document::new(&cut).redrawn(self)
    }

    /// Draws again, on this layout, each layer of an earlier one that no longer comes out the same.
    fn redrawn(&self, earlier: &Document) -> Option<String> {
        let (old, new) = (earlier.draft.as_ref()?, self.draft.as_ref()?);
        let (grid, before) =
            (new.board.grid(), |cell: Cell| old.board.grid().find(new.board.grid().name(cell)));
        let regions = self.statements.iter().filter_map(|statement| {
            let Statement::Region(name, RegionBody::Picture(_)) = &statement.value else {
                return None;
            };
            let region =
                old.board.design().regions.iter().find(|region| region.name == name.value)?;
            let symbol = |cell| {
                if before(cell).is_some_and(|cell| region.cells.contains(cell)) { "o" } else { "." }
            };
            Some((
                statement.span,
                picture::block(&format!("region {}", name.value), &picture::rows(grid, symbol)),
            ))
        });
        let mut text = self.rewrite(regions);
        let kept = || grid.cells().filter_map(|cell| Some((cell.index(), before(cell)?.index())));
        let (is_sound, marbles) =
            (|topic| !new.doubts.has(topic), [new, old].map(|draft| &draft.board.design().start));
        if !is_sound(Topic::Grooves)
            || kept().any(|(now, then)| new.spans.arrows[now] != old.spans.arrows[then])
        {
            text = Document::new(&text).with_layer(
                Layer::Arrows,
                &arrows_text(grid, |cell| old.spans.arrows[before(cell)?.index()]),
            );
        }
        if !is_sound(Topic::Start) || kept().any(|(now, then)| marbles[0][now] != marbles[1][then])
        {
            text = Document::new(&text).with_start(|cell| marbles[1][before(cell)?.index()])?;
        }
        Some(text)
    }
}
