//! The command line's contract: flags, exit codes, JSON and files.

use serde_json::json;

use crate::support::Desk;

const FOUR: &str = "layout square 7 x 6\narrows south\n";

#[test]
fn check_goes_on_past_a_bad_file_and_exits_with_the_worst() {
    let desk = Desk::new();
    desk.write("games/bad.board", "layout square 7 x 6\narrows suoth");
    desk.write("games/more/good.board", FOUR);
    let run = desk.run(&["check", "games", "--json"]);
    let reports = run.json();
    assert_eq!((run.code, reports.len()), (1, 2));
    let found = &reports[0]["diagnostics"][0];
    assert_eq!(
        [&found["severity"], &found["code"], &found["line"], &found["column"]],
        [&json!("error"), &json!("unknown-direction"), &json!(2), &json!(8)]
    );
    assert_eq!(
        [&reports[1]["ok"], &reports[1]["cells"], &reports[1]["winning_lines"]],
        [&json!(true), &json!(42), &json!(69)]
    );
    assert_eq!(desk.run(&["check", "missing.board", "games"]).code, 2);
    assert_eq!(desk.run(&["check", "--no-such-flag"]).code, 2);
}

#[test]
fn warnings_fail_only_when_denied() {
    let desk = Desk::new();
    desk.write("w.board", format!("{FOUR}start dark in d3"));
    assert_eq!(desk.run(&["check", "w.board"]).code, 0);
    assert_eq!(desk.run(&["check", "w.board", "--deny-warnings"]).code, 1);
}

#[test]
fn bad_input_leaves_earlier_outputs_untouched() {
    let desk = Desk::new();
    desk.write("g.board", FOUR);
    assert_eq!(desk.run(&["build", "g.board"]).code, 0);
    let outputs = || [desk.read("out/g.svg"), desk.read("out/g.board.json")];
    let before = outputs();
    desk.write("g.board", "layout square 7 x");
    assert_eq!(desk.run(&["build", "g.board"]).code, 1);
    desk.write("g.board", "layout square 5 x 5");
    std::fs::create_dir(desk.path("out/g.pdf")).unwrap();
    assert_eq!(desk.run(&["build", "g.board", "--format", "svg,json,pdf"]).code, 2);
    assert_eq!(outputs(), before);
}

#[test]
fn boards_of_one_name_do_not_overwrite_each_other() {
    let desk = Desk::new();
    desk.write("a/g.board", format!("board \"First\"\n{FOUR}"));
    desk.write("b/g.board", format!("board \"Second\"\n{FOUR}"));
    let run = desk.run(&["build", "a", "b"]);
    assert!(run.code == 2 && run.err.contains("would both write"), "{}", run.err);
    assert!(desk.read("out/g.board.json").contains("First"));
}

#[test]
fn a_shorter_sheet_takes_its_old_pages_away_but_not_another_board() {
    let desk = Desk::new();
    desk.write("g.board", "layout square 19 x 19");
    desk.run(&["build", "g.board"]);
    assert!(desk.path("out/g-3.svg").exists());
    desk.write("g.board", "layout square 4 x 4");
    desk.run(&["build", "g.board"]);
    assert!(!desk.path("out/g-2.svg").exists() && !desk.path("out/g-3.svg").exists());
    desk.write("g-2.board", "layout square 4 x 4");
    desk.run(&["build", "g-2.board"]);
    desk.run(&["build", "g.board"]);
    assert!(desk.path("out/g-2.svg").exists());
}

#[test]
fn moves_and_count_need_only_the_board_file() {
    let desk = Desk::new();
    desk.run(&["build", "connect-four", "--format", "json"]);
    let position =
        &desk.run(&["moves", "out/connect-four.board.json", "--moves", "d6", "--json"]).json()[0];
    assert_eq!(
        [&position["to_move"], &position["outcome"], &position["marbles"]],
        [&json!("yellow"), &json!(null), &json!({"d1": "red"})]
    );
    assert_eq!(
        position["moves"][0],
        json!({"move": "a1", "marbles": {"a1": "yellow", "d1": "red"}})
    );
    let counts =
        desk.run(&["count", "out/connect-four.board.json", "--depth", "3", "--json"]).json();
    assert_eq!(counts[2], json!({"ply": 3, "sequences": 343, "positions": 238}));
    let counts =
        desk.run(&["count", "connect-four", "--depth", "1", "--sequences-only", "--json"]).json();
    assert_eq!(counts, [json!({"ply": 1, "sequences": 7})]);
    let over = &desk
        .run(&["moves", "connect-four", "--moves", "a1 b1 a2 b2 a3 b3 a4", "--json"])
        .json()[0];
    assert_eq!(
        [&over["to_move"], &over["outcome"], &over["moves"]],
        [&json!(null), &json!({"winner": "red"}), &json!([])]
    );
}

#[test]
fn an_illegal_move_is_named_with_its_number_and_cause() {
    let run = Desk::new().run(&["moves", "pikk-pakk-1", "--moves", "b8-e b7-e h3-w", "--json"]);
    assert_eq!((run.code, run.out.as_str()), (1, ""));
    assert_eq!(
        run.err,
        "error: move 3, `h3-w`, is illegal: you have 1 of these 7 marbles; a shift needs the majority\n"
    );
}

#[test]
fn every_starter_is_sound_and_none_overwrites() {
    let desk = Desk::new();
    for layout in ["square", "picture", "hex", "triangles", "rings", "arcs", "free", "floors"] {
        assert_eq!(desk.run(&["new", layout, "--layout", layout]).code, 0);
        let run = desk.run(&["check", "--deny-warnings", &format!("{layout}.board")]);
        assert_eq!(run.code, 0, "{}", run.err);
    }
    desk.write("mine.board", "precious");
    assert_eq!(desk.run(&["new", "mine"]).code, 2);
    assert_eq!(desk.read("mine.board"), "precious");
}

#[test]
fn a_game_is_played_undone_saved_and_resumed() {
    let desk = Desk::new();
    desk.write("g.board", FOUR);
    let first = desk.feed(
        &["play", "g.board"],
        "a1\nb1\nz9\nc1\nundo\na2 b2\nsave g.board\nsave kept.json\nquit\n",
    );
    assert!(first.err.contains("Move 3, `z9`, is illegal: there is no cell z9"), "{}", first.err);
    assert_eq!(desk.read("g.board"), FOUR);
    desk.write("g.board", "layout hex 2");
    let second = desk.feed(&["play", "kept.json"], "a3 b3 a4\nhistory\n");
    assert!(
        second.out.contains("light wins.") && second.out.contains("a1 b1 a2 b2 a3 b3 a4"),
        "{}",
        second.out
    );
    desk.write("cut.json", &desk.read("kept.json")[..200]);
    let damaged = desk.run(&["play", "cut.json"]);
    assert!(damaged.code == 1 && damaged.err.contains("damaged"), "{}", damaged.err);
}

#[test]
fn the_terminal_shows_every_layout() {
    let games = [
        ("castle", "d7 d5 c4-c5"),
        ("totike-three", "a5"),
        ("totike-triangles", "a1"),
        ("totike-rings", "a1"),
        ("totike-rosette", "a3"),
        ("pylos", "a1 b1 a2 b2"),
    ];
    let screens =
        games.map(|(name, moves)| Desk::new().run(&["moves", name, "--moves", moves]).out);
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn list_and_explain_know_everything() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["list", "--json"]).json().len(), totike::gallery::entries().len());
    let explained = desk.run(&["explain", "roll-loop"]);
    assert!(explained.out.contains("Wrong:") && explained.out.contains("except a1"));
    let unknown = desk.run(&["explain", "rol-loop"]);
    assert!(unknown.code == 2 && unknown.err.contains("Did you mean `roll-loop`?"));
}

#[test]
fn a_board_cannot_send_escapes_to_the_terminal() {
    let desk = Desk::new();
    desk.write("e.board", format!("board \"\u{1b}[2J\u{9b}\"\nabout \"\u{1b}]0;x\u{7}\"\n{FOUR}"));
    for args in
        [["check", "e.board"].as_slice(), &["play", "e.board"], &["rules", "e.board", "--json"]]
    {
        let run = desk.run(args);
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}', '\u{7}']), "{args:?}");
    }
}
