//! `line` statements, which lay more lines over a layout.

use super::areas::Areas;
use super::outline::Outline;
use super::reporter::{Reporter, all_of};
use crate::board::{Line, repeated_cell};
use crate::diagnostic::{Code, Diagnostic};
use crate::layout::{self, Layout};
use crate::limits;
use crate::messages::messages;
use crate::syntax::tree::{FreeLine, Topic};

messages! {
    enum BadAddedLine {
        Floors,
        FloorsHelp,
        TooMany { limit: usize },
        TooManyHelp,
    }
}

/// The lines that are sound, on the layout as `remove` has left it.
pub(super) fn added_lines(
    outline: &Outline,
    layout: &Layout,
    reporter: &mut Reporter,
) -> Vec<Line> {
    reporter.topic = Topic::Layout;
    let Some(first) = outline.lines.first() else { return Vec::new() };
    if layout.extent.floor > 1 {
        let help = BadAddedLine::FloorsHelp;
        reporter.add(Diagnostic::new(Code::WrongLayout, BadAddedLine::Floors, help).at(first.span));
        return Vec::new();
    }
    if let Some(extra) = outline.lines.get(limits::ADDED_LINES) {
        let cause = BadAddedLine::TooMany { limit: limits::ADDED_LINES };
        let fault = Diagnostic::new(Code::TooLarge, cause, BadAddedLine::TooManyHelp);
        reporter.add(fault.at(extra.span));
        return Vec::new();
    }
    let areas = Areas::new(layout);
    outline.lines.iter().filter_map(|written| line(written.value, &areas, reporter)).collect()
}

fn line(written: &FreeLine, areas: &Areas, reporter: &mut Reporter) -> Option<Line> {
    let cells = all_of(written.cells.iter().map(|&name| reporter.attempt(|| areas.cell(name))))?;
    if let Some(again) = repeated_cell(&cells) {
        let mut visits = written.cells.iter().zip(&cells).filter(|(_, cell)| **cell == again);
        reporter.add(layout::passes_twice(*visits.nth(1)?.0));
        return None;
    }
    Some(Line { closed: written.closed, added: true, ..Line::straight(cells, None) })
}
