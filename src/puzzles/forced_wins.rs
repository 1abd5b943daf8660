//! A game's puzzles: rounds of games are searched until the sheet is as good as it is likely to get.

use rustc_hash::FxHashSet;

use super::prospector::{Haul, Round};
use super::selection::{Pool, Selection};
use super::{Keep, Lengths, PuzzleShortage, Wishes, show_progress};
use crate::board::Board;
use crate::parallel;
use crate::playtest::{Opponent, Progress, is_fast};

/// For a sheet of the usual size, the nodes after which it will do that the puzzles have flaws,
/// that they are not evenly spread, and that there are too few.
const FLAWS_WILL_DO: u64 = 8_000_000;
const ANY_LENGTH_WILL_DO: u64 = 50_000_000;
const MOST_NODES: u64 = 150_000_000;
/// What one proof may take at first. It grows with what has been spent, for wins that lie deeper.
const FIRST_PROOF: u64 = 1_000_000;
/// Until so many games have given too little, nobody blunders without need.
const SOUND_GAMES: u64 = 128;
/// A small board has shown all its wins long before the nodes are spent: it is taken to have, when
/// so many games in a row meet no new one.
const STALE_GAMES: u64 = 256;

pub(super) fn search<'b>(
    board: &'b Board,
    wishes: Wishes,
    progress: &Progress,
    keep: &mut Keep<'_, 'b>,
) -> Result<(), PuzzleShortage> {
    let opponent = Opponent::lifelike(board).stopped_by(progress);
    let wanted = wishes.lengths.spread(wishes.count);
    let mut pool = Pool::default();
    let mut tally = Tally::default();
    let mut lengths = wishes.lengths;
    loop {
        let round = Round {
            board,
            opponent: &opponent,
            progress,
            seed: wishes.seed,
            lengths,
            proof: (tally.nodes / wishes.effort() / 12).max(FIRST_PROOF),
            // A single winning move is only ever there because somebody did not block it.
            needs_blunders: lengths.least == 1 || tally.games >= SOUND_GAMES,
        };
        let games = tally.games..tally.games + wishes.round();
        for haul in parallel::map(games, |game| round.prospect(game)) {
            tally.add(&haul);
            haul.candidates.into_iter().for_each(|candidate| pool.add(candidate));
        }
        let selection = pool.select(&wanted, |puzzle| puzzle.length);
        keep(selection.puzzles());
        let nodes = tally.nodes / wishes.effort();
        let is_full = selection.len() == wanted.len();
        let enough = if is_full { nodes_worth_spending(&selection, board) } else { MOST_NODES };
        if nodes >= enough || tally.is_stale() || progress.is_stopped() {
            return if is_full { Ok(()) } else { Err(tally.shortage(wishes.lengths)) };
        }
        show_progress(progress, nodes, enough);
        // The longest wins cost the most, so they are no longer looked for once they are there.
        let open = selection.unmet.iter().chain(&selection.flawed).copied().max();
        lengths.most = open.filter(|_| is_full).unwrap_or(wishes.lengths.most);
    }
}

/// On a sheet that is full.
fn nodes_worth_spending(selection: &Selection, board: &Board) -> u64 {
    if !selection.unmet.is_empty() {
        patience(board)
    } else if !selection.flawed.is_empty() {
        FLAWS_WILL_DO
    } else {
        0
    }
}

/// The nodes after which any length will do. A filling game's sheet should come in seconds, and
/// its nodes are the dearer the more cells it has.
fn patience(board: &Board) -> u64 {
    let haste = if is_fast(board) { 2 * board.grid().len().div_ceil(128) } else { 1 };
    ANY_LENGTH_WILL_DO / haste as u64
}

/// What the games so far have come to.
#[derive(Default)]
struct Tally {
    games: u64,
    nodes: u64,
    wins: FxHashSet<u64>,
    unproven: usize,
    /// How many games there had been when one last met a new win.
    last_news: u64,
}

impl Tally {
    fn add(&mut self, haul: &Haul) {
        self.games += 1;
        self.nodes += haul.nodes;
        self.unproven += haul.unproven;
        for &win in &haul.wins {
            if self.wins.insert(win) {
                self.last_news = self.games;
            }
        }
    }

    fn is_stale(&self) -> bool {
        self.games >= self.last_news.max(SOUND_GAMES) + STALE_GAMES
    }

    fn shortage(&self, lengths: Lengths) -> PuzzleShortage {
        let games = self.games;
        let lengths = lengths.to_string();
        if self.unproven > self.wins.len() {
            PuzzleShortage::TooDeep { games, lengths }
        } else if self.wins.is_empty() {
            PuzzleShortage::NoWins { games, lengths }
        } else {
            PuzzleShortage::FewWins { games, lengths }
        }
    }
}
