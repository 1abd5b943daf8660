//! Positions given as column digits.

use serde_json::{Value, json};

use crate::support::Desk;

fn marbles(desk: &Desk, board: &str, moves: &str) -> Result<Value, String> {
    let run = desk.run(&["moves", board, "--moves", moves, "--json"]);
    if run.code == 0 { Ok(run.json()[0]["marbles"].clone()) } else { Err(run.err) }
}

#[test]
fn digits_are_columns_with_or_without_a_score() {
    let desk = Desk::new();
    let expected = json!({ "c1": "yellow", "d1": "red", "e1": "red", "d2": "yellow" });
    for moves in [
        "4453",
        "4453 -2",
        "4453\t2",
        "4453,18",
        "4453 +3",
        "4453 −2",
        "4 4 5 3",
        "44 e1 3",
        "d1 d2 53",
    ] {
        assert_eq!(marbles(&desk, "connect-four", moves).as_ref(), Ok(&expected), "{moves}");
    }
    desk.write("up.board", "layout square 3 x 4\narrows north");
    assert_eq!(
        marbles(&desk, "up.board", "331"),
        Ok(json!({ "c4": "light", "c3": "dark", "a4": "light" }))
    );
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_the_cause() {
    let desk = Desk::new();
    let four = "layout square 7 x 6\narrows south";
    for (source, moves, cause) in [
        (four, "7 2", "write 72 or 7"),
        (four, "44 53", "as one word"),
        (four, "4453 1 2", "as one word"),
        (four, "4450", "move 4, `0`, is illegal: the columns are numbered from 1 to 7"),
        (four, "8", "numbered from 1 to 7"),
        (four, "4444444", "move 7, `4`, is illegal: column 4 is full"),
        (four, "12121211", "already over"),
        (&format!("{four}\nmove roll\nmove place"), "4", "several moves"),
        (&format!("{four}\nneutral stone\nstart stone in d3"), "4", "d1 and d4"),
        ("layout square 12 x 6\narrows south", "12", "12 columns"),
        ("layout square 6 x 7\narrows west", "4", "column a is not"),
        ("layout square 3 x 3\nmove place\nwin when line 3", "5", "no marble is rolled"),
        ("layout square 5 x 4\narrows south\nremove column a", "1", "column a is not"),
    ] {
        desk.write("b.board", source);
        let refusal = marbles(&desk, "b.board", moves).unwrap_err();
        assert!(refusal.contains(cause), "{moves}: {refusal}");
    }
}

#[test]
fn a_batch_takes_a_number_after_the_digits_for_a_score() {
    let desk = Desk::new();
    desk.write("b.board", "layout square 4 x 3\narrows south\nwin when line 3");
    let answers = |input| {
        let run = desk.feed(&["solve", "b.board", "--batch"], input);
        (run.code, run.out)
    };
    assert_eq!(
        answers("\u{FEFF}1122 4\r\n1 2\r\n223 -4\r\n19 0\r\n"),
        answers("a1 a2 b1 b2\na1\nb1 b2 c1\nz9\n")
    );
}

#[test]
fn a_game_is_saved_by_the_names_of_its_moves() {
    let desk = Desk::new();
    desk.feed(&["play", "connect-four", "--moves", "44", "--save", "g.json"], "5\n3 3\n");
    assert!(desk.read("g.json").contains(r#"["d1","d2","e1","c1","c2"]"#));
}
