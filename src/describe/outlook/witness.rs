//! Reads from the engine's positions which events have just happened.

use super::event::{Event, Events};
use crate::board::{Colour, Colours, Goal, Player};
use crate::engine::{Cause, Move, State, holds};

/// Notes what has happened before anybody moves.
pub(super) fn start(state: &State, seen: &mut Events) {
    if !state.position().turn.in_setup {
        passing(state, state.board().first().index(), seen);
        ending(state, seen);
    }
}

/// Makes a move, and notes what comes of it.
pub(super) fn make(state: &mut State, played: &Move, seen: &mut Events) {
    let board = state.board();
    let before = state.position().turn;
    let mover = before.to_move;
    state.make(played);
    if state.position().turn.in_setup {
        return;
    }
    let players = Colours::first(board.seats().len()).difference(before.out);
    let winners = meeting(state, players, |player| &player.wins);
    let losers = meeting(state, players, |player| &player.losses);
    if before.in_setup {
        if !winners.union(losers).is_empty() {
            seen.insert(Event::GoalInSetup);
        }
        let first = if board.design().last_starts { mover } else { board.first() };
        passing(state, first.index(), seen);
        ending(state, seen);
        return;
    }
    seen.extend(winners.iter().map(|seat| Event::Wins { mover, seat }));
    seen.extend(losers.iter().map(|seat| Event::Loses { mover, seat }));
    if winners.len() > 1 {
        let mover_wins = winners.contains(mover);
        seen.insert(if mover_wins { Event::MoverAndOtherWin } else { Event::OthersWin });
    }
    if !winners.intersection(losers).is_empty() {
        seen.insert(Event::WinAndLoss);
    }
    if winners.is_empty() && losers == players && players.len() > 1 {
        seen.insert(Event::AllLose);
    }
    let is_decided =
        !winners.is_empty() || (!losers.is_empty() && players.len() - losers.len() <= 1);
    if !is_decided {
        let keeps_turn = played.traces.again || played.is_swap();
        passing(state, mover.index() + usize::from(!keeps_turn), seen);
        ending(state, seen);
    }
}

/// Those of the players who meet one of their goals.
fn meeting(state: &State, players: Colours, goals: fn(&Player) -> &Vec<Goal>) -> Colours {
    let board = state.board();
    let meets = |&seat: &Colour| {
        let is_met = |goal: &Goal| {
            goal.iter().all(|condition| holds(board, state.position(), seat, condition))
        };
        goals(board.player(seat)).iter().any(is_met)
    };
    players.iter().filter(meets).collect()
}

/// Notes who was skipped since the turn came to the player in the place `first`.
fn passing(state: &State, first: usize, seen: &mut Events) {
    let turn = state.position().turn;
    if turn.ending.is_some_and(|ending| ending.cause == Cause::NoMoves) {
        return;
    }
    let count = state.board().seats().len();
    let passed =
        (first..).map(|place| Colour::new(place % count)).take_while(|&seat| seat != turn.to_move);
    seen.extend(passed.filter(|&seat| !turn.out.contains(seat)).map(Event::Skip));
}

fn ending(state: &State, seen: &mut Events) {
    let Some(ending) = state.ending() else { return };
    let event = match ending.cause {
        Cause::Win | Cause::Loss => return,
        Cause::NoMoves => Event::NoMoves,
        Cause::Repetition => Event::Repetition,
        Cause::MoveLimit => Event::MoveLimit,
    };
    seen.insert(event);
    if event != Event::MoveLimit && ending.winner.is_none() && !state.board().is_puzzle() {
        seen.insert(Event::Tie);
    }
}
