//! Counts a board file's lists without keeping them, so that refusing one takes little memory.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::faults::{BoardFileFault, too_large};
use crate::diagnostic::Diagnostic;
use crate::limits;

#[derive(Default, Deserialize)]
#[serde(from = "Vec<IgnoredAny>")]
struct Length(u32);

impl From<Vec<IgnoredAny>> for Length {
    fn from(items: Vec<IgnoredAny>) -> Self {
        Self(u32::try_from(items.len()).unwrap_or(u32::MAX))
    }
}

#[derive(Deserialize)]
struct HasCells {
    cells: Length,
}

#[derive(Deserialize)]
pub(super) struct Sizes {
    cells: Length,
    colours: Length,
    #[serde(default)]
    kinds: Length,
    players: Length,
    lines: Vec<HasCells>,
    #[serde(default)]
    labels: Vec<HasCells>,
    grooves: Vec<Length>,
}

impl Sizes {
    pub fn check(&self) -> Result<(), Diagnostic> {
        let groove_steps = self.grooves.iter().map(|cells| cells.0.saturating_sub(1)).sum();
        let line_steps = self.lines.iter().map(|line| line.cells.0).sum();
        let labelled = self.labels.iter().map(|label| label.cells.0.max(1)).sum();
        at_most(self.cells.0, limits::CELLS, |limit| BoardFileFault::Cells { limit })?;
        at_most(labelled, limits::CELLS, |limit| BoardFileFault::Labels { limit })?;
        at_most(self.colours.0, limits::COLOURS, |limit| BoardFileFault::Colours { limit })?;
        at_most(self.kinds.0, limits::KINDS, |limit| BoardFileFault::Kinds { limit })?;
        at_most(self.players.0, limits::PLAYERS, |limit| BoardFileFault::Players { limit })?;
        at_most(groove_steps, limits::GROOVE_STEPS, |limit| BoardFileFault::GrooveSteps { limit })?;
        at_most(line_steps, limits::LINE_STEPS, |limit| BoardFileFault::LineSteps { limit })
    }
}

fn at_most(count: u32, limit: usize, fault: fn(usize) -> BoardFileFault) -> Result<(), Diagnostic> {
    if count as usize > limit { Err(too_large(fault(limit))) } else { Ok(()) }
}
