//! The engine as the tree search's walker, and a look at what its random games are like.

use super::tree::{Status, Walker};
use crate::board::{Board, Colour, Colours};
use crate::engine::{MoveList, State};
use crate::playtest::Dice;

/// A random game that lasts longer counts as drawn.
const MOST_PLIES: usize = 300;

pub(super) struct EngineWalker<'w, 'b> {
    root: &'w State<'b>,
    /// The moves that may be made at the root.
    allowed: &'w [u32],
    now: State<'b>,
    is_at_root: bool,
    list: MoveList,
}

impl<'w, 'b> EngineWalker<'w, 'b> {
    pub fn new(root: &'w State<'b>, allowed: &'w [u32]) -> Self {
        Self { root, allowed, now: root.clone(), is_at_root: true, list: MoveList::default() }
    }

    /// A position with too many moves is given none, and so counts as drawn.
    fn list(&mut self) -> usize {
        self.now.moves(&mut self.list).map_or(0, |()| self.list.len())
    }
}

impl Walker for EngineWalker<'_, '_> {
    fn rewind(&mut self) {
        (self.now, self.is_at_root) = (self.root.clone(), true);
    }

    fn status(&self) -> Status {
        self.now.ending().map_or(Status::ToMove(self.now.position().turn.to_move), |ending| {
            Status::Over(ending.winner)
        })
    }

    fn options(&mut self, options: &mut Vec<u32>) {
        if self.is_at_root {
            options.extend(self.allowed)
        } else {
            options.extend(0..self.list() as u32)
        }
    }

    fn play(&mut self, option: u32) {
        self.list();
        self.now.make(&self.list[option as usize]);
        self.is_at_root = false;
    }

    fn play_out(&mut self, dice: &mut Dice) -> Option<Colour> {
        for _ in 0..MOST_PLIES {
            let count = self.list();
            let Some(played) = dice.pick(&self.list[..count]) else { break };
            self.now.make(played);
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
