//! `solve --depth`, `solve --proof` and `verify`.

use serde_json::{Value, json};

use crate::support::{Desk, files_in};

const NOUGHTS: &str = "layout square 3 x 3\nmove place\nwin when line 3\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("n.board", NOUGHTS);
    desk
}

fn answer(desk: &Desk, line: &str) -> Value {
    desk.line(&format!("{line} --json")).json().remove(0)
}

#[test]
fn a_depth_tells_a_win_from_none_and_from_a_search_cut_short() {
    let desk = desk();
    let ask = |line: &str| {
        let answer = answer(&desk, &format!("solve {line}"));
        json!([answer["value"], answer["plies"], answer["complete"]])
    };
    let none = json!(["unknown", null, true]);
    assert_eq!(ask("n --moves a1,b1 --depth 5"), json!(["win", 5, true]));
    assert_eq!(ask("n --moves a1,b1,a2 --depth 4 --weak"), json!(["loss", 4, true]));
    assert_eq!(ask("n --moves a1,b1 --depth 4"), none);
    assert_eq!(ask("n --moves a1,b1,a2,b2 --depth 0"), none);
    assert_eq!(ask("n --depth 99999999999"), none);
    assert_eq!(ask("mu-torere --depth 99999999999"), none);
    assert_eq!(ask("solitaire-english --depth 30"), none);
    assert_eq!(ask("abalone --depth 40 --time 0"), json!(["unknown", null, false]));
    assert_eq!(desk.line("solve n --depth 8").out, "no forced win within 8 plies\n");
}

#[test]
fn each_move_is_one_ply_of_the_depth() {
    let desk = desk();
    let decided = |depth: u32| -> Vec<Value> {
        let run =
            desk.line(&format!("solve n --moves a1,b1,a2,b2 --each-move --json --depth {depth}"));
        let decided = run.json().into_iter().filter(|answer| answer["value"] != "unknown");
        decided.map(|answer| json!([answer["move"], answer["plies"]])).collect()
    };
    assert_eq!(decided(0), [] as [Value; 0]);
    assert_eq!(decided(1), [json!(["a3", 1])]);
    assert_eq!(decided(2), [("a3", 1), ("c1", 2), ("c2", 2), ("c3", 2)].map(|it| json!(it)));
}

#[test]
fn each_kind_of_verdict_has_a_proof_that_is_accepted() {
    let desk = desk();
    for (question, claim, method) in [
        ("n", "light draws", "strategy"),
        ("n --moves a1,b1,a2", "light wins within 4", "strategy"),
        ("n --moves a1,b1 --depth 4", "light undecided within 4", "strategy"),
        ("hare-and-hounds", "hounds wins within 23", "strategy"),
        ("reversi --variant tiny", "white wins within 11", "strategy"),
        ("solitaire-english", "solvable within 31", "solution"),
        ("solitaire-english --depth 30", "unsolvable within 30", "invariants"),
        ("solitaire-7x7", "unsolvable", "invariants"),
        ("army-row-5", "unsolvable", "invariants"),
    ] {
        let written = &answer(&desk, &format!("solve {question} --proof p"))["proof"];
        let checked = answer(&desk, "verify p");
        assert_eq!(
            [&written["written"], &checked["ok"]],
            [&json!("p"), &json!(true)],
            "{question}"
        );
        for record in [written, &checked] {
            assert_eq!([&record["claim"], &record["method"]], [claim, method], "{question}");
        }
    }
}

#[test]
fn a_damaged_proof_is_refused_with_the_position_that_fails() {
    let desk = desk();
    desk.line("solve n --moves b2 --proof p");
    let proof = desk.read("p");
    let lines: Vec<&str> = proof.split_inclusive('\n').collect();
    for removed in 0..lines.len() {
        desk.write("q", [&lines[..removed], &lines[removed + 1..]].concat().concat());
        assert_eq!(desk.line("verify q").code, 1, "without line {removed}");
    }

    desk.write("q", proof.replace("moves b2", "moves b2 b2"));
    let refusal = answer(&desk, "verify q");
    assert_eq!(
        json!([refusal["ok"], refusal["line"], refusal["moves"]]),
        json!([false, 3, ["b2"]])
    );
    desk.write("q", proof.replacen(r#""n""#, r#""Chess""#, 1));
    assert!(desk.line("verify q").err.contains("checksum"));
    desk.write("q", proof.replace("totike-proof 1", "totike-proof 2"));
    assert!(desk.line("verify q").err.contains("newer totike"));
    desk.write("q", "");
    assert_eq!([desk.line("verify q").code, desk.line("verify missing").code], [1, 2]);
    desk.write("q", format!("\u{FEFF}{}", proof.replace('\n', "\r\n")));
    assert_eq!(desk.line("verify q").code, 0);
    desk.write("q", proof.replace('\n', " \n").trim_end());
    assert_eq!(desk.line("verify q").code, 0);
    for lost in 2.."end 00000000\n".len() {
        desk.write("q", &proof[..proof.len() - lost]);
        assert_eq!(desk.line("verify q").code, 1, "without {lost} bytes");
    }
    desk.write("q", proof.replace('\n', "\r"));
    assert!(desk.line("verify q").err.contains("CR alone"));
}

#[test]
fn a_proof_can_be_held_to_a_board() {
    let desk = desk();
    desk.write("renamed.board", format!("board \"Noughts\"\n{NOUGHTS}claim draw"));
    desk.write("other.board", format!("{NOUGHTS}draw after 8 moves"));
    desk.line("solve n --proof p");
    let code = |flags: &str| desk.line(&format!("verify p {flags}")).code;
    assert_eq!(["--board renamed", "--board other", "--variant tiny"].map(code), [0, 1, 2]);
}

#[test]
fn without_a_proof_there_is_still_a_verdict_and_no_file() {
    let desk = desk();
    for (question, value, reason) in
        [("n --memory 0", "draw", "--memory"), ("abalone --time 0", "unknown", "no verdict")]
    {
        let answer = answer(&desk, &format!("solve {question} --proof p"));
        assert_eq!([&answer["value"], &answer["proof"]["written"]], [&json!(value), &Value::Null]);
        assert!(answer["proof"]["reason"].as_str().unwrap().contains(reason), "{answer}");
        assert!(!desk.path("p").exists());
    }
}

#[test]
fn a_proof_replaces_only_a_proof() {
    let desk = desk();
    assert_eq!(desk.line("solve n --proof n.board").code, 2);
    assert_eq!(desk.read("n.board"), NOUGHTS);
    assert_eq!(desk.line("solve n --proof p").code, 0);
    assert_eq!(desk.line("solve n --moves a1,b1 --sheet p").code, 2);
    assert_eq!(desk.line("solve n --moves a1,b1 --proof p").code, 0);
    assert!(desk.line("verify p").out.starts_with("Proven: light can force a win within 5 plies."));
}

/// Never change one of these files.
#[test]
fn proofs_of_the_first_version_are_still_accepted() {
    for path in files_in("tests/fixtures/proof-1", "proof") {
        let run = Desk::new().run(&["verify", path.to_str().unwrap()]);
        assert_eq!(run.code, 0, "{}", run.err);
    }
}

#[test]
fn the_verifier_uses_none_of_the_searches() {
    let allowed = ["board::", "engine::", "limits", "messages::"];
    for path in files_in("src/proof", "rs").iter().filter(|path| !path.ends_with("tests.rs")) {
        let code = std::fs::read_to_string(path).unwrap();
        assert!(!code.contains("super::super") && !code.contains(".solve("), "{}", path.display());
        for used in code.split("crate::").skip(1) {
            assert!(allowed.iter().any(|module| used.starts_with(module)), "{}", path.display());
        }
    }
}

/// Five mice need six moves each, which is too long for deepening and too wide for a listing.
#[test]
fn a_long_hunt_is_won_by_a_strategy_that_the_verifier_accepts() {
    let desk = desk();
    desk.write(
        "mice.board",
        "layout square 8 x 8\nplayers cat, mice\nstart mice in a2:e2\n\
         player cat {\nsetup 1 in g1:h1\nmove step east west\nmove jump north\n}\n\
         player mice {\nmove step north east west\nwin when fill a8:e8\n}\n",
    );
    let solved = answer(&desk, "solve mice --weak --proof mice.proof");
    assert_eq!(solved["value"], "loss");
    assert!(solved["line"].as_array().unwrap().len() >= 60);
    let verified = desk.line("verify mice.proof --board mice");
    assert!(verified.out.starts_with("Proven: mice can force a win"), "{}", verified.out);
}
