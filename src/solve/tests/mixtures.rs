//! Kinds, effects, turns in parts and the swap, against plain minimax.

use super::*;
use crate::solve::filling::FillingSolver;

/// No position comes twice in any of them.
const GAMES: &[&str] = &[
    "layout square 3 x 3 / move place / swap / win when line 3",
    "layout square 4 x 3 / arrows south / swap / win when line 3",
    "layout square 3 x 3 / move place / swap / setup 1 / win when line 3",
    "layout hex rhombus 3 x 3 / move place / swap / player light { win when connect row 1, row 3 } / \
     player dark { win when connect column a, column c }",
    "layout square 3 x 3 / move place, when first move / move place, then place / win when line 3",
    "layout square 4 x 2 / players red, blue, green / move place, then place / lose when line 3",
    "layout square 3 x 3 / neutral arrow / start light in a1 / start dark in c3 / lose when stuck / \
     move step any, distance any, then spread any with arrow, distance any, same marble",
    "layout square 3 x 3 / move place / flip neighbours / score largest group",
    "layout square 3 x 3 / supply 4 / move place / take flanked / score taken / draw after 8 moves",
    "layout square 3 x 3 / move place / win when shape { /  o o /  o . / }",
    "layout square 3 x 4 / start light in row 1 / start dark in row 4 / draw after 7 moves / \
     move step forward forward-diagonal, onto empty, onto enemy / promote to king in far row / \
     kind king { move step any } / win when reach all with own king",
];

#[test]
fn values_lengths_and_lines_agree_with_minimax() {
    for rules in GAMES {
        let board = board(&rules.replace(" / ", "\n"));
        // What it has learnt in one position must be true in the others.
        let mut solver = Solver::default();
        for (plies, seed) in [(3, 0), (2, 0), (1, 1), (0, 0), (2, 1)] {
            let state = wander(&board, plies, seed << 8);
            let exact = Question::exact(person_to_move(&state));
            let weak = solver.solve(&state, Question { weak: true, ..exact }, &unlimited());
            let answer = solver.solve(&state, exact, &unlimited());
            assert_agrees(&state, &answer);
            assert_eq!(weak.value, answer.value, "{rules}");
        }
    }
}

/// No opening on 4 x 3 draws, so the second person takes whichever colour wins.
#[test]
fn a_swap_hands_a_won_game_to_the_second_person() {
    let board = board("layout square 4 x 3\nmove place\nswap\nwin when line 3");
    let start = State::new(&board);
    assert!(FillingSolver::default().suits(&start));
    assert_eq!(solve(&start).value, Value::Loss);
    let strong = moves(&start).into_iter().map(|played| after(&start, &played));
    let swapping = strong.filter(|state| solve(state).line[0].is_swap());
    assert!(swapping.count() > 0);
}

#[test]
fn a_scored_repetition_of_turns_in_parts_has_a_whole_line() {
    let board = board(
        "layout square 5 x 1\nstart light in a1\nstart dark in e1\n\
         move step, then step, same marble\nscore most in a1:c1",
    );
    let start = State::new(&board);
    let answer = solve(&start);
    let end = answer.line.iter().fold(start, |state, played| after(&state, played));
    assert_eq!((answer.value, answer.plies), (Value::Win, Some(answer.line.len() as u32)));
    assert_eq!(end.ending().unwrap().winner, Some(Colour::new(0)));
}

#[test]
fn the_bitboards_refuse_every_rule_that_they_do_not_play() {
    let suits = |rule: &str| {
        let source = format!("layout square 4 x 4\nmove place\nwin when line 3\n{rule}");
        FillingSolver::default().suits(&State::new(&board(&source)))
    };
    assert!(suits(""));
    for rule in [
        "move place, beside own",
        "move place, when first move",
        "move place, then place",
        "move place in a1, compulsory",
        "move spread",
        "neutral stone\nmove place with stone",
        "kind king { move step }\npromote to king in a1\nmove step",
        "take flanked",
        "flip neighbours",
        "take enclosed",
        "take 1 after line 2",
        "take back 1 after line 2",
        "win when line 2 with enemy",
        "win when connect row 1, row 4",
        "score territory",
    ] {
        assert!(!suits(rule), "{rule}");
    }
}
