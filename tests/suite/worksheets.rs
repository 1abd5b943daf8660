//! `totike puzzles`, and `build --moves`.

use serde_json::Value;

use crate::support::Desk;

fn words(list: &Value) -> String {
    let texts: Vec<&str> = list.as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    texts.join(" ")
}

/// All that a page says, in one line.
fn text_of(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let labels = document.descendants().filter_map(|node| node.attribute("aria-label"));
    let texts = document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
    labels.chain(texts).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_solver_agrees_with_each_puzzle() {
    let desk = Desk::new();
    desk.write("small.board", "layout square 5 x 4\narrows south\n");
    let puzzles = desk.line("puzzles small.board --count 2 --in 2-3 --json").json();
    assert_eq!(Vec::from_iter(puzzles.iter().map(|puzzle| &puzzle["in"])), [2, 3]);
    assert!(!desk.path("out").exists());
    for puzzle in puzzles {
        let moves = words(&puzzle["moves"]);
        let solved = desk.run(&["solve", "small.board", "--moves", &moves, "--json"]).json();
        assert_eq!(solved[0]["value"], "win");
        assert_eq!(solved[0]["plies"], 2 * puzzle["in"].as_u64().unwrap() - 1);
        assert_eq!(solved[0]["line"][0], puzzle["solution"][0]);
        let whole = format!("{moves} {}", words(&puzzle["solution"]));
        let end = desk.run(&["moves", "small.board", "--moves", &whole, "--json"]).json();
        assert_eq!(end[0]["outcome"]["winner"], puzzle["to_move"]);
    }
}

#[test]
fn the_solutions_have_pages_of_their_own_and_no_old_page_stays() {
    let desk = Desk::new();
    let line = "puzzles connect-four --count 2 --in 2 --json --out sheet.svg";
    desk.line(&format!("{line} --paper 100mmx100mm"));
    assert!(desk.path("sheet-3.svg").exists());
    let puzzles = desk.line(line).json();
    assert!(!desk.path("sheet-3.svg").exists());
    let questions = text_of(&desk.read("sheet.svg"));
    let answers = text_of(&desk.read("sheet-2.svg"));
    for expected in ["Name:", "to move and win in 2.", "You win when"] {
        assert!(questions.contains(expected), "{expected}: {questions}");
    }
    for puzzle in puzzles {
        let [key, reply] = [0, 1].map(|ply| puzzle["solution"][ply].as_str().unwrap());
        let answer = format!("1. {key} ({reply})");
        assert!(answers.contains(&answer), "{answer}: {answers}");
        assert!(!questions.contains(&answer));
    }
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_number_of_threads() {
    let desk = Desk::new();
    let sheet = |threads: u8| {
        let flags = "--count 2 --in 2 --seed 5 --lang hu --low-ink";
        assert_eq!(desk.line(&format!("puzzles totike-star {flags} --threads {threads}")).code, 0);
        std::fs::read(desk.path("out/totike-star-puzzles-5.pdf")).unwrap()
    };
    assert!(sheet(1) == sheet(3));
}

#[test]
fn without_a_puzzle_it_says_why_and_writes_nothing() {
    let desk = Desk::new();
    for (line, cause) in [
        ("puzzles solitaire-7x7", "cannot be solved from its start"),
        ("puzzles solitaire-triangle --size 16", "only 15 cells"),
        ("puzzles solitaire-triangle --size 15", "no solvable position"),
        ("puzzles connect6 --time 0", "stopped"),
    ] {
        let run = desk.line(line);
        assert_eq!((run.code, run.out.as_str()), (0, ""), "{line}");
        assert!(run.err.contains(cause), "{line}: {}", run.err);
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn a_worksheet_replaces_no_other_kind_of_sheet() {
    let desk = Desk::new();
    desk.line("build connect-four --no-rules");
    let run = desk.line("puzzles connect-four --out out/connect-four.svg");
    assert_eq!(run.code, 2);
    assert!(run.err.contains("a worksheet"), "{}", run.err);
}

#[test]
fn a_printed_position_says_what_its_board_cannot_show() {
    let desk = Desk::new();
    desk.write(
        "push.board",
        "layout square 4 x 2\nstart light in a1 + a2\nstart dark in b1 + d2\n\
         move push, edge drops, no undo\nwin when taken 2 enemy\ndraw after 30 moves\n",
    );
    assert_eq!(desk.line("build push.board --moves a1-e").code, 0);
    let text = text_of(&desk.read("out/push.svg"));
    for expected in ["Dark to move.", "Light: nothing taken.", "b1 and c1", ": 29.", "a1-e"] {
        assert!(text.contains(expected), "{expected}: {text}");
    }
    let refused = desk.line("build push.board --moves a1-d2 --out other");
    assert_eq!(refused.code, 1);
    assert!(!desk.path("other").exists());
}

#[test]
fn hands_are_told_only_where_they_can_matter() {
    let desk = Desk::new();
    let notes = |board: &str| {
        desk.line(&format!("puzzles {board} --count 1 --in 2 --json")).json()[0]["notes"].clone()
    };
    assert!(notes("pylos").as_str().unwrap().contains("in hand"));
    assert_eq!(notes("totike-inward"), Value::Null);
}

#[test]
fn a_name_for_another_format_is_refused() {
    let desk = Desk::new();
    assert_eq!(desk.line("puzzles connect-four --out sheet.png").code, 2);
    assert!(!desk.path("sheet.png").exists());
}
