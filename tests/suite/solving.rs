//! `solve`, and claims in `check`.

use serde_json::{Value, json};

use crate::support::Desk;

const NOUGHTS: &str = "layout square 3 x 3\nmove place\nwin when line 3\n";

fn fields(answers: &[Value], name: &str) -> Vec<Value> {
    answers.iter().map(|answer| answer[name].clone()).collect()
}

#[test]
fn a_win_is_told_in_words_and_its_line_ends_in_that_win() {
    let desk = Desk::new();
    assert!(
        desk.run(&["solve", "totike-inward"])
            .out
            .starts_with("light wins in 8 more of their moves; play ")
    );
    let answer = &desk.run(&["solve", "totike-inward", "--json"]).json()[0];
    let line: Vec<&str> =
        answer["line"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect();
    let end =
        &desk.run(&["moves", "totike-inward", "--moves", &line.join(" "), "--json"]).json()[0];
    assert_eq!((line.len(), &end["outcome"]["winner"]), (15, &json!("light")));
    assert!(
        desk.run(&["solve", "totike-inward", "--weak", "--json"]).json()[0].get("plies").is_none()
    );
}

#[test]
fn only_the_middle_answers_a_corner_in_noughts_and_crosses() {
    let desk = Desk::new();
    desk.write("n.board", NOUGHTS);
    let answers = desk.run(&["solve", "n.board", "--moves", "a1", "--each-move", "--json"]).json();
    let holding: Vec<_> = answers
        .iter()
        .filter(|answer| answer["value"] != "loss")
        .map(|answer| &answer["move"])
        .collect();
    assert_eq!((answers.len(), holding), (8, vec![&json!("b2")]));
}

#[test]
fn a_batch_answers_every_line_in_turn() {
    let desk = Desk::new();
    desk.write("n.board", NOUGHTS);
    let run =
        desk.feed(&["solve", "n.board", "--batch", "--json"], "a1 b1\na1 a1\n\na1 b1 a2 b2\n");
    assert_eq!(
        (run.code, fields(&run.json(), "value")),
        (1, vec![json!("win"), json!(null), json!("draw"), json!("win")])
    );
    assert!(run.json()[3]["plies"] == 1 && run.json()[3].get("line").is_none());
}

/// The position class allows a finish from 16 of the French board's 37 cells.
#[test]
fn the_french_board_is_solvable_from_just_the_cells_that_its_class_allows() {
    let answers =
        Desk::new().run(&["solve", "solitaire-french", "--each-vacancy", "--json"]).json();
    let centre = answers.iter().find(|answer| answer["vacancy"] == "d4").unwrap();
    assert!(
        centre["value"] == "unsolvable"
            && centre["reason"].as_str().unwrap().starts_with("Position class")
    );
    assert_eq!(
        (answers.len(), answers.iter().filter(|answer| answer["value"] == "solvable").count()),
        (37, 16)
    );
}

#[test]
fn a_search_without_time_is_unknown_and_no_failure() {
    for name in ["totike-outward", "abalone", "totike-three"] {
        let run = Desk::new().run(&["solve", name, "--time", "0", "--memory", "1", "--json"]);
        assert_eq!((run.code, &run.json()[0]["value"]), (0, &json!("unknown")));
        assert!(run.json()[0]["reason"].as_str().unwrap().contains("no forced win within"));
    }
}

#[test]
fn a_solution_is_drawn_a_move_to_a_diagram() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["solve", "solitaire-english", "--sheet", "s.svg"]).code, 0);
    assert!(desk.read("s.svg").contains(">31. ") && !desk.path("s-2.svg").exists());
}

#[test]
fn claims_are_proven_refuted_or_conjectures() {
    let desk = Desk::new();
    desk.write(
        "n.board",
        format!("{NOUGHTS}claim draw\nclaim light wins\nclaim dark can win\nclaim dark cannot win"),
    );
    let run = desk.run(&["check", "n.board", "--json"]);
    let verdicts = fields(run.json()[0]["claims"].as_array().unwrap(), "verdict");
    assert_eq!((run.code, json!(verdicts)), (1, json!(["proven", "refuted", "proven", "refuted"])));
    let brief = desk.run(&["check", "totike-inward", "--budget", "100", "--json"]);
    assert_eq!((brief.code, &brief.json()[0]["claims"][0]["verdict"]), (0, &json!("conjecture")));
}
