//! This version beside the latest release, on one thread. Run `cargo bench --bench release`, or
//! name some parts, as in `cargo bench --bench release -- random rules`.
//!
//! It needs `python3` and `git`, and builds the release under `target/`.

#![allow(clippy::disallowed_methods)]

#[allow(dead_code)]
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use support::{Fallible, timed};
use totike::{Game, gallery};

const RELEASE: &str = "ad32920";
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// A build of the `totike` command.
struct Program(PathBuf);

/// What one run of a program printed, and what it cost.
struct Run {
    output: String,
    /// Of processor time.
    seconds: f64,
    megabytes: f64,
}

impl Program {
    fn of_release() -> Fallible<Self> {
        let source = Path::new(SCRATCH).join(RELEASE);
        if !source.exists() {
            timed(Command::new("git").args(["clone", "--quiet", PROJECT]).arg(&source), "")?;
        }
        let inside = |program: &str, line: &str| {
            timed(Command::new(program).args(line.split(' ')).current_dir(&source), "")
        };
        inside("git", &format!("checkout --quiet {RELEASE}"))?;
        inside(env!("CARGO"), "build --release --quiet --target-dir target")?;
        Ok(Self(source.join("target/release/totike")))
    }

    fn run(&self, line: &str) -> Fallible<Run> {
        let mut command = Command::new("python3");
        command.arg(Path::new(PROJECT).join("benches/peers/measure.py"));
        command.arg(&self.0).args(line.split(' ')).current_dir(SCRATCH);
        let (printed, _) = timed(&mut command, "")?;
        let (output, costs) = printed.trim_end().rsplit_once('\n').ok_or("no costs")?;
        let (seconds, bytes) = costs.split_once(' ').ok_or("no memory")?;
        let megabytes = bytes.parse::<f64>()? / 1e6;
        Ok(Run { output: output.to_owned(), seconds: seconds.parse()?, megabytes })
    }

    fn random_plies_a_second(&self, board: &str) -> Fallible<f64> {
        let flags = "--agent random --threads 1 --games 100000000 --time 2 --json";
        let run = self.run(&format!("playtest {board} {flags}"))?;
        let report: Value = serde_json::from_str(&run.output)?;
        let figure = |field: &str| report[field].as_f64().ok_or("no figures");
        Ok(figure("games")? * figure("mean_plies")? / run.seconds)
    }

    /// The computer's move for the player to move, at the level of a playtest.
    fn reply(&self, board: &str, moves: &[String], player: &str, seed: u64) -> Fallible<String> {
        let save = Path::new(SCRATCH).join("reply.game.json");
        if save.exists() {
            std::fs::remove_file(&save)?;
        }
        let mut command = Command::new(&self.0);
        command.args(["play", board, "--computer", player, "--level", "3"]);
        command.args(["--moves", &moves.join(" "), "--seed", &seed.to_string()]);
        timed(command.arg("--save").arg(&save), "")?;
        let saved: Value = serde_json::from_str(&std::fs::read_to_string(save)?)?;
        Ok(saved["moves"][moves.len()].as_str().ok_or("no reply")?.to_owned())
    }
}

struct Pair {
    ours: Program,
    release: Program,
}

impl Pair {
    fn random_play(&self) -> Fallible {
        const BOARDS: [&str; 9] = [
            "abalone",
            "pikk-pakk-1",
            "rotary",
            "akiba",
            "hopp-kopp",
            "castle",
            "pylos",
            "emeletes-amoba-thrifty",
            "solitaire-english",
        ];
        println!("\n{:26}{:>12}{:>12}{:>8}", "random plies a second", "now", RELEASE, "ratio");
        let mut product = 1.0;
        for board in BOARDS {
            let ours = self.ours.random_plies_a_second(board)?;
            let theirs = self.release.random_plies_a_second(board)?;
            println!("{board:26}{ours:>12.0}{theirs:>12.0}{:>8.1}", ours / theirs);
            product *= ours / theirs;
        }
        println!("{:50}{:>8.1}", "geometric mean", libm::pow(product, 1.0 / BOARDS.len() as f64));
        Ok(())
    }

    /// What one more rule costs a filling game.
    fn more_rules(&self) -> Fallible {
        const GOALS: [(&str, &str); 3] = [
            ("plain", "win when line 4"),
            ("exactly", "win when line 4 exactly"),
            ("a line that loses", "win when line 4\nlose when line 3 along north"),
        ];
        println!("\n{:26}{:>12}{:>12}{:>8}", "7 x 6, plies a second", "now", RELEASE, "ratio");
        for (name, goals) in GOALS {
            let source = format!("layout square 7 x 6\narrows south\n{goals}\n");
            std::fs::write(Path::new(SCRATCH).join("filling.board"), source)?;
            let ours = self.ours.random_plies_a_second("filling.board")?;
            let theirs = self.release.random_plies_a_second("filling.board")?;
            println!("{name:26}{ours:>12.0}{theirs:>12.0}{:>8.1}", ours / theirs);
        }
        Ok(())
    }

    fn compare(&self, lines: &[&str]) -> Fallible {
        println!("\n{:>18}{:>8}{:>18}", "seconds, and then", "ratio", "MB, and then");
        for line in lines {
            let ours = self.ours.run(line)?;
            let theirs = self.release.run(line)?;
            print!("{:>9.2}{:>9.2}", ours.seconds, theirs.seconds);
            print!("{:>8.1}", theirs.seconds / ours.seconds);
            println!("{:>9.0}{:>9.0}  {line}", ours.megabytes, theirs.megabytes);
        }
        Ok(())
    }

    /// Games between the two opponents, who take each seat in turn.
    fn contest(&self, name: &str, games: u64) -> Fallible {
        const MOST_PLIES: usize = 400;
        let source = gallery::find(name).ok_or("no such board")?.source;
        let board = totike::compile(source, name).into_board()?;
        let players: Vec<&str> = board.player_names().collect();
        let mut won = 0;
        let mut lost = 0;
        for number in 0..games {
            let our_player = players[number as usize % players.len()];
            let mut game = Game::new(&board);
            let mut moves = Vec::new();
            while let Some(player) = game.to_move().filter(|_| moves.len() < MOST_PLIES) {
                let program = if player == our_player { &self.ours } else { &self.release };
                let reply = program.reply(name, &moves, player, number)?;
                game.play(&reply)?;
                moves.push(reply);
            }
            match game.outcome().and_then(|outcome| outcome.winner) {
                Some(winner) if winner == our_player => won += 1,
                Some(_) => lost += 1,
                None => {}
            }
        }
        println!("{name}, level 3 against {RELEASE}: won {won} and lost {lost} of {games}");
        Ok(())
    }
}

fn main() -> Fallible {
    let parts: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let ours = Program(env!("CARGO_BIN_EXE_totike").into());
    let pair = Pair { ours, release: Program::of_release()? };
    if is_wanted("random") {
        pair.random_play()?;
    }
    if is_wanted("rules") {
        pair.more_rules()?;
    }
    if is_wanted("commands") {
        pair.compare(&[
            "solve connect-four --moves d1,d2,e1,c1 --threads 1",
            "solve solitaire-english --each-vacancy --threads 1",
            &format!("check {RELEASE}/boards"),
            &format!("build {RELEASE}/boards --budget 1 --out sheets"),
        ])?;
    }
    if is_wanted("abalone") {
        pair.compare(&["playtest abalone --threads 1"])?;
    }
    if is_wanted("contest") {
        pair.contest("abalone", 200)?;
    }
    Ok(())
}
