//! `totike puzzles`

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;

use crate::cli::args::Puzzles;
use crate::cli::console::{Console, bold, wrap};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{Input, show};
use crate::cli::position::Pieces;
use crate::cli::{render, sheet_files, supervisor};
use crate::engine::NamedMove;
use crate::messages::{Message, messages};
use crate::playtest::Progress;
use crate::puzzles::{self, Lengths, PuzzleShortage, Wishes};
use crate::sheet::{Purpose, Puzzle};
use crate::{Board, Sheet, text};

messages! {
    enum PuzzlesSays {
        Progress { found: usize, count: u8 },
        OnlyForGames,
        OnlyForOnePlayer { flag: &'static str },
        TryComposed,
        OtherFormat { path: String },
        Entry { task: Message, grade: Message },
        After,
        Solution,
        Wrote { path: String, count: usize, pages: usize },
    }
}

#[derive(Serialize)]
struct PuzzleRecord<'p> {
    /// `None` for a composed position.
    moves: Option<Vec<&'p str>>,
    solution: Vec<&'p str>,
    #[serde(rename = "in")]
    length: u32,
    grade: u32,
    to_move: &'p str,
    #[serde(flatten)]
    pieces: Pieces<'p>,
    task: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
}

pub(super) fn run(args: &Puzzles, console: Console) -> Outcome {
    let input = Input::choose(&args.board, &args.variant)?;
    let board = input.lasting_board(console)?;
    let path = destination(args, &input.name, console);
    if let Some(path) = &path {
        sheet_files::check(path, Purpose::Worksheet)?;
        let ending = path.extension().unwrap_or("pdf".as_ref());
        if !["pdf", "svg"].iter().any(|known| ending.eq_ignore_ascii_case(known)) {
            return Err(Failure::unusable(PuzzlesSays::OtherFormat { path: show(path) }));
        }
    }
    note_idle_flags(args, board, console);
    let wishes = Wishes {
        seed: args.seed,
        count: args.count,
        lengths: args.lengths.unwrap_or(Lengths::USUAL),
        size: args.size,
        is_composed: args.composed,
    };
    let (found, shortage) = search(board, wishes, args, console)?;
    for (number, puzzle) in (1..).zip(&found) {
        if console.is_json {
            tell_programs(puzzle, console)?
        } else {
            tell_people(number, puzzle, console)?
        }
    }
    if let Some(shortage) = shortage {
        let is_out_of_reach = matches!(
            shortage,
            PuzzleShortage::Unsolvable
                | PuzzleShortage::NeverSize { .. }
                | PuzzleShortage::FewPositions { .. }
        );
        console.note(shortage.report(found.len(), wishes));
        if is_out_of_reach && !args.composed {
            console.note(PuzzlesSays::TryComposed);
        }
    }
    let Some(path) = path.filter(|_| !found.is_empty()) else { return Ok(()) };
    let options = args.print.options(&args.font, console.language);
    let sheet = Sheet::worksheet(board, &found, args.seed, &options)
        .map_err(|fault| render::refuse(console, &fault, &show(&path)))?;
    sheet_files::save(console, &sheet, &path)?;
    let pages = sheet.svg_pages().len();
    console.note(PuzzlesSays::Wrote { path: show(&path), count: found.len(), pages });
    Ok(())
}

/// A program that asks for JSON gets a sheet only if it names one.
fn destination(args: &Puzzles, name: &str, console: Console) -> Option<PathBuf> {
    let within = |folder: &Path| folder.join(format!("{name}-puzzles-{}.pdf", args.seed));
    match &args.out {
        Some(out) if out.is_dir() || out.extension().is_none() && !out.exists() => {
            Some(within(out))
        }
        Some(out) => Some(out.clone()),
        None => (!console.is_json).then(|| within(Path::new("out"))),
    }
}

/// One command line may serve for many boards, so a flag that means nothing here is no error.
fn note_idle_flags(args: &Puzzles, board: &Board, console: Console) {
    if board.is_puzzle() {
        if args.lengths.is_some() {
            console.note(PuzzlesSays::OnlyForGames);
        }
        return;
    }
    for (flag, is_given) in [("--size", args.size.is_some()), ("--composed", args.composed)] {
        if is_given {
            console.note(PuzzlesSays::OnlyForOnePlayer { flag });
        }
    }
}

/// The puzzles, and if they are too few, why.
fn search(
    board: &'static Board,
    wishes: Wishes,
    args: &Puzzles,
    console: Console,
) -> Outcome<(Vec<Puzzle<'static>>, Option<PuzzleShortage>)> {
    let best = Arc::new(Mutex::new(Vec::new()));
    let shared = best.clone();
    let so_far = || best.lock().unwrap_or_else(PoisonError::into_inner);
    let done =
        |_: &Progress| PuzzlesSays::Progress { found: so_far().len(), count: wishes.count }.into();
    let finish = supervisor::on_all_cores(console, &args.effort, done, move |progress| {
        let mut keep = |found| *shared.lock().unwrap_or_else(PoisonError::into_inner) = found;
        puzzles::search(board, wishes, progress, &mut keep)
    })?;
    let found = so_far().clone();
    let cause = finish.result.and_then(Result::err).unwrap_or(PuzzleShortage::Stopped);
    let is_unfinished = finish.was_stopped || found.len() < wishes.count.into();
    Ok((found, is_unfinished.then_some(cause)))
}

fn texts(moves: &[NamedMove]) -> Vec<&str> {
    moves.iter().map(|named| named.text.as_str()).collect()
}

fn tell_programs(puzzle: &Puzzle, console: Console) -> Outcome {
    let position = &puzzle.position;
    console.json(&PuzzleRecord {
        moves: puzzle.moves.as_deref().map(texts),
        solution: texts(&puzzle.solution),
        length: puzzle.length,
        grade: puzzle.grade,
        to_move: position.board().colour_name(position.next_seat()),
        pieces: Pieces::of(position),
        task: console.word(puzzle.task()),
        notes: puzzle.notes().map(|notes| console.word(notes)),
    })
}

fn tell_people(number: usize, puzzle: &Puzzle, console: Console) -> Outcome {
    let entry = PuzzlesSays::Entry { task: puzzle.task(), grade: puzzle.grade_word() };
    console.line(bold(format!("{number}. {}", text::printable(&console.word(entry)))))?;
    let list = |lead, moves: &[NamedMove]| {
        let lead = console.word(lead);
        let words = std::iter::once(lead.as_str()).chain(texts(moves));
        console.line(format_args!("   {}", wrap(words, "     ")))
    };
    if let Some(moves) = puzzle.moves.as_ref().filter(|moves| !moves.is_empty()) {
        list(PuzzlesSays::After, moves)?;
    }
    list(PuzzlesSays::Solution, &puzzle.solution)
}
