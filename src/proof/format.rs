//! The lines of a proof file, read one at a time or written in order.

use std::io::{BufRead, Read, Write};

use super::flaw::ProofFlaw;
use super::thesis::Thesis;
use crate::board::Board;
use crate::limits;
use crate::messages::Message;

const FORMAT: &str = "totike-proof";
const VERSION: u64 = 1;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// Of any line but the board's.
const LINE_BYTES: usize = 1 << 20;

/// Also true of a damaged one.
pub(crate) fn is_proof(opening: &str) -> bool {
    let rest = opening.trim_start_matches(BYTE_ORDER_MARK).strip_prefix(FORMAT);
    rest.is_some_and(|rest| rest.starts_with(' '))
}

/// How a claim is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Strategy,
    Solution,
    Invariants,
    Positions,
}

impl Method {
    /// The word that begins its section.
    pub fn word(self) -> &'static str {
        match self {
            Self::Strategy => "strategy",
            Self::Solution => "solution",
            Self::Invariants => "invariants",
            Self::Positions => "positions",
        }
    }
}

/// Holds one line at a time.
pub(super) struct Lines<'i> {
    input: &'i mut dyn BufRead,
    /// Without its ending.
    line: String,
    /// That of the line, from 1.
    pub number: u64,
    /// Of the lines before it.
    checksum: crc32fast::Hasher,
}

impl<'i> Lines<'i> {
    pub fn new(input: &'i mut dyn BufRead) -> Self {
        Self { input, line: String::new(), number: 0, checksum: crc32fast::Hasher::new() }
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    /// Reads the first two lines, and stays on the board's.
    pub fn board(&mut self) -> Result<Board, ProofFlaw> {
        let first = self.next_bytes(100)?;
        let opening = String::from_utf8_lossy(&first);
        if opening.is_empty() {
            return Err(ProofFlaw::Empty);
        }
        if !is_proof(&opening) && !FORMAT.starts_with(&*opening) {
            return Err(ProofFlaw::Foreign);
        }
        self.hold(opening.trim_start_matches(BYTE_ORDER_MARK).into())?;
        match self.after(FORMAT)?.parse() {
            Ok(VERSION) => {}
            Ok(version @ 1..) => return Err(ProofFlaw::Newer { version, newest: VERSION }),
            _ => return Err(ProofFlaw::Foreign),
        }
        self.advance_within(limits::BOARD_FILE_BYTES)?;
        Board::from_json(self.after("board")?).map_err(|faults| ProofFlaw::Board {
            cause: faults.first().map_or(Message::NONE, |fault| fault.cause().clone()),
        })
    }

    /// There must be another line, since the last one is `end`.
    pub fn advance(&mut self) -> Result<(), ProofFlaw> {
        self.advance_within(LINE_BYTES)
    }

    fn advance_within(&mut self, most: usize) -> Result<(), ProofFlaw> {
        self.checksum.update(self.line.as_bytes());
        self.checksum.update(b"\n");
        let bytes = self.next_bytes(most)?;
        if bytes.len() > most {
            return Err(ProofFlaw::LongLine);
        }
        self.hold(bytes)
    }

    /// The next line with its ending, or else one byte more than `most`.
    fn next_bytes(&mut self, most: usize) -> Result<Vec<u8>, ProofFlaw> {
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        bytes.clear();
        self.number += 1;
        let mut input = Read::take(&mut self.input, most as u64 + 1);
        input.read_until(b'\n', &mut bytes).map_err(|_| ProofFlaw::Cut)?;
        Ok(bytes)
    }

    /// Only a last line with its checksum shows by itself that it is whole.
    fn hold(&mut self, mut bytes: Vec<u8>) -> Result<(), ProofFlaw> {
        let is_ended = bytes.ends_with(b"\n");
        bytes.truncate(bytes.trim_ascii_end().len());
        match bytes.strip_prefix(b"end") {
            _ if is_ended => {}
            Some(checksum) if checksum.len() == " 00000000".len() => {}
            Some([]) => return Err(ProofFlaw::Unended),
            _ if bytes.contains(&b'\r') => return Err(ProofFlaw::LineEnds),
            _ => return Err(ProofFlaw::Cut),
        }
        self.line = String::from_utf8(bytes).map_err(|_| ProofFlaw::NotText)?;
        Ok(())
    }

    /// The rest of a line that must begin with this word.
    pub fn after(&self, word: &str) -> Result<&str, ProofFlaw> {
        let (first, rest) = self.line.split_once(' ').unwrap_or((&self.line, ""));
        if first == word { Ok(rest) } else { Err(self.unexpected(word)) }
    }

    /// Goes past a line that must be just this.
    pub fn expect(&mut self, heading: &str) -> Result<(), ProofFlaw> {
        if self.line == heading { self.advance() } else { Err(self.unexpected(heading)) }
    }

    fn unexpected(&self, wanted: &str) -> ProofFlaw {
        ProofFlaw::Expected { wanted: Message::quoted(wanted), found: Message::quoted(&self.line) }
    }

    /// The ply and the move, or `None` at the heading of the next section or at `end`.
    pub fn step(&self) -> Result<Option<(u64, &str)>, ProofFlaw> {
        if self.is_end() || self.line.starts_with(Method::Strategy.word()) {
            return Ok(None);
        }
        let step =
            self.line.split_once(' ').and_then(|(ply, text)| Some((ply.parse().ok()?, text)));
        step.map(Some).ok_or_else(|| self.unexpected("PLY MOVE"))
    }

    pub fn is_end(&self) -> bool {
        self.line.starts_with("end")
    }

    /// Checks the last line, and that it is the last.
    pub fn end(&mut self) -> Result<(), ProofFlaw> {
        let stated = self.after("end")?;
        let is_unsealed = self.line == "end";
        if !is_unsealed && stated != format!("{:08x}", self.checksum.clone().finalize()) {
            return Err(ProofFlaw::Altered);
        }
        // An editor may add an empty line.
        let mut rest = self.next_bytes(LINE_BYTES)?;
        while !rest.is_empty() && rest.trim_ascii().is_empty() {
            rest = self.next_bytes(LINE_BYTES)?;
        }
        if rest.is_empty() { Ok(()) } else { Err(ProofFlaw::Trailing) }
    }
}

/// The sections of a proof, as they are written. The claim goes above them last of all, when it is
/// known what they prove.
#[derive(Default)]
pub(crate) struct ProofText {
    bytes: Vec<u8>,
}

impl ProofText {
    pub fn bytes(&self) -> u64 {
        self.bytes.len() as u64
    }

    pub fn line(&mut self, line: impl std::fmt::Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.bytes, "{line}");
    }

    pub fn step(&mut self, ply: u32, text: &str) {
        self.line(format_args!("{ply} {text}"));
    }

    /// The whole file.
    pub fn finish(mut self, board: &Board, moves: &[String], thesis: Thesis) -> Vec<u8> {
        let mut head = Self::default();
        head.line(format_args!("{FORMAT} {VERSION}"));
        let json: String = board.to_json().lines().map(str::trim_start).collect();
        head.line(format_args!("board {json}"));
        head.line(format!("moves {}", moves.join(" ")).trim_end());
        head.line(format_args!("claim {}", thesis.text(board)));
        self.bytes.splice(..0, head.bytes);
        let checksum = crc32fast::hash(&self.bytes);
        self.line(format_args!("end {checksum:08x}"));
        self.bytes
    }
}
