//! Some turns of a position, on a board whose turns have parts and may be too many to list.

use crate::board::mix;
use crate::engine::{Move, State, Turn, TurnList};

const MOST: usize = 48;

/// Each begins with another first part, and goes on by chance. There is one, if any is legal.
pub(super) fn some(state: &State, seed: u64) -> Vec<Move> {
    let mut turns = Vec::new();
    let mut trial = state.clone();
    let mut list = TurnList::default();
    if trial.list_parts(&mut list).is_err() {
        return turns;
    }
    for (number, first) in (0..).zip(shuffled(&list, seed)) {
        trial.copy_from(state);
        if trial.play_part(&list, first) && finish(&mut trial, mix(seed) ^ number) {
            turns.extend(trial.last_move(state));
        }
        if turns.len() == MOST {
            break;
        }
    }
    turns
}

/// Plays the rest of a turn, and says whether it could.
fn finish(state: &mut State, mut seed: u64) -> bool {
    let mut list = TurnList::default();
    while state.is_mid_turn() {
        seed = mix(seed);
        let has_played = state.list_parts(&mut list).is_ok()
            && shuffled(&list, seed).any(|part| state.play_part(&list, part));
        if !has_played {
            return false;
        }
    }
    true
}

/// Steps through a list by a prime that is greater than its length, and so comes to each turn once.
fn shuffled(list: &TurnList, seed: u64) -> impl Iterator<Item = Turn> {
    const PRIME: u64 = 2_654_435_761;
    let count = list.len() as u64;
    let first = mix(seed) >> 32;
    (0..count).filter_map(move |step| list.get(((first + step * PRIME) % count) as usize))
}
