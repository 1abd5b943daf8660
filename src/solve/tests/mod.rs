//! Every search against published figures, and against plain searches written for the purpose.

mod filling;
mod general;
mod mixtures;
mod pegs;
mod speed;
mod wording;

use std::collections::{HashMap, HashSet};

use proptest::test_runner::{Config, RngSeed};

use super::{Answer, Budget, Question, Solver, Value};
use crate::board::{Board, Colour, mix};
use crate::engine::{Move, MoveList, State};
use crate::messages::{Language, Message};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1978), failure_persistence: None, ..Config::default() }
}

fn board(source: &str) -> Board {
    crate::compile(source, "test").into_board().unwrap_or_else(|fault| panic!("{fault}\n{source}"))
}

fn unlimited() -> Budget<'static> {
    Budget::of_nodes(u64::MAX)
}

fn person_to_move(state: &State) -> Colour {
    state.person(state.position().turn.to_move)
}

fn solve(state: &State) -> Answer {
    Solver::default().solve(state, Question::exact(person_to_move(state)), &unlimited())
}

fn english_reason(answer: &Answer) -> String {
    answer.reason.as_ref().unwrap().word(Language::English)
}

fn moves(state: &State) -> Vec<Move> {
    let mut list = MoveList::default();
    state.moves(&mut list).unwrap();
    list.to_vec()
}

fn after<'b>(state: &State<'b>, played: &Move) -> State<'b> {
    let mut next = state.clone();
    next.make(played);
    next
}

/// Up to so many random moves, none of which ends the game.
fn wander(board: &Board, plies: usize, seed: u64) -> State<'_> {
    let mut state = State::new(board);
    for ply in 0..plies {
        let mut moves = moves(&state);
        moves.sort_by_cached_key(|played| {
            mix(mix(seed + ply as u64) ^ after(&state, played).position().arrangement())
        });
        match moves.iter().map(|played| after(&state, played)).find(|next| next.ending().is_none())
        {
            Some(next) => state = next,
            None => break,
        }
    }
    state
}

/// The value for one player against all others, and the plies of a decided game, where no position
/// comes twice.
fn minimax(state: &State, seat: Colour, known: &mut HashMap<u64, (Value, u32)>) -> (Value, u32) {
    if let Some(ending) = state.ending() {
        let value = match ending.winner {
            Some(winner) if state.person(winner) == seat => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        };
        return (value, 0);
    }
    if let Some(&result) = known.get(&state.future_hash()) {
        return result;
    }
    let worth = |&(value, plies): &(Value, u32)| match value {
        Value::Win => 1000 - plies as i32,
        Value::Loss => plies as i32 - 1000,
        _ => 0,
    };
    let results =
        moves(state).into_iter().map(|played| minimax(&after(state, &played), seat, known));
    let best = if person_to_move(state) == seat {
        results.max_by_key(worth)
    } else {
        results.min_by_key(worth)
    };
    let result = best.map(|(value, plies)| (value, plies + 1)).unwrap();
    known.insert(state.future_hash(), result);
    result
}

/// Checks an answer's value, distance and line against [`minimax`].
fn assert_agrees(state: &State, answer: &Answer) {
    let seat = person_to_move(state);
    let known = &mut HashMap::new();
    let (value, plies) = minimax(state, seat, known);
    assert_eq!((answer.value, answer.plies), (value, (value != Value::Draw).then_some(plies)));
    let mut state = state.clone();
    for (done, played) in (1..).zip(&answer.line) {
        assert!(moves(&state).contains(played));
        state.make(played);
        let (now, left) = minimax(&state, seat, known);
        assert!(
            now == value && (value == Value::Draw || done + left == plies),
            "move {done} is not best"
        );
    }
    assert!(state.ending().is_some(), "the line stops short");
}

/// Whether any play at all ends in a win for a player.
fn is_reachable(state: &State, seat: Colour) -> bool {
    let mut open = vec![state.forgetful()];
    let mut seen = HashSet::new();
    while let Some(state) = open.pop() {
        for next in moves(&state).iter().map(|played| after(&state, played)) {
            match next.ending() {
                Some(ending) if ending.winner == Some(seat) => return true,
                None if seen.insert(next.position().hash()) => open.push(next),
                _ => {}
            }
        }
    }
    false
}
