//! `totike solve`

use std::io::BufRead;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value as Json, json};

use super::args::Solve;
use super::files::Input;
use super::long::{self, Clock, Gauge};
use super::move_list::{self, Origin};
use super::{Outcome, Status, build, for_each, inspect, output, signals, write};
use crate::board::{Board, Colour};
use crate::engine::State;
use crate::sheet::Purpose;
use crate::solve::{Budget, Question, Report, Solver, Value};
use crate::text::counted;
use crate::{Game, Sheet, SheetOptions, SolveOptions};

struct Session<'s> {
    args: &'s Solve,
    board: &'static Board,
    /// A search that was left behind keeps it until it stops, so that there is only ever one.
    solver: Arc<Mutex<Solver>>,
    threads: usize,
    json: bool,
    /// The nodes and seconds of the last question.
    cost: (u64, f64),
}

pub(super) fn run(args: &Solve, json: bool) -> Outcome {
    let board = Input::open(&args.position.board)?.lasting_board()?;
    let game = inspect::game_after(board, &args.position.moves)?;
    if let Some(path) = &args.sheet {
        write::check(path, build::sheet_kind(path, Purpose::Solution))?;
    }
    let mut session = Session {
        args,
        board,
        solver: Arc::default(),
        threads: long::threads(args.effort.threads),
        json,
        cost: (0, 0.0),
    };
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

fn progress(budget: &Budget) -> String {
    let known = Some(budget.horizon())
        .filter(|&plies| plies > 0)
        .map(|plies| format!(", no forced win within {plies} plies"));
    format!("{} million positions{}", budget.nodes() / 1_000_000, known.unwrap_or_default())
}

/// Sentences are wrapped, and the rows of a table are not.
fn in_words(report: &Report) -> String {
    let words = report.verdict().word(crate::Language::English);
    let wrapped = |(index, line): (usize, &str)| {
        if index == 0 || line.contains('|') {
            line.to_owned()
        } else {
            output::wrap(line.split(' '), "")
        }
    };
    words.lines().enumerate().map(wrapped).collect::<Vec<_>>().join("\n")
}

impl Session<'_> {
    fn ask(
        &mut self,
        state: &State<'static>,
        seat: Colour,
        line: usize,
    ) -> Result<Report<'static>, Status> {
        let args = self.args;
        let clock = Clock::start(args.effort.time);
        let options = SolveOptions {
            time: args.effort.time,
            megabytes: args.memory,
            threads: self.threads,
            ..SolveOptions::default()
        };
        let mut budget = options.budget();
        budget.interrupt = Some(&signals::INTERRUPTED);
        let budget = Arc::new(budget);
        let question = Question { weak: args.weak, line, ..Question::exact(seat) };
        let search = {
            let solver = self.solver.clone();
            let state = state.clone();
            let budget = Arc::downgrade(&budget);
            move || {
                let mut solver = solver.lock().unwrap_or_else(PoisonError::into_inner);
                // The budget is gone if the question was given up while it waited for the solver.
                let budget = budget.upgrade()?;
                Some(Report::new(&state, seat, solver.solve(&state, question, &budget)))
            }
        };
        // A batch has written all that it has, so a signal need not wait for it.
        let report = if args.batch && args.effort.time.is_none() {
            search()
        } else if args.batch {
            long::supervised(clock, || {}, search)?.flatten()
        } else {
            signals::wait_for_results();
            let mut gauge = Gauge::new();
            long::supervised(clock, || gauge.show(None, progress(&budget)), search)?.flatten()
        };
        self.cost = (budget.nodes(), clock.begun.elapsed().as_secs_f64());
        Ok(report.unwrap_or_else(|| {
            Report::new(state, seat, crate::solve::Answer::given_up(self.board, &budget))
        }))
    }

    fn single(&mut self, game: Game<'static>) -> Outcome {
        let report = self.ask(game.state(), game.state().next_seat(), usize::MAX)?;
        let told = self.tell(&report);
        self.draw(game, report).and(told)
    }

    fn tell(&self, report: &Report) -> Outcome {
        if self.json {
            output::json(&self.as_json(report, true))?;
        } else {
            output::line(in_words(report))?;
            if report.line.len() > 1 {
                let lead = if self.board.is_puzzle() { "Solution:" } else { "Best play:" };
                output::line(output::wrap(
                    [lead].into_iter().chain(report.line.iter().map(|named| named.text.as_str())),
                    "  ",
                ))?;
            }
            output::note(format_args!(
                "{} in {:.2} s",
                counted(self.cost.0, "position"),
                self.cost.1
            ));
        }
        Ok(())
    }

    fn draw(&self, mut game: Game, report: Report) -> Outcome {
        let Some(path) = &self.args.sheet else { return Ok(()) };
        if report.line.is_empty() {
            output::note("There are no moves to draw, so no sheet was written.");
            return Ok(());
        }
        let given = game.history().len();
        report.line.into_iter().for_each(|named| game.play_named(named));
        let options = SheetOptions {
            language: self.args.lang.language(),
            fonts: self.args.font.fonts.clone(),
            ..SheetOptions::default()
        };
        build::write_sheet(Sheet::solution(&game, given, &options), path)
    }

    fn batch(&mut self, mut game: Game<'static>) -> Outcome {
        let given = game.history().len();
        let lines =
            std::io::stdin().lock().split(b'\n').take_while(|_| signals::caught().is_none());
        for_each(lines, |line| {
            let line =
                line.map_err(|error| output::unusable(format!("cannot read the input: {error}")))?;
            let line = String::from_utf8_lossy(&line);
            while game.history().len() > given {
                game.undo();
            }
            // Every line gets an answer, so that a script can pair them up.
            if let Err(illegal) =
                move_list::play(&mut game, line.trim_start_matches('\u{FEFF}'), Origin::Batch)
            {
                if self.json {
                    output::json(&json!({ "error": illegal }))
                } else {
                    output::line("illegal")
                }?;
                return Err(output::rejected(illegal));
            }
            let report = self.ask(game.state(), game.state().next_seat(), 1)?;
            if signals::caught().is_some() {
                return Ok(());
            }
            if self.json {
                output::json(&self.as_json(&report, false))
            } else {
                output::line(in_words(&report))
            }
        })
    }

    fn each_move(&mut self, mut game: Game<'static>) -> Outcome {
        let seat = game.state().next_seat();
        let moves = game.state().named_moves().map_err(inspect::too_large)?;
        let width = moves.iter().map(|named| named.text.len()).max().unwrap_or(0);
        moves.into_iter().take_while(|_| signals::caught().is_none()).try_for_each(|named| {
            game.play_named(named.clone());
            let mut report =
                self.ask(game.state(), seat, if self.json { usize::MAX } else { 0 })?;
            game.undo();
            report.answer.plies = report.answer.plies.map(|plies| plies + 1);
            report.line.insert(0, named.clone());
            if self.json {
                return output::json(&tagged("move", &named.text, self.as_json(&report, true)));
            }
            let length = report.answer.plies.map_or(String::new(), |plies| {
                format!(" in {plies} {}", if plies == 1 { "ply" } else { "plies" })
            });
            let known = report
                .answer
                .reason
                .iter()
                .filter(|_| report.answer.value == Value::Unknown)
                .map(|reason| format!(": {}", reason.word(crate::Language::English)));
            output::line(format_args!(
                "{:width$}  {}{length}{}",
                named.text,
                report.value(),
                known.collect::<String>()
            ))
        })
    }

    fn each_vacancy(&mut self) -> Outcome {
        let (board, grid, peg) = (self.board, self.board.grid(), Colour::new(0));
        if !board.is_puzzle() || grid.floors() > 1 {
            return Err(output::unusable(
                "--each-vacancy needs a puzzle: one player, and no floors",
            ));
        }
        let mut signs = Vec::new();
        for vacancy in grid.cells().take_while(|_| signals::caught().is_none()) {
            let fill = |cell: crate::board::Cell| {
                (cell != vacancy).then(|| board.design().start[cell.index()].unwrap_or(peg))
            };
            let report = self.ask(
                &State::arranged(board, &grid.cells().map(fill).collect::<Vec<_>>(), peg),
                peg,
                usize::MAX,
            )?;
            if self.json {
                output::json(&tagged(
                    "vacancy",
                    &grid.name(vacancy).to_string(),
                    self.as_json(&report, true),
                ))?;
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
        signs.resize(grid.len(), '?');
        output::line(format_args!(
            "{}\n\nWith that cell empty at the start: ● solvable, × unsolvable, ? unknown",
            super::play::screen::map(board, &signs)
        ))
    }

    fn as_json(&self, report: &Report, with_line: bool) -> Json {
        let mut object = report.to_json(with_line, crate::Language::English);
        (object["nodes"], object["seconds"]) =
            (self.cost.0.into(), ((self.cost.1 * 1e6).round() / 1e6).into());
        object
    }
}

/// An object with one more field, at its front.
fn tagged(field: &str, value: &str, mut object: Json) -> Json {
    if let Some(fields) = object.as_object_mut() {
        fields.shift_insert(0, field.to_owned(), value.into());
    }
    object
}
