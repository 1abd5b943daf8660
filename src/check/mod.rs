//! A designer's mistakes that only show on the compiled board. One file a family.
//!
//! An error here is always certain: where the checks cannot tell, they say nothing.

mod cells;
mod choices;
mod claims;
mod effort;
mod floors;
mod goals;
mod move_limit;
mod obstacles;
mod opening;
mod players;
mod print;
mod reach;
mod setup;
mod start;

pub use claims::Verdict;
pub(crate) use claims::{quick_win, try_claims};
use reach::Reach;

use crate::board::{Board, Cell, Colour};
use crate::compile::{Doubts, PlayerSpans, SourceMap};
use crate::diagnostic::{Code, Diagnostic};
use crate::sheet::SheetFont;
use crate::syntax::tree::Topic;
use crate::text;

struct Checker<'c> {
    board: &'c Board,
    spans: &'c SourceMap,
    found: Vec<Diagnostic>,
}

/// Every mistake that follows from the parts of the board that are not in doubt.
pub(crate) fn check(board: &Board, spans: &SourceMap, doubts: Doubts) -> Vec<Diagnostic> {
    let mut checker = Checker { board, spans, found: Vec::new() };
    cells::separate_pieces(&mut checker);
    print::glyphs(&mut checker, &[]);
    if !doubts.has(Topic::Print) {
        print::sizes(&mut checker);
    }
    let knows_rules = !doubts.about(&[Topic::Colours, Topic::Rules]);
    if knows_rules {
        players::moves(&mut checker);
    }
    if knows_rules && !doubts.has(Topic::Start) {
        // With the grooves in doubt, a marble is taken to be able to rest anywhere.
        let knows_grooves = !doubts.has(Topic::Grooves);
        let reach = Reach::new(board, knows_grooves);
        players::setup(&mut checker);
        let can_play = effort::allows_play(board);
        if can_play {
            start::decided(&mut checker);
        }
        if goals::check(&mut checker, &reach) {
            cells::idle(&mut checker, &reach);
        }
        if knows_grooves {
            start::rolling(&mut checker);
        }
        // These look further into play, which says little about a game that is known to be broken.
        if !checker.found.iter().any(Diagnostic::is_error) {
            floors::check(&mut checker, &reach);
            move_limit::too_short(&mut checker);
            if can_play {
                setup::decided(&mut checker);
                choices::too_many(&mut checker);
            }
        }
    } else {
        goals::check_lines(&mut checker);
    }
    checker.located()
}

/// The texts that neither the built-in font nor any of these can print.
pub(crate) fn missing_glyphs(
    board: &Board,
    spans: &SourceMap,
    fonts: &[SheetFont],
) -> Vec<Diagnostic> {
    let mut checker = Checker { board, spans, found: Vec::new() };
    print::glyphs(&mut checker, fonts);
    checker.located()
}

impl<'c> Checker<'c> {
    fn located(self) -> Vec<Diagnostic> {
        let located = |fault: Diagnostic| {
            if fault.span().is_some() { fault } else { fault.at(self.spans.layout) }
        };
        self.found.into_iter().map(located).collect()
    }

    fn spans_of(&self, seat: Colour) -> &'c PlayerSpans {
        static NONE: PlayerSpans = PlayerSpans::NONE;
        self.spans.players.get(seat.index()).unwrap_or(&NONE)
    }

    fn name(&self, colour: Colour) -> String {
        text::quote(self.board.colour_name(colour))
    }

    /// A diagnostic whose message ends in a list of cells.
    fn about_cells(
        &self,
        code: Code,
        lead: &str,
        cells: &[Cell],
        help: impl Into<crate::messages::Message>,
    ) -> Diagnostic {
        let names: Vec<_> = cells.iter().map(|&cell| self.board.grid().name(cell)).collect();
        Diagnostic::new(code, format!("{lead} {}", text::some_of(&names)), help).on_cells(names)
    }
}
