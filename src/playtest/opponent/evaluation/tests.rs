//! The evaluation against plain counts, and on pairs of positions of which one is clearly better.

use super::connection::{Distances, Ground, nearness};
use super::*;
use crate::board::{Cell, Condition, Marbles};
use crate::engine::holds;
use crate::playtest::Dice;
use crate::playtest::random_turn::RandomTurns;
use crate::playtest::tests::board;

fn first_players_lead(source: &str) -> i32 {
    let board = board(source);
    let state = State::new(&board);
    Reading::new(&Evaluation::new(&board), &state).worths(&state).lead(&state, Colour::new(0))
}

#[test]
fn it_prefers_what_the_rules_make_better() {
    let hex = "hex rhombus 5 x 5\nmove place\nplayer light { win when connect row 1, row 5 }";
    let go = "square 5 x 5\nmove place\ntake enclosed\nwin when taken 1\nstart dark in c3";
    let kings = "square 6 x 6\nmove step forward\nkind king { move step any }\n\
                 promote to king in far row\nlose when stuck\nstart dark in f6";
    let amazons = "square 5 x 5\nneutral arrow\nlose when stuck\nstart light in a3\n\
                   start dark in e3\nmove step any, then spread any with arrow, same marble";
    let escape = "square 7 x 7\nkind king { move step, distance any }\nmove step\n\
                  start dark in d7\nplayer light { win when reach a1 with king }";
    let square = "square 5 x 5\nmove place\nwin when shape {\no o\no o\n}";
    let gather = "square 6 x 6\nmove step any\nwin when one group\nstart dark in f6 + a6";
    let land = "square 5 x 5\nmove place\nscore territory\nstart dark in e3";
    let three = "square 5 x 5\nmove place";
    for (rules, better, worse) in [
        (hex, "start light in c2:c3", "start light in b3:c3"),
        (go, "start light in b3 + d3 + c2", "start light in b4 + d4 + b2"),
        (kings, "start light king in b3", "start light in b3"),
        (kings, "start light in b5", "start light in b2"),
        (amazons, "start arrow in d1:d5", "start arrow in b1:b5"),
        (
            escape,
            "start light king in a5\nstart light in c3",
            "start light king in c3\nstart light in a5",
        ),
        (square, "start light in b2:c2 + b3", "start light in b2:d2"),
        (gather, "start light in b2 + d2", "start light in b2 + e4"),
        (land, "start light in c3", "start light in a1"),
        (
            "hex 3\nmove place\nwin when ring",
            "start light in c2 + d2 + d3",
            "start light in c2 + e3 + b4",
        ),
        (three, "win when line 4\nstart light in b3:c3", "win when line 4\nstart light in b3 + c1"),
        (
            three,
            "lose when line 4\nstart light in b3 + c1",
            "lose when line 4\nstart light in b3:c3",
        ),
    ] {
        let lead = |start| first_players_lead(&format!("layout {rules}\n{start}"));
        assert!(lead(better) > lead(worse), "{rules}\n{better}");
    }
}

#[test]
fn a_reading_that_follows_a_game_and_takes_it_back_is_that_of_a_new_one() {
    let mut dice = Dice::new(2, 0);
    for name in
        ["pentago", "pente", "teeko", "nine-mens-morris", "draughts-english", "reversi", "kuba"]
    {
        let board = board(name);
        let evaluation = Evaluation::new(&board);
        let mut state = State::new(&board);
        let mut reading = Reading::new(&evaluation, &state);
        let mut earlier = Vec::new();
        while let Some(played) = RandomTurns::default().pick(&state, &mut dice).unwrap()
            && earlier.len() < 80
        {
            earlier.push(reading.worths(&state));
            state.make(&played);
            reading.follow(state.last_motions());
            assert_eq!(
                reading.worths(&state),
                Reading::new(&evaluation, &state).worths(&state),
                "{name}"
            );
        }
        while let Some(worths) = earlier.pop() {
            reading.retract(state.last_motions());
            state.undo();
            assert_eq!(reading.worths(&state), worths, "{name}");
        }
    }
}

/// The fewest marbles that meet a condition, by trying every set of empty cells.
fn fewest_to_add(board: &Board, marbles: &[Option<Piece>], condition: &Condition) -> Option<u32> {
    let seat = Colour::new(0);
    let empty: Vec<Cell> =
        board.grid().cells().filter(|it| marbles[it.index()].is_none()).collect();
    let is_enough = |&set: &u32| {
        let mut marbles = marbles.to_vec();
        for place in Bits([set.into()]).iter() {
            marbles[empty[place].index()] = Some(Piece::plain(seat));
        }
        holds(board, State::arranged(board, &marbles, seat).position(), seat, condition)
    };
    (0..1 << empty.len()).filter(is_enough).map(u32::count_ones).min()
}

#[test]
fn a_connection_lacks_as_many_marbles_as_trying_every_way_shows() {
    let mut dice = Dice::new(6, 0);
    let seat = Colour::new(0);
    for rules in [
        "hex rhombus 4 x 4\nwin when connect row 1, row 4",
        "hex triangle 5\nwin when connect row 1, column a, e1 + d2 + c3 + b4 + a5",
        "square 4 x 4\nwin when connect 2 of a1, d1, b4",
    ] {
        let board = board(&format!("layout {rules}\nmove place"));
        let condition = &board.player(seat).wins[0][0];
        let Condition::Connect { count, regions, along } = condition else { panic!("{rules}") };
        for _ in 0..25 {
            let mut marbles = vec![None; board.grid().len()];
            marbles[..5].fill(Some(Piece::plain(seat)));
            marbles[5..8].fill(Some(Piece::plain(Colour::new(1))));
            dice.shuffle(&mut marbles);
            let state = State::arranged(&board, &marbles, seat);
            let ground =
                Ground::<1>::new(&board, state.position(), Marbles::of_colour(seat), *along);
            let nearness = nearness(&ground, *count, regions, &mut Distances::default());
            let missing = -nearness.div_euclid(i64::from(MARBLE / 2)) as u32;
            let expected = fewest_to_add(&board, &marbles, condition);
            assert_eq!(
                Some(missing).filter(|&missing| missing < 100),
                expected,
                "{rules} {marbles:?}"
            );
        }
    }
}
