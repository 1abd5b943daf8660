//! A joining game as the tree search's walker. An option is a cell.

use super::{Joining, NOBODY, Node};
use crate::board::{Cell, Colour};
use crate::engine::{State, Turn};
use crate::playtest::Dice;
use crate::playtest::opponent::tree::{Status, Walker};

#[derive(Clone)]
struct Standing {
    nodes: Vec<Node>,
    empty: Vec<Cell>,
    mover: usize,
    winner: Option<Colour>,
}

pub(in crate::playtest) struct JoiningWalker<'w> {
    game: &'w Joining,
    /// The moves that may be made at the root.
    allowed: &'w [Turn],
    root: Standing,
    now: Standing,
}

impl<'w> JoiningWalker<'w> {
    pub fn new(game: &'w Joining, state: &State, allowed: &'w [Turn]) -> Self {
        let position = state.position();
        let cells = state.board().grid().cells();
        let mut nodes: Vec<Node> = cells.clone().map(Node::empty).collect();
        for cell in cells.clone() {
            let Some(seat) = position.at(cell).map(Colour::index) else { continue };
            if let Some(side) = game.sides.get(seat) {
                side.add(&mut nodes, seat, cell);
            }
        }
        let empty = cells.filter(|&cell| position.is_empty(cell)).collect();
        let root = Standing { nodes, empty, mover: position.turn.to_move.index(), winner: None };
        Self { game, allowed, now: root.clone(), root }
    }

    /// By its place among the empty cells.
    #[inline(always)]
    fn fill(&mut self, place: usize) {
        let Standing { nodes, empty, mover, winner } = &mut self.now;
        if self.game.sides[*mover].add(nodes, *mover, empty.swap_remove(place)) {
            *winner = Some(Colour::new(*mover));
        }
        *mover = if *mover + 1 == self.game.sides.len() { 0 } else { *mover + 1 };
    }
}

impl Walker for JoiningWalker<'_> {
    fn rewind(&mut self) {
        self.now.nodes.copy_from_slice(&self.root.nodes);
        self.now.empty.clone_from(&self.root.empty);
        self.now.mover = self.root.mover;
        self.now.winner = None;
    }

    fn status(&self) -> Status {
        match self.now.winner {
            None if !self.now.empty.is_empty() => Status::ToMove(Colour::new(self.now.mover)),
            winner => Status::Over(winner),
        }
    }

    fn options(&mut self, options: &mut Vec<u32>) {
        if self.now.empty.len() == self.root.empty.len() {
            options.extend(self.allowed.iter().map(|turn| turn.cell().index() as u32));
        } else {
            options.extend(self.now.empty.iter().map(|cell| cell.index() as u32));
        }
    }

    fn play(&mut self, option: u32) {
        if let Some(place) = self.now.empty.iter().position(|cell| cell.index() == option as usize)
        {
            self.fill(place);
        }
    }

    fn play_out(&mut self, dice: &mut Dice) -> Option<Colour> {
        while self.now.winner.is_none() && !self.now.empty.is_empty() {
            self.fill(dice.below(self.now.empty.len()));
        }
        self.now.winner
    }

    fn claims_cells(&self) -> bool {
        true
    }

    fn holder(&self, option: u32) -> Option<Colour> {
        let seat = self.now.nodes[option as usize].seat;
        (seat != NOBODY).then(|| Colour::new(seat.into()))
    }
}
