use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::board::Colours;
use crate::solve::answer::Settled;
use crate::solve::budget::Meter;
use crate::solve::can_win;
use crate::solve::general::BackwardSearch;

/// By the real rules, with every repetition counted, and nothing remembered.
fn forces_win(state: &State, side: Colours, plies: u32) -> bool {
    if let Some(ending) = state.ending() {
        return side.holds(ending.winner);
    }
    let wins = |played: &Move| forces_win(&after(state, played), side, plies - 1);
    plies > 0
        && if side.holds(state.to_move()) {
            moves(state).iter().any(wins)
        } else {
            moves(state).iter().all(wins)
        }
}

fn moving_games() -> impl Strategy<Value = String> {
    let layout = select(vec![
        "square 3 x 2",
        "square 5 x 1",
        "hex triangle 3",
        "rings 1 x 6",
        "triangles 3",
    ]);
    let players =
        select(vec!["red, blue\nsetup 2", "red, blue\nsetup 1", "red, blue, green\nsetup 1"]);
    let rule = select(vec![
        "step",
        "step\nmove jump",
        "push, edge drops, no undo",
        "step\nmove jump, compulsory",
    ]);
    let goal = select(vec![
        "lose when stuck",
        "win when reach a1",
        "lose when stuck\nscore most in a1:b1",
        "win when taken 1 enemy\ndraw after 9 moves",
        "lose when fewer than 1\nwin when line 2",
    ]);
    (layout, players, rule, goal).prop_map(|(layout, players, rule, goal)| {
        format!("layout {layout}\nplayers {players}\nmove {rule}\n{goal}")
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn games_with_repetition_agree_with_plain_search(
        source in moving_games(),
        seed: u32,
        plies in 4..14_usize,
    ) {
        const DEPTH: u32 = 7;
        let compilation = crate::compile(&source, "test");
        prop_assume!(compilation.board().is_some());
        let board = compilation.board().unwrap();
        let state = wander(board, plies, seed.into());
        let seat = state.position().turn.to_move;
        let budget = Budget::of_nodes(100_000);
        let answer = Solver::default().solve(&state, Question::exact(seat), &budget);
        prop_assume!(answer.value != Value::Unknown);
        let sides = [(Value::Win, Colours::only(seat)), (Value::Loss, board.enemies(seat))];
        for (value, side) in sides {
            let soonest = (0..=DEPTH).find(|&plies| forces_win(&state, side, plies));
            let claimed = answer.plies.filter(|&plies| answer.value == value && plies <= DEPTH);
            prop_assert_eq!(claimed, soonest);
        }
        let end = answer.line.iter().fold(state, |state, played| after(&state, played));
        if answer.value != Value::Draw {
            prop_assert_eq!(Some(answer.line.len() as u32), answer.plies);
            prop_assert_eq!(end.ending().unwrap().winner == Some(seat), answer.value == Value::Win);
        }
    }

    #[test]
    fn three_players_and_other_endings_agree_with_minimax(
        rules in select(vec![
            "players red, blue, green\narrows south\nwin when line 3",
            "players red, blue, green\nmove place\nlose when line 2",
            "move place\nlose when line 3",
            "move insert\nwin when line 3 exactly",
            "floors 3\nsupply 7\nmove place\nmove lift\nscore most in floor 2",
        ]),
        seed: u32,
    ) {
        let board = board(&format!("layout square 4 x 3\n{rules}"));
        let state = wander(&board, 7, seed.into());
        assert_agrees(&state, &solve(&state));
    }

    #[test]
    fn searching_backward_agrees_with_searching_forward(
        layout in select(vec!["square 3 x 3", "square 4 x 2", "hex triangle 4", "rings 2 x 4"]),
        hunters in 1..5,
        steps in select(vec!["any", "east west", "orthogonal"]),
        jump in select(vec!["", "move jump", "move jump any, chain, compulsory"]),
        trap in select(vec!["stuck", "stuck", "stuck and fewer than 4 dogs", "stuck and reach a1"]),
        fill in select(vec![
            "",
            "win when fill a1:b1",
            "win when fill c1:c2",
            "win when fill a2:b2\nlose when fewer than 2",
        ]),
    ) {
        let source = format!(
            "layout {layout}\nplayers dogs, fox\nstart fox in b2\n\
             player dogs {{\nsetup {hunters} in row 1 + a2\nmove step {steps}\n{fill}\n}}\n\
             player fox {{\nmove step\n{jump}\nlose when {trap}\n}}"
        );
        let compilation = crate::compile(&source, "test");
        prop_assume!(compilation.board().is_some());
        let start = State::new(compilation.board().unwrap());
        let dogs = Colour::new(0);
        let expected = is_reachable(&start, dogs);
        if let Some(mut search) = BackwardSearch::new(&start, dogs, usize::MAX) {
            let found = search.run(&mut Meter::new(&unlimited())).unwrap();
            let is_won = matches!(
                found,
                Settled::Way(line) if Answer::replayed(&start, dogs, &line).is_some()
            );
            prop_assert_eq!(is_won, expected);
        }
        let value = if expected { Value::Win } else { Value::Loss };
        prop_assert_eq!(can_win(&start, dogs, &unlimited()).value, value);
    }
}

#[test]
fn eight_attackers_have_1304_ways_to_have_won_and_none_to_get_there() {
    let board = board(crate::gallery::find("castle-8").unwrap().source);
    let answer = can_win(&State::new(&board), Colour::new(0), &unlimited());
    assert_eq!(answer.value, Value::Loss);
    assert!(english_reason(&answer).contains("backward from the 1304 positions"));
}
