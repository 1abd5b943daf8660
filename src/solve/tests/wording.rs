//! Verdicts and proofs, as they read in each language.

use super::*;
use crate::Game;
use crate::solve::Report;

fn verdicts(source: &str, moves: &str, nodes: u64) -> String {
    let board = board(crate::gallery::find(source).map_or(source, |entry| entry.source));
    let mut game = Game::new(&board);
    moves.split_whitespace().for_each(|text| game.play(text).unwrap());
    let state = game.state();
    let seat = state.next_seat();
    let answer = Solver::default().solve(state, Question::exact(seat), &Budget::of_nodes(nodes));
    let verdict = Report::new(state, seat, answer).verdict();
    Language::ALL.map(|language| verdict.word(language)).join("\n")
}

#[test]
fn verdicts_read_well_in_both_languages() {
    const NOUGHTS: &str = "layout square 3 x 3\nmove place\nwin when line 3";
    const PEGS: &str = "layout square 3 x 3\nplayers peg\nstart peg in all except a1\nmove jump";
    let all = [
        verdicts(NOUGHTS, "", u64::MAX),
        verdicts(NOUGHTS, "b2 b1", u64::MAX),
        verdicts(NOUGHTS, "b2 b1 a1", u64::MAX),
        verdicts(NOUGHTS, "a1 b1 a2 b2", u64::MAX),
        verdicts("connect-four", "", 2000),
        verdicts("solitaire-7x7", "", u64::MAX),
        verdicts("solitaire-english", "", 10),
        verdicts(&format!("{PEGS}\nwin when left 2 and reach b2 and fill b1"), "", u64::MAX),
        verdicts(&format!("{PEGS}\nwin when left 7"), "", u64::MAX),
        verdicts(
            "layout square 5 x 1\nplayers peg\nstart peg in a1:b1\nmove jump\nwin when reach e1",
            "",
            u64::MAX,
        ),
    ];
    insta::assert_snapshot!(all.join("\n\n"));
}
