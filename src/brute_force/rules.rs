//! The engine itself, against the [`Model`] of the rules.

use super::Audit;
use super::listing::{Listing, moves};
use super::model::{Model, Summary};
use crate::board::{Board, Feature, mix};
use crate::engine::{Cause, State, TurnList, holds, score};

/// How many of a listing's positions are compared.
const SAMPLES: usize = 8;
/// The model is too slow for a position with more turns.
const MOST_TURNS: usize = 600;

/// Some positions from all depths of a listing.
pub(super) fn compare(audit: &mut Audit, listing: &Listing) {
    if Model::knows(listing.board()) {
        let stride = listing.nodes.len().div_ceil(SAMPLES);
        listing.states().step_by(stride).for_each(|state| compare_at(audit, state));
    }
}

/// The positions of one random game, on a board that may be too big to list.
pub(super) fn compare_in_play(audit: &mut Audit, board: &Board, seed: u64, plies: u64) {
    let mut state = State::new(board);
    let mut turns = TurnList::default();
    for ply in (0..plies).take_while(|_| Model::knows(board)) {
        compare_at(audit, &state);
        if !state.has_at_most(MOST_TURNS) {
            return;
        }
        state.list(&mut turns).unwrap();
        let Some(turn) = turns.get((mix(mix(seed) ^ ply) % turns.len().max(1) as u64) as usize)
        else {
            return;
        };
        state.play(&turns, turn);
    }
}

fn compare_at(audit: &mut Audit, state: &State) {
    if state.position().turn.in_setup || !state.has_at_most(MOST_TURNS) {
        return;
    }
    let board = state.board();
    let model = Model::of(state);
    let here = || format!("at {:?}", model.summary());
    for seat in board.seats() {
        let player = board.player(seat);
        let required = player.parts().flat_map(|rule| &rule.requirements.when);
        for condition in player.conditions().chain(required) {
            let agrees =
                holds(board, state.position(), seat, condition) == model.holds(seat, condition);
            audit.expect("condition", agrees, || format!("{condition:?} for {seat:?} {}", here()));
        }
        if player.score.is_some() {
            let agrees = score(board, state.position(), seat) == model.score(seat);
            audit.expect("score", agrees, || format!("of {seat:?} {}", here()));
        }
    }
    match state.ending() {
        None => compare_moves(audit, state, &model),
        Some(ending) if ending.cause == Cause::Repetition => {
            audit.expect("winner by score", ending.winner == model.leader(), here);
        }
        Some(_) => {}
    }
}

/// Both of the engine's lists must lead to the model's positions, and to each of them once.
fn compare_moves(audit: &mut Audit, state: &State, model: &Model) {
    let mut expected: Vec<Summary> = model.successors().iter().map(Model::summary).collect();
    expected.sort();
    expected.dedup();

    let mut state = state.clone();
    let mut by_moves = Vec::new();
    for played in moves(&state) {
        state.make(&played);
        by_moves.push(Model::of(&state).summary());
        state.undo();
    }
    let mut turns = TurnList::default();
    let mut by_turns = Vec::new();
    state.list(&mut turns).unwrap();
    for turn in turns.iter() {
        state.play(&turns, turn);
        by_turns.push(Model::of(&state).summary());
        state.undo();
    }

    // A move that earns another turn is a move of its own, even where the same player is next.
    let has_again = state.board().traits(state.next_seat()).uses(Feature::Again);
    for mut found in [by_moves, by_turns] {
        found.sort();
        if has_again {
            found.dedup();
        }
        audit.expect("legal moves", found == expected, || {
            let missing = expected.iter().find(|it| !found.contains(it));
            let extra = found.iter().find(|it| !expected.contains(it));
            format!(
                "{} for {}\n  at      {:?}\n  missing {missing:?}\n  extra   {extra:?}",
                found.len(),
                expected.len(),
                model.summary()
            )
        });
    }
}
