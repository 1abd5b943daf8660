//! `totike solve`

use std::io::{BufRead, IsTerminal};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

use super::args::Solve;
use super::files::Input;
use super::{Outcome, build, for_each, inspect, output};
use crate::board::{Board, Colour};
use crate::engine::{NamedMove, State};
use crate::solve::{Answer, Budget, Question, Solver, Value};
use crate::text::{self, counted};
use crate::{Game, Sheet, SheetOptions};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// How many searches are running: Ctrl-C ends a search, but outside one it ends the program.
static SEARCHING: AtomicU64 = AtomicU64::new(0);

struct Session<'s> {
    args: &'s Solve,
    board: &'s Board,
    solver: Solver,
    threads: usize,
    json: bool,
}

/// An answer with its line in words, and what it cost.
struct Report {
    answer: Answer,
    seat: Colour,
    line: Vec<NamedMove>,
    /// How many of the line's moves are the winner's.
    winners_moves: Option<(Colour, usize)>,
    nodes: u64,
    seconds: f64,
}

pub(super) fn run(args: &Solve, json: bool) -> Outcome {
    let board = Input::open(&args.position.board)?.board()?;
    let game = inspect::game_after(&board, &args.position.moves)?;
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Relaxed) || SEARCHING.load(Relaxed) == 0 {
            std::process::exit(130);
        }
    });
    let threads =
        args.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, |threads| threads.get().min(256));
    let mut session = Session { args, threads, board: &board, solver: Solver::default(), json };
    if args.batch {
        session.batch(game)
    } else if args.each_move {
        session.each_move(game)
    } else if args.each_vacancy {
        session.each_vacancy()
    } else {
        session.single(game)
    }
}

/// The player to move; after the end, the one who would have been.
fn next_seat(state: &State) -> Colour {
    let after_last = state.last_mover().map_or(0, |last| (last.index() + 1) % state.board().seats().len());
    state.to_move().unwrap_or(Colour::new(after_last))
}

/// Shows on standard error how a search is going, until the sender is dropped.
fn show_progress(budget: &Budget, finished: &std::sync::mpsc::Receiver<()>) {
    let (begun, is_terminal) = (Instant::now(), std::io::stderr().is_terminal());
    let pause = Duration::from_secs(if is_terminal { 1 } else { 10 });
    let mut has_shown = false;
    while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let known = match budget.horizon() {
            0 => String::new(),
            plies => format!(", no forced win within {plies} plies"),
        };
        let erase = if is_terminal && has_shown { ERASE_LAST_LINE } else { "" };
        eprintln!("{erase}{} s, {} million positions{known}", begun.elapsed().as_secs(), budget.nodes() / 1_000_000);
        has_shown = true;
    }
    if is_terminal && has_shown {
        eprint!("{ERASE_LAST_LINE}");
    }
}

const ERASE_LAST_LINE: &str = "\x1b[A\x1b[2K";

impl Session<'_> {
    fn ask(&mut self, state: &State, seat: Colour, line: usize) -> Report {
        let (args, begun) = (self.args, Instant::now());
        let mut budget = Budget::of_nodes(u64::MAX);
        budget.deadline = args.time.and_then(|time| begun.checked_add(time));
        budget.interrupt = Some(&INTERRUPTED);
        budget.memory = args.memory.saturating_mul(1 << 20);
        budget.threads = self.threads;
        let question = Question { weak: args.weak, line, ..Question::exact(seat) };
        SEARCHING.fetch_add(1, Relaxed);
        let answer = std::thread::scope(|scope| {
            let (running, finished) = channel();
            let budget = &budget;
            if !args.batch {
                scope.spawn(move || show_progress(budget, &finished));
            }
            let answer = self.solver.solve(state, question, budget);
            drop(running);
            answer
        });
        SEARCHING.fetch_sub(1, Relaxed);
        let line = state.name_line(&answer.line);
        let mut end = state.clone();
        let movers: Vec<Option<Colour>> = line.iter().map(|named| (end.to_move(), end.make(&named.played)).0).collect();
        let winner =
            end.ending().and_then(|ending| ending.winner).filter(|_| answer.plies.is_some() && !line.is_empty());
        let winners_moves =
            winner.map(|winner| (winner, movers.iter().filter(|&&mover| mover == Some(winner)).count()));
        Report { answer, seat, line, winners_moves, nodes: budget.nodes(), seconds: begun.elapsed().as_secs_f64() }
    }

    fn single(&mut self, mut game: Game) -> Outcome {
        let report = self.ask(game.state(), next_seat(game.state()), usize::MAX);
        if self.json {
            output::json(&self.as_json(&report, true))?;
        } else {
            output::line(self.in_words(&report))?;
            if report.line.len() > 1 {
                let lead = if self.board.is_puzzle() { "Solution:" } else { "Best play:" };
                output::line(output::wrap(
                    [lead].into_iter().chain(report.line.iter().map(|named| named.text.as_str())),
                    "  ",
                ))?;
            }
            output::note(format_args!("{} in {:.2} s", counted(report.nodes, "position"), report.seconds));
        }
        let Some(path) = &self.args.sheet else { return Ok(()) };
        if report.line.is_empty() {
            output::note("There are no moves to draw, so no sheet was written.");
            return Ok(());
        }
        report.line.into_iter().for_each(|named| game.play_named(named));
        build::write_sheet(Sheet::diagrams(&game, &SheetOptions::default()), path)
    }

    fn batch(&mut self, mut game: Game) -> Outcome {
        let given = game.history().len();
        let lines = std::io::stdin().lock().split(b'\n').take_while(|_| !INTERRUPTED.load(Relaxed));
        for_each(lines, |line| {
            let line = line.map_err(|error| output::unusable(format!("cannot read the input: {error}")))?;
            let line = String::from_utf8_lossy(&line);
            while game.history().len() > given {
                game.undo();
            }
            // Every line gets an answer, so that a script can pair them up.
            if let Err(illegal) =
                inspect::move_texts(line.trim_start_matches('\u{FEFF}')).try_for_each(|text| game.play(text))
            {
                if self.json {
                    output::json(&json!({ "error": illegal.to_string() }))
                } else {
                    output::line("illegal")
                }?;
                return Err(output::rejected(illegal));
            }
            let report = self.ask(game.state(), next_seat(game.state()), 1);
            if self.json { output::json(&self.as_json(&report, false)) } else { output::line(self.in_words(&report)) }
        })
    }

    fn each_move(&mut self, mut game: Game) -> Outcome {
        let seat = next_seat(game.state());
        let moves = game.state().named_moves().map_err(inspect::too_large)?;
        let width = moves.iter().map(|named| named.text.len()).max().unwrap_or(0);
        moves.into_iter().try_for_each(|named| {
            game.play_named(named.clone());
            let mut report = self.ask(game.state(), seat, if self.json { usize::MAX } else { 0 });
            game.undo();
            report.answer.plies = report.answer.plies.map(|plies| plies + 1);
            report.line.insert(0, named.clone());
            if self.json {
                return output::json(&tagged("move", &named.text, self.as_json(&report, true)));
            }
            let length = report
                .answer
                .plies
                .map_or(String::new(), |plies| format!(" in {plies} {}", if plies == 1 { "ply" } else { "plies" }));
            let known = report
                .answer
                .reason
                .iter()
                .filter(|_| report.answer.value == Value::Unknown)
                .map(|reason| format!(": {reason}"));
            output::line(format_args!(
                "{:width$}  {}{length}{}",
                named.text,
                self.value(&report.answer),
                known.collect::<String>()
            ))
        })
    }

    fn each_vacancy(&mut self) -> Outcome {
        let (board, grid, peg) = (self.board, self.board.grid(), Colour::new(0));
        if !board.is_puzzle() || grid.floors() > 1 {
            return Err(output::unusable("--each-vacancy needs a puzzle: one player, and no floors"));
        }
        let mut signs = Vec::new();
        for vacancy in grid.cells() {
            let fill =
                |cell: crate::board::Cell| (cell != vacancy).then(|| board.design().start[cell.index()].unwrap_or(peg));
            let report =
                self.ask(&State::arranged(board, &grid.cells().map(fill).collect::<Vec<_>>(), peg), peg, usize::MAX);
            if self.json {
                output::json(&tagged("vacancy", &grid.name(vacancy).to_string(), self.as_json(&report, true)))?;
            }
            signs.push(match report.answer.value {
                Value::Win => '●',
                Value::Unknown => '?',
                _ => '×',
            });
        }
        if self.json {
            return Ok(());
        }
        output::line(format_args!(
            "{}\n\nWith that cell empty at the start: ● solvable, × unsolvable, ? unknown",
            super::play::screen::map(board, &signs)
        ))
    }

    fn value(&self, answer: &Answer) -> &'static str {
        match (answer.value, self.board.is_puzzle()) {
            (Value::Win, true) => "solvable",
            (Value::Loss, true) => "unsolvable",
            (Value::Win, false) => "win",
            (Value::Loss, false) => "loss",
            (Value::Draw, _) => "draw",
            (Value::Unknown, _) => "unknown",
        }
    }

    fn as_json(&self, report: &Report, with_line: bool) -> Json {
        let Report { answer, line, .. } = report;
        let texts: Vec<&str> = line.iter().map(|named| named.text.as_str()).collect();
        let is_known = answer.value != Value::Unknown && !(self.board.is_puzzle() && answer.value == Value::Loss);
        let fields = [
            ("value", Some(json!(self.value(answer)))),
            ("plies", answer.plies.map(Json::from)),
            ("best", texts.first().filter(|_| is_known).map(|&best| json!(best))),
            ("line", (with_line && is_known).then(|| json!(texts))),
            ("reason", answer.reason.as_deref().map(Json::from)),
            ("nodes", Some(json!(report.nodes))),
            ("seconds", Some(json!((report.seconds * 1e6).round() / 1e6))),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    fn in_words(&self, report: &Report) -> String {
        let (board, answer) = (self.board, &report.answer);
        let (name, others) = (board.colour_name(report.seat), board.enemies(report.seat));
        let reason = answer.reason.as_deref().unwrap_or_default();
        let advice = |lead: &str| report.line.first().map_or(String::new(), |best| format!("; {lead} {}", best.text));
        let pace = match (report.winners_moves, answer.plies) {
            (Some((_, 1)), Some(1)) => " with the next move".to_owned(),
            (Some((_, moves @ 1..)), _) => format!(" in {moves} more of their moves"),
            (_, Some(plies @ 1..)) => format!(" after {} in all", counted(plies, "more move")),
            _ => String::new(),
        };
        let note = if reason.is_empty() { String::new() } else { format!(" ({reason})") };
        match answer.value {
            Value::Unknown => format!("unknown: {reason}"),
            Value::Win if board.is_puzzle() => format!("solvable{}", advice("begin with")),
            Value::Loss if board.is_puzzle() => {
                let lines = reason
                    .lines()
                    .map(|line| if line.contains('|') { line.to_owned() } else { output::wrap(line.split(' '), "") });
                format!("unsolvable\n{}", text::capitalise(&lines.collect::<Vec<_>>().join("\n")))
            }
            Value::Win => format!("{name} wins{pace}{}{note}", advice("play")),
            Value::Loss if others.len() == 1 => {
                let winner = text::join(others.iter().map(|other| board.colour_name(other)), "or");
                let lead = if answer.plies.is_some() {
                    format!("{name} holds out longest with")
                } else {
                    format!("{name} may as well play")
                };
                format!("{winner} wins{pace}{}{note}", advice(&lead))
            }
            Value::Loss => format!("the others together can beat {name}{}", advice("play")),
            Value::Draw => format!("a draw with best play{}", advice("play")),
        }
    }
}

/// An object with one more field, at its front.
fn tagged(field: &str, value: &str, mut object: Json) -> Json {
    if let Some(fields) = object.as_object_mut() {
        fields.shift_insert(0, field.to_owned(), value.into());
    }
    object
}

/// Reads `--time`.
pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "give a number of seconds, like 30 or 0.5".to_owned())
}
