//! The values of classic games, as `solve` finds them from the rules alone.

use serde_json::{Value, json};

use crate::support::Desk;

fn solve(desk: &Desk, arguments: &str) -> Vec<Value> {
    let arguments: Vec<&str> =
        ["solve", "--json"].into_iter().chain(arguments.split(' ')).collect();
    desk.run(&arguments).json()
}

fn value(arguments: &str) -> Value {
    solve(&Desk::new(), arguments)[0]["value"].clone()
}

fn winning_openings(board: &str) -> Vec<String> {
    let answers = solve(&Desk::new(), &format!("{board} --each-move --weak"));
    assert!(answers.iter().all(|answer| answer["value"] == "win" || answer["value"] == "loss"));
    let winning = answers.iter().filter(|answer| answer["value"] == "win");
    let mut cells: Vec<_> = winning.map(|answer| answer["move"].as_str().unwrap().into()).collect();
    cells.sort();
    cells
}

#[test]
fn hex_on_four_by_four_is_won_from_the_short_diagonal_only() {
    assert_eq!(winning_openings("hex --variant small"), ["a4", "b3", "c2", "d1"]);
}

/// From HexWiki.
#[test]
fn y_of_side_five_is_won_from_the_three_inner_cells_only() {
    assert_eq!(winning_openings("y"), ["b2", "b3", "c2"]);
}

#[test]
fn reversi_on_four_by_four_is_won_by_the_second_player() {
    assert_eq!(value("reversi --variant tiny"), "loss");
}

#[test]
fn clobber_on_four_by_five_is_won_by_the_first_player() {
    let desk = Desk::new();
    let rows = "l d l d l\nd l d l d\n".repeat(2);
    desk.write(
        "small.board",
        format!("layout square 5 x 4\nstart {{\n{rows}}}\nmove step, onto enemy\nlose when stuck"),
    );
    assert_eq!(solve(&desk, "small.board --weak")[0]["value"], "win");
}

#[test]
fn mu_torere_is_a_draw() {
    assert_eq!(value("mu-torere"), "draw");
}

/// The lengths are those of edoannunziata/jardin.
#[test]
fn the_hounds_win_in_23_plies_moving_first_and_in_24_moving_second() {
    let desk = Desk::new();
    let source = totike::gallery::find("hare-and-hounds").unwrap().source;
    desk.write("second.board", format!("{source}\nfirst hare"));
    let results = ["hare-and-hounds", "second.board"].map(|board| {
        let answer = &solve(&desk, board)[0];
        json!([answer["value"], answer["plies"]])
    });
    assert_eq!(results, [json!(["win", 23]), json!(["loss", 24])]);
}

#[test]
#[ignore = "slow, and the board's own claim says the same"]
fn neutreeko_is_a_draw() {
    assert_eq!(value("neutreeko"), "draw");
}
