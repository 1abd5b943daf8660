//! Whether a player can be left without a move, alone or with everybody else.

use super::actions::{Action, Movement};
use super::stock::{self, ENDLESS};
use super::{Event, Events, has_drop_outs};
use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Condition, Directions, Edge, Goal, Grid, MoveKind,
    MoveRule, Player, Run, Score,
};

pub(in crate::describe) fn needs_stuck(goal: &Goal) -> bool {
    goal.contains(&Condition::Stuck)
}

/// Whether having no move is enough to make a player win or lose.
pub(in crate::describe) fn ends_when_stuck(player: &Player) -> bool {
    let is_just_stuck = |goal: &Goal| goal.iter().all(|condition| *condition == Condition::Stuck);
    player.wins.iter().chain(&player.losses).any(is_just_stuck)
}

pub(super) fn events(board: &Board, actions: &[Action]) -> Events {
    let may_wait = |&seat: &Colour| {
        !ends_when_stuck(board.player(seat)) && !one_can_move(board, actions, Colours::only(seat))
    };
    let waiters: Colours = board.seats().filter(may_wait).collect();
    let mut events = Events::new();
    if !board.is_puzzle() && !are_stuck_together(board, actions) {
        events.extend(waiters.iter().map(Event::Skip));
    }
    if may_come_to_a_halt(board, actions, waiters) {
        events.insert(Event::NoMoves);
    }
    events
}

/// Whether all who are still in can be without a move. Only `waiters` can be so and stay in.
fn may_come_to_a_halt(board: &Board, actions: &[Action], waiters: Colours) -> bool {
    let everyone = Colours::first(board.seats().len());
    if has_drop_outs(board) {
        let may_be_out = |seat| !board.player(seat).losses.is_empty();
        return waiters.len() >= 2 && everyone.difference(waiters).iter().all(may_be_out);
    }
    let is_cut_short = board.design().draw_after.is_some_and(|limit| {
        only_fills(board, actions)
            && stock::setup_always_fits(board)
            && u64::from(limit) < stock::most_moves(board, actions)
    });
    waiters == everyone
        && !is_cut_short
        && !is_won_before_full(board, actions)
        && !one_can_move(board, actions, everyone)
}

/// Whether the board is sure to fill, and has a cell that ends the game whoever gets it.
fn is_won_before_full(board: &Board, actions: &[Action]) -> bool {
    let decisive_cells = |player: &Player| {
        let regions = player.wins.iter().chain(&player.losses).filter_map(|goal| match &goal[..] {
            [Condition::Reach(cells)] => Some(cells),
            _ => None,
        });
        regions.fold(CellSet::default(), |all, cells| all.union(cells))
    };
    let for_all = board
        .design()
        .players
        .iter()
        .map(decisive_cells)
        .fold(board.grid().all(), |a, b| a.intersection(&b));
    // Goals are not tested if setup leaves no move.
    let has_setup = board.design().players.iter().any(|player| player.setup_count() > 0);
    fills_up_in_place(board, actions)
        && !has_setup
        && for_all.iter().any(|cell| board.design().start[cell.index()].is_none())
}

/// Whether play goes on until every cell has a marble, and no marble ever moves.
fn fills_up_in_place(board: &Board, actions: &[Action]) -> bool {
    only_fills(board, actions)
        && actions.iter().all(|action| action.movement == Movement::None)
        && stock::total(board.seats().map(|seat| stock::hand(board, seat))) >= stock::room(board)
}

/// Whether two players score a point for each marble on an odd number of cells that are sure to fill.
pub(super) fn ends_with_odd_total(board: &Board, actions: &[Action]) -> bool {
    let [first, second] = &board.design().players[..] else { return false };
    let Some(Score { furthest: None, cells }) = &first.score else { return false };
    let is_neutral =
        |cell: &Cell| board.design().start[cell.index()].is_some_and(|colour| colour.index() >= 2);
    first.score == second.score
        && fills_up_in_place(board, actions)
        && cells.iter().filter(|cell| !is_neutral(cell)).count() % 2 == 1
}

/// Whether every move adds a marble for good, and any empty cell gives everybody a move.
fn only_fills(board: &Board, actions: &[Action]) -> bool {
    actions.iter().all(|action| action.spends_a_marble() && !action.removes_any())
        && board.design().players.iter().all(|player| fills_anywhere(board.grid(), player))
}

/// Whether a marble in the hand and an empty cell anywhere are enough for a move.
fn fills_anywhere(grid: &Grid, player: &Player) -> bool {
    player.moves.iter().any(|rule| match rule {
        MoveRule::Roll { from: cells } | MoveRule::Place { cells } => cells.len() == grid.len(),
        MoveRule::Run(run) => {
            run.kind == MoveKind::Insert
                && run.from.is_none()
                && takes_any_run(run)
                && reaches_an_end_from_everywhere(grid, run.directions)
        }
        _ => false,
    })
}

fn reaches_an_end_from_everywhere(grid: &Grid, directions: Directions) -> bool {
    grid.cells().all(|cell| grid.links_in(cell, directions).any(|link| !grid.line(link).closed))
}

/// Whether a rule asks nothing of the run's colours, length or past.
fn takes_any_run(run: &Run) -> bool {
    let Run {
        kind,
        majority,
        outnumber,
        up_to,
        length,
        free_behind,
        edge,
        keep,
        no_undo,
        directions: _,
        from: _,
        travel: _,
        gather: _,
        again: _,
    } = *run;
    let needs_room_behind = free_behind && kind == MoveKind::Push;
    let keeps_some = edge == Edge::Drops && !keep.is_empty();
    !(majority
        || outnumber
        || up_to.is_some()
        || length.is_some()
        || needs_room_behind
        || keeps_some
        || no_undo)
}

/// Whether one player is without a move only when all are, and that is the end of the game.
fn are_stuck_together(board: &Board, actions: &[Action]) -> bool {
    let players = &board.design().players;
    if players.iter().any(|player| player.wins.iter().chain(&player.losses).any(needs_stuck)) {
        return false;
    }
    let is_colour_blind = |rule: &MoveRule| match rule {
        MoveRule::Roll { .. } | MoveRule::Place { .. } => true,
        MoveRule::Run(run) => {
            run.kind == MoveKind::Insert && takes_any_run(&Run { length: None, ..run.clone() })
        }
        _ => false,
    };
    let have_same_moves = players.iter().all(|player| player.moves == players[0].moves)
        && players[0].moves.iter().all(is_colour_blind);
    let stop_when_full = players.iter().all(|player| {
        fills_anywhere(board.grid(), player) && player.runs().all(|run| run.edge == Edge::Stops)
    });
    (have_same_moves || stop_when_full) && hands_run_out_together(board, actions)
}

/// Whether a hand is empty only when all are, or the board is full, if nobody has been skipped.
fn hands_run_out_together(board: &Board, actions: &[Action]) -> bool {
    let hands: Vec<u64> = board.seats().map(|seat| stock::hand(board, seat)).collect();
    let needed = if actions.iter().any(Action::removes_any) { ENDLESS } else { stock::room(board) };
    if hands.iter().all(|&hand| hand >= needed) {
        return true;
    }
    if !actions.iter().all(|action| action.spends_a_marble() && !action.again) {
        return false;
    }
    // Those who move early may have one marble more, if it is known who they are.
    let lead = u64::from(!board.design().last_starts);
    let are_level = hands.is_sorted_by(|a, b| a >= b) && hands[0] - hands[hands.len() - 1] <= lead;
    let share = |place: u64| needed.saturating_sub(lead * place).div_ceil(hands.len() as u64);
    are_level
        || (!has_drop_outs(board) && (0..).zip(&hands).all(|(place, &hand)| hand >= share(place)))
}

/// Whether one of these players always has a move, as long as none of them is out.
fn one_can_move(board: &Board, actions: &[Action], group: Colours) -> bool {
    group.iter().any(|seat| has_unstoppable_run(board, actions, seat))
        || one_can_slide(board, actions, group)
}

fn has_unstoppable_run(board: &Board, actions: &[Action], seat: Colour) -> bool {
    let grid = board.grid();
    let is_unstoppable = |run: &&Run| run.edge != Edge::Stops && takes_any_run(run);
    board.player(seat).runs().filter(is_unstoppable).any(|run| {
        if run.kind != MoveKind::Insert {
            return stock::keeps_a_marble(board, actions, seat)
                && reaches_an_end_from_everywhere(grid, run.directions);
        }
        let begins_a_line = |cell| {
            let mut backward =
                grid.links_in(cell, grid.tiling().any()).filter(|link| link.next.is_none());
            backward.any(|link| {
                let line = grid.line(link);
                !line.closed && run.directions.contains(line.heading_when(!link.forward))
            })
        };
        let may_enter = |cell: &Cell| run.from.as_ref().is_none_or(|from| from.contains(*cell));
        stock::hand(board, seat) == ENDLESS && grid.cells().filter(may_enter).any(begins_a_line)
    })
}

/// On a connected board that is never full, some marble stands next to an empty cell. If at most
/// one marble is not the group's, and no single cell cuts the board in two, one of theirs does.
fn one_can_slide(board: &Board, actions: &[Action], group: Colours) -> bool {
    /// Taking each cell away in turn is too slow beyond this.
    const MOST_CELLS_TRIED: usize = 256;
    let grid = board.grid();
    let all = Colours::first(board.colours().len());
    if stock::most(board, actions, all) >= grid.len() as u64 || !has_a_marble(board, actions, group)
    {
        return false;
    }
    let slides: Vec<Directions> =
        group.iter().map(|seat| lone_directions(board.player(seat))).collect();
    let is_two_way = |heading: &_| {
        let both = Directions::only(*heading).both_ways();
        slides.iter().all(|&own| both.difference(own).is_empty())
    };
    let directions: Directions = grid.tiling().any().iter().filter(is_two_way).collect();
    let stays_whole = |blocked| is_connected(grid, directions, blocked);
    match stock::most(board, actions, all.difference(group)) {
        0 => stays_whole(None),
        1 => grid.len() <= MOST_CELLS_TRIED && grid.cells().map(Some).all(stays_whole),
        _ => false,
    }
}

fn has_a_marble(board: &Board, actions: &[Action], group: Colours) -> bool {
    // Whoever moved last has one, unless a move can take the mover's last.
    let spares_mover = |action: &Action| {
        action.movement == Movement::Leap || !action.removes(Colours::only(action.seat))
    };
    let last_mover_has = group.len() == board.seats().len()
        && actions.iter().all(spares_mover)
        && group.iter().any(|seat| stock::fewest_at_start(board, seat) > 0);
    last_mover_has || group.iter().any(|seat| stock::keeps_a_marble(board, actions, seat))
}

/// The directions in which a player can move any one marble to an empty neighbour, alone or with its run.
fn lone_directions(player: &Player) -> Directions {
    let of_rule = |rule: &MoveRule| match *rule {
        MoveRule::Step { directions } => directions,
        MoveRule::Run(Run {
            kind: MoveKind::Push,
            directions,
            up_to: None | Some(1..),
            length: None | Some((0..=1, 1..)),
            free_behind: false,
            no_undo: false,
            majority: _,
            outnumber: _,
            from: _,
            edge: _,
            keep: _,
            travel: _,
            gather: _,
            again: _,
        }) => directions,
        MoveRule::Run(ref run) if run.kind == MoveKind::Shift && takes_any_run(run) => {
            run.directions
        }
        _ => Directions::NONE,
    };
    player.moves.iter().map(of_rule).fold(Directions::NONE, Directions::union)
}

fn is_connected(grid: &Grid, directions: Directions, blocked: Option<Cell>) -> bool {
    let mut is_seen: Vec<bool> = grid.cells().map(|cell| Some(cell) == blocked).collect();
    let mut open = Vec::from_iter(grid.cells().find(|&cell| Some(cell) != blocked));
    while let Some(cell) = open.pop() {
        if !std::mem::replace(&mut is_seen[cell.index()], true) {
            open.extend(grid.links_in(cell, directions).filter_map(|link| link.next));
        }
    }
    !is_seen.contains(&false)
}
