//! `print` statements, and the scaling of the layout to its pitch.

use super::numbers::{Counted, at_least};
use super::outline::Outline;
use super::repeats::{GivenTwice, keyword, once};
use super::report::Report;
use super::source_map::SourceMap;
use crate::board::{Grid, Paper, Print};
use crate::geometry::Point;
use crate::layout::{self, PITCH};
use crate::syntax::tree::{PrintOption, Spanned, Topic};

const MARBLE_PER_PITCH: f64 = 0.8;

/// Rounded as the board file has it, so that a source and its file make the very same board.
fn rounded(length: f64) -> f64 {
    (length * 1e4).round() / 1e4 + 0.0
}

/// The settings, and the grid at its printed size.
pub(super) fn settings(
    outline: &Outline,
    grid: Grid,
    spans: &mut SourceMap,
    report: &mut Report,
) -> (Print, Grid) {
    report.topic = Topic::Print;
    let (mut paper, mut landscape, mut overlay) = (None, None, None);
    let (mut pitch, mut marble, mut copies) = (None, None, None);
    for &&Spanned { value: ref option, span } in &outline.print {
        match *option {
            PrintOption::Overlay => once(&mut overlay, (), span, keyword("overlay"), report),
            PrintOption::Paper(size) => once(&mut paper, size, span, GivenTwice::Paper, report),
            PrintOption::Landscape(is) => {
                once(&mut landscape, is, span, GivenTwice::Orientation, report)
            }
            PrintOption::Pitch(length) => once(&mut pitch, length, span, keyword("pitch"), report),
            PrintOption::Marble(length) => {
                once(&mut marble, length, span, keyword("marble"), report)
            }
            PrintOption::Copies(count) => once(&mut copies, count, span, keyword("copies"), report),
        }
    }
    spans.overlay = overlay.map(|overlay| overlay.span);
    spans.size = marble
        .or(pitch)
        .map(|size| size.span)
        .or(copies.map(|copies| copies.span))
        .or(paper.map(|paper| paper.span));
    let pitch = pitch.and_then(|pitch| report.ok(layout::positive(pitch.value, "pitch")));
    let marble = marble.and_then(|marble| report.ok(layout::positive(marble.value, "marble")));
    let copies = copies.and_then(|copies| report.ok(at_least(1, copies.value, Counted::Copies)));

    let own_pitch = match grid.tiling().has_rows() {
        true => PITCH,
        false => grid.closest_cells().map_or(PITCH, |(_, _, apart)| apart),
    };
    let scale = pitch.map_or(1.0, |pitch| pitch / own_pitch);
    let print = Print {
        paper: paper.map_or(Paper::A4, |paper| paper.value),
        landscape: landscape.map(|landscape| landscape.value),
        pitch: rounded(pitch.unwrap_or(own_pitch)),
        marble: rounded(marble.unwrap_or(pitch.unwrap_or(PITCH) * MARBLE_PER_PITCH)),
        copies: copies.unwrap_or(1),
        overlay: overlay.is_some(),
    };
    (print, grid.map_points(|at| Point::new(rounded(at.x * scale), rounded(at.y * scale))))
}
