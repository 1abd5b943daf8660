//! The opponent on the classic games: its strength, its turns in parts, and the swap.

use super::*;
use crate::Game;
use crate::board::Colour;
use crate::engine::{MoveList, TurnList};
use crate::playtest::tests::{board, playtest};
use crate::solve::{Budget, Question, Solver, Value};

/// Those that are not known to be draws.
const CLASSICS: [&str; 21] = [
    "amazons",
    "atari-go",
    "ataxx",
    "bagh-chal",
    "brandubh",
    "breakthrough",
    "clobber",
    "connect6",
    "draughts-international",
    "halma",
    "hare-and-hounds",
    "havannah",
    "hex",
    "konane",
    "lines-of-action",
    "pentago",
    "pente",
    "reversi",
    "totike-flip",
    "totike-torus",
    "y",
];
const DRAWN_CLASSICS: [&str; 5] =
    ["draughts-english", "mu-torere", "neutreeko", "nine-mens-morris", "teeko"];

fn level(number: u8) -> Agent {
    Agent::Computer(Level::new(number).unwrap())
}

/// The wins of each of two agents, who begin in half of the games each.
fn contest(name: &str, [one, other]: [Agent; 2], games: u64) -> [u64; 2] {
    let board = board(name);
    let wins = |agents: [Agent; 2]| playtest(&board, &agents, games / 2).tally.results().wins;
    let [ahead, behind] = [wins([one, other]), wins([other, one])];
    [ahead[0] + behind[1], ahead[1] + behind[0]]
}

fn game_after<'b>(board: &'b Board, moves: &str) -> Game<'b> {
    let mut game = Game::new(board);
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    game
}

fn after_choice<'b>(state: &State<'b>, agent: Agent, seed: u64) -> State<'b> {
    let line = Opponent::new(state.board()).choose(state, agent, false, &mut Dice::new(seed, 0));
    let mut after = state.clone();
    after.make(&line.unwrap()[0]);
    after
}

#[test]
fn a_quick_level_beats_chance_at_every_sort_of_goal() {
    for name in [
        "amazons",
        "atari-go",
        "ataxx",
        "brandubh",
        "breakthrough",
        "connect6",
        "draughts-english",
        "havannah",
        "hex",
        "lines-of-action",
        "nine-mens-morris",
        "pentago",
        "reversi",
        "teeko",
    ] {
        let [won, _] = contest(name, [level(2), Agent::Random], 6);
        assert!(won >= 5, "{name}: {won}");
    }
}

#[test]
fn a_quick_level_beats_chance_in_mixtures() {
    for rules in [
        "hex rhombus 5 x 5\nsupply 7\nmove place\nmove step\nwin when connect row 1, row 5",
        "square 6 x 6\nmove place\ntake enclosed\nsupply 14\nscore territory",
        "hex 4\nmove place, then place\nsupply 12\nscore largest group",
        "hex 3\nsupply 8\nmove place\nmove fly, when hand empty\nwin when ring",
        "square 5 x 5\nneutral hole\nstart light in c1\nstart dark in c5\n\
         move step any, then place with hole\nlose when stuck",
    ] {
        let [won, _] = contest(&format!("layout {rules}"), [level(2), Agent::Random], 10);
        assert!(won >= 9, "{rules}: {won}");
    }
}

#[test]
fn on_a_tiny_board_it_finds_a_win_that_lies_far_beyond_its_search() {
    let board = board("hare-and-hounds");
    let mut state = State::new(&board);
    while state.ending().is_none() {
        state = after_choice(&state, level(3), 1);
    }
    assert_eq!(state.ending().and_then(|ending| ending.winner), Some(Colour::new(0)));
    // The hounds are known to win in 12 moves.
    assert!(state.position().turn.plies <= 23);
}

/// Run `cargo test --release --lib classics -- --ignored --nocapture`.
#[test]
#[ignore = "slow: some minutes of an optimised build"]
#[allow(clippy::print_stdout)]
fn at_the_classics_level_3_beats_chance_and_level_4_beats_level_2() {
    let mut misses = Vec::new();
    for name in CLASSICS.into_iter().chain(DRAWN_CLASSICS) {
        let [against_chance, _] = contest(name, [level(3), Agent::Random], 40);
        let [won, lost] = contest(name, [level(4), level(2)], 20);
        println!(
            "{name:24}{against_chance:>3} of 40 against chance, {won:>2} to {lost} of 20 against level 2"
        );
        if CLASSICS.contains(&name) && (against_chance < 38 || won <= lost) {
            misses.push(name);
        }
    }
    assert!(misses.is_empty(), "{misses:?}");
}

#[test]
fn with_two_marbles_a_turn_it_finishes_a_four_and_blocks_one_at_both_ends() {
    let board = board("connect6");
    let four = "j10 a1-then-a19 k10-then-l10 s1-then-s19 m10-then-c3";
    for seed in 0..3 {
        let threatened = game_after(&board, four);
        let blocked = after_choice(threatened.state(), level(2), seed);
        assert!(after_choice(&blocked, level(3), seed).ending().is_none());
        let open = game_after(&board, &format!("{four} p4-then-p16"));
        let ending = after_choice(open.state(), level(1), seed).ending();
        assert_eq!(ending.and_then(|ending| ending.winner), Some(Colour::new(0)));
    }
}

#[test]
fn from_the_middle_of_a_turn_it_gives_the_rest() {
    let board = board("amazons");
    let mut state = State::new(&board);
    let mut parts = TurnList::default();
    state.list_parts(&mut parts).unwrap();
    assert!(state.play_part(&parts, parts.get(0).unwrap()));
    let mut rests = MoveList::default();
    state.moves(&mut rests).unwrap();
    for agent in [Agent::Random, level(2)] {
        let line = Opponent::new(&board).choose(&state, agent, false, &mut Dice::new(1, 0));
        assert!(rests.contains(&line.unwrap()[0]));
    }
}

/// One board for each way of thinking, with and without a good first move.
const WITH_SWAP: [&str; 3] = [
    "hex rhombus 3 x 3\nmove place\nplayer light { win when connect row 1, row 3 }\n\
     player dark { win when connect column a, column c }",
    "square 4 x 3\narrows south\nwin when line 3",
    "square 4 x 2\nstart light in a1\nstart dark in d2\nneutral hole\n\
     move step any, then spread with hole, same marble\nlose when stuck",
];

#[test]
fn it_swaps_just_where_the_solver_says_that_the_opening_wins() {
    for rules in WITH_SWAP {
        let plain = board(&format!("layout {rules}"));
        let board = board(&format!("layout {rules}\nswap"));
        for opening in State::new(&board).named_moves().unwrap() {
            let question = Question::exact(Colour::new(0));
            let without = game_after(&plain, &opening.text);
            let answer =
                Solver::default().solve(without.state(), question, &Budget::of_nodes(u64::MAX));
            let after = after_choice(game_after(&board, &opening.text).state(), level(4), 1);
            if answer.value != Value::Draw {
                let is_swapped = after.position().turn.is_swapped();
                assert_eq!(is_swapped, answer.value == Value::Win, "{rules}: {}", opening.text);
            }
        }
    }
}

#[test]
fn on_a_large_board_it_takes_over_the_centre_leaves_a_corner_and_opens_off_centre() {
    let board = board("hex");
    let swaps = |opening| {
        after_choice(game_after(&board, opening).state(), level(3), 1).position().turn.is_swapped()
    };
    assert!(swaps("f6") && !swaps("a1"));
    let opened = after_choice(&State::new(&board), level(3), 1);
    assert!(opened.position().marbles()[board.grid().len() / 2].is_none());
}
