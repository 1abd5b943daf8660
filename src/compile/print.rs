//! `print` statements, and the scaling of the layout to its pitch.

use super::numbers::{Counted, at_least};
use super::outline::Outline;
use super::repeats::{GivenTwice, keyword, once};
use super::reporter::Reporter;
use super::source_map::SourceMap;
use crate::board::{Grid, Paper, Print, Tiling};
use crate::diagnostic::Span;
use crate::geometry::Point;
use crate::layout::{self, PITCH};
use crate::syntax::tree::{Length, Number, PrintOption, Spanned, Topic};

const MARBLE_PER_PITCH: f64 = 0.8;

/// Rounded as the board file has it, so that a source and its file make the very same board.
/// Adding zero turns -0 into 0.
fn rounded(length: f64) -> f64 {
    (length * 1e4).round() / 1e4 + 0.0
}

/// The options as they were written, each at most once.
#[derive(Default)]
struct Written {
    paper: Option<Spanned<Paper>>,
    landscape: Option<Spanned<bool>>,
    overlay: Option<Spanned<()>>,
    chequered: Option<Spanned<()>>,
    points: Option<Spanned<()>>,
    no_names: Option<Spanned<()>>,
    pitch: Option<Spanned<Length>>,
    marble: Option<Spanned<Length>>,
    copies: Option<Spanned<Number>>,
}

impl Written {
    fn add(&mut self, option: &Spanned<PrintOption>, reporter: &mut Reporter) {
        let span = option.span;
        match option.value {
            PrintOption::Paper(size) => {
                once(&mut self.paper, size, span, GivenTwice::Paper, reporter)
            }
            PrintOption::Landscape(is) => {
                once(&mut self.landscape, is, span, GivenTwice::Orientation, reporter)
            }
            PrintOption::Overlay => once(&mut self.overlay, (), span, keyword("overlay"), reporter),
            PrintOption::Pitch(length) => {
                once(&mut self.pitch, length, span, keyword("pitch"), reporter)
            }
            PrintOption::Marble(length) => {
                once(&mut self.marble, length, span, keyword("marble"), reporter)
            }
            PrintOption::Copies(count) => {
                once(&mut self.copies, count, span, keyword("copies"), reporter)
            }
            PrintOption::Chequered => {
                once(&mut self.chequered, (), span, keyword("chequered"), reporter)
            }
            PrintOption::Points => once(&mut self.points, (), span, keyword("points"), reporter),
            PrintOption::NoNames => {
                once(&mut self.no_names, (), span, keyword("no names"), reporter)
            }
        }
    }

    /// The option that has most to do with sizes.
    fn size_span(&self) -> Option<Span> {
        let length = self.marble.or(self.pitch).map(|length| length.span);
        length.or(self.copies.map(|copies| copies.span)).or(self.paper.map(|paper| paper.span))
    }
}

/// The settings, and the grid at its printed size.
pub(super) fn settings(
    outline: &Outline,
    grid: Grid,
    spans: &mut SourceMap,
    reporter: &mut Reporter,
) -> (Print, Grid) {
    reporter.topic = Topic::Print;
    let mut written = Written::default();
    for option in &outline.print {
        written.add(option, reporter);
    }
    spans.overlay = written.overlay.map(|overlay| overlay.span);
    spans.size = written.size_span();

    let Written { paper, landscape, overlay, chequered, points, no_names, pitch, marble, copies } =
        written;
    let pitch = pitch.and_then(|pitch| reporter.ok(layout::positive(pitch.value, "pitch")));
    let marble = marble.and_then(|marble| reporter.ok(layout::positive(marble.value, "marble")));
    let copies = copies.and_then(|copies| reporter.ok(at_least(1, copies.value, Counted::Copies)));

    let own_pitch = pitch_as_laid_out(&grid);
    let scale = pitch.map_or(1.0, |pitch| pitch / own_pitch);
    let print = Print {
        paper: paper.map_or(Paper::A4, |paper| paper.value),
        landscape: landscape.map(|landscape| landscape.value),
        pitch: rounded(pitch.unwrap_or(own_pitch)),
        marble: rounded(marble.unwrap_or(pitch.unwrap_or(PITCH) * MARBLE_PER_PITCH)),
        copies: copies.unwrap_or(1),
        overlay: overlay.is_some(),
        chequered: chequered.is_some(),
        points: points.is_some(),
        names: no_names.is_none(),
    };
    (print, grid.map_points(|at| Point::new(rounded(at.x * scale), rounded(at.y * scale))))
}

fn pitch_as_laid_out(grid: &Grid) -> f64 {
    if grid.tiling().has_rows() || grid.tiling() == Tiling::Tiles {
        return PITCH;
    }
    grid.closest_cells().map_or(PITCH, |(_, _, apart)| apart)
}
