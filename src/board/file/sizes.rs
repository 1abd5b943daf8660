//! Counts a board file's lists without keeping them, so that refusing one takes little memory.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::too_large;
use crate::diagnostic::Diagnostic;
use crate::limits;

#[derive(Deserialize)]
#[serde(from = "Vec<IgnoredAny>")]
struct Length(u32);

impl From<Vec<IgnoredAny>> for Length {
    fn from(items: Vec<IgnoredAny>) -> Self {
        Self(u32::try_from(items.len()).unwrap_or(u32::MAX))
    }
}

#[derive(Deserialize)]
struct Line {
    cells: Length,
}

#[derive(Deserialize)]
pub(super) struct Sizes {
    cells: Length,
    colours: Length,
    players: Length,
    lines: Vec<Line>,
    grooves: Vec<Length>,
}

impl Sizes {
    pub fn check(&self) -> Result<(), Diagnostic> {
        let counts = [
            ("cells", self.cells.0, limits::CELLS),
            ("colours", self.colours.0, limits::COLOURS),
            ("players", self.players.0, limits::PLAYERS),
            (
                "groove steps",
                self.grooves.iter().map(|cells| cells.0.saturating_sub(1)).sum(),
                limits::GROOVE_STEPS,
            ),
            (
                "cells on lines",
                self.lines.iter().map(|line| line.cells.0).sum(),
                limits::LINE_STEPS,
            ),
        ];
        let passed = counts.into_iter().find(|&(_, count, limit)| count as usize > limit);
        passed.map_or(Ok(()), |(things, _, limit)| Err(too_large(things, limit)))
    }
}
