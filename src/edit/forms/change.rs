//! What a control does to its field.

use serde::Deserialize;

use super::choices;
use super::directions::{Compass, has_sides};
use super::form::{Field, Form, Input, Scale};
use super::phrase::{Phrase, Value};
use super::shape::Shape;
use crate::board::{Board, Cell, CellName, CellSet, Grid, Tiling};
use crate::compile::{Symmetries, Symmetry};
use crate::edit::refusal::EditRefusal;
use crate::edit::{picture, spelling};

/// A named region that would take more letters than this is drawn as a picture.
const LONGEST_LIST: usize = 40;
/// What a text that must be given begins as, in any language.
const FIRST_LABEL: &str = "★";

/// Steps, toggles and strokes are relative, so that quick clicks all count.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    Clear,
    Switch(bool),
    Number(f64),
    /// So many steps up or down.
    Step(i8),
    Word(String),
    Toggle(String),
    /// A stroke takes cells out if it begins on one of the region's, and else adds them.
    Pick {
        cells: Vec<String>,
        afresh: bool,
    },
}

type Changed = Result<Option<Value>, EditRefusal>;

impl Phrase {
    /// With a first value in each field that needs one. A layout needs no board.
    pub(super) fn initial(form: &'static Form, board: Option<&Board>) -> Self {
        Self::blank(form).filled(board)
    }

    fn filled(mut self, board: Option<&Board>) -> Self {
        let form = self.form;
        let first = |field: &Field| match &field.input {
            Input::Number(scale) => Some(Value::Number(scale.usual)),
            Input::Choice(options) => options.first().map(|(word, _)| Value::word(*word)),
            Input::Colour => Some(Value::word(choices::on_board("enemy", board?))),
            Input::Region => Some(likeliest_region(form, field, board?)),
            Input::Kind => field.choices(board?).pop().map(|choice| Value::Word(choice.word)),
            Input::Shape => Some(Value::Shape(Shape::first(board?.grid().tiling() == Tiling::Hex))),
            Input::Cells => Some(picked(field, board?.grid(), top(board?.grid()))),
            Input::Line => Some(Value::word(FIRST_LABEL)),
            _ => None,
        };
        for field in &self.form.fields {
            if field.blank.is_none() && !self.has(field.key) && self.has_partner_of(field) {
                self = self.with(field.key, first(field));
            }
        }
        self
    }

    /// With one field changed. Others may lose their meaning by it, or come to be needed.
    pub(super) fn changed(
        &self,
        field: &Field,
        change: &Change,
        board: &Board,
        symmetries: &[Symmetry],
    ) -> Result<Self, EditRefusal> {
        let value = self.value_after(field, change, board, symmetries)?;
        if value.is_none() && field.blank.is_none() {
            return Err(EditRefusal::Needed);
        }
        if value.is_none() && field.is_listed {
            return Ok(self.clone().without_item(field));
        }
        let mut phrase = self.clone().with(field.key, value);
        for other in &self.form.fields {
            if self.has_partner_of(other) && !phrase.has_partner_of(other) {
                phrase.values.remove(other.key);
            }
        }
        Ok(phrase.filled(Some(board)))
    }

    fn value_after(
        &self,
        field: &Field,
        change: &Change,
        board: &Board,
        symmetries: &[Symmetry],
    ) -> Changed {
        let is_offered = |word: &String| field.choices(board).iter().any(|own| own.word == *word);
        match (change, &field.input) {
            (Change::Clear, _) => Ok(None),
            (Change::Switch(is_on), Input::Switch) => Ok(Value::switch(*is_on)),
            (Change::Number(number), Input::Number(scale)) => {
                let number = if scale.is_whole { number.round() } else { *number };
                Ok(Some(Value::Number(number.clamp(scale.least, scale.most))))
            }
            (Change::Step(steps), Input::Number(scale)) => Ok(self.stepped(field, scale, *steps)),
            (Change::Word(text), Input::Line | Input::Paragraph) => {
                let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
                Ok((!text.is_empty()).then_some(Value::Word(text)))
            }
            (
                Change::Word(word),
                Input::Choice(_)
                | Input::Colour
                | Input::Player
                | Input::Neutral
                | Input::Kind
                | Input::Region,
            ) if is_offered(word) => Ok(Some(Value::word(word))),
            (Change::Toggle(word), Input::Colours { .. }) => {
                let mut chosen = self.chosen(field, board);
                if chosen.contains(word) {
                    chosen.retain(|other| other != word);
                } else if is_offered(word) {
                    chosen.push(word.clone());
                }
                Ok(Value::words(chosen))
            }
            (Change::Toggle(word), &Input::Directions(ways)) => {
                Compass::new(self.words(field.key), ways, board.grid().tiling()).toggled(word)
            }
            (Change::Toggle(word), Input::Shape) => {
                Ok(self.shape(field.key).and_then(|shape| shape.toggled(word)).map(Value::Shape))
            }
            (Change::Pick { cells, afresh }, Input::Region | Input::Cells) => {
                let before = if *afresh { CellSet::default() } else { self.cells(field.key) };
                let cells = stroked(&before, cells, board.grid(), symmetries)?;
                Ok((!cells.is_empty()).then(|| picked(field, board.grid(), cells)))
            }
            _ => Err(EditRefusal::Gone),
        }
    }

    /// A number that may be left out is so below its least. An upper bound begins at its lower one.
    fn stepped(&self, field: &Field, scale: &Scale, steps: i8) -> Option<Value> {
        let lower_bound = field.partner.and_then(|partner| self.number(partner.key));
        let least = lower_bound.map_or(scale.least, |bound| bound.max(scale.least));
        let Some(now) = self.number(field.key) else {
            return (steps > 0).then_some(Value::Number(scale.usual.max(least)));
        };
        let next = now + f64::from(steps) * scale.step;
        if next < least && field.blank.is_some() {
            return None;
        }
        Some(Value::Number(next.min(scale.most.max(now)).max(least)))
    }

    /// With the later items of a list moved up into the place of one.
    fn without_item(mut self, item: &Field) -> Self {
        let items = self.form.fields.iter().filter(|field| field.is_listed);
        let keys: Vec<&str> =
            items.map(|field| field.key).skip_while(|key| *key != item.key).collect();
        self.values.remove(item.key);
        for pair in keys.windows(2) {
            let next = self.values.remove(pair[1]);
            self = self.with(pair[0], next);
        }
        self
    }
}

/// Of a list, the bottom and then the top. Else the region that was named last, or the top.
fn likeliest_region(form: &Form, field: &Field, board: &Board) -> Value {
    let grid = board.grid();
    let design = board.design();
    if field.is_listed {
        let is_first = field.partner.is_none();
        let end = if is_first { grid.cells().next() } else { grid.cells().next_back() };
        return picked(field, grid, row_of(grid, end));
    }
    if form.key == "promote" && has_sides(grid.tiling()) && board.seats().len() <= 2 {
        return Value::word("far row");
    }
    match design.regions.last() {
        Some(region) => Value::Region { written: region.name.clone(), cells: region.cells.clone() },
        None => picked(field, grid, top(grid)),
    }
}

fn top(grid: &Grid) -> CellSet {
    row_of(grid, grid.cells().next_back())
}

/// Only the cell itself on a layout without rows.
fn row_of(grid: &Grid, cell: Option<Cell>) -> CellSet {
    if !grid.tiling().has_rows() || grid.floors() > 1 {
        return cell.into_iter().collect();
    }
    let row = cell.map(|cell| grid.name(cell).row);
    grid.cells().filter(|&cell| Some(grid.name(cell).row) == row).collect()
}

fn stroked(
    before: &CellSet,
    names: &[String],
    grid: &Grid,
    symmetries: &[Symmetry],
) -> Result<CellSet, EditRefusal> {
    let images = Symmetries::new(grid, symmetries).map_err(|fault| EditRefusal::mistake(&fault))?;
    let cells: Vec<Cell> =
        names.iter().filter_map(|name| grid.find(CellName::parse(name)?)).collect();
    let covered: CellSet = cells.iter().flat_map(|&cell| images.of_cell(cell)).collect();
    let takes_out = cells.first().is_some_and(|&first| before.contains(first));
    Ok(if takes_out { before.difference(&covered) } else { before.union(&covered) })
}

fn picked(field: &Field, grid: &Grid, cells: CellSet) -> Value {
    let mut written = spelling::region(grid, &cells);
    let is_flat = grid.tiling().has_rows() && grid.floors() == 1;
    if matches!(field.input, Input::Cells) && is_flat && written.len() > LONGEST_LIST {
        let rows = picture::rows(grid, |cell| if cells.contains(cell) { "o" } else { "." });
        written = picture::block("", &rows).trim_start().to_owned();
    }
    Value::Region { written, cells }
}
