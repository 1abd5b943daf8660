//! Recognises a filling game: players take turns to add a marble, and the first line wins.

use std::collections::BTreeSet;

use crate::board::{Board, Cell, CellSet, Condition, MoveRule, Player};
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
    pub lines: BTreeSet<Vec<usize>>,
    /// Whether it is only this game while no groove has a gap under a marble.
    pub needs_settled_grooves: bool,
}

impl Plan {
    pub fn of(board: &Board) -> Option<Self> {
        let (grid, design) = (board.grid(), board.design());
        let [first, others @ ..] = &design.players[..] else { return None };
        let is_plain =
            |player: &Player| player.take_backs.is_empty() && player.losses.is_empty() && player.score.is_none();
        let is_alike = |player: &Player| is_plain(player) && player.moves == first.moves && player.wins == first.wins;
        if others.is_empty() || !design.players.iter().all(is_alike) {
            return None;
        }
        if grid.floors() > 1 || grid.len() > 2 * MOST_CELLS {
            return None;
        }
        let is_neutral = |cell: Cell| design.start[cell.index()].is_some_and(|colour| colour.index() > others.len());
        let (mut open, mut rolls, mut needs_settled_grooves) = (CellSet::default(), false, false);
        for rule in &first.moves {
            match rule {
                MoveRule::Place { cells } => open = open.union(cells),
                MoveRule::Roll { from } => {
                    // A limited entry changes nothing if marbles can always be set at the top of each groove.
                    let is_limited = design.grooves.iter().flatten().any(|&cell| !from.contains(cell));
                    if is_limited
                        && !(has_separate_grooves(board)
                            && design.grooves.iter().all(|groove| from.contains(groove[0])))
                    {
                        return None;
                    }
                    (rolls, needs_settled_grooves) = (true, needs_settled_grooves || is_limited);
                    open = open.union(&from.intersection(&board.tables().flat));
                }
                _ => return None,
            }
        }
        let mut below: Vec<BTreeSet<Cell>> = vec![BTreeSet::new(); grid.len()];
        for stretch in design.grooves.iter().filter(|_| rolls).flat_map(|groove| groove.split(|&cell| is_neutral(cell)))
        {
            open = open.union(&stretch.last().copied().into_iter().collect());
            for step in stretch.windows(2) {
                below[step[0].index()].insert(step[1]);
            }
        }
        let is_usable = |cell: Cell| !is_neutral(cell) && (open.contains(cell) || !below[cell.index()].is_empty());
        let could_hold_marble = |cell: Cell| {
            design.start[cell.index()].is_some()
                || design.players.iter().flat_map(|player| &player.setup).any(|setup| setup.cells.contains(cell))
        };
        if grid.cells().any(|cell| !is_usable(cell) && !is_neutral(cell) && could_hold_marble(cell)) {
            return None;
        }
        open.iter().for_each(|cell| below[cell.index()].clear());

        let mut bit_of: Vec<Option<usize>> = vec![None; grid.len()];
        let mut cells: Vec<Cell> = Vec::new();
        let is_usable = |cell: Cell| !is_neutral(cell) && (open.contains(cell) || !below[cell.index()].is_empty());
        for foot in open.iter().chain(grid.cells()).filter(|&cell| is_usable(cell)) {
            let mut next = Some(foot).filter(|foot| bit_of[foot.index()].is_none());
            while let Some(cell) = next {
                bit_of[cell.index()] = Some(cells.len());
                cells.push(cell);
                let mut neighbours = grid.links(cell).iter().filter_map(|link| link.next);
                next = neighbours.find(|above| bit_of[above.index()].is_none() && below[above.index()].contains(&cell));
            }
        }
        let mut lines = BTreeSet::new();
        for goal in &first.wins {
            let [Condition::Line { length, exactly: false, along }] = goal[..] else { return None };
            for line in grid.lines().iter().filter(|line| line.runs_in(along)) {
                lines.extend((0..line.cells.len()).filter_map(|place| {
                    let window = (0..length as usize).map(|step| bit_of[line.ahead(place, true, step)?.index()]);
                    Some(Vec::from_iter(window.collect::<Option<BTreeSet<usize>>>()?))
                }));
            }
        }
        let supports = cells
            .iter()
            .map(|cell| below[cell.index()].iter().filter_map(|under| bit_of[under.index()]).collect())
            .collect();
        let points = cells.iter().map(|&cell| grid.at(cell)).collect();
        (cells.len() <= MOST_CELLS && lines.len() <= MOST_LINES).then_some(Self {
            cells,
            points,
            supports,
            lines,
            needs_settled_grooves,
        })
    }

    /// The engine's moves that fill these bits in turn, as far as they are legal.
    pub fn moves(&self, state: &State, bits: &[usize]) -> Vec<Move> {
        let (mut state, mut list) = (state.clone(), MoveList::default());
        let as_move = |&bit: &usize| {
            state.moves(&mut list).ok()?;
            let played = list.iter().find(|played| played.name.first() == self.cells[bit])?.clone();
            state.make(&played);
            Some(played)
        };
        bits.iter().map_while(as_move).collect()
    }
}

fn has_separate_grooves(board: &Board) -> bool {
    board.design().grooves.iter().map(Vec::len).sum::<usize>() + board.tables().flat.len() == board.grid().len()
}
