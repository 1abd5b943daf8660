//! Upper floors that the marbles do not suffice to build.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Checker, Reach};
use crate::board::{Board, Cell, CellSet, Colour, Colours, Condition, MoveKind};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::counted;

/// These are warnings even where they leave nobody a way to win.
pub(super) fn check(checker: &mut Checker, reach: &Reach) {
    let board = checker.board;
    if board.grid().floors() == 1 {
        return;
    }
    let stock = Stock::new(board, reach);
    let upstairs = board.grid().cells().skip(board.grid().ground().count());
    let too_high: FxHashMap<Cell, Shortage> = upstairs
        .filter_map(|cell| Some((cell, stock.shortage(&[cell].into_iter().collect())?)))
        .collect();
    let mut found: Vec<Diagnostic> = Vec::new();
    let mut known = FxHashMap::default();
    for seat in board.seats() {
        let (player, spans) = (board.player(seat), checker.spans_of(seat));
        for (goals, spans) in [(&player.wins, &spans.wins), (&player.losses, &spans.losses)] {
            for (index, goal) in goals.iter().enumerate() {
                let mut fault = |(place, condition)| {
                    let shortage = (*known
                        .entry(condition)
                        .or_insert_with(|| stock.obstacle(condition, &too_high)))?;
                    let span = spans.get(index).and_then(|spans| spans.get(place)).copied();
                    Some(shortage.as_goal(board).at(span))
                };
                found.extend(goal.iter().enumerate().find_map(&mut fault));
            }
        }
    }
    let never: Vec<Cell> =
        board.grid().cells().filter(|cell| too_high.contains_key(cell)).collect();
    if let Some(lowest) = never.first().filter(|_| found.is_empty()) {
        let help =
            format!("{} Or take those cells out with `remove`.", too_high[lowest].cure(board));
        let fault = checker.about_cells(
            Code::UnreachableCell,
            "no marble can ever be raised to",
            &never,
            help,
        );
        found.push(fault.at(checker.spans_of(Colour::new(0)).supply));
    }
    let reported: FxHashSet<_> = checker.found.iter().filter_map(Diagnostic::span).collect();
    let is_new = |fault: &Diagnostic| {
        fault.code() == Code::UnreachableCell
            || fault.span().is_none_or(|span| !reported.contains(&span))
    };
    checker.found.extend(found.into_iter().filter(is_new));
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
    fn as_goal(self, board: &Board) -> Diagnostic {
        let message = match self {
            Self::Marbles { needed, there } => {
                format!(
                    "building up to this takes {}, but only {there} can be used",
                    counted(needed, "marble")
                )
            }
            Self::Support(cell) => {
                format!(
                    "this must rest on {}, where no marble can ever be",
                    board.grid().name(cell)
                )
            }
        };
        Diagnostic::new(Code::ImpossibleGoal, message, self.cure(board))
    }

    fn cure(self, board: &Board) -> String {
        match self {
            Self::Marbles { needed, there } => {
                format!(
                    "Give the hands at least {} more in all, with `supply`.",
                    counted(needed - there, "marble")
                )
            }
            Self::Support(cell) => {
                format!("Let a marble be placed on {}.", board.grid().name(cell))
            }
        }
    }
}

struct Stock<'s> {
    board: &'s Board,
    /// The marbles that can be put or moved anywhere.
    loose: u64,
    /// The start marbles that stay where they are.
    fixed: CellSet,
    fillable: CellSet,
}

impl<'s> Stock<'s> {
    fn new(board: &'s Board, reach: &Reach) -> Self {
        let mut loose: u64 = 0;
        let mut movable = Colours::NONE;
        for seat in board.seats() {
            let (player, traits) = (board.player(seat), board.traits(seat));
            if player.has_move(MoveKind::Lift) || traits.takes_back {
                movable = movable.union(Colours::only(seat));
                loose = loose.saturating_add(board.start_count(seat) as u64);
            }
            if traits.uses_hand {
                loose = loose.saturating_add(player.supply.map_or(u64::MAX, u64::from));
            }
            loose = loose.saturating_add(player.setup_count().into());
        }
        let stays = |cell: &Cell| {
            board.design().start[cell.index()].is_some_and(|colour| !movable.contains(colour))
        };
        let fixed = board.grid().cells().filter(stays).collect();
        Self { board, loose, fixed, fillable: reach.of(Colours::first(board.colours().len())) }
    }

    /// What is lacking to fill some cells and all that they rest on.
    fn shortage(&self, tops: &CellSet) -> Option<Shortage> {
        let grid = self.board.grid();
        let mut is_in_pile = vec![false; grid.len()];
        let mut open: Vec<Cell> = tops.iter().collect();
        let mut pile = Vec::new();
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut is_in_pile[cell.index()], true) {
                pile.push(cell);
                open.extend(grid.site(cell).rests_on.into_iter().flatten());
            }
        }
        let is_missing = |&cell: &Cell| !self.fillable.contains(cell) && !tops.contains(cell);
        if let Some(cell) = pile.iter().copied().filter(is_missing).min() {
            return Some(Shortage::Support(cell));
        }
        let needed = pile.len() as u64;
        let there = self
            .loose
            .saturating_add(pile.iter().filter(|&&cell| self.fixed.contains(cell)).count() as u64);
        (there < needed && pile.len() > tops.len()).then_some(Shortage::Marbles { needed, there })
    }

    fn obstacle(
        &self,
        condition: &Condition,
        too_high: &FxHashMap<Cell, Shortage>,
    ) -> Option<Shortage> {
        match condition {
            Condition::Fill(cells) => self.shortage(cells),
            // The lowest cell is the easiest.
            Condition::Reach(cells) if cells.iter().all(|cell| too_high.contains_key(&cell)) => {
                cells.iter().next().map(|lowest| too_high[&lowest])
            }
            _ => None,
        }
    }
}
