//! Where marbles should be set down so that a condition holds. These are guesses, which the engine tests.

#![deny(clippy::wildcard_enum_match_arm)]

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell, Colour, Condition};

/// Whose marble should go on each of some cells.
pub(super) type Wish = FxHashMap<Cell, Colour>;

const MOST_WISHES: usize = 4;

/// None at all if setup cannot bring the condition about.
pub(super) fn toward(board: &Board, seat: Colour, condition: &Condition) -> Vec<Wish> {
    let grid = board.grid();
    let start = &board.design().start;
    let can_hold = |colour: Colour, cell: Cell| match (
        start[cell.index()],
        board.design().players.get(colour.index()),
    ) {
        (Some(there), _) => there == colour,
        (None, player) => player
            .and_then(|player| player.setup.as_ref())
            .is_some_and(|setup| setup.cells.contains(cell)),
    };
    let owning = |cells: &[Cell]| {
        let to_set = cells.iter().filter(|cell| start[cell.index()].is_none()).count();
        let is_possible = to_set <= board.player(seat).setup_count() as usize
            && cells.iter().all(|&cell| can_hold(seat, cell));
        is_possible.then(|| cells.iter().map(|&cell| (cell, seat)).collect::<Wish>())
    };
    match *condition {
        Condition::Line { length, along, exactly: _ } => {
            let lines = grid.lines().iter().filter(|line| line.runs_in(along));
            let runs: Vec<Vec<Cell>> =
                lines.flat_map(|line| line.runs(|cell| can_hold(seat, cell))).collect();
            let windows = runs.iter().flat_map(|run| run.windows(length as usize));
            windows.filter_map(owning).take(MOST_WISHES).collect()
        }
        Condition::Fill(ref cells) => {
            owning(&cells.iter().collect::<Vec<_>>()).into_iter().collect()
        }
        Condition::Reach(ref cells) => {
            cells.iter().filter_map(|cell| owning(&[cell])).take(MOST_WISHES).collect()
        }
        Condition::Surround(colours) => {
            let around = |centre: Cell| {
                let victim = colours.iter().find(|&colour| can_hold(colour, centre))?;
                let guards = grid.guards(centre);
                let mut wish = owning(&guards.collect::<Vec<_>>())?;
                // Where all can see the prize from the start, denying it is what setup is for.
                let can_be_denied =
                    |&guard: &Cell| board.enemies(seat).iter().any(|rival| can_hold(rival, guard));
                if start[centre.index()].is_some() && wish.keys().any(can_be_denied) {
                    return None;
                }
                wish.insert(centre, victim);
                Some(wish)
            };
            let inner = grid.cells().filter(|&cell| !board.tables().edge.contains(cell));
            inner.filter_map(around).take(MOST_WISHES).collect()
        }
        Condition::Beyond { side, colours: _ } => {
            let own = grid.cells().filter(|&cell| owning(&[cell]).is_some());
            let furthest = own.max_by_key(|&cell| board.tables().depth(grid, cell, side));
            furthest.and_then(|cell| owning(&[cell])).into_iter().collect()
        }
        Condition::Taken { count: 0, colours: _ }
        | Condition::Fewer { .. }
        | Condition::Left { .. } => {
            vec![Wish::default()]
        }
        Condition::Taken { .. } | Condition::Stuck => Vec::new(),
    }
}
