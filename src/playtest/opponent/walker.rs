//! The engine as the tree search's walker, and a look at what its random games are like.

use super::candidates::Options;
use super::tree::{Status, Walker};
use crate::board::{Board, Cell, Colour, Colours, Condition, Feature, MoveKind, Score};
use crate::engine::{State, Turn, TurnList};
use crate::limits::CELLS;
use crate::playtest::Dice;

/// A random game that lasts longer counts as drawn.
const MOST_PLIES: usize = 300;

/// An option is a turn's place, among the allowed ones at the root and below it in the list, times
/// [`CELLS`], plus its cell. The limit on moves leaves just room for that.
pub(super) struct EngineWalker<'w, 'b> {
    root: &'w State<'b>,
    options: &'w Options,
    allowed: &'w [Turn],
    claims_cells: bool,
    now: State<'b>,
    is_at_root: bool,
    turns: TurnList,
    /// How many of the turns count. A position with too many has none, and so counts as drawn.
    choices: usize,
}

const _: () = assert!(crate::limits::MOVES as u64 * CELLS as u64 <= u32::MAX as u64);

impl<'w, 'b> EngineWalker<'w, 'b> {
    pub fn new(root: &'w State<'b>, options: &'w Options, allowed: &'w [Turn]) -> Self {
        Self {
            root,
            options,
            allowed,
            claims_cells: claims_cells(root.board()),
            now: root.clone(),
            is_at_root: true,
            turns: TurnList::default(),
            choices: 0,
        }
    }

    fn play_place(&mut self, place: usize) {
        let listing = if self.is_at_root {
            self.options.play(&mut self.now, self.allowed[place]);
            self.now.list(&mut self.turns)
        } else {
            let Some(turn) = self.turns.get(place) else { return };
            self.now.play_and_list(&mut self.turns, turn)
        };
        self.is_at_root = false;
        self.choices = listing.map_or(0, |()| self.turns.len());
    }
}

impl Walker for EngineWalker<'_, '_> {
    fn rewind(&mut self) {
        self.now.copy_from(self.root);
        self.is_at_root = true;
        self.choices = self.allowed.len();
    }

    fn status(&self) -> Status {
        match self.now.ending() {
            Some(ending) => Status::Over(ending.winner),
            None => Status::ToMove(self.now.position().turn.to_move),
        }
    }

    fn options(&mut self, options: &mut Vec<u32>) {
        for place in 0..self.choices {
            let turn =
                if self.is_at_root { Some(self.allowed[place]) } else { self.turns.get(place) };
            options.extend(turn.map(|turn| (place * CELLS + turn.cell().index()) as u32));
        }
    }

    fn play(&mut self, option: u32) {
        self.play_place(place_of(option));
    }

    fn play_out(&mut self, dice: &mut Dice) -> Option<Colour> {
        for _ in 0..MOST_PLIES {
            if self.choices == 0 {
                break;
            }
            self.play_place(dice.below(self.choices));
        }
        self.now.ending()?.winner
    }

    fn claims_cells(&self) -> bool {
        self.claims_cells
    }

    fn holder(&self, option: u32) -> Option<Colour> {
        self.now.position().at(Cell::new(option as usize % CELLS))
    }
}

/// The place of an option's turn.
pub(super) fn place_of(option: u32) -> usize {
    option as usize / CELLS
}

/// Whether each turn sets down one marble for good, and it matters little in which order: the goals
/// are about groups, and not about rows or shapes, which call for an answer at once.
fn claims_cells(board: &Board) -> bool {
    use Feature::{Beside, From, Move, Swap, When};
    let is_slow = |condition: &Condition| {
        matches!(
            condition,
            Condition::Connect { .. } | Condition::Ring | Condition::OneGroup { .. }
        )
    };
    let plays_slowly = |seat| {
        let player = board.player(seat);
        let scores_groups =
            matches!(player.score, Some(Score::LargestGroup { .. } | Score::Territory));
        player.conditions().all(is_slow) && (!player.wins.is_empty() || scores_groups)
    };
    board.only_uses(&[Move(MoveKind::Place), From, Beside, When, Swap])
        && board.grid().len() <= MOST_PLIES
        && board.seats().all(plays_slowly)
}

/// Whether random games are the best guide for a search. They must end soon, and every player must
/// win some. Where marbles can go to and fro, or there is a score to go by, alpha-beta does better.
pub(super) fn random_games_tell(board: &Board) -> bool {
    const GAMES: usize = 40;
    /// Moves listed in a game, on average. Beyond it a search would get too few games to go by,
    /// unless each game tells something of every cell.
    const MOST_LISTED: usize = 700;
    let has_score = board.seats().any(|seat| board.player(seat).score.is_some());
    if board.has_parts() || board.can_repeat() || (has_score && !claims_cells(board)) {
        return false;
    }
    let most_listed = if claims_cells(board) { usize::MAX } else { GAMES * MOST_LISTED };
    let mut dice = Dice::new(0, 0);
    let mut turns = TurnList::default();
    let mut listed = 0;
    let mut winners = Colours::NONE;
    for _ in 0..GAMES {
        let mut state = State::new(board);
        for _ in 0..MOST_PLIES {
            if state.list(&mut turns).is_err() || listed + turns.len() > most_listed {
                return false;
            }
            listed += turns.len();
            let Some(turn) = turns.get(dice.below(turns.len())) else { break };
            state.play(&turns, turn);
        }
        let Some(ending) = state.ending() else { return false };
        winners = winners.union(ending.winner.into_iter().collect());
    }
    winners.len() == board.seats().len()
}
