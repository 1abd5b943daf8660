//! Games that somebody can win by force in a few moves.

use super::checker::written_name;
use super::effort;
use crate::board::{Board, Claim};
use crate::compile::SourceMap;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Census, State};
use crate::messages::{Message, messages};
use crate::solve;

const MOST_PLIES: u32 = 7;
/// Looking for a quick win must not make `check` feel slow.
const MOST_NODES: u64 = 400_000;
/// On a large board, or with many rules, it gets fewer: this over the effort of a position.
const MOST_EFFORT: u64 = 3_000_000_000;
/// So many variants get a whole search each. More of them share that much work.
const WHOLE_SEARCHES: usize = 16;
/// How many motions of marbles the first position's moves may have.
const MOST_MOTIONS: usize = 4_000_000;

messages! {
    enum ForcedWin {
        Found { player: Message, moves: u32 },
        Help,
    }
}

/// A note on such a win, if a search of at most so many nodes finds one. The board is one of
/// so many `variants`, or of none.
pub(crate) fn quick_win(
    board: &Board,
    spans: &SourceMap,
    nodes: u64,
    variants: usize,
) -> Option<Diagnostic> {
    // A designer who claims a win already knows of it.
    let is_win = |claim: &Claim| matches!(claim, Claim::Wins(_) | Claim::WinsIn(..));
    if board.design().claims.iter().any(is_win) || !is_cheap_to_search(board) {
        return None;
    }
    let sharers = variants.div_ceil(WHOLE_SEARCHES).max(1) as u64;
    let nodes = nodes.min(affordable_nodes(board) / sharers);
    let (winner, plies) = solve::quick_win(board, MOST_PLIES, nodes)?;

    let player = written_name(board, spans, winner);
    let help = match solve::quick_example(board, winner, plies, nodes) {
        Some(example) => example.into_sentence().then(ForcedWin::Help),
        None => ForcedWin::Help.into(),
    };
    let cause = ForcedWin::Found { player, moves: plies };
    Some(Diagnostic::new(Code::QuickWin, cause, help).at(spans.layout))
}

/// A search lists a position's moves before it counts them, so its budget would come too late.
fn is_cheap_to_search(board: &Board) -> bool {
    let mut motions_left = MOST_MOTIONS;
    effort::allows_play(board)
        && affordable_nodes(board) > 0
        && matches!(State::new(board).census(&mut motions_left), Census::Few(_))
}

fn affordable_nodes(board: &Board) -> u64 {
    let searches = board.seats().len().saturating_sub(1).max(1) as u64;
    MOST_NODES.min(MOST_EFFORT / searches / effort::per_position(board).max(1))
}
