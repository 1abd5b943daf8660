//! Whole moves, found part by part, so that a board with very many turns never has them all listed.
//!
//! A part is known by its number in the list of those that could be played.

use crate::engine::{Move, MoveList, State, TurnList};
use crate::solve::budget::Spent;

/// It is given the position after a move, and must leave it as it was.
pub(super) type Test<'t> = dyn FnMut(&mut State) -> Result<bool, Spent> + 't;

/// The whole moves that some parts make, played one after another.
pub(super) fn as_moves(start: &State, numbers: &[u32]) -> Result<Vec<Move>, Spent> {
    let mut before = start.clone();
    let mut state = start.clone();
    let mut list = TurnList::default();
    let mut line = Vec::new();
    for &number in numbers {
        state.list_parts(&mut list)?;
        state.play_part(&list, list.at(number));
        if !state.is_mid_turn() {
            let Some(played) = state.last_move(&before) else { break };
            before.make(&played);
            line.push(played);
        }
    }
    Ok(line)
}

fn numbers(list: &TurnList) -> Vec<u32> {
    let mut numbers = Vec::with_capacity(list.len());
    list.each_numbered(|number, _| numbers.push(number));
    numbers
}

/// Makes the first move that passes a test: in the order of their names, where turns have one part.
/// Parts are played one by one, as the searches do, since a history that is scored keeps them.
pub(super) fn make_first(state: &mut State, test: &mut Test) -> Result<Option<Move>, Spent> {
    if state.board().has_parts() {
        let before = state.clone();
        let mut numbers = Vec::new();
        play_first(state, test, &mut numbers)?;
        let Some(played) = as_moves(&before, &numbers)?.pop() else { return Ok(None) };
        return Ok(Some(before.name_move(played)?.played));
    }
    let mut list = MoveList::default();
    state.moves(&mut list)?;
    for played in list.iter() {
        state.make(played);
        if test(state)? {
            return Ok(Some(played.clone()));
        }
        state.undo();
    }
    Ok(None)
}

/// Whether some way to finish the turn passes. If so it stays played, and its parts are noted.
fn play_first(state: &mut State, test: &mut Test, played: &mut Vec<u32>) -> Result<bool, Spent> {
    let mut list = TurnList::default();
    state.list_parts(&mut list)?;
    for number in numbers(&list) {
        if !state.play_part(&list, list.at(number)) {
            continue;
        }
        played.push(number);
        let passes =
            if state.is_mid_turn() { play_first(state, test, played)? } else { test(state)? };
        if passes {
            return Ok(true);
        }
        played.pop();
        state.undo();
    }
    Ok(false)
}

/// The moves that differ only in their last part from one chosen at random. `below` gives the
/// chance.
pub(super) fn sample_moves(
    start: &State,
    below: &mut dyn FnMut(usize) -> usize,
) -> Result<Vec<Move>, Spent> {
    let mut state = start.clone();
    let mut list = TurnList::default();
    let mut stem = Vec::new();
    let mut moves = Vec::new();
    loop {
        state.list_parts(&mut list)?;
        let mut unfinished = Vec::new();
        for number in numbers(&list) {
            if !state.play_part(&list, list.at(number)) {
                continue;
            }
            if state.is_mid_turn() {
                unfinished.push(number);
            } else {
                moves.extend(as_moves(start, &[&stem[..], &[number]].concat())?);
            }
            state.undo();
        }
        if unfinished.is_empty() {
            return Ok(moves);
        }
        let number = unfinished[below(unfinished.len())];
        state.play_part(&list, list.at(number));
        stem.push(number);
    }
}
