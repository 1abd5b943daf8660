//! Upper floors that the marbles do not suffice to build.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::checker::Checker;
use super::premises::ONLY_FILLING;
use super::reach::Reach;
use crate::board::{Board, Cell, CellName, CellSet, Colour, Colours, Condition};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};

messages! {
    enum TooHigh {
        Marbles { needed: u64, there: u64 },
        MarblesHelp { lacking: u64 },
        Support { cell: CellName },
        SupportHelp { cell: CellName },
        Cells { cells: Message },
        CellsHelp,
    }
}

/// These are warnings even where they leave nobody a way to win.
pub(super) fn check(checker: &mut Checker, reach: &Reach) {
    let grid = checker.board.grid();
    if grid.floors() == 1 {
        return;
    }
    let stock = Stock::new(checker.board, reach);
    let upstairs = grid.cells().skip(grid.ground().count());
    let too_high: BTreeMap<Cell, Shortage> = upstairs
        .filter_map(|cell| Some((cell, stock.shortage(&CellSet::from_iter([cell]))?)))
        .collect();

    let goals = goals_too_high(checker, &stock, &too_high);
    if goals.is_empty() {
        report_cells(checker, &too_high);
        return;
    }
    let settled = checker.settled();
    let is_new = |fault: &Diagnostic| fault.span().is_none() || !settled.covers(fault);
    checker.report_all(goals.into_iter().filter(is_new));
}

/// For each goal that cannot be built, its first condition that is to blame.
fn goals_too_high(
    checker: &Checker,
    stock: &Stock,
    too_high: &BTreeMap<Cell, Shortage>,
) -> Vec<Diagnostic> {
    let board = checker.board;
    let mut known = FxHashMap::default();
    let mut faults = Vec::new();
    for goal in board.seats().flat_map(|seat| checker.all_goals(seat)) {
        for (condition, span) in goal.spanned_conditions() {
            let obstacle =
                *known.entry(condition).or_insert_with(|| stock.obstacle(condition, too_high));
            if let Some(shortage) = obstacle {
                let cause = shortage.cause(board);
                let fault = Diagnostic::new(Code::ImpossibleGoal, cause, shortage.cure(board));
                faults.push(fault.at(span));
                break;
            }
        }
    }
    faults
}

fn report_cells(checker: &mut Checker, too_high: &BTreeMap<Cell, Shortage>) {
    let Some(lowest) = too_high.values().next() else { return };
    let help = Message::from(lowest.cure(checker.board)).then(TooHigh::CellsHelp);
    let never: Vec<Cell> = too_high.keys().copied().collect();
    let fault = checker.about_cells(&never, |cells| {
        Diagnostic::new(Code::UnreachableCell, TooHigh::Cells { cells }, help)
    });
    checker.report(fault.at(checker.spans_of(Colour::new(0)).supply));
}

/// Why some cells cannot all be filled.
#[derive(Clone, Copy)]
enum Shortage {
    Marbles {
        needed: u64,
        there: u64,
    },
    /// No marble can ever be on this cell under them.
    Support(Cell),
}

impl Shortage {
    fn cause(self, board: &Board) -> TooHigh {
        match self {
            Self::Marbles { needed, there } => TooHigh::Marbles { needed, there },
            Self::Support(cell) => TooHigh::Support { cell: board.grid().name(cell) },
        }
    }

    fn cure(self, board: &Board) -> TooHigh {
        match self {
            Self::Marbles { needed, there } => TooHigh::MarblesHelp { lacking: needed - there },
            Self::Support(cell) => TooHigh::SupportHelp { cell: board.grid().name(cell) },
        }
    }
}

/// The marbles that there are to build with.
struct Stock<'s> {
    board: &'s Board,
    /// How many can be put or moved anywhere.
    loose: u64,
    /// The start marbles that stay where they are.
    fixed: CellSet,
    fillable: CellSet,
}

impl<'s> Stock<'s> {
    fn new(board: &'s Board, reach: &Reach) -> Self {
        // On a board with floors, a player moves no marble but their own, or one that they flip.
        let flips = board.seats().any(|seat| !board.traits(seat).flips.is_empty());
        let movable: Colours =
            board.seats().filter(|&seat| flips || !ONLY_FILLING.holds_for(board, seat)).collect();
        let has_endless_neutrals = board.seats().any(|seat| board.traits(seat).sets_neutrals);
        let mut loose = if has_endless_neutrals { u64::MAX } else { 0 };
        for seat in board.seats() {
            let player = board.player(seat);
            if movable.contains(seat) {
                loose = loose.saturating_add(board.start_count(seat) as u64);
            }
            if board.traits(seat).uses_hand {
                loose = loose.saturating_add(player.supply.map_or(u64::MAX, u64::from));
            }
            loose = loose.saturating_add(player.setup_count().into());
        }
        let stays = |cell: &Cell| {
            board.design().start[cell.index()]
                .is_some_and(|piece| !movable.contains(piece.colour()))
        };
        let fixed = board.grid().cells().filter(stays).collect();
        Self { board, loose, fixed, fillable: reach.of_anybody() }
    }

    /// What is lacking to fill some cells and all that they rest on.
    fn shortage(&self, tops: &CellSet) -> Option<Shortage> {
        let pile = self.pile_under(tops);
        let is_missing = |&cell: &Cell| !self.fillable.contains(cell) && !tops.contains(cell);
        if let Some(cell) = pile.iter().copied().filter(is_missing).min() {
            return Some(Shortage::Support(cell));
        }
        let needed = pile.len() as u64;
        let in_place = pile.iter().filter(|&&cell| self.fixed.contains(cell)).count() as u64;
        let there = self.loose.saturating_add(in_place);
        // Too few marbles for the tops themselves is another check's to report.
        let needs_support = pile.len() > tops.len();
        (needs_support && there < needed).then_some(Shortage::Marbles { needed, there })
    }

    /// Some cells, and all that they rest on.
    fn pile_under(&self, tops: &CellSet) -> Vec<Cell> {
        let grid = self.board.grid();
        let mut is_in_pile = vec![false; grid.len()];
        let mut open: Vec<Cell> = tops.iter().collect();
        let mut pile = Vec::new();
        while let Some(cell) = open.pop() {
            if is_in_pile[cell.index()] {
                continue;
            }
            is_in_pile[cell.index()] = true;
            pile.push(cell);
            open.extend(grid.site(cell).rests_on.into_iter().flatten());
        }
        pile
    }

    fn obstacle(
        &self,
        condition: &Condition,
        too_high: &BTreeMap<Cell, Shortage>,
    ) -> Option<Shortage> {
        match condition {
            Condition::With(_, inner) => self.obstacle(inner, too_high),
            Condition::Fill(cells) => self.shortage(cells),
            // The lowest cell is the easiest.
            Condition::Reach(cells) if cells.iter().all(|cell| too_high.contains_key(&cell)) => {
                cells.iter().next().map(|lowest| too_high[&lowest])
            }
            _ => None,
        }
    }
}
