//! Every kind of claim, and the note about a quick win.

use super::Audit;
use super::listing::Listing;
use super::solving::nodes_for;
use crate::board::{Claim, Colour};
use crate::engine::State;
use crate::solve::{self, Finding, Value};

/// The longest `wins in` that is looked for.
const MOST_MOVES: u32 = 6;
/// For one claim. The few that need more would take most of the time.
const MOST_NODES: u64 = 100_000;

pub(super) fn compare(audit: &mut Audit, start: &State, listing: &Listing) {
    let board = start.board();
    let mut claims = vec![Claim::Draw];
    claims.extend(
        board
            .seats()
            .flat_map(|seat| [Claim::Wins(seat), Claim::CanWin(seat), Claim::CannotWin(seat)]),
    );
    // The fewest moves that will do, and one less, are where a miscount would show.
    for seat in board.seats() {
        let fewest = (1..=MOST_MOVES).find(|&moves| listing.wins_in(seat, moves)).unwrap_or(2);
        claims.extend((fewest.max(2) - 1..=fewest).map(|moves| Claim::WinsIn(seat, moves)));
    }
    claims.extend([Claim::Solvable, Claim::Unsolvable].into_iter().filter(|_| board.is_puzzle()));
    for claim in claims {
        let Some(truth) = truth(claim, listing) else { continue };
        let budget = solve::Budget::of_nodes(nodes_for(listing).min(MOST_NODES));
        let finding = solve::try_claim(board, claim, &budget);
        let agrees = match (&finding, truth) {
            (Finding::Debatable(_), truth) => truth == Truth::Debatable,
            (Finding::Conjecture(_), _) => {
                audit.count("conjecture");
                true
            }
            (Finding::Proven, truth) => truth == Truth::Holds,
            (Finding::Refuted(..), truth) => truth == Truth::Fails,
        };
        audit.expect("claim", agrees, || {
            format!("`{}` got {finding:?}, but {truth:?}", claim.text(board))
        });
    }
    quick_win(audit, start, listing);
    for seat in board.seats().filter(|_| listing.is_whole) {
        if let Some(found) = solve::can_win_backward(start, seat, 50_000) {
            let agrees = found == listing.can_win(seat);
            audit.expect("backward search", agrees, || {
                format!("{found} for {}", board.colour_name(seat))
            });
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Truth {
    Holds,
    Fails,
    /// With three or more players, the result depends on whom each prefers to help.
    Debatable,
}

/// `None` if too little of the game is listed.
fn truth(claim: Claim, listing: &Listing) -> Option<Truth> {
    let board = listing.board();
    let first = Colour::new(0);
    let value = |seat: Colour| listing.value(0, seat).0;
    // What has been found is certain; what has not, only in a whole listing.
    let known = |is_found: bool| (is_found || listing.is_whole).then_some(is_found);
    let can_win = |seat: Colour| known(listing.can_win(seat));
    let holds = match claim {
        Claim::Solvable => can_win(first)?,
        Claim::Unsolvable => !can_win(first)?,
        Claim::Draw if board.is_puzzle() => !can_win(first)?,
        Claim::CanWin(seat) => can_win(seat)?,
        Claim::CannotWin(seat) => !can_win(seat)?,
        Claim::Wins(seat) if value(seat) == Value::Unknown => return None,
        Claim::Wins(seat) => value(seat) == Value::Win,
        Claim::WinsIn(seat, moves) => known(listing.wins_in(seat, moves))?,
        Claim::Draw if known(board.seats().any(|seat| value(seat) == Value::Win))? => false,
        Claim::Draw if board.seats().all(|seat| value(seat) == Value::Draw) => true,
        Claim::Draw if listing.always_has_a_winner() => false,
        Claim::Draw => return Some(Truth::Debatable),
    };
    Some(if holds { Truth::Holds } else { Truth::Fails })
}

fn quick_win(audit: &mut Audit, start: &State, listing: &Listing) {
    const PLIES: u32 = 7;
    let board = start.board();
    if board.is_puzzle() || !listing.is_whole {
        return;
    }
    let soon = |seat: Colour| match listing.value(0, seat) {
        (Value::Win, Some(plies)) if plies <= PLIES => Some((seat, plies)),
        _ => None,
    };
    let expected = board.seats().find_map(soon);
    let found = solve::quick_win(board, PLIES, nodes_for(listing));
    audit.expect("quick win", found == expected, || {
        format!("got {found:?}, but it is {expected:?}")
    });
}
