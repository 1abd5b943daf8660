//! Players who cannot move or cannot set up, and rules that never apply.

use super::Checker;
use crate::board::{CellSet, Colour, MoveKind, MoveRule};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{self, counted};

pub(super) fn moves(checker: &mut Checker) {
    let board = checker.board;
    for seat in board.seats() {
        let (player, spans) = (board.player(seat), checker.spans_of(seat));
        if player.moves.is_empty() {
            let name = text::shorten(board.colour_name(seat), 40);
            let help = format!(
                "Give them one, like `player {name} {{ move step }}`, or move a `move` out of the braces so that it holds for all."
            );
            let fault = Diagnostic::new(
                Code::PlayerWithoutMoves,
                format!("{} has no kind of move", checker.name(seat)),
                help,
            );
            checker.found.push(fault.at(spans.name));
        }
        for (index, rule) in player.moves.iter().enumerate() {
            let (cause, help) = match rule {
                MoveRule::Lift if board.grid().floors() == 1 => {
                    ("there is no floor to lift a marble to", "Add `floors 2`.")
                }
                MoveRule::Turn { .. } if board.tables().rings.is_empty() => {
                    ("no cell has a full ring of neighbours to turn", "Make the board bigger.")
                }
                MoveRule::Sidestep { directions, .. }
                    if directions.both_ways().iter().count() <= 2 =>
                {
                    (
                        "a sidestep needs one direction for the row and another to move in",
                        "Add a direction across this one, or leave the directions out.",
                    )
                }
                MoveRule::Jump(jump) if jump.over.is_empty() => {
                    ("this jump has nothing to jump over", "Write `over any`.")
                }
                _ => continue,
            };
            checker.found.push(
                Diagnostic::new(Code::NoEffect, cause, help).at(spans.moves.get(index).copied()),
            );
        }
    }
    let places = |seat: Colour| {
        board.player(seat).has_move(MoveKind::Place) || board.player(seat).has_move(MoveKind::Lift)
    };
    let takers = || board.seats().filter(|&seat| !board.player(seat).take_backs.is_empty());
    if let Some(seat) = takers().next().filter(|_| !takers().any(places)) {
        let fault = Diagnostic::new(
            Code::NoEffect,
            "marbles are taken back only after `move place` or `move lift`",
            "Add `move place`.",
        );
        checker.found.push(fault.at(checker.spans_of(seat).take_backs.first().copied()));
    }
}

/// Every group of players must find room for all its marbles in the union of its regions.
pub(super) fn setup(checker: &mut Checker) {
    let board = checker.board;
    let setups: Vec<_> =
        board.seats().filter_map(|seat| Some((seat, board.player(seat).setup.as_ref()?))).collect();
    let anybody = setups.iter().fold(CellSet::default(), |all, (_, setup)| all.union(&setup.cells));
    let mut fillable = vec![false; board.grid().len()];
    for cell in board.grid().cells() {
        let is_carried =
            board.grid().site(cell).rests_on.iter().flatten().all(|below| fillable[below.index()]);
        fillable[cell.index()] =
            board.design().start[cell.index()].is_some() || (anybody.contains(cell) && is_carried);
    }
    let mut groups: Vec<usize> = (1..1 << setups.len()).collect();
    groups.sort_by_key(|group| group.count_ones());
    for group in groups {
        let members = || {
            setups
                .iter()
                .enumerate()
                .filter(|(index, _)| group >> index & 1 == 1)
                .map(|(_, member)| member)
        };
        let marbles: u64 = members().map(|(_, setup)| u64::from(setup.count)).sum();
        let cells = members().fold(CellSet::default(), |all, (_, setup)| all.union(&setup.cells));
        let room = cells
            .iter()
            .filter(|cell| fillable[cell.index()] && board.design().start[cell.index()].is_none())
            .count();
        if marbles > room as u64 {
            let who = text::join(members().map(|(seat, _)| checker.name(*seat)), "and");
            let message = format!(
                "{who} must set down {}, but there is room for only {room}",
                counted(marbles, "marble")
            );
            let span = members().find_map(|(seat, _)| checker.spans_of(*seat).setup);
            checker.found.push(
                Diagnostic::new(
                    Code::SetupTooBig,
                    message,
                    "Set down fewer, or give them more empty cells.",
                )
                .at(span),
            );
            return;
        }
    }
}
