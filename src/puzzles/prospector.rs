//! Plays one game, and looks through it for positions in which just one move wins soonest.
//!
//! It goes back from the end. A forced win mostly grows out of a longer one a turn before, so it
//! follows those with long searches, and gives every other position a short one.

use super::candidate::Candidate;
use super::fingerprint::fingerprint;
use super::flaws::flaws;
use super::grade::{self, Grader};
use super::judge::{Judge, Proven, after, mover};
use super::selfplay::{Players, Record};
use super::{Lengths, defence};
use crate::board::Board;
use crate::engine::{Move, State};
use crate::playtest::{Dice, Opponent, Progress};
use crate::sheet::Puzzle;

/// The nodes for a short search, and for all of them in one game.
const GLIMPSE: u64 = 6000;
const GLIMPSES: u64 = 100_000;
/// A game with more forced wins than this is one in which they are overlooked.
const MOST_WINS: usize = 8;

/// What the games of one round share.
pub(super) struct Round<'r, 'b> {
    pub board: &'b Board,
    pub opponent: &'r Opponent,
    pub progress: &'r Progress,
    pub seed: u64,
    pub lengths: Lengths,
    /// The nodes for one proof.
    pub proof: u64,
    /// If so, every second game has them.
    pub needs_blunders: bool,
}

/// What one game has given.
#[derive(Default)]
pub(super) struct Haul<'b> {
    pub candidates: Vec<Candidate<'b>>,
    /// The fingerprints of its forced wins of a wanted length, whether or not they made a puzzle.
    pub wins: Vec<u64>,
    /// How many proofs were worth trying, and took too many nodes.
    pub unproven: usize,
    pub nodes: u64,
}

/// A player's later turn had a forced win, so this one may have.
#[derive(Clone, Copy)]
struct Lead {
    /// How many moves it may take, after the next.
    rest: u32,
    has_missed: bool,
}

impl Lead {
    fn to(length: u32) -> Self {
        Self { rest: length, has_missed: false }
    }

    /// The loser may have slipped in between, so it gets one more try.
    fn missed(self) -> Option<Self> {
        (!self.has_missed).then_some(Self { rest: self.rest + 1, has_missed: true })
    }
}

impl<'b> Round<'_, 'b> {
    pub fn prospect(&self, game: u64) -> Haul<'b> {
        let mut dice = Dice::new(self.seed, game);
        let may_blunder = self.needs_blunders && game % 2 == 1;
        let players = Players { opponent: self.opponent, progress: self.progress, may_blunder };
        let Record { moves, end: mut state, nodes } = players.play(self.board, &mut dice);
        let winner = state.ending().and_then(|ending| ending.winner);
        let mut leads: Vec<Option<Lead>> =
            self.board.seats().map(|seat| (Some(seat) == winner).then(|| Lead::to(1))).collect();
        let mut judge = Judge::new(self.progress);
        let mut haul = Haul::default();
        let mut glimpses = 0;
        for (ply, played) in moves.iter().enumerate().rev() {
            state.undo();
            if !can_be_shown(&state) || haul.wins.len() == MOST_WINS {
                break;
            }
            let seat = mover(&state);
            let lead = leads[seat.index()];
            let length = if let Some(lead) = lead {
                let length = self.follow(&mut judge, &mut state, played, lead);
                haul.unproven += usize::from(length.is_err());
                length.unwrap_or(None)
            } else if glimpses < GLIMPSES {
                let before = judge.spent;
                let length = judge.allow(GLIMPSE).pace(&state, seat, self.lengths.most);
                glimpses += judge.spent - before;
                length.unwrap_or(None)
            } else {
                None
            };
            leads[seat.index()] = match length {
                Some(length) => (length < self.lengths.most).then(|| Lead::to(length)),
                None => lead.and_then(Lead::missed),
            };
            let Some(length) = length.filter(|&length| length >= self.lengths.least) else {
                continue;
            };
            match self.puzzle(&mut judge, &state, &moves[..ply], length, &mut dice) {
                Ok(puzzle) => {
                    let candidate = |(puzzle, flaws)| Candidate::new(puzzle, game, flaws);
                    haul.candidates.extend(puzzle.map(candidate));
                    haul.wins.push(fingerprint(&state));
                }
                Err(_) => haul.unproven += 1,
            }
        }
        Haul { nodes: nodes + judge.spent, ..haul }
    }

    /// The mover's pace. If that takes long to find, it goes on only if the move that was played
    /// wins, since to rule out one move costs far less than to rule out all.
    fn follow(
        &self,
        judge: &mut Judge,
        state: &mut State,
        played: &Move,
        lead: Lead,
    ) -> Proven<Option<u32>> {
        let seat = mover(state);
        if let Ok(length) = judge.allow(self.proof / 16).pace(state, seat, self.lengths.most) {
            return Ok(length);
        }
        let most = lead.rest.min(self.lengths.most - 1);
        match after(state, played, |next| judge.allow(self.proof / 2).pace(next, seat, most))? {
            Some(rest) => judge.allow(self.proof).pace(state, seat, rest + 1),
            None => Ok(None),
        }
    }

    /// With its flaws, if just one move wins in `length`, which is the mover's pace.
    fn puzzle(
        &self,
        judge: &mut Judge,
        state: &State<'b>,
        moves: &[Move],
        length: u32,
        dice: &mut Dice,
    ) -> Proven<Option<(Puzzle<'b>, u32)>> {
        let Some(key) = judge.allow(self.proof).key_move(state, length)? else { return Ok(None) };
        if !holds_without_history(judge.allow(self.proof), state, &key, length)? {
            return Ok(None);
        }
        // It is proven now, and so worth more to finish.
        judge.allow(8 * self.proof);
        let rivals = Grader::new(dice).rivals(judge, state, &key)?;
        let line = defence::solution(judge, state, key, length)?;
        let grade = grade::of_win(length, rivals);
        let Some(puzzle) = Puzzle::new(state, Some(moves), &line, length, grade) else {
            return Ok(None);
        };
        let flaws = flaws(judge.allow(self.proof / 8), &puzzle, rivals);
        Ok(Some((puzzle, flaws)))
    }
}

/// Whether play is under way, with nothing left of its setup, its first move or a swap.
fn can_be_shown(state: &State) -> bool {
    let turn = &state.position().turn;
    turn.plies > 0 && !turn.may_swap()
}

/// Where a repetition is scored, a position that has come once could help to win. A diagram does
/// not show it, so it must make no difference.
fn holds_without_history(
    judge: &mut Judge,
    state: &State,
    key: &Move,
    length: u32,
) -> Proven<bool> {
    let board = state.board();
    if !board.can_repeat() || board.seats().all(|seat| board.player(seat).score.is_none()) {
        return Ok(true);
    }
    let bare = state.without_history();
    Ok(judge.pace(&bare, mover(state), length)? == Some(length)
        && judge.key_move(&bare, length)?.as_ref() == Some(key))
}
