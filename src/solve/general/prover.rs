//! Can one side force a win within so many moves?
//!
//! A depth-first search in which the side needs one winning move, and its opponents one escape.
//! A transposition table keeps, for each position, the quickest known win and the depth up to
//! which there is none. Neither depends on the way there, so both serve every later search.
//!
//! A turn is searched part by part. Only the positions between turns are kept.

use super::aim::{Aim, Clock, Proof};
use super::keys::Keys;
use super::table::{Entry, NO_MOVE, Table};
use super::{DEAD_END, mover};
use crate::board::{Board, Colours, mix};
use crate::engine::{State, Turn, TurnList};
use crate::limits::{PARTS, PLAYERS};
use crate::solve::budget::{Meter, Spent};

/// The search recurses once a part, and a drawn line need never end. So many fit a browser's stack.
const MOST_PARTS: u32 = 1000;

/// How many plies deep a search may go.
pub(super) fn deepest(board: &Board) -> u32 {
    let rules = board.design().players.iter().flat_map(|player| &player.moves);
    MOST_PARTS / rules.map(|rule| rule.parts().count() as u32).max().unwrap_or(1)
}

/// The parts that can be played next, and the order to try them in.
#[derive(Default)]
struct Choices {
    list: TurnList,
    /// Each is a rank in the upper half, and a number in the list in the lower.
    order: Vec<u64>,
}

/// What one search leaves for the next.
#[derive(Default)]
pub(super) struct Prover {
    pub table: Table,
    /// For each player, how often moves like each have decided a position.
    history: Vec<u32>,
    /// Kept so that a node allocates nothing, and boxed so that it takes little of the stack.
    #[allow(clippy::vec_box)]
    spare: Vec<Box<Choices>>,
}

impl Prover {
    /// The state is left as it was only if the search is not cut short.
    pub fn prove(
        &mut self,
        state: &mut State,
        keys: &Keys,
        aim: Aim,
        moves: u32,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        let board = state.board();
        self.history.resize(board.seats().len() * Turn::HISTORY_SIZE, 0);
        let salt = |side: Colours| {
            let clock = u64::from(aim.clock == Clock::OwnMoves);
            mix(mix(u64::from(side.bits()) << 1 | clock))
        };
        let others = Colours::first(board.seats().len()).difference(aim.side);
        let deepest = deepest(board);
        let mut search = Search {
            prover: self,
            keys,
            aim,
            salts: [aim.side, others].map(salt),
            meter,
            path: Vec::new(),
            deepest: deepest as usize,
            positions: 0,
        };
        search.turn(state, moves.min(deepest))
    }
}

struct Search<'s, 'm> {
    prover: &'s mut Prover,
    keys: &'s Keys,
    aim: Aim,
    /// What tells the aim apart in the table: as it is, and with the colours exchanged.
    salts: [u64; 2],
    meter: &'s mut Meter<'m>,
    /// For each turn on the way here that the clock does not count, its position's key.
    path: Vec<Option<u64>>,
    deepest: usize,
    positions: u64,
}

impl Search<'_, '_> {
    fn is_choosing(&self, state: &State) -> bool {
        self.aim.side.contains(mover(state))
    }

    /// The answer before a turn, or at the root before the rest of one.
    fn turn(&mut self, state: &mut State, moves: u32) -> Result<Proof, Spent> {
        if let Some(proof) = self.aim.outcome(state) {
            return Ok(proof);
        }
        let cost = self.aim.clock.cost(self.is_choosing(state));
        let Some(left) = moves.checked_sub(cost) else { return Ok(Proof::NotYet) };
        if state.is_mid_turn() {
            return Ok(self.parts(state, left, &mut { NO_MOVE })?.after(cost));
        }
        if moves == 0 && self.escapes_at_once(state)? {
            return Ok(Proof::NotYet);
        }
        let (key, mut entry) = self.look_up(state);
        if let Some(proof) = entry.proof(moves) {
            return Ok(proof);
        }
        // The opponents have come round in a circle by themselves, and can do so for ever.
        if cost == 0 && self.path.iter().rev().map_while(|&key| key).any(|met| met == key) {
            return Ok(Proof::Never);
        }
        if self.path.len() >= self.deepest {
            return Err(Spent::Depth);
        }
        let earlier = self.positions;
        self.path.push((cost == 0).then_some(key));
        let proof = self.parts(state, left, &mut entry.best)?.after(cost);
        self.path.pop();
        entry.learn(proof, moves, self.positions - earlier);
        self.prover.table.put(entry);
        Ok(proof)
    }

    /// Whether the opponents' first listed moves bring the turn back to the side. With none of its
    /// moves left, that settles nearly every leaf, for far less than a lookup and an ordered list.
    #[inline(never)]
    fn escapes_at_once(&mut self, state: &mut State) -> Result<bool, Spent> {
        let mut choices = self.prover.spare.pop().unwrap_or_default();
        let mut played = 0;
        let mut escapes = false;
        while !escapes && played < PLAYERS * PARTS && self.aim.outcome(state).is_none() {
            state.list_parts(&mut choices.list)?;
            if !choices.list.get(0).is_some_and(|first| state.play_part(&choices.list, first)) {
                break;
            }
            played += 1;
            escapes = self.aim.outcome(state).is_none() && self.is_choosing(state);
        }
        (0..played).for_each(|_| state.undo());
        self.prover.spare.push(choices);
        self.meter.count(played)?;
        Ok(escapes)
    }

    #[inline(never)]
    fn look_up(&self, state: &State) -> (u64, Entry) {
        let key = self.keys.of(state);
        let salted = key.hash ^ self.salts[usize::from(key.is_exchanged)];
        (salted, self.prover.table.get(salted))
    }

    /// Tries each way to go on with a turn, after which `left` moves remain. `best` is the history
    /// index of the part to try first, and becomes that of the one that decides.
    fn parts(&mut self, state: &mut State, left: u32, best: &mut u16) -> Result<Proof, Spent> {
        let mut choices = self.prover.spare.pop().unwrap_or_default();
        let earlier = self.positions;
        self.list(state, &mut choices, *best)?;
        let is_choosing = self.is_choosing(state);
        let mut proof = if is_choosing { Proof::Never } else { Proof::Within(0) };
        let mut has_moved = false;
        for tried in 0..choices.order.len() {
            if !choices.play(state, tried) {
                continue;
            }
            has_moved = true;
            let reply = if state.is_mid_turn() {
                self.parts(state, left, &mut { NO_MOVE })?
            } else {
                self.turn(state, left)?
            };
            undo(state);
            proof = match (reply, proof) {
                (Proof::Within(moves), Proof::Within(longest)) => Proof::Within(longest.max(moves)),
                (Proof::Never, _) if is_choosing => proof,
                _ => reply,
            };
            if is_choosing == reply.is_win() {
                *best = self.reward(state, choices.turn(tried), self.positions - earlier);
                break;
            }
        }
        self.prover.spare.push(choices);
        if has_moved { Ok(proof) } else { Err(DEAD_END) }
    }

    #[inline(never)]
    fn list(&mut self, state: &mut State, choices: &mut Choices, best: u16) -> Result<(), Spent> {
        let Choices { list, order } = choices;
        state.list_parts(list)?;
        self.meter.count(list.len())?;
        self.positions += 1;
        let history = &self.prover.history[history_start(state)..];
        order.clear();
        list.each_numbered(|number, turn| {
            let index = turn.history_index();
            let rank = if index == usize::from(best) { 0 } else { !history[index] };
            order.push(u64::from(rank) << 32 | u64::from(number));
        });
        Ok(())
    }

    /// Notes that a part has decided a search of so many positions, and gives its history index.
    #[inline(never)]
    fn reward(&mut self, state: &State, turn: Turn, positions: u64) -> u16 {
        const MOST: u32 = 1 << 30;
        let index = turn.history_index();
        let history = &mut self.prover.history[history_start(state)..][..Turn::HISTORY_SIZE];
        history[index] += (positions.ilog2() + 1).pow(2);
        if history[index] > MOST {
            history.iter_mut().for_each(|count| *count /= 2);
        }
        index as u16
    }
}

fn history_start(state: &State) -> usize {
    state.position().turn.to_move.index() * Turn::HISTORY_SIZE
}

/// Like [`Choices::play`], it keeps the engine's variables out of the frames that recurse.
#[inline(never)]
fn undo(state: &mut State) {
    state.undo();
}

impl Choices {
    fn turn(&self, place: usize) -> Turn {
        self.list.at(self.order[place] as u32)
    }

    /// Plays the most promising part but so many, if the turn can be finished that way. The first
    /// mostly decides, so the others are sorted only when they are needed.
    #[inline(never)]
    fn play(&mut self, state: &mut State, tried: usize) -> bool {
        match tried {
            0 => {
                let first = (0..self.order.len()).min_by_key(|&place| self.order[place]);
                self.order.swap(0, first.unwrap_or(0));
            }
            1 => self.order[1..].sort_unstable(),
            _ => {}
        }
        state.play_part(&self.list, self.turn(tried))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Colour;
    use crate::solve::Budget;

    #[test]
    fn the_deepest_search_fits_the_stack_of_a_browser() {
        /// What the linker gives a WebAssembly module unless it is told otherwise.
        const STACK_BYTES: usize = 1 << 20;
        // Each player has one move, for ever: a step round a ring.
        let source = "layout rings 1 x 8\nstart light in a1\nstart dark in e1\n\
                      move step clockwise\nlose when stuck";
        let board = crate::compile(source, "test").into_board().unwrap();
        let search = || {
            let aim = Aim { side: Colours::only(Colour::new(0)), clock: Clock::Plies };
            let budget = Budget::of_nodes(u64::MAX);
            let state = &mut State::new(&board).forgetful();
            let keys = Keys::default();
            let proof =
                Prover::default().prove(state, &keys, aim, u32::MAX, &mut Meter::new(&budget));
            (proof, budget.nodes())
        };
        let result = std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, search).unwrap().join().unwrap()
        });
        assert_eq!(result, (Ok(Proof::NotYet), u64::from(MOST_PARTS)));
    }
}
