//! Recognises a filling game: players take turns to add a marble, and the first line wins.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::rules::{LineGoal, Rules};
use crate::board::{Board, Cell, CellSet, Grid};
use crate::engine::{Move, MoveList, State};
use crate::geometry::Point;

const MOST_CELLS: usize = 256;
const MOST_LINES: usize = 8192;

/// A filling game with its cells numbered, so that most rest on the one just before them.
pub(crate) struct Plan {
    /// Only those that can hold a player's marble.
    pub cells: Vec<Cell>,
    pub points: Vec<Point>,
    /// For each, the cells of which one must be filled first; none if it is always open.
    pub supports: Vec<BTreeSet<usize>>,
    /// The cells of each of the `wins`.
    pub lines: BTreeSet<Vec<usize>>,
    pub wins: Vec<Row>,
    pub losses: Vec<Row>,
    /// Whether it is only this game while no groove has a gap under a marble.
    pub needs_settled_grooves: bool,
}

/// Cells that meet a goal if one player holds them all, and none of the flanks.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Row {
    pub cells: Vec<usize>,
    pub flanks: Vec<usize>,
}

impl Plan {
    /// A game in which more marbles never hurt, which the solver relies on.
    pub fn of(board: &Board) -> Option<Self> {
        Self::with_twists(board).filter(Self::is_plain)
    }

    pub fn is_plain(&self) -> bool {
        self.losses.is_empty() && self.wins.iter().all(|row| row.flanks.is_empty())
    }

    /// A game in which a line may have to be exact, or may lose. A swap is left to the caller.
    pub fn with_twists(board: &Board) -> Option<Self> {
        let grid = board.grid();
        let design = board.design();
        if grid.len() > 2 * MOST_CELLS {
            return None;
        }
        let rules = Rules::of(board)?;
        let has_limited_entry =
            |from: &CellSet| design.grooves.iter().flatten().any(|&cell| !from.contains(cell));
        let needs_settled_grooves = rules.roll_from.as_ref().is_some_and(has_limited_entry);
        if needs_settled_grooves && !grooves_stay_settled(board, &rules) {
            return None;
        }
        let is_neutral = |cell: Cell| {
            let piece = design.start[cell.index()];
            piece.is_some_and(|piece| piece.colour().index() >= design.players.len())
        };
        let mut open = rules.place_in.clone();
        let mut below: Vec<BTreeSet<Cell>> = vec![BTreeSet::new(); grid.len()];
        if let Some(from) = &rules.roll_from {
            open = open.union(&from.intersection(&board.tables().flat));
            for stretch in
                design.grooves.iter().flat_map(|groove| groove.split(|&cell| is_neutral(cell)))
            {
                open = open.union(&stretch.last().copied().into_iter().collect());
                for step in stretch.windows(2) {
                    below[step[0].index()].insert(step[1]);
                }
            }
        }
        open.iter().for_each(|cell| below[cell.index()].clear());
        let is_usable = |cell: Cell| {
            !is_neutral(cell) && (open.contains(cell) || !below[cell.index()].is_empty())
        };
        let could_hold_marble =
            |cell: Cell| design.start[cell.index()].is_some() || rules.setup_in.contains(cell);
        if grid.cells().any(|cell| !is_usable(cell) && !is_neutral(cell) && could_hold_marble(cell))
        {
            return None;
        }

        let mut bit_of: Vec<Option<usize>> = vec![None; grid.len()];
        let mut cells: Vec<Cell> = Vec::new();
        for foot in open.iter().chain(grid.cells()).filter(|&cell| is_usable(cell)) {
            let mut next = Some(foot).filter(|foot| bit_of[foot.index()].is_none());
            while let Some(cell) = next {
                bit_of[cell.index()] = Some(cells.len());
                cells.push(cell);
                let mut neighbours = grid.links(cell).iter().filter_map(|link| link.next);
                next = neighbours.find(|above| {
                    bit_of[above.index()].is_none() && below[above.index()].contains(&cell)
                });
            }
        }
        if cells.len() > MOST_CELLS {
            return None;
        }
        let wins = rows(grid, &bit_of, &rules.wins)?;
        let losses = rows(grid, &bit_of, &rules.losses)?;
        let lines = wins.iter().map(|row| row.cells.clone()).collect();
        let supports = cells
            .iter()
            .map(|cell| {
                below[cell.index()].iter().filter_map(|under| bit_of[under.index()]).collect()
            })
            .collect();
        let points = cells.iter().map(|&cell| grid.at(cell)).collect();
        Some(Self { cells, points, supports, lines, wins, losses, needs_settled_grooves })
    }

    /// The engine's moves that fill these bits in turn, as far as they are legal.
    pub fn moves(&self, state: &State, bits: &[usize]) -> Vec<Move> {
        let mut state = state.clone();
        let mut list = MoveList::default();
        let as_move = |&bit: &usize| {
            state.moves(&mut list).ok()?;
            let played = list.iter().find(|played| played.name.first() == self.cells[bit])?.clone();
            state.make(&played);
            Some(played)
        };
        bits.iter().map_while(as_move).collect()
    }
}

/// `None` if there are too many.
fn rows(grid: &Grid, bit_of: &[Option<usize>], goals: &FxHashSet<LineGoal>) -> Option<Vec<Row>> {
    let mut rows = BTreeSet::new();
    for goal in goals {
        let length = goal.length as usize;
        for line in grid.lines().iter().filter(|line| line.runs_in(goal.along)) {
            let bit = |cell: Option<Cell>| bit_of[cell?.index()];
            let row_from = |place: usize| {
                let window = (0..length).map(|step| bit(line.ahead(place, true, step)));
                let cells: BTreeSet<usize> = window.collect::<Option<_>>()?;
                let ends = [line.ahead(place, false, 1), line.ahead(place, true, length)];
                let is_flank = |bit: &usize| goal.exactly && !cells.contains(bit);
                let flanks = ends.into_iter().filter_map(bit).filter(is_flank).collect();
                Some(Row { cells: cells.into_iter().collect(), flanks })
            };
            rows.extend((0..line.cells.len()).filter_map(row_from));
            if rows.len() > MOST_LINES {
                return None;
            }
        }
    }
    Some(rows.into_iter().collect())
}

/// A limited entry changes nothing as long as each groove can be entered at its top, and no marble
/// can come to hang over an empty cell there: neither from another groove, nor by being placed.
fn grooves_stay_settled(board: &Board, rules: &Rules) -> bool {
    let grooves = &board.design().grooves;
    let are_separate = grooves.iter().map(Vec::len).sum::<usize>() + board.tables().flat.len()
        == board.grid().len();
    let has_open_top =
        |groove: &Vec<Cell>| rules.roll_from.as_ref().is_some_and(|from| from.contains(groove[0]));
    let can_be_blocked =
        |groove: &Vec<Cell>| groove.iter().rev().skip(1).any(|&cell| rules.place_in.contains(cell));
    are_separate && grooves.iter().all(has_open_top) && !grooves.iter().any(can_be_blocked)
}
