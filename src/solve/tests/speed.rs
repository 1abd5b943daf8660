//! `claim NAME wins in N`.

use super::*;
use crate::board::Claim;
use crate::solve::{Finding, try_claim};

fn finding(rules: &str, seat: usize, moves: u32, nodes: u64) -> Finding {
    let source = crate::gallery::find(rules).map_or(rules, |entry| entry.source);
    let board = board(&source.replace(" / ", "\n"));
    try_claim(&board, Claim::WinsIn(Colour::new(seat), moves), &Budget::of_nodes(nodes))
}

/// By the real rules, with nothing remembered. No game may go on for ever without that person.
fn wins_in(state: &State, seat: Colour, own_moves: u32) -> bool {
    if let Some(ending) = state.ending() {
        return ending.winner.map(|colour| state.person(colour)) == Some(seat);
    }
    let mut next = moves(state).into_iter().map(|played| after(state, &played));
    if person_to_move(state) == seat {
        own_moves > 0 && next.any(|next| wins_in(&next, seat, own_moves - 1))
    } else {
        next.all(|next| wins_in(&next, seat, own_moves))
    }
}

#[test]
fn only_the_winners_own_moves_count() {
    for (rules, seat) in [
        ("layout square 4 x 2 / move place / win when line 2", 0),
        ("layout square 4 x 2 / move place / swap / win when line 2", 1),
        ("layout square 3 x 2 / setup 1 / move place / win when line 2", 0),
        ("layout square 3 x 3 / move place, then place / win when line 3", 0),
        ("layout square 4 x 1 / move place / lose when line 2 / start dark in a1 + c1", 0),
        ("layout square 3 x 3 / players red, blue, green / move place / win when line 2", 0),
        // Dark is skipped once the hand is empty.
        ("layout square 3 x 3 / move place / player dark { supply 1 } / win when line 3", 0),
        ("layout square 4 x 1 / players peg / start peg in a1 / move step / win when reach d1", 0),
    ] {
        let board = board(&rules.replace(" / ", "\n"));
        let is_true = |moves| wins_in(&State::new(&board), Colour::new(seat), moves);
        assert!(is_true(4), "{rules}");
        for moves in 1..=4 {
            let found = finding(rules, seat, moves, 1_000_000);
            assert_eq!(found == Finding::Proven, is_true(moves), "{rules} in {moves}");
            assert!(matches!(found, Finding::Proven | Finding::Refuted(..)), "{rules} in {moves}");
        }
    }
}

#[test]
fn a_false_or_open_claim_says_what_is_known() {
    const NOUGHTS: &str = "layout square 3 x 3 / move place / win when line 3";
    const WALK: &str =
        "layout square 4 x 1 / players peg / start peg in a1 / move step / win when reach d1";
    let told = [
        finding("hare-and-hounds", 0, 11, 1_000_000),
        finding("hare-and-hounds", 1, 5, 1_000_000),
        finding(NOUGHTS, 0, 5, 1_000_000),
        finding("connect-four", 0, 4, 100_000),
        finding("connect-four", 0, 21, 100_000),
        finding(WALK, 0, 2, 1000),
        finding("solitaire-english", 0, 30, 1_000_000),
    ]
    .map(|found| {
        let (kind, words) = match found {
            Finding::Refuted(truth, example) => {
                ("false", Message::lines([truth].into_iter().chain(example)))
            }
            Finding::Conjecture(known) => ("open", known),
            other => panic!("{other:?}"),
        };
        format!("{kind}\n{}", Language::ALL.map(|language| words.word(language)).join("\n"))
    });
    insta::assert_snapshot!(told.join("\n\n"));
}
