//! A filling game as the tree search's walker. Its playouts take a win and block a threat.

use super::{Filling, any_of, next_seat};
use crate::bitboard::{Cpu, Filled, Shape, Twists};
use crate::board::{Bits, Colour};
use crate::limits::PLAYERS;
use crate::playtest::Dice;
use crate::playtest::opponent::tree::{Status, Walker};

#[derive(Clone, Copy)]
struct Standing<const N: usize> {
    filled: Filled<N>,
    /// For each player, the cells that would complete a line, if they are empty.
    threats: [Bits<N>; PLAYERS],
    /// The same for the lines that lose, which only a game for two has.
    traps: [Bits<N>; 2],
    mover: usize,
    winner: Option<Colour>,
}

pub(super) struct BitWalker<'w, const N: usize> {
    shape: &'w Shape<N>,
    twists: Option<&'w Twists<N>>,
    cpu: Cpu,
    players: usize,
    root: Standing<N>,
    now: Standing<N>,
}

impl<'w, const N: usize> BitWalker<'w, N> {
    #[inline(always)]
    pub fn new(
        game: &'w Filling<N>,
        cpu: Cpu,
        filled: Filled<N>,
        mover: usize,
        players: usize,
    ) -> Self {
        let twists = game.twists.as_ref();
        let threats = filled.marbles.map(|own| game.shape.lines.completions(own));
        let traps = [0, 1].map(|seat| {
            let own = filled.marbles[seat];
            let loses = |&bit: &usize| {
                twists.is_some_and(|it| it.losses.is_made(bit, own | Bits::one(bit)))
            };
            filled.empty.iter().filter(loses).collect()
        });
        let root = Standing { filled, threats, traps, mover, winner: None };
        Self { shape: &game.shape, twists, cpu, players, root, now: root }
    }

    /// Those of some cells on which a player would win.
    #[inline(always)]
    fn wins(&self, seat: usize, cells: Bits<N>) -> Bits<N> {
        let threats = cells & self.now.threats[seat];
        match self.twists {
            Some(twists) => twists.wins.confirm(threats, self.now.filled.marbles[seat]),
            None => threats,
        }
    }

    /// Those of some cells on which the mover would make a line that loses.
    #[inline(always)]
    fn losses(&self, cells: Bits<N>) -> Bits<N> {
        let Some(twists) = self.twists else { return Bits::NONE };
        let mover = self.now.mover;
        twists.losses.confirm(cells & self.now.traps[mover % 2], self.now.filled.marbles[mover])
    }

    /// A win if there is one; else, of the moves that do not lose, the blocks, or those that give
    /// the next player no win.
    #[inline(always)]
    fn sensible(&self) -> Bits<N> {
        let Filled { playable, empty, .. } = self.now.filled;
        let or = |wanted: Bits<N>, others: Bits<N>| {
            std::hint::select_unpredictable(wanted.is_empty(), others, wanted)
        };
        let wins = self.wins(self.now.mover, playable);
        let dangers = self.wins(next_seat(self.now.mover, self.players), empty);
        let safe = or(playable & !self.losses(playable), playable);
        or(wins, or(safe & dangers, or(safe & !self.shape.under(dangers), safe)))
    }

    #[inline(always)]
    fn fill(&mut self, bit: usize, cell: Bits<N>) {
        let mover = self.now.mover;
        let next = next_seat(mover, self.players);
        if !self.wins(mover, cell).is_empty() {
            self.now.winner = Some(Colour::new(mover));
        } else if !self.losses(cell).is_empty() {
            self.now.winner = Some(Colour::new(next));
        }
        let place = &self.shape.places[bit];
        let Standing { filled, threats, traps, .. } = &mut self.now;
        let own = filled.marbles[mover] | cell;
        filled.marbles[mover] = own;
        threats[mover] = threats[mover] | place.lines.completions(own);
        if let Some(twists) = self.twists {
            traps[mover % 2] = traps[mover % 2] | twists.losses.completions(bit, own);
        }
        filled.empty = filled.empty ^ cell;
        filled.playable = (filled.playable | place.opens) & filled.empty;
        filled.left -= 1;
        self.now.mover = next;
    }
}

impl<const N: usize> Walker for BitWalker<'_, N> {
    #[inline(always)]
    fn rewind(&mut self) {
        self.now = self.root;
    }

    #[inline(always)]
    fn status(&self) -> Status {
        match self.now.winner {
            None if self.now.filled.left > 0 => Status::ToMove(Colour::new(self.now.mover)),
            winner => Status::Over(winner),
        }
    }

    #[inline(always)]
    fn options(&mut self, options: &mut Vec<u32>) {
        options.extend(self.sensible().iter().map(|bit| bit as u32));
    }

    #[inline(always)]
    fn play(&mut self, option: u32) {
        self.fill(option as usize, Bits::one(option as usize));
    }

    #[inline(always)]
    fn play_out(&mut self, dice: &mut Dice) -> Option<Colour> {
        while self.now.filled.left > 0 && self.now.winner.is_none() {
            if !self.wins(self.now.mover, self.now.filled.playable).is_empty() {
                return Some(Colour::new(self.now.mover));
            }
            let (bit, cell) = any_of(self.sensible(), self.cpu, dice);
            self.fill(bit, cell);
        }
        self.now.winner
    }
}
