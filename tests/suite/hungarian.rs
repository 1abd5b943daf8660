//! `--lang hu` on the command line.

use serde_json::Value;

use crate::support::{Desk, Run};

const FOUR: &str = "layout square 7 x 6\narrows south\n";
const NOUGHTS: &str = "layout square 3 x 3\nmove place\nwin when line 3\n";
const PEGS: &str = "layout square 4 x 1\nplayers peg\nstart peg in a1 + b1 + d1\nmove jump\n\
                    win when left 1\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("four.board", FOUR);
    desk.write("noughts.board", NOUGHTS);
    desk.write("pegs.board", PEGS);
    desk.write("bad.board", "layout square 7 x 6\narrows suoth\n");
    desk.write("untidy.board", "layout   square 4 x 4\n");
    desk
}

fn hungarian(desk: &Desk, line: &str) -> Run {
    desk.line(&format!("{line} --lang hu"))
}

/// Each command, doing its work and failing to.
const COMMANDS: [&str; 24] = [
    "check four.board",
    "check bad.board",
    "check four.board --deny-warnings missing.board",
    "build four.board",
    "build bad.board",
    "booklet four.board noughts.board",
    "moves four.board --moves d1",
    "moves four.board --moves z9",
    "count four.board --depth 2",
    "count four.board --depth 5000",
    "solve noughts.board --moves a1,b1",
    "solve noughts.board --moves a1,b1 --each-move",
    "solve pegs.board --each-vacancy",
    "solve four.board --each-vacancy",
    "solve noughts.board --sheet four.board",
    "playtest noughts.board --games 20 --agent random",
    "playtest noughts.board --level 1,2,3",
    "rules four.board",
    "fmt untidy.board --check",
    "fmt bad.board four.board",
    "explain roll-loop",
    "explain rol-loop",
    "new four",
    "studio missing.txt",
];

/// Words that hardly an English message is without. Code is in backticks, or on an excerpt's line.
fn english_in(text: &str) -> Vec<&str> {
    const ENGLISH: [&str; 22] = [
        "the",
        "of",
        "to",
        "and",
        "or",
        "not",
        "was",
        "with",
        "for",
        "cannot",
        "error",
        "warning",
        "help",
        "wrote",
        "cells",
        "moves",
        "wins",
        "games",
        "positions",
        "light",
        "dark",
        "give",
    ];
    let lines = text.lines().filter(|line| !line.contains('│') && !line.starts_with("    "));
    let prose = lines.flat_map(|line| line.split('`').step_by(2));
    let words = prose.flat_map(|prose| prose.split([' ', ':', ',', '.', ';', '(', ')']));
    words.filter(|word| ENGLISH.contains(&word.to_lowercase().as_str())).collect()
}

#[test]
fn every_command_answers_in_hungarian_and_ends_as_in_english() {
    let desk = desk();
    for line in COMMANDS {
        let english = desk.line(line);
        let translated = hungarian(&desk, line);
        assert_eq!(translated.code, english.code, "{line}");
        let said = translated.out + &translated.err;
        assert_eq!(english_in(&said), [""; 0], "{line}:\n{said}");
        assert!(said.is_empty() || said != english.out + &english.err, "{line}");
    }
}

/// The value without its prose and its timings.
fn for_programs(mut value: Value) -> Value {
    const PROSE: [&str; 10] = [
        "title",
        "about",
        "message",
        "help",
        "reason",
        "rules",
        "summary",
        "explanation",
        "strength",
        "seconds",
    ];
    match &mut value {
        Value::Array(items) => items.iter_mut().for_each(|item| *item = for_programs(item.take())),
        Value::Object(fields) => {
            for (name, field) in fields {
                let is_prose =
                    PROSE.contains(&name.as_str()) || (name == "verdict" && field.is_array());
                *field = if is_prose { Value::Null } else { for_programs(field.take()) };
            }
        }
        _ => {}
    }
    value
}

#[test]
fn only_the_prose_in_json_follows_the_language() {
    let desk = desk();
    desk.write("claimed.board", format!("{NOUGHTS}claim draw\n"));
    for line in COMMANDS.into_iter().chain(["check claimed.board", "list", "explain"]) {
        let threads = if line.starts_with("solve") { " --threads 1" } else { "" };
        let line = format!("{line}{threads} --json");
        let [english, translated] =
            [desk.line(&line), hungarian(&desk, &line)].map(|run| for_programs(run.json().into()));
        assert_eq!(translated, english, "{line}");
    }
    let report = &hungarian(&desk, "check bad.board --json").json()[0];
    assert!(report["diagnostics"][0]["help"].as_str().unwrap().starts_with("Erre gondoltál"));
}

#[test]
fn the_flag_may_stand_anywhere_and_still_chooses_a_sheets_language() {
    let desk = desk();
    for line in ["--lang hu build four.board", "build --lang=hu four.board"] {
        assert!(desk.line(line).out.starts_with("four.board: elkészült "), "{line}");
        assert!(desk.read("out/four.svg").contains("világos"), "{line}");
    }
    assert!(desk.line("build four.board").out.starts_with("four.board: wrote "));
    assert!(!desk.read("out/four.svg").contains("világos"));
    assert_eq!(desk.line("rules four.board --lang de").code, 2);
}

#[test]
fn help_and_wrong_usage_are_in_hungarian() {
    let desk = desk();
    let page = desk.line("solve --help --lang hu");
    assert!(page.out.contains("Használat: totike solve [KAPCSOLÓK] <TÁBLA>"), "{}", page.out);
    for line in ["help solve --lang hu", "help --lang=hu solve", "--lang hu help solve"] {
        assert_eq!(desk.line(line).out, page.out, "{line}");
    }
    let bare = desk.line("--lang hu");
    assert!(bare.code == 2 && bare.err.contains("Parancsok:"), "{}", bare.err);
    assert!(hungarian(&desk, "man").out.contains(".SH KAPCSOLÓK"));
    for (line, complaint) in [
        ("chek", "hiba: nincs ilyen parancs: 'chek'"),
        ("count four.board", "hiba: ezt még meg kell adnod:\n  --depth <N>"),
        ("build four.board --dpi 5", "egész számot adj meg 10 és 2400 között"),
        ("build four.board --format pdff", "tipp: van egy hasonló érték: 'pdf'"),
    ] {
        let run = hungarian(&desk, line);
        assert!(run.code == 2 && run.err.contains(complaint), "{line}:\n{}", run.err);
    }
}

#[test]
fn a_game_is_played_in_hungarian_words_with_or_without_accents() {
    let desk = desk();
    let typed = "súgó\nlepesek\nb2\nb2\nvisza\nVISSZA\neddig\ngép senki\ngep lila\nszint 9\n\
                 a1 b1 a2\ntipp\nb2 a3\nhistory\nmentés\nkilépés\nundo\n";
    let run = desk.feed(&["play", "noughts.board", "--lang", "hu"], typed);
    insta::assert_snapshot!(format!("{}\n{}", run.out, run.err));
    let resumed = desk.feed(&["play", "noughts.game.json"], "history\n");
    assert!(resumed.out.contains("light wins.") && resumed.out.contains("a1 b1 a2 b2 a3"));
}

#[test]
fn the_help_at_the_prompt_lists_words_that_are_understood() {
    let desk = desk();
    for language in ["en", "hu"] {
        let play = |typed: &str| desk.feed(&["play", "noughts.board", "--lang", language], typed);
        let help = play("?\n").out;
        let rows = help.lines().filter_map(|line| line.strip_prefix("  "));
        let words: Vec<&str> =
            rows.filter_map(|row| row.split(' ').next()).filter(|word| !word.is_empty()).collect();
        assert_eq!(words.len(), 9, "{help}");
        for word in words {
            assert!(!play(&format!("{word}\n")).err.contains(&format!("`{word}`")), "{word}");
        }
    }
}

#[test]
fn the_computer_takes_a_seat_by_either_of_its_names() {
    let desk = desk();
    for name in ["light", "világos", "Vilagos"] {
        let run = hungarian(&desk, &format!("play noughts.board --level 1 --computer {name}"));
        assert!(run.out.contains("A gép (világos) ezt lépi: "), "{name}: {}", run.err);
    }
}

#[test]
fn a_starter_differs_only_in_its_comments() {
    let desk = Desk::new();
    for layout in ["square", "picture", "hex", "triangles", "rings", "arcs", "free", "floors"] {
        let [english, translated] = ["en", "hu"].map(|language| {
            desk.line(&format!("new {language}/{layout} --layout {layout} --lang {language}"));
            desk.read(&format!("{language}/{layout}.board"))
        });
        let is_statement = |line: &&str| !line.starts_with('#') && !line.starts_with("about");
        assert!(translated.starts_with("# Táblajáték"));
        assert!(translated.lines().filter(is_statement).eq(english.lines().filter(is_statement)));
    }
    let run = desk.line("check hu --deny-warnings --budget 1000");
    assert_eq!(run.code, 0, "{}", run.err);
}

#[test]
fn a_report_replaces_one_in_another_language() {
    let desk = desk();
    for language in ["hu", "hu", "en"] {
        let run = desk.line(&format!(
            "playtest noughts.board --games 5 --agent random --report r.html --lang {language}"
        ));
        assert_eq!(run.code, 0, "{}", run.err);
        assert!(desk.read("r.html").contains(&format!("<html lang=\"{language}\">")));
    }
}
