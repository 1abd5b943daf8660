//! A designer's mistakes that only show on the compiled board. One file a family.
//!
//! An error here is always certain: where the checks cannot tell, they say nothing.

mod cells;
mod checker;
mod choices;
mod claims;
mod effort;
mod floors;
mod goals;
mod idle;
mod move_limit;
mod obstacles;
mod opening;
mod players;
mod premises;
mod print;
mod quick_win;
mod reach;
mod setup;
mod start;
#[cfg(test)]
mod tests;

pub use claims::Verdict;
pub(crate) use claims::try_claims;
pub(crate) use quick_win::quick_win;

use checker::Checker;
use premises::{MARBLES_ARE_TRACED, PLAIN_SETUP, RULES_ACT_ALONE};
use reach::Reach;

use crate::board::Board;
use crate::compile::{Doubts, SourceMap};
use crate::diagnostic::Diagnostic;
use crate::sheet::SheetFont;
use crate::syntax::tree::Topic;

/// Every mistake that follows from the parts of the board that are not in doubt.
pub(crate) fn check(board: &Board, spans: &SourceMap, doubts: Doubts) -> Vec<Diagnostic> {
    let mut checker = Checker::new(board, spans);
    cells::separate_pieces(&mut checker);
    print::glyphs(&mut checker, &[]);
    if !doubts.has(Topic::Print) {
        print::sizes(&mut checker);
    }
    let knows_rules = !doubts.about(&[Topic::Colours, Topic::Rules]);
    if knows_rules {
        players::without_moves(&mut checker);
    }
    if knows_rules && RULES_ACT_ALONE.holds(board) {
        idle::on_this_layout(&mut checker);
    }
    if knows_rules && !doubts.has(Topic::Start) {
        check_play(&mut checker, doubts);
    } else {
        goals::check_lines(&mut checker);
    }
    checker.finish()
}

/// The checks that need both the rules and the start, each as far as its [`premises`] hold.
fn check_play(checker: &mut Checker, doubts: Doubts) {
    let board = checker.board;
    // With the grooves in doubt, a marble is taken to be able to rest anywhere.
    let knows_grooves = !doubts.has(Topic::Grooves);
    let can_trace = MARBLES_ARE_TRACED.holds(board);
    let reach = can_trace.then(|| Reach::new(board, knows_grooves)).flatten();
    let knows_setup = PLAIN_SETUP.holds(board);
    let can_play = knows_setup && effort::allows_play(board);

    if knows_setup {
        players::setup(checker);
    }
    if can_play {
        start::decided(checker);
    }
    if let Some(reach) = &reach {
        let somebody_can_win = goals::check(checker, reach);
        if somebody_can_win {
            cells::idle(checker, reach);
        }
        idle::in_play(checker, reach);
    }
    if knows_grooves && RULES_ACT_ALONE.holds(board) {
        start::rolling(checker);
    }

    // The rest look further into play, which says little about a game that is known to be broken.
    if checker.has_error() {
        return;
    }
    if let Some(reach) = &reach {
        floors::check(checker, reach);
        move_limit::too_short(checker);
    }
    if can_play {
        setup::decided(checker);
        choices::too_many(checker);
    }
}

/// The texts that neither the built-in font nor any of these can print.
pub(crate) fn missing_glyphs(
    board: &Board,
    spans: &SourceMap,
    fonts: &[SheetFont],
) -> Vec<Diagnostic> {
    let mut checker = Checker::new(board, spans);
    print::glyphs(&mut checker, fonts);
    checker.finish()
}
