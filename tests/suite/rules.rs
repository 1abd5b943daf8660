//! Runs the cases in `tests/rules/`. A case is `=== title`, a board, `---`, and then directives:
//!
//! | directive | demands |
//! |---|---|
//! | `play M…`, `undo` | these moves are legal, and are made; or one is taken back |
//! | `legal M…`, `allows M…` | the legal moves are exactly these; or these are accepted |
//! | `named M` | the last move is listed under this name |
//! | `refuses M = TEXT` | the move is illegal, for a cause that contains the text |
//! | `marbles a1=light…`, `cells a1…` | the board holds, or has, exactly these |
//! | `kinds a1=king…` | exactly these marbles are of a kind |
//! | `turn NAME`, `winner NAME`, `drawn`, `swapped` | the state of the game |
//! | `needs TEXT` | without this text the board still compiles, but the case fails |

use std::collections::BTreeSet;

use totike::{Board, Game};

use crate::support::{board, files_in};

fn same<T: PartialEq + std::fmt::Debug>(found: T, expected: T) -> Result<(), String> {
    if found == expected { Ok(()) } else { Err(format!("found {found:?}, expected {expected:?}")) }
}

fn carry_out(game: &mut Game, directive: &str) -> Result<(), String> {
    let (verb, rest) = directive.split_once(' ').unwrap_or((directive, ""));
    let words: BTreeSet<String> = rest.split_whitespace().map(String::from).collect();
    let winner = game.outcome().map(|outcome| outcome.winner);
    match verb {
        "needs" => Ok(()),
        "play" => rest
            .split_whitespace()
            .try_for_each(|text| game.play(text))
            .map_err(|illegal| illegal.to_string()),
        "allows" => words
            .iter()
            .try_for_each(|text| game.clone().play(text))
            .map_err(|illegal| illegal.to_string()),
        "undo" => same(game.undo().is_some(), true),
        "legal" => same(game.legal_moves().unwrap().into_iter().collect(), words),
        "refuses" => {
            let (text, cause) = rest.split_once(" = ").unwrap();
            let illegal = game.clone().play(text).err().ok_or("it was accepted")?;
            if illegal.cause.contains(cause) { Ok(()) } else { Err(illegal.cause) }
        }
        "marbles" => {
            same(game.marbles().map(|(cell, colour)| format!("{cell}={colour}")).collect(), words)
        }
        "kinds" => same(game.kinds().map(|(cell, kind)| format!("{cell}={kind}")).collect(), words),
        "named" => same(game.history().last(), Some(rest)),
        "swapped" => same(game.is_swapped(), true),
        "cells" => same(game.board().cell_names().collect(), words),
        "turn" => same(game.to_move(), Some(rest)),
        "winner" => same(winner, Some(Some(rest))),
        "drawn" => same(winner, Some(None)),
        _ => panic!("unknown directive: {directive}"),
    }
}

fn run(board: &Board, directives: &[&str]) -> Result<(), String> {
    let mut game = Game::new(board);
    directives.iter().try_for_each(|line| {
        carry_out(&mut game, line).map_err(|fault| format!("`{line}`: {fault}"))
    })
}

#[test]
fn every_case_holds_from_source_and_from_board_file() {
    let mut failures = Vec::new();
    for path in files_in("tests/rules", "cases") {
        let text = format!("\n{}", std::fs::read_to_string(&path).unwrap());
        for case in text.split("\n=== ").skip(1) {
            let (title, case) = case.split_once('\n').unwrap();
            let (source, script) = case.split_once("\n---\n").unwrap();
            let directives: Vec<&str> = script
                .lines()
                .map(str::trim)
                .filter(|line| !line.is_empty() && !line.starts_with('#'))
                .collect();
            let compiled = board(source);
            let loaded = totike::load(&compiled.to_json()).into_board().unwrap();
            let mut outcome = run(&compiled, &directives).and_then(|()| run(&loaded, &directives));
            if let Some(needed) = directives[0].strip_prefix("needs ")
                && run(&board(&source.replacen(needed, "", 1)), &directives).is_ok()
            {
                outcome = Err(format!("it also holds without `{needed}`"));
            }
            failures
                .extend(outcome.err().map(|fault| format!("{}: {title}: {fault}", path.display())));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
