//! `totike verify`

use std::fs::File;
use std::io::{self, BufReader, Read};

use serde_json::json;

use crate::board::{Board, Design};
use crate::cli::args::Verify;
use crate::cli::console::{Console, paragraph};
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::files::{Input, show};
use crate::cli::gauge::Gauge;
use crate::messages::{Message, messages};
use crate::proof::{self, Method, ProofFlaw, Proven, Refusal, Thesis};
use crate::{disk, text};

messages! {
    enum VerifySays {
        Progress { megabytes: u64 },
        Unreadable { path: String, reason: Message },
        Proven { claim: Message },
        Board { title: String, cells: usize, players: Message },
        SameBoard { board: String },
        AtStart,
        After { moves: String },
        Checked { method: &'static str, positions: u64 },
        MayBeQuicker,
        ByFirstColour,
        OtherBoard { title: String, board: String },
        Unchecked { path: String, line: u64, reason: Message },
        Refused { path: String, reason: Message },
        RefusedLine { path: String, line: u64, reason: Message },
        RefusedAtStart { path: String, line: u64, reason: Message },
        RefusedAfter { path: String, line: u64, reason: Message, moves: String },
    }
}

pub(super) fn run(args: &Verify, console: Console) -> Outcome {
    let expected = match &args.board {
        Some(path) => {
            let input = Input::choose(path, &args.variant)?;
            Some((input.board(console)?, input.shown()))
        }
        None => None,
    };
    let proven = match check(args, console)? {
        Ok(proven) => proven,
        Err(refusal) => return refuse(args, refusal, console),
    };
    if let Some((board, name)) = &expected
        && !is_same_game(&proven.board, board)
    {
        let title = text::printable(proven.board.title_in(console.language));
        let reason = Message::from(VerifySays::OtherBoard { title, board: name.clone() });
        if !console.is_json {
            return Err(Failure::rejected(VerifySays::Refused { path: show(&args.file), reason }));
        }
        let file = args.file.to_string_lossy();
        console.json(&json!({ "file": file, "ok": false, "reason": console.word(reason) }))?;
        return Err(Failure::reported(Status::Rejected));
    }
    if console.is_json {
        return tell_programs(args, &proven, console);
    }
    let lines = in_words(&proven, expected.map(|(_, name)| name), console);
    lines.into_iter().try_for_each(|line| console.line(paragraph(&console.word(line))))
}

/// A file that shows how much of it has been read, and keeps the error that ends the reading.
struct Watched {
    file: File,
    length: u64,
    read: u64,
    gauge: Gauge,
    error: Option<io::Error>,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let share = (self.length > 0).then(|| self.read as f64 / self.length as f64);
        self.gauge.show(share, VerifySays::Progress { megabytes: self.read >> 20 }.into());
        match self.file.read(buffer) {
            Ok(count) => {
                self.read += count as u64;
                Ok(count)
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(error),
            Err(error) => Err(self.error.insert(error).kind().into()),
        }
    }
}

fn check(args: &Verify, console: Console) -> Outcome<Result<Proven, Refusal>> {
    let unreadable = |error: io::Error| {
        let reason = disk::reason(&error);
        Failure::unusable(VerifySays::Unreadable { path: show(&args.file), reason })
    };
    let file = File::open(&args.file).map_err(unreadable)?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    let gauge = Gauge::new(console);
    let mut input = BufReader::new(Watched { file, length, read: 0, gauge, error: None });
    let result = proof::verify(&mut input, args.memory.saturating_mul(1 << 20));
    match input.into_inner().error {
        Some(error) => Err(unreadable(error)),
        None => Ok(result),
    }
}

/// Whether two boards differ in nothing but their texts, claims and printing.
fn is_same_game(proven: &Board, other: &Board) -> bool {
    // The proof's board has been through a board file, which rounds lengths.
    let Ok(other) = Board::from_json(&other.to_json()) else { return false };
    let Design { title, about, translations, author, variant, labels, claims, print, .. } =
        proven.design().clone();
    let rest = other.design().clone();
    *proven.design()
        == Design { title, about, translations, author, variant, labels, claims, print, ..rest }
}

fn refuse(args: &Verify, refusal: Refusal, console: Console) -> Outcome {
    let Refusal { line, moves, flaw } = refusal;
    let is_unchecked = *flaw == ProofFlaw::Memory;
    let reason = Message::from(*flaw);
    if console.is_json {
        let file = args.file.to_string_lossy();
        let mut record = json!({ "file": file, "ok": false, "line": line });
        if let Some(moves) = moves {
            record["moves"] = moves.into();
        }
        record["reason"] = console.word(reason).into();
        console.json(&record)?;
        return Err(Failure::reported(Status::Rejected));
    }
    let path = show(&args.file);
    Err(Failure::rejected(match moves {
        _ if is_unchecked => VerifySays::Unchecked { path, line, reason },
        None => VerifySays::RefusedLine { path, line, reason },
        Some(moves) if moves.is_empty() => VerifySays::RefusedAtStart { path, line, reason },
        Some(moves) => VerifySays::RefusedAfter { path, line, reason, moves: moves.join(" ") },
    }))
}

fn tell_programs(args: &Verify, proven: &Proven, console: Console) -> Outcome {
    let Proven { board, moves, thesis, method, positions } = proven;
    let mut record = json!({
        "file": args.file.to_string_lossy(),
        "ok": true,
        "title": board.title_in(console.language),
        "moves": moves,
        "claim": thesis.text(board),
        "statement": console.word(thesis.in_words(board)),
        "method": method.word(),
        "positions": positions,
    });
    if let Some(plies) = thesis.plies() {
        record["within"] = plies.into();
    }
    console.json(&record)
}

/// `same_as` names the board that the proof's was compared with.
fn in_words(proven: &Proven, same_as: Option<String>, console: Console) -> Vec<Message> {
    let Proven { board, moves, thesis, method, positions } = proven;
    let mut about = Message::from(VerifySays::Board {
        title: text::printable(board.title_in(console.language)),
        cells: board.grid().len(),
        players: Message::all_of(board.seats().map(|seat| board.colour_word(seat))),
    });
    if let Some(board) = same_as {
        about = about.then(VerifySays::SameBoard { board });
    }
    let position = match &moves[..] {
        [] => VerifySays::AtStart,
        _ => VerifySays::After { moves: moves.join(" ") },
    };
    let is_draw = matches!(thesis, Thesis::Draws(_) | Thesis::Undecided(..));
    let method = if is_draw && *method == Method::Strategy { "strategies" } else { method.word() };
    let mut checked = Message::from(VerifySays::Checked { method, positions: *positions });
    if let Thesis::Wins(_, 2..) | Thesis::Loses(_, 2..) | Thesis::Solvable(2..) = thesis {
        checked = checked.then(VerifySays::MayBeQuicker);
    }
    if board.design().swap {
        checked = checked.then(VerifySays::ByFirstColour);
    }
    let claim = VerifySays::Proven { claim: thesis.in_words(board) };
    vec![claim.into(), about, position.into(), checked]
}
