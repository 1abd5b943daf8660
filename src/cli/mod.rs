//! The command line: arguments, files, the terminal and exit codes.
//!
//! Each command is a file under `commands/`, and the modules beside it are what they share.

#![allow(clippy::disallowed_methods)]

mod args;
mod commands;
mod console;
mod failure;
mod files;
mod gauge;
mod kind;
mod move_list;
mod position;
mod render;
mod screen;
mod sheet_files;
mod signals;
mod supervisor;
mod write;

use std::process::ExitCode;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use args::{Cli, Command};
use console::Console;
use failure::{Failure, Outcome, Status};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let status = match args::parse() {
        Ok(Cli { command, json, lang }) => {
            let console = Console { language: lang, is_json: json };
            match run_until_signal(command, console) {
                Ok(()) => Status::Done,
                Err(failure) => console.report(failure).status,
            }
        }
        Err(status) => status,
    };
    ExitCode::from(status as u8)
}

/// The command gets a thread with a large stack, and this one watches for signals meanwhile.
fn run_until_signal(command: Command, console: Console) -> Outcome {
    let is_search = matches!(
        command,
        Command::Solve(_) | Command::Playtest(_) | Command::Invent(_) | Command::Puzzles(_)
    );
    signals::listen();
    let (running, finished) = channel::<()>();
    let thread = std::thread::Builder::new().stack_size(crate::limits::STACK_BYTES);
    let worker = thread.spawn(move || {
        let _running = running;
        commands::run(command, console).map_err(|failure| console.report(failure))
    });
    wait(&finished);
    match signals::caught() {
        Some(signal) if is_search => signals::exit(signal),
        Some(signal) => signals::die(signal),
        None => {}
    }
    let worker = worker.map_err(Failure::of_system)?;
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Waits until the sender is dropped or a signal comes. A command that has results then gets a
/// little longer to write them.
fn wait(finished: &Receiver<()>) {
    const TICK: Duration = Duration::from_millis(50);
    const GRACE: Duration = Duration::from_secs(5);
    let mut caught_at = None;
    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        if signals::caught().is_none() {
            continue;
        }
        let waited = caught_at.get_or_insert_with(Instant::now).elapsed();
        if !signals::has_results() || waited > GRACE {
            return;
        }
    }
}
