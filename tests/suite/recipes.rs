//! Each recipe in docs/recipes.md does what its text says.

use totike::{Board, Game};

use crate::support::board;

const PAGE: &str = include_str!("../../docs/recipes.md");

/// What holds after a recipe's moves.
enum Then {
    Empty(&'static str),
    Holds(&'static str, &'static str),
    Kind(&'static str, &'static str),
    Refuses(&'static str),
    ToMove(&'static str),
    Wins(&'static str),
}

use Then::{Empty, Holds, Kind, Refuses, ToMove, Wins};

const TRIALS: &[(&str, &str, &[Then])] = &[
    ("Capture by flanking", "a1-a3 b6-b3 c1-c3", &[Empty("b3")]),
    ("Capture by landing", "a1-a2 b4-b3 a2-b3", &[Holds("b3", "light"), Refuses("d4-c3")]),
    ("Capture by enclosing", "a2 a1 b1", &[Empty("a1"), Refuses("a1")]),
    ("A row earns a capture", "a1 a4 b1 b4 c1-take-a4", &[Empty("a4")]),
    ("Captures that must be made", "c2-c3", &[Refuses("a4-a3")]),
    ("Turn marbles over", "c5", &[Holds("c4", "light"), Refuses("a1")]),
    ("A king", "c1-b2 c5-b4 b2-b3 b4-b3", &[Wins("dark")]),
    ("Promotion", "a1-a2 d4-d3 a2-a3 d3-d2 a3-b4", &[Kind("b4", "queen")]),
    ("A ball that both players move", "c1-c2 a5-a4 c3-c4 c4-c3", &[Holds("c3", "ball")]),
    ("Long moves", "a1-a4 b6-a4", &[Holds("a4", "dark"), Refuses("b1-c2")]),
    ("Hop without taking", "b1-b2 a5-a4 a1-c3", &[Holds("b2", "light"), Holds("c3", "light")]),
    ("Place first, then move", "a1 a4 b1 b4 d2 d3 d2-c1", &[Wins("light")]),
    ("Two marbles a turn", "e5 a1-then-a2", &[ToMove("light"), Refuses("b1")]),
    ("Move, then block a cell", "c1-c2-then-c3", &[Holds("c3", "wall"), Refuses("c5-c4-then-a1")]),
    ("A fair opening", "c3 swap", &[Holds("c3", "light"), ToMove("dark"), Refuses("swap")]),
    ("Connect two sides", "c1 a1 c2 a2 c3 a3 c4 a4 c5", &[Wins("light")]),
    ("A goal for each player", "a1-b2 d5-c5 b2-c3 c5-b5 c3-d4 b5-a5 d4-e5", &[Wins("light")]),
    ("Make a pattern", "a1 f6 b1 f5 c1 f4 c2", &[Wins("light")]),
    ("Territory", "c1 e1 c2 e2 c3 e3 c4 e4 c5 e5", &[Wins("light")]),
];

fn recipes() -> impl Iterator<Item = (&'static str, Board)> {
    PAGE.split("\n## ").skip(1).map(|section| {
        let source = section.split("```").nth(1).unwrap().strip_prefix("board\n").unwrap();
        (section.lines().next().unwrap(), board(source))
    })
}

#[test]
fn each_recipe_plays_as_described() {
    assert_eq!(recipes().count(), TRIALS.len());
    for ((title, board), (expected_title, moves, facts)) in recipes().zip(TRIALS) {
        assert_eq!(title, *expected_title);
        let mut game = Game::new(&board);
        for text in moves.split(' ') {
            game.play(text).unwrap_or_else(|illegal| panic!("{title}: {illegal}"));
        }
        for fact in *facts {
            let holds = match *fact {
                Empty(cell) => game.marbles().all(|(filled, _)| filled != cell),
                Holds(cell, colour) => game.marbles().any(|it| it == (cell.to_owned(), colour)),
                Kind(cell, kind) => game.kinds().any(|it| it == (cell.to_owned(), kind)),
                Refuses(text) => game.clone().play(text).is_err(),
                ToMove(player) => game.to_move() == Some(player),
                Wins(player) => game.outcome().is_some_and(|end| end.winner == Some(player)),
            };
            assert!(holds, "{title}");
        }
    }
}
