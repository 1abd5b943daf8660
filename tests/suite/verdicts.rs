//! A playtest says no more than its figures bear.

use serde_json::{Value, json};

use crate::support::Desk;

const NOUGHTS: &str = "layout square 3 x 3\nmove place\nwin when line 3";
const FOUR: &str = "layout square 7 x 6\narrows south";

/// The JSON, and all the words of the terminal and the report.
fn playtest(source: &str, flags: &str) -> (Value, String) {
    let desk = Desk::new();
    desk.write("b.board", source);
    let run = |more: &str| desk.line(&format!("playtest b.board {flags} {more}"));
    let words = run("--report r.html").out + &desk.read("r.html");
    (run("--json").json().remove(0), words.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn check(words: &str, said: &[&str], unsaid: &[&str]) {
    let shown = &words[..words.find("<!doctype").unwrap()];
    for phrase in said {
        assert!(words.contains(phrase), "no {phrase:?} in {shown}");
    }
    for phrase in unsaid {
        assert!(!words.contains(phrase), "{phrase:?} in {shown}");
    }
}

#[test]
fn a_drawn_game_is_not_one_sided() {
    let (_, words) = playtest(NOUGHTS, "--games 400");
    check(
        &words,
        &["Most games are drawn", "Too few games had a winner"],
        &["one-sided", "edge", "is fair"],
    );
}

/// Of random games, the first player wins 58.5% and the second 28.8%, and the middle is the best
/// opening.
#[test]
fn what_the_figures_do_bear_is_said() {
    let (_, words) = playtest(NOUGHTS, "--agent random --games 5000");
    check(
        &words,
        &["one-sided", "Most games have a winner", "very short", "of the games after b2"],
        &["stood"],
    );
}

#[test]
fn games_that_are_cut_off_prove_nothing() {
    for limit in [7, 17] {
        let (_, words) = playtest(FOUR, &format!("--agent random --max-plies {limit}"));
        let unsaid =
            ["one-sided", "edge", "drag", "have a winner", "short", "typical", "matters", "stood"];
        check(
            &words,
            &["Too many games were unfinished", &format!("limit of {limit} plies")],
            &unsaid,
        );
    }
}

#[test]
fn one_game_is_only_told() {
    let (report, words) = playtest(FOUR, "--games 1 --level 1");
    assert_eq!(report["verdict"].as_array().unwrap().len(), 1);
    check(
        &words,
        &["1 game is too few to judge by"],
        &["Most", "stood", " 1 games", "1 different", "average"],
    );
}

#[test]
fn a_try_that_is_cut_off_has_not_failed() {
    let walk = "layout square 9 x 9\nplayers peg\nstart peg in a1\nmove step\nwin when reach i9";
    let (report, words) = playtest(walk, "--agent random --games 50 --max-plies 5");
    let cut_off = format!("{} were cut off after 5 moves", report["unfinished"]);
    check(&words, &["50 tries", &cut_off], &["solved in", "None of", "won by", "games"]);
}

#[test]
fn setup_is_not_play() {
    let source = "layout square 5 x 5\nsetup 6 in rows 1 to 3\nmove place in e5\nwin when reach e5";
    let (report, words) = playtest(source, "--agent random --games 50 --max-plies 3");
    let figures = ["mean_plies", "longest", "mean_setup_plies", "mean_branching", "unfinished"]
        .map(|name| &report[name]);
    assert_eq!(json!(figures), json!([1.0, 1, 12.0, 1.0, 0]));
    check(
        &words,
        &["very short: typically 1 move in all after the setup", "length 1 ply"],
        &["1 plies"],
    );
}

/// On one ring every cell is like every other, yet the best of 60 is often far above the worst.
#[test]
fn openings_that_are_all_alike_do_not_matter() {
    let desk = Desk::new();
    desk.write("ring.board", "layout rings 1 x 60\nmove place\nwin when line 3");
    for seed in 1..=10 {
        let line = format!("playtest ring.board --agent random --games 30000 --seed {seed}");
        let run = desk.line(&line);
        assert!(run.code == 0 && !run.out.contains("first move matters"), "{}{}", run.out, run.err);
    }
}
