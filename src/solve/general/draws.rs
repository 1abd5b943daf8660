//! Whether any game at all, however it is played, ends without a winner.

use rustc_hash::FxHashSet;

use super::DEAD_END;
use crate::engine::{State, TurnList};
use crate::solve::budget::{BYTES_A_MOVE, Budget, Meter, Spent};

/// With the slack of a hash table, and its copy while it grows.
const BYTES_A_POSITION: usize = 32;

/// Depth first and with the real history, so that it soon comes to an ending or a repetition.
pub(in crate::solve) fn can_draw(start: &State, budget: &Budget) -> Result<bool, Spent> {
    let mut meter = Meter::new(budget);
    let mut state = start.clone();
    let mut seen = FxHashSet::default();
    let mut list = TurnList::default();
    // For each part of a turn on the way here, its place among those that there were.
    let mut path: Vec<usize> = Vec::new();
    let mut next = 0;
    loop {
        state.list_parts(&mut list)?;
        meter.count(list.len() + 1)?;
        if seen.len() * BYTES_A_POSITION + path.len() * BYTES_A_MOVE > budget.memory {
            return Err(Spent::Memory);
        }
        let mut unseen = None;
        let mut has_moved = next > 0 || state.ending().is_some();
        for (place, turn) in list.iter().enumerate().skip(next) {
            if !state.play_part(&list, turn) {
                continue;
            }
            has_moved = true;
            match state.ending() {
                Some(ending) if ending.winner.is_none() => return Ok(true),
                None if state.is_mid_turn() || seen.insert(state.future_hash()) => {
                    unseen = Some(place);
                    break;
                }
                _ => state.undo(),
            }
        }
        if !has_moved {
            return Err(DEAD_END);
        }
        if let Some(place) = unseen {
            path.push(place);
            next = 0;
        } else if let Some(place) = path.pop() {
            state.undo();
            next = place + 1;
        } else {
            return Ok(false);
        }
    }
}
