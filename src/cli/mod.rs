//! The command line: arguments, files, the terminal and exit codes.

#![allow(clippy::disallowed_methods)]

mod args;
mod build;
mod check;
mod files;
mod fmt;
mod fonts;
mod inspect;
mod invent;
mod kind;
mod long;
mod manual;
mod move_list;
mod new;
mod output;
mod play;
mod playtest;
mod render;
mod serve;
mod shelf;
mod signals;
mod solve;
mod watch;
mod write;

use std::process::ExitCode;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use clap::Parser;

use args::{Cli, Command};

/// How a command ended. Of several outcomes, the greatest is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done,
    /// The board has errors, or a move is illegal.
    Rejected,
    /// Wrong usage, or a path that cannot be read or written.
    Unusable,
}

/// A command's failure has been reported by the time it is returned.
type Outcome = Result<(), Status>;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    /// How long a command may take over writing its results, once it is told to end.
    const GRACE: Duration = Duration::from_secs(5);
    let cli = Cli::parse();
    let is_search =
        matches!(cli.command, Command::Solve(_) | Command::Playtest(_) | Command::Invent(_));
    signals::listen();
    let (running, finished) = channel::<()>();
    let worker =
        std::thread::Builder::new().stack_size(crate::limits::STACK_BYTES).spawn(move || {
            let _running = running;
            run(cli)
        });
    let mut told_at = None;
    while finished.recv_timeout(Duration::from_millis(50)) == Err(RecvTimeoutError::Timeout) {
        if signals::caught().is_some()
            && (!signals::has_results()
                || told_at.get_or_insert_with(Instant::now).elapsed() > GRACE)
        {
            break;
        }
    }
    match signals::caught() {
        Some(signal) if is_search => signals::exit(signal),
        Some(signal) => signals::die(signal),
        None => {}
    }
    let outcome = worker
        .map_err(output::unusable)
        .and_then(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    ExitCode::from(outcome.err().unwrap_or(Status::Done) as u8)
}

fn run(Cli { command, json }: Cli) -> Outcome {
    match command {
        Command::Check(args) => check::run(&args, json),
        Command::Build(args) => build::run(&args, json),
        Command::Booklet(args) => build::booklet(&args, json),
        Command::Play(args) => play::run(&args, json),
        Command::Moves(args) => inspect::moves(&args, json),
        Command::Count(args) => inspect::count(&args, json),
        Command::Solve(args) => solve::run(&args, json),
        Command::Playtest(args) => playtest::run(&args, json),
        Command::Invent(args) => invent::run(&args, json),
        Command::Fmt(args) => fmt::run(&args, json),
        Command::Studio(args) => serve::studio(&args, json),
        Command::Lsp { .. } => serve::language_server(),
        Command::Rules(args) => inspect::rules(&args, json),
        Command::New(args) => new::run(&args, json),
        Command::List => manual::list(json),
        Command::Explain { code } => manual::explain(code.as_deref(), json),
        Command::Schema if json => {
            output::json(&serde_json::from_str(&crate::schema()).unwrap_or_default())
        }
        Command::Schema => output::line(crate::schema().trim_end()),
        Command::Completions { shell } => manual::completions(shell, json),
        Command::Man => manual::man_page(json),
    }
}

/// Goes on past failures, and gives the worst of them.
fn for_each<T>(items: impl IntoIterator<Item = T>, run: impl FnMut(T) -> Outcome) -> Outcome {
    items.into_iter().map(run).filter_map(Result::err).max().map_or(Ok(()), Err)
}
