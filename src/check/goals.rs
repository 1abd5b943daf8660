//! Goals that can never be met, and the players who therefore cannot win.

use super::checker::{Checker, Settled, Stake};
use super::obstacles::{Judge, LineLengths, Obstacles, never_takes};
use super::reach::Reach;
use crate::board::{Board, Colour, Marbles, Score};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};

messages! {
    enum NoWayToWin {
        Nobody { cause: Message },
        Player { player: Message, cause: Message },
        NoGoal { player: Message },
        NoGoalHelp,
    }
}

/// What stands in the way of one player's goals.
struct Prospects {
    wins: Obstacles,
    losses: Obstacles,
}

/// Reports the goals that cannot be met, and says whether anybody can win.
pub(super) fn check(checker: &mut Checker, reach: &Reach) -> bool {
    let board = checker.board;
    let mut judge = Judge::new(checker, reach);
    let prospects: Vec<Prospects> = board
        .seats()
        .map(|seat| Prospects {
            wins: judge.goals(seat, Stake::Win),
            losses: judge.goals(seat, Stake::Loss),
        })
        .collect();
    let hopeless: Vec<Colour> =
        board.seats().filter(|&seat| !can_win(board, reach, &prospects, seat)).collect();
    let nobody_can = hopeless.len() == board.seats().len();

    let mut found: Vec<Diagnostic> = Vec::new();
    for seat in hopeless {
        let cause = why_hopeless(checker, &prospects, seat);
        if !nobody_can {
            let player = checker.name(seat);
            let message = NoWayToWin::Player { player, cause: cause.cause().clone() };
            found.push(cause.restated(Code::PlayerCannotWin, message));
        } else if found.iter().all(|known| known.span() != cause.span()) {
            found.push(as_unwinnable(&cause));
        }
    }
    let others = other_obstacles(checker, &prospects, Settled::by(&found));
    checker.report_all(found);
    checker.report_all(others);
    !nobody_can
}

fn can_win(board: &Board, reach: &Reach, prospects: &[Prospects], seat: Colour) -> bool {
    let is_any_open = |goals: &Obstacles| goals.iter().any(Option::is_none);
    if is_any_open(&prospects[seat.index()].wins) {
        return true;
    }
    if board.is_puzzle() {
        return false;
    }
    let can_outlast =
        board.enemies(seat).iter().all(|other| is_any_open(&prospects[other.index()].losses));
    can_score(board, reach, seat) || can_outlast
}

/// Whether a player's score can be more than 0.
fn can_score(board: &Board, reach: &Reach, seat: Colour) -> bool {
    let own_cells = reach.of_colour(seat);
    match &board.player(seat).score {
        None => false,
        Some(Score::Most(cells) | Score::Furthest { cells, side: _ }) => {
            !cells.intersection(&own_cells).is_empty()
        }
        Some(Score::LargestGroup { .. } | Score::Territory) => !own_cells.is_empty(),
        Some(Score::Taken) => reach.prey(seat).meets(Marbles::of(board.enemies(seat))),
    }
}

/// The first obstacle to a player's win or to a rival's loss, or else the lack of any goal.
fn why_hopeless(checker: &Checker, prospects: &[Prospects], seat: Colour) -> Diagnostic {
    let rivals = checker.board.enemies(seat).iter();
    let rivals_losses = rivals.flat_map(|other| &prospects[other.index()].losses);
    let mut obstacles = prospects[seat.index()].wins.iter().chain(rivals_losses).flatten();
    if let Some(obstacle) = obstacles.next() {
        return obstacle.clone();
    }
    let spans = checker.spans_of(seat);
    if !checker.board.is_puzzle() && checker.board.player(seat).score == Some(Score::Taken) {
        let enemies = Marbles::of(checker.board.enemies(seat));
        return never_takes(checker, seat, enemies).at(spans.score);
    }
    let cause = NoWayToWin::NoGoal { player: checker.name(seat) };
    Diagnostic::new(Code::PlayerCannotWin, cause, NoWayToWin::NoGoalHelp)
        .at(spans.score.or(spans.name))
}

fn as_unwinnable(obstacle: &Diagnostic) -> Diagnostic {
    obstacle.restated(Code::Unwinnable, NoWayToWin::Nobody { cause: obstacle.cause().clone() })
}

/// One obstacle for each goal that nobody can meet, and that has not been reported.
fn other_obstacles(
    checker: &Checker,
    prospects: &[Prospects],
    mut settled: Settled,
) -> Vec<Diagnostic> {
    // A common goal that suits only some players is no mistake.
    for (seat, own) in checker.board.seats().zip(prospects) {
        let obstacles = own.wins.iter().chain(&own.losses);
        for (goal, obstacle) in checker.all_goals(seat).zip(obstacles) {
            if obstacle.is_none() {
                goal.spans.iter().for_each(|&span| settled.add(Some(span)));
                settled.add(goal.span());
            }
        }
    }
    let wins = prospects.iter().flat_map(|own| &own.wins);
    let losses = prospects.iter().flat_map(|own| &own.losses);
    wins.chain(losses).flatten().filter(|fault| settled.admits(fault)).cloned().collect()
}

/// What can be said while other rules are in doubt: that every written goal is a line too long.
pub(super) fn check_lines(checker: &mut Checker) {
    let board = checker.board;
    let mut lengths = LineLengths::new(checker);
    let mut misfits = Vec::new();
    for seat in board.seats() {
        let player = board.player(seat);
        if player.score.is_some() || !player.losses.is_empty() {
            return;
        }
        let written = checker.goals(seat, Stake::Win).filter(|goal| goal.span().is_some());
        for goal in written {
            let misfit = goal
                .spanned_conditions()
                .find_map(|(condition, span)| Some(lengths.misfit(condition)?.at(span)));
            let Some(misfit) = misfit else { return };
            misfits.push(misfit);
        }
    }
    checker.report_all(misfits.iter().map(as_unwinnable));
}
