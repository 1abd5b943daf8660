//! Kinds, turns in parts and the swap rule, on the command line.

use serde_json::{Value, json};

use crate::support::{Desk, Run};

const CROWNING: &str = "layout square 2 x 3\nstart light in a2\nstart dark in b3\nmove step forward\n\
                        promote to king in far row\nkind king { move step }\nlose when stuck";
const ARCHERS: &str = "layout square 4 x 4\nneutral wall\nstart light in a1\nstart dark in d4\n\
                       move step any, then spread any with wall, same marble\nlose when stuck";
const ONE_OR_TWO: &str = "layout square 4 x 4\nmove place\nmove place, then place";
const SWAPPING: &str = "layout square 3 x 3\nmove place\nwin when line 3\nswap";

fn desk_with(source: &str) -> Desk {
    let desk = Desk::new();
    desk.write("g.board", source);
    desk
}

fn position(source: &str, moves: &str) -> Value {
    desk_with(source).run(&["moves", "g", "--moves", moves, "--json"]).json().remove(0)
}

/// What the command says to some lines, and the moves that it has saved after them.
fn sitting(source: &str, flags: &[&str], lines: &str) -> (Run, Value) {
    let desk = desk_with(source);
    let run = desk.feed(&[&["play", "g", "--save", "g.game.json"], flags].concat(), lines);
    let saved: Value = serde_json::from_str(&desk.read("g.game.json")).unwrap();
    assert_eq!((run.code, desk.line("play g.game.json").code), (0, 0), "{}", run.err);
    (run, saved["moves"].clone())
}

#[test]
fn kinds_stand_beside_every_marbles_but_only_on_a_board_with_kinds() {
    let start = position(CROWNING, "");
    assert_eq!(start["kinds"], json!({}));
    let marbles = json!({"a3": "light", "b3": "dark"});
    assert_eq!(
        start["moves"],
        json!([{"move": "a2-a3", "marbles": marbles, "kinds": {"a3": "king"}}])
    );
    assert_eq!(position(CROWNING, "a2-a3")["kinds"], json!({"a3": "king"}));
    assert!(!position(SWAPPING, "a1").to_string().contains("kinds"));
}

#[test]
fn the_screen_shows_kinds() {
    let screen = desk_with(CROWNING).line("moves g --moves a2-a3").out;
    assert!(screen.contains("3 [LK] D") && screen.contains(" LK  light king: 1 of"), "{screen}");
}

#[test]
fn the_key_says_where_each_player_is_going() {
    let hex = Desk::new().line("moves hex --variant small").out;
    assert!(hex.contains("black must connect a1–d1 and a4–d4"), "{hex}");
    assert!(hex.contains("white must connect a1–a4 and d1–d4"), "{hex}");
    let hunt = Desk::new().line("moves hare-and-hounds").out;
    assert!(hunt.contains("hounds: 3 on the board, forward is →"), "{hunt}");
}

#[test]
fn swapped_is_there_from_the_swap_on() {
    for moves in ["", "a1", "a1 b1"] {
        assert_eq!(position(SWAPPING, moves).get("swapped"), None, "{moves}");
    }
    let swapped = position(SWAPPING, "a1 swap");
    assert_eq!([&swapped["swapped"], &swapped["to_move"]], [&json!(true), &json!("dark")]);
    let over = position(SWAPPING, "a1 swap b1 a2 b2 a3");
    assert_eq!([&over["swapped"], &over["outcome"]["winner"]], [&json!(true), &json!("light")]);
}

#[test]
fn the_swap_is_offered_and_read_in_each_language() {
    for (language, word) in [("en", "swap"), ("hu", "csere")] {
        let (run, moves) = sitting(SWAPPING, &["--lang", language], &format!("b2\n{word}\n"));
        assert!(run.out.contains(&format!("`{word}`")), "{}", run.out);
        assert_eq!(moves, json!(["b2", "swap"]));
    }
}

#[test]
fn the_computer_follows_its_person_through_a_swap() {
    let (run, moves) = sitting(SWAPPING, &["--computer", "light", "--seed", "1"], "swap\n");
    assert_eq!(moves.as_array().unwrap().len(), 3);
    assert!(run.out.contains("dark plays") && run.out.ends_with("light to move.\n"), "{}", run.out);
}

#[test]
fn a_turn_is_the_same_however_its_parts_are_typed() {
    for lines in [
        "a1-b2-then-c3",
        "a1-b2\nc3",
        "a1-b2 c3",
        "A1-B2 then C3",
        "a1-b2-then\nc3",
        "a1-a2\nundo\na1-b2\nd1\nc3",
        "a1-a2\na1-b2-then-c3",
        "a1-b2\ndone\nc3\nd4-d3",
    ] {
        assert_eq!(sitting(ARCHERS, &[], lines).1, json!(["a1-b2-then-c3"]), "{lines}");
    }
}

#[test]
fn the_board_and_the_next_parts_are_shown_in_the_middle_of_a_turn() {
    let (run, moves) = sitting(ARCHERS, &[], "moves\na1-a2\nmoves\nmoves b3\n");
    for expected in [
        "3 ways to begin the turn: a1-a2 a1-b1 a1-b2",
        "2 [L] ·",
        "light has played a1-a2, and the turn goes on.",
        "5 ways to go on: a1 a3 b1 b2 b3",
        "1 way to go on: b3",
    ] {
        assert!(run.out.contains(expected), "{expected}\n{}", run.out);
    }
    assert_eq!(moves, json!([]));
}

#[test]
fn a_script_ends_a_turn_that_may_end_unless_it_says_then() {
    assert_eq!(sitting(ONE_OR_TWO, &[], "a1\nb1\n").1, json!(["a1", "b1"]));
    assert_eq!(sitting(ONE_OR_TWO, &[], "a1 then\nb1\n").1, json!(["a1-then-b1"]));
    assert_eq!(sitting(ONE_OR_TWO, &[], "a1 then\ndone\nb1\n").1, json!(["a1", "b1"]));
}

#[test]
fn a_listed_move_comes_before_a_part_of_the_same_name() {
    let source = "layout square 4 x 1\nneutral stone\nmove place with stone\nmove place, then place\nscore most";
    assert_eq!(sitting(source, &[], "a1\n").1, json!(["a1"]));
    assert_eq!(sitting(source, &[], "a1 then\nb1\n").1, json!(["a1-then-b1"]));
    assert!(sitting(source, &[], "moves a1\n").0.out.contains("the turn: a1-then"));
}

#[test]
fn json_has_only_whole_turns() {
    let (run, _) = sitting(ARCHERS, &["--json"], "a1-b2\nc3\n");
    let turns: Vec<Value> = run.json().iter().map(|shown| shown["to_move"].clone()).collect();
    assert_eq!(turns, ["light", "dark"]);
    assert_eq!(desk_with(ARCHERS).line("moves g --moves a1-b2").code, 1);
}

/// There would be some eight million whole turns.
#[test]
fn playing_never_lists_whole_turns() {
    let source =
        "layout square 11 x 11\nmove place, then place, then place, then place\nwin when line 9";
    let (run, moves) = sitting(source, &[], "moves\nb1\na1\nmoves\nc1 d1\n");
    assert!(run.out.contains("121 ways to begin") && run.out.contains("119 ways to go on"));
    assert_eq!(moves.as_array().unwrap().len(), 1);
}
