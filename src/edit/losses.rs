//! What a change of the layout has cost the rest of a board, so that the designer can be told.

use std::collections::BTreeSet;

use super::document::Document;
use super::layers::layer_of;
use super::{forms, places};
use crate::board::{Board, Grid};
use crate::messages::messages;
use crate::syntax::tree::{Layer, Layout, Statement};

messages! {
    pub(crate) enum Loss {
        Drawing,
        Gaps,
        Floors,
        Lines,
        Grooves,
        Marbles,
        Regions,
        Labels,
    }
}

impl Document<'_> {
    /// What this text has and a later one has less of. What is still written as it was has not
    /// been lost, even if it now covers fewer cells.
    pub(super) fn losses(&self, later: &Document) -> Vec<Loss> {
        let (Some(old), Some(new)) = (self.board(), later.board()) else { return Vec::new() };
        let is_rewritten =
            |is_wanted: fn(&Statement) -> bool| self.texts(is_wanted) != later.texts(is_wanted);
        let is_gone = |is_wanted: fn(&Statement) -> bool| {
            !self.texts(is_wanted).is_empty() && later.texts(is_wanted).is_empty()
        };
        let is_less = |amount: fn(&Board) -> usize| amount(new) < amount(old);
        let rolls = |statement: &Statement| {
            matches!(layer_of(statement), Some(Layer::Arrows | Layer::Grooves))
        };
        [
            (
                Loss::Drawing,
                is_gone(is_drawn_layout)
                    && !self.texts(is_drawn_layout).into_iter().all(forms::is_on_a_tile),
            ),
            (
                Loss::Gaps,
                is_gone(|old| matches!(old, Statement::Remove(_)))
                    && later.texts(is_drawn_layout).is_empty(),
            ),
            (Loss::Floors, is_gone(|old| matches!(old, Statement::Floors(_)))),
            (Loss::Lines, is_less(cells_on_added_lines)),
            (Loss::Grooves, is_rewritten(rolls) && is_less(groove_steps)),
            (
                Loss::Marbles,
                is_rewritten(|old| layer_of(old) == Some(Layer::Start)) && is_less(marbles),
            ),
            (
                Loss::Regions,
                (is_rewritten(|old| matches!(old, Statement::Region(..)))
                    && is_less(cells_in_regions))
                    || self.has_stranded_region(old.grid(), new.grid()),
            ),
            (
                Loss::Labels,
                is_rewritten(|old| matches!(old, Statement::Label { .. }))
                    && is_less(labelled_cells),
            ),
        ]
        .into_iter()
        .filter_map(|(loss, is_lost)| is_lost.then_some(loss))
        .collect()
    }

    /// A region is never left empty, so one that has lost its place may be as large as it was.
    fn has_stranded_region(&self, old: &Grid, new: &Grid) -> bool {
        let Some(draft) = self.draft.as_ref().filter(|_| places::is_renumbered(old, new)) else {
            return false;
        };
        let rules = self.spans_of_rules(|_| true);
        let in_rules = draft.spans.regions.iter().filter_map(|(&span, cells)| {
            let is_in_rule = rules.iter().any(|rule| rule.contains(span.start));
            cells.as_ref().filter(|_| is_in_rule && self.names_cells(span))
        });
        let named = self.statements.iter().filter_map(|statement| {
            let Statement::Region(name, _) = &statement.value else { return None };
            let regions = &draft.board.design().regions;
            let region = regions.iter().find(|region| region.name == name.value)?;
            self.names_cells(statement.span).then_some(&region.cells)
        });
        let is_lost = |cell| places::counterpart(old, new, cell).is_none();
        in_rules.chain(named).any(|cells| cells.iter().any(is_lost))
    }

    pub(super) fn texts(&self, is_wanted: impl Fn(&Statement) -> bool) -> Vec<&str> {
        self.spans(is_wanted).into_iter().map(|span| self.written(span)).collect()
    }
}

fn is_drawn_layout(statement: &Statement) -> bool {
    use Layout::{Free, HexPicture, Points, SquarePicture};
    matches!(
        statement,
        Statement::Layout(SquarePicture(_) | HexPicture(_) | Free { .. } | Points(_))
    )
}

fn cells_on_added_lines(board: &Board) -> usize {
    board.grid().lines().iter().filter(|line| line.added).map(|line| line.cells.len()).sum()
}

fn groove_steps(board: &Board) -> usize {
    let steps = board.design().grooves.iter().flat_map(|groove| groove.windows(2));
    steps.collect::<BTreeSet<_>>().len()
}

fn marbles(board: &Board) -> usize {
    board.design().start.iter().flatten().count()
}

fn cells_in_regions(board: &Board) -> usize {
    board.design().regions.iter().map(|region| region.cells.len()).sum()
}

fn labelled_cells(board: &Board) -> usize {
    board.design().labels.iter().map(|label| label.cells.len()).sum()
}
