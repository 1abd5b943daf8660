//! Goals that can never be met, and the players who therefore cannot win.

use rustc_hash::FxHashSet;

use super::obstacles::{Judge, LineLengths, Obstacles};
use super::{Checker, Reach};
use crate::board::{Colour, Colours};
use crate::diagnostic::{Code, Diagnostic};

/// Says whether anybody can win.
pub(super) fn check(checker: &mut Checker, reach: &Reach) -> bool {
    let board = checker.board;
    let mut judge = Judge::new(checker, reach);
    let mut examine = |seat| {
        let (player, spans) = (board.player(seat), checker.spans_of(seat));
        (
            judge.goals(seat, &player.wins, &spans.wins),
            judge.goals(seat, &player.losses, &spans.losses),
        )
    };
    let (wins, losses): (Vec<Obstacles>, Vec<Obstacles>) = board.seats().map(&mut examine).unzip();
    let is_open = |goals: &Obstacles| goals.iter().any(Option::is_none);
    let can_win = |&seat: &Colour| {
        let scores = board.player(seat).score.as_ref().is_some_and(|score| {
            !score.cells.intersection(&reach.of(Colours::only(seat))).is_empty()
        });
        let outlasts = board.enemies(seat).iter().all(|other| is_open(&losses[other.index()]));
        is_open(&wins[seat.index()]) || (!board.is_puzzle() && (scores || outlasts))
    };
    let hopeless: Vec<Colour> = board.seats().filter(|seat| !can_win(seat)).collect();
    let nobody_can = hopeless.len() == board.seats().len();

    let mut found = Vec::new();
    for &seat in &hopeless {
        let others = board.enemies(seat).iter().flat_map(|other| &losses[other.index()]);
        let (code, lead) = match nobody_can {
            true => (Code::Unwinnable, "nobody can win".to_owned()),
            false => (Code::PlayerCannotWin, format!("{} can never win", checker.name(seat))),
        };
        let fault = match wins[seat.index()].iter().chain(others).flatten().next() {
            Some(cause) => cause.restated(code, format!("{lead}: {}", cause.message())),
            None => {
                let spans = checker.spans_of(seat);
                let cause = format!("{lead}: no rule gives {} a way to win", checker.name(seat));
                Diagnostic::new(code, cause, "Add a goal, like `win when line 4`.")
                    .at(spans.score.or(spans.name))
            }
        };
        if !(nobody_can && found.iter().any(|known: &Diagnostic| known.span() == fault.span())) {
            found.push(fault);
        }
    }
    // A common goal that suits only some players is no mistake.
    let mut settled: FxHashSet<_> = found.iter().map(Diagnostic::span).collect();
    for seat in board.seats() {
        let spans = checker.spans_of(seat);
        let goals = wins[seat.index()]
            .iter()
            .zip(&spans.wins)
            .chain(losses[seat.index()].iter().zip(&spans.losses));
        let open = goals.filter(|(obstacle, _)| obstacle.is_none()).flat_map(|(_, spans)| spans);
        settled.extend(open.map(|span| Some(span.start..span.end)));
    }
    found.extend(
        wins.into_iter()
            .chain(losses)
            .flatten()
            .flatten()
            .filter(|fault| settled.insert(fault.span())),
    );
    checker.found.extend(found);
    !nobody_can
}

/// What can be said while other rules are in doubt: that every written goal is a line too long.
pub(super) fn check_lines(checker: &mut Checker) {
    let board = checker.board;
    let mut lengths = LineLengths::new(board);
    let mut found = Vec::new();
    for seat in board.seats() {
        let (player, spans) = (board.player(seat), checker.spans_of(seat));
        for (goal, spans) in player.wins.iter().zip(&spans.wins) {
            found.push(
                goal.iter()
                    .zip(spans)
                    .find_map(|(condition, &span)| Some(lengths.misfit(condition)?.at(span))),
            );
        }
        found.extend((player.score.is_some() || !player.losses.is_empty()).then_some(None));
    }
    let all: Vec<Diagnostic> = found.into_iter().collect::<Option<_>>().unwrap_or_default();
    checker.found.extend(all.iter().map(|cause| {
        cause.restated(Code::Unwinnable, format!("nobody can win: {}", cause.message()))
    }));
}
