//! The engine as the tree search's walker, and a look at what its random games are like.

use super::tree::{Status, Walker};
use crate::board::{Board, Colour, Colours};
use crate::engine::{Move, MoveList, State, TurnList};
use crate::playtest::Dice;

/// A random game that lasts longer counts as drawn.
const MOST_PLIES: usize = 300;

/// At the root an option is a place among the named moves, and below it a place among the turns.
pub(super) struct EngineWalker<'w, 'b> {
    root: &'w State<'b>,
    moves: &'w [Move],
    /// The moves that may be made at the root.
    allowed: &'w [u32],
    now: State<'b>,
    is_at_root: bool,
    turns: TurnList,
    /// How many of the turns count. A position with too many has none, and so counts as drawn.
    choices: usize,
}

impl<'w, 'b> EngineWalker<'w, 'b> {
    pub fn new(root: &'w State<'b>, moves: &'w [Move], allowed: &'w [u32]) -> Self {
        let turns = TurnList::default();
        Self { root, moves, allowed, now: root.clone(), is_at_root: true, turns, choices: 0 }
    }
}

impl Walker for EngineWalker<'_, '_> {
    fn rewind(&mut self) {
        self.now.copy_from(self.root);
        self.is_at_root = true;
    }

    fn status(&self) -> Status {
        match self.now.ending() {
            Some(ending) => Status::Over(ending.winner),
            None => Status::ToMove(self.now.position().turn.to_move),
        }
    }

    fn options(&mut self, options: &mut Vec<u32>) {
        if self.is_at_root {
            options.extend(self.allowed);
        } else {
            options.extend(0..self.choices as u32);
        }
    }

    fn play(&mut self, option: u32) {
        let listing = if self.is_at_root {
            self.now.make(&self.moves[option as usize]);
            self.now.list(&mut self.turns)
        } else {
            let Some(turn) = self.turns.get(option as usize) else { return };
            self.now.play_and_list(&mut self.turns, turn)
        };
        self.is_at_root = false;
        self.choices = listing.map_or(0, |()| self.turns.len());
    }

    fn play_out(&mut self, dice: &mut Dice) -> Option<Colour> {
        for _ in 0..MOST_PLIES {
            if self.choices == 0 {
                break;
            }
            self.play(dice.below(self.choices) as u32);
        }
        self.now.ending()?.winner
    }
}

/// Whether random games can guide a search: they must end soon, and every player must win some.
pub(super) fn random_games_tell(board: &Board) -> bool {
    const GAMES: usize = 40;
    /// Moves listed in a game, on average. Beyond it a search would get too few games to go by.
    const MOST_LISTED: usize = 700;
    let mut dice = Dice::new(0, 0);
    let mut list = MoveList::default();
    let mut listed = 0;
    let mut winners = Colours::NONE;
    for _ in 0..GAMES {
        let mut state = State::new(board);
        for _ in 0..MOST_PLIES {
            if state.moves(&mut list).is_err() || listed + list.len() > GAMES * MOST_LISTED {
                return false;
            }
            listed += list.len();
            let Some(played) = dice.pick(&list) else { break };
            state.make(played);
        }
        let Some(ending) = state.ending() else { return false };
        winners = winners.union(ending.winner.into_iter().collect());
    }
    winners.len() == board.seats().len()
}
