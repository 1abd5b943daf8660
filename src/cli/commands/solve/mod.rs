//! `totike solve`

mod inquiry;
mod proof_file;

use std::io::BufRead;
use std::path::Path;

use serde_json::json;

use crate::board::{Board, Cell, Colour, Piece};
use crate::cli::args::Solve;
use crate::cli::console::{Console, bold, paragraph, wrap};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, Input, show};
use crate::cli::kind::FileKind;
use crate::cli::move_list::{self, Origin};
use crate::cli::{render, screen, sheet_files, signals, write};
use crate::engine::State;
use crate::messages::{Message, messages};
use crate::sheet::Purpose;
use crate::solve::{Report, Value};
use crate::{Game, Sheet, SheetOptions, text};
use inquiry::{Inquiry, Reply, WHOLE_LINE};
use proof_file::ProofFile;

messages! {
    enum SolveSays {
        Solution,
        BestPlay,
        SomePlay,
        Cost { positions: u64, seconds: Message },
        NothingToDraw,
        Illegal,
        NoPuzzle,
        VacancyKey,
    }

    /// What one move leads to, for the player who makes it.
    enum MoveValue {
        Plain { code: &'static str },
        Lasting { value: Message, plies: u32 },
        Explained { value: Message, reason: Message },
    }
}

struct Session<'a> {
    args: &'a Solve,
    console: Console,
    variant: Option<String>,
    inquiry: Inquiry<'a>,
}

pub(super) fn run(args: &Solve, console: Console) -> Outcome {
    let inputs = files::choices(&args.position.board, &args.position.variant, args.each_variant)?;
    console.carry_on(until_signal(inputs).map(|input| solve(&input, args, console)))
}

fn solve(input: &Input, args: &Solve, console: Console) -> Outcome {
    let board = input.lasting_board(console)?;
    if args.each_variant && !console.is_json {
        let gap = if input.chosen.is_empty() { "" } else { "\n" };
        let title = text::printable(board.title_in(console.language));
        console.line(format_args!("{gap}{}", bold(title)))?;
    }
    let game = move_list::played_on(Game::new(board), &args.position.moves)?;
    if let Some(path) = &args.sheet {
        sheet_files::check(path, Purpose::Solution)?;
    }
    if let Some(path) = &args.proof {
        write::check(path, FileKind::Proof)?;
    }
    let session =
        Session { args, console, variant: input.variant(), inquiry: Inquiry::new(args, console) };
    if args.batch {
        session.batch(game)
    } else if args.each_move {
        session.each_move(game)
    } else if args.each_vacancy {
        session.each_vacancy(board)
    } else {
        session.single(game)
    }
}

/// The items, until a signal comes.
fn until_signal<T>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    items.into_iter().take_while(|_| signals::caught().is_none())
}

impl Session<'_> {
    fn single(&self, game: Game<'static>) -> Outcome {
        let reply = self.inquiry.ask(game.state(), person_to_move(&game), WHOLE_LINE)?;
        let told = match &self.args.proof {
            Some(path) => self.tell_and_prove(&reply, &game, path),
            None => self.tell(&reply, game.board()),
        };
        let Some(path) = &self.args.sheet else { return told };
        // The sheet is written even if the terminal has gone.
        self.console.carry_on([told, self.draw(game, reply.report, path)])
    }

    /// People get the verdict while the proof is written, and programs get both in one object.
    fn tell_and_prove(&self, reply: &Reply, game: &Game<'static>, path: &Path) -> Outcome {
        let console = self.console;
        let save =
            || ProofFile::save(self.inquiry.prove(game, reply)?, game.board(), path, console);
        if !console.is_json {
            let told = self.tell(reply, game.board());
            return console.carry_on([told, save().and_then(|file| file.tell(console))]);
        }
        let mut record = reply.to_json(true, console.language);
        let saved = save().map(|file| record["proof"] = file.json);
        console.carry_on([console.json(&record), saved])
    }

    fn tell(&self, reply: &Reply, board: &Board) -> Outcome {
        let console = self.console;
        if console.is_json {
            return self.tell_programs(None, reply);
        }
        self.tell_verdict(&reply.report)?;
        if reply.report.line.len() > 1 {
            let answer = &reply.report.answer;
            let lead = if board.is_puzzle() {
                SolveSays::Solution
            } else if answer.value == Value::Draw || answer.plies.is_some() {
                SolveSays::BestPlay
            } else {
                SolveSays::SomePlay
            };
            let moves = reply.report.line.iter().map(|named| named.text.clone());
            console.line(wrap([console.word(lead)].into_iter().chain(moves), "  "))?;
        }
        let seconds = Message::decimal(reply.time.as_secs_f64(), 2);
        console.note(SolveSays::Cost { positions: reply.nodes, seconds });
        Ok(())
    }

    /// The verdict stays on one line. Of a proof under it, the sentences are wrapped, and the rows
    /// of a table are not.
    fn tell_verdict(&self, report: &Report) -> Outcome {
        let words = self.console.word(report.verdict());
        for (index, line) in words.lines().enumerate() {
            let is_prose = index > 0 && !line.contains('|');
            self.console.line(if is_prose { paragraph(line) } else { line.to_owned() })?;
        }
        Ok(())
    }

    fn draw(&self, mut game: Game, report: Report, path: &Path) -> Outcome {
        if report.line.is_empty() {
            self.console.note(SolveSays::NothingToDraw);
            return Ok(());
        }
        let given = game.history().len();
        for named in report.line {
            game.play_named(named);
        }
        let options = SheetOptions {
            language: self.console.language,
            fonts: self.args.font.fonts.clone(),
            ..SheetOptions::default()
        };
        let sheet = Sheet::solution(&game, given, &options)
            .map_err(|fault| render::refuse(self.console, &fault, &show(path)))?;
        sheet_files::save(self.console, &sheet, path)
    }

    fn batch(&self, mut game: Game<'static>) -> Outcome {
        let given = game.history().len();
        let lines = std::io::stdin().lock().split(b'\n');
        self.console.carry_on(until_signal(lines).map(|line| {
            let line = line.map_err(Failure::unreadable_input)?;
            while game.history().len() > given {
                game.undo();
            }
            self.answer(&mut game, String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}'))
        }))
    }

    /// Even an illegal line gets an answer, so that a script can pair them up.
    fn answer(&self, game: &mut Game<'static>, moves: &str) -> Outcome {
        let console = self.console;
        if let Err(refusal) = move_list::play(game, moves, Origin::Batch) {
            if console.is_json {
                console.json(&json!({ "error": refusal.word(console.language) }))?;
            } else {
                console.say(SolveSays::Illegal)?;
            }
            return Err(Failure::rejected(refusal));
        }
        let reply = self.inquiry.ask(game.state(), person_to_move(game), 1)?;
        if signals::caught().is_some() {
            Ok(())
        } else if console.is_json {
            console.json(&reply.to_json(false, console.language))
        } else {
            self.tell_verdict(&reply.report)
        }
    }

    fn each_move(&self, mut game: Game<'static>) -> Outcome {
        let seat = person_to_move(&game);
        let moves = game.state().named_moves().map_err(Failure::past_limit)?;
        let width = moves.iter().map(|named| named.text.len()).max().unwrap_or(0);
        let line = if self.console.is_json { WHOLE_LINE } else { 0 };
        for named in until_signal(moves) {
            game.play_named(named.clone());
            let mut reply = self.inquiry.ask_after(1, game.state(), seat, line)?;
            game.undo();
            // The answer is for the position before the move.
            let text = named.text.clone();
            reply.report.line.insert(0, named);
            reply.report.is_swapped = game.is_swapped();
            if let Some(plies) = &mut reply.report.answer.plies {
                *plies += 1;
            }
            if self.console.is_json {
                self.tell_programs(Some(("move", &text)), &reply)?;
            } else {
                let value = self.console.word(move_value(&reply.report));
                self.console.line(format_args!("{text:width$}  {value}"))?;
            }
        }
        Ok(())
    }

    fn each_vacancy(&self, board: &'static Board) -> Outcome {
        const UNKNOWN: char = '?';
        let grid = board.grid();
        if !board.is_puzzle() || grid.floors() > 1 {
            return Err(Failure::unusable(SolveSays::NoPuzzle));
        }
        let mut signs = vec![UNKNOWN; grid.len()];
        for vacancy in until_signal(grid.cells()) {
            let state = full_but_for(board, vacancy);
            let reply = self.inquiry.ask(&state, Colour::new(0), WHOLE_LINE)?;
            if self.console.is_json {
                self.tell_programs(Some(("vacancy", &grid.name(vacancy).to_string())), &reply)?;
            }
            signs[vacancy.index()] = match reply.report.answer.value {
                Value::Win => '●',
                Value::Loss | Value::Draw => '×',
                Value::Unknown => UNKNOWN,
            };
        }
        if self.console.is_json {
            return Ok(());
        }
        let map = screen::map(board, &signs, self.console.language);
        self.console.line(format_args!("{map}\n\n{}", self.console.word(SolveSays::VacancyKey)))
    }

    /// A reply as JSON, headed by the fields that say which of a series it is.
    fn tell_programs(&self, tag: Option<(&str, &str)>, reply: &Reply) -> Outcome {
        let mut record = reply.to_json(true, self.console.language);
        if let Some(fields) = record.as_object_mut() {
            if let Some((field, value)) = tag {
                fields.shift_insert(0, field.to_owned(), value.into());
            }
            if self.args.each_variant {
                fields.shift_insert(0, "variant".to_owned(), self.variant.clone().into());
            }
        }
        self.console.json(&record)
    }
}

/// Values follow the person, who is named by the colour that they began with.
fn person_to_move(game: &Game) -> Colour {
    game.state().person(game.state().next_seat())
}

/// The start, with every other cell filled up.
fn full_but_for(board: &Board, vacancy: Cell) -> State<'_> {
    let player = Colour::new(0);
    let filled = |piece: &Option<Piece>| piece.or(Some(Piece::plain(player)));
    let mut marbles: Vec<Option<Piece>> = board.design().start.iter().map(filled).collect();
    marbles[vacancy.index()] = None;
    State::arranged(board, &marbles, player)
}

fn move_value(report: &Report) -> Message {
    if report.is_none_within() {
        return report.verdict();
    }
    let mut value = Message::from(MoveValue::Plain { code: report.value() });
    if let Some(plies) = report.answer.plies {
        value = MoveValue::Lasting { value, plies }.into();
    }
    if report.answer.value == Value::Unknown
        && let Some(reason) = report.answer.reason.clone()
    {
        value = MoveValue::Explained { value, reason }.into();
    }
    value
}
