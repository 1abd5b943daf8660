//! Whether a player can be left without a move, alone or with everybody else.

use super::actions::{Action, Carrying};
use super::event::{Event, Events};
use super::guarantees::Guarantees;
use super::stakes::{ends_when_stuck, goals_of, has_drop_outs, needs_stuck};
use super::stock::{self, ENDLESS};
use crate::board::{
    Board, Cell, CellSet, Colour, Colours, Condition, Directions, Feature, Grid, Player, Score,
};

/// What is known of the players' moves.
pub(super) struct Mobility<'m> {
    board: &'m Board,
    actions: &'m [Action],
    /// By seat.
    guarantees: Vec<Guarantees>,
}

impl<'m> Mobility<'m> {
    pub fn new(board: &'m Board, actions: &'m [Action]) -> Self {
        let of_player = |player| Guarantees::of(board, player);
        Self { board, actions, guarantees: board.design().players.iter().map(of_player).collect() }
    }

    pub fn events(&self) -> Events {
        let board = self.board;
        let may_wait = |&seat: &Colour| {
            !ends_when_stuck(board.player(seat)) && !self.one_can_move(Colours::only(seat))
        };
        let waiters: Colours = board.seats().filter(may_wait).collect();
        let mut events = Events::new();
        if !board.is_puzzle() && !self.are_stuck_together() {
            events.extend(waiters.iter().map(Event::Skip));
        }
        if self.may_come_to_a_halt(waiters) {
            events.insert(Event::NoMoves);
        }
        events
    }

    /// Whether all who are still in can be without a move. Only `waiters` can be so and stay in.
    fn may_come_to_a_halt(&self, waiters: Colours) -> bool {
        let board = self.board;
        let everyone = Colours::first(board.seats().len());
        if has_drop_outs(board) {
            let may_be_out = |seat| !board.player(seat).losses.is_empty();
            return waiters.len() >= 2 && everyone.difference(waiters).iter().all(may_be_out);
        }
        waiters == everyone
            && !self.is_cut_short()
            && !self.is_won_before_full()
            && !self.one_can_move(everyone)
    }

    /// Whether the move limit comes while there is still room and a marble to fill it.
    fn is_cut_short(&self) -> bool {
        let Some(limit) = self.board.design().draw_after else { return false };
        self.only_fills()
            && !self.board.has_parts()
            && stock::setup_always_fits(self.board)
            && u64::from(limit) < stock::most_moves(self.board, self.actions)
    }

    /// Whether the board is sure to fill, and has a cell that ends the game whoever gets it.
    fn is_won_before_full(&self) -> bool {
        let design = self.board.design();
        // Goals are not tested if setup leaves no move.
        let has_setup = design.players.iter().any(|player| player.setup_count() > 0);
        if has_setup || !self.fills_up_in_place() {
            return false;
        }
        let mut decisive = design.grid.all();
        for player in &design.players {
            decisive = decisive.intersection(&decisive_cells(player));
        }
        decisive.iter().any(|cell| design.start[cell.index()].is_none())
    }

    /// Whether play goes on until every cell has a marble, and no marble ever moves.
    fn fills_up_in_place(&self) -> bool {
        self.only_fills()
            && self.actions.iter().all(|action| action.carrying == Carrying::None)
            && stock::all_hands(self.board) >= stock::room(self.board)
    }

    /// Whether two players score a point a marble on an odd number of cells that are sure to fill.
    pub fn ends_with_odd_total(&self) -> bool {
        let design = self.board.design();
        let [first, second] = &design.players[..] else { return false };
        let Some(Score::Most(cells)) = &first.score else { return false };
        let is_neutral = |cell: &Cell| {
            design.start[cell.index()].is_some_and(|piece| piece.colour().index() >= 2)
        };
        first.score == second.score
            && self.fills_up_in_place()
            && cells.iter().filter(|cell| !is_neutral(cell)).count() % 2 == 1
    }

    /// Whether every move adds a marble for good, and any empty cell gives everybody a move.
    fn only_fills(&self) -> bool {
        self.actions.iter().all(|action| action.spends_a_marble() && !action.removes_any())
            && self.guarantees.iter().all(|sure| sure.fills_anywhere)
    }

    /// Whether one player is without a move only when all are, and that is the end of the game.
    fn are_stuck_together(&self) -> bool {
        let players = &self.board.design().players;
        if players.iter().flat_map(goals_of).any(needs_stuck) {
            return false;
        }
        let have_same_moves = players.iter().all(|player| player.moves == players[0].moves)
            && self.guarantees[0].is_colour_blind;
        let stop_when_full =
            self.guarantees.iter().all(|sure| sure.fills_anywhere && sure.needs_empty_cell);
        (have_same_moves || stop_when_full) && self.hands_run_out_together()
    }

    /// Whether a hand is empty only when all are, or the board is full, if nobody was skipped.
    fn hands_run_out_together(&self) -> bool {
        let Self { board, actions, .. } = *self;
        let hands: Vec<u64> =
            board.seats_from_first().map(|seat| stock::hand(board, seat)).collect();
        let may_make_room = actions.iter().any(Action::removes_any);
        let needed = if may_make_room { ENDLESS } else { stock::room(board) };
        if hands.iter().all(|&hand| hand >= needed) {
            return true;
        }
        let spends_one = |it: &Action| it.spends_a_marble() && !it.again && it.part.is_none();
        if !actions.iter().all(spends_one) {
            return false;
        }
        // Those who move early may have one marble more, if it is known who they are.
        let lead = u64::from(!board.design().last_starts);
        if hands.is_sorted_by(|a, b| a >= b) && hands[0] - hands[hands.len() - 1] <= lead {
            return true;
        }
        let share = |place: u64| needed.saturating_sub(lead * place).div_ceil(hands.len() as u64);
        !has_drop_outs(board) && (0..).zip(&hands).all(|(place, &hand)| hand >= share(place))
    }

    /// Whether one of these players always has a move, as long as none of them is out.
    fn one_can_move(&self, group: Colours) -> bool {
        group.iter().any(|seat| self.is_unstoppable(seat)) || self.one_can_slide(group)
    }

    fn is_unstoppable(&self, seat: Colour) -> bool {
        let sure = self.guarantees[seat.index()];
        (sure.always_enters && stock::hand(self.board, seat) == ENDLESS)
            || (sure.always_travels && stock::keeps_a_marble(self.board, self.actions, seat))
    }

    /// On a connected board that is never full, some marble stands next to an empty cell. If at
    /// most one marble is not the group's, and no single cell cuts the board in two, one of
    /// theirs does.
    fn one_can_slide(&self, group: Colours) -> bool {
        /// Taking each cell away in turn is too slow beyond this.
        const MOST_CELLS_TRIED: usize = 256;
        let Self { board, actions, .. } = *self;
        let grid = board.grid();
        let all = Colours::first(board.colours().len());
        let may_fill = stock::most(board, actions, all) >= grid.len() as u64;
        if may_fill || !self.has_a_marble(group) {
            return false;
        }
        let is_two_way = |heading: &_| {
            let both = Directions::only(*heading).both_ways();
            let lacking = |seat: Colour| both.difference(self.guarantees[seat.index()].slides);
            group.iter().all(|seat| lacking(seat).is_empty())
        };
        let directions: Directions = grid.any().iter().filter(is_two_way).collect();
        let stays_whole = |blocked| is_connected(grid, directions, blocked);
        match stock::most(board, actions, all.difference(group)) {
            0 => stays_whole(None),
            1 => grid.len() <= MOST_CELLS_TRIED && grid.cells().map(Some).all(stays_whole),
            _ => false,
        }
    }

    fn has_a_marble(&self, group: Colours) -> bool {
        let Self { board, actions, .. } = *self;
        // Whoever moved last has one, unless a move can take the mover's last.
        let spares_mover = |action: &Action| {
            action.captures_and_survives() || !action.removes(Colours::only(action.seat))
        };
        let moves_without_one = |seat| {
            let traits = board.traits(seat);
            [Feature::With, Feature::Around, Feature::Parts].into_iter().any(|it| traits.uses(it))
        };
        let last_mover_has = group.len() == board.seats().len()
            && !board.seats().any(moves_without_one)
            && actions.iter().all(spares_mover)
            && group.iter().any(|seat| stock::fewest_at_start(board, seat) > 0);
        last_mover_has || group.iter().any(|seat| stock::keeps_a_marble(board, actions, seat))
    }
}

/// The cells on which one marble of this player's ends the game.
fn decisive_cells(player: &Player) -> CellSet {
    let mut decisive = CellSet::default();
    for goal in goals_of(player) {
        if let [Condition::Reach(cells)] = &goal[..] {
            decisive = decisive.union(cells);
        }
    }
    decisive
}

fn is_connected(grid: &Grid, directions: Directions, blocked: Option<Cell>) -> bool {
    let mut is_seen: Vec<bool> = grid.cells().map(|cell| Some(cell) == blocked).collect();
    let mut open = Vec::from_iter(grid.cells().find(|&cell| Some(cell) != blocked));
    while let Some(cell) = open.pop() {
        if !is_seen[cell.index()] {
            is_seen[cell.index()] = true;
            open.extend(grid.links_in(cell, directions).filter_map(|link| link.next));
        }
    }
    !is_seen.contains(&false)
}
