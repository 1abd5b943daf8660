//! How long eight puzzles take, with their PDF. Run `cargo bench --bench puzzles`, or name boards
//! after `--`.

#![allow(clippy::disallowed_methods)]

#[allow(dead_code)]
mod support;

use std::path::Path;
use std::process::{Command, Stdio};

use support::{Fallible, timed};

const SEEDS: [&str; 3] = ["1", "2", "3"];
const OTHERS: [&str; 5] =
    ["draughts-english", "draughts-international", "reversi", "pylos", "solitaire-english"];

fn main() -> Fallible {
    let mut boards: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if boards.is_empty() {
        let files = totike::gallery::entries().iter().filter(|entry| entry.same_as.is_none());
        let rolling = files.filter(|entry| entry.family == "rolling").map(|entry| entry.name);
        boards = rolling.chain(OTHERS).map(str::to_owned).collect();
    }
    let sheet = Path::new(env!("CARGO_TARGET_TMPDIR")).join("puzzles.pdf");
    println!("| Board | Fewest puzzles | Most seconds |\n|---|---|---|");
    for board in boards {
        let mut fewest = usize::MAX;
        let mut longest: f64 = 0.0;
        for seed in SEEDS {
            let mut command = Command::new(env!("CARGO_BIN_EXE_totike"));
            command.args(["puzzles", &board, "--json", "--seed", seed, "--out"]).arg(&sheet);
            let (puzzles, seconds) = timed(command.stderr(Stdio::null()), "")?;
            fewest = fewest.min(puzzles.lines().count());
            longest = longest.max(seconds);
        }
        println!("| `{board}` | {fewest} | {longest:.1} |");
    }
    Ok(())
}
