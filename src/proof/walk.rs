//! A walk through a strategy, depth first, which remembers the positions that it has dealt with.
//!
//! A position is *open* while the walk is below it, and then *closed*. A winning strategy may lead
//! back to closed positions only, so it never goes round in a circle. One that only holds the others
//! off may lead to open ones too, since a game that goes round in circles is drawn.
//!
//! That is so where a third occurrence can only be a draw. There the walk counts just the positions
//! that were played before the proof begins, so that what a position is worth does not depend on the
//! way to it. Where a repetition is scored, the earlier positions that could come again are part of
//! each position, and the engine counts them all.

use std::rc::Rc;

use super::flaw::ProofFlaw;
use super::positions::Positions;
use super::thesis::{Duty, Task};
use crate::board::Colours;
use crate::engine::{Move, MoveList, State, TooManyMoves, TurnList, write_number};

/// In one strategy.
pub(crate) const MOST_POSITIONS: usize = 100_000_000;
/// The engine looks through its history at each move, so a long one is put aside now and then.
const STRETCH: usize = 1024;
/// The walk mostly comes back to a position soon, so it keeps the moves of the last few.
const KEPT_LISTS: usize = 8;
const LONGEST_KEPT_LIST: usize = 4096;
/// What a ply of the engine's history counts as against the memory, and each marble that moves.
const BYTES_A_PLY: u64 = 256;
const BYTES_A_MOTION: u64 = 32;

/// What the walk knows of a position.
pub(crate) enum Standing {
    /// The duty is done. If it is to win, that takes at most so many more plies.
    Done(u32),
    Failed(ProofFlaw),
    New,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overflow {
    Memory,
    Positions,
}

struct Open {
    number: u32,
    /// Its number without its history, where repetitions are scored.
    bare: u32,
    /// The memory that the way here takes.
    way_bytes: u64,
}

pub(crate) struct Walk<'b> {
    root: State<'b>,
    /// Whoever makes a move on it must take it back.
    pub state: State<'b>,
    put_aside: Vec<State<'b>>,
    side: Colours,
    duty: Duty,
    is_scored: bool,
    /// The plies since the root.
    depth: u32,
    path: Vec<Open>,
    positions: Positions,
    /// For each position, the plies to the win once it is closed.
    plies: Vec<u32>,
    bare_positions: Positions,
    /// Each with the number of its position.
    lists: [(Option<u32>, Rc<MoveList>); KEPT_LISTS],
    /// Room to work in.
    identity: Vec<u8>,
    turns: TurnList,
}

impl<'b> Walk<'b> {
    const OPEN: u32 = u32::MAX;

    pub fn new(root: &State<'b>, task: &Task) -> Self {
        let board = root.board();
        let has_scores = board.seats().any(|seat| board.player(seat).score.is_some());
        let is_scored = has_scores && board.can_repeat() && !board.is_puzzle();
        let root = if is_scored { root.clone() } else { root.forgetful() };
        Self {
            state: root.clone(),
            root,
            put_aside: Vec::new(),
            side: task.side,
            duty: task.duty,
            is_scored,
            depth: 0,
            path: Vec::new(),
            positions: Positions::default(),
            plies: Vec::new(),
            bare_positions: Positions::default(),
            lists: Default::default(),
            identity: Vec::new(),
            turns: TurnList::default(),
        }
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How many have been opened.
    pub fn positions(&self) -> u64 {
        self.positions.len() as u64
    }

    /// Whether the strategy's side is to move.
    pub fn is_choosing(&self) -> bool {
        self.side.holds(self.state.to_move().map(|colour| self.state.person(colour)))
    }

    /// The legal moves of the last open position, at which the walk must be.
    pub fn moves(&mut self) -> Result<Rc<MoveList>, TooManyMoves> {
        let number = self.path.last().map(|open| open.number);
        let (owner, list) = &mut self.lists[self.path.len() % KEPT_LISTS];
        if owner.take() != number {
            self.state.moves(Rc::make_mut(list))?;
        }
        if list.len() > LONGEST_KEPT_LIST {
            return Ok(std::mem::take(list));
        }
        *owner = number;
        Ok(list.clone())
    }

    pub fn make(&mut self, played: &Move) {
        self.state.make(played);
        self.depth += 1;
    }

    pub fn undo(&mut self) {
        self.state.undo();
        self.depth -= 1;
    }

    pub fn standing(&mut self) -> Standing {
        if let Some(standing) = self.at_end(self.depth) {
            return standing;
        }
        self.identify();
        let Some(number) = self.positions.find(&self.identity) else { return Standing::New };
        let Duty::Win(most) = self.duty else { return Standing::Done(0) };
        let plies = self.plies[number as usize];
        let turn = &self.state.position().turn;
        // The win was shown at another point of the game, and may now come too late.
        let limit = self.state.board().design().draw_after.filter(|_| !turn.in_setup);
        if plies == Self::OPEN {
            Standing::Failed(ProofFlaw::Cycle)
        } else if plies > most - self.depth {
            Standing::Failed(ProofFlaw::TooLong { plies: most })
        } else if let Some(limit) = limit.filter(|&limit| turn.plies.saturating_add(plies) > limit)
        {
            Standing::Failed(ProofFlaw::MoveLimit { plies: limit })
        } else {
            Standing::Done(plies)
        }
    }

    /// The standing after a move of the others. A reply that ends the matter at once needs no line.
    pub fn standing_with_reply(&mut self) -> Standing {
        match self.standing() {
            Standing::New if self.is_choosing() && self.can_finish() => Standing::Done(1),
            standing => standing,
        }
    }

    fn can_finish(&mut self) -> bool {
        let mut turns = std::mem::take(&mut self.turns);
        let is_listed = self.state.list(&mut turns).is_ok();
        let finishes = |turn| {
            self.state.play(&turns, turn);
            let is_done = matches!(self.at_end(self.depth + 1), Some(Standing::Done(_)));
            self.state.undo();
            is_done
        };
        let can_finish = is_listed && turns.iter().any(finishes);
        self.turns = turns;
        can_finish
    }

    /// The standing, if the game is over or the plies of the claim have all been played.
    fn at_end(&self, depth: u32) -> Option<Standing> {
        let Some(ending) = self.state.ending() else {
            return match self.duty {
                Duty::Win(plies) if depth >= plies => {
                    Some(Standing::Failed(ProofFlaw::TooLong { plies }))
                }
                Duty::Hold(Some(plies)) if depth >= plies => Some(Standing::Done(0)),
                _ => None,
            };
        };
        Some(match (ending.winner.map(|colour| self.state.person(colour)), self.duty) {
            (Some(winner), _) if !self.side.contains(winner) => {
                let player = self.state.board().colour_word(winner);
                Standing::Failed(ProofFlaw::WonByOther { player })
            }
            (None, Duty::Win(_)) => Standing::Failed(ProofFlaw::NobodyWins),
            _ => Standing::Done(0),
        })
    }

    /// Writes out all that the duty depends on from here, and says how much of that is the position.
    fn identify(&mut self) -> usize {
        let Self { state, identity, .. } = self;
        let turn = &state.position().turn;
        identity.clear();
        state.write_identity(identity);
        let bare = identity.len();
        if let Duty::Hold(plies) = self.duty {
            if plies.is_some() {
                write_number(self.depth.into(), identity);
            }
            if state.board().design().draw_after.is_some() {
                write_number(turn.plies.into(), identity);
            }
        }
        if self.is_scored {
            let recent = self.path.iter().rev().take(turn.quiet_plies as usize);
            let mut earlier: Vec<u32> = recent.map(|open| open.bare).collect();
            earlier.sort_unstable();
            earlier.into_iter().for_each(|number| write_number(number.into(), identity));
        }
        bare
    }

    /// Begins to deal with a new position, unless that would take more than so many bytes in all.
    pub fn open(&mut self, memory: u64) -> Result<(), Overflow> {
        let bare_length = self.identify();
        let number = self.positions.add(&self.identity);
        self.plies.push(Self::OPEN);
        let mut bare = 0;
        if self.is_scored {
            let position = &self.identity[..bare_length];
            let known = self.bare_positions.find(position);
            bare = known.unwrap_or_else(|| self.bare_positions.add(position));
        }
        let mut way_bytes = self.path.last().map_or(0, |open| open.way_bytes);
        way_bytes += BYTES_A_PLY + BYTES_A_MOTION * self.state.last_motions().len() as u64;
        if self.begins_stretch() {
            way_bytes += BYTES_A_PLY * self.root.all_motions().len() as u64;
            let fresh = self.root.skipping_to(&self.state);
            self.put_aside.push(std::mem::replace(&mut self.state, fresh));
        }
        self.path.push(Open { number, bare, way_bytes });

        let tables = self.positions.bytes() + self.bare_positions.bytes() + 4 * self.positions();
        if self.positions.len() > MOST_POSITIONS {
            Err(Overflow::Positions)
        } else if tables + way_bytes > memory {
            Err(Overflow::Memory)
        } else {
            Ok(())
        }
    }

    /// The duty is done from the last open position, with a win in at most so many plies.
    pub fn close(&mut self, plies: u32) {
        let Some(open) = self.path.pop() else { return };
        self.plies[open.number as usize] = plies;
        if self.begins_stretch()
            && let Some(state) = self.put_aside.pop()
        {
            self.state = state;
        }
    }

    fn begins_stretch(&self) -> bool {
        !self.is_scored && self.path.len() % STRETCH == STRETCH - 1
    }
}
