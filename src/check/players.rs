//! Players who cannot move or cannot set up.

use super::checker::Checker;
use crate::board::{Board, Cell, CellSet, Colour, Setup};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::text;

messages! {
    enum Moveless {
        Player { player: Message },
        Help { name: String },
    }

    enum CrowdedSetup {
        NoRoom { players: Message, group: usize, marbles: u64, room: u64 },
        Help,
    }
}

pub(super) fn without_moves(checker: &mut Checker) {
    let board = checker.board;
    for seat in board.seats().filter(|&seat| board.player(seat).moves.is_empty()) {
        let cause = Moveless::Player { player: checker.name(seat) };
        let help = Moveless::Help { name: text::shorten(board.colour_name(seat), 40) };
        let fault = Diagnostic::new(Code::PlayerWithoutMoves, cause, help);
        checker.report(fault.at(checker.spans_of(seat).name));
    }
}

/// Every group of players must find room for all its marbles in the union of its regions.
///
/// By Hall's marriage theorem, that is also enough for some way of setting them all down. The
/// smallest group that fails is reported.
pub(super) fn setup(checker: &mut Checker) {
    let board = checker.board;
    let setups: Vec<(Colour, &Setup)> =
        board.seats().filter_map(|seat| Some((seat, board.player(seat).setup.as_ref()?))).collect();
    let open = open_in_setup(board, &cells_of(&setups));
    for group in groups(&setups) {
        let marbles: u64 = group.iter().map(|(_, setup)| u64::from(setup.count)).sum();
        let room = cells_of(&group).intersection(&open).len() as u64;
        if marbles <= room {
            continue;
        }
        let players = Message::all_of(group.iter().map(|&(seat, _)| checker.name(seat)));
        let cause = CrowdedSetup::NoRoom { players, group: group.len(), marbles, room };
        let span = group.iter().find_map(|&(seat, _)| checker.spans_of(seat).setup);
        checker.report(Diagnostic::new(Code::SetupTooBig, cause, CrowdedSetup::Help).at(span));
        return;
    }
}

fn cells_of(setups: &[(Colour, &Setup)]) -> CellSet {
    setups.iter().fold(CellSet::default(), |all, (_, setup)| all.union(&setup.cells))
}

/// The empty cells among the allowed ones that can get their support during setup.
fn open_in_setup(board: &Board, allowed: &CellSet) -> CellSet {
    let grid = board.grid();
    let has_start_marble = |cell: Cell| board.design().start[cell.index()].is_some();
    let mut is_fillable = vec![false; grid.len()];
    // Lower floors come first.
    for cell in grid.cells() {
        let mut supports = grid.site(cell).rests_on.iter().flatten();
        let is_carried = supports.all(|below| is_fillable[below.index()]);
        is_fillable[cell.index()] =
            has_start_marble(cell) || (allowed.contains(cell) && is_carried);
    }
    grid.cells().filter(|&cell| is_fillable[cell.index()] && !has_start_marble(cell)).collect()
}

/// Every subset but the empty one, the smaller ones first.
fn groups<T: Copy>(members: &[T]) -> Vec<Vec<T>> {
    let group = |mask: usize| {
        let chosen = (0..members.len()).filter(|index| mask >> index & 1 == 1);
        chosen.map(|index| members[index]).collect()
    };
    let mut groups: Vec<Vec<T>> = (1..1 << members.len()).map(group).collect();
    groups.sort_by_key(Vec::len);
    groups
}
