//! `playtest`, `invent`, and the computer in `play`.

use serde_json::json;

use crate::support::Desk;

const INWARD: &str = "layout square 6 x 6\narrows south in rows 4 to 6\nmirror arrows top-bottom\n";

#[test]
fn every_figure_comes_from_the_same_games() {
    let desk = Desk::new();
    desk.write(
        "b.board",
        format!("board \"<script>&\"\n{INWARD}move roll from all except column a"),
    );
    let report =
        &desk.line("playtest b.board --games 60 --level 1 --report r.html --json").json()[0];
    let ended = |part: &serde_json::Value| {
        [&part["wins"]["light"], &part["wins"]["dark"], &part["draws"], &part["unfinished"]]
            .map(|count| count.as_u64().unwrap())
    };
    let by_opening = report["openings"]
        .as_array()
        .unwrap()
        .iter()
        .map(ended)
        .reduce(|a, b| std::array::from_fn(|part| a[part] + b[part]));
    assert_eq!((ended(report).iter().sum::<u64>(), by_opening), (60, Some(ended(report))));
    assert_eq!(report["unused_cells"], json!(["a1", "a2", "a3", "a4", "a5", "a6"]));
    let html = desk.read("r.html");
    assert!(
        !html.contains("<script") && !html.contains("src=") && html.matches("<svg").count() == 3
    );
}

#[test]
fn agents_are_one_for_all_or_one_each() {
    assert_eq!(Desk::new().line("playtest totike-three --agent mcts,random").code, 2);
    let report =
        &Desk::new().line("playtest connect-four --agent random,mcts --games 10 --json").json()[0];
    assert_eq!(report["wins"], json!({ "red": 0, "yellow": 10 }));
}

#[test]
fn the_computer_answers_hints_and_is_undone_with_the_move() {
    let play = |input| {
        Desk::new().feed(
            &["play", "connect-four", "--moves", "a1 g1 a2 g2", "--computer", "--json"],
            input,
        )
    };
    let blocked = play("a3\n").json();
    assert_eq!(blocked.last().unwrap()["marbles"]["a4"], "yellow");
    assert_eq!(play("a3\nundo\n").json().last(), blocked.first());
    let hinted =
        Desk::new().feed(&["play", "connect-four", "--moves", "a1 g1 a2 g2 a3 g3"], "hint\n");
    assert!(hinted.out.contains("red wins with the next move; play a4"), "{}", hinted.out);
}

#[test]
fn invented_grooves_keep_the_rules_the_symmetry_and_the_kept_cells() {
    let desk = Desk::new();
    desk.write(
        "b.board",
        "layout square 5 x 4\narrows south\nplayers red, blue\nsupply 10\nclaim draw",
    );
    let flags = "invent b.board --rounds 1 --count 1 --symmetry left-right --keep a1:a4 --json";
    let found = desk.line(&format!("{flags} --out one --threads 1")).json();
    let source = desk.read(found[0]["file"].as_str().unwrap());
    assert!(
        source.contains("players red, blue\nsupply 10") && !source.contains("claim"),
        "{source}"
    );
    let rows: Vec<&str> = source.lines().filter_map(|line| line.strip_prefix("  ")).collect();
    let mirrored = |row: &str| {
        row.chars()
            .rev()
            .map(|c| {
                [('<', '>'), ('>', '<')].iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
            })
            .collect::<String>()
    };
    assert!(
        rows.len() == 4
            && rows.iter().all(|row| mirrored(row) == *row)
            && rows.iter().all(|row| row.starts_with('v')),
        "{source}"
    );
    assert_eq!(desk.line("check one --deny-warnings").code, 0);
    assert!(desk.path("one/b-seed1-contact.pdf").exists());
}

#[test]
fn invented_figures_have_their_size_and_are_proven_on_any_number_of_threads() {
    let desk = Desk::new();
    let [found, _] = [1, 3].map(|threads| {
        desk.line(&format!("invent solitaire-english --size 7 --rounds 2 --out {threads} --threads {threads} --json"))
            .json()
    });
    assert_eq!(found.len(), 4);
    assert!(found[0]["figures"]["odds"].as_f64() > found[3]["figures"]["odds"].as_f64());
    for file in found.iter().map(|one| one["file"].as_str().unwrap()) {
        assert_eq!(desk.read(file), desk.read(&file.replacen('1', "3", 1)));
        assert_eq!(
            desk.run(&["check", file, "--json"]).json()[0]["claims"],
            json!([{ "claim": "solvable", "verdict": "proven" }])
        );
        assert_eq!(
            desk.run(&["moves", file, "--json"]).json()[0]["marbles"].as_object().unwrap().len(),
            7
        );
    }
}

#[test]
fn what_cannot_be_invented_is_refused_with_the_cause() {
    for (line, cause) in [
        ("abalone", "move roll"),
        ("connect-four --symmetry 4", "symmetry"),
        ("connect-four --keep z9", "z9"),
    ] {
        let refusal = Desk::new().line(&format!("invent {line}"));
        assert!(refusal.code == 2 && refusal.err.contains(cause), "{}", refusal.err);
    }
}

const FAMILY: &str = "layout square 3 x 3\nmove place\nwin when line 3\n\
                      variant misere {\n  without win\n  lose when line 3\n}\n\
                      variant turned { first dark }\n";

#[test]
fn variants_and_boards_get_a_row_each_with_the_figures_that_they_get_alone() {
    let desk = Desk::new();
    desk.write("o.board", FAMILY);
    let effort = "--agent random --games 600 --json";
    let table = &desk
        .line(&format!("playtest o.board kuba --each-variant {effort} --max-plies 9"))
        .json()[0];
    let rows = table["rows"].as_array().unwrap();
    let names: Vec<_> = rows.iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!(names[..4], ["o", "misere", "turned", "kuba"]);
    assert_eq!((&rows[2]["first"], &rows[2]["variants"]), (&json!("dark"), &json!(["turned"])));
    let alone = &desk.line(&format!("playtest o.board --variant misere {effort}")).json()[0];
    assert_eq!((&rows[1]["wins"], &rows[1]["openings"]), (&alone["wins"], &alone["openings"]));

    let differences = table["differences"].as_array().unwrap().iter();
    let unfair = differences.filter(|found| found["measure"] == "fairness");
    let pairs: Vec<_> = unfair.map(|found| json!([found["higher"], found["lower"]])).collect();
    assert_eq!(pairs, [json!(["o", "misere"]), json!(["turned", "misere"])]);
}

#[test]
fn a_table_is_drawn_in_the_terminal_and_the_report_without_a_faulty_variant() {
    let desk = Desk::new();
    desk.write("o.board", format!("{FAMILY}variant wrong {{ first nobody }}\n"));
    let run = desk.line("playtest o.board --each-variant --agent random --report r.html");
    assert!(run.code == 1 && run.err.contains("wrong"), "{}", run.err);
    let table = run.out.split("\n\n").nth(1).unwrap();
    let cells: Vec<Vec<&str>> =
        table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(cells[0], ["games", "fairness", "first", "wins", "draws", "length", "skill"]);
    assert_eq!(cells[1..].iter().map(|row| row[0]).collect::<Vec<_>>(), ["o", "misere", "turned"]);
    assert_eq!(
        table.lines().map(|line| line.contains('▼')).collect::<Vec<_>>(),
        [false, false, true, false]
    );
    assert_eq!(desk.read("r.html").matches("<table").count(), 1);
}

#[test]
fn rows_that_run_out_of_time_have_all_got_equally_far() {
    let desk = Desk::new();
    desk.write("o.board", FAMILY);
    let run = desk.line(
        "playtest o.board --each-variant --level 1 --games 100000000 --time 1 --threads 1 --json",
    );
    let rows = run.json()[0]["rows"].as_array().unwrap().clone();
    let games: Vec<u64> = rows.iter().map(|row| row["games"].as_u64().unwrap()).collect();
    assert!(games[2] > 0 && games.iter().all(|count| count.abs_diff(games[2]) <= 1), "{games:?}");
}
