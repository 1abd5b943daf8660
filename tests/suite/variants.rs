//! Variants in the commands.

use serde_json::{Value, json};

use crate::support::{Desk, files_in};

const NOUGHTS: &str = r#"board "Noughts"
layout square 3 x 3
move place
win when line 3
claim draw

variant two {
  about "Two are enough."
  about hu "Kettő is elég."
  win when line 2
  claim light wins
}

variant narrow {
  layout square 3 x 1
}
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("n.board", NOUGHTS);
    desk
}

fn column(records: &[Value], field: &str) -> Value {
    records.iter().map(|record| record[field].clone()).collect()
}

#[test]
fn every_command_plays_the_choice() {
    let desk = desk();
    let first = |line: &str| desk.line(&format!("{line} --json")).json().remove(0);
    assert_eq!(first("check n --variant narrow,two")["winning_lines"], 2);
    assert_eq!(first("count n --variant narrow --depth 1")["sequences"], 3);
    assert_eq!(first("moves n --variant two --moves a1,c3,a2")["outcome"]["winner"], "light");
    assert_eq!(first("play n --variant narrow")["moves"].as_array().unwrap().len(), 3);
    assert_eq!(first("solve n --variant two")["plies"], 3);
    assert_eq!(first("rules n --variant two --variant narrow")["title"], "Noughts (two, narrow)");
    assert_eq!(first("playtest n --variant narrow --games 5")["draws"], 5);
    assert_eq!(first("booklet n --variant two")["boards"], 1);

    let written = first("build n --variant TWO,narrow --format json")["written"].clone();
    assert_eq!(written, json!(["out/n-two-narrow.board.json"]));
    assert_eq!(first("rules out/n-two-narrow.board.json")["title"], "Noughts (two, narrow)");
}

#[test]
fn every_command_refuses_a_wrong_choice() {
    let desk = desk();
    desk.line("build n --format json");
    for command in [
        "check",
        "build",
        "booklet",
        "play",
        "moves",
        "count --depth 1",
        "solve",
        "playtest",
        "invent",
        "puzzles",
        "rules",
    ] {
        for (choice, words) in [
            ("n --variant three", "The board has `two` and `narrow`."),
            ("n --variant two,two", "`two` is chosen twice"),
            ("kuba --variant two", "The board has no variants."),
            ("out/n.board.json --variant two", "a board file has no variants"),
        ] {
            let run = desk.line(&format!("{command} {choice}"));
            assert!(run.code == 2 && run.err.contains(words), "{command} {choice}: {}", run.err);
        }
    }
}

#[test]
fn each_variant_follows_the_board_itself() {
    let desk = desk();
    let records = |line: &str| desk.line(&format!("{line} n --each-variant --json")).json();
    for command in ["check", "build", "solve"] {
        assert_eq!(column(&records(command), "variant"), json!([null, "two", "narrow"]));
    }
    assert_eq!(column(&records("solve"), "value"), json!(["draw", "win", "draw"]));
    assert_eq!(column(&records("check"), "cells"), json!([9, 9, 3]));
    for file in ["n.svg", "n-two.svg", "n-narrow.board.json"] {
        assert!(desk.path("out").join(file).exists(), "{file}");
    }
}

#[test]
fn check_covers_the_variants_in_one_record() {
    let desk = desk();
    let records = desk.line("check n --json").json();
    let claims = json!([
        { "claim": "draw", "verdict": "proven" },
        { "claim": "light wins", "verdict": "proven", "variant": "two" },
    ]);
    assert_eq!((column(&records, "claims"), records[0].get("variant")), (json!([claims]), None));

    desk.write("n.board", NOUGHTS.replace("light wins", "dark wins"));
    let run = desk.line("check n --json");
    let record = &run.json()[0];
    let mut found = record["diagnostics"].as_array().unwrap().iter();
    let refuted = found.find(|found| found["code"] == "refuted").unwrap();
    assert_eq!((run.code, &record["ok"], &refuted["variant"]), (1, &json!(false), &json!("two")));
    assert_eq!(desk.line("build n").code, 0);
}

#[test]
fn a_mistake_of_the_board_is_shown_once() {
    let desk = Desk::new();
    desk.write("n.board", NOUGHTS.replace("move place", "move place\nsupply"));
    for line in
        ["check n", "check n --each-variant", "build n --each-variant", "solve n --each-variant"]
    {
        let run = desk.line(line);
        assert_eq!((run.code, run.err.matches("[syntax]").count()), (1, 1), "{line}");
    }
}

#[test]
fn list_shows_the_variants() {
    let desk = desk();
    let variants =
        json!([{ "name": "two", "about": "Kettő is elég." }, { "name": "narrow", "about": "" }]);
    assert_eq!(desk.line("list n --json --lang hu").json()[0]["variants"], variants);
    assert!(desk.line("list n").out.contains("  two     Two are enough.\n  narrow\n"));
    let gallery = desk.line("list --lang hu").out;
    assert!(gallery.contains("Róka és libák\n") && gallery.contains("változatai: twenty, eight\n"));
}

#[test]
fn a_saved_game_keeps_its_choice() {
    let desk = desk();
    desk.feed(&["play", "n", "--variant", "two"], "a1\nsave\n");
    desk.write("n.board", "");
    desk.feed(&["play", "n-two.game.json", "--variant", "two"], "c3\nsave\n");
    let saved: Value = serde_json::from_str(&desk.read("n-two.game.json")).unwrap();
    assert_eq!((&saved["variants"], &saved["moves"]), (&json!(["two"]), &json!(["a1", "c3"])));
    assert_eq!(desk.line("play n-two.game.json --variant narrow").code, 2);
}

/// Never change `tests/fixtures/saved-game-2/`.
#[test]
fn saved_games_of_version_2_open_whole() {
    let desk = Desk::new();
    for path in files_in("tests/fixtures/saved-game-2", "json") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let saved = std::fs::read_to_string(&path).unwrap();
        desk.write(name, &saved);
        assert_eq!(desk.feed(&["play", name], "save again.json\n").code, 0);
        assert_eq!(desk.read("again.json"), saved);
        std::fs::remove_file(desk.path("again.json")).unwrap();
    }
}

#[test]
fn a_name_of_its_own_takes_further_variants() {
    let desk = Desk::new();
    let rules = |board: &str| desk.line(&format!("rules {board}")).out;
    let both = rules("abalone-square --variant quick,stride");
    assert!(!both.is_empty());
    assert_eq!(rules("abalone-square-quick --variant stride"), both);
}
