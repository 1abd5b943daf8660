//! Games between players who know the game a little, and now and then slip.

use super::judge::after;
use crate::board::{Board, Colour};
use crate::engine::{Move, State, TurnList};
use crate::playtest::{Agent, Dice, Level, Opponent, Progress};

/// What a ply counts as, in nodes, for the opponent's thought: so many, and more for each choice.
const NODES_A_PLY: u64 = 2000;
const NODES_A_CHOICE: u64 = 20;
const MOST_NODES: u64 = 8_000_000;
/// Among more moves, one picked by chance looks like nobody's play.
const MANY_CHOICES: usize = 100;
/// And one more for each cell.
const MOST_PLIES: usize = 300;

/// A game in which no position comes twice and nobody swaps, so that a diagram can tell all of any
/// position in it. It need not be over.
pub(super) struct Record<'b> {
    pub moves: Vec<Move>,
    pub end: State<'b>,
    pub nodes: u64,
}

pub(super) struct Players<'p> {
    pub opponent: &'p Opponent,
    pub progress: &'p Progress,
    /// Whether a slip may be any move at all. Otherwise it never misses a win in one or a block.
    pub may_blunder: bool,
}

impl Players<'_> {
    pub fn play<'b>(&self, board: &'b Board, dice: &mut Dice) -> Record<'b> {
        let mut record = Record { moves: Vec::new(), end: State::new(board), nodes: 0 };
        // Even players seldom finish some games, so one of them is more careful than the others.
        let careful = Colour::new(dice.below(board.seats().len()));
        let slips_once_in = 2 + dice.below(8);
        let opening = 2 * board.seats().len();
        let most_plies = MOST_PLIES + board.grid().len();
        let mut choices = TurnList::default();
        while let Some(seat) = record.end.to_move() {
            let ply = record.moves.len();
            let is_too_long = ply == most_plies || record.nodes > MOST_NODES;
            if is_too_long || record.end.list_parts(&mut choices).is_err() {
                break;
            }
            record.nodes += NODES_A_PLY + NODES_A_CHOICE * choices.len() as u64;
            let once_in = if seat == careful { 4 * slips_once_in } else { slips_once_in };
            let slips = ply < opening || dice.below(once_in) == 0;
            let manner = self.manner(slips, choices.len());
            let Some(played) = self.choose(&mut record.end, manner, dice) else { break };
            record.end.make(&played);
            record.moves.push(played);
        }
        record
    }

    /// Who chooses a move, and whether it is any that will do.
    fn manner(&self, slips: bool, choices: usize) -> (Agent, bool) {
        if slips && self.may_blunder {
            (Agent::Random, true)
        } else if slips && choices > MANY_CHOICES {
            (Agent::Computer(Level::HASTY), false)
        } else {
            (Agent::Computer(Level::QUICK), slips)
        }
    }

    /// `None` if no fit move turns up, or the work is stopped.
    fn choose(&self, state: &mut State, manner: (Agent, bool), dice: &mut Dice) -> Option<Move> {
        const TRIES: usize = 4;
        let (mut agent, mut is_varied) = manner;
        for _ in 0..TRIES {
            if self.progress.is_stopped() {
                break;
            }
            let played = self.opponent.choose(state, agent, is_varied, dice).ok()?.pop()?;
            if played.is_swap() {
                agent = Agent::Random;
            } else if after(state, &played, |next| next.is_repeated()) {
                is_varied = true;
            } else {
                return Some(played);
            }
        }
        None
    }
}
