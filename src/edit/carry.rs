//! Carries what was drawn on a layout over to a changed one.
//!
//! A cell is known by its name, or where there are no rows by its place. A statement that still
//! works stays as it was written; one that names a lost or renamed cell, or whose picture no longer
//! fits, is written anew for the cells that remain.

use super::document::Document;
use super::{layers, picture, places, spelling};
use crate::board::{Board, Cell, CellName, CellSet, Direction, Grid, NamedRegion};
use crate::diagnostic::Span;
use crate::syntax::tree::{
    Area, Condition, Layer, Region, RegionBody, Rule, Spanned, Statement, Word,
};
use crate::syntax::{Kind, Meaning, Token};
use crate::text::fold;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LayoutChange {
    /// Cells were cut out or put back. All the others must hold what they held.
    Gaps,
    /// Another size or shape. A mirror image may move with it, and so may a region that falls off.
    Outline,
    /// Points or joins were drawn, and all names moved by so many columns and rows. The cells that
    /// remain must hold what they held.
    Points(i32, i32),
}

impl LayoutChange {
    fn shift(self) -> (i32, i32) {
        match self {
            Self::Points(columns, rows) => (columns, rows),
            Self::Gaps | Self::Outline => (0, 0),
        }
    }

    fn renamed(self, name: CellName) -> Option<CellName> {
        name.moved(self.shift())
    }

    fn goes_by_place(self, old: &Grid, new: &Grid) -> bool {
        self == Self::Outline && places::is_renumbered(old, new)
    }
}

struct Carrier<'c> {
    earlier: &'c Document<'c>,
    old: &'c Board,
    new: &'c Grid,
    change: LayoutChange,
    is_by_place: bool,
}

/// Mends a text that differs from an earlier one in its layout.
pub(super) fn carried_over(earlier: &Document, text: &str, change: LayoutChange) -> String {
    let text = with_lines(earlier, text, change);
    let changed = Document::new(&text);
    let (Some(old), Some(new)) = (earlier.board(), changed.board()) else { return text };
    let is_by_place = change.goes_by_place(old.grid(), new.grid());
    let carrier = Carrier { earlier, old, new: new.grid(), change, is_by_place };
    let mut text = carrier.with_regions(&changed);
    for mend in [Carrier::with_arrows, Carrier::with_grooves, Carrier::with_start] {
        if let Some(mended) = mend(&carrier, &Document::new(&text)) {
            text = mended;
        }
    }
    text
}

/// Each added line goes through those of its cells that remain.
fn with_lines(earlier: &Document, text: &str, change: LayoutChange) -> String {
    let document = Document::new(text);
    let is_line = |statement: &Statement| matches!(statement, Statement::Line(_));
    if document.spans(is_line).is_empty() {
        return text.to_owned();
    }
    let Some(plain) = Document::new(&document.replace(is_line, "", |_| false)).into_board() else {
        return text.to_owned();
    };
    let new = plain.grid();
    let moved = earlier.board().map(Board::grid).filter(|old| change.goes_by_place(old, new));
    let new_name = |name| match moved {
        Some(old) => Some(new.name(places::counterpart(old, new, old.find(name)?)?)),
        None => change.renamed(name),
    };
    let mended = |statement: &Spanned<Statement>| {
        let Statement::Line(line) = &statement.value else { return None };
        if moved.is_some() && !earlier.says(document.written(statement.span)) {
            return None;
        }
        let written = || line.cells.iter().map(|cell| cell.value);
        let renamed = written().filter_map(new_name);
        let left: Vec<CellName> = renamed.filter(|&name| new.find(name).is_some()).collect();
        let is_changed = written().ne(left.iter().copied());
        is_changed.then(|| (statement.span, spelling::line(&left, line.closed)))
    };
    document.rewrite(document.statements.iter().filter_map(mended))
}

impl Document<'_> {
    /// Whether some words single out cells by their names or numbers.
    pub(super) fn names_cells(&self, span: Span) -> bool {
        let is_place =
            |token: &Token| matches!(token.kind, Kind::Name(Meaning::Cell) | Kind::Number);
        let is_inside = |token: &&Token| (span.start..span.end).contains(&token.span.start);
        self.tokens.iter().filter(is_inside).any(is_place)
    }

    fn says(&self, statement: &str) -> bool {
        self.statements.iter().any(|own| self.written(own.span) == statement)
    }
}

impl Carrier<'_> {
    fn old_cell(&self, cell: Cell) -> Option<Cell> {
        if self.is_by_place {
            return places::counterpart(self.new, self.old.grid(), cell);
        }
        let (columns, rows) = self.change.shift();
        self.old.grid().find(self.new.name(cell).moved((-columns, -rows))?)
    }

    fn new_cell(&self, cell: Cell) -> Option<Cell> {
        if self.is_by_place {
            return places::counterpart(self.old.grid(), self.new, cell);
        }
        self.new.find(self.change.renamed(self.old.grid().name(cell))?)
    }

    /// Whether cutting has changed what some remaining cell holds.
    fn is_disturbed(&self, differs: impl Fn(Cell, Cell) -> bool) -> bool {
        let has_changed = |cell| self.old_cell(cell).is_some_and(|old| differs(old, cell));
        self.change != LayoutChange::Outline && self.new.cells().any(has_changed)
    }

    /// Whether some words no longer mean the cells that they did.
    fn is_outdated(&self, document: &Document, span: Span) -> bool {
        let is_renamed = self.is_by_place || self.change.shift() != (0, 0);
        document.has_error_in(span) || (is_renamed && document.names_cells(span))
    }

    fn is_layer_outdated(&self, document: &Document, layer: Layer) -> bool {
        let spans = document.spans(|statement| layers::layer_of(statement) == Some(layer));
        let has_moved =
            self.is_by_place && spans.into_iter().any(|span| document.names_cells(span));
        has_moved || document.has_error_in_layer(layer)
    }

    /// What is left of a region; `None` if nothing is.
    fn cells(&self, old: &CellSet) -> Option<CellSet> {
        let mut left: CellSet = old.iter().filter_map(|cell| self.new_cell(cell)).collect();
        if left.is_empty() && self.change != LayoutChange::Gaps {
            left = old.iter().filter_map(|cell| self.nearest(cell)).collect();
        }
        (!left.is_empty()).then_some(left)
    }

    fn nearest(&self, lost: Cell) -> Option<Cell> {
        if self.is_by_place {
            return places::nearest(self.new, self.old.grid().at(lost));
        }
        let lost = self.old.grid().name(lost);
        let (columns, rows) = self.change.shift();
        let apart =
            |new: u16, old: u16, shift: i32| i32::from(new).abs_diff(i32::from(old) + shift);
        self.new.cells().min_by_key(|&cell| {
            let name = self.new.name(cell);
            let aside = apart(name.row, lost.row, rows) + apart(name.column, lost.column, columns);
            (name.floor.abs_diff(lost.floor), aside)
        })
    }

    fn with_regions(&self, document: &Document) -> String {
        let mut changes: Vec<(Span, String)> = Vec::new();
        for statement in &document.statements {
            let span = statement.span;
            // What a variant has from its board has been carried over already.
            if !self.earlier.says(document.written(span)) && !document.has_error_in(span) {
                continue;
            }
            match &statement.value {
                Statement::Region(name, body) => {
                    let common = &self.old.design().regions;
                    changes.extend(self.named_region(document, span, name, body, common));
                }
                Statement::Rule(_) | Statement::Kind { .. } => {
                    changes.extend(self.regions_in_rule(document, span));
                }
                Statement::Player { name, rules } => {
                    let is_owner =
                        |&seat: &_| fold(self.old.colour_name(seat)) == fold(&name.value);
                    let Some(owner) = self.old.seats().find(is_owner) else { continue };
                    let own = &self.old.player(owner).regions;
                    for rule in rules {
                        if let Rule::Region(name, body) = &rule.value {
                            changes.extend(self.named_region(document, rule.span, name, body, own));
                        } else {
                            changes.extend(self.regions_in_rule(document, rule.span));
                        }
                    }
                }
                Statement::Label { region, .. } if self.is_outdated(document, region.span) => {
                    let old = self.earlier_cells(document.written(region.span));
                    let left: CellSet = old
                        .into_iter()
                        .flat_map(CellSet::iter)
                        .filter_map(|cell| self.new_cell(cell))
                        .collect();
                    changes.push(if left.is_empty() {
                        (span, String::new())
                    } else {
                        (region.span, spelling::region(self.new, &left))
                    });
                }
                _ => {}
            }
        }
        let sides = self.sides_to_connect(document);
        changes.retain(|(span, _)| sides.iter().all(|(side, _)| side != span));
        changes.extend(sides);
        changes.sort_unstable();
        document.rewrite(changes)
    }

    /// A last row or column that a goal connects is a side of the board, and moves with that side.
    fn sides_to_connect(&self, document: &Document) -> Vec<(Span, String)> {
        if self.is_by_place || self.change != LayoutChange::Outline || !self.new.tiling().has_rows()
        {
            return Vec::new();
        }
        let moved = |region: &Region| {
            let place: fn(CellName) -> u16 = match region.value[..] {
                [(_, Spanned { value: Area::Rows(..), .. })] => |name| name.row,
                [(_, Spanned { value: Area::Columns(..), .. })] => |name| name.column,
                _ => return None,
            };
            let side = |grid: &Grid| {
                let last = grid.cells().map(|cell| place(grid.name(cell))).max();
                let cells = grid.cells().filter(|&cell| Some(place(grid.name(cell))) == last);
                (last, cells.collect::<CellSet>())
            };
            let [(old_place, old), (new_place, new)] = [self.old.grid(), self.new].map(side);
            let was_side = self.earlier_cells(document.written(region.span)) == Some(&old);
            (was_side && old_place != new_place)
                .then(|| (region.span, spelling::region(self.new, &new)))
        };
        let conditions = document.rules().flat_map(|rule| match rule.value {
            Rule::Goal { conditions, .. } => conditions.as_slice(),
            _ => &[],
        });
        let regions = conditions.flat_map(|condition| match condition.value.bare() {
            Condition::Connect { regions, .. } => regions.as_slice(),
            _ => &[],
        });
        regions.filter_map(moved).collect()
    }

    /// The statement at `span` written anew, if it needs that. It was one of the `known` regions.
    fn named_region(
        &self,
        document: &Document,
        span: Span,
        name: &Word,
        body: &RegionBody,
        known: &[NamedRegion],
    ) -> Option<(Span, String)> {
        if let RegionBody::Areas(areas) = body
            && (!self.is_outdated(document, span) || self.goes_by_player(document, areas.span))
        {
            return None;
        }
        let old = known.iter().find(|region| fold(&region.name) == fold(&name.value))?;
        let cells = self.cells(&old.cells)?;
        let head = format!("region {}", name.value);
        if matches!(body, RegionBody::Areas(_)) || !self.new.tiling().has_rows() {
            return Some((span, format!("{head} = {}", spelling::region(self.new, &cells))));
        }
        let rows = picture::rows(self.new, |cell| if cells.contains(cell) { "o" } else { "." });
        Some((span, document.set_in_at(span, &picture::block(&head, &rows))))
    }

    /// Whether a region may mean other cells to each player, so that no list could replace it.
    fn goes_by_player(&self, document: &Document, region: Span) -> bool {
        let own = self.old.design().players.iter().flat_map(|player| &player.regions);
        let mut tokens = document.tokens.iter().filter(|token| region.contains(token.span.start));
        tokens.any(|token| {
            let word = fold(token.text(document.text));
            match token.kind {
                Kind::Name(Meaning::Region) => own.clone().any(|own| fold(&own.name) == word),
                _ => matches!(word.split_whitespace().next(), Some("home" | "far")),
            }
        })
    }

    /// A region is spelt as it was, so its spelling finds its earlier cells.
    fn earlier_cells(&self, written: &str) -> Option<&CellSet> {
        let mut regions = self.earlier.draft.as_ref()?.spans.regions.iter();
        regions.find(|(span, _)| self.earlier.written(**span) == written)?.1.as_ref()
    }

    fn regions_in_rule(&self, document: &Document, rule: Span) -> Vec<(Span, String)> {
        let Some(new) = &document.draft else { return Vec::new() };
        let mended = |span: Span| {
            let cells = self.cells(self.earlier_cells(document.written(span))?)?;
            Some((span, spelling::region(self.new, &cells)))
        };
        let spans = new.spans.regions.keys().copied();
        let inside = spans.filter(|span| (rule.start..rule.end).contains(&span.start));
        let outdated = inside.filter(|&span| self.is_outdated(document, span));
        outdated.filter(|&span| !self.goes_by_player(document, span)).filter_map(mended).collect()
    }

    fn with_arrows(&self, document: &Document) -> Option<String> {
        let differs = |old, new| self.earlier.arrow(old) != document.arrow(new);
        let is_wrong = document.has_error_in_layer(Layer::Arrows) || document.has_roll_loop();
        if !is_wrong && !self.is_disturbed(differs) {
            return None;
        }
        // A groove that ended at a side which now meets another would else go round for ever.
        let goes_round = |cell: Cell, arrow: Direction| {
            let next = self.new.neighbour(cell, arrow);
            document.has_roll_loop()
                && next.is_some_and(|next| self.new.crosses_seam(cell, next, Some(arrow)))
        };
        let keeps_directions = self.new.tiling() == self.old.grid().tiling();
        let arrow = |cell| {
            if !keeps_directions {
                return None;
            }
            self.earlier.arrow(self.old_cell(cell)?).filter(|&arrow| !goes_round(cell, arrow))
        };
        Some(document.with_layer(Layer::Arrows, &spelling::arrows(self.new, arrow)))
    }

    fn with_grooves(&self, document: &Document) -> Option<String> {
        if !self.is_layer_outdated(document, Layer::Grooves) && self.change.shift() == (0, 0) {
            return None;
        }
        let mut kept = Vec::new();
        if self.new.tiling() == self.old.grid().tiling() {
            for groove in self.earlier.drawn_grooves() {
                let mut left: Vec<Cell> =
                    groove.iter().filter_map(|&old| self.new_cell(old)).collect();
                if matches!(self.change, LayoutChange::Points(..)) {
                    left = self.with_cells_between(&left);
                }
                kept.extend(layers::pieces(&left, |from, to| self.new.are_neighbours(from, to)));
            }
        }
        Some(document.with_layer(Layer::Grooves, &spelling::grooves(self.new, &kept)))
    }

    /// A new point on a join is in the grooves that ran along it.
    fn with_cells_between(&self, stops: &[Cell]) -> Vec<Cell> {
        let mut path: Vec<Cell> = stops.first().copied().into_iter().collect();
        for step in stops.windows(2) {
            path.extend(layers::leg(self.new, step[0], step[1]).unwrap_or_else(|| vec![step[1]]));
        }
        path
    }

    fn with_start(&self, document: &Document) -> Option<String> {
        let before = &self.old.design().start;
        let now = &document.board()?.design().start;
        let differs = |old: Cell, new: Cell| before[old.index()] != now[new.index()];
        if !self.is_layer_outdated(document, Layer::Start) && !self.is_disturbed(differs) {
            return None;
        }
        document.with_start(|cell| before[self.old_cell(cell)?.index()])
    }
}
