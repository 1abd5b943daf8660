//! Carries what was drawn on a layout over to a changed one.
//!
//! A cell is known by its name. A statement that still works stays as it was written; one that
//! names a lost cell, or whose picture no longer fits, is written anew for the cells that remain.

use super::document::Document;
use super::{layers, picture, spelling};
use crate::board::{Board, Cell, CellName, CellSet, Grid};
use crate::diagnostic::Span;
use crate::syntax::tree::{Layer, RegionBody, Statement};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LayoutChange {
    /// Cells were cut out or put back. All the others must hold what they held.
    Gaps,
    /// Another size or shape. A mirror image may move with it, and so may a region that falls off.
    Outline,
}

struct Carrier<'c> {
    earlier: &'c Document<'c>,
    old: &'c Board,
    new: &'c Grid,
    change: LayoutChange,
}

/// Mends a text that differs from an earlier one in its layout.
pub(super) fn carried_over(earlier: &Document, text: &str, change: LayoutChange) -> String {
    let changed = Document::new(text);
    let (Some(old), Some(new)) = (earlier.board(), changed.board()) else { return text.to_owned() };
    let carrier = Carrier { earlier, old, new: new.grid(), change };
    let mut text = carrier.with_regions(&changed);
    for mend in [Carrier::with_arrows, Carrier::with_grooves, Carrier::with_start] {
        if let Some(mended) = mend(&carrier, &Document::new(&text)) {
            text = mended;
        }
    }
    text
}

impl Carrier<'_> {
    fn old_cell(&self, cell: Cell) -> Option<Cell> {
        self.old.grid().find(self.new.name(cell))
    }

    fn new_cell(&self, cell: Cell) -> Option<Cell> {
        self.new.find(self.old.grid().name(cell))
    }

    /// Whether cutting has changed what some remaining cell holds.
    fn is_disturbed(&self, differs: impl Fn(Cell, Cell) -> bool) -> bool {
        let has_changed = |cell| self.old_cell(cell).is_some_and(|old| differs(old, cell));
        self.change == LayoutChange::Gaps && self.new.cells().any(has_changed)
    }

    /// What is left of a region; `None` if nothing is.
    fn cells(&self, old: &CellSet) -> Option<CellSet> {
        let mut left: CellSet = old.iter().filter_map(|cell| self.new_cell(cell)).collect();
        if left.is_empty() && self.change == LayoutChange::Outline {
            left = old.iter().filter_map(|cell| self.nearest(self.old.grid().name(cell))).collect();
        }
        (!left.is_empty()).then_some(left)
    }

    fn nearest(&self, lost: CellName) -> Option<Cell> {
        self.new.cells().min_by_key(|&cell| {
            let name = self.new.name(cell);
            let aside =
                name.row.abs_diff(lost.row).saturating_add(name.column.abs_diff(lost.column));
            (name.floor.abs_diff(lost.floor), aside)
        })
    }

    fn with_regions(&self, document: &Document) -> String {
        let mut changes: Vec<(Span, String)> = Vec::new();
        for statement in &document.statements {
            let span = statement.span;
            match &statement.value {
                Statement::Region(name, body) => {
                    let is_picture = matches!(body, RegionBody::Picture(_));
                    if is_picture || document.has_error_in(span) {
                        let lines = self.named_region(&name.value, is_picture);
                        changes.extend(lines.map(|lines| (span, lines)));
                    }
                }
                Statement::Rule(_) | Statement::Player { .. } if document.has_error_in(span) => {
                    changes.extend(self.regions_in_rule(document, span));
                }
                _ => {}
            }
        }
        changes.sort_unstable();
        document.rewrite(changes)
    }

    fn named_region(&self, name: &str, is_picture: bool) -> Option<String> {
        let old = self.old.design().regions.iter().find(|region| region.name == name)?;
        let cells = self.cells(&old.cells)?;
        if !is_picture || !self.new.tiling().has_rows() {
            return Some(format!("region {name} = {}", spelling::region(self.new, &cells)));
        }
        let rows = picture::rows(self.new, |cell| if cells.contains(cell) { "o" } else { "." });
        Some(picture::block(&format!("region {name}"), &rows))
    }

    /// The rule is spelt as it was, so its spelling finds each region's earlier cells.
    fn regions_in_rule(&self, document: &Document, rule: Span) -> Vec<(Span, String)> {
        let (Some(old), Some(new)) = (&self.earlier.draft, &document.draft) else {
            return Vec::new();
        };
        let mended = |span: Span| {
            let is_same = |other: Span| self.earlier.written(other) == document.written(span);
            let (_, cells) = old.spans.regions.iter().find(|(other, _)| is_same(**other))?;
            Some((span, spelling::region(self.new, &self.cells(cells.as_ref()?)?)))
        };
        let spans = new.spans.regions.keys().copied();
        let inside = spans.filter(|span| (rule.start..rule.end).contains(&span.start));
        inside.filter(|&span| document.has_error_in(span)).filter_map(mended).collect()
    }

    fn with_arrows(&self, document: &Document) -> Option<String> {
        let differs = |old, new| self.earlier.arrow(old) != document.arrow(new);
        if !document.has_error_in_layer(Layer::Arrows) && !self.is_disturbed(differs) {
            return None;
        }
        let keeps_directions = self.new.tiling() == self.old.grid().tiling();
        let arrow = |cell| self.earlier.arrow(self.old_cell(cell)?).filter(|_| keeps_directions);
        Some(document.with_layer(Layer::Arrows, &spelling::arrows(self.new, arrow)))
    }

    fn with_grooves(&self, document: &Document) -> Option<String> {
        if !document.has_error_in_layer(Layer::Grooves) {
            return None;
        }
        let mut kept = Vec::new();
        if self.new.tiling() == self.old.grid().tiling() {
            for groove in self.earlier.drawn_grooves() {
                let left: Vec<Cell> = groove.iter().filter_map(|&old| self.new_cell(old)).collect();
                kept.extend(layers::pieces(&left, |from, to| self.new.are_neighbours(from, to)));
            }
        }
        Some(document.with_layer(Layer::Grooves, &spelling::grooves(self.new, &kept)))
    }

    fn with_start(&self, document: &Document) -> Option<String> {
        let before = &self.old.design().start;
        let now = &document.board()?.design().start;
        let differs = |old: Cell, new: Cell| before[old.index()] != now[new.index()];
        if !document.has_error_in_layer(Layer::Start) && !self.is_disturbed(differs) {
            return None;
        }
        document.with_start(|cell| before[self.old_cell(cell)?.index()])
    }
}
