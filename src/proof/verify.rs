//! Checks a proof file from its first line to its last.

use std::io::BufRead;

use super::flaw::ProofFlaw;
use super::format::{Lines, Method};
use super::pegs;
use super::strategy::{self, read_move};
use super::thesis::Thesis;
use crate::board::Board;
use crate::engine::State;
use crate::messages::Message;

pub(crate) struct Proven {
    pub board: Board,
    /// Those that lead to the position of which the thesis holds.
    pub moves: Vec<String>,
    pub thesis: Thesis,
    pub method: Method,
    /// How many were gone through.
    pub positions: u64,
}

#[derive(Debug)]
pub(crate) struct Refusal {
    /// The line that was being read, from 1.
    pub line: u64,
    /// From the start to the first position that fails, if the flaw lies in one.
    pub moves: Option<Vec<String>>,
    pub flaw: Box<ProofFlaw>,
}

/// Takes at most about `memory` bytes besides the board. Input that fails counts as cut off.
pub(crate) fn verify(input: &mut dyn BufRead, memory: u64) -> Result<Proven, Refusal> {
    let mut lines = Lines::new(input);
    let refusal =
        |lines: &Lines, moves, flaw| Refusal { line: lines.number, moves, flaw: Box::new(flaw) };
    let board = lines.board().map_err(|flaw| refusal(&lines, None, flaw))?;
    let mut moves = Vec::new();
    let (thesis, method, positions) = match check(&board, &mut lines, &mut moves, memory) {
        Ok(found) => found,
        Err(flaw) => return Err(refusal(&lines, Some(moves), flaw)),
    };
    lines.end().map_err(|flaw| refusal(&lines, None, flaw))?;
    Ok(Proven { board, moves, thesis, method, positions })
}

/// All between the board and the last line. `moves` lead to the position that is being looked at.
fn check(
    board: &Board,
    lines: &mut Lines,
    moves: &mut Vec<String>,
    memory: u64,
) -> Result<(Thesis, Method, u64), ProofFlaw> {
    let mut root = State::new(board);
    lines.advance()?;
    for text in lines.after("moves")?.split_terminator(' ') {
        play(&mut root, text, moves, memory)?;
    }
    lines.advance()?;
    let claim = lines.after("claim")?;
    let unknown = || ProofFlaw::Claim { text: Message::quoted(claim) };
    let thesis = Thesis::read(claim, board).ok_or_else(unknown)?;
    lines.advance()?;

    if let Thesis::Solvable(plies) = thesis {
        let length = check_solution(root, plies, lines, moves, memory)?;
        return Ok((thesis, Method::Solution, length));
    }
    if board.is_puzzle() && lines.line() == Method::Invariants.word() {
        pegs::check(&root, thesis.plies(), lines)?;
        return Ok((thesis, Method::Invariants, 0));
    }
    let mut positions = 0;
    for task in thesis.tasks(board) {
        positions += strategy::check(&root, &task, lines, moves, memory)?;
    }
    Ok((thesis, if board.is_puzzle() { Method::Positions } else { Method::Strategy }, positions))
}

/// Says how many moves it has.
fn check_solution(
    mut state: State,
    plies: u32,
    lines: &mut Lines,
    moves: &mut Vec<String>,
    memory: u64,
) -> Result<u64, ProofFlaw> {
    let given = moves.len();
    let mut length = 0;
    lines.expect(Method::Solution.word())?;
    while let Some((ply, text)) = lines.step()? {
        length += 1;
        if ply != length {
            return Err(ProofFlaw::Misplaced { ply });
        }
        if length > plies.into() {
            return Err(ProofFlaw::TooLong { plies });
        }
        play(&mut state, text, moves, memory)?;
        lines.advance()?;
    }
    if state.ending().is_none_or(|ending| ending.winner.is_none()) {
        return Err(ProofFlaw::Unsolved);
    }
    moves.truncate(given);
    Ok(length)
}

/// Makes a move of a real game, whose history stays in the memory.
fn play(
    state: &mut State,
    text: &str,
    moves: &mut Vec<String>,
    memory: u64,
) -> Result<(), ProofFlaw> {
    /// With its share of the ply, and the copies that a walk makes.
    const BYTES_A_MOTION: u64 = 512;
    if state.all_motions().len() as u64 * BYTES_A_MOTION > memory {
        return Err(ProofFlaw::Memory);
    }
    let named = read_move(state, text)?;
    state.make(&named.played);
    moves.push(named.text);
    Ok(())
}
