//! The commands, one to a file.

mod booklet;
mod build;
mod check;
mod count;
mod explain;
mod fmt;
mod invent;
mod list;
mod manual;
mod moves;
mod new;
mod play;
mod playtest;
mod puzzles;
mod rules;
mod serve;
mod solve;
mod verify;

use super::args::Command;
use super::console::Console;
use super::failure::Outcome;

pub(super) fn run(command: Command, console: Console) -> Outcome {
    match command {
        Command::Studio(args) => serve::studio(&args, console),
        Command::New(args) => new::run(&args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Build(args) => build::run(&args, console),
        Command::Booklet(args) => booklet::run(&args, console),
        Command::Play(args) => play::run(&args, console),
        Command::Moves(args) => moves::run(&args, console),
        Command::Count(args) => count::run(&args, console),
        Command::Solve(args) => solve::run(&args, console),
        Command::Verify(args) => verify::run(&args, console),
        Command::Playtest(args) => playtest::run(&args, console),
        Command::Invent(args) => invent::run(&args, console),
        Command::Puzzles(args) => puzzles::run(&args, console),
        Command::Rules(args) => rules::run(&args, console),
        Command::Fmt(args) => fmt::run(&args, console),
        Command::List { boards } => list::run(&boards, console),
        Command::Explain { code } => explain::run(code.as_deref(), console),
        Command::Lsp { .. } => serve::language_server(console),
        Command::Schema => manual::schema(console),
        Command::Completions { shell } => manual::completions(shell, console),
        Command::Man => manual::man_page(console),
    }
}
